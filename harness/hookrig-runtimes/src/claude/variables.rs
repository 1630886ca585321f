//! Environment variables: those that control Claude Code, and those that it gives a command.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use super::events::{Common, EventRow};
use super::{PROFILE, model};
use hookrig_core::engine::protocol::Identity;
use hookrig_core::engine::state::SessionState;
use hookrig_core::settings::Handler;

pub const PLUGIN_DIRECTORIES: [&str; 2] = ["CLAUDE_PLUGIN_ROOT", "CLAUDE_PLUGIN_DATA"];

/// The variables that every command gets (process.variables).
const FIXED: [(&str, &str); 6] = [
    ("CLAUDECODE", "1"),
    ("CLAUDE_CODE_CHILD_SESSION", "1"),
    ("CLAUDE_CODE_ENTRYPOINT", "sdk-cli"),
    ("CLAUDE_CODE_SESSION_ATTENDED", "0"),
    ("COREPACK_ENABLE_AUTO_PIN", "0"),
    ("NoDefaultCurrentDirectoryInExePath", "1"),
];

/// No process has an id above this, so a hook that signals `CLAUDE_PID` reaches none.
const HIGHEST_PID: u64 = 1 << 22;

/// Reads a variable. The settings' `env` outranks the environment that Claude Code was started
/// with.
pub fn get<'a>(name: &str, state: &SessionState<'a>) -> Option<&'a str> {
    let value = state.config.env.get(name).or(state.layout.env.get(name));
    value.map(String::as_str)
}

pub fn number(name: &str, state: &SessionState) -> Option<usize> {
    get(name, state)?.parse().ok()
}

pub fn is_set_on(name: &str, state: &SessionState) -> bool {
    get(name, state).is_some_and(is_on)
}

pub fn is_set_off(name: &str, state: &SessionState) -> bool {
    let value = get(name, state).unwrap_or_default().to_lowercase();
    matches!(value.as_str(), "0" | "false" | "no" | "off")
}

pub fn is_on(value: &str) -> bool {
    matches!(value.to_lowercase().as_str(), "1" | "true" | "yes" | "on")
}

/// The name of the variable that carries a plugin's option (plugin.options).
pub fn option_variable(option: &str) -> String {
    let name = option.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    format!("CLAUDE_PLUGIN_OPTION_{}", name.to_uppercase())
}

/// Whether a variable is kept from every command, as those of telemetry exporters are.
pub fn is_withheld(name: &str) -> bool {
    name.starts_with("OTEL_")
}

/// What is added to the session's environment for one handler.
pub fn for_handler(
    row: &EventRow,
    handler: &Handler,
    who: &Identity,
    state: &SessionState,
) -> BTreeMap<String, String> {
    let mut env = state.config.env.clone();
    env.retain(|name, _| !is_withheld(name));
    env.extend(FIXED.map(|(name, value)| (name.into(), value.into())));
    let release = PROFILE.version.replace('.', "-");
    env.insert("AI_AGENT".into(), format!("claude-code_{release}_harness"));
    env.insert("CLAUDE_CODE_SESSION_ID".into(), who.session.clone());
    env.insert("CLAUDE_PID".into(), process_id(who).to_string());
    let project = state.layout.project.display().to_string();
    env.insert("CLAUDE_PROJECT_DIR".into(), project);
    if row.common == Common::Model {
        env.insert("CLAUDE_EFFORT".into(), model::effort(state).into());
    }
    if row.env_file {
        let file = env_file(handler, who, state).display().to_string();
        env.insert(ENV_FILE.into(), file);
    }
    env.extend(handler.env.clone());
    env
}

pub const ENV_FILE: &str = "CLAUDE_ENV_FILE";

/// A made-up process id. Each session gets its own, since hooks store their state under it.
fn process_id(who: &Identity) -> u64 {
    let mut hasher = DefaultHasher::new();
    who.session.hash(&mut hasher);
    HIGHEST_PID + 1 + hasher.finish() % HIGHEST_PID
}

/// The path of a handler's `CLAUDE_ENV_FILE`. Each handler of an event has its own
/// (process.env-file).
fn env_file(handler: &Handler, who: &Identity, state: &SessionState) -> PathBuf {
    let handlers = state.config.handlers.iter();
    let position = handlers
        .filter(|other| other.event == handler.event)
        .take_while(|other| !std::ptr::eq(*other, handler))
        .count();
    let name = format!("{}-hook-{position}.sh", handler.event.to_lowercase());
    let directory = state.layout.place("~/.claude/session-env");
    directory.join(&who.session).join(name)
}
