//! Handlers that expect the call in a variable, where the runtime sends it on stdin.

use super::{Rule, Subject, script};
use crate::report::{Finding, Severity};
use crate::runtime::variables::never_set;
use crate::settings::HandlerKind;
use crate::spec::clause;
use crate::trace::Warning;

/// Signs that a handler reads its stdin, so that a variable may only be its fallback.
const READS_STDIN: [&str; 7] = [
    "stdin",
    "$(cat)",
    "$(cat ",
    "`cat`",
    "read -r",
    "$(jq ",
    "readFileSync(0",
];

pub fn review(subject: &Subject) -> Vec<Finding> {
    let HandlerKind::Command(_) = subject.handler.kind else {
        return Vec::new();
    };
    let source = script::source(subject.handler, &subject.state.layout.project);
    let is_given = |name: &str| {
        subject.state.config.env.contains_key(name) || subject.handler.env.contains_key(name)
    };
    let Some(name) = never_set(&source).into_iter().find(|name| !is_given(name)) else {
        return Vec::new();
    };
    // A script that is out of sight may read stdin, and ignore its arguments.
    let is_all_in_sight = script::find(subject.handler, &subject.state.layout.project)
        .is_none_or(|script| subject.state.disk.kind(&script.path).is_some());
    let is_certain = is_all_in_sight && !READS_STDIN.iter().any(|sign| source.contains(sign));
    let rule = if subject.is_gemini() {
        clause!("gemini.process")
    } else {
        clause!("process.variables")
    };
    let warning = Warning::new(
        rule,
        format!("it reads ${name}, which the runtime never sets, so it is always empty"),
        "Read the JSON payload from stdin, as in: jq -r .tool_input.command",
    );
    vec![subject.finding(
        Rule::UnknownVariable,
        if is_certain {
            Severity::Error
        } else {
            Severity::Warning
        },
        warning,
    )]
}
