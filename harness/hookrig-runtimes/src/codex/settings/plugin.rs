//! A plugin: its manifest, and the hooks that it names or keeps in the usual place (codex.plugin).

use std::collections::BTreeMap;
use std::path::Path;

use super::{CodexLoader, user_directory};
use crate::shared::settings::json_value;
use crate::shared::settings::setting;
use hookrig_core::engine::host::Disk;
use hookrig_core::engine::path::normalize;
use hookrig_core::settings::{Document, Handler, Node, Scope};

/// Codex takes Claude Code's manifest where a plugin has none of its own.
const MANIFESTS: [&str; 2] = [".codex-plugin/plugin.json", ".claude-plugin/plugin.json"];

/// The marketplace from which a case's plugin is assumed to be installed.
pub const MARKETPLACE: &str = "local";

/// The name in a plugin's manifest, or else that of its directory.
pub fn plugin_name(root: &Path, disk: &dyn Disk) -> String {
    let mut manifests = MANIFESTS
        .iter()
        .map(|name| json_value(&root.join(name), disk));
    let name = manifests.find_map(|manifest| manifest["name"].as_str().map(String::from));
    name.unwrap_or_else(|| {
        root.file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into()
    })
}

impl CodexLoader<'_> {
    /// Loads the plugins that the config enables and that are in the user's cache.
    pub(super) fn installed_plugins(&mut self) {
        if setting(&self.config, &["features", "plugins"]) == false {
            return;
        }
        let listed = setting(&self.config, &["plugins"]).as_object().cloned();
        for (id, settings) in listed.unwrap_or_default() {
            let Some((name, marketplace)) = id.split_once('@') else {
                continue;
            };
            let cache = user_directory(self.layout).join("plugins/cache");
            let versions = self.disk.list(&cache.join(marketplace).join(name));
            let local = versions.iter().find(|version| version.ends_with("local"));
            if let Some(root) = local.or(versions.last())
                && settings["enabled"] != false
                && self.layout.plugins().all(|own| own != root)
            {
                self.plugin(root, marketplace);
            }
        }
    }

    pub(super) fn plugin(&mut self, root: &Path, marketplace: &str) {
        let mut files = MANIFESTS.iter().map(|name| root.join(name));
        let file = files.find(|file| self.disk.kind(file).is_some());
        let document = file.and_then(|file| self.json(&file));
        let manifest = document.as_ref().map(Document::root);
        let name = &plugin_name(root, self.disk);
        self.config.plugins.push(root.into());
        if let Some(reviews) = &mut self.reviews {
            reviews.enter_plugin(format!("{name}@{marketplace}"), root);
        }
        let template = Handler {
            scope: Scope::Plugin,
            env: self.plugin_variables(root, name, marketplace),
            ..Handler::default()
        };
        // The manifest's `hooks` replaces the usual file.
        match manifest.and_then(|manifest| manifest.get("hooks")) {
            Some(list) if list.value.is_array() => {
                for source in list.items() {
                    self.plugin_source(root, source, &template);
                }
            }
            Some(source) => self.plugin_source(root, source, &template),
            None => self.hooks_file(&root.join("hooks/hooks.json"), &template),
        }
    }

    /// Loads one entry of the manifest's `hooks`: the path of a hooks file, or such a file's
    /// content.
    fn plugin_source(&mut self, root: &Path, source: Node, template: &Handler) {
        match source.value.as_str() {
            Some(file) => self.hooks_file(&normalize(&root.join(file)), template),
            None => self.hooks_document(source, template),
        }
    }

    fn plugin_variables(
        &self,
        root: &Path,
        name: &str,
        marketplace: &str,
    ) -> BTreeMap<String, String> {
        let data = format!("plugins/data/{}-{marketplace}", name.replace('/', "-"));
        let data = user_directory(self.layout).join(data);
        let mut variables = BTreeMap::new();
        for (name, directory) in [("PLUGIN_ROOT", root), ("PLUGIN_DATA", &data)] {
            let directory = directory.to_string_lossy().into_owned();
            variables.insert(format!("CLAUDE_{name}"), directory.clone());
            variables.insert(name.into(), directory);
        }
        variables
    }
}
