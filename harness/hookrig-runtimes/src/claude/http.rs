//! The request of an `http` handler, within what the settings allow (handler.http-request).

use std::collections::BTreeMap;
use std::time::Duration;

use serde_json::Value;

use super::variables;
use hookrig_core::engine::host::Post;
use hookrig_core::engine::protocol::Job;
use hookrig_core::engine::state::SessionState;
use hookrig_core::spec::clause;
use hookrig_core::syntax::wildcard::wildcard;

pub fn job(
    url: &str,
    headers: &BTreeMap<String, String>,
    allowed_env: &[String],
    timeout: Duration,
    state: &SessionState,
) -> Job {
    let fits = |pattern: &str| wildcard(&with_lowercase_host(pattern), &with_lowercase_host(url));
    if !is_listed("allowedHttpHookUrls", state, fits) {
        let clause = clause!("handler.http-request");
        return Job::Refused(format!("its URL is not in allowedHttpHookUrls ({clause})"));
    }
    let mut sent = BTreeMap::new();
    for (name, text) in headers {
        let text = interpolate(text, |variable| header_value(variable, allowed_env, state));
        sent.insert(name.clone(), text);
    }
    // This variable is read as Claude Code starts, so the settings' `env` comes too late.
    let roots_file = state.layout.env.get("NODE_EXTRA_CA_CERTS");
    let extra_roots = roots_file.and_then(|file| state.disk.read(&state.layout.place(file)).ok());
    Job::Http(Post {
        url: url.into(),
        headers: sent,
        timeout,
        extra_roots,
    })
}

/// Whether an allow list in the settings has an entry that fits. With no list, everything does.
fn is_listed(setting: &str, state: &SessionState, fits: impl Fn(&str) -> bool) -> bool {
    match state.config.other.get(setting) {
        Some(Value::Array(list)) => list.iter().filter_map(Value::as_str).any(fits),
        _ => true,
    }
}

fn with_lowercase_host(url: &str) -> String {
    // The third slash starts the path.
    let path_start = url
        .match_indices('/')
        .nth(2)
        .map_or(url.len(), |(at, _)| at);
    url[..path_start].to_lowercase() + &url[path_start..]
}

/// The value of a variable in a header. One that is not allowed is empty.
fn header_value<'a>(name: &str, allowed_env: &[String], state: &SessionState<'a>) -> &'a str {
    let is_allowed = allowed_env.iter().any(|allowed| allowed == name)
        && is_listed("httpHookAllowedEnvVars", state, |allowed| allowed == name);
    if !is_allowed {
        return "";
    }
    variables::get(name, state).unwrap_or_default()
}

/// Fills in each `$NAME` and `${NAME}` of a header, and drops what would end the header.
fn interpolate<'a>(text: &str, value: impl Fn(&str) -> &'a str) -> String {
    let variable = regress::Regex::new(r"\$\{([A-Z_][A-Z0-9_]*)\}|\$([A-Z_][A-Z0-9_]*)")
        .expect("a valid pattern");
    let mut filled = String::new();
    let mut done = 0;
    for found in variable.find_iter(text) {
        filled += &text[done..found.start()];
        if let Some(name) = found.group(1).or(found.group(2)) {
            filled += value(&text[name]);
        }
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
