//! What the mock does not know: each such thing leaves some of a step's keys unchecked.

use super::Session;
use crate::diagnostic::Diagnostic;
use crate::engine::host::Host;
use crate::engine::state::ToolCall;
use crate::settings::Reach;
use crate::trace::{By, Key, Outcome, Stage, StepTrace};

const OUTCOME: &[Key] = &[Key::Outcome, Key::By];

impl<H: Host> Session<'_, H> {
    pub(super) fn cannot_tell(&mut self, keys: &[Key]) {
        add_unobservable(&mut self.step, keys);
    }

    pub(super) fn cannot_tell_because(&mut self, keys: &[Key], warning: Diagnostic) {
        self.step.stages.push(Stage::Warning(warning));
        self.cannot_tell(keys);
    }

    /// A call goes on in a way that is not simulated, and so do any steps inside it.
    pub(super) fn leave_unchecked(&mut self, warning: Diagnostic) {
        self.cannot_tell_because(&[Key::Fired, Key::ModelSees, Key::UserSees], warning);
        cannot_tell_of_any(&mut self.step.inner, Key::ALL);
    }

    /// As a step begins: what bears on every step.
    pub(super) fn heed_unsimulated(&mut self) {
        for unsimulated in self.config.unsimulated.clone() {
            match unsimulated.reach {
                Reach::Everything => self.cannot_tell_because(Key::ALL, unsimulated.warning),
                Reach::Handlers => self.cannot_tell_because(&[Key::Fired], unsimulated.warning),
                Reach::Tool(_) | Reach::Approval(_) => {}
            }
        }
    }

    /// Once a call's outcome is known: what bears on this call.
    pub(super) fn heed_unsimulated_for(&mut self, call: &ToolCall) {
        if let Some(why) = self.runtime.unsimulated(call, &self.state()) {
            let text = format!("the outcome cannot be predicted: {}", why.text);
            let help = "Play the case with --live, or without that setting.";
            self.cannot_tell_because(OUTCOME, Diagnostic::new(why.clause, text, help));
        }
        let observed = &self.step.observed;
        let is_up_to_approval = observed.by == Some(By::Mode)
            || matches!(observed.outcome, Some(Outcome::Allowed | Outcome::Asked));
        for unsimulated in self.config.unsimulated.clone() {
            match unsimulated.reach {
                Reach::Tool(tool) if tool == call.tool => {
                    self.cannot_tell_because(Key::ALL, unsimulated.warning);
                }
                Reach::Approval(tool) if tool == call.tool && is_up_to_approval => {
                    self.cannot_tell_because(OUTCOME, unsimulated.warning);
                }
                _ => {}
            }
        }
    }
}

/// For steps that have ended, and those inside them.
pub(super) fn cannot_tell_of_any(steps: &mut [StepTrace], keys: &[Key]) {
    for step in steps {
        add_unobservable(step, keys);
        cannot_tell_of_any(&mut step.inner, keys);
    }
}

fn add_unobservable(step: &mut StepTrace, keys: &[Key]) {
    let unobservable = &mut step.observed.unobservable;
    unobservable.extend(keys);
    unobservable.sort();
    unobservable.dedup();
}
