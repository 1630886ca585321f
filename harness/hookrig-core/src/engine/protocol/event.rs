//! Events: where in the loop they fire, and what is going on when they do.

use serde_json::{Value, json};

use super::Effect;
use crate::engine::conversation::Message;
use crate::engine::state::ToolCall;

/// A hook event of one runtime.
#[derive(Clone, Copy, Debug)]
pub struct Event {
    pub name: &'static str,
    /// Where the loop fires it. The others come only from `event:` steps.
    pub point: Option<LoopPoint>,
    /// The payload field that a matcher tests. Without one, matchers are ignored.
    pub subject: Option<&'static str>,
    /// Where the payload describes one tool call, the field with its input. `subject` then names its tool.
    pub input_field: Option<&'static str>,
    pub control: CallControl,
    /// No shipping runtime has it.
    pub proposed: bool,
}

/// What the answer of an event's handler can do to tool calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallControl {
    /// Nothing.
    Observes,
    /// It gives no verdict on a call of the model's, but can change which calls are made or what they
    /// do: by choosing the tools, replacing the model's reply, or answering in the user's place.
    Influences,
    /// It can approve, deny or rewrite the call in its payload.
    Decides,
}

impl Event {
    /// Whether its handlers can approve, deny or rewrite the call in their payload.
    pub fn decides_calls(&self) -> bool {
        self.control == CallControl::Decides
    }

    /// Whether its handlers can change what becomes of any call, directly or not.
    pub fn affects_calls(&self) -> bool {
        self.control != CallControl::Observes
    }

    /// Whether its payload describes one tool call.
    pub fn has_tool(&self) -> bool {
        self.input_field.is_some()
    }

    /// The call that one of its payloads describes.
    pub fn call_in(&self, payload: &Value) -> Option<ToolCall> {
        Some(ToolCall {
            input: payload[self.input_field?].clone(),
            tool: payload[self.subject?].as_str()?.into(),
        })
    }

    /// The fields with which its payloads describe a call.
    pub fn call_fields(&self, tool: &str, input: &Value) -> Value {
        match (self.subject, self.input_field) {
            (Some(tool_field), Some(input_field)) => json!({tool_field: tool, input_field: input}),
            _ => json!({}),
        }
    }
}

/// The places in the loop where a runtime may have an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoopPoint {
    SessionStart,
    Prompt,
    /// A step is over, and a request will follow it. Unlike `BeforeModel`, this belongs to that step.
    NextRequest,
    BeforeModel,
    ToolSelection,
    AfterModel,
    BeforeTool,
    /// The rules are about to judge a call. An allow or a denial here takes their place.
    BeforeRules,
    /// The user is about to be asked.
    Permission,
    /// A call has been permitted, and can no longer be stopped.
    BeforeRun,
    AfterTool,
    /// Without an event here, a failed call fires `AfterTool`.
    ToolFailure,
    AfterBatch,
    Stop,
    SubagentStart,
    SubagentStop,
    CwdChanged,
    SessionEnd,
}

/// The moment of the session that an event describes.
#[derive(Debug)]
pub enum EventData<'a> {
    SessionStart {
        resumed: bool,
    },
    Prompt(&'a str),
    /// Before a request, or after it when there is a `reply`.
    Request {
        prompt: &'a str,
        tools: &'a [String],
        messages: &'a [Message],
        reply: Option<&'a Message>,
    },
    /// Before a call, or before the user is asked about it.
    Call {
        call: &'a ToolCall,
        id: &'a str,
    },
    Result {
        call: &'a ToolCall,
        id: &'a str,
        effect: &'a Effect,
    },
    Batch(&'a [Finished]),
    /// A turn or a subagent wants to end. `again` once a hook has blocked that.
    Stop {
        prompt: &'a str,
        said: &'a str,
        again: bool,
    },
    SubagentStart,
    CwdChanged {
        from: &'a std::path::Path,
    },
    SessionEnd,
    /// An `event:` step, with its `input`.
    Scripted(&'a Value),
}

/// A call of a batch, as the model wrote it, and what the model was told of it.
#[derive(Debug)]
pub struct Finished {
    pub call: ToolCall,
    pub id: String,
    pub told: Value,
}

/// The ids and the start time that payloads carry.
#[derive(Clone, Debug, Default)]
pub struct Identity {
    pub session: String,
    /// Absent before the first prompt.
    pub prompt: Option<String>,
    pub agent: Option<Agent>,
    /// During a call that a hook asked for, the tool that the model called.
    pub original_tool: Option<String>,
    /// When the session started, in RFC 3339 form.
    pub started: String,
}

/// A running subagent, as payloads identify it.
#[derive(Clone, Debug)]
pub struct Agent {
    pub id: String,
    pub kind: String,
}
