//! Validating a call: its input by itself, and whether the session's state allows it.

use std::collections::BTreeSet;

use serde_json::Value;

use super::super::effect::worktree;
use super::super::skills;
use hookrig_core::diagnostic::Why;
use hookrig_core::engine::shape;
use hookrig_core::engine::shape::Shape::{List, Text};
use hookrig_core::engine::state::{SessionState, ToolCall};
use hookrig_core::engine::tool::{Role, Tool};
use hookrig_core::spec::clause;

pub fn check_input(tool: &Tool, call: &ToolCall) -> Result<(), String> {
    tool.check(&call.input)?;
    // The table has every field of these tools, and they take no other.
    let is_closed = !matches!(tool.role, Role::Acting | Role::Free) || tool.name == "WebSearch";
    let mut fields = call
        .input
        .as_object()
        .into_iter()
        .flat_map(|input| input.keys());
    if is_closed && let Some(name) = fields.find(|name| !tool.knows(name)) {
        return Err(format!("{name} is not one of its fields"));
    }
    let main = call.text(tool.main).unwrap_or_default();
    match tool.name {
        "Glob" if !main.starts_with('/') && main.split('/').any(|part| part == "..") => {
            Err("a relative pattern cannot contain `..`".into())
        }
        "Edit" if call.input["old_string"] == call.input["new_string"] => {
            Err("old_string and new_string are the same".into())
        }
        "WebSearch" if main.chars().count() < 2 => Err("the query is too short".into()),
        "EnterWorktree"
            if !main
                .chars()
                .all(|c| c.is_ascii_alphanumeric() || "._-/".contains(c)) =>
        {
            Err("a name can contain only letters, digits, dots, underscores and hyphens".into())
        }
        "AskUserQuestion" => check_questions(&call.input["questions"]),
        _ => Ok(()),
    }
}

/// Whether it is an Edit of text that its file surely lacks. After a command, the file may be another.
pub fn edits_missing_text(tool: &Tool, call: &ToolCall, state: &SessionState) -> bool {
    let (Some(path), Some(old)) = (call.text("file_path"), call.text("old_string")) else {
        return false;
    };
    // A table's row and a probe give only a path, and take the example's text to stand for any valid edit.
    if tool.sample(None)["old_string"] == old || !state.commands_run.is_empty() {
        return false;
    }
    // Claude Code also finds text that differs in its line ends or its kind of quotes.
    let plain = |text: &str| text.replace(['\r', '"', '\'', '“', '”', '‘', '’'], "");
    state
        .scratch_text(path)
        .is_some_and(|text| !plain(&text).contains(&plain(old)))
}

fn check_questions(questions: &Value) -> Result<(), String> {
    let questions = questions.as_array().map(Vec::as_slice).unwrap_or_default();
    if !(1..=4).contains(&questions.len()) {
        return Err("it takes from 1 to 4 questions".into());
    }
    let mut texts = BTreeSet::new();
    for question in questions {
        let fields = question.as_object().ok_or("a question must be an object")?;
        shape::required(
            fields,
            &[("question", Text), ("header", Text), ("options", List)],
        )?;
        let options = question["options"].as_array().map_or(0, Vec::len);
        if !(2..=4).contains(&options) {
            return Err("a question has from 2 to 4 options".into());
        }
        if !texts.insert(question["question"].as_str()) {
            return Err("two questions are the same".into());
        }
    }
    Ok(())
}

pub fn check_session_state(tool: &Tool, call: &ToolCall, state: &SessionState) -> Result<(), Why> {
    match tool.name {
        "Skill" => skills::check_call(call.text("skill").unwrap_or_default(), state),
        "ExitPlanMode" if state.mode != "plan" => Err(Why::new(
            clause!("loop.interaction"),
            "there is no plan to approve outside plan mode",
        )),
        _ => worktree::check(tool, call, state),
    }
}
