//! The `hooks` object of a settings file or an extension, and what `hooksConfig` switches off.

use std::time::Duration;

use super::super::events::EVENTS;
use super::super::options;
use super::super::variables::{self, Variables};
use crate::shared::grouped::{self, HOOKS_SHAPE};
use hookrig_core::diagnostic::{Diagnostic, RuleId};
use hookrig_core::settings::{CommandHandler, Config, Handler, HandlerKind, Node};
use hookrig_core::spec::clause;
use hookrig_core::text::{did_you_mean, plain};

const HANDLER_KEYS: [&str; 6] = ["type", "command", "name", "description", "timeout", "env"];

/// These keys used to stand beside the events, and are silently ignored there.
const FORMER_KEYS: [&str; 3] = ["enabled", "disabled", "notifications"];

/// About thirty years, which keeps a deadline from overflowing.
const LONGEST_MILLIS: f64 = 1e12;

/// Adds the handlers of one file. Each starts as a copy of `template`.
pub fn add(config: &mut Config, root: Node, template: &Handler, variables: &Variables) {
    for (key, node) in root.fields() {
        if is_event(key) {
            let cause = format!("`{key}` stands outside the `hooks` object");
            config.faults.push(ignored(node, &cause));
        }
    }
    for (event, groups) in root.get("hooks").into_iter().flat_map(Node::fields) {
        if FORMER_KEYS.contains(&event) {
            continue;
        }
        if !is_event(event) {
            config.faults.push(unknown_event(event, groups));
            continue;
        }
        if !groups.value.is_array() {
            config
                .faults
                .push(ignored(groups, "it is not a list of groups"));
        }
        for group in groups.items() {
            add_group(
                config,
                group,
                grouped::common_to(group, event, template),
                variables,
            );
        }
    }
}

fn is_event(name: &str) -> bool {
    EVENTS.iter().any(|event| event.name == name)
}

fn ignored(node: Node, cause: &str) -> Diagnostic {
    let text = format!("this entry is ignored, so it never runs: {cause}");
    node.error(
        RuleId::NeverFires,
        clause!("gemini.settings"),
        text,
        HOOKS_SHAPE,
    )
}

fn unknown_event(name: &str, node: Node) -> Diagnostic {
    let events: Vec<_> = EVENTS.iter().map(|event| event.name).collect();
    let meant = did_you_mean(name, events.iter().copied());
    let text = format!(
        "`{name}` is not an event of Gemini CLI, so its handlers never run{}",
        meant.trim_end_matches('.')
    );
    let help = format!("Its events are: {}.", events.join(", "));
    node.error(RuleId::NeverFires, clause!("gemini.settings"), text, help)
}

fn add_group(config: &mut Config, group: Node, mut common: Handler, variables: &Variables) {
    if !group.value["hooks"].is_array() {
        config.faults.push(ignored(group, "it has no `hooks` list"));
    }
    common.matcher = common
        .matcher
        .map(|matcher| variables::expand(&matcher, variables));
    common.sequential = group.value["sequential"] == true;
    for node in group.list("hooks") {
        let Some(handler) = handler(node, &common, variables) else {
            let cause = r#"a handler needs "type": "command" and a command"#;
            config.faults.push(ignored(node, cause));
            continue;
        };
        config.handlers.push(handler);
        let unknown = node.unknown_keys(&HANDLER_KEYS, clause!("gemini.unknown-key"));
        config.remarks.extend(unknown);
    }
}

fn handler(node: Node, common: &Handler, variables: &Variables) -> Option<Handler> {
    let command = node.text("command")?;
    if command.is_empty() || node.value["type"] != "command" {
        return None;
    }
    let mut env = Variables::new();
    for (name, value) in node.get("env").into_iter().flat_map(Node::fields) {
        let text = plain(value.value);
        env.insert(name.into(), variables::expand(&text, variables));
    }
    // An extension's settings outrank its handlers' own variables.
    env.extend(common.env.clone());
    Some(Handler {
        kind: HandlerKind::Command(CommandHandler {
            command: command.into(),
            ..CommandHandler::default()
        }),
        timeout: options::number(&node.value["timeout"]).map(duration),
        name: node.text("name").map(String::from),
        env,
        place: node.place(),
        ..common.clone()
    })
}

/// Converts a timeout. A negative one expires at once.
fn duration(millis: f64) -> Duration {
    Duration::try_from_secs_f64(millis.min(LONGEST_MILLIS) / 1e3).unwrap_or_default()
}

/// Drops the handlers that `hooksConfig` switches off.
pub fn apply_switches(config: &mut Config, variables: &Variables) {
    let are_all_off = options::is_off(config, &["hooksConfig", "enabled"]);
    let disabled = options::list(config, &["hooksConfig", "disabled"]).unwrap_or_default();
    let disabled: Vec<String> = disabled.into_iter().map(String::from).collect();
    let is_off = |handler: &mut Handler| {
        let name = handler.name.clone().unwrap_or_else(|| handler.label());
        are_all_off || disabled.contains(&variables::expand(&name, variables))
    };
    for handler in config.handlers.extract_if(.., is_off) {
        let text = "hooksConfig switches this handler off";
        let help = "Remove that setting, if it is not meant.";
        let diagnostic = Diagnostic::new(clause!("gemini.disabled"), text, help);
        config
            .faults
            .push(diagnostic.of_kind(RuleId::NeverFires).at(handler.place));
    }
}
