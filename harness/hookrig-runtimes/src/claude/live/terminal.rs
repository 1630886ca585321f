//! Driving Claude Code in its terminal, and reading from its transcripts how each call ended.

use std::time::Duration;

use serde_json::{Value, json};

use super::outcome::file_result;
use super::{THINKING, arguments, environment, file_inputs, write_state};
use crate::live::LiveCase;
use crate::live::terminal::{Controls, Dialog, Indicator, TerminalUser};
use hookrig_core::settings::Config;
use hookrig_core::trace::Outcome;

/// Observed: Notification fires once a permission prompt has been left for six seconds.
const LINGERING: Duration = Duration::from_secs(7);

static CONTROLS: Controls = Controls {
    indicator: Indicator::Status,
    idle: "^state=(idle|done)",
    working: "^state=working",
    input: "(?m)^❯",
    dialogs: &[
        Dialog::new("Trust this folder?", "Yes, I trust"),
        Dialog::new("Bypass Permissions mode", "Yes, I accept"),
        Dialog::new("Settings Error", "Continue"),
        Dialog::new("Settings Warning", "Continue"),
        Dialog::new("external CLAUDE.md file imports", "Yes, allow"),
        Dialog::new("MCP server found", "Use this MCP server"),
    ],
    question: r"❯ \d\. ",
    approval: r"❯ 1\. Yes",
    transient: r"^\S \w+…|esc to interrupt",
    thinking,
};

fn thinking(config: &Config) -> Duration {
    let waits = config.handlers.iter().map(|handler| {
        let matcher = handler.matcher.as_deref().unwrap_or_default();
        let is_for_prompts =
            matcher.contains("permission") || !matcher.contains(char::is_alphabetic);
        match handler.event.as_str() {
            "Notification" if is_for_prompts => LINGERING,
            "PermissionRequest" => THINKING,
            _ => Duration::ZERO,
        }
    });
    waits.max().unwrap_or_default()
}

pub async fn drive(case: &LiveCase<'_>) -> anyhow::Result<()> {
    let onboarded = json!({"hasCompletedOnboarding": true, "customApiKeyResponses": {"approved": [super::KEY]}});
    write_state(case, &onboarded)?;
    let mut env = environment(case);
    // A suggestion is one more request with the conversation's tools, which would take a step.
    env.push(("CLAUDE_CODE_ENABLE_PROMPT_SUGGESTION", "false"));
    let user = TerminalUser::start(case, &CONTROLS, arguments(case)?, &env).await?;
    user.play().await?;
    let moved = case.layout.env.get("CLAUDE_CONFIG_DIR");
    let directory = case.layout.place(moved.map_or("~/.claude", String::as_str));
    for entry in case.session_log(&directory.join("projects")) {
        read_entry(case, &entry)?;
    }
    file_inputs(case)
}

fn read_entry(case: &LiveCase, entry: &Value) -> anyhow::Result<()> {
    if entry["type"] == "declined-call"
        && let Some(seen) = case
            .director
            .lock()
            .call(entry["call"]["id"].as_str().unwrap_or_default())
    {
        seen.input = Some(entry["call"]["input"].clone());
    }
    // An `api-request-blob` repeats a result without its decision, if it is written before the CLI ends.
    if entry["type"] != "user" {
        return Ok(());
    }
    let results = entry["message"]["content"].as_array().into_iter().flatten();
    for result in results.filter(|block| block["type"] == "tool_result") {
        // Declining one call rejects the rest of its batch in the same words.
        if entry["toolDenialKind"] == "user-rejected" {
            let id = result["tool_use_id"].as_str().unwrap_or_default();
            case.director.lock().conclude(id, Outcome::Skipped, None);
            continue;
        }
        // A transcript has the same facts as the headless output, under other names.
        let decision = &entry["permissionDecision"];
        let mut details =
            json!({"permission_decision": decision, "non_execution_kind": entry["toolDenialKind"]});
        if decision.is_object() {
            details["permission_decision"]["reason_type"] = decision["reasonType"].clone();
        }
        if !file_result(case, result, &details) {
            return Err(crate::live::unrecognized(&result["content"].to_string()));
        }
    }
    Ok(())
}
