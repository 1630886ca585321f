//! Driving Claude Code headless: one process for the session, which is sent each prompt.

use std::path::Path;
use std::time::Duration;

use futures_util::future::BoxFuture;
use serde_json::{Value, json};

use super::tools;
use crate::edit::Edit;
use crate::engine::protocol::overlay;
use crate::live::markers::{self, Markers};
use crate::live::wire::Wire;
use crate::live::wire::messages::Messages;
use crate::live::{Driver, Process, Rig, Signature};
use crate::settings::Handler;
use crate::settings::HandlerKind;
use crate::step::calls;
use crate::trace::{By, Outcome};

const DECLINED: &str = "The user declined.";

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
        if file.extension().is_none_or(|ending| ending != "md") {
            return Some(markers.in_json(&markers::parse_json(text)?, &["command"]));
        }
        let is_agent = file.ancestors().any(|folder| folder.ends_with("agents"));
        // In a subagent's front matter, Stop stands for SubagentStop.
        let aliases: &[_] = if is_agent {
            &[("Stop", "SubagentStop")]
        } else {
            &[]
        };
        markers.in_front_matter(text, aliases)
    }

    fn starts_late(&self, handler: &Handler) -> bool {
        let is_background = matches!(&handler.kind, HandlerKind::Command(command) if command.background || command.rewake);
        is_background || ["CwdChanged", "FileChanged"].contains(&handler.event.as_str())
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
        .any(|call| tools::current_name(&call.tool) == "Agent");
    env.extend(delegates.then_some(("CLAUDE_CODE_DISABLE_BACKGROUND_TASKS", "1")));

    let mut cli = rig.machine.spawn(arguments(rig)?, &env)?;
    let mut playing = next_turn(rig, cli.as_mut());
    while let Some(message) = cli.next().await? {
        match message["type"].as_str().unwrap_or_default() {
            "control_request" => answer_prompt(rig, &message, cli.as_mut()),
            "user" => results(rig, &message),
            "result" => {
                if let Some(seen) = rig.director.lock().call(
                    message["deferred_tool_use"]["id"]
                        .as_str()
                        .unwrap_or_default(),
                ) {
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
    let mut flags = overlay(
        json!({"hooks": {}}),
        layout.flags.as_ref().unwrap_or(&Value::Null),
    );
    if mode != "auto" {
        // Plan mode would borrow auto mode's classifier, which needs a server.
        flags["permissions"] = json!({"disableAutoMode": "disable"});
    }
    for event in ["PostToolUse", "PostToolUseFailure"]
        .into_iter()
        .filter(|_| rig.watches_inputs())
    {
        let own = flags["hooks"][event].take();
        flags["hooks"][event] = own
            .as_array()
            .into_iter()
            .flatten()
            .cloned()
            .chain([spy(rig, "ran")])
            .collect();
    }
    rig.machine
        .write(&rig.machine.own_file("flags.json"), &flags.to_string())?;

    let called = calls(rig.steps).into_iter().map(|call| call.tool.clone());
    let mut tools = rig
        .tools
        .map(<[String]>::to_vec)
        .unwrap_or_else(|| USUAL.map(String::from).into_iter().chain(called).collect());
    tools.sort();
    tools.dedup();
    tools.retain(|tool| {
        tools::TOOLS
            .iter()
            .any(|known| known.name == tools::current_name(tool))
    });
    let servers: Value = rig
        .mcp_servers()
        .into_iter()
        .map(|(name, url)| (name, json!({"type": "http", "url": url})))
        .collect();

    let fixed = "-p --verbose --input-format stream-json --output-format stream-json --include-hook-events --permission-prompt-tool stdio --strict-mcp-config";
    let mut arguments: Vec<String> = fixed.split(' ').map(String::from).collect();
    let mut add = |flag: &str, value: &str| arguments.extend([flag.into(), value.into()]);
    add("--tools", &tools.join(","));
    add(
        "--settings",
        &rig.machine.own_file("flags.json").to_string_lossy(),
    );
    add("--mcp-config", &json!({"mcpServers": servers}).to_string());
    layout
        .plugin
        .iter()
        .for_each(|plugin| add("--plugin-dir", &plugin.to_string_lossy()));
    // With neither, the CLI picks a mode by itself.
    if rig.mode.is_some() || rig.config.mode.is_none() {
        add("--permission-mode", mode);
    }
    Ok(arguments)
}

/// Whether there was one.
fn next_turn(rig: &Rig, cli: &mut dyn Process) -> bool {
    let prompt = rig.director.lock().next_prompt();
    cli.send(
        prompt
            .as_ref()
            .map(|text| json!({"type": "user", "message": {"role": "user", "content": text}})),
        Duration::ZERO,
    );
    prompt.is_some()
}

fn answer_prompt(rig: &Rig, message: &Value, cli: &mut dyn Process) {
    let (request, mut director) = (&message["request"], rig.director.lock());
    let id = request["tool_use_id"].as_str().unwrap_or_default();
    let response = if director.approves(id) {
        json!({"behavior": "allow", "updatedInput": request["input"]})
    } else {
        json!({"behavior": "deny", "message": DECLINED})
    };
    director
        .call(id)
        .into_iter()
        .for_each(|seen| seen.input = Some(request["input"].clone()));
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

fn results(rig: &Rig, message: &Value) {
    for result in message["message"]["content"]
        .as_array()
        .into_iter()
        .flatten()
    {
        // The next prompt ends a deferred call with an error.
        if let Some(seen) = rig
            .director
            .lock()
            .call(result["tool_use_id"].as_str().unwrap_or_default())
            .filter(|seen| seen.outcome.is_none())
        {
            (seen.outcome, seen.by) = classify(
                result,
                &message["tool_result_meta"][0]["permission_decision"],
            );
        }
    }
}

fn classify(result: &Value, decision: &Value) -> (Option<Outcome>, Option<By>) {
    let text = result["content"].to_string();
    let says =
        |parts: &[&str]| result["is_error"] == true && parts.iter().any(|part| text.contains(part));
    let outcome = match () {
        () if decision["decision"] == "accept" => Outcome::Allowed,
        () if says(&[DECLINED]) => Outcome::Asked,
        () if says(&["deferred this call, but another"]) => Outcome::Skipped,
        () if says(&["No such tool available"]) => Outcome::Unavailable,
        () if decision["decision"] == "reject"
            || says(&["denied by your permission settings", "deny rule"]) =>
        {
            Outcome::Denied
        }
        () if says(&["tool_use_error"]) => Outcome::Invalid,
        () if result["is_error"] != true => Outcome::Allowed,
        () => return (None, None),
    };
    let by = if decision["source"] == "hook" {
        By::Hook
    } else if decision["reason_type"] == "mode" {
        By::Mode
    } else {
        By::Rule
    };
    (Some(outcome), (outcome == Outcome::Denied).then_some(by))
}

/// A group with one spy in it.
fn spy(rig: &Rig, log: &str) -> Value {
    json!({"hooks": [{"type": "command", "command": rig.spy(log)}]})
}
