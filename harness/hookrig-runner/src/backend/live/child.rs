//! A running CLI: lines of JSON out of it and into it, and what it said if it goes wrong.

use std::time::Duration;

use anyhow::Context;
use futures_util::future::BoxFuture;
use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout};

use hookrig_core::engine::host::Launch;
use hookrig_core::limits::{LIVE_SILENCE, LIVE_START};
use hookrig_core::trace::End;
use hookrig_exec::process::streams::{Reader, Writer};
use hookrig_exec::process::{self, Spawner, drain};
use hookrig_runtimes::live::{CliProcess, GaveUp, parse_message, unrecognized};

/// How long a CLI that has ended may take to close its streams.
const GRACE: Duration = Duration::from_secs(2);

pub struct Child {
    process: process::Process,
    stdout: Lines<BufReader<Reader>>,
    stderr: JoinSet<Vec<u8>>,
    /// None closes its stdin.
    stdin: mpsc::UnboundedSender<Option<Value>>,
    writers: JoinSet<()>,
    patience: Duration,
}

impl Child {
    pub fn spawn(spawner: &Spawner, launch: &Launch) -> anyhow::Result<Self> {
        let mut process = spawner.spawn(launch).context("cannot start the CLI")?;
        let stdout =
            BufReader::new(process.stdout.take().context("the CLI has no stdout")?).lines();
        let errors = process.stderr.take();
        let mut stderr = JoinSet::new();
        stderr.spawn(async move {
            let mut kept = Vec::new();
            let _ = drain(errors, &mut kept).await;
            kept
        });
        let (stdin, messages) = mpsc::unbounded_channel();
        let mut writers = JoinSet::new();
        writers.spawn(feed(
            process.stdin.take().context("the CLI has no stdin")?,
            messages,
        ));
        Ok(Self {
            process,
            stdout,
            stderr,
            stdin,
            writers,
            patience: LIVE_START,
        })
    }

    /// None once it has ended.
    async fn next_object(&mut self) -> anyhow::Result<Option<Value>> {
        loop {
            let line = tokio::select! {
                biased;
                line = self.stdout.next_line() => line,
                // A child that it leaves behind may hold its stdout open.
                () = async { self.process.wait().await; tokio::time::sleep(GRACE).await } => return Ok(None),
                () = run_out(self.patience) => {
                    let what = format!("was silent for the limit of {} s", self.patience.as_secs());
                    return Err(self.fail(&what).await);
                }
            };
            let Some(line) = line.context("cannot read the CLI's output")? else {
                return Ok(None);
            };
            // Other lines are the CLI's own log.
            if line
                .strip_prefix('{')
                .is_some_and(|rest| rest.trim_start().starts_with('"'))
            {
                self.patience = LIVE_SILENCE;
                let message = parse_message(&line).map_err(|_| unrecognized(&line))?;
                return Ok(Some(message));
            }
        }
    }

    async fn fail(&mut self, what: &str) -> anyhow::Error {
        let end = timeout(GRACE, self.process.wait()).await;
        self.process.kill().await;
        let stderr = timeout(GRACE, self.stderr.join_next())
            .await
            .ok()
            .flatten()
            .and_then(Result::ok)
            .unwrap_or_default();
        let stderr = String::from_utf8_lossy(&stderr[stderr.len().saturating_sub(2000)..]);
        let end = end.unwrap_or(End::Failed("killed".into()));
        let text = format!("the CLI {what} ({end}). Its stderr:\n{}", stderr.trim());
        GaveUp::unless_killed(&end, text)
    }
}

impl CliProcess for Child {
    fn send(&mut self, message: Option<Value>, delay: Duration) {
        let stdin = self.stdin.clone();
        self.writers.spawn(async move {
            tokio::time::sleep(delay).await;
            // A CLI that has stopped reading shows that by ending.
            let _ = stdin.send(message);
        });
    }

    fn next(&mut self) -> BoxFuture<'_, anyhow::Result<Option<Value>>> {
        Box::pin(self.next_object())
    }

    fn failure<'a>(&'a mut self, what: &'a str) -> BoxFuture<'a, anyhow::Error> {
        Box::pin(self.fail(what))
    }
}

/// Ends once this much time has passed, beyond any that a busy machine has kept the CLI waiting.
async fn run_out(patience: Duration) {
    let started = Instant::now();
    let mut allowed = patience;
    while started.elapsed() < allowed {
        tokio::time::sleep_until(started + allowed).await;
        allowed = patience + process::tree::starved_descendants();
    }
}

async fn feed(mut stdin: Writer, mut messages: mpsc::UnboundedReceiver<Option<Value>>) {
    while let Some(Some(message)) = messages.recv().await
        && stdin
            .write_all(format!("{message}\n").as_bytes())
            .await
            .is_ok()
    {}
}
