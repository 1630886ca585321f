//! The one answer of several handlers.

use super::selection;
use hookrig_core::engine::answer::Answer;
use hookrig_core::engine::protocol::{Event, LoopPoint};
use hookrig_core::trace::Verdict;

pub fn merge(event: &Event, mut answers: Vec<Answer>) -> Answer {
    let mut merged = Answer::default();
    // Text keeps the configured order, so that a trace is the same on every run.
    for answer in &mut answers {
        merged.for_model.append(&mut answer.for_model);
        merged.for_user.append(&mut answer.for_user);
        merged.for_next_turn.append(&mut answer.for_next_turn);
        merged.unsimulated.append(&mut answer.unsimulated);
        merged.files.append(&mut answer.files);
    }
    // merge.last-to-end: the rest is taken in the order in which the handlers ended.
    answers.sort_by_key(|answer| answer.rank);
    for answer in answers {
        // event.permission-request: the first decision wins.
        if event.point == Some(LoopPoint::Permission) && merged.verdict != Verdict::None {
            break;
        }
        add(&mut merged, answer);
    }
    merged
}

fn add(merged: &mut Answer, later: Answer) {
    // merge.strongest: verdicts are ordered from the weakest up.
    let is_outranked = later.verdict != Verdict::None && later.verdict < merged.verdict;
    if !is_outranked {
        merged.input = later.input.or(merged.input.take());
        if later.verdict != Verdict::None {
            merged.verdict = later.verdict;
            merged.reason = later.reason;
        }
    }
    merged.halt |= later.halt;
    merged.result = later.result.or(merged.result.take());
    merged.grants.extend(later.grants);
    merged.tools = match (merged.tools.take(), later.tools) {
        (Some(earlier), Some(later)) => Some(selection::intersect(earlier, later)),
        (earlier, later) => earlier.or(later),
    };
}
