//! What each field of a valid JSON answer asks for.

use serde_json::{Value, json};

use super::super::events::{Block, TOOL_SELECTION};
use super::super::{effect, tools};
use super::shape::Fields;
use super::{AnswerReader, NO_REASON, grants};
use crate::shared::mistakes::{ignored, not_simulated};
use hookrig_core::diagnostic::Why;
use hookrig_core::diagnostic::{Diagnostic, RuleId};
use hookrig_core::engine::answer::HookAction;
use hookrig_core::engine::protocol::NotSimulated;
use hookrig_core::spec::ClauseId;
use hookrig_core::spec::clause;
use hookrig_core::trace::{End, Key, Verdict};

/// An empty string counts as no field.
fn text<'a>(fields: &'a Fields, name: &str) -> Option<&'a str> {
    let text = fields.get(name)?.as_str()?;
    (!text.is_empty()).then_some(text)
}

fn flag(fields: &Fields, name: &str) -> Option<bool> {
    fields.get(name)?.as_bool()
}

fn legacy_decision() -> Why {
    Why::new(
        clause!("output.legacy-decision"),
        "deprecated top-level decision",
    )
}

impl AnswerReader<'_> {
    /// Returns an explanation where the answer does something that needs one.
    pub(super) fn read_fields(&mut self, fields: &Fields) -> Option<Why> {
        let specific = self.specific_fields(fields);
        let why = match self.row.event.name {
            "PreToolUse" => self.read_call_decision(fields, &specific),
            "PermissionRequest" => self.read_permission_decision(&specific),
            TOOL_SELECTION => Some(self.select(&specific)),
            _ => {
                let why = self.read_top_level_block(fields);
                self.read_other_events(&specific);
                why
            }
        };
        if let Some(context) = text(&specific, "additionalContext")
            && self.answer.verdict() != Verdict::Defer
        {
            self.add_context(context);
            // event.stop: the model can read it only if the turn goes on.
            if matches!(self.row.event.name, "Stop" | "SubagentStop") {
                self.decide(Verdict::Deny);
                if self.is_interactive() {
                    self.answer
                        .for_user
                        .push(format!("Stop hook says: {context}"));
                }
            }
        }
        self.read_universal_fields(fields);
        why
    }

    /// Those of `hookSpecificOutput` that this event reads.
    fn specific_fields(&self, fields: &Fields) -> Fields {
        let specific = fields.get("hookSpecificOutput").and_then(Value::as_object);
        let mut specific = specific.cloned().unwrap_or_default();
        specific.retain(|name, _| self.row.reads(name));
        specific
    }

    fn read_other_events(&mut self, specific: &Fields) {
        if self.row.event.name == "PostToolUse" {
            self.add(effect::replacement(self.tool(), specific).map(HookAction::ReplaceResult));
        }
        if flag(specific, "retry") == Some(true) {
            self.answer
                .for_model
                .push("The denied call may be retried.".into());
        }
        if let Some(Value::String(shown)) = specific.get("displayContent") {
            self.answer.for_user.push(shown.clone());
        }
        // It is a prompt of its own, which moves every later event to another step.
        if text(specific, "initialUserMessage").is_some() {
            let keys = vec![
                Key::Fired,
                Key::ModelSees,
                Key::Hooks,
                Key::Files,
                Key::Called,
                Key::Check,
            ];
            self.add(HookAction::LeaveSessionUnchecked(keys));
            let text = "the extra prompt that initialUserMessage submits is not simulated";
            self.warnings
                .push(not_simulated(clause!("settings.not-simulated"), text));
        }
        // event.newer
        if text(specific, "permissionDecision").is_some_and(|decision| decision != "allow") {
            self.decide(Verdict::Deny);
        }
        // event.elicitation
        match text(specific, "action") {
            _ if self.output.end == End::Exit(2) => {}
            Some("accept") => self.decide(Verdict::Allow),
            Some(_) => self.decide(Verdict::Deny),
            None => {}
        }
    }

    fn read_universal_fields(&mut self, fields: &Fields) {
        // output.system-message
        if let Some(message) = text(fields, "systemMessage") {
            let follows_add_dir = self.row.event.name == "DirectoryAdded"
                && self.payload["source"] == "slash_command";
            if self.row.shows_message {
                let shown = format!("{} says: {message}", self.name());
                self.answer.for_user.push(shown);
            } else if follows_add_dir {
                self.add_context(message);
            }
        }
        if self.row.obeys_continue && flag(fields, "continue") == Some(false) {
            self.answer
                .add(clause!("loop.continue-false"), HookAction::EndTurn);
            if let Some(reason) = text(fields, "stopReason") {
                self.answer.for_user.push(reason.into());
                self.answer
                    .for_next_turn
                    .push(format!("Stopped by hook: {reason}"));
            }
        }
    }

    pub(super) fn read_top_level_block(&mut self, fields: &Fields) -> Option<Why> {
        if self.row.exit_only || text(fields, "decision") != Some("block") {
            return None;
        }
        self.block(text(fields, "reason").unwrap_or(NO_REASON));
        (matches!(self.row.block, Block::Refuses(_)) && self.row.event.has_tool())
            .then(legacy_decision)
    }

    fn read_call_decision(&mut self, fields: &Fields, specific: &Fields) -> Option<Why> {
        let reason = text(specific, "permissionDecisionReason").or(text(fields, "reason"));
        let (verdict, why) = match (
            text(specific, "permissionDecision"),
            text(fields, "decision"),
        ) {
            (Some("deny"), _) => {
                self.block(reason.unwrap_or(NO_REASON));
                return None;
            }
            (_, Some("block")) => return self.read_top_level_block(fields),
            (Some("defer"), _) if self.is_interactive() => return Some(self.ignore_defer()),
            (Some("defer"), _) => {
                self.answer.decide(clause!("loop.defer"), Verdict::Defer);
                return None;
            }
            (Some("ask"), _) => (Verdict::Ask, None),
            (Some(_), _) => (Verdict::Allow, None),
            (None, Some(_)) => (Verdict::Allow, Some(legacy_decision())),
            (None, None) => (Verdict::None, None),
        };
        self.decide(verdict);
        // A terminal does not show the reason for an allow (interactive.shown).
        if verdict == Verdict::Ask || (verdict == Verdict::Allow && !self.is_interactive()) {
            self.answer.reason = reason.map(String::from);
        }
        self.rewrite(specific.get("updatedInput"));
        self.ignore_a_bare_allow().or(why)
    }

    fn ignore_defer(&mut self) -> Why {
        const CLAUSE: ClauseId = clause!("interactive.defer");
        let text = "an interactive session ignores `defer`, so the call goes on";
        let help = "Answer `deny` or `ask`. If the hook is for `claude -p`, test it with `session: headless`.";
        self.warnings
            .push(Diagnostic::new(CLAUSE, text, help).of_kind(RuleId::IgnoredOutput));
        let race = NotSimulated::new(
            CLAUSE,
            "an allow beside `defer`",
            &[Key::Outcome, Key::By, Key::Verdict],
        );
        self.answer
            .add(CLAUSE, HookAction::LeaveStepUnchecked(race));
        Why::new(CLAUSE, "defer is no decision")
    }

    fn read_permission_decision(&mut self, specific: &Fields) -> Option<Why> {
        let decision = specific.get("decision")?.as_object()?;
        if text(decision, "behavior") == Some("deny") {
            let message =
                text(decision, "message").unwrap_or("Permission denied by PermissionRequest hook");
            self.decide(Verdict::Deny);
            self.answer.reason = Some(message.into());
            self.add((flag(decision, "interrupt") == Some(true)).then_some(HookAction::EndTurn));
            return None;
        }
        self.decide(Verdict::Allow);
        // Observed: here, and not on PreToolUse, an empty input means the input as it is.
        self.rewrite(
            decision
                .get("updatedInput")
                .filter(|input| **input != json!({})),
        );
        if let Some(updates) = decision.get("updatedPermissions") {
            for grant in grants::parse(updates).unwrap_or_default() {
                self.add(HookAction::Grant(grant));
            }
        }
        self.ignore_a_bare_allow()
    }

    fn rewrite(&mut self, input: Option<&Value>) {
        let action = input.cloned().map(HookAction::ReplaceInput);
        self.answer.add(clause!("input.replaces"), action);
    }

    /// A tool that asks the user something needs the answers in `updatedInput`.
    fn ignore_a_bare_allow(&mut self) -> Option<Why> {
        let is_bare = self.answer.verdict() == Verdict::Allow && self.answer.input().is_none();
        if !is_bare || !tools::needs_an_answer(self.tool()) {
            return None;
        }
        self.answer
            .remove(|action| matches!(action, HookAction::Decide(_) | HookAction::Grant(_)));
        let clause = clause!("loop.interaction");
        // A hook that allows every tool does not mean this one.
        let matcher = self.handler.matcher.as_deref().unwrap_or_default();
        if matcher.contains(self.tool()) {
            let text = format!(
                "an allow alone does not answer {}, so the user is asked",
                self.tool()
            );
            let help = "Give the call's input back as updatedInput, with any answers in it.";
            self.warnings.push(ignored(clause.clone(), text, help));
        }
        Some(Why::new(
            clause,
            "an allow without updatedInput is no decision",
        ))
    }

    fn tool(&self) -> &str {
        self.payload["tool_name"].as_str().unwrap_or_default()
    }
}
