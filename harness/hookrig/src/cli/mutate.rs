//! `run --mutate`, once the cases have been played as they are.

use std::io::Write;

use super::progress;
use crate::mutate::{self, Baseline};
use hookrig_core::text::inert;
use hookrig_runner::report::Report;
use hookrig_runner::scratch;

pub async fn add_mutants(
    baseline: &Baseline,
    scratch: &scratch::Options,
    jobs: Option<usize>,
    report: &mut Report,
) -> anyhow::Result<()> {
    if !report.holds() {
        report.note(
            "nothing was mutated: a case that fails already would seem to catch every mutant",
        );
        return Ok(());
    }
    let trials = baseline.trials(scratch).await?;
    anyhow::ensure!(
        !trials.is_empty(),
        "there is nothing to mutate: the cases have no handler, and no deny or ask rule"
    );
    let total = trials.len();
    let bar = progress::bar(total, "mutants")?;
    mutate::run(trials, scratch, jobs, |mutant| {
        bar.inc(1);
        // In a CI log there is no bar, and a long silence would look like a hang.
        if bar.is_hidden() {
            let fate = if mutant.caught { "caught" } else { "survived" };
            let line = format!(
                "mutant {}/{total} {fate}: {}",
                bar.position(),
                mutant.change
            );
            let _ = writeln!(
                std::io::stderr(),
                "{}",
                hookrig_runner::report::Format::Text.defuse(&inert(&line))
            );
        }
        report.mutants.push(mutant);
    })
    .await
}
