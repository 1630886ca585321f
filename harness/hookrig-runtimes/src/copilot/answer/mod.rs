//! What Copilot CLI makes of a handler's output, and of several.
//!
//! That includes what an answer does to a finished call (copilot.after-tool).

mod merge;
mod mistakes;
mod printed;

pub use merge::merge;

use serde_json::Value;

use self::printed::{Ending, Printed};
use super::events::plain_name;
use hookrig_core::diagnostic::Why;
use hookrig_core::engine::answer::Answer;
use hookrig_core::engine::protocol::{Event, LoopPoint};
use hookrig_core::expect::Failure;
use hookrig_core::spec::clause;
use hookrig_core::trace::{Key, Output, Verdict};

pub fn read(event: &Event, payload: &Value, output: &Output) -> Answer {
    let printed = Printed::of(output);
    let fields = &printed.fields;
    let mut answer = match event.point {
        Some(LoopPoint::BeforeTool) => before_tool(event, &printed),
        Some(LoopPoint::BeforeRules) => permission_request(&printed),
        Some(LoopPoint::AfterTool) => after_tool(fields),
        Some(LoopPoint::ToolFailure) if printed.ending == Ending::ExitTwo => {
            context(&output.stderr.trim().into())
        }
        Some(LoopPoint::ToolFailure | LoopPoint::SubagentStart) => {
            context(&fields["additionalContext"])
        }
        // On resuming, the context replaces that at the head of the conversation, and nothing is added.
        Some(LoopPoint::SessionStart) if payload["source"] != "resume" => {
            context(&fields["additionalContext"])
        }
        Some(LoopPoint::Prompt) => prompt(fields),
        Some(LoopPoint::Stop | LoopPoint::SubagentStop) => stop(fields),
        _ if plain_name(event.name) == "userPromptTransformed" => Answer {
            result: string(&fields["modifiedTransformedPrompt"]).map(Value::from),
            ..Answer::default()
        },
        _ => Answer::default(),
    };
    let is_unfollowed = match event.point {
        Some(LoopPoint::Permission) => fields.get("additionalContext").is_some(),
        Some(LoopPoint::SubagentStop) => fields.get("modifiedResponse").is_some(),
        // Such a value wipes the context of earlier handlers.
        Some(LoopPoint::SessionStart) => fields
            .get("additionalContext")
            .is_some_and(|context| !context.is_string()),
        _ => false,
    };
    answer
        .unsimulated
        .extend(is_unfollowed.then_some(Key::ModelSees));
    answer.failure = failure(event, &printed);
    answer.reading = Some(reading(&printed, &answer));
    answer.warnings = Vec::from_iter(mistakes::find(event, payload, output, &printed, &answer));
    answer
}

fn failure(event: &Event, printed: &Printed) -> Option<Failure> {
    match printed.ending {
        Ending::Crash => Some(Failure::Error),
        Ending::Success if printed.is_garbled && event.point == Some(LoopPoint::BeforeRules) => {
            Some(Failure::Rejected)
        }
        _ => None,
    }
}

fn reading(printed: &Printed, answer: &Answer) -> Why {
    let denies = answer.verdict == Verdict::Deny;
    let (clause, text) = match printed.ending {
        Ending::NoAnswer => (clause!("copilot.timeout"), "no decision"),
        Ending::Crash | Ending::ExitTwo if denies => {
            (clause!("copilot.exit-codes"), "a failure denies")
        }
        Ending::Crash => (clause!("copilot.exit-codes"), "its output is not read"),
        _ if printed.fields.is_object() => (clause!("copilot.output"), "JSON"),
        _ if denies => (
            clause!("copilot.permission-request"),
            "text that is not JSON denies",
        ),
        _ => (clause!("copilot.output"), "no JSON, so no decision"),
    };
    Why::new(clause, text)
}

fn before_tool(event: &Event, printed: &Printed) -> Answer {
    let fields = &printed.fields;
    // Only the capitalised event reads Claude Code's nested fields, and only at exit 0.
    let reads_nested = event.name == "PreToolUse" && printed.ending == Ending::Success;
    let field = |nested: &str, flat: &str| match &fields["hookSpecificOutput"][nested] {
        inner if reads_nested && !inner.is_null() => Some(inner),
        _ => fields.get(flat),
    };
    let text = |name: &str| field(name, name).and_then(as_text);

    let verdict = match text("permissionDecision").as_deref() {
        _ if matches!(printed.ending, Ending::Crash | Ending::ExitTwo) => Verdict::Deny,
        Some("deny") => Verdict::Deny,
        Some("ask") => Verdict::Ask,
        Some("allow") => Verdict::Allow,
        _ => Verdict::None,
    };
    let reason = text("permissionDecisionReason").unwrap_or_else(|| {
        let fallback = match printed.ending {
            Ending::Crash => "hook errored",
            Ending::ExitTwo => "hook exited with code 2",
            _ => "No reason provided",
        };
        fallback.into()
    });
    let mut answer = Answer {
        verdict,
        ends_chain: matches!(verdict, Verdict::Deny | Verdict::Ask),
        input: field("updatedInput", "modifiedArgs").map(unquoted),
        for_model: Vec::from_iter(text("additionalContext")),
        ..Answer::default()
    };
    match verdict {
        Verdict::Deny => answer.reason = Some(format!("Denied by preToolUse hook: {reason}")),
        // With nobody to ask, the model is told the question.
        Verdict::Ask => answer.for_model.push(reason),
        _ => {}
    }
    answer
}

/// An input may be given as a string of JSON.
fn unquoted(input: &Value) -> Value {
    let parsed = input
        .as_str()
        .and_then(|text| serde_json::from_str(text).ok());
    parsed.unwrap_or_else(|| input.clone())
}

fn permission_request(printed: &Printed) -> Answer {
    let is_garbled = printed.ending == Ending::Success && printed.is_garbled;
    if printed.ending == Ending::Crash || is_garbled {
        return Answer {
            verdict: Verdict::Deny,
            reason: Some("Permission request hook failed".into()),
            ends_chain: true,
            ..Answer::default()
        };
    }
    let verdict = match printed.fields["behavior"].as_str() {
        _ if printed.ending == Ending::ExitTwo => Verdict::Deny,
        Some("deny") => Verdict::Deny,
        Some("allow") => Verdict::Allow,
        Some("ask") => Verdict::Ask,
        _ => Verdict::None,
    };
    Answer {
        verdict,
        reason: string(&printed.fields["message"]),
        halt: printed.fields["interrupt"] == true,
        ..Answer::default()
    }
}

fn after_tool(fields: &Value) -> Answer {
    if let Some(reason) = block(fields) {
        return Answer {
            verdict: Verdict::Deny,
            result: Some(format!("Tool result blocked: {reason}").into()),
            ends_chain: true,
            ..Answer::default()
        };
    }
    // Observed: here, context that is no string is dropped.
    let text = string(&fields["additionalContext"]);
    Answer {
        result: string(&fields["modifiedResult"]["textResultForLlm"]).map(Value::from),
        ..context(&text.into())
    }
}

fn prompt(fields: &Value) -> Answer {
    // A hook may answer the prompt in the model's place.
    let response = string(&fields["responseContent"]).filter(|_| fields["handled"] == true);
    let reason = block(fields).or(response);
    Answer {
        verdict: verdict_of(fields, reason.is_some()),
        reason,
        result: string(&fields["modifiedPrompt"]).map(Value::from),
        ..context(&fields["additionalContext"])
    }
}

fn stop(fields: &Value) -> Answer {
    let reason = block(fields).filter(|reason| !reason.is_empty());
    Answer {
        verdict: verdict_of(fields, reason.is_some()),
        reason,
        ..Answer::default()
    }
}

fn verdict_of(fields: &Value, blocks: bool) -> Verdict {
    if blocks {
        Verdict::Deny
    } else if fields["decision"] == "allow" {
        Verdict::Allow
    } else {
        Verdict::None
    }
}

/// The reason for a block. Without one there is no block.
fn block(fields: &Value) -> Option<String> {
    if fields["decision"] != "block" {
        return None;
    }
    string(&fields["reason"])
}

fn context(text: &Value) -> Answer {
    Answer {
        for_model: Vec::from_iter(as_text(text).filter(|text| !text.is_empty())),
        ..Answer::default()
    }
}

fn string(value: &Value) -> Option<String> {
    value.as_str().map(String::from)
}

/// A string as it is, and any other value but null as JSON.
pub fn as_text(value: &Value) -> Option<String> {
    match value {
        Value::Null => None,
        Value::String(text) => Some(text.clone()),
        other => Some(other.to_string()),
    }
}
