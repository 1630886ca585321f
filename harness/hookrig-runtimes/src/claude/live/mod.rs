//! Driving Claude Code: how it is started, in either kind of session.

mod headless;
mod outcome;
mod terminal;

use std::path::Path;
use std::time::Duration;

use futures_util::future::BoxFuture;
use serde_json::{Value, json};

use super::{prompt, settings, tools};
use crate::RuntimeId;
use crate::live::markers::{self, Markers};
use crate::live::wire::Wire;
use crate::live::wire::messages::Messages;
use crate::live::{Driver, LiveCase, Signature};
use hookrig_core::session_kind::SessionKind;
use hookrig_core::settings::{Handler, merge};
use hookrig_core::step::calls;
use hookrig_core::syntax::edit::Edit;

const KEY: &str = "dummy";

/// It also takes `run_in_background` out of the input of every call.
const FOREGROUND_ONLY: &str = "CLAUDE_CODE_DISABLE_BACKGROUND_TASKS";

/// The prompt races PermissionRequest hooks, so where there are some it is answered as slowly as a person would.
const THINKING: Duration = Duration::from_millis(1500);

/// The driver of Claude Code.
pub struct ClaudeDriver;

impl Driver for ClaudeDriver {
    fn signature(&self) -> Signature {
        Signature {
            flag: "--version",
            text: "(Claude Code)",
            env: &[],
        }
    }

    fn wire(&self) -> &'static dyn Wire {
        &Messages
    }

    fn mark(&self, file: &Path, text: &str, markers: &mut Markers) -> Option<Vec<Edit>> {
        if !settings::is_page(file) {
            return Some(markers.in_json(&markers::parse_json(text)?, &["command"]));
        }
        let mut aliases = Vec::new();
        if settings::is_agent_file(file) {
            aliases.push(("Stop", settings::event_in_a_subagent("Stop")));
        }
        markers.in_front_matter(text, &aliases)
    }

    fn is_local_command(&self, prompt: &str) -> bool {
        matches!(
            prompt::typed_command(prompt),
            Some(("compact" | "clear", _))
        )
    }

    fn starts_late(&self, handler: &Handler) -> bool {
        handler.is_background()
            || ["CwdChanged", "FileChanged", "InstructionsLoaded"].contains(&handler.event.as_str())
    }

    fn drive<'a>(&self, case: &'a LiveCase<'a>) -> BoxFuture<'a, anyhow::Result<()>> {
        match case.layout.session {
            SessionKind::Interactive => Box::pin(terminal::drive(case)),
            SessionKind::Headless => Box::pin(headless::drive(case)),
        }
    }
}

/// Adds the project's trust, and `more`, to what the CLI remembers between sessions.
fn write_state(case: &LiveCase, more: &Value) -> anyhow::Result<()> {
    let layout = case.layout;
    let file = layout.place("~/.claude.json");
    let mut state = json!({"projects": {layout.project.to_string_lossy(): {"hasTrustDialogAccepted": !layout.untrusted}}});
    let own = case.read_json(&file);
    if own.is_object() {
        merge(&mut state, &own);
    }
    merge(&mut state, more);
    case.machine.write(&file, &state.to_string())
}

fn environment<'a>(case: &'a LiveCase) -> Vec<(&'a str, &'a str)> {
    let mut env = vec![
        ("ANTHROPIC_BASE_URL", case.model_url.as_str()),
        ("ANTHROPIC_API_KEY", KEY),
        ("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1"),
        ("ENABLE_TOOL_SEARCH", "false"),
        // Without it, bypassPermissions mode refuses to start as root.
        ("IS_SANDBOX", "1"),
    ];
    env.extend(
        case.layout
            .tmp
            .to_str()
            .map(|tmp| ("CLAUDE_CODE_TMPDIR", tmp)),
    );
    // A subagent in the background would race its parent for the steps.
    env.extend(delegates(case).then_some((FOREGROUND_ONLY, "1")));
    env
}

/// Whether a call of the case can start a subagent.
fn delegates(case: &LiveCase) -> bool {
    let mut tools = calls(case.steps)
        .into_iter()
        .map(|call| tools::current_name(&call.tool));
    tools.any(|tool| matches!(tool, "Agent" | "Skill"))
}

fn arguments(case: &LiveCase) -> anyhow::Result<Vec<String>> {
    let layout = case.layout;
    let mode = case
        .mode
        .or(case.config.mode.as_deref())
        .unwrap_or("default");
    let flags_file = case.machine.own_file("flags.json");
    case.machine
        .write(&flags_file, &flag_settings(case, mode).to_string())?;

    let mut arguments = vec!["--settings".into(), flags_file.display().to_string()];
    arguments.extend(built_in_tools(case).map(|names| format!("--tools={}", names.join(","))));
    let servers = case.mcp_servers(&case.read_json(&layout.place(".mcp.json"))["mcpServers"]);
    if !servers.is_empty() {
        let servers = servers
            .into_iter()
            .map(|(name, url)| (name, json!({"type": "http", "url": url})));
        let servers = json!({"mcpServers": Value::from_iter(servers)});
        arguments.push(format!("--mcp-config={servers}"));
    }
    for plugin in layout.plugins().filter(|_| layout.marketplace.is_none()) {
        arguments.extend(["--plugin-dir".into(), plugin.display().to_string()]);
    }
    arguments.extend_from_slice(&layout.args);
    // With neither, the CLI picks a mode by itself.
    if case.mode.is_some() || case.config.mode.is_none() {
        arguments.extend(["--permission-mode".into(), mode.into()]);
    }
    Ok(arguments)
}

/// The case's `hook`, with the spies that see what a call ran with.
fn flag_settings(case: &LiveCase, mode: &str) -> Value {
    let mut flags = case.layout.flags.clone().unwrap_or(json!({}));
    if mode != "auto" {
        // Plan mode would borrow auto mode's classifier, which needs a server.
        flags["permissions"] = json!({"disableAutoMode": "disable"});
    }
    if let Some(file) = &case.layout.marketplace {
        merge(&mut flags, &enable_marketplace(case, file));
    }
    if case.watches_inputs() {
        let spies = json!([{"hooks": [{"type": "command", "command": case.spy("ran")}]}]);
        merge(
            &mut flags,
            &json!({"hooks": {"PostToolUse": spies, "PostToolUseFailure": spies}}),
        );
    }
    flags
}

/// The settings that switch on each plugin of a marketplace on the disk.
fn enable_marketplace(case: &LiveCase, file: &Path) -> Value {
    let listing = case.read_json(file);
    let marketplace = listing["name"].as_str().unwrap_or_default();
    let entries = listing["plugins"]
        .as_array()
        .into_iter()
        .flatten()
        .filter(|entry| entry["source"].is_string());
    let ids = entries
        .filter_map(|entry| Some((format!("{}@{marketplace}", entry["name"].as_str()?), true)));
    let source = json!({"source": "directory", "path": file.ancestors().nth(2)});
    json!({"extraKnownMarketplaces": {marketplace: {"source": source}}, "enabledPlugins": Value::from_iter(ids)})
}

/// None for those that the CLI offers by itself.
fn built_in_tools<'a>(case: &'a LiveCase) -> Option<Vec<&'a str>> {
    let mut names = match case.tools {
        Some(listed) => Vec::from_iter(listed.iter().map(String::as_str)),
        // That runtime has Glob and Grep, which the CLI offers only if it is given a list.
        None if case.runtime == RuntimeId::Reference => case
            .runtime
            .runtime()
            .tools()
            .iter()
            .map(|tool| tool.name)
            .collect(),
        None => return None,
    };
    names.retain(|name| tools::find(tools::current_name(name)).is_some());
    Some(names)
}

/// Files the inputs that the spies have seen.
fn file_inputs(case: &LiveCase) -> anyhow::Result<()> {
    for mut ran in case.spied("ran")? {
        let mut director = case.director.lock();
        if let Some(seen) = director.call(ran["tool_use_id"].as_str().unwrap_or_default()) {
            seen.input = Some(ran["tool_input"].take());
        }
    }
    Ok(())
}
