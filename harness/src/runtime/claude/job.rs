//! How Claude Code runs each type of handler: the process, its variables, its time.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::Value;

use super::events::{Common, Handlers, Row, row_of};
use crate::engine::host::{Launch, Post};
use crate::engine::protocol::{Event, Identity, Job};
use crate::engine::state::SessionState;
use crate::js_regex::regex_test;
use crate::settings::{Command, Handler, HandlerKind};

const PLUGIN_PLACEHOLDERS: [&str; 2] = ["CLAUDE_PLUGIN_ROOT", "CLAUDE_PLUGIN_DATA"];

pub fn job(event: &Event, handler: &Handler, who: &Identity, state: &SessionState) -> Job {
    let row = row_of(event);
    let within = |seconds: f64| handler.timeout.unwrap_or(Duration::from_secs_f64(seconds));
    match &handler.kind {
        HandlerKind::Command(command) => process(
            command,
            variables(row, handler, who, state),
            within(row.timeout),
            state,
        ),
        HandlerKind::Http { .. } if row.handlers < Handlers::AndHttp => {
            Job::Refused(format!("{} does not run http handlers", event.name))
        }
        HandlerKind::Http { url, .. }
            if !lists("allowedHttpHookUrls", state, |pattern| {
                url_matches(pattern, url)
            }) =>
        {
            Job::Refused("its URL is not in allowedHttpHookUrls".into())
        }
        HandlerKind::Http {
            url,
            headers,
            allowed_env,
        } => {
            let value = |name: &str| {
                let known = state
                    .config
                    .env
                    .get(name)
                    .or_else(|| state.layout.env.get(name));
                let allowed = allowed_env.iter().any(|allowed| allowed == name)
                    && lists("httpHookAllowedEnvVars", state, |allowed| allowed == name);
                known.filter(|_| allowed).map_or("", String::as_str)
            };
            let headers = headers
                .iter()
                .map(|(name, text)| (name.clone(), interpolate(text, value)))
                .collect();
            Job::Http(Post {
                url: url.clone(),
                headers,
                timeout: within(row.timeout),
            })
        }
        HandlerKind::Prompt { .. } | HandlerKind::Agent { .. }
            if row.handlers < Handlers::AndModels =>
        {
            Job::Refused(format!(
                "{} does not run prompt or agent handlers",
                event.name
            ))
        }
        HandlerKind::McpTool { .. } | HandlerKind::Prompt { .. } | HandlerKind::Agent { .. } => {
            Job::Scripted
        }
    }
}

/// Whether an allow list in the settings has an entry that fits. With no list, everything does.
fn lists(setting: &str, state: &SessionState, fits: impl Fn(&str) -> bool) -> bool {
    let list = state.config.other.get(setting).and_then(Value::as_array);
    list.is_none_or(|list| list.iter().filter_map(Value::as_str).any(fits))
}

fn url_matches(pattern: &str, url: &str) -> bool {
    let literal = |part: &str| {
        part.chars()
            .map(|c| {
                if c.is_ascii_punctuation() {
                    format!("\\{c}")
                } else {
                    c.into()
                }
            })
            .collect()
    };
    let parts: Vec<String> = pattern.split('*').map(literal).collect();
    regex_test(&format!("^{}$", parts.join(".*")), url) == Ok(true)
}

fn process(
    command: &Command,
    env: BTreeMap<String, String>,
    timeout: Duration,
    state: &SessionState,
) -> Job {
    let words = || std::iter::once(&command.command).chain(command.args.iter().flatten());
    for name in PLUGIN_PLACEHOLDERS {
        if !env.contains_key(name) && words().any(|word| word.contains(&format!("${{{name}}}"))) {
            return Job::OnlyInPlugins(format!("${{{name}}} is only for a plugin's handlers"));
        }
    }
    let fill = |word: &String| {
        let names = PLUGIN_PLACEHOLDERS.iter().chain(&["CLAUDE_PROJECT_DIR"]);
        let known = names.filter_map(|name| env.get_key_value(*name));
        known.fold(word.clone(), |word, (name, value)| {
            word.replace(&format!("${{{name}}}"), value)
        })
    };
    let (program, args) = match (&command.args, command.shell.as_deref()) {
        (Some(args), _) => (fill(&command.command), args.iter().map(fill).collect()),
        (None, Some("powershell")) => (
            "pwsh".into(),
            [
                "-NoProfile",
                "-NonInteractive",
                "-Command",
                &command.command,
            ]
            .map(String::from)
            .into(),
        ),
        (None, _) => ("/bin/sh".into(), vec!["-c".into(), command.command.clone()]),
    };
    let launch = Launch {
        program,
        args,
        cwd: state.cwd.into(),
        env,
        timeout,
        ..Launch::default()
    };
    Job::Process {
        launch,
        background: command.background || command.rewake,
    }
}

fn variables(
    row: &Row,
    handler: &Handler,
    who: &Identity,
    state: &SessionState,
) -> BTreeMap<String, String> {
    let mut env = state.config.env.clone();
    let mut set = |name: &str, value: &str| env.insert(name.into(), value.into());
    set("CLAUDECODE", "1");
    set("CLAUDE_CODE_ENTRYPOINT", "sdk-cli");
    set("CLAUDE_CODE_SESSION_ID", &who.session);
    set(
        "CLAUDE_PROJECT_DIR",
        &state.layout.project.to_string_lossy(),
    );
    if row.common == Common::Model {
        set("CLAUDE_EFFORT", super::EFFORT);
    }
    if row.env_file {
        let name = format!(
            "{}-hook-{}.sh",
            row.event.name.to_lowercase(),
            position(handler, state)
        );
        let file = state
            .layout
            .home
            .join(".claude/session-env")
            .join(&who.session)
            .join(name);
        set("CLAUDE_ENV_FILE", &file.to_string_lossy());
    }
    env.extend(handler.env.clone());
    env
}

fn position(handler: &Handler, state: &SessionState) -> usize {
    let siblings = state
        .config
        .handlers
        .iter()
        .filter(|other| other.event == handler.event);
    siblings
        .take_while(|other| !std::ptr::eq(*other, handler))
        .count()
}

pub fn folders(launch: &Launch) -> Vec<PathBuf> {
    let env_folder = launch
        .env
        .get("CLAUDE_ENV_FILE")
        .and_then(|file| Path::new(file).parent());
    let data_folder = launch.env.get("CLAUDE_PLUGIN_DATA").map(Path::new);
    env_folder
        .into_iter()
        .chain(data_folder)
        .map(PathBuf::from)
        .collect()
}

/// Timeouts and `async` do not tell two handlers apart.
pub fn repeats(earlier: &Handler, later: &Handler) -> bool {
    let owner = |handler: &'_ Handler| {
        (
            handler.env.get("CLAUDE_PLUGIN_ROOT").cloned(),
            handler.component,
        )
    };
    let shell = |command: &Command| command.shell.as_deref() == Some("powershell");
    let same_job = match (&earlier.kind, &later.kind) {
        (HandlerKind::Command(a), HandlerKind::Command(b)) => {
            (&a.command, &a.args, shell(a)) == (&b.command, &b.args, shell(b))
        }
        (a, b) => {
            std::mem::discriminant(a) == std::mem::discriminant(b)
                && earlier.label() == later.label()
        }
    };
    same_job && earlier.filter == later.filter && owner(earlier) == owner(later)
}

/// Fills in each `$NAME` and `${NAME}` of a header, and drops what would end the header.
fn interpolate<'a>(text: &str, value: impl Fn(&str) -> &'a str) -> String {
    let variable = regress::Regex::new(r"\$\{([A-Z_][A-Z0-9_]*)\}|\$([A-Z_][A-Z0-9_]*)")
        .expect("a valid pattern");
    let mut filled = String::new();
    let mut done = 0;
    for found in variable.find_iter(text) {
        filled += &text[done..found.start()];
        filled += found
            .group(1)
            .or(found.group(2))
            .map_or("", |name| value(&text[name]));
        done = found.end();
    }
    (filled + &text[done..]).replace(['\r', '\n', '\0'], "")
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case::both_spellings("$TOKEN ${TOKEN}s", "secret secrets")]
    #[case::unknown("a$OTHER-b", "a-b")]
    #[case::not_a_name("$5 $", "$5 $")]
    #[case::line_break("a\r\nb", "ab")]
    fn a_header_is_interpolated(#[case] text: &str, #[case] sent: &str) {
        assert_eq!(
            interpolate(text, |name| if name == "TOKEN" { "secret" } else { "" }),
            sent
        );
    }
}
