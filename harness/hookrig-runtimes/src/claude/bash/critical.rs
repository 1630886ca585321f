//! Removals that Claude Code always asks about: of the root, the home, the project or all their
//! contents (bash.critical).

use std::path::{Path, PathBuf};

use super::super::permission::files;
use super::super::permission::judgement::{ApprovalLevel, Judgement};
use super::cd::{self, CwdTracking};
use super::{spellings, wrappers};
use crate::shared::words::program_name;
use hookrig_core::engine::state::SessionState;
use hookrig_core::limits;
use hookrig_core::spec::clause;
use hookrig_core::syntax::shell::{Command, Part, Piece, Script, Word};
use hookrig_core::text::is_listed;

/// The names that Claude Code expects to find in the root, ignoring letter case.
const TOP_DIRECTORIES: &str = "bin boot dev etc home lib lib32 lib64 libx32 media mnt opt proc root run \
    sbin srv sys tmp usr var snap nix users library system applications volumes private cores";

/// The judgement that a script must ask, if it removes a critical path.
pub fn removal(script: &Script, directory: CwdTracking, state: &SessionState) -> Option<Judgement> {
    let shell = Shell {
        cwd: state.cwd.into(),
        directory,
        filled: Vec::new(),
        has_run_a_program: false,
        state,
    };
    let target = shell.critical_target(script, limits::NESTING)?;
    Some(Judgement::new(
        ApprovalLevel::AlwaysAsks,
        clause!("bash.critical"),
        format!("removing {target} always needs approval"),
    ))
}

/// The shell, as the commands so far have left it.
#[derive(Clone)]
struct Shell<'a> {
    cwd: PathBuf,
    directory: CwdTracking,
    /// The variables that were set to plain text before any program ran, with that text.
    filled: Vec<(String, String)>,
    has_run_a_program: bool,
    state: &'a SessionState<'a>,
}

impl Shell<'_> {
    /// Finds a critical path that the script removes. `depth` is how many more `sh -c` may be
    /// entered.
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
            self.has_run_a_program = true;
            return;
        }
        for assignment in &command.assignments {
            self.filled.retain(|(name, _)| *name != assignment.name);
            if let Some(value) = assignment.value.literal()
                && !self.has_run_a_program
            {
                self.filled.push((assignment.name.clone(), value));
            }
        }
    }

    fn is_critical(&self, word: &Word) -> bool {
        if self.directory == CwdTracking::Uncertain && could_be_anywhere(&word.text()) {
            return true;
        }
        let mut parts = word.parts.iter().filter(|part| !part.text.is_empty());
        let Some(first) = parts.next() else {
            return false;
        };
        let rest: String = parts.map(|part| part.text.as_str()).collect();
        let is_variable = matches!(first.piece, Piece::Variable(_) | Piece::Parameter(_));
        // Observed: `$A/$B` asks even when `$A` is known.
        if is_variable && rest.starts_with("/$") {
            return true;
        }
        match self.value(first) {
            Some(start) => self.is_critical_path(&(start + &rest)),
            // A substitution could print anything.
            None if !is_variable => rest.trim_matches(['/', '*']).is_empty(),
            // `${NAME:?}` and `${NAME:-other}` are never empty.
            None if first.text.contains(":?") || first.text.contains(":-") => false,
            None => is_at_the_root(&rest),
        }
    }

    /// The text of a part of a word. None for an expansion whose value is not known.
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
        // `directory/*` counts as the directory.
        let directory = path
            .ancestors()
            .find(|level| !level.ends_with("*"))
            .unwrap_or(Path::new("/"));
        let is_root_or_its_child = directory.components().count() <= 2;
        let mut added_directories = self.state.config.directories.iter();
        let empties_an_added_directory =
            directory != path && added_directories.any(|added| added.starts_with(directory));
        is_root_or_its_child
            || self.state.layout.home == directory
            || self.state.layout.project.starts_with(directory)
            || (self.directory == CwdTracking::Followed && self.cwd == directory)
            || empties_an_added_directory
    }
}

/// Whether a target may be all of a critical directory, after a `cd` that is not followed.
fn could_be_anywhere(target: &str) -> bool {
    matches!(target, "*" | "." | "..")
        || (target.ends_with("/*") && !target.starts_with(['/', '~', '$']))
}

/// Whether what follows a variable would be critical, if the variable were empty.
fn is_at_the_root(rest: &str) -> bool {
    let Some(below) = rest.strip_prefix('/') else {
        return false;
    };
    let name = below.trim_end_matches(['/', '*']).to_lowercase();
    name.is_empty() || below.starts_with('*') || is_listed(TOP_DIRECTORIES, &name)
}

/// The operands of an `rm` or an `rmdir`, and none of any other command.
fn removed<'c>(command: &'c Command, argv: &[String]) -> impl Iterator<Item = &'c Word> {
    let start = wrappers::with_env(argv);
    let operands = match argv.get(start).map(|name| program_name(name)) {
        Some("rm" | "rmdir") => &command.words[start + 1..],
        _ => &[],
    };
    operands.iter().filter(|word| !word.raw.starts_with('-'))
}
