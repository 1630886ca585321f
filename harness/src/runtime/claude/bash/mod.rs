//! How Claude Code judges a shell command.

use std::path::PathBuf;

use crate::engine::situation::{Ruling, Selection, Situation};

/// Whether `if: Bash(pattern)` lets a handler run for this command.
pub fn filter(_pattern: &str, _command: &str, _at: &Situation) -> Selection {
    todo!()
}

/// What the `Bash(…)` rules and the built-in checks make of a command.
pub fn judge(_command: &str, _at: &Situation) -> Ruling {
    todo!()
}

/// Where the shell stands after the command has run, if that is somewhere else.
pub fn moves_to(_command: &str, _at: &Situation) -> Option<PathBuf> {
    todo!()
}
