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
use super::tracer::Tracer;
use crate::sandbox::Restrictions;
use hookrig_core::trace::RefusalKind;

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
    // It looks into the processes there.
    std::fs::metadata("/proc/self")?;
    let filter = filter(calls::needed_by(&restrictions));
    let (sender, receiver) = mpsc::channel();
    // The thread starts first, so that the filter does not apply to it.
    thread::Builder::new().spawn(move || {
        if let Ok(listener) = receiver.recv() {
            let tracer = Tracer::for_case(&restrictions);
            answer_all(&listener, AccessJudge::new(restrictions), tracer);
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
                if call.is_reversed { allow } else { notify },
                if call.is_reversed { notify } else { allow },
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

fn answer_all(listener: &OwnedFd, mut judge: AccessJudge, mut tracer: Option<Tracer>) {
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
        let result = result_of(&held, &mut judge, tracer.as_mut());
        let mut answer = libc::seccomp_notif_resp {
            id: held.id,
            val: 0,
            error: -result.unwrap_or(0),
            flags: match result {
                None => libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32,
                Some(_) => 0,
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

/// None if the kernel is to carry the call out. Otherwise its error, or 0 if it is only to seem to work.
fn result_of(
    held: &libc::seccomp_notif,
    judge: &mut AccessJudge,
    tracer: Option<&mut Tracer>,
) -> Option<i32> {
    let caller = Caller::new(held.pid.cast_signed());
    // The allocator opens files while it holds its lock, so nothing may be allocated for such a call.
    if tracer.is_some() && caller.is_the_supervisor() {
        return None;
    }
    let accesses = calls::decode(&held.data, &caller);
    let mut decisions = accesses.iter().map(|access| judge.decide(access, &caller));
    let (error, refusal) = match decisions.find(|decision| *decision != Ruling::Allow) {
        None | Some(Ruling::Allow) => (None, None),
        Some(Ruling::Fail(error)) => (Some(error), None),
        Some(Ruling::Refuse(error, refusal)) => {
            log::record(refusal.clone(), caller.groups());
            (Some(error), Some(refusal))
        }
    };
    let Some(tracer) = tracer else { return error };
    for access in &accesses {
        tracer.note(access, &caller);
    }
    tracer.note_network(
        refusal.as_ref(),
        &calls::sent_bytes(&held.data, &caller),
        &caller,
    );
    // A resolver says which name it wants only once it has connected. Its socket stays
    // unconnected, so the kernel then fails the query.
    let awaits_a_query = refusal.is_some_and(|refusal| refusal.kind == RefusalKind::Lookup)
        && libc::c_long::from(held.data.nr) == libc::SYS_connect
        && !caller.is_tcp_socket(held.data.args[0] as i32);
    if awaits_a_query { Some(0) } else { error }
}
