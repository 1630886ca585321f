//! What each field of a valid JSON answer asks for.

use serde_json::Value;

use super::super::effect;
use super::super::events::{Block, TOOL_SELECTION};
use super::shape::Fields;
use super::{NO_REASON, Reading, grants};
use crate::engine::protocol::LoopPoint;
use crate::spec::clause;
use crate::trace::{End, Verdict};

fn text<'a>(fields: &'a Fields, name: &str) -> Option<&'a str> {
    fields
        .get(name)
        .and_then(Value::as_str)
        .filter(|text| !text.is_empty())
}

impl Reading<'_> {
    pub(super) fn fields(&mut self, fields: &Fields) {
        let none = Fields::new();
        let specific = fields
            .get("hookSpecificOutput")
            .and_then(Value::as_object)
            .unwrap_or(&none);
        let reads = |name: &str| {
            specific
                .get(name)
                .filter(|_| self.row.fields.iter().any(|(field, _)| *field == name))
        };
        let context = reads("additionalContext")
            .and_then(Value::as_str)
            .filter(|context| !context.is_empty());
        let [retry, display, action, decision] =
            ["retry", "displayContent", "action", "permissionDecision"].map(reads);

        match self.row.event.point {
            Some(LoopPoint::BeforeTool) => self.decision_on_call(fields, specific),
            Some(LoopPoint::Permission) => self.decision_on_prompt(specific),
            _ if self.row.event.name == TOOL_SELECTION => self.select(specific),
            _ => self.top_level_block(fields),
        }
        if self.row.event.point == Some(LoopPoint::AfterTool) {
            self.answer.result = effect::replacement(
                self.payload["tool_name"].as_str().unwrap_or_default(),
                specific,
            );
        }
        if let Some(context) = context.filter(|_| self.answer.verdict != Verdict::Defer) {
            self.context(context);
            if matches!(
                self.row.event.point,
                Some(LoopPoint::Stop | LoopPoint::SubagentStop)
            ) {
                self.answer.verdict = Verdict::Deny;
            }
        }
        if retry == Some(&Value::Bool(true)) {
            self.answer
                .for_model
                .push("The denied call may be retried.".into());
        }
        self.answer
            .for_user
            .extend(display.and_then(Value::as_str).map(String::from));
        if self.row.event.point.is_none() && decision.is_some_and(|decision| decision != "allow") {
            self.answer.verdict = Verdict::Deny;
        }
        if let Some(action) = action.filter(|_| self.output.end != End::Exit(2)) {
            self.answer.verdict = if action == "accept" {
                Verdict::Allow
            } else {
                Verdict::Deny
            };
        }
        self.universal(fields);
    }

    fn universal(&mut self, fields: &Fields) {
        match text(fields, "systemMessage") {
            Some(message) if self.row.shows_message => {
                self.answer
                    .for_user
                    .push(format!("{} says: {message}", self.name()));
            }
            Some(message)
                if self.row.event.name == "DirectoryAdded"
                    && self.payload["source"] == "slash_command" =>
            {
                self.context(message);
            }
            _ => {}
        }
        if self.row.obeys_continue && fields.get("continue") == Some(&Value::Bool(false)) {
            self.answer.halt = true;
            self.answer
                .for_user
                .extend(text(fields, "stopReason").map(String::from));
            self.answer
                .for_next_turn
                .extend(text(fields, "stopReason").map(|why| format!("Stopped by hook: {why}")));
        }
    }

    pub(super) fn top_level_block(&mut self, fields: &Fields) {
        if !self.row.exit_only && text(fields, "decision") == Some("block") {
            self.block(text(fields, "reason").unwrap_or(NO_REASON).into());
            if matches!(self.row.block, Block::Refuses(_)) && self.row.event.has_tool() {
                self.because(
                    clause!("output.legacy-decision"),
                    "deprecated top-level decision",
                );
            }
        }
    }

    fn decision_on_call(&mut self, fields: &Fields, specific: &Fields) {
        let reason = text(specific, "permissionDecisionReason").or(text(fields, "reason"));
        let verdict = match (
            text(specific, "permissionDecision"),
            text(fields, "decision"),
        ) {
            (Some("deny"), _) => return self.block(reason.unwrap_or(NO_REASON).into()),
            (_, Some("block")) => return self.top_level_block(fields),
            (Some("defer"), _) => Verdict::Defer,
            (Some("ask"), _) => Verdict::Ask,
            (Some(_), _) => Verdict::Allow,
            (None, Some(_)) => {
                self.because(
                    clause!("output.legacy-decision"),
                    "deprecated top-level decision",
                );
                Verdict::Allow
            }
            (None, None) => Verdict::None,
        };
        self.answer.verdict = verdict;
        if verdict != Verdict::Defer {
            self.answer.reason = reason
                .filter(|_| verdict != Verdict::None)
                .map(String::from);
            self.answer.input = specific.get("updatedInput").cloned();
        }
    }

    fn decision_on_prompt(&mut self, specific: &Fields) {
        let Some(Value::Object(decision)) = specific.get("decision") else {
            return;
        };
        let answer = &mut self.answer;
        if text(decision, "behavior") == Some("deny") {
            answer.verdict = Verdict::Deny;
            answer.reason = Some(
                text(decision, "message")
                    .unwrap_or("Permission denied by PermissionRequest hook")
                    .into(),
            );
            answer.halt = decision.get("interrupt") == Some(&Value::Bool(true));
        } else {
            answer.verdict = Verdict::Allow;
            let has_fields =
                |input: &&Value| input.as_object().is_some_and(|input| !input.is_empty());
            answer.input = decision.get("updatedInput").filter(has_fields).cloned();
            let updates = decision.get("updatedPermissions");
            answer.grants = updates
                .and_then(|updates| grants::parse(updates).ok())
                .unwrap_or_default();
        }
    }
}
