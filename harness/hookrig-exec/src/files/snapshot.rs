//! Restores a scratch directory to what it was before a case. Checking a file costs far less than copying it.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use rustix::fs::{AtFlags, FileType, Stat, Timespec, Timestamps};
use rustix::io::Errno;

use super::copy;
use super::directory::Directory;
use crate::process::interrupt::Writing;
use crate::scratch_area::remove_tree;

/// The longest tick of any file system's clock, in seconds.
const LONGEST_TICK: i64 = 2;
/// The same for those that have fractions of a second, in nanoseconds.
const LONGEST_FINE_TICK: i128 = 20_000_000;

/// Facts about a file, of which any change to it alters one. No process can set a ctime.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamp {
    /// Its device and inode.
    identity: (u64, u64),
    /// Its mode, owner and group.
    attributes: (u32, u32, u32),
    size: u64,
    modified: (i64, i64),
    changed: (i64, i64),
}

/// An entry of a scratch directory with all that it holds, as it was when last the same as its original.
pub struct Snapshot {
    stamp: Stamp,
    content: Content,
}

enum Content {
    Directory(BTreeMap<OsString, Snapshot>),
    Link(PathBuf),
    /// Also the device by which an overlay marks a file as removed.
    File,
    MountPoint,
}

/// Where an entry is.
pub struct Place<'a> {
    pub area: &'a Directory,
    /// Where hooks see it.
    pub shown: PathBuf,
    /// In an overlay, where it is kept once it has been written. That is what a snapshot describes.
    pub upper: Option<PathBuf>,
    /// What it is a copy of, or what the overlay shows until then.
    pub original: PathBuf,
}

impl Stamp {
    #[allow(clippy::unnecessary_cast, reason = "the types differ between systems")]
    pub fn of(facts: &Stat) -> Self {
        Self {
            identity: (facts.st_dev as u64, facts.st_ino as u64),
            attributes: (facts.st_mode as u32, facts.st_uid, facts.st_gid),
            size: facts.st_size as u64,
            modified: (facts.st_mtime as i64, facts.st_mtime_nsec as i64),
            changed: (facts.st_ctime as i64, facts.st_ctime_nsec as i64),
        }
    }

    /// Of a link, the link's own. The directories above it must be no links that a hook has made.
    pub fn at(area: &Directory, path: &Path) -> io::Result<Self> {
        let (directory, path) = area.at(path);
        Ok(Self::of(&rustix::fs::statat(
            directory,
            path,
            AtFlags::SYMLINK_NOFOLLOW,
        )?))
    }

    /// Whether the directory at this path has the same mode and owner, and no extended attribute.
    pub fn has_same_attributes(&self, area: &Directory, path: &Path) -> bool {
        let mut names = [0; 1024];
        let length = match rustix::fs::llistxattr(area.unguarded(path), &mut names) {
            Ok(length) => length,
            // This file system has none.
            Err(Errno::NOTSUP) => 0,
            Err(_) => return false,
        };
        let mut names = names[..length].split(|byte| *byte == 0);
        // The system itself labels files, as SELinux and macOS do.
        let is_the_systems = |name: &[u8]| {
            name.is_empty() || name == b"security.selinux" || name == b"com.apple.provenance"
        };
        names.all(is_the_systems)
            && Self::at(area, path).is_ok_and(|now| now.attributes == self.attributes)
    }

    fn kind(&self) -> FileType {
        FileType::from_raw_mode(self.attributes.0 as _)
    }

    /// Whether it was written so shortly before it was copied that one more write might keep both times.
    fn is_racy(&self) -> bool {
        let nanoseconds =
            |(seconds, rest): (i64, i64)| i128::from(seconds) * 1_000_000_000 + i128::from(rest);
        (nanoseconds(self.changed) - nanoseconds(self.modified)).abs() < LONGEST_FINE_TICK
    }
}

impl Snapshot {
    /// No process may be at work in the directory.
    pub fn take(place: &Place, mount_points: &[PathBuf]) -> io::Result<Self> {
        let mut stamp = place.stamp()?;
        let content = match stamp.kind() {
            _ if mount_points.contains(&place.shown) => Content::MountPoint,
            FileType::Directory => {
                let mut entries = BTreeMap::new();
                for name in place.names()? {
                    entries.insert(name.clone(), Self::take(&place.join(&name), mount_points)?);
                }
                // So that a new entry changes the time, however soon it comes.
                stamp = place.set_modified((stamp.modified.0 - LONGEST_TICK, stamp.modified.1))?;
                Content::Directory(entries)
            }
            FileType::Symlink => Content::Link(fs::read_link(place.stored())?),
            _ => Content::File,
        };
        Ok(Self { stamp, content })
    }

    /// Undoes all that has happened since. No process may be at work in the directory.
    /// It fails if a mount has moved, or if a file that an overlay showed was changed.
    pub fn restore(&mut self, place: &Place) -> io::Result<()> {
        let now = place.stamp().ok();
        let is_unchanged = now == Some(self.stamp);
        let is_the_same_file = now.is_some_and(|now| now.identity == self.stamp.identity);
        let is_a_copy = place.upper.is_none();
        match &mut self.content {
            Content::Directory(entries) if is_unchanged => {
                // Copying a file again changes its directory.
                if restore_each(entries, place)? {
                    self.stamp = place.set_modified(self.stamp.modified)?;
                }
                Ok(())
            }
            Content::Directory(_)
                if is_the_same_file && self.stamp.has_same_attributes(place.area, &place.shown) =>
            {
                self.restore_directory(place)
            }
            Content::MountPoint if is_the_same_file => Ok(()),
            Content::Link(_) if is_unchanged => Ok(()),
            Content::File if is_unchanged && !(is_a_copy && self.stamp.is_racy()) => Ok(()),
            _ if is_a_copy => self.copy_again(place),
            _ => Err(io::Error::other("an overlay cannot take a change back")),
        }
    }

    fn restore_directory(&mut self, place: &Place) -> io::Result<()> {
        let Content::Directory(entries) = &mut self.content else {
            return Ok(());
        };
        for name in place.names()? {
            if !entries.contains_key(&name)
                && let Some(kept) = Self::remove_or_keep(&place.join(&name))?
            {
                entries.insert(name, kept);
            }
        }
        restore_each(entries, place)?;
        self.stamp = place.set_modified(self.stamp.modified)?;
        Ok(())
    }

    /// Deals with a new entry. To write in a directory, an overlay first copies that, and such a copy stays.
    fn remove_or_keep(place: &Place) -> io::Result<Option<Self>> {
        let original = place
            .upper
            .as_ref()
            .and_then(|_| Stamp::at(place.area, &place.original).ok());
        let Some(original) = original else {
            remove_tree(&place.area.unguarded(&place.shown));
            return match place.stamp() {
                Ok(_) => Err(io::Error::other("it cannot be removed")),
                Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
                Err(error) => Err(error),
            };
        };
        // An overlay puts this attribute on a directory that was removed and made again.
        let is_opaque =
            rustix::fs::lgetxattr(place.stored(), "user.overlay.opaque", &mut [0; 8]).is_ok();
        let is_directory = original.kind() == FileType::Directory;
        if !is_directory || is_opaque || !original.has_same_attributes(place.area, &place.shown) {
            return Err(io::Error::other("an overlay cannot take a change back"));
        }
        let mut kept = Self {
            stamp: original,
            content: Content::Directory(BTreeMap::new()),
        };
        kept.restore_directory(place)?;
        Ok(Some(kept))
    }

    fn copy_again(&mut self, place: &Place) -> io::Result<()> {
        if self.holds_a_mount() {
            return Err(io::Error::other("a mount is no longer in its place"));
        }
        let path = place.stored();
        remove_tree(&path);
        match &self.content {
            Content::Link(target) => copy::link(target, &path)?,
            Content::Directory(_) => {
                let _writing = Writing::begin();
                fs::create_dir(&path)?;
                fs::set_permissions(&path, fs::Permissions::from_mode(self.stamp.attributes.0))?;
            }
            Content::File | Content::MountPoint => {
                copy::file(&place.area.unguarded(&place.original), &path)?;
            }
        }
        match self.content {
            Content::Directory(_) => self.restore_directory(place),
            _ => place.stamp().map(|stamp| self.stamp = stamp),
        }
    }

    /// Renaming the directory has changed its ctime.
    pub fn note_move(&mut self, place: &Place) -> io::Result<()> {
        place.stamp().map(|stamp| self.stamp = stamp)
    }

    fn holds_a_mount(&self) -> bool {
        match &self.content {
            Content::Directory(entries) => entries.values().any(Self::holds_a_mount),
            Content::MountPoint => true,
            Content::Link(_) | Content::File => false,
        }
    }
}

/// Returns whether one of the entries was replaced.
fn restore_each(entries: &mut BTreeMap<OsString, Snapshot>, place: &Place) -> io::Result<bool> {
    let mut has_replaced = false;
    for (name, entry) in entries {
        let before = entry.stamp;
        entry.restore(&place.join(name))?;
        has_replaced |= entry.stamp != before;
    }
    Ok(has_replaced)
}

impl Place<'_> {
    fn join(&self, name: &OsStr) -> Self {
        Self {
            area: self.area,
            shown: self.shown.join(name),
            upper: self.upper.as_ref().map(|upper| upper.join(name)),
            original: self.original.join(name),
        }
    }

    /// The path that a snapshot describes.
    fn storage(&self) -> &Path {
        self.upper.as_ref().unwrap_or(&self.shown)
    }

    /// The same, spelt for `std::fs`.
    fn stored(&self) -> PathBuf {
        self.area.unguarded(self.storage())
    }

    fn stamp(&self) -> io::Result<Stamp> {
        Stamp::at(self.area, self.storage())
    }

    fn names(&self) -> io::Result<Vec<OsString>> {
        let entries = self.area.list(self.storage())?;
        Ok(entries
            .iter()
            .flat_map(|path| path.file_name())
            .map(OsStr::to_owned)
            .collect())
    }

    /// Returns its new stamp.
    fn set_modified(&self, (tv_sec, nanoseconds): (i64, i64)) -> io::Result<Stamp> {
        let times = Timestamps {
            last_access: Timespec {
                tv_sec,
                tv_nsec: nanoseconds as _,
            },
            last_modification: Timespec {
                tv_sec,
                tv_nsec: nanoseconds as _,
            },
        };
        let (directory, path) = self.area.at(&self.shown);
        rustix::fs::utimensat(directory, path, &times, AtFlags::SYMLINK_NOFOLLOW)?;
        self.stamp()
    }
}
