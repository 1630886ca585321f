//! Something that can change an outcome and that the mock does not follow. Any runtime can have some.

use super::Node;
use crate::diagnostic::Diagnostic;
use crate::spec::ClauseId;

#[derive(Clone, Debug)]
pub struct Unsimulated {
    pub reach: Reach,
    pub warning: Diagnostic,
}

/// What is left unchecked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// All of every step.
    Everything,
    /// Which handlers fire, in every step.
    Handlers,
    /// All of each call to this tool.
    Tool(&'static str),
    /// Whether a call to this tool is approved where the mode, or an ask rule for the whole tool, would ask.
    Approval(&'static str),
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

    pub fn at(self, node: Node) -> Self {
        Self {
            warning: self.warning.at(node.place()),
            ..self
        }
    }
}
