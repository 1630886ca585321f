//! How Claude Code judges a shell command.

use std::path::PathBuf;

use crate::engine::situation::{Selection, Situation};
use crate::trace::Why;

/// How far a command gets by itself. Weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Allowed,
    Unmatched,
    Guarded,
    Insisted,
    Denied,
}

#[derive(Clone, Debug)]
pub struct Judgement {
    pub standing: Standing,
    pub why: Why,
    /// The rules that decided, as indexes into `Config::rules`.
    pub rules: Vec<usize>,
}

/// Whether `if: Bash(pattern)` lets a handler run for this command.
pub fn filter(_pattern: &str, _command: &str, _at: &Situation) -> Selection {
    todo!()
}

/// What the `Bash(…)` rules and the built-in checks make of a command.
pub fn judge(_command: &str, _at: &Situation) -> Judgement {
    todo!()
}

/// Where the shell stands after the command has run, if that is somewhere else.
pub fn moves_to(_command: &str, _at: &Situation) -> Option<PathBuf> {
    todo!()
}
