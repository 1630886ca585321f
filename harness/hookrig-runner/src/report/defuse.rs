//! Keeping text from steering the terminal, or the CI runner, that reads stdout.

use super::{Format, terminal};
use hookrig_core::text::inert;

impl Format {
    /// Escapes, in this format's own syntax, each character that would start a log command or a terminal sequence.
    /// JSON and XML still parse to the same text.
    ///
    /// A runner obeys a line that starts with `::`, and `##[` anywhere in one. Others have a word before the
    /// bracket, as in `##vso[`.
    pub fn defuse(self, text: &str) -> String {
        let mut defused = String::with_capacity(text.len());
        for line in text.split_inclusive('\n') {
            let is_command = |_: &usize| terminal::plain(line).trim_start().starts_with("::");
            let command_start = line.find("::").filter(is_command);
            for (at, character) in line.char_indices() {
                let steers = match character {
                    ':' => Some(at) == command_start,
                    '[' => line[..at]
                        .trim_end_matches(|letter: char| letter.is_ascii_alphabetic())
                        .ends_with("##"),
                    '\n' | '\t' | ' '..='~' => false,
                    // Its colours are hookrig's own, and all other text in it is inert already.
                    _ if self == Self::Text => false,
                    _ => inert(character.encode_utf8(&mut [0; 4])).starts_with('\\'),
                };
                if steers {
                    defused += &self.escape(character);
                } else {
                    defused.push(character);
                }
            }
        }
        defused
    }

    fn escape(self, character: char) -> String {
        match self {
            Self::Json | Self::Sarif => format!("\\u{:04x}", u32::from(character)),
            // XML has no way to write most control characters.
            _ if !character.is_ascii_punctuation() => character.escape_default().collect(),
            Self::Junit | Self::Badge => format!("&#{};", u32::from(character)),
            Self::Text | Self::Markdown | Self::Html | Self::Lcov => format!("\\{character}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;
    use serde_json::{Value, json};

    use super::*;

    const COMMANDS: &str = "a ##[error]b ##vso[task.x]\n  ::error::c\n";

    #[test]
    fn no_format_keeps_a_log_command() {
        for format in Format::value_variants() {
            let defused = format.defuse(COMMANDS);
            assert!(!defused.contains("#[") && !defused.contains("vso["));
            assert!(!defused.lines().any(|line| line.trim().starts_with("::")));
        }
    }

    #[test]
    fn json_reads_back_the_same() {
        let value = json!([format!("{COMMANDS}\u{1b}[2J\u{9b}\u{7f}\u{202e}")]);
        let defused = Format::Json.defuse(&value.to_string());
        assert!(defused.is_ascii() && !defused.contains(char::is_control));
        assert_eq!(serde_json::from_str::<Value>(&defused).unwrap(), value);
    }
}
