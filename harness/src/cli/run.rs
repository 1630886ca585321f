//! `hookrig run`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::ensure;

use super::report::Threshold;
use super::{Status, play, watch};
use crate::case::{self, Case};
use crate::diagnostic::Place;
use crate::exec::disk::shown;
use crate::report::Report;
use crate::report::coverage::Coverage;
use crate::suite::{self, Played};
use crate::text::count;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Case files, or folders to search for *.case.{yaml,yml,json} [default: the current folder]
    paths: Vec<PathBuf>,
    /// Fill in missing expectations, and update those that differ
    #[arg(long, conflicts_with_all = ["list", "watch"])]
    bless: bool,
    /// Show which handlers, matchers, filters and rules the cases exercised
    #[arg(long, conflicts_with = "live")]
    coverage: bool,
    #[command(flatten)]
    threshold: Threshold,
    /// Run again whenever a case file, or something that it names, changes
    #[arg(long)]
    watch: bool,
    /// Start from your own home settings
    #[arg(long)]
    user: bool,
    #[command(flatten)]
    play: play::Args,
}

pub async fn main(args: Args) -> anyhow::Result<Status> {
    if args.threshold.min_coverage.is_some() {
        ensure!(
            args.play.live.is_none(),
            "coverage is measured on the mock, so --min-coverage cannot go with --live"
        );
        ensure!(
            args.play.shard.is_none(),
            "one shard covers only a part: give --min-coverage to `hookrig report`"
        );
    }
    if args.watch {
        let reports: Vec<_> = args
            .play
            .output
            .reports
            .iter()
            .map(|(_, path)| path.clone())
            .collect();
        return watch::forever(&args.paths, &reports, || once(&args)).await;
    }
    once(&args).await
}

async fn once(args: &Args) -> anyhow::Result<Status> {
    let files = case::discover(&args.paths)?;
    ensure!(
        !files.is_empty(),
        "no case file was found. `hookrig init` writes one"
    );
    let mut cases = Vec::new();
    for file in files {
        cases.append(&mut case::load(&file)?);
    }
    let mut report = Report::new("Cases");
    args.play.select(&mut cases, &mut report)?;
    if args.play.list {
        return args.play.list(&cases);
    }
    let backend = args.play.backend(args.user, &cases, &mut report).await?;
    let mut coverage =
        (args.coverage || args.threshold.min_coverage.is_some()).then(Coverage::default);
    let mut blessed: BTreeMap<_, Vec<Case>> = BTreeMap::new();
    let inspect = |Played { case, trace, .. }: &mut Played| {
        let Ok(trace) = trace else { return };
        coverage
            .iter_mut()
            .for_each(|coverage| coverage.record(case, trace, origin));
        let version = backend.version();
        if args.bless && case.xfail.is_none() && (case.observed.is_none() || version.is_some()) {
            let stamped =
                std::mem::replace(&mut case.observed, version.map(String::from)) != case.observed;
            if suite::bless(case, &trace.steps) || stamped {
                blessed
                    .entry(case.file.clone())
                    .or_default()
                    .push(case.clone());
            }
        }
    };
    args.play
        .play(&backend, cases, &mut report, inspect)
        .await?;
    for (file, cases) in blessed {
        report.note(format!(
            "blessed {} in {}",
            count(cases.len(), "case"),
            file.display()
        ));
        case::bless::rewrite(&file, cases)?;
    }
    if args.bless
        && report
            .cases
            .iter()
            .any(|case| case.is_bad() && case.observed.is_some())
    {
        report.note("--bless refuses to touch an observed case. Only --live --bless rewrites one");
    }
    report.coverage = coverage;
    let covered = args.threshold.check(&mut report)?;
    Ok(args.play.finish(&report)?.max(covered))
}

/// What a case spells out is placed at the case.
fn origin(case: &Case, place: &Place) -> (String, usize) {
    case::origin(case, place).map_or_else(
        || (case.file.display().to_string(), case.line),
        |place| (shown(&place.file), place.line),
    )
}
