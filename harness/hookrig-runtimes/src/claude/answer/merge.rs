//! The one answer of several handlers.

use super::selection;
use hookrig_core::engine::answer::Answer;
use hookrig_core::engine::protocol::{Event, LoopPoint};
use hookrig_core::spec::clause;
use hookrig_core::trace::Verdict;

pub fn merge(event: &Event, mut answers: Vec<Answer>) -> Answer {
    let mut merged = Answer::default();
    // Text keeps the configured order, so that a trace is the same on every run.
    for answer in &mut answers {
        merged.append_messages(answer);
    }
    // merge.last-to-end: the rest is taken in the order in which the handlers ended.
    answers.sort_by_key(|answer| answer.rank);
    for mut answer in answers {
        // event.permission-request: the first decision wins.
        if event.point == Some(LoopPoint::Permission) && merged.decision().is_some() {
            break;
        }
        match answer.verdict() {
            Verdict::None => {}

            // merge.strongest: verdicts are ordered from the weakest up.
            verdict if verdict < merged.verdict() => answer.discard_decision(),
            _ => merged.reason = answer.reason,
        }
        merged.actions.extend(answer.actions);
    }
    // Observed: beside a `defer` that the terminal ignores, an allow counts on some runs only.
    if merged.verdict() != Verdict::Allow {
        merged
            .actions
            .retain(|(_, clause)| *clause != clause!("interactive.defer"));
    }
    merged.combine_tool_limits(selection::intersect);
    merged
}
