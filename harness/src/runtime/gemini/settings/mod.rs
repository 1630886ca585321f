//! Gemini CLI's sources of hooks and rules, loaded as it loads them.

mod rules;

use std::path::Path;
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;

use super::events::EVENTS;
use crate::diagnostic::{Diagnostic, Kind, Severity};
use crate::engine::host::Disk;
use crate::engine::state::Layout;
use crate::runtime::syntax::grouped::{self, HOOKS_SHAPE};
use crate::settings::{
    Command, Config, Dialect, Document, Handler, HandlerKind, Node, Scope, Unreadable, merge,
};
use crate::spec::clause;
use crate::text::did_you_mean;

pub fn load(layout: &Layout, disk: &dyn Disk) -> Config {
    let mut config = Config::default();
    let scopes = super::PROFILE
        .settings
        .iter()
        .filter(|(scope, _)| !(layout.untrusted && *scope == Scope::Project));
    for (scope, path) in scopes
        .map(|(scope, name)| (*scope, layout.place(name)))
        .chain(layout.managed.clone().map(|path| (Scope::Managed, path)))
    {
        file(&mut config, &path, scope, disk);
    }
    if let Some(flags) = &layout.flags {
        settings(
            &mut config,
            Document::of(Path::new("hook"), 1, flags.clone()).root(),
            Scope::Flag,
        );
    }
    let policies = |root: &Path| {
        disk.list(&root.join(".gemini/policies"))
            .into_iter()
            .filter(|path| path.extension().is_some_and(|ending| ending == "toml"))
    };
    policies(&layout.home).for_each(|path| file(&mut config, &path, Scope::User, disk));
    for path in policies(&layout.project) {
        let text = "the whole file is ignored: Gemini CLI reads no policies from a project";
        config
            .faults
            .push(Document::of(&path, 1, Value::Null).root().error(
                Kind::FileIgnored,
                clause!("gemini.policy-file"),
                text,
                "Move it to ~/.gemini/policies.",
            ));
    }
    let folders = config
        .other
        .get("context")
        .and_then(|context| context["includeDirectories"].as_array());
    config.directories = folders
        .into_iter()
        .flatten()
        .filter_map(Value::as_str)
        .map(|folder| crate::engine::path::normalize(&layout.place(folder)))
        .collect();
    if layout.untrusted {
        (config.handlers, config.barred_modes) = (Vec::new(), vec!["auto_edit", "yolo"]);
    }
    switched(config)
}

pub fn load_file(path: &Path, disk: &dyn Disk) -> Config {
    let mut config = Config::default();
    file(&mut config, path, Scope::Project, disk);
    switched(config)
}

fn file(config: &mut Config, path: &Path, scope: Scope, disk: &dyn Disk) {
    let Ok(text) = disk.read(path) else { return };
    if path.extension().is_some_and(|ending| ending == "toml") {
        return rules::policy_file(config, path, &text);
    }
    let at_the_start = |cause: &str| Unreadable {
        cause: cause.into(),
        place: Document::of(path, 1, Value::Null).root().place(),
    };
    let parsed = match Document::json(path, &text, Dialect::WithComments) {
        _ if text.starts_with('\u{feff}') => Err(at_the_start("it starts with a byte order mark")),
        Ok(document) if !document.root().value.is_object() => {
            Err(at_the_start("it is not a JSON object"))
        }
        parsed => parsed,
    };
    match parsed {
        Ok(document) => settings(config, document.root(), scope),
        Err(Unreadable { cause, place }) => {
            let fault = Diagnostic::new(
                clause!("gemini.broken-settings"),
                format!("Gemini CLI refuses to start with this file: {cause}"),
                "Save it as JSON, with or without comments.",
            );
            config.faults.push(
                fault
                    .of_kind(Kind::FileIgnored)
                    .with_severity(Severity::Error)
                    .at(place),
            );
            config.refuses_to_start = true;
        }
    }
}

fn settings(config: &mut Config, root: Node, scope: Scope) {
    rules::from_settings(config, root);
    for (key, node) in root.fields() {
        match key {
            "hooks" => node
                .fields()
                .for_each(|(name, groups)| event(config, name, groups, scope)),
            _ if EVENTS.iter().any(|event| event.name == key) => config.faults.push(ignored(
                node,
                &format!("`{key}` stands outside the `hooks` object"),
            )),
            _ => merge(config.other.entry(key).or_insert(Value::Null), node.value),
        }
    }
    if let Some(mode) = root.value["general"]["defaultApprovalMode"]
        .as_str()
        .filter(|mode| ["default", "auto_edit", "plan"].contains(mode))
    {
        config.mode = Some(mode.into());
    }
}

fn ignored(node: Node, cause: &str) -> Diagnostic {
    node.error(
        Kind::NeverFires,
        clause!("gemini.settings"),
        format!("this entry is ignored, so it never runs: {cause}"),
        HOOKS_SHAPE,
    )
}

fn event(config: &mut Config, name: &str, groups: Node, scope: Scope) {
    if !EVENTS.iter().any(|event| event.name == name) {
        let text = format!(
            "`{name}` is not an event of Gemini CLI, so its handlers never run{}",
            did_you_mean(name, EVENTS.iter().map(|event| event.name)).trim_end_matches('.')
        );
        let help = format!(
            "Its events are: {}.",
            EVENTS
                .iter()
                .map(|event| event.name)
                .collect::<Vec<_>>()
                .join(", ")
        );
        return config.faults.extend(
            (!["enabled", "disabled", "notifications"].contains(&name))
                .then(|| groups.error(Kind::NeverFires, clause!("gemini.settings"), text, help)),
        );
    }
    config
        .faults
        .extend((!groups.value.is_array()).then(|| ignored(groups, "it is not a list of groups")));
    for group in groups.items() {
        config.faults.extend(
            (!group.value["hooks"].is_array()).then(|| ignored(group, "it has no `hooks` list")),
        );
        for node in group.list("hooks") {
            let Some(command) = node
                .text("command")
                .filter(|command| !command.is_empty() && node.value["type"] == "command")
            else {
                config.faults.push(ignored(
                    node,
                    r#"a handler needs "type": "command" and a command"#,
                ));
                continue;
            };
            config.remarks.extend(node.unknown_keys(
                &["type", "command", "name", "description", "timeout", "env"],
                clause!("gemini.unknown-key"),
            ));
            let millis = node.value["timeout"]
                .as_f64()
                .or_else(|| node.text("timeout")?.parse().ok());
            config.handlers.push(Handler {
                kind: HandlerKind::Command(Command {
                    command: command.into(),
                    ..Command::default()
                }),
                timeout: millis.map(|millis| {
                    Duration::try_from_secs_f64(millis.min(1e12) / 1e3).unwrap_or_default()
                }),
                sequential: group.value["sequential"] == true,
                name: node.text("name").map(String::from),
                scope,
                env: Deserialize::deserialize(&node.value["env"]).unwrap_or_default(),
                place: node.place(),
                ..grouped::common_to(group, name, &Handler::default())
            });
        }
    }
}

/// Without the handlers that `hooksConfig` switches off.
fn switched(mut config: Config) -> Config {
    let switches = config.other.get("hooksConfig").cloned().unwrap_or_default();
    let is_off = |handler: &mut Handler| {
        let name = handler.name.clone().unwrap_or_else(|| handler.label());
        switches["enabled"] == false
            || switches["disabled"]
                .as_array()
                .is_some_and(|names| names.contains(&name.into()))
    };
    for handler in config.handlers.extract_if(.., is_off) {
        let fault = Diagnostic::new(
            clause!("gemini.disabled"),
            "hooksConfig switches this handler off",
            "Remove that setting, if it is not meant.",
        );
        config
            .faults
            .push(fault.of_kind(Kind::NeverFires).at(handler.place));
    }
    config
}
