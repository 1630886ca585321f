//! OpenAI's Responses API. Its calls come in several kinds, so each runtime spells its own.

use serde_json::{Value, json};

use super::{Reply, Request};
use hookrig_core::engine::state::ToolCall;
use hookrig_core::text::strings;

/// None for anything but a request for a reply.
pub fn read(path: &str, body: &Value) -> Option<Request> {
    if !path.ends_with("/responses") {
        return None;
    }
    let items = body["input"].as_array()?;
    let last_reply = items.iter().rposition(is_from_the_model);
    let fresh = &items[last_reply.map_or(0, |last| last + 1)..];
    Some(Request {
        tools: strings(&body["tools"], &["name"]),
        fresh: fresh.iter().flat_map(texts).collect(),
        opening: texts(items.first()?).join("\n"),
        ids: strings(&body["input"], &["call_id"]),
        ..Request::default()
    })
}

fn is_from_the_model(item: &Value) -> bool {
    item["role"] == "assistant"
        || item["type"]
            .as_str()
            .is_some_and(|kind| kind.ends_with("_call"))
}

fn texts(item: &Value) -> Vec<String> {
    strings(item, &["content", "output", "text"])
}

/// The reply, as a stream of server-sent events. `call_item` makes an item of a call and its id.
pub fn write(reply: Reply, call_item: fn(&str, &ToolCall) -> Value) -> String {
    let items = match reply {
        Reply::Say(text) => vec![json!({
            "type": "message",
            "role": "assistant",
            "content": [{"type": "output_text", "text": text}],
        })],
        Reply::Calls(calls) => calls.iter().map(|(id, call)| call_item(id, call)).collect(),
    };
    let mut stream = event("response.created", "response", json!({"id": "scripted"}));
    for item in items {
        stream += &event("response.output_item.done", "item", item);
    }
    let usage = json!({"input_tokens": 1, "output_tokens": 1, "total_tokens": 2});
    let response = json!({"id": "scripted", "usage": usage});
    stream + &event("response.completed", "response", response)
}

fn event(kind: &str, field: &str, value: Value) -> String {
    let data = json!({"type": kind, field: value});
    format!("event: {kind}\ndata: {data}\n\n")
}
