//! Writing down what happens: the step's trace, the conversation and its transcript.

use std::mem::take;
use std::sync::Arc;

use serde_json::Value;

use super::Session;
use crate::diagnostic::{Diagnostic, RuleId, Why};
use crate::engine::answer::{Answer, HookAction};
use crate::engine::conversation::Message;
use crate::engine::host::Host;
use crate::spec::ClauseId;
use crate::step::Step;
use crate::text::plain;
use crate::trace::{By, Key, Observed, Outcome, Stage, StepTrace};

pub fn skipped(step: &Step) -> StepTrace {
    let observed = Observed {
        outcome: Some(Outcome::Skipped),
        ..Observed::default()
    };
    StepTrace {
        observed,
        stages: Vec::new(),
        inner: step.inner().iter().map(skipped).collect(),
    }
}

impl<'a, H: Host> Session<'a, H> {
    /// Begins a step, which `close` ends.
    pub(super) fn open(&mut self, step: &'a Step) {
        self.open_steps.push(step);
        self.apply_unsimulated();
    }

    /// Text for the model that no request takes counts for the next step too.
    pub(super) async fn close(&mut self, step: &Step, leads_to_a_request: bool) -> StepTrace {
        self.observe_effects(step).await;
        self.open_steps.pop();
        let mut trace = take(&mut self.step);
        let model_sees = &mut trace.observed.model_sees;
        if leads_to_a_request {
            model_sees.splice(0..0, take(&mut self.agent.unsent));
        } else {
            self.agent.unsent.extend_from_slice(model_sees);
        }
        trace
    }

    /// Ends a stretch that belongs to no step.
    pub(super) async fn close_outside(&mut self) {
        self.flush_effects().await;
        let mut stretch = take(&mut self.step);
        stretch
            .stages
            .retain(|stage| !matches!(stage, Stage::Request { .. }));
        self.outside.extend(stretch.stages);
        self.outside_runs.extend(stretch.observed.hooks);
    }

    /// Records the handlers that have just run under the step that ended the turn, if one did.
    pub(super) fn move_to_last_step(&mut self, traces: &mut [StepTrace]) {
        if self.has_outlasted_steps {
            return;
        }
        let mut steps = traces.iter_mut();
        if let Some(last) = steps.rfind(|step| step.observed.outcome != Some(Outcome::Skipped)) {
            last.observed.fired.append(&mut self.step.observed.fired);
            last.observed.hooks.append(&mut self.step.observed.hooks);
            if !self.step.observed.is_known(Key::Hooks) {
                last.observed.mark_unknown(&[Key::Hooks]);
            }
            last.stages.append(&mut self.step.stages);
        }
    }

    /// A runtime that does not start loads no settings, which counts as dropping them.
    pub(super) fn record_refusal_to_start(&mut self) {
        if self
            .outside
            .iter()
            .any(|stage| stage.dropped_settings().is_some())
        {
            return;
        }
        let title = self.runtime.profile().title;
        let warning = match self.config.faults.last() {
            Some(fault) if self.config.refuses_to_start => Diagnostic {
                why: Why::new(fault.why.clause.clone(), format!("{title} does not start")),
                place: None,
                ..fault.clone()
            },
            _ => Diagnostic::new(
                self.runtime.profile().clauses.settings_sources.clone(),
                format!(
                    "{title} does not start, since its settings forbid {} mode",
                    self.agent.mode
                ),
                "Choose another `mode`.",
            ),
        };
        self.outside
            .push(Stage::Warning(warning.of_kind(RuleId::FileIgnored)));
    }

    pub(super) fn set_outcome(&mut self, outcome: Outcome, by: Option<By>) {
        self.step.observed.outcome = Some(outcome);
        self.step.observed.by = by;
        self.doubt_outcome_if_refused();
    }

    pub(super) fn note(&mut self, clause: &ClauseId, text: impl Into<String>) {
        let why = Why::new(clause.clone(), text);
        self.step.stages.push(Stage::Note(why));
    }

    pub(super) fn append(&mut self, message: Message) {
        Arc::make_mut(&mut self.agent.conversation).push(message);
    }

    /// Passes on the text of an answer, and leaves the rest of it.
    pub(super) fn deliver(&mut self, answer: &mut Answer) {
        for (action, _) in &answer.actions {
            if let HookAction::SaveFile(path, text) = action {
                // The model gets the preview either way.
                let _ = self.host.write(path, text, false);
            }
        }
        for text in answer.for_model.drain(..) {
            self.tell_model(text);
        }
        self.tell_user(answer.for_user.drain(..));
    }

    pub(super) fn tell_model(&mut self, text: String) {
        self.step.observed.model_sees.push(text.clone());
        self.append(Message::User(text));
    }

    /// What a hook gave as its reason for ending the turn waits for the next one.
    pub(super) fn keep_for_next_turn(&mut self, texts: Vec<String>) {
        for text in texts {
            self.agent.unsent.push(text.clone());
            self.append(Message::User(text));
        }
    }

    pub(super) fn tell_result(&mut self, id: &str, told: Value, response: Option<Value>) {
        let blocks = match &told {
            Value::Array(blocks) => blocks.as_slice(),
            single => std::slice::from_ref(single),
        };
        for block in blocks {
            let text = plain(block.get("text").unwrap_or(block));
            self.step.observed.model_sees.push(text);
        }
        self.append(Message::Result {
            id: id.into(),
            told,
            failed: response.is_none(),
            response,
        });
    }

    pub(super) fn tell_user(&mut self, texts: impl IntoIterator<Item = String>) {
        self.step.observed.user_sees.extend(texts);
    }

    /// Brings the transcript file up to date, which matters only to a handler that is about to run.
    pub(super) fn write_transcript(&mut self) {
        let who = &self.agent.who;
        let state = self.state();
        let mut lines = String::new();
        for index in self.agent.transcribed..state.conversation.len() {
            let entry =
                self.runtime
                    .transcript_entry(&state.conversation[index], index, who, &state);
            lines += &format!("{entry}\n");
        }
        if !lines.is_empty() {
            let file = self.runtime.transcript_path(who, self.layout);
            // The runtime also carries on when a hook has removed or locked the file.
            let _ = self.host.write(&file, &lines, true);
        }
        self.agent.transcribed = self.agent.conversation.len();
    }
}
