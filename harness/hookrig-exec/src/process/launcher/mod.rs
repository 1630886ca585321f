//! Starting processes at arm's length.
//!
//! ```text
//! hookrig ── launcher ── host of a sandbox ── supervisor of a case ── its hooks, and their daemons
//!                     └─ host of another ── …
//! ```
//!
//! A **launcher** is a second hookrig process, with none of the caller's variables or open files.
//! Where the system allows, it has mounts of its own: the scratch directories are in memory there, and
//! the user's project is read-only. Being small, it forks quickly.
//!
//! A **host** enters a sandbox, and serves one case at a time in it.
//!
//! A **supervisor** is the parent of every process of one case, as the CLI is in a real session. So
//! `$PPID` is the same within a case and differs between cases. It kills all that is left when the
//! case ends.
//!
//! This file is hookrig's side. `server.rs`, `host.rs` and `supervisor.rs` run in the other three.

mod host;
#[cfg_attr(not(target_os = "linux"), path = "no_mounts.rs")]
mod mounts;
#[cfg_attr(not(target_os = "linux"), path = "no_namespaces.rs")]
mod namespaces;
mod server;
mod stopwatch;
mod supervisor;
mod wire;

pub(crate) use mounts::mount_points;
pub(crate) use supervisor::Farewell;
pub use supervisor::{JobReport, LateActivity, ProcessJob};

use std::io::{self, Read};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitCode, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use self::supervisor::Order;
use crate::directory::no_script_is_open;
use crate::sandbox::{Escape, Restrictions, SandboxEntry};
use hookrig_core::trace::Refusal;

/// The first arguments that make hookrig one of the two. They are no commands for people.
const LAUNCHER: &str = "--be-launcher";
pub(crate) const SUPERVISOR: &str = "--be-supervisor";

/// How a process in a sandbox starts hookrig, whose own directory may be hidden there.
pub(crate) const THIS_PROGRAM: &str = "/proc/self/exe";

/// How long a supervisor may take to take a job, or to end. Only one that a hook has stopped needs it.
const SUPERVISOR_PATIENCE: Duration = Duration::from_secs(10);

/// If this process was started as a launcher, a host or an HTTP client, plays that part to its end.
pub fn serve_if_asked() -> Option<ExitCode> {
    let part = std::env::args_os().nth(1)?;
    let served = match part.to_str()? {
        LAUNCHER => server::main(),
        SUPERVISOR => host::main_in_sandbox(),
        crate::http::CLIENT => crate::http::serve_as_client(),
        _ => return None,
    };
    Some(served.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS))
}

/// The first message to a launcher. It answers with the scratch directory, open.
#[derive(Debug, Serialize, Deserialize)]
pub struct LauncherSetup {
    /// The directory that will hold the scratch directories.
    pub directory: PathBuf,
    /// None where the launcher is to share the caller's mounts.
    pub mounts: Option<Mounts>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Mounts {
    /// The size of the file system in memory.
    pub bytes: u64,
    /// The user's directories.
    pub read_only: Vec<PathBuf>,
}

#[derive(Debug, Serialize, Deserialize)]
enum LauncherRequest {
    /// Start a host on the socket that comes with this, and in the network that may follow it.
    /// There is no answer.
    Supervise(SandboxEntry),
    /// The answer comes with a network namespace.
    NewNetwork,
    Change(MountChange),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum MountChange {
    /// Show `original` at `at`, and keep what is written there in the new directory `changes`.
    CopyOnWrite {
        original: PathBuf,
        at: PathBuf,
        changes: PathBuf,
    },
    ReadOnly(PathBuf),
    Unmount(PathBuf),
}

/// What a launcher answers to a setup or a change of mounts.
type Answer = Result<(), String>;

/// hookrig's end of a launcher process, which is killed when this is dropped.
pub struct Launcher {
    process: Child,
    socket: Mutex<UnixStream>,
}

impl Launcher {
    /// Also returns the scratch directory as the launcher sees it, with whatever is mounted there.
    pub fn start(setup: &LauncherSetup) -> io::Result<(Self, OwnedFd)> {
        let _no_script = no_script_is_open();
        let (ours, theirs) = UnixStream::pair()?;
        let process = Command::new(this_program()?)
            .arg(LAUNCHER)
            .env_clear()
            .current_dir("/")
            .stdin(OwnedFd::from(theirs))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        let launcher = Self {
            process,
            socket: Mutex::new(ours),
        };
        let directory = launcher.ask(setup)?.pop();
        Ok((launcher, directory.ok_or(io::ErrorKind::InvalidData)?))
    }

    pub fn change(&self, change: MountChange) -> io::Result<()> {
        self.ask(&LauncherRequest::Change(change)).map(drop)
    }

    pub fn new_network(&self) -> io::Result<OwnedFd> {
        let network = self.ask(&LauncherRequest::NewNetwork)?.pop();
        Ok(network.ok_or(io::ErrorKind::InvalidData)?)
    }

    pub fn supervisor(
        &self,
        entry: SandboxEntry,
        network: Option<BorrowedFd>,
        restrictions: &Restrictions,
    ) -> io::Result<SupervisorHandle> {
        let (ours, theirs) = UnixStream::pair()?;
        ours.set_read_timeout(Some(SUPERVISOR_PATIENCE))?;
        ours.set_write_timeout(Some(SUPERVISOR_PATIENCE))?;
        let files: Vec<_> = [theirs.as_fd()].into_iter().chain(network).collect();
        wire::send(&self.socket(), &LauncherRequest::Supervise(entry), &files)?;
        wire::send(&ours, restrictions, &[])?;
        Ok(SupervisorHandle { socket: ours })
    }

    fn ask(&self, message: &impl Serialize) -> io::Result<Vec<OwnedFd>> {
        let socket = self.socket();
        wire::send(&socket, message, &[])?;
        let (answer, files) = wire::receive::<Answer>(&socket)?;
        answer.map_err(io::Error::other)?;
        Ok(files)
    }

    fn socket(&self) -> MutexGuard<'_, UnixStream> {
        self.socket.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Launcher {
    fn drop(&mut self) {
        // Both fail only if it has ended already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// On Linux, a path that still works after the binary has been replaced, as by an upgrade.
fn this_program() -> io::Result<PathBuf> {
    let running = Path::new(THIS_PROGRAM);
    if running.exists() {
        return Ok(running.into());
    }
    program_file()
}

/// The real path of hookrig. Linux tells it through `/proc`, and without that only the command line does.
pub(crate) fn program_file() -> io::Result<PathBuf> {
    let as_started = || {
        let name = std::env::args().next()?;
        match name.contains('/') {
            true => Some(name.into()),
            false => crate::process::locate(&name),
        }
    };
    std::env::current_exe()
        .or_else(|error| as_started().ok_or(error))?
        .canonicalize()
}

/// hookrig's end of a host, and of the supervisor that it has at the time. Dropping it ends both.
pub struct SupervisorHandle {
    socket: UnixStream,
}

impl SupervisorHandle {
    /// `files` are the process's stdin, stdout and stderr, and the socket for the `JobReport`.
    /// Closing the other end of that socket kills the process's group.
    pub fn start(&self, job: ProcessJob, files: [BorrowedFd; 4]) -> io::Result<()> {
        wire::send(&self.socket, &Order::Start(job), &files)
    }

    /// What the sandbox has refused its processes so far. With an `escape`, it tries that first.
    pub(crate) fn refusals(&self, escape: Option<Escape>) -> io::Result<Vec<Refusal>> {
        self.ask(&Order::ListRefusals(escape))
    }

    pub(crate) fn late_activity(&self) -> io::Result<LateActivity> {
        self.ask(&Order::TakeLateActivity)
    }

    fn ask<T: serde::de::DeserializeOwned>(&self, order: &Order) -> io::Result<T> {
        let (ours, theirs) = UnixStream::pair()?;
        ours.set_read_timeout(Some(SUPERVISOR_PATIENCE))?;
        wire::send(&self.socket, order, &[theirs.as_fd()])?;
        drop(theirs);
        Ok(wire::receive(&ours)?.0)
    }

    /// Ends a case whose last report was a clean one. That leaves nothing to wait for.
    pub(crate) fn end_clean(&self) -> Result<Farewell, String> {
        let sent = wire::send(&self.socket, &Order::End { is_awaited: false }, &[]);
        sent.map(|()| Farewell::Clean).map_err(|_| String::new())
    }

    /// Ends the case, and returns once its processes are dead. If the supervisor did not see to that,
    /// the error is what it said.
    pub(crate) fn end(&self) -> Result<Farewell, String> {
        let mut first = [b' '];
        // Each of these fails only if it has gone already, or was stopped. hookrig sweeps up at its own end.
        let _ = wire::send(&self.socket, &Order::End { is_awaited: true }, &[]);
        let is_heard = (&self.socket).read_exact(&mut first).is_ok();
        let farewells = [Farewell::Final, Farewell::Changed, Farewell::Clean];
        if let Some(farewell) = farewells.into_iter().find(|own| *own as u8 == first[0]) {
            return Ok(farewell);
        }
        let mut said = Vec::from(first);
        if is_heard {
            let _ = (&self.socket).take(4096).read_to_end(&mut said);
        }
        Err(String::from_utf8_lossy(&said).trim().to_owned())
    }
}
