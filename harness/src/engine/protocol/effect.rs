//! What an allowed call or a prompt sets going.

use std::path::PathBuf;

use serde_json::Value;

use crate::diagnostic::{Diagnostic, Why};
use crate::engine::state::ToolCall;

/// What an allowed call does.
#[derive(Clone, Debug, Default)]
pub struct Effect {
    /// The response, as hooks see it.
    pub response: Value,
    /// The response, as the model sees it.
    pub told: Value,
    pub error: Option<String>,
    /// No hook hears of its result.
    pub unreported: bool,
    /// Names a part of it that is not simulated, which leaves the step's hooks and text unchecked.
    pub not_simulated: Option<Diagnostic>,
    pub changes: Vec<Change>,
    pub cwd: Option<PathBuf>,
    pub mode: Option<String>,
    /// The skill that it starts, as an index into `Config::components`.
    pub skill: Option<usize>,
    pub subagent: Option<Subagent>,
    /// The call ends the subagent that makes it, with this as its report.
    pub report: Option<String>,
}

/// What a call does to one file.
#[derive(Clone, Debug)]
pub enum Change {
    Write(PathBuf, String),
    Remove(PathBuf),
}

/// The call that a runtime makes of another.
#[derive(Debug)]
pub struct Resolved {
    pub call: ToolCall,
    pub why: Why,
}

#[derive(Clone, Debug)]
pub struct Subagent {
    pub kind: String,
    pub prompt: String,
    /// An index into `Config::components`, unless it is built in.
    pub component: Option<usize>,
    pub tools: ToolSet,
    pub mode: Option<String>,
}

#[derive(Debug, Default)]
pub struct Expansion {
    /// The skill that it starts, as an index into `Config::components`.
    pub skill: Option<usize>,
    pub texts: Vec<String>,
}

/// Which of the session's tools a subagent gets.
#[derive(Clone, Debug, Default)]
pub struct ToolSet {
    pub only: Option<Vec<String>>,
    pub without: Vec<String>,
}

impl ToolSet {
    /// The name of an MCP server stands for all of its tools.
    pub fn holds(&self, tool: &str) -> bool {
        let names = |name: &String| {
            let rest = tool.strip_prefix(name.trim_end_matches("__*"));
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with("__"))
        };
        self.only.as_ref().is_none_or(|only| only.iter().any(names))
            && !self.without.iter().any(names)
    }
}
