//! Calls that a permission rule, or a handler's `if`, is likely to be about.
//!
//! They are guesses that span the pattern. Only the engine can tell which of them match.

use serde_json::{Value, json};

use super::ordinary::named;
use super::{call, call_to};
use hookrig_core::engine::protocol::Runtime;
use hookrig_core::engine::tool::{Role, Tool};
use hookrig_core::settings::Rule;
use hookrig_core::step::Call;
use hookrig_core::syntax::wildcard::wildcard;
use hookrig_core::text::examples;
use hookrig_runtimes::Adapter;

/// Calls for a permission rule, the likeliest first.
pub fn calls_for_rule(runtime: &dyn Adapter, rule: &Rule) -> Vec<Call> {
    let command = runtime.command_for_rule(rule);
    let mut calls = Vec::from_iter(command.and_then(|own| call(runtime, Role::Shell, &own)));
    // An exception is about the calls that its pattern matches.
    for call in calls_for_pattern(runtime, &rule.text.replacen("(!", "(", 1)) {
        if !calls.contains(&call) {
            calls.push(call);
        }
    }
    calls
}

/// For a pattern that is written `Tool` or `Tool(specifier)`.
pub fn calls_for_pattern(runtime: &dyn Runtime, pattern: &str) -> Vec<Call> {
    let parts = pattern
        .strip_suffix(')')
        .and_then(|rest| rest.split_once('('));
    let (name, specifier) = parts.unwrap_or((pattern, "*"));
    let mut tools = runtime.tools().iter();
    if let Some(tool) = runtime
        .tool(name)
        .or_else(|| tools.find(|own| wildcard(name, own.name)))
    {
        return calls_to(runtime, tool, specifier);
    }
    if let Some(call) = mcp_call(runtime, name) {
        return vec![call];
    }
    // The name is no tool's, so it may stand for a kind of access, or for an MCP server.
    let mut calls = Vec::new();
    for role in [Role::Shell, Role::Read, Role::Write, Role::Fetch] {
        let tool = runtime.tools().iter().find(|tool| tool.role == role);
        calls.extend(
            tool.into_iter()
                .flat_map(|tool| calls_to(runtime, tool, specifier)),
        );
    }
    let served = runtime
        .profile()
        .mcp
        .join(name, &specifier.replace('*', "any"));
    calls.push(named(&served, json!({})));
    calls
}

fn calls_to(runtime: &dyn Runtime, tool: &Tool, specifier: &str) -> Vec<Call> {
    if specifier == "*" {
        return vec![named(tool.name, tool.sample(None))];
    }
    let with_field = |field: &str, text: &str| {
        let mut input = tool.sample(None);
        let as_text = Value::from(text.replace('*', "x"));
        input[field] = serde_json::from_str(text).unwrap_or(as_text);
        named(tool.name, input)
    };
    // A pattern over the input's JSON starts with the name of a field.
    let value = specifier.rsplit("\":\"").next().unwrap_or(specifier);
    let mut calls = Vec::new();
    for subject in subjects(tool, value) {
        calls.push(call_to(tool, &subject));
        // A rule on one way to change a file often covers the other.
        if tool.role == Role::Edit {
            calls.extend(call(runtime, Role::Write, &subject));
        }
    }
    // The specifier may be `field:value`, or the value of another field, such as a subagent's type.
    match specifier.split_once(':') {
        Some((field, text)) if tool.knows(field) => calls.insert(0, with_field(field, text)),
        _ if matches!(tool.role, Role::Acting | Role::Free) => {
            calls.extend(
                tool.optional
                    .iter()
                    .map(|(field, _)| with_field(field, specifier)),
            );
        }
        _ => {}
    }
    calls
}

/// A name of a whole server, or one with a star, gets a made-up tool.
fn mcp_call(runtime: &dyn Runtime, name: &str) -> Option<Call> {
    let mcp = &runtime.profile().mcp;
    if !mcp.fits(name) {
        return None;
    }
    let mut tool = name.replace('*', "any");
    if mcp.split(&tool).is_none() {
        tool = format!("{tool}{}any", mcp.separator);
    }
    Some(named(&tool, json!({})))
}

/// Commands, paths or addresses for the tool's main field.
fn subjects(tool: &Tool, specifier: &str) -> Vec<String> {
    let is_regex = specifier.contains(['\\', '|', '(', '[', '^']);
    let is_glob = specifier.contains("**") || !is_regex;
    match tool.role {
        Role::Shell => commands(specifier, is_regex),
        Role::Read | Role::Write | Role::Edit if is_glob => paths(specifier),
        Role::Read | Role::Write | Role::Edit => examples(specifier),
        Role::Fetch if specifier.contains("://") => vec![specifier.replace('*', "www")],
        Role::Fetch => {
            let host = specifier.trim_start_matches("domain:").replace('*', "www");
            vec![format!("https://{}/", host.replace('\\', ""))]
        }
        Role::Search | Role::Acting | Role::Free => vec![specifier.replace('*', "x")],
    }
}

/// Each with nothing after it, and with an argument.
fn commands(specifier: &str, is_regex: bool) -> Vec<String> {
    let stem = specifier.trim_end_matches(":*").trim_end_matches(" *");
    let mut stems = vec![stem.replace('*', "x")];
    if is_regex {
        stems.extend(examples(specifier));
    }
    let with_arguments: Vec<_> = stems.iter().map(|stem| format!("{stem} x")).collect();
    [stems, with_arguments].concat()
}

/// One near the pattern's root, and one far below it.
fn paths(glob: &str) -> Vec<String> {
    let mut glob = match glob.strip_prefix("//") {
        Some(absolute) => format!("/{absolute}"),
        None => glob.trim_start_matches("./").trim_start_matches('/').into(),
    };
    if glob.ends_with('/') {
        glob += "**";
    }
    let near = glob.replace("**/", "").replace("**", "*");
    let mut far = glob.replace("**", "*/*");
    // A bare name matches at any depth.
    if !far.contains('/') {
        far.insert_str(0, "src/");
    }
    let filled = |path: String| path.replace('*', "notes").replace('?', "x");
    vec![filled(near), filled(far)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::inspect::probe::main_text;
    use hookrig_runtimes::RuntimeId;
    use rstest::rstest;

    #[rstest]
    #[case::prefix("Bash(npm publish:*)", "npm publish x")]
    #[case::exact("Bash(make clean)", "make clean")]
    #[case::deep("Read(./secrets/**)", "{{project}}/secrets/notes/notes")]
    #[case::absolute("Read(//srv/keys/*.pem)", "/srv/keys/notes.pem")]
    #[case::home("Edit(~/.zshrc)", "{{home}}/.zshrc")]
    #[case::domain("WebFetch(domain:*.example.com)", "https://www.example.com/")]
    #[case::wildcard_name("WebF*", "https://example.com/")]
    #[case::kind_of_access("url(https://*.example.com)", "https://www.example.com")]
    fn a_pattern_gives_a_call_that_fits_it(#[case] pattern: &str, #[case] subject: &str) {
        let runtime = RuntimeId::ASSUMED.runtime();
        let calls = calls_for_pattern(runtime, pattern);
        let mut subjects = calls.iter().filter_map(|call| main_text(runtime, call));
        assert!(subjects.any(|(_, main)| main == subject), "{calls:?}");
    }
}
