//! One settings file: whether it stands, and what it adds to the configuration.

use serde_json::Value;

use super::super::permission::syntax;
use super::hooks::{Hooks, dropped};
use super::{Loader, keys};
use crate::diagnostic::{Diagnostic, Kind};
use crate::engine::path::normalize;
use crate::engine::shape;
use crate::settings::{Behavior, Handler, Node, Rule, Scope};
use crate::spec::clause;

impl Loader<'_> {
    pub(super) fn settings(&mut self, root: Node, scope: Scope) {
        let mut hooks = Hooks {
            fatal: mistyped(root),
            ..Hooks::default()
        };
        hooks.strays(root, self.events);
        if let Some(node) = root.get("hooks") {
            hooks.read(
                node,
                self.events,
                &Handler {
                    scope,
                    ..Handler::default()
                },
            );
        }
        if !self.adopt(hooks) {
            return;
        }
        for (key, node) in root.fields() {
            match key {
                "hooks" => {}
                "permissions" => self.permissions(node, scope),
                "env" => {
                    let text = |value: &Value| {
                        value
                            .as_str()
                            .map_or_else(|| value.to_string(), String::from)
                    };
                    self.config.env.extend(
                        node.fields()
                            .map(|(name, value)| (name.into(), text(value.value))),
                    );
                }
                "disableAllHooks" | "allowManagedHooksOnly" | "allowManagedPermissionRulesOnly" => {
                    self.switch(key, node, scope)
                }
                _ => crate::settings::merge(
                    self.config.other.entry(key).or_insert(Value::Null),
                    node.value,
                ),
            }
        }
    }

    fn permissions(&mut self, permissions: Node, scope: Scope) {
        let is_from_the_folder = matches!(scope, Scope::Project | Scope::Local);
        let is_distrusted = self.layout.untrusted && scope == Scope::Project;
        for (key, behavior) in [
            ("allow", Behavior::Allow),
            ("ask", Behavior::Ask),
            ("deny", Behavior::Deny),
        ] {
            for node in permissions.list(key) {
                if is_distrusted && behavior == Behavior::Allow {
                    let text =
                        "the folder is not trusted, so the project's allow rules are ignored";
                    self.config.faults.push(permissions.warning(
                        Kind::IneffectiveRule,
                        clause!("settings.trust"),
                        text,
                        "Trust the folder, or allow it in your own settings.",
                    ));
                    break;
                }
                self.rule(
                    node,
                    node.value.as_str().unwrap_or_default(),
                    Rule {
                        behavior,
                        scope,
                        ..Rule::default()
                    },
                );
            }
        }
        for folder in permissions
            .list("additionalDirectories")
            .filter_map(|node| node.value.as_str())
            .filter(|_| !is_distrusted)
        {
            let in_home = folder.strip_prefix("~/").or((folder == "~").then_some(""));
            let folder = in_home.map_or_else(
                || self.layout.project.join(folder),
                |rest| self.layout.home.join(rest),
            );
            self.config.directories.push(normalize(&folder));
        }
        if let Some(mode) = permissions
            .text("defaultMode")
            .filter(|mode| !is_from_the_folder || !["bypassPermissions", "auto"].contains(mode))
        {
            self.config.mode = Some(if mode == "manual" { "default" } else { mode }.into());
        }
        for (key, mode) in [
            ("disableBypassPermissionsMode", "bypassPermissions"),
            ("disableAutoMode", "auto"),
        ] {
            self.config
                .barred_modes
                .extend(permissions.get(key).map(|_| mode));
        }
        let known: Vec<_> = keys::PERMISSIONS.iter().map(|(key, _)| *key).collect();
        self.config
            .remarks
            .extend(permissions.unknown_keys(&known, clause!("settings.unknown-key")));
    }

    pub(super) fn rule(&mut self, node: Node, text: &str, like: Rule) {
        // Observed: front matter forgives the `(*)` for which settings skip an MCP rule.
        let text = match text.strip_suffix("(*)") {
            Some(tool) if like.scope == Scope::Component => tool,
            _ => text,
        };
        match syntax::fault(text, like.behavior) {
            Some(cause) => {
                let text = format!(
                    "the {} rule {} is skipped: {cause}",
                    like.behavior,
                    Value::from(text)
                );
                self.config.faults.push(
                    node.warning(
                        Kind::IneffectiveRule,
                        clause!("rule.syntax"),
                        text,
                        "Write Tool or Tool(specifier).",
                    )
                    .sharing_cause(cause),
                );
            }
            None => self.config.rules.push(Rule {
                text: text.into(),
                place: node.place(),
                ..like
            }),
        }
    }
}

fn mistyped(root: Node) -> Vec<Diagnostic> {
    if !root.value.is_object() {
        return vec![dropped(
            root,
            "it is not a JSON object",
            "Put the settings inside { and }.",
        )];
    }
    let top = root
        .fields()
        .filter_map(|(key, node)| Some((node, keys::shape(key)?.check(key, node.value))));
    let permissions = keys::PERMISSIONS.iter().filter_map(|(key, shape)| {
        root.get("permissions")?
            .get(key)
            .map(|node| (node, shape.check(&format!("permissions.{key}"), node.value)))
    });
    let inner = keys::REQUIRED.iter().filter_map(|(key, shapes)| {
        let node = root.get(key)?;
        Some((
            node,
            shape::required(node.value.as_object()?, shapes)
                .map_err(|cause| format!("in {key}, {cause}")),
        ))
    });
    let checked = top.chain(permissions).chain(inner);
    checked
        .filter_map(|(node, checked)| {
            Some(dropped(
                node,
                &checked.err()?,
                "Correct this value, or remove it.",
            ))
        })
        .collect()
}
