//! `hookrig conform --agent`: the core profile, on an adapter's agent.

use std::path::Path;
use std::sync::Arc;

use super::known_failing::KnownFailing;
use super::play::PlayArgs;
use super::{Status, output, progress};
use hookrig_runner::case::Case;
use hookrig_runner::report::{
    self, CaseResult, Format, PROFILE_TITLE, Report, TestSubject, clauses, terminal,
};
use hookrig_runner::suite::{Backend, Played, judge};

/// Where its cases are among the built-in ones.
pub const DIRECTORY: &str = "cases/core/";

pub async fn main(
    args: &PlayArgs,
    mut cases: Vec<Case>,
    known_failing: Option<&Path>,
) -> anyhow::Result<Status> {
    let known = known_failing
        .map(|file| KnownFailing::read(file, &cases))
        .transpose()?
        .unwrap_or_default();
    let mut report = Report::new(PROFILE_TITLE);
    report.profile_cases = Some(cases.len());
    args.select(&mut cases, &mut report)?;
    if args.list {
        return args.list(&cases);
    }
    let backend = args.backend(&cases, &mut report).await?;
    if let Backend::Agent(agent, _) = &*backend {
        // An agent's own adapter lies in its repository.
        let project = TestSubject::of_project(&agent.adapter.directory);
        report.subject = Some(TestSubject {
            commit: project.and_then(|project| project.commit),
            ..TestSubject::new(&agent.adapter.name, agent.version.as_deref())
        });
        for case in &mut cases {
            case.skip = agent.does_not_claim(case);
        }
    }
    let mut results = play(args, &backend, cases.clone(), "cases").await?;
    repeat_failures(args, &backend, cases, &mut results).await?;
    for mut result in results {
        known.apply_to(&mut result);
        report.push(result);
    }
    report.clauses = clauses::of(&report.cases);
    report.clauses.retain(|clause| !clause.cases.is_empty());
    if args.output.format == Format::Text {
        output::say(&terminal::cases(&report, args.verbose))?;
    }
    args.finish(&mut report)
}

async fn play(
    args: &PlayArgs,
    backend: &Arc<Backend>,
    cases: Vec<Case>,
    what: &'static str,
) -> anyhow::Result<Vec<CaseResult>> {
    let progress = progress::bar(cases.len(), what)?;
    let mut results = Vec::new();
    let each = |played| {
        results.push(judge_in_full(played));
        progress.inc(1);
        Ok(())
    };
    backend.play_all(cases, args.jobs(), each).await?;
    Ok(results)
}

/// A score counts no case of which a part went unchecked.
fn judge_in_full(played: Played) -> CaseResult {
    let mut result = judge(played);
    let unchecked = result
        .all_steps()
        .into_iter()
        .find_map(|step| Some((step.title.clone(), *step.unchecked.first()?)));
    if let Some((step, key)) = unchecked.filter(|_| !result.is_bad()) {
        result.status = report::Status::Errored;
        result.reason = Some(format!(
            "{step}: `{key}` could not be observed on this agent"
        ));
    }
    result
}

/// A failure is a statement about someone's software, so each is played again. One that does not repeat is an error.
async fn repeat_failures(
    args: &PlayArgs,
    backend: &Arc<Backend>,
    cases: Vec<Case>,
    results: &mut [CaseResult],
) -> anyhow::Result<()> {
    let (failed, firsts): (Vec<_>, Vec<_>) = cases
        .into_iter()
        .zip(results)
        .filter(|(_, result)| result.is_bad())
        .unzip();
    let symptoms = |result: &CaseResult| {
        (
            result.status,
            Vec::from_iter(result.differences().iter().map(|each| each.symptom)),
        )
    };
    for (first, second) in firsts
        .into_iter()
        .zip(play(args, backend, failed, "failures again").await?)
    {
        first.seen_twice = symptoms(first) == symptoms(&second);
        if !first.seen_twice {
            let then = if second.is_bad() {
                "failed in another way"
            } else {
                "passed"
            };
            first.status = report::Status::Errored;
            let cause = first
                .reason
                .take()
                .map(|reason| format!(": {reason}"))
                .unwrap_or_default();
            first.reason = Some(format!(
                "it {then} when it was played again, after this failure{cause}"
            ));
        }
    }
    Ok(())
}
