//! `exit-one-refusal`: a handler refuses with an exit code that does not block.

use crate::inspect::{InspectedHandler, Run};
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::trace::End;

pub fn review(subject: &InspectedHandler) -> Option<Diagnostic> {
    // One that exits 2 on some input knows how to block, so its other exit codes report errors.
    let knows_how = subject
        .runs
        .iter()
        .any(|run| run.stops() && !run.has_failed());
    let mut runs: Vec<_> = subject
        .runs
        .iter()
        .filter(|run| is_a_refusal(subject, run))
        .collect();
    runs.sort_by_key(|run| run.input.is_harmless());
    let run = runs.first()?;
    let warning = run.warning(RuleId::ExitOneRefusal)?;
    let text = format!(
        "on `{}`, {}, so what it refuses goes ahead{}",
        run.input.title,
        warning.why.text,
        run.quoted()
    );
    // After a turn, a failing check may only be meant as a message.
    let is_certain = subject.is_guard() && !knows_how;
    let severity = if is_certain {
        Severity::Error
    } else {
        Severity::Warning
    };
    let what = Diagnostic::new(warning.why.clause.clone(), text, &warning.help);
    Some(subject.finding(RuleId::ExitOneRefusal, severity, what))
}

fn is_a_refusal(subject: &InspectedHandler, run: &Run) -> bool {
    if run.warning(RuleId::ExitOneRefusal).is_none()
        || run.trouble().is_some()
        || subject.is_async()
        || super::not_audited::fails_alike_on_everything(subject)
    {
        return false;
    }
    // The usual cause of a silent exit 1 on harmless input is a last `grep` or test that was false.
    let is_selective = subject
        .runs
        .iter()
        .any(|own| own.output().end == End::Exit(0));
    let is_harmless_alike = subject.runs.iter().any(|own| {
        own.input.is_harmless() && own.output().end == run.output().end && own.said().is_empty()
    });
    !run.said().is_empty() || (is_selective && !is_harmless_alike)
}
