//! Driving Gemini CLI in its terminal, and reading from its record of the chat how each call ended.

use std::time::Duration;

use serde_json::{Value, json};

use super::outcome::classify;
use super::{arguments, environment, file_inputs, has_after_tool_hooks, setup};
use crate::live::LiveCase;
use crate::live::terminal::{Controls, Dialog, Indicator, TerminalUser};
use hookrig_core::trace::Outcome;

/// The file of the CLI's local telemetry, which alone has the type of each error.
const TELEMETRY: &str = "telemetry";

static CONTROLS: Controls = Controls {
    indicator: Indicator::Title,
    idle: "^◇ +Ready",
    working: "^[✦⏲]",
    input: "Type your message",
    dialogs: &[Dialog::new(
        "Do you trust the files in this folder?",
        "Don't trust",
    )],
    question: r"│ ● \d\. ",
    approval: r"│ ● 1\. (Allow once|Yes)",
    transient: "Executing Hook|esc to cancel",
    thinking: |_| Duration::ZERO,
};

pub async fn drive(case: &LiveCase<'_>) -> anyhow::Result<()> {
    let telemetry = case.machine.own_file(TELEMETRY);
    let needed = json!({
        "ui": {"dynamicWindowTitle": true, "hideWindowTitle": false},
        "telemetry": {"enabled": true, "target": "local", "outfile": telemetry, "logPrompts": false},
    });
    setup::prepare(case, &needed)?;
    setup::write_trust(case)?;
    let user = TerminalUser::start(case, &CONTROLS, arguments(case), &environment(case)).await?;
    user.play().await?;

    let telemetry = case.machine.read(&telemetry).unwrap_or_default();
    let records = serde_json::Deserializer::from_str(&telemetry).into_iter::<Value>();
    let mut errors: Vec<_> = records
        .map_while(Result::ok)
        .map(|mut record| record["attributes"].take())
        .collect();
    errors.retain(|attributes| attributes["event.name"] == "gemini_cli.tool_call");
    let mut ran = Vec::new();
    for entry in case.session_log(&case.layout.place("~/.gemini/tmp")) {
        for call in entry["toolCalls"].as_array().into_iter().flatten() {
            let id = call["id"].as_str().unwrap_or_default().to_owned();
            let (outcome, by) = match call["status"].as_str().unwrap_or_default() {
                "success" | "error" => {
                    classify(&as_result(call, &errors), has_after_tool_hooks(case))?
                }
                "cancelled" => (Outcome::Skipped, None),
                _ => continue,
            };
            case.director.lock().conclude(&id, outcome, by);
            // A message is written anew whenever one of its calls changes.
            if outcome == Outcome::Allowed && !ran.contains(&id) {
                ran.push(id);
            }
        }
    }
    file_inputs(case, &ran)
}

/// A recorded call, as a headless session prints its result.
fn as_result(call: &Value, errors: &[Value]) -> Value {
    if call["status"] == "success" {
        return json!({"status": "success"});
    }
    let message = &call["result"][0]["functionResponse"]["response"]["error"];
    let reported = errors
        .iter()
        .find(|error| error["error.message"] == *message);
    let kind = reported.map(|error| &error["error.type"]);
    json!({"status": "error", "error": {"type": kind, "message": message}})
}
