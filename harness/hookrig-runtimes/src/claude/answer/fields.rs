//! What each field of a valid JSON answer asks for.

use serde_json::Value;

use super::super::events::{Block, TOOL_SELECTION};
use super::super::{effect, tools};
use super::shape::Fields;
use super::{NO_REASON, Reading, grants};
use hookrig_core::diagnostic::{Diagnostic, Kind};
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

impl Reading<'_> {
    pub(super) fn fields(&mut self, fields: &Fields) {
        let specific = self.specific_fields(fields);
        match self.row.event.name {
            "PreToolUse" => self.decision_on_call(fields, &specific),
            "PermissionRequest" => self.decision_on_prompt(&specific),
            TOOL_SELECTION => self.select(&specific),
            _ => {
                self.top_level_block(fields);
                self.fields_of_other_events(&specific);
            }
        }
        if let Some(context) = text(&specific, "additionalContext")
            && self.answer.verdict != Verdict::Defer
        {
            self.context(context);
            // event.stop: the model can read it only if the turn goes on.
            if matches!(self.row.event.name, "Stop" | "SubagentStop") {
                self.answer.verdict = Verdict::Deny;
            }
        }
        self.universal(fields);
    }

    /// Those of `hookSpecificOutput` that this event reads.
    fn specific_fields(&self, fields: &Fields) -> Fields {
        let specific = fields.get("hookSpecificOutput").and_then(Value::as_object);
        let mut specific = specific.cloned().unwrap_or_default();
        specific.retain(|name, _| self.row.reads(name));
        specific
    }

    fn fields_of_other_events(&mut self, specific: &Fields) {
        if self.row.event.name == "PostToolUse" {
            self.answer.result = effect::replacement(self.tool(), specific);
        }
        let answer = &mut self.answer;
        if flag(specific, "retry") == Some(true) {
            answer
                .for_model
                .push("The denied call may be retried.".into());
        }
        if let Some(Value::String(shown)) = specific.get("displayContent") {
            answer.for_user.push(shown.clone());
        }
        // It is a prompt of its own, which moves every later event to another step.
        if text(specific, "initialUserMessage").is_some() {
            answer.unsimulated = vec![
                Key::Fired,
                Key::ModelSees,
                Key::Hooks,
                Key::Files,
                Key::Called,
                Key::Check,
            ];
            let text = "the extra prompt that initialUserMessage submits is not simulated";
            let help = "Play the case with --live.";
            answer.warnings.push(Diagnostic::new(
                clause!("settings.not-simulated"),
                text,
                help,
            ));
        }
        // event.newer
        if text(specific, "permissionDecision").is_some_and(|decision| decision != "allow") {
            answer.verdict = Verdict::Deny;
        }
        // event.elicitation
        match text(specific, "action") {
            _ if self.output.end == End::Exit(2) => {}
            Some("accept") => answer.verdict = Verdict::Allow,
            Some(_) => answer.verdict = Verdict::Deny,
            None => {}
        }
    }

    fn universal(&mut self, fields: &Fields) {
        // output.system-message
        if let Some(message) = text(fields, "systemMessage") {
            let follows_add_dir = self.row.event.name == "DirectoryAdded"
                && self.payload["source"] == "slash_command";
            if self.row.shows_message {
                let shown = format!("{} says: {message}", self.name());
                self.answer.for_user.push(shown);
            } else if follows_add_dir {
                self.context(message);
            }
        }
        if self.row.obeys_continue && flag(fields, "continue") == Some(false) {
            self.answer.halt = true;
            if let Some(reason) = text(fields, "stopReason") {
                self.answer.for_user.push(reason.into());
                self.answer
                    .for_next_turn
                    .push(format!("Stopped by hook: {reason}"));
            }
        }
    }

    pub(super) fn top_level_block(&mut self, fields: &Fields) {
        if self.row.exit_only || text(fields, "decision") != Some("block") {
            return;
        }
        self.block(text(fields, "reason").unwrap_or(NO_REASON));
        if matches!(self.row.block, Block::Refuses(_)) && self.row.event.has_tool() {
            self.because_of_legacy_decision();
        }
    }

    fn because_of_legacy_decision(&mut self) {
        self.because(
            clause!("output.legacy-decision"),
            "deprecated top-level decision",
        );
    }

    fn decision_on_call(&mut self, fields: &Fields, specific: &Fields) {
        let reason = text(specific, "permissionDecisionReason").or(text(fields, "reason"));
        let verdict = match (
            text(specific, "permissionDecision"),
            text(fields, "decision"),
        ) {
            (Some("deny"), _) => return self.block(reason.unwrap_or(NO_REASON)),
            (_, Some("block")) => return self.top_level_block(fields),
            (Some("defer"), _) => {
                self.answer.verdict = Verdict::Defer;
                return;
            }
            (Some("ask"), _) => Verdict::Ask,
            (Some(_), _) => Verdict::Allow,
            (None, Some(_)) => {
                self.because_of_legacy_decision();
                Verdict::Allow
            }
            (None, None) => Verdict::None,
        };
        self.answer.verdict = verdict;
        if verdict != Verdict::None {
            self.answer.reason = reason.map(String::from);
        }
        self.answer.input = specific.get("updatedInput").cloned();
        self.void_a_bare_allow();
    }

    fn decision_on_prompt(&mut self, specific: &Fields) {
        let Some(Value::Object(decision)) = specific.get("decision") else {
            return;
        };
        let answer = &mut self.answer;
        if text(decision, "behavior") == Some("deny") {
            let message = text(decision, "message");
            answer.verdict = Verdict::Deny;
            answer.reason = Some(
                message
                    .unwrap_or("Permission denied by PermissionRequest hook")
                    .into(),
            );
            answer.halt = flag(decision, "interrupt") == Some(true);
            return;
        }
        answer.verdict = Verdict::Allow;
        // Observed: here, and not on PreToolUse, an empty input means the input as it is.
        if let Some(Value::Object(input)) = decision.get("updatedInput")
            && !input.is_empty()
        {
            answer.input = Some(input.clone().into());
        }
        if let Some(updates) = decision.get("updatedPermissions") {
            answer.grants = grants::parse(updates).unwrap_or_default();
        }
        self.void_a_bare_allow();
    }

    fn void_a_bare_allow(&mut self) {
        let is_bare = self.answer.verdict == Verdict::Allow && self.answer.input.is_none();
        if !is_bare || !tools::needs_an_answer(self.tool()) {
            return;
        }
        self.answer.verdict = Verdict::None;
        self.answer.grants.clear();
        let clause = clause!("loop.interaction");
        self.because(
            clause.clone(),
            "an allow without updatedInput is no decision",
        );
        // A hook that allows every tool does not mean this one.
        let matcher = self.handler.matcher.as_deref().unwrap_or_default();
        if matcher.contains(self.tool()) {
            let text = format!(
                "an allow alone does not answer {}, so the user is asked",
                self.tool()
            );
            let help = "Give the call's input back as updatedInput, with any answers in it.";
            let warning = Diagnostic::new(clause, text, help);
            self.answer
                .warnings
                .push(warning.of_kind(Kind::IgnoredOutput));
        }
    }

    fn tool(&self) -> &str {
        self.payload["tool_name"].as_str().unwrap_or_default()
    }
}
