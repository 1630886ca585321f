//! Writing down what happens: the step's trace, the conversation and its transcript.

use std::mem::take;

use serde_json::Value;

use super::Session;
use crate::diagnostic::{Diagnostic, Why};
use crate::engine::conversation::Message;
use crate::engine::host::Host;
use crate::spec::ClauseId;
use crate::step::Step;
use crate::trace::{Key, Observed, Outcome, Stage, StepTrace};

pub fn skipped(step: &Step) -> StepTrace {
    // Nothing has looked at the files for it.
    let mut unobservable = step
        .expect
        .as_ref()
        .map(|expect| expect.keys())
        .unwrap_or_default();
    unobservable.retain(|key| matches!(key, Key::Files | Key::Check));
    let observed = Observed {
        outcome: Some(Outcome::Skipped),
        unobservable,
        ..Observed::default()
    };
    StepTrace {
        observed,
        stages: Vec::new(),
        inner: step.inner().iter().map(skipped).collect(),
    }
}

impl<H: Host> Session<'_, H> {
    pub(super) fn note(&mut self, clause: &ClauseId, text: impl Into<String>) {
        self.step
            .stages
            .push(Stage::Note(Why::new(clause.clone(), text)));
    }

    pub(super) fn append(&mut self, message: Message) {
        std::sync::Arc::make_mut(&mut self.thread.conversation).push(message);
    }

    pub(super) fn tell_model(&mut self, text: String) {
        self.step.observed.model_sees.push(text.clone());
        self.append(Message::User(text));
    }

    pub(super) fn tell_result(&mut self, id: &str, told: Value, failed: bool) {
        let blocks = told
            .as_array()
            .map_or(std::slice::from_ref(&told), Vec::as_slice);
        let texts = blocks
            .iter()
            .map(|block| block.get("text").unwrap_or(block));
        let texts = texts.map(|text| text.as_str().map_or_else(|| text.to_string(), String::from));
        self.step.observed.model_sees.extend(texts);
        self.append(Message::Result {
            id: id.into(),
            told,
            failed,
        });
    }

    pub(super) fn tell_user(&mut self, texts: impl IntoIterator<Item = String>) {
        self.step.observed.user_sees.extend(texts);
    }

    /// The real outcome rests on something that is not simulated.
    pub(super) fn cannot_tell(&mut self, keys: &[Key]) {
        let unobservable = &mut self.step.observed.unobservable;
        unobservable.extend(keys);
        unobservable.sort();
        unobservable.dedup();
    }

    /// A call goes on in a way that is not simulated, and so do any steps inside it.
    pub(super) fn leave_unchecked(&mut self, warning: Diagnostic) {
        self.step.stages.push(Stage::Warning(warning));
        self.cannot_tell(&[Key::Fired, Key::ModelSees, Key::UserSees]);
        cannot_tell_of_any(&mut self.step.inner, Key::ALL);
    }

    /// Ends the step. Its text for the model counts for the next one too, if no request took it.
    pub(super) fn close(&mut self, sent: bool) -> StepTrace {
        let mut trace = take(&mut self.step);
        if sent {
            trace
                .observed
                .model_sees
                .splice(0..0, take(&mut self.thread.unsent));
        } else {
            self.thread
                .unsent
                .extend(trace.observed.model_sees.iter().cloned());
        }
        trace
    }

    /// Ends a stretch that belongs to no step.
    pub(super) async fn close_outside(&mut self) {
        self.catch_up().await;
        let StepTrace {
            stages, observed, ..
        } = take(&mut self.step);
        self.outside_runs.extend(observed.hooks);
        self.outside.extend(
            stages
                .into_iter()
                .filter(|stage| !matches!(stage, Stage::Request { .. })),
        );
    }

    /// Brings the transcript file up to date, which matters only to a handler that is about to run.
    pub(super) fn transcribe(&mut self) {
        let (who, state) = (&self.thread.who, self.state());
        let fresh = self
            .thread
            .conversation
            .iter()
            .enumerate()
            .skip(self.thread.transcribed);
        let lines = fresh.map(|(index, message)| {
            format!(
                "{}\n",
                self.runtime.transcript_entry(message, index, who, &state)
            )
        });
        let lines: String = lines.collect();
        if !lines.is_empty() {
            // The runtime also carries on when a hook has removed or locked the file.
            let _ = self.host.write(
                &self.runtime.transcript_path(who, self.layout),
                &lines,
                true,
            );
        }
        self.thread.transcribed = self.thread.conversation.len();
    }
}

/// As `cannot_tell`, for steps that have ended.
pub(super) fn cannot_tell_of_any(steps: &mut [StepTrace], keys: &[Key]) {
    for step in steps {
        let unobservable = &mut step.observed.unobservable;
        unobservable.extend(keys);
        unobservable.sort();
        unobservable.dedup();
        cannot_tell_of_any(&mut step.inner, keys);
    }
}
