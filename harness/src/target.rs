//! What a path on the command line is: a project, a plugin or one settings file.

use std::path::Path;

use crate::runtime::RuntimeId;

/// Gemini CLI where only its settings are in sight, and otherwise the default.
pub fn runtime_of(path: &Path, default: RuntimeId) -> RuntimeId {
    let [gemini, other] = [RuntimeId::GeminiCli, default].map(|id| {
        let folder = id.runtime().profile().folder;
        path.join(folder).is_dir()
            || path.parent().is_some_and(|parent| parent.ends_with(folder))
            || path.ends_with(folder)
    });
    if gemini && !other { RuntimeId::GeminiCli } else { default }
}
