//! `hookrig audit`.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::interim::InterimReport;
use super::review::{self, Review};
use super::{Status, output, surroundings};
use crate::audit::{self, Audit, AuditOptions};
use crate::inspect::Setup;
use crate::inspect::probe::packs;
use crate::inspect::target::{self, Home, Target};
use crate::lint;
use hookrig_core::diagnostic::{Diagnostic, Place, RuleId, Severity};
use hookrig_core::settings::{Hook, Scope};
use hookrig_core::syntax::shell;
use hookrig_exec::disk::{exists, is_file, real_path};
use hookrig_exec::sandbox::Sandbox;
use hookrig_runner::backend::live;
use hookrig_runner::case::{Settings, World};
use hookrig_runner::report::Report;
use hookrig_runner::scratch;
use hookrig_runner::suite::Backend;
use hookrig_runtimes::RuntimeId;

#[derive(Debug, clap::Args)]
pub struct AuditArgs {
    /// A project, a plugin directory or a settings file [default: the current plugin or project]
    #[arg(conflicts_with = "hook")]
    path: Option<PathBuf>,
    /// Instead, one command, which runs before every tool call in a copy of the current directory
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
    /// Leave out the built-in probes, for a quicker audit
    #[arg(long)]
    no_packs: bool,
    /// Send each guard each probe by itself, and none in a chain
    #[arg(long)]
    thorough: bool,
    /// Write the probes, with what happened to each, and the bypasses as a new case file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Try a plugin's mods on this real CLI, with harmless calls
    #[arg(long, value_name = "BINARY")]
    live: Option<PathBuf>,
    #[command(flatten)]
    surroundings: surroundings::SurroundingsArgs,
    #[command(flatten)]
    review: Review,
}

pub async fn main(args: AuditArgs) -> anyhow::Result<Status> {
    if let Some(file) = &args.save {
        output::ensure_absent(file)?;
    }
    let reviewed = args.reviewed()?;
    let sandbox = Sandbox::detect(std::slice::from_ref(&reviewed))
        .context("audit runs hooks only in a sandbox")?;
    let mut report = Report::new("Audit");
    report.subject = hookrig_runner::report::TestSubject::of_project(&reviewed);
    let ignores = args.review.untrusted_ignores(&reviewed, &mut report)?;
    let baseline = args.review.baseline()?;
    let targets = args.targets()?;
    let setups = args.setups(&targets, sandbox)?;
    report.follow(setups.iter().map(|setup| setup.id));

    let mut found = Vec::new();
    for target in &targets {
        found.extend(lint::lint(target, false));
    }
    found.extend(args.lint_the_machine(&setups, &found));
    let left_out = setups
        .iter()
        .filter_map(|setup| args.surroundings.left_out(setup.id));
    report.left_out.extend(left_out);
    report.left_out.dedup();
    let live = args.live(&setups).await?;
    let is_one_of_many = setups.len() > 1;
    let has_several_runtimes = setups.iter().any(|own| own.id != setups[0].id);
    let mut is_empty = true;
    let interim = InterimReport::new(&found)?;
    for setup in setups {
        let probes = if args.no_packs {
            packs::of_files(setup.id, &args.pack)?
        } else {
            packs::load(setup.id, &args.pack)?
        };
        let options = AuditOptions {
            is_thorough: args.thorough,
            live: live
                .as_ref()
                .filter(|live| live.runtime() == Some(setup.id.product())),
            on_progress: &|step| interim.add(step),
        };
        let mut audit = audit::audit(&setup, &probes, &found, &options).await?;
        if let Some(file) = &args.save {
            output::create(file, |directory| {
                audit::save::suite(&setup, &audit, directory)
            })?;
            report.note(format!("wrote {}", file.display()));
        }
        is_empty &= audit.is_empty;
        if has_several_runtimes {
            audit.name_runtime(setup.runtime().profile().title);
        }
        found.append(&mut audit.diagnostics);
        let prefix = if is_one_of_many {
            format!("{}: ", name_of(&setup))
        } else {
            String::new()
        };
        add_to(&mut report, audit, &prefix);
    }
    drop(interim);
    if args.no_packs {
        report.note("the built-in probes were left out");
    }
    // An error, such as a file that is ignored, has said why already.
    let is_explained = found.iter().any(|own| own.severity == Severity::Error);
    if is_empty
        && !is_explained
        && let Some(target) = targets.first()
    {
        found.push(nothing_to_audit(target, &reviewed));
    }
    review::add_findings(&mut report, found, &targets, &ignores, baseline);
    report.give_verdict();
    args.review.output.finish(&report)
}

impl AuditArgs {
    fn reviewed(&self) -> anyhow::Result<PathBuf> {
        match (&self.path, &self.hook) {
            (Some(path), _) => Ok(path.clone()),
            (None, Some(_)) => Ok(".".into()),
            (None, None) => target::current_setup(self.review.runtime),
        }
    }

    fn targets(&self) -> anyhow::Result<Vec<Target>> {
        if self.hook.is_some() {
            return Ok(Vec::new());
        }
        let (path, runtime) = (self.reviewed()?, self.review.runtime);
        let targets = match self.surroundings.user {
            true => target::find_on_the_machine(&path, runtime)?,
            false => target::find(&path, runtime)?,
        };
        ensure!(
            self.save.is_none() || targets.len() == 1,
            "--save takes one project or plugin, and this path holds {}",
            targets.len()
        );
        Ok(targets.into_iter().map(Target::untrusted).collect())
    }

    /// The user's own files are theirs to read, where an audited directory is read only within itself.
    fn lint_the_machine(&self, setups: &[Setup], known: &[Diagnostic]) -> Vec<Diagnostic> {
        let mut runtimes = Vec::from_iter(
            setups
                .iter()
                .map(|setup| setup.id)
                .filter(|_| self.surroundings.user),
        );
        runtimes.dedup();
        let machines = runtimes
            .into_iter()
            .map(|id| Target::new(id, Home::Unknown));
        let found = machines.flat_map(|machine| lint::lint(&machine, true));
        found
            .filter(|new| {
                !known
                    .iter()
                    .any(|own| own.place == new.place && own.why == new.why)
            })
            .collect()
    }

    async fn live(&self, setups: &[Setup]) -> anyhow::Result<Option<Backend>> {
        let (Some(binary), Some(first)) = (&self.live, setups.first()) else {
            return Ok(None);
        };
        let scratch = first.options.scratch.clone();
        let cli = live::Cli::identify(binary, &scratch).await?;
        ensure!(
            setups.iter().any(|setup| setup.id.product() == cli.runtime),
            "--live names {}, which nothing here is set up for",
            cli.runtime
        );
        Ok(Some(Backend::Live(cli, scratch)))
    }

    fn setups(&self, targets: &[Target], sandbox: Sandbox) -> anyhow::Result<Vec<Setup>> {
        let mut scratch = scratch::ScratchOptions {
            sandbox: Some(sandbox),
            allow_prepare: self.surroundings.allows_prepare(),
            session: self.surroundings.session,
            ..scratch::ScratchOptions::default()
        };
        let mut worlds: Vec<_> = targets
            .iter()
            .map(|own| (own.runtime, own.world()))
            .collect();
        if let Some(command) = &self.hook {
            scratch.readable = named_directories(command);
            let id = self.review.runtime.unwrap_or(RuntimeId::ASSUMED);
            worlds.push((id, self.world_of_hook(command)?));
        }
        let mut setups = Vec::new();
        for (id, mut world) in worlds {
            world.include.extend(self.include.iter().cloned());
            self.surroundings.apply_to(&mut world);
            hookrig_runner::case::check_world(&world, id.runtime()).map_err(anyhow::Error::msg)?;
            setups.push(audit::setup(id, world, scratch.clone()));
        }
        Ok(setups)
    }

    /// The current directory without its own settings.
    fn world_of_hook(&self, command: &str) -> anyhow::Result<World> {
        let hook = Hook {
            event: self.event.clone(),
            matcher: self.matcher.clone(),
            command: command.into(),
            ..Hook::default()
        };
        let mut world = World {
            hook: Some(hook),
            settings: [(Scope::Project, Settings::Inline(serde_json::json!({})))].into(),
            ..World::default()
        };
        // The home is no project: its files are what the sandbox hides.
        let here = std::env::current_dir()?;
        if std::env::home_dir().is_none_or(|home| !home.starts_with(&here)) {
            world.project = Some(here);
        }
        Ok(world)
    }
}

/// `prefix` tells this setup's packs from those of the others.
fn add_to(report: &mut Report, audit: Audit, prefix: &str) {
    // Beside others, a setup with no hooks or rules would only repeat the runtime's defaults.
    if prefix.is_empty() || !audit.is_empty {
        for mut pack in audit.table() {
            pack.name.insert_str(0, prefix);
            report.packs.push(pack);
        }
    }
    report
        .inventory
        .extend(audit.inventory.into_iter().map(|(_, entry)| entry));
    report.call_costs.extend(audit.call_costs);
    report.ships.extend(audit.shipped);
    report.timings.extend(audit.timings);
    report
        .bypasses
        .extend(audit.bypasses.into_iter().map(|own| own.bypass));
    for script in audit.scripts {
        report.add_script(script);
    }
    for note in audit.notes {
        report.note(note);
    }
}

fn name_of(setup: &Setup) -> String {
    match setup.world.plugin.as_deref().and_then(Path::file_name) {
        Some(plugin) => plugin.display().to_string(),
        None => setup.id.to_string(),
    }
}

fn nothing_to_audit(target: &Target, path: &Path) -> Diagnostic {
    let runtime = target.runtime.runtime();
    let text = format!(
        "there was nothing to audit: {} loads no handler and no permission rule here",
        runtime.profile().title
    );
    let help = "If you expected some, check the path, --runtime, and where the settings lie.";
    Diagnostic::new(
        runtime.conventions().clauses.cannot_start.clone(),
        text,
        help,
    )
    .of_kind(RuleId::NotAudited)
    .at(Place::line(path, 1))
}

/// The files that the user's own command starts with, by their full paths, and the packages that hold them.
fn named_directories(command: &str) -> Vec<PathBuf> {
    let script = shell::parse(command).unwrap_or_default();
    let mut paths = Vec::new();
    for word in script
        .commands()
        .iter()
        .flat_map(|own| own.words.iter().take(2))
    {
        let written = PathBuf::from(word.text());
        if !written.is_absolute() || !is_file(&written) {
            continue;
        }
        for file in real_path(&written).into_iter().chain([written]) {
            paths.extend(package_of(&file));
            paths.push(file);
        }
    }
    paths
}

/// The package that a file is near the top of, or else its directory.
fn package_of(file: &Path) -> Option<PathBuf> {
    let signs = ["pyproject.toml", "package.json", ".git"];
    let mut near = file.ancestors().skip(1).take(3);
    let package = near.find(|directory| signs.iter().any(|name| exists(&directory.join(name))));
    package.or(file.parent()).map(PathBuf::from)
}
