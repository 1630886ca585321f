//! `hookrig report`.

use std::path::PathBuf;

use anyhow::Context;

use super::{Status, output, play};
use hookrig_runner::report::{Report, merge, terminal};

#[derive(Debug, clap::Args)]
pub struct ReportArgs {
    /// Results saved as JSON
    #[arg(required = true, value_name = "RESULT.json")]
    results: Vec<PathBuf>,
    /// In a matrix, show only the cases on which the agents or runtimes differ
    #[arg(long)]
    differing: bool,
    #[command(flatten)]
    threshold: Threshold,
    #[command(flatten)]
    output: output::OutputArgs,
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
    /// Coverage under the minimum becomes an error of the report.
    pub fn check(&self, report: &mut Report) -> anyhow::Result<()> {
        let Some(least) = self.min_coverage else {
            return Ok(());
        };
        let percent = report
            .coverage
            .as_ref()
            .context("the results hold no coverage. Make them with --coverage")?
            .percent();
        if percent < least {
            report.errors.push(format!(
                "coverage of {percent:.1}% is under the minimum of {least}%"
            ));
        }
        Ok(())
    }
}

pub fn main(args: &ReportArgs) -> anyhow::Result<Status> {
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
    report.shows_only_differences = args.differing;
    args.threshold.check(&mut report)?;
    play::finish_unless_all_skipped(&mut report, |report| {
        let text = terminal::cases(report, false)
            + &terminal::changes(report, false)
            + &terminal::ending(report);
        args.output.finish_with(report, &text)
    })
}
