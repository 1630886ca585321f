//! The launcher process: it holds the mounts, and forks a host for each sandbox.
//!
//! It has one thread, which is what makes it safe to go on running Rust after a fork.

use std::fs::{self, File};
use std::io::{self, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::fs::MetadataExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;

use rustix::process::{Pid, WaitOptions, setpgid, setsid, wait, waitpid};

use super::{Answer, LauncherRequest, LauncherSetup, host, mounts, namespaces, wire};
use crate::sandbox::{Mount, SandboxEntry, bubblewrap_command};

pub fn main() -> io::Result<()> {
    // Away from the terminal, no hook can read it, and Ctrl-C reaches hookrig alone.
    setsid()?;
    close_inherited_files()?;
    let hookrig = socket_on_stdin()?;
    let (setup, _) = wire::receive::<LauncherSetup>(&hookrig)?;
    match set_up(&setup) {
        Ok(directory) => answer(&hookrig, Ok(Some(directory)))?,
        Err(error) => return answer(&hookrig, Err(error)),
    }
    loop {
        let (request, files) = wire::receive(&hookrig)?;
        match request {
            LauncherRequest::Change(change) => {
                answer(&hookrig, mounts::change(&change).map(|()| None))?
            }
            LauncherRequest::NewNetwork => send_new_network(&hookrig)?,
            LauncherRequest::Supervise(entry) => {
                let mut files = files.into_iter();
                let mut socket = UnixStream::from(files.next().ok_or(io::ErrorKind::InvalidData)?);
                // A host that cannot start says why on its socket, where hookrig reads it.
                match fork() {
                    Ok(Some(_)) => {}
                    Ok(None) => {
                        // The launcher's socket must not be in a hook's reach.
                        drop(hookrig);
                        if let Err(error) = become_host(&socket, &entry, files.next(), &setup) {
                            let _ = write!(socket, "{error}");
                        }
                        signal_hook::low_level::exit(0)
                    }
                    Err(error) => drop(write!(socket, "{error}")),
                }
            }
        }
        // Hosts that have ended.
        while let Ok(Some(_)) = wait(WaitOptions::NOHANG) {}
    }
}

/// A launcher and a host are each handed their socket as stdin. This is a duplicate of it.
pub fn socket_on_stdin() -> io::Result<UnixStream> {
    Ok(io::stdin().as_fd().try_clone_to_owned()?.into())
}

/// Returns the child in the parent, and None in the child. It refuses if the process has a second thread.
pub fn fork() -> io::Result<Option<Pid>> {
    // That directory has two links of its own, and one for each thread. Only Linux has it.
    if fs::metadata("/proc/self/task").is_ok_and(|threads| threads.nlink() > 3) {
        return Err(io::Error::other(
            "the launcher cannot fork, since it has a second thread",
        ));
    }
    // SAFETY: with one thread, no lock can be held by a thread that the child lacks.
    match unsafe { libc::fork() } {
        -1 => Err(io::Error::last_os_error()),
        child => Ok(Pid::from_raw(child)),
    }
}

fn answer(hookrig: &UnixStream, result: io::Result<Option<OwnedFd>>) -> io::Result<()> {
    match result {
        Ok(file) => wire::send(
            hookrig,
            &Answer::Ok(()),
            file.as_ref().map(AsFd::as_fd).as_slice(),
        ),
        Err(error) => wire::send(hookrig, &Answer::Err(error.to_string()), &[]),
    }
}

/// A child makes it and answers, since the launcher could not return to the machine's network.
fn send_new_network(hookrig: &UnixStream) -> io::Result<()> {
    match fork() {
        Ok(Some(child)) => match waitpid(Some(child), WaitOptions::empty())? {
            Some((_, status)) if status.exit_status() == Some(0) => Ok(()),
            _ => answer(hookrig, Err(io::Error::other("cannot make a network"))),
        },
        Ok(None) => {
            let sent = answer(hookrig, namespaces::new_network().map(Some));
            signal_hook::low_level::exit(sent.is_err().into())
        }
        Err(error) => answer(hookrig, Err(error)),
    }
}

/// Those that hookrig's own caller left open, as in `7> file`.
fn close_inherited_files() -> io::Result<()> {
    // Linux lists them only through `/proc`, but can close them all at once.
    // SAFETY: it takes no pointer, and this process has opened nothing yet.
    #[cfg(target_os = "linux")]
    if unsafe { libc::syscall(libc::SYS_close_range, 3u32, u32::MAX, 0u32) } == 0 {
        return Ok(());
    }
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

fn set_up(setup: &LauncherSetup) -> io::Result<OwnedFd> {
    if let Some(wanted) = &setup.mounts {
        mounts::enter(&setup.directory, wanted)?;
    }
    Ok(File::open(&setup.directory)?.into())
}

fn become_host(
    socket: &UnixStream,
    entry: &SandboxEntry,
    network: Option<OwnedFd>,
    setup: &LauncherSetup,
) -> io::Result<()> {
    // This closes the other copy of the launcher's socket.
    rustix::stdio::dup2_stdin(socket)?;
    // Not a session of its own, to each of which Linux gives as much time as to the user's terminal.
    setpgid(None, None)?;
    match entry {
        SandboxEntry::Direct => {}
        SandboxEntry::Namespaces {
            mounts,
            hides_processes,
        } => namespaces::enter(mounts, *hides_processes, network)?,
        SandboxEntry::Bubblewrap {
            program,
            mounts,
            shares_network,
        } => {
            if setup.mounts.is_some() {
                mounts::leave_other_cases(&setup.directory, &|point| {
                    is_needed(point, mounts, &setup.directory)
                })?;
            }
            let mut bubblewrap = bubblewrap_command(program, mounts, *shares_network)?;
            let complaints = OwnedFd::from(socket.try_clone()?);
            return Err(bubblewrap.stderr(complaints).exec());
        }
        SandboxEntry::Seatbelt {
            program,
            hookrig,
            profile,
        } => {
            let complaints = OwnedFd::from(socket.try_clone()?);
            return Err(profile.command(program, hookrig).stderr(complaints).exec());
        }
    }
    host::serve(socket)
}

/// Whether a mount point among the scratch directories holds what a sandbox shows, or lies in it.
fn is_needed(point: &Path, mounts: &[Mount], scratch: &Path) -> bool {
    mounts.iter().any(|mount| match mount {
        Mount::ReadOnly { from, .. } | Mount::Writable { from, .. } => {
            from.starts_with(scratch) && (from.starts_with(point) || point.starts_with(from))
        }
        Mount::Devices | Mount::Empty(_) | Mount::Link { .. } => false,
    })
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    #[test]
    fn a_process_with_a_second_thread_does_not_fork() {
        let forked = std::thread::spawn(super::fork).join().unwrap();
        assert!(forked.unwrap_err().to_string().contains("second thread"));
    }
}
