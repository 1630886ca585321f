//! `hookrig report`.

use std::path::PathBuf;

use anyhow::{Context, ensure};

use super::{FAILED, HELD, Status, output};
use hookrig_runner::report::{Report, merge, terminal};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Results saved as JSON
    #[arg(required = true, value_name = "RESULT.json")]
    results: Vec<PathBuf>,
    #[command(flatten)]
    threshold: Threshold,
    #[command(flatten)]
    output: output::Args,
}

#[derive(Debug, clap::Args)]
pub struct Threshold {
    /// Fail when under N percent of the configured handlers fired
    #[arg(long, value_name = "N", value_parser = percent)]
    pub min_coverage: Option<f64>,
}

fn percent(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|percent| (0.0..=100.0).contains(percent))
        .ok_or("it takes a number from 0 to 100")
}

impl Threshold {
    pub fn check(&self, report: &mut Report) -> anyhow::Result<Status> {
        let Some(least) = self.min_coverage else {
            return Ok(HELD);
        };
        let percent = report
            .coverage
            .as_ref()
            .context("the results hold no coverage. Make them with --coverage")?
            .percent();
        if percent >= least {
            return Ok(HELD);
        }
        report.note(format!(
            "coverage of {percent:.1}% is under the minimum of {least}%"
        ));
        Ok(FAILED)
    }
}

pub fn main(args: &Args) -> anyhow::Result<Status> {
    let read = |path: &PathBuf| {
        let text = hookrig_exec::disk::read_named(path)
            .with_context(|| format!("cannot read {}", path.display()))?;
        let saved = serde_json::from_str(text.trim_start_matches('\u{feff}'));
        Ok((
            path.clone(),
            saved.with_context(|| format!("{} is not a saved result", path.display()))?,
        ))
    };
    let mut report = merge::merge(
        args.results
            .iter()
            .map(read)
            .collect::<anyhow::Result<_>>()?,
    )?;
    let covered = args.threshold.check(&mut report)?;
    let status = args.output.finish_with(
        &report,
        &(terminal::cases(&report, false)
            + &terminal::changes(&report, false)
            + &terminal::ending(&report)),
    )?;
    ensure!(
        report.cases.is_empty() || report.summary.skipped < report.cases.len(),
        "every case was skipped"
    );
    Ok(status.max(covered))
}
