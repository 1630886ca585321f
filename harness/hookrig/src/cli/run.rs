//! `hookrig run`.

use std::path::PathBuf;

use anyhow::ensure;

use super::report::Threshold;
use super::{Status, play, watch};
use crate::inspect::lines;
use crate::mutate::UnmutatedRun;
use hookrig_core::diagnostic::Place;
use hookrig_exec::disk::shown;
use hookrig_runner::bless::{BlessMode, Blessings};
use hookrig_runner::case::{self, Case};
use hookrig_runner::report::Report;
use hookrig_runner::report::coverage::Coverage;
use hookrig_runner::suite::{self, Backend, Played};

#[derive(Debug, clap::Args)]
pub struct RunArgs {
    /// Case files, or directories to search for *.case.{yaml,yml,json} [default: the current directory]
    paths: Vec<PathBuf>,
    /// Fill in missing expectations, update those that differ, and print each change
    #[arg(long, conflicts_with_all = ["list", "watch", "agent"])]
    bless: bool,
    /// Bless only the steps that have no `expect`
    #[arg(long, conflicts_with_all = ["list", "watch", "bless", "agent"])]
    fill: bool,
    /// Override `strict: false`, and fail a case that would be skipped
    #[arg(long)]
    strict: bool,
    /// Show which handlers, matchers, filters, rules and lines of hook scripts the cases exercised
    #[arg(long, conflicts_with_all = ["live", "agent"])]
    coverage: bool,
    /// Break the setup one way at a time, and see whether a case notices
    #[arg(long, conflicts_with_all = ["list", "live", "agent", "shard", "bless", "fill"])]
    mutate: bool,
    #[command(flatten)]
    threshold: Threshold,
    /// Run again whenever a case file, or something that it names, changes
    #[arg(long)]
    watch: bool,
    /// Pass where there is no case file
    #[arg(long)]
    if_present: bool,
    /// Load your own and the managed settings too, with installed plugins and the scripts that these name
    #[arg(long)]
    user: bool,
    #[command(flatten)]
    play: play::PlayArgs,
}

pub async fn main(args: RunArgs) -> anyhow::Result<Status> {
    if args.threshold.min_coverage.is_some() {
        ensure!(
            args.play.live.is_none() && args.play.agent.is_none(),
            "coverage is measured on the mock, so --min-coverage cannot go with --live or --agent"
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

impl RunArgs {
    fn bless_mode(&self) -> Option<BlessMode> {
        if self.bless {
            Some(BlessMode::All)
        } else if self.fill {
            Some(BlessMode::Fill)
        } else {
            None
        }
    }

    fn cases(&self) -> anyhow::Result<Vec<Case>> {
        let files = case::discover(&self.paths)?;
        ensure!(
            !files.is_empty(),
            "no case file was found. `hookrig init` writes one"
        );
        let load = match self.bless_mode() {
            Some(_) => case::load_to_bless,
            None => case::load,
        };
        // Beside a path that has cases, one that has none would go unnoticed.
        for path in self
            .paths
            .iter()
            .filter(|_| self.paths.len() > 1 && !self.if_present)
        {
            let found = case::discover(std::slice::from_ref(path))?;
            ensure!(
                !found.is_empty(),
                "no case file was found in {}",
                path.display()
            );
        }
        let mut cases = Vec::new();
        for file in files {
            cases.append(&mut load(&file)?);
        }
        for case in &mut cases {
            case.strict |= self.strict;
            case.watches_handlers |= self.strict;
            case.must_run = self.strict;
            if self.user {
                std::sync::Arc::make_mut(&mut case.world).user = true;
            }
        }
        Ok(cases)
    }
}

async fn once(args: &RunArgs) -> anyhow::Result<Status> {
    let mut report = Report::new("Hook tests");
    if args.if_present && case::discover(&args.paths)?.is_empty() {
        report.note("there is no case file, so nothing was checked");
        return args.play.output.finish(&report);
    }
    let mut cases = args.cases()?;
    let mut tables = suite::Tables::of(&cases);
    args.play.select(&mut cases, &mut report)?;
    if args.play.list {
        return args.play.list(&cases);
    }
    let backend = args.play.backend(&cases, &mut report).await?;
    let mut coverage =
        (args.coverage || args.threshold.min_coverage.is_some()).then(Coverage::default);
    let mut blessings = args
        .bless_mode()
        .map(|mode| Blessings::new(mode, backend.version(), backend.session()));
    let mut baseline = args.mutate.then(UnmutatedRun::default);
    let mut measured = (args.coverage || args.mutate).then(Vec::new);
    let inspect = |Played { case, trace, .. }: &mut Played| {
        let Ok(trace) = trace else { return };
        tables.record(case, trace);
        if let Some(cases) = measured
            .as_mut()
            .filter(|_| !trace.wiring.handlers.is_empty())
        {
            cases.push(case.clone());
        }
        if let Some(coverage) = &mut coverage {
            coverage.record(case, trace, origin);
        }
        if let Some(baseline) = &mut baseline {
            baseline.record(case, trace);
        }
        if let Some(blessings) = &mut blessings {
            blessings.record(case, trace);
        }
    };
    args.play
        .play(&backend, cases, &mut report, inspect)
        .await?;
    for index in tables.fail_unseen(&backend, &mut report).await {
        args.play.show(&report.cases[index])?;
    }
    let refusals = blessings
        .map(|blessings| blessings.write(&mut report))
        .unwrap_or_default();
    if let (Some(cases), Backend::Mock(options)) = (&measured, &*backend) {
        for script in lines::measure_cases(cases, &options.scratch).await? {
            report.add_script(script);
        }
    }
    if let (Some(baseline), Backend::Mock(options)) = (&baseline, &*backend) {
        super::mutate::add_mutants(baseline, &options.scratch, args.play.jobs(), &mut report)
            .await?;
    }
    report.coverage = coverage;
    args.threshold.check(&mut report)?;
    let status = args.play.finish(&mut report)?;
    // Only now, so that a file that cannot be blessed stops neither the others nor the reports.
    ensure!(refusals.is_empty(), "{}", refusals.join("\n"));
    Ok(status)
}

/// What a case spells out is placed at the case.
fn origin(case: &Case, place: &Place) -> (String, usize) {
    case::origin(case, place).map_or_else(
        || (case.file.display().to_string(), case.line),
        |place| (shown(&place.file), place.line),
    )
}
