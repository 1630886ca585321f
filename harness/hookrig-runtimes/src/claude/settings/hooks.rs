//! A `hooks` object: its events, groups and handlers, and how much an error in one discards.

use std::time::Duration;

use serde_json::Value;

use crate::shared::grouped::{self, HOOKS_SHAPE};
use crate::shared::settings::file_ignored;
use hookrig_core::diagnostic::{Diagnostic, Place, RuleId};
use hookrig_core::engine::protocol::Event;
use hookrig_core::engine::shape::Shape::{
    Flag, List, Object, OneOf, Positive, Text, TextMap, Texts, Url,
};
use hookrig_core::engine::shape::{self, Shapes};
use hookrig_core::settings::{CommandHandler, Handler, HandlerKind, Node};
use hookrig_core::spec::clause;
use hookrig_core::text::{clip, did_you_mean, nearest};

/// An error under one of these events drops the file, since otherwise only a guard would be lost.
const GUARDS: [&str; 3] = ["PreToolUse", "PermissionRequest", "PreSkillShellCommand"];

/// The longest timeout, in seconds. A `Duration` cannot represent every number that JSON can.
const LONGEST_TIMEOUT: f64 = 1e9;

const COMMON: Shapes = &[
    ("if", Text),
    ("timeout", Positive),
    ("statusMessage", Text),
    ("once", Flag),
];
const ON_FAILURE: (&str, shape::Shape) = ("onFailure", OneOf(&["continue", "block"]));
const MODEL: Shapes = &[("model", Text), ("continueOnBlock", Flag)];

/// Each type of handler, with the fields that it needs and those that it may have.
const TYPES: &[(&str, Shapes, Shapes)] = &[
    (
        "command",
        &[("command", Text)],
        &[
            ("args", Texts),
            ("shell", OneOf(&["bash", "powershell"])),
            ("async", Flag),
            ("asyncRewake", Flag),
            ON_FAILURE,
        ],
    ),
    (
        "http",
        &[("url", Url)],
        &[("headers", TextMap), ("allowedEnvVars", Texts), ON_FAILURE],
    ),
    (
        "mcp_tool",
        &[("server", Text), ("tool", Text)],
        &[("input", Object)],
    ),
    ("prompt", &[("prompt", Text)], MODEL),
    ("agent", &[("prompt", Text)], MODEL),
];

/// The result of reading a `hooks` object.
#[derive(Debug, Default)]
pub struct ParsedHooks {
    pub handlers: Vec<Handler>,
    /// The errors that discard the whole file.
    pub fatal: Vec<Diagnostic>,
    /// The errors that discard one entry.
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
}

/// The diagnostic for an error that discards the whole file.
pub fn dropped(node: Node, cause: &str, help: &str) -> Diagnostic {
    dropped_at(node.place(), cause, help)
}

pub fn dropped_at(place: Place, cause: &str, help: &str) -> Diagnostic {
    let text = format!("the whole file is ignored, with all its hooks and rules: {cause}");
    file_ignored(clause!("settings.file-ignored"), text, help, place)
}

impl ParsedHooks {
    /// Reads a `hooks` object. `template` is the template for every handler of this source.
    pub fn read(&mut self, hooks: Node, events: &[Event], template: &Handler) {
        if hooks.items().next().is_some() {
            return self.fatal.push(dropped(
                hooks,
                "`hooks` is a list, not an object of events",
                HOOKS_SHAPE,
            ));
        }
        for (name, groups) in hooks.fields() {
            if events.iter().any(|event| event.name == name) {
                self.event(name, groups, template);
            } else {
                self.unknown_event(name, groups, events);
            }
        }
    }

    /// Finds hooks that stand outside the `hooks` object.
    pub fn find_misplaced(&mut self, root: Node, events: &[Event]) {
        for (key, value) in root.fields().filter(|(key, _)| *key != "hooks") {
            let is_event = events.iter().any(|event| event.name == key);
            let has_groups = value.items().any(|item| item.get("hooks").is_some());
            let is_miscased = key.eq_ignore_ascii_case("hooks") && value.fields().next().is_some();
            if contains_guard(key, value) || (has_groups && !is_event) {
                self.fatal.push(dropped(
                    value,
                    &format!("`{key}` has hooks outside the `hooks` object"),
                    HOOKS_SHAPE,
                ));
            } else if has_groups || is_miscased {
                let text =
                    format!("`{key}` stands outside the `hooks` object, so its handlers never run");
                self.errors.push(value.error(
                    RuleId::NeverFires,
                    clause!("settings.entry-ignored"),
                    text,
                    HOOKS_SHAPE,
                ));
            }
        }
    }

    fn unknown_event(&mut self, name: &str, groups: Node, events: &[Event]) {
        let names = || events.iter().map(|event| event.name);
        if groups
            .fields()
            .any(|(key, value)| contains_guard(key, value))
        {
            self.fatal.push(dropped(
                groups,
                &format!("its events are nested under `{name}`"),
                HOOKS_SHAPE,
            ));
        } else if crate::is_proposed(name) {
            let text = format!(
                "{name} is only a proposal. Claude Code ignores it, so its handlers never run"
            );
            self.errors.push(groups.warning(
                RuleId::ProposedEvent,
                clause!("selection.not-shipped"),
                text,
                crate::PROPOSAL_HELP,
            ));
        } else if groups.items().next().is_some() || groups.fields().next().is_some() {
            let text = format!(
                "`{name}` is not an event, so its handlers never run{}",
                did_you_mean(name, names()).trim_end_matches('.')
            );
            let help = nearest(name, names()).map_or(
                "Use an event of Claude Code's hooks reference.".into(),
                |meant| format!("Write {meant}."),
            );
            let diagnostic = groups.error(
                RuleId::NeverFires,
                clause!("settings.unknown-event"),
                text,
                help,
            );
            self.errors.push(diagnostic);
        }
    }

    fn event(&mut self, event: &str, groups: Node, template: &Handler) {
        if !groups.value.is_array() && !groups.value.is_null() {
            self.malformed(event, groups, "it is not a list of groups");
        }
        for group in groups.items() {
            if let Err(cause) = check_group(group) {
                self.malformed(event, group, &cause);
                continue;
            }
            self.unknown_keys(group, &["matcher", "hooks", "description"]);
            let template = grouped::common_to(group, event, template);
            for node in group.list("hooks") {
                match self.handler(node, &template) {
                    Ok(handler) => self.handlers.push(handler),
                    Err(cause) => self.malformed(event, node, &cause),
                }
            }
        }
    }

    fn handler(&mut self, node: Node, template: &Handler) -> Result<Handler, String> {
        let fields = node
            .value
            .as_object()
            .ok_or("a handler must be an object")?;
        let Some((name, required, optional)) =
            TYPES.iter().find(|(name, ..)| node.value["type"] == *name)
        else {
            return Err(type_error(node));
        };
        shape::required(fields, required)?;
        shape::optional(fields, optional)?;
        shape::optional(fields, COMMON)?;
        let known = required
            .iter()
            .chain(*optional)
            .chain(COMMON)
            .map(|(key, _)| *key);
        self.unknown_keys(
            node,
            &known
                .chain(["type", "description", "rewakeMessage", "rewakeSummary"])
                .collect::<Vec<_>>(),
        );

        let text = |key: &str| node.text(key).unwrap_or_default().to_owned();
        let flag = |key: &str| node.value[key] == true;
        let kind = match *name {
            "command" => HandlerKind::Command(CommandHandler {
                cwd: None,
                command: text("command"),
                args: typed(node, "args"),
                shell: typed(node, "shell"),
                background: flag("async"),
                rewake: flag("asyncRewake"),
            }),
            "http" => HandlerKind::Http {
                url: text("url"),
                headers: typed(node, "headers"),
                allowed_env: typed(node, "allowedEnvVars"),
            },
            "mcp_tool" => HandlerKind::McpTool {
                server: text("server"),
                tool: text("tool"),
            },
            "prompt" => HandlerKind::Prompt {
                prompt: text("prompt"),
                continue_on_block: flag("continueOnBlock"),
            },
            _ => HandlerKind::Agent {
                prompt: text("prompt"),
            },
        };
        Ok(Handler {
            kind,
            filter: Some(text("if")).filter(|rule| !rule.is_empty()),
            timeout: node.value["timeout"]
                .as_f64()
                .map(|seconds| Duration::from_secs_f64(seconds.min(LONGEST_TIMEOUT))),
            once: flag("once") && template.component.is_some(),
            fails_closed: node.value["onFailure"] == "block",
            place: node.place(),
            ..template.clone()
        })
    }

    fn malformed(&mut self, event: &str, node: Node, cause: &str) {
        if GUARDS.contains(&event) {
            self.fatal.push(dropped(
                node,
                &format!("a {event} entry is malformed ({cause})"),
                HOOKS_SHAPE,
            ));
        } else {
            let text = format!("this {event} entry is ignored, so it never runs: {cause}");
            self.errors.push(node.error(
                RuleId::NeverFires,
                clause!("settings.entry-ignored"),
                text,
                HOOKS_SHAPE,
            ));
        }
    }

    fn unknown_keys(&mut self, node: Node, known: &[&str]) {
        self.warnings
            .extend(node.unknown_keys(known, clause!("settings.unknown-key")));
    }
}

fn type_error(handler: Node) -> String {
    let names: Vec<_> = TYPES.iter().map(|(name, ..)| *name).collect();
    match handler.value.get("type") {
        Some(written) => format!(
            "type must be {}, not {}",
            names.join(" or "),
            clip(&written.to_string(), 60)
        ),
        None => "type is missing".into(),
    }
}

fn check_group(group: Node) -> Result<(), String> {
    let fields = group.value.as_object().ok_or("a group must be an object")?;
    shape::required(fields, &[("hooks", List)])?;
    shape::optional(fields, &[("matcher", Text)])
}

fn typed<T: serde::de::DeserializeOwned + Default>(node: Node, key: &str) -> T {
    T::deserialize(&node.value[key]).unwrap_or_default()
}

/// Whether this field is a guard event with content, or contains one at any depth.
fn contains_guard(key: &str, value: Node) -> bool {
    let has_content = value
        .value
        .as_array()
        .is_some_and(|items| items.iter().any(Value::is_object))
        || value.fields().next().is_some();
    (GUARDS.iter().any(|guard| guard.eq_ignore_ascii_case(key)) && has_content)
        || value
            .fields()
            .any(|(key, value)| contains_guard(key, value))
}
