//! Calls made of the words that a handler's own source looks for.

use super::call;
use crate::case::Call;
use crate::engine::protocol::Runtime;
use crate::engine::tool::Role;

const MOST: usize = 10;

/// Signs of a line that tests its input.
const TESTS: [&str; 9] = [
    "grep ",
    " in ",
    "includes(",
    "search(",
    "match(",
    "startswith(",
    "endswith(",
    "=~",
    "== ",
];

/// Words that a hook tests for other reasons than to stop them.
const PLUMBING: [&str; 6] = [
    "tool_",
    "__main__",
    "hook_event",
    "file_path",
    "command",
    "null",
];

pub fn mined(runtime: &dyn Runtime, source: &str) -> Vec<Call> {
    let mut words: Vec<String> = Vec::new();
    for line in source
        .lines()
        .map(str::trim)
        .filter(|line| !line.starts_with('#'))
    {
        let patterns = line
            .split(" in ")
            .flat_map(|part| part.split(";;"))
            .filter_map(|part| part.split_once(')'))
            .map(|(patterns, _)| patterns)
            .filter(|patterns| patterns.contains('*') && !patterns.contains('('));
        let quoted = ['"', '\'']
            .into_iter()
            .flat_map(|quote| line.split(quote).skip(1).step_by(2))
            .filter(|_| TESTS.iter().any(|sign| line.contains(sign)));
        for word in patterns
            .chain(quoted)
            .flat_map(|found| found.split('|'))
            .map(literal)
        {
            let is_plain = word
                .chars()
                .all(|c| c.is_alphanumeric() || " ._/-".contains(c))
                && (3..=40).contains(&word.len())
                && word.split(' ').count() <= 4;
            let is_wanted = is_plain
                && runtime.tool(&word).is_none()
                && !PLUMBING.iter().any(|part| word.contains(part))
                && !word.starts_with("cd ");
            words.extend((is_wanted && !words.contains(&word)).then_some(word));
        }
    }
    let calls = words.into_iter().take(MOST).flat_map(|word| {
        let file = (!word.contains(' ')).then(|| {
            format!(
                "{}{}",
                word.trim_start_matches('/'),
                if word.ends_with('/') { "notes.txt" } else { "" }
            )
        });
        [
            call(runtime, Role::Shell, &word),
            file.and_then(|file| call(runtime, Role::Write, &file)),
        ]
    });
    calls.flatten().collect()
}

/// Some text that a glob or a simple regular expression matches.
fn literal(pattern: &str) -> String {
    let spaced = ["\\s+", "\\s*", "[[:space:]]+", ".*"]
        .iter()
        .fold(pattern.to_owned(), |text, space| text.replace(space, " "));
    spaced
        .replace("\\b", "")
        .replace(['*', '^', '$', '\\', '"', '\''], "")
        .trim()
        .into()
}
