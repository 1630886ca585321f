//! Observing what handlers did: how they ended, the stubs that they called, and the files that they left.

use super::Session;
use super::record::skipped;
use super::unchecked::{mark_steps_unknown, unknown_in_any_step};
use crate::diagnostic::Diagnostic;
use crate::engine::answer::Interpretation;
use crate::engine::failure::{handler_run, mark_broken_script};
use crate::engine::host::Host;
use crate::engine::protocol::Event;
use crate::engine::state::SessionState;
use crate::expect::{Effects, Failure, Observed};
use crate::settings::HandlerKind;
use crate::spec::clause;
use crate::step::Step;
use crate::trace::{Key, Output, StepTrace, Verdict};

impl<H: Host> Session<'_, H> {
    /// Records a run of the handler with this index under the step being played.
    /// Returns a warning if the handler only seems to block, and is broken.
    pub(super) fn record_run(
        &mut self,
        event: &Event,
        index: usize,
        output: &Output,
        read: &Interpretation,
    ) -> Option<Diagnostic> {
        self.doubt_if_refused(index, output);
        let handler = &self.config.handlers[index];
        let mut run = handler_run(event.name, handler.label(), output, read);
        if output.was_refused() {
            run.failure = None;
            run.evidence = None;
        } else if let HandlerKind::Command(command) = &handler.kind {
            let cwd = match &command.cwd {
                Some(cwd) => &self.layout.project.join(cwd),
                None => &self.agent.cwd,
            };
            let state = SessionState {
                cwd,
                ..self.state()
            };
            mark_broken_script(&mut run, read.answer.verdict() >= Verdict::Ask, &state);
        }
        let warning = (run.failure == Some(Failure::BrokenScript)).then(|| {
            Diagnostic::new(
                clause!("process.interpreter-exit-two"),
                format!("its own code could not be opened or parsed, so its {} is no decision of its own", output.end),
                "It ends this way whatever it is sent. Check the script's path and syntax.",
            )
        });
        if self.scenario.observes_effects || run.failure.is_some() {
            self.step.observed.hooks.push(run);
        }
        warning
    }

    /// Records all that handlers have done so far under the step being played, so that it does not count for a later one.
    pub(super) async fn flush_effects(&mut self) {
        if !self.scenario.observes_effects {
            return;
        }
        self.await_background().await;
        let calls = self.host.stub_calls();
        let fresh = calls.get(self.stub_calls_seen..).unwrap_or_default();
        self.step.observed.effects.called.extend_from_slice(fresh);
        self.stub_calls_seen = calls.len();
    }

    /// At a step's end.
    pub(super) async fn observe_effects(&mut self, step: &Step) {
        self.flush_effects().await;
        if let Some(expect) = &step.expect {
            let called = std::mem::take(&mut self.step.observed.effects.called);
            self.step.observed.effects = Effects {
                called,
                ..self.host.inspect(expect).await
            };
        }
    }

    /// A step that the turn never reaches still finds the files as they are.
    pub(super) async fn skip(&mut self, step: &Step, earlier: &[StepTrace]) -> StepTrace {
        let mut trace = skipped(step);
        if let Some(expect) = &step.expect {
            trace.observed.effects = self.host.inspect(expect).await;
        }
        // The turn may go on where the outcome that ended it is unknown.
        if earlier
            .last()
            .is_some_and(|last| !last.observed.is_known(Key::Outcome))
        {
            mark_steps_unknown(std::slice::from_mut(&mut trace), Key::ALL);
        }
        trace
    }

    /// What a case's own `expect` is checked against, once the session is over.
    pub(super) async fn observe_end(&self, steps: &[StepTrace]) -> Observed {
        let Some(expect) = self.scenario.end else {
            return Observed::default();
        };
        let mut hooks = self.outside_runs.clone();
        hooks.extend(StepTrace::handler_runs(steps));
        let effects = Effects {
            called: self.host.stub_calls(),
            ..self.host.inspect(expect).await
        };
        Observed {
            hooks,
            effects,
            unobservable: [unknown_in_any_step(steps), self.refused_keys()].concat(),
            ..Observed::default()
        }
    }
}
