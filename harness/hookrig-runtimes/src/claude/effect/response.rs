//! A tool's response as hooks see it, and what the model is told of it (payload.response).

use serde_json::{Map, Value, json};

use super::super::PROFILE;
use super::search;
use hookrig_core::engine::protocol::{Effect, overlay};
use hookrig_core::text::plain;

/// The effect of a call that returns this response.
pub fn responding(tool: &str, response: Value) -> Effect {
    Effect {
        told: told(tool, &response).unwrap_or_else(|| plain(&response).into()),
        response,
        ..Effect::default()
    }
}

pub fn failure(error: String) -> Effect {
    Effect {
        told: json!(error),
        error: Some(error),
        ..Effect::default()
    }
}

pub fn is_mcp(tool: &str) -> bool {
    tool.starts_with(PROFILE.mcp.prefix)
}

pub fn blocks(text: &str) -> Value {
    json!([{"type": "text", "text": text}])
}

/// The effect with the step's `result` as its response.
pub fn as_scripted(tool: &str, mut effect: Effect, scripted: &Value) -> Effect {
    effect.error = None;
    effect.unknown_output = None;
    effect.response = scripted_response(tool, effect.response, scripted);
    let is_file_change = matches!(tool, "Write" | "Edit");
    effect.told = match told(tool, &effect.response) {
        Some(told) if !is_file_change => told,
        _ => plain(scripted).into(),
    };
    effect
}

/// Combines a step's `result` with the usual response. Text goes where the tool's output does, and
/// an object overrides fields.
fn scripted_response(tool: &str, mut response: Value, scripted: &Value) -> Value {
    if scripted.is_object() && response.is_object() {
        return overlay(response, scripted);
    }
    let Some(text) = scripted.as_str() else {
        return scripted.clone();
    };
    match tool {
        "Bash" => response["stdout"] = json!(text),
        "Read" => response["file"]["content"] = json!(text),
        "WebFetch" => response["result"] = json!(text),
        _ if is_mcp(tool) => return blocks(text),
        _ => return scripted.clone(),
    }
    response
}

/// What the model is told instead, when a PostToolUse answer replaces the output with one that fits.
pub fn replacement(tool: &str, specific: &Map<String, Value>) -> Option<Value> {
    match specific.get("updatedToolOutput") {
        Some(output) => told(tool, output),
        None if is_mcp(tool) => told(tool, specific.get("updatedMCPToolOutput")?),
        None => None,
    }
}

/// What the model is told of a response. None unless the response has the tool's shape.
fn told(tool: &str, response: &Value) -> Option<Value> {
    let text = match tool {
        "AskUserQuestion" => told_of_answers(response)?,
        "Bash" => told_of_command(response)?,
        "Edit" | "Write" => told_of_change(response)?,
        "Glob" | "Grep" => search::told(response)?,
        "Read" => numbered_lines(&response["file"])?,
        "WebFetch" => response["result"].as_str()?.into(),
        _ if is_mcp(tool) && response.is_object() => response.to_string(),
        _ if is_mcp(tool) => return Some(response.clone()),
        _ => return None,
    };
    Some(Value::String(text))
}

fn told_of_command(response: &Value) -> Option<String> {
    if !response["interrupted"].is_boolean() {
        return None;
    }
    let mut streams = vec![response["stdout"].as_str()?, response["stderr"].as_str()?];
    streams.retain(|stream| !stream.is_empty());
    if streams.is_empty() {
        return Some("(Bash completed with no output)".into());
    }
    Some(streams.join("\n"))
}

fn told_of_change(response: &Value) -> Option<String> {
    if !response["structuredPatch"].is_array() {
        return None;
    }
    let path = response["filePath"].as_str()?;
    if response["type"] == "create" {
        return Some(format!("File created successfully at: {path}"));
    }
    Some(format!("The file {path} has been updated successfully."))
}

fn told_of_answers(response: &Value) -> Option<String> {
    let mut answers = Vec::new();
    for (question, answer) in response["answers"].as_object()? {
        answers.push(format!("\"{question}\"=\"{}\"", plain(answer)));
    }
    if answers.is_empty() {
        return Some("The user did not answer the questions.".into());
    }
    Some(format!(
        "Your questions have been answered: {}.",
        answers.join(", ")
    ))
}

fn numbered_lines(file: &Value) -> Option<String> {
    let first = file["startLine"].as_u64()?;
    let mut lines = Vec::new();
    for (offset, line) in (0..).zip(file["content"].as_str()?.split('\n')) {
        lines.push(format!("{}\t{line}", first.saturating_add(offset)));
    }
    Some(lines.join("\n"))
}
