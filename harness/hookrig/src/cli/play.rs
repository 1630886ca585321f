//! What `run` and `conform` share: choosing cases and a back end, and showing results as they come.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, ensure};

use super::output::{self, say};
use super::{HELD, Status, adapters, confinement};
use hookrig_core::session_kind::SessionKind;
use hookrig_core::text::inert;
use hookrig_core::trace::Stage;
use hookrig_exec::sandbox::{Sandbox, SandboxLevel};
use hookrig_runner::backend::agent::AdaptedAgent;
use hookrig_runner::backend::{live, mock};
use hookrig_runner::case::Case;
use hookrig_runner::report::{CaseResult, Format, Report, TestSubject, merge, terminal};
use hookrig_runner::scratch;
use hookrig_runner::suite::{Backend, Played};
use hookrig_runtimes::{PROPOSAL, RuntimeId};

#[derive(Clone, Debug, clap::Args)]
#[group(id = "play")]
pub struct PlayArgs {
    /// Only the cases whose name or file holds this text. May repeat
    #[arg(long, value_name = "TEXT")]
    filter: Vec<String>,
    /// Only the cases of this runtime, and of a list of runtimes only this one
    #[arg(long, value_enum, value_name = "NAME")]
    runtime: Option<RuntimeId>,
    /// How the CLI is run in cases that do not say: interactive or headless
    #[arg(long, value_name = "KIND", default_value_t)]
    session: SessionKind,
    /// Only the Ith of N parts of the suite, counting from 1
    #[arg(long, value_name = "I/N", value_parser = shard)]
    pub shard: Option<(usize, usize)>,
    /// List the cases instead of running them
    #[arg(long)]
    pub list: bool,
    /// How many cases run at once [default: as many as keep the cores busy]
    #[arg(short, long)]
    jobs: Option<NonZeroUsize>,
    /// Show every step of every case
    #[arg(short, long)]
    pub verbose: bool,
    #[arg(long, value_name = "BINARY", help = live_help())]
    pub live: Option<PathBuf>,
    #[arg(long, value_name = "FILE|NAME", help = adapters::help(), conflicts_with_all = ["live", "session"])]
    pub agent: Option<PathBuf>,
    #[command(flatten)]
    pub confinement: confinement::ConfinementArgs,
    #[command(flatten)]
    pub output: output::OutputArgs,
}

pub fn shard(text: &str) -> Result<(usize, usize), &'static str> {
    let numbers = text
        .split_once('/')
        .and_then(|(index, count)| index.parse().ok().zip(count.parse().ok()));
    numbers
        .filter(|(index, count)| (1..=*count).contains(index))
        .ok_or("it takes the form I/N, with I from 1 to N")
}

/// The real directories that the cases come from, each once.
pub fn directories_of(cases: &[Case]) -> Vec<PathBuf> {
    let mut directories = std::collections::BTreeSet::new();
    for case in cases {
        directories.insert(&*case.suite);
        directories.extend(case.world.project.as_deref());
        directories.extend(case.world.plugins().map(PathBuf::as_path));
    }
    directories.into_iter().map(PathBuf::from).collect()
}

impl PlayArgs {
    pub fn jobs(&self) -> Option<usize> {
        self.jobs.map(usize::from)
    }

    /// Applies `--runtime`, `--filter` and `--shard`.
    pub fn select(&self, cases: &mut Vec<Case>, report: &mut Report) -> anyhow::Result<()> {
        if let Some(runtime) = self.runtime {
            cases.retain(|case| case.runtime == runtime);
            ensure!(
                !cases.is_empty(),
                "no case is for {runtime}. Name it under `runtime` in a case file"
            );
        }
        if self.agent.is_some() {
            // An adapter is given Claude Code's form of a case that has several.
            cases.retain(|case| {
                case.runtime == RuntimeId::ASSUMED || !case.listed.contains(&RuntimeId::ASSUMED)
            });
            cases.iter_mut().for_each(|case| case.listed.clear());
        }
        let wanted = |case: &Case, part: &String| {
            case.name.contains(part) || case.file.to_string_lossy().contains(part)
        };
        ensure!(!cases.is_empty(), "no case was found");
        for part in &self.filter {
            let selects_any = cases.iter().any(|case| wanted(case, part));
            ensure!(
                selects_any,
                "no case was found that --filter selects with `{part}`"
            );
        }
        cases.retain(|case| {
            self.filter.is_empty() || self.filter.iter().any(|part| wanted(case, part))
        });
        report.shard = self
            .shard
            .map(|(index, count)| merge::split(cases, index, count));
        Ok(())
    }

    pub fn list(&self, cases: &[Case]) -> anyhow::Result<Status> {
        if self.output.format == Format::Json {
            let entry = |case: &Case| serde_json::json!({"file": case.file.to_string_lossy(), "line": case.line, "name": case.name, "session": case.session_or(self.session)});
            let listed = serde_json::json!({"schema": hookrig_runner::report::SCHEMA, "cases": Vec::from_iter(cases.iter().map(entry))});
            return output::write(&Format::Json.defuse(&format!("{listed}\n"))).map(|()| HELD);
        }
        let line = |case: &Case| {
            format!(
                "{}\n",
                inert(&format!(
                    "{}:{}  {}",
                    case.file.display(),
                    case.line,
                    case.name
                ))
            )
        };
        say(&cases.iter().map(line).collect::<String>()).map(|()| HELD)
    }

    pub async fn backend(
        &self,
        cases: &[Case],
        report: &mut Report,
    ) -> anyhow::Result<Arc<Backend>> {
        let scratch = scratch::ScratchOptions {
            session: self.session,
            ..self.scratch(&directories_of(cases), report)?
        };
        let backend = match (&self.live, &self.agent) {
            (Some(binary), _) => {
                Backend::Live(live::Cli::identify(binary, &scratch).await?, scratch)
            }
            (_, Some(adapter)) => {
                let scratch = scratch::ScratchOptions {
                    session: SessionKind::Headless,
                    ..scratch
                };
                Backend::Agent(
                    AdaptedAgent::identify(adapters::load(adapter)?, &scratch).await?,
                    scratch,
                )
            }
            (None, None) => Backend::Mock(mock::MockOptions {
                scratch,
                keep_payloads: self.verbose,
                ..mock::MockOptions::default()
            }),
        };
        describe(&backend, cases, report);
        Ok(backend.into())
    }

    fn scratch(
        &self,
        reviewed: &[PathBuf],
        report: &mut Report,
    ) -> anyhow::Result<scratch::ScratchOptions> {
        let mut policy = self.confinement.policy();
        let scratch = match (self.live.as_ref().or(self.agent.as_ref()), policy.level) {
            (None, _) => scratch::ScratchOptions::confined_by(policy, reviewed)?,
            (Some(_), SandboxLevel::Off) => {
                report.note("no sandbox: allowed calls ran with your own rights");
                scratch::ScratchOptions::confined_by(policy, reviewed)?
            }
            (Some(_), _) => {
                policy.level = SandboxLevel::Strict;
                scratch::ScratchOptions::confined_by(policy, reviewed).context(
                    "a real CLI runs the calls that it allows, so it needs a sandbox or --no-sandbox",
                )?
            }
        };
        let described = scratch.sandbox.as_ref().filter(|_| self.verbose);
        report.notes.extend(described.map(Sandbox::describe));
        Ok(scratch)
    }

    /// `inspect` sees each case before it is judged.
    pub async fn play(
        &self,
        backend: &Arc<Backend>,
        cases: Vec<Case>,
        report: &mut Report,
        mut inspect: impl FnMut(&mut Played),
    ) -> anyhow::Result<()> {
        let progress = super::progress::bar(cases.len(), "cases")?;
        let each = |mut played: Played| {
            inspect(&mut played);
            if played.trace.as_ref().is_ok_and(|trace| trace.used_proposal) {
                report.add_background(PROPOSAL.into());
            }
            let mut result = hookrig_runner::suite::judge(played);
            if self.verbose || result.is_bad() {
                progress.suspend(|| self.show(&result))?;
            }
            if !self.output.wants_detail() {
                for step in &mut result.steps {
                    step.stages = std::mem::take(&mut step.stages)
                        .into_iter()
                        .filter(|stage| matches!(stage, Stage::Warning(_)))
                        .collect();
                    step.stages.shrink_to_fit();
                }
            }
            report.push(result);
            progress.inc(1);
            Ok(())
        };
        backend.play_all(cases, self.jobs(), each).await
    }

    /// Prints one case at once, unless stdout is for another format.
    pub fn show(&self, result: &CaseResult) -> anyhow::Result<()> {
        if self.output.format != Format::Text {
            return Ok(());
        }
        say(&terminal::case(result, self.verbose))
    }

    pub fn finish(&self, report: &mut Report) -> anyhow::Result<Status> {
        if self.verbose {
            report.show_background();
        }
        finish_unless_all_skipped(report, |report| self.output.finish(report))
    }
}

/// Has the report say which project the cases are about, and what plays them.
fn describe(backend: &Backend, cases: &[Case], report: &mut Report) {
    let directories = directories_of(cases);
    let holds_all = |path: &&Path| {
        directories
            .iter()
            .all(|directory| directory.starts_with(path))
    };
    let common = directories
        .first()
        .and_then(|first| first.ancestors().find(holds_all));
    report.subject = common
        .and_then(TestSubject::of_project)
        .or(report.subject.take());
    let name = match backend {
        Backend::Mock(_) => {
            let releases = report.follow(cases.iter().map(|case| case.runtime));
            let simulated = (!releases.is_empty()).then(|| format!(" on {releases} (simulated)"));
            return report.title.extend(simulated);
        }
        Backend::Live(cli, _) => cli.runtime.runtime().profile().title,
        Backend::Agent(agent, _) => &agent.adapter.name,
    };
    report
        .agents
        .push(TestSubject::new(name, backend.version()));
    report.title += &format!(" on {}", backend.title());
}

/// Writes the reports with `finish`. A run that checked nothing is an error, which they show too.
pub fn finish_unless_all_skipped(
    report: &mut Report,
    finish: impl FnOnce(&Report) -> anyhow::Result<Status>,
) -> anyhow::Result<Status> {
    let error = report
        .skipped_everything()
        .then(|| "every case was skipped".to_owned());
    report
        .errors
        .extend(error.clone().filter(|error| !report.errors.contains(error)));
    let status = finish(report)?;
    error.map_or(Ok(status), |error| Err(anyhow::Error::msg(error)))
}

fn live_help() -> String {
    let titles = RuntimeId::titles().join(" or ");
    format!("Play the cases on this {titles} binary, in the sandbox")
}
