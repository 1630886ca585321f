//! Extensions: those installed in the home, and a case's `plugin` (gemini.extension).

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::super::policy::rule::Tier;
use super::super::variables::Variables;
use super::sources::SettingsFiles;
use super::{components, hooks, policy_file, rules};
use crate::shared::env_file::parse_env_file;
use crate::shared::settings::file_ignored;
use hookrig_core::diagnostic::{Diagnostic, Place};
use hookrig_core::engine::host::{Disk, FileKind};
use hookrig_core::engine::state::Layout;
use hookrig_core::settings::{Config, Dialect, Document, Handler, Scope, Unreadable};
use hookrig_core::spec::clause;
use hookrig_core::syntax::wildcard::wildcard;

pub const MANIFEST: &str = "gemini-extension.json";
pub const HOOKS_FILE: &str = "hooks/hooks.json";
/// The placeholder for an extension's directory. A handler's `env` keeps its value under this name.
pub const ROOT: &str = "extensionPath";

/// Where extensions are installed.
pub const DIRECTORY: &str = "~/.gemini/extensions";
/// The file that `gemini extensions link` leaves instead of a copy.
pub const INSTALL_RECORD: &str = ".gemini-extension-install.json";

pub fn add_all(config: &mut Config, layout: &Layout, disk: &dyn Disk) {
    let mut roots = Vec::new();
    for directory in disk.list(&layout.place(DIRECTORY)) {
        if disk.kind(&directory) == Some(FileKind::Directory) {
            roots.push(linked_directory(&directory, disk).unwrap_or(directory));
        }
    }
    for plugin in layout.plugins() {
        if !roots.contains(plugin) {
            roots.push(plugin.clone());
        }
    }
    for root in roots {
        match manifest(&root, disk) {
            Ok(manifest) => add(config, &root, &manifest, layout, disk),
            Err(error) => config.faults.push(ignored("the whole extension", error)),
        }
    }
}

/// Where `gemini extensions install` copies an extension to. None for one that does not load.
pub fn installed_directory(root: &Path, disk: &dyn Disk) -> Option<String> {
    let manifest = manifest(root, disk).ok()?;
    let name = manifest.root().text("name")?;
    Some(format!("{DIRECTORY}/{name}"))
}

/// Fills in an extension's placeholders and settings. Nothing is quoted, and other variables are
/// left to the shell.
pub fn fill_placeholders(text: &str, variables: &Variables, layout: &Layout) -> String {
    let mut text = text
        .replace("${workspacePath}", &layout.project.to_string_lossy())
        .replace("${pathSeparator}", "/")
        .replace("${/}", "/");
    for (name, value) in variables {
        text = text.replace(&format!("${{{name}}}"), value);
    }
    text
}

fn linked_directory(installed: &Path, disk: &dyn Disk) -> Option<PathBuf> {
    let record = read_strict_json(&installed.join(INSTALL_RECORD), disk)?;
    if record["type"] != "link" {
        return None;
    }
    record["source"].as_str().map(PathBuf::from)
}

fn read_strict_json(file: &Path, disk: &dyn Disk) -> Option<Value> {
    serde_json::from_str(&disk.read(file).ok()?).ok()
}

fn unreadable(file: &Path, cause: &str) -> Unreadable {
    Unreadable {
        cause: cause.into(),
        place: Place::line(file, 1),
    }
}

fn ignored(what: &str, error: Unreadable) -> Diagnostic {
    let text = format!("{what} is ignored: {}", error.cause);
    let help = format!(
        "An extension has a {MANIFEST} with a name and a version, and its events under \"hooks\" \
         in {HOOKS_FILE}. Both are JSON without comments."
    );
    file_ignored(clause!("gemini.extension"), text, help, error.place)
}

fn manifest(root: &Path, disk: &dyn Disk) -> Result<Document, Unreadable> {
    let file = root.join(MANIFEST);
    let Ok(text) = disk.read(&file) else {
        return Err(unreadable(&file, &format!("it has no {MANIFEST}")));
    };
    let manifest = Document::json(&file, &text, Dialect::Strict)?;
    let name = manifest.root().text("name").unwrap_or_default();
    if name.is_empty() || manifest.root().get("version").is_none() {
        return Err(unreadable(&file, "its manifest lacks a name or a version"));
    }
    if !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-') {
        return Err(unreadable(
            &file,
            "its name contains more than letters, digits and dashes",
        ));
    }
    Ok(manifest)
}

fn add(config: &mut Config, root: &Path, manifest: &Document, layout: &Layout, disk: &dyn Disk) {
    let manifest = manifest.root();
    let name = manifest.text("name").unwrap_or_default();
    if !is_enabled(name, layout, disk) {
        return;
    }
    config.plugins.push(root.into());
    let mut env = Variables::new();
    let values = setting_values(name, layout, disk);
    for setting in manifest
        .list("settings")
        .filter_map(|setting| setting.text("envVar"))
    {
        if let Some(value) = values.get(setting) {
            env.insert(setting.into(), value.clone());
        }
    }
    env.insert(ROOT.into(), root.to_string_lossy().into());
    add_hooks(config, &root.join(HOOKS_FILE), env, layout, disk);

    for item in SettingsFiles::default().items(manifest.get("excludeTools")) {
        rules::exclude(config, item);
    }
    add_servers(config, &manifest.value["mcpServers"]);
    policy_file::add_all(config, &root.join("policies"), Tier::Extension, disk);
    components::add_under(config, root, disk);
}

fn add_hooks(config: &mut Config, file: &Path, env: Variables, layout: &Layout, disk: &dyn Disk) {
    let Ok(text) = disk.read(file) else { return };
    let document = match Document::json(file, &text, Dialect::Strict) {
        Ok(document) => document,
        Err(error) => return config.faults.push(ignored("the whole file", error)),
    };
    let template = Handler {
        scope: Scope::Plugin,
        env,
        ..Handler::default()
    };
    let first = config.handlers.len();
    hooks::add(config, document.root(), &template, &Variables::new());
    for handler in &mut config.handlers[first..] {
        for value in handler.env.values_mut() {
            *value = fill_placeholders(value, &template.env, layout);
        }
    }
}

/// Adds an extension's MCP servers. A server of the same name in the settings takes precedence. No
/// extension can mark its own server as trusted.
fn add_servers(config: &mut Config, servers: &Value) {
    let known = config
        .other
        .entry("mcpServers")
        .or_insert(serde_json::json!({}));
    let Some(known) = known.as_object_mut() else {
        return;
    };
    for (name, server) in servers.as_object().into_iter().flatten() {
        known.entry(name).or_insert(server.clone());
    }
}

/// The values that the user gave an extension's settings: for all projects, and then for this one.
fn setting_values(name: &str, layout: &Layout, disk: &dyn Disk) -> Variables {
    let files = [
        layout.place(DIRECTORY).join(name).join(".env"),
        layout.project.join(".env"),
    ];
    let texts = files.iter().filter_map(|file| disk.read(file).ok());
    texts.flat_map(|text| parse_env_file(&text)).collect()
}

/// Whether an extension is enabled. The last override that matches the project decides, and one
/// that starts with `!` disables.
fn is_enabled(name: &str, layout: &Layout, disk: &dyn Disk) -> bool {
    let file = layout.place(DIRECTORY).join("extension-enablement.json");
    let enablement = read_strict_json(&file, disk).unwrap_or_default();
    let overrides = enablement[name]["overrides"]
        .as_array()
        .into_iter()
        .flatten();
    let project = layout.on_the_machine(&format!("{}/", layout.project.display()));
    let deciding = overrides.filter_map(Value::as_str).rfind(|pattern| {
        wildcard(
            &layout.on_the_machine(pattern.trim_start_matches('!')),
            &project,
        )
    });
    !deciding.is_some_and(|pattern| pattern.starts_with('!'))
}
