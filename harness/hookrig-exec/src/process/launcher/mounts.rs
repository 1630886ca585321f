//! A launcher's own mounts, on Linux. No other process sees them, and they end with it.

use std::ffi::CString;
use std::fs::{self, File};
use std::io;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd};
use std::path::{Path, PathBuf};

use rustix::fs::{Mode, OFlags};
use rustix::mount::{
    MountFlags, MountPropagationFlags, UnmountFlags, mount, mount_bind_recursive, mount_change,
    unmount,
};
use rustix::process::{getegid, geteuid};

use super::{MountChange, Mounts};

/// Moves this process into a mount namespace, and sets that up. After a failure it must end.
pub fn enter(scratch: &Path, wanted: &Mounts) -> io::Result<()> {
    if unshare(libc::CLONE_NEWNS).is_err() {
        enter_user_namespace()?;
    }
    // Or what is mounted here would show on the whole machine.
    mount_change(
        "/",
        MountPropagationFlags::DOWNSTREAM | MountPropagationFlags::REC,
    )?;
    for directory in &wanted.read_only {
        make_read_only(directory)?;
    }
    // This comes last, since TMPDIR may lie inside the project.
    let options = CString::new(format!("mode=0700,size={}", wanted.bytes))?;
    let flags = MountFlags::NOSUID | MountFlags::NODEV;
    Ok(mount("hookrig", scratch, "tmpfs", flags, &*options)?)
}

/// Lets a user who is not root mount. They keep their own ids, and hooks gain no rights from it.
fn enter_user_namespace() -> io::Result<()> {
    let user = geteuid().as_raw();
    let group = getegid().as_raw();
    unshare(libc::CLONE_NEWUSER | libc::CLONE_NEWNS)?;
    fs::write("/proc/self/setgroups", "deny")?;
    fs::write("/proc/self/uid_map", format!("{user} {user} 1"))?;
    fs::write("/proc/self/gid_map", format!("{group} {group} 1"))
}

pub fn unshare(namespaces: i32) -> io::Result<()> {
    // SAFETY: it takes no pointer, and these flags leave the table of open files alone.
    if unsafe { libc::unshare(namespaces) } != 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(())
}

/// Gives this process a copy of the mounts, less those in the scratch directories that it does not need.
///
/// bubblewrap lists every mount and then remounts each. It fails if another case ends in between.
pub fn leave_other_cases(scratch: &Path, is_needed: &dyn Fn(&Path) -> bool) -> io::Result<()> {
    unshare(libc::CLONE_NEWNS)?;
    // The latest first, since it may lie inside an earlier one.
    for mount in mount_points().iter().rev() {
        if mount.starts_with(scratch) && mount != scratch && !is_needed(mount) {
            // It fails if that case has ended already.
            let _ = unmount(mount, UnmountFlags::DETACH | UnmountFlags::NOFOLLOW);
        }
    }
    Ok(())
}

/// Where something is mounted, as this process sees it, the oldest first.
pub fn mount_points() -> Vec<PathBuf> {
    const MOUNT_POINT: usize = 4;
    let table = fs::read("/proc/self/mountinfo").unwrap_or_default();
    let table = String::from_utf8_lossy(&table);
    let points = table
        .lines()
        .filter_map(|line| line.split(' ').nth(MOUNT_POINT));
    points
        .map(|point| point.replace("\\040", " ").into())
        .collect()
}

pub fn change(change: &MountChange) -> io::Result<()> {
    match change {
        MountChange::CopyOnWrite {
            original,
            at,
            changes,
        } => overlay(original, at, changes),
        MountChange::ReadOnly(directory) => make_read_only(directory),
        // A hook may have put a link in its place.
        MountChange::Unmount(at) => Ok(unmount(at, UnmountFlags::DETACH | UnmountFlags::NOFOLLOW)?),
    }
}

fn make_read_only(directory: &Path) -> io::Result<()> {
    mount_bind_recursive(directory, directory)?;
    let mount = rustix::fs::open(directory, OFlags::PATH | OFlags::CLOEXEC, Mode::empty())?;
    set_attributes(mount.as_fd(), libc::MOUNT_ATTR_RDONLY, true)
}

/// Adds `MOUNT_ATTR_*` flags to a mount, and if `is_recursive` to all those inside it.
pub fn set_attributes(mount: BorrowedFd, flags: u64, is_recursive: bool) -> io::Result<()> {
    let depth = if is_recursive { libc::AT_RECURSIVE } else { 0 };
    let attributes = libc::mount_attr {
        attr_set: flags,
        attr_clr: 0,
        propagation: 0,
        userns_fd: 0,
    };
    // SAFETY: both pointers are to live values, and the size is that of the second.
    let result = unsafe {
        libc::syscall(
            libc::SYS_mount_setattr,
            mount.as_raw_fd(),
            c"".as_ptr(),
            libc::AT_EMPTY_PATH | depth,
            &raw const attributes,
            size_of_val(&attributes),
        )
    };
    if result != 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(())
}

fn overlay(original: &Path, at: &Path, changes: &Path) -> io::Result<()> {
    let upper = changes.join("upper");
    let work = changes.join("work");
    fs::create_dir_all(&upper)?;
    fs::create_dir_all(&work)?;
    // By number, since a comma or a colon in the user's path would end the option.
    let lower = File::open(original)?;
    let options = CString::new(format!(
        "lowerdir=/proc/self/fd/{},upperdir={},workdir={},userxattr",
        lower.as_raw_fd(),
        upper.display(),
        work.display()
    ))?;
    let flags = MountFlags::NOSUID | MountFlags::NODEV;
    Ok(mount("hookrig", at, "overlay", flags, &*options)?)
}
