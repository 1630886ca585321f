//! The keys on what became of a step: `outcome`, `by`, `verdict` and `input`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Heading, KeyDefinition, Observed, Suite};
use crate::syntax::either::{Either, Short};
use crate::text::map_strings;

/// What finally became of a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Allowed,
    /// The user was asked, and declined.
    Asked,
    Denied,
    Deferred,
    /// The tool was not offered.
    Unavailable,
    Invalid,
    Skipped,
}

impl Short for Outcome {}

/// What decided a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum By {
    Hook,
    Rule,
    Mode,
}

/// What hooks say of a call. Weakest first, so the answer of several hooks is their maximum.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    #[default]
    None,
    Allow,
    Ask,
    Defer,
    Deny,
}

/// The outcomes that a step is expected to have one of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, from = "Either<Outcome, Vec<Outcome>>")]
#[schemars(inline)]
pub enum Outcomes {
    One(Outcome),
    Any(Vec<Outcome>),
    /// Only a table can say this.
    #[schemars(skip)]
    Row(Heading),
}

impl From<Either<Outcome, Vec<Outcome>>> for Outcomes {
    fn from(written: Either<Outcome, Vec<Outcome>>) -> Self {
        match written {
            Either::Short(one) => Self::One(one),
            Either::Long(several) => Self::Any(several),
        }
    }
}

impl Outcomes {
    /// The outcomes that it names. A row also asks who decided.
    pub fn any(&self) -> &[Outcome] {
        match self {
            Self::One(one) => std::slice::from_ref(one),
            Self::Any(several) => several,
            Self::Row(Heading::Denied) => &[Outcome::Denied],
            Self::Row(Heading::Asked) => &[Outcome::Asked],
            Self::Row(Heading::Approved | Heading::Allowed | Heading::Passed) => {
                &[Outcome::Allowed]
            }
        }
    }
}

/// The key `outcome`.
pub(super) struct OutcomeKey;

impl KeyDefinition for OutcomeKey {
    type Written = Outcomes;

    fn passes(expected: &Outcomes, seen: &Observed, _: Suite) -> bool {
        match expected {
            Outcomes::Row(heading) => heading.fits(seen),
            _ => seen
                .outcome
                .is_some_and(|one| expected.any().contains(&one)),
        }
    }

    fn detail(expected: &Outcomes, seen: &Observed, _: Suite) -> Vec<String> {
        match expected {
            Outcomes::Row(heading) => heading.explain(seen),
            _ => Vec::new(),
        }
    }

    fn why_invalid(expected: &Outcomes) -> Option<String> {
        let is_empty = expected.any().is_empty();
        is_empty.then(|| "`outcome` is an empty list".into())
    }

    fn blessed(expected: &Outcomes, seen: &Observed, suite: Suite) -> Option<Outcomes> {
        match expected {
            Outcomes::Row(_) => Some(expected.clone()),
            _ => Self::filled(seen, suite),
        }
    }

    fn filled(seen: &Observed, _: Suite) -> Option<Outcomes> {
        seen.outcome.map(Outcomes::One)
    }
}

/// The key `by`.
pub(super) struct ByKey;

impl KeyDefinition for ByKey {
    type Written = By;

    fn passes(expected: &By, seen: &Observed, _: Suite) -> bool {
        seen.by == Some(*expected)
    }

    fn blessed(_: &By, seen: &Observed, _: Suite) -> Option<By> {
        seen.by
    }

    fn filled(seen: &Observed, _: Suite) -> Option<By> {
        seen.by
    }
}

/// The key `verdict`.
pub(super) struct VerdictKey;

impl KeyDefinition for VerdictKey {
    type Written = Verdict;

    fn passes(expected: &Verdict, seen: &Observed, _: Suite) -> bool {
        seen.verdict == Some(*expected)
    }

    fn blessed(_: &Verdict, seen: &Observed, _: Suite) -> Option<Verdict> {
        seen.verdict
    }
}

/// The key `input`.
pub(super) struct InputKey;

impl InputKey {
    fn as_written(seen: &Observed, suite: Suite) -> Option<Value> {
        Some(map_strings(seen.input.as_ref()?, &|text| {
            suite.contract(text)
        }))
    }
}

impl KeyDefinition for InputKey {
    type Written = Value;

    fn passes(expected: &Value, seen: &Observed, suite: Suite) -> bool {
        seen.input == Some(map_strings(expected, &|text| suite.expand(text)))
    }

    fn blessed(_: &Value, seen: &Observed, suite: Suite) -> Option<Value> {
        Self::as_written(seen, suite)
    }

    fn filled(seen: &Observed, suite: Suite) -> Option<Value> {
        if !seen.rewritten {
            return None;
        }
        Self::as_written(seen, suite)
    }
}
