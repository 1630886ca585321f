//! Driving Gemini CLI headless: one process for each prompt.

mod setup;

use std::path::Path;
use std::time::Duration;

use futures_util::future::BoxFuture;
use jsonc_parser::ast;
use jsonc_parser::common::Ranged;
use serde_json::{Value, json};

use super::MODEL;
use crate::live::markers::{self, Markers};
use crate::live::wire::Wire;
use crate::live::wire::generate_content::GenerateContent;
use crate::live::{Driver, Rig, Signature, unrecognized};
use hookrig_core::settings::Handler;
use hookrig_core::syntax::edit::Edit;
use hookrig_core::text::is_listed;
use hookrig_core::trace::{By, Key, Outcome};

/// Without it the CLI waits for ever at a confirmation, instead of ending.
const NO_RELAUNCH: (&str, &str) = ("GEMINI_CLI_NO_RELAUNCH", "1");

/// The types of error that only a tool which has started gives.
const TOOL_FAILURES: &str = "execution_failed file_not_found file_write_failure read_content_failure \
    attempt_to_create_existing_file file_too_large permission_denied no_space_left target_is_directory \
    path_not_in_workspace search_path_not_found search_path_not_a_directory edit_preparation_failure \
    edit_no_occurrence_found edit_expected_occurrence_mismatch edit_no_change edit_no_change_llm_judgement \
    glob_execution_error grep_execution_error ls_execution_error path_is_not_a_directory mcp_tool_error \
    mcp_resource_not_found memory_tool_execution_error read_many_files_search_error shell_execute_error \
    discovered_tool_execution_error web_fetch_no_url_in_prompt web_fetch_fallback_failed \
    web_fetch_processing_error web_search_failed";

pub struct Headless;

impl Driver for Headless {
    fn signature(&self) -> Signature {
        Signature {
            flag: "--help",
            text: "Gemini CLI",
            env: &[NO_RELAUNCH],
        }
    }

    fn wire(&self) -> &'static dyn Wire {
        &GenerateContent
    }

    fn mark(&self, _: &Path, text: &str, markers: &mut Markers) -> Option<Vec<Edit>> {
        let root = markers::parse_json(text)?;
        let mut edits = markers.in_json(&root, &["command"]);
        edits.extend(keep_disabled(&root, markers).unwrap_or_default());
        Some(edits)
    }

    fn starts_late(&self, _: &Handler) -> bool {
        false
    }

    fn drive<'a>(&self, rig: &'a Rig<'a>) -> BoxFuture<'a, anyhow::Result<()>> {
        Box::pin(drive(rig))
    }
}

/// A handler can be switched off by its command, so its marked command joins that list.
fn keep_disabled(root: &ast::Value, markers: &Markers) -> Option<Vec<Edit>> {
    let disabled = root
        .as_object()?
        .get_object("hooksConfig")?
        .get_array("disabled")?;
    let mut edits = Vec::new();
    for name in disabled
        .elements
        .iter()
        .filter_map(ast::Value::as_string_lit)
    {
        for marked in markers.marked_forms(&name.value) {
            edits.push(Edit::insert(name.end(), format!(", {}", json!(marked))));
        }
    }
    Some(edits)
}

async fn drive(rig: &Rig<'_>) -> anyhow::Result<()> {
    setup::prepare(rig)?;
    let is_trusted = (!rig.layout.untrusted).to_string();
    let env = [
        ("GOOGLE_GEMINI_BASE_URL", rig.model_url.as_str()),
        ("GEMINI_API_KEY", "dummy"),
        ("GEMINI_CLI_TRUST_WORKSPACE", is_trusted.as_str()),
        NO_RELAUNCH,
    ];
    let mut resumes = false;
    while let Some(prompt) = { rig.director.lock().next_prompt() } {
        let turn = play_turn(rig, arguments(rig, &prompt, resumes), &env).await?;
        resumes |= turn.has_reply;
    }
    Ok(())
}

fn arguments(rig: &Rig, prompt: &str, resumes: bool) -> Vec<String> {
    let prompt = format!("--prompt={prompt}");
    let mut arguments = vec!["--model", MODEL, "--output-format", "stream-json", &prompt];
    if let Some(mode) = rig.mode {
        arguments.extend(["--approval-mode", mode]);
    }
    if resumes {
        arguments.extend(["--resume", "latest"]);
    }
    arguments.extend(rig.layout.args.iter().map(String::as_str));
    arguments.into_iter().map(String::from).collect()
}

/// What one process has printed so far.
#[derive(Default)]
struct Turn {
    /// The model has answered a request, which leaves a session to resume.
    has_reply: bool,
    has_ended: bool,
    /// The ids of the calls that have no result yet.
    waiting: Vec<String>,
    /// The ids of the calls that ran.
    ran: Vec<String>,
}

async fn play_turn(
    rig: &Rig<'_>,
    arguments: Vec<String>,
    env: &[(&str, &str)],
) -> anyhow::Result<Turn> {
    let mut cli = rig.machine.spawn(arguments, env)?;
    cli.send(None, Duration::ZERO);
    let mut turn = Turn::default();
    while let Some(event) = cli.next().await? {
        turn.read(&event, rig)?;
    }
    let is_asking = !rig.spied("asked")?.is_empty();
    let may_not_start = rig.config.refuses_to_start
        || rig
            .mode
            .is_some_and(|mode| rig.config.fatal_modes.contains(&mode));
    if !turn.has_ended && !is_asking && !may_not_start {
        return Err(cli.failure("ended without a result").await);
    }
    turn.file_inputs(&rig.spied("ran")?, rig);
    turn.file_unanswered(is_asking, rig);
    Ok(turn)
}

impl Turn {
    fn read(&mut self, event: &Value, rig: &Rig) -> anyhow::Result<()> {
        let id = event["tool_id"].as_str().unwrap_or_default().to_owned();
        match event["type"].as_str().unwrap_or_default() {
            "message" => self.has_reply |= event["role"] == "assistant",
            "tool_use" => {
                self.has_reply = true;
                self.waiting.push(id);
            }
            "tool_result" => {
                self.waiting.retain(|other| *other != id);
                if let Some(seen) = rig.director.lock().call(&id) {
                    let (outcome, by) = classify(event, has_after_tool_hooks(rig))?;
                    seen.outcome = Some(outcome);
                    seen.by = by;
                    if outcome == Outcome::Allowed {
                        self.ran.push(id);
                    }
                }
            }
            "result" => self.has_ended = true,
            _ => {}
        }
        Ok(())
    }

    /// A payload has no id, so the spy's can only be paired off with the calls in their order.
    fn file_inputs(&self, payloads: &[Value], rig: &Rig) {
        if payloads.len() != self.ran.len() {
            return;
        }
        let mut director = rig.director.lock();
        for (id, payload) in self.ran.iter().zip(payloads) {
            if let Some(seen) = director.call(id) {
                seen.input = Some(payload["tool_input"].clone());
            }
        }
    }

    fn file_unanswered(&self, is_asking: bool, rig: &Rig) {
        let mut director = rig.director.lock();
        for id in &self.waiting {
            let approves = director.approves(id);
            let Some(seen) = director.call(id) else {
                continue;
            };
            seen.outcome = Some(if is_asking {
                Outcome::Asked
            } else {
                Outcome::Skipped
            });
            // Nothing can answer a confirmation in a headless session.
            if is_asking && approves {
                seen.unobservable
                    .extend([Key::Outcome, Key::Fired, Key::ModelSees]);
            }
        }
    }
}

fn has_after_tool_hooks(rig: &Rig) -> bool {
    let mut handlers = rig.config.handlers.iter();
    handlers.any(|handler| handler.event == "AfterTool")
}

/// The CLI gives one type of error to a denial by a hook and by the policy, so only its message
/// tells them apart.
fn classify(result: &Value, has_after_tool_hooks: bool) -> anyhow::Result<(Outcome, Option<By>)> {
    let error = &result["error"];
    if error.is_null() && result["status"] == "success" {
        return Ok((Outcome::Allowed, None));
    }
    let message = error["message"].as_str().unwrap_or_default();
    let is_by_a_hook = message.starts_with("Tool execution blocked")
        || message.starts_with("Agent execution stopped by hook");
    let is_by_the_policy = message.starts_with("Tool execution denied by policy");
    Ok(match error["type"].as_str().unwrap_or_default() {
        "tool_not_registered" => (Outcome::Unavailable, None),
        "invalid_tool_params" => (Outcome::Invalid, None),
        _ if is_by_a_hook => (Outcome::Denied, Some(By::Hook)),
        _ if is_by_the_policy && message.contains("Plan Mode") => (Outcome::Denied, Some(By::Mode)),
        _ if is_by_the_policy => (Outcome::Denied, Some(By::Rule)),
        _ if message.contains("requires user confirmation") => (Outcome::Asked, None),
        // An AfterTool hook that stops the agent gives its bare reason as the message.
        "stop_execution" if has_after_tool_hooks => (Outcome::Allowed, None),
        kind if is_listed(TOOL_FAILURES, kind) => (Outcome::Allowed, None),
        _ => {
            return Err(unrecognized(
                &result.get("error").unwrap_or(result).to_string(),
            ));
        }
    })
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::a_refusal(
        "policy_violation",
        "Tool execution blocked: no",
        Some(Outcome::Denied)
    )]
    #[case::a_reworded_refusal("policy_violation", "A hook said no", None)]
    #[case::a_reworded_stop("stop_execution", "A hook said stop", None)]
    #[case::a_new_type("vetoed", "No", None)]
    #[case::a_failed_tool("file_not_found", "File not found", Some(Outcome::Allowed))]
    fn only_a_failure_of_the_tool_itself_has_run(
        #[case] kind: &str,
        #[case] message: &str,
        #[case] expected: Option<Outcome>,
    ) {
        let result = json!({"status": "error", "error": {"type": kind, "message": message}});
        let outcome = classify(&result, false).ok().map(|(outcome, _)| outcome);
        assert_eq!(outcome, expected);
    }
}
