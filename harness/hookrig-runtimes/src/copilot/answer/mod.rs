//! What Copilot CLI makes of a handler's output, and of several.
//!
//! That includes what an answer does to a finished call (copilot.after-tool).

mod merge;
mod mistakes;
mod printed;

pub use merge::merge;

use serde_json::Value;

use self::printed::{ExitClass, ParsedOutput};
use super::events::plain_name;
use hookrig_core::diagnostic::Why;
use hookrig_core::engine::answer::{Answer, HookAction, Interpretation};
use hookrig_core::engine::protocol::{Event, LoopPoint};
use hookrig_core::expect::Failure;
use hookrig_core::spec::{ClauseId, clause};
use hookrig_core::trace::{Key, Output, Verdict};

pub fn read(event: &Event, payload: &Value, output: &Output) -> Interpretation {
    let parsed = ParsedOutput::of(output);
    let fields = &parsed.fields;
    let mut answer = match event.point {
        Some(LoopPoint::BeforeTool) => read_before_tool(event, &parsed),
        Some(LoopPoint::BeforeRules) => read_permission_request(&parsed),
        Some(LoopPoint::AfterTool) => read_after_tool(fields),
        Some(LoopPoint::ToolFailure) if parsed.exit == ExitClass::ExitTwo => {
            with_context(&output.stderr.trim().into())
        }
        Some(LoopPoint::ToolFailure | LoopPoint::SubagentStart) => {
            with_context(&fields["additionalContext"])
        }
        // On resuming, the context replaces that at the head of the conversation, and nothing is added.
        Some(LoopPoint::SessionStart) if payload["source"] != "resume" => {
            with_context(&fields["additionalContext"])
        }
        Some(LoopPoint::Prompt) => read_prompt(fields),
        Some(LoopPoint::Stop | LoopPoint::SubagentStop) => {
            let reason = block_reason(fields).filter(|reason| !reason.is_empty());
            with_decision(Answer::default(), clause!("copilot.stop"), fields, reason)
        }
        _ => Answer::default(),
    };
    if plain_name(event.name) == "userPromptTransformed" {
        answer.add(
            clause!("copilot.prompt"),
            replacement(&fields["modifiedTransformedPrompt"]),
        );
    }
    let is_unsimulated = match event.point {
        Some(LoopPoint::Permission) => fields.get("additionalContext").is_some(),
        Some(LoopPoint::SubagentStop) => fields.get("modifiedResponse").is_some(),
        // Such a value wipes the context of earlier handlers.
        Some(LoopPoint::SessionStart) => fields
            .get("additionalContext")
            .is_some_and(|context| !context.is_string()),
        _ => false,
    };
    if is_unsimulated {
        answer.add(
            clause!("copilot.output"),
            HookAction::LeaveSessionUnchecked(vec![Key::ModelSees]),
        );
    }
    Interpretation {
        why: Some(explain(&parsed, &answer)),
        warnings: Vec::from_iter(mistakes::find(event, payload, output, &parsed, &answer)),
        failure: failure(event, &parsed),
        answer,
    }
}

fn failure(event: &Event, parsed: &ParsedOutput) -> Option<Failure> {
    match parsed.exit {
        ExitClass::Crash => Some(Failure::Error),
        ExitClass::Success if parsed.is_garbled && event.point == Some(LoopPoint::BeforeRules) => {
            Some(Failure::Rejected)
        }
        _ => None,
    }
}

fn explain(parsed: &ParsedOutput, answer: &Answer) -> Why {
    let denies = answer.denies();
    let (clause, text) = match parsed.exit {
        ExitClass::NoAnswer => (clause!("copilot.timeout"), "no decision"),
        ExitClass::Crash | ExitClass::ExitTwo if denies => {
            (clause!("copilot.exit-codes"), "a failure denies")
        }
        ExitClass::Crash => (clause!("copilot.exit-codes"), "its output is not read"),
        _ if parsed.fields.is_object() => (clause!("copilot.output"), "JSON"),
        _ if denies => (
            clause!("copilot.permission-request"),
            "text that is not JSON denies",
        ),
        _ => (clause!("copilot.output"), "no JSON, so no decision"),
    };
    Why::new(clause, text)
}

fn read_before_tool(event: &Event, parsed: &ParsedOutput) -> Answer {
    let fields = &parsed.fields;
    // Only the capitalised event reads Claude Code's nested fields, and only at exit 0.
    let reads_nested = event.name == "PreToolUse" && parsed.exit == ExitClass::Success;
    let field = |nested: &str, flat: &str| match &fields["hookSpecificOutput"][nested] {
        inner if reads_nested && !inner.is_null() => Some(inner),
        _ => fields.get(flat),
    };
    let text = |name: &str| field(name, name).and_then(as_text);

    let verdict = match text("permissionDecision").as_deref() {
        _ if matches!(parsed.exit, ExitClass::Crash | ExitClass::ExitTwo) => Verdict::Deny,
        Some("deny") => Verdict::Deny,
        Some("ask") => Verdict::Ask,
        Some("allow") => Verdict::Allow,
        _ => Verdict::None,
    };
    let reason = text("permissionDecisionReason").unwrap_or_else(|| {
        let fallback = match parsed.exit {
            ExitClass::Crash => "hook errored",
            ExitClass::ExitTwo => "hook exited with code 2",
            _ => "No reason provided",
        };
        fallback.into()
    });
    let mut answer = Answer::default();
    answer.decide(clause!("copilot.before-tool"), verdict);
    let input = field("updatedInput", "modifiedArgs").map(unquoted);
    answer.add(
        clause!("copilot.rewrite"),
        input.map(HookAction::ReplaceInput),
    );
    answer.for_model.extend(text("additionalContext"));
    if verdict >= Verdict::Ask {
        answer.add(clause!("copilot.chain"), HookAction::SkipLaterHandlers);
    }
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

fn read_permission_request(parsed: &ParsedOutput) -> Answer {
    const CLAUSE: ClauseId = clause!("copilot.permission-request");
    let mut answer = Answer::default();
    let is_garbled = parsed.exit == ExitClass::Success && parsed.is_garbled;
    if parsed.exit == ExitClass::Crash || is_garbled {
        answer.decide(CLAUSE, Verdict::Deny);
        answer.add(CLAUSE, HookAction::SkipLaterHandlers);
        answer.reason = Some("Permission request hook failed".into());
        return answer;
    }
    let verdict = match parsed.fields["behavior"].as_str() {
        _ if parsed.exit == ExitClass::ExitTwo => Verdict::Deny,
        Some("deny") => Verdict::Deny,
        Some("allow") => Verdict::Allow,
        Some("ask") => Verdict::Ask,
        _ => Verdict::None,
    };
    answer.decide(CLAUSE, verdict);
    answer.add(
        CLAUSE,
        (parsed.fields["interrupt"] == true).then_some(HookAction::EndTurn),
    );
    answer.reason = as_string(&parsed.fields["message"]);
    answer
}

fn read_after_tool(fields: &Value) -> Answer {
    const CLAUSE: ClauseId = clause!("copilot.after-tool");
    let Some(reason) = block_reason(fields) else {
        // Observed: here, context that is no string is dropped.
        let mut answer = with_context(&as_string(&fields["additionalContext"]).into());
        answer.add(
            CLAUSE,
            replacement(&fields["modifiedResult"]["textResultForLlm"]),
        );
        return answer;
    };
    let mut answer = Answer::default();
    answer.decide(CLAUSE, Verdict::Deny);
    answer.add(
        CLAUSE,
        replacement(&format!("Tool result blocked: {reason}").into()),
    );
    answer.add(CLAUSE, HookAction::SkipLaterHandlers);
    answer
}

fn read_prompt(fields: &Value) -> Answer {
    const CLAUSE: ClauseId = clause!("copilot.prompt");
    let mut answer = with_context(&fields["additionalContext"]);
    answer.add(CLAUSE, replacement(&fields["modifiedPrompt"]));
    // A hook may answer the prompt in the model's place.
    let response = as_string(&fields["responseContent"]).filter(|_| fields["handled"] == true);
    with_decision(answer, CLAUSE, fields, block_reason(fields).or(response))
}

/// The answer, denying if there is a `reason`.
fn with_decision(
    mut answer: Answer,
    clause: ClauseId,
    fields: &Value,
    reason: Option<String>,
) -> Answer {
    if reason.is_some() {
        answer.decide(clause, Verdict::Deny);
    } else if fields["decision"] == "allow" {
        answer.decide(clause, Verdict::Allow);
    }
    Answer { reason, ..answer }
}

/// Without a reason there is no block.
fn block_reason(fields: &Value) -> Option<String> {
    as_string(&fields["reason"]).filter(|_| fields["decision"] == "block")
}

fn with_context(text: &Value) -> Answer {
    Answer {
        for_model: Vec::from_iter(as_text(text).filter(|text| !text.is_empty())),
        ..Answer::default()
    }
}

/// Only a string can replace a result or a prompt.
fn replacement(text: &Value) -> Option<HookAction> {
    text.is_string()
        .then(|| HookAction::ReplaceResult(text.clone()))
}

fn as_string(value: &Value) -> Option<String> {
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
