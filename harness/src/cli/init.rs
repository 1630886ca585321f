//! `hookrig init`.

use std::path::PathBuf;

use super::output::{self, say};
use super::{HELD, Status};
use crate::exec::disk::shown;
use crate::init;
use crate::runtime::RuntimeId;
use crate::target::{self, Home, Target};
use crate::text::{count, inert};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The project or plugin [default: the current project]
    path: Option<PathBuf>,
    #[arg(long, value_name = "TRANSCRIPT.jsonl", help = from_help())]
    from: Option<PathBuf>,
    /// The file to write [default: hooks.case.yaml, or transcript.case.yaml with --from]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// [default: the one whose settings the project has]
    #[arg(long, value_enum)]
    runtime: Option<RuntimeId>,
    /// Confine the hooks
    #[arg(long)]
    sandbox: bool,
    #[command(flatten)]
    surroundings: super::surroundings::Args,
}

fn from_help() -> String {
    let runtimes = RuntimeId::shipping().map(RuntimeId::runtime);
    let titles: Vec<_> = runtimes
        .filter(|runtime| runtime.transcript_importer().is_some())
        .map(|runtime| runtime.profile().title)
        .collect();
    format!("Make one case of a {} transcript", titles.join(" or "))
}

pub async fn main(args: Args) -> anyhow::Result<Status> {
    let root = args.path.map_or_else(super::explain::current_project, Ok)?;
    let file = args.output.unwrap_or_else(|| {
        root.join(if args.from.is_some() {
            "transcript.case.yaml"
        } else {
            "hooks.case.yaml"
        })
    });
    output::ensure_absent(&file)?;
    let mut scratch = crate::scratch::Options {
        allow_prepare: args.surroundings.allows_prepare(),
        ..Default::default()
    };
    let mut found = target::find(&root, args.runtime);
    if args.sandbox {
        let sandbox = crate::exec::sandbox::Sandbox::detect(std::slice::from_ref(&root))?;
        say(&format!("note: {}\n", sandbox.describe()))?;
        scratch.sandbox = Some(sandbox);
        found = found.map(|all| all.into_iter().map(Target::untrusted).collect());
    }
    let setting = init::Setting {
        scratch,
        complete: &|world| args.surroundings.apply_to(world),
    };
    let suite = match (&args.from, found) {
        (Some(transcript), found) => {
            let bare = Target {
                runtime: RuntimeId::ASSUMED,
                home: Home::Unknown,
                file: None,
                is_trusted: true,
            };
            let transcript = crate::transcript::read(transcript)?;
            for warning in &transcript.warnings {
                say(&format!("warning: {}\n", inert(warning)))?;
            }
            init::replay(
                found.as_ref().map_or(&bare, |found| &found[0]),
                transcript.runtime,
                transcript.steps,
                &setting,
            )
            .await?
        }
        (None, found) => init::for_handlers(&found?[0], args.runtime.is_some(), &setting).await?,
    };
    output::create(&file, |folder| suite.text(folder))?;
    let notes: String = suite
        .notes
        .iter()
        .map(|note| format!("note: {}\n", inert(note)))
        .collect();
    say(&format!(
        "{notes}wrote {} to {}. `hookrig run` plays them\n",
        count(suite.cases.len(), "case"),
        inert(&shown(&file))
    ))
    .map(|()| HELD)
}
