//! The steps of a real Claude Code transcript.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::Imported;
use hookrig_core::step::{Action, Call, Step};
use hookrig_core::text::{clip, strings};

/// Parts of a result that show that a hook, a rule or the user kept its call from running.
const REFUSALS: [&str; 6] = [
    "hook",
    "ermission",
    "denied",
    "doesn't want to proceed",
    "declined",
    "tool_use_error",
];

/// How the user messages start that the user did not type.
const NOT_TYPED: [&str; 4] = ["<", "[Request interrupted", "Stop hook feedback", "Caveat:"];

/// An entry that is not part of the main conversation has one of these flags set.
const SIDE_FLAGS: [&str; 3] = ["isSidechain", "isMeta", "isCompactSummary"];

/// The result of each call, by the call's id.
type Results<'a> = HashMap<&'a str, &'a Value>;

pub fn import(entries: &[Value]) -> Imported {
    let entries: Vec<_> = entries
        .iter()
        .filter(|entry| is_in_main_conversation(entry))
        .collect();
    let mut results = Results::new();
    let mut messages = Vec::new();
    for message in entries.iter().map(|entry| &entry["message"]) {
        if blocks(message, "tool_result").next().is_none() {
            messages.push(message);
        }
        for result in blocks(message, "tool_result") {
            results.insert(result["tool_use_id"].as_str().unwrap_or_default(), result);
        }
    }
    // The blocks of one reply are written on lines of their own, which share its id.
    let replies = messages.chunk_by(|a, b| a["id"].is_string() && a["id"] == b["id"]);
    let mut steps: Vec<Step> = Vec::new();
    for step in replies.filter_map(|parts| step(parts, &results)) {
        if !matches!(step.action, Action::Prompt(_)) {
            // Text that leads up to a call did not end the turn.
            steps.pop_if(|earlier| matches!(earlier.action, Action::Say(_)));
        }
        steps.push(step);
    }
    let project = entries.iter().find_map(|entry| entry["cwd"].as_str());
    Imported {
        project: project.map(String::from),
        steps,
    }
}

fn is_in_main_conversation(entry: &Value) -> bool {
    entry["message"].is_object() && SIDE_FLAGS.iter().all(|flag| entry[flag] != true)
}

fn blocks<'a>(message: &'a Value, kind: &'a str) -> impl Iterator<Item = &'a Value> {
    let content = message["content"].as_array().into_iter().flatten();
    content.filter(move |block| block["type"] == kind)
}

fn step(parts: &[&Value], results: &Results) -> Option<Step> {
    let uses = parts.iter().flat_map(|part| blocks(part, "tool_use"));
    let mut calls: Vec<_> = uses.map(|block| call(block, results)).collect();
    if calls.len() > 1 {
        return Some(Step::new(Action::Batch(calls)));
    }
    if let Some(only) = calls.pop() {
        return Some(only);
    }
    let texts = parts
        .iter()
        .flat_map(|part| strings(part, &["content", "text"]));
    let said = texts.collect::<Vec<_>>().join("\n");
    if said.trim().is_empty() {
        return None;
    }
    if parts[0]["role"] != "user" {
        return Some(Step::new(Action::Say(said)));
    }
    let is_typed = !NOT_TYPED.iter().any(|start| said.starts_with(start));
    is_typed.then(|| Step::new(Action::Prompt(said)))
}

fn call(block: &Value, results: &Results) -> Step {
    let input = &block["input"];
    let mut call = Call {
        tool: block["name"].as_str().unwrap_or_default().into(),
        input: if input.is_object() {
            input.clone()
        } else {
            json!({})
        },
        ..Call::default()
    };
    // A call that ran was approved, if the user was asked at all.
    match block["id"].as_str().and_then(|id| results.get(id)) {
        Some(result) if result["is_error"] == true => {
            let error = strings(result, &["content", "text"]).join("\n");
            call.approve = !is_refusal(&error);
            call.result = call.approve.then(|| json!({"error": clip(&error, 200)}));
        }
        Some(_) => call.approve = true,
        None => {}
    }
    Step::new(Action::Call(call))
}

fn is_refusal(error: &str) -> bool {
    !error.starts_with("Exit code") && REFUSALS.iter().any(|sign| error.contains(sign))
}
