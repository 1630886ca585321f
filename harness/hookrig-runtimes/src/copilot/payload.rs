//! What handlers are sent: Copilot CLI's own fields, converted for most capitalised events.

use serde_json::{Map, Value, json};

use super::effect::file_of;
use super::events::{is_capitalised, plain_name};
use super::tools::{self, ToolAccess};
use super::{permission, transcript};
use hookrig_core::engine::answer::Answer;
use hookrig_core::engine::protocol::{Event, EventData, Identity, LoopPoint, overlay};
use hookrig_core::engine::state::{SessionState, ToolCall};
use hookrig_core::session_kind::SessionKind;

/// The capitalised events that are sent the plain payload all the same.
const NEVER_CONVERTED: [&str; 4] = [
    "PermissionRequest",
    "Notification",
    "PreMcpToolCall",
    "SubagentStart",
];

pub fn payload(event: &Event, data: &EventData, who: &Identity, state: &SessionState) -> Value {
    let started = chrono::DateTime::parse_from_rfc3339(&who.started);
    let mut payload = json!({
        "sessionId": who.session,
        "timestamp": started.map_or(0, |time| time.timestamp_millis()),
        "cwd": state.layout.project,
    });
    payload = overlay(payload, &own_fields(event, data, who, state));
    if let Some(agent) = &who.agent {
        let fields =
            json!({"agentId": agent.id, "agentType": agent.kind, "parentAgentId": who.session});
        payload = overlay(payload, &fields);
    }
    if is_capitalised(event.name) && !NEVER_CONVERTED.contains(&event.name) {
        payload = overlay(
            json!({"hook_event_name": event.name}),
            &in_claude_style(&payload),
        );
        payload["timestamp"] = json!(who.started);
    }
    match data {
        EventData::Scripted(fields) => overlay(payload, fields),
        _ => payload,
    }
}

fn own_fields(event: &Event, data: &EventData, who: &Identity, state: &SessionState) -> Value {
    let transcript = transcript::path(who, state.layout);
    let agent = who.agent.as_ref().map(|agent| &agent.kind);
    match data {
        EventData::SessionStart { resumed } => {
            json!({"source": if *resumed { "resume" } else { "new" }})
        }
        EventData::Prompt(prompt) => json!({"prompt": prompt}),
        EventData::Call { call, id } => match event.point {
            Some(LoopPoint::BeforeRules) => permission_request(call, state),
            Some(LoopPoint::Permission) => json!({
                "message": permission::question(call, state),
                "title": "Permission needed",
                "hook_event_name": "Notification",
                "notification_type": "permission_prompt",
            }),
            Some(LoopPoint::BeforeRun) => mcp_call(call, id),
            _ => json!({"toolName": call.tool, "toolArgs": tools::arguments(call)}),
        },
        EventData::Result { call, effect, .. } => match &effect.error {
            Some(error) => {
                json!({"toolName": call.tool, "toolArgs": tools::arguments(call), "error": error})
            }
            None => {
                json!({"toolName": call.tool, "toolArgs": tools::arguments(call), "toolResult": effect.response})
            }
        },
        EventData::Stop { said, again, .. } => {
            let mut fields = json!({
                "transcriptPath": transcript,
                "stopReason": "end_turn",
                "stop_hook_active": again,
            });
            if event.point == Some(LoopPoint::SubagentStop) {
                fields = overlay(fields, &json!({"agentName": agent, "response": said}));
            }
            fields
        }
        EventData::SubagentStart => json!({"transcriptPath": transcript, "agentName": agent}),
        EventData::SessionEnd => match state.layout.session {
            SessionKind::Interactive => json!({"reason": "user_exit"}),
            SessionKind::Headless => json!({"reason": "complete"}),
        },
        _ => match plain_name(event.name) {
            "preCompact" => {
                json!({"transcriptPath": transcript, "trigger": "auto", "customInstructions": ""})
            }
            "errorOccurred" => json!({
                "error": {"message": "The request failed.", "name": "Error"},
                "errorContext": "model_call",
                "recoverable": true,
            }),
            _ => json!({}),
        },
    }
}

/// The fields of userPromptTransformed.
pub fn transformed(prompt: &str) -> Value {
    let text = format!("<current_datetime></current_datetime>\n\n{prompt}");
    json!({"prompt": prompt, "transformedPrompt": text})
}

/// A request is named after the permission that it seeks, and not after the tool.
fn permission_request(call: &ToolCall, state: &SessionState) -> Value {
    let (name, input) = match tools::access(&call.tool) {
        ToolAccess::Mcp { server, tool } => (format!("{server}/{tool}"), call.input.clone()),
        ToolAccess::Write => {
            let path = file_of(call, state);
            let diff = diff(call, &path.to_string_lossy());
            ("edit".into(), json!({"file_path": path, "diff": diff}))
        }
        _ => (call.tool.clone(), json!({"command": call.input["command"]})),
    };
    json!({
        "hookName": "permissionRequest",
        "toolName": name,
        "toolInput": input,
        "permissionSuggestions": [],
    })
}

fn diff(call: &ToolCall, path: &str) -> String {
    let old = call.text("old_str").unwrap_or_default();
    let new = call.text("file_text").or(call.text("new_str"));
    let changes = similar::TextDiff::from_lines(old, new.unwrap_or_default());
    let hunks = changes
        .unified_diff()
        .missing_newline_hint(false)
        .to_string();
    let before = if call.tool == "create" {
        "/dev/null"
    } else {
        path
    };
    format!("\ndiff --git a{path} b{path}\n--- a{before}\n+++ b{path}\n{hunks}")
}

fn mcp_call(call: &ToolCall, id: &str) -> Value {
    let ToolAccess::Mcp { server, tool } = tools::access(&call.tool) else {
        return json!({});
    };
    json!({"toolCallId": id, "serverName": server, "toolName": tool, "arguments": call.input})
}

/// In Claude Code's style. The tool gets Claude Code's name, and its input keeps Copilot CLI's fields.
fn in_claude_style(payload: &Value) -> Value {
    let mut fields = Map::new();
    for (key, value) in payload.as_object().into_iter().flatten() {
        let (key, value) = match key.as_str() {
            "toolName" => {
                let tool = value.as_str().unwrap_or_default();
                ("tool_name".into(), json!(tools::claude_name(tool)))
            }
            "toolArgs" => ("tool_input".into(), value.clone()),
            "toolResult" => ("tool_result".into(), in_claude_style(value)),
            "response" => ("last_assistant_message".into(), value.clone()),
            _ => (snake_case(key), value.clone()),
        };
        fields.insert(key, value);
    }
    fields.into()
}

fn snake_case(key: &str) -> String {
    let mut snake = String::new();
    for letter in key.chars() {
        if letter.is_ascii_uppercase() {
            snake.push('_');
        }
        snake.push(letter.to_ascii_lowercase());
    }
    snake
}

/// Each handler is sent a call's input and its result as the earlier ones have left them.
pub fn pass_on(event: &Event, answer: &Answer, payload: &mut Value) {
    let [input_key, result_key, text_key] = if is_capitalised(event.name) {
        ["tool_input", "tool_result", "text_result_for_llm"]
    } else {
        ["toolArgs", "toolResult", "textResultForLlm"]
    };
    if let Some(input) = answer.input() {
        payload[input_key] = input.clone();
    }
    if let Some(result) = answer.result()
        && event.point == Some(LoopPoint::AfterTool)
        && payload[result_key].is_object()
    {
        payload[result_key][text_key] = result.clone();
    }
}
