//! The user at a permission prompt: what declining does, and what depends on how soon they answer.

use serde_json::Value;

use super::Session;
use super::permit::BlockedCall;
use super::unchecked::HANDLER_KEYS;
use crate::diagnostic::Diagnostic;
use crate::engine::answer::Answer;
use crate::engine::host::Host;
use crate::engine::protocol::{EventData, FixedEvent, Flow, LoopPoint};
use crate::engine::state::ToolCall;
use crate::limits::QUICKEST_USER;
use crate::step::Action;
use crate::trace::{By, HookRun, Key, Outcome, PossibleOutcome, Stage, Verdict};

impl<H: Host> Session<'_, H> {
    pub(super) async fn decline(&mut self, hooks: &mut Answer) -> BlockedCall {
        let rules = self.runtime.loop_rules();
        let clause = &self.runtime.profile().clauses.user_prompt;
        self.note(clause, "the user is asked, and declines");
        if rules.prompt.drops_context {
            hooks.for_model.clear();
        }
        let flow = match rules.after_declining {
            // A subagent has no prompt to wait for.
            Flow::AwaitPrompt if self.agent.is_subagent() => Flow::Continue,
            flow => flow,
        };
        if flow == Flow::AwaitPrompt {
            let fired = self.step.observed.fired.len();
            self.fire_fixed(rules.prompt.on_declining).await;
            // The user may not have been asked at all.
            if !self.other_outcomes.is_empty() && self.step.observed.fired.len() > fired {
                self.mark_unknown(HANDLER_KEYS);
            }
        }
        BlockedCall {
            flow,
            ..BlockedCall::new(Outcome::Asked, "The user declined.")
        }
    }

    pub(super) async fn fire_fixed(&mut self, event: Option<FixedEvent>) {
        let events = event.map(|event| (event.name, fields_of(event)));
        let mut answer = self.fire_each(Vec::from_iter(events)).await;
        self.deliver(&mut answer);
    }

    /// Whether a hook's question about the current call is put at once, and approved.
    pub(super) fn approves_within_chain(&self) -> bool {
        let action = self.open_steps.last().map(|step| &step.action);
        self.runtime.loop_rules().prompt.asks_within_chain
            && matches!(action, Some(Action::Call(call)) if call.approve)
    }

    /// Puts each question of the call's hooks, on a runtime that does not leave that to the rules.
    pub(super) async fn ask_within_chain(
        &mut self,
        call: &ToolCall,
        id: &str,
        hooks: &mut Answer,
    ) -> Result<(), BlockedCall> {
        if !self.runtime.loop_rules().prompt.asks_within_chain {
            return Ok(());
        }
        let questions = self
            .runs_since(0)
            .filter(|run| run.verdict == Verdict::Ask)
            .count();
        for _ in 0..questions {
            self.fire_at(LoopPoint::Permission, &EventData::Call { call, id })
                .await;
        }
        if hooks.verdict() != Verdict::Ask {
            return Ok(());
        }
        let clause = &self.runtime.profile().clauses.user_prompt;
        let told = hooks.reason.take().unwrap_or_default();
        self.step.observed.held_back_by = Some(By::Hook);
        if self.approves_within_chain() {
            self.note(clause, "a hook asks, and the user approves");
            hooks.decide(clause.clone(), Verdict::Allow);
            return Ok(());
        }
        self.note(clause, "a hook asks, and the user declines");
        self.step.observed.decided_by = Some(By::Hook);
        self.step.observed.input = Some(self.runtime.shown_input(call));
        Err(BlockedCall::new(Outcome::Asked, told))
    }

    /// Marks as unknown what depends on how soon the user answers. The hooks that can answer in the
    /// user's place have given `verdict`, in the stages from `first_stage` on.
    pub(super) fn mark_timing_unknown(&mut self, first_stage: usize, verdict: Verdict) {
        let rules = self.runtime.loop_rules().prompt;
        let clause = self.runtime.profile().clauses.user_prompt.clone();
        let is_quick = |run: &HookRun| {
            run.verdict != Verdict::None
                && run.output.own_millis < QUICKEST_USER.as_secs_f64() * 1e3
        };
        if self.runs_since(first_stage).any(is_quick) {
            return;
        }
        if rules.races_hooks && verdict != Verdict::None {
            let text =
                "the prompt is shown while this slow hook runs, so the user may answer first";
            let help =
                "Make the hook faster, or decide the call in a hook that runs before the prompt.";
            self.step
                .stages
                .push(Stage::Warning(Diagnostic::new(clause.clone(), text, help)));
            let by = self.step.observed.held_back_by.unwrap_or(By::Mode);
            self.other_outcomes
                .push(PossibleOutcome::new(Outcome::Asked, by));
        }
        if let Some(event) = rules
            .on_waiting
            .filter(|event| self.has_handlers_for(*event))
        {
            let text = format!("{} fires only if the prompt is left waiting", event.name);
            let help = format!("Test its handlers with a step `event: {}`.", event.name);
            let keys = [Key::Fired, Key::Hooks, Key::Files, Key::Called, Key::Check];
            self.mark_unknown_because(&keys, Diagnostic::new(clause, text, help));
        }
    }

    fn runs_since(&self, first_stage: usize) -> impl Iterator<Item = &HookRun> {
        let stages = self.step.stages[first_stage..].iter();
        stages.filter_map(|stage| stage.hook()?.run.as_ref())
    }

    fn has_handlers_for(&self, fixed: FixedEvent) -> bool {
        let event = self.runtime.event(fixed.name);
        let handlers = event
            .map(|event| self.handlers_for(event))
            .unwrap_or_default();
        let payloads = self.payloads(&handlers, &EventData::Scripted(&fields_of(fixed)));
        let candidates = self.select(&handlers, &payloads);
        candidates.iter().any(|candidate| candidate.is_selected())
    }
}

fn fields_of(event: FixedEvent) -> Value {
    event.fields.iter().copied().collect()
}
