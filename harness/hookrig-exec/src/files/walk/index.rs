//! Reads the paths in a git index, as gitformat-index(5) describes it.
//!
//! git itself is not asked, since a repository's configuration can name programs for it to run, and
//! since it may not be installed. `gix-index` would bring in dozens of crates for this one list.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::io::Read;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use crate::disk::open_regular;

/// The length of an object id under SHA-1 and SHA-256. The index does not say which it has.
const ID_BYTES: [usize; 2] = [20, 32];
/// An entry's times, device, inode, mode, owner and size.
const STAT_BYTES: usize = 40;
const HAS_EXTENDED_FLAGS: usize = 0x4000;
const PATH_LENGTH_MASK: usize = 0xfff;

/// One index file.
#[derive(Default)]
struct Index {
    paths: Vec<Vec<u8>>,
    /// The name of the file that holds the other entries of a split index.
    shared: Option<String>,
}

/// The files and submodules that a repository tracks. Empty if its index cannot be read.
pub fn tracked_paths(git_directory: &Path) -> BTreeSet<PathBuf> {
    let Index { mut paths, shared } = read(&git_directory.join("index")).unwrap_or_default();
    if let Some(shared) = shared.and_then(|name| read(&git_directory.join(name))) {
        paths.extend(shared.paths);
    }
    let paths = paths.iter().map(|path| OsStr::from_bytes(path).into());
    paths.collect()
}

fn read(file: &Path) -> Option<Index> {
    let mut bytes = Vec::new();
    open_regular(file).ok()?.read_to_end(&mut bytes).ok()?;
    ID_BYTES.into_iter().find_map(|id| parse(&bytes, id))
}

fn parse(bytes: &[u8], id_bytes: usize) -> Option<Index> {
    let rest = &mut bytes.strip_prefix(b"DIRC")?;
    let version = number(rest, 4)?;
    let mut index = Index::default();
    let mut path = Vec::new();
    for _ in 0..number(rest, 4)? {
        let start = rest.len();
        rest.split_off(..STAT_BYTES + id_bytes)?;
        let flags = number(rest, 2)?;
        if flags & HAS_EXTENDED_FLAGS != 0 {
            rest.split_off(..2)?;
        }
        // Version 4 spells only the end in which a path differs from the one before it.
        let kept = match version {
            4 => path.len().checked_sub(varint(rest)?)?,
            _ => 0,
        };
        path.truncate(kept);
        path.extend(rest.split_off(..rest.iter().position(|byte| *byte == 0)?)?);
        let padding = match version {
            4 => 1,
            _ => 8 - (start - rest.len()) % 8,
        };
        rest.split_off(..padding)?;
        if path.len().min(PATH_LENGTH_MASK) != flags & PATH_LENGTH_MASK {
            return None;
        }
        index.paths.push(path.clone());
    }
    // Extensions follow, and then a checksum.
    while rest.len() > id_bytes {
        let signature = rest.split_off(..4)?;
        let length = number(rest, 4)?;
        let data = rest.split_off(..length)?;
        if signature == b"link" {
            let id = data.iter().take(id_bytes).map(|byte| format!("{byte:02x}"));
            index.shared = Some(format!("sharedindex.{}", id.collect::<String>()));
        }
    }
    (rest.len() == id_bytes).then_some(index)
}

/// Takes a big-endian number of this many bytes.
fn number(rest: &mut &[u8], bytes: usize) -> Option<usize> {
    let digits = rest.split_off(..bytes)?.iter();
    Some(digits.fold(0, |value, digit| value << 8 | usize::from(*digit)))
}

/// Takes a number in git's offset encoding, which adds one for each byte but the last.
fn varint(rest: &mut &[u8]) -> Option<usize> {
    let mut value = 0usize;
    loop {
        let byte = number(rest, 1)?;
        value = value.checked_add(byte & 0x7f)?;
        if byte & 0x80 == 0 {
            return Some(value);
        }
        value = value.checked_add(1)?.checked_mul(0x80)?;
    }
}
