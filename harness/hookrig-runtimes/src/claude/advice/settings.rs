//! `ineffective-setting`: a key, a value or a whole file that Claude Code passes over in silence.
//!
//! Its author believes that something is allowed, denied or hooked, and nothing is.
//!
//! ```json
//! {"allowedTools": ["Bash(npm test)"], "permissions": {"defaultMode": "bypassPermissions"}}
//! ```

use std::path::Path;

use crate::shared::settings::read_json;
use hookrig_core::diagnostic::{Diagnostic, Place, RuleId};
use hookrig_core::engine::state::SessionState;
use hookrig_core::settings::{Document, Node};
use hookrig_core::spec::clause;
use hookrig_core::text::is_listed;

/// Keys that people write at the top of a settings file, each with help that names its replacement.
/// Claude Code gains settings all the time, so a key is never reported merely for being unknown.
const MISPLACED: [(&str, &str); 8] = [
    (
        "allow allowedTools allowed_tools allowed-tools allowedCommands autoApprove",
        "Put its rules under permissions.allow.",
    ),
    (
        "deny disallowedTools deniedTools blockedTools blockedCommands",
        "Put its rules under permissions.deny.",
    ),
    ("ask", "Put its rules under permissions.ask."),
    ("permission", "Write permissions."),
    (
        "defaultMode permissionMode",
        "Write permissions.defaultMode.",
    ),
    (
        "dangerouslySkipPermissions bypassPermissions",
        "Choose the mode on the command line, or in your own settings under permissions.defaultMode.",
    ),
    ("additionalDirectories", "Put it under permissions."),
    (
        "ignorePatterns",
        "Write Read(PATTERN) rules under permissions.deny.",
    ),
];

const ONLY_MANAGED: &str = "allowManagedHooksOnly allowManagedPermissionRulesOnly";

/// Files in a project's `.claude` directory that people expect to be read.
const UNREAD_IN_PROJECTS: &str =
    "hooks.json hooks/hooks.json settings.jsonc setting.json config.json permissions.json";

const UNREAD_IN_PLUGINS: &str =
    "hooks.json .claude-plugin/hooks.json .claude-plugin/hooks/hooks.json";

pub fn review(state: &SessionState, named: Option<&Path>) -> Vec<Diagnostic> {
    let directory = state.layout.project.join(".claude");
    let mut found = Vec::new();
    // A home has its settings in the same place as a project, but they may choose any mode.
    let is_a_home = ["projects", ".credentials.json"]
        .iter()
        .any(|name| state.disk.kind(&directory.join(name)).is_some());
    for name in ["settings.json", "settings.local.json"] {
        let Some(document) = read_json(&directory.join(name), state.disk) else {
            continue;
        };
        found.extend(in_any_file(document.root()));
        if !is_a_home {
            found.extend(in_a_projects_file(document.root()));
        }
    }
    let user_settings = state.layout.place("~/.claude/settings.json");
    for document in named
        .into_iter()
        .chain([&*user_settings])
        .filter_map(|file| read_json(file, state.disk))
    {
        found.extend(in_any_file(document.root()));
    }
    found.extend(unread_files(state, &directory));
    if let Some(plugin) = &state.layout.plugin {
        found.extend(in_a_plugin(state, plugin));
    }
    found
}

fn no_effect(place: Place, text: impl Into<String>, help: &str) -> Diagnostic {
    Diagnostic::new(clause!("settings.no-effect"), text, help)
        .of_kind(RuleId::IneffectiveSetting)
        .at(place)
}

fn in_any_file(root: Node) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    for (key, node) in root.fields().filter(|(_, node)| !node.is_blank()) {
        if let Some((_, help)) = MISPLACED.iter().find(|(keys, _)| is_listed(keys, key)) {
            let text = format!("`{key}` is not a setting at the top level, so it has no effect");
            found.push(no_effect(node.place(), text, help));
        }
    }
    found.extend(unexpanded_variables(root));
    found.extend(handlers_with_once(root));
    found
}

fn unexpanded_variables(root: Node) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    for (name, node) in root.get("env").iter().flat_map(|env| env.fields()) {
        let value = node.value.as_str().unwrap_or_default();
        let mut variables = ["HOME", "PATH", "PWD", "CLAUDE_PROJECT_DIR"].into_iter();
        let Some(variable) = variables.find(|variable| {
            value.contains(&format!("${variable}")) || value.contains(&format!("${{{variable}}}"))
        }) else {
            continue;
        };
        let text =
            format!("the ${variable} in `{name}` is not expanded, but passed on as it stands");
        let help =
            "Write the value in full, or set it in a SessionStart hook through CLAUDE_ENV_FILE.";
        found.push(no_effect(node.place(), text, help).sharing_cause("a variable in env"));
    }
    found
}

fn handlers_with_once(root: Node) -> Vec<Diagnostic> {
    let events = root.get("hooks").into_iter().flat_map(Node::fields);
    let groups = events.flat_map(|(_, groups)| groups.items());
    let handlers = groups.flat_map(|group| group.list("hooks"));
    let flags = handlers.filter_map(|handler| handler.get("once"));
    let text = "`once` counts only in a skill, so this handler runs every time";
    let help = "Remove it, and let the hook keep a mark for each session_id.";
    flags
        .filter(|once| once.value == true)
        .map(|once| no_effect(once.place(), text, help))
        .collect()
}

fn in_a_projects_file(root: Node) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    for (key, node) in root.fields() {
        if is_listed(ONLY_MANAGED, key) && node.value == true {
            let text = format!("`{key}` counts only in managed settings");
            found.push(no_effect(
                node.place(),
                text,
                "Move it there, or remove it.",
            ));
        }
    }
    let mode = root
        .get("permissions")
        .and_then(|node| node.get("defaultMode"));
    if let Some(mode) = mode.filter(|mode| mode.value == "bypassPermissions") {
        let text = "a project's own files cannot choose bypassPermissions, so this has no effect";
        let help = "Choose it on the command line, or in ~/.claude/settings.json.";
        found.push(no_effect(mode.place(), text, help));
    }
    found
}

/// The place of the field that defines hooks or rules, if the file has one.
fn hooks_or_rules(document: &Document) -> Option<Place> {
    let mut fields = document.root().fields();
    let keys = "hooks permissions PreToolUse PostToolUse Stop SessionStart UserPromptSubmit";
    let (_, node) = fields.find(|(key, node)| is_listed(keys, key) && !node.is_blank())?;
    Some(node.place())
}

fn unread_files(state: &SessionState, directory: &Path) -> Vec<Diagnostic> {
    // Where the settings have handlers, such a file is likely their source, or a plugin's.
    let is_explained = !state.config.handlers.is_empty()
        || state
            .disk
            .kind(&directory.with_file_name(".claude-plugin"))
            .is_some()
        || state.disk.kind(&directory.join(".claude-plugin")).is_some();
    let mut found = Vec::new();
    for name in UNREAD_IN_PROJECTS.split(' ').filter(|_| !is_explained) {
        if let Some(place) = read_json(&directory.join(name), state.disk)
            .as_ref()
            .and_then(hooks_or_rules)
        {
            let text = format!("Claude Code does not read .claude/{name}, so nothing in it counts");
            found.push(no_effect(
                place,
                text,
                "Move it into .claude/settings.json.",
            ));
        }
    }
    let ignore_file = directory.with_file_name(".claudeignore");
    let denies_reading = state
        .config
        .rules
        .iter()
        .any(|rule| rule.text.starts_with("Read("));
    if state.disk.kind(&ignore_file).is_some() && !denies_reading {
        let text = "Claude Code does not read .claudeignore, so the files in it can be read";
        let help = "Write Read(PATTERN) rules under permissions.deny.";
        found.push(no_effect(Place::line(ignore_file, 1), text, help));
    }
    found
}

fn in_a_plugin(state: &SessionState, root: &Path) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    // A plugin that has handlers may keep such a file for another runtime.
    if state.config.handlers.is_empty() && state.config.faults.is_empty() {
        for name in UNREAD_IN_PLUGINS.split(' ') {
            if let Some(place) = read_json(&root.join(name), state.disk)
                .as_ref()
                .and_then(hooks_or_rules)
            {
                let text = format!("Claude Code does not read a plugin's {name}");
                found.push(no_effect(place, text, "Move it to hooks/hooks.json."));
            }
        }
    }
    for name in [
        ".claude-plugin/plugin.json",
        "hooks/hooks.json",
        "settings.json",
    ] {
        let Some(document) = read_json(&root.join(name), state.disk) else {
            continue;
        };
        let permissions = document.root().get("permissions");
        let mut lists = ["allow", "ask", "deny"].into_iter();
        if let Some(list) =
            lists.find_map(|key| permissions?.get(key).filter(|one| !one.is_blank()))
        {
            let text = "a plugin cannot bring permission rules, so these have no effect";
            let help = "Ask users to add them to their settings, or decide in a PreToolUse hook.";
            found.push(no_effect(list.place(), text, help));
        }
        found.extend(handlers_with_once(document.root()));
    }
    found
}
