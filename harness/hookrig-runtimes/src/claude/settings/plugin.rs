//! Plugins: which ones load, and the hooks, variables and components of each.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::super::variables::option_variable;
use super::components::Origin;
use super::json::JsonFileKind;
use super::marketplace::MANIFEST;
use super::{ClaudeLoader, manifest, modules};
use crate::shared::settings::json_value;
use hookrig_core::diagnostic::RuleId;
use hookrig_core::engine::path::normalize;
use hookrig_core::settings::{Document, Handler, Node, Scope};
use hookrig_core::spec::clause;
use hookrig_core::text::plain;

/// A plugin that has a valid manifest, or none.
struct ValidPlugin {
    root: PathBuf,
    name: String,
    /// The plugin's name and source, as the settings spell them.
    id: String,
    manifest: Document,
}

impl ClaudeLoader<'_> {
    pub(super) fn plugins(&mut self) {
        for root in self.layout.plugins() {
            self.installed_plugin(root);
        }
        for root in self.skill_directories_with_a_manifest() {
            self.plugin_in_place(&root, "skills-dir");
        }
        self.enabled_plugins();
    }

    /// Loads a plugin that no marketplace has installed, so that nobody has switched it on or
    /// fetched its dependencies.
    pub(super) fn plugin_in_place(&mut self, root: &Path, source: &str) {
        if let Some(plugin) = self.plugin_at(root, source)
            && self.is_enabled(&plugin)
            && self.has_its_dependencies(&plugin)
        {
            self.load_plugin(&plugin);
        }
    }

    /// Loads a plugin that the user has installed and switched on.
    pub(super) fn plugin(&mut self, root: &Path, marketplace: &str) {
        if let Some(plugin) = self.plugin_at(root, marketplace) {
            self.load_plugin(&plugin);
        }
    }

    /// The skill directories that are plugins. Those of the project load only once it is trusted
    /// (plugin.enabled).
    fn skill_directories_with_a_manifest(&self) -> Vec<PathBuf> {
        let mut directories = self.disk.list(&self.layout.place("~/.claude/skills"));
        if !self.layout.stays_untrusted() {
            directories.extend(self.disk.list(&self.layout.place(".claude/skills")));
        }
        directories.retain(|directory| self.has_manifest(directory));
        directories
    }

    fn plugin_at(&mut self, root: &Path, source: &str) -> Option<ValidPlugin> {
        let manifest = self.manifest(root)?;
        let directory_name = root.file_name().unwrap_or_default().to_string_lossy();
        let name = manifest
            .root()
            .text("name")
            .unwrap_or(&directory_name)
            .to_owned();
        Some(ValidPlugin {
            root: root.into(),
            id: format!("{name}@{source}"),
            name,
            manifest,
        })
    }

    fn has_manifest(&self, root: &Path) -> bool {
        self.disk.kind(&root.join(MANIFEST)).is_some()
    }

    /// Reads a plugin's manifest, which is optional. None if it has an error.
    fn manifest(&mut self, root: &Path) -> Option<Document> {
        let file = root.join(MANIFEST);
        if !self.has_manifest(root) {
            return Some(Document::of(&file, 1, Value::Null));
        }
        let manifest = self.json(&file, JsonFileKind::Manifest)?;
        let errors = manifest::errors(manifest.root());
        if errors.is_empty() {
            return Some(manifest);
        }
        self.config.faults.extend(errors);
        None
    }

    fn is_enabled(&mut self, plugin: &ValidPlugin) -> bool {
        let manifest = plugin.manifest.root();
        let choices = self.config.other.get("enabledPlugins");
        let chosen = choices.and_then(|choices| choices[&plugin.id].as_bool());
        let cause = match chosen {
            Some(false) => "enabledPlugins switches the plugin off",
            None if manifest.value["defaultEnabled"] == false => "the plugin starts switched off",
            _ => return true,
        };
        let node = manifest.get("defaultEnabled").unwrap_or(manifest);
        self.config.faults.push(node.warning(
            RuleId::NeverFires,
            clause!("plugin.enabled"),
            format!("{cause}, so its hooks do not run"),
            format!(r#"Set "enabledPlugins": {{"{}": true}}."#, plugin.id),
        ));
        false
    }

    fn has_its_dependencies(&mut self, plugin: &ValidPlugin) -> bool {
        for node in plugin.manifest.root().list("dependencies") {
            let written = node.value.as_str().or(node.text("name"));
            let name = written.unwrap_or_default().split('@').next();
            let name = name.unwrap_or_default();
            if !self.has_plugin_named(name) {
                self.config.faults.push(node.warning(
                    RuleId::NeverFires,
                    clause!("plugin.enabled"),
                    format!("the plugin does not load without {name}, which is not here"),
                    format!("To test it, put {name} under .claude/skills/."),
                ));
                return false;
            }
        }
        true
    }

    fn has_plugin_named(&self, name: &str) -> bool {
        let mut roots = self.skill_directories_with_a_manifest();
        roots.extend(self.layout.plugins().cloned());
        roots
            .iter()
            .any(|root| json_value(&root.join(MANIFEST), self.disk)["name"] == name)
    }

    fn load_plugin(&mut self, plugin: &ValidPlugin) {
        let template = Handler {
            scope: Scope::Plugin,
            env: self.plugin_variables(plugin),
            ..Handler::default()
        };
        let first_handler = self.config.handlers.len();
        if !self.plugin_hooks(plugin, &template) {
            return self.config.handlers.truncate(first_handler);
        }
        self.config.plugins.push(plugin.root.clone());
        self.plugin_settings(&plugin.root);
        let origin = Origin {
            prefix: format!("{}:", plugin.name),
            template,
        };
        self.plugin_skills(plugin, &origin);
        self.plugin_commands(plugin, &origin);
        self.plugin_agents(plugin, &origin);
    }

    fn plugin_variables(&self, plugin: &ValidPlugin) -> BTreeMap<String, String> {
        let is_unsafe = |c: char| !c.is_ascii_alphanumeric() && c != '_';
        let data = self.layout.place("~/.claude/plugins/data");
        let data = data.join(plugin.id.replace(is_unsafe, "-"));
        let mut env = BTreeMap::from([
            (
                "CLAUDE_PLUGIN_ROOT".into(),
                plugin.root.display().to_string(),
            ),
            ("CLAUDE_PLUGIN_DATA".into(), data.display().to_string()),
        ]);
        // plugin.options: only what the user has set, declared or not. No default is filled in.
        for key in [&plugin.name, &plugin.id] {
            let options = self.plugin_configs[key]["options"].as_object();
            for (name, value) in options.into_iter().flatten() {
                env.insert(option_variable(name), option_text(value));
            }
        }
        env
    }

    /// Loads a plugin's hooks, and returns whether the plugin is accepted. An error in a file
    /// discards that file, and one in the manifest discards the plugin.
    fn plugin_hooks(&mut self, plugin: &ValidPlugin, template: &Handler) -> bool {
        let usual = plugin.root.join("hooks/hooks.json");
        self.hooks_file(&usual, template);
        for node in manifest::entries(plugin.manifest.root(), "hooks") {
            if node.value.is_object() {
                if !self.hooks(node, template) {
                    return false;
                }
            } else if let Some(file) = plugin.path(node)
                && file != usual
            {
                self.hooks_file(&file, template);
            }
        }
        true
    }

    fn hooks_file(&mut self, file: &Path, template: &Handler) {
        let Some(document) = self.json(file, JsonFileKind::HooksFile) else {
            return;
        };
        let root = document.root();
        for module in root.list("modules") {
            modules::add(
                module,
                &template.env["CLAUDE_PLUGIN_ROOT"],
                self.disk,
                &mut self.config,
            );
        }
        let Some(hooks) = root.get("hooks") else {
            if root.get("modules").is_some() {
                return;
            }
            return self.config.faults.push(root.error(
                RuleId::FileIgnored,
                clause!("settings.plugin"),
                "the whole file is ignored, with all its hooks and rules: it has no `hooks` object",
                r#"Put the events inside "hooks": { and }."#,
            ));
        };
        self.hooks(hooks, template);
    }

    /// Loads a plugin's own settings, of which only `agent` counts (agent.main).
    fn plugin_settings(&mut self, root: &Path) {
        let text = self.disk.read(&root.join("settings.json"));
        let settings: Value = serde_json::from_str(&text.unwrap_or_default()).unwrap_or_default();
        if let Some(agent) = settings.get("agent") {
            self.config.other.entry("agent").or_insert(agent.clone());
        }
    }

    /// Loads a plugin's skills. The manifest's directories add to the usual one (plugin.components).
    fn plugin_skills(&mut self, plugin: &ValidPlugin, origin: &Origin) {
        let usual = plugin.root.join("skills");
        let mut directories = plugin.paths("skills").unwrap_or_default();
        if self.disk.kind(&usual).is_some() {
            directories.retain(|directory| *directory != usual);
            directories.insert(0, usual);
        } else if directories.is_empty() {
            return self.skill(&plugin.root, origin);
        }
        for directory in directories {
            if self.disk.kind(&directory.join("SKILL.md")).is_some() {
                self.skill(&directory, origin);
            } else {
                self.skills(&directory, origin);
            }
        }
    }

    /// Loads a plugin's commands. The manifest's paths replace the usual directory, as they do for
    /// subagents.
    fn plugin_commands(&mut self, plugin: &ValidPlugin, origin: &Origin) {
        let usual = vec![plugin.root.join("commands")];
        for path in plugin.paths("commands").unwrap_or(usual) {
            self.commands(&path, origin);
        }
    }

    fn plugin_agents(&mut self, plugin: &ValidPlugin, origin: &Origin) {
        let usual = vec![plugin.root.join("agents")];
        for path in plugin.paths("agents").unwrap_or(usual) {
            self.agents(&path, origin);
        }
    }
}

impl ValidPlugin {
    /// The paths under a field of the manifest. None if the manifest lacks the field.
    fn paths(&self, key: &str) -> Option<Vec<PathBuf>> {
        let manifest = self.manifest.root();
        manifest.get(key)?;
        let entries = manifest::entries(manifest, key).into_iter();
        Some(entries.filter_map(|node| self.path(node)).collect())
    }

    /// Resolves a path of the manifest. None if it leads out of the plugin.
    fn path(&self, node: Node) -> Option<PathBuf> {
        let path = normalize(&self.root.join(node.value.as_str()?));
        path.starts_with(&self.root).then_some(path)
    }
}

fn option_text(value: &Value) -> String {
    match value {
        Value::Array(items) => items.iter().map(plain).collect::<Vec<_>>().join(","),
        value => plain(value),
    }
}
