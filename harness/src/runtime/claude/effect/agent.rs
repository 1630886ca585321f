//! The Agent tool: which subagent a call starts, and what comes back from it.

use serde_json::{Value, json};

use super::super::permission::judgement::specifiers;
use super::super::{MODEL, tools};
use super::{blocks, failure};
use crate::engine::protocol::{Agent, Effect, Subagent, ToolSet, overlay};
use crate::engine::state::{SessionState, ToolCall};
use crate::settings::{Behavior, ComponentKind};

type Names = &'static [&'static str];

const CHANGING: Names = &["Agent", "Edit", "ExitPlanMode", "NotebookEdit", "Write"];
/// Each built-in subagent, with the only tools that it gets and those that it does not.
const BUILT_IN: &[(&str, Option<Names>, Names)] = &[
    ("claude", None, &[]),
    ("Explore", None, CHANGING),
    ("general-purpose", None, &[]),
    ("Plan", None, CHANGING),
    ("statusline-setup", Some(&["Read", "Edit"]), &[]),
];

pub fn start(call: &ToolCall, state: &SessionState) -> Effect {
    let kind = call.text("subagent_type").unwrap_or("general-purpose");
    let prompt = call.text("prompt").unwrap_or_default();
    if specifiers("Agent", Behavior::Deny, state).any(|(_, denied)| denied == kind) {
        return failure(format!(
            "Agent type '{kind}' has been denied by a permission rule."
        ));
    }
    let components = &state.config.components;
    let component = components
        .iter()
        .position(|known| known.kind == ComponentKind::Agent && known.name == kind);
    let owned = |names: &[&str]| names.iter().map(|name| (*name).to_owned()).collect();
    let (tools, mode) =
        if let Some(front_matter) = component.map(|index| &components[index].front_matter) {
            let only = front_matter
                .get("tools")
                .map(names)
                .filter(|names| names != &["*"]);
            let without = front_matter
                .get("disallowedTools")
                .map(names)
                .unwrap_or_default();
            // A session that already runs without prompts keeps its mode.
            let inherits = ["bypassPermissions", "acceptEdits", "auto"].contains(&state.mode);
            let mode = front_matter
                .get("permissionMode")
                .and_then(Value::as_str)
                .filter(|_| !inherits);
            (ToolSet { only, without }, mode.map(String::from))
        } else if let Some((_, only, without)) = BUILT_IN.iter().find(|(name, ..)| *name == kind) {
            (
                ToolSet {
                    only: only.map(owned),
                    without: owned(without),
                },
                None,
            )
        } else {
            return failure(format!("Agent type '{kind}' not found."));
        };
    let response = if call.input["run_in_background"] == false {
        json!({"status": "completed", "prompt": prompt})
    } else {
        json!({"isAsync": true, "status": "async_launched", "description": call.input["description"], "prompt": prompt})
    };
    let subagent = Subagent {
        kind: kind.into(),
        prompt: prompt.into(),
        component,
        tools,
        mode,
    };
    Effect {
        response,
        subagent: Some(subagent),
        ..Effect::default()
    }
}

/// A list, or one string with commas. `Bash(git *)` names Bash.
fn names(listed: &Value) -> Vec<String> {
    let items = listed
        .as_array()
        .map_or(std::slice::from_ref(listed), Vec::as_slice);
    let names = items
        .iter()
        .filter_map(Value::as_str)
        .flat_map(|item| item.split(','));
    names
        .map(|name| tools::current_name(name.split('(').next().unwrap_or(name).trim()).to_owned())
        .collect()
}

pub fn subagent_result(agent: &Agent, said: &str, mut effect: Effect) -> Effect {
    let mut response = json!({"agentId": agent.id, "resolvedModel": MODEL});
    if effect.response["status"] == "completed" {
        let report = json!({"agentType": agent.kind, "content": blocks(said), "totalDurationMs": 1, "totalTokens": 2});
        response = overlay(response, &report);
    }
    if effect.response.is_object() {
        effect.response = overlay(response, &effect.response);
    }
    if effect.told.is_null() {
        effect.told = blocks(said);
    }
    effect
}
