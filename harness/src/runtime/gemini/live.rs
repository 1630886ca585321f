//! Driving Gemini CLI headless: one process for each prompt.

use std::path::Path;
use std::time::Duration;

use futures_util::future::BoxFuture;
use serde_json::{Value, json};

use crate::edit::Edit;
use crate::live::markers::{self, Markers};
use crate::live::wire::Wire;
use crate::settings::Handler;
use jsonc_parser::ast;
use jsonc_parser::common::Ranged;

use super::MODEL;
use crate::live::wire::generate_content::GenerateContent;
use crate::live::{Driver, Rig, Signature};
use crate::trace::{By, Key, Outcome};

/// Without it the CLI waits for ever at a confirmation, instead of ending.
const NO_RELAUNCH: (&str, &str) = ("GEMINI_CLI_NO_RELAUNCH", "1");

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
    let layout = rig.layout;
    write_settings(rig)?;
    let url = rig.model_url.clone();
    let env = [
        ("GOOGLE_GEMINI_BASE_URL", url.as_str()),
        ("GEMINI_API_KEY", "dummy"),
        (
            "GEMINI_CLI_TRUST_WORKSPACE",
            if layout.untrusted { "false" } else { "true" },
        ),
        NO_RELAUNCH,
    ];
    let mut resumes = false;
    while let Some(prompt) = { rig.director.lock().next_prompt() } {
        let mut arguments = vec!["--model", MODEL, "--output-format", "stream-json"];
        arguments.extend(
            rig.mode
                .into_iter()
                .flat_map(|mode| ["--approval-mode", mode]),
        );
        arguments.extend(
            resumes
                .then_some(["--resume", "latest"])
                .into_iter()
                .flatten(),
        );
        let arguments = arguments
            .into_iter()
            .map(String::from)
            .chain([format!("--prompt={prompt}")])
            .collect();
        resumes |= turn(rig, arguments, &env).await?;
    }
    Ok(())
}

/// Adds what the CLI needs to run offline, the spies and the `hook:` shorthand to the user's settings.
fn write_settings(rig: &Rig) -> anyhow::Result<()> {
    let servers: Value = rig
        .mcp_servers()
        .into_iter()
        .map(|(name, url)| (name, json!({"httpUrl": url})))
        .collect();
    let mut settings = json!({
        "general": {"enableAutoUpdate": false, "enableAutoUpdateNotification": false},
        "privacy": {"usageStatisticsEnabled": false},
        "telemetry": {"enabled": false},
        "security": {"auth": {"selectedType": "gemini-api-key"}},
        "mcpServers": servers,
        "hooks": {"Notification": [spy(rig, "asked")], "AfterTool": if rig.watches_inputs() { vec![spy(rig, "ran")] } else { Vec::new() }},
    });
    let file = rig.layout.place("~/.gemini/settings.json");
    if let Some(own) = rig.machine.read(&file) {
        let own =
            crate::settings::Document::json(&file, &own, crate::settings::Dialect::WithComments);
        // The CLI has to meet a broken file as it is.
        let Ok(own) = own else { return Ok(()) };
        crate::settings::merge(&mut settings, own.root().value);
    }
    rig.layout
        .flags
        .iter()
        .for_each(|flags| crate::settings::merge(&mut settings, flags));
    rig.machine.write(&file, &settings.to_string())
}

/// Whether the model got a request, which leaves a session to resume.
async fn turn(rig: &Rig<'_>, arguments: Vec<String>, env: &[(&str, &str)]) -> anyhow::Result<bool> {
    let mut cli = rig.machine.spawn(arguments, env)?;
    cli.send(None, Duration::ZERO);
    let (mut ended, mut spoke, mut waiting, mut ran) = (false, false, Vec::new(), Vec::new());
    while let Some(event) = cli.next().await? {
        let id = event["tool_id"].as_str().unwrap_or_default().to_owned();
        spoke |= event["type"] == "tool_use" || event["role"] == "assistant";
        match event["type"].as_str().unwrap_or_default() {
            "tool_use" => waiting.push(id),
            "tool_result" => {
                waiting.retain(|other| *other != id);
                if let Some(seen) = rig.director.lock().call(&id) {
                    (seen.outcome, seen.by) = classify(&event["error"]);
                    ran.extend((seen.outcome == Some(Outcome::Allowed)).then_some(id));
                }
            }
            "result" => ended = true,
            _ => {}
        }
    }
    let is_asking = !rig.spied("asked")?.is_empty();
    if !ended && !is_asking && !rig.config.refuses_to_start {
        return Err(cli.failure("ended without a result").await);
    }
    let (mut director, inputs) = (rig.director.lock(), rig.spied("ran")?);
    for (id, payload) in ran
        .iter()
        .zip(&inputs)
        .filter(|_| ran.len() == inputs.len())
    {
        director
            .call(id)
            .into_iter()
            .for_each(|seen| seen.input = Some(payload["tool_input"].clone()));
    }
    for id in waiting {
        let approves = director.approves(&id);
        let Some(seen) = director.call(&id) else {
            continue;
        };
        seen.outcome = Some(if is_asking {
            Outcome::Asked
        } else {
            Outcome::Skipped
        });
        // Nothing can answer a confirmation in a headless session.
        seen.unobservable.extend(
            [Key::Outcome, Key::Fired, Key::ModelSees]
                .into_iter()
                .filter(|_| approves && is_asking),
        );
    }
    Ok(spoke)
}

fn classify(error: &Value) -> (Option<Outcome>, Option<By>) {
    let message = error["message"].as_str().unwrap_or_default();
    let denied = |by| (Some(Outcome::Denied), Some(by));
    match error["type"].as_str().unwrap_or_default() {
        "tool_not_registered" => (Some(Outcome::Unavailable), None),
        "invalid_tool_params" => (Some(Outcome::Invalid), None),
        _ if message.starts_with("Tool execution blocked")
            || message.starts_with("Agent execution stopped by hook") =>
        {
            denied(By::Hook)
        }
        _ if message.starts_with("Tool execution denied by policy") => {
            denied(if message.contains("Plan Mode") {
                By::Mode
            } else {
                By::Rule
            })
        }
        _ if message.contains("requires user confirmation") => (Some(Outcome::Asked), None),
        "policy_violation" => denied(By::Rule),
        _ => (Some(Outcome::Allowed), None),
    }
}

/// A group with one spy in it.
fn spy(rig: &Rig, log: &str) -> Value {
    json!({"hooks": [{"type": "command", "command": rig.spy(log)}]})
}
