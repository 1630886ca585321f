//! Starting a subagent, and what its caller is told (gemini.subagent).

use serde_json::Value;

use super::super::tools::{AGENT, COMPLETE_TASK};
use super::success;
use hookrig_core::engine::protocol::{Agent, Effect, Subagent, ToolSet};
use hookrig_core::engine::state::{SessionState, ToolCall};
use hookrig_core::settings::ComponentKind;

const INVESTIGATOR_TOOLS: [&str; 4] = ["list_directory", "read_file", "glob", "grep_search"];

pub fn start(call: &ToolCall, state: &SessionState) -> Effect {
    let name = call.text("agent_name").unwrap_or_default();
    let subagent = Subagent {
        kind: name.into(),
        prompt: call.text("prompt").unwrap_or_default().into(),
        component: None,
        tools: ToolSet {
            only: listed_tools(name, state),
            without: vec![AGENT.into(), "update_topic".into()],
        },
        mode: None,
        ..Subagent::default()
    };
    Effect {
        subagent: Some(subagent),
        ..success("ok", "")
    }
}

/// The tools of a subagent. None if it gets all the tools of its caller.
fn listed_tools(name: &str, state: &SessionState) -> Option<Vec<String>> {
    let mut tools: Vec<&str> = match name {
        "codebase_investigator" => INVESTIGATOR_TOOLS.to_vec(),
        "cli_help" => Vec::new(),
        _ => {
            let mut components = state.config.components.iter();
            let definition =
                components.find(|each| each.kind == ComponentKind::Agent && each.name == name)?;
            let listed = definition.front_matter.get("tools")?.as_array()?;
            listed.iter().filter_map(Value::as_str).collect()
        }
    };
    if tools.contains(&"*") {
        return None;
    }
    tools.push(COMPLETE_TASK);
    Some(tools.into_iter().map(String::from).collect())
}

pub fn complete(call: &ToolCall) -> Effect {
    Effect {
        report: Some(call.text("result").unwrap_or_default().into()),
        ..success("Task completed.", "")
    }
}

pub fn result(agent: &Agent, report: &str) -> Effect {
    let content = format!("Subagent '{}' finished.\nResult:\n{report}", agent.kind);
    success(&content, report)
}
