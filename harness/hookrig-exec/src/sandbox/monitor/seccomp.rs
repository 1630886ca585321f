//! The seccomp filter, and the thread that answers its notifications.
//!
//! The filter is written by hand because seccompiler has no action for user notification.

use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::sync::mpsc;
use std::{io, mem, thread};

use libc::{seccomp_data, sock_filter};

use super::caller::Caller;
use super::calls::{self, ObservedCall};
use super::judge::{AccessJudge, Ruling};
use super::log;
use crate::sandbox::Restrictions;

/// `AUDIT_ARCH_X86_64` or `AUDIT_ARCH_AARCH64`. The calls of 32-bit programs are not observed.
const NATIVE: u32 = if cfg!(target_arch = "x86_64") {
    0xC000_003E
} else {
    0xC000_00B7
};

/// `SECCOMP_USER_NOTIF_FD_SYNC_WAKE_UP`, which has the monitor run on the core of the waiting process.
const SYNC_WAKE_UP: u64 = 1;

/// Observes the calling thread, and all that it starts from now on.
pub fn start(restrictions: Restrictions) -> io::Result<()> {
    let filter = filter(calls::needed_by(&restrictions));
    let (sender, receiver) = mpsc::channel();
    // The thread starts first, so that the filter does not apply to it.
    thread::Builder::new().spawn(move || {
        if let Ok(listener) = receiver.recv() {
            answer_all(&listener, AccessJudge::new(restrictions));
        }
    })?;
    sender.send(install(&filter)?).map_err(io::Error::other)
}

fn filter(calls: impl Iterator<Item = &'static ObservedCall>) -> Vec<sock_filter> {
    let instruction = |code: u32, k: u32, jt: u8, jf: u8| sock_filter {
        code: code as u16,
        jt,
        jf,
        k,
    };
    let load = |at: usize| instruction(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, at as u32, 0, 0);
    let end = |action: u32| instruction(libc::BPF_RET, action, 0, 0);
    let skip_unless =
        |test: u32, value: u32, count: u8| instruction(libc::BPF_JMP | test, value, 0, count);
    let allow = end(libc::SECCOMP_RET_ALLOW);
    let notify = end(libc::SECCOMP_RET_USER_NOTIF);

    let mut program = vec![
        load(mem::offset_of!(seccomp_data, arch)),
        instruction(libc::BPF_JMP | libc::BPF_JEQ, NATIVE, 1, 0),
        allow,
        load(mem::offset_of!(seccomp_data, nr)),
        // What goes through io_uring is not seen. Programs do without it where the kernel lacks it.
        skip_unless(libc::BPF_JEQ, libc::SYS_io_uring_setup as u32, 1),
        end(libc::SECCOMP_RET_ERRNO | libc::ENOSYS as u32),
    ];
    for call in calls {
        let number = call.number as u32;
        match call.only_with {
            None => program.extend([skip_unless(libc::BPF_JEQ, number, 1), notify]),
            // Both architectures are little-endian, so this loads the argument's lower half.
            Some((argument, bits)) => program.extend([
                skip_unless(libc::BPF_JEQ, number, 4),
                load(mem::offset_of!(seccomp_data, args) + 8 * argument),
                skip_unless(libc::BPF_JSET, bits, 1),
                notify,
                allow,
            ]),
        }
    }
    program.push(allow);
    program
}

fn install(filter: &[sock_filter]) -> io::Result<OwnedFd> {
    rustix::thread::set_no_new_privs(true)?;
    let program = libc::sock_fprog {
        len: filter.len() as u16,
        filter: filter.as_ptr().cast_mut(),
    };
    let install_with = |flags: libc::c_ulong| {
        // Without SPEC_ALLOW some kernels slow every filtered process down.
        let flags =
            flags | libc::SECCOMP_FILTER_FLAG_NEW_LISTENER | libc::SECCOMP_FILTER_FLAG_SPEC_ALLOW;
        // SAFETY: the program outlives the call, which only reads it.
        match unsafe {
            libc::syscall(
                libc::SYS_seccomp,
                libc::SECCOMP_SET_MODE_FILTER,
                flags,
                &raw const program,
            )
        } {
            ..0 => Err(io::Error::last_os_error()),
            // SAFETY: the call has just opened it.
            listener => Ok(unsafe { OwnedFd::from_raw_fd(listener as i32) }),
        }
    };
    // From Linux 5.19 on, a signal need not interrupt a call that the monitor is looking at.
    let listener =
        install_with(libc::SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV).or_else(|_| install_with(0))?;
    // SAFETY: it takes no pointer. Before Linux 6.6 it fails, and waking up is only slower.
    unsafe {
        libc::ioctl(
            listener.as_raw_fd(),
            libc::SECCOMP_IOCTL_NOTIF_SET_FLAGS,
            SYNC_WAKE_UP,
        )
    };
    Ok(listener)
}

fn answer_all(listener: &OwnedFd, mut judge: AccessJudge) {
    loop {
        // SAFETY: all zeros is a valid value, and is what the kernel wants to be given.
        let mut held: libc::seccomp_notif = unsafe { mem::zeroed() };
        // SAFETY: the pointer is to a live value of the type that this request writes.
        if unsafe {
            libc::ioctl(
                listener.as_raw_fd(),
                libc::SECCOMP_IOCTL_NOTIF_RECV,
                &raw mut held,
            )
        } != 0
        {
            match io::Error::last_os_error().raw_os_error() {
                // A signal came, or the process was killed while it waited.
                Some(libc::EINTR | libc::ENOENT) => continue,
                _ => return,
            }
        }
        let caller = Caller::new(held.pid.cast_signed());
        let accesses = calls::decode(&held.data, &caller);
        let mut decisions = accesses.iter().map(|access| judge.decide(access, &caller));
        let error = match decisions.find(|decision| *decision != Ruling::Allow) {
            None | Some(Ruling::Allow) => 0,
            Some(Ruling::Fail(error)) => error,
            Some(Ruling::Refuse(error, refusal)) => {
                log::record(refusal, caller.groups());
                error
            }
        };
        let mut answer = libc::seccomp_notif_resp {
            id: held.id,
            val: 0,
            error: -error,
            flags: match error {
                0 => libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32,
                _ => 0,
            },
        };
        // SAFETY: the pointer is to a live value of the type that this request reads.
        // It fails only if the process has stopped waiting.
        unsafe {
            libc::ioctl(
                listener.as_raw_fd(),
                libc::SECCOMP_IOCTL_NOTIF_SEND,
                &raw mut answer,
            )
        };
    }
}
