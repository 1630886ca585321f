//! What the mock does not know: each such thing leaves some of a step's keys unknown, or its outcome a set.

mod output;

use std::mem::take;

use super::Session;
use crate::diagnostic::Diagnostic;
use crate::engine::host::Host;
use crate::engine::protocol::{LoopPoint, NotSimulated};
use crate::engine::state::ToolCall;
use crate::settings::{Behavior, Reach};
use crate::syntax::wildcard::wildcard;
use crate::trace::{By, Key, Outcome, PossibleOutcome, Stage, StepTrace};

/// The keys that a handler bears on by running, whatever it answers.
pub(super) const HANDLER_KEYS: &[Key] = &[
    Key::Fired,
    Key::UserSees,
    Key::Hooks,
    Key::Files,
    Key::Called,
    Key::Check,
];

impl<H: Host> Session<'_, H> {
    pub(super) fn mark_unknown(&mut self, keys: &[Key]) {
        self.step.observed.mark_unknown(keys);
    }

    pub(super) fn mark_unknown_because(&mut self, keys: &[Key], warning: Diagnostic) {
        self.step.stages.push(Stage::Warning(warning));
        self.mark_unknown(keys);
    }

    /// A call goes on in a way that is not simulated, and so do any steps inside it.
    pub(super) fn leave_unchecked(&mut self, gap: NotSimulated) {
        self.mark_unknown_because(&gap.keys, gap.warning);
        mark_steps_unknown(&mut self.step.inner, Key::ALL);
    }

    /// Before a prompt: what was waiting for the next one now bears on every step.
    pub(super) fn apply_unsimulated_reload(&mut self) {
        for unsimulated in &mut self.config.unsimulated {
            if unsimulated.reach == Reach::LaterPrompts {
                unsimulated.reach = Reach::Everything;
            }
        }
    }

    /// As a step begins: applies the unsimulated settings that bear on every step.
    pub(super) fn apply_unsimulated(&mut self) {
        for unsimulated in self.config.unsimulated.clone() {
            match unsimulated.reach {
                Reach::Everything => self.mark_unknown_because(Key::ALL, unsimulated.warning),
                Reach::Handlers => self.mark_unknown_because(&[Key::Fired], unsimulated.warning),
                Reach::Keys(keys) => self.mark_unknown_because(keys, unsimulated.warning),
                Reach::LaterPrompts | Reach::Outcome(_) | Reach::Tool(_) | Reach::Approval(_) => {}
            }
        }
    }

    /// Once the mock has an outcome for a call: records the others that it could have.
    pub(super) fn apply_unsimulated_to(&mut self, call: &ToolCall, user_approves: bool) {
        let observed = &self.step.observed;
        // Such a setting can stop or approve a call, but it cannot lift a hook's or a rule's denial.
        let is_refused = matches!(observed.by, Some(By::Hook | By::Rule)) && !observed.would_ask;
        if !is_refused && let Some(why) = self.runtime.unsimulated(call, &self.state()) {
            let text = format!("the outcome cannot be predicted: {}", why.text);
            let help = "Play the case with --live, or without that setting.";
            let warning = Diagnostic::new(why.clause, text, help);
            self.mark_unknown_because(&[Key::Outcome, Key::By], warning);
        }
        let is_called = |tool: &str| wildcard(tool, &call.tool);
        let mut others = take(&mut self.other_outcomes);
        for unsimulated in self.config.unsimulated.clone() {
            match unsimulated.reach {
                Reach::Outcome(tool) if is_called(tool) && !is_refused => {
                    self.mark_unknown_because(&[Key::Outcome, Key::By], unsimulated.warning);
                }
                Reach::Tool(tool) if is_called(tool) => {
                    self.mark_unknown_because(Key::ALL, unsimulated.warning);
                }
                Reach::Approval(tool)
                    if is_called(tool) && self.lacked_only_approval(&call.tool) =>
                {
                    self.step.stages.push(Stage::Warning(unsimulated.warning));
                    others.push(PossibleOutcome::ALLOWED);
                    if self.ran_handlers_at(LoopPoint::Permission) {
                        self.mark_unknown(HANDLER_KEYS);
                    }
                }
                _ => {}
            }
        }
        for other in &mut others {
            if user_approves && other.outcome == Outcome::Asked {
                *other = PossibleOutcome::ALLOWED;
            }
        }
        if !others.is_empty() {
            self.step.observed.may_also_be(&others);
        }
    }

    /// Whether the mode, or an ask rule for the whole tool, held the call back.
    /// A hook's question, and that of a narrower rule, are put in any case.
    fn lacked_only_approval(&self, tool: &str) -> bool {
        let observed = &self.step.observed;
        let is_whole = |index: &usize| {
            let text = &self.config.rules[*index].text;
            matches!(text.strip_prefix(tool), Some("" | "(*)"))
        };
        match observed.held_back_by.or(observed.by) {
            _ if observed.outcome == Some(Outcome::Unavailable) => false,
            Some(By::Mode) => true,
            Some(By::Rule) => self.step.stages.iter().any(|stage| {
                matches!(stage, Stage::Permission { behavior: Behavior::Ask, rules, .. }
                    if rules.iter().all(is_whole))
            }),
            Some(By::Hook) | None => false,
        }
    }

    fn ran_handlers_at(&self, point: LoopPoint) -> bool {
        let mut hooks = self.step.stages.iter().filter_map(Stage::hook);
        hooks.any(|hook| {
            let event = self.runtime.event(&hook.event);
            hook.run.is_some() && event.is_some_and(|event| event.point == Some(point))
        })
    }

    /// At the end of a call that may or may not run: what follows from its running is unknown too.
    /// `fired_before` counts the handlers that had started when its outcome was decided.
    pub(super) fn mark_consequences_unknown(&mut self, fired_before: usize) {
        let observed = &self.step.observed;
        let runs = |one: &PossibleOutcome| one.outcome == Outcome::Allowed;
        if observed.possible.iter().all(runs) || !observed.possible.iter().any(runs) {
            return;
        }
        let has_later_handlers = if observed.outcome == Some(Outcome::Allowed) {
            observed.fired.len() > fired_before
        } else {
            let event = self.runtime.event_at(LoopPoint::AfterTool);
            event.is_some_and(|event| !self.handlers_for(event).is_empty())
        };
        if has_later_handlers {
            self.mark_unknown(HANDLER_KEYS);
        }
        self.mark_unknown(&[Key::ModelSees]);
        mark_steps_unknown(&mut self.step.inner, Key::ALL);
    }
}

/// For steps that have ended, and those inside them.
pub(super) fn mark_steps_unknown(steps: &mut [StepTrace], keys: &[Key]) {
    for step in steps {
        step.observed.mark_unknown(keys);
        mark_steps_unknown(&mut step.inner, keys);
    }
}

/// The keys that are unknown of a whole, such as a batch or a session, because they are unknown of one of its steps.
pub(super) fn unknown_in_any_step(steps: &[StepTrace]) -> Vec<Key> {
    let summed = HANDLER_KEYS.iter().chain([&Key::ModelSees]).copied();
    summed
        .filter(|key| steps.iter().any(|step| !step.observed.is_known(*key)))
        .collect()
}
