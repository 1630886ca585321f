//! What is made up for a handler that looks for something which is not there.

use std::fmt;

use hookrig_core::text::shell_quoted;
use hookrig_runner::case::{Stub, World};

/// The host of a repository's remote, and that of a variable which holds an address. Neither can exist.
pub const REMOTE_HOST: &str = "git-remote.invalid";
pub const VARIABLE_HOST: &str = "stand-in.invalid";

/// What a failing program prints.
pub const COMPLAINT: &str = "error: one problem was found";

/// One thing that a session is given beyond the setup under review.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum StandIn {
    Variable {
        name: String,
        value: String,
    },
    /// It prints nothing and succeeds, or complains and fails.
    Program {
        name: String,
        fails: bool,
    },
    /// Its path is written as under a case's `files`.
    File {
        path: String,
        text: String,
    },
    /// A commit, a remote, and staged changes to these files.
    Repository {
        branch: &'static str,
        files: Vec<String>,
    },
    Mode(&'static str),
}

impl StandIn {
    pub fn apply_to(&self, world: &mut World) {
        match self {
            Self::Variable { name, value } => drop(world.env.insert(name.clone(), value.clone())),
            Self::Program { name, fails } => {
                let stub = Stub::Canned {
                    stdout: if *fails {
                        format!("{COMPLAINT}\n")
                    } else {
                        String::new()
                    },
                    stderr: String::new(),
                    exit: u8::from(*fails),
                };
                world.stubs.insert(name.clone(), stub);
            }
            Self::File { path, text } => {
                drop(world.files.insert(path.clone(), text.as_str().into()))
            }
            Self::Repository { branch, files } => {
                let steps = world
                    .setup
                    .take()
                    .into_iter()
                    .chain([repository(branch, files)]);
                world.setup = Some(Vec::from_iter(steps).join("\n"));
            }
            Self::Mode(mode) => world.mode = Some((*mode).into()),
        }
    }

    /// Whether it is the file at this path, which may have a placeholder.
    pub fn is_the_file(&self, other: &str) -> bool {
        matches!(self, Self::File { path, .. } if *path == super::probe::plain_paths(other))
    }

    /// Whether the two stand in for the same thing, so that a session can have only one of them.
    pub fn rivals(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Variable { name: a, .. }, Self::Variable { name: b, .. })
            | (Self::Program { name: a, .. }, Self::Program { name: b, .. }) => a == b,
            (Self::File { path: a, .. }, Self::File { path: b, .. }) => {
                a == b || a.starts_with(&format!("{b}/")) || b.starts_with(&format!("{a}/"))
            }
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

/// A step may fail, as where the project has a remote already, and the rest is still of use.
fn repository(branch: &str, files: &[String]) -> String {
    let files = Vec::from_iter(files.iter().map(|file| shell_quoted(file))).join(" ");
    let steps = [
        "git rev-parse --git-dir || git init -q",
        &format!("git symbolic-ref HEAD refs/heads/{branch}"),
        "git config user.name 'Stand In'",
        "git config user.email stand-in@example.invalid",
        &format!("git remote add origin https://{REMOTE_HOST}/example/app.git"),
        "git -c core.hooksPath=/dev/null commit -q --allow-empty -m Start",
        &format!("git update-ref refs/remotes/origin/{branch} HEAD"),
        &format!("git branch -q -u origin/{branch}"),
        &format!(
            r#"for f in {files}; do mkdir -p "$(dirname "$f")"; echo TODO >> "$f"; git add -f "$f"; done"#
        ),
        "true",
    ];
    steps.join("; ")
}

impl fmt::Display for StandIn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Variable { name, .. } => write!(f, "${name}"),
            Self::Program { name, fails: false } => write!(f, "a stub for {name}"),
            Self::Program { name, fails: true } => write!(f, "a failing {name}"),
            Self::File { path, .. } => write!(f, "a file {path}"),
            Self::Repository { branch, .. } => write!(f, "a git remote and changes on {branch}"),
            Self::Mode(mode) => write!(f, "the mode {mode}"),
        }
    }
}
