//! Something that can change an outcome and that the mock does not follow. Any runtime can have some.

use super::Node;
use crate::diagnostic::Diagnostic;
use crate::expect::Key;
use crate::spec::ClauseId;

/// A setting or a feature that the mock does not follow, and what it leaves unknown.
#[derive(Clone, Debug)]
pub struct Unsimulated {
    pub reach: Reach,
    pub warning: Diagnostic,
}

/// What is left unchecked. A tool's name can have `*` in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// All of every step.
    Everything,
    /// All of every step from the next prompt on.
    LaterPrompts,
    /// Which handlers fire, in every step.
    Handlers,
    /// These keys of every step.
    Keys(&'static [Key]),
    /// The outcome of a call to this tool, unless a hook or a rule denies it.
    Outcome(&'static str),
    /// All of each call to this tool.
    Tool(&'static str),
    /// Whether a call to this tool is approved where the mode, or an ask rule for the whole tool, would ask.
    Approval(&'static str),
}

impl Reach {
    /// In the place of a tool's name, it stands for every tool.
    pub const ANY_TOOL: &str = "*";
}

impl Unsimulated {
    pub fn new(reach: Reach, clause: ClauseId, cause: &str) -> Self {
        let text = format!("not simulated: {cause}");
        let help = "Play the case with --live, or leave that out of it.";
        Self {
            reach,
            warning: Diagnostic::new(clause, text, help),
        }
    }

    pub fn with_help(mut self, help: &str) -> Self {
        self.warning.help = help.into();
        self
    }

    pub fn at(self, node: Node) -> Self {
        Self {
            warning: self.warning.at(node.place()),
            ..self
        }
    }
}
