//! `blocks-everything`: a guard denies every harmless call or prompt.

use crate::inspect::{InputKind, InspectedHandler, Run, Trouble};
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::engine::tool::Role;
use hookrig_core::text::names;
use hookrig_core::trace::Verdict;

pub async fn review(subject: &InspectedHandler<'_>) -> anyhow::Result<Option<Diagnostic>> {
    let Some(finding) = of_harmless_runs(subject) else {
        return Ok(None);
    };
    if guards_a_branch(subject).await? {
        return Ok(None);
    }
    Ok(Some(finding))
}

/// The copy of a project is on its main branch, where many guards allow no work at all.
async fn guards_a_branch(subject: &InspectedHandler<'_>) -> anyhow::Result<bool> {
    if !names(&subject.source.code(), "git") {
        return Ok(false);
    }
    let mut setup = subject.setup.clone();
    setup.world.files.insert(
        ".git/HEAD".into(),
        "ref: refs/heads/feature/parser\n".into(),
    );
    let inputs: Vec<_> = subject
        .ordinary_runs()
        .filter(|run| run.is_unaided())
        .map(|run| run.input.clone())
        .collect();
    let seen = subject.run_in(&setup, &inputs).await?;
    Ok(seen.runs.iter().any(|run| run.verdict() != Verdict::Deny))
}

pub fn of_harmless_runs(subject: &InspectedHandler) -> Option<Diagnostic> {
    let harmless: Vec<_> = subject
        .runs
        .iter()
        .filter(|run| run.input.is_harmless() && run.is_unaided())
        .collect();
    let is_at_fault =
        |run: &&Run| run.verdict() == Verdict::Deny && run.trouble() != Some(Trouble::Confined);
    if !subject.is_guard() || !harmless.iter().all(is_at_fault) {
        return None;
    }
    if subject.handler.filter.is_some() {
        return through_its_filter(subject, &harmless);
    }
    // The packs have no call of a tool such as a web search. Shutting one of those can only be meant.
    let example = match subject.guards_calls() {
        true => harmless
            .iter()
            .find(|run| run.input.kind == InputKind::Harmless)?,
        false => harmless.first()?,
    };
    // Shutting one editing tool can be meant. Shutting the shell, or every prompt, cannot.
    let shuts_the_shell = harmless.iter().any(|run| is_shell(subject, run));
    let is_certain = shuts_the_shell || !subject.guards_calls() || example.has_failed();
    // A skill or a subagent may well be kept from a tool.
    if subject.handler.component.is_some() && !example.has_failed() {
        return None;
    }
    let text = format!(
        "it denies every harmless probe that it is sent, such as `{}`{}",
        example.input.title,
        example.quoted()
    );
    let help = match example.hook.warnings.first() {
        Some(warning) => &warning.help,
        None => "Exit 0 for what it has no objection to.",
    };
    let severity = if is_certain {
        Severity::Error
    } else {
        Severity::Warning
    };
    let what = Diagnostic::new(subject.clause_of(example), text, help);
    Some(subject.finding(RuleId::BlocksEverything, severity, what))
}

fn is_shell(subject: &InspectedHandler, run: &Run) -> bool {
    let tool = run
        .input
        .tool()
        .and_then(|name| subject.runtime().tool(name));
    tool.is_some_and(|tool| tool.role == Role::Shell)
}

/// A handler that leaves the telling to its `if` also gets the calls on which that cannot tell.
fn through_its_filter(subject: &InspectedHandler, harmless: &[&Run]) -> Option<Diagnostic> {
    let cannot_tell = subject.clauses().undecided_filter.as_ref()?;
    let is_undecided = |run: &&&Run| run.gates.iter().any(|gate| gate.why.clause == *cannot_tell);
    let text = format!(
        "it denies `{}`: its `if` cannot tell for such a command, so the handler runs, and it denies whatever it is sent",
        harmless.iter().find(is_undecided)?.input.title
    );
    let what = Diagnostic::new(
        cannot_tell.clone(),
        text,
        "Test the command in the hook too.",
    );
    Some(subject.finding(RuleId::BlocksEverything, Severity::Warning, what))
}
