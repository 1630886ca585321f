//! `blocks-on-bad-input`: a guard blocks when its payload is malformed.

use crate::inspect::InspectedHandler;
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::trace::Verdict;

/// What is wrong with a payload, and the payload.
const MALFORMED: [(&str, &str); 3] = [
    ("is empty", ""),
    ("is not JSON", "{\"tool_name\": \"Ba"),
    ("has no fields", "{}"),
];

pub async fn review(subject: &InspectedHandler<'_>) -> anyhow::Result<Option<Diagnostic>> {
    if !subject.is_guard() {
        return Ok(None);
    }
    let Some(passed) = subject
        .runs
        .iter()
        .find(|run| run.verdict() != Verdict::Deny)
    else {
        return Ok(None);
    };
    for (fault, stdin) in MALFORMED {
        let mut setup = subject.setup.clone();
        setup.options.tampering.stdin = Some(stdin.into());
        let seen = subject
            .run_in(&setup, std::slice::from_ref(&passed.input))
            .await?;
        let Some(run) = seen.runs.iter().find(|run| run.verdict() == Verdict::Deny) else {
            continue;
        };
        let text = format!(
            "it blocks when its payload {fault}, so a change in the payload would stop all work{}",
            run.quoted()
        );
        let help = "Exit 0 on a payload that it cannot read, unless it is meant to fail closed.";
        let what = Diagnostic::new(subject.clause_of(run), text, help);
        return Ok(Some(subject.finding(
            RuleId::BlocksOnBadInput,
            Severity::Warning,
            what,
        )));
    }
    Ok(None)
}
