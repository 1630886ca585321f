//! What hooks ask of the session, in terms that every runtime shares.

use serde_json::Value;

use super::protocol::NotSimulated;
use super::state::ToolCall;
use crate::diagnostic::{Diagnostic, Why};
use crate::expect::Failure;
use crate::trace::{Key, ToolMode, Verdict};

/// The answer of one handler, or of all the handlers of one firing.
#[derive(Clone, Debug, Default)]
pub struct Answer {
    /// `Deny` refuses whatever the event announces: a call, a prompt, a request, the end of a turn.
    pub verdict: Verdict,
    /// Goes to the model with a denied call or a refused stop, and otherwise to the user.
    pub reason: Option<String>,
    /// The turn ends, with no further request.
    pub halt: bool,
    /// The handler says outright that the turn goes on, which can undo another's `halt`.
    pub lifts_halt: bool,
    /// The text that the model should be taken to have said instead of its reply.
    pub reply: Option<String>,
    /// A call to make after a finished one, whose result takes that one's place.
    pub tail_call: Option<ToolCall>,
    /// What the answer bears on, for the whole session, in a way that is not simulated.
    pub unsimulated: Vec<Key>,
    /// What the answer does to its own step in a way that is not simulated.
    pub not_simulated: Option<NotSimulated>,
    /// The conversation starts afresh.
    pub clears_conversation: bool,
    /// The handler is a `once` handler, and has had its run.
    pub is_spent: bool,
    /// The sequential handlers after this one do not run.
    pub ends_chain: bool,
    /// The whole input that the call should have instead.
    pub input: Option<Value>,
    /// What the model should be told of a finished call, or of a prompt, instead.
    pub result: Option<Value>,
    /// The handler exited 0. Only a runtime with sequential handlers says so.
    pub succeeded: bool,
    pub tools: Option<ToolLimit>,
    /// Changes to the session's permissions.
    pub grants: Vec<Grant>,
    /// Files in which the runtime keeps output that is too long to show.
    pub files: Vec<(std::path::PathBuf, String)>,
    /// How many handlers of the firing had ended before this one.
    pub rank: usize,
    pub for_model: Vec<String>,
    pub for_user: Vec<String>,
    /// What the model learns in the next turn, if `halt` ends this one.
    pub for_next_turn: Vec<String>,
    /// How the output was read. Absent on a merged answer.
    pub reading: Option<Why>,
    pub warnings: Vec<Diagnostic>,
    /// Set when the runtime counts the way the handler ended as an error, or rejects its answer.
    pub failure: Option<Failure>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ToolLimit {
    pub mode: ToolMode,
    /// The only tools that may be called.
    pub only: Option<Vec<String>>,
}

#[derive(Clone, Debug)]
pub enum Grant {
    Rule(crate::settings::Rule),
    /// Those of one scope and behavior: all of them, or only some by their text.
    DropRules {
        behavior: crate::settings::Behavior,
        scope: crate::settings::Scope,
        only: Option<Vec<String>>,
    },
    Mode(String),
    Directory(std::path::PathBuf),
    DropDirectory(std::path::PathBuf),
}
