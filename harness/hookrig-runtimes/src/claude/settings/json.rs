//! Reading a JSON file, in the encodings that Claude Code takes for its kind (settings.encoding).

use std::io::ErrorKind;
use std::path::Path;

use super::ClaudeLoader;
use super::hooks::dropped_at;
use hookrig_core::diagnostic::Place;
use hookrig_core::settings::{Dialect, Document};
use hookrig_core::spec::clause;
use hookrig_core::text::{BYTE_ORDER_MARK, Encoding};

/// The kind of a JSON file, which decides the encodings that it may have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum JsonFileKind {
    Settings,
    Manifest,
    /// A plugin's file of hooks.
    HooksFile,
}

impl ClaudeLoader<'_> {
    /// Reads a JSON file. None if it is absent or empty, or has an error, which is then reported.
    pub(super) fn json(&mut self, file: &Path, source: JsonFileKind) -> Option<Document> {
        let bytes = match self.disk.bytes(file) {
            Ok(bytes) => bytes,
            Err(error) => {
                if !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) {
                    let cause = format!("it cannot be read ({error})");
                    let help = "Make it a file that you can read.";
                    let diagnostic = dropped_at(Place::line(file, 1), &cause, help);
                    self.config.faults.push(diagnostic);
                }
                return None;
            }
        };
        let encoding = Encoding::of(&bytes);
        let text = encoding.decode(&bytes);
        if text.trim().is_empty() {
            return None;
        }
        if let Some(cause) = encoding_error(encoding, &text, source) {
            let help = "Save it as UTF-8, without a byte order mark.";
            let mut diagnostic = dropped_at(Place::line(file, 1), cause, help);
            diagnostic.why.clause = clause!("settings.encoding");
            self.config.faults.push(diagnostic);
            return None;
        }
        // Three spaces take the three bytes of a mark, so that spans count from the file's start.
        let text = match text.strip_prefix(BYTE_ORDER_MARK) {
            Some(rest) => format!("   {rest}"),
            None => text,
        };
        match Document::json(file, &text, Dialect::Strict) {
            Ok(document) if encoding == Encoding::Utf8 => Some(document),
            Ok(document) => Some(document.without_spans()),
            Err(diagnostic) => {
                let diagnostic = dropped_at(
                    diagnostic.place,
                    &diagnostic.cause,
                    "Save it as strict JSON.",
                );
                self.config.faults.push(diagnostic);
                None
            }
        }
    }
}

fn encoding_error(encoding: Encoding, text: &str, source: JsonFileKind) -> Option<&'static str> {
    match encoding {
        Encoding::Utf16LittleEndian if source == JsonFileKind::Settings => None,
        Encoding::Utf16LittleEndian => Some("it is UTF-16, which only a settings file may be"),
        Encoding::Utf16BigEndian => Some("it is big-endian UTF-16"),
        Encoding::Utf8
            if source == JsonFileKind::HooksFile && text.starts_with(BYTE_ORDER_MARK) =>
        {
            Some("it starts with a byte order mark")
        }
        Encoding::Utf8 => None,
    }
}
