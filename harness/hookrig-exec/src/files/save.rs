//! Writing the user's files: blessed cases, fixed settings, new suites and reports.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::os::unix::fs::{FileExt, MetadataExt, PermissionsExt, fchown};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::process::interrupt::Writing;

/// Replaces a file's text and nothing else: its links, owner, mode and attributes stay.
/// Neither a full disk nor Ctrl-C leaves half of it.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let existing = fs::metadata(&path).ok();
    if existing.as_ref().is_some_and(|old| !old.is_file()) {
        // Renaming over a device or a pipe would replace it.
        return fs::write(path, bytes);
    }
    let _writing = Writing::begin();
    let draft = draft_beside(&path, bytes, existing.as_ref())?;
    match existing {
        Some(old) if !can_stand_in(&draft, &path, &old) => overwrite(&path, bytes, draft),
        _ => draft.persist(path).map(drop).map_err(io::Error::from),
    }
}

fn draft_beside(path: &Path, bytes: &[u8], old: Option<&Metadata>) -> io::Result<NamedTempFile> {
    // The draft of a private file is private from its first byte.
    let mode = old.map_or(0o666, |old| old.mode() & 0o777);
    let mut draft = tempfile::Builder::new()
        .prefix(".hookrig-")
        .permissions(fs::Permissions::from_mode(mode))
        .tempfile_in(path.parent().unwrap_or(Path::new("/")))?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// Gives the draft the old file's owner and mode. Says whether it now differs in its text alone.
fn can_stand_in(draft: &NamedTempFile, path: &Path, old: &Metadata) -> bool {
    let size_of_attributes = rustix::fs::listxattr(path, &mut [0u8; 0][..]).unwrap_or(0);
    old.nlink() == 1
        && size_of_attributes == 0
        && fchown(draft.as_file(), Some(old.uid()), Some(old.gid())).is_ok()
        && draft.as_file().set_permissions(old.permissions()).is_ok()
}

/// Writes into the file itself. Should that fail halfway, the draft is kept.
fn overwrite(path: &Path, bytes: &[u8], draft: NamedTempFile) -> io::Result<()> {
    let file = File::options().write(true).open(path)?;
    let written = file
        .write_all_at(bytes, 0)
        .and_then(|()| file.set_len(bytes.len() as u64))
        .and_then(|()| file.sync_all());
    let Err(error) = written else { return Ok(()) };
    let (_, kept) = draft.keep()?;
    let cause = format!("{error}. Its whole text is in {}", kept.display());
    Err(io::Error::new(error.kind(), cause))
}

/// Makes the directory that a new file is to be in, and returns its real path.
pub fn make_directory_for(file: &Path) -> io::Result<PathBuf> {
    let file = std::path::absolute(file)?;
    let directory = file.parent().unwrap_or(Path::new("/"));
    fs::create_dir_all(directory)?;
    directory.canonicalize()
}

/// While it exists, no other hookrig gets the lock on the same file.
pub struct Lock {
    _directory: File,
}

/// The lock is on the file's directory, since saving replaces the file itself.
pub fn lock(path: &Path) -> io::Result<Lock> {
    let real = path.canonicalize()?;
    let directory = File::open(real.parent().unwrap_or(&real))?;
    directory.lock()?;
    Ok(Lock {
        _directory: directory,
    })
}
