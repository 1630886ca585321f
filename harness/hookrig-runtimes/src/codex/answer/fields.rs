//! What the fields of a well-formed answer ask for, and which of them Codex does not support.

use serde_json::Value;

use super::shape::SPECIFIC;
use super::{AnswerError, Intent, ParsedAnswer, RunFailure, unless_blank};
use crate::codex::events::Family;

const HOW_TO_DENY: &str =
    r#"Print a permissionDecision of "deny", with a permissionDecisionReason."#;

pub fn read(family: Family, answer: &Value, is_background: bool) -> ParsedAnswer {
    let mut parsed = ParsedAnswer {
        message: text(&answer["systemMessage"]),
        context: text(&answer[SPECIFIC]["additionalContext"]),
        ..ParsedAnswer::default()
    };
    let intent = match family {
        Family::BeforeTool => before_tool(answer),
        Family::Permission => permission(answer),
        Family::AfterTool => after_tool(answer),
        _ => top_level_block(answer),
    };
    match intent {
        Ok(intent) => parsed.intent = intent,
        // Nothing that a background handler asks for is checked, since none of it is done.
        Err(_) if is_background => {}
        Err(error) => {
            parsed.context = None;
            parsed.failure = Some(RunFailure::Unsupported(error));
        }
    }
    // Where it is supported, it outranks a block, and an error beside it costs only the context.
    if answer["continue"] == false && !matches!(family, Family::BeforeTool | Family::Permission) {
        parsed.intent = Intent::Halt {
            reason: text(&answer["stopReason"]),
            feedback: text(&answer["reason"]),
        };
        parsed.failure = None;
    }
    parsed
}

fn text(field: &Value) -> Option<String> {
    unless_blank(field.as_str()?)
}

fn unsupported(what: &str, help: &str) -> AnswerError {
    AnswerError::new(format!("Codex does not support {what}"), help)
}

/// A call cannot end the turn.
fn refuse_common_fields(answer: &Value) -> Result<(), AnswerError> {
    let help = "Leave it out.";
    if answer["continue"] == false {
        return Err(unsupported(r#""continue": false on this event"#, help));
    }
    if !answer["stopReason"].is_null() {
        return Err(unsupported("stopReason on this event", help));
    }
    refuse_suppression(answer)
}

fn refuse_suppression(answer: &Value) -> Result<(), AnswerError> {
    if answer["suppressOutput"] == true {
        return Err(unsupported("suppressOutput on this event", "Leave it out."));
    }
    Ok(())
}

fn top_level_block(answer: &Value) -> Result<Intent, AnswerError> {
    if answer["decision"] != "block" {
        return Ok(Intent::Nothing);
    }
    let reason = text(&answer["reason"])
        .ok_or_else(|| AnswerError::new("it blocks with no reason", "Add a `reason`."))?;
    Ok(Intent::Block(reason))
}

fn refuse_stray_reason(answer: &Value) -> Result<(), AnswerError> {
    if answer["decision"].is_null() && !answer["reason"].is_null() {
        let help = r#"Add "decision": "block", or leave the reason out."#;
        return Err(AnswerError::new("it has a reason and no decision", help));
    }
    Ok(())
}

fn before_tool(answer: &Value) -> Result<Intent, AnswerError> {
    refuse_common_fields(answer)?;
    let specific = &answer[SPECIFIC];
    let reason = &specific["permissionDecisionReason"];
    let input = &specific["updatedInput"];
    match specific["permissionDecision"].as_str() {
        Some("allow") if !input.is_null() => Ok(Intent::Rewrite(input.clone())),
        _ if !input.is_null() => Err(AnswerError::new(
            r#"updatedInput needs a permissionDecision of "allow""#,
            "Allow the new input, or leave it out.",
        )),
        Some("allow") => Err(unsupported(
            "an allow without updatedInput",
            "Print nothing to let a call go on. Only a PermissionRequest hook can spare a prompt.",
        )),
        Some("ask") => Err(unsupported(
            "ask, so the call goes on with no prompt",
            r#"Deny the call, or add a rule with decision="prompt" under .codex/rules."#,
        )),
        Some(_) => text(reason).map(Intent::Block).ok_or_else(|| {
            AnswerError::new("it denies with no permissionDecisionReason", HOW_TO_DENY)
        }),
        None if !reason.is_null() => Err(AnswerError::new(
            "it has a permissionDecisionReason and no permissionDecision",
            HOW_TO_DENY,
        )),
        None if answer["decision"] == "approve" => Err(unsupported(
            r#""decision": "approve""#,
            "Print nothing to let a call go on.",
        )),
        None => {
            refuse_stray_reason(answer)?;
            top_level_block(answer)
        }
    }
}

fn permission(answer: &Value) -> Result<Intent, AnswerError> {
    refuse_common_fields(answer)?;
    let decision = &answer[SPECIFIC]["decision"];
    for name in ["updatedInput", "updatedPermissions", "interrupt"] {
        let is_unset = decision[name].is_null() || (name == "interrupt" && decision[name] == false);
        if !is_unset {
            let what = format!("{name} in a decision, so the user is asked");
            return Err(unsupported(&what, "Leave it out."));
        }
    }
    Ok(match decision["behavior"].as_str() {
        Some("allow") => Intent::Approve,
        Some(_) => Intent::Block(text(&decision["message"]).unwrap_or("A hook denied it.".into())),
        None => Intent::Nothing,
    })
}

fn after_tool(answer: &Value) -> Result<Intent, AnswerError> {
    refuse_suppression(answer)?;
    if !answer[SPECIFIC]["updatedMCPToolOutput"].is_null() {
        let help = r#"Print "decision": "block", whose reason takes the place of the output."#;
        return Err(unsupported("updatedMCPToolOutput", help));
    }
    if answer["continue"] != false {
        refuse_stray_reason(answer)?;
    }
    top_level_block(answer)
}
