//! The texts that hooks write to files. It compares files, and so works where nothing is traced.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::scratch::{Scratch, Stamp};
use hookrig_core::engine::host::Disk;
use hookrig_core::text::clip;
use hookrig_runtimes::RuntimeId;

/// How many changed files are noted, and how many characters of each.
const MOST_FILES: usize = 200;
const MOST_KEPT: usize = 1 << 16;

/// Compares a case's files with those at its start.
pub struct Watch<'a> {
    scratch: &'a Scratch,
    before: BTreeSet<WatchedFile>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct WatchedFile {
    /// As a hook knows it: relative to the project, or under `~` or `/tmp`.
    name: PathBuf,
    path: PathBuf,
    stamp: Stamp,
}

impl<'a> Watch<'a> {
    pub fn start(scratch: &'a Scratch) -> Self {
        Self {
            scratch,
            before: files(scratch),
        }
    }

    /// As `Touched::files` has them.
    pub fn written(&self) -> BTreeMap<String, String> {
        let mut changed = BTreeMap::new();
        for file in files(self.scratch)
            .difference(&self.before)
            .take(MOST_FILES)
        {
            let text = self.scratch.read(&file.path).unwrap_or_default();
            changed.insert(
                file.name.to_string_lossy().into(),
                clip(&text, MOST_KEPT).into(),
            );
        }
        changed
    }
}

/// The files that hooks could have written.
fn files(scratch: &Scratch) -> BTreeSet<WatchedFile> {
    let layout = &scratch.layout;
    let mut places = vec![(layout.project.clone(), ""), (layout.home.clone(), "~")];
    let mut expected = Vec::new();
    // A plugin may write in its own directory.
    if let Some(plugin) = &scratch.layout.plugin
        && let Ok(inside) = plugin.strip_prefix(&scratch.layout.home)
    {
        expected.push(Path::new("~").join(inside));
    }
    for id in RuntimeId::shipping() {
        let state_directories = id.runtime().conventions().state_directories.iter();
        expected.extend(state_directories.map(|directory| Path::new("~").join(directory)));
    }
    if let Some(confinement) = &scratch.spawner.confinement {
        let private = confinement.private_directories();
        places.extend(private.filter_map(|(real, private)| Some((private, real.to_str()?))));
        // The sandbox makes a stand-in for each file that it lets through.
        expected.extend_from_slice(confinement.reach.exceptions());
    }
    let written = scratch.written();
    let mut files = BTreeSet::new();
    for (directory, known_as) in places {
        for (path, stamp) in scratch.files_under(&directory) {
            let name = Path::new(known_as).join(path.strip_prefix(&directory).unwrap_or(&path));
            if !written.contains(&path) && !expected.iter().any(|path| name.starts_with(path)) {
                files.insert(WatchedFile { name, path, stamp });
            }
        }
    }
    files
}
