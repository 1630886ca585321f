//! Which cases share a template.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::case::{Case, Prepare, World};
use crate::scratch::bytecode;
use crate::scratch::project::{self, ExtraFiles, RealProject};
use crate::scratch::user::UserSetup;
use crate::scratch::{ScratchOptions, UntrackedFiles};
use hookrig_runtimes::RuntimeId;

/// All that a template depends on. A case's runtime and its own keys are no part of it, or `prepare`
/// would run again for each.
#[derive(Clone, PartialEq)]
pub struct TemplateKey {
    pub(super) project: Option<PathBuf>,
    /// Each real plugin, and where it is installed.
    pub(super) plugins: Vec<(PathBuf, String)>,
    /// The runtimes whose settings are copied from the user's home.
    pub(super) user_runtimes: Vec<RuntimeId>,
    pub(super) is_strict: bool,
    pub(super) untracked: Option<UntrackedFiles>,
    /// With the directory of its case file.
    pub(super) prepare: Option<(Prepare, Arc<Path>)>,
    pub(super) extra: ExtraFiles,
    /// The project's Python scripts that the case's own handlers name, whose modules are compiled.
    pub(super) scripts: String,
}

impl TemplateKey {
    pub fn of(case: &Case, options: &ScratchOptions) -> Self {
        let world = &*case.world;
        let first = world.plugin.iter().zip(world.plugin_directory());
        let plugins = first
            .chain(world.other_plugin_directories())
            .filter(|(plugin, _)| plugin.is_absolute());
        let plugins: Vec<_> = plugins
            .map(|(plugin, installed)| (plugin.clone(), installed))
            .collect();
        let mut key = Self {
            project: world.project.clone(),
            plugins,
            user_runtimes: Vec::from_iter(world.user.then_some(case.runtime)),
            is_strict: options.is_strict(),
            untracked: options.untracked.clone(),
            prepare: None,
            extra: ExtraFiles::default(),
            scripts: String::new(),
        };
        if let Some(prepare) = &world.prepare {
            key.add_prepare(prepare, case.suite.clone());
        } else if let Some(project) = &world.project {
            key.scripts = bytecode::scripts_of(project, &ExtraFiles::of(world).commands);
        }
        key
    }

    /// Takes of the world around `prepare` only what is the same on every runtime.
    fn add_prepare(&mut self, Prepare { command, world }: &Prepare, suite: Arc<Path>) {
        if !self.user_runtimes.is_empty() {
            self.user_runtimes = RuntimeId::shipping().collect();
        }
        self.extra = ExtraFiles::of(world);
        self.extra.commands += &format!("\n{command}");
        // A case that has another project need not have the same files.
        let has_same_project = world.project == self.project;
        let is_shared = |name: &String| has_same_project && !project::is_settings_file(name);
        self.extra.include.retain(is_shared);
        let world = World {
            files: world.files.clone(),
            links: world.links.clone(),
            env: world.env.clone(),
            path: world.path.clone(),
            inherit: world.inherit.clone(),
            ..World::default()
        };
        let command = command.clone();
        self.prepare = Some((Prepare { command, world }, suite));
    }

    /// The real directories that no hook may change.
    pub(super) fn originals(&self, users: &[UserSetup]) -> Vec<PathBuf> {
        let project = self.project.as_deref().map(RealProject::at);
        let mut originals = Vec::from_iter(project.map(|project| project.top));
        originals.extend(self.plugins.iter().map(|(plugin, _)| plugin.clone()));
        originals.extend(users.iter().flat_map(UserSetup::originals));
        originals
    }
}
