//! The launcher process: it holds the mounts, and forks a keeper for each case.
//!
//! It has one thread, which is what makes it safe to go on running Rust after a fork.

use std::fs::{self, File};
use std::io::{self, Write};
use std::os::fd::{AsFd, FromRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;

use rustix::process::{WaitOptions, setpgid, setsid, wait};

use super::{Answer, Request, Setup, keeper, mounts, wire};
use crate::sandbox::{Confinement, Entry};

pub fn main() -> io::Result<()> {
    // Away from the terminal, no hook can read it, and Ctrl-C reaches hookrig alone.
    setsid()?;
    close_inherited_files()?;
    let hookrig = socket_on_stdin();
    let (setup, _) = wire::receive::<Setup>(&hookrig)?;
    match set_up(&setup) {
        Ok(folder) => wire::send(&hookrig, &Answer::Ok(()), &[folder.as_fd()])?,
        Err(error) => return wire::send(&hookrig, &Answer::Err(error.to_string()), &[]),
    }
    loop {
        let (request, mut files) = wire::receive(&hookrig)?;
        match request {
            Request::Change(change) => {
                let answer: Answer = mounts::change(&change).map_err(|error| error.to_string());
                wire::send(&hookrig, &answer, &[])?;
            }
            Request::Keep(confinement) => {
                let socket = files.pop().ok_or(io::ErrorKind::InvalidData)?;
                fork_keeper(&socket.into(), confinement.as_deref(), &setup);
            }
        }
        // Keepers that have ended.
        while let Ok(Some(_)) = wait(WaitOptions::NOHANG) {}
    }
}

/// A launcher and a keeper are each handed their socket as stdin.
pub fn socket_on_stdin() -> UnixStream {
    // SAFETY: descriptor 0 is open, and nothing else in these processes reads or closes it.
    unsafe { UnixStream::from_raw_fd(0) }
}

/// Those that hookrig's own caller left open, as in `7> file`.
fn close_inherited_files() -> io::Result<()> {
    let mut numbers = Vec::new();
    for entry in fs::read_dir("/dev/fd")? {
        numbers.extend(entry?.file_name().to_string_lossy().parse::<i32>());
    }
    for number in numbers.into_iter().filter(|number| *number > 2) {
        // SAFETY: this process has opened nothing yet but the listing, which is closed by now.
        unsafe { libc::close(number) };
    }
    Ok(())
}

fn set_up(setup: &Setup) -> io::Result<OwnedFd> {
    if let Some(wanted) = &setup.mounts {
        mounts::enter(&setup.folder, wanted)?;
    }
    Ok(File::open(&setup.folder)?.into())
}

/// A keeper that cannot start says why on its socket, where hookrig reads it.
fn fork_keeper(mut socket: &UnixStream, confinement: Option<&Confinement>, setup: &Setup) {
    // SAFETY: this process has one thread.
    match unsafe { libc::fork() } {
        -1 => drop(write!(socket, "{}", io::Error::last_os_error())),
        0 => {
            if let Err(error) = become_keeper(socket, confinement, setup) {
                let _ = write!(socket, "{error}");
            }
            signal_hook::low_level::exit(0)
        }
        _ => {}
    }
}

fn become_keeper(
    socket: &UnixStream,
    confinement: Option<&Confinement>,
    setup: &Setup,
) -> io::Result<()> {
    // This also closes the launcher's own socket, which must not be in a hook's reach.
    rustix::stdio::dup2_stdin(socket)?;
    // Not a session of its own, to each of which Linux gives as much time as to the user's terminal.
    setpgid(None, None)?;
    let Some(confinement) = confinement else {
        return keeper::serve(socket);
    };
    match confinement.enter()? {
        Entry::Entered => keeper::serve(socket),
        Entry::Through(mut bubblewrap) => {
            if setup.mounts.is_some() {
                mounts::leave_other_cases(&setup.folder, &|mount| confinement.needs(mount))?;
            }
            let complaints = OwnedFd::from(socket.try_clone()?);
            Err(bubblewrap.stderr(complaints).exec())
        }
    }
}
