//! The conversation in Claude Code's shapes: its transcript file (payload.transcript) and the Messages API.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::{PROFILE, model};
use hookrig_core::engine::conversation::Message;
use hookrig_core::engine::protocol::Identity;
use hookrig_core::engine::state::{Layout, SessionState};

/// Where Claude Code keeps what belongs to this project.
pub fn directory(layout: &Layout) -> PathBuf {
    let project = layout.project.to_string_lossy();
    let name = project.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    layout.home.join(".claude/projects").join(name)
}

pub fn session_path(who: &Identity, layout: &Layout) -> PathBuf {
    directory(layout).join(format!("{}.jsonl", who.session))
}

/// The path of the current agent's transcript. A subagent has one of its own.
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
    let sent = api_message(message);
    let mut entry = json!({
        "parentUuid": index.checked_sub(1).map(uuid),
        "isSidechain": who.agent.is_some(),
        "type": sent["role"],
        "message": sent,
        "uuid": uuid(index),
        "timestamp": who.started,
        "userType": "external",
        "entrypoint": "sdk-cli",
        "cwd": state.cwd.to_string_lossy(),
        "sessionId": who.session,
        "version": PROFILE.version,
        "gitBranch": git_branch(state),
    });
    if let Some(agent) = &who.agent {
        entry["agentId"] = json!(agent.id);
    }
    match message {
        Message::User(_) => {
            entry["promptId"] = json!(who.prompt);
            entry["permissionMode"] = json!(state.mode);
        }
        Message::Result { response, told, .. } => {
            entry["promptId"] = json!(who.prompt);
            entry["toolUseResult"] = response.as_ref().unwrap_or(told).clone();
        }
        Message::Say(_) => describe_reply(&mut entry["message"], index, "end_turn", state),
        Message::Calls(_) => describe_reply(&mut entry["message"], index, "tool_use", state),
    }
    entry
}

fn uuid(index: usize) -> String {
    format!("00000000-0000-4000-8000-{index:012x}")
}

fn describe_reply(message: &mut Value, index: usize, stop_reason: &str, state: &SessionState) {
    message["id"] = json!(format!("msg_{index}"));
    message["type"] = json!("message");
    message["model"] = json!(model::name(state));
    message["stop_reason"] = json!(stop_reason);
    message["usage"] = json!({
        "input_tokens": 1, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0,
        "output_tokens": 1,
    });
}

/// The name of the checked-out branch. It is `HEAD` if there is none, and outside a repository.
fn git_branch(state: &SessionState) -> String {
    let head = state
        .scratch_text(state.layout.place(".git/HEAD"))
        .unwrap_or_default();
    let branch = head.trim().strip_prefix("ref: refs/heads/");
    branch.unwrap_or("HEAD").into()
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
        Message::Result {
            id, told, failed, ..
        } => (
            "user",
            json!([{"type": "tool_result", "tool_use_id": id, "content": told, "is_error": failed}]),
        ),
    };
    json!({"role": role, "content": content})
}

/// The messages of a request. Roles alternate there, so neighbours of one role become one message
/// of several blocks.
pub fn request_messages(conversation: &[Message]) -> Vec<Value> {
    let mut messages: Vec<Value> = Vec::new();
    for mut message in conversation.iter().map(api_message) {
        match messages.last_mut() {
            Some(last) if last["role"] == message["role"] => {
                let mut joined = blocks(last["content"].take());
                joined.extend(blocks(message["content"].take()));
                // The API wants the results first.
                joined.sort_by_key(|block| block["type"] != "tool_result");
                last["content"] = Value::Array(joined);
            }
            _ => messages.push(message),
        }
    }
    messages
}

fn blocks(content: Value) -> Vec<Value> {
    match content {
        Value::Array(blocks) => blocks,
        text => vec![json!({"type": "text", "text": text})],
    }
}
