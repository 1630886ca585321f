//! Matchers that select nothing, or less than they were meant to.

use serde_json::json;

use super::{Rule, Subject};
use crate::engine::matcher::{RegexFault, regex_test};
use crate::engine::state::Selection;
use crate::report::{Finding, Severity};
use crate::runtime::RuntimeId;
use crate::text::nearest;
use crate::trace::Warning;

/// The only values that some fields take.
const VALUES: [(&str, &[&str]); 5] = [
    (
        "SessionStart",
        &["startup", "resume", "clear", "compact", "fork"],
    ),
    ("Setup", &["init", "maintenance"]),
    ("PreCompact", &["manual", "auto"]),
    ("PostCompact", &["manual", "auto"]),
    ("PreCompress", &["manual", "auto"]),
];

impl Subject<'_> {
    pub(super) fn selection(&self, value: &str) -> Selection {
        self.runtime.matches(
            self.event,
            self.handler.matcher.as_deref(),
            &json!({self.event.subject.unwrap_or_default(): value}),
        )
    }
}

pub fn review(subject: &Subject) -> Vec<Finding> {
    let Some(matcher) = subject
        .handler
        .matcher
        .as_deref()
        .filter(|_| subject.event.subject.is_some())
    else {
        return Vec::new();
    };
    let probe = subject.selection("mcp__server__a_tool_name");
    let finding = |severity, text: String, help: String| {
        let warning = Warning::new(
            probe.why.clause.clone(),
            format!("the matcher {:?} {text}", crate::text::clip(matcher, 80)),
            help,
        );
        Rule::NeverFires.finding(
            severity,
            subject
                .handler
                .matcher_place
                .as_ref()
                .unwrap_or(&subject.handler.place),
            warning,
        )
    };
    match regex_test(matcher, "mcp__server__a_tool_name") {
        Err(RegexFault::Invalid(_)) if !probe.selected => {
            return vec![finding(
                Severity::Error,
                probe.why.text.clone(),
                "Mend the expression. `.*` stands for any text.".into(),
            )];
        }
        Err(RegexFault::TooSlow) => {
            return vec![finding(
                Severity::Warning,
                probe.why.text.clone(),
                "Simplify it: do not repeat a group that repeats.".into(),
            )];
        }
        _ => {}
    }
    if !subject.event.has_tool() {
        let values = VALUES.iter().find(|(event, values)| {
            *event == subject.event.name
                && !values.iter().any(|value| subject.selection(value).selected)
        });
        let text = "selects none of the values that this event has, so its handlers never run";
        return Vec::from_iter(values.map(|(_, values)| {
            finding(
                Severity::Warning,
                text.into(),
                format!("The values are: {}.", values.join(", ")),
            )
        }));
    }
    let parts: Vec<_> = matcher.split(['|', ',']).map(str::trim).collect();
    let dead: Vec<_> = parts
        .iter()
        .filter_map(|part| dead_part(subject, part))
        .map(|(text, help)| finding(Severity::Error, text, help))
        .collect();
    let selects_a_tool = probe.selected
        || subject
            .runtime
            .tools()
            .iter()
            .any(|tool| subject.selection(tool.name).selected);
    let is_pattern = |part: &&str| part.contains(['.', '*', '(', '[']) && !part.contains(' ');
    if !dead.is_empty()
        || selects_a_tool
        || parts
            .iter()
            .any(|part| part.contains("mcp") || is_pattern(part))
    {
        return dead;
    }
    // No tool's name can hold what an expression does.
    let severity = if parts.iter().all(|part| part.contains(['"', '=', ' '])) {
        Severity::Error
    } else {
        Severity::Warning
    };
    vec![finding(
        severity,
        "selects no built-in tool, so its handlers never run".into(),
        "A matcher is tested against the tool's name alone.".into(),
    )]
}

/// The cause and the fix, for one alternative that misses the tool which it names.
fn dead_part(subject: &Subject, part: &str) -> Option<(String, String)> {
    let names = || subject.runtime.tools().iter().map(|tool| tool.name);
    let misses = |tool: &str| !subject.selection(tool).selected;
    if let Some(server) = part.strip_prefix("mcp__").filter(|_| !subject.is_gemini()) {
        let is_server = !server.trim_end_matches('_').contains("__")
            && server
                .chars()
                .all(|c| c.is_alphanumeric() || "_-".contains(c));
        let tool = format!("{}__tool", part.trim_end_matches('_'));
        return (is_server && misses(&tool)).then(|| {
            (
                format!("names the server {part}, and none of its tools"),
                format!("Write {}__.*", part.trim_end_matches('_')),
            )
        });
    }
    let name = part.split(['(', ':']).next()?.trim();
    if name != part && names().any(|tool| tool == name) && misses(name) {
        let help = if subject.is_gemini() {
            "Test the input in the hook.".into()
        } else {
            format!(r#"Write "matcher": "{name}", and put "if": "{part}" on the handler."#)
        };
        return Some((
            format!("holds {part}, which never selects {name}: a matcher sees no arguments"),
            help,
        ));
    }
    let foreign = RuntimeId::ClaudeCode
        .runtime()
        .tool(name)
        .filter(|_| subject.is_gemini());
    let alike = foreign.and_then(|foreign| {
        subject
            .runtime
            .tools()
            .iter()
            .find(|tool| tool.role == foreign.role && tool.main == foreign.main)
    });
    let meant = alike.map(|tool| tool.name).or_else(|| {
        nearest(name, names()).filter(|meant| {
            strsim::damerau_levenshtein(&meant.to_lowercase(), &name.to_lowercase()) <= 1
        })
    })?;
    (meant != name && misses(meant)).then(|| {
        (
            format!("holds {name}, which is no tool's name, so it never selects {meant}"),
            format!("Write {meant}."),
        )
    })
}
