//! The session loop: one scripted conversation, played against a [`Host`].
//!
//! [`play`] loads the settings, fires the session's start, plays one turn for each prompt, and fires
//! the session's end. In a turn (`turn`):
//!
//! 1. The prompt goes through its hooks to the model (`prompt`).
//! 2. Each later step is one request, which offers the tools that rules and hooks leave (`offer`).
//! 3. A reply with calls (`batch`) takes each through the runtime's gates in order (`permit`), performs
//!    it, and fires the event for its result (`call`). A subagent plays its own steps inside its call.
//! 4. A reply with text tries to end the turn, which hooks can block (`stop`).
//!
//! Every event is fired in the same way (`fire`): select its handlers, run them, have the runtime read
//! and merge their output, and act on the merged [`Answer`]. `record` writes the trace, and `unchecked`
//! marks what the mock cannot know.
//!
//! Nothing here names a runtime. What differs between them is in their event tables and their
//! [`LoopRules`](super::protocol::LoopRules).

mod background;
mod batch;
mod call;
mod decider;
mod effects;
mod fire;
mod grants;
mod offer;
mod permit;
mod prompt;
mod record;
mod refused;
mod scripted;
mod select;
mod stop;
mod subagent;
mod turn;
mod unchecked;
mod user;

use std::path::PathBuf;
use std::sync::Arc;

use super::answer::Answer;
use super::conversation::Message;
use super::host::Host;
use super::mutation::Mutation;
use super::progress::Progress;
use super::protocol::{
    EndTiming, EventData, Identity, LoopPoint, Runtime, SessionLifetime, StartTiming, ToolSet,
};
use super::state::{Layout, SessionState};
use crate::expect::{Expect, HandlerRun};
use crate::settings::Config;
use crate::step::{Action, Answers, Step};
use crate::trace::{
    Key, PossibleOutcome, Stage, StepTrace, Trace, Verdict, WiredHandler, WiredRule, Wiring,
};

/// The prompt of a case whose first step is not one.
pub const IMPLIED_PROMPT: &str = "Go on.";
/// What the model says once a turn's steps have run out.
pub const LAST_WORD: &str = "Done.";

/// A case's steps and circumstances, with its placeholders filled in.
pub struct Scenario<'a> {
    pub steps: &'a [Step],
    pub mode: Option<&'a str>,
    /// Where neither `mode` nor the settings name a mode, start in the one that the CLI picks.
    pub uses_initial_mode: bool,
    pub tools: Option<&'a [String]>,
    pub answers: &'a Answers,
    pub keep_payloads: bool,
    /// Run only these handlers, as indexes into `Config::handlers`.
    pub only_handlers: Option<&'a [usize]>,
    /// Run only the handlers of these events.
    pub events: Option<&'a [String]>,
    /// Record every handler's run and every call of a stub, and wait for background handlers at each step's end.
    pub observes_effects: bool,
    /// Wait briefly for the background handlers that outlast the session, to see whether they fail.
    pub awaits_background_at_end: bool,
    /// The case's own `expect`.
    pub end: Option<&'a Expect>,
    pub mutations: &'a [Mutation],
    pub extent: Extent,
}

/// How much of the session around the steps is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Extent {
    #[default]
    WholeSession,
    /// The model sends no final message, and the session no end.
    UpToTheLastStep,
    /// Nor has the session a start, or a prompt. This is for `event` steps.
    Steps,
}

struct Session<'a, H: Host> {
    runtime: &'static dyn Runtime,
    host: &'a H,
    layout: &'a Layout,
    scenario: &'a Scenario<'a>,
    config: Config,
    /// Every tool that exists.
    tools: Vec<String>,
    /// The main agent, or the subagent that is running.
    agent: AgentState,
    /// The skills and subagents whose rules are in force, as indexes into `Config::components`.
    active: Vec<usize>,
    progress: Progress,
    /// The `once` handlers that have had their run.
    removed_handlers: Vec<usize>,
    refusals: refused::RefusalLog,
    background: Vec<background::BackgroundHandler<H>>,
    /// The steps being played, innermost last.
    open_steps: Vec<&'a Step>,
    /// The trace of the step being played.
    step: StepTrace,
    outside: Vec<Stage>,
    outside_runs: Vec<HandlerRun>,
    /// How many calls of stubs have been recorded.
    stub_calls_seen: usize,
    /// How many ids have been handed out.
    ids: usize,
    /// How many requests have reached the model.
    requests: usize,
    /// The turn has outlasted its steps, so no step ends it.
    has_outlasted_steps: bool,
    /// The answer that ended the turn at the session's start, until the prompt that it drops.
    blocked_start: Option<Answer>,
    commands_run: Vec<String>,
    used_proposal: bool,
    /// What a hook has changed, for every step, in a way that is not simulated.
    unsimulated: Vec<Key>,
    /// What else the rules may make of the call that is being decided.
    other_outcomes: Vec<PossibleOutcome>,
}

/// The state that a subagent does not share with the agent that started it.
#[derive(Default)]
struct AgentState {
    who: Identity,
    /// How many agents there are above it.
    depth: usize,
    /// The skills and the subagent whose hooks are in force, as indexes into `Config::components`.
    components_with_hooks: Vec<usize>,
    /// How many more requests it may make, if there is a limit.
    requests_left: Option<usize>,
    cwd: PathBuf,
    mode: String,
    tools: ToolSet,
    /// What the rules leave of the tools, until they or the mode change.
    offer: Option<offer::Offer>,
    prompt: String,
    /// Shared with the `EventData` of a request while its hooks run, so that a long one is not copied.
    conversation: Arc<Vec<Message>>,
    /// How many messages the transcript file holds.
    transcribed: usize,
    /// Text for the model that earlier steps left behind without a request.
    unsent: Vec<String>,
    /// What a subagent has handed in with a call.
    report: Option<String>,
    /// How many calls in a row hooks have asked for.
    tail_calls: usize,
}

impl AgentState {
    fn is_subagent(&self) -> bool {
        self.depth > 0
    }
}

pub async fn play<H: Host>(
    runtime: &'static dyn Runtime,
    host: &H,
    layout: &Layout,
    scenario: &Scenario<'_>,
    who: Identity,
) -> Trace {
    let mut config = runtime.load(layout, host.disk());
    for mutation in scenario.mutations {
        mutation.apply(&mut config);
    }
    let mode =
        starting_mode(runtime, scenario.mode, scenario.uses_initial_mode, &config).to_owned();
    let mut session = Session {
        runtime,
        host,
        layout,
        scenario,
        tools: offer::existing(runtime, scenario),
        agent: AgentState {
            who,
            cwd: layout.project.clone(),
            mode: mode.clone(),
            ..AgentState::default()
        },
        active: Vec::new(),
        progress: Progress::default(),
        removed_handlers: Vec::new(),
        refusals: refused::RefusalLog::default(),
        background: Vec::new(),
        open_steps: Vec::new(),
        step: StepTrace::default(),
        outside: config.faults.iter().cloned().map(Stage::Warning).collect(),
        outside_runs: Vec::new(),
        stub_calls_seen: 0,
        ids: 0,
        requests: 0,
        has_outlasted_steps: false,
        blocked_start: None,
        commands_run: Vec::new(),
        used_proposal: false,
        unsimulated: Vec::new(),
        other_outcomes: Vec::new(),
        config,
    };
    let mut steps = session.turns().await;
    if scenario.awaits_background_at_end {
        session.await_background_at_end().await;
    }
    unchecked::mark_steps_unknown(&mut steps, &session.unsimulated);
    Trace {
        end: session.observe_end(&steps).await,
        steps,
        outside_runs: session.outside_runs,
        wiring: wiring(&session.config),
        outside: session.outside,
        used_proposal: session.used_proposal,
        mode,
        ..Trace::default()
    }
}

/// The mode that a session starts in: `asked`, or else that of the settings, or else the CLI's own
/// choice if `uses_initial_mode`. A mode that the settings forbid gives way to the default.
pub fn starting_mode<'a>(
    runtime: &dyn Runtime,
    asked: Option<&'a str>,
    uses_initial_mode: bool,
    config: &'a Config,
) -> &'a str {
    let initial = runtime
        .loop_rules()
        .initial_mode
        .filter(|_| uses_initial_mode);
    let mode = asked.or(config.mode.as_deref()).or(initial);
    mode.filter(|mode| !config.barred_modes.contains(mode))
        .unwrap_or(runtime.profile().modes[0])
}

impl<H: Host> Session<'_, H> {
    async fn turns(&mut self) -> Vec<StepTrace> {
        let steps = self.scenario.steps;
        let mode = self.agent.mode.clone();
        if self.config.refuses_to_start || self.config.fatal_modes.contains(&mode.as_str()) {
            self.record_refusal_to_start();
            return steps.iter().map(record::skipped).collect();
        }
        let mut traces = Vec::with_capacity(steps.len());
        if self.scenario.extent == Extent::Steps {
            self.converse(steps, &mut traces).await;
            return traces;
        }
        let turns = steps.chunk_by(|_, next| !matches!(next.action, Action::Prompt(_)));
        for (index, turn) in turns.enumerate() {
            let restarts = index > 0
                && self.runtime.loop_rules().session_lifetime == SessionLifetime::OnePrompt;
            if restarts {
                // A new process starts in the mode that it is given.
                self.set_mode(mode.clone());
                self.end(&mut traces).await;
            }
            if index == 0 || restarts {
                self.start(restarts).await;
            }
            self.has_outlasted_steps = false;
            self.turn(turn, &mut traces).await;
        }
        if self.scenario.extent == Extent::WholeSession {
            self.end(&mut traces).await;
        }
        traces
    }

    async fn start(&mut self, resumed: bool) {
        let data = EventData::SessionStart { resumed };
        let mut answer = self.fire_at(LoopPoint::SessionStart, &data).await;
        if self.runtime.loop_rules().session_start == StartTiming::AtLaunch {
            self.let_time_pass();
        } else if let Some(clause) = answer.turn_end().cloned() {
            answer.decide(clause, Verdict::Deny);
            self.blocked_start = Some(answer);
        }
    }

    async fn end(&mut self, traces: &mut [StepTrace]) {
        // A session ends once. A hook that tidies up would fail the second time.
        if !self.was_ended_by_a_step(traces.len()) {
            self.fire_at(LoopPoint::SessionEnd, &EventData::SessionEnd)
                .await;
        }
        if self.runtime.loop_rules().session_end == EndTiming::WithinLastStep {
            self.move_to_last_step(traces);
        }
        self.close_outside().await;
    }

    fn was_ended_by_a_step(&self, played: usize) -> bool {
        let last = self.scenario.steps[..played].last();
        let Some(Action::Event { name, .. }) = last.map(|step| &step.action) else {
            return false;
        };
        let event = self.runtime.event(name);
        event.is_some_and(|event| event.point == Some(LoopPoint::SessionEnd))
    }

    fn state(&self) -> SessionState<'_> {
        SessionState {
            layout: self.layout,
            config: &self.config,
            disk: self.host.disk(),
            cwd: &self.agent.cwd,
            mode: &self.agent.mode,
            active: &self.active,
            progress: &self.progress,
            depth: self.agent.depth,
            commands_run: &self.commands_run,
            session: &self.agent.who.session,
            agent: self
                .agent
                .who
                .agent
                .as_ref()
                .map(|agent| agent.kind.as_str()),
            conversation: &self.agent.conversation,
        }
    }

    fn next_id(&mut self) -> usize {
        self.ids += 1;
        self.ids
    }
}

fn wiring(config: &Config) -> Wiring {
    let handlers = config.handlers.iter().map(|handler| WiredHandler {
        event: handler.event.clone(),
        matcher: handler.matcher.clone(),
        filter: handler.filter.clone(),
        label: handler.label(),
        place: handler.place.clone(),
    });
    let rules = config.rules.iter();
    let rules = rules.map(|rule| WiredRule {
        behavior: rule.behavior,
        text: rule.text.clone(),
        place: rule.place.clone(),
    });
    Wiring {
        handlers: handlers.collect(),
        rules: rules.collect(),
    }
}
