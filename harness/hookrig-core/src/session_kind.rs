//! The two ways in which people run a coding agent.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How a runtime's CLI is run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum SessionKind {
    /// In a terminal, with a user who answers its permission prompts.
    #[default]
    Interactive,
    /// From a script or another program, as with `claude -p`.
    Headless,
}

impl SessionKind {
    pub const ALL: [Self; 2] = [Self::Interactive, Self::Headless];

    /// Its name in a case file and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Interactive => "interactive",
            Self::Headless => "headless",
        }
    }
}

impl fmt::Display for SessionKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for SessionKind {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let found = Self::ALL.into_iter().find(|kind| kind.name() == name);
        found.ok_or("a session is `interactive` or `headless`")
    }
}
