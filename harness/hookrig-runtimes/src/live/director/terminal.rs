//! What the director does for a session in a terminal, where nothing names the call that is being dealt with.

use super::{CALL_ID, Director, MAIN};
use crate::live::unrecognized;
use hookrig_core::session_kind::SessionKind;
use hookrig_core::step::Action;
use hookrig_core::trace::{By, Key, Outcome};

impl Director {
    /// The slots of the calls that the innermost agent is waiting for.
    pub(in crate::live) fn open_calls(&self) -> Vec<usize> {
        let steps = self
            .conversations
            .iter()
            .rev()
            .filter_map(|conversation| conversation.open);
        let mut calls = steps.map(|step| {
            let mut calls = self.calls_of(step);
            calls.retain(|call| self.slots[*call].trace.observed.outcome.is_none());
            calls
        });
        calls.find(|calls| !calls.is_empty()).unwrap_or_default()
    }

    fn calls_of(&self, step: usize) -> Vec<usize> {
        match self.slots[step].action {
            Action::Call(_) => vec![step],
            Action::Batch(_) => self.slots[step].inner.clone(),
            Action::Prompt(_) | Action::Say(_) | Action::Event { .. } => Vec::new(),
        }
    }

    /// The id of the call that a permission prompt is about. Of a batch, it is the one shown lowest on the screen.
    pub(in crate::live) fn call_asked_about(&self, screen: &str) -> Option<String> {
        let slot = match self.open_calls()[..] {
            [only] => only,
            ref several => {
                let shown = several.iter().filter_map(|slot| {
                    let subject = self.subject_of(*slot)?;
                    let end = screen.rfind(subject)? + subject.len();
                    Some((end, subject.len(), *slot))
                });
                shown.max()?.2
            }
        };
        Some(format!("{CALL_ID}{slot}"))
    }

    /// A part of what a prompt about this call shows: its command, its file's name, or else its tool's.
    fn subject_of(&self, slot: usize) -> Option<&str> {
        let Action::Call(call) = &self.slots[slot].action else {
            return None;
        };
        let tool = self.runtime.tool(&call.tool);
        let Some(main) = tool.and_then(|tool| call.input[tool.main].as_str()) else {
            let served = self.runtime.profile().mcp.split(&call.tool);
            return Some(served.map_or(&call.tool, |(_, name)| name));
        };
        let line = main.lines().next()?;
        if line.contains(' ') {
            Some(line)
        } else {
            line.rsplit('/').next()
        }
    }

    /// Files how a call ended. The first word on it counts, unless a later one is that it ran.
    pub fn conclude(&mut self, id: &str, outcome: Outcome, by: Option<By>) {
        if let Some(slot) = self.slot_of(id) {
            self.conclude_slot(slot, outcome, by);
        }
    }

    fn conclude_slot(&mut self, slot: usize, outcome: Outcome, by: Option<By>) {
        // A call that is cancelled along with its subagent has run.
        let has_run = outcome == Outcome::Allowed || self.subagent_of(Some(slot)).is_some();
        let seen = &mut self.slots[slot].trace.observed;
        if has_run {
            (seen.outcome, seen.by) = (Some(Outcome::Allowed), None);
        } else if seen.outcome.is_none() {
            (seen.outcome, seen.by) = (Some(outcome), by);
            if outcome == Outcome::Denied && by.is_none() {
                seen.unobservable.push(Key::By);
            }
        }
    }

    /// Whether the user at the terminal declined a call of this step, or of its subagent.
    pub(super) fn was_declined(&self, step: usize) -> bool {
        let slot = &self.slots[step];
        let is_declined = slot.trace.observed.outcome == Some(Outcome::Asked);
        self.session == SessionKind::Interactive
            && (is_declined || slot.inner.iter().any(|inner| self.was_declined(*inner)))
    }

    /// Once the CLI's log has been read: a call of which it says nothing was cut off by a declined one.
    pub fn conclude_the_rest(&mut self) -> anyhow::Result<()> {
        for step in self.top.clone() {
            for call in self.calls_of(step) {
                let slot = &self.slots[call];
                if let Action::Call(written) = &slot.action
                    && slot.reached
                    && slot.trace.observed.outcome.is_none()
                {
                    if !self.was_declined(step) {
                        let told = self.slots[step].trace.observed.model_sees.join("\n");
                        let tool = &written.tool;
                        return Err(unrecognized(&format!(
                            "its log has no end for a call of {tool}. {told}"
                        )));
                    }
                    self.conclude_slot(call, Outcome::Skipped, None);
                }
            }
        }
        Ok(())
    }

    /// Whether a handler of this event started during the call with this id, or during its batch.
    pub fn has_fired(&self, id: &str, event: &str) -> bool {
        let Some(call) = self.slot_of(id) else {
            return false;
        };
        let mut steps = (0..self.slots.len()).filter(|step| self.calls_of(*step).contains(&call));
        steps.any(|step| {
            let mut hooks = self.slots[step]
                .trace
                .stages
                .iter()
                .filter_map(|stage| stage.hook());
            hooks.any(|hook| hook.event == event)
        })
    }

    /// How many times in a row the model has replied with no step left to play.
    pub(in crate::live) fn unscripted_replies(&self) -> usize {
        self.played
            .iter()
            .rev()
            .take_while(|slot| slot.is_none())
            .count()
    }

    /// Files text that has appeared on the screen under the open step. None is for text that could not be read.
    pub(in crate::live) fn show(&mut self, text: Option<&str>) {
        let Some(open) = self.conversations[MAIN].open else {
            return;
        };
        let seen = &mut self.slots[open].trace.observed;
        match text {
            Some(text) => seen
                .user_sees
                .push(self.handlers.markers.erase_commands(text)),
            None => seen.unobservable.push(Key::UserSees),
        }
    }
}
