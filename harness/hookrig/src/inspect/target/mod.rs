//! What a command reviews: a project, a plugin or one settings file, as one runtime reads it.

mod find;
mod loaded;
mod marketplace;

pub use find::{
    current_project, current_setup, find, find_any, find_on_the_machine, is_the_home, plugin_around,
};
pub use hookrig_runner::detect::is_project;
pub use loaded::LoadedTarget;
pub use marketplace::marketplace_faults;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use self::marketplace::FencedWithMarketplace;
use hookrig_core::engine::host::Disk;
use hookrig_core::engine::state::Layout;
use hookrig_core::settings::{Config, Scope};
use hookrig_core::text::names;
use hookrig_exec::disk::{Fenced, RealDisk};
use hookrig_runner::case::{Settings, World};
use hookrig_runner::scratch::real_layout;
use hookrig_runtimes::{Installation, Listing, RuntimeId};

/// Stands for a directory that the target does not have. Nothing lies below it.
const NOWHERE: &str = "/dev/null";

/// Paths are absolute.
#[derive(Clone, Debug)]
pub struct Target {
    pub runtime: RuntimeId,
    pub home: Home,
    /// The one file that was named, if one was.
    pub file: Option<PathBuf>,
    /// Whether links may be followed out of its directory.
    pub is_trusted: bool,
    /// The path on the command line at or under which it was found.
    pub named: Option<PathBuf>,
    /// The marketplace that lists its plugin.
    pub listing: Option<Arc<Listing>>,
}

/// Where a target's scripts are.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Home {
    Project(PathBuf),
    Plugin(PathBuf),
    /// A file that lies by itself.
    Unknown,
}

impl Target {
    /// A whole project or plugin, which the user trusts and no marketplace lists.
    pub fn new(runtime: RuntimeId, home: Home) -> Self {
        Self {
            runtime,
            home,
            file: None,
            is_trusted: true,
            named: None,
            listing: None,
        }
    }

    /// The same target, with its marketplace read again if that is among the edited files.
    pub fn after_edits(&self, is_edited: &dyn Fn(&Path) -> bool, disk: &dyn Disk) -> Self {
        let mut target = self.clone();
        if let (Some(listing), Some(marketplaces)) =
            (&self.listing, self.runtime.runtime().marketplaces())
            && is_edited(&listing.file)
        {
            target.listing = marketplaces.listing(&listing.file, disk).map(Arc::new);
        }
        target
    }

    /// The same target, as one whose hooks will run only in a sandbox.
    pub fn untrusted(self) -> Self {
        Self {
            is_trusted: false,
            ..self
        }
    }

    /// The directory of its project or plugin.
    pub fn root(&self) -> Option<&Path> {
        match &self.home {
            Home::Project(root) | Home::Plugin(root) => Some(root),
            Home::Unknown => None,
        }
    }

    fn extent(&self) -> &Path {
        let extent = self.root().or(self.file.as_deref());
        extent.unwrap_or(Path::new(NOWHERE))
    }

    /// What may be read in reviewing it.
    pub fn disk(&self) -> Box<dyn Disk + '_> {
        if self.is_trusted {
            return Box::new(RealDisk);
        }
        Box::new(FencedWithMarketplace {
            inside: Fenced(self.extent()),
            runtime: self.runtime,
        })
    }

    /// The real directories, with the caller's home only when `user`.
    pub fn layout(&self, user: bool) -> Layout {
        let mut layout = Layout {
            project: NOWHERE.into(),
            home: NOWHERE.into(),
            ..Layout::default()
        };
        if user && let Ok(real) = real_layout(self.runtime.runtime(), None) {
            layout = real;
        }
        match &self.home {
            Home::Project(root) => layout.project = root.clone(),
            Home::Plugin(root) => layout.plugin = Some(root.clone()),
            Home::Unknown => {}
        }
        layout
    }

    pub fn config(&self, layout: &Layout) -> Config {
        self.config_on(layout, &*self.disk())
    }

    pub fn config_on(&self, layout: &Layout, disk: &dyn Disk) -> Config {
        let runtime = self.runtime.runtime();
        match (&self.file, &self.home) {
            (None, Home::Plugin(root)) => self.config_of_plugin(root, layout, disk),
            (None, _) => runtime.load(layout, disk),
            (Some(file), Home::Plugin(root)) => self.config_of_part(file, root, layout, disk),
            (Some(file), _) => runtime.load_file(file, layout, disk),
        }
    }

    /// As its marketplace would install it, if one lists it.
    fn config_of_plugin(&self, root: &Path, layout: &Layout, disk: &dyn Disk) -> Config {
        let runtime = self.runtime.runtime();
        let entry = self.listing.as_ref().and_then(|list| list.entry(root));
        let listed = entry.and_then(|entry| runtime.load_listed(entry, layout, disk));
        listed.unwrap_or_else(|| runtime.load(layout, disk))
    }

    /// A plugin's file is read as the plugin reads it, or by itself if the plugin does not.
    fn config_of_part(&self, file: &Path, root: &Path, layout: &Layout, disk: &dyn Disk) -> Config {
        let runtime = self.runtime.runtime();
        let whole = self.config_of_plugin(root, layout, disk);
        let Some(plugins) = &runtime.conventions().plugins else {
            return whole;
        };
        let is_listing = marketplace::directory_of(file, self.runtime).is_some();
        if is_listing || file == root.join(plugins.manifest) || has_a_place_in(&whole, file) {
            return whole;
        }
        let mut alone = runtime.load_file(file, layout, disk);
        for handler in &mut alone.handlers {
            // Only the root is ever looked into, so it can stand in for the other directories.
            let directories = plugins.variables.iter();
            let directories =
                directories.map(|name| (name.to_string(), root.to_string_lossy().into()));
            handler.env.extend(directories);
        }
        alone
    }

    /// A case's world with this in it.
    pub fn world(&self) -> World {
        let mut world = self.world_for_a_case_file();
        if let Home::Plugin(root) = &self.home
            && !self.is_trusted
        {
            self.install(root, &mut world);
        }
        world
    }

    /// A case file cannot say that a marketplace has installed its plugin.
    pub fn world_for_a_case_file(&self) -> World {
        let mut world = World::default();
        match &self.home {
            Home::Plugin(root) => {
                world.plugin = Some(root.clone());
                return world;
            }
            Home::Project(root) => {
                world.project = Some(root.clone());
                if self.file.is_none() {
                    world.include = self.settings_in(root);
                }
            }
            Home::Unknown => world.project = self.directory_named_by_handlers(),
        }
        // Front matter is found where it lies. Any other file takes the place of the settings.
        if let Some(file) = &self.file
            && file.extension().is_none_or(|ending| ending != "md")
        {
            let settings = Settings::File(file.clone());
            world.settings.insert(Scope::Project, settings);
        }
        world
    }

    /// Puts a plugin where its users have it, which is not under its directory's own name.
    fn install(&self, root: &Path, world: &mut World) {
        let runtime = self.runtime.runtime();
        let disk = self.disk();
        let Some(marketplaces) = runtime.marketplaces() else {
            let directory = runtime.plugin_directory(root, &*disk);
            world.installation = directory.map(|directory| Installation {
                directory,
                marketplace: None,
            });
            return;
        };
        let file = self.listing.as_ref().map(|listing| &*listing.file);
        let installation = marketplaces.installation(root, file, &*disk);
        if let Some((file, copy)) = &installation.marketplace {
            let text = disk.read(file).unwrap_or_default();
            world.files.insert(copy.clone(), text.into());
        }
        world.installation = Some(installation);
    }

    /// The names of the settings files that a project has.
    fn settings_in(&self, root: &Path) -> Vec<String> {
        let mut present = Vec::new();
        for (scope, name) in self.runtime.runtime().profile().settings {
            if *scope != Scope::User && RealDisk.kind(&root.join(name)).is_some() {
                present.push((*name).to_owned());
            }
        }
        present
    }

    /// The directory of a lone file stands in for the project only if a handler names something there.
    fn directory_named_by_handlers(&self) -> Option<PathBuf> {
        let directory = self.file.as_deref()?.parent()?;
        if Some(directory) == std::env::home_dir().as_deref() {
            return None;
        }
        let handlers = self.config(&self.layout(false)).handlers;
        let labels: String = handlers.iter().map(|one| one.label() + "\n").collect();
        let entries = RealDisk.list(directory);
        let mut entries = entries.iter().filter_map(|entry| entry.file_name());
        let is_named = entries.any(|name| names(&labels, &name.to_string_lossy()));
        is_named.then(|| directory.to_owned())
    }
}

fn has_a_place_in(config: &Config, file: &Path) -> bool {
    let diagnostics = config.faults.iter().chain(&config.remarks);
    let mut places = diagnostics
        .filter_map(|diagnostic| diagnostic.place.as_ref())
        .chain(config.handlers.iter().map(|handler| &handler.place))
        .chain(config.rules.iter().map(|rule| &rule.place));
    places.any(|place| place.file == file)
}
