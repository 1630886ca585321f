//! Copilot CLI's events. Most have two names, and the name picks the dialect that a handler speaks.
//!
//! The table says where those of the session fire (copilot.session).

use super::tools::{self, Access};
use hookrig_core::engine::protocol::{Event, LoopPoint};
use hookrig_core::engine::state::ToolCall;
use hookrig_core::trace::Verdict;

const fn event(
    name: &'static str,
    point: Option<LoopPoint>,
    subject: Option<&'static str>,
) -> Event {
    Event {
        name,
        point,
        subject,
        proposed: false,
    }
}

/// Each plain name, followed by its capitalised one. Within a file, handlers run in this order.
#[rustfmt::skip]
pub const EVENTS: &[Event] = &[
    event("sessionStart", Some(LoopPoint::SessionStart), None),
    event("SessionStart", Some(LoopPoint::SessionStart), None),
    event("userPromptSubmitted", Some(LoopPoint::Prompt), None),
    event("UserPromptSubmit", Some(LoopPoint::Prompt), None),
    event("userPromptTransformed", None, None),
    event("preToolUse", Some(LoopPoint::BeforeTool), Some("toolName")),
    event("PreToolUse", Some(LoopPoint::BeforeTool), Some("tool_name")),
    event("permissionRequest", Some(LoopPoint::BeforeRules), Some("toolName")),
    event("PermissionRequest", Some(LoopPoint::BeforeRules), Some("toolName")),
    event("notification", Some(LoopPoint::Permission), Some("notification_type")),
    event("Notification", Some(LoopPoint::Permission), Some("notification_type")),
    event("preMcpToolCall", Some(LoopPoint::BeforeRun), Some("serverName")),
    event("PreMcpToolCall", Some(LoopPoint::BeforeRun), Some("serverName")),
    event("postToolUse", Some(LoopPoint::AfterTool), Some("toolName")),
    event("PostToolUse", Some(LoopPoint::AfterTool), Some("tool_name")),
    event("postToolUseFailure", Some(LoopPoint::ToolFailure), None),
    event("PostToolUseFailure", Some(LoopPoint::ToolFailure), None),
    event("subagentStart", Some(LoopPoint::SubagentStart), Some("agentName")),
    event("SubagentStart", Some(LoopPoint::SubagentStart), Some("agentName")),
    event("subagentStop", Some(LoopPoint::SubagentStop), None),
    event("SubagentStop", Some(LoopPoint::SubagentStop), None),
    event("agentStop", Some(LoopPoint::Stop), None),
    event("Stop", Some(LoopPoint::Stop), None),
    event("preCompact", None, Some("trigger")),
    event("PreCompact", None, Some("trigger")),
    event("errorOccurred", None, None),
    event("ErrorOccurred", None, None),
    event("sessionEnd", Some(LoopPoint::SessionEnd), None),
    event("SessionEnd", Some(LoopPoint::SessionEnd), None),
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

pub fn fires_for(point: LoopPoint, call: &ToolCall, verdict: Verdict) -> bool {
    let access = tools::access(&call.tool);
    match point {
        // A hook's question is neither a permission request nor notified.
        _ if verdict == Verdict::Ask => false,
        LoopPoint::BeforeRules => match access {
            Access::Shell => verdict != Verdict::Allow,
            Access::Write | Access::Mcp { .. } => true,
            Access::Read | Access::Free => false,
        },
        LoopPoint::BeforeRun => matches!(access, Access::Mcp { .. }),
        _ => true,
    }
}
