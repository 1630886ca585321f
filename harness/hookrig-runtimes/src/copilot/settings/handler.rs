//! One handler: the forms that it may take, and the errors for which it is rejected.

use std::collections::BTreeMap;
use std::time::Duration;

use serde_json::Value;

use super::file::{HookFileKind, HookSource};
use crate::copilot::events::is_capitalised;
use crate::copilot::job::may_reach;
use crate::shared::settings::SettingsError;
use hookrig_core::engine::protocol::{Event, LoopPoint};
use hookrig_core::engine::shape::Shape::{self, OneOf, Positive, Text, TextMap, Texts, Url};
use hookrig_core::engine::state::Layout;
use hookrig_core::settings::{CommandHandler, Handler, HandlerKind, Node, Scope};
use hookrig_core::syntax::edit::Edit;

/// The help text for hooks that are nested wrongly.
pub const SHAPE: &str =
    r#"Write "hooks": {"EVENT": [{"type": "command", "bash": "…", "matcher": "…"}]}."#;

/// The keys that give a command for Linux, in order of precedence.
pub const SHELL_KEYS: [&str; 3] = ["linux", "bash", "command"];
const OTHER_PLATFORMS: [&str; 3] = ["powershell", "windows", "osx"];

const SHAPES: [(&str, Shape); 14] = [
    ("type", OneOf(&["command", "http", "prompt"])),
    ("bash", Text),
    ("command", Text),
    ("linux", Text),
    ("powershell", Text),
    ("exec", Text),
    ("args", Texts),
    ("cwd", Text),
    ("env", TextMap),
    ("timeoutSec", Positive),
    ("timeout", Positive),
    ("url", Url),
    ("headers", TextMap),
    ("allowedEnvVars", Texts),
];

pub fn check_shapes(object: Node, shapes: &[(&str, Shape)]) -> Result<(), SettingsError> {
    for (key, shape) in shapes {
        if let Some(field) = object.get(key)
            && let Err(cause) = shape.check(key, field.value)
        {
            return Err(SettingsError::at(field, cause, "Fix it, or remove it."));
        }
    }
    Ok(())
}

/// Reads a handler. None for a valid one that starts nothing in a headless session.
pub fn read(
    node: Node,
    group: Option<Node>,
    event: &Event,
    source: &HookSource,
    layout: &Layout,
) -> Result<Option<Handler>, SettingsError> {
    if !node.value.is_object() {
        return Err(SettingsError::at(node, "a handler is not an object", SHAPE));
    }
    check_shapes(node, &SHAPES)?;
    let matcher = matcher(node, group, event)?;
    let kind = match node.text("type") {
        // Such a handler only types a prompt into an interactive session.
        Some("prompt") if event.point == Some(LoopPoint::SessionStart) => return Ok(None),
        Some("prompt") => {
            let cause = format!("{} takes no prompt handler", event.name);
            return Err(SettingsError::at(
                node,
                cause,
                "Move it to a file that Copilot CLI does not read.",
            ));
        }
        Some("http") => http(node, event, layout)?,
        _ => HandlerKind::Command(command(node, source)?),
    };
    let seconds = node.get("timeoutSec").or(node.get("timeout"));
    let seconds = seconds.and_then(|seconds| seconds.value.as_f64());
    let handler = Handler {
        event: event.name.into(),
        matcher: matcher
            .and_then(|matcher| matcher.value.as_str())
            .map(String::from),
        matcher_place: matcher.map(Node::place),
        kind,
        timeout: seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()),
        sequential: true,
        scope: source.scope,
        env: variables(node, source),
        place: node.place(),
        ..Handler::default()
    };
    if handler.label().is_empty() {
        return Ok(None);
    }
    Ok(Some(handler))
}

/// The handler's matcher, or else its group's. It is validated only for an event that tests
/// matchers.
fn matcher<'a>(
    node: Node<'a>,
    group: Option<Node<'a>>,
    event: &Event,
) -> Result<Option<Node<'a>>, SettingsError> {
    let shared = group.and_then(|group| group.get("matcher"));
    let shared = shared.filter(|matcher| matcher.value.is_string());
    let Some(matcher) = node.get("matcher").or(shared) else {
        return Ok(None);
    };
    if event.subject.is_none() {
        return Ok(Some(matcher));
    }
    match matcher.value.as_str() {
        None => Err(SettingsError::at(
            matcher,
            "a matcher is not a string",
            "Fix it, or remove it.",
        )),
        Some("") => {
            // Both of these select everything on Claude Code too.
            let all = if event.has_tool() && is_capitalised(event.name) {
                r#""*""#
            } else {
                r#"".*""#
            };
            let cause = format!("a matcher of {} is empty", event.name);
            let mut error =
                SettingsError::at(matcher, cause, format!("Write {all}, or remove it."));
            if let Some(span) = &error.place.span {
                error.edits.push(Edit::replace(span.value.clone(), all));
            }
            Err(error)
        }
        Some(_) => Ok(Some(matcher)),
    }
}

fn command(node: Node, source: &HookSource) -> Result<CommandHandler, SettingsError> {
    let mut keys = SHELL_KEYS.iter().chain(&OTHER_PLATFORMS);
    let script = keys.find_map(|key| Some((*key, node.text(key)?)));
    let own_directory = node.text("cwd").filter(|cwd| !cwd.is_empty());
    let mut command = CommandHandler {
        cwd: match (&source.cwd, own_directory) {
            (_, Some(cwd)) if cwd.starts_with('$') => Some(cwd.into()),
            (Some(root), cwd) => Some(root.join(cwd.unwrap_or_default())),
            (None, cwd) => cwd.map(Into::into),
        },
        ..CommandHandler::default()
    };
    match (script, node.text("exec")) {
        (Some((key, script)), None) => {
            command.command = script.into();
            if OTHER_PLATFORMS.contains(&key) {
                command.shell = Some(key.into());
            }
        }
        (None, Some(program)) => {
            command.command = program.into();
            command.args = Some(texts(&node.value["args"]));
        }
        _ => {
            return Err(SettingsError::at(
                node,
                "a handler needs either a command or `exec`",
                SHAPE,
            ));
        }
    }
    Ok(command)
}

fn http(node: Node, event: &Event, layout: &Layout) -> Result<HandlerKind, SettingsError> {
    let Some(url) = node.text("url") else {
        return Err(SettingsError::at(
            node,
            "an http handler has no url",
            "Give it one.",
        ));
    };
    let decides = matches!(
        event.point,
        Some(LoopPoint::BeforeTool | LoopPoint::BeforeRules | LoopPoint::BeforeRun)
    );
    let is_exempt = layout
        .env
        .contains_key("COPILOT_HOOK_ALLOW_HTTP_AUTH_HOOKS");
    if decides && !is_exempt && !may_reach(url, layout) {
        let cause = format!("an http handler of {} does not use https", event.name);
        let help = "Use https, or a local URL with COPILOT_HOOK_ALLOW_LOCALHOST=1.";
        return Err(SettingsError::at(node, cause, help));
    }
    Ok(HandlerKind::Http {
        url: url.into(),
        headers: text_map(&node.value["headers"]),
        allowed_env: texts(&node.value["allowedEnvVars"]),
    })
}

fn variables(node: Node, source: &HookSource) -> BTreeMap<String, String> {
    let mut env = text_map(&node.value["env"]);
    env.extend(source.env.clone());
    if source.form != HookFileKind::Settings
        && source.scope != Scope::Flag
        && let Some(directory) = node.place().file.parent()
    {
        env.insert(
            "COPILOT_HOOK_DIR".into(),
            directory.to_string_lossy().into(),
        );
    }
    env
}

fn texts(list: &Value) -> Vec<String> {
    serde_json::from_value(list.clone()).unwrap_or_default()
}

fn text_map(object: &Value) -> BTreeMap<String, String> {
    serde_json::from_value(object.clone()).unwrap_or_default()
}
