//! The conversation so far, which each runtime renders in its own shapes.

use serde_json::Value;

use super::state::ToolCall;

/// One entry of the conversation.
#[derive(Clone, Debug)]
pub enum Message {
    /// A prompt, or text that a hook added.
    User(String),
    Say(String),
    /// Each call with its id.
    Calls(Vec<(String, ToolCall)>),
    Result {
        id: String,
        told: Value,
        /// The tool's own response, if the call succeeded.
        response: Option<Value>,
        failed: bool,
    },
}
