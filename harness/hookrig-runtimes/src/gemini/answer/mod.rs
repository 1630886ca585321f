//! What Gemini CLI makes of a handler's output.

mod merge;
mod mistakes;

pub use merge::{chain, merge};

use serde_json::{Value, json};

use hookrig_core::diagnostic::Why;
use hookrig_core::engine::answer::{Answer, ToolLimit};
use hookrig_core::engine::protocol::{Event, LoopPoint};
use hookrig_core::engine::state::ToolCall;
use hookrig_core::expect::Failure;
use hookrig_core::spec::clause;
use hookrig_core::trace::{End, Key, Output, ToolMode, Verdict};

pub fn read(event: &Event, payload: &Value, output: &Output) -> Answer {
    let (fields, reading) = fields(event, output);
    let mut answer = Answer {
        reading: Some(reading),
        failure: failure(output, &fields),
        succeeded: output.end == End::Exit(0),
        for_user: Vec::from_iter(text(&fields["systemMessage"])),
        ..Answer::default()
    };
    if can_be_refused(event) {
        read_decision(event, &fields, &mut answer);
    }
    read_own_fields(event, &fields["hookSpecificOutput"], &mut answer);
    let mistake = mistakes::find(event, payload, output, &fields, &answer);
    answer.warnings.extend(mistake);
    answer
}

/// Exit 2 with a reason is the documented way to block. Any other status but 0 is an error.
fn failure(output: &Output, fields: &Value) -> Option<Failure> {
    let stdout = output.stdout.trim_start_matches('\u{feff}').trim();
    let is_broken_json = stdout.starts_with('{') && serde_json::from_str::<Value>(stdout).is_err();
    match output.end {
        End::Exit(0) if is_broken_json => Some(Failure::Rejected),
        End::Exit(0) => None,
        End::Exit(2) if !fields.is_null() => None,
        _ => Some(Failure::Error),
    }
}

fn text(value: &Value) -> Option<String> {
    value
        .as_str()
        .filter(|text| !text.is_empty())
        .map(String::from)
}

/// The other events only announce (gemini.session, gemini.selection).
fn can_be_refused(event: &Event) -> bool {
    use LoopPoint::{AfterModel, AfterTool, BeforeModel, BeforeTool, Prompt, Stop};
    matches!(
        event.point,
        Some(Prompt | BeforeModel | AfterModel | BeforeTool | AfterTool | Stop)
    )
}

/// The answer as fields, and how the output came to mean them.
fn fields(event: &Event, output: &Output) -> (Value, Why) {
    if matches!(output.end, End::Timeout | End::Failed(_)) {
        return (
            Value::Null,
            Why::new(clause!("gemini.process"), "no decision"),
        );
    }
    let by_exit_code = |said| Why::new(clause!("gemini.exit-codes"), said);
    let mut streams = [&output.stdout, &output.stderr]
        .into_iter()
        .map(|stream| trim(stream));
    let Some(text) = streams.find(|text| !text.is_empty()) else {
        return (Value::Null, by_exit_code("no output, so no decision"));
    };
    if let Some(fields) = parse(text) {
        return (fields, Why::new(clause!("gemini.output"), "JSON"));
    }
    if let End::Exit(2..) = output.end {
        let fields = json!({"decision": "deny", "reason": text});
        return (fields, by_exit_code("text at a blocking exit code"));
    }
    let mut fields = json!({"systemMessage": text});
    // The CLI takes such text for an allow, which counts only where it can undo a denial.
    if event.point == Some(LoopPoint::BeforeModel) {
        fields["decision"] = "allow".into();
    }
    (fields, by_exit_code("text for the user"))
}

/// To JavaScript a byte order mark is a space.
fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

/// JSON that was encoded twice is read too.
fn parse(text: &str) -> Option<Value> {
    match serde_json::from_str(text).ok()? {
        Value::String(inner) => serde_json::from_str(&inner).ok(),
        value => Some(value),
    }
}

fn read_decision(event: &Event, fields: &Value, answer: &mut Answer) {
    answer.verdict = match fields["decision"].as_str() {
        Some("deny" | "block") => Verdict::Deny,
        Some("ask") if event.point == Some(LoopPoint::BeforeTool) => Verdict::Ask,
        Some("allow" | "approve") => Verdict::Allow,
        _ => Verdict::None,
    };
    answer.halt = fields["continue"] == false;
    answer.lifts_halt = fields["continue"] == true;
    answer.reason = text(&fields["reason"]);
    if answer.halt
        && let Some(reason) = text(&fields["stopReason"])
    {
        answer.reason = Some(reason);
    }
}

fn read_own_fields(event: &Event, specific: &Value, answer: &mut Answer) {
    let context = text(&specific["additionalContext"]);
    match event.point {
        Some(LoopPoint::SessionStart | LoopPoint::Prompt) => answer.for_model.extend(context),
        Some(LoopPoint::BeforeModel) if !specific["llm_request"]["messages"].is_null() => {
            answer.unsimulated.push(Key::ModelSees);
        }
        Some(LoopPoint::ToolSelection) => answer.tools = specific.get("toolConfig").map(tool_limit),
        Some(LoopPoint::Stop) => answer.clears_conversation = specific["clearContext"] == true,
        Some(LoopPoint::AfterModel) => answer.reply = reply(&specific["llm_response"]),
        Some(LoopPoint::BeforeTool) if specific["tool_input"].is_object() => {
            answer.input = Some(specific["tool_input"].clone());
        }
        Some(LoopPoint::AfterTool) => {
            answer.for_model.extend(context);
            answer.tail_call = tail_call(&specific["tailToolCallRequest"]);
        }
        _ => {}
    }
}

/// A response holds only text, so one that replaces a call drops the call (gemini.model).
fn reply(response: &Value) -> Option<String> {
    let parts = response["candidates"][0]["content"]["parts"].as_array()?;
    if parts.is_empty() {
        return None;
    }
    Some(parts.iter().filter_map(Value::as_str).collect())
}

/// See gemini.tail-call.
fn tail_call(request: &Value) -> Option<ToolCall> {
    Some(ToolCall {
        tool: request["name"].as_str()?.into(),
        input: request["args"].clone(),
    })
}

fn tool_limit(config: &Value) -> ToolLimit {
    let names: Vec<String> = match &config["allowedFunctionNames"] {
        // The runtime takes a string for the list of its letters.
        Value::String(name) => name.chars().map(String::from).collect(),
        Value::Array(names) => names
            .iter()
            .filter_map(Value::as_str)
            .map(String::from)
            .collect(),
        _ => Vec::new(),
    };
    ToolLimit {
        mode: serde_json::from_value(config["mode"].clone()).unwrap_or(ToolMode::Auto),
        // An empty list restricts nothing.
        only: if names.is_empty() { None } else { Some(names) },
    }
}
