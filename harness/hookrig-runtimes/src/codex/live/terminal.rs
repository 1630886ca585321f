//! Driving Codex in its terminal, and reading from its rollout how each call ended.

use std::time::Duration;

use serde_json::{Value, json};

use super::outcome::classify;
use super::{ENV, file_inputs, overrides, replace_sandbox_helper};
use crate::codex::mode::Mode;
use crate::codex::settings;
use crate::live::terminal::{Controls, Dialog, Indicator, TerminalUser};
use crate::live::{LiveCase, unrecognized};
use hookrig_core::text::strings;
use hookrig_core::trace::{By, Outcome};

static CONTROLS: Controls = Controls {
    indicator: Indicator::Status,
    idle: "^state=(idle|done)",
    working: "^state=working",
    input: "(?m)^›",
    dialogs: &[
        // Those that are left once the others have been reviewed for the user.
        Dialog::new("Hooks need review", "Continue without trusting"),
        Dialog::new("Try new model", "Use existing model"),
        Dialog::new("Folder access", "Open restricted"),
    ],
    question: r"› \d\. ",
    approval: r"› 1\. (Yes|Allow)",
    transient: "esc to interrupt",
    thinking: |_| Duration::ZERO,
};

pub async fn drive(case: &LiveCase<'_>) -> anyhow::Result<()> {
    super::app_server::install_and_review(case).await?;
    let mut arguments = overrides::arguments(case)?;
    arguments.extend(["-c", "check_for_update_on_startup=false"].map(String::from));
    arguments.extend(mode_flags(case.mode.map_or(Mode::DEFAULT, Mode::named)));
    let user = TerminalUser::start(case, &CONTROLS, arguments, &ENV).await?;
    replace_sandbox_helper(case)?;
    user.play().await?;

    // A hook can replace a call's output with any text, but the spy has seen that it ran.
    for id in file_inputs(case)? {
        case.director.lock().conclude(&id, Outcome::Allowed, None);
    }
    for entry in case.session_log(&settings::user_directory(case.layout).join("sessions")) {
        let payload = &entry["payload"];
        if payload["type"] == "item_completed" {
            read_item(case, &payload["item"]);
        } else if let (Some(id), Some(output)) =
            (payload["call_id"].as_str(), payload.get("output"))
        {
            read_output(case, id, &strings(output, &["text"]).join("\n"))?;
        }
    }
    Ok(())
}

/// The flags with which a user chooses a mode. They leave out what is the default.
fn mode_flags(mode: Mode) -> Vec<String> {
    let mut flags = Vec::new();
    if mode.policy != Mode::DEFAULT.policy {
        flags.extend(["--ask-for-approval", mode.policy.spelling()]);
    }
    if mode.sandbox != Mode::DEFAULT.sandbox {
        flags.extend(["--sandbox", mode.sandbox.spelling()]);
    }
    flags.into_iter().map(String::from).collect()
}

fn read_item(case: &LiveCase, item: &Value) {
    let id = item["id"].as_str().unwrap_or_default();
    let mut director = case.director.lock();
    if item["status"] == "completed" || item["type"] == "ImageView" {
        director.conclude(id, Outcome::Allowed, None);
    } else if let Some(seen) = director.call(id)
        && seen.outcome == Some(Outcome::Asked)
        // Such as `["/bin/bash", "-lc", "touch x"]`.
        && let Some(line) = item["command"].as_array().and_then(|words| words.last())
    {
        seen.input = Some(json!({"command": line}));
    }
}

fn read_output(case: &LiveCase, id: &str, told: &str) -> anyhow::Result<()> {
    let mut director = case.director.lock();
    if director.call(id).is_none_or(|seen| seen.outcome.is_some()) {
        return Ok(());
    }
    let first_line = told.lines().next().unwrap_or_default();
    let (outcome, by) = if first_line.contains(" blocked by PreToolUse hook") {
        (Outcome::Denied, Some(By::Hook))
    } else if told.contains("aborted by user") {
        (Outcome::Skipped, None)
    } else if let Some(known) = classify(told) {
        known
    } else if director.has_fired(id, "PermissionRequest") && !director.approves(id) {
        // The model is told only the hook's own message.
        (Outcome::Denied, Some(By::Hook))
    } else {
        return Err(unrecognized(told));
    };
    director.conclude(id, outcome, by);
    Ok(())
}
