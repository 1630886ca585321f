//! The line of a file that a diagnostic is about, drawn with the faulty part underlined.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::{Place, Source};
use crate::text::inert;

/// How many bytes are shown of the faulty part, and on each side of it. A whole file can be one line.
const MARKED_BYTES: usize = 60;
const CONTEXT_BYTES: usize = 30;

/// The part of a line that a diagnostic points at. Its text is safe to print.
#[derive(Clone, Debug, PartialEq)]
pub struct Excerpt {
    line: usize,
    text: String,
    marked: Range<usize>,
}

impl Excerpt {
    /// None if the file's text has nothing at that place.
    pub fn of(source: &Source, place: &Place) -> Option<Self> {
        let line_start = source.line_start(place.line)?;
        let line = source.line(place.line)?;
        // `inert` would escape a tab. A space takes as many bytes, so the span still fits.
        let line = &line.replace('\t', " ");
        let marked = marked_part(line, line_start, place);
        let start = line.floor_char_boundary(marked.start);
        let end = line.floor_char_boundary(marked.end.min(start + MARKED_BYTES));
        if start >= end {
            return None;
        }
        let from = line.floor_char_boundary(start.saturating_sub(CONTEXT_BYTES));
        let to = line.floor_char_boundary(end + CONTEXT_BYTES);

        let mut text = String::from(if from > 0 { "…" } else { "" });
        text += &inert(&line[from..start]);
        let marked_from = text.len();
        text += &inert(&line[start..end]);
        let marked = marked_from..text.len();
        text += &inert(&line[end..to]);
        text += if to < line.len() { "…" } else { "" };
        Some(Self {
            line: place.line,
            text,
            marked,
        })
    }

    pub fn render(&self) -> String {
        let underline = AnnotationKind::Primary.span(self.marked.clone());
        let snippet = Snippet::source(&self.text)
            .line_start(self.line)
            .annotation(underline);
        Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)])
    }
}

/// The bytes of the line that the span covers, or else the rest of the line from the place's column.
fn marked_part(line: &str, line_start: usize, place: &Place) -> Range<usize> {
    if let Some(span) = &place.span {
        let bytes = span.whole();
        if (line_start..line_start + line.len()).contains(&bytes.start) {
            return bytes.start - line_start..bytes.end - line_start;
        }
    }
    let indent = line.len() - line.trim_start().len();
    place.column.saturating_sub(1).max(indent)..line.len()
}
