//! One turn: its prompt, then a request for each of the model's replies, until the turn ends.

use serde_json::Value;

use super::offer::Offer;
use super::prompt::Recipient;
use super::record::skipped;
use super::stop::StopHistory;
use super::{Extent, IMPLIED_PROMPT, LAST_WORD, Session};
use crate::diagnostic::Why;
use crate::engine::answer::Answer;
use crate::engine::conversation::Message;
use crate::engine::host::Host;
use crate::engine::protocol::{EventData, Flow, LoopPoint};
use crate::limits::UNSCRIPTED_REQUESTS;
use crate::step::{Action, Step};
use crate::trace::{By, Outcome, Stage, StepTrace, Verdict};

impl<'a, H: Host> Session<'a, H> {
    /// Only the first turn can lack a prompt of its own.
    pub(super) async fn turn(&mut self, steps: &'a [Step], traces: &mut Vec<StepTrace>) {
        let Some((step, replies)) = steps.split_first() else {
            return;
        };
        let Action::Prompt(prompt) = &step.action else {
            let recipient = self.submit(IMPLIED_PROMPT, None).await;
            self.close_outside().await;
            return self.answer(recipient, steps, traces).await;
        };
        self.apply_unsimulated_reload();
        self.open(step);
        let recipient = self.submit(prompt, Some(step)).await;
        let is_submitted = !matches!(recipient, Recipient::Nobody);
        let position = traces.len();
        traces.push(self.close(step, is_submitted).await);

        let requests_before = self.requests;
        self.answer(recipient, replies, traces).await;
        // A hook that keeps the turn's first request from being made has denied the prompt.
        // An `event:` step can end the turn too, and that is no doing of the prompt's.
        let has_events = replies
            .iter()
            .any(|step| matches!(step.action, Action::Event { .. }));
        if is_submitted && self.requests == requests_before && !has_events {
            traces[position].observed.outcome = Some(Outcome::Denied);
            traces[position].observed.by = Some(By::Hook);
        }
    }

    async fn answer(
        &mut self,
        recipient: Recipient,
        replies: &'a [Step],
        traces: &mut Vec<StepTrace>,
    ) {
        match recipient {
            Recipient::Nobody => {
                for step in replies {
                    let skipped = self.skip(step, traces).await;
                    traces.push(skipped);
                }
            }
            Recipient::Model => {
                self.converse(replies, traces).await;
            }
            Recipient::Subagent(parent) => {
                let said = self.converse(replies, traces).await;
                self.leave_subagent(*parent);
                // Its report ends the turn of the main agent too.
                self.consult_on_stop(&said, false).await;
                self.move_to_last_step(traces);
                self.close_outside().await;
            }
        }
    }

    /// What happens at the end of a step that a request will follow.
    pub(super) async fn lead_to_request(&mut self) {
        self.collect_background().await;
        let no_fields = EventData::Scripted(&Value::Null);
        self.fire_at(LoopPoint::NextRequest, &no_fields).await;
    }

    /// Plays the model's replies, and returns the last thing that it said.
    pub(super) async fn converse(
        &mut self,
        replies: &'a [Step],
        traces: &mut Vec<StepTrace>,
    ) -> String {
        let mut flow = Flow::Continue;
        let mut stops = StopHistory::default();
        for step in replies {
            if flow == Flow::AwaitPrompt && !matches!(step.action, Action::Event { .. }) {
                stops = StopHistory::default();
                flow = self.prompt_again().await;
            }
            if let Action::Event { name, input } = &step.action {
                // An event needs no request, so it also fires after the model's final message.
                self.open(step);
                flow = flow.max(self.scripted_event(name, input).await);
                traces.push(self.close(step, false).await);
            } else if flow == Flow::EndTurn {
                let skipped = self.skip(step, traces).await;
                traces.push(skipped);
            } else {
                self.open(step);
                flow = self.reply(step, &mut stops).await;
                traces.push(self.close(step, flow == Flow::Continue).await);
            }
        }
        let has_a_last_word =
            self.scenario.extent == Extent::WholeSession || self.agent.is_subagent();
        if flow == Flow::Continue && has_a_last_word {
            self.finish_unscripted(&mut stops).await;
        }
        self.close_outside().await;
        stops.last_said
    }

    /// The user goes on after declining a call.
    async fn prompt_again(&mut self) -> Flow {
        self.apply_unsimulated_reload();
        let recipient = self.submit(IMPLIED_PROMPT, None).await;
        self.agent.unsent.clear();
        self.close_outside().await;
        match recipient {
            Recipient::Nobody => Flow::EndTurn,
            _ => Flow::Continue,
        }
    }

    /// Once its steps have run out, the model tries to end the turn until the hooks let it.
    async fn finish_unscripted(&mut self, stops: &mut StopHistory) {
        for _ in 0..UNSCRIPTED_REQUESTS {
            if self.request().await.is_none() {
                return;
            }
            self.has_outlasted_steps |= !self.agent.is_subagent();
            if self.say(LAST_WORD, stops).await == Flow::EndTurn {
                return;
            }
        }
    }

    async fn reply(&mut self, step: &'a Step, stops: &mut StopHistory) -> Flow {
        let Some(offer) = self.request().await else {
            self.leave_unplayed(step);
            return Flow::EndTurn;
        };
        let flow = if let Action::Say(text) = &step.action {
            self.say(text, stops).await
        } else {
            self.interrupt_stops(stops);
            self.calls(step, &offer).await
        };
        if flow == Flow::Continue {
            self.lead_to_request().await;
        }
        flow
    }

    /// The step's request, or its reply, has come to nothing.
    pub(super) fn leave_unplayed(&mut self, step: &Step) {
        self.set_outcome(Outcome::Skipped, None);
        self.step.inner = skipped(step).inner;
    }

    /// None when the agent has used up its requests, or a hook keeps this one from being made.
    async fn request(&mut self) -> Option<Offer> {
        if let Some(left) = &mut self.agent.requests_left {
            *left = left.checked_sub(1)?;
        }
        let mut offer = self.untrimmed();
        let before = self
            .around_request(LoopPoint::BeforeModel, &offer, None)
            .await;
        if before.denies() || before.ends_turn() {
            return None;
        }
        let selection = self
            .around_request(LoopPoint::ToolSelection, &offer, None)
            .await;
        if selection.ends_turn() {
            self.end_turn_if_asked(selection);
            return None;
        }
        // selection.one-request: the next request starts again from the untrimmed offer.
        if let Some((limit, clause)) = selection.tool_limit() {
            offer.trim(
                limit,
                &Why::new(clause.clone(), "trimmed by a tool selection hook"),
            );
            self.step.observed.trimmed = offer.removed.iter().any(|removal| removal.by == By::Hook);
        }
        self.requests += 1;
        self.step.stages.push(Stage::Request {
            offered: offer.tools.clone(),
            removed: offer.removed.clone(),
        });
        self.step.observed.tools = Some(offer.tools.clone());
        self.step.observed.tool_mode = Some(offer.mode);
        Some(offer)
    }

    pub(super) async fn around_request(
        &mut self,
        point: LoopPoint,
        offer: &Offer,
        reply: Option<&Message>,
    ) -> Answer {
        let prompt = self.agent.prompt.clone();
        let messages = self.agent.conversation.clone();
        let data = EventData::Request {
            prompt: &prompt,
            tools: &offer.tools,
            messages: &messages,
            reply,
        };
        let mut answer = self.consult(point, &data).await;
        // While the conversation is shared, adding to it would copy it.
        drop(messages);
        self.deliver(&mut answer);
        answer
    }

    async fn scripted_event(&mut self, name: &str, input: &Value) -> Flow {
        let mut answer = match self.runtime.event(name) {
            Some(event) => self.fire(event, &EventData::Scripted(input)).await,
            None => Answer::default(),
        };
        self.deliver(&mut answer);
        self.tell_user(answer.reason.take());
        self.let_time_pass();
        self.collect_background().await;
        self.step.observed.verdict = Some(answer.verdict());
        match answer.verdict() {
            Verdict::Deny => self.set_outcome(Outcome::Denied, Some(By::Hook)),
            _ => self.set_outcome(Outcome::Allowed, None),
        }
        self.end_turn_if_asked(answer)
    }

    pub(super) fn end_turn_if_asked(&mut self, answer: Answer) -> Flow {
        let Some(clause) = answer.turn_end() else {
            return Flow::Continue;
        };
        self.note(clause, "a hook ends the turn");
        self.keep_for_next_turn(answer.for_next_turn);
        Flow::EndTurn
    }
}
