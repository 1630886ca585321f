//! Finding the text that a step has added to the screen.

use regex::Regex;

use super::{COLUMNS, ROWS};

/// The rows that a CLI keeps for its header, its input field and its footer, at most.
const FRAME_ROWS: usize = 20;

/// The columns that a CLI's margins and a long word can leave empty at the end of a wrapped line.
const RAGGED_COLUMNS: usize = 40;

/// The lines that were on the screen when it was last read.
pub struct ScreenReader {
    transient: Regex,
    before: Vec<String>,
}

impl ScreenReader {
    pub fn new(transient: &str) -> anyhow::Result<Self> {
        Ok(Self {
            transient: Regex::new(transient)?,
            before: Vec::new(),
        })
    }

    /// The text that is new since the last call. None if there is so much that some may have scrolled away.
    pub fn new_text(&mut self, screen: &str) -> Option<String> {
        let lines = screen.lines().map(|line| line.trim_matches([' ', '│']));
        let lines = lines
            .filter(|line| line.contains(char::is_alphanumeric) && !self.transient.is_match(line));
        let lines: Vec<_> = lines.map(String::from).collect();
        let mut unmatched = std::mem::replace(&mut self.before, lines);
        let mut text = String::new();
        let mut rows = 0;
        for line in &self.before {
            if let Some(index) = unmatched.iter().position(|old| old == line) {
                unmatched.remove(index);
                continue;
            }
            let width = line.chars().count();
            let is_wrapped = width + RAGGED_COLUMNS > COLUMNS.into();
            text += line;
            text.push(if is_wrapped { ' ' } else { '\n' });
            rows += width.div_ceil(COLUMNS.into());
        }
        (rows + FRAME_ROWS < ROWS.into()).then_some(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeated_line_is_new_and_a_spinner_is_not() {
        let mut reader = ScreenReader::new("Working").unwrap();
        assert_eq!(reader.new_text("│ No. │\n───\n").unwrap(), "No.\n");
        assert_eq!(reader.new_text("No.\nWorking").unwrap(), "");
        assert_eq!(reader.new_text("No.\nNo.").unwrap(), "No.\n");
    }

    #[test]
    fn a_wrapped_line_is_joined() {
        let start = "word ".repeat(38) + "do";
        let text = ScreenReader::new("Working")
            .unwrap()
            .new_text(&format!("{start}\n  not"));
        assert!(text.unwrap().ends_with("do not\n"));
    }

    #[test]
    fn a_full_screen_may_have_lost_text() {
        let screen = "line\n".repeat(ROWS.into());
        assert_eq!(
            ScreenReader::new("Working").unwrap().new_text(&screen),
            None
        );
    }
}
