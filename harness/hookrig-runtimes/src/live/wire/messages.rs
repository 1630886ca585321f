//! Anthropic's Messages API.

use serde_json::{Value, json};

use super::{Reply, Request, Wire};
use hookrig_core::text::strings;
use hookrig_core::trace::ToolMode;

pub struct Messages;

/// The tool through which an agent handler gives its answer.
const VERDICT_TOOL: &str = "StructuredOutput";

fn offers_verdict_tool(body: &Value) -> bool {
    body["tools"]
        .as_array()
        .into_iter()
        .flatten()
        .any(|tool| tool["name"] == VERDICT_TOOL)
}

impl Wire for Messages {
    fn read(&self, path: &str, body: &Value) -> Option<Request> {
        let messages = body["messages"]
            .as_array()
            .filter(|_| path.ends_with("/messages"))?;
        let fresh = messages
            .iter()
            .rposition(|message| message["role"] == "assistant")
            .map_or(0, |last| last + 1);
        let blocks = messages
            .iter()
            .filter_map(|message| message["content"].as_array())
            .flatten();
        let tools = body["tools"].as_array().into_iter().flatten();
        let texts = |message: &Value| strings(message, &["content", "text"]);
        Some(Request {
            tools: tools
                .filter_map(|tool| tool["name"].as_str())
                .map(String::from)
                .collect(),
            mode: ToolMode::Auto,
            fresh: messages[fresh..].iter().flat_map(texts).collect(),
            opening: texts(messages.first()?).join("\n"),
            ids: blocks
                .filter_map(|block| block["id"].as_str())
                .map(String::from)
                .collect(),
            is_aside: false,
            for_a_hook: offers_verdict_tool(body)
                || body["output_config"]["format"]["schema"]["properties"]["ok"].is_object(),
        })
    }

    fn write(&self, reply: Reply, body: &Value) -> String {
        let using = |id: &str, name: &str, input: String| {
            (
                json!({"type": "tool_use", "id": id, "name": name, "input": {}}),
                json!({"type": "input_json_delta", "partial_json": input}),
            )
        };
        let (blocks, stop_reason) = match reply {
            Reply::Say(text) if offers_verdict_tool(body) => {
                (vec![using("toolu_verdict", VERDICT_TOOL, text)], "tool_use")
            }
            Reply::Say(text) => (
                vec![(
                    json!({"type": "text", "text": ""}),
                    json!({"type": "text_delta", "text": text}),
                )],
                "end_turn",
            ),
            Reply::Calls(calls) => (
                calls
                    .iter()
                    .map(|(id, call)| using(id, &call.tool, call.input.to_string()))
                    .collect(),
                "tool_use",
            ),
        };
        let usage = json!({"input_tokens": 1, "output_tokens": 1});
        let message = json!({"id": format!("msg_{:x}", fastrand::u64(..)), "type": "message", "role": "assistant", "content": [], "model": body["model"], "usage": usage});
        let mut events = vec![json!({"type": "message_start", "message": message})];
        for (index, (start, delta)) in blocks.into_iter().enumerate() {
            events.push(
                json!({"type": "content_block_start", "index": index, "content_block": start}),
            );
            events.push(json!({"type": "content_block_delta", "index": index, "delta": delta}));
            events.push(json!({"type": "content_block_stop", "index": index}));
        }
        events.push(
            json!({"type": "message_delta", "delta": {"stop_reason": stop_reason}, "usage": usage}),
        );
        events.push(json!({"type": "message_stop"}));
        events
            .iter()
            .map(|event| {
                format!(
                    "event: {}\ndata: {event}\n\n",
                    event["type"].as_str().unwrap_or_default()
                )
            })
            .collect()
    }
}
