//! `hookrig audit`.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::review::{self, Review};
use super::{Status, output};
use crate::audit::{self, Bench};
use crate::case::{Hook, World};
use crate::engine::rule::bash;
use crate::exec::sandbox::Sandbox;
use crate::probe::packs;
use crate::report::Report;
use crate::runtime::RuntimeId;
use crate::scratch;
use crate::{lint, target};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// A project, a plugin folder or a settings file
    #[arg(required_unless_present = "hook", conflicts_with = "hook")]
    path: Option<PathBuf>,
    /// Instead, one command, which runs before every tool call in a copy of the current folder
    #[arg(long, value_name = "CMD")]
    hook: Option<String>,
    /// The event of --hook
    #[arg(long, requires = "hook")]
    event: Option<String>,
    /// The matcher of --hook
    #[arg(long, requires = "hook")]
    matcher: Option<String>,
    /// Further paths of the project to copy. May repeat
    #[arg(long, value_name = "PATH")]
    include: Vec<String>,
    /// A case file of further probes. May repeat
    #[arg(long, value_name = "FILE")]
    pack: Vec<PathBuf>,
    /// Write the probes, with what happened to each, as a new case file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    review: Review,
}

pub async fn main(args: Args) -> anyhow::Result<Status> {
    args.save.as_deref().map_or(Ok(()), output::ensure_absent)?;
    let reviewed = args.path.clone().unwrap_or(".".into());
    let sandbox = Sandbox::detect(std::slice::from_ref(&reviewed))
        .context("audit runs hooks only in a sandbox")?;
    let mut found = Vec::new();
    let mut targets = Vec::new();
    let mut report = Report {
        notes: vec![sandbox.describe()],
        ..Report::new("Audit")
    };
    let ignores = args.review.untrusted_ignores(&reviewed, &mut report)?;
    let baseline = args.review.baseline()?;
    let mut scratch = scratch::Options {
        sandbox: Some(sandbox),
        ..scratch::Options::default()
    };
    let mut setups = Vec::new();
    if let Some(command) = &args.hook {
        scratch.readable = named_folders(command);
        let hook = Hook {
            event: args.event.clone(),
            matcher: args.matcher.clone(),
            command: command.clone(),
            ..Hook::default()
        };
        setups.push(alone(
            hook,
            args.review.runtime.unwrap_or(RuntimeId::ASSUMED),
        )?);
    }
    for target in args
        .path
        .iter()
        .map(|path| target::find(path, args.review.runtime))
        .collect::<anyhow::Result<Vec<_>>>()?
        .concat()
    {
        let target = target.untrusted();
        found.extend(lint::lint(&target, false));
        setups.push((target.runtime, target.world()));
        targets.push(target);
    }
    ensure!(
        args.save.is_none() || setups.len() == 1,
        "--save takes one project or plugin, and this path holds {}",
        setups.len()
    );
    for (id, mut world) in setups.iter().cloned() {
        world.include.extend(args.include.iter().cloned());
        crate::case::check_world(&world, id.runtime()).map_err(anyhow::Error::msg)?;
        let (bench, first) = (Bench::new(id, world, scratch.clone()), report.packs.len());
        let tried = audit::audit(
            &bench,
            &packs::load(id.runtime(), &args.pack)?,
            &mut found,
            &mut report,
        )
        .await?;
        let name = bench
            .world
            .plugin
            .as_ref()
            .and_then(|plugin| plugin.file_name())
            .map_or(id.to_string(), |name| name.display().to_string());
        report.packs[first..]
            .iter_mut()
            .filter(|_| setups.len() > 1)
            .for_each(|pack| pack.name = format!("{name}: {}", pack.name));
        if let Some(file) = &args.save {
            output::create(file, |folder| audit::save::suite(&bench, &tried, folder))?;
            report.note(format!("wrote {}", file.display()));
        }
    }
    review::add_findings(&mut report, found, &targets, &ignores, baseline);
    args.review.output.finish(&report)
}

/// The current folder without its own settings. The home is no project: its files are what the sandbox hides.
fn alone(hook: Hook, id: RuntimeId) -> anyhow::Result<(RuntimeId, World)> {
    let here = std::env::current_dir()?;
    let settings = [(
        crate::settings::Scope::Project,
        crate::case::Settings::Inline(serde_json::json!({})),
    )]
    .into();
    let project = std::env::home_dir()
        .is_none_or(|home| !home.starts_with(&here))
        .then_some(here);
    Ok((
        id,
        World {
            hook: Some(hook),
            project,
            settings,
            ..World::default()
        },
    ))
}

/// The files that the user's own command starts with, by their full paths, and the packages that hold them.
fn named_folders(command: &str) -> Vec<PathBuf> {
    let script = bash::parse(command).unwrap_or_default();
    let words = script
        .commands()
        .into_iter()
        .flat_map(|command| command.words.iter().take(2));
    let files = words
        .map(|word| PathBuf::from(word.text()))
        .filter(|file| file.is_absolute() && file.is_file());
    let is_package = |folder: &&Path| {
        ["pyproject.toml", "package.json", ".git"]
            .iter()
            .any(|name| folder.join(name).exists())
    };
    let with_surroundings = |file: PathBuf| {
        let around = file
            .ancestors()
            .skip(1)
            .take(3)
            .find(is_package)
            .or(file.parent())
            .map(PathBuf::from);
        around.into_iter().chain([file])
    };
    files
        .flat_map(|file| file.canonicalize().into_iter().chain([file]))
        .flat_map(with_surroundings)
        .collect()
}
