//! A tool call, from the model's request through hooks, rules and the user to its result.

use std::mem::{replace, take};
use std::sync::{Arc, LazyLock};

use futures_util::future::BoxFuture;
use serde_json::Value;

use super::offer::Offer;
use super::record::skipped;
use super::turn::Flow;
use super::{Session, Thread};
use crate::engine::answer::Answer;
use crate::engine::conversation::Message;
use crate::engine::host::Host;
use crate::engine::protocol::{
    Agent, Change, Effect, EventData, Finished, Identity, LoopPoint, Subagent,
};
use crate::engine::state::ToolCall;
use crate::limits::TAIL_CALLS;
use crate::step::{Action, Call, Step};
use crate::trace::{By, Key, Outcome, StepTrace, Verdict};

/// A call that does not run, and what the model is told of that.
pub struct Stopped {
    pub outcome: Outcome,
    pub by: Option<By>,
    pub told: String,
    pub flow: Flow,
}

impl Stopped {
    pub fn new(outcome: Outcome, told: impl Into<String>) -> Self {
        Self {
            outcome,
            by: None,
            told: told.into(),
            flow: Flow::GoOn,
        }
    }

    pub fn denied(by: By, told: impl Into<String>) -> Self {
        Self {
            by: Some(by),
            ..Self::new(Outcome::Denied, told)
        }
    }
}

impl<'a, H: Host> Session<'a, H> {
    /// One reply of the model: a call, or a batch of them.
    pub(super) async fn calls(&mut self, step: &'a Step, offer: &Offer) -> Flow {
        let is_batch = matches!(step.action, Action::Batch(_));
        let steps = if is_batch {
            step.inner()
        } else {
            std::slice::from_ref(step)
        };
        let mut written = Vec::new();
        for step in steps {
            if let Action::Call(call) = &step.action {
                let asked = ToolCall {
                    tool: self.runtime.hooked_name(&call.tool).into(),
                    input: call.input.clone(),
                };
                written.push((step, call, format!("toolu_{}", self.next_id()), asked));
            }
        }
        let reply = Message::Calls(
            written
                .iter()
                .map(|(_, _, id, asked)| (id.clone(), asked.clone()))
                .collect(),
        );
        let after = self
            .around_request(LoopPoint::AfterModel, offer, Some(&reply))
            .await;
        if after.halt {
            (self.step.observed.outcome, self.step.inner) =
                (Some(Outcome::Skipped), skipped(step).inner);
            return self.halt(after);
        }
        if let Some(text) = after.reply {
            return self.say_instead(step, &text).await;
        }
        self.append(reply);

        let (mut flow, mut finished, mut deferred) = (Flow::GoOn, Vec::new(), false);
        for (step, call, id, asked) in written {
            let batch = is_batch.then(|| self.open_within_batch());
            self.answers.push(&step.answers);
            let (told, next) = self.call(call, &asked, &id, offer).await;
            self.answers.pop();
            let outcome = &mut self.step.observed.outcome;
            // Only one call can be resumed, so only the first is kept.
            if *outcome == Some(Outcome::Deferred) && replace(&mut deferred, true) {
                *outcome = Some(Outcome::Skipped);
            }
            if let Some(batch) = batch {
                self.observe_effects(step).await;
                self.close_within_batch(batch);
            }
            flow = flow.max(next);
            finished.push(Finished {
                call: asked,
                id,
                told,
            });
        }
        if flow == Flow::End {
            return flow;
        }
        let answer = self
            .fire_at(LoopPoint::AfterBatch, &EventData::Batch(&finished))
            .await;
        if answer.halt {
            self.halt(answer)
        } else {
            Flow::GoOn
        }
    }

    /// A hook has put text in the place of the model's calls, so the turn tries to end.
    async fn say_instead(&mut self, step: &Step, text: &str) -> Flow {
        self.step.observed.outcome = Some(Outcome::Skipped);
        self.step.inner = skipped(step).inner;
        self.note(
            &self.runtime.profile().clauses.halt,
            "a hook replaces the reply, so no call is made",
        );
        self.append(Message::Say(text.into()));
        let mut answer = self.consult_on_stop(text, false).await;
        if answer.verdict != Verdict::Deny || answer.halt {
            return Flow::End;
        }
        answer.for_model.extend(answer.reason.take());
        self.deliver(&mut answer);
        Flow::GoOn
    }

    fn open_within_batch(&mut self) -> StepTrace {
        let batch = take(&mut self.step);
        (self.step.observed.tools, self.step.observed.tool_mode) =
            (batch.observed.tools.clone(), batch.observed.tool_mode);
        batch
    }

    fn close_within_batch(&mut self, batch: StepTrace) {
        let call = replace(&mut self.step, batch);
        let all = &mut self.step.observed;
        all.fired.extend_from_slice(&call.observed.fired);
        all.model_sees.extend_from_slice(&call.observed.model_sees);
        all.user_sees.extend_from_slice(&call.observed.user_sees);
        all.hooks.extend_from_slice(&call.observed.hooks);
        all.effects
            .called
            .extend_from_slice(&call.observed.effects.called);
        self.step.inner.push(call);
    }

    async fn call(
        &mut self,
        script: &'a Call,
        asked: &ToolCall,
        id: &str,
        offer: &Offer,
    ) -> (Value, Flow) {
        let mut before = Answer::default();
        let permitted = self.permit(asked, script, id, offer, &mut before).await;
        self.step.inner = script.steps.iter().map(skipped).collect();
        let (told, failed, mut after, mut flow) = match permitted {
            Ok(call) => {
                self.step.observed.outcome = Some(Outcome::Allowed);
                let (effect, after) = self.execute(script, &call, id).await;
                (
                    after.result.clone().unwrap_or(effect.told),
                    effect.error.is_some(),
                    after,
                    Flow::GoOn,
                )
            }
            Err(Stopped {
                outcome,
                by,
                told,
                flow,
            }) => {
                (self.step.observed.outcome, self.step.observed.by) = (Some(outcome), by);
                let after = self.report_unfit(asked, id, outcome, &told).await;
                (Value::String(told), true, after, flow)
            }
        };
        if let Some(tail) = after.tail_call.take() {
            return self.tail_call(asked, tail, id, offer).await;
        }
        if self.thread.report.is_some() {
            flow = Flow::End;
        }
        self.tell_result(id, told.clone(), failed);
        self.deliver(&mut before);
        self.deliver(&mut after);
        for answer in [before, after].into_iter().filter(|answer| answer.halt) {
            flow = self.halt(answer);
        }
        (told, flow)
    }

    /// Where hooks have heard of a call that could never run, they hear of its failure too.
    async fn report_unfit(
        &mut self,
        call: &ToolCall,
        id: &str,
        outcome: Outcome,
        error: &str,
    ) -> Answer {
        let is_unfit = matches!(outcome, Outcome::Unavailable | Outcome::Invalid);
        if !is_unfit || !self.runtime.departures().checks_after_hooks {
            return Answer::default();
        }
        let effect = &Effect {
            error: Some(error.into()),
            ..Effect::default()
        };
        let data = EventData::Result { call, id, effect };
        self.consult(LoopPoint::ToolFailure, &data).await
    }

    /// Plays the call that a hook asks for after a finished one. Boxed, since it may lead to another.
    fn tail_call<'s>(
        &'s mut self,
        first: &'s ToolCall,
        tail: ToolCall,
        id: &'s str,
        offer: &'s Offer,
    ) -> BoxFuture<'s, (Value, Flow)> {
        /// The case says nothing of such a call.
        static UNSCRIPTED: LazyLock<Call> = LazyLock::new(Call::default);
        Box::pin(async move {
            let clause = &self.runtime.profile().clauses.failed_call;
            if self.thread.tail_calls >= TAIL_CALLS {
                self.note(
                    clause,
                    format!(
                        "hooks have asked for {TAIL_CALLS} calls in a row, and the mock stops there"
                    ),
                );
                self.cannot_tell(&[Key::Outcome, Key::By, Key::Fired, Key::ModelSees]);
                return (Value::Null, Flow::End);
            }
            self.note(
                clause,
                format!(
                    "a hook asks for a call to {}, whose result counts instead",
                    tail.tool
                ),
            );
            self.thread
                .who
                .original_tool
                .get_or_insert(first.tool.clone());
            self.thread.tail_calls += 1;
            let finished = self.call(&UNSCRIPTED, &tail, id, offer).await;
            self.thread.tail_calls = 0;
            self.thread.who.original_tool = None;
            finished
        })
    }

    async fn execute(&mut self, script: &'a Call, call: &ToolCall, id: &str) -> (Effect, Answer) {
        self.fire_for(LoopPoint::BeforeRun, call, id, Verdict::None)
            .await;
        let mut effect = self
            .runtime
            .perform(call, script.result.as_ref(), &self.state());
        self.let_time_pass();
        if let Some(tool) = self.runtime.tool(&call.tool)
            && tool.role == crate::engine::tool::Role::Shell
        {
            let command = call.text(tool.main).unwrap_or_default();
            self.commands_run.push(command.into());
        }
        for change in take(&mut effect.changes) {
            // Outside the scratch folders the call succeeds and changes nothing.
            let _ = match change {
                Change::Write(path, text) => self.host.write(&path, &text, false),
                Change::Remove(path) => self.host.remove(&path),
            };
        }
        if let Some(warning) = effect.not_simulated.take() {
            self.leave_unchecked(warning);
        }
        if let Some(mode) = effect.mode.take() {
            (self.thread.mode, self.thread.offer) = (mode, None);
        }
        self.activate(effect.skill);
        self.thread.report = effect.report.take();
        if let Some(subagent) = effect.subagent.take() {
            let (agent, said) = self.delegate(subagent, &script.steps).await;
            effect = self.runtime.subagent_result(&agent, &said, effect);
        }
        // A subagent's shell starts afresh for each command.
        if let Some(cwd) = effect
            .cwd
            .take()
            .filter(|cwd| self.thread.who.agent.is_none() && *cwd != self.thread.cwd)
        {
            let from = replace(&mut self.thread.cwd, cwd);
            self.fire_at(
                LoopPoint::CwdChanged,
                &EventData::CwdChanged { from: &from },
            )
            .await;
        }
        if effect.unreported {
            if effect.error.is_some() {
                let text = "the call failed, and no hook hears of that";
                self.note(&self.runtime.profile().clauses.failed_call, text);
            }
            return (effect, Answer::default());
        }
        let apart =
            effect.error.is_some() && self.runtime.event_at(LoopPoint::ToolFailure).is_some();
        if let Some(success) = self
            .runtime
            .event_at(LoopPoint::AfterTool)
            .filter(|event| apart && !self.listening(event).is_empty())
        {
            let text = format!("the call failed, so {} does not fire", success.name);
            self.note(&self.runtime.profile().clauses.failed_call, text);
        }
        let point = if apart {
            LoopPoint::ToolFailure
        } else {
            LoopPoint::AfterTool
        };
        let after = self
            .consult(
                point,
                &EventData::Result {
                    call,
                    id,
                    effect: &effect,
                },
            )
            .await;
        (effect, after)
    }

    /// Plays a subagent's steps in a thread of its own. Boxed, since they may start another.
    fn delegate<'s>(
        &'s mut self,
        subagent: Subagent,
        steps: &'a [Step],
    ) -> BoxFuture<'s, (Agent, String)> {
        Box::pin(async move {
            let agent = Agent {
                id: format!("a{:016x}", self.next_id()),
                kind: subagent.kind,
            };
            self.transcribe();
            let thread = Thread {
                who: Identity {
                    agent: Some(agent.clone()),
                    ..self.thread.who.clone()
                },
                cwd: self.thread.cwd.clone(),
                mode: subagent.mode.unwrap_or_else(|| self.thread.mode.clone()),
                tools: subagent.tools,
                conversation: Arc::new(vec![Message::User(subagent.prompt.clone())]),
                prompt: subagent.prompt,
                ..Thread::default()
            };
            let (parent, active) = (replace(&mut self.thread, thread), self.active.len());
            self.activate(subagent.component);
            self.fire_at(LoopPoint::SubagentStart, &EventData::SubagentStart)
                .await;
            if self.runtime.departures().subagent_has_a_turn {
                let prompt = self.thread.prompt.clone();
                self.fire_at(LoopPoint::Prompt, &EventData::Prompt(&prompt))
                    .await;
            }
            self.catch_up().await;
            let (step, mut inner) = (take(&mut self.step), Vec::new());
            let said = self.converse(steps, &mut inner).await;
            self.step = StepTrace { inner, ..step };
            let said = self.thread.report.take().unwrap_or(said);
            self.thread = parent;
            self.active.truncate(active);
            (agent, said)
        })
    }
}
