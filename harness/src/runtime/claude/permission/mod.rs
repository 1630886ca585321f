//! Claude Code's permission flow: rules, modes and the hooks' verdict, in order.

use crate::engine::situation::{Ruling, Selection, Situation, ToolCall};
use crate::trace::{Removal, Verdict};

pub fn removal(_tool: &str, _at: &Situation) -> Option<Removal> {
    todo!()
}

/// Whether an `if` rule matches the call.
pub fn filter(_rule: &str, _call: &ToolCall, _at: &Situation) -> Selection {
    todo!()
}

pub fn decide(_call: &ToolCall, _verdict: Verdict, _at: &Situation) -> Ruling {
    todo!()
}
