//! Anthropic's Messages API.

use serde_json::{Value, json};

use super::{Reply, Request, Wire, forbids_calls, items, named_event};
use hookrig_core::text::{plain, strings};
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
        let tools = items(&body["tools"]).filter(|_| !forbids_calls(body));
        let texts = |message: &Value| strings(message, &["content", "text"]);
        Some(Request {
            tools: tools
                .filter_map(|tool| tool["name"].as_str())
                .map(String::from)
                .collect(),
            mode: ToolMode::Auto,
            fresh: messages[fresh..].iter().flat_map(texts).collect(),
            instructions: strings(&body["system"], &["text"]),
            opening: texts(messages.first()?).join("\n"),
            ids: blocks
                .filter_map(|block| block["id"].as_str())
                .map(String::from)
                .collect(),
            // In a terminal, a longer first prompt has the CLI ask for the session's title.
            is_aside: body["output_config"]["format"]["schema"]["properties"]["title"].is_object(),
            for_a_hook: offers_verdict_tool(body)
                || body["output_config"]["format"]["schema"]["properties"]["ok"].is_object(),
        })
    }

    fn write(&self, reply: Reply, body: &Value) -> String {
        let mut message = message(&reply, body);
        let blocks = std::mem::replace(&mut message["content"], json!([]));
        let delta = json!({"stop_reason": message["stop_reason"].take()});
        let mut events = vec![json!({"type": "message_start", "message": message})];
        for (index, block) in items(&blocks).enumerate() {
            let (start, delta) = streamed(block.clone());
            events.extend([
                json!({"type": "content_block_start", "index": index, "content_block": start}),
                json!({"type": "content_block_delta", "index": index, "delta": delta}),
                json!({"type": "content_block_stop", "index": index}),
            ]);
        }
        events.push(json!({"type": "message_delta", "delta": delta, "usage": message["usage"]}));
        events.push(json!({"type": "message_stop"}));
        events.iter().map(named_event).collect()
    }

    fn write_unstreamed(&self, reply: &Reply, _: &str, body: &Value) -> Option<Value> {
        (body["stream"] != true).then(|| message(reply, body))
    }
}

fn message(reply: &Reply, body: &Value) -> Value {
    let using = |id: &str, name: &str, input: &Value| json!({"type": "tool_use", "id": id, "name": name, "input": input});
    let (content, stop_reason): (Value, _) = match reply {
        Reply::Say(text) if offers_verdict_tool(body) => {
            let verdict = serde_json::from_str(text).unwrap_or_else(|_| json!(text));
            (
                json!([using("toolu_verdict", VERDICT_TOOL, &verdict)]),
                "tool_use",
            )
        }
        Reply::Say(text) => (json!([{"type": "text", "text": text}]), "end_turn"),
        Reply::Calls(calls) => {
            let blocks = calls
                .iter()
                .map(|(id, call)| using(id, &call.tool, &call.input));
            (blocks.collect(), "tool_use")
        }
    };
    json!({
        "id": format!("msg_{:x}", fastrand::u64(..)),
        "type": "message",
        "role": "assistant",
        "content": content,
        "model": body["model"],
        "stop_reason": stop_reason,
        "usage": {"input_tokens": 1, "output_tokens": 1},
    })
}

/// A block as it starts, which is empty, and the delta that fills it.
fn streamed(mut block: Value) -> (Value, Value) {
    let delta = if block["type"] == "text" {
        let text = std::mem::replace(&mut block["text"], json!(""));
        json!({"type": "text_delta", "text": text})
    } else {
        let input = std::mem::replace(&mut block["input"], json!({}));
        json!({"type": "input_json_delta", "partial_json": plain(&input)})
    };
    (block, delta)
}
