//! The facts that expectations are checked against.

use std::collections::BTreeMap;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    By, CheckRun, FileState, HandlerRun, Key, Outcome, PossibleOutcome, StubCall, ToolMode, Verdict,
};
use crate::limits::SHOWN_BYTES;
use crate::text::map_strings;

/// The facts that expectations are checked against.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Observed {
    /// Absent on a batch, whose calls have their own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<By>,
    /// What had the user asked about the call, or kept its tool from being offered.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub held_back_by: Option<By>,
    /// The hook or the rule that stopped the call, asked about it or spared its prompt. If none did, the mode, which
    /// here includes the runtime's built-in checks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decided_by: Option<By>,
    /// Whether it was denied only because a headless session cannot ask the user.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub would_ask: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Verdict>,
    /// The input that the call ran with, or was put to the user with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<Value>,
    /// Whether a hook changed `input`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub rewritten: bool,
    /// The label of each handler that was started.
    pub fired: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub model_sees: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub user_sees: Vec<String>,
    /// What the model may call in this step's request.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tools: Option<Arc<[String]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tool_mode: Option<ToolMode>,
    /// Whether a hook changed `tools`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub trimmed: bool,
    /// The handlers that failed. In a case that says `strict: true` or expects effects, all that were to start.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub hooks: Vec<HandlerRun>,
    #[serde(flatten)]
    pub effects: Effects,
    /// Where `outcome` is unobservable: all that it can be. Absent if it can be anything.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub possible: Vec<PossibleOutcome>,
    /// What the back end cannot tell. An expectation on one of these is unchecked, unless `possible` decides it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unobservable: Vec<Key>,
}

/// What hooks have left behind at a step's end, as far as the step asks about it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Effects {
    /// By the path as the case writes it.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub files: BTreeMap<String, FileState>,
    /// The calls of stubs during the step, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub called: Vec<StubCall>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub check: Option<Box<CheckRun>>,
}

impl Observed {
    /// Reaches every piece of text that came from a hook or contains a path.
    pub fn edit_text(&mut self, edit: &dyn Fn(&mut String)) {
        self.fired.iter_mut().for_each(edit);
        self.model_sees.iter_mut().for_each(edit);
        self.user_sees.iter_mut().for_each(edit);
        if let Some(input) = &mut self.input {
            *input = map_strings(input, &|text| {
                let mut text = text.to_owned();
                edit(&mut text);
                text
            });
        }
        self.edit_output(edit);
    }

    /// With long output and long files cut to what a report keeps.
    pub fn clipped(mut self) -> Self {
        self.edit_output(&|text| {
            text.truncate(text.floor_char_boundary(SHOWN_BYTES));
            text.shrink_to_fit();
        });
        self
    }

    fn edit_output(&mut self, edit: &dyn Fn(&mut String)) {
        self.hooks.iter_mut().for_each(|run| run.edit_text(edit));
        for state in self.effects.files.values_mut() {
            if let FileState::Text(text) | FileState::Unreadable(text) = state {
                edit(text);
            }
        }
        for call in &mut self.effects.called {
            call.args.iter_mut().for_each(edit);
        }
        if let Some(check) = &mut self.effects.check {
            edit(&mut check.output);
        }
    }
}
