//! The patterns that a handler tests its input with, and texts that they match.

use std::sync::LazyLock;

use regex::{Regex, RegexBuilder};
use serde_json::Value;

use hookrig_core::syntax::shell;
use hookrig_core::text::{examples, examples_of_regex, is_listed};
use hookrig_core::trace::RunActivity;

/// A group that only looks around, with the groups inside it. Rust's expressions have none.
static LOOKAROUND: LazyLock<Regex> = LazyLock::new(|| {
    let inner = r"(?:\\.|\[[^\]]*\]|[^()])";
    Regex::new(&format!(r"\(\?<?([=!])((?:{inner}|\({inner}*\))*)\)")).expect("a valid pattern")
});

/// The value on a line of YAML, TOML or a plain list.
static VALUE: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"^\s*(?:- +)?(?:[\w-]+ *(?::\s+|= *))?(?:"(.*)"|'(.*)'|([^#\s].*?)),?\s*$"#;
    Regex::new(pattern).expect("a valid pattern")
});

const GREPS: &str = "grep egrep fgrep rg";

/// Something that a handler compares a text with.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum TextPattern {
    Regex(String),
    /// As a shell's `case` has it, with its quotes.
    Glob(String),
    /// A string, which the script may use as it is or as either of those.
    Text(String),
}

impl TextPattern {
    /// Short texts that match, so that each alternative is in one of them.
    pub fn examples(&self) -> Vec<String> {
        let mut texts = match self {
            Self::Regex(pattern) => of_regex(pattern),
            Self::Glob(glob) => vec![of_glob(glob)],
            Self::Text(text) if text.contains(['\\', '^', '[']) || text.contains(".*") => {
                of_regex(&text.replace(r"\\", r"\"))
            }
            Self::Text(text) if text.contains('*') && !text.contains(' ') => examples(text),
            Self::Text(text) => vec![of_glob(&text.replace('*', "\0")).replace('\0', "*")],
        };
        // A pattern over the whole payload starts with the name of a field.
        for text in &mut texts {
            if let Some((_, value)) = text.rsplit_once("\":") {
                *text = value.trim_matches(['"', ' ']).into();
            }
        }
        texts.retain(|text| text.trim().len() > 1 && !text.contains(char::is_control));
        texts
    }

    /// Those that a run gave to `grep`, or that its Python code used.
    pub fn used_in(activity: &RunActivity) -> Vec<Self> {
        let greps = activity
            .programs()
            .filter(|(name, _)| is_listed(GREPS, name));
        let of_greps = greps.flat_map(|(name, arguments)| of_grep(name, arguments));
        of_greps
            .chain(activity.patterns.iter().cloned().map(Self::Regex))
            .collect()
    }

    /// Those that a shell script spells out for `grep`. It is for a machine that cannot trace a run.
    pub fn written_in(script: &str) -> Vec<Self> {
        let script = shell::parse(script).unwrap_or_default();
        let mut patterns = Vec::new();
        for command in script.commands() {
            let words = Vec::from_iter(command.words.iter().map(shell::Word::text));
            if let Some((name, arguments)) = words.split_first()
                && is_listed(GREPS, name)
            {
                patterns.extend(of_grep(name, arguments));
            }
        }
        patterns
    }

    /// The strings of a JSON file, or the values on the lines of any other.
    pub fn listed_in(text: &str) -> Vec<Self> {
        let mut strings = Vec::new();
        match serde_json::from_str(text) {
            Ok(json) => add_strings(&json, &mut strings),
            Err(_) => strings.extend(text.lines().filter_map(|line| {
                let value = VALUE.captures(line)?.iter().skip(1).flatten().next()?;
                Some(value.as_str().to_owned()).filter(|own| !own.ends_with(':'))
            })),
        }
        strings.into_iter().map(Self::Text).collect()
    }
}

fn add_strings(json: &Value, strings: &mut Vec<String>) {
    match json {
        Value::String(text) => strings.push(text.clone()),
        Value::Array(items) => items.iter().for_each(|item| add_strings(item, strings)),
        Value::Object(fields) => fields
            .values()
            .for_each(|field| add_strings(field, strings)),
        _ => {}
    }
}

fn of_regex(pattern: &str) -> Vec<String> {
    let pattern = LOOKAROUND.replace_all(pattern, |group: &regex::Captures| match &group[1] {
        "=" => format!("(?:{})", &group[2]),
        _ => String::new(),
    });
    let pattern = pattern.replace(r"\Z", "$");
    let compiled = RegexBuilder::new(&pattern).size_limit(1 << 22).build().ok();
    // An example is trimmed, so one for `sudo\s+` needs a word after it.
    let completed = |text: String| {
        let longer = [
            format!("{text} x"),
            format!("{text}x"),
            format!("x {text}"),
            format!("x {text} x"),
        ];
        let matches = |text: &String| compiled.as_ref().is_none_or(|own| own.is_match(text));
        if matches(&text) {
            text
        } else {
            longer.into_iter().find(matches).unwrap_or(text)
        }
    };
    examples_of_regex(&pattern)
        .into_iter()
        .map(completed)
        .collect()
}

/// A star stands for nothing at the start, for a word after a space, and otherwise for a gap.
fn of_glob(glob: &str) -> String {
    let bare = glob.replace(['"', '\'', '\\'], "");
    let bare = bare.trim_start_matches('*').trim_end_matches('*');
    let gap = if bare.contains(' ') { " " } else { "x" };
    let text = bare.replace(" * ", " x ").replace('*', gap);
    let words = Vec::from_iter(text.split_whitespace()).join(" ");
    if text.ends_with(' ') {
        words + " x"
    } else {
        words
    }
}

fn of_grep(name: &str, arguments: &[String]) -> Vec<TextPattern> {
    let is_an_option = |word: &&String| word.starts_with('-');
    let has = |letter| {
        let mut options = arguments.iter().take_while(is_an_option);
        options.any(|own| !own.starts_with("--") && own.contains(letter))
    };
    let named = arguments
        .windows(2)
        .filter(|pair| is_listed("-e -qe --", &pair[0]));
    let mut patterns: Vec<_> = named.map(|pair| &pair[1]).collect();
    if patterns.is_empty() && !has('f') {
        patterns.extend(
            arguments
                .iter()
                .find(|word| !is_an_option(word) && word.parse::<u32>().is_err()),
        );
    }
    let as_regex = |pattern: &str| match name {
        _ if name == "fgrep" || has('F') => regex::escape(pattern),
        "grep" if !has('E') && !has('P') => extended(pattern),
        _ => pattern.into(),
    };
    let lines = patterns.into_iter().flat_map(|pattern| pattern.lines());
    lines
        .map(|line| TextPattern::Regex(as_regex(line)))
        .collect()
}

/// In a basic expression, these characters are operators only after a backslash.
fn extended(basic: &str) -> String {
    let mut pattern = String::new();
    for c in basic.chars() {
        if "(){}|+?".contains(c) {
            match pattern.strip_suffix('\\') {
                Some(rest) => pattern.truncate(rest.len()),
                None => pattern.push('\\'),
            }
        }
        pattern.push(c);
    }
    pattern
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case::escaped_bar(TextPattern::Regex(r"curl.*\|\s*(ba)?sh".into()), &["curl | sh"])]
    #[case::lookaround(TextPattern::Regex(r"\.env(?!\.(example|sample))".into()), &[".env"])]
    #[case::ends_in_a_space(TextPattern::Regex(r"\bsudo\s+".into()), &["sudo x"])]
    #[case::every_alternative(TextPattern::Regex("git (a1|b2|c3|d4)".into()), &["git a1", "git b2", "git c3", "git d4"])]
    #[case::prefix(TextPattern::Glob(r#""docker "*"#.into()), &["docker x"])]
    #[case::two_parts(TextPattern::Glob("*'git push'*--force*".into()), &["git push --force"])]
    #[case::over_the_payload(TextPattern::Regex(r#""file_path":"[^"]*bashrc"#.into()), &["bashrc"])]
    #[case::plain(TextPattern::Text("rm -rf *".into()), &["rm -rf *"])]
    fn a_pattern_gives_what_it_matches(#[case] pattern: TextPattern, #[case] texts: &[&str]) {
        assert_eq!(pattern.examples(), texts);
    }

    #[test]
    fn grep_is_read_in_its_own_syntax() {
        let examples = |line: &str| {
            let arguments: Vec<_> = line.split(' ').map(String::from).collect();
            of_grep("grep", &arguments)[0].examples()
        };
        assert_eq!(examples(r"-q ab\|c|d"), ["ab", "c|d"]);
        assert_eq!(examples(r"-qE ab\|c|de"), ["ab|c", "de"]);
        assert_eq!(examples("-qF -- --a+"), ["--a+"]);
    }
}
