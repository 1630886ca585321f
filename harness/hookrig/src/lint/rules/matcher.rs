//! `never-fires`: a matcher that selects nothing, or misses a tool that it names.
//!
//! A matcher is tested against a tool's name alone, in its exact letter case. One that misses
//! leaves its guard unasked.
//!
//! ```json
//! {"matcher": "Bash(git push *)", "hooks": [{"type": "command", "command": "exit 2"}]}
//! ```
//!
//! The fix corrects a name's letter case, and moves a lone rule into each handler's `if`.

use std::ops::Range;

use crate::lint::fix;
use crate::lint::handler::LintedHandler;
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::engine::tool::Tool;
use hookrig_core::settings::Handler;
use hookrig_core::syntax::edit::Edit;
use hookrig_core::syntax::js_regex::{RegexFault, regex_test};
use hookrig_core::text::{clip, nearest};
use hookrig_runtimes::RuntimeId;

/// The matcher of a group, which has at least one handler.
struct Matcher<'a> {
    text: &'a str,
    group: &'a [LintedHandler<'a>],
}

pub fn review(group: &[LintedHandler]) -> Vec<Diagnostic> {
    let Some(first) = group.first() else {
        return Vec::new();
    };
    let (Some(text), Some(_)) = (first.handler.matcher.as_deref(), first.event.subject) else {
        return Vec::new();
    };
    let matcher = Matcher { text, group };
    if !first.event.has_tool() {
        return Vec::from_iter(matcher.faulty_expression().or_else(|| matcher.no_value()));
    }
    // `Write(*.ts)` is no valid expression, but to say so would miss what its author meant.
    if let Some(rule) = matcher.rule_as_matcher(text) {
        return vec![rule];
    }
    if let Some(fault) = matcher.faulty_expression() {
        return vec![fault];
    }
    let dead: Vec<_> = alternatives(text)
        .into_iter()
        .filter_map(|bytes| matcher.dead_alternative(bytes))
        .collect();
    if dead.is_empty() {
        return Vec::from_iter(matcher.no_tool());
    }
    dead
}

/// The bytes of each part between `|` and `,`, without the spaces around it. One within brackets
/// parts nothing: the `read` of `mcp__files__(read|write)` is no tool's whole name.
fn alternatives(matcher: &str) -> Vec<Range<usize>> {
    let Range { start, end } = unwrapped(matcher);
    let mut depth = 0_usize;
    let parts = matcher[start..end].split(|c| {
        match c {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && matches!(c, '|' | ',')
    });
    let mut offset = start;
    let mut found = Vec::new();
    for part in parts {
        let start = offset + part.len() - part.trim_start().len();
        found.push(start..start + part.trim().len());
        offset += part.len() + 1;
    }
    found
}

/// The bytes of `Edit|Write` in `^(Edit|Write)$`.
fn unwrapped(matcher: &str) -> Range<usize> {
    for (open, close) in [("^(?:", ")$"), ("^(", ")$"), ("(", ")"), ("^", "$")] {
        let inside = matcher
            .strip_prefix(open)
            .and_then(|rest| rest.strip_suffix(close));
        if let Some(inside) = inside.filter(|inside| !inside.contains(['(', ')'])) {
            return open.len()..open.len() + inside.len();
        }
    }
    0..matcher.len()
}

impl Matcher<'_> {
    fn first(&self) -> &LintedHandler<'_> {
        &self.group[0]
    }

    fn tools(&self) -> &'static [Tool] {
        self.first().setup.runtime.tools()
    }

    fn selects(&self, value: &str) -> bool {
        self.first().selection(value).selected
    }

    fn some_mcp_tool(&self) -> String {
        let names = &self.first().setup.runtime.profile().mcp;
        names.join("server", "a_tool_name")
    }

    fn finding(&self, severity: Severity, cause: &str, help: impl Into<String>) -> Diagnostic {
        let handler = self.first().handler;
        let place = handler.matcher_place.as_ref().unwrap_or(&handler.place);
        let clause = self.first().selection(&self.some_mcp_tool()).why.clause;
        let text = format!("the matcher {:?} {cause}", clip(self.text, 80));
        Diagnostic::new(clause, text, help)
            .of_kind(RuleId::NeverFires)
            .with_severity(severity)
            .at(place.clone())
    }

    fn faulty_expression(&self) -> Option<Diagnostic> {
        if self.first().setup.runtime.checks_matchers_on_loading() {
            return None;
        }
        let tool = self.some_mcp_tool();
        let selection = self.first().selection(&tool);
        let (severity, help) = match regex_test(self.text, &tool) {
            Err(RegexFault::Invalid(_)) if !selection.selected => (
                Severity::Error,
                "Fix the expression. `.*` stands for any text.",
            ),
            Err(RegexFault::TooSlow) => (
                Severity::Warning,
                "Simplify it: do not repeat a group that repeats.",
            ),
            _ => return None,
        };
        Some(self.finding(severity, &selection.why.text, help))
    }

    /// On an event whose matcher tests a field with few values.
    fn no_value(&self) -> Option<Diagnostic> {
        let mut known = self.first().conventions().matcher_values.iter();
        let (_, values) = known.find(|(event, _)| *event == self.first().event.name)?;
        if values.iter().any(|value| self.selects(value)) {
            return None;
        }
        Some(self.finding(
            Severity::Warning,
            "selects none of the values that this event has, so its handlers never run",
            format!("The values are: {}.", values.join(", ")),
        ))
    }

    fn no_tool(&self) -> Option<Diagnostic> {
        let parts: Vec<_> = alternatives(self.text)
            .into_iter()
            .map(|at| &self.text[at])
            .collect();
        let unsimulated = self.first().setup.runtime.unsimulated_tools();
        let selects_a_tool = self.selects(&self.some_mcp_tool())
            || self.tools().iter().any(|tool| self.selects(tool.name))
            || unsimulated.iter().any(|tool| self.selects(tool));
        if selects_a_tool || parts.iter().any(|part| may_name_an_unlisted_tool(part)) {
            return None;
        }
        // No tool's name can hold what an expression such as `tool == "Edit"` does.
        let severity = if parts.iter().all(|part| part.contains(['"', '=', ' '])) {
            Severity::Error
        } else {
            Severity::Warning
        };
        let finding = self.finding(
            severity,
            "selects no built-in tool, so its handlers never run",
            "A matcher is tested against the tool's name alone.",
        );
        Some(match severity {
            Severity::Error => finding.sharing_cause("an expression written as a matcher"),
            _ => finding,
        })
    }

    fn dead_alternative(&self, bytes: Range<usize>) -> Option<Diagnostic> {
        let part = &self.text[bytes.clone()];
        let runtime = self.first().setup.runtime;
        if let Some(mistake) = runtime.review_matcher_part(part, &|tool| self.selects(tool)) {
            return Some(self.finding(Severity::Error, &mistake.cause, mistake.help));
        }
        if let Some(rule) = self.rule_as_matcher(part) {
            return Some(rule);
        }
        let name = tool_named_in(part);
        if runtime.tool(name).is_some() || self.is_a_pattern_for_tools(part) {
            return None;
        }
        let meant = misspelt(name, self.tools()).or_else(|| counterpart(name, self.tools()))?;
        if self.selects(meant) {
            return None;
        }
        let cause = format!("holds {name}, which is no tool's name, so it never selects {meant}");
        let finding = self.finding(Severity::Error, &cause, format!("Write {meant}."));
        if !meant.eq_ignore_ascii_case(name) {
            return Some(finding);
        }
        let respelt = Edit::replace(bytes.start..bytes.start + name.len(), meant);
        Some(fix::offer_matcher(finding, self.group, &respelt, None))
    }

    /// As `Task(Create|Update)` is, although it looks like a rule.
    fn is_a_pattern_for_tools(&self, part: &str) -> bool {
        let mut names = self.tools().iter().map(|tool| tool.name);
        part.contains('(') && names.any(|name| matches!(regex_test(part, name), Ok(true)))
    }

    /// `part` is the whole matcher, or one alternative of it.
    fn rule_as_matcher(&self, part: &str) -> Option<Diagnostic> {
        let name = tool_named_in(part);
        let is_a_tool = self.tools().iter().any(|tool| tool.name == name);
        let is_one_rule = alternatives(part).len() == 1;
        if name == part || !is_a_tool || !is_one_rule || self.selects(name) {
            return None;
        }
        if self.is_a_pattern_for_tools(part) {
            return None;
        }
        let cause =
            format!("holds {part}, which never selects {name}: a matcher sees no arguments");
        let fits_in_if = self.group.iter().all(|linted| fits_in_if(part, linted));
        let help = if fits_in_if {
            format!(r#"Write "matcher": "{name}", and put "if": "{part}" on the handler."#)
        } else {
            format!("Write {name} alone, and test the input in the hook.")
        };
        let finding = self
            .finding(Severity::Error, &cause, help)
            .sharing_cause("a rule written as a matcher");
        // Beside other alternatives, an `if` would keep the handlers from their other tools.
        if !fits_in_if || part != self.text {
            return Some(finding);
        }
        let shortened = Edit::delete(name.len()..part.len());
        Some(fix::offer_matcher(
            finding,
            self.group,
            &shortened,
            Some(part),
        ))
    }
}

fn tool_named_in(part: &str) -> &str {
    part.split(['(', ':']).next().unwrap_or(part).trim()
}

/// An MCP tool, or a pattern, which may be for tools that are not built in.
fn may_name_an_unlisted_tool(part: &str) -> bool {
    part.contains("mcp") || (part.contains(['.', '*', '(', '[']) && !part.contains(' '))
}

/// Whether the rule would mean in the handler's `if` what its author meant by it.
fn fits_in_if(rule: &str, linted: &LintedHandler) -> bool {
    let is_an_expression = rule.contains(".*") || rule.contains(['\\', '^', '$', '|']);
    if !linted.conventions().has_filters || linted.handler.filter.is_some() || is_an_expression {
        return false;
    }
    let moved = Handler {
        matcher: Some(tool_named_in(rule).into()),
        filter: Some(rule.into()),
        ..linted.handler.clone()
    };
    let runtime = linted.setup.runtime;
    runtime.review_filter(linted.event, &moved).is_none()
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

/// The tool whose name differs from this in letter case, or by one slip.
fn misspelt(name: &str, tools: &[Tool]) -> Option<&'static str> {
    let meant = nearest(name, tools.iter().map(|tool| tool.name))?;
    // A very short name, such as the former tool LS, is one slip from too much.
    let tolerated = usize::from(name.len() > 2);
    let slips = strsim::damerau_levenshtein(&meant.to_lowercase(), &name.to_lowercase());
    (slips <= tolerated).then_some(meant)
}
