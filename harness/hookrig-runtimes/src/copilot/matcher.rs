//! Whether a matcher selects a firing: as an anchored regex, or by Claude Code's names.

use serde_json::Value;

use super::events::is_capitalised;
use super::tools::{claude_name, own_name};
use crate::shared::events::regex_selects;
use hookrig_core::engine::protocol::{Event, LoopPoint};
use hookrig_core::engine::state::Selection;
use hookrig_core::spec::clause;

pub fn matches(event: &Event, matcher: Option<&str>, payload: &Value) -> Selection {
    let (selected, text) = match (matcher, subject(event, payload)) {
        (None, _) => (Some(true), "selects everything".into()),
        (_, None) => (Some(true), format!("is ignored on {}", event.name)),
        (Some(matcher), Some(tool)) if event.has_tool() && is_capitalised(event.name) => {
            by_claude_names(matcher.trim(), &tool)
        }
        (Some(matcher), Some(subject)) => by_regex(matcher, &subject),
    };
    Selection::maybe(selected, clause!("copilot.matcher"), text)
}

fn subject(event: &Event, payload: &Value) -> Option<String> {
    let subject = payload[event.subject?].as_str().unwrap_or_default();
    if event.point == Some(LoopPoint::BeforeRun) {
        let tool = payload["toolName"].as_str().unwrap_or_default();
        return Some(format!("{subject}/{tool}"));
    }
    Some(subject.into())
}

/// Tests a matcher of a capitalised event. A list of plain words takes either name of a tool, and
/// an expression is tested only on Claude Code's name.
fn by_claude_names(matcher: &str, tool: &str) -> (Option<bool>, String) {
    if ["", "*", "**"].contains(&matcher) {
        return (Some(true), "selects everything".into());
    }
    let name = claude_name(tool);
    let is_list = matcher
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '|');
    if !is_list {
        return by_regex(matcher, name);
    }
    // Task is Claude Code's former name for Agent.
    let names_it =
        |word: &str| word == name || word == own_name(tool) || (word == "Task" && name == "Agent");
    if matcher.split('|').any(names_it) {
        (Some(true), "selected".into())
    } else {
        (Some(false), format!("does not list {name}"))
    }
}

fn by_regex(matcher: &str, subject: &str) -> (Option<bool>, String) {
    let miss = format!("does not match the whole of {subject}");
    regex_selects(&format!("^(?:{matcher})$"), subject, miss)
}
