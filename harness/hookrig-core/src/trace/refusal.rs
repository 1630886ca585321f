//! What hookrig's own sandbox kept a process from doing.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// One thing that a process tried, and that the sandbox refused. In a real session it may work.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Refusal {
    pub kind: RefusalKind,
    /// The address, URL, path or name of the process.
    pub target: String,
}

/// What a process was trying to do when the sandbox refused it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum RefusalKind {
    /// Connect or send to a network address, or call an HTTP handler.
    Connection,
    /// Look a host name up.
    Lookup,
    /// Accept connections from the machine's network.
    Listen,
    /// Connect to a Unix socket of a program outside the case.
    Socket,
    /// Create, change or remove a file outside the scratch directories.
    Write,
    /// Signal a process outside the case.
    Signal,
    /// Run a real program for which the case has a stub.
    Program,
}

impl Refusal {
    pub fn new(kind: RefusalKind, target: impl fmt::Display) -> Self {
        let target = target.to_string();
        Self { kind, target }
    }

    pub fn is_of_the_network(&self) -> bool {
        use RefusalKind::{Connection, Listen, Lookup};
        matches!(self.kind, Connection | Lookup | Listen)
    }

    /// The flag that lifts it. No flag lets a hook past a stub.
    pub fn flag(&self) -> Option<&'static str> {
        match self.kind {
            RefusalKind::Program => None,
            _ if self.is_of_the_network() => Some("--allow-network"),
            _ => Some("--no-sandbox"),
        }
    }

    /// What the user can do about it.
    pub fn help(&self) -> &'static str {
        match self.kind {
            RefusalKind::Connection | RefusalKind::Lookup | RefusalKind::Listen => {
                "Run with --allow-network, or stub the program that needs the network."
            }
            RefusalKind::Write => {
                "Write under $TMPDIR, $HOME or the project, or run with --no-sandbox."
            }
            RefusalKind::Socket | RefusalKind::Signal => {
                "Stub the program that does it, or run with --no-sandbox."
            }
            RefusalKind::Program => {
                "The stub cannot take that file's place here. Call the program by its name, through PATH."
            }
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let target = &self.target;
        f.write_str("the sandbox refused ")?;
        match self.kind {
            RefusalKind::Connection => write!(f, "a connection to {target}"),
            RefusalKind::Lookup => f.write_str("a DNS lookup"),
            RefusalKind::Listen => write!(f, "to listen on {target}"),
            RefusalKind::Socket => write!(f, "a connection to the socket {target}"),
            RefusalKind::Write => write!(f, "a write to {target}"),
            RefusalKind::Signal => write!(f, "a signal to {target}"),
            RefusalKind::Program => write!(f, "to run {target}, which has a stub"),
        }
    }
}
