//! The plugins that `enabledPlugins` switches on: those that are installed, and those of a
//! marketplace on the disk (plugin.enabled).

use std::path::{Path, PathBuf};

use super::ClaudeLoader;
use super::marketplace::{CLONES, FILE, MANIFEST, directory_of};
use crate::shared::plugins::{EnabledPlugin, enabled_plugins};
use crate::shared::settings::{json_value, read_json};
use hookrig_core::engine::path::normalize;
use hookrig_core::spec::clause;

impl ClaudeLoader<'_> {
    pub(super) fn enabled_plugins(&mut self) {
        let manifests = self
            .layout
            .plugins()
            .map(|root| json_value(&root.join(MANIFEST), self.disk));
        let under_test: Vec<_> = manifests.collect();
        for plugin in enabled_plugins(&self.config) {
            // A case's own `plugin` takes the place of an installed one of its name.
            if under_test
                .iter()
                .all(|manifest| manifest["name"] != plugin.name)
            {
                self.enabled_plugin(&plugin);
            }
        }
    }

    fn enabled_plugin(&mut self, plugin: &EnabledPlugin) {
        let (directory, is_in_place) = self.marketplace_directory(plugin);
        let file = directory.join(FILE);
        let listing = read_json(&file, self.disk);
        let mut entries = listing
            .iter()
            .flat_map(|listing| listing.root().list("plugins"));
        let entry = entries.find(|entry| entry.value["name"] == plugin.name);
        let listed = entry.and_then(|entry| directory_of(entry, &file));
        let is_fetched = entry.is_some_and(|entry| entry.value["source"].is_object());
        let is_in_place = is_in_place && !is_fetched;
        let installed = self.installed_directory(plugin).filter(|_| !is_in_place);
        let mut roots = [installed, listed].into_iter().flatten();
        match roots.find(|root| self.disk.kind(root).is_some()) {
            Some(root) => self.plugin_with_entry(&root, entry, &plugin.marketplace),
            None if is_in_place => {}
            None => {
                let unknown = plugin.may_be_fetched(clause!("settings.not-simulated"));
                self.config.unsimulated.extend(unknown);
            }
        }
    }

    /// With whether it is the user's own directory, whose plugins load in place and never from the cache.
    fn marketplace_directory(&self, plugin: &EnabledPlugin) -> (PathBuf, bool) {
        let known = json_value(
            &self
                .layout
                .place("~/.claude/plugins/known_marketplaces.json"),
            self.disk,
        );
        let declared = plugin.source["path"]
            .as_str()
            .filter(|_| plugin.source["source"] == "directory");
        let is_in_place =
            declared.is_some() || known[&plugin.marketplace]["source"]["source"] == "directory";
        let directory = match declared.or(known[&plugin.marketplace]["installLocation"].as_str()) {
            Some(path) => normalize(&self.layout.place(path)),
            None => self.layout.place(CLONES).join(&plugin.marketplace),
        };
        (directory, is_in_place)
    }

    /// Where the plugin is installed for the user, or for this project.
    fn installed_directory(&self, plugin: &EnabledPlugin) -> Option<PathBuf> {
        let installed = json_value(
            &self
                .layout
                .place("~/.claude/plugins/installed_plugins.json"),
            self.disk,
        );
        let mut installations = installed["plugins"][plugin.id()].as_array()?.iter();
        let installation = installations.find(|installation| {
            let project = installation["projectPath"].as_str();
            project.is_none_or(|project| self.layout.project == Path::new(project))
        })?;
        installation["installPath"].as_str().map(PathBuf::from)
    }
}
