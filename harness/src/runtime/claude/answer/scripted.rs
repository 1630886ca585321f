//! The answer of a prompt or agent handler: a model's `ok` and `reason`.

use serde_json::Value;

use super::super::events::Block;
use super::{NO_REASON, Reading};
use crate::diagnostic::Diagnostic;
use crate::engine::protocol::LoopPoint;
use crate::runtime::syntax::stdout;
use crate::settings::HandlerKind;
use crate::spec::clause;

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
        let (is_prompt, goes_on) = match self.handler.kind {
            HandlerKind::Prompt {
                continue_on_block, ..
            } => (true, continue_on_block),
            _ => (false, true),
        };
        let point = self.row.event.point;
        let stops = matches!(point, Some(LoopPoint::Stop | LoopPoint::SubagentStop));
        if stops && is_prompt && fields.get("impossible") == Some(&Value::Bool(true)) {
            return;
        }
        self.block(format!("[{}]: {reason}", self.handler.label()));
        let ends_turn = matches!(point, Some(LoopPoint::BeforeTool | LoopPoint::AfterTool))
            || self.row.event.name == "TeammateIdle";
        if ends_turn && !goes_on && self.row.block != Block::EndsTurn {
            self.answer.halt = true;
            self.answer.for_user.push(reason.into());
        }
    }
}
