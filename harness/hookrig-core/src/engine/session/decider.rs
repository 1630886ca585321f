//! Who decided a call: a hook or a rule of the setup, or else the mode.

use super::Session;
use crate::engine::host::Host;
use crate::engine::state::{Decision, SessionState, ToolCall};
use crate::settings::Behavior;
use crate::trace::{By, Verdict};

impl<H: Host> Session<'_, H> {
    /// Who is behind a denial or a question. A runtime may report its built-in policy as a rule, which names none.
    pub(super) fn who_objects(&self, decision: &Decision) -> By {
        let is_question = decision.behavior == Behavior::Ask || decision.by == By::Mode;
        let has_hook_asked = is_question && self.step.observed.verdict == Some(Verdict::Ask);
        let objects = |rule: &usize| self.config.rules[*rule].behavior != Behavior::Allow;
        if decision.by == By::Hook || has_hook_asked {
            By::Hook
        } else if decision.rules.iter().any(objects) {
            By::Rule
        } else {
            By::Mode
        }
    }

    /// Who let a call run with no prompt. A hook or a rule gets the credit only if the call needs one of them.
    pub(super) fn who_approves(&self, call: &ToolCall, hooks: Verdict, rules: &[usize]) -> By {
        if hooks != Verdict::Allow && rules.is_empty() {
            return By::Mode;
        }
        let mut config = self.config.clone();
        config.rules.retain(|rule| rule.behavior != Behavior::Allow);
        let state = SessionState {
            config: &config,
            ..self.state()
        };
        let unaided = self.runtime.decide(call, Verdict::None, &state);
        if unaided.behavior == Behavior::Allow && unaided.possible.is_empty() {
            By::Mode
        } else if rules.is_empty() {
            By::Hook
        } else {
            By::Rule
        }
    }
}
