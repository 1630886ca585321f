//! A reply that makes calls: one, or a batch of them.

use std::mem::{replace, take};

use super::Session;
use super::offer::Offer;
use super::unchecked::unknown_in_any_step;
use crate::engine::conversation::Message;
use crate::engine::host::Host;
use crate::engine::protocol::{EventData, Finished, Flow, LoopPoint, NotSimulated};
use crate::engine::state::ToolCall;
use crate::step::{Action, Call, Step};
use crate::trace::{Key, Outcome, StepTrace};

/// A call as the model has written it, and the step that scripts it.
struct PlannedCall<'a> {
    step: &'a Step,
    scripted: &'a Call,
    id: String,
    call: ToolCall,
}

impl<'a, H: Host> Session<'a, H> {
    pub(super) async fn calls(&mut self, step: &'a Step, offer: &Offer) -> Flow {
        let written = self.write_calls(step);
        let calls = written.iter().map(|one| (one.id.clone(), one.call.clone()));
        let reply = Message::Calls(calls.collect());
        let after = self
            .around_request(LoopPoint::AfterModel, offer, Some(&reply))
            .await;
        if after.ends_turn() {
            self.leave_unplayed(step);
            return self.end_turn_if_asked(after);
        }
        if let Some((text, clause)) = after.reply() {
            self.leave_unplayed(step);
            self.note(clause, "a hook replaces the reply, so no call is made");
            return self.say_instead(text).await;
        }
        self.append(reply);

        let mut flow = Flow::Continue;
        let mut finished = Vec::new();
        let mut unknown_outputs = Vec::new();
        // loop.batch: each call is hooked and judged alone, whatever became of those before it.
        for PlannedCall {
            step: member,
            scripted,
            id,
            call,
        } in written
        {
            let is_in_a_batch = matches!(step.action, Action::Batch(_));
            let batch = is_in_a_batch.then(|| self.open_within_batch(member));
            let played = self.call(scripted, &call, &id, offer).await;
            if flow == Flow::AwaitPrompt {
                let clause = self.runtime.profile().clauses.user_prompt.clone();
                let what = "a call of a batch after one that the user declined";
                self.leave_unchecked(NotSimulated::new(clause, what, Key::ALL));
            }
            if let Some(batch) = batch {
                self.mark_lacks_unknown(member, played.unknown_output.as_slice());
                self.close_within_batch(member, batch).await;
            }
            flow = flow.max(played.flow);
            unknown_outputs.extend(played.unknown_output);
            finished.push(Finished {
                call,
                id,
                told: played.told,
            });
        }
        self.mark_lacks_unknown(step, &unknown_outputs);
        if flow != Flow::Continue {
            return flow;
        }
        let answer = self
            .fire_at(LoopPoint::AfterBatch, &EventData::Batch(&finished))
            .await;
        self.end_turn_if_asked(answer)
    }

    fn write_calls(&mut self, step: &'a Step) -> Vec<PlannedCall<'a>> {
        let members = match &step.action {
            Action::Batch(members) => members.as_slice(),
            _ => std::slice::from_ref(step),
        };
        let mut written = Vec::new();
        for step in members {
            if let Action::Call(scripted) = &step.action {
                let call = ToolCall {
                    tool: self.runtime.hooked_name(&scripted.tool).into(),
                    input: scripted.input.clone(),
                };
                let id = format!("toolu_{}", self.next_id());
                written.push(PlannedCall {
                    step,
                    scripted,
                    id,
                    call,
                });
            }
        }
        written
    }

    /// A hook has put text in the place of the model's calls, so the turn tries to end.
    async fn say_instead(&mut self, text: &str) -> Flow {
        self.append(Message::Say(text.into()));
        let mut answer = self.consult_on_stop(text, false).await;
        if !answer.denies() || answer.ends_turn() {
            return Flow::EndTurn;
        }
        answer.for_model.extend(answer.reason.take());
        self.deliver(&mut answer);
        Flow::Continue
    }

    /// Sets the batch's own trace aside, and returns it.
    fn open_within_batch(&mut self, member: &'a Step) -> StepTrace {
        let batch = take(&mut self.step);
        self.step.observed.tools = batch.observed.tools.clone();
        self.step.observed.tool_mode = batch.observed.tool_mode;
        self.open(member);
        batch
    }

    async fn close_within_batch(&mut self, member: &Step, batch: StepTrace) {
        self.observe_effects(member).await;
        self.open_steps.pop();
        let mut call = replace(&mut self.step, batch);
        // loop.defer: only one call can be resumed, so only the first is kept.
        if is_deferred(&call) && self.step.inner.iter().any(is_deferred) {
            call.observed.outcome = Some(Outcome::Skipped);
        }
        let all = &mut self.step.observed;
        all.mark_unknown(&unknown_in_any_step(std::slice::from_ref(&call)));
        all.fired.extend_from_slice(&call.observed.fired);
        all.model_sees.extend_from_slice(&call.observed.model_sees);
        all.user_sees.extend_from_slice(&call.observed.user_sees);
        all.hooks.extend_from_slice(&call.observed.hooks);
        all.effects
            .called
            .extend_from_slice(&call.observed.effects.called);
        self.step.inner.push(call);
    }
}

fn is_deferred(call: &StepTrace) -> bool {
    call.observed.outcome == Some(Outcome::Deferred)
}
