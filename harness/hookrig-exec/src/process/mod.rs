//! Running a process of a case to its end, through the case's supervisor.

pub mod interrupt;
pub mod launcher;
pub mod pty;
pub mod streams;
mod supervision;
pub mod tree;

pub(crate) use supervision::IdleSandbox;

use std::collections::BTreeMap;
use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard};
use std::time::Duration;

use rustix::process::{Resource, getrlimit};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt};
use tokio::net::UnixStream;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use self::launcher::{JobReport, ProcessJob, SupervisorHandle};
use self::pty::Pty;
use self::streams::{Reader, Writer};
use self::supervision::{HostSetup, Supervision};
use crate::disk::RealDisk;
use crate::sandbox::monitor::StubbedPrograms;
use crate::sandbox::{Confinement, Escape};
use crate::scratch_area::{Root, ScratchArea, locked};
use hookrig_core::engine::host::{Disk, FileKind, Launch};
use hookrig_core::limits::{FLOOD_BYTES, OUTPUT_BYTES};
use hookrig_core::trace::RunActivity;
use hookrig_core::trace::{End, Output, Refusal};

/// How long a child of the hook may go on writing once the hook itself has exited
/// (process.leaked-child).
const LEAK_GRACE: Duration = Duration::from_millis(500);

/// How long past a job's timeout its supervisor may stay silent, before it counts as stopped.
const SUPERVISOR_GRACE: Duration = Duration::from_secs(60);

/// How many hooks, and how many cases, the limit on open files lets run at once.
pub fn capacity() -> usize {
    const RESERVED: u64 = 64;
    // A hook that is starting has eight, and its case has one.
    const FOR_EACH: u64 = 9;
    let limit = getrlimit(Resource::Nofile).current.unwrap_or(u64::MAX);
    (limit.saturating_sub(RESERVED) / FOR_EACH).clamp(1, 1024) as usize
}

/// Starts the processes of one case.
#[derive(Clone)]
pub struct Spawner {
    /// The whole base environment. It reaches the process, and not what confines it.
    pub env: BTreeMap<String, String>,
    pub confinement: Option<Confinement>,
    /// Set it before the first process starts.
    pub stubbed: StubbedPrograms,
    /// Whether confined runs are traced, where the monitor works. Set it before the first process starts.
    pub traces: bool,
    /// A directory that comes first on `PATH`, even where the settings give a `PATH` of their own.
    pub first_on_path: Option<String>,
    shared: Arc<SpawnerState>,
}

struct SpawnerState {
    area: Arc<ScratchArea>,
    /// The case's own directory.
    root: PathBuf,
    supervision: Mutex<Supervision>,
    /// The first thing to go wrong that is no doing of a hook's logic.
    fault: Mutex<Option<String>>,
}

/// A process that has been started. Dropping it before its end kills its process group.
pub struct Process {
    pub stdin: Option<Writer>,
    pub stdout: Option<Reader>,
    pub stderr: Option<Reader>,
    socket: UnixStream,
    report: Vec<u8>,
    spawner: Spawner,
}

impl Spawner {
    pub fn new(root: &Root, confinement: Option<Confinement>) -> Self {
        let shared = SpawnerState {
            area: root.area.clone(),
            root: root.path.clone(),
            supervision: Mutex::new(Supervision::new(&root.area)),
            fault: Mutex::default(),
        };
        Self {
            env: BTreeMap::new(),
            confinement,
            stubbed: StubbedPrograms::default(),
            traces: false,
            first_on_path: None,
            shared: Arc::new(shared),
        }
    }

    /// Starts a process that has no time limit, whatever the launch says.
    pub fn spawn(&self, launch: &Launch) -> io::Result<Process> {
        let (stdin, its_stdin) = streams::to_process(launch.has_sockets)?;
        self.start(launch, None, Some(stdin), its_stdin)
    }

    /// Starts a process with no time limit, on a terminal of its own. It then has no streams but that.
    pub fn spawn_on_terminal(
        &self,
        launch: &Launch,
        rows: u16,
        columns: u16,
    ) -> io::Result<(Process, Pty)> {
        let (pty, its_side) = Pty::open(rows, columns)?;
        let job = ProcessJob {
            has_terminal: true,
            ..self.job(launch, None)
        };
        Ok((self.start_job(job, [its_side.as_fd(); 3])?, pty))
    }

    fn start(
        &self,
        launch: &Launch,
        timeout: Option<Duration>,
        stdin: Option<Writer>,
        its_stdin: OwnedFd,
    ) -> io::Result<Process> {
        let (stdout, its_stdout) = streams::from_process(launch.has_sockets)?;
        let (stderr, its_stderr) = streams::from_process(launch.has_sockets)?;
        let streams = [its_stdin.as_fd(), its_stdout.as_fd(), its_stderr.as_fd()];
        Ok(Process {
            stdin,
            stdout: Some(stdout),
            stderr: Some(stderr),
            ..self.start_job(self.job(launch, timeout), streams)?
        })
    }

    fn job(&self, launch: &Launch, timeout: Option<Duration>) -> ProcessJob {
        let mut env = self.env.clone();
        env.retain(|name, _| !launch.unset.contains(name));
        env.extend(launch.env.clone());
        if let (Some(first), Some(path)) = (&self.first_on_path, launch.env.get("PATH")) {
            env.insert("PATH".into(), format!("{first}:{path}"));
        }
        ProcessJob {
            program: launch.program.clone(),
            args: launch.args.clone(),
            cwd: launch.cwd.clone(),
            env,
            timeout,
            has_terminal: false,
        }
    }

    fn start_job(
        &self,
        job: ProcessJob,
        [stdin, stdout, stderr]: [BorrowedFd; 3],
    ) -> io::Result<Process> {
        let (socket, its_socket) = streams::socket_pair()?;
        let files = [stdin, stdout, stderr, its_socket.as_fd()];
        let mut supervision = self.supervision();
        supervision.count_job();
        self.supervisor(&mut supervision)?.start(job, files)?;
        Ok(Process {
            stdin: None,
            stdout: None,
            stderr: None,
            socket,
            report: Vec::new(),
            spawner: self.clone(),
        })
    }

    fn supervision(&self) -> MutexGuard<'_, Supervision> {
        locked(&self.shared.supervision)
    }

    fn supervisor<'a>(&self, supervision: &'a mut Supervision) -> io::Result<&'a SupervisorHandle> {
        let is_traced = self.traces && self.confinement.is_some();
        supervision.supervisor(self.confinement.as_ref(), || HostSetup {
            confinement: self.confinement.clone(),
            stubbed: self.stubbed.clone(),
            traces: is_traced.then(|| self.shared.root.clone()),
        })
    }

    /// All that the sandbox has refused the case's processes so far, daemons included.
    pub fn refusals(&self) -> Vec<Refusal> {
        let refusals = self
            .supervision()
            .running()
            .map_or(Ok(Vec::new()), |supervisor| supervisor.refusals(None));
        let lost = refusals.inspect_err(|_| drop(self.lost("their parent process was killed")));
        lost.unwrap_or_default()
    }

    /// What traced processes have done since their jobs ended. It waits a little for those that still run.
    pub async fn late_activity(&self) -> Vec<RunActivity> {
        const PAUSES: [u64; 6] = [10, 20, 40, 80, 150, 300];
        let mut jobs = Vec::new();
        for millis in PAUSES {
            let Some(late) = self
                .supervision()
                .running()
                .map(SupervisorHandle::late_activity)
            else {
                break;
            };
            let late = late.unwrap_or_default();
            jobs.extend(late.jobs);
            if !late.is_unfinished {
                break;
            }
            tokio::time::sleep(Duration::from_millis(millis)).await;
        }
        jobs
    }

    /// Has the supervisor try to leave its sandbox, and end. Returns what it was seen to be refused.
    pub(crate) fn try_to_escape(&self, escape: Escape) -> io::Result<Vec<Refusal>> {
        let mut supervision = self.supervision();
        let refusals = self.supervisor(&mut supervision)?.refusals(Some(escape));
        supervision
            .end()
            .map_or(refusals, |said| Err(io::Error::other(said)))
    }

    /// Where hookrig finds what the case has written, or removed, at a real path. None if it has not.
    pub fn written_copy(&self, real: &Path) -> Option<PathBuf> {
        self.supervision()
            .lease
            .written_copy(self.confinement.as_ref()?, real)
    }

    /// Lets this case see what the other has written outside its scratch directories.
    pub fn start_from(&self, prepared: &Self) {
        let changed = prepared.supervision().lease.changed();
        self.supervision().lease.prepared = changed;
    }

    /// Kills every process of the case, daemons included. None can be started afterwards.
    pub fn end(&self) {
        self.supervision().end();
    }

    /// Lets the case use the sandbox that its root has kept, if it needs the same one. Call it once the
    /// root has all its mounts, and before any process starts.
    pub fn take_sandbox_from(&self, root: &mut Root) {
        if let Some(sandbox) = root.sandbox.take() {
            self.supervision().offer(sandbox);
        }
    }

    /// Ends the case, and leaves its sandbox with the root if nothing is left in that.
    /// Returns whether every process is known to be dead.
    pub fn release_to(&self, root: &mut Root) -> bool {
        let mut supervision = self.supervision();
        root.sandbox = supervision.release();
        supervision.has_left_no_process
    }

    /// Notes that the case cannot be trusted, whatever its steps show.
    pub fn note_fault(&self, cause: String) {
        interrupt::checkpoint();
        locked(&self.shared.fault).get_or_insert(cause);
    }

    pub fn fault(&self) -> Option<String> {
        self.check_room();
        locked(&self.shared.fault).clone()
    }

    /// A hook whose own write fails rarely says so.
    fn check_room(&self) {
        let directory = &self.shared.area.directory;
        if directory.is_full() {
            let temporary = directory.path().parent().unwrap_or(directory.path());
            self.note_fault(format!(
                "no space is left for the scratch directories in {} (TMPDIR)",
                temporary.display()
            ));
        }
    }

    /// The end of a process that hookrig could not start, or has lost sight of.
    fn lost(&self, cause: &str) -> End {
        let said = self.supervision().end().unwrap_or_default();
        let cause = if said.is_empty() { cause } else { &said };
        self.note_fault(format!("cannot run the case's processes: {cause}"));
        End::Failed(cause.into())
    }

    /// Dropping the future kills the process group.
    pub async fn run(&self, launch: &Launch, stdin: &[u8]) -> Output {
        static SLOTS: LazyLock<Semaphore> = LazyLock::new(|| Semaphore::new(capacity()));
        let _slot = SLOTS.acquire().await;
        let started =
            streams::filled_stdin(launch.has_sockets, stdin).and_then(|(ours, its, rest)| {
                Ok((self.start(launch, Some(launch.timeout), ours, its)?, rest))
            });
        let (process, rest) = match started {
            Ok(started) => started,
            Err(error) => return Output::silent(self.lost(&error.to_string())),
        };
        let longest = launch.timeout.saturating_add(SUPERVISOR_GRACE);
        let output = timeout(longest, process.converse(launch, rest)).await;
        self.check_room();
        output.unwrap_or_else(|_| Output::silent(self.lost("their parent process was stopped")))
    }
}

impl Process {
    /// It can be called again, and dropped at any moment, with nothing lost.
    pub async fn wait(&mut self) -> End {
        self.wait_timed().await.end
    }

    /// Kills its process group. It cannot be waited for afterwards.
    pub async fn kill(&mut self) {
        // It fails only if the process has ended already.
        let _ = self.socket.shutdown().await;
    }

    /// Its end and its times, without what it printed.
    async fn wait_timed(&mut self) -> Output {
        while self.socket.read_buf(&mut self.report).await.unwrap_or(0) > 0 {}
        match serde_json::from_slice(&self.report) {
            Ok(JobReport::Ended {
                end,
                millis,
                own_millis,
                refusals,
                activity,
                clean_after,
            }) => {
                self.spawner.supervision().note_report(clean_after);
                Output {
                    millis,
                    own_millis,
                    refusals,
                    activity,
                    ..Output::silent(end)
                }
            }
            Ok(JobReport::MachineFault(cause)) => Output::silent(self.spawner.lost(&cause)),
            Err(_) => Output::silent(self.spawner.lost("their parent process was killed")),
        }
    }

    /// Feeds it its input and reads its output, until it ends.
    async fn converse(mut self, launch: &Launch, input: &[u8]) -> Output {
        let mut stdout = Vec::new();
        let mut stderr = Vec::new();
        let ended = {
            let feeding = feed(self.stdin.take(), input);
            let streams = futures_util::future::try_join(
                drain(self.stdout.take(), &mut stdout),
                drain(self.stderr.take(), &mut stderr),
            );
            tokio::pin!(feeding, streams);
            let mut is_fed = false;
            let mut is_read = false;
            let mut ended = loop {
                tokio::select! {
                    biased;
                    () = &mut feeding, if !is_fed => is_fed = true,
                    read = &mut streams, if !is_read => {
                        is_read = true;
                        if let Err(flood) = read {
                            break Output::silent(End::Failed(flood.to_string()));
                        }
                    }
                    ended = self.wait_timed() => break ended,
                }
            };
            if !is_read && launch.waits_for_streams && ended.end != End::Timeout {
                let left = launch
                    .timeout
                    .saturating_sub(Duration::from_secs_f64(ended.millis / 1e3));
                if timeout(left.max(LEAK_GRACE), streams).await.is_err() {
                    ended.end = End::Timeout;
                }
            } else if !is_read {
                // What it has written so far is kept either way.
                let _ = timeout(LEAK_GRACE, streams).await;
            }
            ended
        };
        Output {
            flooded: stdout.len().max(stderr.len()) >= OUTPUT_BYTES,
            stdout: String::from_utf8_lossy(&stdout).into_owned(),
            stderr: String::from_utf8_lossy(&stderr).into_owned(),
            ..ended
        }
    }
}

async fn feed(stdin: Option<Writer>, input: &[u8]) {
    if let Some(mut stdin) = stdin {
        // A hook need not read its input.
        let _ = stdin.write_all(input).await;
    }
}

/// Keeps the start of a stream and reads past the rest, so that the writer can finish.
pub async fn drain(stream: Option<impl AsyncRead + Unpin>, kept: &mut Vec<u8>) -> io::Result<()> {
    let Some(mut stream) = stream else {
        return Ok(());
    };
    let mut start = (&mut stream).take(OUTPUT_BYTES as u64);
    if start.read_to_end(kept).await? < OUTPUT_BYTES {
        return Ok(());
    }
    let mut rest = tokio::io::BufReader::with_capacity(1 << 16, stream.take(FLOOD_BYTES));
    if tokio::io::copy_buf(&mut rest, &mut tokio::io::sink()).await? < FLOOD_BYTES {
        return Ok(());
    }
    Err(io::Error::other(format!(
        "it was stopped at the limit of {} GiB of output",
        FLOOD_BYTES >> 30
    )))
}

/// The absolute directories of the caller's `PATH`. A relative one would lead into the current directory.
pub fn search_path() -> Vec<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let directories = std::env::split_paths(&path);
    directories
        .filter(|directory| directory.is_absolute())
        .collect()
}

/// Each place on the caller's `PATH` where this program is.
pub fn locate_all(program: &str) -> impl Iterator<Item = PathBuf> {
    search_path()
        .into_iter()
        .map(move |directory| directory.join(program))
        .filter(|path| RealDisk.kind(path) == Some(FileKind::File { executable: true }))
}

pub fn locate(program: &str) -> Option<PathBuf> {
    locate_all(program).next()
}
