//! The JSON that Gemini CLI sends to a handler (gemini.payload).

use serde_json::{Value, json};

use super::mcp::McpTool;
use super::tools::{self, SHELL};
use super::{MODEL, transcript, workspace};
use hookrig_core::engine::conversation::Message;
use hookrig_core::engine::protocol::{Event, EventData, Identity, LoopPoint, overlay};
use hookrig_core::engine::state::{SessionState, ToolCall};

pub fn payload(event: &Event, data: &EventData, who: &Identity, state: &SessionState) -> Value {
    let common = json!({
        "session_id": who.session,
        "transcript_path": transcript::path(who, state.layout).to_string_lossy(),
        "cwd": state.layout.project.to_string_lossy(),
        "hook_event_name": event.name,
        "timestamp": who.started,
    });
    overlay(common, &own_fields(event, data, who, state))
}

fn own_fields(event: &Event, data: &EventData, who: &Identity, state: &SessionState) -> Value {
    match data {
        EventData::SessionStart { resumed } => {
            json!({"source": if *resumed { "resume" } else { "startup" }})
        }
        EventData::Prompt(prompt) => json!({"prompt": super::prompt::submitted(prompt, state)}),
        EventData::Request {
            messages, reply, ..
        } => overlay(request(messages), &reply.map(response).unwrap_or_default()),
        EventData::Call { call, .. } if event.point == Some(LoopPoint::Permission) => {
            notification(call, state)
        }
        EventData::Call { call, .. } => call_fields(call, who, state),
        EventData::Result { call, effect, .. } => overlay(
            call_fields(call, who, state),
            &json!({"tool_response": effect.response}),
        ),
        EventData::Stop {
            prompt,
            said,
            again,
        } => {
            json!({"prompt": prompt, "prompt_response": said, "stop_hook_active": again})
        }
        EventData::SessionEnd => json!({"reason": "exit"}),
        EventData::Scripted(input) => {
            let defaults = event
                .subject
                .map_or(json!({}), |field| json!({field: "manual"}));
            overlay(defaults, input)
        }
        EventData::Batch(_) | EventData::SubagentStart | EventData::CwdChanged { .. } => json!({}),
    }
}

fn call_fields(call: &ToolCall, who: &Identity, state: &SessionState) -> Value {
    let mut fields = json!({"tool_name": call.tool, "tool_input": call.input});
    if let Some(mcp) = McpTool::of(&call.tool, state.config) {
        fields["mcp_context"] = mcp.context(state.config);
    }
    if let Some(original) = &who.original_tool {
        fields["original_request_name"] = json!(original);
    }
    fields
}

fn notification(call: &ToolCall, state: &SessionState) -> Value {
    let (need, details) = confirmation(call, state);
    json!({
        "notification_type": "ToolPermission",
        "message": format!("Tool {} requires {need}", details["title"].as_str().unwrap_or_default()),
        "details": details,
    })
}

/// What the call is said to require, and what the user is shown of it.
fn confirmation(call: &ToolCall, state: &SessionState) -> (&'static str, Value) {
    if call.tool == SHELL {
        let command = call.text("command").unwrap_or_default();
        let details = json!({
            "type": "exec",
            "title": "Confirm Shell Command",
            "command": command,
            "rootCommand": command.split_whitespace().next(),
        });
        return ("execution", details);
    }
    if tools::changes_a_file(&call.tool) {
        let file = workspace::file_named(call.text("file_path").unwrap_or_default(), state);
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let verb = if call.tool == "replace" {
            "Edit"
        } else {
            "Write"
        };
        let details = json!({
            "type": "edit",
            "title": format!("Confirm {verb}: {name}"),
            "fileName": name,
            "filePath": file.to_string_lossy(),
        });
        return ("editing", details);
    }
    if let Some(mcp) = McpTool::of(&call.tool, state.config) {
        let details = json!({
            "type": "mcp",
            "title": "Confirm MCP Tool Execution",
            "serverName": mcp.server,
            "toolName": mcp.name,
        });
        return ("MCP", details);
    }
    (
        "information",
        json!({"type": "info", "title": format!("Confirm: {}", call.tool)}),
    )
}

fn request(messages: &[Message]) -> Value {
    let config = json!({"temperature": 1, "topP": 0.95, "topK": 64});
    let messages: Vec<_> = messages.iter().filter_map(request_message).collect();
    json!({"llm_request": {"model": MODEL, "messages": messages, "config": config}})
}

/// Hooks are shown only the text of a conversation.
fn request_message(message: &Message) -> Option<Value> {
    match message {
        Message::User(text) => Some(json!({"role": "user", "content": text})),
        Message::Say(text) => Some(json!({"role": "model", "content": text})),
        Message::Calls(_) | Message::Result { .. } => None,
    }
}

fn response(reply: &Message) -> Value {
    let parts = match reply {
        Message::Say(text) => vec![text.as_str()],
        _ => Vec::new(),
    };
    json!({"llm_response": {
        "text": parts.concat(),
        "candidates": [{"content": {"role": "model", "parts": parts}, "finishReason": "STOP"}],
        "usageMetadata": {"promptTokenCount": 1, "candidatesTokenCount": 1, "totalTokenCount": 2},
    }})
}
