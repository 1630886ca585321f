//! Searching the user's folders, less what git ignores.
//!
//! The `ignore` crate supplies the patterns, but not the walk: its own opens whatever is named
//! `.gitignore`, and a stranger's may be a pipe, or a link to a device.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use ignore::gitignore::{Gitignore, GitignoreBuilder};

use super::disk::RealDisk;
use hookrig_core::engine::host::Disk;

/// The patterns in force in one folder, weakest first.
#[derive(Clone, Default)]
pub struct Ignores(Vec<Arc<Gitignore>>);

impl Ignores {
    /// Those that a folder, given by its real path, gets from the repository around it.
    pub fn above(folder: &Path) -> Self {
        let Some(repository) = repository_of(folder) else {
            return Self::default();
        };
        let (global, _) = GitignoreBuilder::new(repository).build_global();
        let mut ignores = Self(vec![global.into()]);
        ignores.add(repository, &repository.join(".git/info/exclude"));
        let mut outer: Vec<_> = folder.ancestors().skip(1).collect();
        outer.retain(|outer| outer.starts_with(repository));
        for outer in outer.into_iter().rev() {
            ignores = ignores.entering(outer);
        }
        ignores
    }

    /// With those of the folder's own `.gitignore`.
    pub fn entering(&self, folder: &Path) -> Self {
        let mut ignores = self.clone();
        ignores.add(folder, &folder.join(".gitignore"));
        ignores
    }

    fn add(&mut self, folder: &Path, file: &Path) {
        // git does not follow a link here either.
        if !file.canonicalize().is_ok_and(|real| real == file) {
            return;
        }
        let text = RealDisk.read(file).unwrap_or_default();
        let mut patterns = GitignoreBuilder::new(folder);
        for line in text.trim_start_matches('\u{feff}').lines() {
            // As in git, a pattern that cannot be read matches nothing.
            let _ = patterns.add_line(None, line);
        }
        self.0.extend(patterns.build().map(Arc::new));
    }

    pub fn ignores(&self, path: &Path, is_folder: bool) -> bool {
        let strongest_first = self.0.iter().rev();
        strongest_first
            .map(|patterns| patterns.matched(path, is_folder))
            .find(|found| !found.is_none())
            .is_some_and(|found| found.is_ignore())
    }
}

/// The top folder of the git repository that holds this one.
pub fn repository_of(folder: &Path) -> Option<&Path> {
    folder.ancestors().find(|top| top.join(".git").exists())
}

/// All that lies under a folder, sorted, but for what a repository ignores. No link is followed.
/// `enters` is asked about each folder below it, with its depth, which starts at 1.
pub fn under(root: &Path, enters: &dyn Fn(&Path, usize) -> bool) -> io::Result<Vec<PathBuf>> {
    let real = root.canonicalize()?;
    let mut search = Search {
        enters,
        found: Vec::new(),
    };
    let ignores = repository_of(&real).map(|_| Ignores::above(&real));
    search.folder(&real, ignores, 1)?;
    let as_given = |path: &PathBuf| root.join(path.strip_prefix(&real).unwrap_or(path));
    Ok(search.found.iter().map(as_given).collect())
}

struct Search<'a> {
    enters: &'a dyn Fn(&Path, usize) -> bool,
    found: Vec<PathBuf>,
}

impl Search<'_> {
    /// `ignores` is None outside any repository, where a `.gitignore` means nothing.
    fn folder(&mut self, folder: &Path, ignores: Option<Ignores>, depth: usize) -> io::Result<()> {
        let ignores = if folder.join(".git").exists() {
            Some(Ignores::above(folder))
        } else {
            ignores
        };
        let ignores = ignores.map(|outer| outer.entering(folder));
        for (path, kind) in entries(folder)? {
            let is_folder = kind.is_dir();
            let is_ignored = ignores
                .as_ref()
                .is_some_and(|all| all.ignores(&path, is_folder));
            if is_ignored || path.ends_with(".git") || (is_folder && !(self.enters)(&path, depth)) {
                continue;
            }
            self.found.push(path.clone());
            if is_folder {
                self.folder(&path, ignores.clone(), depth + 1)?;
            }
        }
        Ok(())
    }
}

/// A folder's entries, sorted. An error names the folder.
pub(super) fn entries(folder: &Path) -> io::Result<Vec<(PathBuf, fs::FileType)>> {
    let named =
        |error: io::Error| io::Error::new(error.kind(), format!("{}: {error}", folder.display()));
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder).map_err(named)? {
        let entry = entry.map_err(named)?;
        entries.push((entry.path(), entry.file_type().map_err(named)?));
    }
    entries.sort_by(|a, b| a.0.cmp(&b.0));
    Ok(entries)
}

/// Whether a folder holds more than this many entries or bytes. It looks no further than it must.
pub fn exceeds(folder: &Path, most_entries: usize, most_bytes: u64) -> bool {
    let mut entries = 0;
    let mut bytes = 0;
    let mut pending = vec![folder.to_owned()];
    while let Some(folder) = pending.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let Ok(facts) = entry.metadata() else {
                continue;
            };
            entries += 1;
            if facts.is_dir() {
                pending.push(entry.path());
            } else {
                bytes += facts.len();
            }
            if entries > most_entries || bytes > most_bytes {
                return true;
            }
        }
    }
    false
}
