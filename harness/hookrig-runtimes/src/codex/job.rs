//! How Codex runs a handler: under bash, in the project, with no variable of its own.

use std::time::Duration;

use super::events::Family;
use hookrig_core::engine::host::Launch;
use hookrig_core::engine::protocol::{Event, Job};
use hookrig_core::engine::state::SessionState;
use hookrig_core::settings::{Handler, HandlerKind};

const DEFAULT_SECONDS: u64 = 600;

/// The longest timeout of SessionEnd and Interrupt. It is short because the user is waiting to
/// leave.
const MAX_SECONDS_ON_EXIT: u64 = 3;

/// The timeout that applies, given the one in the settings.
pub fn timeout_seconds(event: &Event, written: Option<u64>) -> u64 {
    match Family::of(event) {
        Family::SessionEnd | Family::Interrupt => {
            written.unwrap_or(1).clamp(1, MAX_SECONDS_ON_EXIT)
        }
        _ => written.unwrap_or(DEFAULT_SECONDS).max(1),
    }
}

pub fn job(event: &Event, handler: &Handler, state: &SessionState) -> Job {
    let HandlerKind::Command(written) = &handler.kind else {
        return Job::Scripted;
    };
    // A plugin's directories are filled in before the shell sees the command, whatever the quotes.
    let mut command = written.command.clone();
    for (name, value) in &handler.env {
        command = command.replace(&format!("${{{name}}}"), value);
    }
    let seconds = timeout_seconds(event, handler.timeout.map(|timeout| timeout.as_secs()));
    let mut env = state.config.env.clone();
    env.extend(handler.env.clone());
    let launch = Launch {
        program: "bash".into(),
        args: vec!["-c".into(), command],
        cwd: state.layout.project.clone(),
        env,
        timeout: Duration::from_secs(seconds),
        waits_for_streams: true,
        ..Launch::default()
    };
    Job::Process {
        launch,
        background: written.background,
    }
}
