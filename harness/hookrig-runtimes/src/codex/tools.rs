//! Codex's tools, and the checks that a call meets before and after its PreToolUse hooks.
//!
//! A call keeps every field that the model gave it. Of a command or a patch, hooks see only `command`.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::mode::{ApprovalPolicy, Mode};
use super::patch::{self, Patch};
use super::profile::PROFILE;
use super::{approval, settings};
use crate::shared::settings::setting;
use hookrig_core::diagnostic::Why;
use hookrig_core::engine::conversation::Message;
use hookrig_core::engine::path::normalize;
use hookrig_core::engine::protocol::Resolved;
use hookrig_core::engine::shape::Shape;
use hookrig_core::engine::state::{CallRejection, SessionState, ToolCall};
use hookrig_core::engine::tool::{Role, Tool};
use hookrig_core::spec::{ClauseId, clause};
use hookrig_core::trace::{By, Removal};

pub const SHELL: &str = "Bash";
pub const SHELL_FOR_THE_MODEL: &str = "exec_command";
pub const PATCH: &str = "apply_patch";
pub const VIEW_IMAGE: &str = "view_image";
pub const WRITE_STDIN: &str = "write_stdin";
pub const SPAWN_AGENT: &str = "spawn_agent";
const UPDATE_PLAN: &str = "update_plan";
pub const ASK_USER: &str = "request_user_input";

/// The namespace in which the model finds the tools for subagents.
const AGENTS: &str = "multi_agent_v1";
const AGENT_TOOLS: [&str; 4] = [SPAWN_AGENT, "send_input", "wait_agent", "close_agent"];

/// The input field that marks a patch as a ported Edit. As on the other runtimes, its file is
/// assumed to exist and to match.
pub const ASSUMED_TO_APPLY: &str = "taken_to_fit";

const ESCALATED: &str = "require_escalated";
const ADDITIONAL: &str = "with_additional_permissions";

const SHELL_TOOL: Tool = Tool {
    name: SHELL,
    role: Role::Shell,
    main: "command",
    required: &[("command", Shape::Text)],
    optional: &[
        ("workdir", Shape::Text),
        (
            "sandbox_permissions",
            Shape::OneOf(&["use_default", ESCALATED, ADDITIONAL]),
        ),
        ("justification", Shape::Text),
        ("prefix_rule", Shape::Texts),
        ("shell", Shape::Text),
        ("login", Shape::Flag),
        ("tty", Shape::Flag),
        ("yield_time_ms", Shape::Whole(0)),
        ("max_output_tokens", Shape::Whole(0)),
    ],
    example: r#"{"command": "ls"}"#,
};

const PATCH_TOOL: Tool = Tool {
    name: PATCH,
    role: Role::Write,
    main: "command",
    required: &[("command", Shape::Text)],
    optional: &[],
    example: r#"{"command": "*** Begin Patch\n*** Add File: patched.txt\n+hello\n*** End Patch"}"#,
};

const IMAGE_TOOL: Tool = Tool {
    name: VIEW_IMAGE,
    role: Role::Free,
    main: "path",
    required: &[("path", Shape::Text)],
    optional: &[],
    example: r#"{"path": "logo.png"}"#,
};

pub static TOOLS: &[Tool] = &[
    SHELL_TOOL,
    PATCH_TOOL,
    IMAGE_TOOL,
    Tool {
        main: "message",
        optional: &[("message", Shape::Text), ("agent_type", Shape::Text)],
        example: r#"{"message": "List the tests."}"#,
        ..Tool::open(SPAWN_AGENT, Role::Free)
    },
    Tool::open(AGENT_TOOLS[1], Role::Free),
    Tool::open(AGENT_TOOLS[2], Role::Free),
    Tool::open(AGENT_TOOLS[3], Role::Free),
    Tool::open("list_agent_models", Role::Free),
    Tool::open(WRITE_STDIN, Role::Free),
    Tool::open(ASK_USER, Role::Free),
    Tool::open(UPDATE_PLAN, Role::Free),
    // Codex has these three only when it has an MCP server, which the mock assumes.
    Tool::open("list_mcp_resources", Role::Free),
    Tool::open("list_mcp_resource_templates", Role::Free),
    Tool::open("read_mcp_resource", Role::Free),
];

pub fn name_for_hooks(name: &str) -> &str {
    if name == SHELL_FOR_THE_MODEL {
        return SHELL;
    }
    name
}

/// The names of Claude Code's tools by which a matcher also selects this tool.
pub fn aliases(tool: &str) -> &'static [&'static str] {
    match tool {
        PATCH => &["Edit", "Write"],
        SPAWN_AGENT => &["Agent"],
        _ => &[],
    }
}

/// The namespace and the name by which the model calls this tool, if it has a namespace.
pub fn namespaced(tool: &str) -> Option<(String, String)> {
    if AGENT_TOOLS.contains(&tool) {
        return Some((AGENTS.into(), tool.into()));
    }
    let tool = tool.replace('-', "_");
    let (server, name) = PROFILE.mcp.split(&tool)?;
    Some((format!("{}{server}", PROFILE.mcp.prefix), name.into()))
}

pub fn exists(tool: &str, state: &SessionState) -> bool {
    tool != UPDATE_PLAN || setting(state.config, &["tools", UPDATE_PLAN, "enabled"]) == true
}

/// Why the tool is not offered to the model, if it is not.
pub fn removal(tool: &str, state: &SessionState) -> Option<Removal> {
    let why = match tool {
        SHELL | WRITE_STDIN => feature_off("shell_tool", state)?,
        VIEW_IMAGE => feature_off("view_image", state)?,
        _ if AGENT_TOOLS.contains(&tool) => feature_off("multi_agent", state)?,
        _ => Why::new(
            clause!("codex.mcp"),
            settings::ConfiguredMcpTool::named(tool, state.config)?.hidden_by()?,
        ),
    };
    Some(Removal {
        tool: tool.into(),
        by: By::Rule,
        why,
        rules: Vec::new(),
    })
}

fn feature_off(feature: &str, state: &SessionState) -> Option<Why> {
    if setting(state.config, &["features", feature]) != false {
        return None;
    }
    let text = format!("features.{feature} is false");
    Some(Why::new(clause!("codex.tools"), text))
}

fn invalid(clause: ClauseId, text: impl Into<String>) -> CallRejection {
    CallRejection::Invalid(Why::new(clause, text))
}

fn check_input(tool: &Tool, input: &Value) -> Result<(), CallRejection> {
    tool.check(input)
        .map_err(|cause| invalid(clause!("codex.tools"), cause))
}

pub fn parse_patch(call: &ToolCall) -> Result<Patch, CallRejection> {
    let text = call.text("command").unwrap_or_default();
    Patch::parse(text).map_err(|cause| invalid(clause!("codex.patch"), cause))
}

/// Validates and normalises a call, before any hook receives it.
pub fn admit(call: &ToolCall) -> Result<ToolCall, CallRejection> {
    let mut call = call.clone();
    match call.tool.as_str() {
        SHELL => {
            if let Some(fields) = call.input.as_object_mut() {
                fields.retain(|_, value| !value.is_null());
                if let Some(command) = fields.remove("cmd") {
                    fields.insert("command".into(), command);
                }
            }
            check_input(&SHELL_TOOL, &call.input)?;
        }
        PATCH => {
            check_input(&PATCH_TOOL, &call.input)?;
            parse_patch(&call)?;
            if let Some(fields) = call.input.as_object_mut() {
                fields.retain(|name, _| name == "command" || name == ASSUMED_TO_APPLY);
            }
        }
        // Only the name of an MCP tool can contain a dash.
        _ => call.tool = call.tool.replace('-', "_"),
    }
    Ok(call)
}

fn is_seen_as_command(call: &ToolCall) -> bool {
    call.tool == SHELL || call.tool == PATCH
}

/// The call's input as hooks see it.
pub fn shown_input(call: &ToolCall) -> Value {
    if is_seen_as_command(call) {
        return json!({"command": call.input["command"]});
    }
    call.input.clone()
}

/// Applies a hook's rewritten input. A hook can change only the fields that it sees.
pub fn with_input(call: &ToolCall, input: Value) -> ToolCall {
    let mut call = call.clone();
    if is_seen_as_command(&call) {
        call.input["command"] = input["command"].clone();
    } else {
        call.input = input;
    }
    call
}

/// Validates a call that a hook has rewritten.
pub fn readmit(call: &ToolCall) -> Result<ToolCall, CallRejection> {
    if is_seen_as_command(call) && call.text("command").is_none() {
        let text = "updatedInput has no string `command`, so the call fails";
        return Err(invalid(clause!("codex.rewrite"), text));
    }
    Ok(call.clone())
}

/// Runs the checks that come after the hooks. A command that only applies a patch becomes that
/// patch.
pub fn resolve(call: &ToolCall, state: &SessionState) -> Result<Option<Resolved>, CallRejection> {
    match call.tool.as_str() {
        SHELL => {
            check_escalation(call, state)?;
            return patch_in_command(call, state);
        }
        PATCH if is_assumed_to_apply(call) => {}
        PATCH => {
            let planned = parse_patch(call)?.plan(&workdir(call, state), state);
            // The mock runs no command, so after one it cannot know the files. `decide` says so.
            if let Err(mismatch) = planned
                && !mismatch.may_be_stale(state)
            {
                return Err(invalid(clause!("codex.patch"), mismatch.text));
            }
        }
        VIEW_IMAGE => check_input(&IMAGE_TOOL, &call.input)?,
        _ => {}
    }
    Ok(None)
}

pub fn is_assumed_to_apply(call: &ToolCall) -> bool {
    call.input[ASSUMED_TO_APPLY] == true
}

/// Whether the model's last reply, whose calls are being played, contains a patch.
pub fn is_playing_a_patch(state: &SessionState) -> bool {
    match state.conversation.last() {
        Some(Message::Calls(calls)) => calls.iter().any(|(_, call)| call.tool == PATCH),
        _ => false,
    }
}

/// Whether the model asks for a command to run outside the sandbox.
pub fn is_escalated(call: &ToolCall) -> bool {
    call.text("sandbox_permissions") == Some(ESCALATED)
}

fn check_escalation(call: &ToolCall, state: &SessionState) -> Result<(), CallRejection> {
    let clause = clause!("codex.escalation");
    let never_asks = Mode::named(state.mode).policy == ApprovalPolicy::Never;
    match call.text("sandbox_permissions") {
        None if call.text("justification").is_some() => Err(invalid(
            clause,
            "a `justification` needs `sandbox_permissions` beside it",
        )),
        Some(ESCALATED | ADDITIONAL) if never_asks => {
            let why = Why::new(clause, "the command wants to leave the sandbox");
            Err(CallRejection::Denied(approval::refused_by_mode(why, state)))
        }
        Some(ADDITIONAL) => Err(invalid(clause, format!("{ADDITIONAL} is switched off"))),
        _ => Ok(()),
    }
}

fn patch_in_command(
    call: &ToolCall,
    state: &SessionState,
) -> Result<Option<Resolved>, CallRejection> {
    let command = call.text("command").unwrap_or_default();
    if Patch::parse(command).is_ok() {
        let text = "the command is a bare patch, with no apply_patch before it";
        return Err(invalid(clause!("codex.shell-patch"), text));
    }
    let Some(found) = patch::in_command(command) else {
        return Ok(None);
    };
    let directory = normalize(&workdir(call, state).join(found.directory));
    let patch = ToolCall {
        tool: PATCH.into(),
        input: json!({"command": found.text, "workdir": directory.to_string_lossy()}),
    };
    parse_patch(&patch)?;
    let why = Why::new(
        clause!("codex.shell-patch"),
        "the command becomes a call of apply_patch",
    );
    Ok(Some(Resolved { call: patch, why }))
}

/// Whether a patch was made from a shell command. Only such a patch has a `workdir`, since the
/// model cannot give it one.
pub fn came_through_the_shell(call: &ToolCall) -> bool {
    call.tool == PATCH && call.text("workdir").is_some()
}

/// The directory from which the call's relative paths start.
pub fn workdir(call: &ToolCall, state: &SessionState) -> PathBuf {
    match call.text("workdir") {
        Some(directory) if is_seen_as_command(call) => normalize(&state.cwd.join(directory)),
        _ => state.cwd.to_owned(),
    }
}
