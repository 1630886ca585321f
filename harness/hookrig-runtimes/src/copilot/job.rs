//! How Copilot CLI runs a handler: under bash, directly, or as a POST.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use super::profile::{PLUGIN_DATA_VARIABLES, PLUGIN_ROOT_VARIABLES, PROJECT_VARIABLES};
use hookrig_core::engine::host::{FileKind, Launch, Post};
use hookrig_core::engine::path::{normalize, resolve};
use hookrig_core::engine::protocol::Job;
use hookrig_core::engine::state::{Layout, SessionState};
use hookrig_core::settings::{CommandHandler, Handler, HandlerKind, Scope};
use hookrig_core::text::shell_quoted;

const TIMEOUT: Duration = Duration::from_secs(30);

pub fn job(handler: &Handler, state: &SessionState) -> Job {
    let timeout = handler.timeout.unwrap_or(TIMEOUT);
    match &handler.kind {
        HandlerKind::Command(command) => process(handler, command, timeout, state),
        HandlerKind::Http { url, .. } if !may_reach(url, state.layout) => Job::Refused(
            "a URL must use https, or be local with COPILOT_HOOK_ALLOW_LOCALHOST=1".into(),
        ),
        HandlerKind::Http {
            url,
            headers,
            allowed_env,
        } => Job::Http(Post {
            url: url.clone(),
            headers: with_variables(headers, allowed_env, state.layout),
            timeout,
            extra_roots: None,
        }),
        _ => Job::Refused("only command and http handlers are run".into()),
    }
}

fn process(
    handler: &Handler,
    command: &CommandHandler,
    timeout: Duration,
    state: &SessionState,
) -> Job {
    if let Some(platform) = &command.shell {
        return Job::Refused(format!(
            "it has a command for {platform} only, and so fails on Linux"
        ));
    }
    let project = &state.layout.project;
    let env = variables_of(handler, state.layout);
    let fill = |text: &str| filled_in(text, handler.scope, &env);

    let cwd = match &command.cwd {
        Some(cwd) => normalize(&project.join(fill(&cwd.to_string_lossy()))),
        None => project.clone(),
    };
    // A file under review may be in no project at all.
    let is_directory = |path| state.disk.kind(path) == Some(FileKind::Directory);
    if !is_directory(&cwd) && is_directory(project) {
        return Job::Refused(format!("its cwd, {}, is not a directory", cwd.display()));
    }
    let (program, args) = match &command.args {
        Some(args) => (
            fill(&command.command),
            args.iter().map(|arg| fill(arg)).collect(),
        ),
        None => {
            let script = with_execute_bit(fill(&command.command), &cwd, state);
            ("bash".into(), vec!["-c".into(), script])
        }
    };
    let env = env
        .iter()
        .map(|(name, value)| (name.clone(), fill(value)))
        .collect();
    let launch = Launch {
        program,
        args,
        cwd,
        env,
        timeout,
        waits_for_streams: true,
        ..Launch::default()
    };
    Job::Process {
        launch,
        background: false,
    }
}

/// The variables that the runtime adds for a handler. Its own override the handler's `env`.
pub fn variables_of(handler: &Handler, layout: &Layout) -> BTreeMap<String, String> {
    let mut env = handler.env.clone();
    env.insert("COPILOT_CLI".into(), "1".into());
    for name in PROJECT_VARIABLES {
        env.insert((*name).into(), layout.project.to_string_lossy().into());
    }
    env
}

/// The word of a command that the runtime takes for its script.
pub fn first_word(command: &str) -> &str {
    let word = command.split_whitespace().next().unwrap_or_default();
    word.trim_matches(['"', '\''])
}

/// Puts `chmod +x` before a command whose script lacks the bit, since the runtime makes the script
/// executable first. The mock does so only in the scratch directories.
fn with_execute_bit(command: String, cwd: &Path, state: &SessionState) -> String {
    let script = resolve(&cwd.join(first_word(&command)), state.disk);
    let lacks_the_bit = state.disk.kind(&script) == Some(FileKind::File { executable: false });
    if !lacks_the_bit || !state.is_scratch(&script) {
        return command;
    }
    format!(
        "chmod +x {}; {command}",
        shell_quoted(&script.to_string_lossy())
    )
}

/// Fills in `${DIRECTORY}` placeholders. The runtime does so only for a plugin, and there regardless
/// of quotes.
fn filled_in(text: &str, scope: Scope, env: &BTreeMap<String, String>) -> String {
    let mut text = text.to_owned();
    if scope != Scope::Plugin {
        return text;
    }
    let names = PROJECT_VARIABLES.iter().chain(&PLUGIN_ROOT_VARIABLES);
    for name in names.chain(&PLUGIN_DATA_VARIABLES) {
        if let Some(directory) = env.get(*name) {
            text = text.replace(&format!("${{{name}}}"), directory);
        }
    }
    text
}

/// Whether the runtime posts to this URL.
pub fn may_reach(url: &str, layout: &Layout) -> bool {
    let Ok(url) = url::Url::parse(url) else {
        return false;
    };
    let host = url.host_str().unwrap_or_default();
    let is_local = host == "localhost" || host == "[::1]" || host.starts_with("127.");
    let allows_local = layout
        .env
        .get("COPILOT_HOOK_ALLOW_LOCALHOST")
        .is_some_and(|value| value == "1");
    url.scheme() == "https" || (is_local && allows_local)
}

fn with_variables(
    headers: &BTreeMap<String, String>,
    allowed: &[String],
    layout: &Layout,
) -> BTreeMap<String, String> {
    let mut headers = headers.clone();
    for text in headers.values_mut() {
        for name in allowed {
            let value = layout.env.get(name).map_or("", String::as_str);
            *text = text.replace(&format!("${{{name}}}"), value);
            *text = text.replace(&format!("${name}"), value);
        }
    }
    headers
}
