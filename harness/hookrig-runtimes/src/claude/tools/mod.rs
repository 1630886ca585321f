//! What Claude Code does to a call before any hook sees it: checking its input and filling it in.

mod offer;
mod sense;
mod table;

pub use offer::{SEARCH_TOOLS, exists, left_out_by_default};
pub use table::TOOLS;

use serde_json::Value;

use super::permission::{self, files};
use hookrig_core::diagnostic::Why;
use hookrig_core::engine::shape::Shape;
use hookrig_core::engine::state::{CallRejection, Decision, SessionState, ToolCall};
use hookrig_core::engine::tool::{Role, Tool};
use hookrig_core::settings::Behavior;
use hookrig_core::spec::clause;
use hookrig_core::trace::{By, Removal};

/// Each former name of a tool, with its current one.
pub const RENAMED: [(&str, &str); 2] = [("Task", "Agent"), ("KillShell", "TaskStop")];

pub fn find(name: &str) -> Option<&'static Tool> {
    TOOLS.iter().find(|tool| tool.name == name)
}

pub fn current_name(name: &str) -> &str {
    let renamed = RENAMED.iter().find(|(former, _)| *former == name);
    renamed.map_or(name, |(_, current)| current)
}

/// Whether a tool needs the user's answer, which a bare allow does not replace (loop.interaction).
pub fn needs_an_answer(tool: &str) -> bool {
    matches!(tool, "AskUserQuestion" | "ExitPlanMode")
}

/// Why the tool is not offered to the model, if it is not.
pub fn removal(tool: &str, state: &SessionState) -> Option<Removal> {
    denied_server(tool, state).or_else(|| permission::removal(tool, &before_hooks(state)))
}

fn denied_server(tool: &str, state: &SessionState) -> Option<Removal> {
    let (server, _) = super::PROFILE.mcp.split(tool)?;
    let denied = state.config.other.get("deniedMcpServers")?.as_array()?;
    denied
        .iter()
        .any(|entry| entry["serverName"] == server)
        .then(|| Removal {
            tool: tool.into(),
            by: By::Rule,
            why: Why::new(
                clause!("rule.whole-tool"),
                "deniedMcpServers names its server",
            ),
            rules: Vec::new(),
        })
}

/// The state whose rules apply before the hooks. The agent that started a skill meets that skill's
/// rules only after the hooks (skill.tools).
fn before_hooks<'a>(state: &SessionState<'a>) -> SessionState<'a> {
    if state.depth > 0 {
        return *state;
    }
    SessionState {
        active: &[],
        ..*state
    }
}

/// Validates and normalises a call, before any hook receives it.
pub fn admit(call: &ToolCall, state: &SessionState) -> Result<ToolCall, CallRejection> {
    let mut call = call.clone();
    let Some(tool) = find(&call.tool) else {
        return Ok(call);
    };
    unquote(tool, &mut call);
    sense::check_input(tool, &call).map_err(|cause| {
        let text = format!("invalid input: {cause}");
        CallRejection::Invalid(Why::new(clause!("loop.invalid"), text))
    })?;
    normalize_input(tool, &mut call, state);
    sense::check_session_state(tool, &call, state).map_err(CallRejection::Invalid)?;
    match permission::before_hooks(&call, &before_hooks(state)) {
        Some(denial) => Err(CallRejection::Denied(denial)),
        None if sense::edits_missing_text(tool, &call, state) => {
            let text = "invalid input: old_string is not in the file";
            Err(CallRejection::Invalid(Why::new(
                clause!("loop.invalid"),
                text,
            )))
        }
        None => Ok(call),
    }
}

/// Validates a call that a hook has rewritten.
pub fn readmit(call: &ToolCall) -> Result<ToolCall, CallRejection> {
    let mut call = call.clone();
    let Some(tool) = find(&call.tool) else {
        return Ok(call);
    };
    // A quoted number passes the check, and stays quoted.
    let mut checked = call.clone();
    unquote(tool, &mut checked);
    if let Err(cause) = tool.check(&checked.input) {
        let text = format!("the rewritten input is invalid: {cause}");
        let why = Why::new(clause!("input.invalid"), text);
        return Err(CallRejection::Denied(Decision {
            by: By::Hook,
            ..Decision::new(Behavior::Deny, why)
        }));
    }
    // Observed: only Bash drops the fields that it does not know.
    if tool.role == Role::Shell
        && let Some(input) = call.input.as_object_mut()
    {
        input.retain(|name, _| tool.knows(name));
    }
    Ok(call)
}

/// Converts quoted numbers and flags. Models write these, and most fields accept them.
fn unquote(tool: &Tool, call: &mut ToolCall) {
    for (name, shape) in tool.optional {
        if !matches!(shape, Shape::Text)
            && let Some(text) = call.text(name)
            && let Ok(value) = serde_json::from_str::<Value>(text)
            && shape.fits(&value)
        {
            call.input[*name] = value;
        }
    }
}

/// Normalises a call's input to what hooks receive (payload.input).
fn normalize_input(tool: &Tool, call: &mut ToolCall, state: &SessionState) {
    if tool.role == Role::Shell
        && let Some(command) = call.text("command")
        && let Some(rest) = command.strip_prefix(&format!("cd {} && ", state.cwd.display()))
    {
        call.input["command"] = rest.into();
    }
    if (tool.role == Role::Read || tool.changes_a_file())
        && let Some(path) = call.text(tool.main)
    {
        call.input[tool.main] = files::absolute(path, state).to_string_lossy().into();
    }
    match tool.name {
        "Write" => trim_line_ends(call, "content"),
        "Edit" => {
            trim_line_ends(call, "new_string");
            if call.input.get("replace_all").is_none() {
                call.input["replace_all"] = false.into();
            }
        }
        _ => {}
    }
}

/// Trims the spaces at the end of each line. Markdown is exempt, since two spaces there break a
/// line.
fn trim_line_ends(call: &mut ToolCall, field: &str) {
    let path = call.text("file_path").unwrap_or_default().to_lowercase();
    if path.ends_with(".md") || path.ends_with(".mdx") {
        return;
    }
    let mut trimmed = String::new();
    for line in call
        .text(field)
        .unwrap_or_default()
        .split_inclusive(['\r', '\n'])
    {
        let text = line.trim_end_matches(['\r', '\n']);
        trimmed += text.trim_end();
        trimmed += &line[text.len()..];
    }
    call.input[field] = trimmed.into();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_example_is_valid() {
        for tool in TOOLS {
            let call = ToolCall {
                tool: tool.name.into(),
                input: tool.sample(None),
            };
            assert_eq!(sense::check_input(tool, &call), Ok(()), "{}", tool.name);
        }
    }
}
