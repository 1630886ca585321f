//! Firing one event: run the handlers that it selects, and merge what they answer.

use std::sync::Arc;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use serde_json::Value;

use super::Session;
use super::scripted::http_response;
use super::select::{Candidate, Payloads};
use crate::diagnostic::{Diagnostic, Why};
use crate::engine::answer::{Answer, HookAction, Interpretation};
use crate::engine::failure::missing_home_script;
use crate::engine::host::{Host, Launch, Post};
use crate::engine::mutation::Mutation;
use crate::engine::protocol::{Event, EventData, FollowUp, Job, LoopPoint};
use crate::limits::SHOWN_BYTES;
use crate::spec::{ClauseId, clause};
use crate::text::{clip, plain};
use crate::trace::{End, GateKind, HookRun, Key, Output, Stage, Verdict};

const NOT_SIMULATED: ClauseId = clause!("handler.not-simulated");

/// A handler that the event waits for.
enum PendingOutput {
    Process(Launch, String),
    Http(Post, String),
    /// Its output is known without running anything.
    Known(Output),
}

impl PendingOutput {
    async fn output(self, host: &impl Host) -> Output {
        match self {
            Self::Process(launch, stdin) => host.run(launch, &stdin).await,
            Self::Http(post, body) => host.post(post, body.trim_end()).await,
            Self::Known(output) => output,
        }
    }
}

impl<H: Host> Session<'_, H> {
    /// Fires the runtime's event at this point, if it has one, and then those that follow it up.
    /// Their text is delivered here; what else they ask for is the caller's to do.
    pub(super) async fn fire_at(&mut self, point: LoopPoint, data: &EventData<'_>) -> Answer {
        let mut answer = self.consult(point, data).await;
        self.deliver(&mut answer);
        answer
    }

    /// As `fire_at`, but with the text still to be delivered.
    pub(super) async fn consult(&mut self, point: LoopPoint, data: &EventData<'_>) -> Answer {
        let mut answer = match self.runtime.event_at(point) {
            Some(event) => self.fire(event, data).await,
            None => Answer::default(),
        };
        let events = self.runtime.follow_up_events(data, &self.state());
        self.follow_up(events, &mut answer).await;
        answer
    }

    /// The one answer to several events, with its text still to be delivered.
    pub(super) async fn fire_each(&mut self, events: Vec<FollowUp>) -> Answer {
        let mut answer = Answer::default();
        self.follow_up(events, &mut answer).await;
        answer
    }

    /// Adds to an answer that of each further event, until one denies or ends the turn.
    async fn follow_up(&mut self, events: Vec<FollowUp>, answer: &mut Answer) {
        for (name, fields) in events {
            if answer.denies() || answer.ends_turn() {
                return;
            }
            let Some(event) = self.runtime.event(name) else {
                continue;
            };
            let mut further = self.fire(event, &EventData::Scripted(&fields)).await;
            // A replacement stands for all that the model would have been told.
            if further.result().is_some() {
                answer.for_model.clear();
            }
            if further.verdict() < answer.verdict() {
                further.remove(|action| matches!(action, HookAction::Decide(_)));
            }
            answer.for_model.extend(further.for_model);
            answer.for_user.extend(further.for_user);
            answer.actions.extend(further.actions);
        }
    }

    pub(super) async fn fire(&mut self, event: &'static Event, data: &EventData<'_>) -> Answer {
        let in_force = self.handlers_for(event);
        if in_force.is_empty() {
            return Answer::default();
        }
        let mut payloads = self.payloads(&in_force, data);
        let mut candidates = self.select(&in_force, &payloads);
        let selected: Vec<_> = candidates
            .iter_mut()
            .filter(|one| one.is_selected())
            .collect();
        let handlers = &self.config.handlers;
        let groups = if selected.iter().any(|one| handlers[one.index].sequential) {
            selected.into_iter().map(|one| vec![one]).collect()
        } else {
            let runs_first =
                |one: &&mut Candidate| self.runtime.runs_first(event, &handlers[one.index]);
            let (first, rest): (Vec<_>, Vec<_>) = selected.into_iter().partition(runs_first);
            vec![first, rest]
        };
        let answers = self.run_in_turn(groups, &mut payloads).await;
        let merged = self.runtime.merge(event, answers);
        self.apply_immediate_actions(&merged);
        for Candidate {
            index,
            mut stage,
            doubt,
            ..
        } in candidates
        {
            // A payload may name the tool as another runtime does, or after the permission that it needs.
            if let EventData::Call { call, .. } | EventData::Result { call, .. } = data
                && let Some(sent) = stage.run.as_mut().and_then(|run| run.call.as_mut())
            {
                sent.tool.clone_from(&call.tool);
            }
            if let Some(why) = doubt {
                let text = format!(
                    "it is not known whether this handler runs: its matcher {}",
                    why.text
                );
                let warning = Diagnostic::new(why.clause, text, "Simplify the matcher.");
                let place = self.config.handlers[index].place.clone();
                self.mark_unknown_because(Key::ALL, warning.at(place));
            }
            let is_unscripted = stage
                .gates
                .iter()
                .any(|gate| gate.kind == GateKind::Unscripted);
            self.step.stages.push(Stage::Hook(Box::new(stage)));
            if is_unscripted {
                self.warn_of_unscripted(index, &merged);
            }
        }
        merged
    }

    /// Carries out the actions that mean the same on every event. The others are the caller's.
    fn apply_immediate_actions(&mut self, answer: &Answer) {
        for (action, _) in &answer.actions {
            match action {
                HookAction::LeaveStepUnchecked(gap) => {
                    self.mark_unknown_because(&gap.keys, gap.warning.clone())
                }
                HookAction::LeaveSessionUnchecked(keys) => self.unsimulated.extend(keys),
                HookAction::ClearConversation => {
                    self.agent.conversation = Arc::default();
                    self.agent.transcribed = 0;
                }
                _ => {}
            }
        }
    }

    /// Runs one group after another. An answer can change what later groups are sent, or keep them from running.
    async fn run_in_turn(
        &mut self,
        groups: Vec<Vec<&mut Candidate>>,
        payloads: &mut Payloads,
    ) -> Vec<Answer> {
        let mut answers: Vec<Answer> = Vec::new();
        for mut group in groups {
            let skips = |action: &HookAction| matches!(action, HookAction::SkipLaterHandlers);
            let is_approved =
                |answer: &&Answer| answer.verdict() == Verdict::Ask && self.approves_within_chain();
            let mut standing = answers.iter().filter(|answer| !is_approved(answer));
            if let Some(clause) = standing.find_map(|answer| answer.find(skips)) {
                for candidate in group {
                    let why = Why::new(
                        clause.clone(),
                        "does not run: an earlier handler ended the chain",
                    );
                    candidate.skip(GateKind::Unreached, why);
                }
                continue;
            }
            let ended_before = answers.len();
            for (mut answer, end) in self.run_together(&mut group, payloads).await {
                for (event, payload) in payloads.values_mut() {
                    self.runtime.chain(event, &answer, &end, payload);
                }
                answer.rank += ended_before;
                answers.push(answer);
            }
        }
        answers
    }

    /// The answers come in the configured order, each ranked by when its handler ended.
    async fn run_together(
        &mut self,
        selected: &mut [&mut Candidate],
        payloads: &Payloads,
    ) -> Vec<(Answer, End)> {
        if selected.is_empty() {
            return Vec::new();
        }
        self.write_transcript();
        let host = self.host;
        let running = FuturesUnordered::new();
        for (position, candidate) in selected.iter_mut().enumerate() {
            let (_, payload) = &payloads[candidate.event.name];
            if let Some(awaited) = self.prepare(candidate, payload) {
                running.push(async move { (position, awaited.output(host).await) });
            }
        }
        let mut ended: Vec<_> = running.enumerate().collect().await;
        ended.sort_by_key(|(_, (position, _))| *position);
        let mut answers = Vec::new();
        for (rank, (position, output)) in ended {
            let candidate = &mut *selected[position];
            let (event, payload) = &payloads[candidate.event.name];
            let (mut answer, mut run) = self.read_ended(event, candidate.index, payload, output);
            if candidate.may_only_deny && !answer.denies() {
                answer.discard_decision();
                run.verdict = Verdict::None;
            }
            answers.push((Answer { rank, ..answer }, run.output.end.clone()));
            candidate.stage.run = Some(run);
        }
        answers
    }

    /// None if there is nothing to wait for: the handler is in the background, or is not simulated.
    fn prepare(&mut self, candidate: &mut Candidate, payload: &Value) -> Option<PendingOutput> {
        let handler = &self.config.handlers[candidate.index];
        let job = self
            .runtime
            .job(candidate.event, handler, &self.agent.who, &self.state());
        let job = self.unless_silenced(candidate.index, job);
        let stdin = self.stdin(handler, payload);
        let awaited = match job {
            Job::Refused(cause) | Job::OnlyInPlugins(cause) => {
                return Some(PendingOutput::Known(Output::silent(End::Failed(cause))));
            }
            Job::Scripted => {
                let Some(stdout) = self.scripted_answer(&candidate.stage.label).map(plain) else {
                    let text = "not simulated: the case scripts no answer for it";
                    candidate.skip(GateKind::Unscripted, Why::new(NOT_SIMULATED, text));
                    return None;
                };
                Some(PendingOutput::Known(Output {
                    stdout,
                    ..Output::silent(End::Exit(0))
                }))
            }
            Job::Silenced(end) => Some(PendingOutput::Known(Output::silent(end))),
            Job::Http(_) if let Some(answer) = self.scripted_answer(&candidate.stage.label) => {
                Some(PendingOutput::Known(http_response(answer)))
            }
            Job::Http(post) => Some(PendingOutput::Http(post, stdin)),
            Job::Process { launch, background } => {
                for directory in self.runtime.directories(&launch) {
                    // Without it the handler fails, and says why itself.
                    let _ = self.host.make_directory(&directory);
                }
                if background && !self.host.waits_for_background() {
                    let run =
                        self.start_in_background(candidate.event, candidate.index, launch, payload);
                    candidate.stage.run = Some(run);
                    None
                } else {
                    Some(PendingOutput::Process(launch, stdin))
                }
            }
        };
        self.step.observed.fired.push(candidate.stage.label.clone());
        self.used_proposal |= candidate.event.proposed;
        awaited
    }

    /// Reads the output of a handler that has ended, and records its run under the step.
    pub(super) fn read_ended(
        &mut self,
        event: &Event,
        index: usize,
        payload: &Value,
        output: Output,
    ) -> (Answer, HookRun) {
        let (read, mut run) = self.read(event, index, payload, &output);
        run.warnings
            .extend(self.record_run(event, index, &output, &read));
        let removes = |action: &HookAction| matches!(action, HookAction::RemoveHandler);
        if read.answer.find(removes).is_some() {
            self.removed_handlers.push(index);
        }
        (read.answer, run)
    }

    pub(super) fn read(
        &self,
        event: &Event,
        index: usize,
        payload: &Value,
        output: &Output,
    ) -> (Interpretation, HookRun) {
        let handler = &self.config.handlers[index];
        let mut read = self.runtime.read(event, handler, payload, output);
        let mut warnings = self.runtime.diagnose(handler, output, &self.state());
        warnings.extend_from_slice(&read.warnings);
        if matches!(output.end, End::Exit(1..) | End::Failed(_)) && !output.stderr.is_empty() {
            warnings.splice(..0, missing_home_script(&handler.label(), &self.state()));
        }
        if output.was_refused() {
            // They would blame the handler for the sandbox's doing.
            warnings.clear();
        }
        let mut shown = output.clone();
        for stream in [&mut shown.stdout, &mut shown.stderr] {
            stream.truncate(stream.floor_char_boundary(SHOWN_BYTES));
            stream.shrink_to_fit();
        }
        let run = HookRun {
            stdin: self.scenario.keep_payloads.then(|| {
                self.scripted_stdin()
                    .map_or_else(|| payload.to_string(), String::from)
            }),
            call: self
                .scenario
                .keep_payloads
                .then(|| event.call_in(payload))
                .flatten(),
            output: shown,
            verdict: read.answer.verdict(),
            reading: read.why.take(),
            warnings,
        };
        (read, run)
    }

    fn unless_silenced(&self, handler: usize, job: Job) -> Job {
        let silence = Mutation::Silence(handler);
        match job {
            _ if !self.scenario.mutations.contains(&silence) => job,
            Job::Process { .. } => Job::Silenced(End::Exit(0)),
            Job::Http(_) => Job::Silenced(End::Status(200)),
            _ => job,
        }
    }

    fn warn_of_unscripted(&mut self, index: usize, others: &Answer) {
        let handler = &self.config.handlers[index];
        let label = handler.label();
        let text = format!(
            "a {} handler is not simulated: {}",
            handler.event,
            clip(&label, 80)
        );
        let help = "Script what it answers under `answers`, by a part of its prompt or of its server/tool.";
        let warning = Diagnostic::new(NOT_SIMULATED, text, help).at(handler.place.clone());
        self.step.stages.push(Stage::Warning(warning));
        self.mark_unknown(&[Key::Fired]);
        if !others.denies() {
            self.mark_unknown(&[Key::ModelSees, Key::UserSees]);
        }
        // It cannot undo another's denial, nor an outcome that is settled.
        if !others.denies() && self.step.observed.outcome.is_none() {
            self.mark_unknown(&[Key::Outcome, Key::By, Key::Verdict]);
        }
    }
}
