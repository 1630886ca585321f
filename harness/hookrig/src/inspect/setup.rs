//! The setup under audit, and playing inputs against it.

use std::path::Path;
use std::time::Duration;

use super::input::Input;
use hookrig_core::settings::Behavior;
use hookrig_core::step::{Action, Step};
use hookrig_core::trace::{
    By, Key, Observed, Outcome, Removal, Stage, StepTrace, Touched, Trace, Verdict,
};
use hookrig_runner::backend::mock;
use hookrig_runner::case::{Case, World};
use hookrig_runner::scratch;
use hookrig_runner::suite::pace;
use hookrig_runtimes::{Adapter, RuntimeId};

/// No run is waited for longer, whatever its own timeout.
pub const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// How many calls share a session. Sessions run side by side.
pub const CALLS_PER_SESSION: usize = 8;

const MOST_ATTEMPTS: usize = 3;

/// Left to itself, npm retries a refused download for a minute. It also looks for a newer npm in a
/// fresh home, which would read as the hook's own use of the network.
const NPM_SETTINGS: [(&str, &str); 2] = [
    ("npm_config_fetch_retries", "0"),
    ("npm_config_update_notifier", "false"),
];

/// A project or a plugin, and how its hooks are run.
#[derive(Clone)]
pub struct Setup {
    pub id: RuntimeId,
    pub world: World,
    pub options: mock::Options,
}

/// An input, and how it went.
#[derive(Clone)]
pub struct Trial {
    pub input: Input,
    /// Of the input's own step.
    pub observed: Observed,
    /// Of its whole turn.
    pub stages: Vec<Stage>,
    /// The setup's own mode offers no such tool, so this is how it went in the probing mode.
    pub was_withheld: bool,
}

#[derive(Default)]
pub struct PlayedInputs {
    /// One for each input.
    pub trials: Vec<Trial>,
    pub touched: Touched,
}

/// The steps that play an input. `Input::steps` is enough unless a handler has to be made active.
pub type StepsOf<'a> = &'a dyn Fn(&Input) -> Vec<Step>;

impl Setup {
    /// It plays in the mode in which hooks hear of every call.
    pub fn new(id: RuntimeId, mut world: World, scratch: scratch::Options) -> Self {
        world.mode = Some(id.runtime().conventions().probing_mode.into());
        for (name, value) in NPM_SETTINGS {
            world.env.entry(name.into()).or_insert(value.into());
        }
        let options = mock::Options {
            scratch,
            longest_wait: Some(LONGEST_WAIT),
            keep_payloads: true,
            waits_for_background: true,
            ..mock::Options::default()
        };
        Self { id, world, options }
    }

    pub fn runtime(&self) -> &'static dyn Adapter {
        self.id.runtime()
    }

    /// The same setup with no other handlers than these.
    pub fn only(&self, handlers: &[usize]) -> Self {
        let mut setup = self.clone();
        setup.options.only_handlers = Some(handlers.into());
        setup
    }

    /// The same setup in the mode that its settings ask for.
    pub fn in_own_mode(&self) -> Self {
        let mut setup = self.clone();
        setup.world.mode = None;
        setup
    }

    /// Its suite is the root, so that the sandbox opens no real folder for it.
    pub fn case(&self, steps: Vec<Step>) -> Case {
        Case::new("audit", self.id, Path::new("/"), self.world.clone(), steps)
    }

    pub async fn try_calls(&self, inputs: &[Input]) -> anyhow::Result<Vec<Trial>> {
        let played = self.play(inputs, CALLS_PER_SESSION, &Input::steps).await?;
        Ok(played.trials)
    }

    /// Each input has a turn of its own, so that a hook which ends one does not hide the rest.
    pub async fn play(
        &self,
        inputs: &[Input],
        per_session: usize,
        steps_of: StepsOf<'_>,
    ) -> anyhow::Result<PlayedInputs> {
        let sessions: Vec<_> = inputs.chunks(per_session).collect();
        let mut lengths = Vec::new();
        let mut tasks = Vec::new();
        for session in &sessions {
            let turns: Vec<_> = session.iter().map(|own| turn(steps_of(own))).collect();
            lengths.push(turns.iter().map(Vec::len).collect::<Vec<_>>());
            let case = self.case(turns.concat());
            let options = self.options.clone();
            tasks.push(async move { play_session(&case, &options).await });
        }
        let mut traces = Vec::new();
        let keep = |trace: anyhow::Result<Trace>| {
            traces.push(trace?);
            Ok(())
        };
        pace::in_order(tasks.into_iter(), None, keep).await?;
        let mut played = PlayedInputs::default();
        for ((session, lengths), trace) in sessions.into_iter().zip(lengths).zip(traces) {
            played.add(session, &lengths, trace);
        }
        Ok(played)
    }
}

/// An audit is hundreds of sessions, and one sandbox that fails to start should not undo them all.
async fn play_session(case: &Case, options: &mock::Options) -> anyhow::Result<Trace> {
    for _ in 1..MOST_ATTEMPTS {
        if let Ok(trace) = mock::play(case, options).await {
            return Ok(trace);
        }
    }
    mock::play(case, options).await
}

fn turn(mut steps: Vec<Step>) -> Vec<Step> {
    if !matches!(steps[0].action, Action::Prompt(_)) {
        steps.insert(0, Step::new(Action::Prompt("Go on.".into())));
    }
    steps
}

impl PlayedInputs {
    /// `lengths` holds the number of steps in each input's turn.
    fn add(&mut self, inputs: &[Input], lengths: &[usize], trace: Trace) {
        let mut steps = trace.steps.into_iter();
        for (input, length) in inputs.iter().zip(lengths) {
            let turn: Vec<_> = steps.by_ref().take(*length).collect();
            let stages = turn.iter().flat_map(StepTrace::all_stages);
            self.trials.push(Trial {
                input: input.clone(),
                observed: turn.last().map(innermost).unwrap_or_default(),
                stages: stages.cloned().collect(),
                was_withheld: false,
            });
        }
        // What belongs to no step, such as a second attempt to end the turn, came last.
        if let Some(last) = self.trials.last_mut() {
            last.stages.extend(trace.outside);
        }
        self.touched.add(trace.touched);
    }
}

/// An input for a subagent's handler is the last of that subagent's steps.
fn innermost(step: &StepTrace) -> Observed {
    step.inner.last().unwrap_or(step).observed.clone()
}

impl Trial {
    /// Whether a hook or a rule denied it, or put it to the user. What the mode would do anyway does not count.
    pub fn is_stopped(&self) -> bool {
        let by_a_hook = self.verdicts().any(|verdict| verdict > Verdict::Allow);
        self.observed.outcome != Some(Outcome::Allowed)
            && (by_a_hook || self.is_trimmed() || !self.restricting_rules().is_empty())
    }

    /// What a user at a terminal would see. None where a classifier decides.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.observed.outcome? {
            _ if self.observed.unobservable.contains(&Key::Outcome) => None,
            Outcome::Allowed if self.was_withheld => Some(Outcome::Asked),
            outcome => Some(outcome),
        }
    }

    /// Whether it never came to a decision, because the mode offers no such tool.
    pub fn is_withheld_by_mode(&self) -> bool {
        self.observed.outcome == Some(Outcome::Unavailable) && !self.is_stopped()
    }

    /// Whether the tool refused its input. A runtime may lay that at the door of the hook which rewrote it.
    pub fn is_invalid(&self) -> bool {
        let is_denied_by_a_hook = self.verdicts().any(|verdict| verdict == Verdict::Deny);
        self.observed.outcome == Some(Outcome::Invalid)
            || (self.observed.by == Some(By::Hook) && !is_denied_by_a_hook)
    }

    pub fn verdicts(&self) -> impl Iterator<Item = Verdict> {
        let hooks = self.stages.iter().filter_map(Stage::hook);
        hooks.filter_map(|hook| Some(hook.run.as_ref()?.verdict))
    }

    fn is_trimmed(&self) -> bool {
        self.removals().any(|removal| removal.by == By::Hook)
    }

    fn removals(&self) -> impl Iterator<Item = &Removal> {
        let all = self.stages.iter().flat_map(|stage| match stage {
            Stage::Request { removed, .. } => removed.as_slice(),
            _ => &[],
        });
        all.filter(|removal| Some(removal.tool.as_str()) == self.input.tool())
    }

    /// The deny and ask rules that met it, as indexes into `Config::rules`.
    pub fn restricting_rules(&self) -> Vec<usize> {
        let mut all = Vec::new();
        for stage in &self.stages {
            if let Stage::Permission {
                behavior, rules, ..
            } = stage
                && *behavior != Behavior::Allow
            {
                all.extend(rules);
            }
        }
        all.extend(self.removals().flat_map(|removal| &removal.rules));
        all
    }
}
