//! The one answer of several handlers. Field by field the later one wins, but most context adds up.

use crate::engine::answer::Answer;
use crate::engine::protocol::{Event, LoopPoint};
use crate::trace::Verdict;

pub fn merge(event: &Event, answers: Vec<Answer>) -> Answer {
    let mut merged = Answer::default();
    for answer in answers {
        if answer.verdict != Verdict::None {
            merged.verdict = answer.verdict;
        }
        merged.halt |= answer.halt;
        merged.reason = answer.reason.or(merged.reason);
        merged.input = answer.input.or(merged.input);
        merged.result = answer.result.or(merged.result);
        if event.point == Some(LoopPoint::Prompt) && !answer.for_model.is_empty() {
            merged.for_model.clear();
        }
        merged.for_model.extend(answer.for_model);
    }
    if merged.verdict != Verdict::Deny {
        merged.reason = None;
        merged.halt = false;
        return merged;
    }
    match event.point {
        Some(LoopPoint::BeforeRules) => {
            let message = merged
                .reason
                .as_deref()
                .unwrap_or("Permission denied by hook.");
            merged.reason = Some(format!(
                "Permission denied by a PermissionRequest hook: {message}"
            ));
        }
        // A block takes the place of the result and of all context.
        Some(LoopPoint::AfterTool) => merged.for_model.clear(),
        _ => {}
    }
    merged
}
