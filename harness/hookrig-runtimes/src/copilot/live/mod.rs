//! Driving Copilot CLI offline: how it is started, in either kind of session.

mod headless;
mod outcome;
mod terminal;

use std::path::Path;

use futures_util::future::BoxFuture;
use jsonc_parser::ast;
use jsonc_parser::common::Ranged;
use serde_json::{Value, json};

use super::job::first_word;
use super::settings::{SHELL_KEYS, home_directory};
use crate::live::markers::{self, Markers};
use crate::live::wire::Wire;
use crate::live::wire::chat_completions::ChatCompletions;
use crate::live::{Driver, LiveCase, Signature};
use hookrig_core::engine::protocol::LoopPoint;
use hookrig_core::session_kind::SessionKind;
use hookrig_core::settings::Handler;
use hookrig_core::step::Action;
use hookrig_core::syntax::edit::Edit;

const OFFLINE: [(&str, &str); 2] = [
    ("COPILOT_OFFLINE", "true"),
    ("COPILOT_AUTO_UPDATE", "false"),
];

/// The driver of Copilot CLI.
pub struct CopilotDriver;

impl Driver for CopilotDriver {
    fn signature(&self) -> Signature {
        Signature {
            flag: "--version",
            text: "GitHub Copilot CLI",
            env: &OFFLINE,
        }
    }

    /// Without it, 235 MB go into each scratch home.
    fn unpacking_variable(&self) -> Option<&'static str> {
        Some("COPILOT_PKG_CACHE_HOME")
    }

    fn wire(&self) -> &'static dyn Wire {
        &ChatCompletions
    }

    fn mark(&self, _: &Path, text: &str, markers: &mut Markers) -> Option<Vec<Edit>> {
        let root = markers::parse_json(text)?;
        let mut edits = Vec::new();
        let mut hooks = root.as_object()?.get_object("hooks")?;
        // A plugin's manifest may hold a whole hook file.
        hooks = hooks.get_object("hooks").unwrap_or(hooks);
        for event in &hooks.properties {
            mark_list(event.name.as_str(), &event.value, markers, &mut edits);
        }
        Some(edits)
    }

    /// Nothing waits for a notification's handlers.
    fn starts_late(&self, handler: &Handler) -> bool {
        let event = crate::RuntimeId::CopilotCli.runtime().event(&handler.event);
        event.is_some_and(|event| event.point == Some(LoopPoint::Permission))
    }

    fn drive<'a>(&self, case: &'a LiveCase<'a>) -> BoxFuture<'a, anyhow::Result<()>> {
        match case.layout.session {
            SessionKind::Interactive => Box::pin(terminal::drive(case)),
            SessionKind::Headless => Box::pin(headless::drive(case)),
        }
    }
}

/// Marks the handlers of an event or of a group.
fn mark_list(event: &str, list: &ast::Value, markers: &mut Markers, edits: &mut Vec<Edit>) {
    let items = list.as_array().into_iter().flat_map(|list| &list.elements);
    for item in items.filter_map(ast::Value::as_object) {
        edits.extend(mark(event, item, markers));
        if let Some(group) = item.get("hooks") {
            mark_list(event, &group.value, markers, edits);
        }
    }
}

/// `args` count only beside `exec`, so a shell command is marked without them.
fn mark(event: &str, handler: &ast::Object, markers: &mut Markers) -> Vec<Edit> {
    if let Some(command) = SHELL_KEYS.iter().find_map(|key| handler.get_string(key)) {
        if command.value.is_empty() {
            return Vec::new();
        }
        let marked = with_first_word(&command.value)
            + &markers.marked(event, &command.value, &command.value);
        return vec![Edit::replace(
            command.start()..command.end(),
            json!(marked).to_string(),
        )];
    }
    let Some(program) = handler.get_string("exec") else {
        return Vec::new();
    };
    // The exec form has no shell, so one is put in front, which then becomes the program.
    let args = handler.get_array("args");
    let words = args.iter().flat_map(|args| &args.elements);
    let mut label = program.value.to_string();
    for word in words.filter_map(ast::Value::as_string_lit) {
        label = format!("{label} {}", word.value);
    }
    let script = markers.marked(event, &label, r#"exec "$0" "$@""#);
    let wrapper = format!(r#""-c", {}, {}"#, json!(script), json!(program.value));
    let program = program.start()..program.end();
    let Some(args) = args else {
        return vec![Edit::replace(
            program,
            format!(r#""/bin/sh", "args": [{wrapper}]"#),
        )];
    };
    let comma = if args.elements.is_empty() { "" } else { ", " };
    vec![
        Edit::replace(program, r#""/bin/sh""#),
        Edit::insert(args.start() + 1, wrapper + comma),
    ]
}

/// The CLI makes a command's first word executable, and a marker would take that place.
/// So the word stays first, as the name of a function that is defined and forgotten at once.
fn with_first_word(command: &str) -> String {
    let word = first_word(command);
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "/._-".contains(c);
    if !word.contains('/') || !word.chars().all(is_plain) {
        return String::new();
    }
    format!("{word} () {{ :; }}; unset -f {word}\n")
}

fn provider_url(case: &LiveCase) -> String {
    format!("{}/v1", case.model_url)
}

fn environment(provider_url: &str) -> Vec<(&str, &str)> {
    let provider = [
        ("COPILOT_MODEL", "scripted"),
        ("COPILOT_PROVIDER_API_KEY", "dummy"),
        ("COPILOT_PROVIDER_BASE_URL", provider_url),
    ];
    OFFLINE.into_iter().chain(provider).collect()
}

fn arguments(case: &LiveCase) -> Vec<String> {
    let mut arguments = Vec::new();
    if let Some(mode) = case.mode.filter(|mode| *mode != "default") {
        arguments.push(format!("--{mode}"));
    }
    let configured = case.read_json(&home_directory(case.layout).join("mcp-config.json"));
    let servers: Value = case
        .mcp_servers(&configured["mcpServers"])
        .into_iter()
        .map(|(name, url)| (name, json!({"type": "http", "url": url, "tools": ["*"]})))
        .collect();
    arguments.push(format!(
        "--additional-mcp-config={}",
        json!({"mcpServers": servers})
    ));
    for plugin in case.layout.plugins() {
        arguments.push(format!("--plugin-dir={}", plugin.display()));
    }
    if let Some(tools) = case.tools {
        arguments.push(format!("--available-tools={}", tools.join(",")));
    }
    // The CLI refuses a switch that is given twice.
    let own = case
        .layout
        .args
        .iter()
        .filter(|arg| !arguments.contains(arg));
    let own: Vec<_> = own.cloned().collect();
    [arguments, own].concat()
}

/// Writes the directory's trust, a spy and the `hook:` shorthand into the scratch home.
fn write_settings(case: &LiveCase) -> anyhow::Result<()> {
    let trust = case.layout.place("~/.copilot/config.json");
    if !case.layout.untrusted && case.machine.read(&trust).is_none() {
        let directories = json!({"trustedFolders": [case.layout.project]});
        case.machine.write(&trust, &directories.to_string())?;
    }
    // Files load from the last name to the first, so the spy runs before any hook can end the chain.
    let hooks = home_directory(case.layout).join("hooks");
    if case.watches_inputs() {
        let spy = [json!({"bash": case.spy("ran")})];
        let spies = json!({"hooks": {"postToolUse": spy}});
        case.machine
            .write(&hooks.join("~spy.json"), &spies.to_string())?;
    }
    if let Some(shorthand) = &case.layout.flags {
        case.machine
            .write(&hooks.join("!hook.json"), &shorthand.to_string())?;
    }
    Ok(())
}

/// Files the inputs that the spy has seen, given the ids of the calls that have succeeded.
fn file_inputs(case: &LiveCase, succeeded: &[String]) -> anyhow::Result<()> {
    // The spy's payloads name no call, so they are told apart only by their order.
    let inputs = case.spied("ran")?;
    if inputs.len() == succeeded.len() && !has_batches(case) {
        let mut director = case.director.lock();
        for (id, payload) in succeeded.iter().zip(inputs) {
            if let Some(seen) = director.call(id) {
                seen.input = Some(payload["toolArgs"].clone());
            }
        }
    }
    Ok(())
}

fn has_batches(case: &LiveCase) -> bool {
    let mut actions = case.steps.iter().map(|step| &step.action);
    actions.any(|action| matches!(action, Action::Batch(_)))
}
