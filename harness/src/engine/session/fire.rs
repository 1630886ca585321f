//! Firing one event: select its handlers, run them, and merge what they answer.

use std::collections::BTreeMap;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use serde_json::Value;

use super::Session;
use crate::diagnostic::{Diagnostic, Why};
use crate::engine::answer::Answer;
use crate::engine::host::Host;
use crate::engine::protocol::{Event, EventData, Job, LoopPoint};
use crate::engine::state::Selection;
use crate::limits::SHOWN_BYTES;
use crate::spec::clause;
use crate::trace::{End, Gate, GateKind, HookRun, HookStage, Key, Output, Stage, Verdict};

/// What the handlers of one firing are sent, by the name under which they list the event.
type Payloads = BTreeMap<&'static str, (&'static Event, Value)>;

/// A handler of the event, and how far it has come.
struct Candidate {
    /// Into `Config::handlers`.
    index: usize,
    /// The event, as the handler names it.
    event: &'static Event,
    stage: HookStage,
    may_only_deny: bool,
}

impl Candidate {
    fn is_selected(&self) -> bool {
        self.stage.gates.iter().all(|gate| gate.passed)
    }

    fn pass(
        &mut self,
        kind: GateKind,
        test: &str,
        Selection {
            selected,
            why,
            may_only_deny,
        }: Selection,
    ) {
        self.may_only_deny |= may_only_deny;
        self.stage.gates.push(Gate {
            kind,
            test: test.into(),
            passed: selected,
            why,
        });
    }

    fn turn_away(&mut self, kind: GateKind, why: Why) {
        self.pass(
            kind,
            "",
            Selection {
                selected: false,
                may_only_deny: false,
                why,
            },
        );
    }
}

impl<H: Host> Session<'_, H> {
    /// Fires the runtime's event at this point, if it has one, and then its companions.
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
        for (name, fields) in self.runtime.follow_up_events(data, &self.state()) {
            if let Some(event) = self
                .runtime
                .event(name)
                .filter(|_| answer.verdict != Verdict::Deny && !answer.halt)
            {
                let further = self.fire(event, &EventData::Scripted(&fields)).await;
                answer.verdict = answer.verdict.max(further.verdict);
                answer.halt |= further.halt;
                // A replacement stands for all that the model would have been told.
                if further.result.is_some() {
                    answer.result = further.result;
                    answer.for_model.clear();
                }
                answer.for_model.extend(further.for_model);
                answer.for_user.extend(further.for_user);
            }
        }
        answer
    }

    pub(super) fn deliver(&mut self, answer: &mut Answer) {
        for (path, text) in answer.files.drain(..) {
            // The model gets the preview either way.
            let _ = self.host.write(&path, &text, false);
        }
        for text in answer.for_model.drain(..) {
            self.tell_model(text);
        }
        self.tell_user(answer.for_user.drain(..));
    }

    pub(super) async fn fire(&mut self, event: &'static Event, data: &EventData<'_>) -> Answer {
        let listening = self.listening(event);
        if listening.is_empty() {
            return Answer::default();
        }
        let mut payloads = self.payloads(&listening, data);
        let mut candidates = self.select(&listening, &payloads);
        let mut selected: Vec<_> = candidates
            .iter_mut()
            .filter(|candidate| candidate.is_selected())
            .collect();
        let one_by_one = selected
            .iter()
            .any(|candidate| self.config.handlers[candidate.index].sequential);
        let wave = if one_by_one { 1 } else { selected.len().max(1) };
        let mut answers: Vec<Answer> = Vec::new();
        for wave in selected.chunks_mut(wave) {
            if answers.iter().any(|answer| answer.ends_chain) {
                let clause = self.runtime.profile().clauses.repeated_handler.clone();
                let why = Why::new(clause, "does not run: an earlier handler ended the chain");
                wave[0].turn_away(GateKind::Unreached, why);
                continue;
            }
            let answered = self.run_together(wave, &payloads).await;
            for (event, payload) in payloads.values_mut() {
                for answer in &answered {
                    self.runtime.chain(event, answer, payload);
                }
            }
            answers.extend(answered);
        }
        let merged = self.runtime.merge(event, answers);
        self.unsimulated.extend(&merged.unsimulated);
        let unanswered = |gate: &Gate| gate.kind == GateKind::Unscripted;
        for Candidate { index, stage, .. } in candidates {
            let warns = stage.gates.iter().any(unanswered);
            self.step.stages.push(Stage::Hook(Box::new(stage)));
            if warns {
                self.not_simulated(index, &merged);
            }
        }
        merged
    }

    /// The handlers of the event that are in force.
    pub(super) fn listening(&self, event: &Event) -> Vec<usize> {
        if let Some(events) = self.script.events
            && !events.iter().any(|name| self.runtime.is_named(event, name))
        {
            return Vec::new();
        }
        let in_force = |index: &usize| {
            let handler = &self.config.handlers[*index];
            self.runtime.is_named(event, &handler.event)
                && handler
                    .component
                    .is_none_or(|owner| self.active.contains(&owner))
                && !self.spent.contains(index)
                && self
                    .script
                    .only_handlers
                    .is_none_or(|only| only.contains(index))
        };
        (0..self.config.handlers.len()).filter(in_force).collect()
    }

    fn payloads(&self, listening: &[usize], data: &EventData) -> Payloads {
        let mut payloads = Payloads::new();
        for &index in listening {
            if let Some(event) = self.runtime.event(&self.config.handlers[index].event)
                && !payloads.contains_key(event.name)
            {
                let state = self.state();
                let payload = self.runtime.payload(event, data, &self.thread.who, &state);
                payloads.insert(event.name, (event, payload));
            }
        }
        payloads
    }

    fn select(&self, listening: &[usize], payloads: &Payloads) -> Vec<Candidate> {
        let handlers = &self.config.handlers;
        let mut candidates: Vec<Candidate> = Vec::new();
        for &index in listening {
            let handler = &handlers[index];
            let (event, payload) = &payloads[handler.event.as_str()];
            let (event_name, label) = (event.name.into(), handler.label());
            let stage = HookStage {
                event: event_name,
                label,
                handler: Some(index),
                gates: Vec::new(),
                run: None,
            };
            let mut candidate = Candidate {
                index,
                event,
                stage,
                may_only_deny: false,
            };
            if let Some(matcher) = &handler.matcher {
                candidate.pass(
                    GateKind::Matcher,
                    matcher,
                    self.runtime.matches(event, Some(matcher), payload),
                );
            }
            if let Some(rule) = handler.filter.as_ref().filter(|_| candidate.is_selected()) {
                candidate.pass(
                    GateKind::If,
                    rule,
                    self.runtime.filter(rule, event, payload, &self.state()),
                );
            }
            let repeated = |earlier: &&mut Candidate| {
                earlier.is_selected() && self.runtime.repeats(&handlers[earlier.index], handler)
            };
            if let Some(earlier) = candidates
                .iter_mut()
                .find(repeated)
                .filter(|_| candidate.is_selected())
            {
                let profile = self.runtime.profile();
                let why = Why::new(
                    profile.clauses.repeated_handler.clone(),
                    "is configured twice, and runs once",
                );
                if profile.last_repeat_runs {
                    earlier.turn_away(GateKind::Repeat, why)
                } else {
                    candidate.turn_away(GateKind::Repeat, why)
                }
            }
            candidates.push(candidate);
        }
        candidates
    }

    async fn run_together(
        &mut self,
        wave: &mut [&mut Candidate],
        payloads: &Payloads,
    ) -> Vec<Answer> {
        self.transcribe();
        let host = self.host;
        let running = FuturesUnordered::new();
        for (position, candidate) in wave.iter_mut().enumerate() {
            let handler = &self.config.handlers[candidate.index];
            let (event, payload) = &payloads[candidate.event.name];
            let job = self
                .runtime
                .job(event, handler, &self.thread.who, &self.state());
            let job = self.unless_silenced(candidate.index, job);
            let scripted = self.scripted_answer(&candidate.stage.label);
            if matches!(job, Job::Scripted) && scripted.is_none() {
                candidate.turn_away(
                    GateKind::Unscripted,
                    Why::new(
                        NOT_SIMULATED,
                        "not simulated: the case scripts no answer for it",
                    ),
                );
                continue;
            }
            if !matches!(job, Job::Refused(_) | Job::OnlyInPlugins(_)) {
                self.step.observed.fired.push(candidate.stage.label.clone());
                self.used_proposal |= event.proposed;
                self.spent.extend(handler.once.then_some(candidate.index));
            }
            if let Job::Process { launch, .. } = &job {
                for folder in self.runtime.folders(launch) {
                    // Without it the handler fails, and says why itself.
                    let _ = host.make_folder(&folder);
                }
            }
            if !self.host.waits_for_background()
                && let Job::Process {
                    launch,
                    background: true,
                } = job
            {
                candidate.stage.run =
                    Some(self.start_in_background(event, candidate.index, launch, payload));
                continue;
            }
            let stdin = self.runtime.stdin(handler, payload);
            running.push(async move {
                let output = match job {
                    Job::Process { launch, .. } => host.run(launch, &stdin).await,
                    Job::Silenced(end) => Output::silent(end),
                    Job::Http(post) => host.post(post, stdin.trim_end()).await,
                    Job::Scripted => Output {
                        stdout: scripted.unwrap_or_default(),
                        ..Output::silent(End::Exit(0))
                    },
                    Job::Refused(cause) | Job::OnlyInPlugins(cause) => {
                        Output::silent(End::Failed(cause))
                    }
                };
                (position, output)
            });
        }
        let mut ended: Vec<_> = running.enumerate().collect().await;
        ended.sort_by_key(|(_, (position, _))| *position);
        let read = ended.into_iter().map(|(rank, (position, output))| {
            let (event, payload) = &payloads[wave[position].event.name];
            let (mut answer, mut run) =
                self.read_ended(event, wave[position].index, payload, output);
            if wave[position].may_only_deny && answer.verdict != Verdict::Deny {
                (answer.verdict, run.verdict, answer.input, answer.reason) =
                    (Verdict::None, Verdict::None, None, None);
            }
            wave[position].stage.run = Some(run);
            Answer { rank, ..answer }
        });
        read.collect()
    }

    /// Reads the output of a handler that has ended, and files its run under the step.
    pub(super) fn read_ended(
        &mut self,
        event: &Event,
        index: usize,
        payload: &Value,
        output: Output,
    ) -> (Answer, HookRun) {
        let (answer, run) = self.read(event, index, payload, &output);
        self.record_run(event, index, &output, answer.failure);
        (answer, run)
    }

    pub(super) fn read(
        &self,
        event: &Event,
        index: usize,
        payload: &Value,
        output: &Output,
    ) -> (Answer, HookRun) {
        let handler = &self.config.handlers[index];
        let mut answer = self.runtime.read(event, handler, payload, output);
        let mut warnings = self.runtime.diagnose(handler, output, &self.state());
        warnings.append(&mut answer.warnings);
        let mut output = output.clone();
        for stream in [&mut output.stdout, &mut output.stderr] {
            stream.truncate(stream.floor_char_boundary(SHOWN_BYTES));
            stream.shrink_to_fit();
        }
        let stdin = self.script.keep_payloads.then(|| payload.to_string());
        let run = HookRun {
            stdin,
            output,
            verdict: answer.verdict,
            reading: answer.reading.take(),
            warnings,
        };
        (answer, run)
    }

    fn unless_silenced(&self, handler: usize, job: Job) -> Job {
        let silence = crate::engine::mutation::Mutation::Silence(handler);
        match job {
            _ if !self.script.mutations.contains(&silence) => job,
            Job::Process { .. } => Job::Silenced(End::Exit(0)),
            Job::Http(_) => Job::Silenced(End::Status(200)),
            _ => job,
        }
    }

    fn scripted_answer(&self, label: &str) -> Option<String> {
        let mut scripted = self.answers.iter().rev().flat_map(|answers| answers.iter());
        let (_, answer) = scripted.find(|(part, _)| label.contains(part.as_str()))?;
        Some(
            answer
                .as_str()
                .map_or_else(|| answer.to_string(), String::from),
        )
    }

    fn not_simulated(&mut self, index: usize, others: &Answer) {
        let handler = &self.config.handlers[index];
        let text = format!(
            "a {} handler is not simulated: {}",
            handler.event,
            crate::text::clip(&handler.label(), 80)
        );
        let help = "Script what it answers under `answers`, by a part of its prompt or of its server/tool.";
        let warning = Diagnostic {
            place: Some(handler.place.clone()),
            ..Diagnostic::new(NOT_SIMULATED, text, help)
        };
        self.step.stages.push(Stage::Warning(warning));
        if others.verdict != Verdict::Deny && self.step.observed.outcome.is_none() {
            self.cannot_tell(&[Key::Outcome, Key::By, Key::Verdict]);
        }
    }
}

const NOT_SIMULATED: crate::spec::ClauseId = clause!("handler.not-simulated");
