//! The one answer of several handlers, and what a handler leaves for the next (gemini.merge).

use serde_json::{Value, json};

use super::is_around_a_request;
use hookrig_core::engine::answer::{Answer, HookAction, ToolLimit};
use hookrig_core::engine::protocol::{Event, LoopPoint, overlay};
use hookrig_core::spec::clause;
use hookrig_core::trace::{End, Verdict};

const REWRITTEN: &str = "[System] Tool input parameters were modified by a hook before execution.";

pub fn merge(event: &Event, answers: Vec<Answer>) -> Answer {
    let mut merged = Answer::default();
    let mut reasons = Vec::new();
    let mut contexts = Vec::new();
    for answer in answers {
        merged.actions.extend(answer.actions);
        merged.for_user.extend(answer.for_user);
        contexts.extend(answer.for_model);
        reasons.extend(answer.reason);
    }
    if !is_around_a_request(event) {
        merged.keep_strongest_verdict();
    }
    merged.combine_tool_limits(union);
    if !contexts.is_empty() {
        let context = contexts
            .join("\n")
            .replace('<', "&lt;")
            .replace('>', "&gt;");
        merged
            .for_model
            .push(format!("<hook_context>{context}</hook_context>"));
    }
    if merged.denies() || merged.ends_turn() {
        if reasons.is_empty() {
            reasons.push("No reason provided".into());
        }
        refuse(event, &mut merged, reasons.join("\n"));
        return merged;
    }
    // clearContext counts only beside a block or a stop.
    merged.remove(|action| matches!(action, HookAction::ClearConversation));
    if merged.input().is_some() {
        merged.for_model.push(REWRITTEN.into());
    }
    merged
}

/// Sends the reason for a denial, or for ending the turn, to this event's audience.
fn refuse(event: &Event, merged: &mut Answer, reason: String) {
    merged.remove(|action| {
        matches!(
            action,
            HookAction::ReplaceReply(_) | HookAction::TailCall(_)
        )
    });
    match event.point {
        Some(LoopPoint::BeforeTool) => {
            merged.decide(clause!("gemini.before-tool"), Verdict::Deny);
            merged.reason = Some(format!("Tool execution blocked: {reason}"));
        }
        Some(LoopPoint::AfterTool) => {
            let result = json!(format!("Tool result blocked: {reason}"));
            merged.add(
                clause!("gemini.after-tool"),
                HookAction::ReplaceResult(result),
            );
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
pub fn chain(event: &Event, answer: &Answer, end: &End, payload: &mut Value) {
    if *end != End::Exit(0) {
        return;
    }
    // The next handler is shown the two inputs merged, though the call gets the new one alone.
    if let Some(input) = answer.input() {
        payload["tool_input"] = overlay(payload["tool_input"].take(), input);
    }
    if event.point == Some(LoopPoint::Prompt) {
        for context in &answer.for_model {
            let prompt = payload["prompt"].as_str().unwrap_or_default();
            payload["prompt"] = json!(format!("{prompt}\n\n{context}"));
        }
    }
}
