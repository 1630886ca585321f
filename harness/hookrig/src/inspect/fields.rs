//! The names of the fields that a source reads, of whatever object, and what people mistake for what.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::Regex;

/// Real fields, each with the names that scripts give it by mistake. Other letter cases need no entry.
const MISTAKEN: [(&[&str], &str); 15] = [
    (
        &["/tool_input/command"],
        "cmd script shell_command bash_command command_line",
    ),
    (
        &["/tool_input/file_path"],
        "path file filename file_name target_file absolute_path target",
    ),
    (
        &["/tool_input/content", "/tool_input/new_string"],
        "content contents text file_text new_content new_str new_text new_string",
    ),
    (&["/tool_input/url"], "uri link"),
    (
        &["/tool_input/subagent_type"],
        "agent agent_type agent_name subagent",
    ),
    (
        &[
            "/tool_response/stdout",
            "/tool_response/llmContent",
            "/tool_response/file/content",
            "/error",
        ],
        "output stdout result text content",
    ),
    (&["/tool_name"], "tool name"),
    (
        &["/tool_input"],
        "input params parameters arguments args tool_args tool_params tool_parameters tool_arguments",
    ),
    (
        &["/tool_response", "/error"],
        "tool_result tool_output tool_response result output response tool_use_result tool_error error_message",
    ),
    (
        &["/prompt"],
        "user_prompt user_message message user_input input text content query prompt_text",
    ),
    (
        &["/last_assistant_message", "/prompt_response"],
        "last_assistant_message assistant_message last_message message response last_response assistant_response final_message output",
    ),
    (
        &["/hook_event_name"],
        "event event_name event_type hook_event hook_type hook_name",
    ),
    (&["/transcript_path"], "transcript transcript_file"),
    (&["/cwd"], "working_directory project_dir working_dir"),
    (&["/stop_hook_active"], "stop_active hook_active"),
];

/// Fields that a runtime sends only at times, so the mock's payloads may lack them.
pub const SOMETIMES_SENT: &str = "agent_id agent_type agent_transcript_path permission_mode model \
    mcp_server mcp_context original_request_name prompt_id effort session_title turn_id \
    permission_suggestions tool_use_id duration_ms scratchpad_dir title error_details";

/// `["name"]`, `.get("name")` and `"name" in`, the `\"name\"` of a pattern, and `.name` unless it is called.
static ACCESS: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?:\[|\.get\(|\.pop\(|has\()\s*\\?["'](\w+)\\?["']|["'](\w+)["'] (?:not )?in |["'](?:\\?")(\w+)\\?"|\.([A-Za-z]\w*)\b(\s*\()?"#;
    Regex::new(pattern).expect("a valid pattern")
});

/// JavaScript's `const {a, b: c} =`.
static DESTRUCTURING: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?:const|let|var)\s*\{([^;]*?)\}\s*=[^=>]").expect("a valid pattern")
});

/// The endings of files, and the members of libraries, that look like fields.
const NOT_FIELDS: &str = "sh py js mjs cjs ts tsx jsx json jsonl md txt log env git yaml yml toml \
    stdin argv length environ pem key lock";

pub fn read_by(code: &str) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for groups in ACCESS.captures_iter(code) {
        let is_called = groups.get(5).is_some();
        let name = (1..=4).find_map(|group| groups.get(group));
        let is_of_a_library = ["sys", "os", "process", "subprocess", "re"]
            .iter()
            .any(|library| {
                let before = &code[..groups.get_match().start()];
                before
                    .strip_suffix(library)
                    .is_some_and(|rest| !rest.ends_with(|c: char| c.is_alphanumeric() || c == '_'))
            });
        if let Some(name) = name
            && !is_called
            && !is_of_a_library
        {
            names.insert(name.as_str().to_owned());
        }
    }
    for groups in DESTRUCTURING.captures_iter(code) {
        let words = groups[1].split(|c: char| !c.is_alphanumeric() && c != '_');
        names.extend(words.map(String::from));
    }
    names.retain(|name| name.len() > 2 && !hookrig_core::text::is_listed(NOT_FIELDS, name));
    names
}

/// The pointers of the real fields that a script may mean by this name.
pub fn meant_by(name: &str) -> impl Iterator<Item = &'static str> {
    let name = folded(name);
    MISTAKEN.into_iter().flat_map(move |(pointers, mistaken)| {
        let is_mistaken = mistaken.split(' ').any(|word| folded(word) == name);
        let is_meant = |pointer: &&str| is_mistaken || folded(last_name(pointer)) == name;
        Vec::from_iter(pointers.iter().copied().filter(is_meant))
    })
}

/// The name of the field that a JSON pointer leads to.
pub fn last_name(pointer: &str) -> &str {
    pointer.rsplit('/').next().unwrap_or_default()
}

/// The same for `file_path`, `filePath` and `filepath`.
pub fn folded(name: &str) -> String {
    name.replace('_', "").to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case::jq("jq -r '.tool_result.stdout // empty'", &["stdout", "tool_result"])]
    #[case::python(r#"data.get("params", {})['cmd'].strip(); sys.stderr"#, &["cmd", "params"])]
    #[case::javascript("const {toolName} = JSON.parse(text); data?.input", &["input", "toolName"])]
    #[case::grep(r#"grep -o '"user_prompt": *"[^"]*"'"#, &["user_prompt"])]
    fn fields_are_found_in_each_language(#[case] code: &str, #[case] names: &[&str]) {
        assert_eq!(Vec::from_iter(read_by(code)), names);
    }
}
