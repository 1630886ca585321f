//! Handlers that nothing waits for, whose text reaches the model with a later request.

use std::mem::take;

use futures_util::future::join_all;
use serde_json::Value;

use super::Session;
use crate::engine::host::{Host, Launch};
use crate::engine::protocol::Event;
use crate::limits::{BACKGROUND_WAIT, BACKGROUND_WAIT_AT_END};
use crate::trace::{End, HookRun, HookStage, Output, Stage, Verdict};

/// A handler that was started and that nothing waits for.
pub struct BackgroundHandler<H: Host> {
    event: &'static Event,
    /// Into `Config::handlers`.
    index: usize,
    payload: Value,
    process: H::Background,
    /// Whether the real runtime has done anything slow since it started. Until then it cannot have ended.
    had_time: bool,
    /// Whether a step has waited for it, and has recorded its run.
    is_recorded: bool,
    /// Its output, if it ended during that wait.
    ended: Option<Output>,
}

impl<H: Host> Session<'_, H> {
    pub(super) fn start_in_background(
        &mut self,
        event: &'static Event,
        index: usize,
        launch: Launch,
        payload: &Value,
    ) -> HookRun {
        let stdin = self.stdin(&self.config.handlers[index], payload);
        let process = self.host.start(launch, &stdin);
        self.background.push(BackgroundHandler {
            event,
            index,
            payload: payload.clone(),
            process,
            had_time: false,
            is_recorded: false,
            ended: None,
        });
        let (_, run) = self.read(event, index, payload, &Output::silent(End::Background));
        HookRun {
            verdict: Verdict::None,
            ..run
        }
    }

    pub(super) fn let_time_pass(&mut self) {
        for running in &mut self.background {
            running.had_time = true;
        }
    }

    /// Lets each end, so that its effects belong to the step that started it. Its text reaches the model no sooner.
    pub(super) async fn await_background(&mut self) {
        for mut running in take(&mut self.background) {
            if !running.is_recorded {
                running.is_recorded = true;
                running.ended = self
                    .host
                    .wait_for(&mut running.process, BACKGROUND_WAIT)
                    .await;
                let output = running
                    .ended
                    .clone()
                    .unwrap_or(Output::silent(End::Background));
                self.read_ended(running.event, running.index, &running.payload, output);
            }
            self.background.push(running);
        }
    }

    /// Once the session is over, gives those that are still running a moment in which to fail.
    pub(super) async fn await_background_at_end(&mut self) {
        let mut pending = take(&mut self.background);
        pending.retain(|running| !running.is_recorded);
        let host = self.host;
        let mut waits = Vec::new();
        for running in &mut pending {
            waits.push(host.wait_for(&mut running.process, BACKGROUND_WAIT_AT_END));
        }
        let outputs = join_all(waits).await;
        for (running, output) in pending.into_iter().zip(outputs) {
            let Some(output) = output else { continue };
            let (_, run) = self.read_ended(running.event, running.index, &running.payload, output);
            self.record_background_stage(&running, run);
        }
        self.close_outside().await;
    }

    fn record_background_stage(&mut self, running: &BackgroundHandler<H>, run: HookRun) {
        let stage = HookStage {
            run: Some(run),
            ..self.hook_stage(running.event, running.index)
        };
        self.step.stages.push(Stage::Hook(Box::new(stage)));
    }

    pub(super) async fn collect_background(&mut self) {
        for mut running in take(&mut self.background) {
            let output = match running.ended {
                _ if !running.had_time => None,
                Some(_) => running.ended.take(),
                None => self.host.collect(&mut running.process).await,
            };
            let Some(output) = output else {
                self.background.push(running);
                continue;
            };
            let (mut answer, run) = if running.is_recorded {
                let (read, run) =
                    self.read(running.event, running.index, &running.payload, &output);
                (read.answer, run)
            } else {
                self.read_ended(running.event, running.index, &running.payload, output)
            };
            self.record_background_stage(&running, run);
            self.deliver(&mut answer);
        }
    }
}
