//! Decides what git ignores: what a pattern matches, unless git tracks it.

use std::collections::BTreeSet;
use std::ops::Bound;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use ignore::gitignore::{Gitignore, GitignoreBuilder};

use super::{index, is_repository, repository_of};
use crate::disk::RealDisk;
use hookrig_core::engine::host::Disk;

/// The ignore rules in force in one directory. Every path that it takes is real.
#[derive(Clone, Default)]
pub struct GitIgnores {
    /// The weakest comes first.
    patterns: Vec<Arc<Gitignore>>,
    tracked: Option<Arc<TrackedPaths>>,
    /// Whether the directory is ignored but for its tracked files.
    keeps_only_tracked: bool,
}

/// What one repository tracks. Its index is read when first needed.
struct TrackedPaths {
    top: PathBuf,
    git_directory: PathBuf,
    paths: OnceLock<BTreeSet<PathBuf>>,
}

impl GitIgnores {
    /// The rules that a directory gets from the repository around it.
    pub fn above(directory: &Path) -> Self {
        let Some(top) = repository_of(directory) else {
            return Self::default();
        };
        let mut ignores = Self::of_repository(top);
        let mut parents: Vec<_> = directory.ancestors().skip(1).collect();
        parents.retain(|parent| parent.starts_with(top));
        for parent in parents.into_iter().rev() {
            ignores = ignores.entering(parent);
        }
        ignores
    }

    fn of_repository(top: &Path) -> Self {
        // In a worktree or a submodule, `.git` is a file that names the real directory.
        let dot_git = top.join(".git");
        let git_directory = named_in(&dot_git, "gitdir:").unwrap_or(dot_git);
        let common = named_in(&git_directory.join("commondir"), "");
        let exclude = common
            .as_ref()
            .unwrap_or(&git_directory)
            .join("info/exclude");
        let (global, _) = GitignoreBuilder::new(top).build_global();
        let mut ignores = Self {
            patterns: vec![global.into()],
            tracked: Some(Arc::new(TrackedPaths {
                top: top.into(),
                git_directory,
                paths: OnceLock::new(),
            })),
            keeps_only_tracked: false,
        };
        ignores.add(top, &exclude);
        ignores
    }

    /// The rules inside a directory, given those around it. A nested repository has only its own.
    pub fn entering(&self, directory: &Path) -> Self {
        let is_other = |tracked: &Arc<TrackedPaths>| tracked.top != directory;
        let mut ignores = self.clone();
        if is_repository(directory) {
            if self.tracked.as_ref().is_none_or(is_other) {
                ignores = Self::of_repository(directory);
            }
        } else {
            // An ignored directory with no tracked file is entered only on request, for all that it holds.
            ignores.keeps_only_tracked = self.matches(directory, true) && self.tracks(directory);
        }
        ignores.add(directory, &directory.join(".gitignore"));
        ignores
    }

    fn add(&mut self, directory: &Path, file: &Path) {
        // git does not follow a link here either.
        if !file.canonicalize().is_ok_and(|real| real == file) {
            return;
        }
        let text = RealDisk.read(file).unwrap_or_default();
        let mut patterns = GitignoreBuilder::new(directory);
        for line in text.trim_start_matches('\u{feff}').lines() {
            // As in git, a pattern that cannot be read matches nothing.
            let _ = patterns.add_line(None, line);
        }
        self.patterns.extend(patterns.build().map(Arc::new));
    }

    pub fn ignores(&self, path: &Path, is_directory: bool) -> bool {
        self.matches(path, is_directory) && !self.tracks(path)
    }

    /// Whether git would ignore the path if it tracked nothing there.
    pub fn matches(&self, path: &Path, is_directory: bool) -> bool {
        let strongest_first = self.patterns.iter().rev();
        let mut matches = strongest_first.map(|patterns| patterns.matched(path, is_directory));
        let decisive = matches.find(|found| !found.is_none());
        self.keeps_only_tracked || decisive.is_some_and(|found| found.is_ignore())
    }

    /// Whether git tracks the path, or anything under it.
    pub fn tracks(&self, path: &Path) -> bool {
        self.tracked.as_ref().is_some_and(|all| all.include(path))
    }

    pub(super) fn is_in_repository(&self) -> bool {
        self.tracked.is_some()
    }
}

impl TrackedPaths {
    fn include(&self, path: &Path) -> bool {
        let Ok(inside) = path.strip_prefix(&self.top) else {
            return false;
        };
        let read = || index::tracked_paths(&self.git_directory);
        let from_here = (Bound::Included(inside), Bound::Unbounded);
        let mut later = self.paths.get_or_init(read).range::<Path, _>(from_here);
        later.next().is_some_and(|next| next.starts_with(inside))
    }
}

/// The real path that a file of one line holds after a prefix.
fn named_in(file: &Path, prefix: &str) -> Option<PathBuf> {
    let text = RealDisk.read(file).ok()?;
    let named = file.parent()?.join(text.strip_prefix(prefix)?.trim());
    named.canonicalize().ok()
}
