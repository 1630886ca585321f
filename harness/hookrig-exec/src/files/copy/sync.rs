//! Reuses a copy where nothing can be mounted. Checking a file costs far less than copying it.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs::{self, Metadata};
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use super::{copy_entry, walk};

/// How an entry of a copy, and all that it holds, looked when it was last the same as its original.
pub struct CopyRecord {
    fingerprint: Fingerprint,
    children: HashMap<OsString, CopyRecord>,
}

/// An entry's inode and mode, and but for a directory its size and times. No process can set a ctime.
type Fingerprint = (u64, u32, Option<[i64; 5]>);

fn fingerprint(metadata: &Metadata) -> Fingerprint {
    let content = [
        metadata.len().cast_signed(),
        metadata.mtime(),
        metadata.mtime_nsec(),
        metadata.ctime(),
        metadata.ctime_nsec(),
    ];
    let content = (!metadata.is_dir()).then_some(content);
    (metadata.ino(), metadata.mode(), content)
}

/// Makes `to` the same as the directory `from`, keeping what has not changed since `record` was made.
/// No process may be at work in either. `shared` is as for `tree`.
pub fn sync(
    from: &Path,
    to: &Path,
    record: Option<CopyRecord>,
    shared: &dyn Fn(&Path) -> Option<PathBuf>,
) -> io::Result<CopyRecord> {
    let current = to.symlink_metadata().ok();
    let is_intact = |old: &CopyRecord| Some(old.fingerprint) == current.as_ref().map(fingerprint);
    let mut record = match record.filter(is_intact) {
        Some(record) => record,
        None => {
            if let Some(current) = &current {
                remove(to, current.is_dir())?;
            }
            copy_entry(from, from.symlink_metadata()?.file_type(), to, shared)?;
            CopyRecord {
                fingerprint: fingerprint(&to.symlink_metadata()?),
                children: HashMap::new(),
            }
        }
    };
    let is_directory = record.fingerprint.2.is_none();
    if !is_directory {
        return Ok(record);
    }
    let mut earlier = std::mem::take(&mut record.children);
    for (path, kind) in walk::entries(from)? {
        let name = path.file_name().unwrap_or_default();
        if kind.is_file() || kind.is_dir() || kind.is_symlink() {
            let child = sync(&path, &to.join(name), earlier.remove(name), shared)?;
            record.children.insert(name.into(), child);
        }
    }
    for (path, kind) in walk::entries(to)? {
        if !record
            .children
            .contains_key(path.file_name().unwrap_or_default())
        {
            remove(&path, kind.is_dir())?;
        }
    }
    Ok(record)
}

fn remove(path: &Path, is_directory: bool) -> io::Result<()> {
    if is_directory {
        return fs::remove_dir_all(path);
    }
    fs::remove_file(path)
}
