//! The namespaces of one confined case, on Linux. They are made inside the launcher's, whose
//! capabilities a process that it forks still has.

use std::fs::{self, File};
use std::io;
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::os::unix::fs::symlink;
use std::path::Path;

use libc::{MOUNT_ATTR_NODEV, MOUNT_ATTR_NOSUID, MOUNT_ATTR_RDONLY};
use rustix::fs::{CWD, FileType, fstat};
use rustix::io::Errno;
use rustix::mount::{MountFlags, MoveMountFlags, OpenTreeFlags, mount, move_mount, open_tree};
use rustix::net::{AddressFamily, SocketType, socket};
use rustix::process::{WaitOptions, waitpid};
use rustix::thread::{LinkNameSpaceType, move_into_link_name_space};

use super::mounts::{set_attributes, unshare};
use super::server::fork;
use crate::sandbox::{DEVICES, Mount};

const LOCKED_DOWN: u64 = MOUNT_ATTR_RDONLY | MOUNT_ATTR_NODEV | MOUNT_ATTR_NOSUID;

const DEVICE_LINKS: [(&str, &str); 5] = [
    ("/dev/fd", "/proc/self/fd"),
    ("/dev/stdin", "/proc/self/fd/0"),
    ("/dev/stdout", "/proc/self/fd/1"),
    ("/dev/stderr", "/proc/self/fd/2"),
    ("/dev/ptmx", "pts/ptmx"),
];

/// Moves this process into a new network that has only a loopback, and returns that network.
pub fn new_network() -> io::Result<OwnedFd> {
    unshare(libc::CLONE_NEWNET)?;
    // SAFETY: all zeros is a valid `ifreq`.
    let mut request: libc::ifreq = unsafe { std::mem::zeroed() };
    request.ifr_name[..2].copy_from_slice(&b"lo".map(|byte| byte as libc::c_char));
    request.ifr_ifru.ifru_flags = libc::IFF_UP as libc::c_short;
    let any_socket = socket(AddressFamily::INET, SocketType::DGRAM, None)?;
    // SAFETY: the pointer is to a live value of the type that this request reads.
    if unsafe {
        libc::ioctl(
            any_socket.as_raw_fd(),
            libc::SIOCSIFFLAGS as _,
            &raw const request,
        )
    } != 0
    {
        return Err(io::Error::last_os_error());
    }
    // A closed connection must not hold its port for the next case. Containers make this read-only.
    let _ = fs::write("/proc/sys/net/ipv4/tcp_max_tw_buckets", "0");
    Ok(File::open("/proc/self/ns/net")?.into())
}

/// Moves this process into the case's namespaces. To hide other processes, it goes on as a descendant.
pub fn enter(mounts: &[Mount], hides_processes: bool, network: Option<OwnedFd>) -> io::Result<()> {
    if let Some(network) = network {
        move_into_link_name_space(network.as_fd(), Some(LinkNameSpaceType::Network))?;
    }
    unshare(libc::CLONE_NEWNS)?;
    if hides_processes {
        unshare(libc::CLONE_NEWPID | libc::CLONE_NEWIPC)?;
        go_on_as_a_child()?;
        let flags = MountFlags::NOSUID | MountFlags::NODEV | MountFlags::NOEXEC;
        mount("proc", "/proc", "proc", flags, None)?;
        // A hook whose parent is process 1 may take itself for an orphan.
        go_on_as_a_child()?;
    }
    // Each source is taken before anything covers it, or makes it read-only.
    let sources: Vec<_> = mounts.iter().map(sources_of).collect::<io::Result<_>>()?;
    set_attributes(File::open("/")?.as_fd(), LOCKED_DOWN, true)?;
    let mut empty = Vec::new();
    for (wanted, sources) in mounts.iter().zip(sources) {
        match wanted {
            Mount::Devices => make_devices()?,
            Mount::Empty(at) => empty.push(make_empty(at)?),
            Mount::Link { target, at } => symlink(target, at)?,
            Mount::ReadOnly { .. } | Mount::Writable { .. } => {}
        }
        for (source, at) in sources {
            attach(&source, at).map_err(|error| {
                io::Error::other(format!("cannot mount {}: {error}", at.display()))
            })?;
        }
    }
    // Only now, since the mounts inside them needed their mount points.
    for directory in empty {
        set_attributes(directory.as_fd(), MOUNT_ATTR_RDONLY, false)?;
    }
    Ok(())
}

/// Returns in a new child. The parent waits for that, and then ends.
fn go_on_as_a_child() -> io::Result<()> {
    if let Some(child) = fork()? {
        let _ = rustix::io::retry_on_intr(|| waitpid(Some(child), WaitOptions::empty()));
        signal_hook::low_level::exit(0);
    }
    Ok(())
}

/// Detached copies of what a mount shows, each with its place.
fn sources_of(wanted: &Mount) -> io::Result<Vec<(OwnedFd, &Path)>> {
    let flags = OpenTreeFlags::OPEN_TREE_CLONE
        | OpenTreeFlags::OPEN_TREE_CLOEXEC
        | OpenTreeFlags::AT_RECURSIVE;
    let copy = |from: &Path| open_tree(CWD, from, flags);
    Ok(match wanted {
        Mount::Devices => {
            let devices = DEVICES.map(Path::new).into_iter();
            let copies: Vec<_> = devices
                .filter_map(|at| Some((copy(at).ok()?, at)))
                .collect();
            for (device, _) in &copies {
                // They can still be written. Their mode and owner cannot be changed.
                set_attributes(device.as_fd(), MOUNT_ATTR_RDONLY, false)?;
            }
            copies
        }
        Mount::Empty(_) | Mount::Link { .. } => Vec::new(),
        Mount::ReadOnly { from, at } => match copy(from) {
            Err(Errno::NOENT | Errno::ACCESS) => Vec::new(),
            source => {
                let source = source?;
                set_attributes(source.as_fd(), LOCKED_DOWN, true)?;
                vec![(source, at.as_path())]
            }
        },
        Mount::Writable { from, at } => vec![(copy(from)?, at.as_path())],
    })
}

/// A link at that place is itself covered, and not followed.
fn attach(source: &OwnedFd, at: &Path) -> io::Result<()> {
    if at.symlink_metadata().is_err() {
        if FileType::from_raw_mode(fstat(source)?.st_mode) == FileType::Directory {
            fs::create_dir_all(at)?;
        } else {
            fs::create_dir_all(at.parent().unwrap_or(at))?;
            File::create(at)?;
        }
    }
    Ok(move_mount(
        source,
        "",
        CWD,
        at,
        MoveMountFlags::MOVE_MOUNT_F_EMPTY_PATH,
    )?)
}

fn make_empty(at: &Path) -> io::Result<File> {
    fs::create_dir_all(at)?;
    mount(
        "hookrig",
        at,
        "tmpfs",
        MountFlags::NOSUID | MountFlags::NODEV,
        c"mode=0755",
    )?;
    File::open(at)
}

/// All of `/dev` but the devices themselves. It stays writable, for `/dev/shm`.
fn make_devices() -> io::Result<()> {
    make_empty(Path::new("/dev"))?;
    fs::create_dir("/dev/shm")?;
    fs::create_dir("/dev/pts")?;
    let flags = MountFlags::NOSUID | MountFlags::NOEXEC;
    mount(
        "devpts",
        "/dev/pts",
        "devpts",
        flags,
        c"newinstance,ptmxmode=0666",
    )?;
    DEVICE_LINKS
        .iter()
        .try_for_each(|(link, target)| symlink(target, link))
}
