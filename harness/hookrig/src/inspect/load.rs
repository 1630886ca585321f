//! Loading a setup: the handlers and rules in force, and each handler's source.

use std::path::PathBuf;

use super::{HandlerSource, Setup};
use hookrig_core::engine::session::starting_mode;
use hookrig_core::engine::state::Layout;
use hookrig_core::settings::{Config, Scope};
use hookrig_runner::backend::mock;
use hookrig_runner::scratch::Scratch;
use hookrig_runtimes::Adapter;

/// What the runtime loads of a setup.
pub struct Loaded {
    pub config: Config,
    /// One for each handler.
    pub sources: Vec<HandlerSource>,
}

impl Setup {
    pub async fn load(&self) -> anyhow::Result<Loaded> {
        Ok(self.load_and(|_, _| ()).await?.0)
    }

    /// Loads the setup, and lets `read` look at its scratch directories while those exist.
    pub async fn load_and<T>(
        &self,
        read: impl FnOnce(&Config, &Scratch) -> T,
    ) -> anyhow::Result<(Loaded, T)> {
        let conventions = self.runtime().conventions();
        mock::inspect(&self.case(Vec::new()), &self.options, |config, scratch| {
            let source = |handler| HandlerSource::of(handler, conventions, scratch);
            let sources = config.handlers.iter().map(source).collect();
            let more = read(&config, scratch);
            (Loaded { config, sources }, more)
        })
        .await
    }

    /// The mode in which its sessions start.
    pub fn starting_mode<'a>(&'a self, config: &'a Config) -> &'a str {
        let mode = self.world.mode.as_deref();
        starting_mode(self.runtime(), mode, self.options.uses_initial_mode, config)
    }
}

/// Where the runtime looks for the settings of a project, a user and a plugin.
pub fn settings_files(runtime: &dyn Adapter, layout: &Layout) -> Vec<PathBuf> {
    let names = runtime.profile().settings.iter();
    let names = names.filter(|(scope, _)| *scope != Scope::Managed);
    let mut files: Vec<_> = names.map(|(_, name)| layout.place(name)).collect();
    if let (Some(root), Some(plugins)) = (&layout.plugin, &runtime.conventions().plugins) {
        files.extend([plugins.manifest, plugins.hooks_file].map(|name| root.join(name)));
    }
    files
}
