//! Handlers that read a variable which the runtime never sets.

use super::{LintedHandler, script};
use crate::diagnostic::{Diagnostic, Kind, Severity};
use crate::engine::rule::bash::{self, Piece};
use crate::runtime::RuntimeId;
use crate::runtime::variables::never_set;
use crate::settings::HandlerKind;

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

pub fn review(subject: &LintedHandler) -> Vec<Diagnostic> {
    let mut findings = call_in_a_variable(subject);
    findings.extend(foreign_folder(subject));
    findings
}

/// Whether the settings themselves give the handler this variable.
fn is_given(subject: &LintedHandler, name: &str) -> bool {
    subject.state.config.env.contains_key(name) || subject.handler.env.contains_key(name)
}

/// A command that finds its files through a variable which only another runtime sets.
fn foreign_folder(subject: &LintedHandler) -> Option<Diagnostic> {
    let HandlerKind::Command(command) = &subject.handler.kind else {
        return None;
    };
    let own = subject.conventions();
    let label = subject.handler.label();
    let parsed = bash::parse(if command.args.is_some() {
        &label
    } else {
        &command.command
    })
    .ok()?;
    let words = parsed
        .commands()
        .into_iter()
        .flat_map(|command| &command.words);
    for part in words.flat_map(|word| &word.parts) {
        let Some(name) = script::variable(part) else {
            continue;
        };
        // `${NAME:-other}` is how one command serves several runtimes.
        let has_fallback = matches!(part.piece, Piece::Parameter(_)) && part.text.contains(":-");
        let is_set = own.is_folder_variable(name)
            || is_given(subject, name)
            || label.contains(&format!("{name}="));
        if has_fallback || is_set {
            continue;
        }
        let mut runtimes = RuntimeId::shipping().map(RuntimeId::runtime);
        let Some(other) = runtimes.find(|other| other.conventions().is_folder_variable(name))
        else {
            continue;
        };
        let text = format!(
            "it reads ${name}, which {} sets and {} does not, so it is always empty",
            other.profile().title,
            subject.runtime.profile().title
        );
        let help = match own.project_variables.first() {
            Some(variable) => format!("Write ${variable}."),
            None => "Write a path that counts from the project.".into(),
        };
        // A path that starts with it is surely broken. A mere test of it may be meant.
        let starts_a_path = ["/", "\"/"]
            .iter()
            .any(|slash| label.contains(&format!("{}{slash}", part.text)));
        let severity = if starts_a_path {
            Severity::Error
        } else {
            Severity::Warning
        };
        let warning = Diagnostic::new(own.clauses.variables.clone(), text, help);
        return Some(subject.finding(Kind::UnknownVariable, severity, warning));
    }
    None
}

fn call_in_a_variable(subject: &LintedHandler) -> Vec<Diagnostic> {
    let HandlerKind::Command(_) = subject.handler.kind else {
        return Vec::new();
    };
    let source = script::source(
        subject.handler,
        &subject.state.layout.project,
        subject.conventions(),
        subject.state.disk,
    );
    let Some(name) = never_set(&source)
        .into_iter()
        .find(|name| !is_given(subject, name))
    else {
        return Vec::new();
    };
    // A script that is out of sight may read stdin, and ignore its arguments.
    let is_all_in_sight = script::find(
        subject.handler,
        &subject.state.layout.project,
        subject.conventions(),
    )
    .is_none_or(|script| subject.state.disk.kind(&script.path).is_some());
    let is_certain = is_all_in_sight && !READS_STDIN.iter().any(|sign| source.contains(sign));
    let warning = Diagnostic::new(
        subject.conventions().clauses.variables.clone(),
        format!("it reads ${name}, which the runtime never sets, so it is always empty"),
        "Read the JSON payload from stdin, as in: jq -r .tool_input.command",
    );
    vec![subject.finding(
        Kind::UnknownVariable,
        if is_certain {
            Severity::Error
        } else {
            Severity::Warning
        },
        warning,
    )]
}
