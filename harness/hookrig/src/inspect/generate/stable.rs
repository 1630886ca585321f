//! Telling what a handler writes every time from what varies between runs: times, ids and names. Pure.

use std::collections::HashSet;

use hookrig_core::text::names;

/// How many fragments of one text are worth expecting.
const MOST_FRAGMENTS: usize = 2;
/// Characters in a fragment.
const LONGEST: usize = 80;
/// Letters that a fragment needs to mean something. Past the second number, more add nothing.
const FEWEST_LETTERS: usize = 4;
const ENOUGH_LETTERS: usize = 24;

/// These stay the same for the seconds that `init` takes, and are different tomorrow.
const CALENDAR: &str = "monday tuesday wednesday thursday friday saturday sunday january february march \
    april may june july august september october november december am pm utc gmt";

/// How the name of the directory that holds the scratch directories starts. It lasts for one run of hookrig.
const RUN_DIRECTORY: &str = "hookrig-";

fn is_in_a_word(c: char) -> bool {
    c.is_alphanumeric() || "-_".contains(c)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_in_a_word(c))
}

fn may_vary(word: &str) -> bool {
    let word = word.to_lowercase();
    let is_date = |name: &str| name == word || (word.len() == 3 && name.starts_with(&word));
    word.contains(|c: char| c.is_ascii_digit())
        || word.contains(RUN_DIRECTORY)
        || CALENDAR.split(' ').any(is_date)
}

/// Whether every run gave this very text, and it holds nothing that is likely to change.
pub fn is_constant(runs: &[&str]) -> bool {
    runs.iter().all(|text| *text == runs[0]) && !words(runs[0]).any(may_vary)
}

/// The parts of a text that every run wrote, the most informative first.
///
/// `is_evidence` says whether a part shows the handler's work. `topics` are texts of the step, such
/// as its command: a part that repeats one shows that the handler read its input.
pub fn fragments(
    runs: &[&str],
    topics: &[String],
    is_evidence: &dyn Fn(&str) -> bool,
) -> Vec<String> {
    let Some(first) = runs.first() else {
        return Vec::new();
    };
    let vocabularies: Vec<HashSet<_>> = runs.iter().map(|text| words(text).collect()).collect();
    let is_stable =
        |word: &str| !may_vary(word) && vocabularies.iter().all(|all| all.contains(word));
    let mut found: Vec<_> = first
        .lines()
        .flat_map(|line| stretches(line, &is_stable))
        .collect();
    found.retain(|part| letters(part) >= FEWEST_LETTERS);
    found.sort_by_key(|part| {
        let is_topical = topics.iter().any(|topic| names(part, topic));
        // A path says more about the runtime than about the handler.
        (
            !is_topical,
            part.contains("{{"),
            std::cmp::Reverse(letters(part).min(ENOUGH_LETTERS)),
        )
    });
    let mut chosen: Vec<String> = Vec::new();
    for part in found {
        let part = shortened(part, topics);
        let is_new = !chosen.iter().any(|known| known.contains(part));
        if is_new && runs.iter().all(|text| text.contains(part)) && is_evidence(part) {
            chosen.push(part.into());
        }
        if chosen.len() == MOST_FRAGMENTS {
            break;
        }
    }
    chosen
}

/// The stretches of a line between its words that are not stable.
fn stretches<'a>(line: &'a str, is_stable: &dyn Fn(&str) -> bool) -> Vec<&'a str> {
    let mut stretches = Vec::new();
    let mut start = 0;
    let mut position = 0;
    for piece in line.split_inclusive(|c| !is_in_a_word(c)) {
        let word = piece.trim_end_matches(|c| !is_in_a_word(c));
        if !word.is_empty() && !is_stable(word) {
            stretches.push(&line[start..position]);
            start = position + word.len();
        }
        position += piece.len();
    }
    stretches.push(&line[start..]);
    stretches.into_iter().map(trimmed).collect()
}

/// Without the punctuation that was around a varying word, and that of a line of JSON.
fn trimmed(part: &str) -> &str {
    part.trim_start_matches(|c: char| c.is_whitespace() || "]):,.|".contains(c))
        .trim_end_matches(|c: char| c.is_whitespace() || "[(:,|".contains(c))
}

fn letters(part: &str) -> usize {
    part.chars().filter(|c| c.is_alphabetic()).count()
}

/// Of a long part, the topic in it, or else its first words.
fn shortened<'a>(part: &'a str, topics: &'a [String]) -> &'a str {
    if part.chars().count() <= LONGEST {
        return part;
    }
    if let Some(topic) = topics.iter().find(|topic| names(part, topic)) {
        return topic;
    }
    let start = &part[..part.floor_char_boundary(LONGEST)];
    // Cutting at a space also keeps a placeholder whole.
    start
        .rsplit_once(' ')
        .map_or(start, |(whole_words, _)| whole_words)
}

/// A path with a `*` for each part of a name that is a date or an id.
pub fn name_pattern(path: &str) -> String {
    let names: Vec<_> = path.split('/').map(one_name_pattern).collect();
    names.join("/")
}

fn one_name_pattern(name: &str) -> String {
    if name.contains(RUN_DIRECTORY) {
        return "*".into();
    }
    let (stem, extension) = match name.rfind('.') {
        Some(dot) if dot > 0 && name[dot + 1..].chars().all(char::is_alphabetic) => {
            name.split_at(dot)
        }
        _ => (name, ""),
    };
    // One digit is part of a name, as in `python3.log`, unless it is all of it.
    let digits = stem.chars().filter(char::is_ascii_digit).count();
    if digits < 2 && digits < stem.len() {
        return name.into();
    }
    let before_digits = stem
        .split(|c: char| c.is_ascii_digit())
        .next()
        .unwrap_or_default();
    let fixed = before_digits.trim_end_matches(char::is_alphanumeric);
    format!("{fixed}*{extension}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case::time(&["[2026-01-05 10:00:01] ran npm test"; 2], &["ran npm test"])]
    #[case::date_in_words(&["Mon Jan 5 session ended"; 2], &["session ended"])]
    #[case::random_word(&["agent is now Alder", "agent is now Birch"], &["agent is now"])]
    #[case::the_topic_comes_first(&["a long heading of this log\nnpm test"; 2], &["npm test", "a long heading of this log"])]
    #[case::nothing_stable(&["1767607201"; 2], &[])]
    fn only_what_stays_is_kept(#[case] runs: &[&str], #[case] kept: &[&str]) {
        assert_eq!(fragments(runs, &["npm test".into()], &|_| true), kept);
    }

    #[rstest]
    #[case("logs/edits.log", "logs/edits.log")]
    #[case("logs/python3.log", "logs/python3.log")]
    #[case("~/logs/2026-01-05.jsonl", "~/logs/*.jsonl")]
    #[case("state/session-fc600816-4c71.json", "state/session-*.json")]
    #[case("2026/1/notes.md", "*/*/notes.md")]
    #[case("~/projects/-tmp-hookrig-abcdef-project/a", "~/projects/*/a")]
    fn a_name_loses_its_dates_and_ids(#[case] path: &str, #[case] pattern: &str) {
        assert_eq!(name_pattern(path), pattern);
    }
}
