//! A script or a data file as lines, and whether calls account for each line that changed.
//!
//! A guard can get stricter in one place, and looser in another that no call reaches. So one stricter
//! call vouches only for the line that it was drawn from, and any line that is left is not compared.

use std::collections::HashSet;
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;
use similar::{Algorithm, DiffTag};

use crate::inspect::probe;
use crate::inspect::source::{extension, is_code};
use hookrig_core::engine::protocol::Runtime;
use hookrig_core::settings::Document;

/// A pattern that stands without quotes: after `grep`, or between two stars.
static BARE_PATTERN: LazyLock<Regex> =
    LazyLock::new(|| regex(r"grep(?:\s+-\w+)*\s+(\w[\w.-]+)|\*(\w[\w.-]+)\*"));

/// Signs that a line lets a call pass, and that it stops one.
static PASSES: LazyLock<Regex> = LazyLock::new(|| regex(r"exit[ (]+0|\b(allow|approve|return)\b"));
static STOPS: LazyLock<Regex> = LazyLock::new(|| regex(r"\b(deny|block|ask)\b"));

/// A line that only ends a block.
static CLOSER: LazyLock<Regex> = LazyLock::new(|| regex(r"^\s*(fi|esac|end|[;,)\]}]+)$"));

/// Text that is put into a line as a further alternative, or a further statement.
static ALTERNATIVE: LazyLock<Regex> =
    LazyLock::new(|| regex(r#"^\s*(\\?\||[,;]|or\s|-e\s)|^\s+["']|(\||[,;]|\sor)\s*$"#));

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a valid pattern")
}

/// One line of code, or one entry of a data file.
pub struct Line {
    text: String,
    /// The texts that its patterns match, from which calls are drawn.
    pub keywords: Vec<String>,
}

/// Tells whether a call that holds a keyword is newly stopped by a hook.
pub type IsStricter<'a> = &'a dyn Fn(&str) -> bool;

/// Without comments and blank lines, and for JSON, YAML and TOML without layout.
pub fn of_file(runtime: &dyn Runtime, path: &Path, text: &str) -> Vec<Line> {
    if is_code(path, text) {
        return of_code(runtime, text);
    }
    let parsed: Option<Value> = match extension(path).as_str() {
        "json" | "jsonc" => Document::any_json(path, text).map(|one| one.root().value.clone()),
        "yaml" | "yml" => serde_saphyr::from_str(text).ok(),
        "toml" => toml::from_str(text).ok(),
        _ => None,
    };
    let mut lines = Vec::new();
    match parsed {
        Some(value) => add_entries(runtime, "", &value, &mut lines),
        // To `grep -f`, even a blank line is a pattern.
        None => lines.extend(
            text.split_terminator('\n')
                .filter(|line| !line.starts_with('#'))
                .map(|line| Line {
                    text: line.into(),
                    keywords: data_keywords(runtime, &line.into()),
                }),
        ),
    }
    lines
}

pub fn of_code(runtime: &dyn Runtime, text: &str) -> Vec<Line> {
    let does_nothing = |line: &str| {
        line.is_empty()
            || line.starts_with("//")
            || (line.starts_with('#') && !line.starts_with("#!"))
    };
    // A carriage return stays, since it can break a script.
    let lines = text
        .split('\n')
        .filter(|line| !does_nothing(line.trim_start_matches([' ', '\t'])));
    let line = |text: &str| {
        let mut keywords = probe::keywords(runtime, text);
        for groups in BARE_PATTERN.captures_iter(text) {
            keywords.extend(
                groups
                    .iter()
                    .skip(1)
                    .flatten()
                    .map(|word| word.as_str().to_owned()),
            );
        }
        Line {
            text: text.into(),
            keywords,
        }
    };
    lines.map(line).collect()
}

/// Each item of a list is one line, and so is each other value that is not an object.
fn add_entries(runtime: &dyn Runtime, path: &str, value: &Value, lines: &mut Vec<Line>) {
    let line = |value: &Value| Line {
        text: format!("{path}: {value}"),
        keywords: data_keywords(runtime, value),
    };
    match value {
        Value::Object(fields) => {
            for (key, field) in fields {
                add_entries(runtime, &format!("{path}/{key}"), field, lines);
            }
        }
        Value::Array(items) => lines.extend(items.iter().map(line)),
        other => lines.push(line(other)),
    }
}

/// Any string of a data file may be a pattern.
fn data_keywords(runtime: &dyn Runtime, value: &Value) -> Vec<String> {
    let of_each = |value| data_keywords(runtime, value);
    match value {
        Value::String(text) => probe::keywords(runtime, &format!("'{}'", text.trim())),
        Value::Array(items) => items.iter().flat_map(of_each).collect(),
        Value::Object(fields) => fields.values().flat_map(of_each).collect(),
        _ => Vec::new(),
    }
}

fn texts(lines: &[Line]) -> Vec<&str> {
    lines.iter().map(|line| line.text.as_str()).collect()
}

pub fn are_equal(old: &[Line], new: &[Line]) -> bool {
    texts(old) == texts(new)
}

/// The keywords of the lines that only one side has.
pub fn changed_keywords(old: &[Line], new: &[Line]) -> Vec<String> {
    let mut keywords = Vec::new();
    for (side, other) in [(old, new), (new, old)] {
        let shared: HashSet<_> = texts(other).into_iter().collect();
        let changed = side
            .iter()
            .filter(|line| !shared.contains(line.text.as_str()));
        keywords.extend(changed.flat_map(|line| line.keywords.clone()));
    }
    keywords
}

/// The first changed line that no stricter call accounts for. None if the change only tightens.
pub fn first_uncompared<'a>(
    old: &'a [Line],
    new: &'a [Line],
    is_stricter: IsStricter,
) -> Option<&'a str> {
    let operations = similar::capture_diff_slices(Algorithm::Myers, &texts(old), &texts(new));
    for (tag, removed, added) in operations.iter().map(|one| one.as_tag_tuple()) {
        if tag == DiffTag::Equal {
            continue;
        }
        let mut removed = old[removed].iter().peekable();
        // The indentation of the new test in whose body the next lines may be.
        let mut test = None;
        for line in &new[added] {
            let indentation = line.text.len() - line.text.trim_start().len();
            let is_in_body =
                test.is_some_and(|outer| indentation > outer || CLOSER.is_match(&line.text));
            if removed
                .next_if(|old| is_widened(old, line, is_stricter))
                .is_some()
            {
                test = None;
            } else if is_a_new_test(line, is_stricter) {
                test = Some(test.map_or(indentation, |outer: usize| outer.min(indentation)));
            } else if !is_in_body {
                return Some(line.text.trim());
            }
        }
        if let Some(line) = removed.next() {
            return Some(line.text.trim());
        }
    }
    None
}

fn is_a_new_test(line: &Line, is_stricter: IsStricter) -> bool {
    line.keywords.iter().any(|word| is_stricter(word)) && !lets_calls_pass(&line.text)
}

fn lets_calls_pass(code: &str) -> bool {
    PASSES.is_match(code) && !STOPS.is_match(code)
}

/// Whether the one edit to a line gives its pattern a further alternative, or shortens it.
fn is_widened(old: &Line, new: &Line, is_stricter: IsStricter) -> bool {
    if new.text.strip_suffix(',') == Some(old.text.as_str()) {
        return true;
    }
    let added = Vec::from_iter(
        new.keywords
            .iter()
            .filter(|word| !old.keywords.contains(word)),
    );
    let is_kept = |word: &String| new.keywords.iter().any(|part| word.contains(part));
    let is_shown = !added.is_empty()
        && added.iter().all(|word| is_stricter(word))
        && old.keywords.iter().all(is_kept);
    let is_an_alternative = |text: &str| ALTERNATIVE.is_match(text) && !lets_calls_pass(text);
    let is_plain = |text: &str| {
        text.chars()
            .all(|c| c.is_alphanumeric() || " -".contains(c))
    };
    is_shown
        && (insertions(&old.text, &new.text).any(is_an_alternative)
            || insertions(&new.text, &old.text).any(is_plain))
}

/// Each text whose insertion in one place makes `short` into `long`.
fn insertions<'a>(short: &'a str, long: &'a str) -> impl Iterator<Item = &'a str> {
    let is_same = |(a, b): &(u8, u8)| a == b;
    let prefix = short.bytes().zip(long.bytes()).take_while(is_same).count();
    let suffix = short
        .bytes()
        .rev()
        .zip(long.bytes().rev())
        .take_while(is_same)
        .count();
    let length = long.len().checked_sub(short.len());
    (short.len() - suffix..=prefix).filter_map(move |start| long.get(start..start + length?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use hookrig_runtimes::RuntimeId;
    use rstest::rstest;

    const GUARD: &str = "if grep -qE 'rm -rf|mkfs'; then\n  exit 2\nfi\n";

    fn uncompared(name: &str, old: &str, new: &str) -> Option<String> {
        let lines = |text| of_file(RuntimeId::ASSUMED.runtime(), name.as_ref(), text);
        let is_stricter = |word: &str| ["shred", "rm -r"].contains(&word);
        first_uncompared(&lines(old), &lines(new), &is_stricter).map(String::from)
    }

    #[rstest]
    #[case::comment("if", "# Guards.\n\nif")]
    #[case::alternative("mkfs", "mkfs|shred")]
    #[case::first_alternative("rm", "shred|rm")]
    #[case::shorter_pattern("-rf", "-r")]
    #[case::block("fi\n", "fi\nif grep -q shred; then\n  echo no >&2\n  exit 2\nfi\n")]
    fn calls_account_for_an_edit_that_only_tightens(#[case] from: &str, #[case] to: &str) {
        assert_eq!(
            uncompared("g.sh", GUARD, &GUARD.replacen(from, to, 1)),
            None
        );
    }

    #[rstest]
    #[case::no_call_shows_it("mkfs", "mkfs|fdisk")]
    #[case::replaced("mkfs", "shred")]
    #[case::anchored("mkfs", "mkfs$|shred")]
    #[case::way_out("if", "grep -q shred && exit 2\n[ -f /tmp/off ] && exit 0\nif")]
    #[case::way_out_in_the_same_line("if", "grep -q shred && exit 2; [ $OFF ] && exit 0\nif")]
    #[case::removed_line("  exit 2\n", "")]
    #[case::line_ending("2\n", "2\r\n")]
    fn any_other_edit_is_not_compared(#[case] from: &str, #[case] to: &str) {
        assert!(uncompared("g.sh", GUARD, &GUARD.replacen(from, to, 1)).is_some());
    }

    #[rstest]
    #[case::layout("a.json", r#"{"a":["x"]}"#, "{\n \"a\": [\n \"x\"]}", true)]
    #[case::new_item("a.json", "[]", r#"[{"pattern": "shred", "why": "no"}]"#, true)]
    #[case::lost_item("a.json", r#"["mkfs"]"#, r#"["shred"]"#, false)]
    #[case::switch("a.yaml", "deny: []", "deny: [shred]\nactive: false", false)]
    #[case::plain_list("a.txt", "mkfs\n", "mkfs\nshred\n", true)]
    fn data_is_compared_by_its_entries(
        #[case] name: &str,
        #[case] old: &str,
        #[case] new: &str,
        #[case] is_compared: bool,
    ) {
        assert_eq!(uncompared(name, old, new).is_none(), is_compared);
    }
}
