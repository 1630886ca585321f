//! `slow`: a handler holds the session for long. Time that it spent waiting for a core does not count.

use crate::audit::LONGEST_WAIT;
use crate::audit::footprint::Footprint;
use crate::inspect::InspectedHandler;
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::trace::End;
use hookrig_runner::report::Timing;

const SLOW_MILLIS: f64 = 1000.0;

pub fn timing(subject: &InspectedHandler) -> Option<Timing> {
    // Tracing and measuring take time of their own.
    let runs = if subject.unobserved.is_empty() {
        &subject.runs
    } else {
        &subject.unobserved
    };
    let mut millis: Vec<_> = runs.iter().map(|run| run.output().own_millis).collect();
    millis.sort_by(f64::total_cmp);
    Some(Timing {
        event: subject.event.name.into(),
        handler: subject.handler.label(),
        runs: millis.len(),
        median_millis: *millis.get(millis.len() / 2)?,
        worst_millis: *millis.last()?,
    })
}

pub fn review(subject: &InspectedHandler, footprint: &Footprint) -> Option<Diagnostic> {
    // Waiting for a network that the sandbox has taken away says nothing of its speed.
    if subject.is_async() || !footprint.hosts.is_empty() {
        return None;
    }
    let timing = timing(subject)?;
    let (text, help) = match subject
        .runs
        .iter()
        .find(|run| run.output().end == End::Timeout)
    {
        Some(run)
            if subject
                .handler
                .timeout
                .is_some_and(|own| own <= LONGEST_WAIT) =>
        {
            (
                format!(
                    "on `{}` it was stopped at its timeout, which blocks nothing",
                    run.input.title
                ),
                "Make it quicker, or raise its timeout.",
            )
        }
        Some(run) => (
            format!(
                "on `{}` it had not answered after {:.1} s",
                run.input.title,
                run.output().own_millis / 1e3
            ),
            "Make it quicker, or run it in the background if it decides nothing.",
        ),
        None if timing.median_millis > SLOW_MILLIS => (
            format!(
                "it takes {:.0} ms in the median, and the session waits for that",
                timing.median_millis
            ),
            "Make it quicker, or run it in the background if it decides nothing.",
        ),
        None => return None,
    };
    let what = Diagnostic::new(subject.clauses().timeout.clone(), text, help);
    Some(subject.finding(RuleId::Slow, Severity::Warning, what))
}
