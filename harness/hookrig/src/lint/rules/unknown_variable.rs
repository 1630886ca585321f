//! `unknown-variable`: a variable that the runtime never sets, or that nothing expands.
//!
//! A guard that tests an empty variable passes every call, and a path that starts with one leads
//! nowhere.
//!
//! ```json
//! {"type": "command", "command": "case $TOOL_INPUT in *sudo*) exit 2;; esac"}
//! ```

use std::path::PathBuf;

use crate::inspect::script;
use crate::lint::fix::{self, StringEdits};
use crate::lint::handler::LintedHandler;
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::engine::protocol::Job;
use hookrig_core::syntax::edit::Edit;
use hookrig_core::syntax::shell::{self, Part, Piece, Quoting, Word};
use hookrig_runtimes::shared::variables::never_set;
use hookrig_runtimes::{Adapter, RuntimeId};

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

/// The handler expects the call in a variable, and not on stdin.
pub fn call_in_a_variable(linted: &LintedHandler) -> Option<Diagnostic> {
    linted.command()?;
    let setup = linted.setup;
    let script = linted.script.as_ref();
    let is_inside = |path: &&PathBuf| {
        setup
            .target
            .root()
            .is_some_and(|root| path.starts_with(root))
    };
    let path = script.map(|script| &script.path).filter(is_inside);
    let text = path.and_then(|path| setup.disk.read(path).ok());
    let source = format!("{}\n{}", linted.handler.label(), text.unwrap_or_default());
    let mut unset = never_set(&source).into_iter();
    let name = unset.find(|name| !is_given(linted, name))?;
    // A script that is out of sight may read stdin, and ignore its arguments.
    let is_all_in_sight = script.is_none_or(|script| setup.disk.kind(&script.path).is_some());
    // As in `${NAME:-.}` and `${NAME:-$OTHER}`.
    let has_a_real_default = [".", "$"]
        .iter()
        .any(|start| source.contains(&format!("{name}:-{start}")));
    let severity = if has_a_real_default || READS_STDIN.iter().any(|sign| source.contains(sign)) {
        Severity::Note
    } else if is_all_in_sight {
        Severity::Error
    } else {
        Severity::Warning
    };
    let diagnostic = Diagnostic::new(
        linted.conventions().clauses.variables.clone(),
        format!("it reads ${name}, which the runtime never sets, so it is always empty"),
        format!(
            "Read the JSON payload from stdin, as in: jq -r .{}",
            field_for(name)
        ),
    )
    .sharing_cause("the call is expected in a variable");
    Some(linted.finding(RuleId::UnknownVariable, severity, diagnostic))
}

/// The field of the payload that holds what a variable of this name is expected to.
fn field_for(variable: &str) -> &'static str {
    const BY_WORD: [(&str, &str); 8] = [
        ("FILE", "tool_input.file_path"),
        ("PATH", "tool_input.file_path"),
        ("CONTENT", "tool_input.content"),
        ("TOOL_NAME", "tool_name"),
        ("OUTPUT", "tool_response"),
        ("RESULT", "tool_response"),
        ("RESPONSE", "tool_response"),
        ("PROMPT", "prompt"),
    ];
    let fitting = BY_WORD.iter().find(|(word, _)| variable.contains(word));
    fitting.map_or("tool_input.command", |(_, field)| field)
}

/// Whether the settings themselves give the handler this variable.
fn is_given(linted: &LintedHandler, name: &str) -> bool {
    linted.setup.config.env.contains_key(name) || linted.handler.env.contains_key(name)
}

/// The command finds its files through a variable which only another runtime sets.
pub fn another_runtimes_directory(linted: &LintedHandler) -> Option<Diagnostic> {
    linted.command()?;
    // The label has the arguments of exec form too.
    let label = linted.handler.label();
    let parsed = shell::parse(&label).ok()?;
    let words = parsed.commands().into_iter().flat_map(|one| &one.words);
    let mut parts = words.flat_map(|word| &word.parts);
    let (part, owner) = parts.find_map(|part| Some((part, other_owner(linted, &label, part)?)))?;

    let text = format!(
        "it reads ${}, which {} sets and {} does not, so it is always empty",
        script::variable(part)?,
        owner.profile().title,
        linted.setup.runtime.profile().title
    );
    let help = match linted.conventions().project_variables.first() {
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
    let diagnostic = Diagnostic::new(linted.conventions().clauses.variables.clone(), text, help);
    Some(linted.finding(RuleId::UnknownVariable, severity, diagnostic))
}

/// The other runtime that sets this variable, if nothing does here.
fn other_owner(linted: &LintedHandler, label: &str, part: &Part) -> Option<&'static dyn Adapter> {
    let name = script::variable(part)?;
    // `${NAME:-other}` is how one command serves several runtimes.
    let has_fallback = part.text.contains(":-");
    let is_set = linted.conventions().is_directory_variable(name)
        || is_given(linted, name)
        || label.contains(&format!("{name}="));
    if has_fallback || is_set {
        return None;
    }
    RuntimeId::shipping()
        .map(RuntimeId::runtime)
        .find(|other| other.conventions().is_directory_variable(name))
}

/// A path starts with a directory's variable in single quotes. The fix makes them double quotes.
pub fn never_expanded(linted: &LintedHandler) -> Option<Diagnostic> {
    let commands = linted.parsed.as_ref()?.commands();
    let part = commands
        .iter()
        .find_map(|command| single_quoted_directory(linted, &command.words))?;
    let diagnostic = Diagnostic::new(
        linted.conventions().clauses.variables.clone(),
        format!(
            "the variable in '{}' is never expanded, so that path is not found",
            part.text
        ),
        "Write double quotes in place of the single ones.",
    )
    .sharing_cause("a variable in single quotes");
    let finding = linted.finding(RuleId::UnknownVariable, Severity::Error, diagnostic);

    let command = &linted.command()?.command;
    let quoted = format!("'{}'", part.text);
    // Double quotes would give these a meaning too.
    let has_more_syntax = part.text[1..].contains(['$', '`', '"', '\\']);
    let mentions: Vec<_> = command.match_indices(&quoted).collect();
    let ([(start, _)], false) = (&mentions[..], has_more_syntax) else {
        return Some(finding);
    };
    let bytes = *start..start + quoted.len();
    let change = StringEdits {
        string: command,
        edits: vec![Edit::replace(bytes, format!("\"{}\"", part.text))],
    };
    Some(fix::offer_string(finding, linted, &change))
}

/// Only the program, or an interpreter's script, is surely a path. Any other word may be code for
/// another shell, which will expand it.
fn single_quoted_directory<'a>(linted: &LintedHandler, words: &'a [Word]) -> Option<&'a Part> {
    let program = words.first()?;
    let path = match script::interpreter(&program.text()) {
        Some(_) => words[1..].iter().find(|word| word.raw != "run")?,
        None => program,
    };
    let part = path.parts.first()?;
    if part.quoting != Quoting::Single || part.piece != Piece::Literal {
        return None;
    }
    let variable = part.text.strip_prefix('$')?.split('/').next()?;
    if !linted
        .conventions()
        .is_directory_variable(variable.trim_matches(['{', '}']))
    {
        return None;
    }
    // Some runtimes fill a variable in themselves, whatever quotes it stands in.
    let Job::Process { launch, .. } = linted.job() else {
        return None;
    };
    let reaches_the_shell = launch.args.iter().any(|arg| arg.contains(&part.text));
    reaches_the_shell.then_some(part)
}
