//! Copies files into a scratch directory in which no process is at work.

use std::collections::HashSet;
use std::fs::{self, File, FileType};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt, symlink};
use std::path::{Path, PathBuf};

use anyhow::Context;

use crate::directory::no_process_is_starting;
use crate::disk::{open_regular, shown};
use crate::plan::{Plan, PlanEntry, Relink};
use crate::process::interrupt::Writing;
use crate::{scratch_area, walk};
use std::thread;

/// A real directory that a plan leaves to be mounted for each case.
pub struct PlannedMount {
    pub real: PathBuf,
    /// Relative to the copy's root.
    pub at: PathBuf,
    pub relinks: Vec<Relink>,
}

/// Copies what a plan lists into an existing directory. What is there already stays, and no link
/// that is there is followed, since `prepare` may have left it.
pub fn carry_out(plan: &Plan, root: &Path) -> anyhow::Result<Vec<PlannedMount>> {
    let mut directories = HashSet::from([PathBuf::new()]);
    let mut mounts = Vec::new();
    let mut files = Vec::new();
    for (real, entry) in &plan.entries {
        let at = plan.place(real);
        let directory = match entry {
            PlanEntry::Directory | PlanEntry::Mounted(_) => &at,
            PlanEntry::File | PlanEntry::Link(_) => at.parent().unwrap_or(&at),
        };
        let made = make_real_directory(root, directory, &mut directories);
        let made = made.and_then(|()| match entry {
            PlanEntry::Directory => Ok(()),
            PlanEntry::File => {
                files.push((real.as_path(), root.join(&at)));
                Ok(())
            }
            PlanEntry::Link(target) => link(target, &root.join(&at)),
            PlanEntry::Mounted(relinks) => {
                mounts.push(PlannedMount {
                    real: real.clone(),
                    at: at.clone(),
                    relinks: relinks.clone(),
                });
                Ok(())
            }
        });
        unless_there(made, real)?;
    }
    copy_side_by_side(&files)?;
    Ok(mounts)
}

fn unless_there(made: io::Result<()>, real: &Path) -> anyhow::Result<()> {
    match made {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(()),
        made => made.with_context(|| format!("cannot copy {}", shown(real))),
    }
}

/// Copies each file to the path beside it, on as many cores as that is worth.
fn copy_side_by_side(files: &[(&Path, PathBuf)]) -> anyhow::Result<()> {
    const LEAST_FOR_A_THREAD: usize = 200;
    let copy = |files: &[(&Path, PathBuf)]| {
        files
            .iter()
            .try_for_each(|(real, to)| unless_there(file(real, to), real))
    };
    if files.len() <= LEAST_FOR_A_THREAD {
        return copy(files);
    }
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let shares = files.chunks(files.len().div_ceil(cores).max(LEAST_FOR_A_THREAD));
    thread::scope(|scope| {
        let threads = Vec::from_iter(shares.map(|share| scope.spawn(move || copy(share))));
        threads.into_iter().try_for_each(|thread| {
            thread
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    })
}

/// Makes a directory and its parents. It fails with `AlreadyExists` where something else is in the way.
fn make_real_directory(root: &Path, path: &Path, known: &mut HashSet<PathBuf>) -> io::Result<()> {
    if known.contains(path) {
        return Ok(());
    }
    make_real_directory(root, path.parent().unwrap_or(Path::new("")), known)?;
    let copy = root.join(path);
    if !copy.symlink_metadata().is_ok_and(|found| found.is_dir()) {
        let _writing = Writing::begin();
        fs::create_dir(copy)?;
    }
    known.insert(path.into());
    Ok(())
}

/// Copies all that a directory holds, with its links as they are. `shared` may give a link to put
/// in the place of a directory.
pub fn tree(from: &Path, to: &Path, shared: &dyn Fn(&Path) -> Option<PathBuf>) -> io::Result<()> {
    for (path, kind) in walk::entries(from)? {
        let copy = to.join(path.file_name().unwrap_or_default());
        copy_entry(&path, kind, &copy, shared)?;
        if kind.is_dir() && shared(&path).is_none() {
            tree(&path, &copy, shared)?;
        }
    }
    Ok(())
}

/// A directory is left empty.
fn copy_entry(
    from: &Path,
    kind: FileType,
    to: &Path,
    shared: &dyn Fn(&Path) -> Option<PathBuf>,
) -> io::Result<()> {
    if kind.is_dir() {
        shared(from).map_or_else(|| directory(to), |target| link(&target, to))
    } else if kind.is_symlink() {
        link(&fs::read_link(from)?, to)
    } else if kind.is_file() {
        file(from, to)
    } else {
        Ok(())
    }
}

/// Moves a copy to a path that is free.
pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let _writing = Writing::begin();
    fs::rename(from, to)
}

/// Writes files into a new directory that lasts until hookrig ends, and returns that directory.
/// Text that starts with `#!` is made executable.
pub fn unpack(files: &[(&str, &str)]) -> anyhow::Result<PathBuf> {
    let root = scratch_area::make_directory(scratch_area::temporary_directory()?)?;
    for (name, text) in files {
        let path = root.join(name);
        directory(path.parent().unwrap_or(&root))?;
        let mode = if text.starts_with("#!") { 0o755 } else { 0o644 };
        new_file(&path, mode)?.write_all(text.as_bytes())?;
    }
    Ok(root)
}

fn new_file(path: &Path, mode: u32) -> io::Result<File> {
    let _writing = Writing::begin();
    File::options()
        .write(true)
        .create_new(true)
        .mode(mode)
        .open(path)
}

fn directory(path: &Path) -> io::Result<()> {
    let _writing = Writing::begin();
    fs::create_dir_all(path)
}

pub(super) fn link(target: &Path, path: &Path) -> io::Result<()> {
    let _writing = Writing::begin();
    symlink(target, path)
}

/// Copies a file with its mode and its time, by which interpreters and build tools judge their caches.
pub(super) fn file(from: &Path, to: &Path) -> io::Result<()> {
    let mut original = match open_regular(from) {
        // An editor's draft may be gone by now. What hookrig cannot read, no hook could.
        Err(error) if walk::has_vanished(&error) || error.kind() == ErrorKind::PermissionDenied => {
            return Ok(());
        }
        opened => opened?,
    };
    let metadata = original.metadata()?;
    let _no_process = no_process_is_starting();
    let mut copy = new_file(to, 0o600)?;
    io::copy(&mut original, &mut copy)?;
    // Without the set-user-id bits, which would now stand for the caller.
    let mode = metadata.permissions().mode() & 0o777;
    copy.set_permissions(fs::Permissions::from_mode(mode))?;
    copy.set_modified(metadata.modified()?)
}
