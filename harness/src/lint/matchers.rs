//! Matchers that select nothing, or less than they were meant to.

use serde_json::json;

use super::LintedHandler;
use crate::diagnostic::{Diagnostic, Kind, Severity};
use crate::engine::state::Selection;
use crate::engine::tool::Tool;
use crate::js_regex::{RegexFault, regex_test};
use crate::runtime::{Mistake, RuntimeId};
use crate::text::nearest;

impl LintedHandler<'_> {
    pub(super) fn selection(&self, value: &str) -> Selection {
        self.runtime.matches(
            self.event,
            self.handler.matcher.as_deref(),
            &json!({self.event.subject.unwrap_or_default(): value}),
        )
    }
}

pub fn review(subject: &LintedHandler) -> Vec<Diagnostic> {
    let Some(matcher) = subject
        .handler
        .matcher
        .as_deref()
        .filter(|_| subject.event.subject.is_some())
    else {
        return Vec::new();
    };
    let mcp_tool = subject.runtime.profile().mcp.join("server", "a_tool_name");
    let probe = subject.selection(&mcp_tool);
    let finding = |severity, text: String, help: String| {
        let warning = Diagnostic::new(
            probe.why.clause.clone(),
            format!("the matcher {:?} {text}", crate::text::clip(matcher, 80)),
            help,
        );
        let place = subject
            .handler
            .matcher_place
            .as_ref()
            .unwrap_or(&subject.handler.place);
        warning
            .of_kind(Kind::NeverFires)
            .with_severity(severity)
            .at(place.clone())
    };
    match regex_test(matcher, &mcp_tool) {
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
        let values = subject
            .conventions()
            .matcher_values
            .iter()
            .find(|(event, values)| {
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
        .map(|mistake| finding(Severity::Error, mistake.cause, mistake.help))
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

/// The mistake in one alternative of a matcher, if it misses the tool which it names.
fn dead_part(subject: &LintedHandler, part: &str) -> Option<Mistake> {
    let selects = |tool: &str| subject.selection(tool).selected;
    if let Some(mistake) = subject.runtime.review_matcher_part(part, &selects) {
        return Some(mistake);
    }
    let tools = subject.runtime.tools();
    let name = part.split(['(', ':']).next()?.trim();
    if name != part && tools.iter().any(|tool| tool.name == name) && !selects(name) {
        let help = if subject.conventions().has_filters {
            format!(r#"Write "matcher": "{name}", and put "if": "{part}" on the handler."#)
        } else {
            "Test the input in the hook.".into()
        };
        let cause =
            format!("holds {part}, which never selects {name}: a matcher sees no arguments");
        return Some(Mistake { cause, help });
    }
    if subject.runtime.tool(name).is_some() {
        return None;
    }
    let meant = counterpart(name, tools).or_else(|| misspelt(name, tools))?;
    if selects(meant) {
        return None;
    }
    Some(Mistake {
        cause: format!("holds {name}, which is no tool's name, so it never selects {meant}"),
        help: format!("Write {meant}."),
    })
}

/// The tool that does what another runtime's tool of this name does.
fn counterpart(name: &str, tools: &[Tool]) -> Option<&'static str> {
    let foreign = RuntimeId::shipping().find_map(|id| id.runtime().tool(name))?;
    // Tools with no main field have nothing by which to compare them.
    if foreign.main.is_empty() {
        return None;
    }
    let alike = tools
        .iter()
        .find(|tool| tool.role == foreign.role && tool.main == foreign.main)?;
    Some(alike.name)
}

/// The tool whose name is one slip away from this.
fn misspelt(name: &str, tools: &[Tool]) -> Option<&'static str> {
    let meant = nearest(name, tools.iter().map(|tool| tool.name))?;
    let slips = strsim::damerau_levenshtein(&meant.to_lowercase(), &name.to_lowercase());
    (slips <= 1).then_some(meant)
}
