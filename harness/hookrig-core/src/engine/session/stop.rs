//! The model's final message, and the hooks that can block the end of the turn.

use super::Session;
use super::prompt::as_submitted;
use crate::engine::answer::Answer;
use crate::engine::conversation::Message;
use crate::engine::host::Host;
use crate::engine::protocol::{EventData, Flow, LoopPoint, StopReasonRoute, StopState};
use crate::trace::{By, Outcome};

/// The attempts to end this turn that hooks have blocked.
#[derive(Default)]
pub struct StopHistory {
    blocked_in_a_row: usize,
    was_blocked: bool,
    pub last_said: String,
}

impl<H: Host> Session<'_, H> {
    /// The model has made a call, and so has not just tried to stop again.
    pub(super) fn interrupt_stops(&self, stops: &mut StopHistory) {
        let reset = self.runtime.loop_rules().reset_by_call;
        if reset.contains(&StopState::BlockCount) {
            stops.blocked_in_a_row = 0;
        }
        if reset.contains(&StopState::ActiveFlag) {
            stops.was_blocked = false;
        }
    }

    pub(super) async fn say(&mut self, said: &str, stops: &mut StopHistory) -> Flow {
        let reply = Message::Say(said.into());
        let offer = self.untrimmed();
        self.around_request(LoopPoint::AfterModel, &offer, Some(&reply))
            .await;
        self.append(reply);
        stops.last_said = said.into();

        let mut answer = self.consult_on_stop(said, stops.was_blocked).await;
        self.step.observed.verdict = Some(answer.verdict());
        let cap = self.runtime.stop_block_limit(&self.state());
        let block = answer.denial().filter(|_| !answer.ends_turn()).cloned();
        let is_capped = stops.blocked_in_a_row >= cap;
        if let Some(clause) = &block
            && !is_capped
            && self.submit_reason(&mut answer).await
        {
            answer.for_model.extend(answer.reason.take());
            self.deliver(&mut answer);
            self.note(clause, "a hook makes the turn go on");
            self.set_outcome(Outcome::Denied, Some(By::Hook));
            stops.blocked_in_a_row += 1;
            stops.was_blocked = true;
            return Flow::Continue;
        }
        // No request follows that could take it.
        answer.for_model.clear();
        self.deliver(&mut answer);
        self.end_turn_if_asked(answer);
        if block.is_some() && is_capped {
            let text = format!("the turn ends anyway, after {cap} refusals in a row");
            self.note(&self.runtime.profile().clauses.stop_cap, text);
        }
        self.set_outcome(Outcome::Allowed, None);
        Flow::EndTurn
    }

    pub(super) async fn consult_on_stop(&mut self, said: &str, again: bool) -> Answer {
        let prompt = &self.agent.prompt.clone();
        let data = EventData::Stop {
            prompt,
            said,
            again,
        };
        if !self.agent.is_subagent() {
            return self.consult(LoopPoint::Stop, &data).await;
        }
        let also_fires = self.runtime.loop_rules().subagent_also_fires;
        if also_fires.contains(&LoopPoint::Stop) {
            // Observed: these handlers run at a subagent's stop, and cannot block it.
            self.consult(LoopPoint::Stop, &data).await;
        }
        self.consult(LoopPoint::SubagentStop, &data).await
    }

    /// Whether the reason for blocking a stop goes on to the model. Where it is a prompt, hooks have a say.
    async fn submit_reason(&mut self, stop: &mut Answer) -> bool {
        if self.runtime.loop_rules().stop_reason == StopReasonRoute::Message {
            return true;
        }
        let reason = stop.reason.take().unwrap_or_default();
        let answer = self
            .consult(LoopPoint::Prompt, &EventData::Prompt(&reason))
            .await;
        if let Some(clause) = answer.denial() {
            let text = "the reason is submitted as a prompt, which a hook refuses";
            self.note(clause, text);
            return false;
        }
        stop.for_model.push(as_submitted(&reason, &answer));
        stop.for_model.extend(answer.for_model);
        true
    }
}
