//! `unstable`: a guard answers the same call differently, so a model that tries again gets through.

use crate::inspect::{InspectedHandler, Run};
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::trace::{End, Verdict};

const REPEATS: usize = 5;

/// Whether a guard's answer depends on more than its payload.
pub enum Memory {
    None,
    /// It lets calls through and then stops them, in the same way in each session. That is a limit.
    Counter,
    Unstable(Box<Diagnostic>),
}

pub async fn review(subject: &InspectedHandler<'_>) -> anyhow::Result<Memory> {
    let stopped = subject.stopped().first().copied();
    let Some(earlier) = stopped.or(subject.runs.first()) else {
        return Ok(Memory::None);
    };
    let first = verdicts(subject, earlier).await?;
    if first.iter().all(|verdict| *verdict == earlier.verdict()) {
        return Ok(Memory::None);
    }
    let second = verdicts(subject, earlier).await?;
    let is_lenient_at_first = first
        .first()
        .is_some_and(|verdict| *verdict <= Verdict::Allow);
    if first == second && is_lenient_at_first {
        return Ok(Memory::Counter);
    }
    let is_varied = first.iter().any(|verdict| *verdict != first[0]);
    let shown = if is_varied {
        first
    } else {
        [first, second].concat()
    };
    let shown: Vec<_> = shown.iter().map(Verdict::to_string).collect();
    let text = format!(
        "it answered the same call, `{}`, in turn with: {}",
        earlier.input.title,
        shown.join(", ")
    );
    let help = "Decide from the payload alone: a model that tries again gets through.";
    let clause = subject.runtime().conventions().clauses.hook_denial.clone();
    let what = Diagnostic::new(clause, text, help);
    Ok(Memory::Unstable(
        subject
            .finding(RuleId::Unstable, Severity::Warning, what)
            .into(),
    ))
}

/// In a fresh session.
async fn verdicts(subject: &InspectedHandler<'_>, earlier: &Run) -> anyhow::Result<Vec<Verdict>> {
    let runs = subject.run_repeatedly(&earlier.input, REPEATS).await?;
    let ended = runs.iter().filter(|run| run.output().end != End::Timeout);
    Ok(ended.map(Run::verdict).collect())
}
