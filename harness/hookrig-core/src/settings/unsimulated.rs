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
    /// The outcome of each call to this tool that no hook and no rule denies.
    Approval(&'static str),
}

impl Unsimulated {
    pub fn new(reach: Reach, clause: ClauseId, cause: &str) -> Self {
        let text = format!("not simulated, so the step is unchecked: {cause}");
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
