//! The JSON that Gemini CLI sends to a handler, and the lines of its transcript.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::MODEL;
use crate::engine::conversation::Message;
use crate::engine::protocol::{Event, EventData, Identity, LoopPoint, overlay};
use crate::engine::state::{Layout, SessionState};

pub fn payload(event: &Event, data: &EventData, who: &Identity, state: &SessionState) -> Value {
    let common = json!({
        "session_id": who.session,
        "transcript_path": transcript_path(who, state.layout).to_string_lossy(),
        "cwd": state.layout.project.to_string_lossy(),
        "hook_event_name": event.name,
        "timestamp": who.started,
    });
    overlay(common, &own_fields(event, data))
}

fn own_fields(event: &Event, data: &EventData) -> Value {
    match data {
        EventData::SessionStart { resumed } => {
            json!({"source": if *resumed { "resume" } else { "startup" }})
        }
        EventData::Prompt(prompt) => json!({"prompt": prompt}),
        EventData::Request {
            messages, reply, ..
        } => {
            let config = json!({"temperature": 1, "topP": 0.95, "topK": 64});
            let messages: Vec<_> = messages.iter().filter_map(request_message).collect();
            let request =
                json!({"llm_request": {"model": MODEL, "messages": messages, "config": config}});
            overlay(request, &reply.map(response).unwrap_or_default())
        }
        EventData::Call { call, .. } if event.point == Some(LoopPoint::Permission) => json!({
            "notification_type": "ToolPermission",
            "message": format!("Tool {} requires confirmation", call.tool),
            "details": {"title": call.tool, "command": call.input.get("command")},
        }),
        EventData::Call { call, .. } => json!({"tool_name": call.tool, "tool_input": call.input}),
        EventData::Result { call, effect, .. } => {
            json!({"tool_name": call.tool, "tool_input": call.input, "tool_response": effect.response})
        }
        EventData::Stop {
            prompt,
            said,
            again,
        } => {
            json!({"prompt": prompt, "prompt_response": said, "stop_hook_active": again})
        }
        EventData::SessionEnd => json!({"reason": "exit"}),
        EventData::Scripted(input) => overlay(
            event
                .subject
                .map_or(json!({}), |field| json!({field: "manual"})),
            input,
        ),
        EventData::Batch(_) | EventData::SubagentStart | EventData::CwdChanged { .. } => json!({}),
    }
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
    let text = if let Message::Say(text) = reply {
        Some(text.as_str())
    } else {
        None
    };
    json!({"llm_response": {
        "text": text.unwrap_or_default(),
        "candidates": [{"content": {"role": "model", "parts": text.as_slice()}, "finishReason": "STOP"}],
        "usageMetadata": {"promptTokenCount": 1, "candidatesTokenCount": 1, "totalTokenCount": 2},
    }})
}

pub fn transcript_path(who: &Identity, layout: &Layout) -> PathBuf {
    let (minute, id) = (
        who.started.get(..16).unwrap_or_default().replace(':', "-"),
        who.session.get(..8).unwrap_or_default(),
    );
    layout.home.join(format!(
        ".gemini/tmp/project/chats/session-{minute}-{id}.jsonl"
    ))
}

pub fn transcript_entry(message: &Message, index: usize, who: &Identity) -> Value {
    let fields = match message {
        Message::User(text) => json!({"type": "user", "content": [{"text": text}]}),
        Message::Say(text) => json!({"type": "gemini", "content": text, "model": MODEL}),
        Message::Calls(calls) => {
            let calls: Vec<_> = calls
                .iter()
                .map(|(id, call)| json!({"id": id, "name": call.tool, "args": call.input}))
                .collect();
            json!({"type": "gemini", "content": "", "model": MODEL, "toolCalls": calls})
        }
        Message::Result { id, told, failed } => {
            json!({"type": "user", "content": [{"functionResponse": {"id": id, "response": {(if *failed { "error" } else { "output" }): told}}}]})
        }
    };
    overlay(
        json!({"id": format!("{index:032x}"), "timestamp": who.started}),
        &fields,
    )
}
