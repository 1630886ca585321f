//! The answer of a prompt or agent handler: a model's `ok` and `reason`.

use serde_json::Value;

use super::{NO_REASON, Reading};
use crate::shared::stdout;
use hookrig_core::diagnostic::Diagnostic;
use hookrig_core::settings::HandlerKind;
use hookrig_core::spec::clause;

impl Reading<'_> {
    pub(super) fn judgement(&mut self) {
        let fields = stdout::parse(stdout::trim(&self.output.stdout)).unwrap_or_default();
        let rule = clause!("handler.model");
        match fields.get("ok") {
            Some(Value::Bool(false)) => self.because(rule, "not ok"),
            Some(Value::Bool(true)) => return self.because(rule, "ok, which is no decision"),
            _ => {
                self.because(rule.clone(), "no decision");
                let help = r#"A model answers {"ok": true}, or {"ok": false, "reason": "…"}."#;
                return self.answer.warnings.push(Diagnostic::new(
                    rule,
                    "its answer has no `ok`",
                    help,
                ));
            }
        }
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
            self.answer.halt = true;
            self.answer.for_user.push(reason.into());
        }
    }
}
