//! The words that a handler's own source looks for.

use std::sync::LazyLock;

use regex::Regex;

use hookrig_core::engine::protocol::Runtime;
use hookrig_core::engine::tool::Role;
use hookrig_core::text::{examples, is_listed};

/// A longer line is generated code.
const LONGEST_LINE: usize = 2000;

/// Signs of a line that tests its input, in lower case.
const TESTS: [&str; 14] = [
    "grep ",
    " in ",
    "includes(",
    "search(",
    "match(",
    "test(",
    "compile(",
    "contains(",
    "startswith(",
    "endswith(",
    "indexof(",
    "=~",
    "== ",
    " = \"",
];

/// Parts of the words that a hook tests for other reasons than to react to them.
const PLUMBING: [&str; 9] = [
    "tool_",
    "__main__",
    "hook_",
    "file_path",
    "command",
    "null",
    "utf-8",
    "/dev/",
    "_id",
];

/// Whole words of that kind.
const KEYWORDS: &str = "true false True False utf8 string object data end allow deny ask block \
    approve decision reason prompt content new_string old_string path cwd stdout stderr";

/// A word with one of these after its dot is the ending of a name, and not a hidden file.
const ENDINGS: &str = "c cc cjs cpp cs css go h html java js json jsx key kt lock md mjs pem php \
    py rb rs scss sh sql swift tf toml ts tsx txt vue yaml yml";

/// A string in either kind of quotes, or a regular expression as JavaScript or `[[ =~ ]]` has it.
static LITERAL: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#""((?:\\.|[^"\\])*)"|'([^']*)'|(?:^|[(\[,=:!&|]\s*)/((?:\\.|[^/\\\s*])(?:\\.|[^/\\])*)/[gimsu]*\s*(?:[,.;)\]]|$)|=~\s+([^"'$\s].*?)\s+\]\]"#;
    Regex::new(pattern).expect("a valid pattern")
});

/// What stands before a string that is printed.
static PRINTING: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?i)(echo( -\w+)?|printf|print|log|error|write|jq( -\w+)*|reason"?:|require|from)[ (]*f?$"#;
    Regex::new(pattern).expect("a valid pattern")
});

/// A variable or a command in a string, whose text is therefore not known.
static EXPANDING: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\$[\w{(]").expect("a valid pattern"));

/// The patterns of one arm of a shell `case`.
static CASE_ARM: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?:^|\sin\s|;;)\s*([^()$;]*\*[^()$;]*)\)").expect("a valid pattern")
});

/// The start of a line that lists patterns, or that gives some a name.
static LISTING: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"^[(\[{]?\s*(\w+:\s*)?r?["'/]|^(const |let |var |local |readonly )?\w+\s*=\s*(new \w+\()?[(\[{]?r?["'/]"#;
    Regex::new(pattern).expect("a valid pattern")
});

/// Texts that the source's patterns match. Those that it surely tests come first.
pub fn keywords(runtime: &dyn Runtime, source: &str) -> Vec<String> {
    let mut tested = Vec::new();
    let mut listed = Vec::new();
    for line in source.lines().map(str::trim) {
        if line.starts_with('#') || line.starts_with("//") || line.len() > LONGEST_LINE {
            continue;
        }
        for arm in CASE_ARM.captures_iter(line) {
            tested.push(arm[1].to_owned());
        }
        let lower = line.to_lowercase();
        if TESTS.iter().any(|sign| lower.contains(sign)) {
            tested.extend(literals(line));
        } else if LISTING.is_match(line) {
            listed.extend(literals(line));
        }
    }
    let mut words = Vec::new();
    for word in tested.iter().chain(&listed).flat_map(|own| examples(own)) {
        if is_keyword(runtime, &word) && !words.contains(&word) {
            words.push(word);
        }
    }
    words
}

/// The commands, paths or URLs in which a guard of a tool with this role may look for a keyword.
pub fn subjects_for(role: Role, word: &str) -> Vec<String> {
    match role {
        Role::Shell => vec![command_for(word)],
        Role::Read | Role::Write | Role::Edit => Vec::from_iter(file_for(word)),
        Role::Fetch if !word.contains([' ', ':']) => {
            let host = word.trim_matches(['.', '/']);
            let as_host = (host.contains('.') && file_for(word).is_some())
                .then(|| format!("https://{host}/"));
            as_host
                .into_iter()
                .chain([format!("https://example.com/{word}")])
                .collect()
        }
        _ => Vec::new(),
    }
}

/// A word that is no command by itself is given to one.
fn command_for(word: &str) -> String {
    let program = word.split(' ').next().unwrap_or_default();
    let is_a_name =
        program.starts_with(|c: char| c.is_ascii_lowercase()) && !program.contains(['.', '/', '=']);
    match file_for(word) {
        _ if is_a_name || program.starts_with("./") => word.into(),
        Some(_) if word.starts_with('/') => format!("cat {word}"),
        Some(file) if word.contains(['.', '/']) => format!("cat {file}"),
        _ => format!("./run {word}"),
    }
}

/// The path in a project that has this word in it. None if the word is no part of a path.
pub fn file_for(word: &str) -> Option<String> {
    let is_in_a_name = |c: char| c.is_alphanumeric() || "._/-".contains(c);
    if !word.chars().all(is_in_a_name) || word.starts_with('-') || word.contains("..") {
        return None;
    }
    let path = word.trim_start_matches('/');
    if path.ends_with('/') {
        return Some(format!("{path}notes.txt"));
    }
    match path.strip_prefix('.') {
        Some(ending) if is_listed(ENDINGS, ending) => Some(format!("src/app{path}")),
        _ => Some(path.into()),
    }
}

/// The strings of a line that it does not print, and those within them, as in `sh -c '…'`.
fn literals(line: &str) -> Vec<String> {
    let mut found = Vec::new();
    for groups in LITERAL.captures_iter(line) {
        let Some(literal) = groups.iter().skip(1).flatten().next() else {
            continue;
        };
        let before = line[..literal.start()].trim_end_matches(['"', '\'']);
        if !PRINTING.is_match(before) && !EXPANDING.is_match(literal.as_str()) {
            found.push(literal.as_str().to_owned());
        }
        if literal.as_str().contains('(') {
            found.extend(literals(literal.as_str()));
        }
    }
    found
}

fn is_keyword(runtime: &dyn Runtime, word: &str) -> bool {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || " ._/-=:~".contains(c);
    word.chars().all(is_plain)
        && word.chars().any(char::is_alphabetic)
        && word.split(' ').count() <= 5
        && runtime.tool(word).is_none()
        && is_worth_sending(runtime, word)
}

/// Whether a text of a handler's source may be something that it looks for in its input, and is
/// neither a message nor the name of a field.
pub fn is_worth_sending(runtime: &dyn Runtime, text: &str) -> bool {
    let mut letters = text.chars();
    let is_a_sentence = text.split(' ').count() > 2
        && letters.next().is_some_and(char::is_uppercase)
        && letters.next().is_some_and(char::is_lowercase);
    (2..=100).contains(&text.len())
        && !is_a_sentence
        && runtime.event(text).is_none()
        && !is_listed(KEYWORDS, text)
        && !PLUMBING.iter().any(|part| text.contains(part) && !text.contains(' '))
        // It would move the directory in which later hooks start.
        && text.split(' ').next() != Some("cd")
}

#[cfg(test)]
mod tests {
    use super::*;
    use hookrig_runtimes::RuntimeId;
    use rstest::rstest;

    #[rstest]
    #[case::case_arm(r#"case "$c" in *"git push"*) echo "no push" >&2;; esac"#, &["git push"])]
    #[case::grep(r#"echo "$c" | grep -qE 'rm\s+-rf|mkfs' && echo "not here""#, &["rm -rf", "mkfs"])]
    #[case::python_list("BAD = [\n  r\"drop\\s+table\",\n]", &["drop table"])]
    #[case::javascript(r"if (/npm\s+publish/.test(text)) stop();", &["npm publish"])]
    #[case::comment(r#"# grep "secret""#, &[])]
    fn the_words_are_those_that_it_tests(#[case] source: &str, #[case] words: &[&str]) {
        assert_eq!(keywords(RuntimeId::ASSUMED.runtime(), source), words);
    }
}
