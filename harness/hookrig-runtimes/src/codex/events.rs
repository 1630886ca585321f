//! Codex's events, and how a matcher selects a firing.

use regex::Regex;
use serde_json::Value;

use super::tools;
use crate::shared::events::{CALL_FIELDS, event, regex_error_cause, tool_event};
use hookrig_core::engine::protocol::CallControl::{Decides, Observes};
use hookrig_core::engine::protocol::{Event, LoopPoint};
use hookrig_core::engine::state::Selection;
use hookrig_core::spec::{ClauseId, clause};

#[rustfmt::skip]
pub static EVENTS: &[Event] = &[
    event("SessionStart", Observes, Some(LoopPoint::SessionStart), Some("source")),
    event("UserPromptSubmit", Observes, Some(LoopPoint::Prompt), None),
    event("PreModelRequest", Observes, Some(LoopPoint::NextRequest), None),
    event("PostModelRequest", Observes, Some(LoopPoint::AfterModel), None),
    tool_event("PreToolUse", Decides, LoopPoint::BeforeTool, CALL_FIELDS),
    tool_event("PermissionRequest", Decides, LoopPoint::Permission, CALL_FIELDS),
    tool_event("PostToolUse", Observes, LoopPoint::AfterTool, CALL_FIELDS),
    event("Stop", Observes, Some(LoopPoint::Stop), None),
    event("SessionEnd", Observes, Some(LoopPoint::SessionEnd), Some("reason")),
    event("SubagentStart", Observes, None, Some("agent_type")),
    event("SubagentStop", Observes, None, Some("agent_type")),
    event("PreCompact", Observes, None, Some("trigger")),
    event("PostCompact", Observes, None, Some("trigger")),
    event("Interrupt", Observes, None, None),
];

/// The kinds of event, by what their handlers can answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    BeforeTool,
    Permission,
    AfterTool,
    Prompt,
    SessionStart,
    SubagentStart,
    Stop,
    Compaction,
    Interrupt,
    /// The handlers run, but their output is ignored.
    ModelRequest,
    SessionEnd,
}

impl Family {
    pub fn of(event: &Event) -> Self {
        match event.name {
            "PreToolUse" => Self::BeforeTool,
            "PermissionRequest" => Self::Permission,
            "PostToolUse" => Self::AfterTool,
            "UserPromptSubmit" => Self::Prompt,
            "SessionStart" => Self::SessionStart,
            "SubagentStart" => Self::SubagentStart,
            "Stop" | "SubagentStop" => Self::Stop,
            "PreCompact" | "PostCompact" => Self::Compaction,
            "Interrupt" => Self::Interrupt,
            "PreModelRequest" | "PostModelRequest" => Self::ModelRequest,
            _ => Self::SessionEnd,
        }
    }

    pub fn clause(self) -> ClauseId {
        match self {
            Self::BeforeTool => clause!("codex.pre-tool-use"),
            Self::Permission => clause!("codex.permission-request"),
            Self::AfterTool => clause!("codex.post-tool-use"),
            Self::Prompt => clause!("codex.prompt"),
            Self::SessionStart => clause!("codex.session-start"),
            Self::Stop => clause!("codex.stop"),
            Self::ModelRequest => clause!("codex.model-request"),
            Self::SubagentStart | Self::Compaction | Self::Interrupt | Self::SessionEnd => {
                clause!("codex.other-events")
            }
        }
    }

    /// Whether exit 2 with a reason blocks.
    pub fn can_block(self) -> bool {
        matches!(
            self,
            Self::BeforeTool | Self::Permission | Self::AfterTool | Self::Prompt | Self::Stop
        )
    }

    pub fn takes_context(self) -> bool {
        self.takes_plain_text() || matches!(self, Self::BeforeTool | Self::AfterTool)
    }

    /// Whether stdout that is no JSON is context for the model.
    pub fn takes_plain_text(self) -> bool {
        matches!(
            self,
            Self::Prompt | Self::SessionStart | Self::SubagentStart
        )
    }

    /// Whether Codex reads the output of the event's handlers.
    pub fn reads_answers(self) -> bool {
        !matches!(self, Self::ModelRequest | Self::SessionEnd)
    }
}

/// A parsed matcher.
enum CodexMatcher<'a> {
    Everything,
    /// Whole names, with `|` between them.
    Names(&'a str),
    Pattern(Regex),
}

impl<'a> CodexMatcher<'a> {
    fn parse(text: &'a str) -> Result<Self, String> {
        if text.is_empty() || text == "*" {
            return Ok(Self::Everything);
        }
        if is_list_of_names(text) {
            return Ok(Self::Names(text));
        }
        Regex::new(text)
            .map(Self::Pattern)
            .map_err(regex_error_cause)
    }

    fn selects(&self, name: &str) -> bool {
        match self {
            Self::Everything => true,
            Self::Names(list) => list.split('|').any(|listed| listed == name),
            Self::Pattern(pattern) => pattern.is_match(name),
        }
    }
}

/// Whether Codex takes the matcher for exact names, and not for a regular expression.
pub fn is_list_of_names(matcher: &str) -> bool {
    matcher
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '|')
}

/// Why Codex cannot compile this matcher, if it cannot.
pub fn matcher_error(matcher: &str) -> Option<String> {
    CodexMatcher::parse(matcher).err()
}

/// Whether a matcher selects this firing of the event, and why.
pub fn matches(event: &Event, matcher: &str, payload: &Value) -> Selection {
    let selection = |selected, text| Selection::new(selected, clause!("codex.matcher"), text);
    let Some(subject) = event.subject else {
        return selection(true, format!("is ignored on {}", event.name));
    };
    let matcher = match CodexMatcher::parse(matcher) {
        Ok(matcher) => matcher,
        Err(cause) => return selection(false, format!("is not a valid expression: {cause}")),
    };
    let name = payload[subject].as_str().unwrap_or_default();
    if matcher.selects(name) {
        return selection(true, "selected".into());
    }
    let aliases = if event.has_tool() {
        tools::aliases(name)
    } else {
        &[]
    };
    match aliases.iter().find(|alias| matcher.selects(alias)) {
        Some(alias) => selection(true, format!("selected: {alias} stands for {name}")),
        None => selection(false, format!("does not select {name}")),
    }
}
