//! The session's log of events, whose path Stop hooks receive.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::settings::home_directory;
use crate::Imported;
use hookrig_core::engine::conversation::Message;
use hookrig_core::engine::protocol::Identity;
use hookrig_core::engine::state::Layout;
use hookrig_core::step::{Action, Step};

pub fn path(who: &Identity, layout: &Layout) -> PathBuf {
    home_directory(layout).join(format!("session-state/{}/events.jsonl", who.session))
}

pub fn entry(message: &Message, index: usize, who: &Identity) -> Value {
    let (kind, data) = match message {
        Message::User(text) => ("user.message", json!({"content": text})),
        Message::Say(text) => (
            "assistant.message",
            json!({"content": text, "toolRequests": []}),
        ),
        Message::Calls(calls) => {
            let requests: Value = calls
                .iter()
                .map(|(id, call)| json!({"toolCallId": id, "name": call.tool, "arguments": call.input}))
                .collect();
            (
                "assistant.message",
                json!({"content": "", "toolRequests": requests}),
            )
        }
        Message::Result {
            id, told, failed, ..
        } => {
            let mut data = json!({"toolCallId": id, "success": !failed});
            if *failed {
                data["error"] = json!({"message": told});
            } else {
                data["result"] = json!({"content": told});
            }
            ("tool.execution_complete", data)
        }
    };
    let id = format!("00000000-0000-4000-a000-{index:012x}");
    json!({"type": kind, "data": data, "id": id, "timestamp": who.started})
}

/// Imports the prompts, calls and final replies of the main agent.
pub fn import(entries: &[Value]) -> Imported {
    let mut imported = Imported {
        project: None,
        steps: Vec::new(),
    };
    for entry in entries.iter().filter(|entry| entry["agentId"].is_null()) {
        let data = &entry["data"];
        let text = data["content"].as_str().unwrap_or_default().to_owned();
        let calls = data["toolRequests"]
            .as_array()
            .map_or(&[][..], Vec::as_slice);
        match entry["type"].as_str().unwrap_or_default() {
            "session.start" => imported.project = data["context"]["cwd"].as_str().map(Into::into),
            "user.message" => imported.steps.push(Step::new(Action::Prompt(text))),
            "assistant.message" if calls.is_empty() => {
                imported.steps.push(Step::new(Action::Say(text)));
            }
            "assistant.message" => {
                for call in calls {
                    let tool = call["name"].as_str().unwrap_or_default();
                    imported
                        .steps
                        .push(Step::call(tool, call["arguments"].clone()));
                }
            }
            _ => {}
        }
    }
    imported
}
