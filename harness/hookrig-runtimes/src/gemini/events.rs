//! Gemini CLI's events, and how a matcher selects a firing.

use serde_json::Value;

use crate::shared::events::{CALL_FIELDS, event, regex_selects, tool_event};
use hookrig_core::engine::protocol::CallControl::{Decides, Influences, Observes};
use hookrig_core::engine::protocol::{Event, LoopPoint};
use hookrig_core::engine::state::Selection;
use hookrig_core::spec::clause;

#[rustfmt::skip]
pub const EVENTS: &[Event] = &[
    event("SessionStart", Observes, Some(LoopPoint::SessionStart), Some("source")),
    event("BeforeAgent", Observes, Some(LoopPoint::Prompt), None),
    event("BeforeModel", Influences, Some(LoopPoint::BeforeModel), None),
    event("BeforeToolSelection", Influences, Some(LoopPoint::ToolSelection), None),
    event("AfterModel", Influences, Some(LoopPoint::AfterModel), None),
    tool_event("BeforeTool", Decides, LoopPoint::BeforeTool, CALL_FIELDS),
    event("Notification", Observes, Some(LoopPoint::Permission), None),
    tool_event("AfterTool", Observes, LoopPoint::AfterTool, CALL_FIELDS),
    event("AfterAgent", Observes, Some(LoopPoint::Stop), None),
    event("PreCompress", Observes, None, Some("trigger")),
    event("SessionEnd", Observes, Some(LoopPoint::SessionEnd), Some("reason")),
];

pub fn matches(event: &Event, matcher: &str, payload: &Value) -> Selection {
    let (selected, text) = match event.subject.and_then(|field| payload[field].as_str()) {
        Some(subject) => test(event, matcher.trim(), subject),
        None => (Some(true), format!("is ignored on {}", event.name)),
    };
    Selection::maybe(selected, clause!("gemini.matcher"), text)
}

/// Whether the matcher selects this subject, and why. None if that is unknown.
fn test(event: &Event, matcher: &str, subject: &str) -> (Option<bool>, String) {
    if matcher.is_empty() || matcher == "*" {
        return (Some(true), "selects everything".into());
    }
    if matcher == subject {
        return (Some(true), "selected".into());
    }
    if !event.has_tool() {
        return (
            Some(false),
            format!("is compared as one exact word, and is not {subject}"),
        );
    }
    regex_selects(matcher, subject, format!("does not match {subject}"))
}
