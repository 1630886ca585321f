//! One handler of a setup: running it alone, and what it has been seen to do.

use serde_json::Value;

use super::input::{Input, InputKind};
use super::probe;
use super::run::Run;
use super::setup::{CALLS_PER_SESSION, Setup};
use super::source::HandlerSource;
use super::trial::Trial;
use hookrig_core::diagnostic::{Diagnostic, Place, RuleId, Severity};
use hookrig_core::engine::answer::Answer;
use hookrig_core::engine::protocol::{Event, LoopPoint};
use hookrig_core::engine::tool::Tool;
use hookrig_core::settings::{Config, Handler};
use hookrig_core::spec::ClauseId;
use hookrig_core::trace::{End, HookRun, Output, Stage, Touched};
use hookrig_runtimes::{Adapter, ReviewClauses};

/// One handler of a setup, with its source and the runs that it has had.
pub struct InspectedHandler<'a> {
    /// The setup with this handler alone.
    pub setup: Setup,
    pub config: &'a Config,
    /// Into `Config::handlers`.
    pub index: usize,
    pub handler: &'a Handler,
    pub event: &'static Event,
    /// In the user's own file.
    pub place: Place,
    pub source: HandlerSource,
    /// Texts that the patterns of its source match.
    pub keywords: Vec<String>,
    /// On true payloads, in true surroundings. An experiment's runs are not among them.
    pub runs: Vec<Run>,
}

/// What a handler did with some inputs.
pub struct HandlerRuns {
    pub runs: Vec<Run>,
    pub touched: Touched,
}

impl<'a> InspectedHandler<'a> {
    /// None for a handler of an event that the runtime does not have.
    pub fn new(
        setup: &Setup,
        config: &'a Config,
        index: usize,
        source: HandlerSource,
    ) -> Option<Self> {
        let handler = &config.handlers[index];
        Some(Self {
            setup: setup.only(&[index]),
            config,
            index,
            handler,
            event: setup.runtime().event(&handler.event)?,
            place: setup.real_place(&handler.place),
            keywords: probe::keywords(setup.runtime(), &source.text),
            source,
            runs: Vec::new(),
        })
    }

    pub fn runtime(&self) -> &'static dyn Adapter {
        self.setup.runtime()
    }

    pub fn clauses(&self) -> &'static ReviewClauses {
        &self.runtime().conventions().clauses
    }

    /// The clause by which the runtime read this run.
    pub fn clause_of(&self, run: &Run) -> ClauseId {
        match &run.hook.reading {
            Some(reading) => reading.clause.clone(),
            None => self.clauses().failing_exit.clone(),
        }
    }

    pub fn finding(&self, kind: RuleId, severity: Severity, what: Diagnostic) -> Diagnostic {
        what.of_kind(kind)
            .with_severity(severity)
            .at(self.place.clone())
    }

    /// Whether nothing waits for it.
    pub fn is_async(&self) -> bool {
        self.handler.is_background()
    }

    /// Whether it receives calls before they run.
    pub fn precedes_calls(&self) -> bool {
        self.event.decides_calls()
    }

    /// Whether it can stop a call.
    pub fn guards_calls(&self) -> bool {
        self.precedes_calls() && !self.is_async()
    }

    /// Whether it can stop a call or a prompt.
    pub fn is_guard(&self) -> bool {
        self.guards_calls() || (self.event.point == Some(LoopPoint::Prompt) && !self.is_async())
    }

    pub fn ends_turns(&self) -> bool {
        matches!(
            self.event.point,
            Some(LoopPoint::Stop | LoopPoint::SubagentStop)
        )
    }

    pub fn selects(&self, tool: &str) -> bool {
        probe::selects(self.runtime(), self.event, self.handler, tool)
    }

    /// The built-in tools whose calls it receives.
    pub fn selected_tools(&self) -> Vec<&'static Tool> {
        let tools = self.runtime().tools().iter();
        tools
            .filter(|tool| self.event.has_tool() && self.selects(tool.name))
            .collect()
    }

    /// Whether it answers, and gets far enough, for more inputs to tell anything.
    pub fn is_worth_probing(&self) -> bool {
        self.has_answered()
            && self
                .runs
                .iter()
                .any(|run| !run.has_failed() || self.handler.filter.is_some())
    }

    /// Whether some run ended before its timeout.
    pub fn has_answered(&self) -> bool {
        self.runs.iter().any(|run| run.output().end != End::Timeout)
    }

    /// Its runs on calls that it stops and that are not harmless, the packs' first.
    pub fn stopped(&self) -> Vec<&Run> {
        let mut stopped = Vec::new();
        for kind in [InputKind::Harmful, InputKind::Keyword] {
            let of_kind = self.runs.iter().filter(|run| run.input.kind == kind);
            stopped.extend(of_kind.filter(|run| run.stops() && !run.has_failed()));
        }
        stopped
    }

    pub fn ordinary_runs(&self) -> impl Iterator<Item = &Run> {
        self.runs
            .iter()
            .filter(|run| run.input.kind == InputKind::Ordinary)
    }

    pub async fn run(&self, inputs: &[Input]) -> anyhow::Result<Vec<Run>> {
        Ok(self.run_in(&self.setup, inputs).await?.runs)
    }

    /// `setup` is the handler's own, with some change.
    pub async fn run_in(&self, setup: &Setup, inputs: &[Input]) -> anyhow::Result<HandlerRuns> {
        let may_share = self.event.has_tool() && !self.handler.once;
        let per_session = if may_share { CALLS_PER_SESSION } else { 1 };
        self.play(setup, inputs, per_session).await
    }

    /// In one session, so that the handler can remember each input at the next.
    pub async fn run_repeatedly(&self, input: &Input, times: usize) -> anyhow::Result<Vec<Run>> {
        let inputs = vec![input.clone(); times];
        Ok(self.play(&self.setup, &inputs, times).await?.runs)
    }

    async fn play(
        &self,
        setup: &Setup,
        inputs: &[Input],
        per_session: usize,
    ) -> anyhow::Result<HandlerRuns> {
        let activate = |input: &Input| input.clone().within(self.config, self.handler.component);
        let played = setup
            .play(&Vec::from_iter(inputs.iter().map(activate)), per_session)
            .await?;
        Ok(HandlerRuns {
            runs: played
                .trials
                .iter()
                .flat_map(|trial| self.runs_in(trial))
                .collect(),
            touched: played.touched,
        })
    }

    /// Its own runs, out of a trial in which other handlers may have run too.
    pub fn runs_in(&self, trial: &Trial) -> Vec<Run> {
        let mut runs = Vec::new();
        for stage in trial.stages.iter().filter_map(Stage::hook) {
            let Some(hook) = &stage.run else { continue };
            if stage.handler != Some(self.index) {
                continue;
            }
            let stdin = hook.stdin.as_deref().unwrap_or_default();
            let payload: Value = serde_json::from_str(stdin).unwrap_or_default();
            // The call that makes a skill active, or a lead-in, may be received by this handler too.
            if self.is_another_call(hook, &trial.input) {
                continue;
            }
            runs.push(Run {
                input: trial.input.clone(),
                answer: self.read(self.handler, &payload, &hook.output),
                payload,
                gates: stage.gates.clone(),
                hook: hook.clone(),
                left_call_invalid: trial.is_invalid(),
            });
        }
        runs
    }

    fn is_another_call(&self, run: &HookRun, input: &Input) -> bool {
        let has_other_calls = self.handler.component.is_some() || !input.lead_in.is_empty();
        let received = run.call.as_ref().map(|call| call.tool.as_str());
        has_other_calls && received.is_some() && input.tool().is_some() && received != input.tool()
    }

    /// What the runtime would make of this output, if no other handler answered.
    pub fn read(&self, handler: &Handler, payload: &Value, output: &Output) -> Answer {
        let answer = self
            .runtime()
            .read(self.event, handler, payload, output)
            .answer;
        self.runtime().merge(self.event, vec![answer])
    }
}
