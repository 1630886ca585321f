//! How Gemini CLI runs a handler: under bash, with its folders filled into the command.

use std::time::Duration;

use crate::engine::host::Launch;
use crate::engine::protocol::{Identity, Job};
use crate::engine::state::SessionState;
use crate::settings::Handler;
use crate::text::shell_quoted;

const TIMEOUT: Duration = Duration::from_secs(60);

pub fn job(handler: &Handler, who: &Identity, state: &SessionState) -> Job {
    let project = state.layout.project.to_string_lossy().into_owned();
    let plans = state
        .layout
        .home
        .join(format!(".gemini/tmp/project/{}/plans", who.session));
    let variables = [
        ("GEMINI_PROJECT_DIR", project.clone()),
        ("GEMINI_CWD", project.clone()),
        ("GEMINI_PLANS_DIR", plans.to_string_lossy().into()),
        ("GEMINI_SESSION_ID", who.session.clone()),
        ("CLAUDE_PROJECT_DIR", project),
    ];
    // The runtime fills its own environment into the settings as it loads them, whatever the quotes.
    let mut given: Vec<_> = state.layout.env.iter().collect();
    given.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
    let fill = |command: String, (name, value): (&String, &String)| {
        let command = command.replace(&format!("${{{name}}}"), value);
        if crate::text::names(&command, &format!("${name}")) {
            command.replace(&format!("${name}"), value)
        } else {
            command
        }
    };
    let command = variables.iter().fold(
        given.into_iter().fold(handler.label(), fill),
        |command, (name, value)| command.replace(&format!("${name}"), &shell_quoted(value)),
    );
    let env = variables
        .into_iter()
        .map(|(name, value)| (name.into(), value))
        .chain(handler.env.clone())
        .collect();
    let timeout = handler.timeout.unwrap_or(TIMEOUT);
    let launch = Launch {
        program: "bash".into(),
        args: vec!["-c".into(), command],
        cwd: state.layout.project.clone(),
        env,
        timeout,
    };
    Job::Process {
        launch,
        background: false,
    }
}
