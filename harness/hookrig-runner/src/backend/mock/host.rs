//! The engine's effects, performed in one case's scratch directories.

use std::io;
use std::path::Path;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::{Instant, timeout_at};

use super::measure::Meter;
use super::{MockOptions, activity};
use crate::backend::effects;
use crate::scratch::Scratch;
use hookrig_core::engine::host::{Disk, Host, Launch, Post};
use hookrig_core::expect::{Effects, Expect, StubCall};
use hookrig_core::trace::Output;
use hookrig_exec::http;

/// The mock's tools take no time, so a background handler is given what a real one would have had.
const BACKGROUND_GRACE: Duration = Duration::from_millis(500);

/// The engine's `Host` for one case on the mock.
pub struct ScratchHost<'a> {
    pub scratch: &'a Scratch,
    pub options: &'a MockOptions,
    /// None unless lines are measured.
    pub meter: Option<Meter<'a>>,
}

/// A handler that is running in the background. Dropping it kills the process.
pub struct Background {
    task: JoinSet<Output>,
    patience: Instant,
}

impl ScratchHost<'_> {
    pub fn records_activity(&self) -> bool {
        self.meter.is_some() || self.options.scratch.traces
    }

    async fn run_and_record(&self, mut launch: Launch, stdin: &str) -> Output {
        let log = self
            .meter
            .as_ref()
            .map(|meter| (meter, meter.prepare(&mut launch)));
        let mut output = self.scratch.spawner.run(&launch, stdin.as_bytes()).await;
        let recorded = output.activity.get_or_insert_default();
        if let Some((meter, log)) = log {
            meter.read(&log, recorded);
        }
        if let Some(file) = activity::env_file(&launch) {
            recorded.exports = activity::exports(&file, self.scratch);
        }
        recorded.edit_text(&|text| self.scratch.placeholders.contract(text));
        output
    }

    fn bounded(&self, timeout: Duration) -> Duration {
        self.options
            .longest_wait
            .map_or(timeout, |longest| timeout.min(longest))
    }
}

impl Host for ScratchHost<'_> {
    type Background = Background;

    fn disk(&self) -> &dyn Disk {
        self.scratch
    }

    async fn run(&self, launch: Launch, stdin: &str) -> Output {
        let launch = Launch {
            timeout: self.bounded(launch.timeout),
            ..launch
        };
        let launch = self.options.tampering.launch(launch);
        let stdin = self.options.tampering.stdin(stdin);
        if self.records_activity() {
            return self.run_and_record(launch, &stdin).await;
        }
        self.scratch.spawner.run(&launch, stdin.as_bytes()).await
    }

    async fn post(&self, post: Post, body: &str) -> Output {
        let post = Post {
            timeout: self.bounded(post.timeout),
            ..post
        };
        if self.options.scratch.allow_network {
            return http::post(post, body.into()).await;
        }
        http::post_without_network(post, body, &self.scratch.spawner).await
    }

    fn waits_for_background(&self) -> bool {
        self.options.waits_for_background
    }

    fn start(&self, launch: Launch, stdin: &str) -> Background {
        let spawner = self.scratch.spawner.clone();
        let stdin = stdin.to_owned();
        let mut task = JoinSet::new();
        task.spawn(async move { spawner.run(&launch, stdin.as_bytes()).await });
        Background {
            task,
            patience: Instant::now() + BACKGROUND_GRACE,
        }
    }

    async fn collect(&self, running: &mut Background) -> Option<Output> {
        timeout_at(running.patience, running.task.join_next())
            .await
            .ok()??
            .ok()
    }

    async fn wait_for(&self, running: &mut Background, limit: Duration) -> Option<Output> {
        let deadline = Instant::now() + self.bounded(limit);
        timeout_at(deadline, running.task.join_next())
            .await
            .ok()??
            .ok()
    }

    fn stub_calls(&self) -> Vec<StubCall> {
        self.scratch.stub_calls()
    }

    async fn inspect(&self, expect: &Expect) -> Effects {
        effects::inspect(self.scratch, expect).await
    }

    fn write(&self, path: &Path, text: &str, append: bool) -> io::Result<()> {
        self.scratch.write(path, text, append)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.scratch.remove(path)
    }

    fn make_directory(&self, path: &Path) -> io::Result<()> {
        self.scratch.make_directory(path)
    }
}
