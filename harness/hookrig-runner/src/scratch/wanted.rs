//! What a case needs of a real project, plugin or home.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::template::Origin;
use crate::case::Settings;
use hookrig_core::engine::host::Disk;
use hookrig_core::engine::state::Layout;
use hookrig_core::settings::Scope;
use hookrig_core::text::names;
use hookrig_exec::disk::{Fenced, RealDisk};
use hookrig_exec::plan::{Plan, Policy};
use hookrig_runtimes::RuntimeId;

/// Programs that run things out of a folder which their command line does not name.
const RUNNERS: [(&str, &[&str]); 2] = [
    (
        "node_modules",
        &["npx", "npm", "pnpm", "yarn", "bunx", "bun", "node", "tsx"],
    ),
    (".venv", &["uv"]),
];

/// What `--user` copies of the runtime's folder, beside its settings. Credentials and history stay.
const USER_FOLDERS: [&str; 7] = [
    "hooks", "scripts", "skills", "agents", "commands", "policies", "rules",
];

/// The top-level files, the runtimes' folders, the folders that a handler names, and `include`.
pub fn project(project: &Path, origin: &Origin, policy: Policy) -> anyhow::Result<Plan> {
    ensure!(project.is_dir(), "{} is not a folder", project.display());
    let commands = commands(project, origin, policy);
    let settings_folders = settings_folders();
    let mut plan = Plan::new(project, policy);
    plan.take_top_level(&|name| {
        // What `prepare` builds from cannot be told from its command.
        origin.prepare.is_some() || settings_folders.contains(&name) || is_needed(name, &commands)
    })?;
    for path in plan.left_out() {
        // Ignored settings stay behind, so that a laptop and CI agree.
        let holds_settings = settings_folders.iter().any(|name| path == Path::new(name));
        let name = path.to_string_lossy();
        if project.join(&path).is_dir() && !holds_settings && is_needed(&name, &commands) {
            plan.take_whole(&path)?;
        }
    }
    Ok(plan)
}

/// Whether git's patterns have kept out a part of the settings, which it may track all the same.
pub fn lacks_settings(plan: &Plan, runtime: RuntimeId) -> bool {
    let local = local_settings(runtime);
    let mut left_out = plan.left_out().into_iter();
    left_out.any(|path| is_among_settings(&path) && !local.contains(&path))
}

/// The last steps of a project's plan, which outrank those before them.
pub fn complete(
    plan: &mut Plan,
    project: &Path,
    origin: &Origin,
    tracked: &[PathBuf],
) -> anyhow::Result<()> {
    for path in tracked.iter().filter(|path| is_among_settings(path)) {
        plan.take_whole(path)?;
    }
    for local in local_settings(origin.runtime) {
        plan.forget(&local);
    }
    for path in &origin.include {
        ensure!(
            project.join(path).exists(),
            "`include` names {path}, which {} does not hold",
            project.display()
        );
        plan.take_whole(Path::new(path))?;
    }
    Ok(())
}

/// All of it. What git ignores there is what the plugin was built into, or depends on.
pub fn plugin(plugin: &Path, policy: Policy) -> anyhow::Result<Plan> {
    ensure!(plugin.is_dir(), "{} is not a folder", plugin.display());
    let mut plan = Plan::new(plugin, policy);
    plan.take_whole(Path::new(""))?;
    Ok(plan)
}

/// The caller's own settings, and the hooks and front matter beside them.
pub fn home(runtime: RuntimeId, may_mount: bool) -> anyhow::Result<Plan> {
    let policy = Policy {
        is_trusted: true,
        may_mount,
    };
    let profile = runtime.runtime().profile();
    let mut plan = Plan::new(&real_home()?, policy);
    for (_, file) in profile.settings {
        if let Some(in_home) = file.strip_prefix("~/") {
            plan.take_whole(Path::new(in_home))?;
        }
    }
    for name in USER_FOLDERS {
        plan.take_whole(&Path::new(profile.folder).join(name))?;
    }
    Ok(plan)
}

pub fn real_home() -> anyhow::Result<PathBuf> {
    let home = std::env::home_dir().and_then(|home| home.canonicalize().ok());
    home.context("--user needs a home folder")
}

/// The top-level folders of every runtime, since one may read another's.
fn settings_folders() -> Vec<&'static str> {
    let signs = RuntimeId::shipping().flat_map(|id| id.runtime().conventions().project_signs);
    signs.filter_map(|sign| sign.split('/').next()).collect()
}

fn is_among_settings(path: &Path) -> bool {
    settings_folders().iter().any(|name| path.starts_with(name))
}

fn local_settings(runtime: RuntimeId) -> Vec<PathBuf> {
    let files = runtime.runtime().profile().settings.iter();
    let local = files.filter(|(scope, _)| *scope == Scope::Local);
    local.map(|(_, file)| PathBuf::from(file)).collect()
}

/// Whether these commands name the folder, or a program that runs things out of it.
pub fn is_needed(folder: &str, commands: &str) -> bool {
    let is_run_from = |(name, programs): &(&str, &[&str])| {
        Path::new(folder).ends_with(name) && programs.iter().any(|program| names(commands, program))
    };
    names(commands, folder) || RUNNERS.iter().any(is_run_from)
}

/// The text of every handler that the case will have, and of all else that names a program's folder.
fn commands(project: &Path, origin: &Origin, policy: Policy) -> String {
    let layout = Layout {
        project: project.into(),
        home: "/dev/null".into(),
        ..Layout::default()
    };
    let fenced = Fenced(project);
    let disk: &dyn Disk = if policy.is_trusted {
        &RealDisk
    } else {
        &fenced
    };
    let config = origin.runtime.runtime().load(&layout, disk);
    let mut commands: Vec<_> = config.handlers.iter().map(|own| own.label()).collect();
    for settings in origin.settings.values() {
        commands.push(match settings {
            Settings::Inline(inline) => inline["hooks"].to_string(),
            Settings::File(file) => RealDisk.read(file).unwrap_or_default(),
        });
    }
    commands.extend(origin.hook.clone());
    commands.extend(origin.path.iter().cloned());
    commands.extend(origin.prepare.iter().map(|(own, _)| own.command.clone()));
    commands.join("\n")
}
