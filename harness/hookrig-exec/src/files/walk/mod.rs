//! Searching the user's directories, less what git ignores.
//!
//! The `ignore` crate supplies the patterns, but not the walk: its own opens whatever is named
//! `.gitignore`, and a stranger's may be a pipe, or a link to a device.

mod ignores;
mod index;

pub use ignores::GitIgnores;

use std::path::{Path, PathBuf};
use std::{fs, io};

/// Whether the directory is the top of a git repository.
pub fn is_repository(directory: &Path) -> bool {
    directory.join(".git").exists()
}

/// The top of the git repository that holds this directory.
pub fn repository_of(directory: &Path) -> Option<&Path> {
    directory.ancestors().find(|top| is_repository(top))
}

/// All that lies under a directory, sorted, but for what a repository ignores. No link is followed.
/// `enters` is asked about each directory below it, with its depth, which starts at 1.
pub fn under(root: &Path, enters: &dyn Fn(&Path, usize) -> bool) -> io::Result<Vec<PathBuf>> {
    let real = root.canonicalize()?;
    let mut search = Search {
        enters,
        found: Vec::new(),
    };
    search.visit(&real, &GitIgnores::above(&real), 1)?;
    let as_given = |path: &PathBuf| root.join(path.strip_prefix(&real).unwrap_or(path));
    Ok(search.found.iter().map(as_given).collect())
}

struct Search<'a> {
    enters: &'a dyn Fn(&Path, usize) -> bool,
    found: Vec<PathBuf>,
}

impl Search<'_> {
    fn visit(&mut self, directory: &Path, outer: &GitIgnores, depth: usize) -> io::Result<()> {
        let ignores = outer.entering(directory);
        for (path, kind) in entries(directory)? {
            // Outside any repository, a `.gitignore` means nothing.
            let is_ignored = ignores.is_in_repository() && ignores.ignores(&path, kind.is_dir());
            if is_ignored || path.ends_with(".git") {
                continue;
            }
            if !kind.is_dir() {
                self.found.push(path);
            } else if (self.enters)(&path, depth) {
                self.found.push(path.clone());
                self.visit(&path, &ignores, depth + 1)?;
            }
        }
        Ok(())
    }
}

/// Whether an error says that a path was removed or replaced after it had been listed.
pub(crate) fn has_vanished(error: &io::Error) -> bool {
    use io::ErrorKind::{NotADirectory, NotFound};
    matches!(error.kind(), NotFound | NotADirectory)
}

/// A directory's entries, sorted. One that has vanished has none. An error names the directory.
pub(crate) fn entries(directory: &Path) -> io::Result<Vec<(PathBuf, fs::FileType)>> {
    let named = |error: io::Error| {
        io::Error::new(error.kind(), format!("{}: {error}", directory.display()))
    };
    let listing = match fs::read_dir(directory) {
        Err(error) if has_vanished(&error) => return Ok(Vec::new()),
        listing => listing.map_err(named)?,
    };
    let mut entries = Vec::new();
    for entry in listing {
        match entry.and_then(|entry| Ok((entry.path(), entry.file_type()?))) {
            Err(error) if has_vanished(&error) => {}
            entry => entries.push(entry.map_err(named)?),
        }
    }
    entries.sort_by(|a, b| a.0.as_os_str().cmp(b.0.as_os_str()));
    Ok(entries)
}

/// Whether a directory holds more than this many entries or bytes. It looks no further than it must.
pub fn exceeds(directory: &Path, most_entries: usize, most_bytes: u64) -> bool {
    let mut entries = 0;
    let mut bytes = 0;
    let mut pending = vec![directory.to_owned()];
    while let Some(directory) = pending.pop() {
        for entry in fs::read_dir(directory).into_iter().flatten().flatten() {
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
