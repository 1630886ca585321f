//! Some texts that a glob or a regular expression matches.

use regex_syntax::hir::{Class, Hir, HirKind};

/// How many examples one branch of a pattern gives.
const MOST_PER_BRANCH: usize = 16;

/// The longest run of one character that an example contains.
const MOST_REPEATS: u32 = 64;

/// The pattern is as a script writes it, so it may be a glob, or have its backslashes doubled.
pub fn examples(pattern: &str) -> Vec<String> {
    let pattern = pattern.replace(r"\\", r"\").replace(r"\|", "|");
    let is_regex = pattern.contains(['\\', '[', '(', '^', '$', '+']) || pattern.contains(".*");
    let parsed = regex_syntax::parse(&pattern.replace(r"\/", "/"));
    let texts = match parsed {
        Ok(expression) if is_regex => of_branches(&expression),
        _ => pattern.split('|').map(of_glob).collect(),
    };
    texts.iter().map(|text| tidy(text)).collect()
}

/// For a pattern that is known to be a regular expression. Each of its alternatives is in some example.
pub fn examples_of_regex(pattern: &str) -> Vec<String> {
    let expression = regex_syntax::parse(pattern).ok();
    let texts = expression.iter().flat_map(of_branches);
    texts.map(|text| tidy(&text)).collect()
}

fn tidy(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn of_glob(glob: &str) -> String {
    let bare = glob.replace(['"', '\'', '\\'], "").replace("**/", "");
    let bare = bare.trim_start_matches("*/").replace(".*", ".x");
    if bare.contains(' ') {
        return bare.replace('*', " ");
    }
    bare.trim_matches('*').replace('*', "x")
}

fn of_branches(expression: &Hir) -> Vec<String> {
    match expression.kind() {
        HirKind::Alternation(branches) => branches.iter().flat_map(of_branches).collect(),
        HirKind::Capture(group) => of_branches(&group.sub),
        _ => of_expression(expression),
    }
}

fn of_expression(expression: &Hir) -> Vec<String> {
    match expression.kind() {
        HirKind::Empty | HirKind::Look(_) => vec![String::new()],
        HirKind::Literal(literal) => vec![String::from_utf8_lossy(&literal.0).into()],
        // A lone dot was nearly always meant as one.
        HirKind::Class(class)
            if contains(class, '.') && contains(class, 'a') && contains(class, ' ') =>
        {
            vec![".".into()]
        }
        HirKind::Class(class) => vec![member(class).into()],
        HirKind::Capture(group) => of_expression(&group.sub),
        HirKind::Repetition(repetition) => vec![of_repetition(&repetition.sub, repetition.min)],
        HirKind::Alternation(branches) => branches.iter().flat_map(of_expression).collect(),
        HirKind::Concat(parts) => of_sequence(parts),
    }
}

fn of_repetition(repeated: &Hir, least: u32) -> String {
    // `git.*push` and `rm\s*-rf` stand for words with a space between them.
    if matches!(repeated.kind(), HirKind::Class(class) if contains(class, ' ')) && least <= 1 {
        return " ".into();
    }
    let once = of_expression(repeated).into_iter().next();
    once.unwrap_or_default()
        .repeat(least.min(MOST_REPEATS) as usize)
}

fn of_sequence(parts: &[Hir]) -> Vec<String> {
    let mut texts = vec![String::new()];
    for part in parts {
        let mut endings = of_expression(part);
        // Of the ways to start or to end a word, such as `(^|;|&&)`, one is enough.
        if endings.iter().any(|ending| ending.trim().is_empty()) {
            endings.retain(|ending| ending.trim().is_empty());
            endings.truncate(1);
        }
        // Every ending is used, but not with every start.
        let count = texts.len().max(endings.len()).min(MOST_PER_BRANCH);
        let pairs = texts.iter().cycle().zip(endings.iter().cycle()).take(count);
        texts = pairs
            .map(|(text, ending)| format!("{text}{ending}"))
            .collect();
    }
    texts
}

fn contains(class: &Class, wanted: char) -> bool {
    match class {
        Class::Unicode(class) => class
            .iter()
            .any(|range| (range.start()..=range.end()).contains(&wanted)),
        Class::Bytes(_) => false,
    }
}

/// A letter or a digit if it has one, and else a space, or whatever it has.
fn member(class: &Class) -> char {
    let candidates = ('a'..='z').chain('A'..='Z').chain('0'..='9');
    let mut candidates = candidates.chain(' '..='~');
    candidates.find(|c| contains(class, *c)).unwrap_or(' ')
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case::glob(r#"*"git push"*"#, &["git push"])]
    #[case::globs("*.env|*/secrets/*", &[".env", "secrets/"])]
    #[case::spaces(r"\brm\s+-rf\b", &["rm -rf"])]
    #[case::posix("git[[:space:]]+(push|reset)", &["git push", "git reset"])]
    #[case::word_start(r"(^|;|&&)\s*sudo\s", &["sudo"])]
    #[case::counted("AKIA[0-9A-Z]{4}", &["AKIAAAAA"])]
    #[case::doubled(r"drop\\s+table", &["drop table"])]
    fn a_pattern_gives_what_it_matches(#[case] pattern: &str, #[case] expected: &[&str]) {
        assert_eq!(examples(pattern), expected);
    }
}
