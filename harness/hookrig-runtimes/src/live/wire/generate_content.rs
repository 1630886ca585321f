//! Google's `generateContent` API.

use serde_json::{Value, json};

use super::{Reply, Request, Wire};
use hookrig_core::text::strings;
use hookrig_core::trace::ToolMode;

pub struct GenerateContent;

/// How the path of a request ends if it asks for no stream.
pub const UNSTREAMED: &str = ":generateContent";

impl Wire for GenerateContent {
    fn read(&self, path: &str, body: &Value) -> Option<Request> {
        let contents = body["contents"]
            .as_array()
            .filter(|_| path.ends_with(":streamGenerateContent") || path.ends_with(UNSTREAMED))?;
        let fresh = contents
            .iter()
            .rposition(|content| content["role"] == "model")
            .map_or(0, |last| last + 1);
        let config = &body["toolConfig"]["functionCallingConfig"];
        let mode = serde_json::from_value(config["mode"].clone()).unwrap_or_default();
        let listed = config["allowedFunctionNames"]
            .as_array()
            .filter(|names| !names.is_empty());
        let declared = body["tools"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|tool| tool["functionDeclarations"].as_array())
            .flatten();
        let callable = declared.map(|function| &function["name"]).filter(|name| {
            mode != ToolMode::None && listed.is_none_or(|listed| listed.contains(name))
        });
        let texts = |content: &Value| {
            strings(
                content,
                &[
                    "parts",
                    "text",
                    "functionResponse",
                    "response",
                    "output",
                    "error",
                    "result",
                    "content",
                ],
            )
        };
        let parts = contents
            .iter()
            .filter_map(|content| content["parts"].as_array())
            .flatten();
        Some(Request {
            tools: callable
                .filter_map(Value::as_str)
                .map(String::from)
                .collect(),
            mode,
            fresh: contents[fresh..].iter().flat_map(texts).collect(),
            instructions: texts(&body["systemInstruction"]),
            opening: texts(contents.first()?).join("\n"),
            ids: parts
                .filter_map(|part| part["functionCall"]["id"].as_str())
                .map(String::from)
                .collect(),
            is_aside: false,
            for_a_hook: false,
        })
    }

    fn write(&self, reply: Reply, _: &Value) -> String {
        format!("data: {}\n\n", response(&reply))
    }

    fn write_unstreamed(&self, reply: &Reply, path: &str, _: &Value) -> Option<Value> {
        path.ends_with(UNSTREAMED).then(|| response(reply))
    }
}

fn response(reply: &Reply) -> Value {
    let parts: Value = match reply {
        Reply::Say(text) => json!([{"text": text}]),
        Reply::Calls(calls) => calls
            .iter()
            .map(|(id, call)| json!({"functionCall": {"id": id, "name": call.tool, "args": call.input}}))
            .collect(),
    };
    let usage = json!({"promptTokenCount": 1, "candidatesTokenCount": 1, "totalTokenCount": 2});
    let candidate = json!({"content": {"role": "model", "parts": parts}, "finishReason": "STOP"});
    json!({"candidates": [candidate], "usageMetadata": usage})
}
