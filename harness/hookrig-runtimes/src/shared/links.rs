//! Rule files that are symbolic links, as dotfile managers make them.

use std::path::Path;

use hookrig_core::diagnostic::{Diagnostic, Kind, Place, Severity};
use hookrig_core::spec::ClauseId;

/// The diagnostic for a rule file that a runtime skips because it is a link.
pub fn linked_file_ignored(clause: ClauseId, file: &Path) -> Diagnostic {
    let text = "the whole file is ignored, with all its rules: it is a symbolic link";
    let help = "Put the file itself here, or link its directory instead.";
    Diagnostic::new(clause, text, help)
        .of_kind(Kind::FileIgnored)
        .with_severity(Severity::Error)
        .at(Place::line(file, 1))
}
