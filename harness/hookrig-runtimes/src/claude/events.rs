//! The table of Claude Code's events: what each is sent, and what it makes of an answer.

use crate::shared::events::event;
use hookrig_core::engine::protocol::CallControl::{self, Decides, Influences, Observes};
use hookrig_core::engine::protocol::{Event, LoopPoint};
use hookrig_core::engine::shape::Shape;
use hookrig_core::spec::{ClauseId, clause};

pub const TOOL_SELECTION: &str = "BeforeToolSelection";

/// One row of the table: an event, with how Claude Code runs its handlers and reads their answers.
pub struct EventRow {
    pub event: Event,
    pub clause: ClauseId,
    /// What exit 2 does, and with it `decision: "block"` unless `exit_only`.
    pub block: Block,
    pub exit_only: bool,
    /// Whether a terminal shows only the first line of the reason for a block.
    pub shows_one_line: bool,
    /// The fields of `hookSpecificOutput` that the event reads.
    pub fields: &'static [(&'static str, Shape)],
    /// Whether plain stdout reaches the model.
    pub plain_context: bool,
    pub obeys_continue: bool,
    pub shows_message: bool,
    pub common: Common,
    /// Seconds that a command, HTTP or MCP handler gets by default.
    pub timeout: f64,
    pub env_file: bool,
    pub handlers: Handlers,
    /// The event's own payload fields as JSON, for an `event:` step to override.
    pub sample: &'static str,
}

impl EventRow {
    /// Whether the event reads this field of `hookSpecificOutput`.
    pub fn reads(&self, name: &str) -> bool {
        self.fields.iter().any(|(field, _)| *field == name)
    }
}

/// What a blocking answer does to an event.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Block {
    /// What the event announces does not happen, and the reason goes to this audience.
    Refuses(Audience),
    /// The action has happened already, so the only effect is that this audience gets the reason.
    Tells(Audience),
    EndsTurn,
}

/// Who is shown the reason for a block.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Model,
    User,
    Nobody,
}

/// The payload fields beyond those that every event has.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Common {
    Bare,
    Mode,
    /// The mode, the model and its effort.
    Model,
}

/// The handler types that an event runs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Handlers {
    CommandAndMcp,
    AndHttp,
    AndModels,
}

use Audience::{Model, Nobody, User};
use Block::{EndsTurn, Refuses, Tells};

const CONTEXT: (&str, Shape) = ("additionalContext", Shape::Text);
const DECISION: (&str, Shape) = (
    "permissionDecision",
    Shape::OneOf(&["allow", "deny", "ask", "defer"]),
);
const REASON: (&str, Shape) = ("permissionDecisionReason", Shape::Text);
const WATCH: (&str, Shape) = ("watchPaths", Shape::Texts);
const ELICITED: &[(&str, Shape)] = &[
    ("action", Shape::OneOf(&["accept", "decline", "cancel"])),
    ("content", Shape::Object),
];
const TOOL: Option<&str> = Some("tool_name");
const CALL: &str =
    r#"{"tool_name": "Bash", "tool_input": {"command": "true"}, "tool_use_id": "toolu_0"}"#;
const TASK: &str = r#"{"task_id": "1", "task_subject": "A task"}"#;

/// An event that only reports: its output is discarded.
fn report(
    name: &'static str,
    control: CallControl,
    point: Option<LoopPoint>,
    subject: Option<&'static str>,
    clause: ClauseId,
) -> EventRow {
    EventRow {
        event: Event {
            input_field: (subject == TOOL).then_some("tool_input"),
            ..event(name, control, point, subject)
        },
        clause,
        block: Tells(Nobody),
        exit_only: true,
        fields: &[],
        shows_one_line: false,
        plain_context: false,
        obeys_continue: false,
        shows_message: false,
        common: Common::Bare,
        timeout: 600.0,
        env_file: false,
        handlers: Handlers::AndHttp,
        sample: "{}",
    }
}

/// An event whose handlers can block, add context and stop the session.
fn gate(
    name: &'static str,
    control: CallControl,
    point: Option<LoopPoint>,
    subject: Option<&'static str>,
    clause: ClauseId,
) -> EventRow {
    EventRow {
        block: Refuses(Model),
        exit_only: false,
        fields: &[CONTEXT],
        obeys_continue: true,
        shows_message: true,
        common: Common::Model,
        handlers: Handlers::AndModels,
        ..report(name, control, point, subject, clause)
    }
}

/// The table of events. The proposed event comes last, so that the shipping ones are a prefix.
#[rustfmt::skip]
pub static ROWS: std::sync::LazyLock<Vec<EventRow>> = std::sync::LazyLock::new(|| vec![
    EventRow { block: Tells(User), plain_context: true, shows_message: true, shows_one_line: true, env_file: true, handlers: Handlers::CommandAndMcp,
        fields: &[CONTEXT, WATCH, ("initialUserMessage", Shape::Text), ("sessionTitle", Shape::Text), ("reloadSkills", Shape::Flag)],
        sample: r#"{"source": "startup"}"#,
        ..report("SessionStart", Observes, Some(LoopPoint::SessionStart), Some("source"), clause!("event.session-start")) },
    EventRow { block: Tells(User), fields: &[CONTEXT], shows_message: true, env_file: true, handlers: Handlers::CommandAndMcp,
        sample: r#"{"trigger": "init"}"#,
        ..report("Setup", Observes, None, Some("trigger"), clause!("event.setup")) },
    EventRow { sample: r#"{"file_path": "CLAUDE.md", "memory_type": "Project", "load_reason": "session_start"}"#,
        ..report("InstructionsLoaded", Observes, None, Some("load_reason"), clause!("event.instructions-loaded")) },
    EventRow { block: Refuses(User), plain_context: true, common: Common::Mode, timeout: 30.0,
        fields: &[CONTEXT, ("sessionTitle", Shape::Text), ("suppressOriginalPrompt", Shape::Flag)],
        sample: r#"{"prompt": "Go on."}"#,
        ..gate("UserPromptSubmit", Observes, Some(LoopPoint::Prompt), None, clause!("event.user-prompt-submit")) },
    EventRow { block: Refuses(User), plain_context: true, common: Common::Mode,
        fields: &[CONTEXT, ("suppressOriginalPrompt", Shape::Flag)],
        sample: r#"{"expansion_type": "slash_command", "command_name": "skill", "command_args": "", "command_source": "projectSettings", "prompt": "/skill"}"#,
        ..gate("UserPromptExpansion", Observes, None, Some("command_name"), clause!("event.user-prompt-expansion")) },
    EventRow { fields: &[("displayContent", Shape::Text)], timeout: 10.0,
        sample: r#"{"turn_id": "turn", "message_id": "message", "index": 0, "final": true, "delta": "Done."}"#,
        ..report("MessageDisplay", Observes, None, None, clause!("event.message-display")) },
    EventRow { fields: &[CONTEXT, DECISION, REASON, ("updatedInput", Shape::Object)], shows_one_line: true, sample: CALL,
        ..gate("PreToolUse", Decides, Some(LoopPoint::BeforeTool), TOOL, clause!("event.pre-tool-use")) },
    EventRow { block: Tells(Nobody), fields: &[("decision", Shape::Object)], obeys_continue: false, sample: CALL,
        ..gate("PermissionRequest", Decides, Some(LoopPoint::Permission), TOOL, clause!("event.permission-request")) },
    EventRow { block: Tells(Model),
        fields: &[CONTEXT, ("classifierContext", Shape::Text), ("updatedToolOutput", Shape::Anything), ("updatedMCPToolOutput", Shape::Anything)],
        sample: CALL,
        ..gate("PostToolUse", Observes, Some(LoopPoint::AfterTool), TOOL, clause!("event.post-tool-use")) },
    EventRow { block: Tells(Model), obeys_continue: false, sample: CALL,
        ..gate("PostToolUseFailure", Observes, Some(LoopPoint::ToolFailure), TOOL, clause!("event.post-tool-use-failure")) },
    EventRow { block: EndsTurn, sample: r#"{"tool_calls": []}"#,
        ..gate("PostToolBatch", Observes, Some(LoopPoint::AfterBatch), None, clause!("event.post-tool-batch")) },
    EventRow { block: Tells(Nobody), fields: &[("retry", Shape::Flag)], obeys_continue: false,
        sample: r#"{"tool_name": "Bash", "tool_input": {"command": "true"}, "tool_use_id": "toolu_0", "reason": "Blocked by classifier"}"#,
        ..gate("PermissionDenied", Influences, None, TOOL, clause!("event.permission-denied")) },
    EventRow { sample: r#"{"message": "Claude needs your permission", "notification_type": "permission_prompt"}"#,
        ..report("Notification", Observes, None, Some("notification_type"), clause!("event.notification")) },
    EventRow { block: Tells(User), fields: &[CONTEXT], shows_message: true,
        sample: r#"{"agent_id": "a0", "agent_type": "general-purpose"}"#,
        ..report("SubagentStart", Observes, Some(LoopPoint::SubagentStart), Some("agent_type"), clause!("event.subagent-start")) },
    EventRow { sample: r#"{"agent_id": "a0", "agent_type": "general-purpose", "stop_hook_active": false, "last_assistant_message": "Done."}"#,
        ..gate("SubagentStop", Observes, Some(LoopPoint::SubagentStop), Some("agent_type"), clause!("event.subagent-stop")) },
    EventRow { fields: &[], obeys_continue: false, common: Common::Bare, sample: TASK,
        ..gate("TaskCreated", Observes, None, None, clause!("event.task-created")) },
    EventRow { fields: &[], exit_only: true, common: Common::Bare, sample: TASK,
        ..gate("TaskCompleted", Observes, None, None, clause!("event.task-completed")) },
    EventRow { sample: r#"{"stop_hook_active": false, "last_assistant_message": "Done.", "background_tasks": [], "session_crons": []}"#,
        ..gate("Stop", Observes, Some(LoopPoint::Stop), None, clause!("event.stop")) },
    EventRow { sample: r#"{"error": "unknown"}"#,
        ..report("StopFailure", Observes, None, Some("error"), clause!("event.stop-failure")) },
    EventRow { fields: &[], exit_only: true, common: Common::Mode, sample: r#"{"teammate_name": "teammate", "team_name": "team"}"#,
        ..gate("TeammateIdle", Observes, None, None, clause!("event.teammate-idle")) },
    EventRow { block: Refuses(Nobody), exit_only: false, sample: r#"{"source": "project_settings"}"#,
        ..report("ConfigChange", Observes, None, Some("source"), clause!("event.config-change")) },
    EventRow { block: Tells(User), fields: &[WATCH], shows_message: true, env_file: true, sample: r#"{"old_cwd": "/", "new_cwd": "/"}"#,
        ..report("CwdChanged", Observes, Some(LoopPoint::CwdChanged), None, clause!("event.cwd-changed")) },
    EventRow { sample: r#"{"directory": "/", "source": "slash_command"}"#,
        ..report("DirectoryAdded", Observes, None, Some("source"), clause!("event.directory-added")) },
    EventRow { block: Tells(User), fields: &[WATCH], shows_message: true, env_file: true, sample: r#"{"file_path": ".env", "event": "change"}"#,
        ..report("FileChanged", Observes, None, Some("file_path"), clause!("event.file-changed")) },
    EventRow { block: Refuses(User), fields: &[("worktreePath", Shape::Text)], sample: r#"{"name": "worktree"}"#,
        ..report("WorktreeCreate", Observes, None, None, clause!("event.worktree-create")) },
    EventRow { sample: r#"{"worktree_path": "/"}"#,
        ..report("WorktreeRemove", Observes, None, None, clause!("event.worktree-remove")) },
    EventRow { block: Refuses(User), exit_only: false, sample: r#"{"trigger": "manual", "custom_instructions": ""}"#,
        ..report("PreCompact", Observes, None, Some("trigger"), clause!("event.pre-compact")) },
    EventRow { block: Tells(User), sample: r#"{"trigger": "manual", "compact_summary": "A summary."}"#,
        ..report("PostCompact", Observes, None, Some("trigger"), clause!("event.post-compact")) },
    EventRow { block: Tells(User), timeout: 1.5, sample: r#"{"reason": "other"}"#,
        ..report("SessionEnd", Observes, Some(LoopPoint::SessionEnd), Some("reason"), clause!("event.session-end")) },
    EventRow { block: Refuses(Nobody), fields: ELICITED, common: Common::Mode,
        sample: r#"{"mcp_server_name": "server", "message": "Please answer", "mode": "form"}"#,
        ..report("Elicitation", Influences, None, Some("mcp_server_name"), clause!("event.elicitation")) },
    EventRow { block: Refuses(Nobody), fields: ELICITED, common: Common::Mode,
        sample: r#"{"mcp_server_name": "server", "action": "accept", "content": {}, "mode": "form"}"#,
        ..report("ElicitationResult", Influences, None, Some("mcp_server_name"), clause!("event.elicitation")) },
    EventRow { sample: r#"{"source": "user", "reason": "stop"}"#,
        ..report("Interrupt", Observes, None, None, clause!("event.newer")) },
    EventRow { fields: &[DECISION, REASON], ..report("PreModelSwitch", Observes, None, None, clause!("event.newer")) },
    EventRow { fields: &[CONTEXT], ..report("PostModelSwitch", Observes, None, None, clause!("event.newer")) },
    EventRow { fields: &[DECISION, REASON],
        sample: r#"{"tool_name": "Bash", "tool_input": {"command": "true"}, "tool_use_id": "0", "command_name": "skill", "invoked_by": "user"}"#,
        ..report("PreSkillShellCommand", Influences, None, TOOL, clause!("event.newer")) },
    EventRow { event: Event { name: TOOL_SELECTION, point: Some(LoopPoint::ToolSelection), subject: None, input_field: None, control: Influences, proposed: true },
        block: Tells(User), exit_only: true, handlers: Handlers::AndHttp,
        fields: &[("mode", Shape::OneOf(&["AUTO", "ANY", "NONE"])), ("allowedToolNames", Shape::Texts)],
        ..gate(TOOL_SELECTION, Influences, None, None, clause!("selection.answer")) },
]);

pub fn row(name: &str) -> Option<&'static EventRow> {
    ROWS.iter().find(|row| row.event.name == name)
}

/// The row of one of this runtime's own events.
pub fn row_of(event: &Event) -> &'static EventRow {
    row(event.name).expect("every event comes from the table")
}

pub fn all() -> &'static [Event] {
    static ALL: std::sync::LazyLock<Vec<Event>> =
        std::sync::LazyLock::new(|| ROWS.iter().map(|row| row.event).collect());
    &ALL
}

pub fn shipping() -> &'static [Event] {
    &all()[..all().partition_point(|event| !event.proposed)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sample_has_the_field_that_its_matcher_tests() {
        for row in ROWS.iter() {
            let sample: serde_json::Value = serde_json::from_str(row.sample).unwrap();
            assert!(
                row.event
                    .subject
                    .is_none_or(|field| sample[field].is_string()),
                "{}",
                row.event.name
            );
        }
    }
}
