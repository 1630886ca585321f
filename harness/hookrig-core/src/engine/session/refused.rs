//! A handler that hookrig's own sandbox got in the way of. What it would have done is unknown.

use std::collections::BTreeSet;

use super::Session;
use crate::diagnostic::Diagnostic;
use crate::engine::host::Host;
use crate::engine::protocol::{Event, LoopPoint};
use crate::settings::HandlerKind;
use crate::spec::clause;
use crate::text::clip;
use crate::trace::{Key, Output, Refusal, RefusalKind, Stage, Verdict};

/// The keys that any handler's answer bears on.
const ANSWER: &[Key] = &[Key::Hooks, Key::ModelSees, Key::UserSees];

/// The keys that a process bears on by running, and an HTTP request does not.
const EFFECTS: &[Key] = &[Key::Files, Key::Called, Key::Check];

/// What the sandbox has refused the handlers of one session.
#[derive(Default)]
pub struct RefusalLog {
    all: Vec<Refusal>,
    /// The handlers whose latest run is in doubt, as indexes into `Config::handlers`.
    doubted: BTreeSet<usize>,
}

impl<H: Host> Session<'_, H> {
    /// As a handler ends: marks as unknown what the sandbox may have changed, but for the outcome.
    pub(super) fn doubt_if_refused(&mut self, index: usize, output: &Output) {
        let warning = self.warning_of_refusal(index, output);
        self.refusals.all.extend_from_slice(&output.refusals);
        self.refusals.doubted.remove(&index);
        let Some(warning) = warning else { return };
        self.refusals.doubted.insert(index);
        self.mark_unknown_because(ANSWER, warning);
        if self.is_a_process(index) {
            self.mark_unknown(EFFECTS);
        }
    }

    /// As a step's outcome is settled: it is unknown if a handler that had a say in it is in doubt.
    pub(super) fn doubt_outcome_if_refused(&mut self) {
        let mut deciding: Vec<&Event> = Vec::new();
        for hook in self.step.stages.iter().filter_map(Stage::hook) {
            let (Some(index), Some(run)) = (hook.handler, &hook.run) else {
                continue;
            };
            if self.refusals.doubted.contains(&index) {
                let event = self.runtime.event(&hook.event);
                deciding.extend(
                    event.filter(|event| can_decide_a_step(event) && !self.is_in_background(index)),
                );
            } else if run.verdict == Verdict::Deny {
                // Nothing that another handler answers can undo this.
                return;
            }
        }
        if deciding.iter().any(|event| event.affects_calls()) {
            self.mark_unknown(Key::ALL);
        } else if !deciding.is_empty() {
            self.mark_unknown(&[Key::Outcome, Key::By, Key::Verdict]);
        }
    }

    /// The keys of the whole session that are unknown, since handlers outside any step count for it too.
    pub(super) fn refused_keys(&self) -> Vec<Key> {
        let keys = EFFECTS.iter().chain([&Key::Hooks]).copied();
        keys.filter(|_| !self.refusals.all.is_empty()).collect()
    }

    fn warning_of_refusal(&self, index: usize, output: &Output) -> Option<Diagnostic> {
        // Under another sandbox that write succeeds, and this handler may be the one that reads it.
        let is_a_write = |refusal: &&Refusal| refusal.kind == RefusalKind::Write;
        let lost_write = self
            .refusals
            .all
            .iter()
            .find(is_a_write)
            .filter(|_| self.is_a_process(index));
        let (when, refusal) = match output.refusals.first() {
            Some(refusal) => ("", refusal),
            None => ("earlier ", lost_write?),
        };
        let handler = &self.config.handlers[index];
        let mut text = format!(
            "what `{}` does is unknown, since {when}{refusal}",
            clip(&handler.label(), 80)
        );
        text.extend(refusal.flag().map(|flag| format!(", which {flag} allows")));
        let help = match handler.kind {
            HandlerKind::Http { .. } => {
                "Script its response under `answers`, by a part of its URL, or run with --allow-network."
            }
            _ => refusal.help(),
        };
        Some(
            Diagnostic::new(clause!("handler.not-simulated"), text, help).at(handler.place.clone()),
        )
    }

    fn is_a_process(&self, index: usize) -> bool {
        matches!(self.config.handlers[index].kind, HandlerKind::Command(_))
    }

    fn is_in_background(&self, index: usize) -> bool {
        matches!(&self.config.handlers[index].kind, HandlerKind::Command(command) if command.background)
    }
}

fn can_decide_a_step(event: &Event) -> bool {
    use LoopPoint::{Prompt, Stop, SubagentStop};
    event.affects_calls() || matches!(event.point, None | Some(Prompt | Stop | SubagentStop))
}
