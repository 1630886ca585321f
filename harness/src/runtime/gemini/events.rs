//! Gemini CLI's events, and how a matcher selects one's firing.

use serde_json::Value;

use crate::engine::protocol::{Event, LoopPoint};
use crate::engine::state::Selection;
use crate::js_regex::{RegexFault, regex_test};
use crate::spec::clause;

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

pub const EVENTS: &[Event] = &[
    event(
        "SessionStart",
        Some(LoopPoint::SessionStart),
        Some("source"),
    ),
    event("BeforeAgent", Some(LoopPoint::Prompt), None),
    event("BeforeModel", Some(LoopPoint::BeforeModel), None),
    event("BeforeToolSelection", Some(LoopPoint::ToolSelection), None),
    event("AfterModel", Some(LoopPoint::AfterModel), None),
    event("BeforeTool", Some(LoopPoint::BeforeTool), Some("tool_name")),
    event("Notification", Some(LoopPoint::Permission), None),
    event("AfterTool", Some(LoopPoint::AfterTool), Some("tool_name")),
    event("AfterAgent", Some(LoopPoint::Stop), None),
    event("PreCompress", None, Some("trigger")),
    event("SessionEnd", Some(LoopPoint::SessionEnd), Some("reason")),
];

pub fn matches(event: &Event, matcher: &str, payload: &Value) -> Selection {
    let (matcher, subject) = (
        matcher.trim(),
        event.subject.and_then(|field| payload[field].as_str()),
    );
    let (selected, text) = match subject {
        None => (true, format!("is ignored on {}", event.name)),
        _ if ["", "*"].contains(&matcher) => (true, "selects everything".into()),
        Some(subject) if subject == matcher => (true, "selected".into()),
        Some(subject) if !event.has_tool() => (
            false,
            format!("is compared as one exact word, and is not {subject}"),
        ),
        Some(tool) => match regex_test(matcher, tool) {
            Ok(true) => (true, "selected".into()),
            Ok(false) => (false, format!("does not match {tool}")),
            Err(RegexFault::Invalid(cause)) => (
                false,
                format!("is not a valid regular expression ({cause}), so it selects nothing"),
            ),
            Err(RegexFault::TooSlow) => (false, RegexFault::limits()),
        },
    };
    Selection::new(selected, clause!("gemini.matcher"), text)
}
