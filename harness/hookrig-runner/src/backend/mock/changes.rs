//! The files that a case's hooks and calls have written or removed in its scratch directories.

use std::collections::BTreeMap;
use std::path::Path;

use crate::scratch::{FileStamps, Scratch};
use hookrig_core::engine::host::Disk;

/// A case's files before its first step.
pub struct Before(FileStamps);

impl Before {
    pub fn note(scratch: &Scratch) -> Self {
        let layout = &scratch.layout;
        let directories = [&layout.project, &layout.home, &layout.tmp];
        let files = directories
            .into_iter()
            .flat_map(|directory| scratch.file_stamps(directory));
        Self(files.collect())
    }

    /// As `Trace::changes` contains them.
    pub fn changes(&self, scratch: &Scratch) -> BTreeMap<String, Option<String>> {
        let after = Self::note(scratch).0;
        let written = scratch.written();
        let mut changes = BTreeMap::new();
        for (path, stamp) in after
            .iter()
            .filter(|(path, stamp)| self.0.get(*path) != Some(stamp))
        {
            let Some(stamp) = stamp else {
                changes.insert(name(path, scratch), None);
                continue;
            };
            // What hookrig writes outside the project, such as the transcript, is no hook's work.
            let is_ours = written.contains(path) && !path.starts_with(&scratch.layout.project);
            // uv and its like take a lock for whatever they run.
            let is_a_lock = path.extension().is_some_and(|ending| ending == "lock") && stamp.0 == 0;
            if !is_ours && !is_a_lock {
                let text = scratch.read(path).unwrap_or_default();
                changes.insert(
                    name(path, scratch),
                    Some(scratch.placeholders.contract(&text)),
                );
            }
        }
        for (path, stamp) in &self.0 {
            if stamp.is_some() && !after.contains_key(path) {
                changes.insert(name(path, scratch), None);
            }
        }
        changes
    }
}

fn name(path: &Path, scratch: &Scratch) -> String {
    let layout = &scratch.layout;
    for (directory, prefix) in [(&layout.home, "~/"), (&layout.tmp, "$TMPDIR/")] {
        if let Ok(inside) = path.strip_prefix(directory) {
            return format!("{prefix}{}", inside.display());
        }
    }
    let inside = path.strip_prefix(&layout.project).unwrap_or(path);
    inside.display().to_string()
}
