//! Loading one source of hooks. An invalid handler is dropped from a hook file, but discards the
//! whole of a settings file.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::KEYS;
use super::handler;
use super::{CopilotLoader, claude, rule};
use crate::copilot::events::{EVENTS, is_capitalised};
use crate::shared::keys::KeyFindings;
use crate::shared::settings::SettingsError;
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::engine::protocol::Event;
use hookrig_core::engine::shape::Shape;
use hookrig_core::session_kind::SessionKind;
use hookrig_core::settings::{Behavior, Dialect, Document, Handler, Node, Scope, merge};
use hookrig_core::spec::{ClauseId, clause};
use hookrig_core::text::nearest;

/// The settings that are kept in `Config::other`, from any settings file and from the user's alone.
const KEPT: [&str; 2] = ["enabledPlugins", "extraKnownMarketplaces"];
const KEPT_OF_THE_USER: [&str; 5] = [
    "defaultPermissionMode",
    "model",
    "disabledMcpServers",
    "permissions",
    "sandbox",
];

/// The kind of file that hooks come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HookFileKind {
    HookFile,
    Settings,
    Plugin,
}

/// A source of hooks, with what its handlers have in common.
pub struct HookSource {
    pub form: HookFileKind,
    pub scope: Scope,
    /// The variables that each of its handlers gets.
    pub env: BTreeMap<String, String>,
    /// Where its handlers start, if not in the project.
    pub cwd: Option<PathBuf>,
}

impl HookSource {
    pub fn new(form: HookFileKind, scope: Scope) -> Self {
        Self {
            form,
            scope,
            env: BTreeMap::new(),
            cwd: None,
        }
    }

    fn clause(&self) -> ClauseId {
        match self.form {
            HookFileKind::HookFile => clause!("copilot.hook-file"),
            HookFileKind::Settings => clause!("copilot.settings-file"),
            HookFileKind::Plugin => clause!("copilot.plugins"),
        }
    }
}

/// The result of reading a `hooks` object.
#[derive(Default)]
struct LoadedHooks {
    handlers: Vec<Handler>,
    /// The errors that each concern one handler.
    errors: Vec<SettingsError>,
    warnings: Vec<Diagnostic>,
}

impl CopilotLoader<'_> {
    pub(super) fn file(&mut self, file: &Path, source: &HookSource) {
        if let Some(document) = self.document(file, source) {
            self.hooks_of(document.root(), source);
        }
    }

    pub(super) fn document(&mut self, file: &Path, source: &HookSource) -> Option<Document> {
        let text = self.disk.read(file).ok()?;
        // Only the user's settings may have comments, trailing commas and a byte order mark.
        let parsed = if source.form == HookFileKind::Settings && source.scope == Scope::User {
            Document::json(file, text.trim_start_matches('\u{feff}'), Dialect::Lenient)
        } else {
            Document::json(file, &text, Dialect::Strict)
        };
        match parsed {
            Ok(document) => Some(document),
            Err(unreadable) => {
                let error = SettingsError::new(
                    unreadable.place,
                    unreadable.cause,
                    "Make it plain JSON, with no byte order mark.",
                );
                self.drop_file(error, source);
                None
            }
        }
    }

    /// Loads the `hooks` of a file, and the settings beside them.
    pub(super) fn hooks_of(&mut self, root: Node, source: &HookSource) {
        let checked = check_top(root, source);
        match checked.and_then(|()| self.read_events(root.get("hooks"), source)) {
            Err(error) => self.drop_file(error, source),
            Ok(found) if source.form != HookFileKind::HookFile && !found.errors.is_empty() => {
                for error in found.errors {
                    self.drop_file(error, source);
                }
                // These warnings will apply once the file is fixed.
                self.config.remarks.extend(found.warnings);
                self.config.remarks.extend(claude::unread_settings(root));
            }
            Ok(found) => self.keep(root, found, source),
        }
    }

    fn keep(&mut self, root: Node, mut found: LoadedHooks, source: &HookSource) {
        for error in found.errors {
            let diagnostic = error.into_diagnostic(
                "this handler is dropped",
                RuleId::NeverFires,
                source.clause(),
            );
            self.config.faults.push(diagnostic);
        }
        let applies_to_all = source.form == HookFileKind::Settings && source.scope != Scope::User;
        match root.get("disableAllHooks") {
            Some(switch) if applies_to_all => {
                self.disabled_at = (*switch.value == true).then(|| switch.place());
            }
            Some(switch) if *switch.value == true => {
                found.handlers.clear();
                self.config.faults.push(switch.warning(
                    RuleId::NeverFires,
                    clause!("copilot.disable"),
                    "disableAllHooks switches off the hooks of this file, and no others",
                    "Remove it to have them run.",
                ));
            }
            _ => {}
        }
        if source.form == HookFileKind::Settings {
            self.config
                .unsimulated
                .extend(check_keys(root, source.scope).unsimulated);
            self.keep_values(root, &KEPT);
            if source.scope == Scope::User {
                self.keep_values(root, &KEPT_OF_THE_USER);
                self.url_rules(root, "allowedUrls", Behavior::Allow, source.scope);
            }
            if source.scope == Scope::User || self.layout.session == SessionKind::Interactive {
                self.url_rules(root, "deniedUrls", Behavior::Deny, source.scope);
            }
        }
        self.config.handlers.extend(found.handlers);
        // A case shows only `Config::faults`, and has to say why a handler of the proposed event
        // did nothing.
        let (proposed, warnings): (Vec<_>, Vec<_>) = found
            .warnings
            .into_iter()
            .partition(|warning| warning.help == crate::PROPOSAL_HELP);
        self.config.faults.extend(proposed);
        self.config.remarks.extend(warnings);
        self.config.remarks.extend(claude::unread_settings(root));
    }

    fn keep_values(&mut self, settings: Node, keys: &[&str]) {
        for (key, node) in settings.fields().filter(|(key, _)| keys.contains(key)) {
            merge(
                self.config.other.entry(key).or_insert(Value::Null),
                node.value,
            );
        }
    }

    fn url_rules(&mut self, settings: Node, key: &str, behavior: Behavior, scope: Scope) {
        for item in settings.list(key) {
            if let Some(url) = item.value.as_str() {
                let rule = rule(behavior, format!("url({url})"), scope, item.place());
                self.config.rules.push(rule);
            }
        }
    }

    fn drop_file(&mut self, error: SettingsError, source: &HookSource) {
        let consequence = "Copilot CLI ignores the whole file";
        let diagnostic = error.into_diagnostic(consequence, RuleId::FileIgnored, source.clause());
        self.config.faults.push(diagnostic);
    }

    /// Reads the handlers of every event. It fails on a wrong structure, which discards the whole
    /// file whatever its kind.
    fn read_events(
        &self,
        hooks: Option<Node>,
        source: &HookSource,
    ) -> Result<LoadedHooks, SettingsError> {
        let mut found = LoadedHooks::default();
        let Some(hooks) = hooks else {
            return Ok(found);
        };
        for event in EVENTS {
            let Some(list) = hooks.get(event.name) else {
                continue;
            };
            if !list.value.is_array() {
                let error = SettingsError::at(
                    list,
                    format!("{} is not a list", event.name),
                    handler::SHAPE,
                );
                // Observed: under a capitalised name, such a value is skipped.
                if !is_capitalised(event.name) {
                    return Err(error);
                }
                let consequence = "its hooks never run";
                found.warnings.push(error.into_diagnostic(
                    consequence,
                    RuleId::NeverFires,
                    source.clause(),
                ));
            }
            for item in list.items() {
                self.read_item(item, event, source, &mut found)?;
            }
        }
        found
            .warnings
            .extend(hooks.fields().filter_map(unknown_event));
        Ok(found)
    }

    /// Reads one item of an event's list: a handler, or a group of handlers in Claude Code's style.
    fn read_item(
        &self,
        item: Node,
        event: &Event,
        source: &HookSource,
        found: &mut LoadedHooks,
    ) -> Result<(), SettingsError> {
        let is_group = |node: Node| node.value["hooks"].is_array();
        let (group, members) = if is_group(item) {
            (Some(item), item.list("hooks").collect())
        } else {
            (None, vec![item])
        };
        for member in members {
            if is_group(member) {
                return Err(SettingsError::at(
                    member,
                    "a group lies inside a group",
                    handler::SHAPE,
                ));
            }
            match handler::read(member, group, event, source, self.layout) {
                Ok(handler) => {
                    found.warnings.extend(claude::unread_keys(member));
                    found.handlers.extend(handler);
                }
                // An error in a group's matcher is reported once for all its handlers.
                Err(error) if found.errors.iter().any(|known| known.place == error.place) => {}
                Err(error) => found.errors.push(error),
            }
        }
        Ok(())
    }
}

fn check_keys(root: Node, scope: Scope) -> KeyFindings {
    let is_claudes = root
        .place()
        .file
        .parent()
        .is_some_and(|directory| directory.ends_with(".claude"));
    let kind = match scope {
        Scope::User => "user",
        _ if is_claudes => "claude",
        _ => "project",
    };
    KEYS.check(root, kind)
}

fn check_settings(root: Node, scope: Scope) -> Result<(), SettingsError> {
    if let Some((node, cause)) = check_keys(root, scope).mistyped.first() {
        return Err(SettingsError::at(
            *node,
            cause,
            "Correct this value, or remove it.",
        ));
    }
    let marketplaces = root.get("extraKnownMarketplaces");
    for (name, marketplace) in marketplaces.into_iter().flat_map(Node::fields) {
        let kind = marketplace.value["source"]["source"].as_str();
        if !matches!(kind, Some("github" | "git" | "directory")) {
            let cause = format!(
                "the source of the marketplace {name} is none of github, git and directory"
            );
            let help = "Use one of those, or move the hooks to .github/hooks/.";
            return Err(SettingsError::at(marketplace, cause, help));
        }
    }
    Ok(())
}

fn check_top(root: Node, source: &HookSource) -> Result<(), SettingsError> {
    if !root.value.is_object() {
        return Err(SettingsError::at(
            root,
            "it is not an object",
            handler::SHAPE,
        ));
    }
    if source.form == HookFileKind::Settings {
        return check_settings(root, source.scope);
    }
    if let Some(version) = root.get("version")
        && version.value.as_f64() != Some(1.0)
    {
        return Err(SettingsError::at(
            version,
            "its version is not 1",
            r#"Write "version": 1."#,
        ));
    }
    // A script may keep its own JSON in the same directory, and nothing is lost by skipping that.
    let names_an_event = EVENTS.iter().any(|event| root.get(event.name).is_some());
    if root
        .get("hooks")
        .map_or(names_an_event, |hooks| !hooks.value.is_object())
    {
        return Err(SettingsError::at(
            root,
            "it has no `hooks` object",
            handler::SHAPE,
        ));
    }
    handler::check_shapes(root, &[("disableAllHooks", Shape::Flag)])
}

fn unknown_event((name, node): (&str, Node)) -> Option<Diagnostic> {
    let names = || EVENTS.iter().map(|event| event.name);
    if names().any(|known| known == name) || !node.value.is_array() {
        return None;
    }
    let help = match nearest(name, names()) {
        _ if crate::is_proposed(name) => crate::PROPOSAL_HELP.into(),
        Some(meant) => format!("Did you mean `{meant}`?"),
        None => {
            let plain: Vec<_> = names().filter(|name| !is_capitalised(name)).collect();
            format!("Its events are: {}.", plain.join(", "))
        }
    };
    let text = format!("Copilot CLI has no event {name}, so these hooks never run");
    let warning = node.warning(RuleId::NeverFires, clause!("copilot.hook-file"), text, help);
    Some(warning.with_severity(Severity::Error))
}
