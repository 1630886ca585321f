//! Searching for cases on which the mock and a real CLI disagree.

mod grammar;
pub mod shapes;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, anyhow};
use serde_json::json;

use self::grammar::Draft;
use crate::backend::mock;
use crate::case::{self, Case, Step, emit, spell};
use crate::exec::save::{make_folder_for, write_atomically};
use crate::report::{CaseResult, Report, Status};
use crate::runtime::RuntimeId;
use crate::suite::{self, Backend, Played, pace};
use crate::trace::Outcome;

/// A draft with the real CLI's behaviour as its expectations, and how the mock fares on those.
struct Compared {
    draft: Draft,
    case: Case,
    result: CaseResult,
}

impl Compared {
    fn disagreements(&self) -> impl Iterator<Item = usize> {
        (0..self.result.steps.len()).filter(|step| !self.result.steps[*step].mismatches.is_empty())
    }

    /// Whether the mock stops a call that the CLI runs.
    fn is_false_stop(&self, step: usize) -> bool {
        self.result.steps[step]
            .mismatches
            .iter()
            .any(|mismatch| mismatch.expected == json!(Outcome::Allowed))
    }
}

async fn compare(live: &Backend, draft: Draft, name: &str) -> anyhow::Result<Compared> {
    let text = json!({"runtime": draft.runtime, "cases": [draft.case(name)]}).to_string();
    let case = case::parse(&text, Path::new("generated"), Path::new("/"))?.remove(0);
    let Played {
        mut case, trace, ..
    } = live.play(case).await;
    crate::bless::steps(
        &mut case,
        &trace
            .map_err(|(_, reason)| anyhow!("{name}: {reason}"))?
            .steps,
    );
    let result = suite::judge(
        Backend::Mock(mock::Options::default())
            .play(case.clone())
            .await,
    );
    Ok(Compared {
        draft,
        case,
        result,
    })
}

/// The smallest draft that still disagrees on this step.
async fn shrink(
    live: &Backend,
    draft: &Draft,
    step: usize,
    name: &str,
) -> anyhow::Result<Compared> {
    let mut best = compare(
        live,
        Draft {
            steps: draft.steps[..=step].into(),
            ..draft.clone()
        },
        name,
    )
    .await?;
    'smaller: loop {
        for draft in best.draft.smaller() {
            let tried = compare(live, draft, name).await?;
            if tried.disagreements().last() == Some(tried.draft.steps.len() - 1) {
                best = tried;
                continue 'smaller;
            }
        }
        return Ok(best);
    }
}

fn write(found: &Compared, version: Option<&str>, file: &Path) -> anyhow::Result<()> {
    let mut written = found.draft.case(&found.case.name);
    written["steps"] = found
        .case
        .steps
        .iter()
        .map(|step: &Step| spell::step(step))
        .collect();
    let text = emit::file(
        &json!({"runtime": found.draft.runtime, "observed": version, "cases": [written]}),
    );
    let made = make_folder_for(file).and_then(|_| write_atomically(file, text.as_bytes()));
    made.with_context(|| format!("cannot write {}", file.display()))
}

pub async fn search(
    live: Arc<Backend>,
    count: usize,
    seed: u64,
    jobs: Option<usize>,
    out: &Path,
    report: &mut Report,
) -> anyhow::Result<()> {
    let (runtime, mut seeds) = (
        live.runtime().unwrap_or(RuntimeId::ASSUMED),
        fastrand::Rng::with_seed(seed),
    );
    let tasks = (1..=count).map(|number| {
        let (live, draft, name) = (
            live.clone(),
            Draft::draw(runtime, seeds.u64(..)),
            format!("seed-{seed}-case-{number}"),
        );
        async move {
            let (whole, mut shrunk) = (compare(&live, draft, &name).await?, Vec::new());
            for step in whole.disagreements().collect::<Vec<_>>() {
                shrunk.push(
                    shrink(
                        &live,
                        &whole.draft,
                        step,
                        &format!("{name}-step-{}", step + 1),
                    )
                    .await?,
                );
            }
            anyhow::Ok((whole, shrunk))
        }
    });
    let (mut steps, mut wrong, mut false_stops) = (0, 0, 0);
    let each = |done: anyhow::Result<(Compared, Vec<Compared>)>| {
        let (whole, shrunk) = done?;
        steps += whole.result.steps.len();
        wrong += whole.disagreements().count();
        false_stops += whole
            .disagreements()
            .filter(|step| whole.is_false_stop(*step))
            .count();
        if shrunk.is_empty() {
            report.push(CaseResult {
                steps: Vec::new(),
                ..whole.result
            });
        }
        for found in shrunk {
            let file = out.join(format!("{}.case.yaml", found.case.name));
            write(&found, live.version(), &file)?;
            let reason = (found.result.status == Status::Passed)
                .then(|| "it disagreed once, and not when it was played again".into());
            report.push(CaseResult {
                file: file.to_string_lossy().into(),
                status: Status::Failed,
                reason,
                observed: live.version().map(String::from),
                ..found.result
            });
        }
        Ok(())
    };
    pace::in_order(tasks, jobs.or(Some(pace::cores())), each).await?;
    let percent = 100.0 * (steps - wrong) as f64 / steps.max(1) as f64;
    report.note(format!(
        "{} of {steps} steps agree ({percent:.2}%). In {false_stops}, the mock stops a call that the CLI allows",
        steps - wrong
    ));
    Ok(())
}
