//! Driving Copilot CLI headless and offline: one process for each prompt.

use std::path::Path;
use std::time::Duration;

use futures_util::future::BoxFuture;
use jsonc_parser::ast;
use jsonc_parser::common::Ranged;
use serde_json::{Value, json};

use super::job::first_word;
use super::settings::{SHELL_KEYS, home_folder};
use crate::live::markers::{self, Markers};
use crate::live::wire::Wire;
use crate::live::wire::chat_completions::ChatCompletions;
use crate::live::{Driver, Rig, Signature, unrecognized};
use hookrig_core::engine::protocol::LoopPoint;
use hookrig_core::settings::Handler;
use hookrig_core::step::Action;
use hookrig_core::syntax::edit::Edit;
use hookrig_core::trace::{By, Key, Outcome};

const OFFLINE: [(&str, &str); 2] = [
    ("COPILOT_OFFLINE", "true"),
    ("COPILOT_AUTO_UPDATE", "false"),
];

/// How the error of a call that never ran begins. The CLI's error codes do not tell these apart.
const REFUSALS: [(&str, Outcome, Option<By>); 7] = [
    (
        "Denied by preToolUse hook (unable to ask user",
        Outcome::Asked,
        None,
    ),
    (
        "Permission denied because no interactive user",
        Outcome::Asked,
        None,
    ),
    ("Denied by preToolUse hook", Outcome::Denied, Some(By::Hook)),
    (
        "Permission denied by a PermissionRequest hook",
        Outcome::Denied,
        Some(By::Hook),
    ),
    (
        "Permission to run this tool was denied",
        Outcome::Denied,
        Some(By::Rule),
    ),
    (
        "Permission to search this path was denied",
        Outcome::Denied,
        Some(By::Rule),
    ),
    ("Tool '", Outcome::Unavailable, None),
];

/// Parts of the errors of a call whose input was not accepted.
const INVALID: [&str; 8] = [
    "\": Required",
    "\": Expected ",
    "\": Invalid enum",
    "Invalid inputs: ",
    "Expected JSON object",
    " at line 1 column ",
    "Command blocked: ",
    "Command not executed. ",
];

pub struct Headless;

impl Driver for Headless {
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

    fn drive<'a>(&self, rig: &'a Rig<'a>) -> BoxFuture<'a, anyhow::Result<()>> {
        Box::pin(drive(rig))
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

async fn drive(rig: &Rig<'_>) -> anyhow::Result<()> {
    write_settings(rig)?;
    let url = format!("{}/v1", rig.model_url);
    let mut env = OFFLINE.to_vec();
    env.extend([
        ("COPILOT_MODEL", "scripted"),
        ("COPILOT_PROVIDER_API_KEY", "dummy"),
        ("COPILOT_PROVIDER_BASE_URL", &url),
    ]);
    let mut resumes = false;
    while let Some(prompt) = { rig.director.lock().next_prompt() } {
        let mut arguments = arguments(rig);
        if resumes {
            arguments.push("--continue".into());
        }
        arguments.push(format!("--prompt={prompt}"));
        resumes |= turn(rig, arguments, &env).await?;
    }
    Ok(())
}

fn arguments(rig: &Rig) -> Vec<String> {
    // The scratch home lies in the temporary folder, which would otherwise count as allowed.
    let mut arguments = vec![
        "--output-format=json".to_owned(),
        "--disallow-temp-dir".into(),
    ];
    if let Some(mode) = rig.mode.filter(|mode| *mode != "default") {
        arguments.push(format!("--{mode}"));
    }
    let servers: Value = rig
        .mcp_servers()
        .into_iter()
        .map(|(name, url)| (name, json!({"type": "http", "url": url, "tools": ["*"]})))
        .collect();
    arguments.push(format!(
        "--additional-mcp-config={}",
        json!({"mcpServers": servers})
    ));
    if let Some(plugin) = &rig.layout.plugin {
        arguments.push(format!("--plugin-dir={}", plugin.display()));
    }
    if let Some(tools) = rig.tools {
        arguments.push(format!("--available-tools={}", tools.join(",")));
    }
    // The CLI refuses a switch that is given twice.
    let own = rig
        .layout
        .args
        .iter()
        .filter(|arg| !arguments.contains(arg));
    let own: Vec<_> = own.cloned().collect();
    [arguments, own].concat()
}

/// Writes the folder's trust, a spy and the `hook:` shorthand into the scratch home.
fn write_settings(rig: &Rig) -> anyhow::Result<()> {
    let trust = rig.layout.place("~/.copilot/config.json");
    if !rig.layout.untrusted && rig.machine.read(&trust).is_none() {
        let folders = json!({"trustedFolders": [rig.layout.project]});
        rig.machine.write(&trust, &folders.to_string())?;
    }
    // Files load from the last name to the first, so the spy runs before any hook can end the chain.
    let hooks = home_folder(rig.layout).join("hooks");
    if rig.watches_inputs() {
        let spy = [json!({"bash": rig.spy("ran")})];
        let spies = json!({"hooks": {"postToolUse": spy}});
        rig.machine
            .write(&hooks.join("~spy.json"), &spies.to_string())?;
    }
    if let Some(shorthand) = &rig.layout.flags {
        rig.machine
            .write(&hooks.join("!hook.json"), &shorthand.to_string())?;
    }
    Ok(())
}

/// Whether the model got a request, which leaves a session to resume.
async fn turn(rig: &Rig<'_>, arguments: Vec<String>, env: &[(&str, &str)]) -> anyhow::Result<bool> {
    let mut cli = rig.machine.spawn(arguments, env)?;
    cli.send(None, Duration::ZERO);
    let mut ended = false;
    let mut spoke = false;
    let mut succeeded = Vec::new();
    while let Some(event) = cli.next().await? {
        match event["type"].as_str().unwrap_or_default() {
            "assistant.message" => spoke = true,
            "tool.execution_complete" => succeeded.extend(file_call(rig, &event["data"])?),
            "session.error" => return Err(unrecognized(&event["data"].to_string())),
            "result" => ended = true,
            _ => {}
        }
    }
    if !ended {
        return Err(cli.failure("ended without a result").await);
    }
    // The spy's payloads name no call, so they are told apart only by their order.
    let inputs = rig.spied("ran")?;
    let has_batches = rig
        .steps
        .iter()
        .any(|step| matches!(step.action, Action::Batch(_)));
    if inputs.len() == succeeded.len() && !has_batches {
        let mut director = rig.director.lock();
        for (id, payload) in succeeded.iter().zip(inputs) {
            if let Some(seen) = director.call(id) {
                seen.input = Some(payload["toolArgs"].clone());
            }
        }
    }
    Ok(spoke)
}

/// Tells the director how a call ended. Gives its id if postToolUse has heard of it.
fn file_call(rig: &Rig, end: &Value) -> anyhow::Result<Option<String>> {
    let id = end["toolCallId"].as_str().unwrap_or_default();
    let mut director = rig.director.lock();
    let approves = director.approves(id);
    let is_meant_to_fail = director.fails(id);
    let Some(seen) = director.call(id) else {
        return Ok(None);
    };
    let (outcome, by) = classify(end, is_meant_to_fail)?;
    seen.outcome = Some(outcome);
    seen.by = by;
    // Nothing can answer a prompt in a headless session.
    if approves && outcome == Outcome::Asked {
        seen.unobservable
            .extend([Key::Outcome, Key::Fired, Key::ModelSees]);
    }
    Ok(has_succeeded(end).then(|| id.to_owned()))
}

/// A hook may block the result of a call that has succeeded.
fn has_succeeded(end: &Value) -> bool {
    end["success"] == true || error_in(end).starts_with("Tool result blocked")
}

fn classify(end: &Value, is_meant_to_fail: bool) -> anyhow::Result<(Outcome, Option<By>)> {
    let message = error_in(end);
    let mut refusals = REFUSALS.into_iter();
    if let Some((_, outcome, by)) = refusals.find(|(start, ..)| message.starts_with(start)) {
        return Ok((outcome, by));
    }
    let is_invalid = INVALID.iter().any(|part| message.contains(part));
    if is_invalid && !is_meant_to_fail {
        return Ok((Outcome::Invalid, None));
    }
    // Observed: only a tool that has started adds `properties` to the telemetry of its failure.
    let has_failed_itself = end["error"]["code"] == "failure"
        && (is_invalid || end["toolTelemetry"]["properties"].is_object());
    if has_succeeded(end) || has_failed_itself {
        return Ok((Outcome::Allowed, None));
    }
    Err(unrecognized(&end.get("error").unwrap_or(end).to_string()))
}

/// The error with which a call ended. A long one is saved to a file, and only its start is shown.
fn error_in(end: &Value) -> &str {
    let message = end["error"]["message"].as_str().unwrap_or_default();
    let preview = message
        .strip_prefix("Output too large")
        .and_then(|rest| rest.split_once(" chars):\n"));
    preview.map_or(message, |(_, start)| start)
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::a_refusal("denied", "Denied by preToolUse hook: no", json!({}), Some(Outcome::Denied))]
    #[case::a_reworded_refusal("denied", "A hook said no", json!({"properties": {}}), None)]
    #[case::a_failed_tool("failure", "Path does not exist", json!({"properties": {}}), Some(Outcome::Allowed))]
    #[case::a_failure_before_the_tool("failure", "There is no such tool", json!({}), None)]
    fn only_a_failure_of_the_tool_itself_has_run(
        #[case] code: &str,
        #[case] message: &str,
        #[case] telemetry: Value,
        #[case] expected: Option<Outcome>,
    ) {
        let error = json!({"code": code, "message": message});
        let end = json!({"success": false, "error": error, "toolTelemetry": telemetry});
        match classify(&end, false) {
            Ok((outcome, _)) => assert_eq!(Some(outcome), expected),
            Err(error) => assert!(expected.is_none() && error.to_string().contains(message)),
        }
    }
}
