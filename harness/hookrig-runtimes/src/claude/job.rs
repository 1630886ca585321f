//! How Claude Code runs each type of handler, and which two are the same.

use std::collections::BTreeMap;
use std::mem::discriminant;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::events::{Handlers, row_of};
use super::http;
use super::variables::{self, ENV_FILE, PLUGIN_DIRECTORIES};
use hookrig_core::engine::host::Launch;
use hookrig_core::engine::protocol::{Event, Identity, Job};
use hookrig_core::engine::state::SessionState;
use hookrig_core::settings::{CommandHandler, Handler, HandlerKind, Scope};

/// The start of a placeholder for one of a plugin's options.
const OPTION: &str = "${user_config.";

pub fn job(event: &Event, handler: &Handler, who: &Identity, state: &SessionState) -> Job {
    let row = row_of(event);
    let usual = Duration::from_secs_f64(row.timeout);
    let timeout = handler.timeout.unwrap_or(usual);
    match &handler.kind {
        HandlerKind::Command(command) => {
            let env = variables::for_handler(row, handler, who, state);
            process(command, handler, env, timeout, state)
        }
        HandlerKind::Http { .. } if row.handlers < Handlers::AndHttp => {
            Job::Refused(format!("{} does not run http handlers", event.name))
        }
        HandlerKind::Http {
            url,
            headers,
            allowed_env,
        } => http::job(url, headers, allowed_env, timeout, state),
        HandlerKind::Prompt { .. } | HandlerKind::Agent { .. }
            if row.handlers < Handlers::AndModels =>
        {
            let name = event.name;
            Job::Refused(format!("{name} does not run prompt or agent handlers"))
        }
        HandlerKind::McpTool { .. } | HandlerKind::Prompt { .. } | HandlerKind::Agent { .. } => {
            Job::Scripted
        }
    }
}

fn process(
    command: &CommandHandler,
    handler: &Handler,
    env: BTreeMap<String, String>,
    timeout: Duration,
    state: &SessionState,
) -> Job {
    let written = handler.label();
    for name in PLUGIN_DIRECTORIES {
        if !env.contains_key(name) && written.contains(&format!("${{{name}}}")) {
            return Job::OnlyInPlugins(format!("${{{name}}} is only for a plugin's handlers"));
        }
    }
    let mut argv = match argv(command, handler, &env) {
        Ok(argv) => argv,
        Err(cause) => return Job::Refused(cause),
    };
    let inherited = state.layout.env.keys();
    let withheld = inherited.filter(|name| variables::is_withheld(name));
    let launch = Launch {
        program: argv.remove(0),
        args: argv,
        cwd: state.cwd.into(),
        env,
        unset: withheld.cloned().collect(),
        timeout,
        has_sockets: true,
        ..Launch::default()
    };
    Job::Process {
        launch,
        background: command.is_background(),
    }
}

fn argv(
    command: &CommandHandler,
    handler: &Handler,
    env: &BTreeMap<String, String>,
) -> Result<Vec<String>, String> {
    let has_options = handler.scope == Scope::Plugin;
    // With `args`, the program starts without a shell (process.exec-form).
    if let Some(args) = &command.args {
        let mut argv = Vec::new();
        for word in std::iter::once(&command.command).chain(args) {
            let word = with_directories(word, env);
            argv.push(if has_options {
                with_options(&word, env)?
            } else {
                word
            });
        }
        return Ok(argv);
    }
    // A shell would run whatever the option's value contains (plugin.options).
    if has_options && command.command.contains(OPTION) {
        let help = "read $CLAUDE_PLUGIN_OPTION_NAME, or use `args`";
        return Err(format!(
            "a shell command cannot name ${{user_config.…}}; {help}"
        ));
    }
    // Any other command runs under a shell (process.shell).
    let shell: &[&str] = if is_powershell(command) {
        &["pwsh", "-NoProfile", "-NonInteractive", "-CommandHandler"]
    } else {
        &["/bin/sh", "-c"]
    };
    let words = shell.iter().copied().chain([command.command.as_str()]);
    Ok(words.map(String::from).collect())
}

fn with_directories(word: &str, env: &BTreeMap<String, String>) -> String {
    let mut word = word.to_owned();
    for name in PLUGIN_DIRECTORIES.into_iter().chain(["CLAUDE_PROJECT_DIR"]) {
        if let Some(directory) = env.get(name) {
            word = word.replace(&format!("${{{name}}}"), directory);
        }
    }
    word
}

fn with_options(word: &str, env: &BTreeMap<String, String>) -> Result<String, String> {
    let mut filled = String::new();
    let mut rest = word;
    while let Some((before, placeholder)) = rest.split_once(OPTION)
        && let Some((option, after)) = placeholder.split_once('}')
    {
        let Some(value) = env.get(&variables::option_variable(option)) else {
            return Err(format!(
                "the option {option} has no value in the user's pluginConfigs"
            ));
        };
        filled += before;
        filled += value;
        rest = after;
    }
    Ok(filled + rest)
}

fn is_powershell(command: &CommandHandler) -> bool {
    command.shell.as_deref() == Some("powershell")
}

/// The directories that Claude Code creates before it starts the process.
pub fn directories(launch: &Launch) -> Vec<PathBuf> {
    let mut directories = Vec::new();
    if let Some(file) = launch.env.get(ENV_FILE) {
        directories.extend(Path::new(file).parent().map(PathBuf::from));
    }
    directories.extend(launch.env.get("CLAUDE_PLUGIN_DATA").map(PathBuf::from));
    directories
}

/// Whether a handler repeats an earlier one (merge.repeats). Timeouts and `async` do not tell two
/// handlers apart.
pub fn repeats(earlier: &Handler, later: &Handler) -> bool {
    let is_same_job = match (&earlier.kind, &later.kind) {
        (HandlerKind::Command(a), HandlerKind::Command(b)) => {
            a.command == b.command && a.args == b.args && is_powershell(a) == is_powershell(b)
        }
        (a, b) => discriminant(a) == discriminant(b) && earlier.label() == later.label(),
    };
    let root = "CLAUDE_PLUGIN_ROOT";
    let has_same_owner =
        earlier.component == later.component && earlier.env.get(root) == later.env.get(root);
    is_same_job && has_same_owner && earlier.filter == later.filter
}
