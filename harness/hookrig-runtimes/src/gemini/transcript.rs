//! The record of a chat that hooks can read (gemini.payload).

use std::path::PathBuf;

use serde_json::{Value, json};

use super::{MODEL, workspace};
use hookrig_core::engine::conversation::Message;
use hookrig_core::engine::protocol::{Identity, overlay};
use hookrig_core::engine::state::Layout;

/// The transcript's path. It is named for the minute in which the session started, and the start of
/// its id.
pub fn path(who: &Identity, layout: &Layout) -> PathBuf {
    let minute = who.started.get(..16).unwrap_or_default().replace(':', "-");
    let id = who.session.get(..8).unwrap_or_default();
    workspace::temporary_directory(layout).join(format!("chats/session-{minute}-{id}.jsonl"))
}

pub fn entry(message: &Message, index: usize, who: &Identity) -> Value {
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
        Message::Result {
            id, told, failed, ..
        } => {
            let key = if *failed { "error" } else { "output" };
            let response = json!({"id": id, "response": {key: told}});
            json!({"type": "user", "content": [{"functionResponse": response}]})
        }
    };
    let common = json!({"id": format!("{index:032x}"), "timestamp": who.started});
    overlay(common, &fields)
}
