//! The settings that can change a call's outcome in ways that the mock does not follow.

use super::options::{self, is_on};
use super::tools::SHELL;
use crate::shared::settings::setting;
use hookrig_core::diagnostic::Why;
use hookrig_core::engine::conversation::Message;
use hookrig_core::engine::state::{SessionState, ToolCall};
use hookrig_core::spec::clause;

/// Where the loader notes the tools that a `[[safety_checker]]` names. No setting has this key.
pub const CHECKED_TOOLS: &str = "safety_checker";

/// Why the outcome of a call is unknown, if an unsimulated setting affects it.
pub fn cause(call: &ToolCall, state: &SessionState) -> Option<Why> {
    let setting = unsimulated_setting(&call.tool, state)?;
    let text = format!("{setting} is not simulated");
    Some(Why::new(clause!("gemini.not-simulated"), text))
}

fn unsimulated_setting(tool: &str, state: &SessionState) -> Option<&'static str> {
    let config = state.config;
    let checked = options::list(config, &[CHECKED_TOOLS]).unwrap_or_default();
    let discovers = setting(config, &["tools", "discoveryCommand"]).is_string();
    if runs_in_a_sandbox(state) {
        Some("the sandbox of tools.sandbox or GEMINI_SANDBOX")
    } else if is_on(config, &["security", "enableConseca"]) {
        Some("the model that security.enableConseca consults")
    } else if checked.contains(&tool) || checked.contains(&"*") {
        Some("a policy's safety_checker")
    } else if tool == SHELL && is_on(config, &["security", "toolSandboxing"]) {
        Some("security.toolSandboxing")
    } else if tool == "web_fetch" && is_on(config, &["experimental", "directWebFetch"]) {
        Some("experimental.directWebFetch")
    } else if tool.starts_with("tracker_") && is_on(config, &["experimental", "taskTracker"]) {
        Some("experimental.taskTracker")
    } else if tool.starts_with("discovered_tool_") && discovers {
        Some("tools.discoveryCommand")
    } else if is_past_the_last_turn(state) {
        Some("the limit of model.maxSessionTurns")
    } else {
        None
    }
}

/// Whether a sandbox is on. The setting is a boolean, the name of a program, or an object with
/// `enabled`.
fn runs_in_a_sandbox(state: &SessionState) -> bool {
    let is_wanted = |text: &str| !["", "0", "false"].contains(&text.trim());
    if let Some(variable) = state.layout.env.get("GEMINI_SANDBOX") {
        return is_wanted(variable);
    }
    let setting = setting(state.config, &["tools", "sandbox"]);
    *setting == true || setting["enabled"] == true || setting.as_str().is_some_and(is_wanted)
}

fn is_past_the_last_turn(state: &SessionState) -> bool {
    let most = options::number(setting(state.config, &["model", "maxSessionTurns"]));
    // A negative number means no limit.
    let Some(most) = most.filter(|most| *most >= 0.0) else {
        return false;
    };
    let is_reply = |message: &&Message| matches!(message, Message::Calls(_) | Message::Say(_));
    state.conversation.iter().filter(is_reply).count() as f64 > most
}
