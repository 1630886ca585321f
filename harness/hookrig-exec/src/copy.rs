//! Copying files into a scratch folder in which no process is at work yet.

use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt, symlink};
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::plan::{Entry, Plan};
use crate::disk::{open_regular, shown};
use crate::folder::no_process_is_starting;
use crate::interrupt::Writing;
use crate::{arena, walk};

/// A mounted folder is left empty.
pub fn carry_out(plan: &Plan, to: &Path) -> anyhow::Result<()> {
    folder(to)?;
    for (path, entry) in &plan.entries {
        let copy = to.join(path);
        let made = match entry {
            Entry::Folder | Entry::Mounted(_) => folder(&copy),
            Entry::File(real) => file(real, &copy),
            Entry::Link(target) => link(target, &copy),
        };
        made.with_context(|| format!("cannot copy {}", shown(path)))?;
    }
    Ok(())
}

/// Copies all that a folder holds, with its links as they are. `stand_in` may give a link to put
/// in the place of a folder.
pub fn tree(from: &Path, to: &Path, stand_in: &dyn Fn(&Path) -> Option<PathBuf>) -> io::Result<()> {
    for (path, kind) in walk::entries(from)? {
        let copy = to.join(path.file_name().unwrap_or_default());
        if kind.is_file() {
            file(&path, &copy)?;
        } else if kind.is_symlink() {
            link(&fs::read_link(&path)?, &copy)?;
        } else if let Some(target) = stand_in(&path) {
            link(&target, &copy)?;
        } else if kind.is_dir() {
            folder(&copy)?;
            tree(&path, &copy, stand_in)?;
        }
    }
    Ok(())
}

/// Writes files into a new folder that lasts until hookrig ends, and returns that folder.
/// Text that starts with `#!` is made executable.
pub fn unpack(files: &[(&str, &str)]) -> anyhow::Result<PathBuf> {
    let root = arena::make_folder(arena::temporary_folder()?)?;
    for (name, text) in files {
        let path = root.join(name);
        folder(path.parent().unwrap_or(&root))?;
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

fn folder(path: &Path) -> io::Result<()> {
    let _writing = Writing::begin();
    fs::create_dir_all(path)
}

fn link(target: &Path, path: &Path) -> io::Result<()> {
    let _writing = Writing::begin();
    symlink(target, path)
}

/// With its mode and its time, by which interpreters and build tools judge their caches.
fn file(from: &Path, to: &Path) -> io::Result<()> {
    let mut original = open_regular(from)?;
    let facts = original.metadata()?;
    let _no_process = no_process_is_starting();
    let mut copy = new_file(to, 0o600)?;
    io::copy(&mut original, &mut copy)?;
    // Without the set-user-id bits, which would now stand for the caller.
    copy.set_permissions(fs::Permissions::from_mode(
        facts.permissions().mode() & 0o777,
    ))?;
    copy.set_modified(facts.modified()?)
}
