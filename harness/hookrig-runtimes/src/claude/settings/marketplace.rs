//! Plugins as a marketplace installs them (settings.plugin). `--plugin-dir` reads no marketplace.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::ClaudeLoader;
use crate::shared::settings::{file_ignored, read_json};
use crate::{Installation, Listing, Marketplaces};
use hookrig_core::diagnostic::{Diagnostic, Place, RuleId};
use hookrig_core::engine::host::Disk;
use hookrig_core::engine::path::normalize;
use hookrig_core::settings::{Document, Handler, Node, Scope};
use hookrig_core::spec::clause;

pub const FILE: &str = ".claude-plugin/marketplace.json";
pub const MANIFEST: &str = ".claude-plugin/plugin.json";

/// The plugin cache, in the home. A plugin is copied to `CACHE/MARKETPLACE/PLUGIN/VERSION`.
const CACHE: &str = "~/.claude/plugins/cache";
pub const CLONES: &str = "~/.claude/plugins/marketplaces";

/// The keys by which an entry says what its plugin is made of.
const COMPONENTS: [&str; 4] = ["hooks", "skills", "commands", "agents"];

/// Claude Code's marketplaces, each listed in a `marketplace.json`.
pub struct Marketplace;

impl Marketplaces for Marketplace {
    fn file(&self) -> &'static str {
        FILE
    }

    fn listing(&self, file: &Path, disk: &dyn Disk) -> Option<Listing> {
        disk.kind(file)?;
        let mut faults = Vec::new();
        let document = read_json(file, disk).unwrap_or_else(|| {
            let text = "the whole file is ignored, with the plugins that it lists: it is not JSON";
            let clause = clause!("settings.plugin");
            faults.push(file_ignored(
                clause,
                text,
                "Make it plain JSON.",
                Place::line(file, 1),
            ));
            Document::of(file, 1, serde_json::Value::Null)
        });
        let mut entries = BTreeMap::new();
        for (index, entry) in document.root().list("plugins").enumerate() {
            let Some(directory) = directory_of(entry, file) else {
                continue;
            };
            if disk.kind(&directory).is_none() {
                faults.push(entry.get("source").unwrap_or(entry).error(
                    RuleId::FileIgnored,
                    clause!("settings.plugin"),
                    "the plugin was not checked: its `source` is not a directory of the marketplace",
                    "Correct the path, or check the plugin out.",
                ));
            }
            entries.entry(directory).or_insert(index);
        }
        Some(Listing {
            file: file.into(),
            faults,
            document,
            key: "plugins",
            entries,
        })
    }

    fn installation(&self, plugin: &Path, file: Option<&Path>, disk: &dyn Disk) -> Installation {
        let manifest = read_json(&plugin.join(MANIFEST), disk);
        let manifest = manifest.as_ref().map(Document::root);
        let listing = file.and_then(|file| read_json(file, disk));
        let listing = listing.as_ref().map(Document::root);
        let entry = listing
            .zip(file)
            .and_then(|(root, file)| entry_at(root, file, plugin));

        let own_name = plugin.file_name().unwrap_or_default().to_string_lossy();
        let marketplace = directory_name(text_of(listing, "name").unwrap_or("local"));
        let name = text_of(entry, "name").or(text_of(manifest, "name"));
        let name = directory_name(name.unwrap_or(&own_name));
        let version = text_of(manifest, "version").or(text_of(entry, "version"));
        let version = directory_name(version.unwrap_or("unknown"));
        Installation {
            directory: format!("{CACHE}/{marketplace}/{name}/{version}"),
            marketplace: file.map(|file| (file.into(), format!("{CLONES}/{marketplace}/{FILE}"))),
        }
    }
}

fn text_of<'a>(node: Option<Node<'a>>, key: &str) -> Option<&'a str> {
    node?.text(key)
}

/// Makes a name safe to use as one path component, since it comes from the plugin.
fn directory_name(name: &str) -> String {
    let plain = name.replace(
        |c: char| !c.is_ascii_alphanumeric() && !"._-".contains(c),
        "-",
    );
    match plain.trim_start_matches('.') {
        "" => "unknown".into(),
        visible => visible.chars().take(100).collect(),
    }
}

/// The directory of an entry's plugin. None for a plugin that lives in another repository.
pub fn directory_of(entry: Node, file: &Path) -> Option<PathBuf> {
    let marketplace = file.parent()?.parent()?;
    let directory = normalize(&marketplace.join(entry.text("source")?));
    directory.starts_with(marketplace).then_some(directory)
}

fn entry_at<'a>(listing: Node<'a>, file: &Path, plugin: &Path) -> Option<Node<'a>> {
    let mut entries = listing.list("plugins");
    entries.find(|entry| directory_of(*entry, file).as_deref() == Some(plugin))
}

impl ClaudeLoader<'_> {
    /// Loads a plugin: with its marketplace entry if it is in the cache, and otherwise by itself.
    pub(super) fn installed_plugin(&mut self, root: &Path) {
        if let Some(file) = &self.layout.marketplace {
            let listing = read_json(file, self.disk);
            let listing = listing.as_ref().map(Document::root);
            if let Some(entry) = listing.and_then(|listing| entry_at(listing, file, root)) {
                return self.plugin_with_entry(
                    root,
                    Some(entry),
                    text_of(listing, "name").unwrap_or_default(),
                );
            }
        }
        let cached = root.strip_prefix(self.layout.place(CACHE));
        let names: Vec<_> = cached.iter().flat_map(|path| path.iter()).collect();
        let [marketplace, name, _version] = names[..] else {
            return self.plugin_in_place(root, "inline");
        };
        let file = self.layout.place(CLONES).join(marketplace).join(FILE);
        let listing = read_json(&file, self.disk);
        let mut entries = listing.iter().flat_map(|one| one.root().list("plugins"));
        let entry = entries.find(|entry| {
            entry
                .text("name")
                .is_some_and(|listed| *name == *directory_name(listed))
        });
        self.plugin_with_entry(root, entry, "inline");
    }

    pub(super) fn plugin_with_entry(
        &mut self,
        root: &Path,
        entry: Option<Node>,
        marketplace: &str,
    ) {
        let has_manifest = self.disk.kind(&root.join(MANIFEST)).is_some();
        if let Some(diagnostic) = entry.and_then(|entry| fatal_error(entry, has_manifest)) {
            return self.config.faults.push(diagnostic);
        }
        let first_handler = self.config.handlers.len();
        self.plugin(root, marketplace);
        let mut places = self
            .config
            .faults
            .iter()
            .filter(|diagnostic| diagnostic.kind == Some(RuleId::FileIgnored))
            .filter_map(|diagnostic| diagnostic.place.as_ref());
        let has_failed = places.any(|place| place.file == root.join(MANIFEST));
        let Some(hooks) = entry
            .and_then(|entry| entry.get("hooks"))
            .filter(|_| !has_failed)
        else {
            return;
        };
        if !hooks.value.is_object() {
            return self.config.faults.push(hooks.warning(
                RuleId::IneffectiveSetting,
                clause!("settings.plugin"),
                "an entry's `hooks` cannot name a file, so this loads nothing and shows an error",
                "Remove it. hooks/hooks.json is read anyway, and plugin.json can name other files.",
            ));
        }
        self.replace_events(hooks, first_handler);
        let data = self.layout.place("~/.claude/plugins/data");
        let data = data.join(directory_name(text_of(entry, "name").unwrap_or_default()));
        let directories = [("CLAUDE_PLUGIN_ROOT", root), ("CLAUDE_PLUGIN_DATA", &data)];
        let template = Handler {
            scope: Scope::Plugin,
            env: directories
                .map(|(name, path)| (name.into(), path.to_string_lossy().into()))
                .into(),
            ..Handler::default()
        };
        self.hooks(hooks, &template);
    }

    /// Drops the handlers that the entry replaces. Observed: an event of the entry takes the place
    /// of the same event in the plugin's own files.
    fn replace_events(&mut self, hooks: Node, first_handler: usize) {
        let is_replaced = |handler: &mut Handler| {
            handler.scope == Scope::Plugin && hooks.get(&handler.event).is_some()
        };
        for handler in self
            .config
            .handlers
            .extract_if(first_handler.., is_replaced)
        {
            let text = format!(
                "the plugin's entry in marketplace.json has {} hooks too, which replace this handler",
                handler.event
            );
            let help = "Keep all the handlers of one event in one of the two files.";
            let diagnostic = Diagnostic::new(clause!("settings.plugin"), text, help);
            self.config
                .faults
                .push(diagnostic.of_kind(RuleId::NeverFires).at(handler.place));
        }
    }
}

/// The error in an entry that keeps its plugin from being installed or loaded, if there is one.
fn fatal_error(entry: Node, has_manifest: bool) -> Option<Diagnostic> {
    if let Some(inner) = entry.get("hooks").and_then(|hooks| hooks.get("hooks")) {
        return Some(inner.error(
            RuleId::FileIgnored,
            clause!("settings.plugin"),
            "the plugin cannot be installed: its entry has `hooks` inside `hooks`",
            "Put the events directly under the entry's `hooks`.",
        ));
    }
    let strict = entry.get("strict").filter(|strict| strict.value == false)?;
    let component = COMPONENTS
        .into_iter()
        .find(|key| entry.get(key).is_some())?;
    if !has_manifest {
        return None;
    }
    let text = format!(
        "the plugin does not load: its entry has `{component}` and is not strict, and it has a \
         plugin.json too"
    );
    let help = "Remove `strict`, or the plugin's plugin.json.";
    let diagnostic = strict.error(RuleId::FileIgnored, clause!("settings.plugin"), text, help);
    Some(diagnostic.sharing_cause("an entry that is not strict"))
}
