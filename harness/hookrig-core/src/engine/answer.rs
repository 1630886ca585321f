//! What hooks ask of the session, in terms that every runtime shares.

use std::path::PathBuf;

use serde_json::Value;

use super::protocol::NotSimulated;
use super::state::ToolCall;
use crate::diagnostic::{Diagnostic, Why};
use crate::expect::Failure;
use crate::settings::{Behavior, Rule, Scope};
use crate::spec::ClauseId;
use crate::trace::{Key, ToolMode, Verdict};

/// What a runtime makes of one handler's output.
#[derive(Clone, Debug, Default)]
pub struct Interpretation {
    pub answer: Answer,
    /// How the output came to mean that.
    pub why: Option<Why>,
    pub warnings: Vec<Diagnostic>,
    /// Set when the runtime counts the way the handler ended as an error, or rejects its answer.
    pub failure: Option<Failure>,
}

/// The actions and the messages of one handler, or of all the handlers of one firing.
#[derive(Clone, Debug, Default)]
pub struct Answer {
    /// Each with the clause that the trace cites for it. Of two that set one thing, the later counts.
    pub actions: Vec<(HookAction, ClauseId)>,
    /// Goes to the model with a denied call or a blocked stop, and otherwise to the user.
    pub reason: Option<String>,
    pub for_model: Vec<String>,
    pub for_user: Vec<String>,
    /// What the model is told in the next turn, if this one ends here.
    pub for_next_turn: Vec<String>,
    /// How many handlers of the firing had ended before this one.
    pub rank: usize,
}

/// One thing that a hook can make the session do.
#[derive(Clone, Debug)]
pub enum HookAction {
    /// `Deny` blocks whatever the event announces: a call, a prompt, a request, the end of a turn.
    Decide(Verdict),

    /// The turn ends, with no further request.
    EndTurn,
    /// Undoes an earlier `EndTurn`.
    ContinueTurn,
    /// The call gets this as its whole input.
    ReplaceInput(Value),
    /// The model gets this in place of a call's result, or of a prompt.
    ReplaceResult(Value),
    /// The model is taken to have said this in place of its reply.
    ReplaceReply(String),
    /// This call follows the finished one, and its result takes that one's place.
    TailCall(ToolCall),
    LimitTools(ToolLimit),
    Grant(Grant),
    ClearConversation,
    /// The runtime saves output that is too long to show.
    SaveFile(PathBuf, String),
    /// The sequential handlers after this one do not run.
    SkipLaterHandlers,
    /// This handler never runs again.
    RemoveHandler,
    /// The answer does something to its own step that is not simulated.
    LeaveStepUnchecked(NotSimulated),
    /// The answer changes these keys of every step in a way that is not simulated.
    LeaveSessionUnchecked(Vec<Key>),
}

/// The value and the clause of an answer's last action that matches a pattern.
macro_rules! last {
    ($answer:expr, $action:pat => $value:expr) => {
        $answer
            .actions
            .iter()
            .rev()
            .find_map(|(action, clause)| match action {
                $action => Some(($value, clause)),
                _ => None,
            })
    };
}

impl Answer {
    pub fn decision(&self) -> Option<(Verdict, &ClauseId)> {
        last!(self, HookAction::Decide(verdict) => *verdict)
    }

    pub fn verdict(&self) -> Verdict {
        self.decision()
            .map_or(Verdict::None, |(verdict, _)| verdict)
    }

    /// The clause by which the answer denies, if it does.
    pub fn denial(&self) -> Option<&ClauseId> {
        let (verdict, clause) = self.decision()?;
        (verdict == Verdict::Deny).then_some(clause)
    }

    pub fn denies(&self) -> bool {
        self.denial().is_some()
    }

    /// The clause by which the answer ends the turn, if it does.
    pub fn turn_end(&self) -> Option<&ClauseId> {
        let (action, clause) =
            last!(self, action @ (HookAction::EndTurn | HookAction::ContinueTurn) => action)?;
        matches!(action, HookAction::EndTurn).then_some(clause)
    }

    pub fn ends_turn(&self) -> bool {
        self.turn_end().is_some()
    }

    pub fn rewrite(&self) -> Option<(&Value, &ClauseId)> {
        last!(self, HookAction::ReplaceInput(input) => input)
    }

    pub fn input(&self) -> Option<&Value> {
        self.rewrite().map(|(input, _)| input)
    }

    pub fn result(&self) -> Option<&Value> {
        last!(self, HookAction::ReplaceResult(result) => result).map(|(result, _)| result)
    }

    pub fn reply(&self) -> Option<(&str, &ClauseId)> {
        last!(self, HookAction::ReplaceReply(text) => text.as_str())
    }

    pub fn tail_call(&self) -> Option<(&ToolCall, &ClauseId)> {
        last!(self, HookAction::TailCall(call) => call)
    }

    pub fn tool_limit(&self) -> Option<(&ToolLimit, &ClauseId)> {
        last!(self, HookAction::LimitTools(limit) => limit)
    }

    /// The clause of the last action that passes the test.
    pub fn find(&self, test: impl Fn(&HookAction) -> bool) -> Option<&ClauseId> {
        let (_, clause) = self.actions.iter().rfind(|(action, _)| test(action))?;
        Some(clause)
    }

    pub fn add(&mut self, clause: ClauseId, action: impl Into<Option<HookAction>>) {
        self.actions
            .extend(action.into().map(|action| (action, clause)));
    }

    /// Removes the actions that pass the test, and returns them.
    pub fn remove(&mut self, test: impl Fn(&HookAction) -> bool) -> Vec<(HookAction, ClauseId)> {
        self.actions
            .extract_if(.., |(action, _)| test(action))
            .collect()
    }

    /// Replaces the verdict.
    pub fn decide(&mut self, clause: ClauseId, verdict: Verdict) {
        self.remove(|action| matches!(action, HookAction::Decide(_)));
        self.add(
            clause,
            (verdict != Verdict::None).then_some(HookAction::Decide(verdict)),
        );
    }

    /// Drops the verdict, with its reason and its rewrite.
    pub fn discard_decision(&mut self) {
        self.remove(|action| matches!(action, HookAction::Decide(_) | HookAction::ReplaceInput(_)));
        self.reason = None;
    }

    /// Makes the strongest of several verdicts count, and not the last.
    pub fn keep_strongest_verdict(&mut self) {
        let mut verdicts = self.remove(|action| matches!(action, HookAction::Decide(_)));
        verdicts.sort_by_key(|(action, _)| match action {
            HookAction::Decide(verdict) => *verdict,
            _ => Verdict::None,
        });
        self.actions.extend(verdicts.pop());
    }

    /// Makes one limit of several.
    pub fn combine_tool_limits(&mut self, combine: fn(ToolLimit, ToolLimit) -> ToolLimit) {
        let mut combined: Option<(ToolLimit, ClauseId)> = None;
        for (action, clause) in &self.actions {
            if let HookAction::LimitTools(limit) = action {
                let limits = combined
                    .take()
                    .map(|(earlier, _)| earlier)
                    .into_iter()
                    .chain([limit.clone()]);
                combined = limits.reduce(combine).map(|limit| (limit, clause.clone()));
            }
        }
        if let Some((limit, clause)) = combined {
            self.add(clause, HookAction::LimitTools(limit));
        }
    }

    /// Moves the messages of a later answer to the end of this one's.
    pub fn append_messages(&mut self, later: &mut Self) {
        self.for_model.append(&mut later.for_model);
        self.for_user.append(&mut later.for_user);
        self.for_next_turn.append(&mut later.for_next_turn);
    }
}

/// A hook's restriction on the tools that one request offers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ToolLimit {
    pub mode: ToolMode,
    /// The only tools that may be called.
    pub only: Option<Vec<String>>,
}

/// A hook's change to the session's permissions.
#[derive(Clone, Debug)]
pub enum Grant {
    Rule(Rule),
    /// Those of one scope and behavior: all of them, or only some by their text.
    DropRules {
        behavior: Behavior,
        scope: Scope,
        only: Option<Vec<String>>,
    },
    Mode(String),
    Directory(PathBuf),
    DropDirectory(PathBuf),
}
