//! `if` rules that can never match.

use serde_json::json;

use crate::diagnostic::Diagnostic;
use crate::engine::protocol::Event;
use crate::runtime::Mistake;
use crate::runtime::claude::permission::{filter, syntax};
use crate::runtime::claude::{matcher, tools};
use crate::settings::Handler;
use crate::spec::clause;
use crate::text::nearest;

pub fn review(event: &Event, handler: &Handler) -> Option<Diagnostic> {
    let text = handler.filter.as_deref()?;
    let Mistake { cause, help } = mistake(event, handler, text)?;
    let clause = if event.has_tool() {
        clause!("if.tool")
    } else {
        clause!("matcher.if-needs-a-tool")
    };
    let text = format!("its `if` of {text:?} {cause}, so it never runs");
    Some(Diagnostic::new(clause, text, help))
}

fn mistake(event: &Event, handler: &Handler, text: &str) -> Option<Mistake> {
    let syntax::Parsed { tool, specifier } = syntax::parse(text);
    let mut depth = 0;
    let closes_early = specifier
        .iter()
        .flat_map(|specifier| specifier.chars())
        .any(|c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth < 0
        });
    let is_mcp = tool
        .strip_prefix("mcp__")
        .is_some_and(|rest| rest.contains("__"));
    let (cause, help) = if !event.has_tool() {
        (
            format!("has no tool call to test on {}", event.name),
            "Remove the `if`.".into(),
        )
    } else if closes_early || tool.contains(['|', ',']) {
        (
            "holds more than one rule".into(),
            "Give each rule a handler of its own.".into(),
        )
    } else if !tool
        .chars()
        .all(|c| c.is_alphanumeric() || "_-".contains(c))
        || (tool.starts_with("mcp__") && !is_mcp)
    {
        (
            "does not name one tool in full".into(),
            "Write Tool or Tool(specifier), with no wildcard in the name.".into(),
        )
    } else if let Some(meant) = nearest(tool, tools::TOOLS.iter().map(|tool| tool.name))
        .filter(|meant| *meant != tool && meant.eq_ignore_ascii_case(tool))
    {
        ("names no tool".into(), format!("Write {meant}."))
    } else if !matcher::matches(
        event,
        handler.matcher.as_deref(),
        &json!({"tool_name": tool}),
    )
    .selected
    {
        (
            format!("is about {tool}, which the matcher does not select"),
            "Make the two name the same tool.".into(),
        )
    } else if specifier.is_some()
        && (is_mcp
            || tools::TOOLS
                .iter()
                .any(|known| known.name == tools::current_name(tool)))
        && !filter::takes_a_specifier(tool)
    {
        (
            format!("has a specifier, which `if` does not read for {tool}"),
            format!("Write {tool} alone, and test the input in the hook."),
        )
    } else {
        return None;
    };
    Some(Mistake { cause, help })
}
