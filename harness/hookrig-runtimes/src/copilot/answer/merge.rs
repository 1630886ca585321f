//! The one answer of several handlers. Field by field the later one wins, but most context adds up.

use hookrig_core::engine::answer::{Answer, HookAction};
use hookrig_core::engine::protocol::{Event, LoopPoint};
use hookrig_core::trace::Verdict;

/// How many characters of context, of all handlers together, can follow a call.
const GUIDANCE_CHARACTERS: usize = 10 * 1024;
/// A longer result is saved to a file, and the model is shown its start.
const RESULT_BYTES: usize = 20 * 1024;
const PREVIEW_CHARACTERS: usize = 500;

pub fn merge(event: &Event, answers: Vec<Answer>) -> Answer {
    let mut merged = Answer::default();
    for mut answer in answers {
        if event.point == Some(LoopPoint::Prompt) && !answer.for_model.is_empty() {
            merged.for_model.clear();
        }
        merged.append_messages(&mut answer);
        // At the start, what is not simulated is the effect on the context of earlier handlers.
        if event.point == Some(LoopPoint::SessionStart) && merged.for_model.is_empty() {
            answer.remove(|action| matches!(action, HookAction::LeaveSessionUnchecked(_)));
        }
        merged.actions.extend(answer.actions);
        merged.reason = answer.reason.or(merged.reason);
    }
    let follows_a_call = matches!(
        event.point,
        Some(LoopPoint::AfterTool | LoopPoint::ToolFailure)
    );
    if follows_a_call && !merged.for_model.is_empty() {
        let guidance = merged.for_model.join("\n\n");
        merged.for_model = vec![start_of(&guidance, GUIDANCE_CHARACTERS)];
    }
    if !merged.denies() {
        if merged.verdict() != Verdict::Ask {
            merged.reason = None;
        }
        merged.remove(|action| matches!(action, HookAction::EndTurn));
        return merged;
    }
    match event.point {
        Some(LoopPoint::BeforeRules) => {
            let message = merged
                .reason
                .as_deref()
                .unwrap_or("Permission denied by hook.");
            let told = format!("Permission denied by a PermissionRequest hook: {message}");
            merged.reason = Some(as_a_result(told));
        }
        // A block takes the place of the result and of all context.
        Some(LoopPoint::AfterTool) => merged.for_model.clear(),
        _ => {}
    }
    merged
}

fn as_a_result(text: String) -> String {
    if text.len() <= RESULT_BYTES {
        return text;
    }
    let preview = start_of(&text, PREVIEW_CHARACTERS);
    format!("Output too large to read at once. Preview:\n{preview}")
}

fn start_of(text: &str, characters: usize) -> String {
    text.chars().take(characters).collect()
}
