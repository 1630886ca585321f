//! A scratch area: one directory in TMPDIR that holds scratch directories, and the launcher that serves it.
//!
//! Cases that copy the same real directories share a scratch area.

mod root;

pub use root::Root;

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::{env, fs, io};

use anyhow::{Context, bail};
use rustix::fs::{StatVfs, statvfs};

use crate::directory::Directory;
use crate::disk::RealDisk;
use crate::process::interrupt::Writing;
use crate::process::launcher::{Launcher, LauncherSetup, Mounts};
use crate::sandbox::Pool;
use crate::{notice, process};
use hookrig_core::engine::host::Disk;

/// The most that the scratch directories of one scratch area hold in memory.
const MOST_BYTES: u64 = 8 << 30;

static AREAS: Mutex<Vec<Arc<ScratchArea>>> = Mutex::new(Vec::new());

/// The directory of every scratch area that there has been.
static MADE: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

static IS_CLOSING: AtomicBool = AtomicBool::new(false);
/// Set once a launcher has failed to get mounts of its own.
static LACKS_MOUNTS: AtomicBool = AtomicBool::new(false);

/// A directory in TMPDIR that holds the scratch directories of many cases.
pub struct ScratchArea {
    pub directory: Directory,
    pub launcher: Launcher,
    /// Whether the launcher has mounts of its own.
    pub has_mounts: bool,
    /// The real directories that its cases copy.
    pub originals: Vec<PathBuf>,
    pub(crate) pool: Pool,
}

impl ScratchArea {
    /// The scratch area in which these real directories are read-only.
    pub fn protecting(originals: &[PathBuf]) -> anyhow::Result<Arc<Self>> {
        let mut areas = locked(&AREAS);
        if let Some(area) = areas.iter().find(|area| area.originals == originals) {
            return Ok(area.clone());
        }
        // Each holds a process. Only the one that protects nothing is kept while it is idle.
        areas.retain(|area| Arc::strong_count(area) > 1 || area.originals.is_empty());
        let area = Arc::new(Self::open(originals)?);
        areas.push(area.clone());
        Ok(area)
    }

    fn open(originals: &[PathBuf]) -> anyhow::Result<Self> {
        let temporary = temporary_directory()?;
        let unusable = || {
            format!(
                "cannot make a directory in {} (TMPDIR)",
                temporary.display()
            )
        };
        let room = statvfs(temporary).with_context(unusable)?;
        let directory = make_directory(temporary).with_context(unusable)?;
        let mounts = Mounts {
            bytes: bytes_allowed(&room),
            read_only: originals.into(),
        };
        let mounted = start_with_mounts(&directory, mounts)?;
        let has_mounts = mounted.is_some();
        let (launcher, handle) = match mounted {
            Some(started) => started,
            None => start_without_mounts(&directory, &room)?,
        };
        Ok(Self {
            directory: Directory::new(directory, handle, has_mounts),
            launcher,
            has_mounts,
            originals: originals.into(),
            pool: Pool::default(),
        })
    }
}

type Started = (Launcher, std::os::fd::OwnedFd);

/// None where this machine, or the user, does not allow it.
fn start_with_mounts(directory: &Path, mounts: Mounts) -> anyhow::Result<Option<Started>> {
    match env::var("HOOKRIG_MOUNTS").unwrap_or_default().as_str() {
        "" => {}
        "off" => return Ok(None),
        other => bail!("HOOKRIG_MOUNTS is `{other}`. It can be: off"),
    }
    // hookrig reaches into the launcher's mounts through `/proc`.
    if LACKS_MOUNTS.load(Relaxed) || !Path::new("/proc/self/fd").exists() {
        return Ok(None);
    }
    let setup = LauncherSetup {
        directory: directory.into(),
        mounts: Some(mounts),
    };
    let started = Launcher::start(&setup);
    LACKS_MOUNTS.store(started.is_err(), Relaxed);
    Ok(started.ok())
}

fn start_without_mounts(directory: &Path, room: &StatVfs) -> anyhow::Result<Started> {
    if is_noexec(room) {
        bail!(
            "no script can run in {}, which is mounted noexec. Set TMPDIR to another directory",
            temporary_directory()?.display()
        );
    }
    let setup = LauncherSetup {
        directory: directory.into(),
        mounts: None,
    };
    Launcher::start(&setup).context("cannot start a second hookrig process")
}

#[cfg(target_os = "linux")]
fn is_noexec(room: &StatVfs) -> bool {
    room.f_flag.contains(rustix::fs::StatVfsMountFlags::NOEXEC)
}

/// Only on Linux does `statvfs` tell.
#[cfg(not(target_os = "linux"))]
fn is_noexec(_room: &StatVfs) -> bool {
    false
}

/// In memory the scratch directories get no more room than TMPDIR has, which may be a limit on purpose.
fn bytes_allowed(room: &StatVfs) -> u64 {
    // To tmpfs, a size of 0 means no limit.
    room.f_bavail
        .saturating_mul(room.f_frsize)
        .clamp(1, MOST_BYTES)
}

/// The caller's temporary directory, free of links.
pub fn temporary_directory() -> anyhow::Result<&'static Path> {
    static DIRECTORY: LazyLock<anyhow::Result<PathBuf>> = LazyLock::new(choose_temporary_directory);
    DIRECTORY
        .as_deref()
        .map_err(|error| anyhow::anyhow!("{error:#}"))
}

fn choose_temporary_directory() -> anyhow::Result<PathBuf> {
    let usual = Path::new("/tmp");
    let named = env::var_os("TMPDIR").filter(|named| !named.is_empty());
    let named = named.map_or(usual.into(), PathBuf::from);
    let directory = named
        .canonicalize()
        .with_context(|| format!("cannot use {} (TMPDIR)", named.display()))?;
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"/._-+@".contains(byte);
    if directory
        .as_os_str()
        .as_encoded_bytes()
        .iter()
        .all(is_plain)
    {
        return Ok(directory);
    }
    notice::say_once(&format!(
        "TMPDIR is {}, whose name could change what a hook's command or a rule means. The scratch directories are in /tmp",
        directory.display()
    ));
    Ok(usual.canonicalize()?)
}

/// A new directory that only the caller can enter. `remove_all` removes it.
pub fn make_directory(temporary: &Path) -> io::Result<PathBuf> {
    let _writing = Writing::begin();
    let directory = tempfile::Builder::new()
        .prefix("hookrig-")
        .permissions(fs::Permissions::from_mode(0o700))
        .tempdir_in(temporary)?
        .keep();
    locked(&MADE).push(directory.clone());
    Ok(directory)
}

/// Whether it is the directory of a scratch area, which shows inside a project that holds TMPDIR.
pub fn is_ours(directory: &Path) -> bool {
    locked(&MADE).iter().any(|made| made == directory)
}

/// Lets every launcher go, and removes what is left. Call it only when no case is running.
/// `forget` drops whatever still holds a root.
pub fn close_all(forget: impl FnOnce()) {
    IS_CLOSING.store(true, Relaxed);
    forget();
    locked(&AREAS).clear();
    IS_CLOSING.store(false, Relaxed);
    remove_all();
}

fn is_closing() -> bool {
    IS_CLOSING.load(Relaxed)
}

/// Kills every process that hookrig has started, and then removes every scratch area's directory.
pub fn remove_all() {
    process::tree::sweep();
    // The lock is held to the end, so that an interrupt waits for a clean-up that has begun.
    for directory in locked(&MADE).drain(..) {
        remove_tree(&directory);
    }
}

/// Removes a directory whatever a hook has done to it. No process may be at work in it.
pub(crate) fn remove_tree(root: &Path) {
    match fs::remove_dir_all(root) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => {}
        _ => return,
    }
    let mut pending = vec![root.to_owned()];
    while let Some(path) = pending.pop() {
        if path.symlink_metadata().is_ok_and(|facts| facts.is_dir()) {
            let _ = fs::set_permissions(&path, fs::Permissions::from_mode(0o700));
            pending.extend(RealDisk.list(&path));
        }
    }
    // Nothing more can be done about what resists even now.
    let _ = fs::remove_dir_all(root).or_else(|_| fs::remove_file(root));
}

pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
