//! Whether a call may run: the offer, its input, the hooks, the rules, and last the user.

use super::Session;
use super::offer::Offer;
use crate::diagnostic::{Diagnostic, Why};
use crate::engine::answer::{Answer, HookAction};
use crate::engine::host::Host;
use crate::engine::protocol::{CallGate, EventData, Flow, LoopPoint};
use crate::engine::state::{CallRejection, Decision, ToolCall};
use crate::settings::Behavior;
use crate::spec::ClauseId;
use crate::step::Call;
use crate::text::{clip, did_you_mean};
use crate::trace::{By, Outcome, PossibleOutcome, Stage, Verdict};

/// A call that does not run, and what the model is told of that.
pub struct BlockedCall {
    pub outcome: Outcome,
    pub by: Option<By>,
    pub told: String,
    pub flow: Flow,
}

impl BlockedCall {
    pub fn new(outcome: Outcome, told: impl Into<String>) -> Self {
        Self {
            outcome,
            by: None,
            told: told.into(),
            flow: Flow::Continue,
        }
    }

    fn denied(by: By, told: impl Into<String>) -> Self {
        Self {
            by: Some(by),
            ..Self::new(Outcome::Denied, told)
        }
    }
}

impl<H: Host> Session<'_, H> {
    /// The call as it finally runs. `hooks` is left with what they still have to say.
    pub(super) async fn permit(
        &mut self,
        asked: &ToolCall,
        scripted: &Call,
        id: &str,
        offer: &Offer,
        hooks: &mut Answer,
    ) -> Result<ToolCall, BlockedCall> {
        self.step.observed.verdict = Some(Verdict::None);
        self.step.observed.decided_by = None;
        let mut call = asked.clone();
        let mut turn_end = Vec::new();
        for gate in self.runtime.loop_rules().call_gates {
            match gate {
                CallGate::Hooks => {
                    self.check_hooks(&call, id, hooks).await?;
                    // A request to end the turn counts only if the call runs or a hook denies it.
                    turn_end = take_turn_end(hooks);
                    self.rewrite(&mut call, hooks)?;
                    self.ask_within_chain(&call, id, hooks).await?;
                    self.resolve(&mut call, id, hooks).await?;
                }
                CallGate::Permission => {
                    self.authorize(&mut call, scripted.approve, id, hooks)
                        .await?;
                }
                // A hook's question is put before anything else is checked.
                _ if hooks.verdict() == Verdict::Ask => {}
                CallGate::Offered => self.check_offered(&call.tool, offer)?,
                CallGate::NotTrimmed => self.check_not_removed(&call.tool, offer, &[By::Hook])?,
                CallGate::Input => {
                    let admitted = self.runtime.admit(&call, &self.state());
                    call = admitted.map_err(|refusal| self.refused(refusal))?;
                }
                CallGate::EarlyFailure => {
                    if scripted.fails() && self.runtime.fails_unasked(&call, &self.state()) {
                        let text = "the call fails before any permission is sought";
                        self.note(&self.runtime.profile().clauses.failed_call, text);
                        break;
                    }
                }
            }
        }
        self.step.observed.input = Some(self.runtime.shown_input(&call));
        hooks.actions.extend(turn_end);
        Ok(call)
    }

    async fn check_hooks(
        &mut self,
        call: &ToolCall,
        id: &str,
        hooks: &mut Answer,
    ) -> Result<(), BlockedCall> {
        let profile = self.runtime.profile();
        if profile.unhooked_tools.contains(&call.tool.as_str()) {
            self.note(
                &profile.clauses.unhooked_tool,
                format!("no hook is called for {}", call.tool),
            );
        } else {
            *hooks = self
                .consult(LoopPoint::BeforeTool, &EventData::Call { call, id })
                .await;
        }
        self.step.observed.verdict = Some(hooks.verdict());
        self.check_not_denied(hooks)?;
        match hooks.decision() {
            Some((Verdict::Defer, clause)) => {
                self.note(clause, "a hook defers the call, and the turn ends");
                Err(BlockedCall {
                    flow: Flow::EndTurn,
                    ..BlockedCall::new(Outcome::Deferred, "A hook deferred this call.")
                })
            }
            _ => Ok(()),
        }
    }

    /// Where the runtime makes another call of this one, the hooks receive that too.
    async fn resolve(
        &mut self,
        call: &mut ToolCall,
        id: &str,
        hooks: &mut Answer,
    ) -> Result<(), BlockedCall> {
        loop {
            let resolved = self.runtime.resolve(call, &self.state());
            let Some(resolved) = resolved.map_err(|refusal| self.refused(refusal))? else {
                return Ok(());
            };
            self.note(&resolved.why.clause, resolved.why.text);
            *call = resolved.call;
            let mut answer = self
                .consult(LoopPoint::BeforeTool, &EventData::Call { call, id })
                .await;
            hooks.append_messages(&mut answer);
            if let Some((verdict, clause)) = answer.decision() {
                hooks.decide(clause.clone(), verdict.max(hooks.verdict()));
            }
            self.step.observed.verdict = Some(hooks.verdict());
            self.check_not_denied(&mut answer)?;
            self.rewrite(call, &answer)?;
        }
    }

    /// Lets the hooks that run before the rules decide, or else the rules and then the user.
    async fn authorize(
        &mut self,
        call: &mut ToolCall,
        approves: bool,
        id: &str,
        hooks: &mut Answer,
    ) -> Result<(), BlockedCall> {
        let mut before_rules = self
            .fire_for(LoopPoint::BeforeRules, call, id, hooks.verdict())
            .await;
        if before_rules.denies() {
            hooks.actions.extend(take_turn_end(&mut before_rules));
        }
        self.check_not_denied(&mut before_rules)?;
        if let Some((Verdict::Allow, clause)) = before_rules.decision() {
            self.step.observed.decided_by = Some(self.who_approves(call, Verdict::Allow, &[]));
            let text = "a hook approves in the place of the rules and the user";
            self.note(clause, text);
            return Ok(());
        }
        let decision = self.runtime.decide(call, hooks.verdict(), &self.state());
        let decider = match decision.behavior {
            Behavior::Allow if !decision.possible.is_empty() => By::Mode,
            Behavior::Allow => self.who_approves(call, hooks.verdict(), &decision.rules),
            Behavior::Ask | Behavior::Deny => self.who_objects(&decision),
        };
        self.step.observed.decided_by = Some(decider);
        let behavior = self.rule(decision)?;
        self.tell_user(hooks.reason.take());
        if behavior == Behavior::Ask {
            self.step.observed.held_back_by = Some(decider);
            self.ask(call, approves, id, hooks).await?;
        }
        Ok(())
    }

    /// Fires the event at this point, if there is one and it fires for this call.
    pub(super) async fn fire_for(
        &mut self,
        point: LoopPoint,
        call: &ToolCall,
        id: &str,
        verdict: Verdict,
    ) -> Answer {
        if self.runtime.event_at(point).is_none() || !self.runtime.fires_for(point, call, verdict) {
            return Answer::default();
        }
        self.fire_at(point, &EventData::Call { call, id }).await
    }

    fn check_offered(&mut self, tool: &str, offer: &Offer) -> Result<(), BlockedCall> {
        self.check_not_removed(tool, offer, &[By::Rule, By::Mode])?;
        let tool = self.runtime.tool_name(tool);
        let offered = || offer.tools.iter().map(String::as_str);
        let trimmed = offer.removed.iter().map(|removal| removal.tool.as_str());
        if offered().chain(trimmed).any(|name| name == tool) {
            return Ok(());
        }
        let meant = did_you_mean(tool, offered());
        let text = format!("no such tool exists here{}", meant.trim_end_matches('.'));
        let clause = self.runtime.profile().clauses.unavailable_tool.clone();
        self.unavailable(tool, &Why::new(clause, text))
    }

    fn check_not_removed(
        &mut self,
        tool: &str,
        offer: &Offer,
        by: &[By],
    ) -> Result<(), BlockedCall> {
        let tool = self.runtime.tool_name(tool);
        let mut removals = offer.removed.iter().chain(&offer.left_out);
        match removals.find(|removal| removal.tool == tool) {
            Some(removal) if by.contains(&removal.by) => {
                self.step.observed.held_back_by = Some(removal.by);
                self.unavailable(tool, &removal.why)
            }
            _ => Ok(()),
        }
    }

    fn unavailable(&mut self, tool: &str, why: &Why) -> Result<(), BlockedCall> {
        self.note(&why.clause, format!("{tool} was not offered: {}", why.text));
        Err(BlockedCall::new(
            Outcome::Unavailable,
            format!("No such tool available: {tool}"),
        ))
    }

    fn refused(&mut self, refusal: CallRejection) -> BlockedCall {
        match refusal {
            CallRejection::Invalid(why) => {
                self.note(&why.clause, &why.text);
                BlockedCall::new(Outcome::Invalid, why.text)
            }
            CallRejection::Denied(decision) => self.denied_by(decision),
        }
    }

    fn check_not_denied(&mut self, answer: &mut Answer) -> Result<(), BlockedCall> {
        let Some(clause) = answer.denial() else {
            return Ok(());
        };
        self.note(clause, "a hook denies the call");
        self.step.observed.decided_by = Some(By::Hook);
        Err(BlockedCall::denied(
            By::Hook,
            answer.reason.take().unwrap_or_default(),
        ))
    }

    fn denied_by(&mut self, decision: Decision) -> BlockedCall {
        self.step.observed.decided_by = Some(self.who_objects(&decision));
        let told = decision
            .told
            .unwrap_or_else(|| format!("Permission was denied: {}", decision.why.text));
        let stopped = BlockedCall::denied(decision.by, told);
        self.step.observed.would_ask = decision.would_ask;
        self.step.stages.push(Stage::Permission {
            behavior: Behavior::Deny,
            why: decision.why,
            rules: decision.rules,
        });
        stopped
    }

    fn rule(&mut self, decision: Decision) -> Result<Behavior, BlockedCall> {
        if !decision.possible.is_empty() {
            let help = "Decide such a call with a rule or a hook, or test it in another mode.";
            let text = format!("the outcome cannot be predicted: {}", decision.why.text);
            let warning = Diagnostic::new(decision.why.clause.clone(), text, help);
            self.step.stages.push(Stage::Warning(warning));
            self.other_outcomes.extend(decision.possible);
            if self.step.observed.verdict == Some(Verdict::Ask) {
                self.other_outcomes
                    .push(PossibleOutcome::new(Outcome::Asked, By::Hook));
            }
        }
        let behavior = decision.behavior;
        if behavior == Behavior::Deny {
            return Err(self.denied_by(decision));
        }
        self.step.stages.push(Stage::Permission {
            behavior,
            why: decision.why,
            rules: decision.rules,
        });
        Ok(behavior)
    }

    /// Whether the answer had an input to put in the call's place.
    fn rewrite(&mut self, call: &mut ToolCall, answer: &Answer) -> Result<bool, BlockedCall> {
        let Some((input, clause)) = answer.rewrite() else {
            return Ok(false);
        };
        let text = format!(
            "a hook rewrites the input to {}",
            clip(&input.to_string(), 200)
        );
        self.note(clause, text);
        let rewritten = self.runtime.with_input(call, input.clone());
        let rewritten = self.runtime.readmit(&rewritten, &self.state());
        let rewritten = rewritten.map_err(|refusal| self.refused(refusal))?;
        self.step.observed.rewritten |= rewritten != *call;
        *call = rewritten;
        Ok(true)
    }

    async fn ask(
        &mut self,
        call: &mut ToolCall,
        approves: bool,
        id: &str,
        hooks: &mut Answer,
    ) -> Result<(), BlockedCall> {
        let clauses = &self.runtime.profile().clauses;
        let first_stage = self.step.stages.len();
        let mut answer = self
            .fire_for(LoopPoint::Permission, call, id, hooks.verdict())
            .await;
        self.mark_timing_unknown(first_stage, answer.verdict());
        if answer.denies() && answer.ends_turn() {
            hooks.actions.extend(take_turn_end(&mut answer));
            self.fire_fixed(self.runtime.loop_rules().prompt.on_interruption)
                .await;
        }
        self.check_not_denied(&mut answer)?;
        match answer.decision() {
            Some((Verdict::Allow, clause)) => {
                self.note(clause, "a hook approves in the user's place");
                self.step.observed.decided_by = Some(By::Hook);
                if self.rewrite(call, &answer)? {
                    let decision = self.runtime.decide(call, Verdict::Allow, &self.state());
                    // There is nobody left to ask about the new input.
                    if decision.behavior != Behavior::Allow {
                        return Err(self.denied_by(Decision {
                            by: By::Rule,
                            ..decision
                        }));
                    }
                }
                for (action, _) in answer.actions {
                    if let HookAction::Grant(grant) = action {
                        self.grant(grant);
                    }
                }
                Ok(())
            }
            _ if let Some(refusal) = self.runtime.refusal_to_ask(&self.state()) => {
                Err(self.denied_by(refusal))
            }
            _ if approves => {
                self.note(&clauses.user_prompt, "the user is asked, and approves");
                self.step.observed.decided_by = None;
                Ok(())
            }
            _ => {
                self.step.observed.input = Some(self.runtime.shown_input(call));
                Err(self.decline(hooks).await)
            }
        }
    }
}

fn take_turn_end(answer: &mut Answer) -> Vec<(HookAction, ClauseId)> {
    answer.remove(|action| matches!(action, HookAction::EndTurn))
}
