//! The subagent that a `task` call starts, and the tools that it gets (copilot.subagent).

use serde_json::Value;

use super::profile::PROFILE;
use hookrig_core::engine::protocol::{Subagent, ToolSet};
use hookrig_core::engine::state::{SessionState, ToolCall};
use hookrig_core::settings::{Component, ComponentKind};

const SHELL_TOOLS: [&str; 4] = ["bash", "read_bash", "stop_bash", "list_bash"];

pub fn started_by(call: &ToolCall, state: &SessionState) -> Subagent {
    let kind = call.text("agent_type").unwrap_or_default();
    let agents = &state.config.components;
    let is_named =
        |agent: &Component| agent.name == kind || agent.aliases.iter().any(|alias| alias == kind);
    let component = agents
        .iter()
        .position(|agent| agent.kind == ComponentKind::Agent && is_named(agent));
    let listed = match component {
        Some(index) => listed_tools(&agents[index]),
        None => (kind == "explore").then(|| vec!["read", "search", "execute"]),
    };
    Subagent {
        kind: kind.into(),
        prompt: call.text("prompt").unwrap_or_default().into(),
        component,
        tools: ToolSet {
            only: listed.map(|names| names.into_iter().flat_map(tools_named).collect()),
            without: Vec::new(),
        },
        ..Subagent::default()
    }
}

/// The names under an agent's `tools`. None if the agent gets every tool.
fn listed_tools(agent: &Component) -> Option<Vec<&str>> {
    let names: Vec<_> = match agent.front_matter.get("tools")? {
        Value::Array(names) => names.iter().filter_map(Value::as_str).collect(),
        names => names.as_str()?.split(',').map(str::trim).collect(),
    };
    (!names.contains(&"*")).then_some(names)
}

/// The tools that one entry of an agent's list stands for.
fn tools_named(name: &str) -> Vec<String> {
    let tools: &[&str] = match name.to_lowercase().as_str() {
        "execute" | "shell" | "bash" => &SHELL_TOOLS,
        "read" | "notebookread" => &["view"],
        "edit" | "multiedit" | "write" | "notebookedit" => &["create", "edit"],
        "search" | "grep" | "glob" => &["grep", "glob"],
        "agent" | "custom-agent" | "task" => &["task"],
        _ => return vec![name.replace('/', PROFILE.mcp.separator)],
    };
    tools.iter().map(ToString::to_string).collect()
}
