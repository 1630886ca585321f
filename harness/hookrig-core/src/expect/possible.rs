//! Partial knowledge: an outcome that is not known is a set of possible outcomes.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{By, Key, Observed, Outcome};

/// One way in which a call may turn out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct PossibleOutcome {
    pub outcome: Outcome,
    /// What denies the call, has the user asked, or removes the tool.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<By>,
}

impl PossibleOutcome {
    pub const ALLOWED: Self = Self {
        outcome: Outcome::Allowed,
        by: None,
    };

    /// For a call that no hook and no rule stops.
    pub const UP_TO_THE_MODE: &[Self] = &[
        Self::ALLOWED,
        Self::new(Outcome::Asked, By::Mode),
        Self::new(Outcome::Denied, By::Mode),
    ];

    /// For a call that a rule may stop too, or a hook that answers the prompt.
    pub const UP_TO_THE_RULES: &[Self] = &[
        Self::ALLOWED,
        Self::new(Outcome::Asked, By::Mode),
        Self::new(Outcome::Asked, By::Rule),
        Self::new(Outcome::Denied, By::Mode),
        Self::new(Outcome::Denied, By::Rule),
        Self::new(Outcome::Denied, By::Hook),
    ];

    pub const fn new(outcome: Outcome, by: By) -> Self {
        Self {
            outcome,
            by: Some(by),
        }
    }

    /// The set in words, such as "allowed or asked by mode".
    pub fn list(possible: &[Self]) -> String {
        let words: Vec<_> = possible.iter().map(Self::to_string).collect();
        match words.split_last() {
            Some((last, others)) if !others.is_empty() => {
                format!("{} or {last}", others.join(", "))
            }
            _ => words.concat(),
        }
    }
}

impl fmt::Display for PossibleOutcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.by {
            Some(by) => write!(f, "{} by {by}", self.outcome),
            None => self.outcome.fmt(f),
        }
    }
}

impl Observed {
    pub fn is_known(&self, key: Key) -> bool {
        !self.unobservable.contains(&key)
    }

    /// Whether no hook and no rule decided, and what the mode makes of the call is not known.
    pub fn is_up_to_the_mode(&self) -> bool {
        let is_the_modes = |one| PossibleOutcome::UP_TO_THE_MODE.contains(one);
        !self.possible.is_empty() && self.possible.iter().all(is_the_modes)
    }

    /// Records that nothing is known of these keys.
    pub fn mark_unknown(&mut self, keys: &[Key]) {
        if keys.contains(&Key::Outcome) || keys.contains(&Key::By) {
            self.possible.clear();
        }
        self.unobservable.extend(keys);
        self.unobservable.sort();
        self.unobservable.dedup();
    }

    /// Records that the step has the outcome that is noted, if one is, or else one of `others`.
    pub fn may_also_be(&mut self, others: &[PossibleOutcome]) {
        if !self.is_known(Key::Outcome) && self.possible.is_empty() {
            return;
        }
        let noted = self.outcome.map(|outcome| PossibleOutcome {
            outcome,
            by: match outcome {
                Outcome::Asked | Outcome::Unavailable => self.held_back_by,
                _ => self.by,
            },
        });
        let mut possible = std::mem::take(&mut self.possible);
        for one in noted.iter().chain(others) {
            if !possible.contains(one) {
                possible.push(*one);
            }
        }
        if possible.len() > usize::from(noted.is_some()) {
            self.mark_unknown(&[Key::Outcome, Key::By]);
            self.possible = possible;
        }
    }

    /// Whether a test of this key passes. None if that depends on something unknown.
    pub(super) fn decide(&self, key: Key, passes: impl Fn(&Self) -> bool) -> Option<bool> {
        if self.is_known(key) {
            return Some(passes(self));
        }
        if !matches!(key, Key::Outcome | Key::By) {
            return None;
        }
        let mut answers = self.possible.iter().map(|one| passes(&self.assuming(*one)));
        let first = answers.next()?;
        answers.all(|answer| answer == first).then_some(first)
    }

    fn assuming(&self, PossibleOutcome { outcome, by }: PossibleOutcome) -> Self {
        let is_denied = outcome == Outcome::Denied;
        Self {
            outcome: Some(outcome),
            by: by.filter(|_| is_denied),
            held_back_by: by.filter(|_| !is_denied),
            decided_by: None,
            ..self.clone()
        }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use serde_json::{Value, json};

    use super::*;
    use crate::expect::{Expect, Heading, Outcomes, Suite, blessed};

    fn left_to_the_mode() -> Observed {
        let mut seen = Observed {
            outcome: Some(Outcome::Allowed),
            ..Observed::default()
        };
        seen.may_also_be(PossibleOutcome::UP_TO_THE_MODE);
        seen
    }

    fn passes(expect: &Expect, seen: &Observed) -> Option<bool> {
        let checked = expect.compare(seen, Suite::default());
        let is_checked = checked.unchecked.is_empty();
        is_checked.then_some(checked.mismatches.is_empty())
    }

    #[rstest]
    #[case(json!({"outcome": ["allowed", "asked", "denied"]}), Some(true))]
    #[case(json!({"outcome": "allowed"}), None)]
    #[case(json!({"outcome": "invalid"}), Some(false))]
    #[case(json!({"by": "mode"}), None)]
    #[case(json!({"by": "hook"}), Some(false))]
    fn a_key_is_decided_when_all_possible_outcomes_agree(
        #[case] expect: Value,
        #[case] answer: Option<bool>,
    ) {
        let expect = serde_json::from_value(expect).unwrap();
        assert_eq!(passes(&expect, &left_to_the_mode()), answer);
    }

    #[test]
    fn a_passed_row_passes_until_nothing_is_known() {
        let row = Expect {
            outcome: Some(Outcomes::Row(Heading::Passed)),
            ..Expect::default()
        };
        let mut seen = left_to_the_mode();
        assert_eq!(passes(&row, &seen), Some(true));
        seen.mark_unknown(Key::ALL);
        seen.may_also_be(PossibleOutcome::UP_TO_THE_MODE);
        assert_eq!(passes(&row, &seen), None);
    }

    #[test]
    fn a_set_of_one_is_known() {
        let mut seen = Observed {
            outcome: Some(Outcome::Allowed),
            ..Observed::default()
        };
        seen.may_also_be(&[PossibleOutcome::ALLOWED]);
        assert!(seen.is_known(Key::Outcome) && seen.possible.is_empty());
    }

    #[test]
    fn bless_records_no_unknown_outcome() {
        let seen = left_to_the_mode();
        assert_eq!(
            blessed(None, &seen, Suite::default()).unwrap().outcome,
            None
        );
        let denial: Expect =
            serde_json::from_value(json!({"outcome": "denied", "by": "hook"})).unwrap();
        assert_eq!(denial.updated(&seen, Suite::default()), denial);
    }
}
