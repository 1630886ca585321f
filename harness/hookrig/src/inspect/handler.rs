//! One handler of a setup: running it alone, and what it has been seen to do.

use serde_json::Value;

use super::fields::last_name;
use super::input::{Input, InputKind};
use super::lines::LineCoverage;
use super::probe;
use super::programs;
use super::run::Run;
use super::setup::{CALLS_PER_SESSION, Setup};
use super::source::HandlerSource;
use super::source::is_code;
use super::trial::Trial;
use super::trouble::Diagnosis;
use hookrig_core::diagnostic::{Diagnostic, Place, RuleId, Severity};
use hookrig_core::engine::answer::Answer;
use hookrig_core::engine::protocol::{Event, LoopPoint};
use hookrig_core::engine::tool::Tool;
use hookrig_core::settings::{Config, Handler};
use hookrig_core::spec::ClauseId;
use hookrig_core::text::names;
use hookrig_core::trace::RunActivity;
use hookrig_core::trace::{End, HookRun, Output, Stage, Touched};
use hookrig_runner::backend::mock::MarkedScript;
use hookrig_runtimes::{Adapter, ReviewClauses};
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::Path;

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
    /// Runs that went wrong in a way that may be a stand-in's doing. Nothing is held against it for them.
    pub excused: Vec<Run>,
    /// Runs that were neither traced nor measured, and so took their true time.
    pub unobserved: Vec<Run>,
    /// What all its runs have reached, those of experiments included.
    pub coverage: RefCell<LineCoverage>,
    /// False once measuring has been seen to change what it does.
    pub is_measured: bool,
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
            setup: setup.only(&[index]).traced(),
            config,
            index,
            handler,
            event: setup.runtime().event(&handler.event)?,
            place: setup.real_place(&handler.place),
            keywords: probe::keywords(setup.runtime(), &source.text),
            coverage: LineCoverage::of(&handler.label(), &source).into(),
            source,
            runs: Vec::new(),
            excused: Vec::new(),
            unobserved: Vec::new(),
            is_measured: true,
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
                .any(|run| !run.is_hindered() || self.handler.filter.is_some())
    }

    /// Whether the system calls of its runs were seen.
    pub fn is_traced(&self) -> bool {
        self.runs.iter().any(|run| run.activity().process.is_some())
    }

    /// What each of its runs did beside answering.
    pub fn activities(&self) -> impl Iterator<Item = &RunActivity> {
        self.runs.iter().chain(&self.excused).map(Run::activity)
    }

    /// The scripts and programs of its own that it started, and whose lines could not be measured.
    pub fn unmeasured_files(&self) -> BTreeSet<&str> {
        let label = self.handler.label();
        let named = self.source.files.iter().take(1).filter(|file| {
            is_code(Path::new(&file.path), &file.text) && names(&label, last_name(&file.path))
        });
        let mut files: BTreeSet<_> = named.map(|file| file.path.as_str()).collect();
        for activity in self.runs.iter().map(Run::activity) {
            let started = activity
                .commands
                .iter()
                .flat_map(|words| words.iter().take(1));
            let own = started.chain(activity.ran.keys()).map(String::as_str);
            files.extend(own.filter(|path| path.starts_with("{{") && !is_installed(path)));
        }
        let is_a_stand_in = |path: &str| {
            self.runs
                .iter()
                .flat_map(|run| &run.input.stand_ins)
                .any(|own| own.is_the_file(path))
        };
        let coverage = self.coverage.borrow();
        files.retain(|path| !coverage.has_measured(path) && !is_a_stand_in(path));
        files
    }

    /// The other programs that it started, apart from shells, interpreters and text tools.
    pub fn tools_started(&self) -> BTreeSet<&str> {
        let commands = self.activities().flat_map(|activity| &activity.commands);
        let paths = commands.filter_map(|words| words.first());
        let tools = paths.filter(|path| !path.starts_with("{{") || is_installed(path));
        tools
            .map(|path| last_name(path))
            .filter(|name| !programs::is_plumbing(name))
            .collect()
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
        let mut setup = setup.clone();
        setup.options.measures = self.marked_scripts();
        let played = setup
            .play(&Vec::from_iter(inputs.iter().map(activate)), per_session)
            .await?;
        let mut runs: Vec<_> = played
            .trials
            .iter()
            .flat_map(|trial| self.runs_in(trial))
            .collect();
        for (path, text) in &played.touched.read {
            self.coverage.borrow_mut().adopt(path, text);
        }
        // A line that only a made-up field leads to cannot run in a real session.
        if setup.options.tampering.fields.is_empty() {
            self.record(&mut runs);
        }
        Ok(HandlerRuns {
            runs,
            touched: played.touched,
        })
    }

    /// Neither traced nor measured, in one session.
    pub async fn run_unobserved(&self, input: &Input, times: usize) -> anyhow::Result<Vec<Run>> {
        let mut setup = self.setup.clone();
        setup.options.scratch.traces = false;
        let inputs = vec![input.clone().within(self.config, self.handler.component); times];
        let played = setup.play(&inputs, times).await?;
        Ok(played
            .trials
            .iter()
            .flat_map(|trial| self.runs_in(trial))
            .collect())
    }

    /// What `MockOptions::measures` is for its runs.
    pub fn marked_scripts(&self) -> Option<Vec<MarkedScript>> {
        self.is_measured
            .then(|| self.coverage.borrow().marked_scripts())
    }

    /// Adds the lines of these runs to its coverage.
    pub fn record(&self, runs: &mut [Run]) {
        for run in runs {
            run.reached_new_lines = self.coverage.borrow_mut().record(run.activity());
        }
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
                diagnosis: Diagnosis::of(hook, &trial.input, &self.handler.label()),
                reached_new_lines: false,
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

/// Whether a program in the scratch directories is a stub or a dependency, and not the handler's own work.
fn is_installed(path: &str) -> bool {
    [
        "/../stubs/",
        "/node_modules/",
        "/.venv/",
        "/venv/",
        "/.cache/",
    ]
    .iter()
    .any(|part| path.contains(part))
}
