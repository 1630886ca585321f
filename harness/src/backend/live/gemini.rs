//! Driving Gemini CLI headless, one process for each prompt, and the API that it talks.

use std::time::Duration;

use serde_json::{Value, json};

use super::Stage;
use super::director::{Reply, Request};
use super::server::Wire;
use crate::runtime::gemini::MODEL;
use crate::text::strings;
use crate::trace::{By, Key, Outcome, ToolMode};

pub(super) async fn drive(stage: &Stage<'_>) -> anyhow::Result<()> {
    let layout = &stage.scratch.layout;
    write_settings(stage)?;
    let url = stage.server.url();
    let env = [
        ("GOOGLE_GEMINI_BASE_URL", url.as_str()),
        ("GEMINI_API_KEY", "dummy"),
        (
            "GEMINI_CLI_TRUST_WORKSPACE",
            if layout.untrusted { "false" } else { "true" },
        ),
        // Without it the CLI waits for ever at a confirmation, instead of ending.
        ("GEMINI_CLI_NO_RELAUNCH", "1"),
    ];
    let mut resumes = false;
    while let Some(prompt) = { stage.director.lock().next_prompt() } {
        let mut arguments = vec!["--model", MODEL, "--output-format", "stream-json"];
        arguments.extend(
            stage
                .case
                .world
                .mode
                .iter()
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
        resumes |= turn(stage, arguments, &env).await?;
    }
    Ok(())
}

/// Adds what the CLI needs to run offline, the spies and the `hook:` shorthand to the user's settings.
fn write_settings(stage: &Stage) -> anyhow::Result<()> {
    let server = |name: &String| {
        (
            name.clone(),
            json!({"httpUrl": format!("{}/mcp/{name}", stage.server.url())}),
        )
    };
    let mut settings = json!({
        "general": {"enableAutoUpdate": false, "enableAutoUpdateNotification": false},
        "privacy": {"usageStatisticsEnabled": false},
        "telemetry": {"enabled": false},
        "security": {"auth": {"selectedType": "gemini-api-key"}},
        "mcpServers": stage.director.lock().servers.keys().map(server).collect::<Value>(),
        "hooks": {"Notification": stage.spy("asked"), "AfterTool": if stage.watches_inputs() { stage.spy("ran") } else { json!([]) }},
    });
    let file = stage.scratch.place("~/.gemini/settings.json");
    if let Ok(own) = std::fs::read_to_string(&file) {
        let own =
            crate::settings::Document::json(&file, &own, crate::settings::Dialect::WithComments);
        // The CLI has to meet a broken file as it is.
        let Ok(own) = own else { return Ok(()) };
        crate::settings::merge(&mut settings, own.root().value);
    }
    stage
        .scratch
        .layout
        .flags
        .iter()
        .for_each(|flags| crate::settings::merge(&mut settings, flags));
    Ok(stage.scratch.write(&file, &settings.to_string(), false)?)
}

/// Whether the model got a request, which leaves a session to resume.
async fn turn(
    stage: &Stage<'_>,
    arguments: Vec<String>,
    env: &[(&str, &str)],
) -> anyhow::Result<bool> {
    let mut cli = stage.spawn(arguments, env)?;
    cli.send(None, Duration::ZERO);
    let (mut ended, mut spoke, mut waiting, mut ran) = (false, false, Vec::new(), Vec::new());
    while let Some(event) = cli.next().await? {
        let id = event["tool_id"].as_str().unwrap_or_default().to_owned();
        spoke |= event["type"] == "tool_use" || event["role"] == "assistant";
        match event["type"].as_str().unwrap_or_default() {
            "tool_use" => waiting.push(id),
            "tool_result" => {
                waiting.retain(|other| *other != id);
                if let Some(seen) = stage.director.lock().call(&id) {
                    (seen.outcome, seen.by) = classify(&event["error"]);
                    ran.extend((seen.outcome == Some(Outcome::Allowed)).then_some(id));
                }
            }
            "result" => ended = true,
            _ => {}
        }
    }
    let is_asking = !stage.spied("asked").is_empty();
    if !ended && !is_asking && !stage.config.refuses_to_start {
        return Err(cli.failure("ended without a result").await);
    }
    let (mut director, inputs) = (stage.director.lock(), stage.spied("ran"));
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

pub struct Gemini;

impl Wire for Gemini {
    fn read(&self, path: &str, body: &Value) -> Option<Request> {
        let contents = body["contents"]
            .as_array()
            .filter(|_| path.ends_with(":streamGenerateContent"))?;
        let fresh = contents
            .iter()
            .rposition(|content| content["role"] == "model")
            .map_or(0, |last| last + 1);
        let config = &body["toolConfig"]["functionCallingConfig"];
        let mode = serde_json::from_value(config["mode"].clone()).unwrap_or_default();
        let listed = config["allowedFunctionNames"]
            .as_array()
            .filter(|names| !names.is_empty());
        let declared = body["tools"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|tool| tool["functionDeclarations"].as_array())
            .flatten();
        let callable = declared.map(|function| &function["name"]).filter(|name| {
            mode != ToolMode::None && listed.is_none_or(|listed| listed.contains(name))
        });
        let texts = |content: &Value| {
            strings(
                content,
                &[
                    "parts",
                    "text",
                    "functionResponse",
                    "response",
                    "output",
                    "error",
                ],
            )
        };
        let parts = contents
            .iter()
            .filter_map(|content| content["parts"].as_array())
            .flatten();
        Some(Request {
            tools: callable
                .filter_map(Value::as_str)
                .map(String::from)
                .collect(),
            mode,
            fresh: contents[fresh..].iter().flat_map(texts).collect(),
            opening: texts(contents.first()?).join("\n"),
            ids: parts
                .filter_map(|part| part["functionCall"]["id"].as_str())
                .map(String::from)
                .collect(),
            for_a_hook: false,
        })
    }

    fn write(&self, reply: Reply, _: &Value) -> String {
        let parts: Value = match reply {
            Reply::Say(text) => json!([{"text": text}]),
            Reply::Calls(calls) => calls
                .iter()
                .map(|(id, call)| json!({"functionCall": {"id": id, "name": call.tool, "args": call.input}}))
                .collect(),
        };
        let usage = json!({"promptTokenCount": 1, "candidatesTokenCount": 1, "totalTokenCount": 2});
        let candidate =
            json!({"content": {"role": "model", "parts": parts}, "finishReason": "STOP"});
        format!(
            "data: {}\n\n",
            json!({"candidates": [candidate], "usageMetadata": usage})
        )
    }
}
