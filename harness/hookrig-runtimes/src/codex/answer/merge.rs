//! The one answer of several handlers.

use std::mem::take;

use crate::codex::events::Family;
use hookrig_core::engine::answer::{Answer, HookAction};
use hookrig_core::engine::protocol::Event;
use hookrig_core::spec::clause;

pub fn merge(event: &Event, mut answers: Vec<Answer>) -> Answer {
    let mut merged = Answer::default();
    let mut reasons = Vec::new();
    for answer in &mut answers {
        merged.append_messages(answer);
        reasons.extend(answer.reason.take());
    }
    // The rewrite that counts is that of the handler which finished last, wherever it is configured.
    answers.sort_by_key(|answer| answer.rank);
    merged.actions = answers
        .into_iter()
        .flat_map(|answer| answer.actions)
        .collect();
    merged.keep_strongest_verdict();
    let all_reasons = (!reasons.is_empty()).then(|| reasons.join("\n\n"));
    match Family::of(event) {
        Family::AfterTool => {
            let result = all_reasons.map(|text| HookAction::ReplaceResult(text.into()));
            merged.add(clause!("codex.post-tool-use"), result);
        }
        Family::Stop if merged.ends_turn() => merged.discard_decision(),
        Family::Stop => merged.reason = all_reasons,
        // The context is kept, though the prompt is not.
        Family::Prompt if merged.ends_turn() || merged.denies() => {
            merged.for_next_turn = take(&mut merged.for_model);
        }
        Family::SessionStart if merged.ends_turn() => {
            merged.for_next_turn = take(&mut merged.for_model)
        }
        _ => merged.reason = reasons.into_iter().next(),
    }
    merged
}
