//! `hookrig init`.

use std::path::{Path, PathBuf};

use super::output::{self, say};
use super::{FAILED, HELD, Status, confinement, progress, surroundings};
use crate::init::{self, StarterSuite};
use crate::inspect::target::{self, Home, Target};
use crate::inspect::transcript;
use hookrig_core::text::{count, inert};
use hookrig_exec::disk::{exists, shown};
use hookrig_runner::scratch;
use hookrig_runtimes::RuntimeId;

#[derive(Debug, clap::Args)]
pub struct InitArgs {
    /// The project or plugin [default: the one that you are in]
    path: Option<PathBuf>,
    #[arg(long, value_name = "TRANSCRIPT.jsonl", help = from_help())]
    from: Option<PathBuf>,
    /// The file to write [default: hooks.case.yaml, or transcript.case.yaml with --from]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// [default: each one whose settings the project has]
    #[arg(long, value_enum)]
    runtime: Option<RuntimeId>,
    /// Further paths of the project to copy. May repeat
    #[arg(long, value_name = "PATH")]
    include: Vec<String>,
    #[command(flatten)]
    confinement: confinement::ConfinementArgs,
    #[command(flatten)]
    surroundings: surroundings::SurroundingsArgs,
}

fn from_help() -> String {
    let runtimes = RuntimeId::shipping().map(RuntimeId::runtime);
    let titles: Vec<_> = runtimes
        .filter(|runtime| runtime.transcript_importer().is_some())
        .map(|runtime| runtime.profile().title)
        .collect();
    format!("Make one case of a {} transcript", titles.join(" or "))
}

pub async fn main(args: InitArgs) -> anyhow::Result<Status> {
    let root = args.root()?;
    let usual_name = match args.from {
        Some(_) => "transcript.case.yaml",
        None => "hooks.case.yaml",
    };
    let file = args.output.clone().unwrap_or_else(|| root.join(usual_name));
    output::ensure_absent(&file)?;
    let options = init::InitOptions {
        scratch: args.scratch(&root)?,
        covers_proposals: args.runtime.is_none(),
        fault_in: crate::audit::fault_in,
        complete: &|world| {
            world.include.extend_from_slice(&args.include);
            args.surroundings.apply_to(world);
        },
    };
    let suite = match &args.from {
        Some(transcript) => args.replay(transcript, &root, &options).await?,
        None => {
            let bar = progress::bar(0, "handlers and rules")?;
            let show = |done, total| {
                bar.set_length(total as u64);
                bar.set_position(done as u64);
            };
            init::for_handlers(&args.targets(&root)?, &options, &show).await?
        }
    };
    output::create(&file, |directory| suite.text(directory))?;
    say(&summary(&suite, &file, &args.run_command()))?;
    Ok(if suite.errors.is_empty() {
        HELD
    } else {
        FAILED
    })
}

impl InitArgs {
    fn root(&self) -> anyhow::Result<PathBuf> {
        if let Some(path) = &self.path {
            anyhow::ensure!(exists(path), "{} does not exist", path.display());
            return Ok(path.clone());
        }
        match target::plugin_around(&std::env::current_dir()?, self.runtime) {
            Some((plugin, _)) => Ok(plugin),
            None => target::current_project(),
        }
    }

    /// Hooks that were confined here should not be run unconfined on our advice.
    fn run_command(&self) -> String {
        let mut command = String::from("hookrig run");
        if self.surroundings.user {
            command += " --user";
        }
        if self.confinement.is_strict() {
            command += " --sandbox";
        }
        if self.confinement.is_strict() && self.surroundings.allows_prepare() {
            command += " --allow-prepare";
        }
        if self.confinement.policy().allow_network {
            command += " --allow-network";
        }
        command
    }

    fn scratch(&self, root: &Path) -> anyhow::Result<scratch::ScratchOptions> {
        let mut scratch =
            scratch::ScratchOptions::confined_by(self.confinement.policy(), &[root.into()])?;
        scratch.allow_prepare |= self.surroundings.allows_prepare();
        scratch.session = self.surroundings.session;
        Ok(scratch)
    }

    fn targets(&self, root: &Path) -> anyhow::Result<Vec<Target>> {
        let find = if self.surroundings.user {
            target::find_on_the_machine
        } else {
            target::find
        };
        let mut targets = find(root, self.runtime)?;
        for target in &mut targets {
            target.is_trusted = !self.confinement.is_strict();
        }
        Ok(targets)
    }

    async fn replay(
        &self,
        file: &Path,
        root: &Path,
        options: &init::InitOptions<'_>,
    ) -> anyhow::Result<StarterSuite> {
        let transcript = transcript::read_masked(file, &self.surroundings.secrets())?;
        for warning in &transcript.warnings {
            say(&format!("warning: {}\n", inert(warning)))?;
        }
        // A session can be replayed in a directory that has no settings.
        let bare = Target::new(transcript.runtime, Home::Unknown);
        let found = target::find(root, Some(transcript.runtime)).unwrap_or_default();
        let target = Target {
            is_trusted: !self.confinement.is_strict(),
            ..found.into_iter().next().unwrap_or(bare)
        };
        init::replay(&target, transcript, options).await
    }
}

fn summary(suite: &StarterSuite, file: &Path, run: &str) -> String {
    let mut text = String::new();
    for note in &suite.notes {
        text += &format!("note: {}\n", inert(note));
    }
    for error in &suite.errors {
        text += &format!("error: {}\n", inert(error));
    }
    let next = if suite.errors.is_empty() {
        format!("`{run}` plays them")
    } else {
        "Nothing that a failing handler caused is recorded. Fix the errors, delete the file, and run init again. If a handler only lacks something, try --stub, --env, --include or --prepare".into()
    };
    let cases = count(suite.cases.len(), "case");
    text + &format!("wrote {cases} to {}. {next}\n", inert(&shown(file)))
}
