//! `if` rules that can never match.

use super::{Rule, Subject};
use crate::report::{Finding, Severity};
use crate::runtime::claude::permission::{filter, syntax};
use crate::spec::clause;
use crate::text::nearest;
use crate::trace::Warning;

pub fn review(subject: &Subject) -> Vec<Finding> {
    let Some(text) = subject.handler.filter.as_deref() else {
        return Vec::new();
    };
    let never = |(cause, help): (String, String)| {
        let rule = if subject.event.has_tool() {
            clause!("if.tool")
        } else {
            clause!("matcher.if-needs-a-tool")
        };
        subject.finding(
            Rule::NeverFires,
            Severity::Error,
            Warning::new(
                rule,
                format!("its `if` of {text:?} {cause}, so it never runs"),
                help,
            ),
        )
    };
    Vec::from_iter(fault(subject, text).map(never))
}

fn fault(subject: &Subject, text: &str) -> Option<(String, String)> {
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
    let (cause, help) = if !subject.event.has_tool() {
        (
            format!("has no tool call to test on {}", subject.event.name),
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
    } else if let Some(meant) = nearest(tool, subject.runtime.tools().iter().map(|tool| tool.name))
        .filter(|meant| *meant != tool && meant.eq_ignore_ascii_case(tool))
    {
        ("names no tool".into(), format!("Write {meant}."))
    } else if !subject.selection(tool).selected {
        (
            format!("is about {tool}, which the matcher does not select"),
            "Make the two name the same tool.".into(),
        )
    } else if specifier.is_some()
        && (is_mcp || subject.runtime.tool(tool).is_some())
        && !filter::takes_a_specifier(tool)
    {
        (
            format!("has a specifier, which `if` does not read for {tool}"),
            format!("Write {tool} alone, and test the input in the hook."),
        )
    } else {
        return None;
    };
    Some((cause, help))
}
