//! Searching for cases on which the mock and a real CLI disagree.

mod grammar;
pub mod shapes;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, anyhow};
use serde_json::json;

use self::grammar::RandomCase;
use hookrig_core::trace::Outcome;
use hookrig_exec::save::{make_directory_for, write_atomically};
use hookrig_runner::backend::mock;
use hookrig_runner::case::{self, Case, Step, emit, spell};
use hookrig_runner::report::{CaseResult, Report, Status};
use hookrig_runner::suite::{self, Backend, Played, pace};
use hookrig_runtimes::RuntimeId;

/// A draft with the real CLI's behaviour as its expectations, and how the mock fares on those.
struct Compared {
    draft: RandomCase,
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

async fn compare(live: &Backend, draft: RandomCase, name: &str) -> anyhow::Result<Compared> {
    // The grammar draws broken handlers on purpose.
    let text =
        json!({"runtime": draft.runtime, "session": live.session(), "strict": false, "cases": [draft.case(name)]}).to_string();
    let case = case::parse(&text, Path::new("generated"), Path::new("/"))?.remove(0);
    let Played {
        mut case, trace, ..
    } = live.play(case).await;
    let trace = trace.map_err(|(_, reason)| anyhow!("{name}: {reason}"))?;
    hookrig_runner::bless::steps(&mut case, &trace.steps);

    let mock = Backend::Mock(mock::MockOptions::default());
    let mut result = suite::judge(mock.play(case.clone()).await);
    result.failures.clear();
    Ok(Compared {
        draft,
        case,
        result,
    })
}

/// The smallest draft that still disagrees on this step.
async fn shrink(
    live: &Backend,
    draft: &RandomCase,
    step: usize,
    name: &str,
) -> anyhow::Result<Compared> {
    let up_to_the_step = RandomCase {
        steps: draft.steps[..=step].into(),
        ..draft.clone()
    };
    let mut best = compare(live, up_to_the_step, name).await?;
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
        &json!({"runtime": found.draft.runtime, "strict": false, "observed": version, "session": found.case.session, "cases": [written]}),
    );
    let made = make_directory_for(file).and_then(|_| write_atomically(file, text.as_bytes()));
    made.with_context(|| format!("cannot write {}", file.display()))
}

/// A drawn case, and the smallest form of each of its disagreements.
struct Examined {
    whole: Compared,
    shrunk: Vec<Compared>,
}

async fn examine(live: Arc<Backend>, draft: RandomCase, name: String) -> anyhow::Result<Examined> {
    let whole = compare(&live, draft, &name).await?;
    let mut shrunk = Vec::new();
    for step in whole.disagreements().collect::<Vec<_>>() {
        let name = format!("{name}-step-{}", step + 1);
        shrunk.push(shrink(&live, &whole.draft, step, &name).await?);
    }
    Ok(Examined { whole, shrunk })
}

#[derive(Default)]
struct DriftCounts {
    steps: usize,
    wrong: usize,
    false_stops: usize,
}

impl DriftCounts {
    fn add(&mut self, compared: &Compared) {
        self.steps += compared.result.steps.len();
        for step in compared.disagreements() {
            self.wrong += 1;
            self.false_stops += usize::from(compared.is_false_stop(step));
        }
    }

    fn summary(&self) -> String {
        let right = self.steps - self.wrong;
        let percent = 100.0 * right as f64 / self.steps.max(1) as f64;
        format!(
            "{right} of {} steps agree ({percent:.2}%). In {}, the mock stops a call that the CLI allows",
            self.steps, self.false_stops
        )
    }
}

/// Writes the disagreement to `out` as a case file, and returns it as a failed case.
fn keep(found: Compared, version: Option<&str>, out: &Path) -> anyhow::Result<CaseResult> {
    let file = out.join(format!("{}.case.yaml", found.case.name));
    write(&found, version, &file)?;
    let reason = (found.result.status == Status::Passed)
        .then(|| "it disagreed once, and not when it was played again".into());
    Ok(CaseResult {
        file: file.to_string_lossy().into(),
        status: Status::Failed,
        reason,
        observed: version.map(String::from),
        ..found.result
    })
}

pub async fn search(
    live: Arc<Backend>,
    count: usize,
    seed: u64,
    jobs: Option<usize>,
    out: &Path,
    report: &mut Report,
) -> anyhow::Result<()> {
    let runtime = live.runtime().unwrap_or(RuntimeId::ASSUMED);
    let mut seeds = fastrand::Rng::with_seed(seed);
    let tasks = (1..=count).map(|number| {
        let draft = RandomCase::draw(runtime, seeds.u64(..));
        examine(live.clone(), draft, format!("seed-{seed}-case-{number}"))
    });
    let mut tally = DriftCounts::default();
    let each = |done: anyhow::Result<Examined>| {
        let Examined { whole, shrunk } = done?;
        tally.add(&whole);
        if shrunk.is_empty() {
            report.push(CaseResult {
                steps: Vec::new(),
                ..whole.result
            });
        }
        for found in shrunk {
            report.push(keep(found, live.version(), out)?);
        }
        Ok(())
    };
    pace::in_order(tasks, jobs.or(Some(pace::cores())), each).await?;
    report.note(tally.summary());
    Ok(())
}
