//! A file's text, in which a line is found without reading those before it.

use std::ops::Range;

/// A file's text, with an index of its lines.
pub struct Source {
    text: String,
    line_starts: Vec<usize>,
}

impl Source {
    pub fn new(text: String) -> Self {
        let after_breaks = text.match_indices('\n').map(|(offset, _)| offset + 1);
        Self {
            line_starts: std::iter::once(0).chain(after_breaks).collect(),
            text,
        }
    }

    pub fn get(&self, bytes: Range<usize>) -> Option<&str> {
        self.text.get(bytes)
    }

    /// Lines count from 1.
    pub fn line_start(&self, line: usize) -> Option<usize> {
        self.line_starts.get(line.checked_sub(1)?).copied()
    }

    /// Without the white space at its end.
    pub fn line(&self, line: usize) -> Option<&str> {
        let end = self.line_start(line + 1).unwrap_or(self.text.len());
        Some(self.text[self.line_start(line)?..end].trim_end())
    }
}
