//! Reading settings, and reporting the errors for which a runtime discards them.

use std::path::Path;

use serde_json::Value;

use hookrig_core::diagnostic::{Diagnostic, Place, RuleId, Severity};
use hookrig_core::engine::host::Disk;
use hookrig_core::settings::{Config, Document, Node};
use hookrig_core::spec::ClauseId;
use hookrig_core::syntax::edit::Edit;

/// The merged setting under these keys, or null.
pub fn setting<'a>(config: &'a Config, keys: &[&str]) -> &'a Value {
    let top = keys.first().and_then(|key| config.other.get(*key));
    let rest = keys.iter().skip(1);
    rest.fold(top.unwrap_or(&Value::Null), |value, key| &value[key])
}

/// Reads a JSON file, which may have comments. None if it is missing or does not parse.
pub fn read_json(file: &Path, disk: &dyn Disk) -> Option<Document> {
    Document::any_json(file, &disk.read(file).ok()?)
}

/// The content of a JSON file, or null if it is missing or does not parse.
pub fn json_value(file: &Path, disk: &dyn Disk) -> Value {
    read_json(file, disk).map_or(Value::Null, |document| document.root().value.clone())
}

/// Something in the settings that a runtime rejects. Its loader decides how much that discards.
pub struct SettingsError {
    pub cause: String,
    pub help: String,
    pub place: Box<Place>,
    pub edits: Vec<Edit>,
}

impl SettingsError {
    pub fn new(place: Place, cause: impl Into<String>, help: impl Into<String>) -> Self {
        Self {
            cause: cause.into(),
            help: help.into(),
            place: Box::new(place),
            edits: Vec::new(),
        }
    }

    pub fn at(node: Node, cause: impl Into<String>, help: impl Into<String>) -> Self {
        Self::new(node.place(), cause, help)
    }

    /// The diagnostic that gives the consequence, and then the cause.
    pub fn into_diagnostic(self, consequence: &str, kind: RuleId, clause: ClauseId) -> Diagnostic {
        let text = format!("{consequence}: {}", self.cause);
        Diagnostic {
            kind: Some(kind),
            edits: self.edits,
            ..file_ignored(clause, text, self.help, *self.place)
        }
    }
}

/// The error for a file that a runtime discards, or refuses to start with.
pub fn file_ignored(
    clause: ClauseId,
    text: impl Into<String>,
    help: impl Into<String>,
    place: Place,
) -> Diagnostic {
    Diagnostic::new(clause, text, help)
        .of_kind(RuleId::FileIgnored)
        .with_severity(Severity::Error)
        .at(place)
}

/// The error for a rule file that a runtime skips because it is a symbolic link, as dotfile
/// managers make them.
pub fn linked_file_ignored(clause: ClauseId, file: &Path) -> Diagnostic {
    let text = "the whole file is ignored, with all its rules: it is a symbolic link";
    let help = "Put the file itself here, or link its directory instead.";
    file_ignored(clause, text, help, Place::line(file, 1))
}
