//! What the command line asks of the sandbox.

use serde::{Deserialize, Serialize};

/// How a command's hooks, `setup`, `prepare` and `check` are to be confined.
#[derive(Clone, Copy, Debug, Default)]
pub struct SandboxPolicy {
    pub level: SandboxLevel,
    /// Hooks may use the network, and HTTP handlers are called.
    pub allow_network: bool,
    /// `prepare` gets the network in a strict sandbox too.
    pub allow_prepare: bool,
}

/// How far the files under test are trusted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum SandboxLevel {
    /// `--no-sandbox`: hooks run with the user's rights.
    Off,
    /// For the user's own files: hooks read what the user can, and change nothing.
    /// Where no sandbox works, they run unconfined.
    #[default]
    Standard,
    /// `--sandbox`, for a stranger's files: the home is hidden too, and a sandbox is required.
    Strict,
}
