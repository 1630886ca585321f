//! Copilot CLI's events. Most have two names, and the name picks the dialect of payloads and
//! answers.
//!
//! The table also says where the session's events fire (copilot.session).

use super::tools::{self, ToolAccess};
use crate::shared::events::{CALL_FIELDS, event, tool_event};
use hookrig_core::engine::protocol::CallControl::{Decides, Influences, Observes};
use hookrig_core::engine::protocol::{Event, LoopPoint};
use hookrig_core::engine::state::ToolCall;
use hookrig_core::trace::Verdict;

/// The events: each plain name, followed by its capitalised one. Within a file, handlers run in
/// this order.
#[rustfmt::skip]
pub const EVENTS: &[Event] = &[
    event("sessionStart", Observes, Some(LoopPoint::SessionStart), None),
    event("SessionStart", Observes, Some(LoopPoint::SessionStart), None),
    event("userPromptSubmitted", Observes, Some(LoopPoint::Prompt), None),
    event("UserPromptSubmit", Observes, Some(LoopPoint::Prompt), None),
    event("userPromptTransformed", Observes, None, None),
    tool_event("preToolUse", Decides, LoopPoint::BeforeTool, ["toolName", "toolArgs"]),
    tool_event("PreToolUse", Decides, LoopPoint::BeforeTool, CALL_FIELDS),
    tool_event("permissionRequest", Decides, LoopPoint::BeforeRules, ["toolName", "toolInput"]),
    tool_event("PermissionRequest", Decides, LoopPoint::BeforeRules, ["toolName", "toolInput"]),
    event("notification", Observes, Some(LoopPoint::Permission), Some("notification_type")),
    event("Notification", Observes, Some(LoopPoint::Permission), Some("notification_type")),
    event("preMcpToolCall", Influences, Some(LoopPoint::BeforeRun), Some("serverName")),
    event("PreMcpToolCall", Influences, Some(LoopPoint::BeforeRun), Some("serverName")),
    tool_event("postToolUse", Observes, LoopPoint::AfterTool, ["toolName", "toolArgs"]),
    tool_event("PostToolUse", Observes, LoopPoint::AfterTool, CALL_FIELDS),
    event("postToolUseFailure", Observes, Some(LoopPoint::ToolFailure), None),
    event("PostToolUseFailure", Observes, Some(LoopPoint::ToolFailure), None),
    event("subagentStart", Observes, Some(LoopPoint::SubagentStart), Some("agentName")),
    event("SubagentStart", Observes, Some(LoopPoint::SubagentStart), Some("agentName")),
    event("subagentStop", Observes, Some(LoopPoint::SubagentStop), None),
    event("SubagentStop", Observes, Some(LoopPoint::SubagentStop), None),
    event("agentStop", Observes, Some(LoopPoint::Stop), None),
    event("Stop", Observes, Some(LoopPoint::Stop), None),
    event("preCompact", Observes, None, Some("trigger")),
    event("PreCompact", Observes, None, Some("trigger")),
    event("errorOccurred", Observes, None, None),
    event("ErrorOccurred", Observes, None, None),
    event("sessionEnd", Observes, Some(LoopPoint::SessionEnd), None),
    event("SessionEnd", Observes, Some(LoopPoint::SessionEnd), None),
];

/// Whether this is the name that Claude Code has for the event.
pub fn is_capitalised(name: &str) -> bool {
    name.starts_with(char::is_uppercase)
}

/// Copilot CLI's own name for an event.
pub fn plain_name(name: &str) -> &str {
    match EVENTS.iter().position(|event| event.name == name) {
        Some(index) if is_capitalised(name) => EVENTS[index - 1].name,
        _ => name,
    }
}

/// Whether the event at this point of the loop fires for a call, given the hooks' verdict so far.
pub fn fires_for(point: LoopPoint, call: &ToolCall, verdict: Verdict) -> bool {
    let access = tools::access(&call.tool);
    match point {
        // When a hook asks, neither a permission request nor a notification fires.
        _ if verdict == Verdict::Ask => false,
        LoopPoint::BeforeRules => match access {
            ToolAccess::Shell => verdict != Verdict::Allow,
            ToolAccess::Write | ToolAccess::Mcp { .. } => true,
            ToolAccess::Read | ToolAccess::Free => false,
        },
        LoopPoint::BeforeRun => matches!(access, ToolAccess::Mcp { .. }),
        _ => true,
    }
}
