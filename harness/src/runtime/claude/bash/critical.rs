//! Removals that Claude Code always puts to the user: of the root, the home, the project or all
//! that they hold (bash.critical).

use std::path::{Path, PathBuf};

use super::super::permission::files;
use super::super::permission::judgement::{Judgement, Standing};
use super::{cd, spellings, wrappers};
use crate::engine::rule::bash::{Command, Part, Piece, Script, Word};
use crate::engine::state::SessionState;
use crate::limits;
use crate::spec::clause;

pub fn removal(script: &Script, state: &SessionState) -> Option<Judgement> {
    let shell = Shell {
        cwd: state.cwd.into(),
        filled: Vec::new(),
        state,
    };
    let target = shell.critical_target(script, limits::NESTING)?;
    Some(Judgement::new(
        Standing::AlwaysAsks,
        clause!("bash.critical"),
        format!("removing {target} always needs approval"),
    ))
}

/// The shell, as the commands so far have left it.
#[derive(Clone)]
struct Shell<'a> {
    cwd: PathBuf,
    /// The variables that were set to plain text, with that text.
    filled: Vec<(String, String)>,
    state: &'a SessionState<'a>,
}

impl Shell<'_> {
    /// `depth` is how many `sh -c` may still be entered.
    fn critical_target(mut self, script: &Script, depth: usize) -> Option<String> {
        for command in script.commands() {
            let argv = spellings::words(command);
            let found = match spellings::shell_script(&argv) {
                Some(_) if depth == 0 => None,
                Some(inner) => self.clone().critical_target(&inner, depth - 1),
                None => removed(command, &argv)
                    .find(|word| self.is_critical(word))
                    .map(|word| word.raw.clone()),
            };
            if found.is_some() {
                return found;
            }
            self.note_assignments(command);
            self.cwd = cd::after(&argv, &self.cwd, self.state);
        }
        None
    }

    fn note_assignments(&mut self, command: &Command) {
        if !command.words.is_empty() {
            return;
        }
        for assignment in &command.assignments {
            self.filled.retain(|(name, _)| *name != assignment.name);
            if let Some(value) = assignment.value.literal() {
                self.filled.push((assignment.name.clone(), value));
            }
        }
    }

    fn is_critical(&self, word: &Word) -> bool {
        // Where a `cd` leads is not trusted, so these may still mean the project.
        if self.cwd != self.state.cwd && matches!(word.raw.as_str(), "*" | ".") {
            return true;
        }
        let mut parts = word.parts.iter().filter(|part| !part.text.is_empty());
        let Some(first) = parts.next() else {
            return false;
        };
        let rest: String = parts.map(|part| part.text.as_str()).collect();
        if let Some(start) = self.value(first) {
            return self.is_critical_path(&(start + &rest));
        }
        match first.piece {
            // It could print anything.
            Piece::Substitution(_) => rest.trim_matches(['/', '*']).is_empty(),
            // `${NAME:?}` stops the shell when the variable is empty.
            _ if first.text.contains(":?") => false,
            // An empty variable would leave the root.
            _ => rest == "/" || rest.starts_with("/*"),
        }
    }

    /// Nothing for an expansion whose value is not known.
    fn value(&self, part: &Part) -> Option<String> {
        if !matches!(
            part.piece,
            Piece::Substitution(_) | Piece::Variable(_) | Piece::Parameter(_)
        ) {
            return Some(part.text.clone());
        }
        match part.text.trim_matches(['$', '{', '}']) {
            "HOME" => Some(self.state.layout.home.to_string_lossy().into()),
            "PWD" => Some(self.cwd.to_string_lossy().into()),
            wanted => {
                let (_, value) = self.filled.iter().find(|(name, _)| name == wanted)?;
                Some(value.clone())
            }
        }
    }

    fn is_critical_path(&self, text: &str) -> bool {
        let path = files::absolute_from(&self.cwd, text, self.state);
        // `folder/*` counts as the folder.
        let folder = path
            .ancestors()
            .find(|level| !level.ends_with("*"))
            .unwrap_or(Path::new("/"));
        let is_root_or_its_child = folder.components().count() <= 2;
        let mut added_folders = self.state.config.directories.iter();
        let empties_an_added_folder =
            folder != path && added_folders.any(|added| added.starts_with(folder));
        is_root_or_its_child
            || self.state.layout.home == folder
            || self.state.layout.project.starts_with(folder)
            || empties_an_added_folder
    }
}

/// The operands of an `rm` or an `rmdir`, and none of any other command.
fn removed<'c>(command: &'c Command, argv: &[String]) -> impl Iterator<Item = &'c Word> {
    let start = wrappers::with_env(argv);
    let operands = match argv.get(start).map(|name| wrappers::without_folder(name)) {
        Some("rm" | "rmdir") => &command.words[start + 1..],
        _ => &[],
    };
    operands.iter().filter(|word| !word.raw.starts_with('-'))
}
