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
}

/// What a CLI asks of its model, in any format.
#[derive(Debug, Default)]
pub struct Request {
    pub tools: Vec<String>,
    pub mode: ToolMode,
    /// The texts since the model last spoke.
    pub fresh: Vec<String>,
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
