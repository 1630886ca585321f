//! `shell-dialect`: bash's own syntax, in a command or a script that `sh` runs.
//!
//! On macOS `sh` is bash, so it works for its author. On Debian and Ubuntu `sh` is dash, where it
//! fails or means something else.
//!
//! ```json
//! {"type": "command", "command": "[[ $(jq -r .tool_input.command) == *sudo* ]] && exit 2"}
//! ```

use std::path::Path;

use crate::inspect::script::SourceScript;
use crate::lint::handler::LintedHandler;
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::engine::protocol::Job;
use hookrig_core::syntax::shell::{self, Command, Piece, Statement};
use hookrig_core::text::is_listed;

const BASH_BUILTINS: &str = "[[ source declare typeset shopt mapfile readarray pushd popd let";

/// Signs that the text sees to it that bash runs it.
const PICKS_ITS_SHELL: [&str; 3] = ["BASH_VERSION", "exec bash", "exec /bin/bash"];

/// A piece of bash's syntax, and what dash does with it.
struct Bashism {
    syntax: String,
    under_dash: &'static str,
}

pub fn review(linted: &LintedHandler) -> Option<Diagnostic> {
    let (subject, bashism, help) = match in_the_command(linted) {
        Some(bashism) => (
            "its command".to_owned(),
            bashism,
            "Move the command into a script that starts with #!/usr/bin/env bash.",
        ),
        None => {
            let script = linted.script.as_ref()?;
            let help = match script.interpreter {
                Some(_) => "Run it with bash in place of sh.",
                None => "Start it with #!/usr/bin/env bash.",
            };
            (script.written.clone(), in_the_script(linted, script)?, help)
        }
    };
    let Bashism { syntax, under_dash } = bashism;
    let text = format!(
        "{subject} is run by sh, and uses bash's `{syntax}`. Where sh is dash, as on Debian and \
         Ubuntu, {under_dash}"
    );
    let diagnostic = Diagnostic::new(linted.conventions().clauses.shell.clone(), text, help);
    Some(linted.finding(RuleId::ShellDialect, Severity::Warning, diagnostic))
}

fn in_the_command(linted: &LintedHandler) -> Option<Bashism> {
    if !is_started_by_sh(linted) {
        return None;
    }
    first_bashism(&linted.command()?.command, linted.parsed.as_ref()?)
}

fn is_started_by_sh(linted: &LintedHandler) -> bool {
    matches!(linted.job(), Job::Process { launch, .. } if Path::new(&launch.program).ends_with("sh"))
}

fn in_the_script(linted: &LintedHandler, script: &SourceScript) -> Option<Bashism> {
    let text = linted.setup.text(&script.path)?;
    let is_run_by_sh = match (script.interpreter, text.lines().next()?.strip_prefix("#!")) {
        (Some((name, _)), _) => name == "sh" || name == "dash",
        (None, Some(line)) => line.split([' ', '/']).any(|word| word == "sh"),
        // A shell reads a script that has no `#!` line itself.
        (None, None) => script.written.ends_with(".sh") && is_started_by_sh(linted),
    };
    if !is_run_by_sh {
        return None;
    }
    first_bashism(&text, &shell::parse(&text).ok()?)
}

fn first_bashism(text: &str, parsed: &shell::Script) -> Option<Bashism> {
    if PICKS_ITS_SHELL.iter().any(|sign| text.contains(sign)) {
        return None;
    }
    parsed.walk().into_iter().find_map(|statement| {
        in_redirects(statement)
            .or_else(|| in_words(statement))
            .or_else(|| in_program(statement.command()?))
    })
}

fn bashism(syntax: &str, under_dash: &'static str) -> Option<Bashism> {
    Some(Bashism {
        syntax: syntax.into(),
        under_dash,
    })
}

const SYNTAX_ERROR: &str = "that is a syntax error, and the shell exits 2";

fn in_redirects(statement: &Statement) -> Option<Bashism> {
    let mut operators = statement
        .redirects()
        .iter()
        .map(|one| one.operator.as_str());
    operators.find_map(|operator| match operator {
        "<<<" => bashism(operator, SYNTAX_ERROR),
        "&>" | "&>>" => bashism(
            operator,
            "that runs the command in the background, and its exit code is lost",
        ),
        _ => None,
    })
}

fn in_words(statement: &Statement) -> Option<Bashism> {
    let mut parts = statement.words().flat_map(|word| &word.parts);
    parts.find_map(|part| match part.piece {
        Piece::Process(_) => bashism("<(…)", SYNTAX_ERROR),
        Piece::Array(_) => bashism("name=(…)", SYNTAX_ERROR),
        Piece::Parameter(_) if is_a_bash_expansion(&part.text) => {
            bashism(&part.text, "that is a bad substitution")
        }
        _ => None,
    })
}

/// `${a/b/c}`, `${a,,}`, `${a^^}`, `${a[0]}` or `${a:0:3}`.
fn is_a_bash_expansion(expansion: &str) -> bool {
    let inside = expansion.trim_start_matches("${");
    let operator = inside.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    let is_a_slice = operator
        .strip_prefix(':')
        .is_some_and(|rest| !rest.starts_with(['-', '=', '+', '?']));
    is_a_slice || operator.starts_with(['/', ',', '^', '['])
}

fn in_program(command: &Command) -> Option<Bashism> {
    let program = command.words.first()?.raw.as_str();
    if is_listed(BASH_BUILTINS, program) {
        return bashism(program, "that command is not found");
    }
    let is_a_test = program == "[" || program == "test";
    if is_a_test && command.words.iter().any(|word| word.raw == "==") {
        return bashism("==", "that test always fails");
    }
    None
}
