//! Reading the user's files.

use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};

use hookrig_core::engine::host::{Disk, FileKind};
use hookrig_core::limits::SETTINGS_FILE_BYTES;

/// The whole file system, for directories that the user trusts.
pub struct RealDisk;

impl Disk for RealDisk {
    fn bytes(&self, path: &Path) -> io::Result<Vec<u8>> {
        read_limited(open_regular(path)?)
    }

    fn list(&self, directory: &Path) -> Vec<PathBuf> {
        let entries = fs::read_dir(directory).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        paths.sort();
        paths
    }

    fn kind(&self, path: &Path) -> Option<FileKind> {
        let metadata = fs::metadata(path).ok()?;
        if metadata.is_dir() {
            return Some(FileKind::Directory);
        }
        let executable = metadata.permissions().mode() & 0o111 != 0;
        Some(FileKind::File { executable })
    }

    fn link(&self, path: &Path) -> Option<PathBuf> {
        fs::read_link(path).ok()
    }
}

/// One directory, by its real path, for which the user does not vouch. No link leads out of it.
pub struct Fenced<'a>(pub &'a Path);

impl Fenced<'_> {
    fn inside(&self, path: &Path) -> io::Result<PathBuf> {
        let real = path.canonicalize()?;
        if !real.starts_with(self.0) {
            let cause = format!("it leads out of {}", shown(self.0));
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, cause));
        }
        Ok(real)
    }
}

impl Disk for Fenced<'_> {
    fn bytes(&self, path: &Path) -> io::Result<Vec<u8>> {
        RealDisk.bytes(&self.inside(path)?)
    }

    fn list(&self, directory: &Path) -> Vec<PathBuf> {
        match self.inside(directory) {
            Ok(_) => RealDisk.list(directory),
            Err(_) => Vec::new(),
        }
    }

    fn kind(&self, path: &Path) -> Option<FileKind> {
        RealDisk.kind(&self.inside(path).ok()?)
    }

    fn link(&self, path: &Path) -> Option<PathBuf> {
        self.inside(path.parent()?).ok()?;
        RealDisk.link(path)
    }
}

/// Opening a pipe could block for ever, and merely opening a device can do something.
pub(super) fn open_regular(path: &Path) -> io::Result<File> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("not a regular file"));
    }
    // In case it has become a pipe since.
    File::options()
        .read(true)
        .custom_flags(libc::O_NONBLOCK)
        .open(path)
}

pub fn read_limited(file: File) -> io::Result<Vec<u8>> {
    // Enough for most settings to be read in one call.
    let mut bytes = Vec::with_capacity(4096);
    file.take(SETTINGS_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > SETTINGS_FILE_BYTES {
        let limit = format!("larger than the limit of {} MiB", SETTINGS_FILE_BYTES >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, limit));
    }
    Ok(bytes)
}

/// The text of a file that the command line names. It may be a pipe, as with `<(…)`.
pub fn read_named(path: &Path) -> io::Result<String> {
    fs::read_to_string(path)
}

/// The same for a file that may end in the middle of a character.
pub fn read_named_bytes(path: &Path) -> io::Result<Vec<u8>> {
    fs::read(path)
}

/// The absolute path, without links.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize()
}

/// Whether the path leads to anything. A broken link does not.
pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// Whether the path leads to a directory.
pub fn is_directory(path: &Path) -> bool {
    path.is_dir()
}

/// Whether the path leads to a regular file.
pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

/// Whether the path is a symbolic link, broken or not.
pub fn is_link(path: &Path) -> bool {
    path.is_symlink()
}

/// The size and the kind of what a path leads to.
pub fn metadata(path: &Path) -> io::Result<fs::Metadata> {
    path.metadata()
}

/// Whether an error comes from the machine, and not from what a hook has done to a path.
pub fn is_machine_error(error: &io::Error) -> bool {
    use libc::{EDQUOT, EIO, EMFILE, ENFILE, ENOMEM, ENOSPC};
    matches!(
        error.raw_os_error(),
        Some(ENOSPC | EDQUOT | EIO | ENOMEM | EMFILE | ENFILE)
    )
}

pub fn make_executable(file: impl std::os::fd::AsFd) -> io::Result<()> {
    Ok(rustix::fs::fchmod(
        file,
        rustix::fs::Mode::from_raw_mode(0o755),
    )?)
}

/// A path as the user would type it.
pub fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let path = path.strip_prefix(here).unwrap_or(path);
    if path.as_os_str().is_empty() {
        return ".".into();
    }
    path.to_string_lossy().into()
}
