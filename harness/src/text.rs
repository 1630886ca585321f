//! Small text services for messages: neutralising, shortening and suggesting.

use std::borrow::Cow;

use serde_json::Value;

/// The text with every control and direction-changing character spelt out, so that it cannot
/// steer a terminal. Line breaks are spelt out too: split on them first to keep them.
pub fn inert(text: &str) -> Cow<'_, str> {
    let steers = |c: char| {
        c.is_control()
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    if !text.contains(steers) {
        return Cow::Borrowed(text);
    }
    let mut spelt = String::with_capacity(text.len() + 8);
    for c in text.chars() {
        if steers(c) {
            spelt.extend(c.escape_default());
        } else {
            spelt.push(c);
        }
    }
    Cow::Owned(spelt)
}

/// At most `most` characters, with an ellipsis where the rest was.
pub fn clip(text: &str, most: usize) -> Cow<'_, str> {
    match text.char_indices().nth(most) {
        Some((end, _)) => Cow::Owned(format!("{}…", &text[..end])),
        None => Cow::Borrowed(text),
    }
}

/// The known name that `typed` most likely misspells.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = clip(typed, 100).to_lowercase();
    let tolerated = (typed.len() / 3).max(1);
    known
        .into_iter()
        .map(|name| {
            (
                strsim::damerau_levenshtein(&typed, &name.to_lowercase()),
                name,
            )
        })
        .filter(|(distance, _)| *distance <= tolerated)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, name)| name)
}

/// The end of a sentence about an unknown name: a full stop, or a suggestion.
pub fn did_you_mean<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    nearest(typed, known).map_or(".".into(), |meant| format!(". Did you mean `{meant}`?"))
}

/// A count with its noun, such as `1 case` or `2 cases`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The part of a command that people know it by: its script's or its program's name, or else its start.
pub fn script_name(command: &str) -> &str {
    let endings = [
        ".sh", ".bash", ".py", ".js", ".mjs", ".cjs", ".ts", ".rb", ".pl", ".php", ".ps1",
    ];
    let mut names = command.split(|c: char| c.is_whitespace() || "/\"';".contains(c));
    let script = names.find(|name| endings.iter().any(|ending| name.ends_with(ending)));
    let program = command
        .split_whitespace()
        .next()
        .and_then(|first| first.trim_end_matches(['"', '\'']).rsplit_once('/'))
        .map(|(_, name)| name);
    let line = command.trim_start().lines().next().unwrap_or_default();
    let start = if line.len() <= 60 {
        line
    } else {
        line[..line.floor_char_boundary(60)]
            .rsplit_once(' ')
            .map_or(line, |(start, _)| start)
    };
    script
        .or(program.filter(|name| !name.is_empty()))
        .unwrap_or(start)
}

/// Whether the text holds the path, and not merely as a part of a longer name.
pub fn names(text: &str, path: &str) -> bool {
    let in_name = |c: char| c.is_alphanumeric() || "._-".contains(c);
    let whole = |(at, _): (usize, _)| {
        !text[..at].ends_with(in_name) && !text[at + path.len()..].starts_with(in_name)
    };
    text.match_indices(path).any(whole)
}

/// The value with each of its strings replaced.
pub fn map_strings(value: &Value, replace: &dyn Fn(&str) -> String) -> Value {
    match value {
        Value::String(text) => Value::String(replace(text)),
        Value::Array(items) => items
            .iter()
            .map(|item| map_strings(item, replace))
            .collect(),
        Value::Object(fields) => fields
            .iter()
            .map(|(key, value)| (replace(key), map_strings(value, replace)))
            .collect(),
        other => other.clone(),
    }
}

/// The strings of a value that are reached through these keys alone.
pub fn strings(value: &Value, keys: &[&str]) -> Vec<String> {
    match value {
        Value::String(text) => vec![text.clone()],
        Value::Array(items) => items.iter().flat_map(|item| strings(item, keys)).collect(),
        _ => keys
            .iter()
            .filter_map(|key| value.get(key))
            .flat_map(|inner| strings(inner, keys))
            .collect(),
    }
}

/// The text as one word of a shell command.
pub fn shell_quoted(text: &str) -> String {
    let is_plain = !text.is_empty()
        && text
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "/._-".contains(c));
    if is_plain {
        text.into()
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}

/// Whether a list of words, written with spaces between them, has this one.
pub fn is_listed(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case::plain("déjà vu", "déjà vu")]
    #[case::colour("\x1b[31mred", "\\u{1b}[31mred")]
    #[case::line_break("a\r\nb", "a\\r\\nb")]
    #[case::direction("a\u{202e}b", "a\\u{202e}b")]
    fn inert_spells_out_what_steers(#[case] text: &str, #[case] shown: &str) {
        assert_eq!(inert(text), shown);
    }

    #[rstest]
    #[case::swapped("outocme", Some("outcome"))]
    #[case::other_case("FIRED", Some("fired"))]
    #[case::unrelated("banana", None)]
    fn nearest_finds_a_misspelling(#[case] typed: &str, #[case] meant: Option<&str>) {
        assert_eq!(nearest(typed, ["outcome", "fired"]), meant);
    }
}
