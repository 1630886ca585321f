//! The wire formats of model APIs. A format belongs to no runtime: several CLIs may talk one.

pub mod chat_completions;
pub mod generate_content;
pub mod messages;
pub mod responses;

use serde_json::Value;

use hookrig_core::engine::state::ToolCall;
use hookrig_core::trace::ToolMode;

/// A model API's own shapes.
pub trait Wire: Sync {
    /// None for anything but a request for a reply.
    fn read(&self, path: &str, body: &Value) -> Option<Request>;

    /// The reply, as a stream of server-sent events.
    fn write(&self, reply: Reply, body: &Value) -> String;

    /// The reply as one JSON value. None if the request asks for a stream.
    fn write_unstreamed(&self, _reply: &Reply, _path: &str, _body: &Value) -> Option<Value> {
        None
    }
}

/// What a CLI asks of its model, in any format.
#[derive(Debug, Default)]
pub struct Request {
    pub tools: Vec<String>,
    pub mode: ToolMode,
    /// The texts since the model last spoke.
    pub fresh: Vec<String>,
    /// The system prompt, and every other message that has the system's role.
    pub instructions: Vec<String>,
    /// The text of the first message.
    pub opening: String,
    /// The ids of the calls that the conversation holds.
    pub ids: Vec<String>,
    /// It asks on behalf of a prompt or agent handler.
    pub for_a_hook: bool,
    /// It belongs to a conversation that no step scripts, such as a summary.
    pub is_aside: bool,
}

#[derive(Debug)]
pub enum Reply {
    Say(String),
    /// Each call with its id.
    Calls(Vec<(String, ToolCall)>),
}

/// The items of a JSON list. Any other value has none.
fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// Whether a request lists tools, and yet forbids the model to call one.
fn forbids_calls(body: &Value) -> bool {
    body["tool_choice"] == "none" || body["tool_choice"]["type"] == "none"
}

/// One server-sent event, named after the `type` of its data.
fn named_event(data: &Value) -> String {
    let name = data["type"].as_str().unwrap_or_default();
    format!("event: {name}\ndata: {data}\n\n")
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use serde_json::json;

    use super::*;

    #[rstest]
    #[case(&chat_completions::ChatCompletions, "/v1/chat/completions", json!({
        "messages": [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Go."}],
        "tools": [{"function": {"name": "sh"}}], "tool_choice": "none",
    }))]
    #[case(&messages::Messages, "/v1/messages", json!({
        "system": [{"text": "Be brief."}], "messages": [{"role": "user", "content": "Go."}],
        "tools": [{"name": "sh"}], "tool_choice": {"type": "none"},
    }))]
    #[case(&responses::Responses, "/v1/responses", json!({
        "instructions": "Be brief.", "input": "Go.", "tools": [{"name": "sh"}], "tool_choice": "none",
    }))]
    #[case(&generate_content::GenerateContent, "/v1beta/models/m:generateContent", json!({
        "systemInstruction": {"parts": [{"text": "Be brief."}]},
        "contents": [{"role": "user", "parts": [{"text": "Go."}]}],
        "tools": [{"functionDeclarations": [{"name": "sh"}]}],
        "toolConfig": {"functionCallingConfig": {"mode": "NONE"}},
    }))]
    fn an_unstreamed_request_that_forbids_calls_is_read_and_answered(
        #[case] wire: &dyn Wire,
        #[case] path: &str,
        #[case] body: Value,
    ) {
        let request = wire.read(path, &body).unwrap();
        assert_eq!(request.instructions, ["Be brief."]);
        assert_eq!(request.fresh, ["Go."]);
        assert!(request.tools.is_empty());
        let reply = wire.write_unstreamed(&Reply::Say("Gone.".into()), path, &body);
        assert!(reply.unwrap().to_string().contains("Gone."));
    }
}
