//! How Gemini CLI runs a handler: under bash, with its directories filled into the command
//! (gemini.process).

use std::time::Duration;

use super::settings::extension;
use super::variables::{self, Variables};
use super::{redaction, workspace};
use hookrig_core::engine::host::Launch;
use hookrig_core::engine::protocol::Job;
use hookrig_core::engine::state::SessionState;
use hookrig_core::settings::{Handler, Scope};
use hookrig_core::text::shell_quoted;

const TIMEOUT: Duration = Duration::from_secs(60);

pub fn job(handler: &Handler, state: &SessionState) -> Job {
    let inherited = variables::of_the_cli(state.layout, state.config);
    let given = hook_variables(state);

    // The CLI expands these as it loads the file. The mock keeps a handler's command as written
    // until now, since that is what `fired` names.
    let mut command = match handler.scope {
        Scope::Plugin => extension::fill_placeholders(&handler.label(), &handler.env, state.layout),
        _ => variables::expand(&handler.label(), &inherited),
    };
    // This is a plain replacement, which also hits the start of a longer name.
    for (name, value) in &given {
        command = command.replace(&format!("${name}"), &shell_quoted(value));
    }

    let unset = redaction::redacted(&inherited, state.config);
    let mut env = state.config.env.clone();
    env.retain(|name, _| !unset.contains(name));
    env.extend(given);
    env.extend(handler.env.clone());
    // An extension's directory is only a placeholder, and not an environment variable.
    env.remove(extension::ROOT);

    let launch = Launch {
        program: "bash".into(),
        args: vec!["-c".into(), command],
        cwd: state.layout.project.clone(),
        env,
        unset,
        timeout: handler.timeout.unwrap_or(TIMEOUT),
        waits_for_streams: true,
        has_sockets: true,
    };
    Job::Process {
        launch,
        background: false,
    }
}

fn hook_variables(state: &SessionState) -> Variables {
    let project = state.layout.project.to_string_lossy();
    let plans = workspace::plans_directory(state);
    Variables::from([
        ("GEMINI_PROJECT_DIR".into(), project.to_string()),
        ("GEMINI_CWD".into(), project.to_string()),
        ("GEMINI_PLANS_DIR".into(), plans.to_string_lossy().into()),
        ("GEMINI_SESSION_ID".into(), state.session.into()),
        ("CLAUDE_PROJECT_DIR".into(), project.to_string()),
    ])
}
