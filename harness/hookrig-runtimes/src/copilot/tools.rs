//! Copilot CLI's tools: their inputs, their names in Claude Code's dialect, and which are offered.

use serde_json::Value;

use super::flags::Flags;
use super::profile::PROFILE;
use super::shell;
use crate::shared::settings::setting;
use hookrig_core::diagnostic::Why;
use hookrig_core::engine::shape::Shape::{Either, Flag, List, Number, OneOf, Text, Texts};
use hookrig_core::engine::shape::{Shape, Shapes};
use hookrig_core::engine::state::{CallRejection, SessionState, ToolCall};
use hookrig_core::engine::tool::{Role, Tool};
use hookrig_core::session_kind::SessionKind;
use hookrig_core::spec::clause;
use hookrig_core::text::{is_listed, strings};
use hookrig_core::trace::{By, Removal};

const PATHS: Shape = Either(&Text, &Texts);

/// A tool that needs no permission, and whose optional fields are not checked.
const fn free(name: &'static str, required: Shapes) -> Tool {
    Tool {
        required,
        ..Tool::open(name, Role::Free)
    }
}

pub const TOOLS: &[Tool] = &[
    Tool {
        name: "bash",
        role: Role::Shell,
        main: "command",
        required: &[("command", Text)],
        optional: &[
            ("description", Text),
            ("shellId", Text),
            ("mode", OneOf(&["sync", "async"])),
            ("detach", Flag),
            ("initial_wait", Number),
        ],
        example: r#"{"command": "ls", "description": "Run it"}"#,
    },
    Tool {
        name: "view",
        role: Role::Read,
        main: "path",
        required: &[("path", Text)],
        optional: &[("view_range", List), ("forceReadLargeFiles", Flag)],
        example: r#"{"path": "{{project}}/README.md"}"#,
    },
    Tool {
        name: "create",
        role: Role::Write,
        main: "path",
        required: &[("path", Text), ("file_text", Text)],
        optional: &[],
        example: r#"{"path": "{{project}}/notes.txt", "file_text": "hello\n"}"#,
    },
    Tool {
        name: "edit",
        role: Role::Edit,
        main: "path",
        required: &[("path", Text), ("old_str", Text), ("new_str", Text)],
        optional: &[],
        example: r#"{"path": "{{project}}/notes.txt", "old_str": "hello", "new_str": "goodbye"}"#,
    },
    Tool {
        name: "grep",
        role: Role::Search,
        main: "pattern",
        required: &[("pattern", Text)],
        optional: &[
            ("paths", PATHS),
            (
                "output_mode",
                OneOf(&["content", "files_with_matches", "count"]),
            ),
            ("glob", Text),
            ("type", Text),
            ("head_limit", Number),
            ("multiline", Flag),
        ],
        example: r#"{"pattern": "TODO"}"#,
    },
    Tool {
        name: "glob",
        role: Role::Search,
        main: "pattern",
        required: &[("pattern", Text)],
        optional: &[("paths", PATHS)],
        example: r#"{"pattern": "*.md"}"#,
    },
    Tool {
        name: "task",
        role: Role::Free,
        main: "prompt",
        required: &[
            ("name", Text),
            ("prompt", Text),
            ("agent_type", Text),
            ("description", Text),
        ],
        optional: &[("model", Text), ("mode", OneOf(&["sync", "background"]))],
        example: r#"{"name": "look", "prompt": "Look around.", "agent_type": "explore", "description": "Look around"}"#,
    },
    free("read_bash", &[("shellId", Text), ("delay", Number)]),
    free("stop_bash", &[("shellId", Text)]),
    free("list_bash", &[]),
    free("skill", &[("skill", Text)]),
    free("sql", &[("description", Text), ("query", Text)]),
    free(
        "session_store_sql",
        &[("description", Text), ("query", Text)],
    ),
    free("read_agent", &[("agent_id", Text)]),
    free("write_agent", &[("message", Text)]),
    free("list_agents", &[]),
    free("fetch_copilot_cli_documentation", &[]),
    free("web_fetch", &[]),
    free("web_search", &[]),
    free("ask_user", &[]),
    free("apply_patch", &[]),
    free("powershell", &[]),
    Tool {
        main: "pattern",
        required: &[("pattern", Text)],
        example: r#"{"pattern": "TODO"}"#,
        ..Tool::open("rg", Role::Search)
    },
];

/// The tools that the mock does not offer, though matchers may name them. They need the network or Windows.
const NOT_OFFERED: &str = "web_fetch web_search powershell";

/// The tools that a GPT model lacks. It has `apply_patch` and `rg` instead.
const NOT_FOR_GPT: &str = "create edit grep";

/// Each tool that has a name in Claude Code's dialect. Where two share a name, the usual one comes
/// first.
const CLAUDE_NAMES: [(&str, &str); 13] = [
    ("bash", "Bash"),
    ("powershell", "Bash"),
    ("view", "Read"),
    ("create", "Write"),
    ("edit", "Edit"),
    ("apply_patch", "Edit"),
    ("grep", "Grep"),
    ("rg", "Grep"),
    ("glob", "Glob"),
    ("task", "Agent"),
    ("web_fetch", "WebFetch"),
    ("web_search", "WebSearch"),
    ("ask_user", "AskUserQuestion"),
];

pub fn claude_name(tool: &str) -> &str {
    let pair = CLAUDE_NAMES.iter().find(|(native, _)| *native == tool);
    pair.map_or(tool, |(_, claude)| claude)
}

/// Copilot CLI's name for a tool that may be named in Claude Code's dialect.
pub fn own_name(tool: &str) -> &str {
    let pair = CLAUDE_NAMES.iter().find(|(_, claude)| *claude == tool);
    pair.map_or(tool, |(native, _)| native)
}

/// The kind of permission that a tool needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToolAccess<'a> {
    Shell,
    Read,
    Write,
    Mcp { server: &'a str, tool: &'a str },
    Free,
}

pub fn access(name: &str) -> ToolAccess<'_> {
    if let Some((server, tool)) = PROFILE.mcp.split(name) {
        return ToolAccess::Mcp { server, tool };
    }
    match find(name).map(|tool| tool.role) {
        Some(Role::Shell) => ToolAccess::Shell,
        Some(Role::Read | Role::Search) => ToolAccess::Read,
        Some(Role::Write | Role::Edit) => ToolAccess::Write,
        _ if name == "apply_patch" => ToolAccess::Write,
        _ => ToolAccess::Free,
    }
}

pub fn find(name: &str) -> Option<&'static Tool> {
    TOOLS.iter().find(|tool| tool.name == name)
}

/// Why the tool is not offered to the model, if it is not.
pub fn removal(tool: &str, state: &SessionState) -> Option<Removal> {
    let flags = Flags::of(state.layout);
    let lists = |names: &[String]| {
        let server = PROFILE.mcp.split(tool).map(|(server, _)| server);
        names
            .iter()
            .any(|name| name == tool || Some(name.as_str()) == server)
    };
    let (by, text) = if is_listed(NOT_OFFERED, tool) {
        (By::Mode, "not in the simulated session: offline, on Linux")
    } else if tool == "ask_user" && state.layout.session == SessionKind::Headless {
        (By::Mode, "a headless session has no user to ask")
    } else if is_listed(
        if has_gpt_tools(state) {
            NOT_FOR_GPT
        } else {
            "apply_patch"
        },
        tool,
    ) {
        (
            By::Mode,
            "a GPT model gets apply_patch and rg, and any other gets create, edit and grep",
        )
    } else if lists(&flags.excluded_tools) {
        (By::Rule, "--excluded-tools names it")
    } else if lists(&strings(
        setting(state.config, &["disabledMcpServers"]),
        &[],
    )) {
        (By::Rule, "disabledMcpServers names its server")
    } else if !flags.available_tools.is_empty() && !lists(&flags.available_tools) {
        (By::Rule, "--available-tools does not name it")
    } else {
        return None;
    };
    Some(Removal {
        tool: tool.into(),
        by,
        why: Why::new(clause!("copilot.tools"), text),
        rules: Vec::new(),
    })
}

/// Validates a call, before any hook receives it.
pub fn admit(call: &ToolCall) -> Result<ToolCall, CallRejection> {
    let Some(tool) = find(&call.tool) else {
        return Ok(call.clone());
    };
    // A null counts as no value.
    let mut given = call.input.clone();
    if let Value::Object(fields) = &mut given {
        fields.retain(|_, value| !value.is_null());
    }
    if let Err(cause) = tool.check(&given) {
        let text = format!("Invalid input: {cause}");
        return Err(CallRejection::Invalid(Why::new(
            clause!("copilot.tools"),
            text,
        )));
    }
    if tool.role == Role::Shell
        && let Some(cause) = shell::refusal(call.text("command").unwrap_or_default())
    {
        let why = Why::new(clause!("copilot.shell-refusals"), cause);
        return Err(CallRejection::Invalid(why));
    }
    Ok(call.clone())
}

/// Whether the session's model is one that edits with patches (copilot.models).
pub fn has_gpt_tools(state: &SessionState) -> bool {
    let by_variable = state.layout.env.get("COPILOT_MODEL").map(String::as_str);
    let model = by_variable.or(setting(state.config, &["model"]).as_str());
    model.is_some_and(|model| model.starts_with("gpt-5"))
}

/// A call's input as hooks receive it. That of `apply_patch` is the patch itself.
pub fn arguments(call: &ToolCall) -> &Value {
    match call.input.get("input") {
        Some(patch) if call.tool == "apply_patch" => patch,
        _ => &call.input,
    }
}

/// The files that a call of `apply_patch` names.
pub fn patched_files(call: &ToolCall) -> impl Iterator<Item = &str> {
    let headers = [
        "*** Add File: ",
        "*** Update File: ",
        "*** Delete File: ",
        "*** Move to: ",
    ];
    let lines = arguments(call).as_str().unwrap_or_default().lines();
    lines.filter_map(move |line| headers.iter().find_map(|header| line.strip_prefix(header)))
}
