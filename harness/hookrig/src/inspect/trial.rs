//! Reading what became of one input: its outcome, and who decided it.

use std::ops::Range;

use super::Input;
use hookrig_core::settings::Behavior;
use hookrig_core::trace::{By, Key, Observed, Outcome, Removal, Stage, Verdict};

/// An input, and how it went.
#[derive(Clone)]
pub struct Trial {
    pub input: Input,
    /// Of the input's own step.
    pub observed: Observed,
    /// Of its whole turn.
    pub stages: Vec<Stage>,
    /// Which of those belong to the input's own step.
    pub step_stages: Range<usize>,
    /// The setup's own mode offers no such tool, so this is how it went in the probing mode.
    pub was_withheld: bool,
    /// The mode in which its session started.
    pub mode: String,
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
        self.observed.outcome == Some(Outcome::Unavailable)
            && (self.observed.held_back_by == Some(By::Mode) || !self.is_stopped())
    }

    /// Whether the tool refused its input. A runtime may blame that on the hook which rewrote it.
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

    pub(super) fn removals(&self) -> impl Iterator<Item = &Removal> {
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
