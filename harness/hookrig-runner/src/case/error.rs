//! What is wrong with a case file, and on which line.

use serde_saphyr::budget::BudgetBreach;
use serde_saphyr::granit_parser::ErrorKind;
use serde_saphyr::{Error, ExternalMessageSource, Spanned};

use hookrig_core::limits;
use hookrig_core::text::{clip, did_you_mean};

/// Why a case file cannot be loaded, and on which line.
#[derive(Debug)]
pub struct LoadError {
    pub line: usize,
    pub cause: String,
}

impl LoadError {
    pub fn new(line: usize, cause: impl Into<String>) -> Self {
        Self {
            line,
            cause: cause.into(),
        }
    }

    /// For text that the YAML library could not make into a case file.
    pub fn unreadable(error: &Error, text: &str) -> Self {
        let line = error.location().map_or(1, |at| at.line().max(1) as usize);
        let written = text.lines().nth(line - 1).unwrap_or_default();
        let source = written.trim();
        let mut cause = format!("{}\n  | {}", cause_of(error), clip(source, 120));
        if source.contains(": {{") {
            cause += "\n  Text that starts with a placeholder needs quotes.";
        }
        // Text that is copied from a web page or a chat brings these along.
        if written.contains('\u{a0}') {
            cause += "\n  This line has a no-break space (U+00A0). Replace it with a plain space.";
        }
        if source.starts_with("```") {
            cause += "\n  Take out the Markdown code fence.";
        }
        Self { line, cause }
    }
}

/// An error in the value of a case key, which the case or the file's defaults may have set.
#[derive(Debug)]
pub struct KeyError {
    pub key: &'static str,
    /// The entry or the item that is wrong, if the value has several.
    pub entry: Option<String>,
    pub cause: String,
}

impl KeyError {
    pub fn new(key: &'static str, cause: impl Into<String>) -> Self {
        Self {
            key,
            entry: None,
            cause: cause.into(),
        }
    }

    pub fn at(self, entry: &str) -> Self {
        Self {
            entry: Some(entry.into()),
            ..self
        }
    }

    /// Its line among the keys of the case with this index, or else among the file's.
    pub fn line(&self, text: &str, case: Option<usize>) -> Option<usize> {
        let text = text.trim_start_matches('\u{feff}');
        let root = hookrig_core::syntax::yaml::outline(text)?.root;
        let case = case.and_then(|index| root.get("cases")?.children.get(index));
        for mapping in case.into_iter().chain([&root]) {
            let Some([key, value]) = mapping.entry(self.key) else {
                continue;
            };
            let node = match &self.entry {
                Some(entry) => value
                    .descendants()
                    .into_iter()
                    .find(|node| node.text == *entry),
                None => Some(key),
            };
            if let Some(node) = node {
                return Some(text[..node.bytes.start].matches('\n').count() + 1);
            }
        }
        None
    }
}

pub fn line_of<T>(spanned: &Spanned<T>) -> usize {
    spanned.referenced.line() as usize
}

fn cause_of(error: &Error) -> String {
    match error {
        Error::AliasError { error, .. } => cause_of(error),
        Error::SerdeUnknownField {
            field, expected, ..
        } => unknown("key", field, expected),
        Error::SerdeUnknownVariant {
            variant, expected, ..
        } => unknown("value", variant, expected),
        Error::Budget {
            breach: BudgetBreach::Depth { .. },
            ..
        } => too_deep(),
        Error::ExternalMessage { source, .. } if is_too_deep(source) => too_deep(),
        Error::AliasReplayLimitExceeded { .. }
        | Error::Budget {
            breach:
                BudgetBreach::ScalarBytes { .. }
                | BudgetBreach::RecordedAnchorEvents { .. }
                | BudgetBreach::RecordedAnchorBytes { .. },
            ..
        } => format!(
            "its aliases expand past the limit of {} nodes, or of twice the largest file",
            limits::ALIAS_NODES
        ),
        _ => {
            // The library has no way to leave out the place, which the caller gives in its own form.
            let said = error.render_with_formatter(&serde_saphyr::UserMessageFormatter);
            said.split(" at line ").next().unwrap_or_default().into()
        }
    }
}

fn is_too_deep(source: &ExternalMessageSource) -> bool {
    matches!(source, ExternalMessageSource::Parser(error) if matches!(error.kind(), ErrorKind::RecursionLimitExceeded))
}

fn too_deep() -> String {
    format!("nested deeper than the limit of {} levels", limits::NESTING)
}

fn unknown(kind: &str, typed: &str, known: &[&str]) -> String {
    let meant = did_you_mean(typed, known.iter().copied());
    format!(
        "unknown {kind} `{}`{meant} It can be: {}",
        clip(typed, 80),
        known.join(", ")
    )
}
