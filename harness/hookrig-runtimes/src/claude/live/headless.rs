//! Driving Claude Code headless: one process for the session, which is sent each prompt.

use std::time::Duration;

use serde_json::{Value, json};

use super::outcome::{DECLINED, decide_at_end_of_turn, file_result};
use super::{THINKING, arguments, environment, file_inputs, write_state};
use crate::live::{CliProcess, LiveCase, unrecognized};
use hookrig_core::text::plain;
use hookrig_core::trace::Outcome;

const FLAGS: &str = "-p --verbose --input-format stream-json --output-format stream-json --include-hook-events --permission-prompt-tool stdio";

pub async fn drive(case: &LiveCase<'_>) -> anyhow::Result<()> {
    write_state(case, &json!({}))?;
    let flags = FLAGS.split(' ').map(String::from).chain(arguments(case)?);
    let mut cli = case.machine.spawn(flags.collect(), &environment(case))?;
    let mut playing = next_turn(case, cli.as_mut());
    let mut undecided = Vec::new();
    while let Some(message) = cli.next().await? {
        match message["type"].as_str().unwrap_or_default() {
            "control_request" => answer_prompt(case, &message, cli.as_mut()),
            "user" => undecided.extend(results(case, &message)),
            "result" => {
                if message["is_error"] == true && message["api_error_status"].is_number() {
                    return Err(unrecognized(&plain(&message["result"])));
                }
                for result in undecided.drain(..) {
                    let id = result["tool_use_id"].as_str().unwrap_or_default();
                    if let Some(seen) = case.director.lock().call(id) {
                        decide_at_end_of_turn(seen, &result, &message)?;
                    }
                }
                let deferred = message["deferred_tool_use"]["id"]
                    .as_str()
                    .unwrap_or_default();
                if let Some(seen) = case.director.lock().call(deferred) {
                    seen.outcome = Some(Outcome::Deferred);
                }
                playing = next_turn(case, cli.as_mut());
            }
            _ => {}
        }
    }
    if playing {
        return Err(cli.failure("ended without a result").await);
    }
    file_inputs(case)
}

/// Sends the next prompt, or else closes stdin. Returns whether there was one.
fn next_turn(case: &LiveCase, cli: &mut dyn CliProcess) -> bool {
    let message = case
        .next_prompt()
        .map(|text| json!({"type": "user", "message": {"role": "user", "content": text}}));
    let is_playing = message.is_some();
    cli.send(message, Duration::ZERO);
    is_playing
}

fn answer_prompt(case: &LiveCase, message: &Value, cli: &mut dyn CliProcess) {
    let request = &message["request"];
    let mut director = case.director.lock();
    let id = request["tool_use_id"].as_str().unwrap_or_default();
    let response = if director.approves(id) {
        json!({"behavior": "allow", "updatedInput": request["input"]})
    } else {
        json!({"behavior": "deny", "message": DECLINED})
    };
    if let Some(seen) = director.call(id) {
        seen.input = Some(request["input"].clone());
    }
    let races = case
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

/// Files how each call ended. Returns the results that do not tell.
fn results(case: &LiveCase, message: &Value) -> Vec<Value> {
    let details = &message["tool_result_meta"][0];
    let results = message["message"]["content"]
        .as_array()
        .into_iter()
        .flatten();
    results
        .filter(|result| !file_result(case, result, details))
        .cloned()
        .collect()
}
