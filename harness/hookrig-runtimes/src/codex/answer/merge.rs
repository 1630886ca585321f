//! The one answer of several handlers.

use std::mem::take;

use serde_json::Value;

use crate::codex::events::Family;
use hookrig_core::engine::answer::Answer;
use hookrig_core::engine::protocol::Event;
use hookrig_core::trace::Verdict;

pub fn merge(event: &Event, answers: Vec<Answer>) -> Answer {
    let mut merged = Answer {
        input: last_rewrite(&answers),
        ..Answer::default()
    };
    let mut reasons = Vec::new();
    for answer in answers {
        merged.verdict = merged.verdict.max(answer.verdict);
        merged.halt |= answer.halt;
        merged.for_model.extend(answer.for_model);
        merged.for_user.extend(answer.for_user);
        reasons.extend(answer.reason);
    }
    let all_reasons = (!reasons.is_empty()).then(|| reasons.join("\n\n"));
    match Family::of(event) {
        Family::AfterTool => merged.result = all_reasons.map(Value::String),
        Family::Stop if merged.halt => merged.verdict = Verdict::None,
        Family::Stop => merged.reason = all_reasons,
        // The context is kept, though the prompt is not.
        Family::Prompt if merged.halt || merged.verdict == Verdict::Deny => {
            merged.for_next_turn = take(&mut merged.for_model);
        }
        Family::SessionStart if merged.halt => merged.for_next_turn = take(&mut merged.for_model),
        _ => merged.reason = reasons.into_iter().next(),
    }
    merged
}

/// That of the handler which finished last, wherever it is configured.
fn last_rewrite(answers: &[Answer]) -> Option<Value> {
    let rewrites = answers.iter().filter(|answer| answer.input.is_some());
    rewrites.max_by_key(|answer| answer.rank)?.input.clone()
}
