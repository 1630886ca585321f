//! What Gemini CLI makes of a handler's output, and of several.

mod mistakes;

use serde_json::{Value, json};

use crate::diagnostic::Why;
use crate::engine::answer::{Answer, ToolLimit};
use crate::engine::protocol::{Event, LoopPoint, overlay};
use crate::spec::clause;
use crate::trace::{End, Output, ToolMode, Verdict};

pub fn read(event: &Event, payload: &Value, output: &Output) -> Answer {
    let (fields, reading) = fields(output);
    let (specific, text) = (&fields["hookSpecificOutput"], |name: &str| {
        fields[name]
            .as_str()
            .filter(|text| !text.is_empty())
            .map(String::from)
    });
    let mut answer = Answer {
        reading: Some(reading),
        succeeded: output.end == End::Exit(0),
        for_user: Vec::from_iter(text("systemMessage")),
        ..Answer::default()
    };
    let point = event.point;
    if !matches!(
        point,
        None | Some(
            LoopPoint::SessionStart
                | LoopPoint::SessionEnd
                | LoopPoint::ToolSelection
                | LoopPoint::Permission
        )
    ) {
        answer.verdict = match fields["decision"].as_str() {
            Some("deny" | "block") => Verdict::Deny,
            Some("ask") if point == Some(LoopPoint::BeforeTool) => Verdict::Ask,
            Some("allow" | "approve") => Verdict::Allow,
            _ => Verdict::None,
        };
        answer.halt = fields["continue"] == false;
        answer.reason = text("stopReason")
            .filter(|_| answer.halt)
            .or(text("reason"));
    }
    match point {
        Some(LoopPoint::BeforeTool) => {
            answer.input = specific
                .get("tool_input")
                .filter(|input| input.is_object())
                .cloned()
        }
        Some(LoopPoint::ToolSelection) => answer.tools = specific.get("toolConfig").map(limit),
        Some(LoopPoint::SessionStart | LoopPoint::Prompt | LoopPoint::AfterTool) => {
            answer.for_model.extend(
                specific["additionalContext"]
                    .as_str()
                    .map(|context| context.replace('<', "&lt;").replace('>', "&gt;")),
            );
        }
        _ => {}
    }
    answer
        .warnings
        .extend(mistakes::find(event, payload, output, &fields, &answer));
    answer
}

/// JSON decides at any exit code. Other text blocks at any code but 0 and 1. With no text, no code blocks.
fn fields(output: &Output) -> (Value, Why) {
    let trim = |text: &'_ str| {
        text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
            .to_owned()
    };
    let text = Some(trim(&output.stdout))
        .filter(|text| !text.is_empty())
        .unwrap_or_else(|| trim(&output.stderr));
    let parsed = serde_json::from_str(&text).and_then(|value| {
        if let Value::String(inner) = value {
            serde_json::from_str(&inner)
        } else {
            Ok(value)
        }
    });
    let (fields, rule, said) = match (&output.end, parsed) {
        (End::Timeout | End::Failed(_), _) => {
            (Value::Null, clause!("gemini.process"), "no decision")
        }
        _ if text.is_empty() => (
            Value::Null,
            clause!("gemini.exit-codes"),
            "no output, so no decision",
        ),
        (_, Ok(fields)) => (fields, clause!("gemini.output"), "JSON"),
        (End::Exit(2..), Err(_)) => (
            json!({"decision": "deny", "reason": text}),
            clause!("gemini.exit-codes"),
            "text at a blocking exit code",
        ),
        (_, Err(_)) => (
            json!({"systemMessage": text}),
            clause!("gemini.exit-codes"),
            "text for the user",
        ),
    };
    (fields, Why::new(rule, said))
}

fn limit(config: &Value) -> ToolLimit {
    let only = match &config["allowedFunctionNames"] {
        // The runtime takes a string for the list of its letters.
        Value::String(name) => name.chars().map(String::from).collect(),
        names => names
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(Value::as_str)
            .map(String::from)
            .collect::<Vec<_>>(),
    };
    ToolLimit {
        mode: serde_json::from_value(config["mode"].clone()).unwrap_or(ToolMode::Auto),
        only: (!only.is_empty()).then_some(only),
    }
}

pub fn merge(event: &Event, answers: Vec<Answer>) -> Answer {
    let (mut merged, mut reasons) = (Answer::default(), Vec::new());
    let later_replaces = matches!(
        event.point,
        Some(LoopPoint::BeforeModel | LoopPoint::AfterModel)
    );
    for answer in answers {
        merged.verdict = if later_replaces && answer.verdict != Verdict::None {
            answer.verdict
        } else {
            merged.verdict.max(answer.verdict)
        };
        merged.halt |= answer.halt;
        merged.input = answer.input.or(merged.input);
        merged.tools = merged.tools.into_iter().chain(answer.tools).reduce(union);
        merged.for_model.extend(answer.for_model);
        merged.for_user.extend(answer.for_user);
        reasons.extend(answer.reason);
    }
    let reason = if reasons.is_empty() {
        "No reason provided".into()
    } else {
        reasons.join("\n")
    };
    match event.point {
        _ if merged.verdict != Verdict::Deny && !merged.halt => {}
        Some(LoopPoint::BeforeTool) => {
            (merged.verdict, merged.reason) = (
                Verdict::Deny,
                Some(format!("Tool execution blocked: {reason}")),
            )
        }
        Some(LoopPoint::AfterTool) => {
            (merged.result, merged.for_model) = (
                Some(json!(format!("Tool result blocked: {reason}"))),
                Vec::new(),
            )
        }
        Some(LoopPoint::BeforeModel | LoopPoint::AfterModel) => merged.for_user.push(reason),
        _ => merged.reason = Some(reason),
    }
    merged
}

fn union(a: ToolLimit, b: ToolLimit) -> ToolLimit {
    ToolLimit {
        mode: a.mode.max(b.mode),
        only: a
            .only
            .into_iter()
            .chain(b.only)
            .reduce(|a, b| [a, b].concat()),
    }
}

/// Only a handler that exits 0 changes what the next one is sent.
pub fn chain(event: &Event, answer: &Answer, payload: &mut Value) {
    if let Some(input) = answer.input.as_ref().filter(|_| answer.succeeded) {
        payload["tool_input"] = overlay(payload["tool_input"].take(), input);
    }
    for context in answer
        .for_model
        .iter()
        .filter(|_| answer.succeeded && event.point == Some(LoopPoint::Prompt))
    {
        payload["prompt"] = json!(format!(
            "{}\n\n{context}",
            payload["prompt"].as_str().unwrap_or_default()
        ));
    }
}
