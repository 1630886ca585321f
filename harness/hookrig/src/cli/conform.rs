//! `hookrig conform`.

use std::path::{Path, PathBuf};

use super::{Status, core_profile, play};
use crate::drift;
use crate::drift::shapes;
use crate::embedded;
use hookrig_exec::copy;
use hookrig_runner::case::{self, Case};
use hookrig_runner::report::{Format, Report, TestSubject, clauses, terminal};
use hookrig_runtimes::RuntimeId;

#[derive(Debug, clap::Args)]
pub struct ConformArgs {
    /// Instead, make N random cases and compare the mock with the live CLI
    #[arg(long, value_name = "N", requires = "live", conflicts_with_all = ["list", "shard", "filter", "runtime"])]
    generate: Option<usize>,
    /// What the random cases are drawn from
    #[arg(long, value_name = "S", requires = "generate", default_value_t = 1)]
    seed: u64,
    /// The directory for the disagreements that --generate finds
    #[arg(
        long,
        value_name = "DIRECTORY",
        requires = "generate",
        default_value = "drift"
    )]
    out: PathBuf,
    /// A file that names cases which are expected to fail, one to a line
    #[arg(long, value_name = "FILE", requires = "agent")]
    known_failing: Option<PathBuf>,
    #[command(flatten)]
    play: play::PlayArgs,
}

pub async fn main(mut args: ConformArgs) -> anyhow::Result<Status> {
    if let Some(count) = args.generate {
        let mut report = Report::new(format!("Drift of seed {}", args.seed));
        let live = args.play.backend(&[], &mut report).await?;
        drift::search(
            live,
            count,
            args.seed,
            args.play.jobs(),
            &args.out,
            &mut report,
        )
        .await?;
        let text = hookrig_runner::report::terminal::cases(&report, false)
            + &hookrig_runner::report::terminal::ending(&report);
        return args.play.output.finish_with(&report, &text);
    }
    if args.play.agent.is_some() {
        let cases = built_in(core_profile::DIRECTORY)?;
        return core_profile::main(&args.play, cases, args.known_failing.as_deref()).await;
    }
    let mut cases = built_in("cases/")?;
    if args.play.live.is_some() {
        for id in RuntimeId::shipping() {
            cases.push(shapes::case(id)?);
        }
    }
    let mut report = Report::new("Conformance");
    args.play.select(&mut cases, &mut report)?;
    if args.play.list {
        return args.play.list(&cases);
    }
    // A few built-in cases start a server on the loopback, which not every sandbox can make private.
    let confinement = &mut args.play.confinement;
    confinement.allow_network |= args.play.live.is_none() && !confinement.is_strict();
    let backend = args.play.backend(&cases, &mut report).await?;
    let mock = TestSubject::new("hookrig's mock", report.tool_version.as_deref());
    report.subject = report.agents.first().cloned().or(Some(mock));
    let (compared, cases): (Vec<_>, _) = cases.into_iter().partition(shapes::is_this_case);
    args.play.play(&backend, cases, &mut report, |_| {}).await?;
    for case in compared {
        let result = shapes::compare(&backend, case).await;
        if args.play.output.format == Format::Text && result.is_bad() {
            super::output::say(&terminal::case(&result, false))?;
        }
        report.push(result);
    }
    report.clauses = clauses::of(&report.cases);
    args.play.finish(&mut report)
}

/// The examples are real projects, so everything but the case files is written out beside them.
fn built_in(directory: &str) -> anyhow::Result<Vec<Case>> {
    let (suites, others): (Vec<_>, Vec<_>) =
        embedded::under(directory).partition(|(path, _)| path.ends_with(".case.yaml"));
    let unpacked = copy::unpack(&others)?;
    let mut cases = Vec::new();
    for (path, text) in suites {
        let file = Path::new(path);
        cases.append(&mut case::parse(
            text,
            file,
            unpacked.join(path).parent().unwrap_or(file),
        )?);
    }
    Ok(cases)
}
