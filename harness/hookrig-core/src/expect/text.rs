//! Expectations on text, and the keys that are nothing more: `model_sees` and `user_sees`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Definition, Observed};
use crate::text::{clip, count};

/// Lines of a file or of some output that a mismatch shows.
const SHOWN_LINES: usize = 40;
/// Characters of each of those.
const SHOWN_WIDTH: usize = 300;

/// The folder that `{{suite}}` stands for. A trace has the other placeholders back already.
#[derive(Clone, Copy)]
pub struct Suite<'a>(pub &'a str);

impl Suite<'_> {
    pub(super) fn expand(self, text: &str) -> String {
        text.replace("{{suite}}", self.0)
    }

    pub(super) fn contract(self, text: &str) -> String {
        text.replace(&format!("{}/", self.0), "{{suite}}/")
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(
    deny_unknown_fields,
    expecting = "a mapping with the lists `contains` or `lacks`"
)]
pub struct Presence {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub contains: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lacks: Vec<String>,
}

impl Presence {
    pub(super) fn fits(&self, is_there: impl Fn(&str) -> bool) -> bool {
        self.contains.iter().all(|part| is_there(part))
            && !self.lacks.iter().any(|part| is_there(part))
    }

    /// With each part under the key that is true of it.
    pub(super) fn sorted(&self, is_there: impl Fn(&str) -> bool) -> Self {
        let parts = self.contains.iter().chain(&self.lacks).cloned();
        let (contains, lacks) = parts.partition(|part| is_there(part));
        Self { contains, lacks }
    }

    /// What is wrong with a text, each as the end of a sentence about it.
    pub(super) fn complaints(&self, text: &str, suite: Suite) -> Vec<String> {
        let mut complaints = Vec::new();
        for part in &self.contains {
            if !text.contains(&suite.expand(part)) {
                complaints.push(format!("does not contain {part:?}"));
            }
        }
        for part in &self.lacks {
            if text.contains(&suite.expand(part)) {
                complaints.push(format!("contains {part:?}, which it should lack"));
            }
        }
        complaints
    }
}

/// A test of whether one of the texts holds a part.
pub(super) fn within<'a>(texts: &'a [String], suite: Suite<'a>) -> impl Fn(&str) -> bool + 'a {
    move |part| {
        let part = suite.expand(part);
        texts.iter().any(|text| text.contains(&part))
    }
}

/// A text as lines of a mismatch's detail.
pub(super) fn quoted(text: &str) -> Vec<String> {
    if text.is_empty() {
        return vec!["  (empty)".into()];
    }
    abridged(text.lines().map(|line| format!("  | {line}")))
}

/// The first lines, and how many more there are.
pub(super) fn abridged(mut lines: impl Iterator<Item = String>) -> Vec<String> {
    let first = lines.by_ref().take(SHOWN_LINES);
    let mut shown: Vec<String> = first.map(|line| clip(&line, SHOWN_WIDTH).into()).collect();
    let left_out = lines.count();
    if left_out > 0 {
        shown.push(format!("  … and {}", count(left_out, "more line")));
    }
    shown
}

pub(super) struct ModelSeesKey;

impl Definition for ModelSeesKey {
    type Written = Presence;

    fn holds(expected: &Presence, seen: &Observed, suite: Suite) -> bool {
        expected.fits(within(&seen.model_sees, suite))
    }

    fn blessed(expected: &Presence, seen: &Observed, suite: Suite) -> Option<Presence> {
        Some(expected.sorted(within(&seen.model_sees, suite)))
    }
}

pub(super) struct UserSeesKey;

impl Definition for UserSeesKey {
    type Written = Presence;

    fn holds(expected: &Presence, seen: &Observed, suite: Suite) -> bool {
        expected.fits(within(&seen.user_sees, suite))
    }

    fn blessed(expected: &Presence, seen: &Observed, suite: Suite) -> Option<Presence> {
        Some(expected.sorted(within(&seen.user_sees, suite)))
    }
}
