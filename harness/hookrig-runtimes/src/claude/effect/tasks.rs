//! The task list, whose tools fire TaskCreated and TaskCompleted. A task's id is its position.

use std::mem::take;

use serde_json::{Value, json};

use super::response::failure;
use hookrig_core::engine::answer::Answer;
use hookrig_core::engine::progress::Task;
use hookrig_core::engine::protocol::Effect;
use hookrig_core::engine::state::{SessionState, ToolCall};

const DELETED: &str = "deleted";

pub fn create(call: &ToolCall, state: &SessionState) -> Effect {
    let task = Task {
        id: (state.progress.tasks.len() + 1).to_string(),
        subject: call.text("subject").unwrap_or_default().into(),
        description: call.text("description").unwrap_or_default().into(),
        status: "pending".into(),
    };
    let mut progress = state.progress.clone();
    progress.tasks.push(task.clone());
    Effect {
        response: json!({"task": {"id": task.id, "subject": task.subject}}),
        told: json!(format!(
            "Task #{} created successfully: {}",
            task.id, task.subject
        )),
        events: vec![("TaskCreated", fields(&task))],
        progress: Some(progress),
        ..Effect::default()
    }
}

pub fn update(call: &ToolCall, state: &SessionState) -> Effect {
    let Some(position) = position(call, state) else {
        return unchanged(call, "Task not found");
    };
    let mut progress = state.progress.clone();
    let task = &mut progress.tasks[position];
    let mut events = Vec::new();
    if call.text("status") == Some("completed") && task.status != "completed" {
        events.push(("TaskCompleted", fields(task)));
    }
    let mut updated = Vec::new();
    for (name, field) in [
        ("subject", &mut task.subject),
        ("description", &mut task.description),
        ("status", &mut task.status),
    ] {
        if let Some(value) = call.text(name).filter(|value| value != field) {
            *field = value.into();
            updated.push(name);
        }
    }
    Effect {
        response: json!({"success": true, "taskId": task.id, "updatedFields": updated}),
        told: json!(format!("Updated task #{} {}", task.id, updated.join(", "))),
        events,
        progress: Some(progress),
        ..Effect::default()
    }
}

pub fn get(call: &ToolCall, state: &SessionState) -> Value {
    let task = position(call, state).map(|position| shown(&state.progress.tasks[position]));
    json!({"task": task})
}

pub fn list(state: &SessionState) -> Value {
    let tasks = state.progress.tasks.iter();
    let tasks: Value = tasks
        .filter(|task| task.status != DELETED)
        .map(shown)
        .collect();
    json!({"tasks": tasks})
}

/// Applies the hooks' verdict on a task. A refused creation fails the call, and a refused
/// completion does not.
pub fn conclude(call: &ToolCall, effect: Effect, hooks: &mut Answer) -> Effect {
    if !hooks.denies() {
        return effect;
    }
    let feedback = take(&mut hooks.for_model).join("\n");
    if call.tool == "TaskUpdate" {
        return unchanged(call, &feedback);
    }
    // The task has used up its id.
    let mut progress = effect.progress.unwrap_or_default();
    if let Some(task) = progress.tasks.last_mut() {
        task.status = DELETED.into();
    }
    Effect {
        progress: Some(progress),
        ..failure(feedback)
    }
}

fn position(call: &ToolCall, state: &SessionState) -> Option<usize> {
    let id = call.text("taskId")?;
    let mut tasks = state.progress.tasks.iter();
    tasks.position(|task| task.id == id && task.status != DELETED)
}

fn unchanged(call: &ToolCall, error: &str) -> Effect {
    let id = &call.input["taskId"];
    Effect {
        response: json!({"success": false, "taskId": id, "updatedFields": [], "error": error}),
        told: json!(error),
        ..Effect::default()
    }
}

fn fields(task: &Task) -> Value {
    json!({"task_id": task.id, "task_subject": task.subject, "task_description": task.description})
}

fn shown(task: &Task) -> Value {
    json!({
        "id": task.id, "subject": task.subject, "description": task.description,
        "status": task.status,
    })
}
