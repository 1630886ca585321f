//! A project or a plugin, and playing inputs against it.

use std::path::Path;
use std::sync::Arc;

use anyhow::anyhow;
use futures_util::{StreamExt, TryStreamExt};

use super::{Input, Trial};
use hookrig_core::diagnostic::Place;
use hookrig_core::engine::mutation::Mutation;
use hookrig_core::session_kind::SessionKind;
use hookrig_core::step::{Action, Step};
use hookrig_core::trace::{End, Stage, StepTrace, Touched, Trace};
use hookrig_exec::disk::shown;
use hookrig_runner::backend::mock;
use hookrig_runner::case::{Case, World, origin};
use hookrig_runner::scratch;
use hookrig_runner::suite::{self, Backend, Played, pace};
use hookrig_runtimes::{Adapter, RuntimeId};

/// How many calls share a session. Starting a sandbox costs as much as several runs of a hook.
pub const CALLS_PER_SESSION: usize = 32;

/// A project or a plugin, and how its hooks are run.
#[derive(Clone)]
pub struct Setup {
    pub id: RuntimeId,
    pub world: World,
    /// What `{{suite}}` stands for.
    pub suite: Arc<Path>,
    pub options: mock::MockOptions,
    /// How many sessions run at once, if the user has chosen that.
    pub jobs: Option<usize>,
}

/// How some inputs went.
#[derive(Default)]
pub struct PlayedInputs {
    /// One for each input.
    pub trials: Vec<Trial>,
    pub touched: Touched,
}

impl Setup {
    pub fn new(id: RuntimeId, world: World, scratch: scratch::ScratchOptions) -> Self {
        Self {
            id,
            world,
            // The sandbox opens no real directory for the root.
            suite: Path::new("/").into(),
            jobs: None,
            options: mock::MockOptions {
                scratch,
                keep_payloads: true,
                ..mock::MockOptions::default()
            },
        }
    }

    pub fn runtime(&self) -> &'static dyn Adapter {
        self.id.runtime_in(self.session())
    }

    pub fn session(&self) -> SessionKind {
        self.options.scratch.session
    }

    /// The mode in which hooks receive every call, and every outcome can be predicted.
    pub fn predictable_mode(&self) -> &'static str {
        let for_guards = self.id.mode_for_guards(self.session());
        for_guards.unwrap_or(self.runtime().profile().modes[0])
    }

    /// The same setup, with each confined run traced where the machine allows that.
    pub fn traced(mut self) -> Self {
        self.options.scratch.traces =
            std::env::var_os("HOOKRIG_TRACE").is_none_or(|own| own != "none");
        self.options.waits_for_background = true;
        self
    }

    /// The same setup with no other handlers than these.
    pub fn only(&self, handlers: &[usize]) -> Self {
        let mut setup = self.clone();
        setup.options.only_handlers = Some(handlers.into());
        setup
    }

    /// The same setup in the mode in which a user's session starts.
    pub fn in_own_mode(&self) -> Self {
        let mut setup = self.clone();
        setup.world.mode = None;
        setup.options.uses_initial_mode = true;
        setup
    }

    /// The same setup, broken in these further ways.
    pub fn mutated(&self, mutations: impl IntoIterator<Item = Mutation>) -> Self {
        let mut setup = self.clone();
        setup.options.mutations.extend(mutations);
        setup
    }

    /// A place in the scratch directories, as one in the user's own file. Only `--hook` has none.
    pub fn real_place(&self, place: &Place) -> Place {
        origin(&self.case(Vec::new()), place).unwrap_or(Place::line("--hook", 1))
    }

    /// The user's own name for a file in the scratch directories.
    pub fn real_file(&self, path: &str) -> String {
        match origin(&self.case(Vec::new()), &Place::line(path, 1)) {
            Some(place) => shown(&place.file),
            None => super::probe::plain_paths(path),
        }
    }

    pub fn case(&self, steps: Vec<Step>) -> Case {
        Case {
            session: Some(self.session()).filter(|kind| *kind != SessionKind::default()),
            ..Case::new("", self.id, &self.suite, self.world.clone(), steps)
        }
    }

    /// The case whose steps play these inputs, which have the same stand-ins. If one could do harm and a handler may receive it,
    /// the case requires the sandbox, so no back end plays it unconfined, now or from a file.
    pub fn case_of(&self, inputs: &[Input], steps: Vec<Step>) -> Case {
        let has_handlers = self.options.only_handlers != Some(Vec::new());
        let mut case = self.case(steps);
        for stand_in in inputs.iter().take(1).flat_map(|input| &input.stand_ins) {
            stand_in.apply_to(Arc::make_mut(&mut case.world));
        }
        if has_handlers && inputs.iter().any(|input| input.may_do_harm) {
            case.requires.push(suite::SANDBOX.into());
        }
        case
    }

    pub async fn play_case(&self, case: Case) -> anyhow::Result<Trace> {
        Ok(self.play_cases(vec![case]).await?.remove(0))
    }

    /// Plays the cases side by side. One that is skipped, or cannot be played, is an error.
    pub async fn play_cases(&self, cases: Vec<Case>) -> anyhow::Result<Vec<Trace>> {
        let tasks = cases
            .into_iter()
            .map(|case| play(case, self.options.clone()));
        let mut traces = Vec::new();
        let keep = |played: Played| {
            traces.push(played.trace.map_err(|(_, reason)| anyhow!(reason))?);
            Ok(())
        };
        pace::in_order(tasks, self.jobs, keep).await?;
        Ok(traces)
    }

    pub async fn try_calls(&self, inputs: &[Input]) -> anyhow::Result<Vec<Trial>> {
        Ok(self.play(inputs, CALLS_PER_SESSION).await?.trials)
    }

    /// A mode may offer no tool that needs a prompt, when there is no terminal to show one. Such a
    /// call is played again where the tool is offered, and counts as asked if nothing stops it there.
    pub async fn replay_withheld(
        &self,
        trials: &mut [Trial],
        per_session: usize,
    ) -> anyhow::Result<()> {
        let Some(mode) = self.id.mode_for_guards(self.session()) else {
            return Ok(());
        };
        let mut offering = self.clone();
        offering.world.mode = Some(mode.into());
        let withheld = Vec::from_iter(
            trials
                .iter_mut()
                .filter(|trial| trial.is_withheld_by_mode()),
        );
        let inputs: Vec<_> = withheld.iter().map(|trial| trial.input.clone()).collect();
        for (trial, replayed) in withheld
            .into_iter()
            .zip(offering.play(&inputs, per_session).await?.trials)
        {
            *trial = Trial {
                was_withheld: true,
                ..replayed
            };
        }
        Ok(())
    }

    /// Each input has a turn of its own, so that a hook which ends one does not hide the rest.
    pub async fn play(&self, inputs: &[Input], per_session: usize) -> anyhow::Result<PlayedInputs> {
        let alike = inputs.chunk_by(|a, b| a.stand_ins == b.stand_ins);
        let sessions: Vec<_> = alike.flat_map(|own| own.chunks(per_session)).collect();
        let mut lengths = Vec::new();
        let mut cases = Vec::new();
        for session in &sessions {
            let turns: Vec<_> = session
                .iter()
                .map(|own| turn(own.steps(self.runtime())))
                .collect();
            lengths.push(turns.iter().map(Vec::len).collect::<Vec<_>>());
            cases.push(self.case_of(session, turns.concat()));
        }
        let traces = self.play_cases(cases).await?;
        let mut played = PlayedInputs::default();
        for ((session, lengths), trace) in sessions.into_iter().zip(lengths).zip(traces) {
            played.add(session, &lengths, trace);
        }
        Ok(played)
    }
}

/// Plays a case on the mock. If a handler times out it is played once more, since a first run may
/// have to fill a cache.
pub async fn play(case: Case, options: mock::MockOptions) -> Played {
    let backend = Backend::Mock(options);
    let played = backend.play(case).await;
    match &played.trace {
        Ok(trace) if has_timeout(trace) => backend.play(played.case).await,
        _ => played,
    }
}

fn has_timeout(trace: &Trace) -> bool {
    let hooks = trace.all_stages().into_iter().filter_map(Stage::hook);
    let mut runs = hooks.filter_map(|hook| hook.run.as_ref());
    runs.any(|run| run.output.end == End::Timeout)
}

/// Awaits the work a few pieces at a time, and returns the results in its order.
pub async fn side_by_side<T>(
    work: impl Iterator<Item = impl Future<Output = anyhow::Result<T>>>,
) -> anyhow::Result<Vec<T>> {
    let running = futures_util::stream::iter(work).buffered(2 * pace::cores());
    running.try_collect().await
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
            let stages: Vec<_> = turn
                .iter()
                .flat_map(StepTrace::all_stages)
                .cloned()
                .collect();
            // An input for a subagent's handler is the last of that subagent's steps.
            let step = turn.last().map(|step| step.inner.last().unwrap_or(step));
            let count = step.map_or(0, |step| step.all_stages().len());
            self.trials.push(Trial {
                input: input.clone(),
                observed: step.map(|step| step.observed.clone()).unwrap_or_default(),
                step_stages: stages.len() - count..stages.len(),
                stages,
                was_withheld: false,
                mode: trace.mode.clone(),
            });
        }
        // What belongs to no step, such as a second attempt to end the turn, came last.
        if let Some(last) = self.trials.last_mut() {
            last.stages.extend(trace.outside);
        }
        self.touched.add(trace.touched);
    }
}
