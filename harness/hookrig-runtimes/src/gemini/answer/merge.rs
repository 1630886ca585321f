//! The one answer of several handlers, and what a handler leaves for the next (gemini.merge).

use serde_json::{Value, json};

use hookrig_core::engine::answer::{Answer, ToolLimit};
use hookrig_core::engine::protocol::{Event, LoopPoint, overlay};
use hookrig_core::trace::Verdict;

const REWRITTEN: &str = "[System] Tool input parameters were modified by a hook before execution.";

pub fn merge(event: &Event, answers: Vec<Answer>) -> Answer {
    let mut merged = Answer::default();
    let mut reasons = Vec::new();
    let mut contexts = Vec::new();
    for answer in answers {
        merge_decision(event, &mut merged, &answer);
        merged.input = answer.input.or(merged.input);
        merged.reply = answer.reply.or(merged.reply);
        merged.tail_call = answer.tail_call.or(merged.tail_call);
        merged.tools = merged.tools.into_iter().chain(answer.tools).reduce(union);
        merged.for_user.extend(answer.for_user);
        merged.clears_conversation |= answer.clears_conversation;
        merged.unsimulated.extend(answer.unsimulated);
        contexts.extend(answer.for_model);
        reasons.extend(answer.reason);
    }
    if !contexts.is_empty() {
        let context = contexts
            .join("\n")
            .replace('<', "&lt;")
            .replace('>', "&gt;");
        merged
            .for_model
            .push(format!("<hook_context>{context}</hook_context>"));
    }
    if merged.verdict == Verdict::Deny || merged.halt {
        if reasons.is_empty() {
            reasons.push("No reason provided".into());
        }
        refuse(event, &mut merged, reasons.join("\n"));
    } else if merged.input.is_some() {
        merged.for_model.push(REWRITTEN.into());
    }
    merged
}

fn merge_decision(event: &Event, merged: &mut Answer, answer: &Answer) {
    if !matches!(
        event.point,
        Some(LoopPoint::BeforeModel | LoopPoint::AfterModel)
    ) {
        merged.verdict = merged.verdict.max(answer.verdict);
        merged.halt |= answer.halt;
        return;
    }
    // Around a request, each field of a later answer replaces that of an earlier (gemini.model).
    if answer.verdict != Verdict::None {
        merged.verdict = answer.verdict;
    }
    if answer.halt || answer.lifts_halt {
        merged.halt = answer.halt;
    }
}

/// Sends the reason for a denial or a halt to whoever hears it on this event.
fn refuse(event: &Event, merged: &mut Answer, reason: String) {
    merged.reply = None;
    merged.tail_call = None;
    match event.point {
        Some(LoopPoint::BeforeTool) => {
            merged.verdict = Verdict::Deny;
            merged.reason = Some(format!("Tool execution blocked: {reason}"));
        }
        Some(LoopPoint::AfterTool) => {
            merged.result = Some(json!(format!("Tool result blocked: {reason}")));
            merged.for_model.clear();
        }
        Some(LoopPoint::BeforeModel | LoopPoint::AfterModel) => merged.for_user.push(reason),
        _ => merged.reason = Some(reason),
    }
}

fn union(first: ToolLimit, second: ToolLimit) -> ToolLimit {
    let only = match (first.only, second.only) {
        (Some(first), Some(second)) => Some([first, second].concat()),
        (first, second) => first.or(second),
    };
    ToolLimit {
        mode: first.mode.max(second.mode),
        only,
    }
}

/// Only a handler that exits 0 changes what the next one is sent (gemini.sequential).
pub fn chain(event: &Event, answer: &Answer, payload: &mut Value) {
    if !answer.succeeded {
        return;
    }
    // The next handler is shown the two inputs merged, though the call gets the new one alone.
    if let Some(input) = &answer.input {
        payload["tool_input"] = overlay(payload["tool_input"].take(), input);
    }
    if event.point == Some(LoopPoint::Prompt) {
        for context in &answer.for_model {
            let prompt = payload["prompt"].as_str().unwrap_or_default();
            payload["prompt"] = json!(format!("{prompt}\n\n{context}"));
        }
    }
}
