//! Handlers whose source reads a field that Copilot CLI sends under another name.
//!
//! Such a field is always missing, so a guard that was written for Claude Code passes every call.

use super::events::is_capitalised;
use super::job::variables_of;
use super::matcher;
use crate::RuntimeId;
use crate::shared::source::reads;
use hookrig_core::diagnostic::{Diagnostic, RuleId};
use hookrig_core::engine::protocol::{Event, LoopPoint};
use hookrig_core::engine::source::with_scripts;
use hookrig_core::engine::state::SessionState;
use hookrig_core::settings::{Handler, HandlerKind};
use hookrig_core::spec::clause;

/// A field that is not sent, and what is sent in its place.
type Renamed = (&'static str, &'static str);

const FILE_TOOLS: [&str; 3] = ["view", "create", "edit"];
const FILE_FIELDS: [Renamed; 3] = [
    ("file_path", "path"),
    ("new_string", "new_str"),
    ("old_string", "old_str"),
];
const UNDER_PLAIN_NAME: [Renamed; 3] = [
    ("tool_input", "toolArgs"),
    ("tool_name", "toolName"),
    ("tool_response", "toolResult"),
];
const UNDER_CAPITALISED_NAME: [Renamed; 3] = [
    ("toolArgs", "tool_input"),
    ("toolName", "tool_name"),
    ("tool_response", "tool_result"),
];
const IN_PERMISSION_REQUEST: [Renamed; 3] = [
    ("tool_input", "toolInput"),
    ("toolArgs", "toolInput"),
    ("tool_name", "toolName"),
];

pub fn review(handler: &Handler, state: &SessionState) -> Option<Diagnostic> {
    let event = RuntimeId::CopilotCli.runtime().event(&handler.event)?;
    let renamed = renamed_fields(event, handler);
    if renamed.is_empty() {
        return None;
    }
    let source = source_of(handler, state);
    // A handler that is meant for several runtimes reads both names.
    let (missing, sent) = renamed
        .into_iter()
        .find(|(missing, sent)| reads(&source, missing) && !reads(&source, sent))?;
    let text = format!(
        "it reads {missing}, which Copilot CLI sends to {} as {sent}, so it never finds a value",
        event.name
    );
    let help = format!("Read {sent} where {missing} is missing.");
    let diagnostic = Diagnostic::new(clause!("copilot.payload"), text, help);
    Some(
        diagnostic
            .of_kind(RuleId::UnknownField)
            .at(handler.place.clone()),
    )
}

fn renamed_fields(event: &Event, handler: &Handler) -> Vec<Renamed> {
    let mut renamed = match event.point {
        Some(LoopPoint::BeforeRules) => return IN_PERMISSION_REQUEST.into(),
        Some(LoopPoint::BeforeTool | LoopPoint::AfterTool | LoopPoint::ToolFailure) => {
            if is_capitalised(event.name) {
                UNDER_CAPITALISED_NAME.to_vec()
            } else {
                UNDER_PLAIN_NAME.to_vec()
            }
        }
        _ => return Vec::new(),
    };
    if event.point != Some(LoopPoint::AfterTool) {
        renamed.retain(|(missing, _)| *missing != "tool_response");
    }
    let selects = |tool: &&str| {
        let payload = serde_json::json!({event.subject.unwrap_or_default(): tool});
        matcher::matches(event, handler.matcher.as_deref(), &payload).selected
    };
    if FILE_TOOLS.iter().any(selects) {
        renamed.splice(0..0, FILE_FIELDS);
    }
    renamed
}

fn source_of(handler: &Handler, state: &SessionState) -> String {
    let HandlerKind::Command(command) = &handler.kind else {
        return String::new();
    };
    let directory = state
        .layout
        .project
        .join(command.cwd.clone().unwrap_or_default());
    let variables = variables_of(handler, state.layout);
    with_scripts(&handler.label(), &directory, &variables, state)
}
