//! The supervisor process: the parent of one case's processes, which times them and outlives them.

use std::collections::BTreeMap;
use std::io::{self, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{
    Pid, Signal, WaitOptions, WaitStatus, kill_process_group, test_kill_process_group, wait,
};
use serde::{Deserialize, Serialize};

use super::stopwatch::{self, Stopwatch};
use super::wire;
use crate::process;
use crate::sandbox::monitor;
use crate::sandbox::{Escape, PrivateFiles};
use hookrig_core::trace::RunActivity;
use hookrig_core::trace::{End, Refusal, RefusalKind};

/// The errors in starting a program that say nothing about the program.
const MACHINE_FAULTS: [i32; 5] = [
    libc::EAGAIN,
    libc::ENOMEM,
    libc::EMFILE,
    libc::ENFILE,
    libc::EIO,
];

/// The last thing that a supervisor says, once it has killed its processes. Any other byte starts an error.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Farewell {
    /// The host ends too.
    Final = 0,
    /// No process is left, and the host ends because the case has written to the sandbox's own files.
    Changed = 1,
    /// Nothing is left, and the host waits for the next case.
    Clean = 2,
}

/// A message from hookrig to a supervisor.
#[derive(Debug, Serialize, Deserialize)]
pub enum Order {
    /// It comes with the process's three streams, and a socket for the `JobReport`.
    Start(ProcessJob),
    /// It comes with a socket for the answer. The self-check has the supervisor try an escape first.
    ListRefusals(Option<Escape>),
    /// It comes with a socket for the `LateActivity`.
    TakeLateActivity,
    /// The case is over. hookrig need not wait for the `Farewell` if the last report was a clean one.
    End { is_awaited: bool },
}

/// What the processes that ended jobs have left behind have done.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct LateActivity {
    pub jobs: Vec<RunActivity>,
    /// Whether one of them still runs.
    pub is_unfinished: bool,
}

/// A process to start.
#[derive(Debug, Serialize, Deserialize)]
pub struct ProcessJob {
    pub program: String,
    pub args: Vec<String>,
    pub cwd: PathBuf,
    /// The whole environment.
    pub env: BTreeMap<String, String>,
    pub timeout: Option<Duration>,
    /// Whether its stdin is a terminal, which it is to control.
    pub has_terminal: bool,
}

/// How a job went.
#[derive(Debug, Serialize, Deserialize)]
pub enum JobReport {
    Ended {
        end: End,
        millis: f64,
        /// Without the time that it spent waiting for a core.
        own_millis: f64,
        refusals: Vec<Refusal>,
        activity: Option<Box<RunActivity>>,
        /// How many jobs the supervisor has had, if it could now end with `Farewell::Clean`.
        clean_after: Option<usize>,
    },
    /// The machine had no room for it.
    MachineFault(String),
}

struct Running {
    /// Also the id of its process group.
    pid: Pid,
    report: UnixStream,
    started: Instant,
    timeout: Option<Duration>,
    /// Time that it spent waiting for a core. That does not count, so that load cannot time it out.
    starved: Duration,
    stopwatch: Stopwatch,
}

struct Supervisor<'a> {
    /// None if the host serves only this case.
    private_files: Option<&'a PrivateFiles>,
    job_count: usize,
    running: Vec<Running>,
    /// The groups of ended processes that still had members.
    lingering: Vec<Pid>,
}

/// Runs jobs until the case ends or hookrig closes the socket, and then kills all that they have left.
/// `child_ended` gets a byte for each SIGCHLD.
pub fn serve(
    mut hookrig: &UnixStream,
    child_ended: &UnixStream,
    private_files: Option<&PrivateFiles>,
) -> io::Result<Farewell> {
    let mut supervisor = Supervisor {
        private_files,
        job_count: 0,
        running: Vec::new(),
        lingering: Vec::new(),
    };
    let is_awaited = supervisor.run_jobs(hookrig, child_ended);
    let has_children = supervisor.kill_all();
    let farewell = match is_awaited? {
        None => return Ok(Farewell::Final),
        Some(false) => return Ok(Farewell::Clean),
        Some(true) if has_children => Farewell::Final,
        Some(true) => supervisor.farewell_with_no_child(),
    };
    hookrig.write_all(&[farewell as u8])?;
    Ok(farewell)
}

impl Supervisor<'_> {
    fn farewell_with_no_child(&self) -> Farewell {
        match self.private_files {
            Some(files) if files.are_unchanged() => Farewell::Clean,
            Some(_) => Farewell::Changed,
            None => Farewell::Final,
        }
    }

    /// Returns the `is_awaited` of the order to end. None if hookrig has gone.
    fn run_jobs(
        &mut self,
        hookrig: &UnixStream,
        mut child_ended: &UnixStream,
    ) -> io::Result<Option<bool>> {
        loop {
            let ready = self.wait_for([hookrig, child_ended])?;
            let has_job = ready[0];
            let has_child_ended = ready[1];
            let is_abandoned = &ready[2..];
            self.kill_abandoned(is_abandoned);
            if has_child_ended {
                let _signals = child_ended.read(&mut [0; 64])?;
                self.reap();
            }
            for running in self.running.iter_mut().filter(|own| own.is_timed()) {
                running.stopwatch.look_if_due();
            }
            self.kill_overdue();
            if has_job {
                match wire::receive(hookrig) {
                    Ok((Order::Start(job), files)) => self.start(&job, files)?,
                    Ok((Order::ListRefusals(escape), files)) => list_refusals(escape, files)?,
                    Ok((Order::TakeLateActivity, files)) => self.send_late_activity(files)?,
                    Ok((Order::End { is_awaited }, _)) => return Ok(Some(is_awaited)),
                    Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => return Ok(None),
                    Err(error) => return Err(error),
                }
            }
        }
    }

    /// Sleeps until the next timeout at most. Says which of these sockets can be read, and then
    /// which of the running jobs' can. hookrig never writes to those, so it has closed them.
    fn wait_for(&self, sockets: [&UnixStream; 2]) -> io::Result<Vec<bool>> {
        let reports = self.running.iter().map(|running| &running.report);
        let mut watched: Vec<_> = sockets
            .into_iter()
            .chain(reports)
            .map(|socket| PollFd::new(socket, PollFlags::IN))
            .collect();
        let nearest = self.running.iter().filter_map(Running::until_due).min();
        let nearest = nearest.and_then(|left| Timespec::try_from(left).ok());
        match poll(&mut watched, nearest.as_ref()) {
            Ok(_) | Err(Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
        Ok(watched.iter().map(|fd| !fd.revents().is_empty()).collect())
    }

    fn start(&mut self, job: &ProcessJob, files: Vec<OwnedFd>) -> io::Result<()> {
        let [stdin, stdout, stderr, report] =
            <[OwnedFd; 4]>::try_from(files).map_err(|_| io::Error::other("too many open files"))?;
        let report = UnixStream::from(report);
        self.job_count += 1;
        let started = Instant::now();
        let mut command = Command::new(&job.program);
        if job.has_terminal {
            // SAFETY: it makes two system calls, and allocates nothing. A new session is a new group too.
            unsafe { command.pre_exec(crate::process::pty::take_control) };
        } else {
            command.process_group(0);
        }
        let spawned = command
            .args(&job.args)
            .current_dir(&job.cwd)
            .env_clear()
            .envs(&job.env)
            .stdin(stdin)
            .stdout(stdout)
            .stderr(stderr)
            .spawn();
        match spawned {
            Ok(child) => self.running.push(Running {
                pid: Pid::from_child(&child),
                report,
                started,
                timeout: job.timeout,
                starved: Duration::ZERO,
                stopwatch: Stopwatch::start(Pid::from_child(&child)),
            }),
            Err(error) => send(&report, &not_started(job, &error)),
        }
        Ok(())
    }

    fn send_late_activity(&mut self, mut files: Vec<OwnedFd>) -> io::Result<()> {
        let late = LateActivity {
            is_unfinished: self.reap(),
            jobs: monitor::take_all_activity(),
        };
        let answer = UnixStream::from(files.pop().ok_or(io::ErrorKind::InvalidData)?);
        wire::send(&answer, &late, &[])
    }

    /// Reports the jobs that have ended. Returns whether any child is left, daemons included.
    fn reap(&mut self) -> bool {
        let mut ended = Vec::new();
        let has_children = loop {
            let before = stopwatch::time_of_ended_children();
            let (pid, status) = match wait(WaitOptions::NOHANG) {
                Ok(Some(ended)) => ended,
                Ok(None) => break true,
                Err(_) => break false,
            };
            // Once a group has no members its id may go to a stranger, so it is forgotten.
            self.lingering.retain(|group| has_members(*group));
            let Some(index) = self.running.iter().position(|job| job.pid == pid) else {
                continue;
            };
            let job = self.running.remove(index);
            let on_a_core = stopwatch::time_of_ended_children().saturating_sub(before);
            ended.push((end_of(status), job.stopwatch.read(on_a_core), job));
            if has_members(pid) {
                self.lingering.push(pid);
            }
        };
        for (end, own, job) in ended {
            let is_clean = !has_children && self.farewell_with_no_child() == Farewell::Clean;
            job.finish(end, own, is_clean.then_some(self.job_count));
        }
        has_children
    }

    fn kill_abandoned(&mut self, is_abandoned: &[bool]) {
        for index in (0..is_abandoned.len()).rev() {
            if is_abandoned[index] {
                kill_group(self.running.remove(index).pid);
            }
        }
    }

    fn kill_overdue(&mut self) {
        for overdue in self.running.extract_if(.., Running::is_overdue) {
            let own = overdue.stopwatch.read_now();
            kill_group(overdue.pid);
            overdue.finish(End::Timeout, own, None);
        }
    }

    /// Returns whether a child has survived.
    fn kill_all(&mut self) -> bool {
        let running = self.running.iter().map(|running| running.pid);
        for group in running.chain(self.lingering.iter().copied()) {
            kill_group(group);
        }
        if !self.reap() {
            return false;
        }
        process::tree::sweep();
        self.reap()
    }
}

impl Running {
    /// Every hook is. A real CLI is not.
    fn is_timed(&self) -> bool {
        self.timeout.is_some()
    }

    /// How long the supervisor may leave it alone.
    fn until_due(&self) -> Option<Duration> {
        Some(self.time_left()?.min(self.stopwatch.until_next_look()))
    }

    fn time_left(&self) -> Option<Duration> {
        let allowed = self.timeout?.saturating_add(self.starved);
        Some(allowed.saturating_sub(self.started.elapsed()))
    }

    fn is_overdue(&mut self) -> bool {
        // Reading /proc is slow, so that waits until it matters.
        if self.time_left() != Some(Duration::ZERO) {
            return false;
        }
        self.starved = self.stopwatch.time_waiting(self.started.elapsed());
        self.time_left() <= Some(stopwatch::RESOLUTION)
    }

    fn finish(&self, end: End, own: Duration, clean_after: Option<usize>) {
        let elapsed = self.started.elapsed();
        let ended = JobReport::Ended {
            end,
            millis: elapsed.as_secs_f64() * 1e3,
            // Processes that run side by side use more time than passes.
            own_millis: own.min(elapsed).as_secs_f64() * 1e3,
            refusals: monitor::take_refusals_of(self.pid.as_raw_pid()),
            activity: monitor::take_activity_of(self.pid.as_raw_pid()).map(Box::new),
            clean_after,
        };
        send(&self.report, &ended);
    }
}

fn list_refusals(escape: Option<Escape>, mut files: Vec<OwnedFd>) -> io::Result<()> {
    if let Some(escape) = escape {
        escape.attempt();
    }
    let answer = UnixStream::from(files.pop().ok_or(io::ErrorKind::InvalidData)?);
    wire::send(&answer, &monitor::all_refusals(), &[])
}

fn not_started(job: &ProcessJob, error: &io::Error) -> JobReport {
    let cause = format!("{}: {error}", job.program);
    let code = error.raw_os_error().unwrap_or_default();
    if MACHINE_FAULTS.contains(&code) {
        return JobReport::MachineFault(cause);
    }
    let end = if job.cwd.is_dir() {
        End::Failed(cause)
    } else {
        End::Failed("its working directory is gone".into())
    };
    JobReport::Ended {
        end,
        millis: 0.0,
        own_millis: 0.0,
        activity: None,
        clean_after: None,
        // It has no process group by which to tell its own, and only its program can have been refused.
        refusals: monitor::all_refusals()
            .into_iter()
            .filter(|refusal| refusal.kind == RefusalKind::Program)
            .collect(),
    }
}

fn end_of(status: WaitStatus) -> End {
    match status.exit_status() {
        Some(code) => End::Exit(code),
        None => End::Signal(status.terminating_signal().unwrap_or(0)),
    }
}

fn send(mut socket: &UnixStream, report: &JobReport) {
    // It fails only if hookrig no longer waits for this job.
    let _ = socket.write_all(&serde_json::to_vec(report).unwrap_or_default());
}

fn has_members(group: Pid) -> bool {
    test_kill_process_group(group).is_ok()
}

fn kill_group(group: Pid) {
    // It fails only if the group has ended by itself.
    let _ = kill_process_group(group, Signal::KILL);
}
