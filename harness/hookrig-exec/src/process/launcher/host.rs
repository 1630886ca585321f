//! The host process: it enters a sandbox, and starts a supervisor there for one case after another.
//!
//! Entering a sandbox costs more than a small hook does. So where a case has left nothing behind, the
//! next one gets the same sandbox, with a new supervisor. A host that serves one case is its own supervisor.

use std::io;
use std::os::unix::net::UnixStream;

use super::supervisor::{self, Farewell};
use super::{server, wire};
use crate::process::tree;
use crate::sandbox::{PrivateFiles, Restrictions, monitor};

/// For a host that bubblewrap or `sandbox-exec` has started.
pub fn main_in_sandbox() -> io::Result<()> {
    serve(&server::socket_on_stdin()?)
}

/// Serves cases until hookrig closes the socket, or a case leaves something behind.
pub fn serve(hookrig: &UnixStream) -> io::Result<()> {
    let (restrictions, _) = wire::receive::<Restrictions>(hookrig)?;
    let serves_many = restrictions.serves_many;
    let private_files = serves_many.then(|| PrivateFiles::note(restrictions.limits.as_ref()));
    restrictions.impose()?;
    let (child_ended, signal) = UnixStream::pair()?;
    signal_hook::low_level::pipe::register(libc::SIGCHLD, signal)?;
    let mut supervise = || {
        tree::adopt_orphans();
        monitor::begin_case();
        let farewell = supervisor::serve(hookrig, &child_ended, private_files.as_ref())?;
        Ok(farewell == Farewell::Clean)
    };
    if !serves_many {
        return supervise().map(drop);
    }
    // For the processes of a supervisor that a hook kills.
    tree::adopt_orphans();
    // A `u128` has the alignment that a stack needs.
    let mut stack = Vec::with_capacity(STACK_BYTES / size_of::<u128>());
    while in_a_child(&mut stack, &mut supervise)? {}
    tree::sweep();
    Ok(())
}

const STACK_BYTES: usize = 1 << 20;

type Work<'a> = &'a mut dyn FnMut() -> io::Result<bool>;

/// Does the work in a new process, and waits for that. False if the work says so, fails, or is killed.
///
/// As after `vfork`, the child shares this process's memory. That is several times faster than a fork,
/// and lets the child read what the monitor's thread has recorded.
#[cfg(target_os = "linux")]
fn in_a_child(stack: &mut Vec<u128>, mut work: Work) -> io::Result<bool> {
    use rustix::process::{Pid, WaitOptions, waitpid};

    extern "C" fn start(work: *mut libc::c_void) -> libc::c_int {
        // SAFETY: it points to `work` below, whose owner is suspended.
        let work = unsafe { &mut *work.cast::<Work>() };
        if work().unwrap_or(false) { 0 } else { 1 }
    }

    let top = stack.spare_capacity_mut().as_mut_ptr_range().end;
    let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::SIGCHLD;
    // SAFETY: the child has an aligned stack of its own. This thread is suspended until the child
    // ends, so the two never use their shared thread-local storage at once. The child closes only
    // files that it has opened, in its own table of them.
    let child = unsafe { libc::clone(start, top.cast(), flags, (&raw mut work).cast()) };
    if child < 0 {
        return Err(io::Error::last_os_error());
    }
    let wait = || waitpid(Pid::from_raw(child), WaitOptions::empty());
    let ended = rustix::io::retry_on_intr(wait)?;
    Ok(ended.is_some_and(|(_, status)| status.exit_status() == Some(0)))
}

#[cfg(not(target_os = "linux"))]
fn in_a_child(_stack: &mut Vec<u128>, _work: Work) -> io::Result<bool> {
    Err(io::ErrorKind::Unsupported.into())
}
