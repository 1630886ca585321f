//! Confining a process to its scratch folders.

use std::path::{Path, PathBuf};
use std::process::Command;

/// The strongest means of confinement that this machine has.
#[derive(Clone, Debug)]
pub struct Sandbox {}

/// A sandbox, and what one case may reach inside it.
#[derive(Clone, Debug)]
pub struct Confinement {
    pub sandbox: Sandbox,
    pub writable: Vec<PathBuf>,
    /// Readable even though they may lie in the caller's home.
    pub readable: Vec<PathBuf>,
}

impl Sandbox {
    pub fn detect() -> anyhow::Result<Self> {
        todo!()
    }

    /// Exactly what is enforced, and what is not, for the user.
    pub fn describe(&self) -> String {
        todo!()
    }
}

impl Confinement {
    /// A command that starts the program confined. The caller adds environment and streams.
    pub fn command(&self, _program: &str, _args: &[String], _cwd: &Path) -> std::io::Result<Command> {
        todo!()
    }
}
