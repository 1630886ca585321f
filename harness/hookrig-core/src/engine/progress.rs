//! What earlier calls and answers have left behind in a session, which later calls depend on.

use std::path::PathBuf;

/// The state that earlier steps have left in a session.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// The rules that hooks have taken away. They stay in `Config::rules`, where traces index them.
    pub dropped_rules: Vec<usize>,
    /// The files of instructions and skills that opening another file has brought in.
    pub loaded_files: Vec<PathBuf>,
    pub mode_before_plan: Option<String>,
    pub tasks: Vec<Task>,
    /// The worktree that the session has entered.
    pub worktree: Option<Worktree>,
}

/// That of a session before its first step.
pub static NO_PROGRESS: Progress = Progress {
    dropped_rules: Vec::new(),
    loaded_files: Vec::new(),
    mode_before_plan: None,
    tasks: Vec::new(),
    worktree: None,
};

/// An entry of the agent's task list.
#[derive(Clone, Debug)]
pub struct Task {
    pub id: String,
    pub subject: String,
    pub description: String,
    pub status: String,
}

/// A git worktree that the session has entered.
#[derive(Clone, Debug, PartialEq)]
pub struct Worktree {
    pub directory: PathBuf,
    pub is_from_a_hook: bool,
}
