//! OpenAI's Responses API. Its calls come in several kinds, so a runtime may spell its own.

use serde_json::{Value, json};

use super::{Reply, Request, Wire, forbids_calls, items, named_event};
use hookrig_core::engine::state::ToolCall;
use hookrig_core::text::strings;

/// The Responses API, in which every call is that of a function.
pub struct Responses;

impl Wire for Responses {
    fn read(&self, path: &str, body: &Value) -> Option<Request> {
        read(path, body)
    }

    fn write(&self, reply: Reply, body: &Value) -> String {
        let response = response(&reply, body);
        let mut begun = response.clone();
        begun["status"] = json!("in_progress");
        begun["output"] = json!([]);
        let mut events = vec![json!({"type": "response.created", "response": begun})];
        for (index, item) in items(&response["output"]).enumerate() {
            for mut event in item_events(item) {
                event["output_index"] = json!(index);
                event["item_id"] = item["id"].clone();
                events.push(event);
            }
        }
        events.push(json!({"type": "response.completed", "response": response}));
        for (number, event) in events.iter_mut().enumerate() {
            event["sequence_number"] = json!(number);
        }
        events.iter().map(named_event).collect()
    }

    fn write_unstreamed(&self, reply: &Reply, _: &str, body: &Value) -> Option<Value> {
        (body["stream"] != true).then(|| response(reply, body))
    }
}

fn response(reply: &Reply, body: &Value) -> Value {
    let mut output = output(
        reply,
        |id, call| json!({"type": "function_call", "call_id": id, "name": call.tool, "arguments": call.input.to_string()}),
    );
    for item in &mut output {
        let kind = if item["type"] == "message" {
            "msg"
        } else {
            "fc"
        };
        item["id"] = json!(format!("{kind}_{:x}", fastrand::u64(..)));
        item["status"] = json!("completed");
    }
    json!({
        "id": format!("resp_{:x}", fastrand::u64(..)),
        "object": "response",
        "created_at": 0,
        "model": body["model"],
        "status": "completed",
        "output": output,
        "usage": usage(),
    })
}

/// The events that start an item empty, fill it and end it.
fn item_events(item: &Value) -> Vec<Value> {
    let mut empty = item.clone();
    let mut events = if item["type"] == "message" {
        empty["content"] = json!([]);
        let text = &item["content"][0]["text"];
        vec![
            json!({"type": "response.content_part.added", "content_index": 0, "part": text_part("")}),
            json!({"type": "response.output_text.delta", "content_index": 0, "delta": text}),
            json!({"type": "response.output_text.done", "content_index": 0, "text": text}),
            json!({"type": "response.content_part.done", "content_index": 0, "part": item["content"][0]}),
        ]
    } else {
        empty["arguments"] = json!("");
        vec![
            json!({"type": "response.function_call_arguments.delta", "delta": item["arguments"]}),
            json!({"type": "response.function_call_arguments.done", "arguments": item["arguments"]}),
        ]
    };
    events.insert(
        0,
        json!({"type": "response.output_item.added", "item": empty}),
    );
    events.push(json!({"type": "response.output_item.done", "item": item}));
    events
}

/// None for anything but a request for a reply.
pub fn read(path: &str, body: &Value) -> Option<Request> {
    if !path.ends_with("/responses") {
        return None;
    }
    let input = match &body["input"] {
        Value::Array(items) => items,
        text @ Value::String(_) => std::slice::from_ref(text),
        _ => return None,
    };
    let last_reply = input.iter().rposition(is_from_the_model);
    let fresh = &input[last_reply.map_or(0, |last| last + 1)..];
    let system = input
        .iter()
        .filter(|item| item["role"] == "system" || item["role"] == "developer");
    let tools = items(&body["tools"]).filter(|_| !forbids_calls(body));
    Some(Request {
        tools: tools.flat_map(|tool| strings(tool, &["name"])).collect(),
        fresh: fresh.iter().flat_map(texts).collect(),
        instructions: [&body["instructions"]]
            .into_iter()
            .chain(system)
            .flat_map(texts)
            .collect(),
        opening: texts(input.first()?).join("\n"),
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

/// The reply as a stream with no deltas, so that a terminal draws it at once. `call_item` makes an item of a call and its id.
pub fn write(reply: Reply, call_item: fn(&str, &ToolCall) -> Value) -> String {
    let mut events = vec![json!({"type": "response.created", "response": {"id": "scripted"}})];
    for item in output(&reply, call_item) {
        events.push(json!({"type": "response.output_item.done", "item": item}));
    }
    let response = json!({"id": "scripted", "usage": usage()});
    events.push(json!({"type": "response.completed", "response": response}));
    events.iter().map(named_event).collect()
}

fn output(reply: &Reply, call_item: fn(&str, &ToolCall) -> Value) -> Vec<Value> {
    match reply {
        Reply::Say(text) => {
            vec![json!({"type": "message", "role": "assistant", "content": [text_part(text)]})]
        }
        Reply::Calls(calls) => calls.iter().map(|(id, call)| call_item(id, call)).collect(),
    }
}

fn text_part(text: &str) -> Value {
    json!({"type": "output_text", "text": text, "annotations": []})
}

fn usage() -> Value {
    json!({"input_tokens": 1, "output_tokens": 1, "total_tokens": 2})
}
