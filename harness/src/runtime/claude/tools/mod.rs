//! Claude Code's built-in tools: their names and the input that they accept.

use crate::engine::situation::{Refusal, Situation, ToolCall};

pub const MAIN_FIELDS: &[(&str, &str)] = &[("Bash", "command")];

pub fn built_in() -> Vec<&'static str> {
    todo!()
}

pub fn current_name(name: &str) -> &str {
    name
}

pub fn admit(_call: &ToolCall, _at: &Situation) -> Result<ToolCall, Refusal> {
    todo!()
}

pub fn readmit(_call: &ToolCall, _at: &Situation) -> Result<ToolCall, Refusal> {
    todo!()
}
