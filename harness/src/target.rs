//! What a path on the command line is: a project, a plugin or one settings file.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use crate::case::{Settings, World};
use crate::engine::host::Disk;
use crate::engine::state::Layout;
use crate::exec::disk::{Fenced, RealDisk};
use crate::exec::walk;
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
    /// Whether links may be followed out of its folder.
    pub is_trusted: bool,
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

/// The folder, and those below it in which a plugin may lie. A link could lead anywhere.
fn folders_in(root: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let may_hold_plugins = |folder: &Path, depth| {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let is_near = depth <= DEPTH && !name.starts_with('.') && name != "node_modules";
        // One that cannot be read is no reason to give up on the others.
        is_near && !RealDisk.list(folder).is_empty()
    };
    let mut folders = vec![root.to_owned()];
    folders.extend(walk::under(root, &may_hold_plugins)?);
    folders.retain(|path| path.is_dir() && !path.is_symlink());
    Ok(folders)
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
            is_trusted: true,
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
            is_trusted: true,
        })
        .collect();
    let plugins = folders_in(&full)?
        .into_iter()
        .filter(|inner| is_plugin(inner, runtime));
    targets.extend(plugins.map(|root| Target {
        runtime,
        home: Home::Plugin(root),
        file: None,
        is_trusted: true,
    }));
    ensure!(
        !targets.is_empty(),
        "{} has no {folder} folder and holds no plugin. Name a project, a plugin or a settings file",
        path.display()
    );
    Ok(targets)
}

impl Target {
    /// The same target, as one whose hooks will run only in a sandbox.
    pub fn untrusted(self) -> Self {
        Self {
            is_trusted: false,
            ..self
        }
    }

    /// What may be read in reviewing it.
    pub fn disk(&self) -> Box<dyn Disk + '_> {
        if self.is_trusted {
            return Box::new(RealDisk);
        }
        let folder = match &self.home {
            Home::Project(root) | Home::Plugin(root) => root,
            Home::Unknown => self.file.as_deref().unwrap_or(Path::new("/dev/null")),
        };
        Box::new(Fenced(folder))
    }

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
                self.runtime
                    .runtime()
                    .load_file(file, layout, &*self.disk())
            }
            _ => self.runtime.runtime().load(layout, &*self.disk()),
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
