//! Claude Code's sources of hooks and rules, loaded as it loads them.

pub mod args;
mod components;
mod enabled;
mod file;
mod hooks;
mod json;
mod manifest;
mod marketplace;
mod modules;
mod plugin;
mod switches;

pub use components::{event_in_a_subagent, is_agent_file, is_page};
pub use marketplace::Marketplace;

use std::path::Path;

use serde_json::{Map, Value};

use self::hooks::ParsedHooks;
use self::json::JsonFileKind;
use self::switches::Switches;
use super::PROFILE;
use crate::shared::keys::KeyTable;
use crate::shared::settings::json_value;
use hookrig_core::engine::host::Disk;
use hookrig_core::engine::protocol::Event;
use hookrig_core::engine::state::Layout;
use hookrig_core::settings::{Config, Document, Handler, Node, Scope};
use hookrig_core::spec::clause;
use std::sync::LazyLock;

pub static KEYS: LazyLock<KeyTable> =
    LazyLock::new(|| KeyTable::parse(include_str!("keys.txt"), clause!("settings.not-simulated")));

struct ClaudeLoader<'a> {
    events: &'static [Event],
    layout: &'a Layout,
    disk: &'a dyn Disk,
    config: Config,
    switches: Switches,
    /// The `pluginConfigs` of the scopes that may set them.
    plugin_configs: Value,
}

/// Loads every source in order. Each adds to those before it (settings.scopes).
pub fn load(events: &'static [Event], layout: &Layout, disk: &dyn Disk) -> Config {
    let mut loader = ClaudeLoader::new(events, layout, disk);
    for (scope, name) in PROFILE.settings {
        loader.file(&layout.place(name), *scope);
    }
    if let Some(flags) = &layout.flags {
        let document = Document::of(Path::new("hook"), 1, flags.clone());
        loader.settings(document.root(), Scope::Flag);
    }
    let args = args::parse(&layout.args).unwrap_or_default();
    loader.args(&args);
    if let Some(managed) = &layout.managed {
        let drop_ins = disk.list(&managed.with_file_name("managed-settings.d"));
        let drop_ins = drop_ins.iter().filter(|file| is_a_drop_in(file));
        for file in std::iter::once(managed).chain(drop_ins) {
            loader.file(file, Scope::Managed);
        }
    }
    loader.own_components(&args.directories);
    loader.plugins();
    loader.finish()
}

fn is_a_drop_in(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    name.ends_with(".json") && !name.starts_with('.')
}

/// Whether the user has accepted the dialog on trust, for the project or a directory above it.
pub fn is_trusted(layout: &Layout, disk: &dyn Disk) -> bool {
    // With CLAUDE_CONFIG_DIR, the file lies inside the user's directory.
    let states = ["~/.claude.json", "~/.claude/.claude.json"]
        .map(|name| json_value(&layout.place(name), disk));
    let is_accepted = |directory: &Path| {
        states.iter().any(|state| {
            state["projects"][&*directory.to_string_lossy()]["hasTrustDialogAccepted"] == true
        })
    };
    layout.project.ancestors().any(is_accepted)
}

/// Loads one file by itself: settings, a plugin's `hooks.json`, or Markdown with front matter.
pub fn load_file(
    events: &'static [Event],
    file: &Path,
    layout: &Layout,
    disk: &dyn Disk,
) -> Config {
    let mut loader = ClaudeLoader::new(events, layout, disk);
    if components::is_page(file) {
        loader.lone_component(file);
    } else {
        loader.file(file, Scope::Project);
    }
    loader.finish()
}

/// Loads the layout's plugin, as this entry of a marketplace installs it.
pub fn load_listed(
    events: &'static [Event],
    entry: Node,
    layout: &Layout,
    disk: &dyn Disk,
) -> Config {
    let mut loader = ClaudeLoader::new(events, layout, disk);
    if let Some(plugin) = &layout.plugin {
        loader.plugin_with_entry(plugin, Some(entry), "inline");
    }
    loader.finish()
}

impl<'a> ClaudeLoader<'a> {
    fn new(events: &'static [Event], layout: &'a Layout, disk: &'a dyn Disk) -> Self {
        Self {
            events,
            layout,
            disk,
            config: Config::default(),
            switches: Switches::default(),
            plugin_configs: Value::Object(Map::new()),
        }
    }

    fn finish(mut self) -> Config {
        self.switches.apply(&mut self.config);
        if self.config.other.contains_key("disableAutoMode") {
            self.config.barred_modes.push("auto");
        }
        KEYS.check_surroundings(self.layout, self.disk, &mut self.config);
        self.config
    }

    fn file(&mut self, file: &Path, scope: Scope) {
        if let Some(document) = self.json(file, JsonFileKind::Settings) {
            self.settings(document.root(), scope);
        }
    }

    /// Adds the handlers of a `hooks` object, and returns whether their source is accepted.
    fn hooks(&mut self, node: Node, template: &Handler) -> bool {
        let mut hooks = ParsedHooks::default();
        hooks.read(node, self.events, template);
        self.add_hooks(hooks)
    }

    /// Adds hooks that have been read, and returns whether their source is accepted.
    fn add_hooks(&mut self, hooks: ParsedHooks) -> bool {
        let is_accepted = hooks.fatal.is_empty();
        self.config.faults.extend(hooks.fatal);
        self.config.faults.extend(hooks.errors);
        self.config.remarks.extend(hooks.warnings);
        if is_accepted {
            self.config.handlers.extend(hooks.handlers);
        }
        is_accepted
    }
}
