//! Making a trace of what the director has seen, with what it could not see marked as such.

use super::{Director, MAIN, as_written};
use crate::live::unrecognized;
use hookrig_core::engine::protocol::Runtime;
use hookrig_core::engine::state::SessionState;
use hookrig_core::session_kind::SessionKind;
use hookrig_core::step::{Action, Call};
use hookrig_core::trace::{By, Key, Observed, Outcome, StepTrace, Trace};

impl Director {
    /// Fails if the CLI told the model how a call of the main agent ended, and the driver saw no outcome.
    pub fn ensure_calls_were_seen(&self) -> anyhow::Result<()> {
        for step in self.top.iter().map(|slot| &self.slots[*slot]) {
            let is_unseen = match step.action {
                Action::Call(_) => step.trace.observed.outcome.is_none(),
                Action::Batch(_) => {
                    let mut calls = step.inner.iter().map(|call| &self.slots[*call]);
                    calls.any(|call| call.trace.observed.outcome.is_none())
                }
                Action::Prompt(_) | Action::Say(_) | Action::Event { .. } => false,
            };
            let told = &step.trace.observed.model_sees;
            if is_unseen && !told.is_empty() {
                return Err(unrecognized(&told.join("\n")));
            }
        }
        Ok(())
    }

    /// Whether the CLI has got no further than being given its first prompt.
    pub fn is_at_the_start(&self) -> bool {
        self.played.len() <= 1
    }

    /// Takes back the first prompt, for a CLI that did not start.
    pub fn reach_no_step(&mut self) {
        self.conversations[MAIN].open = None;
        for slot in &mut self.slots {
            slot.reached = false;
        }
    }

    /// `start` is the state in which the runtime would put a call into the form that hooks see.
    pub fn trace(&self, start: &SessionState) -> Trace {
        let steps = self.top.iter().map(|slot| self.finish(*slot, start));
        Trace {
            steps: steps.collect(),
            ..Trace::default()
        }
    }

    /// Whether the requests of a subagent that this call starts can be told from the others.
    fn can_follow(&self, call: usize) -> bool {
        let mut conversations = self.conversations.iter();
        conversations.any(|conversation| conversation.call == Some(call))
    }

    fn finish(&self, index: usize, start: &SessionState) -> StepTrace {
        let slot = &self.slots[index];
        let mut trace = slot.trace.clone();
        trace.inner = slot
            .inner
            .iter()
            .map(|inner| self.finish(*inner, start))
            .collect();
        if matches!(slot.action, Action::Call(_))
            && trace.observed.outcome == Some(Outcome::Allowed)
            && !self.can_follow(index)
        {
            for inner in &mut trace.inner {
                inner.observed.unobservable = Key::ALL.into();
            }
        }
        let seen = &mut trace.observed;
        seen.unobservable.push(Key::Verdict);
        seen.unobservable
            .extend(self.blind_spots.iter().filter(|key| **key != Key::UserSees));
        let knows_what_is_shown = match self.session {
            // The screen is read only for the main agent's steps, in a case that asks.
            SessionKind::Interactive => !seen.user_sees.is_empty(),
            SessionKind::Headless => !self.blind_spots.contains(&Key::UserSees),
        };
        seen.unobservable
            .extend((!knows_what_is_shown).then_some(Key::UserSees));
        match &slot.action {
            Action::Event { .. } => seen.unobservable.extend([
                Key::Outcome,
                Key::By,
                Key::Fired,
                Key::ModelSees,
                Key::UserSees,
            ]),
            _ if !slot.reached => seen.outcome = Some(Outcome::Skipped),
            // A CLI has its own reasons to keep a command from the model.
            Action::Prompt(text)
                if text.starts_with('/') && seen.outcome == Some(Outcome::Denied) =>
            {
                seen.unobservable.push(Key::By)
            }
            // Only a hook can refuse a prompt or a stop.
            Action::Prompt(_) | Action::Say(_) => {
                seen.by = (seen.outcome == Some(Outcome::Denied)).then_some(By::Hook)
            }
            Action::Call(call) => finish_call(self.runtime, call, seen, start),
            Action::Batch(_) => {}
        }
        if self.handlers.can_run_unseen() {
            seen.unobservable.push(Key::Fired);
        }
        self.finish_effects(index, seen);
        seen.unobservable.sort();
        seen.unobservable.dedup();
        trace
    }
}

fn finish_call(runtime: &dyn Runtime, call: &Call, seen: &mut Observed, start: &SessionState) {
    let is_input_altered = seen.unobservable.contains(&Key::Input);
    if is_input_altered || !matches!(seen.outcome, Some(Outcome::Allowed | Outcome::Asked)) {
        seen.input = None;
    }
    if seen.outcome.is_none() {
        seen.unobservable.extend([Key::Outcome, Key::By]);
    }
    match &seen.input {
        Some(input) => {
            // The runtime's own tidying of an input is no rewrite.
            let admitted = runtime.admit(&as_written(call), start);
            let is_only_tidied =
                admitted.is_ok_and(|admitted| runtime.shown_input(&admitted) == *input);
            seen.rewritten = *input != call.input && !is_only_tidied;
        }
        None if seen.outcome == Some(Outcome::Denied) => {}
        None => seen.unobservable.push(Key::Input),
    }
}
