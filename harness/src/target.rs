//! What a path on the command line is: a project, a plugin or one settings file.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use ignore::WalkBuilder;

use crate::case::{Settings, World};
use crate::engine::host::Disk;
use crate::engine::state::Layout;
use crate::exec::disk::RealDisk;
use crate::runtime::RuntimeId;
use crate::settings::{Config, Scope};
use crate::text::names;

/// How far below a folder plugins are looked for.
const DEPTH: usize = 4;

/// Paths are absolute.
#[derive(Clone, Debug)]
pub struct Target {
    pub runtime: RuntimeId,
    pub home: Home,
    /// The one file that was named, if one was.
    pub file: Option<PathBuf>,
}

/// Where a target's scripts are.
#[derive(Clone, Debug, PartialEq)]
pub enum Home {
    Project(PathBuf),
    Plugin(PathBuf),
    /// A file that lies by itself.
    Unknown,
}

/// Whether the path is a project that is set up for this runtime, or lies in its settings.
fn belongs_to(path: &Path, id: RuntimeId) -> bool {
    let signs = id.runtime().conventions().project_signs;
    let mut near = path.ancestors().take(3);
    is_project(path, id) || near.any(|folder| signs.iter().any(|sign| folder.ends_with(sign)))
}

pub fn is_project(root: &Path, id: RuntimeId) -> bool {
    let signs = id.runtime().conventions().project_signs;
    signs.iter().any(|sign| root.join(sign).is_dir())
}

/// The default, unless only the settings of another runtime are in sight.
pub fn runtime_of(path: &Path, default: RuntimeId) -> RuntimeId {
    if belongs_to(path, default) {
        return default;
    }
    RuntimeId::shipping()
        .find(|id| belongs_to(path, *id))
        .unwrap_or(default)
}

fn is_plugin(folder: &Path, id: RuntimeId) -> bool {
    let Some(plugins) = &id.runtime().conventions().plugins else {
        return false;
    };
    // A runtime's own folder may hold a file of the same name as a plugin's hooks.
    let holds_settings =
        RuntimeId::shipping().any(|id| folder.ends_with(id.runtime().profile().folder));
    folder.join(plugins.manifest).is_file()
        || (folder.join(plugins.hooks_file).is_file() && !holds_settings)
}

/// A folder can be a project and hold plugins too.
pub fn find(path: &Path, runtime: Option<RuntimeId>) -> anyhow::Result<Vec<Target>> {
    let full = path
        .canonicalize()
        .with_context(|| format!("cannot read {}", path.display()))?;
    let chosen = runtime;
    let runtime = chosen.unwrap_or_else(|| runtime_of(&full, RuntimeId::ASSUMED));
    let folder = runtime.runtime().profile().folder;
    if !full.is_dir() {
        RealDisk
            .read(&full)
            .with_context(|| format!("cannot read {}", path.display()))?;
        let above = || full.ancestors().skip(1).take(DEPTH);
        let project = above()
            .find(|near| near.ends_with(folder))
            .and_then(Path::parent)
            .map(|root| Home::Project(root.into()));
        let is_part = |root: &&Path| is_plugin(root, runtime) && full.parent() != Some(root);
        let home = above()
            .find(is_part)
            .map(|root| Home::Plugin(root.into()))
            .or(project)
            .unwrap_or(Home::Unknown);
        return Ok(vec![Target {
            runtime,
            home,
            file: Some(full),
        }]);
    }
    let root = full
        .parent()
        .filter(|_| full.ends_with(folder))
        .unwrap_or(&full);
    let runtimes = chosen.map_or(RuntimeId::shipping().collect(), |chosen| vec![chosen]);
    let projects = runtimes.into_iter().filter(|id| is_project(root, *id));
    let mut targets: Vec<_> = projects
        .map(|runtime| Target {
            runtime,
            home: Home::Project(root.into()),
            file: None,
        })
        .collect();
    let below = WalkBuilder::new(&full)
        .max_depth(Some(DEPTH))
        .sort_by_file_name(Ord::cmp)
        .filter_entry(|entry| entry.file_name() != "node_modules")
        .build();
    let plugins = below
        .flatten()
        .map(ignore::DirEntry::into_path)
        .filter(|inner| is_plugin(inner, runtime));
    targets.extend(plugins.map(|root| Target {
        runtime,
        home: Home::Plugin(root),
        file: None,
    }));
    ensure!(
        !targets.is_empty(),
        "{} has no {folder} folder and holds no plugin. Name a project, a plugin or a settings file",
        path.display()
    );
    Ok(targets)
}

impl Target {
    /// The real folders, with the caller's home only when `user`.
    pub fn layout(&self, user: bool) -> Layout {
        let nowhere = PathBuf::from("/dev/null");
        let home = std::env::home_dir()
            .filter(|_| user)
            .unwrap_or(nowhere.clone());
        match &self.home {
            Home::Project(root) => Layout {
                project: root.clone(),
                home,
                ..Layout::default()
            },
            Home::Plugin(root) => Layout {
                project: nowhere,
                home,
                plugin: Some(root.clone()),
                ..Layout::default()
            },
            Home::Unknown => Layout {
                project: nowhere,
                home,
                ..Layout::default()
            },
        }
    }

    pub fn config(&self, layout: &Layout) -> Config {
        match (&self.file, &self.home) {
            (Some(file), Home::Project(_) | Home::Unknown) => {
                self.runtime.runtime().load_file(file, layout, &RealDisk)
            }
            _ => self.runtime.runtime().load(layout, &RealDisk),
        }
    }

    /// A case's world with this in it.
    pub fn world(&self) -> World {
        let mut world = World::default();
        let files = self.runtime.runtime().profile().settings;
        match &self.home {
            Home::Plugin(root) => {
                return World {
                    plugin: Some(root.clone()),
                    ..world
                };
            }
            Home::Project(root) => {
                let present = files.iter().filter(|(scope, name)| {
                    *scope != Scope::User && self.file.is_none() && root.join(name).exists()
                });
                (world.project, world.include) = (
                    Some(root.clone()),
                    present.map(|(_, name)| (*name).into()).collect(),
                );
            }
            // Its folder stands in for the project only if a handler names something there.
            Home::Unknown => {
                let labels: String = self
                    .config(&self.layout(false))
                    .handlers
                    .iter()
                    .map(|handler| handler.label() + "\n")
                    .collect();
                let is_named = |entry: &PathBuf| {
                    entry
                        .file_name()
                        .is_some_and(|name| names(&labels, &name.to_string_lossy()))
                };
                let folder = self
                    .file
                    .as_deref()
                    .and_then(Path::parent)
                    .filter(|folder| Some(*folder) != std::env::home_dir().as_deref());
                world.project = folder
                    .filter(|folder| RealDisk.list(folder).iter().any(is_named))
                    .map(PathBuf::from);
            }
        }
        let settings = self
            .file
            .clone()
            .filter(|file| file.extension().is_none_or(|ending| ending != "md"));
        world
            .settings
            .extend(settings.map(|file| (Scope::Project, Settings::File(file))));
        world
    }
}
