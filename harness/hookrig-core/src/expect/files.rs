//! The key `files`: what the scratch directories contain at a step's end.

use std::collections::BTreeMap;
use std::time::Duration;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use similar::{ChangeTag, TextDiff};

use super::text::{abridged, quoted};
use super::{KeyDefinition, Observed, Presence, Suite};
use crate::syntax::blank;
use crate::syntax::either::Either;

/// By its path, a file's exact text or some things that are true of it.
pub type Files = BTreeMap<String, Either<String, FileExpect>>;

/// After this long a diff is finished roughly.
const DIFF_TIME: Duration = Duration::from_secs(1);

/// What has to be true of a file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FileExpect {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[serde(deserialize_with = "blank::refuse")]
    pub contains: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[serde(deserialize_with = "blank::refuse")]
    pub lacks: Vec<String>,
    /// It has to exist unless this is false.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(default, deserialize_with = "blank::refuse_optional")]
    #[schemars(required)]
    pub exists: Option<bool>,
}

/// What was at a path.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum FileState {
    Text(String),
    Missing,
    /// Something is there, such as a directory, but no text can be had for this reason.
    Unreadable(String),
}

impl FileExpect {
    fn presence(&self) -> Presence {
        Presence {
            contains: self.contains.clone(),
            lacks: self.lacks.clone(),
        }
    }

    fn is_about_text(&self) -> bool {
        !self.contains.is_empty() || !self.lacks.is_empty()
    }

    fn existing(exists: bool) -> Self {
        Self {
            exists: Some(exists),
            ..Self::default()
        }
    }
}

type ExpectedFile = Either<String, FileExpect>;

fn state<'a>(path: &str, seen: &'a Observed) -> &'a FileState {
    seen.effects.files.get(path).unwrap_or(&FileState::Missing)
}

/// What is wrong with one file, as the end of a sentence about it.
fn complaint(expected: &ExpectedFile, state: &FileState, suite: Suite) -> Option<String> {
    let is_unwanted = matches!(expected, Either::Long(file) if file.exists == Some(false));
    match (expected, state) {
        (_, FileState::Missing) if is_unwanted => None,
        (_, _) if is_unwanted => Some("exists".into()),
        // Even for `lacks`, or a misspelt path would pass for ever.
        (_, FileState::Missing) => Some("does not exist".into()),
        (Either::Long(file), _) if !file.is_about_text() => None,
        (_, FileState::Unreadable(cause)) => Some(format!("cannot be read: {cause}")),
        (Either::Short(exact), FileState::Text(text)) => {
            (suite.expand(exact) != *text).then(|| "has other text (- expected, + observed)".into())
        }
        (Either::Long(file), FileState::Text(text)) => {
            let complaints = file.presence().complaints(text, suite);
            (!complaints.is_empty()).then(|| complaints.join(", and "))
        }
    }
}

fn diff(expected: &str, observed: &str) -> Vec<String> {
    let diff = TextDiff::configure()
        .timeout(DIFF_TIME)
        .diff_lines(expected, observed);
    let mut lines = Vec::new();
    for hunk in diff.unified_diff().iter_hunks() {
        lines.push(hunk.header().to_string());
        for change in hunk.iter_changes() {
            let line = change.value();
            lines.push(format!(
                "{}{}",
                change.tag(),
                line.strip_suffix('\n').unwrap_or(line)
            ));
            if change.missing_newline() && change.tag() != ChangeTag::Equal {
                lines.push("\\ No newline at end of file".into());
            }
        }
    }
    abridged(lines.into_iter())
}

fn blessed(expected: &ExpectedFile, state: &FileState, suite: Suite) -> ExpectedFile {
    match (expected, state) {
        (_, FileState::Missing) => Either::Long(FileExpect::existing(false)),
        (_, FileState::Unreadable(_)) => Either::Long(FileExpect::existing(true)),
        (Either::Short(_), FileState::Text(text)) => Either::Short(suite.contract(text)),
        (Either::Long(file), FileState::Text(text)) => {
            let sorted = file
                .presence()
                .sorted(|part| text.contains(&suite.expand(part)));
            Either::Long(FileExpect {
                contains: sorted.contains,
                lacks: sorted.lacks,
                exists: file.exists.and(Some(true)),
            })
        }
    }
}

/// The key `files`.
pub(super) struct FilesKey;

impl KeyDefinition for FilesKey {
    type Written = Files;

    fn passes(expected: &Files, seen: &Observed, suite: Suite) -> bool {
        expected
            .iter()
            .all(|(path, file)| complaint(file, state(path, seen), suite).is_none())
    }

    fn blessed(expected: &Files, seen: &Observed, suite: Suite) -> Option<Files> {
        let mut files = expected.clone();
        for (path, file) in &mut files {
            let state = state(path, seen);
            if complaint(file, state, suite).is_some() {
                *file = blessed(file, state, suite);
            }
        }
        Some(files)
    }

    fn detail(expected: &Files, seen: &Observed, suite: Suite) -> Vec<String> {
        let mut lines = Vec::new();
        for (path, file) in expected {
            let state = state(path, seen);
            let Some(complaint) = complaint(file, state, suite) else {
                continue;
            };
            lines.push(format!("{path} {complaint}"));
            match (file, state) {
                (Either::Short(exact), FileState::Text(text)) => {
                    lines.extend(diff(&suite.expand(exact), text))
                }
                (Either::Long(_), FileState::Text(text)) => lines.extend(quoted(text)),
                _ => {}
            }
        }
        lines
    }

    fn is_negative(expected: &Files) -> bool {
        expected.values().any(|file| match file {
            Either::Short(_) => false,
            Either::Long(file) => file.exists == Some(false) || !file.lacks.is_empty(),
        })
    }

    fn why_invalid(expected: &Files) -> Option<String> {
        for (path, file) in expected {
            if path.trim().is_empty() {
                return Some("`files` has a blank path".into());
            }
            let Either::Long(file) = file else { continue };
            if file.exists.is_none() && !file.is_about_text() {
                return Some(format!(
                    "`files` says nothing of {path}. Give its text, `contains`, `lacks` or `exists`"
                ));
            }
            if file.is_about_text()
                && let Some(cause) = file.presence().why_invalid(&format!("`files` of {path}"))
            {
                return Some(cause);
            }
            if file.exists == Some(false) && !file.contains.is_empty() {
                return Some(format!(
                    "{path} cannot contain anything under `exists: false`"
                ));
            }
        }
        expected.is_empty().then(|| "`files` names no file".into())
    }
}
