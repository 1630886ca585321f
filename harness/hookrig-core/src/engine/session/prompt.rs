//! A prompt, from the hooks that receive it to the model, or to a command that the runtime handles.

use serde_json::Value;

use super::Session;
use super::subagent::ParentAgent;
use crate::diagnostic::Why;
use crate::engine::answer::Answer;
use crate::engine::host::Host;
use crate::engine::protocol::{EventData, Expansion, LocalCommand, LoopPoint, SessionLifetime};
use crate::spec::ClauseId;
use crate::step::Step;
use crate::trace::{By, Key, Outcome, Verdict};

/// The agent that gets a prompt, if any.
pub enum Recipient {
    Nobody,
    Model,
    /// The prompt has started a subagent, which gives the turn's replies.
    Subagent(Box<ParentAgent>),
}

impl<H: Host> Session<'_, H> {
    /// An implied prompt has no `step`.
    pub(super) async fn submit(&mut self, prompt: &str, step: Option<&Step>) -> Recipient {
        self.agent.who.prompt = Some(format!("00000000-0000-4000-9000-{:012x}", self.next_id()));
        self.agent.prompt = prompt.into();
        if self.runtime.loop_rules().skill_rules_last == SessionLifetime::OnePrompt {
            self.active.clear();
        }
        if let Some(mut command) = self.runtime.local_command(prompt, &self.state()) {
            let Some(output) = command.for_model.take() else {
                self.run_locally(command).await;
                return Recipient::Nobody;
            };
            self.submit_output(command.why, output, step).await;
            return Recipient::Model;
        }
        let mut answer = match self.blocked_start.take() {
            Some(denial) => denial,
            None => {
                self.consult(LoopPoint::Prompt, &EventData::Prompt(prompt))
                    .await
            }
        };
        self.step.observed.verdict = Some(answer.verdict());
        if let Some(clause) = answer.denial().cloned() {
            answer.for_model.clear();
            return self.refuse_prompt(&clause, answer);
        }
        let expansion = self.runtime.expand(prompt, &self.state());
        if let Some(skill) = expansion.skill {
            self.activate(skill);
        }
        let texts = std::iter::once(as_submitted(prompt, &answer)).chain(expansion.texts);
        answer.for_model.splice(0..0, texts);
        if let Some(clause) = answer.turn_end().cloned() {
            return self.refuse_prompt(&clause, answer);
        }
        self.deliver(&mut answer);
        if let Some(step) = step {
            self.mark_lacks_unknown(step, expansion.unknown_output.as_slice());
        }
        self.set_outcome(Outcome::Allowed, None);
        self.lead_to_request().await;
        match expansion.subagent {
            Some(subagent) => Recipient::Subagent(Box::new(self.enter_subagent(subagent).await)),
            None => Recipient::Model,
        }
    }

    /// The model gets the output of a command that the user ran, and no hook has a say.
    async fn submit_output(&mut self, why: Why, output: Expansion, step: Option<&Step>) {
        self.note(&why.clause, why.text);
        self.step.observed.verdict = Some(Verdict::None);
        for text in output.texts {
            self.tell_model(text);
        }
        if let Some(step) = step {
            self.mark_lacks_unknown(step, output.unknown_output.as_slice());
        }
        self.set_outcome(Outcome::Allowed, None);
        self.lead_to_request().await;
    }

    fn refuse_prompt(&mut self, clause: &ClauseId, mut answer: Answer) -> Recipient {
        self.deliver(&mut answer);
        self.tell_user(answer.reason.take());
        self.keep_for_next_turn(answer.for_next_turn);
        self.note(clause, "the prompt never reaches the model");
        self.set_outcome(Outcome::Denied, Some(By::Hook));
        Recipient::Nobody
    }

    /// As with any prompt, the outcome says whether a request to the model came of it.
    async fn run_locally(&mut self, command: LocalCommand) {
        self.note(&command.why.clause, command.why.text);
        let mut gate = self.fire_each(Vec::from_iter(command.gate)).await;
        self.deliver(&mut gate);
        self.step.observed.verdict = Some(gate.verdict());
        if gate.denies() {
            return self.set_outcome(Outcome::Denied, Some(By::Hook));
        }
        if command.starts_afresh {
            self.agent.components_with_hooks.clear();
            self.agent.unsent.clear();
        }
        // Nothing can stop these, so each fires whatever the others answer.
        for event in command.events {
            let mut answer = self.fire_each(vec![event]).await;
            self.deliver(&mut answer);
        }
        if command.consults_the_model {
            return self.set_outcome(Outcome::Allowed, None);
        }
        self.set_outcome(Outcome::Denied, None);
        self.mark_unknown(&[Key::By]);
    }
}

/// A prompt, or the text that a hook has put in its place.
pub fn as_submitted(prompt: &str, hooks: &Answer) -> String {
    let replacement = hooks.result().and_then(Value::as_str);
    replacement.unwrap_or(prompt).to_owned()
}
