//! The real file system.

use std::io::{self, Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::{fs, fs::File};

use crate::engine::host::{Disk, FileKind};
use crate::limits::SETTINGS_FILE_BYTES;

pub struct RealDisk;

impl Disk for RealDisk {
    fn read(&self, path: &Path) -> io::Result<String> {
        // Opening a pipe or a device could block for ever.
        if !fs::metadata(path)?.is_file() {
            return Err(io::Error::other("not a regular file"));
        }
        let mut bytes = Vec::new();
        File::open(path)?
            .take(SETTINGS_FILE_BYTES + 1)
            .read_to_end(&mut bytes)?;
        if bytes.len() as u64 > SETTINGS_FILE_BYTES {
            let limit = format!("larger than the limit of {} MiB", SETTINGS_FILE_BYTES >> 20);
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, limit));
        }
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        paths.sort();
        paths
    }

    fn kind(&self, path: &Path) -> Option<FileKind> {
        let metadata = fs::metadata(path).ok()?;
        let executable = metadata.permissions().mode() & 0o111 != 0;
        Some(if metadata.is_dir() {
            FileKind::Folder
        } else {
            FileKind::File { executable }
        })
    }

    fn link(&self, path: &Path) -> Option<PathBuf> {
        fs::read_link(path).ok()
    }
}

/// Replaces a file in one step, so that no reader and no interruption meets half of it.
/// A link stays a link, and the file keeps its permissions.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let existing = fs::metadata(&path).ok();
    if existing
        .as_ref()
        .is_some_and(|metadata| !metadata.is_file())
    {
        // Renaming over a device or a pipe would replace it.
        return fs::write(path, bytes);
    }
    let folder = path.parent().unwrap_or(Path::new("/"));
    let fresh = fs::Permissions::from_mode(0o666);
    let mut draft = tempfile::Builder::new()
        .prefix(".hookrig-")
        .permissions(fresh)
        .tempfile_in(folder)?;
    draft.write_all(bytes)?;
    if let Some(metadata) = existing {
        draft.as_file().set_permissions(metadata.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// A path as the user would type it.
pub fn shown(path: &Path) -> String {
    let inside = std::env::current_dir()
        .ok()
        .and_then(|here| Some(path.strip_prefix(here).ok()?.to_owned()));
    let path = inside.as_deref().unwrap_or(path).to_string_lossy();
    if path.is_empty() {
        ".".into()
    } else {
        path.into()
    }
}
