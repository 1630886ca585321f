//! `if: Bash(…)`, which lets the handler run whenever it cannot tell.

use super::super::permission::filter::tested;
use super::pattern::Pattern;
use super::restrict::words;
use super::wrappers;
use crate::engine::rule::bash::{self, Command, Piece, Quoting, Script};
use crate::engine::state::{Selection, SessionState};
use crate::spec::clause;
use crate::text::is_listed;

pub fn filter(specifier: &str, source: &str, state: &SessionState) -> Selection {
    let pattern = Pattern::parse(specifier);
    let matches = |argv: &[String]| {
        wrappers::layers(argv)
            .iter()
            .any(|layer| pattern.matches(&layer.join(" ")))
    };
    let matches_directly = |argv: &[String]| {
        pattern.matches(&argv.join(" "))
            || (argv[0] == "xargs" && pattern.matches(&argv[1..].join(" ")))
    };
    let cannot_tell = |cause: &str| {
        Selection::new(
            true,
            clause!("if.cannot-tell"),
            format!("cannot tell, for {cause}, so the handler runs"),
        )
    };
    let Some(script) = super::parse(source) else {
        return cannot_tell("a command that does not parse");
    };
    match super::see_through(source, &script, state) {
        Ok(plain)
            if plain
                .commands
                .iter()
                .any(|simple| matches_directly(&simple.argv)) =>
        {
            tested(true, clause!("if.bash"))
        }
        Ok(plain) if plain.commands.iter().any(|simple| matches(&simple.argv)) => Selection {
            may_only_deny: true,
            ..Selection::new(
                true,
                clause!("if.wrapped"),
                "matched past a wrapper, so only a denial counts",
            )
        },
        Ok(_) => tested(false, clause!("if.bash")),
        Err(_)
            if !pattern.minds_arguments()
                && script.commands().into_iter().all(has_a_known_name)
                && is_one_command(&script) =>
        {
            tested(
                script
                    .commands()
                    .into_iter()
                    .any(|command| matches(&words(command))),
                clause!("if.bash"),
            )
        }
        Err(cause) => cannot_tell(cause),
    }
}

/// Programs that may run whatever their arguments say, beside the wrappers.
const RUNNERS: &str = "find sh bash dash zsh eval source . awk python python3 node perl ruby php";

/// One simple command, and one in each of its substitutions.
fn is_one_command(script: &Script) -> bool {
    let [statement] = &script.statements[..] else {
        return false;
    };
    statement.command().is_some()
        && statement
            .words()
            .flat_map(bash::Word::scripts)
            .all(is_one_command)
}

/// Its name is plain, and what is unknown of it is substitutions and whole, unquoted variables.
fn has_a_known_name(command: &Command) -> bool {
    let is_fine = |word: &bash::Word| {
        let is_fine = |part: &bash::Part| match part.piece {
            Piece::Literal => matches!(part.quoting, Quoting::Bare | Quoting::Double),
            Piece::Variable(_) => part.quoting == Quoting::Bare && word.parts.len() == 1,
            Piece::Substitution(_) => true,
            _ => false,
        };
        word.parts.iter().all(is_fine) && !word.has_braces()
    };
    let runs_others = |name: &String| is_listed(RUNNERS, name) || wrappers::is_wrapper(name);
    command
        .words
        .first()
        .and_then(bash::Word::literal)
        .is_some_and(|name| !runs_others(&name))
        && command.words.iter().all(is_fine)
        && command.redirects.is_empty()
        && command.assignments.is_empty()
}
