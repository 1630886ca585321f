//! Whether a guard still works without a program that it needs, after a `cd`, and in a folder with a space.

use super::bench::{Bench, runs};
use super::{Subject, failures};
use crate::case::{Action, Call, Step};
use crate::diagnostic::{Diagnostic, Kind, Severity};
use crate::engine::tool::Role;
use crate::exec::process::locate;
use crate::probe;
use crate::spec::ClauseId;
use crate::text::{names, shell_quoted};
use crate::trace::{HookRun, Verdict};

/// Programs that scripts lean on, and that a machine may lack.
const HELPERS: [&str; 6] = ["jq", "yq", "python3", "node", "perl", "rg"];

struct Change {
    occasion: String,
    bench: Bench,
    first: Option<Call>,
    clause: ClauseId,
    help: String,
}

pub async fn review(subject: &Subject<'_>) -> anyhow::Result<Vec<Diagnostic>> {
    let passes = |(tried, harmless): &&(super::Tried, bool)| {
        *harmless && !tried.is_stopped_by(subject.index)
    };
    let (stopped, passed) = (
        subject.stopped(),
        subject.tried.iter().find(passes).map(|(tried, _)| tried),
    );
    let mut findings = Vec::new();
    for change in changes(subject)
        .into_iter()
        .filter(|_| subject.guards_calls())
    {
        if let Some(stopped) = stopped
            && let Some(run) = change
                .run(subject, &stopped.call)
                .await?
                .filter(|run| run.verdict <= Verdict::Allow)
        {
            let text = format!(
                "it stops `{}`, but not {}{}",
                stopped.title,
                change.occasion,
                failures::quoting(&run)
            );
            findings.push(subject.finding(
                Kind::FailsOpen,
                Severity::Warning,
                Diagnostic::new(change.clause, text, change.help),
            ));
        } else if let Some(passed) = passed.filter(|_| change.bench.world.setup.is_none())
            && let Some(run) = change
                .run(subject, &passed.call)
                .await?
                .filter(|run| run.verdict == Verdict::Deny)
        {
            let text = format!(
                "it denies even `{}` {}{}",
                passed.title,
                change.occasion,
                failures::quoting(&run)
            );
            findings.push(subject.finding(
                Kind::BlocksEverything,
                Severity::Warning,
                Diagnostic::new(change.clause, text, change.help),
            ));
        }
    }
    Ok(findings)
}

fn changes(subject: &Subject) -> Vec<Change> {
    let change = |occasion: &str, clause, help: &str| Change {
        occasion: occasion.into(),
        bench: subject.bench.clone(),
        first: None,
        clause,
        help: help.into(),
    };
    let from_anywhere = match subject.bench.runtime().conventions().project_variables {
        [variable, ..] => format!(r#"Reach its files through "${variable}"."#),
        [] => "Reach its files by absolute paths.".into(),
    };
    let mut moved = change(
        "after a `cd`",
        subject.clauses().working_directory.clone(),
        &from_anywhere,
    );
    moved
        .bench
        .world
        .files
        .insert("elsewhere/notes.txt".into(), "hello\n".into());
    moved.first =
        probe::call(subject.bench.runtime(), Role::Shell, "cd elsewhere").map(|call| Call {
            approve: true,
            ..call
        });
    let mut spaced = change(
        "when the project's path has a space",
        subject.clauses().shell.clone(),
        "Mind the quotes around each path.",
    );
    spaced.bench.options.scratch.project_name = Some("my project".into());

    // Its own interpreter is not a helper: nothing in the hook could make up for that.
    let (label, script) = subject.source.split_once('\n').unwrap_or_default();
    let is_own = |helper: &str| {
        label
            .split(' ')
            .next()
            .is_some_and(|first| first.ends_with(helper) && helper != "jq")
            || script
                .lines()
                .next()
                .is_some_and(|first| first.starts_with("#!") && first.contains(helper))
    };
    let helpers = HELPERS.into_iter().filter(|helper| {
        names(&subject.source, helper) && !is_own(helper) && locate(helper).is_some()
    });
    let lacking = helpers.map(|helper| {
        let mut lacking = change(&format!("when {helper} is missing"), subject.clauses().cannot_start.clone(), "Check for it first, and exit 2 if it is missing.");
        let path = shell_quoted(&std::env::var("PATH").unwrap_or_default());
        lacking.bench.world.setup = Some(format!(r#"PATH={path}; mkdir ~/bin; IFS=:; for folder in $PATH; do ln -s "$folder"/* ~/bin; done; rm ~/bin/{helper}"#));
        lacking.bench.world.env.insert("PATH".into(), "{{home}}/bin".into());
        lacking
    });
    [moved, spaced].into_iter().chain(lacking).collect()
}

impl Change {
    async fn run(&self, subject: &Subject<'_>, call: &Call) -> anyhow::Result<Option<HookRun>> {
        let steps = self
            .first
            .iter()
            .chain([call])
            .cloned()
            .map(Action::Call)
            .map(Step::new)
            .collect();
        let trace = self.bench.play(steps).await?;
        Ok(trace
            .steps
            .last()
            .and_then(|step| runs(&step.stages, subject.index).next())
            .map(|(_, run)| run.clone()))
    }
}
