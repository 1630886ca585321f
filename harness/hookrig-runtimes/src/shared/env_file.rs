//! A parser of `.env` files.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;

/// Parses a file as Node's dotenv does: nothing is substituted, and an invalid line is skipped.
pub fn parse_env_file(text: &str) -> BTreeMap<String, String> {
    static ASSIGNMENT: LazyLock<Regex> = LazyLock::new(|| {
        let name = r"(?m)^[ \t]*(?:export[ \t]+)?([[:word:].-]+)(?:[ \t]*=|:[ \t])[ \t]*";
        let value = r#"('[^']*'|"(?:\\"|[^"])*"|`[^`]*`|[^#\n]*)[ \t]*(?:#.*)?$"#;
        Regex::new(&format!("{name}{value}")).expect("it is valid")
    });
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    ASSIGNMENT
        .captures_iter(&text)
        .map(|found| (found[1].to_owned(), unquoted(found[2].trim())))
        .collect()
}

fn unquoted(value: &str) -> String {
    for quote in ['\'', '`', '"'] {
        let Some(inside) = value
            .strip_prefix(quote)
            .and_then(|rest| rest.strip_suffix(quote))
        else {
            continue;
        };
        if quote == '"' {
            return inside.replace("\\n", "\n").replace("\\r", "\r");
        }
        return inside.into();
    }
    value.into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case::bare("A=one two # why", "one two")]
    #[case::exported("export A = 'x # y'", "x # y")]
    #[case::escapes(r#"A="x\ny""#, "x\ny")]
    #[case::several_lines("A='x\ny'\nB=z", "x\ny")]
    #[case::as_windows_saves_it("\u{feff}A=x\r\nB=y\r\n", "x")]
    #[case::after_an_invalid_line("what\nA=$HOME", "$HOME")]
    #[case::empty("A=\nB=y", "")]
    fn a_value_is_read(#[case] text: &str, #[case] value: &str) {
        assert_eq!(parse_env_file(text)["A"], value);
    }
}
