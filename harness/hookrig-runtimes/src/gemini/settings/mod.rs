//! Gemini CLI's sources of hooks and rules, loaded as it loads them.

mod components;
pub mod extension;
pub mod flags;
mod hooks;
mod policy_file;
mod rules;
mod sources;

use std::path::{Path, PathBuf};

use serde_json::json;

use self::sources::SettingsFiles;
use super::policy::rule::Tier;
use super::profile::{PROJECT_SETTINGS, USER_SETTINGS};
use super::{mcp, options, variables};
use crate::shared::keys::KeyTable;
use crate::shared::settings::json_value;
use crate::shared::settings::{file_ignored, setting};
use hookrig_core::diagnostic::{Diagnostic, Place, RuleId};
use hookrig_core::engine::host::Disk;
use hookrig_core::engine::path::{normalize, resolve};
use hookrig_core::engine::state::Layout;
use hookrig_core::session_kind::SessionKind;
use hookrig_core::settings::{Config, Document, Handler, Scope};
use hookrig_core::settings::{Reach, Unsimulated};
use hookrig_core::spec::clause;
use std::sync::LazyLock;

pub static KEYS: LazyLock<KeyTable> =
    LazyLock::new(|| KeyTable::parse(include_str!("keys.txt"), clause!("gemini.not-simulated")));

const POLICIES: &str = ".gemini/policies";

pub fn load(layout: &Layout, disk: &dyn Disk) -> Config {
    let mut config = Config::default();
    if !is_trusted(layout) && layout.session == SessionKind::Headless {
        refuse_untrusted_directory(&mut config);
        return config;
    }
    let mut sources = read_sources(&mut config, layout, disk);
    // A case whose flags are not all simulated is refused as it loads.
    let flags = flags::as_settings(&layout.args).unwrap_or_default();
    sources.add(
        Scope::Flag,
        Document::of(Path::new("args"), 1, flags.clone()),
    );

    // The settings say which `.env` counts, and are then read again with its variables.
    sources.variables = layout.env.clone();
    config.other = sources.merged();
    config.env = variables::from_env_file(layout, &config, disk);
    sources.variables = variables::of_the_cli(layout, &config);
    config.other = sources.merged();
    // These lists add up over the files, but a flag replaces them all.
    for key in ["policyPaths", "adminPolicyPaths"] {
        if let Some(paths) = flags.get(key) {
            config.other.insert(key.into(), paths.clone());
        }
    }

    add_hooks(&mut config, &sources);
    add_policies(&mut config, layout, disk);
    rules::add(&mut config, &sources);
    narrow_allowed_servers(&mut config, &sources);
    mcp::load_enablement(&mut config, layout, disk);
    components::add_usual(&mut config, layout, disk);
    extension::add_all(&mut config, layout, disk);
    hooks::apply_switches(&mut config, &sources.variables);
    set_modes(&mut config);
    note_unsimulated(&mut config, &sources, layout, disk);
    if !is_trusted(layout) {
        restrict_untrusted(&mut config);
    }

    let directories = paths(&config, &["context", "includeDirectories"], layout);
    config.directories = directories
        .iter()
        .map(|directory| resolve(directory, disk))
        .collect();
    config
}

fn note_unsimulated(
    config: &mut Config,
    sources: &SettingsFiles,
    layout: &Layout,
    disk: &dyn Disk,
) {
    for (_, root) in sources.roots() {
        let keys = KEYS.check(root, "any");
        config.unsimulated.extend(keys.unsimulated);
        for (node, cause) in keys.mistyped {
            let cause = format!("what Gemini CLI does with a value of the wrong type ({cause})");
            let unknown =
                Unsimulated::new(Reach::Everything, clause!("gemini.not-simulated"), &cause);
            config
                .unsimulated
                .push(unknown.with_help("Correct the value.").at(node));
        }
    }
    KEYS.check_surroundings(layout, disk, config);
}

/// What the user has answered about the project. The nearest directory with an answer decides.
pub fn saved_trust(layout: &Layout, disk: &dyn Disk) -> Option<bool> {
    if options::is_off(&load(layout, disk), &["security", "folderTrust", "enabled"]) {
        return Some(true);
    }
    let saved = json_value(&layout.place("~/.gemini/trustedFolders.json"), disk);
    let answers = saved.as_object()?.iter().filter(|(directory, level)| {
        let directory = Path::new(directory);
        let covered = directory
            .parent()
            .filter(|_| *level == "TRUST_PARENT")
            .unwrap_or(directory);
        layout.project.starts_with(covered)
    });
    let (_, level) = answers.max_by_key(|(directory, _)| directory.len())?;
    Some(level != "DO_NOT_TRUST")
}

/// Loads one settings file or policy file by itself.
pub fn load_file(file: &Path, disk: &dyn Disk) -> Config {
    let mut config = Config::default();
    let Ok(text) = disk.read(file) else {
        return config;
    };
    if policy_file::is_policy_file(file) {
        policy_file::add(&mut config, file, &text, Tier::User);
        return config;
    }
    let mut sources = SettingsFiles::default();
    sources.add_text(Scope::Project, file, &text, &mut config);
    config.other = sources.merged();
    add_hooks(&mut config, &sources);
    rules::add(&mut config, &sources);
    hooks::apply_switches(&mut config, &sources.variables);
    config
}

/// Whether the project is trusted. The case says so, and the variables can only take trust away.
fn is_trusted(layout: &Layout) -> bool {
    let is_set = |name: &str, value: &str| layout.env.get(name).is_some_and(|set| set == value);
    !layout.untrusted
        && !is_set("GEMINI_RESTRICTED_MODE", "true")
        && !is_set("GEMINI_CLI_TRUST_WORKSPACE", "false")
}

fn refuse_untrusted_directory(config: &mut Config) {
    let text = "a headless Gemini CLI refuses to start in an untrusted directory";
    let help = "Leave `trusted` out. In CI, the real CLI needs GEMINI_CLI_TRUST_WORKSPACE=true.";
    config
        .faults
        .push(Diagnostic::new(clause!("gemini.trust"), text, help));
    config.refuses_to_start = true;
}

fn read_sources(config: &mut Config, layout: &Layout, disk: &dyn Disk) -> SettingsFiles {
    let named_by = |variable: &str| {
        let path = layout.env.get(variable).filter(|path| !path.is_empty())?;
        Some((Scope::Managed, layout.project.join(path)))
    };
    let mut files = Vec::from_iter(named_by("GEMINI_CLI_SYSTEM_DEFAULTS_PATH"));
    files.push((Scope::User, layout.place(USER_SETTINGS)));
    if is_trusted(layout) {
        files.push((Scope::Project, layout.place(PROJECT_SETTINGS)));
    }
    let managed = layout.managed.clone().map(|file| (Scope::Managed, file));
    files.extend(named_by("GEMINI_CLI_SYSTEM_SETTINGS_PATH").or(managed));

    let mut sources = SettingsFiles::default();
    for (scope, file) in files {
        if let Ok(text) = disk.read(&file) {
            sources.add_text(scope, &file, &text, config);
        }
        // The CLI has no flag for settings, so `--live` adds the `hook:` shorthand to the user's.
        if let (Scope::User, Some(flags)) = (scope, &layout.flags) {
            sources.add(
                Scope::Flag,
                Document::of(Path::new("hook"), 1, flags.clone()),
            );
        }
    }
    sources
}

fn add_hooks(config: &mut Config, sources: &SettingsFiles) {
    for (scope, root) in sources.roots() {
        let template = Handler {
            scope,
            ..Handler::default()
        };
        hooks::add(config, root, &template, &sources.variables);
    }
}

/// Reads a list of paths, each relative to the project or to `~/`.
fn paths(config: &Config, keys: &[&str], layout: &Layout) -> Vec<PathBuf> {
    let written = options::list(config, keys).unwrap_or_default();
    written
        .iter()
        .map(|path| normalize(&layout.place(path)))
        .collect()
}

fn add_policies(config: &mut Config, layout: &Layout, disk: &dyn Disk) {
    let of_the_admin = paths(config, &["adminPolicyPaths"], layout);
    let mut of_the_user = paths(config, &["policyPaths"], layout);
    if of_the_user.is_empty() {
        of_the_user.push(layout.place("~/.gemini/policies"));
    }
    for path in &of_the_admin {
        policy_file::add_all(config, path, Tier::Admin, disk);
    }
    for path in &of_the_user {
        policy_file::add_all(config, path, Tier::User, disk);
    }

    let named = [of_the_admin, of_the_user].concat();
    let unread = |root: &Path| {
        let mut files = policy_file::files_at(&root.join(POLICIES), disk);
        files.retain(|file| !named.iter().any(|path| file.starts_with(path)));
        files
    };
    for file in unread(&layout.project) {
        let text = "the whole file is ignored: Gemini CLI reads no policies from a project";
        let help = "Name it under policyPaths, or move it to ~/.gemini/policies.";
        let diagnostic = file_ignored(
            clause!("gemini.policy-file"),
            text,
            help,
            Place::line(&file, 1),
        );
        config.faults.push(diagnostic);
    }
    for file in unread(&layout.home) {
        let text = "the whole file is ignored: policyPaths takes the place of ~/.gemini/policies";
        let help = "Add ~/.gemini/policies to policyPaths.";
        let diagnostic = Diagnostic::new(clause!("gemini.policy-paths"), text, help);
        config.faults.push(
            diagnostic
                .of_kind(RuleId::FileIgnored)
                .at(Place::line(&file, 1)),
        );
    }
}

/// Keeps a server in `mcp.allowed` only if every file that has such a list names it (gemini.mcp).
fn narrow_allowed_servers(config: &mut Config, sources: &SettingsFiles) {
    let Some(mut allowed) = options::list(config, &["mcp", "allowed"]) else {
        return;
    };
    for list in sources.all(&["mcp", "allowed"]) {
        let items = sources.items([list]);
        allowed.retain(|server| items.iter().any(|item| item.text == *server));
    }
    let allowed = json!(allowed);
    config.other["mcp"]["allowed"] = allowed;
}

fn set_modes(config: &mut Config) {
    // Only the command line can ask for yolo mode.
    let mode = setting(config, &["general", "defaultApprovalMode"]).as_str();
    let by_former_name = setting(config, &["tools", "approvalMode"]).as_str();
    config.mode = mode
        .or(by_former_name)
        .filter(|mode| ["default", "auto_edit", "plan"].contains(mode))
        .map(String::from);
    if options::is_off(config, &["general", "plan", "enabled"]) {
        config.barred_modes = vec!["plan"];
    }
    if options::is_on(config, &["security", "disableYoloMode"]) {
        config.fatal_modes = vec!["yolo"];
    }
}

/// What a terminal leaves of the user's own settings in an untrusted directory.
fn restrict_untrusted(config: &mut Config) {
    config.handlers.clear();
    config.barred_modes = vec!["auto_edit", "yolo", "plan"];
    let text = "the directory is not trusted, so its settings are not read, and no hook runs";
    let fault = Diagnostic::new(clause!("gemini.interactive"), text, "Leave `trusted` out.");
    config.faults.push(fault.of_kind(RuleId::FileIgnored));
}
