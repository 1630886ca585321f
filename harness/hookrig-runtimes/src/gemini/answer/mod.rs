//! What Gemini CLI makes of a handler's output.

mod merge;
mod mistakes;

pub use merge::{chain, merge};

use serde_json::{Value, json};

use crate::shared::stdout::trim;
use hookrig_core::diagnostic::Why;
use hookrig_core::engine::answer::{Answer, HookAction, Interpretation, ToolLimit};
use hookrig_core::engine::protocol::{Event, LoopPoint};
use hookrig_core::engine::state::ToolCall;
use hookrig_core::expect::Failure;
use hookrig_core::spec::{ClauseId, clause};
use hookrig_core::trace::{End, Key, Output, ToolMode, Verdict};

pub fn read(event: &Event, payload: &Value, output: &Output) -> Interpretation {
    let (fields, why) = fields(event, output);
    let mut answer = Answer {
        for_user: Vec::from_iter(text(&fields["systemMessage"])),
        ..Answer::default()
    };
    if let Some(clause) = decision_clause(event) {
        read_decision(event, clause, &fields, &mut answer);
    }
    read_specific_fields(event, &fields["hookSpecificOutput"], &mut answer);
    Interpretation {
        warnings: Vec::from_iter(mistakes::find(event, payload, output, &fields, &answer)),
        failure: failure(output, &fields),
        why: Some(why),
        answer,
    }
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

/// The clause on what a decision does on this event. The other events only announce
/// (gemini.session, gemini.selection).
fn decision_clause(event: &Event) -> Option<ClauseId> {
    Some(match event.point? {
        LoopPoint::Prompt => clause!("gemini.before-agent"),
        LoopPoint::BeforeModel | LoopPoint::AfterModel => clause!("gemini.model"),
        LoopPoint::BeforeTool => clause!("gemini.before-tool"),
        LoopPoint::AfterTool => clause!("gemini.after-tool"),
        LoopPoint::Stop => clause!("gemini.after-agent"),
        _ => return None,
    })
}

/// On these events each field of a later answer replaces that of an earlier one (gemini.model).
fn is_around_a_request(event: &Event) -> bool {
    matches!(
        event.point,
        Some(LoopPoint::BeforeModel | LoopPoint::AfterModel)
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

/// JSON that was encoded twice is read too.
fn parse(text: &str) -> Option<Value> {
    match serde_json::from_str(text).ok()? {
        Value::String(inner) => serde_json::from_str(&inner).ok(),
        value => Some(value),
    }
}

fn read_decision(event: &Event, clause: ClauseId, fields: &Value, answer: &mut Answer) {
    let verdict = match fields["decision"].as_str() {
        Some("deny" | "block") => Verdict::Deny,
        Some("ask") if event.point == Some(LoopPoint::BeforeTool) => Verdict::Ask,
        Some("allow" | "approve") => Verdict::Allow,
        _ => Verdict::None,
    };
    answer.decide(clause, verdict);
    let turn = match fields["continue"].as_bool() {
        Some(false) => Some(HookAction::EndTurn),
        Some(true) if is_around_a_request(event) => Some(HookAction::ContinueTurn),
        _ => None,
    };
    answer.add(clause!("gemini.output"), turn);
    answer.reason = text(&fields["reason"]);
    if answer.ends_turn()
        && let Some(reason) = text(&fields["stopReason"])
    {
        answer.reason = Some(reason);
    }
}

fn read_specific_fields(event: &Event, specific: &Value, answer: &mut Answer) {
    let context = text(&specific["additionalContext"]);
    match event.point {
        Some(LoopPoint::SessionStart | LoopPoint::Prompt) => answer.for_model.extend(context),
        Some(LoopPoint::BeforeModel) if !specific["llm_request"]["messages"].is_null() => {
            let action = HookAction::LeaveSessionUnchecked(vec![Key::ModelSees]);
            answer.add(clause!("gemini.not-simulated"), action);
        }
        Some(LoopPoint::ToolSelection) => {
            let limit = specific.get("toolConfig").map(tool_limit);
            answer.add(
                clause!("gemini.selection"),
                limit.map(HookAction::LimitTools),
            );
        }
        Some(LoopPoint::Stop) if specific["clearContext"] == true => {
            answer.add(clause!("gemini.after-agent"), HookAction::ClearConversation);
        }
        Some(LoopPoint::AfterModel) => {
            let text = reply(&specific["llm_response"]);
            answer.add(clause!("gemini.model"), text.map(HookAction::ReplaceReply));
        }
        Some(LoopPoint::BeforeTool) if specific["tool_input"].is_object() => {
            let input = specific["tool_input"].clone();
            answer.add(
                clause!("gemini.before-tool"),
                HookAction::ReplaceInput(input),
            );
        }
        Some(LoopPoint::AfterTool) => {
            answer.for_model.extend(context);
            let call = tail_call(&specific["tailToolCallRequest"]);
            answer.add(clause!("gemini.tail-call"), call.map(HookAction::TailCall));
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
