//! `hookrig diff`.

mod versions;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

use super::{Status, output, play, surroundings};
use crate::diff::{self, ComparedCall, DiffFailure, DiffOptions, Pair, Side};
use crate::inspect::transcript;
use hookrig_exec::sandbox::Sandbox;
use hookrig_runner::case::{self, Case};
use hookrig_runner::report::{Report, terminal};
use hookrig_runner::scratch;
use hookrig_runtimes::RuntimeId;

const REVISION: &str = "git:";

#[derive(Debug, clap::Args)]
#[command(override_usage = "hookrig diff [OPTIONS] OLD [NEW]
       hookrig diff [OPTIONS] --runtime A --runtime B [PATH]
       hookrig diff [OPTIONS] --live OLD --live NEW [PATH]")]
pub struct DiffArgs {
    /// Each a project, a plugin, a settings file or git:REF. NEW and PATH are the current plugin or project by default
    #[arg(value_name = "SIDE", num_args = 0..=2)]
    sides: Vec<PathBuf>,
    /// Twice: the same setup on these two runtimes. Once: the runtime of both sides
    #[arg(long, value_enum, value_name = "NAME")]
    runtime: Vec<RuntimeId>,
    /// Twice or more: the same case files on each of these versions of a real CLI, the oldest first
    #[arg(long, value_name = "BINARY", conflicts_with_all = ["runtime", "mode", "include"])]
    live: Vec<PathBuf>,
    /// Play the calls of this case file, or of those in this directory. May repeat
    #[arg(long, value_name = "PATH")]
    cases: Vec<PathBuf>,
    /// Play the calls of this session's transcript. May repeat
    #[arg(long, value_name = "TRANSCRIPT")]
    from: Vec<PathBuf>,
    /// The permission mode of both sides [default: the one that each side's settings ask for]
    #[arg(long)]
    mode: Option<String>,
    /// Further paths of the project to copy. May repeat
    #[arg(long, value_name = "PATH")]
    include: Vec<String>,
    /// Exit 1 also when a call could not be compared, though nothing about it changed
    #[arg(long)]
    strict: bool,
    /// With --live: only the Ith of N parts of the cases, counting from 1
    #[arg(long, value_name = "I/N", requires = "live", value_parser = play::shard)]
    shard: Option<(usize, usize)>,
    /// With --live: let allowed calls run with nothing to confine them
    #[arg(long, requires = "live")]
    no_sandbox: bool,
    /// With --live: give a case file's `prepare` the network
    #[arg(long, requires = "live")]
    allow_prepare: bool,
    /// How many sessions run at once [default: as many as keep the cores busy]
    #[arg(short, long)]
    jobs: Option<NonZeroUsize>,
    /// List every call that changed, or was not compared
    #[arg(short, long)]
    verbose: bool,
    #[command(flatten)]
    surroundings: surroundings::SurroundingsArgs,
    #[command(flatten)]
    output: output::OutputArgs,
}

pub async fn main(args: DiffArgs) -> anyhow::Result<Status> {
    let mut report = Report::new("Diff");
    let failures = if args.live.is_empty() {
        args.compare_setups(&mut report).await?
    } else {
        args.compare_versions(&mut report).await?
    };
    diff::add_failures(failures, args.strict, &mut report);
    if let [only] = &report.comparisons[..] {
        report.title = format!("Diff of {}", only.title);
    }
    if args.verbose {
        report.show_background();
    }
    let text = terminal::changes(&report, args.verbose) + &terminal::ending(&report);
    let status = args.output.finish_with(&report, &text)?;
    let mut comparisons = report.comparisons.iter();
    let has_compared = comparisons.any(|own| own.unchanged + own.differing.len() > 0)
        || report.changes.iter().flatten().next().is_some();
    let is_an_empty_shard = report.count_uncompared() == 0;
    ensure!(
        has_compared || is_an_empty_shard || !report.findings.is_empty(),
        "no call could be compared"
    );
    Ok(status)
}

fn revision_of(side: &Path) -> Option<&str> {
    side.to_str()?.strip_prefix(REVISION)
}

/// `.`, like no path at all, is the plugin or the project that the user stands in.
fn path_or_current(path: Option<&PathBuf>, runtime: Option<RuntimeId>) -> anyhow::Result<PathBuf> {
    match path {
        Some(path) if path != Path::new(".") => Ok(path.clone()),
        _ => crate::inspect::target::current_setup(runtime),
    }
}

impl DiffArgs {
    async fn compare_setups(&self, report: &mut Report) -> anyhow::Result<Vec<DiffFailure>> {
        let given = self.given(report)?;
        let mut reviewed = self.sides.clone();
        reviewed.retain(|side| revision_of(side).is_none());
        reviewed.push(path_or_current(None, None)?);
        let sandbox = Sandbox::detect(&reviewed).context("diff runs hooks only in a sandbox")?;
        let described = self.verbose.then(|| sandbox.describe());
        let scratch = scratch::ScratchOptions {
            sandbox: Some(sandbox),
            allow_prepare: self.surroundings.allows_prepare(),
            session: self.surroundings.session,
            ..scratch::ScratchOptions::default()
        };
        let pairs = self.pairs(&scratch).await?;
        let options = DiffOptions {
            scratch,
            mode: self.mode.as_deref(),
            include: &self.include,
            jobs: self.jobs.map(usize::from),
            complete: &|world| self.surroundings.apply_to(world),
        };
        let mut runtimes = Vec::new();
        let mut failures = Vec::new();
        for pair in &pairs {
            failures.extend(diff::compare(pair, &given, &options, report).await?);
            runtimes.extend([pair.old.target.runtime, pair.new.target.runtime]);
        }
        report.follow(runtimes);
        report.notes.extend(described);
        Ok(failures)
    }

    async fn pairs(&self, scratch: &scratch::ScratchOptions) -> anyhow::Result<Vec<Pair>> {
        match (&self.runtime[..], &self.sides[..]) {
            ([old, new], _) if old == new => bail!("--runtime names {old} twice"),
            ([old, new], [] | [_]) => {
                let side = self.side(self.sides.first(), None, scratch).await?;
                side.on_runtimes(*old, *new)
            }
            ([_, _], _) => bail!("two runtimes are compared on one setup, so name one PATH"),
            ([] | [_], [old, rest @ ..]) if rest.len() < 2 => {
                let before = self.side(Some(old), rest.first(), scratch).await?;
                let after = self.side(rest.first(), Some(old), scratch).await?;
                before.pair_with(&after)
            }
            _ => bail!(
                "diff compares two things: OLD [NEW], as in `hookrig diff git:HEAD`, or --runtime A --runtime B, or --live OLD --live NEW"
            ),
        }
    }

    /// A revision is one of the path that the other side names.
    async fn side(
        &self,
        named: Option<&PathBuf>,
        other: Option<&PathBuf>,
        scratch: &scratch::ScratchOptions,
    ) -> anyhow::Result<Side> {
        let runtime = match self.runtime[..] {
            [only] => Some(only),
            _ => None,
        };
        let Some(revision) = named.and_then(|side| revision_of(side)) else {
            return Side::at(&path_or_current(named, runtime)?, runtime);
        };
        let path = other.filter(|side| revision_of(side).is_none());
        let today = Side::at(&path_or_current(path, runtime)?, runtime)?;
        let side = today.at_revision(revision, runtime, scratch).await;
        side.with_context(|| format!("cannot read {REVISION}{revision}"))
    }

    fn given(&self, report: &mut Report) -> anyhow::Result<Vec<ComparedCall>> {
        let mut given = Vec::new();
        for file in &self.from {
            let transcript = transcript::read_masked(file, &self.surroundings.secrets())?;
            let source = file.to_string_lossy();
            given.extend(ComparedCall::of_steps(
                transcript.runtime,
                &transcript.steps,
                &source,
            ));
            report.notes.extend(transcript.warnings);
        }
        if !self.cases.is_empty() {
            given.extend(load(&self.cases)?.iter().flat_map(ComparedCall::of_case));
        }
        Ok(given)
    }
}

fn load(paths: &[PathBuf]) -> anyhow::Result<Vec<Case>> {
    let files = case::discover(paths)?;
    ensure!(
        !files.is_empty(),
        "no case file was found. `hookrig init` writes one"
    );
    let mut cases = Vec::new();
    for file in files {
        cases.append(&mut case::load(&file)?);
    }
    Ok(cases)
}
