//! Worktrees: git or a WorktreeCreate hook makes one, and the session or a subagent moves into it.

use std::mem::take;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::{Value, json};

use super::response::failure;
use hookrig_core::diagnostic::Why;
use hookrig_core::engine::answer::Answer;
use hookrig_core::engine::host::{FileKind, Launch};
use hookrig_core::engine::path::normalize;
use hookrig_core::engine::progress::Worktree;
use hookrig_core::engine::protocol::Effect;
use hookrig_core::engine::state::{SessionState, ToolCall};
use hookrig_core::engine::tool::Tool;
use hookrig_core::spec::clause;

const GIT_TIME: Duration = Duration::from_secs(60);

/// Fails if the call is invalid, given whether the session is in a worktree.
pub fn check(tool: &Tool, call: &ToolCall, state: &SessionState) -> Result<(), Why> {
    let cause = match (&state.progress.worktree, tool.name) {
        (None, "ExitWorktree") => "the session is in no worktree",
        (Some(_), "EnterWorktree") if call.text("path").is_none() => {
            "the session is already in a worktree"
        }
        (Some(worktree), "ExitWorktree")
            if worktree.is_from_a_hook && is_removal(call) && !discards_changes(call) =>
        {
            "a hook's worktree is removed only with discard_changes"
        }
        (Some(worktree), _) if tool.changes_a_file() => {
            let file = Path::new(call.text(tool.main).unwrap_or_default());
            if file.starts_with(&worktree.directory) || !file.starts_with(&state.layout.project) {
                return Ok(());
            }
            "the session is isolated in a worktree, and this file is outside it"
        }
        _ => return Ok(()),
    };
    Err(Why::new(clause!("loop.worktree"), cause))
}

/// Whether this is a call to one of the two worktree tools that needs approval.
pub fn needs_approval(call: &ToolCall, state: &SessionState) -> bool {
    match (call.tool.as_str(), call.text("path")) {
        ("EnterWorktree", Some(path)) => {
            !normalize(&state.cwd.join(path)).starts_with(usual_directory(state))
        }
        ("ExitWorktree", _) => is_removal(call) && discards_changes(call),
        _ => false,
    }
}

fn is_removal(call: &ToolCall) -> bool {
    call.text("action") == Some("remove")
}

fn discards_changes(call: &ToolCall) -> bool {
    call.input["discard_changes"] == true
}

fn usual_directory(state: &SessionState) -> PathBuf {
    state.layout.place(".claude/worktrees")
}

pub fn enter(call: &ToolCall, state: &SessionState) -> Effect {
    let Some(path) = call.text("path") else {
        return create(
            call.text("name").unwrap_or("worktree"),
            Effect::default(),
            state,
        );
    };
    let worktree = Worktree {
        directory: normalize(&state.cwd.join(path)),
        is_from_a_hook: false,
    };
    move_into(worktree, Effect::default(), state)
}

/// Creates a worktree with git, unless there is any WorktreeCreate handler to do it.
pub fn create(name: &str, mut effect: Effect, state: &SessionState) -> Effect {
    let mut handlers = state.config.handlers.iter();
    if handlers.any(|handler| handler.event == "WorktreeCreate") {
        effect
            .events
            .push(("WorktreeCreate", json!({"name": name})));
        return effect;
    }
    if state.disk.kind(&state.layout.place(".git")).is_none() {
        return failure(
            "Cannot create a worktree: not in a git repository, and no WorktreeCreate hooks are configured.".into(),
        );
    }
    let name = name.replace(['/', ':'], "+");
    let directory = usual_directory(state).join(&name);
    let branch = format!("worktree-{name}");
    let path = directory.display().to_string();
    // Hooks run in the checkout from now on, so it has to be there.
    effect.command = Some(Launch {
        program: "git".into(),
        args: ["worktree", "add", "-B", &branch, &path]
            .map(String::from)
            .into(),
        cwd: state.layout.project.clone(),
        timeout: GIT_TIME,
        ..Launch::default()
    });
    let worktree = Worktree {
        directory,
        is_from_a_hook: false,
    };
    move_into(worktree, effect, state)
}

/// Goes on with the path that a WorktreeCreate handler has given.
pub fn conclude(effect: Effect, hooks: &mut Answer, state: &SessionState) -> Effect {
    // One handler's path is enough, though another has failed.
    let Some(path) = hooks.result().and_then(Value::as_str) else {
        let said = take(&mut hooks.for_user).join("\n");
        return failure(format!("WorktreeCreate hook failed: {said}"));
    };
    let directory = normalize(&state.cwd.join(path));
    if state.disk.kind(&directory) != Some(FileKind::Directory) {
        return failure(format!("Path \"{}\" does not exist", directory.display()));
    }
    let worktree = Worktree {
        directory,
        is_from_a_hook: true,
    };
    move_into(worktree, effect, state)
}

fn move_into(worktree: Worktree, mut effect: Effect, state: &SessionState) -> Effect {
    if let Some(subagent) = &mut effect.subagent {
        subagent.cwd = Some(worktree.directory);
        return effect;
    }
    let path = worktree.directory.display().to_string();
    let message = format!("Created worktree at {path}. The session is now working in it.");
    let mut progress = state.progress.clone();
    progress.worktree = Some(worktree);
    Effect {
        response: json!({"worktreePath": path, "message": message}),
        told: json!(message),
        progress: Some(progress),
        ..effect
    }
}

pub fn exit(call: &ToolCall, state: &SessionState) -> Effect {
    let mut progress = state.progress.clone();
    let Some(worktree) = progress.worktree.take() else {
        return failure("The session is in no worktree.".into());
    };
    let path = worktree.directory.to_string_lossy();
    let mut events = Vec::new();
    if worktree.is_from_a_hook && is_removal(call) {
        events.push(("WorktreeRemove", json!({"worktree_path": path})));
    }
    let message = format!("Exited the worktree at {path}.");
    Effect {
        response: json!({"action": call.input["action"], "worktreePath": path, "message": message}),
        told: json!(message),
        events,
        progress: Some(progress),
        ..Effect::default()
    }
}
