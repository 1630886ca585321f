//! The files around `git:REF`: where a repository has its store, and what a checkout lacks.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};

use crate::directory::Directory;
use crate::disk::{RealDisk, shown};
use crate::plan::path_in_copy;
use crate::process::interrupt::Writing;
use crate::walk::{self, GitIgnores};
use crate::{copy, scratch_area};
use hookrig_core::engine::host::Disk;

/// The directories in which git keeps a working tree's history. Both paths are real.
pub struct Store {
    /// It has the `HEAD`.
    pub own: PathBuf,
    /// It has the objects and the branches. In a linked worktree it holds `own`.
    pub common: PathBuf,
}

impl Store {
    /// `.git` may be a stranger's, and point at any repository of the user's. So one that leads
    /// out is followed only where the other end agrees: to a worktree's or a submodule's store.
    pub fn of(top: &Path) -> anyhow::Result<Self> {
        let dot_git = top.join(".git");
        let own = pointed_at(&dot_git, "gitdir:").unwrap_or(dot_git.clone());
        let own = own
            .canonicalize()
            .with_context(|| format!("{} leads nowhere", shown(&dot_git)))?;
        let points_back = pointed_at(&own.join("gitdir"), "")
            .and_then(|path| path.canonicalize().ok())
            .is_some_and(|path| path == dot_git);
        if points_back && let Some(common) = own.ancestors().nth(2) {
            let common = common.to_owned();
            return Ok(Self { own, common });
        }
        let is_submodule = |outer: &Path| own.starts_with(outer.join(".git/modules"));
        if own.starts_with(top) || top.ancestors().any(is_submodule) {
            let common = own.clone();
            return Ok(Self { own, common });
        }
        bail!(
            "{} leads out to {}, which does not have this directory as a worktree or a submodule. \
             Check the revision out yourself, and name that directory",
            shown(&dot_git),
            own.display()
        )
    }
}

/// The path that a file of one line holds after a prefix.
fn pointed_at(file: &Path, prefix: &str) -> Option<PathBuf> {
    let text = RealDisk.read(file).ok()?;
    Some(file.parent()?.join(text.strip_prefix(prefix)?.trim()))
}

/// Copies a checkout from a scratch directory, in which no process is left, to a new directory that
/// is named like `working` and lasts until hookrig ends. Links are copied as they are.
pub fn keep(scratch: &Directory, checkout: &Path, working: &Path) -> anyhow::Result<PathBuf> {
    let top = scratch_area::make_directory(scratch_area::temporary_directory()?)?
        .join(path_in_copy(working));
    {
        let _writing = Writing::begin();
        std::fs::create_dir_all(&top)?;
    }
    copy::tree(&scratch.unguarded(checkout), &top, &|_| None)?;
    Ok(top)
}

/// What a working directory has, and its checkout cannot have: ignored paths, and submodules.
/// The paths are relative, and each lies in a directory that both have.
pub fn untracked(working: &Path, checkout: &Path) -> io::Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    let mut pending = vec![(PathBuf::new(), GitIgnores::above(working))];
    while let Some((directory, outer)) = pending.pop() {
        let ignores = outer.entering(&working.join(&directory).components().collect::<PathBuf>());
        for (real, kind) in walk::entries(&working.join(&directory))? {
            let path = directory.join(real.file_name().unwrap_or_default());
            let twin = checkout.join(&path).symlink_metadata();
            let is_in_both = kind.is_dir() && twin.as_ref().is_ok_and(|facts| facts.is_dir());
            if path.ends_with(".git") {
                continue;
            }
            if twin.is_err() && ignores.ignores(&real, kind.is_dir()) {
                found.push(path);
            } else if is_in_both && RealDisk.list(&checkout.join(&path)).is_empty() {
                // git leaves an empty directory for a submodule, and for nothing else.
                found.push(path);
            } else if is_in_both {
                pending.push((path, ignores.clone()));
            }
        }
    }
    found.sort();
    Ok(found)
}
