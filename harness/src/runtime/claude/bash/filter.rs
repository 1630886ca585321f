//! `if: Bash(…)`, which lets the handler run whenever it cannot tell.

use super::super::permission::filter::tested;
use super::pattern::Pattern;
use super::restrict::words;
use super::wrappers;
use crate::engine::rule::bash::{self, Command, Piece, Quoting, Script};
use crate::engine::situation::{Selection, Situation};
use crate::spec::clause;

pub fn filter(specifier: &str, source: &str, at: &Situation) -> Selection {
    let pattern = Pattern::parse(specifier);
    let matches = |argv: &[String]| wrappers::layers(argv).iter().any(|layer| pattern.matches(&layer.join(" ")));
    let cannot_tell = |cause: &str| {
        Selection::new(true, clause("if.cannot-tell"), format!("cannot tell, for {cause}, so the handler runs"))
    };
    let Some(script) = super::parse(source) else { return cannot_tell("a command that does not parse") };
    match super::see_through(source, &script, at) {
        Ok(plain) => tested(plain.commands.iter().any(|simple| matches(&simple.argv)), clause("if.bash")),
        Err(_)
            if !pattern.has_arguments()
                && script.commands().into_iter().all(has_a_known_name)
                && is_one_command(&script) =>
        {
            tested(script.commands().into_iter().any(|command| matches(&words(command))), clause("if.bash"))
        }
        Err(cause) => cannot_tell(cause),
    }
}

fn is_one_command(script: &Script) -> bool {
    script.walk().into_iter().all(|statement| statement.command().is_some()) && script.statements.len() == 1
}

/// Its name is plain, and what is unknown of it is whole, unquoted arguments.
fn has_a_known_name(command: &Command) -> bool {
    let is_fine = |word: &bash::Word| match &word.parts[..] {
        [part] if matches!(part.piece, Piece::Variable(_) | Piece::Substitution(_)) => part.quoting == Quoting::Bare,
        _ if word.raw.starts_with("\"$(") && word.parts.iter().filter(|part| !part.text.is_empty()).count() == 1 => {
            true
        }
        parts => {
            word.literal().is_some()
                && !word.has_braces()
                && parts.iter().all(|part| !matches!(part.quoting, Quoting::Dollar | Quoting::Escaped))
        }
    };
    command.words.first().is_some_and(|name| name.literal().is_some())
        && command.words.iter().all(is_fine)
        && command.redirects.is_empty()
        && command.assignments.is_empty()
}
