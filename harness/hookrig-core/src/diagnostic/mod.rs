//! Something that the user probably did not intend: its kind, its cause, its place and its fix.
//!
//! Loaders and readers of answers raise diagnostics, `lint` and `audit` select them by kind and add
//! their own, and reports render them. Nothing depends on their wording.

mod excerpt;
mod place;
mod rule_id;
mod source;

pub use excerpt::Excerpt;
pub use place::{Place, Span};
pub use rule_id::{RuleCheck, RuleDescription, RuleId};
pub use source::Source;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::spec::ClauseId;
use crate::syntax::edit::Edit;

/// A likely mistake in a setup or in a handler's answer, with its cause and its fix.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
// Its name in the published schema of results.
#[schemars(rename = "Warning")]
pub struct Diagnostic {
    /// Absent on a warning about one run that no rule reports.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<RuleId>,
    #[serde(default)]
    pub severity: Severity,
    #[serde(flatten)]
    pub why: Why,
    /// What to do about it.
    pub help: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<Place>,
    /// Changes to the file of `place` that are certain to fix it.
    #[serde(skip)]
    pub edits: Vec<Edit>,
    /// What the edits would activate or deactivate. They are safe if this is empty.
    #[serde(skip)]
    pub edit_risks: Vec<String>,
    /// Diagnostics of one kind with the same cause are one finding, though their texts differ.
    #[serde(skip)]
    pub cause: Option<String>,
}

impl Diagnostic {
    /// A warning that has no kind and no place yet.
    pub fn new(clause: ClauseId, text: impl Into<String>, help: impl Into<String>) -> Self {
        Self {
            kind: None,
            severity: Severity::Warning,
            why: Why::new(clause, text),
            help: help.into(),
            place: None,
            edits: Vec::new(),
            edit_risks: Vec::new(),
            cause: None,
        }
    }

    pub fn of_kind(self, kind: RuleId) -> Self {
        Self {
            kind: Some(kind),
            ..self
        }
    }

    pub fn with_severity(self, severity: Severity) -> Self {
        Self { severity, ..self }
    }

    pub fn sharing_cause(self, cause: impl Into<String>) -> Self {
        Self {
            cause: Some(cause.into()),
            ..self
        }
    }

    pub fn at(self, place: Place) -> Self {
        Self {
            place: Some(place),
            ..self
        }
    }
}

/// How serious a diagnostic is. Gravest first.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Error,
    #[default]
    Warning,
    Note,
}

/// A reason in plain words, and the clause behind it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Why {
    pub text: String,
    pub clause: ClauseId,
}

impl Why {
    pub fn new(clause: ClauseId, text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            clause,
        }
    }
}
