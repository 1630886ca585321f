//! `unquoted-path`: a directory's variable that the shell splits at spaces.
//!
//! The command works for its author, and fails for anybody whose path has a space.
//!
//! ```json
//! {"type": "command", "command": "$PROJECT/hooks/guard.sh"}
//! ```
//!
//! The fix puts the variable in double quotes.

use crate::inspect::script;
use crate::lint::fix::{self, StringEdits};
use crate::lint::handler::LintedHandler;
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::syntax::edit::{self, Edit};
use hookrig_core::syntax::shell::{self, Part, Piece, Quoting};
use hookrig_core::text::is_listed;
use hookrig_runtimes::Conventions;

/// Commands to which the splitting of a word does no harm.
const UNHARMED: &str = "echo export local readonly declare [[";

/// How many mentions of a variable are tried, each of which costs a parse.
const MOST_MENTIONS: usize = 16;

pub fn review(linted: &LintedHandler) -> Option<Diagnostic> {
    let conventions = linted.conventions();
    let breaking = breaking_parts(linted.parsed.as_ref()?, conventions);
    let part = breaking.first()?;
    let fault = if is_quoted_by_the_runtime(part, conventions) {
        "is quoted twice"
    } else {
        "is not in quotes"
    };
    let text = format!(
        "{} {fault}, so the command breaks in a directory whose path has a space",
        part.text
    );
    let help = format!("Write {}.", fixed(part, conventions));
    let diagnostic =
        Diagnostic::new(conventions.clauses.shell.clone(), text, help).sharing_cause(fault);
    let finding = linted.finding(RuleId::UnquotedPath, Severity::Warning, diagnostic);

    let command = &linted.command()?.command;
    let change = StringEdits {
        string: command,
        edits: edits(command, &breaking, conventions),
    };
    Some(fix::offer_string(finding, linted, &change))
}

fn breaking_parts<'a>(parsed: &'a shell::Script, conventions: &Conventions) -> Vec<&'a Part> {
    let mut breaking = Vec::new();
    for command in parsed.commands() {
        let program = command.words.first();
        if program.is_some_and(|program| is_listed(UNHARMED, &program.raw)) {
            continue;
        }
        let parts = command.words.iter().flat_map(|word| &word.parts);
        breaking.extend(parts.filter(|part| breaks(part, conventions)));
    }
    breaking
}

fn breaks(part: &Part, conventions: &Conventions) -> bool {
    if !script::variable(part).is_some_and(|name| conventions.is_directory_variable(name)) {
        return false;
    }
    if is_quoted_by_the_runtime(part, conventions) {
        return part.quoting == Quoting::Double;
    }
    part.quoting == Quoting::Bare
}

/// Where the runtime puts a quoted path for `$NAME`, it is further quotes that break the path.
fn is_quoted_by_the_runtime(part: &Part, conventions: &Conventions) -> bool {
    conventions.quotes_variables && matches!(part.piece, Piece::Variable(_))
}

fn fixed(part: &Part, conventions: &Conventions) -> String {
    if is_quoted_by_the_runtime(part, conventions) {
        // The runtime leaves `${NAME}` to the shell.
        return format!("${{{}}}", part.text.trim_start_matches('$'));
    }
    format!("\"{}\"", part.text)
}

/// A parse has no offsets, so each mention is tried, and kept if it leaves one fault fewer.
fn edits(command: &str, breaking: &[&Part], conventions: &Conventions) -> Vec<Edit> {
    let mut edits = Vec::new();
    for part in breaking.iter().take(MOST_MENTIONS) {
        for (start, text) in command.match_indices(&part.text).take(MOST_MENTIONS) {
            let edit = Edit::replace(start..start + text.len(), fixed(part, conventions));
            if edits.contains(&edit) || continues_a_name(text, &command[edit.end..]) {
                continue;
            }
            let tried = shell::parse(&edit::apply(command, vec![edit.clone()]));
            if tried.is_ok_and(|tried| breaking_parts(&tried, conventions).len() < breaking.len()) {
                edits.push(edit);
            }
        }
    }
    edits
}

fn continues_a_name(mention: &str, rest: &str) -> bool {
    !mention.ends_with('}') && rest.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '_')
}
