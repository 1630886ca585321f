//! The answer of a prompt or agent handler: a model's `ok` and `reason`.

use serde_json::Value;

use super::{AnswerReader, Fields, NO_REASON};
use crate::shared::stdout;
use hookrig_core::diagnostic::{Diagnostic, Why};
use hookrig_core::engine::answer::HookAction;
use hookrig_core::settings::HandlerKind;
use hookrig_core::spec::{ClauseId, clause};

const CLAUSE: ClauseId = clause!("handler.model");

impl AnswerReader<'_> {
    pub(super) fn read_judgement(&mut self) -> Why {
        let fields = stdout::parse(stdout::trim(&self.output.stdout)).unwrap_or_default();
        let text = match fields.get("ok") {
            Some(Value::Bool(true)) => "ok, which is no decision",
            Some(Value::Bool(false)) => {
                self.read_objection(&fields);
                "not ok"
            }
            _ => {
                let help = r#"A model answers {"ok": true}, or {"ok": false, "reason": "…"}."#;
                self.warnings
                    .push(Diagnostic::new(CLAUSE, "its answer has no `ok`", help));
                "no decision"
            }
        };
        Why::new(CLAUSE, text)
    }

    fn read_objection(&mut self, fields: &Fields) {
        let reason = fields
            .get("reason")
            .and_then(Value::as_str)
            .unwrap_or(NO_REASON);
        // An agent handler has neither `impossible` nor `continueOnBlock`, and always lets the turn go on.
        let mut ends_turn = false;
        if let HandlerKind::Prompt {
            continue_on_block, ..
        } = self.handler.kind
        {
            let event = self.row.event.name;
            let is_impossible = fields.get("impossible") == Some(&Value::Bool(true));
            if is_impossible && matches!(event, "Stop" | "SubagentStop") {
                return;
            }
            ends_turn = !continue_on_block
                && matches!(event, "PreToolUse" | "PostToolUse" | "TeammateIdle");
        }
        self.block(&format!("[{}]: {reason}", self.handler.label()));
        if ends_turn {
            self.answer.add(CLAUSE, HookAction::EndTurn);
            self.answer.for_user.push(reason.into());
        }
    }
}
