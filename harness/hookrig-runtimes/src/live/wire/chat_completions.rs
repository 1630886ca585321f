//! OpenAI's Chat Completions API.

use serde_json::{Value, json};

use super::{Reply, Request, Wire, forbids_calls, items};
use hookrig_core::text::strings;

pub struct ChatCompletions;

impl Wire for ChatCompletions {
    fn read(&self, path: &str, body: &Value) -> Option<Request> {
        if !path.ends_with("/chat/completions") {
            return None;
        }
        let (system, messages): (Vec<_>, Vec<_>) = body["messages"]
            .as_array()?
            .iter()
            .partition(|message| message["role"] == "system" || message["role"] == "developer");
        let last_reply = messages
            .iter()
            .rposition(|message| message["role"] == "assistant");
        let fresh = &messages[last_reply.map_or(0, |last| last + 1)..];
        let opening = messages
            .iter()
            .take_while(|message| message["role"] == "user");
        let calls = messages
            .iter()
            .flat_map(|message| items(&message["tool_calls"]));
        Some(Request {
            instructions: system.into_iter().flat_map(texts).collect(),
            tools: items(&body["tools"])
                .filter(|_| !forbids_calls(body))
                .filter_map(|tool| tool["function"]["name"].as_str())
                .map(String::from)
                .collect(),
            fresh: fresh.iter().copied().flat_map(texts).collect(),
            opening: opening
                .copied()
                .flat_map(texts)
                .collect::<Vec<_>>()
                .join("\n"),
            ids: calls
                .filter_map(|call| call["id"].as_str())
                .map(String::from)
                .collect(),
            ..Request::default()
        })
    }

    fn write(&self, reply: Reply, body: &Value) -> String {
        let (delta, finish_reason) = message(&reply);
        let chunk = |choice| completion("chat.completion.chunk", choice, body);
        // Some clients read no delta from the chunk that ends a reply.
        let first = chunk(json!({"index": 0, "delta": delta, "finish_reason": null}));
        let last = chunk(json!({"index": 0, "delta": {}, "finish_reason": finish_reason}));
        format!("data: {first}\n\ndata: {last}\n\ndata: [DONE]\n\n")
    }

    fn write_unstreamed(&self, reply: &Reply, _: &str, body: &Value) -> Option<Value> {
        let (message, finish_reason) = message(reply);
        let choice = json!({"index": 0, "message": message, "finish_reason": finish_reason});
        (body["stream"] != true).then(|| completion("chat.completion", choice, body))
    }
}

/// The assistant's message, and the reason why it ends.
fn message(reply: &Reply) -> (Value, &'static str) {
    let calls = match reply {
        Reply::Say(text) => return (json!({"role": "assistant", "content": text}), "stop"),
        Reply::Calls(calls) => calls,
    };
    let mut written = Vec::new();
    for (index, (id, call)) in calls.iter().enumerate() {
        let function = json!({"name": call.tool, "arguments": call.input.to_string()});
        written.push(json!({"index": index, "id": id, "type": "function", "function": function}));
    }
    let message = json!({"role": "assistant", "content": null, "tool_calls": written});
    (message, "tool_calls")
}

fn completion(kind: &str, choice: Value, body: &Value) -> Value {
    let has_ended = choice["finish_reason"].is_string();
    let usage = json!({"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2});
    json!({
        "id": "scripted",
        "object": kind,
        "created": 0,
        "model": body["model"],
        "choices": [choice],
        "usage": has_ended.then_some(usage),
    })
}

fn texts(message: &Value) -> Vec<String> {
    strings(message, &["content", "text"])
}
