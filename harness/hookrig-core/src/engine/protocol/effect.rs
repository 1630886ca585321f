//! The effects of an allowed call or a prompt.

use std::path::PathBuf;

use serde_json::Value;

use super::UnknownOutput;
use crate::diagnostic::{Diagnostic, Why};
use crate::engine::host::Launch;
use crate::engine::progress::Progress;
use crate::engine::state::ToolCall;
use crate::settings::Unsimulated;
use crate::spec::ClauseId;
use crate::trace::Key;

/// An event that has no point of its own in the loop: its name, and its own fields.
pub type FollowUp = (&'static str, Value);

/// What an allowed call does.
#[derive(Clone, Debug, Default)]
pub struct Effect {
    /// The response, as hooks see it.
    pub response: Value,
    /// The response, as the model sees it.
    pub told: Value,
    pub error: Option<String>,
    /// No hook receives its result.
    pub unreported: bool,
    /// A part of it that is not simulated.
    pub not_simulated: Option<NotSimulated>,
    /// The real output, where `told` is only a stand-in for it.
    pub unknown_output: Option<UnknownOutput>,
    /// What it starts that is not simulated, which leaves later steps unchecked.
    pub later_unsimulated: Option<Unsimulated>,
    /// Text that reaches the model after the result.
    pub context: Vec<String>,
    /// The events that fire while it runs. `ToolUse::conclude` gets their answer.
    pub events: Vec<FollowUp>,
    /// A program that has to run for real, for later hooks to find what it makes.
    pub command: Option<Launch>,
    pub progress: Option<Progress>,
    pub changes: Vec<FileChange>,
    pub cwd: Option<PathBuf>,
    pub mode: Option<String>,
    /// The skill that it starts, as an index into `Config::components`.
    pub skill: Option<usize>,
    pub subagent: Option<Subagent>,
    /// The call ends the subagent that makes it, with this as its report.
    pub report: Option<String>,
}

/// A part of a call's effect that the mock does not simulate, and the keys of its step that are therefore unknown.
#[derive(Clone, Debug)]
pub struct NotSimulated {
    pub warning: Diagnostic,
    pub keys: Vec<Key>,
}

impl NotSimulated {
    /// `what` is the subject of "is not simulated", such as "this Grep pattern".
    pub fn new(clause: ClauseId, what: &str, keys: &[Key]) -> Self {
        let text = format!("{what} is not simulated");
        Self {
            warning: Diagnostic::new(clause, text, "Play the case with --live."),
            keys: keys.into(),
        }
    }

    pub fn with_help(mut self, help: &str) -> Self {
        self.warning.help = help.into();
        self
    }
}

/// What a call does to one file.
#[derive(Clone, Debug)]
pub enum FileChange {
    Write(PathBuf, String),
    Remove(PathBuf),
}

/// The call that a runtime makes of another.
#[derive(Debug)]
pub struct Resolved {
    pub call: ToolCall,
    pub why: Why,
}

/// A subagent to start, with its prompt and its limits.
#[derive(Clone, Debug, Default)]
pub struct Subagent {
    pub kind: String,
    pub prompt: String,
    /// An index into `Config::components`, unless it is built in.
    pub component: Option<usize>,
    pub tools: ToolSet,
    pub mode: Option<String>,
    /// Where it works, if not where its parent does.
    pub cwd: Option<PathBuf>,
    pub most_requests: Option<usize>,
}

/// What a prompt brings in beside its text.
#[derive(Debug, Default)]
pub struct Expansion {
    /// The skill that it starts, as an index into `Config::components`.
    pub skill: Option<usize>,
    pub texts: Vec<String>,
    /// What commands add to `texts`, where the mock did not produce that.
    pub unknown_output: Option<UnknownOutput>,
    /// A subagent that takes the turn over.
    pub subagent: Option<Subagent>,
}

/// A prompt that the runtime deals with itself, with no event for a prompt and no turn of the model.
#[derive(Debug)]
pub struct LocalCommand {
    pub why: Why,
    /// The event whose hooks can refuse it.
    pub gate: Option<FollowUp>,
    /// The events that fire if they do not.
    pub events: Vec<FollowUp>,
    /// It makes a request of its own, as for a summary.
    pub consults_the_model: bool,
    /// The hooks of skills end with it.
    pub starts_afresh: bool,
    /// What the model is told of it, if the model then replies as it does to a prompt.
    pub for_model: Option<Expansion>,
}

impl LocalCommand {
    pub fn new(why: Why) -> Self {
        Self {
            why,
            gate: None,
            events: Vec::new(),
            consults_the_model: false,
            starts_afresh: false,
            for_model: None,
        }
    }
}

/// Which of the session's tools a subagent gets.
#[derive(Clone, Debug, Default)]
pub struct ToolSet {
    pub only: Option<Vec<String>>,
    pub without: Vec<String>,
}

impl ToolSet {
    pub fn contains(&self, tool: &str) -> bool {
        let is_in = |names: &[String]| names.iter().any(|name| stands_for(name, tool));
        self.only.as_deref().is_none_or(is_in) && !is_in(&self.without)
    }
}

/// The name of an MCP server stands for all of its tools.
fn stands_for(name: &str, tool: &str) -> bool {
    let rest = tool.strip_prefix(name.trim_end_matches("__*"));
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with("__"))
}
