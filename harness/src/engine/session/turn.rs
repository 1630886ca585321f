//! One turn: its prompt, then a request for each of the model's replies, until the turn ends.

use super::offer::Offer;
use super::record::skipped;
use super::{IMPLIED_PROMPT, LAST_WORD, Session};
use crate::diagnostic::Why;
use crate::engine::answer::Answer;
use crate::engine::conversation::Message;
use crate::engine::host::Host;
use crate::engine::protocol::{EventData, LoopPoint};
use crate::limits::UNSCRIPTED_REQUESTS;
use crate::step::{Action, Step};
use crate::trace::{By, Outcome, Stage, StepTrace, Verdict};

/// Whether the model gets another request.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flow {
    GoOn,
    End,
}

/// How hooks have treated the attempts to end this turn.
#[derive(Default)]
struct Stops {
    refused_in_a_row: usize,
    ever_refused: bool,
    said: String,
}

impl<'a, H: Host> Session<'a, H> {
    pub(super) async fn turn(&mut self, steps: &'a [Step], traces: &mut Vec<StepTrace>) {
        let (flow, replies) = match steps {
            [
                step @ Step {
                    action: Action::Prompt(prompt),
                    ..
                },
                replies @ ..,
            ] => {
                self.answers.push(&step.answers);
                let flow = self.prompt(prompt).await;
                self.answers.pop();
                self.observe_effects(step).await;
                traces.push(self.close(flow == Flow::GoOn));
                (flow, replies)
            }
            replies => {
                let flow = self.prompt(IMPLIED_PROMPT).await;
                self.close_outside().await;
                (flow, replies)
            }
        };
        if flow == Flow::End {
            for step in replies {
                traces.push(self.skip(step).await);
            }
            return;
        }
        let (prompt, requests) = (
            traces.len().checked_sub(steps.len() - replies.len()),
            self.requests,
        );
        self.converse(replies, traces).await;
        let is_unheard = replies.len() < steps.len()
            && self.requests == requests
            && !replies
                .iter()
                .any(|step| matches!(step.action, Action::Event { .. }));
        if let Some(StepTrace { observed, .. }) = prompt
            .filter(|_| is_unheard)
            .map(|prompt| &mut traces[prompt])
        {
            (observed.outcome, observed.by) = (Some(Outcome::Denied), Some(By::Hook));
        }
    }

    async fn prompt(&mut self, prompt: &str) -> Flow {
        self.thread.who.prompt = Some(format!("00000000-0000-4000-9000-{:012x}", self.next_id()));
        self.thread.prompt = prompt.into();
        self.carried_over = self.active.len();
        let mut answer = match self.halted_start.take() {
            Some(halt) => Answer {
                verdict: Verdict::Deny,
                ..halt
            },
            None => {
                self.consult(LoopPoint::Prompt, &EventData::Prompt(prompt))
                    .await
            }
        };
        let refused = answer.verdict == Verdict::Deny;
        if refused {
            answer.for_model.clear();
        } else {
            let expansion = self.runtime.expand(prompt, &self.state());
            self.activate(expansion.skill);
            let texts = std::iter::once(as_submitted(prompt, &answer)).chain(expansion.texts);
            answer.for_model.splice(0..0, texts);
        }
        self.deliver(&mut answer);
        self.step.observed.verdict = Some(answer.verdict);
        if refused || answer.halt {
            self.tell_user(answer.reason.take());
            self.part(answer);
            self.note(
                &self.runtime.profile().clauses.refused_prompt,
                "the prompt never reaches the model",
            );
            (self.step.observed.outcome, self.step.observed.by) =
                (Some(Outcome::Denied), Some(By::Hook));
            return Flow::End;
        }
        self.step.observed.outcome = Some(Outcome::Allowed);
        self.lead_to_request().await;
        Flow::GoOn
    }

    /// What happens at the end of a step that a request will follow.
    async fn lead_to_request(&mut self) {
        self.collect_background().await;
        let no_fields = EventData::Scripted(&serde_json::Value::Null);
        self.fire_at(LoopPoint::NextRequest, &no_fields).await;
    }

    /// Plays the model's replies, and returns the last thing that it said.
    pub(super) async fn converse(
        &mut self,
        replies: &'a [Step],
        traces: &mut Vec<StepTrace>,
    ) -> String {
        let (mut flow, mut stops) = (Flow::GoOn, Stops::default());
        for step in replies {
            self.answers.push(&step.answers);
            let trace = if let Action::Event { name, input } = &step.action {
                // An event needs no request, so it also fires after the model's last word.
                flow = flow.max(self.scripted_event(name, input).await);
                self.observe_effects(step).await;
                self.close(false)
            } else if flow == Flow::End {
                self.skip(step).await
            } else if let Some(next) = self.reply(step, &mut stops).await {
                flow = next;
                if flow == Flow::GoOn {
                    self.lead_to_request().await;
                }
                self.observe_effects(step).await;
                self.close(flow == Flow::GoOn)
            } else {
                flow = Flow::End;
                self.observe_effects(step).await;
                let mut unreached = self.close(false);
                unreached.observed.outcome = Some(Outcome::Skipped);
                StepTrace {
                    inner: skipped(step).inner,
                    ..unreached
                }
            };
            self.answers.pop();
            traces.push(trace);
        }
        if self.script.extent != super::Extent::WholeSession && self.thread.who.agent.is_none() {
            flow = Flow::End;
        }
        for _ in 0..UNSCRIPTED_REQUESTS {
            if flow == Flow::End || self.request().await.is_none() {
                break;
            }
            self.has_improvised |= self.thread.who.agent.is_none();
            flow = self.say(LAST_WORD, &mut stops).await;
        }
        self.close_outside().await;
        stops.said
    }

    /// None when a hook keeps the request from being made.
    async fn reply(&mut self, step: &'a Step, stops: &mut Stops) -> Option<Flow> {
        let offer = self.request().await?;
        Some(match &step.action {
            Action::Call(_) | Action::Batch(_) => {
                if !self.runtime.departures().counts_stops_across_calls {
                    stops.refused_in_a_row = 0;
                }
                stops.ever_refused &= self.runtime.profile().remembers_refused_stop;
                self.calls(step, &offer).await
            }
            Action::Say(text) => self.say(text, stops).await,
            Action::Prompt(_) | Action::Event { .. } => Flow::GoOn,
        })
    }

    async fn request(&mut self) -> Option<Offer> {
        let mut offer = self.untrimmed();
        let before = self
            .around_request(LoopPoint::BeforeModel, &offer, None)
            .await;
        if before.verdict == Verdict::Deny || before.halt {
            return None;
        }
        let selection = self
            .around_request(LoopPoint::ToolSelection, &offer, None)
            .await;
        if selection.halt {
            self.halt(selection);
            return None;
        }
        let clauses = &self.runtime.profile().clauses;
        if let Some(limit) = &selection.tools {
            offer.trim(
                limit,
                &Why::new(
                    clauses.trimmed_tool.clone(),
                    "trimmed by a tool selection hook",
                ),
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
        let (prompt, messages) = (self.thread.prompt.clone(), self.thread.conversation.clone());
        let mut answer = self
            .consult(
                point,
                &EventData::Request {
                    prompt: &prompt,
                    tools: &offer.tools,
                    messages: &messages,
                    reply,
                },
            )
            .await;
        drop(messages);
        self.deliver(&mut answer);
        answer
    }

    async fn say(&mut self, said: &str, stops: &mut Stops) -> Flow {
        let reply = Message::Say(said.into());
        let offer = self.untrimmed();
        self.around_request(LoopPoint::AfterModel, &offer, Some(&reply))
            .await;
        self.append(reply);
        said.clone_into(&mut stops.said);

        let mut answer = self.consult_on_stop(said, stops.ever_refused).await;
        let clauses = &self.runtime.profile().clauses;
        let cap = self.runtime.stop_blocks(&self.state());
        let is_refused = answer.verdict == Verdict::Deny && !answer.halt;
        let is_capped = stops.refused_in_a_row >= cap;
        let goes_on = is_refused && !is_capped && self.submit_reason(&mut answer).await;
        answer.for_model.extend(answer.reason.take());
        if !goes_on {
            answer.for_model.clear();
        }
        self.deliver(&mut answer);
        self.step.observed.verdict = Some(answer.verdict);
        if goes_on {
            self.note(&clauses.blocked_stop, "a hook makes the turn go on");
            (self.step.observed.outcome, self.step.observed.by) =
                (Some(Outcome::Denied), Some(By::Hook));
            (stops.refused_in_a_row, stops.ever_refused) = (stops.refused_in_a_row + 1, true);
            return Flow::GoOn;
        }
        if answer.halt {
            self.halt(answer);
        } else if is_refused && is_capped {
            self.note(
                &clauses.stop_cap,
                format!("the turn ends anyway, after {cap} refusals in a row"),
            );
        }
        self.step.observed.outcome = Some(Outcome::Allowed);
        Flow::End
    }

    pub(super) async fn consult_on_stop(&mut self, said: &str, again: bool) -> Answer {
        let prompt = &self.thread.prompt.clone();
        let data = EventData::Stop {
            prompt,
            said,
            again,
        };
        if self.thread.who.agent.is_none() {
            return self.consult(LoopPoint::Stop, &data).await;
        }
        if self.runtime.departures().subagent_has_a_turn {
            let answer = self.consult(LoopPoint::Stop, &data).await;
            if answer.verdict == Verdict::Deny {
                return answer;
            }
        }
        self.consult(LoopPoint::SubagentStop, &data).await
    }

    /// Whether the reason for refusing a stop goes on to the model. Where it is a prompt, hooks have a say.
    async fn submit_reason(&mut self, stop: &mut Answer) -> bool {
        if !self.runtime.departures().prompts_with_stop_reason {
            return true;
        }
        let reason = stop.reason.take().unwrap_or_default();
        let answer = self
            .consult(LoopPoint::Prompt, &EventData::Prompt(&reason))
            .await;
        if answer.verdict == Verdict::Deny {
            let text = "the reason is submitted as a prompt, which a hook refuses";
            self.note(&self.runtime.profile().clauses.refused_prompt, text);
            return false;
        }
        stop.for_model.push(as_submitted(&reason, &answer));
        stop.for_model.extend(answer.for_model);
        true
    }

    async fn scripted_event(&mut self, name: &str, input: &serde_json::Value) -> Flow {
        let mut answer = match self.runtime.event(name) {
            Some(event) => self.fire(event, &EventData::Scripted(input)).await,
            None => Answer::default(),
        };
        self.deliver(&mut answer);
        self.tell_user(answer.reason.take());
        self.let_time_pass();
        self.collect_background().await;
        let refused = answer.verdict == Verdict::Deny;
        let observed = &mut self.step.observed;
        observed.outcome = Some(if refused {
            Outcome::Denied
        } else {
            Outcome::Allowed
        });
        (observed.by, observed.verdict) = (refused.then_some(By::Hook), Some(answer.verdict));
        if answer.halt {
            self.halt(answer)
        } else {
            Flow::GoOn
        }
    }

    pub(super) fn halt(&mut self, answer: Answer) -> Flow {
        self.note(&self.runtime.profile().clauses.halt, "a hook ends the turn");
        self.part(answer);
        Flow::End
    }

    /// What a hook gave as its reason for ending the turn waits for the next one.
    fn part(&mut self, answer: Answer) {
        for text in answer.for_next_turn {
            self.thread.unsent.push(text.clone());
            self.append(Message::User(text));
        }
    }
}

/// A prompt, or the text that a hook has put in its place.
fn as_submitted(prompt: &str, hooks: &Answer) -> String {
    let replacement = hooks.result.as_ref().and_then(serde_json::Value::as_str);
    replacement.unwrap_or(prompt).to_owned()
}
