//! The same cases on several versions of a real CLI, each compared with the one before it.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::DiffFailure;
use super::calls::title;
use super::tally::{Subject, Tally, direction};
use crate::inspect::Resolution;
use hookrig_core::step::{self, Action, Step};
use hookrig_core::trace::{Key, Outcome};
use hookrig_runner::case::Case;
use hookrig_runner::report::{CaseResult, Report, SourceLine, StepResult};
use hookrig_runner::suite::{self, Backend, Played};

/// A version, and how each case went on it.
struct Replay {
    name: String,
    results: Vec<CaseResult>,
}

/// `played` is called after each case on each version.
pub async fn compare(
    versions: &[Arc<Backend>],
    cases: &[Case],
    jobs: Option<usize>,
    played: impl Fn(),
    report: &mut Report,
) -> anyhow::Result<Vec<DiffFailure>> {
    let mut replays = Vec::new();
    for backend in versions {
        let mut results = Vec::new();
        let keep = |case: Played| {
            results.push(suite::judge(case));
            played();
            Ok(())
        };
        backend.play_all(cases.to_vec(), jobs, keep).await?;
        replays.push(Replay {
            name: backend.title(),
            results,
        });
    }
    let mut failures = Vec::new();
    for (old, new) in replays.iter().zip(&replays[1..]) {
        let title = format!("{} → {}", old.name, new.name);
        let mut tally = Tally::new(&title, &old.name, &new.name);
        for ((case, before), after) in cases.iter().zip(&old.results).zip(&new.results) {
            add_case(&mut tally, case, before, after);
        }
        tally.fail_on_new_doubts();
        failures.extend(tally.finish(report));
    }
    Ok(failures)
}

fn add_case(tally: &mut Tally, case: &Case, before: &CaseResult, after: &CaseResult) {
    let old_steps = before.all_steps();
    let new_steps = after.all_steps();
    for (at, step) in step::flattened(&case.steps).into_iter().enumerate() {
        // Its calls follow it.
        if matches!(step.action, Action::Batch(_)) {
            continue;
        }
        let subject = subject(case, step);
        let old = old_steps.get(at).copied();
        let new = new_steps.get(at).copied();
        match old.zip(new).and_then(|(old, new)| difference(old, new)) {
            Some(what) => tally.comparison.differing.push(subject.remark(what)),
            None => tally.add(subject, &resolution(before, old), &resolution(after, new)),
        }
    }
}

fn subject(case: &Case, step: &Step) -> Subject {
    let file = case.file.display().to_string();
    Subject {
        call: title(case.runtime.runtime(), &step.action),
        source: format!("{file}:{}  {}", step.line, case.name),
        place: SourceLine {
            file,
            line: step.line,
        },
        spec: case.spec.clone(),
    }
}

/// A case that was skipped, or that errored, has no steps.
fn resolution(case: &CaseResult, step: Option<&StepResult>) -> Resolution {
    if let Some(step) = step {
        return Resolution::of_live(&step.observed);
    }
    let reason = case.reason.as_deref().unwrap_or_default();
    let first_line = reason.lines().next().unwrap_or_default();
    Resolution::unknown(format!("its case was not played: {first_line}"))
}

/// How a step differs, where that is neither looser nor stricter.
fn difference(old: &StepResult, new: &StepResult) -> Option<String> {
    let before = Resolution::of_live(&old.observed).outcome?;
    let after = Resolution::of_live(&new.observed).outcome?;
    // A step that was never reached on one side follows from an earlier one.
    let is_cut_off = [before, after].contains(&Outcome::Skipped);
    if direction(before, after).is_some() && !is_cut_off {
        return None;
    }
    if before != after {
        return Some(format!("{before} → {after}"));
    }
    let mut parts = Vec::new();
    let failed_before = failed_keys(old);
    let failed_after = failed_keys(new);
    for key in failed_before.difference(&failed_after) {
        parts.push(format!("`{key}` holds only on the new version"));
    }
    for key in failed_after.difference(&failed_before) {
        parts.push(format!("`{key}` holds only on the old version"));
    }
    if parts.is_empty() && fired(old).zip(fired(new)).is_some_and(|(a, b)| a != b) {
        parts.push("other handlers fire".into());
    }
    if parts.is_empty() {
        return None;
    }
    Some(parts.join(", "))
}

fn failed_keys(step: &StepResult) -> BTreeSet<Key> {
    step.mismatches.iter().map(|own| own.key).collect()
}

/// None where the real CLI does not show them.
fn fired(step: &StepResult) -> Option<BTreeSet<&String>> {
    if step.observed.unobservable.contains(&Key::Fired) {
        return None;
    }
    Some(step.observed.fired.iter().collect())
}
