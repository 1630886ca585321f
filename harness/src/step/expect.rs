//! What a step is expected to show.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::either::{Either, Short};
use crate::trace::{By, Outcome, ToolMode, Verdict};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Expect {
    /// This outcome, or one of this list.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Either<Outcome, Vec<Outcome>>>,
    /// Where the denial came from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<By>,
    /// The hooks' merged answer, before the rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Verdict>,
    /// The exact input that the call ran with, or was put to the user with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<Value>,
    /// A part of the command of each handler that starts, in any order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fired: Option<Vec<String>>,
    /// Text that the step adds to the model's context.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub model_sees: Option<Presence>,
    /// Text that is shown to the user.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub user_sees: Option<Presence>,
    /// What the model may call in this step's request.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tools: Option<Tools>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tool_mode: Option<ToolMode>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Presence {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub contains: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lacks: Vec<String>,
}

/// An exact set, or some that are there and some that are not.
pub type Tools = Either<Vec<String>, Presence>;

impl Expect {
    /// Any one of these holds.
    pub fn outcomes(&self) -> Option<&[Outcome]> {
        self.outcome.as_ref().map(|outcome| match outcome {
            Either::Short(one) => std::slice::from_ref(one),
            Either::Long(several) => several,
        })
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Short for Outcome {}
