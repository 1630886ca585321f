//! OpenAI's Chat Completions API.

use serde_json::{Value, json};

use super::{Reply, Request, Wire};
use hookrig_core::text::strings;

pub struct ChatCompletions;

impl Wire for ChatCompletions {
    fn read(&self, path: &str, body: &Value) -> Option<Request> {
        if !path.ends_with("/chat/completions") {
            return None;
        }
        let mut messages: Vec<_> = body["messages"].as_array()?.iter().collect();
        messages.retain(|message| message["role"] != "system");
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
            tools: items(&body["tools"])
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
        let (delta, finish_reason) = match reply {
            Reply::Say(text) => (json!({"role": "assistant", "content": text}), "stop"),
            Reply::Calls(calls) => {
                let mut written = Vec::new();
                for (index, (id, call)) in calls.iter().enumerate() {
                    let function = json!({"name": call.tool, "arguments": call.input.to_string()});
                    written.push(
                        json!({"index": index, "id": id, "type": "function", "function": function}),
                    );
                }
                (
                    json!({"role": "assistant", "tool_calls": written}),
                    "tool_calls",
                )
            }
        };
        let chunk = json!({
            "id": "scripted",
            "object": "chat.completion.chunk",
            "created": 0,
            "model": body["model"],
            "choices": [{"index": 0, "delta": delta, "finish_reason": finish_reason}],
            "usage": {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2},
        });
        format!("data: {chunk}\n\ndata: [DONE]\n\n")
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn texts(message: &Value) -> Vec<String> {
    strings(message, &["content", "text"])
}
