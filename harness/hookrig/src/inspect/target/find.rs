//! What a path on the command line is, and which runtimes it is set up for.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::marketplace::{self, Listings};
use super::{Home, Target};
use hookrig_core::engine::host::Disk;
use hookrig_exec::disk::{RealDisk, is_directory, real_path};
use hookrig_exec::walk;
use hookrig_runner::detect::{
    best_reader, is_project, project_above, project_signs, runtimes_of_plugin,
};
use hookrig_runner::scratch::files_of_the_machine;
use hookrig_runtimes::RuntimeId;

/// How far below a directory plugins are looked for, and how far above a file its project is.
pub(super) const DEPTH: usize = 4;

/// What `find_any` finds. To find nothing is an error.
pub fn find(path: &Path, chosen: Option<RuntimeId>) -> anyhow::Result<Vec<Target>> {
    let targets = find_any(path, chosen)?;
    let runtimes = candidates(chosen);
    let signs = runtimes.iter().flat_map(|id| project_signs(*id));
    ensure!(
        !targets.is_empty(),
        "{} has no {} directory and holds no plugin. Name a project, a plugin or a settings file",
        path.display(),
        signs.copied().collect::<Vec<_>>().join(" or ")
    );
    Ok(targets)
}

/// For `--user`: what `find_any` finds, or else each runtime that the user has settings for.
pub fn find_on_the_machine(path: &Path, chosen: Option<RuntimeId>) -> anyhow::Result<Vec<Target>> {
    let full = real_path(path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut targets = if is_the_home(&full) {
        Vec::new()
    } else {
        find_any(path, chosen)?
    };
    if targets.is_empty() {
        let home = if walk::is_repository(&full) && !is_the_home(&full) {
            Home::Project(full)
        } else {
            Home::Unknown
        };
        let set_up = candidates(chosen)
            .into_iter()
            .filter(|id| !files_of_the_machine(id.runtime()).is_empty());
        targets.extend(set_up.map(|id| Target::new(id, home.clone())));
    }
    ensure!(
        !targets.is_empty(),
        "neither {} nor your home has the settings of an agent",
        path.display()
    );
    Ok(targets)
}

pub fn is_the_home(directory: &Path) -> bool {
    std::env::home_dir().is_some_and(|home| real_path(&home).is_ok_and(|home| home == directory))
}

/// A directory can be a project of several runtimes, and hold plugins too.
pub fn find_any(path: &Path, chosen: Option<RuntimeId>) -> anyhow::Result<Vec<Target>> {
    let unreadable = || format!("cannot read {}", path.display());
    let full = real_path(path).with_context(unreadable)?;
    let mut listings = Listings::default();
    let mut targets = if is_directory(&full) {
        of_directory(&full, chosen, &mut listings)?
    } else {
        RealDisk.read(&full).with_context(unreadable)?;
        of_marketplace(&full, &candidates(chosen), &mut listings)
            .unwrap_or_else(|| vec![of_file(full.clone(), chosen)])
    };
    for target in &mut targets {
        target.named = Some(full.clone());
        if let Home::Plugin(root) = &target.home {
            target.listing = listings.listing_of(root);
        }
    }
    Ok(targets)
}

fn of_directory(
    full: &Path,
    chosen: Option<RuntimeId>,
    listings: &mut Listings,
) -> anyhow::Result<Vec<Target>> {
    let runtimes = candidates(chosen);
    let root = project_of_directory(full, &candidates(None));
    let mut targets = Vec::new();
    for id in &runtimes {
        // A runtime may read another's settings, which is no sign that the project is meant for it.
        if is_project(root, *id) || (chosen.is_some() && reads_anything(root, *id)) {
            targets.push(Target::new(*id, Home::Project(root.into())));
        }
    }
    for directory in directories_in(full)? {
        for id in runtimes_of_plugin(&directory, &runtimes) {
            targets.push(Target::new(id, Home::Plugin(directory.clone())));
        }
    }
    // A plugin that a marketplace lists needs no manifest, and can lie in a hidden directory.
    let mut known: HashSet<_> = targets.iter().map(|target| target.home.clone()).collect();
    let listed = listed_plugins(full, &runtimes, listings).into_iter();
    targets.extend(listed.filter(|target| known.insert(target.home.clone())));
    Ok(targets)
}

fn listed_plugins(
    directory: &Path,
    runtimes: &[RuntimeId],
    listings: &mut Listings,
) -> Vec<Target> {
    let mut targets = Vec::new();
    for id in runtimes {
        let plugins = listings.plugins_in(directory, *id).into_iter();
        targets.extend(plugins.map(|plugin| Target::new(*id, Home::Plugin(plugin))));
    }
    targets
}

/// A marketplace's file is a part of each plugin that it lists.
fn of_marketplace(
    file: &Path,
    runtimes: &[RuntimeId],
    listings: &mut Listings,
) -> Option<Vec<Target>> {
    let directory = runtimes
        .iter()
        .find_map(|id| marketplace::directory_of(file, *id));
    let mut targets = listed_plugins(directory?, runtimes, listings);
    for target in &mut targets {
        target.file = Some(file.into());
    }
    (!targets.is_empty()).then_some(targets)
}

fn candidates(chosen: Option<RuntimeId>) -> Vec<RuntimeId> {
    match chosen {
        Some(id) => vec![id],
        None => RuntimeId::shipping().collect(),
    }
}

/// To name a settings directory is to name its project.
fn project_of_directory<'a>(directory: &'a Path, runtimes: &[RuntimeId]) -> &'a Path {
    let above = runtimes.iter().find_map(|id| project_above(directory, *id));
    above.unwrap_or(directory)
}

/// The project in whose settings directory a path lies.
fn project_around(path: &Path, id: RuntimeId) -> Option<&Path> {
    let mut near = path.ancestors().take(DEPTH + 1);
    near.find_map(|directory| project_above(directory, id))
}

fn reads_anything(project: &Path, id: RuntimeId) -> bool {
    let target = Target::new(id, Home::Project(project.into()));
    let config = target.config(&target.layout(false));
    config.handlers.len() + config.rules.len() + config.faults.len() + config.remarks.len() > 0
}

fn of_file(file: PathBuf, chosen: Option<RuntimeId>) -> Target {
    let runtimes = candidates(chosen);
    let (runtime, home) = plugin_of_file(&file, &runtimes)
        .or_else(|| project_of_file(&file, &runtimes))
        .unwrap_or_else(|| (best_reader(&file, &runtimes), Home::Unknown));
    Target {
        file: Some(file),
        ..Target::new(runtime, home)
    }
}

fn plugin_of_file(file: &Path, runtimes: &[RuntimeId]) -> Option<(RuntimeId, Home)> {
    for root in file.ancestors().skip(1).take(DEPTH) {
        // A plugin's repository can be a project too, with settings of its own.
        if runtimes.iter().any(|id| project_above(root, *id).is_some()) {
            return None;
        }
        let owners = runtimes_of_plugin(root, runtimes);
        let by_manifest = runtimes.iter().find(|id| is_manifest(file, root, **id));
        // Any other file at the top of a plugin is no part of it.
        let by_directory = owners.first().filter(|_| file.parent() != Some(root));
        if let Some(id) = by_manifest.or(by_directory) {
            return Some((*id, Home::Plugin(root.into())));
        }
    }
    None
}

fn is_manifest(file: &Path, root: &Path, id: RuntimeId) -> bool {
    let plugins = id.runtime().conventions().plugins.as_ref();
    plugins.is_some_and(|plugins| file == root.join(plugins.manifest))
}

fn project_of_file(file: &Path, runtimes: &[RuntimeId]) -> Option<(RuntimeId, Home)> {
    for id in runtimes {
        if let Some(root) = project_around(file, *id) {
            return Some((*id, Home::Project(root.into())));
        }
    }
    // The chosen runtime is to read a file among another's settings.
    let root = RuntimeId::shipping().find_map(|id| project_around(file, id))?;
    Some((*runtimes.first()?, Home::Project(root.into())))
}

/// The nearest directory at or above the current one that is a repository or has a runtime's
/// settings, short of the user's home. With none, it is the current one.
pub fn current_project() -> anyhow::Result<PathBuf> {
    let (here, home) = (std::env::current_dir()?, std::env::home_dir());
    let is_below_home = |path: &&Path| Some(*path) != home.as_deref() && path.parent().is_some();
    let mut above = here.ancestors().take_while(is_below_home);
    let project = above.find(|path| walk::is_repository(path) || has_settings(path));
    Ok(project.unwrap_or(&here).to_owned())
}

/// The plugin or the project that the current directory is in.
pub fn current_setup(chosen: Option<RuntimeId>) -> anyhow::Result<PathBuf> {
    let project = current_project()?;
    match plugin_around(&std::env::current_dir()?, chosen) {
        Some((plugin, _)) if plugin.starts_with(&project) || !has_settings(&project) => Ok(plugin),
        _ => Ok(project),
    }
}

fn has_settings(directory: &Path) -> bool {
    RuntimeId::shipping().any(|id| is_project(directory, id))
}

/// The nearest plugin at or above a directory, within its repository, and the runtime that it is for.
pub fn plugin_around(directory: &Path, chosen: Option<RuntimeId>) -> Option<(PathBuf, RuntimeId)> {
    let runtimes = candidates(chosen);
    for root in directory.ancestors().take(DEPTH + 1) {
        if let Some(id) = runtimes_of_plugin(root, &runtimes).first() {
            return Some((root.into(), *id));
        }
        if RealDisk.kind(&root.join(".git")).is_some() {
            break;
        }
    }
    None
}

/// The directory, and those below it in which a plugin may lie. A link could lead anywhere.
fn directories_in(root: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let mut directories = vec![root.to_owned()];
    directories.extend(walk::under(root, &may_hold_plugins)?);
    directories.retain(|path| is_directory(path) && RealDisk.link(path).is_none());
    Ok(directories)
}

fn may_hold_plugins(directory: &Path, depth: usize) -> bool {
    let name = directory.file_name().unwrap_or_default().to_string_lossy();
    let is_near = depth <= DEPTH && !name.starts_with('.') && name != "node_modules";
    // One that cannot be read is no reason to give up on the others.
    is_near && !RealDisk.list(directory).is_empty()
}
