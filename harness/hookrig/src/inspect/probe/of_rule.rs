//! Calls that a permission rule, or a handler's `if`, is likely to be about.
//!
//! They are guesses that span the pattern. Only the engine can tell which of them match.

use serde_json::json;

use super::{call, call_for_pattern, call_to};
use hookrig_core::engine::protocol::Runtime;
use hookrig_core::engine::tool::{Role, Tool};
use hookrig_core::step::Call;
use hookrig_core::text::examples;

/// For a pattern that is written `Tool` or `Tool(specifier)`.
pub fn calls_for_pattern(runtime: &dyn Runtime, pattern: &str) -> Vec<Call> {
    let parts = pattern
        .strip_suffix(')')
        .and_then(|rest| rest.split_once('('));
    let (name, specifier) = parts.unwrap_or((pattern, "*"));
    let Some(tool) = runtime.tool(name) else {
        return Vec::from_iter(mcp_call(runtime, name));
    };
    if specifier == "*" {
        return vec![call_for_pattern(runtime, pattern)];
    }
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
    Some(Call {
        tool,
        input: json!({}),
        ..Call::default()
    })
}

/// Commands, paths or addresses for the tool's main field.
fn subjects(tool: &Tool, specifier: &str) -> Vec<String> {
    let is_regex = specifier.contains(['\\', '|', '(', '[', '^']);
    let is_glob = specifier.contains("**") || !is_regex;
    match tool.role {
        Role::Shell => commands(specifier, is_regex),
        Role::Read | Role::Write | Role::Edit if is_glob => paths(specifier),
        Role::Read | Role::Write | Role::Edit => examples(specifier),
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
    fn a_pattern_gives_a_call_that_fits_it(#[case] pattern: &str, #[case] subject: &str) {
        let runtime = RuntimeId::ASSUMED.runtime();
        let calls = calls_for_pattern(runtime, pattern);
        let mut subjects = calls.iter().filter_map(|call| main_text(runtime, call));
        assert!(subjects.any(|(_, main)| main == subject), "{calls:?}");
    }
}
