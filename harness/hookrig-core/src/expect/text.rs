//! Expectations on text, and the keys that are nothing more: `model_sees`, `user_sees` and `reason`.

use std::fmt::Display;
use std::path::Path;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Key, KeyDefinition, Observed};
use crate::syntax::blank;
use crate::text::{clip, count};

/// Lines of a file or of some output that a mismatch shows.
const SHOWN_LINES: usize = 40;
/// Characters of each of those.
const SHOWN_WIDTH: usize = 300;

/// What `{{suite}}` and `{{runtime}}` stand for in an expectation. A trace has the other placeholders back already.
#[derive(Clone, Copy)]
pub struct Suite<'a> {
    directory: &'a Path,
    runtime: &'a (dyn Display + Sync),
}

impl Default for Suite<'_> {
    /// For an expectation that has no placeholders.
    fn default() -> Self {
        Self::new(Path::new("/"), &"")
    }
}

impl<'a> Suite<'a> {
    pub fn new(directory: &'a Path, runtime: &'a (dyn Display + Sync)) -> Self {
        Self { directory, runtime }
    }

    pub(super) fn expand(self, text: &str) -> String {
        text.replace("{{suite}}", &self.directory.to_string_lossy())
            .replace("{{runtime}}", &self.runtime.to_string())
    }

    /// A runtime's name is an ordinary word, so it stays.
    pub(super) fn contract(self, text: &str) -> String {
        text.replace(&format!("{}/", self.directory.display()), "{{suite}}/")
    }
}

/// Strings that a text or a list has to contain, and those that it has to lack.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(
    deny_unknown_fields,
    expecting = "a mapping with the lists `contains` or `lacks`"
)]
pub struct Presence {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[serde(deserialize_with = "blank::refuse")]
    pub contains: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[serde(deserialize_with = "blank::refuse")]
    pub lacks: Vec<String>,
}

impl Presence {
    /// Why it tests nothing, if it does. `subject` is what it stands under.
    pub(super) fn why_invalid(&self, subject: &str) -> Option<String> {
        if self.contains.is_empty() && self.lacks.is_empty() {
            return Some(format!(
                "{subject} tests nothing. List something under `contains` or `lacks`"
            ));
        }
        let has_empty_part = self
            .contains
            .iter()
            .chain(&self.lacks)
            .any(String::is_empty);
        has_empty_part.then(|| format!("{subject} lists an empty string, which is in every text"))
    }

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

/// A test of whether one of the texts contains a part.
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

/// The key `model_sees`.
pub(super) struct ModelSeesKey;

impl KeyDefinition for ModelSeesKey {
    type Written = Presence;

    fn passes(expected: &Presence, seen: &Observed, suite: Suite) -> bool {
        expected.fits(within(&seen.model_sees, suite))
    }

    fn blessed(expected: &Presence, seen: &Observed, suite: Suite) -> Option<Presence> {
        Some(expected.sorted(within(&seen.model_sees, suite)))
    }

    fn is_negative(expected: &Presence) -> bool {
        !expected.lacks.is_empty()
    }

    fn why_invalid(expected: &Presence) -> Option<String> {
        expected.why_invalid("`model_sees`")
    }
}

/// The key `user_sees`.
pub(super) struct UserSeesKey;

impl KeyDefinition for UserSeesKey {
    type Written = Presence;

    fn passes(expected: &Presence, seen: &Observed, suite: Suite) -> bool {
        expected.fits(within(&seen.user_sees, suite))
    }

    fn blessed(expected: &Presence, seen: &Observed, suite: Suite) -> Option<Presence> {
        Some(expected.sorted(within(&seen.user_sees, suite)))
    }

    fn is_negative(expected: &Presence) -> bool {
        !expected.lacks.is_empty()
    }

    fn why_invalid(expected: &Presence) -> Option<String> {
        expected.why_invalid("`user_sees`")
    }
}

/// The key `reason`.
pub(super) struct ReasonKey;

impl KeyDefinition for ReasonKey {
    type Written = String;

    fn passes(part: &String, seen: &Observed, suite: Suite) -> bool {
        within(&seen.model_sees, suite)(part) || within(&seen.user_sees, suite)(part)
    }

    /// No other part can be chosen for the user, so it goes on failing.
    fn blessed(part: &String, _: &Observed, _: Suite) -> Option<String> {
        Some(part.clone())
    }

    fn detail(part: &String, seen: &Observed, _: Suite) -> Vec<String> {
        let mut lines = vec![format!("neither the model nor the user is told {part:?}")];
        for (audience, texts) in [("model", &seen.model_sees), ("user", &seen.user_sees)] {
            if !texts.is_empty() {
                lines.push(format!("the {audience} is told:"));
                lines.extend(quoted(&texts.join("\n")));
            }
        }
        lines
    }

    fn is_undecided(part: &String, seen: &Observed, suite: Suite) -> bool {
        let is_all_known = seen.is_known(Key::ModelSees) && seen.is_known(Key::UserSees);
        !is_all_known && !Self::passes(part, seen, suite)
    }

    fn why_invalid(part: &String) -> Option<String> {
        part.trim().is_empty().then(|| "`reason` is blank".into())
    }
}
