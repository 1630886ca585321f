//! `stop-loop`: a handler keeps refusing to let the turn end.

use serde_json::json;

use crate::inspect::{Input, InputKind, InspectedHandler, Run};
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::step::Action;
use hookrig_core::trace::Verdict;

/// A handler that gives up before this many refusals in a row keeps a count of its own.
const MOST_REFUSALS: usize = 8;

pub async fn review(subject: &InspectedHandler<'_>) -> anyhow::Result<Option<Diagnostic>> {
    if !subject.ends_turns() {
        return Ok(None);
    }
    for runs in subject.runs.chunk_by(|a, b| a.input.is_same(&b.input)) {
        if runs[0].verdict() != Verdict::Deny {
            continue;
        }
        // The session tries again by itself after a reply, and not after a scripted event.
        let found = match &runs[0].input.action {
            Action::Event { name, input } => {
                let mut input = input.clone();
                input["stop_hook_active"] = json!(true);
                let again = Action::Event {
                    name: name.clone(),
                    input,
                };
                let again = Input::new(subject.runtime(), again, InputKind::Ordinary)
                    .given(&runs[0].input.stand_ins);
                in_a_row(
                    subject,
                    &subject.run_repeatedly(&again, MOST_REFUSALS).await?,
                )
            }
            _ => in_a_row(subject, runs),
        };
        if found.is_some() {
            return Ok(found);
        }
    }
    Ok(None)
}

/// Whether the run is one of an endless row of refusals.
pub fn is_in_a_loop(subject: &InspectedHandler, run: &Run) -> bool {
    let mut rows = subject.runs.chunk_by(|a, b| a.input.is_same(&b.input));
    rows.any(|row| row[0].input.is_same(&run.input) && in_a_row(subject, row).is_some())
}

fn in_a_row(subject: &InspectedHandler, runs: &[Run]) -> Option<Diagnostic> {
    let last = runs.last()?;
    if runs.len() < MOST_REFUSALS || runs.iter().any(|run| run.verdict() != Verdict::Deny) {
        return None;
    }
    let warning = last.warning(RuleId::StopLoop)?;
    let text = format!(
        "on `{}` it refused to let the turn end {} times in a row although stop_hook_active was true, so the turn loops{}",
        last.input.title,
        runs.len(),
        last.quoted()
    );
    let what = Diagnostic::new(warning.why.clause.clone(), text, &warning.help);
    Some(subject.finding(RuleId::StopLoop, Severity::Error, what))
}
