//! `never-fires`: an `if` that can never match.
//!
//! An `if` is one rule about one tool, and that tool must be one which the matcher selects.
//!
//! ```json
//! {"type": "command", "if": "Bash(git push *)|Bash(git commit *)", "command": "./guard.sh"}
//! ```

use serde_json::json;

use crate::Mistake;
use crate::claude::permission::{filter, syntax};
use crate::claude::{matcher, tools};
use hookrig_core::diagnostic::Diagnostic;
use hookrig_core::engine::protocol::Event;
use hookrig_core::settings::Handler;
use hookrig_core::spec::clause;

pub fn review(event: &Event, handler: &Handler) -> Option<Diagnostic> {
    let text = handler.filter.as_deref()?;
    let rule = syntax::parse(text);
    let (clause, mistake) = if event.has_tool() {
        let mistake = in_the_name(&rule)
            .or_else(|| against_the_matcher(&rule, event, handler))
            .or_else(|| in_the_specifier(&rule))
            .or_else(|| super::rules::review_filter(text))?;
        (clause!("if.tool"), mistake)
    } else {
        let cause = format!("has no tool call to test on {}", event.name);
        (
            clause!("matcher.if-needs-a-tool"),
            mistake(cause, "Remove the `if`."),
        )
    };
    let text = format!("its `if` of {text:?} {}, so it never runs", mistake.cause);
    Some(Diagnostic::new(clause, text, mistake.help).sharing_cause(mistake.cause))
}

fn mistake(cause: impl Into<String>, help: impl Into<String>) -> Mistake {
    Mistake {
        cause: cause.into(),
        help: help.into(),
    }
}

fn in_the_name(rule: &syntax::ParsedRule) -> Option<Mistake> {
    let tool = rule.tool;
    if rule.specifier.as_deref().is_some_and(closes_early) || tool.contains(['|', ',']) {
        let help = "Give each rule a handler of its own.";
        return Some(mistake("has more than one rule", help));
    }
    let is_a_name = tool
        .chars()
        .all(|c| c.is_alphanumeric() || "_-".contains(c));
    if !is_a_name || (tool.starts_with("mcp__") && !is_an_mcp_tool(tool)) {
        let help = "Write Tool or Tool(specifier), with no wildcard in the name.";
        return Some(mistake("does not name one tool in full", help));
    }
    let mut known = tools::TOOLS.iter().map(|known| known.name);
    let meant = known.find(|name| *name != tool && name.eq_ignore_ascii_case(tool))?;
    Some(mistake("names no tool", format!("Write {meant}.")))
}

/// Whether a specifier closes a bracket that it never opened. The specifier of `Bash(a)|Bash(b)`
/// does, since it is `a)|Bash(b`.
fn closes_early(specifier: &str) -> bool {
    let mut depth = 0;
    for character in specifier.chars() {
        match character {
            '(' => depth += 1,
            ')' if depth == 0 => return true,
            ')' => depth -= 1,
            _ => {}
        }
    }
    false
}

fn is_an_mcp_tool(name: &str) -> bool {
    name.strip_prefix("mcp__")
        .is_some_and(|rest| rest.contains("__"))
}

fn against_the_matcher(
    rule: &syntax::ParsedRule,
    event: &Event,
    handler: &Handler,
) -> Option<Mistake> {
    let payload = json!({"tool_name": rule.tool});
    if matcher::matches(event, handler.matcher.as_deref(), &payload).selected {
        return None;
    }
    let cause = format!("is about {}, which the matcher does not select", rule.tool);
    Some(mistake(cause, "Make the two name the same tool."))
}

fn in_the_specifier(rule: &syntax::ParsedRule) -> Option<Mistake> {
    let tool = rule.tool;
    let is_known = is_an_mcp_tool(tool) || tools::find(tool).is_some();
    if rule.specifier.is_none() || !is_known || filter::takes_a_specifier(tool) {
        return None;
    }
    Some(mistake(
        format!("has a specifier, which `if` does not read for {tool}"),
        format!("Write {tool} alone, and test the input in the hook."),
    ))
}
