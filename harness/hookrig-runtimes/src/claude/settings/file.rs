//! One settings file: whether it is accepted, and what it adds to the configuration.

use serde_json::Value;

use super::super::permission::files::BLOCKS_OUTSIDE_READS;
use super::super::permission::syntax;
use super::super::profile::current_mode_name;
use super::ClaudeLoader;
use super::KEYS;
use super::hooks::{ParsedHooks, dropped};
use super::switches::Switch;
use crate::claude::permission::NEVER_PROMPTS;
use crate::shared::keys::KeyFindings;
use hookrig_core::diagnostic::{Diagnostic, RuleId};
use hookrig_core::engine::path::normalize;
use hookrig_core::settings::{Behavior, Handler, Node, Rule, Scope, merge};
use hookrig_core::settings::{Reach, Unsimulated};
use hookrig_core::spec::clause;
use hookrig_core::text::plain;

/// The variables that a project's own files cannot set (process.variables).
const USERS_VARIABLES: [&str; 4] = ["HOME", "TMPDIR", "XDG_CONFIG_HOME", "CLAUDE_CONFIG_DIR"];

fn is_in_the_project(scope: Scope) -> bool {
    matches!(scope, Scope::Project | Scope::Local)
}

impl ClaudeLoader<'_> {
    pub(super) fn settings(&mut self, root: Node, scope: Scope) {
        let keys = KEYS.check(
            root,
            if scope == Scope::Managed {
                "managed"
            } else {
                "other"
            },
        );
        let mut hooks = ParsedHooks {
            fatal: refused_values(root, &keys),
            ..ParsedHooks::default()
        };
        hooks.find_misplaced(root, self.events);
        if let Some(node) = root.get("hooks") {
            let template = Handler {
                scope,
                ..Handler::default()
            };
            hooks.read(node, self.events, &template);
        }
        if !self.add_hooks(hooks) {
            return;
        }
        for (key, node) in root.fields() {
            self.setting(key, node, scope);
        }
        self.config.unsimulated.extend(keys.unsimulated);
        if let Some(enabled) = root.get("sandbox").and_then(|node| node.get("enabled")) {
            self.sandbox(enabled);
        }
    }

    /// The last scope that sets `sandbox.enabled` decides.
    fn sandbox(&mut self, enabled: Node) {
        let reach = Reach::Approval("Bash");
        self.config.unsimulated.retain(|known| known.reach != reach);
        if enabled.value == true {
            let cause = "sandbox.enabled may approve a shell command";
            self.config.unsimulated.push(
                Unsimulated::new(reach, clause!("settings.not-simulated"), cause).at(enabled),
            );
        }
    }

    fn setting(&mut self, key: &str, node: Node, scope: Scope) {
        if let Some(switch) = Switch::named(key) {
            return self.switches.set(switch, node, scope);
        }
        match key {
            "hooks" => {}
            "additionalMarketplaces" => self.setting("extraKnownMarketplaces", node, scope),
            "permissions" => self.permissions(node, scope),
            "env" => self.variables(node, scope),
            "pluginConfigs" if is_in_the_project(scope) => self.config.remarks.push(node.warning(
                RuleId::UnknownKey,
                clause!("plugin.options"),
                "`pluginConfigs` has no effect in a project's settings",
                "Move it to ~/.claude/settings.json.",
            )),
            "pluginConfigs" => merge(&mut self.plugin_configs, node.value),
            _ => {
                let known = self.config.other.entry(key).or_insert(Value::Null);
                merge(known, node.value);
            }
        }
    }

    fn variables(&mut self, env: Node, scope: Scope) {
        for (name, value) in env.fields() {
            if is_in_the_project(scope) && USERS_VARIABLES.contains(&name) {
                continue;
            }
            self.config.env.insert(name.into(), plain(value.value));
        }
    }

    fn permissions(&mut self, permissions: Node, scope: Scope) {
        if self.is_trusted(scope) {
            self.rules(permissions, Behavior::Allow, scope);
            self.directories(permissions);
        } else if permissions.list("allow").next().is_some() {
            self.config.faults.push(permissions.warning(
                RuleId::IneffectiveRule,
                clause!("settings.trust"),
                "the directory is not trusted, so the project's allow rules are ignored",
                "Trust the directory, or allow it in your own settings.",
            ));
        }
        self.rules(permissions, Behavior::Ask, scope);
        self.rules(permissions, Behavior::Deny, scope);
        self.modes(permissions, scope);
        if permissions.value[BLOCKS_OUTSIDE_READS] == true {
            self.config
                .other
                .insert(BLOCKS_OUTSIDE_READS.into(), true.into());
        }
        if permissions.value[NEVER_PROMPTS] == true && !is_in_the_project(scope) {
            self.config.other.insert(NEVER_PROMPTS.into(), true.into());
        }
        let keys = KEYS.plain_keys().into_iter();
        let known: Vec<_> = keys
            .filter_map(|key| key.strip_prefix("permissions."))
            .collect();
        let warnings = permissions.unknown_keys(&known, clause!("settings.unknown-key"));
        self.config.remarks.extend(warnings);
    }

    /// Whether a scope's settings are trusted (settings.trust). Local settings are the user's own,
    /// unless they came with the repository.
    fn is_trusted(&self, scope: Scope) -> bool {
        match scope {
            // A terminal asks for trust first (interactive.trust).
            Scope::Project => !self.layout.stays_untrusted(),
            Scope::Local => {
                !self.layout.stays_untrusted() || !self.git_tracks(".claude/settings.local.json")
            }
            _ => true,
        }
    }

    /// Whether git tracks a file. Git's index has each path in full, with a NUL after it.
    fn git_tracks(&self, name: &str) -> bool {
        let index = self.disk.read(&self.layout.project.join(".git/index"));
        let index = index.unwrap_or_default();
        let entry = format!("{name}\0");
        let mut found = index.match_indices(&entry);
        // A match after a slash is the end of another path.
        found.any(|(at, _)| !index[..at].ends_with('/'))
    }

    fn rules(&mut self, permissions: Node, behavior: Behavior, scope: Scope) {
        for node in permissions.list(&behavior.to_string()) {
            let rule = Rule {
                behavior,
                text: node.value.as_str().unwrap_or_default().into(),
                scope,
                ..Rule::default()
            };
            self.rule(node, rule);
        }
    }

    pub(super) fn rule(&mut self, node: Node, mut rule: Rule) {
        // Observed: front matter accepts the `(*)` for which settings skip an MCP rule.
        if rule.scope == Scope::Component
            && let Some(tool) = rule.text.strip_suffix("(*)")
        {
            rule.text = tool.into();
        }
        if let Some(cause) = syntax::skip_reason(&rule.text, rule.behavior) {
            return self.config.faults.push(
                node.warning(
                    RuleId::IneffectiveRule,
                    clause!("rule.syntax"),
                    format!(
                        "the {} rule {} is skipped: {cause}",
                        rule.behavior,
                        Value::from(rule.text)
                    ),
                    "Write Tool or Tool(specifier).",
                )
                .sharing_cause(cause),
            );
        }
        self.config.rules.push(Rule {
            place: node.place(),
            ..rule
        });
    }

    fn directories(&mut self, permissions: Node) {
        for node in permissions.list("additionalDirectories") {
            let directory = match node.value.as_str() {
                Some("~") => self.layout.home.clone(),
                Some(name) => self.layout.place(name),
                None => continue,
            };
            self.config.directories.push(normalize(&directory));
        }
    }

    fn modes(&mut self, permissions: Node, scope: Scope) {
        if let Some(mode) = permissions.text("defaultMode") {
            // settings.scopes: a project's own files cannot switch the prompts off.
            let needs_the_user = matches!(mode, "bypassPermissions" | "auto");
            if !(needs_the_user && is_in_the_project(scope)) {
                self.config.mode = Some(current_mode_name(mode).into());
            }
        }
        if permissions.get("disableBypassPermissionsMode").is_some() {
            self.config.barred_modes.push("bypassPermissions");
        }
        if permissions.get("disableAutoMode").is_some() {
            self.config.barred_modes.push("auto");
        }
    }
}

/// Reports each value for which the whole file is dropped (settings.file-ignored).
fn refused_values(root: Node, keys: &KeyFindings) -> Vec<Diagnostic> {
    if !root.value.is_object() {
        return vec![dropped(
            root,
            "it is not a JSON object",
            "Put the settings inside { and }.",
        )];
    }
    let mistyped = keys.mistyped.iter();
    mistyped
        .map(|(node, cause)| dropped(*node, cause, "Correct this value, or remove it."))
        .collect()
}
