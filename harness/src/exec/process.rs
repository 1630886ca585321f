//! Running a hook's process to its end.

use std::collections::BTreeMap;
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, PoisonError, RwLock};
use std::time::{Duration, Instant};

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt};
use tokio::process::Child;
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use super::family::{self, Group};
use super::sandbox::Confinement;
use crate::engine::host::Launch;
use crate::limits::{FLOOD_BYTES, OUTPUT_BYTES};
use crate::trace::{End, Output};

/// How long a child of the hook may go on writing once the hook itself has exited.
const LEAK_GRACE: Duration = Duration::from_millis(500);

/// A script cannot be run while any process holds it open for writing, as one that is just being
/// spawned briefly would. So spawning reads this lock, and writing a script writes it.
pub static SPAWNING: RwLock<()> = RwLock::new(());

/// How many hooks the limit on open files lets run at once.
pub fn capacity() -> usize {
    let mut limit = libc::rlimit {
        rlim_cur: 256,
        rlim_max: 0,
    };
    // SAFETY: the pointer is to a live `rlimit`.
    unsafe { libc::getrlimit(libc::RLIMIT_NOFILE, &raw mut limit) };
    (limit.rlim_cur.saturating_sub(48) / 5).clamp(1, 1024) as usize
}

/// What the processes of one case share. Those that they leave running die with its last clone.
#[derive(Clone, Debug, Default)]
pub struct Spawner {
    /// The whole base environment.
    pub env: BTreeMap<String, String>,
    pub confinement: Option<Confinement>,
    pub lingering: Arc<Mutex<Vec<Group>>>,
    pub has_spawned: Arc<AtomicBool>,
}

impl Spawner {
    /// Starts a process with three pipes, in a group of its own and away from the terminal.
    pub fn spawn(&self, launch: &Launch) -> io::Result<(Child, Group)> {
        let mut command = match &self.confinement {
            Some(confinement) => confinement.command(&launch.program, &launch.cwd)?,
            None => Command::new(&launch.program),
        };
        command
            .args(&launch.args)
            .current_dir(&launch.cwd)
            .env_clear()
            .envs(&self.env)
            .envs(&launch.env);
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        static HAS_TERMINAL: LazyLock<bool> =
            LazyLock::new(|| std::fs::File::open("/dev/tty").is_ok());
        if *HAS_TERMINAL {
            // SAFETY: `setsid` is async-signal-safe.
            unsafe {
                command.pre_exec(|| {
                    if libc::setsid() < 0 {
                        Err(io::Error::last_os_error())
                    } else {
                        Ok(())
                    }
                })
            };
        } else {
            // This way needs no fork.
            command.process_group(0);
        }
        self.has_spawned.store(true, Ordering::Relaxed);
        let _spawning = SPAWNING.read();
        let child = tokio::process::Command::from(command).spawn()?;
        let group = Group(child.id().ok_or(io::ErrorKind::NotFound)?);
        Ok((child, group))
    }

    /// Dropping the future kills the process group.
    pub async fn run(&self, launch: &Launch, stdin: &[u8]) -> Output {
        static SLOTS: LazyLock<Semaphore> = LazyLock::new(|| Semaphore::new(capacity()));
        let _slot = SLOTS.acquire().await;
        let started = Instant::now();
        let (mut child, group) = match self.spawn(launch) {
            Ok(spawned) => spawned,
            Err(_) if !launch.cwd.is_dir() => {
                return Output::silent(End::Failed("its working directory is gone".into()));
            }
            Err(error) => {
                return Output::silent(End::Failed(format!("{}: {error}", launch.program)));
            }
        };
        let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
        let (input, out, err) = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (end, millis) = {
            let feed = async {
                // A hook need not read its input.
                let _ = async { input?.write_all(stdin).await.ok() }.await;
                std::future::pending().await
            };
            let mut reading = std::pin::pin!(async {
                tokio::try_join!(drain(out, &mut stdout), drain(err, &mut stderr))
            });
            let mut closed = false;
            let ended = async {
                loop {
                    tokio::select! {
                        biased;
                        read = &mut reading, if !closed => closed = read.map(|_| true)?,
                        status = child.wait() => break status,
                    }
                }
            };
            let end = tokio::select! {
                biased;
                status = ended => match status {
                    Ok(status) => status.code().map_or_else(|| End::Signal(status.signal().unwrap_or(0)), End::Exit),
                    Err(error) => End::Failed(error.to_string()),
                },
                end = feed => end,
                () = deadline(group.0, started, launch.timeout) => End::Timeout,
            };
            let millis = started.elapsed().as_secs_f64() * 1e3;
            if matches!(end, End::Exit(_) | End::Signal(_)) {
                if !closed {
                    let _ = timeout(LEAK_GRACE, reading).await;
                }
                self.lingering
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .extend(group.if_alive());
            }
            (end, millis)
        };
        let flooded = stdout.len().max(stderr.len()) >= OUTPUT_BYTES;
        let [stdout, stderr] =
            [stdout, stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Output {
            end,
            stdout,
            stderr,
            flooded,
            millis,
        }
    }
}

/// Time that the hook spent waiting for a core does not count, so that load cannot time it out.
async fn deadline(pid: u32, started: Instant, allowed: Duration) {
    let mut left = allowed;
    while !left.is_zero() {
        sleep(left).await;
        left = allowed
            .saturating_add(family::starved(pid))
            .saturating_sub(started.elapsed());
    }
}

/// Keeps the start of a stream and reads past the rest, so that the writer can finish.
pub async fn drain(stream: Option<impl AsyncRead + Unpin>, kept: &mut Vec<u8>) -> io::Result<()> {
    let Some(mut stream) = stream else {
        return Ok(());
    };
    if (&mut stream)
        .take(OUTPUT_BYTES as u64)
        .read_to_end(kept)
        .await?
        < OUTPUT_BYTES
    {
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

/// Where a program is on the caller's `PATH`.
pub fn locate(program: &str) -> Option<std::path::PathBuf> {
    use crate::engine::host::{Disk, FileKind};
    let runs = |path: &std::path::PathBuf| {
        super::disk::RealDisk.kind(path) == Some(FileKind::File { executable: true })
    };
    std::env::split_paths(&std::env::var_os("PATH")?)
        .map(|folder| folder.join(program))
        .find(runs)
}
