//! The patterns of policy rules, and the text that they are tried on (gemini.policy-pattern).

use crate::shared::events::regex_error_cause;
use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use regex::Regex;
use regex_syntax::hir::{Hir, HirKind};
use serde_json::Value;

/// The CLI skips a rule with a longer pattern.
const LONGEST: usize = 2048;
/// The CLI also skips a pattern that compiles to more instructions, or that repeats anything more
/// often.
const MAX_INSTRUCTIONS: u64 = 2000;
const MAX_REPEATS: u32 = 1000;

/// The text that patterns are tried on: the input as JSON with sorted keys, and a NUL on either
/// side of each top-level field.
pub fn subject(input: &Value) -> String {
    let mut sorted = input.clone();
    sorted.sort_all_objects();
    let fields: Vec<_> = sorted
        .as_object()
        .into_iter()
        .flatten()
        .map(|(key, value)| format!("\0{}:{value}\0", Value::from(key.as_str())))
        .collect();
    format!("{{{}}}", fields.join(","))
}

/// The pattern for a command that starts with these whole words.
pub fn for_prefix(prefix: &str) -> String {
    let quoted = Value::from(prefix).to_string();
    let unclosed = regex::escape(&quoted[..quoted.len() - 1]);
    // In JSON a tab is `\t`, which is not a space, so `touch<tab>a` does not match the prefix
    // `touch`.
    format!(r#"\x00"command":{unclosed}(?:[\p{{Z}}"]|\\")"#)
}

/// The pattern for a command whose start matches `regex`. A `^` in it can never match.
pub fn for_command(regex: &str) -> String {
    format!(r#"\x00"command":"(?:{regex})"#)
}

/// Fails if the CLI refuses a pattern. `written` is the part that the user wrote.
pub fn check(pattern: &str, written: &str) -> Result<(), String> {
    static NESTED: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\([^)]*[*+?{].*\)[*+?{]").expect("it is valid"));
    if pattern.len() > LONGEST {
        return Err(format!("is longer than {LONGEST} characters"));
    }
    compiled(pattern).map_err(|cause| format!("is not valid in RE2 ({cause})"))?;
    let parsed = regex_syntax::parse(&from_re2(pattern));
    if parsed.is_ok_and(|parsed| instructions(&parsed) > MAX_INSTRUCTIONS) {
        return Err("is too large: its counts of repetition are too high".into());
    }
    if NESTED.is_match(written) {
        return Err(
            "repeats a group that contains one of `* + ? {`, which counts as unsafe".into(),
        );
    }
    Ok(())
}

/// Estimates the size of RE2's program. A repetition count that RE2 refuses gives `u64::MAX`.
fn instructions(pattern: &Hir) -> u64 {
    let sum = |parts: &[Hir]| parts.iter().map(instructions).fold(0, u64::saturating_add);
    match pattern.kind() {
        HirKind::Empty | HirKind::Class(_) | HirKind::Look(_) => 1,
        HirKind::Literal(text) => text.0.len() as u64,
        HirKind::Capture(group) => instructions(&group.sub).saturating_add(2),
        HirKind::Concat(parts) | HirKind::Alternation(parts) => sum(parts),
        HirKind::Repetition(repeated) => {
            let most = repeated.max.unwrap_or(repeated.min.max(1));
            if most > MAX_REPEATS {
                return u64::MAX;
            }
            // Each copy that may be left out needs a branch of its own.
            let copies = instructions(&repeated.sub).saturating_mul(most.into());
            copies.saturating_add((most - repeated.min).into())
        }
    }
}

pub fn is_match(pattern: &str, subject: &str) -> bool {
    compiled(pattern).is_ok_and(|regex| regex.is_match(subject))
}

/// Compiles a pattern through a cache. Cases share their patterns, and compiling one costs more
/// than the rest of a step.
fn compiled(pattern: &str) -> Result<Regex, String> {
    static KNOWN: LazyLock<Mutex<HashMap<String, Result<Regex, String>>>> =
        LazyLock::new(Mutex::default);
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    let entry = known.entry(pattern.into());
    let compile = || Regex::new(&from_re2(pattern)).map_err(regex_error_cause);
    entry.or_insert_with(compile).clone()
}

/// Translates a pattern from RE2's syntax to the regex crate's.
fn from_re2(pattern: &str) -> String {
    let mut rest = pattern;
    let mut result = String::new();
    let mut is_in_class = false;
    while let Some(first) = rest.chars().next() {
        let (length, text) = match first {
            '\\' => escape(rest),
            '[' if !is_in_class => {
                is_in_class = true;
                // A `]` at the very start of a class is literal.
                verbatim(
                    rest,
                    ["[^]", "[]", "["]
                        .into_iter()
                        .find(|start| rest.starts_with(start)),
                )
            }
            '[' if rest.starts_with("[:") => verbatim(rest, rest.split_inclusive(":]").next()),
            // RE2 has no nested classes, nor operators between them.
            '[' | '&' | '~' => (1, format!("\\{first}")),
            '{' if is_in_class || !starts_with_repetition(rest) => (1, r"\{".into()),
            _ => {
                is_in_class &= first != ']';
                (first.len_utf8(), first.into())
            }
        };
        result += &text;
        rest = &rest[length..];
    }
    result
}

fn verbatim(rest: &str, start: Option<&str>) -> (usize, String) {
    let start = start.unwrap_or(rest);
    (start.len(), start.into())
}

/// The length of the escape that the text starts with, and its translation.
fn escape(text: &str) -> (usize, String) {
    let Some(letter) = text[1..].chars().next() else {
        return (1, text.into());
    };
    let length = 1 + letter.len_utf8();
    let translated = match letter {
        'Q' => {
            let literal = text[2..].split(r"\E").next().unwrap_or_default();
            let length = text.len().min(literal.len() + r"\Q\E".len());
            return (length, regex::escape(literal));
        }
        'x' | 'p' | 'P' if text[2..].starts_with('{') => {
            return verbatim(text, text.split_inclusive('}').next());
        }
        '0' => r"\x00",
        // These are ASCII in RE2.
        'd' => "[0-9]",
        'D' => "[^0-9]",
        'w' => "[[:word:]]",
        'W' => "[[:^word:]]",
        's' => r"[\t\n\f\r ]",
        'S' => r"[^\t\n\f\r ]",
        'b' => r"(?-u:\b)",
        // RE2 has no such escapes, and the regex crate has no `\y`.
        'u' | 'U' => r"\y",
        // To the regex crate these two would be word boundaries.
        '<' | '>' => &text[1..length],
        _ => &text[..length],
    };
    (length, translated.into())
}

/// Whether the text starts with `{n}`, `{n,}` or `{n,m}`. Any other brace is literal.
fn starts_with_repetition(text: &str) -> bool {
    let Some((inside, _)) = text[1..].split_once('}') else {
        return false;
    };
    let (least, most) = inside.split_once(',').unwrap_or((inside, ""));
    !least.is_empty()
        && least
            .chars()
            .chain(most.chars())
            .all(|c| c.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use rstest::rstest;

    #[rstest]
    #[case::repetition("^a{2}$", "aa", true)]
    #[case::a_brace_for_itself("a{,2}", "a{,2}", true)]
    #[case::ascii_words(r"^\w$", "é", false)]
    #[case::an_escape_in_a_class(r"^[\w-]+$", "a-b", true)]
    #[case::a_bracket_in_a_class("[[]", "[", true)]
    #[case::a_bracket_first("[]a]", "]", true)]
    #[case::no_intersection("[a&&b]", "&", true)]
    #[case::a_named_class("[[:upper:]&]", "A", true)]
    #[case::an_angle_bracket(r"a \> b", "a > b", true)]
    #[case::an_open_quotation(r"\Qa.", "ab", false)]
    fn a_pattern_means_what_it_does_in_re2(
        #[case] pattern: &str,
        #[case] text: &str,
        #[case] matches: bool,
    ) {
        assert_eq!(compiled(pattern).unwrap().is_match(text), matches);
    }

    proptest! {
        #![proptest_config(hookrig_test_macros::seeded!(128))]

        #[test]
        fn a_prefix_matches_its_own_command(prefix in r#"[a-cé\\"'\[\]{}()&~<>.*: -]{1,10}"#) {
            let input = serde_json::json!({"command": format!("{prefix} more")});
            prop_assert!(is_match(&for_prefix(&prefix), &subject(&input)));
        }
    }
}
