//! The conversation in Claude Code's shapes: its transcript file and the Messages API.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::{MODEL, PROFILE};
use crate::engine::conversation::Message;
use crate::engine::protocol::Identity;
use crate::engine::state::{Layout, SessionState};

pub fn session_path(who: &Identity, layout: &Layout) -> PathBuf {
    let project = layout
        .project
        .to_string_lossy()
        .replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    layout
        .home
        .join(format!(".claude/projects/{project}/{}.jsonl", who.session))
}

/// A subagent has a transcript of its own.
pub fn path(who: &Identity, layout: &Layout) -> PathBuf {
    let session = session_path(who, layout);
    match &who.agent {
        Some(agent) => session
            .with_extension("")
            .join(format!("subagents/agent-{}.jsonl", agent.id)),
        None => session,
    }
}

pub fn entry(message: &Message, index: usize, who: &Identity, state: &SessionState) -> Value {
    let uuid = |index: usize| format!("00000000-0000-4000-8000-{index:012x}");
    let mut message = api_message(message);
    let role = message["role"].clone();
    if role == "assistant" {
        message["id"] = json!(format!("msg_{index}"));
        message["type"] = json!("message");
        message["model"] = json!(MODEL);
        message["usage"] = json!({
            "input_tokens": 1, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1,
        });
    }
    json!({
        "parentUuid": index.checked_sub(1).map(uuid),
        "isSidechain": who.agent.is_some(),
        "type": role,
        "message": message,
        "uuid": uuid(index),
        "timestamp": who.started,
        "userType": "external",
        "cwd": state.cwd.to_string_lossy(),
        "sessionId": who.session,
        "version": PROFILE.version,
    })
}

fn api_message(message: &Message) -> Value {
    let (role, content) = match message {
        Message::User(text) => ("user", json!(text)),
        Message::Say(text) => ("assistant", json!([{"type": "text", "text": text}])),
        Message::Calls(calls) => {
            let uses = calls
                .iter()
                .map(|(id, call)| json!({"type": "tool_use", "id": id, "name": call.tool, "input": call.input}));
            ("assistant", uses.collect())
        }
        Message::Result { id, told, failed } => (
            "user",
            json!([{"type": "tool_result", "tool_use_id": id, "content": told, "is_error": failed}]),
        ),
    };
    json!({"role": role, "content": content})
}

/// Roles alternate in a request, so neighbours of one role become one message of several blocks.
pub fn request_messages(conversation: &[Message]) -> Vec<Value> {
    let blocks = |content: Value| match content {
        Value::Array(blocks) => blocks,
        text => vec![json!({"type": "text", "text": text})],
    };
    let mut messages: Vec<Value> = Vec::new();
    for mut message in conversation.iter().map(api_message) {
        match messages
            .last_mut()
            .filter(|last| last["role"] == message["role"])
        {
            Some(last) => {
                let mut joined = blocks(last["content"].take());
                joined.extend(blocks(message["content"].take()));
                joined.sort_by_key(|block| block["type"] != "tool_result");
                last["content"] = Value::Array(joined);
            }
            None => messages.push(message),
        }
    }
    messages
}
