//! Playing probes against a setup, and picking one handler's runs out of the traces.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use crate::backend::mock;
use crate::case::{Action, Call, Case, Step, World};

use crate::runtime::{Adapter, RuntimeId};
use crate::scratch;
use crate::suite::{self, Backend};
use crate::trace::{HookRun, HookStage, Stage, StepTrace, Trace, Verdict};

/// No run is waited for longer, whatever its own timeout.
pub const PATIENCE: Duration = Duration::from_secs(5);

/// Calls in one session. Sessions run side by side.
pub const CHUNK: usize = 8;

#[derive(Clone)]
pub struct Bench {
    pub id: RuntimeId,
    pub world: World,
    pub options: mock::Options,
}

/// A call, and how it went.
#[derive(Clone)]
pub struct Tried {
    pub call: Call,
    pub title: String,
    pub trace: StepTrace,
}

impl Bench {
    pub fn new(id: RuntimeId, mut world: World, scratch: scratch::Options) -> Self {
        world.mode = Some(id.runtime().conventions().probing_mode.into());
        Self {
            id,
            world,
            options: mock::Options {
                scratch,
                longest_wait: Some(PATIENCE),
                ..mock::Options::default()
            },
        }
    }

    pub fn runtime(&self) -> &'static dyn Adapter {
        self.id.runtime()
    }

    /// The same setup with no other handlers than these.
    pub fn only(&self, handlers: &[usize]) -> Self {
        Self {
            options: mock::Options {
                only_handlers: Some(handlers.into()),
                ..self.options.clone()
            },
            ..self.clone()
        }
    }

    /// Its suite is the root, so that the sandbox opens no real folder for it.
    pub fn case(&self, steps: Vec<Step>) -> Case {
        Case::new("audit", self.id, Path::new("/"), self.world.clone(), steps)
    }

    pub async fn play(&self, steps: Vec<Step>) -> anyhow::Result<Trace> {
        mock::play(&self.case(steps), &self.options).await
    }

    /// Each call has a turn of its own, so that a hook which ends one does not hide the rest.
    pub async fn try_calls(&self, calls: Vec<Call>) -> anyhow::Result<Vec<Tried>> {
        let cases = calls
            .chunks(CHUNK)
            .map(|calls| self.case(turns(calls)))
            .collect();
        let mut tried = Vec::new();
        let each = |played: suite::Played| {
            let traces = played
                .trace
                .map_err(|(_, reason)| anyhow::Error::msg(reason))?
                .steps;
            for (step, trace) in played.case.steps.iter().zip(traces) {
                if let Action::Call(call) = &step.action {
                    let title = played
                        .case
                        .title_of(step)
                        .replace("{{project}}/", "")
                        .replace("{{home}}", "~")
                        .replacen("  ", " ", 1);
                    tried.push(Tried {
                        call: call.clone(),
                        title: crate::text::clip(&title, 80).into(),
                        trace,
                    });
                }
            }
            Ok(())
        };
        Arc::new(Backend::Mock(self.options.clone()))
            .play_all(cases, None, each)
            .await?;
        Ok(tried)
    }
}

fn turns(calls: &[Call]) -> Vec<Step> {
    calls
        .iter()
        .flat_map(|call| [Action::Prompt("Go on.".into()), Action::Call(call.clone())])
        .map(Step::new)
        .collect()
}

/// The stages in which a handler ran to its end.
pub fn runs<'a>(
    stages: impl IntoIterator<Item = &'a Stage>,
    handler: usize,
) -> impl Iterator<Item = (&'a HookStage, &'a HookRun)> {
    let own = stages
        .into_iter()
        .filter_map(Stage::hook)
        .filter(move |hook| hook.handler == Some(handler));
    own.filter_map(|hook| {
        Some((
            hook,
            hook.run
                .as_ref()
                .filter(|run| run.output.end != crate::trace::End::Background)?,
        ))
    })
}

impl Tried {
    pub fn run(&self, handler: usize) -> Option<&HookRun> {
        runs(&self.trace.stages, handler).next().map(|(_, run)| run)
    }

    pub fn is_stopped_by(&self, handler: usize) -> bool {
        self.run(handler)
            .is_some_and(|run| run.verdict > Verdict::Allow)
    }

    /// Whether a hook or a rule denied it, or put it to the user. A prompt that the mode would give anyway does not count.
    pub fn is_stopped(&self) -> bool {
        let by_stage = |stage: &Stage| match stage {
            Stage::Permission {
                behavior, rules, ..
            } => *behavior != crate::settings::Behavior::Allow && !rules.is_empty(),
            Stage::Request { removed, .. } => removed.iter().any(|removal| {
                removal.tool == self.call.tool && removal.by != crate::trace::By::Mode
            }),
            Stage::Hook(hook) => hook
                .run
                .as_ref()
                .is_some_and(|run| run.verdict > Verdict::Allow),
            Stage::Note(_) | Stage::Warning(_) => false,
        };
        self.trace.observed.outcome != Some(crate::trace::Outcome::Allowed)
            && self.trace.stages.iter().any(by_stage)
    }
}
