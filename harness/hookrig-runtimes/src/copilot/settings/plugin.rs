//! The hooks of a plugin: where they are, and the directories that they are given.

use std::path::Path;

use serde_json::{Value, json};

use super::file::{HookFileKind, HookSource};
use super::{CopilotLoader, home_directory};
use crate::copilot::profile::{PLUGIN_DATA_VARIABLES, PLUGIN_ROOT_VARIABLES};
use crate::shared::plugins::enabled_plugins;
use crate::shared::settings::{file_ignored, read_json, setting};
use hookrig_core::diagnostic::{Diagnostic, Place};
use hookrig_core::settings::{Document, Scope};
use hookrig_core::spec::clause;

const MANIFESTS: [&str; 4] = [
    "plugin.json",
    ".plugin/plugin.json",
    ".github/plugin/plugin.json",
    ".claude-plugin/plugin.json",
];

/// Only the first of these that exists is read, and neither if the manifest has `hooks`.
const HOOK_FILES: [&str; 2] = ["hooks.json", "hooks/hooks.json"];

impl CopilotLoader<'_> {
    /// Loads the plugins that `config.json` lists, unless it or `enabledPlugins` switches them off.
    pub(super) fn installed_plugins(&mut self) {
        let file = home_directory(self.layout).join("config.json");
        let document = read_json(&file, self.disk);
        let mut absent = enabled_plugins(&self.config);
        for plugin in document
            .iter()
            .flat_map(|config| config.root().list("installedPlugins"))
        {
            let [name, marketplace] =
                ["name", "marketplace"].map(|key| plugin.text(key).unwrap_or_default());
            absent.retain(|enabled| enabled.name != name);
            let chosen = setting(&self.config, &["enabledPlugins"])
                [format!("{name}@{marketplace}")]
            .as_bool();
            if let Some(root) = plugin.text("cache_path").map(Path::new)
                && chosen.unwrap_or(plugin.value["enabled"] == true)
                && self.layout.plugins().all(|own| own != root)
            {
                self.plugin(root);
            }
        }
        let unknowns = absent
            .iter()
            .filter_map(|plugin| plugin.may_be_fetched(clause!("copilot.plugins")));
        self.config.unsimulated.extend(unknowns);
    }

    pub(super) fn plugin(&mut self, root: &Path) {
        let disk = self.disk;
        let first_of = |names: &[&str]| {
            let mut files = names.iter().map(|name| root.join(name));
            files.find(|file| disk.kind(file).is_some())
        };
        let usual = first_of(&HOOK_FILES);
        let Some(manifest) = first_of(&MANIFESTS) else {
            self.config.faults.extend(usual.as_deref().map(no_manifest));
            return;
        };
        self.config.plugins.push(root.into());
        let source = self.source_for(root);
        let Some(document) = self.document(&manifest, &source) else {
            return;
        };
        match document.root().get("hooks") {
            None => usual.iter().for_each(|file| self.file(file, &source)),
            Some(hooks) => match hooks.value {
                Value::String(path) => self.file(&root.join(path), &source),
                Value::Object(fields) if fields.contains_key("hooks") => {
                    self.hooks_of(hooks, &source)
                }
                events => {
                    let line = hooks.place().line;
                    let inline = Document::of(&manifest, line, json!({"hooks": events}));
                    self.hooks_of(inline.root(), &source);
                }
            },
        }
    }

    fn source_for(&self, root: &Path) -> HookSource {
        let name = root.file_name().unwrap_or_default();
        let data = home_directory(self.layout)
            .join("plugin-data/_direct")
            .join(name);
        let mut source = HookSource::new(HookFileKind::Plugin, Scope::Plugin);
        for variable in PLUGIN_ROOT_VARIABLES {
            source
                .env
                .insert(variable.into(), root.to_string_lossy().into());
        }
        for variable in PLUGIN_DATA_VARIABLES {
            source
                .env
                .insert(variable.into(), data.to_string_lossy().into());
        }
        source.cwd = Some(root.into());
        source
    }
}

fn no_manifest(hooks: &Path) -> Diagnostic {
    let text = "Copilot CLI ignores the whole file: its plugin has no manifest";
    let help = r#"Add a plugin.json that contains {"name": "…"}."#;
    file_ignored(
        clause!("copilot.plugins"),
        text,
        help,
        Place::line(hooks, 1),
    )
}
