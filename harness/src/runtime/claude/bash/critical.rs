//! Removals that Claude Code always puts to the user: of the root, the home, the project or all that they hold.

use std::path::{Path, PathBuf};

use super::super::permission::files;
use super::super::permission::judgement::{Judgement, Standing};
use super::restrict::{shell_script, words};
use super::wrappers;
use crate::engine::rule::bash::{Piece, Script, Word};
use crate::engine::state::SessionState;
use crate::spec::clause;

pub fn removal(script: &Script, state: &SessionState) -> Option<Judgement> {
    let target = critical_target(script, state, crate::limits::NESTING)?;
    Some(Judgement::new(
        Standing::AlwaysAsks,
        clause!("bash.critical"),
        format!("removing {target} always needs approval"),
    ))
}

fn critical_target(script: &Script, state: &SessionState, depth: usize) -> Option<String> {
    let mut cwd = PathBuf::from(state.cwd);
    script.commands().into_iter().find_map(|command| {
        let argv = words(command);
        let here = SessionState {
            cwd: &cwd,
            ..*state
        };
        if let Some(inner) = shell_script(&argv) {
            return critical_target(&inner, &here, depth.checked_sub(1)?);
        }
        let start = wrappers::with_env(&argv);
        let (inner, operands) = (&argv[start..], command.words.get(start + 1..)?);
        let mut operands = operands.iter().filter(|word| !word.raw.starts_with('-'));
        match inner.first()?.rsplit('/').next()? {
            "rm" | "rmdir" => {
                return operands
                    .find(|word| is_critical(word, &here) || (cwd != state.cwd && word.raw == "*"))
                    .map(|word| word.raw.clone());
            }
            "cd" => cwd = files::absolute(&operands.next().map_or("~".into(), Word::text), &here),
            _ => {}
        }
        None
    })
}

fn is_critical(word: &Word, state: &SessionState) -> bool {
    let home = state.layout.home.to_string_lossy();
    let text = word
        .text()
        .replace("${HOME}", &home)
        .replace("$HOME", &home);
    let mut parts = word.parts.iter().filter(|part| !part.text.is_empty());
    match parts
        .next()
        .filter(|first| !first.text.contains("HOME"))
        .map(|first| &first.piece)
    {
        Some(Piece::Substitution(_)) => {
            return parts.all(|part| part.text.trim_matches(['/', '*']).is_empty());
        }
        // An empty variable would leave the root.
        Some(Piece::Variable(_) | Piece::Parameter(_)) => {
            return parts.next().is_some_and(|rest| {
                rest.text.starts_with('/') && rest.text.trim_matches(['/', '*']).is_empty()
            });
        }
        _ => {}
    }
    let path = files::absolute(&text, state);
    let folder = path
        .ancestors()
        .find(|level| !level.ends_with("*"))
        .unwrap_or(Path::new("/"));
    !text.is_empty()
        && (folder.components().count() <= 2
            || state.layout.home == folder
            || state.layout.project.starts_with(folder))
}
