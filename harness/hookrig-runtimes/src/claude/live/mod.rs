//! Driving Claude Code headless: one process for the session, which is sent each prompt.

use std::path::Path;
use std::time::Duration;

use futures_util::future::BoxFuture;
use serde_json::{Value, json};

use super::{prompt, settings, tools};
use crate::live::markers::{self, Markers};
use crate::live::wire::Wire;
use crate::live::wire::messages::Messages;
use crate::live::{Driver, Process, Rig, Signature, unrecognized};
use hookrig_core::settings::{Handler, merge};
use hookrig_core::step::calls;
use hookrig_core::syntax::edit::Edit;
use hookrig_core::text::plain;
use hookrig_core::trace::{By, Key, Observed, Outcome};

const DECLINED: &str = "The user declined.";

/// It also takes `run_in_background` out of the input of every call.
const FOREGROUND_ONLY: &str = "CLAUDE_CODE_DISABLE_BACKGROUND_TASKS";

/// The prompt races PermissionRequest hooks, so where there are some it is answered as slowly as a person would.
const THINKING: Duration = Duration::from_millis(1500);

/// The tools that exist unless the case lists its own, beside any other that it calls.
const USUAL: [&str; 10] = [
    "Agent",
    "Bash",
    "Edit",
    "Glob",
    "Grep",
    "NotebookEdit",
    "Read",
    "WebFetch",
    "WebSearch",
    "Write",
];

/// How the errors of a tool that has started begin, for versions that give no decision with a result.
const TOOL_FAILURES: [&str; 4] = [
    "Exit code ",
    "File does not exist",
    "Path does not exist",
    "EISDIR",
];

pub struct Headless;

impl Driver for Headless {
    fn signature(&self) -> Signature {
        Signature {
            flag: "--version",
            text: "(Claude Code)",
            env: &[],
        }
    }

    fn wire(&self) -> &'static dyn Wire {
        &Messages
    }

    fn mark(&self, file: &Path, text: &str, markers: &mut Markers) -> Option<Vec<Edit>> {
        if !settings::is_page(file) {
            return Some(markers.in_json(&markers::parse_json(text)?, &["command"]));
        }
        let mut aliases = Vec::new();
        if settings::is_agent_file(file) {
            aliases.push(("Stop", settings::event_in_a_subagent("Stop")));
        }
        markers.in_front_matter(text, &aliases)
    }

    fn starts_late(&self, handler: &Handler) -> bool {
        handler.is_background()
            || ["CwdChanged", "FileChanged", "InstructionsLoaded"].contains(&handler.event.as_str())
    }

    fn drive<'a>(&self, rig: &'a Rig<'a>) -> BoxFuture<'a, anyhow::Result<()>> {
        Box::pin(drive(rig))
    }
}

async fn drive(rig: &Rig<'_>) -> anyhow::Result<()> {
    let layout = rig.layout;
    let trust = json!({"projects": {layout.project.to_string_lossy(): {"hasTrustDialogAccepted": !layout.untrusted}}});
    rig.machine
        .write(&layout.place("~/.claude.json"), &trust.to_string())?;
    let url = rig.model_url.clone();
    let mut env = vec![
        ("ANTHROPIC_BASE_URL", url.as_str()),
        ("ANTHROPIC_API_KEY", "dummy"),
        ("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1"),
        ("ENABLE_TOOL_SEARCH", "false"),
        // Without it, bypassPermissions mode refuses to start as root.
        ("IS_SANDBOX", "1"),
    ];
    let tmp = layout.tmp.to_string_lossy();
    env.push(("CLAUDE_CODE_TMPDIR", &tmp));
    // A subagent in the background would race its parent for the steps.
    let delegates = calls(rig.steps)
        .iter()
        .any(|call| matches!(tools::current_name(&call.tool), "Agent" | "Skill"));
    if delegates {
        env.push((FOREGROUND_ONLY, "1"));
    }

    let mut cli = rig.machine.spawn(arguments(rig)?, &env)?;
    let mut playing = next_turn(rig, cli.as_mut());
    let mut undecided = Vec::new();
    while let Some(message) = cli.next().await? {
        match message["type"].as_str().unwrap_or_default() {
            "control_request" => answer_prompt(rig, &message, cli.as_mut()),
            "user" => undecided.extend(results(rig, &message, delegates)),
            "result" => {
                if message["is_error"] == true && message["api_error_status"].is_number() {
                    return Err(unrecognized(&plain(&message["result"])));
                }
                for result in undecided.drain(..) {
                    let id = result["tool_use_id"].as_str().unwrap_or_default();
                    if let Some(seen) = rig.director.lock().call(id) {
                        decide_at_end_of_turn(seen, &result, &message)?;
                    }
                }
                let deferred = message["deferred_tool_use"]["id"]
                    .as_str()
                    .unwrap_or_default();
                if let Some(seen) = rig.director.lock().call(deferred) {
                    seen.outcome = Some(Outcome::Deferred);
                }
                playing = next_turn(rig, cli.as_mut());
            }
            _ => {}
        }
    }
    if playing {
        return Err(cli.failure("ended without a result").await);
    }
    for mut ran in rig.spied("ran")? {
        if let Some(seen) = rig
            .director
            .lock()
            .call(ran["tool_use_id"].as_str().unwrap_or_default())
        {
            seen.input = Some(ran["tool_input"].take());
        }
    }
    Ok(())
}

fn arguments(rig: &Rig) -> anyhow::Result<Vec<String>> {
    let layout = rig.layout;
    let mode = rig.mode.or(rig.config.mode.as_deref()).unwrap_or("default");
    let flags_file = rig.machine.own_file("flags.json");
    rig.machine
        .write(&flags_file, &flag_settings(rig, mode).to_string())?;

    let servers: Value = rig
        .mcp_servers()
        .into_iter()
        .map(|(name, url)| (name, json!({"type": "http", "url": url})))
        .collect();

    let fixed = "-p --verbose --input-format stream-json --output-format stream-json --include-hook-events --permission-prompt-tool stdio --strict-mcp-config";
    let mut arguments: Vec<String> = fixed.split(' ').map(String::from).collect();
    arguments.extend(["--tools".into(), built_in_tools(rig).join(",")]);
    arguments.extend(["--settings".into(), flags_file.display().to_string()]);
    arguments.extend([
        "--mcp-config".into(),
        json!({"mcpServers": servers}).to_string(),
    ]);
    if let Some(plugin) = &layout.plugin {
        arguments.extend(["--plugin-dir".into(), plugin.display().to_string()]);
    }
    arguments.extend_from_slice(&layout.args);
    // With neither, the CLI picks a mode by itself.
    if rig.mode.is_some() || rig.config.mode.is_none() {
        arguments.extend(["--permission-mode".into(), mode.into()]);
    }
    Ok(arguments)
}

/// The case's `hook`, with the spies that see what a call ran with.
fn flag_settings(rig: &Rig, mode: &str) -> Value {
    let mut flags = rig.layout.flags.clone().unwrap_or(json!({}));
    if mode != "auto" {
        // Plan mode would borrow auto mode's classifier, which needs a server.
        flags["permissions"] = json!({"disableAutoMode": "disable"});
    }
    if rig.watches_inputs() {
        let spies = json!([{"hooks": [{"type": "command", "command": rig.spy("ran")}]}]);
        merge(
            &mut flags,
            &json!({"hooks": {"PostToolUse": spies, "PostToolUseFailure": spies}}),
        );
    }
    flags
}

fn built_in_tools(rig: &Rig) -> Vec<String> {
    let mut names = match rig.tools {
        Some(listed) => listed.to_vec(),
        None => {
            let called = calls(rig.steps).into_iter().map(|call| call.tool.clone());
            USUAL.map(String::from).into_iter().chain(called).collect()
        }
    };
    names.retain(|name| tools::find(tools::current_name(name)).is_some());
    names.sort();
    names.dedup();
    names
}

/// Sends the next prompt, or else closes stdin. Returns whether there was one.
fn next_turn(rig: &Rig, cli: &mut dyn Process) -> bool {
    let mut director = rig.director.lock();
    let Some(text) = director.next_prompt() else {
        cli.send(None, Duration::ZERO);
        return false;
    };
    if let Some(("compact" | "clear", _)) = prompt::typed_command(&text) {
        director.take_prompt_as_local();
    }
    let message = json!({"type": "user", "message": {"role": "user", "content": text}});
    cli.send(Some(message), Duration::ZERO);
    true
}

fn answer_prompt(rig: &Rig, message: &Value, cli: &mut dyn Process) {
    let request = &message["request"];
    let mut director = rig.director.lock();
    let id = request["tool_use_id"].as_str().unwrap_or_default();
    let response = if director.approves(id) {
        json!({"behavior": "allow", "updatedInput": request["input"]})
    } else {
        json!({"behavior": "deny", "message": DECLINED})
    };
    if let Some(seen) = director.call(id) {
        seen.input = Some(request["input"].clone());
    }
    let races = rig
        .config
        .handlers
        .iter()
        .any(|handler| handler.event == "PermissionRequest");
    let response =
        json!({"subtype": "success", "request_id": message["request_id"], "response": response});
    cli.send(
        Some(json!({"type": "control_response", "response": response})),
        if races { THINKING } else { Duration::ZERO },
    );
}

/// Notes how each call ended. Returns the results that do not tell.
fn results(rig: &Rig, message: &Value, is_foreground_only: bool) -> Vec<Value> {
    let mut director = rig.director.lock();
    let mut undecided = Vec::new();
    let details = &message["tool_result_meta"][0];
    for result in message["message"]["content"]
        .as_array()
        .into_iter()
        .flatten()
    {
        let id = result["tool_use_id"].as_str().unwrap_or_default();
        let has_the_field = director
            .written(id)
            .is_some_and(|call| call.input.get("run_in_background").is_some());
        let Some(seen) = director.call(id) else {
            continue;
        };
        if is_foreground_only && has_the_field {
            seen.unobservable.push(Key::Input);
        }
        // The next prompt ends a deferred call with an error.
        if seen.outcome.is_none() {
            seen.outcome = outcome(result, details);
            if seen.outcome == Some(Outcome::Denied) {
                seen.by = denier(result, details);
                seen.unobservable
                    .extend(seen.by.is_none().then_some(Key::By));
            }
        }
        if seen.outcome.is_none() {
            undecided.push(result.clone());
        }
    }
    undecided
}

/// Older versions, such as 2.1.200, give no decision with a result. They list the denied calls when
/// the turn ends, and do not say who denied them.
fn decide_at_end_of_turn(seen: &mut Observed, result: &Value, end: &Value) -> anyhow::Result<()> {
    let mut denials = end["permission_denials"].as_array().into_iter().flatten();
    let error = plain(&result["content"]);
    if denials.any(|denial| denial["tool_use_id"] == result["tool_use_id"]) {
        seen.outcome = Some(Outcome::Denied);
        seen.unobservable.push(Key::By);
    } else if TOOL_FAILURES.iter().any(|start| error.starts_with(start)) {
        seen.outcome = Some(Outcome::Allowed);
    } else {
        return Err(unrecognized(&error));
    }
    Ok(())
}

/// The CLI gives its decision as data, but tells of a call that never came to one only in words.
fn outcome(result: &Value, details: &Value) -> Option<Outcome> {
    let decision = &details["permission_decision"];
    let is_error = result["is_error"] == true;
    if decision["decision"] == "accept" || (decision.is_null() && !is_error) {
        return Some(Outcome::Allowed);
    }
    let error = result["content"].to_string();
    if error.contains(DECLINED) || decision["source"] == "user_reject" {
        Some(Outcome::Asked)
    } else if error.contains("deferred this call, but another") {
        Some(Outcome::Skipped)
    } else if error.contains("No such tool available") {
        Some(Outcome::Unavailable)
    } else if decision["decision"] == "reject"
        // A plugin's module refuses a call with no decision.
        || details["non_execution_kind"] == "permission-rule"
        || cites_a_rule(result)
    {
        Some(Outcome::Denied)
    } else if decision.is_null() && error.contains("tool_use_error") {
        Some(Outcome::Invalid)
    } else {
        None
    }
}

fn cites_a_rule(result: &Value) -> bool {
    let error = result["content"].to_string();
    error.contains("denied by your permission settings") || error.contains("deny rule")
}

/// None if the CLI does not say who denied the call.
fn denier(result: &Value, details: &Value) -> Option<By> {
    let decision = &details["permission_decision"];
    if decision["source"] == "hook" {
        Some(By::Hook)
    } else if decision["reason_type"] == "mode" {
        Some(By::Mode)
    } else {
        (decision["source"] == "config" || cites_a_rule(result)).then_some(By::Rule)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::a_rule(
        "listed",
        "Permission to use Bash has been denied.",
        Some(Outcome::Denied)
    )]
    #[case::a_reason_like_a_failure("listed", "Exit code 1", Some(Outcome::Denied))]
    #[case::a_failed_command("other", "Exit code 1", Some(Outcome::Allowed))]
    #[case::any_other_error("other", "Something went wrong.", None)]
    fn a_result_with_no_decision_is_read_from_the_list_of_denials(
        #[case] id: &str,
        #[case] error: &str,
        #[case] expected: Option<Outcome>,
    ) {
        let result = json!({"tool_use_id": id, "content": error, "is_error": true});
        let end = json!({"permission_denials": [{"tool_use_id": "listed"}]});
        let mut seen = Observed::default();
        let decided = decide_at_end_of_turn(&mut seen, &result, &end);
        assert_eq!(decided.is_ok(), expected.is_some());
        assert_eq!(seen.outcome, expected);
        assert_eq!(seen.unobservable.contains(&Key::By), id == "listed");
    }

    #[rstest]
    #[case::a_failed_tool(json!({"permission_decision": {"decision": "accept"}}), Some(Outcome::Allowed))]
    #[case::a_module(json!({"non_execution_kind": "permission-rule"}), Some(Outcome::Denied))]
    #[case::a_new_decision(json!({"permission_decision": {"decision": "veto"}}), None)]
    #[case::no_details(json!(null), None)]
    fn an_error_in_new_words_is_read_from_its_details(
        #[case] details: Value,
        #[case] expected: Option<Outcome>,
    ) {
        let result = json!({"content": "No.", "is_error": true});
        assert_eq!(outcome(&result, &details), expected);
    }
}
