//! What the calls that were played show about a handler, a rule or a keyword.

use super::tally::direction;
use crate::inspect::Resolution;
use hookrig_core::trace::{By, Outcome};
use hookrig_runner::report::Direction;

/// One call, and what each side made of it.
pub struct PlayedCall<'a> {
    /// The values of its input, or the prompt, in lower case.
    pub text: String,
    pub old: &'a Resolution,
    pub new: &'a Resolution,
}

/// All the calls of one comparison.
pub struct Evidence<'a>(pub Vec<PlayedCall<'a>>);

impl PlayedCall<'_> {
    fn direction(&self) -> Option<Direction> {
        direction(self.old.outcome?, self.new.outcome?)
    }

    pub fn is_looser(&self) -> bool {
        self.direction() == Some(Direction::Looser)
    }

    /// A denial is also stricter than an outcome that was left to a classifier or a sandbox.
    pub fn is_stricter(&self) -> bool {
        let is_newly_denied =
            self.old.outcome.is_none() && self.new.outcome == Some(Outcome::Denied);
        self.new.doubt.is_none()
            && (is_newly_denied || self.direction() == Some(Direction::Stricter))
    }

    /// `label` is a handler's, or the text of a rule.
    fn involves(&self, label: &str) -> bool {
        self.old.involves(label) || self.new.involves(label)
    }
}

impl Evidence<'_> {
    pub fn shows_looser(&self, label: &str) -> bool {
        self.0
            .iter()
            .any(|call| call.is_looser() && call.involves(label))
    }

    pub fn shows_stricter(&self, label: &str) -> bool {
        self.0
            .iter()
            .any(|call| call.is_stricter() && call.involves(label))
    }

    /// Whether a hook newly stops a call that holds this keyword.
    pub fn hook_stops(&self, keyword: &str) -> bool {
        let keyword = keyword.trim_matches(['.', '/']).to_lowercase();
        self.0.iter().any(|call| {
            call.is_stricter()
                && call.new.cause.by == Some(By::Hook)
                && call.text.contains(&keyword)
        })
    }
}
