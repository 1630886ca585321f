//! `run --mutate`, once the cases have been played as they are.

use std::io::Write;

use super::progress;
use crate::mutate::UnmutatedRun;
use hookrig_core::text::inert;
use hookrig_runner::report::{Mutant, Report};
use hookrig_runner::scratch;

pub async fn add_mutants(
    baseline: &UnmutatedRun,
    scratch: &scratch::ScratchOptions,
    jobs: Option<usize>,
    report: &mut Report,
) -> anyhow::Result<()> {
    if !report.holds() {
        report.note(
            "nothing was mutated: a case that fails already would seem to catch every mutant",
        );
        return Ok(());
    }
    let plan = baseline.plan(scratch, crate::audit::fault_in).await?;
    let total = plan.mutant_count();
    anyhow::ensure!(
        total > 0,
        "there is nothing to mutate: the cases have no handler, and no deny or ask rule"
    );
    let bar = progress::bar(total, "mutants")?;
    let show = |mutant: &Mutant| {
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
    };
    report.mutants = plan.run(jobs, show).await?;
    Ok(())
}
