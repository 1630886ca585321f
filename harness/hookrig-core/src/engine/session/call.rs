//! One tool call: whether it may run, what it does, and what the hooks and the model receive of it.

use std::mem::{replace, take};
use std::path::PathBuf;
use std::sync::LazyLock;

use futures_util::future::BoxFuture;
use serde_json::Value;

use super::Session;
use super::offer::Offer;
use super::permit::BlockedCall;
use super::record::skipped;
use crate::engine::answer::Answer;
use crate::engine::host::{Host, Launch};
use crate::engine::path::resolve;
use crate::engine::progress::Progress;
use crate::engine::protocol::{
    Effect, EventData, FileChange, Flow, LoopPoint, NotSimulated, UnknownOutput,
};
use crate::engine::state::ToolCall;
use crate::engine::tool::Role;
use crate::limits::TAIL_CALLS;
use crate::spec::ClauseId;
use crate::step::Call;
use crate::text::clip;
use crate::trace::{End, Key, Outcome, Verdict};

/// A call that is over, whether or not it ran.
pub struct CallOutcome {
    /// What the model is told of it.
    pub told: Value,
    /// The real output, where `told` is only a stand-in for it.
    pub unknown_output: Option<UnknownOutput>,
    pub flow: Flow,
}

/// How a call has ended, before the model is told.
struct CallEnding {
    told: Value,
    unknown_output: Option<UnknownOutput>,
    /// Absent unless it ran and succeeded.
    response: Option<Value>,
    /// The answer of the hooks that received its result.
    hooks: Answer,
    flow: Flow,
}

impl<'a, H: Host> Session<'a, H> {
    pub(super) async fn call(
        &mut self,
        scripted: &'a Call,
        asked: &ToolCall,
        id: &str,
        offer: &Offer,
    ) -> CallOutcome {
        let mut before = Answer::default();
        let permitted = self.permit(asked, scripted, id, offer, &mut before).await;
        self.step.inner = scripted.steps.iter().map(skipped).collect();
        match &permitted {
            Ok(_) => self.set_outcome(Outcome::Allowed, None),
            Err(stopped) => self.set_outcome(stopped.outcome, stopped.by),
        }
        self.apply_unsimulated_to(asked, scripted.approve);
        let fired_before = self.step.observed.fired.len();
        let mut ending = match permitted {
            Ok(call) => self.run(scripted, &call, id).await,
            Err(stopped) => self.end_without_running(asked, id, stopped).await,
        };
        self.mark_consequences_unknown(fired_before);
        if let Some((tail, clause)) = ending.hooks.tail_call() {
            return self.tail_call(asked, tail, clause, id, offer).await;
        }
        self.tell_result(id, ending.told.clone(), ending.response);
        self.deliver(&mut before);
        self.deliver(&mut ending.hooks);
        let mut flow = ending.flow;
        for answer in [before, ending.hooks] {
            flow = flow.max(self.end_turn_if_asked(answer));
        }
        CallOutcome {
            told: ending.told,
            unknown_output: ending.unknown_output,
            flow,
        }
    }

    async fn end_without_running(
        &mut self,
        call: &ToolCall,
        id: &str,
        stopped: BlockedCall,
    ) -> CallEnding {
        let mut hooks = Answer::default();
        // Hooks that have received a call that could never run receive its failure too.
        let could_never_run = matches!(stopped.outcome, Outcome::Unavailable | Outcome::Invalid);
        if could_never_run && self.runtime.loop_rules().hooks_come_first() {
            let effect = &Effect {
                error: Some(stopped.told.clone()),
                ..Effect::default()
            };
            let data = EventData::Result { call, id, effect };
            hooks = self.consult(LoopPoint::ToolFailure, &data).await;
        }
        CallEnding {
            told: Value::String(stopped.told),
            unknown_output: None,
            response: None,
            hooks,
            flow: stopped.flow,
        }
    }

    async fn run(&mut self, scripted: &'a Call, call: &ToolCall, id: &str) -> CallEnding {
        self.fire_for(LoopPoint::BeforeRun, call, id, Verdict::None)
            .await;
        let mut effect = self
            .runtime
            .perform(call, scripted.result.as_ref(), &self.state());
        self.let_time_pass();
        if let Some(tool) = self.runtime.tool(&call.tool)
            && tool.role == Role::Shell
        {
            let command = call.text(tool.main).unwrap_or_default();
            self.commands_run.push(command.into());
        }
        let mut meanwhile = Answer::default();
        if !effect.events.is_empty() {
            meanwhile = self.fire_each(take(&mut effect.events)).await;
            effect = self
                .runtime
                .conclude(call, effect, &mut meanwhile, &self.state());
        }
        self.apply(&mut effect).await;
        if let Some(subagent) = effect.subagent.take() {
            let (agent, said) = self.delegate(subagent, &scripted.steps).await;
            effect = self.runtime.subagent_result(&agent, &said, effect);
        }
        if let Some(cwd) = effect.cwd.take() {
            self.move_to(cwd).await;
        }
        let mut hooks = self.report(call, id, &effect).await;
        hooks
            .for_model
            .splice(0..0, effect.context.into_iter().chain(meanwhile.for_model));
        hooks.for_user.splice(0..0, meanwhile.for_user);
        // A subagent that has handed in its report is done.
        let flow = match self.agent.report {
            Some(_) => Flow::EndTurn,
            None => Flow::Continue,
        };
        CallEnding {
            told: hooks.result().cloned().unwrap_or(effect.told),
            unknown_output: effect.unknown_output,
            response: effect.error.is_none().then_some(effect.response),
            hooks,
            flow,
        }
    }

    /// Makes the changes to the files and to the session that an effect asks for.
    async fn apply(&mut self, effect: &mut Effect) {
        for change in take(&mut effect.changes) {
            self.change_file(&change);
        }
        if let Some(command) = effect.command.take() {
            self.run_for_effect(command).await;
        }
        if let Some(gap) = effect.not_simulated.take() {
            self.leave_unchecked(gap);
        }
        if let Some(later) = effect.later_unsimulated.take()
            && !self
                .config
                .unsimulated
                .iter()
                .any(|known| known.reach == later.reach)
        {
            self.config.unsimulated.push(later);
        }
        if let Some(progress) = effect.progress.take() {
            self.advance(progress);
        }
        if let Some(mode) = effect.mode.take() {
            self.set_mode(mode);
        }
        if let Some(skill) = effect.skill {
            self.activate(skill);
        }
        self.agent.report = effect.report.take();
    }

    fn change_file(&mut self, change: &FileChange) {
        let (path, done) = match change {
            FileChange::Write(path, text) => (path, self.host.write(path, text, false)),
            FileChange::Remove(path) => (path, self.host.remove(path)),
        };
        if !self.step.observed.possible.is_empty() {
            // The call may not run at all.
            self.mark_unknown(&[Key::Files, Key::Check]);
        }
        // Outside the scratch directories the call succeeds and changes nothing.
        if let Err(error) = done
            && self.state().is_scratch(&resolve(path, self.host.disk()))
        {
            let clause = self.runtime.profile().clauses.failed_call.clone();
            let what = format!("a call that cannot change {} ({error})", path.display());
            let keys = [
                Key::Fired,
                Key::ModelSees,
                Key::UserSees,
                Key::Hooks,
                Key::Files,
                Key::Called,
                Key::Check,
            ];
            let help = "Check the path. To make a call fail, give it `result: {error: TEXT}`.";
            self.leave_unchecked(NotSimulated::new(clause, &what, &keys).with_help(help));
        }
    }

    async fn run_for_effect(&mut self, command: Launch) {
        let program = command.program.clone();
        let output = self.host.run(command, "").await;
        if output.end != End::Exit(0) {
            let clause = self.runtime.profile().clauses.failed_call.clone();
            let said = clip(output.stderr.trim(), 200);
            let what = format!("a call for which {program} fails ({}: {said})", output.end);
            let help = "Use `setup` to give the scratch project what that program needs.";
            let gap = NotSimulated::new(clause, &what, &[Key::Files, Key::Called, Key::Check]);
            self.leave_unchecked(gap.with_help(help));
        }
    }

    fn advance(&mut self, progress: Progress) {
        let before = replace(&mut self.progress, progress);
        // Entering or leaving a worktree moves the agent, and fires no event for that.
        if before.worktree != self.progress.worktree {
            self.agent.cwd = self.state().checkout().into();
            // It may be missing, where git could not make it.
            let _ = self.host.make_directory(&self.agent.cwd);
        }
    }

    async fn move_to(&mut self, cwd: PathBuf) {
        // A subagent's shell starts afresh for each command.
        if self.agent.is_subagent() || cwd == self.agent.cwd {
            return;
        }
        let from = &replace(&mut self.agent.cwd, cwd);
        self.fire_at(LoopPoint::CwdChanged, &EventData::CwdChanged { from })
            .await;
    }

    /// Fires the event for a call's result.
    async fn report(&mut self, call: &ToolCall, id: &str, effect: &Effect) -> Answer {
        let failed_call = &self.runtime.profile().clauses.failed_call;
        let failed = effect.error.is_some();
        if effect.unreported {
            if failed {
                self.note(
                    failed_call,
                    "the call failed, and no hook is called for that",
                );
            }
            return Answer::default();
        }
        let data = EventData::Result { call, id, effect };
        if !failed || self.runtime.event_at(LoopPoint::ToolFailure).is_none() {
            return self.consult(LoopPoint::AfterTool, &data).await;
        }
        if let Some(success) = self.runtime.event_at(LoopPoint::AfterTool)
            && !self.handlers_for(success).is_empty()
        {
            let text = format!("the call failed, so {} does not fire", success.name);
            self.note(failed_call, text);
        }
        self.consult(LoopPoint::ToolFailure, &data).await
    }

    /// Plays the call that a hook asks for after a finished one. Boxed, since it may lead to another.
    fn tail_call<'s>(
        &'s mut self,
        first: &'s ToolCall,
        tail: &'s ToolCall,
        clause: &'s ClauseId,
        id: &'s str,
        offer: &'s Offer,
    ) -> BoxFuture<'s, CallOutcome> {
        /// The case says nothing of such a call.
        static UNSCRIPTED: LazyLock<Call> = LazyLock::new(Call::default);
        Box::pin(async move {
            if self.agent.tail_calls >= TAIL_CALLS {
                let text = format!(
                    "hooks have asked for {TAIL_CALLS} calls in a row, and the mock stops there"
                );
                self.note(clause, text);
                self.mark_unknown(&[Key::Outcome, Key::By, Key::Fired, Key::ModelSees]);
                return CallOutcome {
                    told: Value::Null,
                    unknown_output: None,
                    flow: Flow::EndTurn,
                };
            }
            let tool = &tail.tool;
            let text = format!("a hook asks for a call to {tool}, whose result counts instead");
            self.note(clause, text);
            let who = &mut self.agent.who;
            who.original_tool.get_or_insert(first.tool.clone());
            self.agent.tail_calls += 1;
            let played = self.call(&UNSCRIPTED, tail, id, offer).await;
            self.agent.tail_calls = 0;
            self.agent.who.original_tool = None;
            played
        })
    }
}
