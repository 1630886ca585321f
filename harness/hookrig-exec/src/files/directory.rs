//! An open directory in which hooks may be at work. Nothing here follows a link or waits on a pipe.
//!
//! Each path is walked one name at a time from the open directory, so a link that a hook swaps in at
//! any moment cannot lead hookrig out of it.

use std::ffi::OsStr;
use std::fs::File;
use std::io;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::{PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use rustix::fs::{self, AtFlags, Dir, FileType, Mode, OFlags, Stat};
use rustix::io::Errno;

use crate::process::interrupt::Writing;
use hookrig_core::engine::host::FileKind;

/// A file's size and time, which any write to it changes.
pub type Stamp = (i64, i64, i64);

/// What is at a path, for a search for changes.
#[derive(PartialEq)]
pub enum PathState {
    File(Stamp),
    Directory,
    /// A link, a special file, or nothing.
    Other,
}

impl PathState {
    /// Of a path outside the scratch directories.
    pub fn of_real(path: &Path) -> Self {
        fs::lstat(path).as_ref().map_or(Self::Other, Self::of)
    }

    fn of(stat: &Stat) -> Self {
        match FileType::from_raw_mode(stat.st_mode) {
            FileType::Directory => Self::Directory,
            #[allow(clippy::unnecessary_cast, reason = "the type differs between systems")]
            FileType::RegularFile => {
                Self::File((stat.st_size, stat.st_mtime, stat.st_mtime_nsec as i64))
            }
            _ => Self::Other,
        }
    }
}

const DIRECTORY: OFlags = OFlags::DIRECTORY
    .union(OFlags::NOFOLLOW)
    .union(OFlags::CLOEXEC);

/// A script cannot be run while any process holds it open for writing, as one that hookrig is just
/// starting briefly would. So the two exclude each other.
static SCRIPTS: RwLock<()> = RwLock::new(());

pub fn no_script_is_open() -> RwLockWriteGuard<'static, ()> {
    SCRIPTS.write().unwrap_or_else(PoisonError::into_inner)
}

pub fn no_process_is_starting() -> RwLockReadGuard<'static, ()> {
    SCRIPTS.read().unwrap_or_else(PoisonError::into_inner)
}

/// Every path that it takes is absolute, lies inside it, and has no `..`.
#[derive(Debug)]
pub struct Directory {
    path: PathBuf,
    handle: OwnedFd,
    /// Whether it is mounted where only hooks see it.
    is_mounted: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Missing {
    Fail,
    Make,
}

impl Directory {
    pub fn new(path: PathBuf, handle: OwnedFd, is_mounted: bool) -> Self {
        Self {
            path,
            handle,
            is_mounted,
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// A spelling that this process can hand to `std::fs`, although the directory may be mounted only
    /// where hooks run. It follows links, so it is for a place where no process is at work.
    pub fn unguarded(&self, path: &Path) -> PathBuf {
        match path.strip_prefix(&self.path) {
            Ok(inside) if self.is_mounted => {
                Path::new(&format!("/proc/self/fd/{}", self.handle.as_raw_fd())).join(inside)
            }
            _ => path.into(),
        }
    }

    pub fn open_to_read(&self, path: &Path) -> io::Result<File> {
        self.open_file(path, OFlags::RDONLY, Missing::Fail)
    }

    /// Makes the file, and the directories that lead to it, as needed.
    pub fn open_to_write(&self, path: &Path, append: bool) -> io::Result<File> {
        let _writing = Writing::begin();
        let start = if append {
            OFlags::APPEND
        } else {
            OFlags::TRUNC
        };
        self.open_file(path, OFlags::WRONLY | OFlags::CREATE | start, Missing::Make)
    }

    fn open_file(&self, path: &Path, flags: OFlags, missing: Missing) -> io::Result<File> {
        let flags = flags | OFlags::NOFOLLOW | OFlags::NONBLOCK | OFlags::CLOEXEC;
        let file = File::from(self.open(path, flags, missing)?);
        if !file.metadata()?.is_file() {
            return Err(io::Error::other("not a regular file"));
        }
        Ok(file)
    }

    fn open(&self, path: &Path, flags: OFlags, missing: Missing) -> io::Result<OwnedFd> {
        let inside = self.inside(path).ok_or_else(leads_out)?;
        self.open_at_once(inside, flags, missing)
            .unwrap_or_else(|| {
                self.in_parent(path, missing, |parent, name| {
                    fs::openat(parent, name, flags, Mode::from_raw_mode(0o666))
                })
            })
    }

    pub fn make_directory(&self, path: &Path) -> io::Result<()> {
        let _writing = Writing::begin();
        self.in_parent(path, Missing::Make, |parent, name| {
            enter(parent, name, Missing::Make).map(drop)
        })
    }

    pub fn make_link(&self, path: &Path, target: &Path) -> io::Result<()> {
        let _writing = Writing::begin();
        self.in_parent(path, Missing::Make, |parent, name| {
            match fs::unlinkat(parent, name, AtFlags::empty()) {
                Ok(()) | Err(Errno::NOENT) => fs::symlinkat(target, parent, name),
                Err(error) => Err(error),
            }
        })
    }

    pub fn remove_file(&self, path: &Path) -> io::Result<()> {
        let _writing = Writing::begin();
        self.in_parent(path, Missing::Fail, |parent, name| {
            fs::unlinkat(parent, name, AtFlags::empty())
        })
    }

    /// Of a link, the link's own.
    pub(crate) fn stat(&self, path: &Path) -> io::Result<Stat> {
        self.in_parent(path, Missing::Fail, |parent, name| {
            fs::statat(parent, name, AtFlags::SYMLINK_NOFOLLOW)
        })
    }

    /// An error for a link.
    pub fn kind(&self, path: &Path) -> io::Result<FileKind> {
        let mode = self.stat(path)?.st_mode;
        match FileType::from_raw_mode(mode) {
            FileType::Directory => Ok(FileKind::Directory),
            FileType::Symlink => Err(io::Error::other("it is a link")),
            _ => Ok(FileKind::File {
                executable: mode & 0o111 != 0,
            }),
        }
    }

    pub fn state(&self, path: &Path) -> PathState {
        self.stat(path)
            .as_ref()
            .map_or(PathState::Other, PathState::of)
    }

    pub fn read_link(&self, path: &Path) -> io::Result<PathBuf> {
        let target = self.in_parent(path, Missing::Fail, |parent, name| {
            fs::readlinkat(parent, name, Vec::new())
        })?;
        Ok(OsStr::from_bytes(target.as_bytes()).into())
    }

    /// The entries of a directory, sorted.
    pub fn list(&self, path: &Path) -> io::Result<Vec<PathBuf>> {
        let directory = self.open(path, DIRECTORY, Missing::Fail)?;
        let mut entries = Vec::new();
        for entry in Dir::new(directory)? {
            let entry = entry?;
            let name = OsStr::from_bytes(entry.file_name().to_bytes());
            if name != "." && name != ".." {
                entries.push(path.join(name));
            }
        }
        entries.sort();
        Ok(entries)
    }

    /// Whether its file system has no room for another block, or for another file.
    pub fn is_full(&self) -> bool {
        // A file system that does not count its files reports a total of none.
        fs::fstatvfs(&self.handle)
            .is_ok_and(|room| room.f_bavail == 0 || (room.f_files > 0 && room.f_favail == 0))
    }

    /// Walks to the directory that holds the path's last name, and acts on that name there.
    fn in_parent<T>(
        &self,
        path: &Path,
        missing: Missing,
        act: impl FnOnce(BorrowedFd, &OsStr) -> rustix::io::Result<T>,
    ) -> io::Result<T> {
        let inside = self.inside(path).ok_or_else(leads_out)?;
        let (directories, last) = inside
            .parent()
            .zip(inside.file_name())
            .ok_or_else(leads_out)?;
        if let Some(parent) = self.open_at_once(directories, DIRECTORY, missing) {
            return Ok(act(parent?.as_fd(), last)?);
        }
        let mut reached = None;
        for name in directories {
            let parent = reached.as_ref().unwrap_or(&self.handle);
            reached = Some(enter(parent.as_fd(), name, missing)?);
        }
        let parent = reached.as_ref().unwrap_or(&self.handle);
        Ok(act(parent.as_fd(), last)?)
    }

    /// Has the kernel do the walk, in one call. None if it cannot, or if directories have to be made.
    #[cfg(target_os = "linux")]
    fn open_at_once(
        &self,
        inside: &Path,
        flags: OFlags,
        missing: Missing,
    ) -> Option<io::Result<OwnedFd>> {
        if inside.as_os_str().is_empty() {
            return None;
        }
        let mode = if flags.contains(OFlags::CREATE) {
            0o666
        } else {
            0
        };
        let no_links = fs::ResolveFlags::NO_SYMLINKS;
        match fs::openat2(
            &self.handle,
            inside,
            flags,
            Mode::from_raw_mode(mode),
            no_links,
        ) {
            Ok(opened) => Some(Ok(opened)),
            Err(Errno::NOENT) if missing == Missing::Fail => Some(Err(Errno::NOENT.into())),
            Err(_) => None,
        }
    }

    #[cfg(not(target_os = "linux"))]
    fn open_at_once(&self, _: &Path, _: OFlags, _: Missing) -> Option<io::Result<OwnedFd>> {
        None
    }

    /// The path relative to this directory. None if it lies outside, or goes up.
    fn inside<'a>(&self, path: &'a Path) -> Option<&'a Path> {
        let rest = self.rest_of(path)?;
        let goes_down = rest.split(|byte| *byte == b'/').all(|name| name != b"..");
        // With a slash or a dot at its end, the kernel would follow a link in the last name.
        goes_down.then(|| Path::new(OsStr::from_bytes(rest)).components().as_path())
    }

    /// What follows this directory in a path. Comparing bytes is many times faster than comparing names.
    fn rest_of<'a>(&self, path: &'a Path) -> Option<&'a [u8]> {
        let mut rest = path
            .as_os_str()
            .as_bytes()
            .strip_prefix(self.path.as_os_str().as_bytes())?
            .strip_prefix(b"/")?;
        while let Some(shorter) = rest.strip_prefix(b"/") {
            rest = shorter;
        }
        Some(rest)
    }

    /// The directory and the path to give a system call. As `unguarded`, it follows links.
    pub(crate) fn at<'a>(&'a self, path: &'a Path) -> (BorrowedFd<'a>, &'a Path) {
        match self.rest_of(path) {
            Some(rest) => (self.handle.as_fd(), OsStr::from_bytes(rest).as_ref()),
            None => (fs::CWD, path),
        }
    }
}

fn enter(parent: BorrowedFd, name: &OsStr, missing: Missing) -> rustix::io::Result<OwnedFd> {
    match fs::openat(parent, name, DIRECTORY, Mode::empty()) {
        Err(Errno::NOENT) if missing == Missing::Make => {}
        opened => return opened,
    }
    match fs::mkdirat(parent, name, Mode::from_raw_mode(0o777)) {
        // A hook may have made it in the meantime.
        Ok(()) | Err(Errno::EXIST) => fs::openat(parent, name, DIRECTORY, Mode::empty()),
        Err(error) => Err(error),
    }
}

pub fn leads_out() -> io::Error {
    io::Error::new(
        io::ErrorKind::PermissionDenied,
        "it leads out of the scratch directories",
    )
}
