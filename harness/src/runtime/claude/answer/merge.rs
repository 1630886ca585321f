//! The one answer of several handlers. Claude Code takes them in the order in which they end.

use super::selection;
use crate::engine::answer::Answer;
use crate::engine::protocol::{Event, LoopPoint};
use crate::trace::Verdict;

pub fn merge(event: &Event, mut answers: Vec<Answer>) -> Answer {
    let mut merged = Answer::default();
    // Text keeps the configured order, so that a trace is the same on every run.
    for answer in &mut answers {
        merged.for_model.append(&mut answer.for_model);
        merged.for_user.append(&mut answer.for_user);
        merged.for_next_turn.append(&mut answer.for_next_turn);
        merged.files.append(&mut answer.files);
    }
    answers.sort_by_key(|answer| answer.rank);
    for answer in answers {
        if event.point == Some(LoopPoint::Permission) && merged.verdict != Verdict::None {
            break;
        }
        let prevails = answer.verdict >= merged.verdict;
        if prevails || answer.verdict == Verdict::None {
            merged.input = answer.input.or(merged.input);
        }
        if prevails && answer.verdict != Verdict::None {
            (merged.verdict, merged.reason) = (answer.verdict, answer.reason);
        }
        merged.halt |= answer.halt;
        merged.result = answer.result.or(merged.result);
        merged.grants.extend(answer.grants);
        merged.tools = merged
            .tools
            .into_iter()
            .chain(answer.tools)
            .reduce(selection::intersect);
    }
    merged
}
