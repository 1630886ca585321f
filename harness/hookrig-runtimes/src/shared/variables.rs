//! The variables that hooks often expect to describe a call, and that no runtime sets.

use hookrig_core::text::is_listed;

const PREFIXES: [&str; 3] = ["CLAUDE_TOOL_", "GEMINI_TOOL_", "CLAUDE_HOOK_TOOL_"];

const NAMES: &str = "CLAUDE_FILE_PATH CLAUDE_FILE_PATHS CLAUDE_COMMAND CLAUDE_BASH_COMMAND CLAUDE_USER_PROMPT CLAUDE_PROMPT \
    CLAUDE_NOTIFICATION CLAUDE_EVENT_TYPE CLAUDE_WORKING_DIRECTORY TOOL_INPUT TOOL_NAME TOOL_OUTPUT";

/// Lists the variables of this kind that the source reads and does not set itself.
pub fn never_set(source: &str) -> Vec<&str> {
    let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let code = || {
        source.lines().filter(|line| {
            !line.trim_start().starts_with(['#', '/', '*'])
                || line.len() == source.find('\n').unwrap_or(source.len())
        })
    };
    let words = code().flat_map(|line| line.split(move |c| !is_word(c)));
    let capitalized = words.filter(|word| word.starts_with(|c: char| c.is_ascii_uppercase()));
    let candidates = capitalized.filter(|word| {
        PREFIXES.iter().any(|prefix| word.starts_with(prefix)) || is_listed(NAMES, word)
    });
    let is_read = |name: &&str| {
        ["$", "${", "env.", "(\"", "('", "[\"", "['"]
            .iter()
            .any(|before| code().any(|line| line.contains(&format!("{before}{name}"))))
    };
    let is_set = |name: &str| {
        source.contains(&format!("{name}="))
            || source.contains(&format!("{name} ="))
            || code().any(|line| line.contains("read ") && line.contains(&format!(" {name}")))
    };
    candidates
        .filter(is_read)
        .filter(|name| !is_set(name))
        .collect()
}
