//! How a handler's text is worded and cut on its way to the model (codex.context).

use serde_json::Value;

use crate::codex::events::Family;
use crate::codex::tools;

/// How much of a handler's text the model gets, unless `additionalContextLimit` says otherwise.
pub const CONTEXT_TOKENS: usize = 2500;
const BYTES_PER_TOKEN: usize = 4;
/// What Codex spends of that on saying where it saved the whole text.
const FOOTNOTE_BYTES: usize = 140;
/// What is kept of the message with which a PermissionRequest handler denies a command.
const REJECTION_BYTES: usize = 820;

/// What the model is told of a block. None if it is told nothing.
pub fn of_a_block(reason: String, family: Family, payload: &Value) -> Option<String> {
    let tool = payload["tool_name"].as_str().unwrap_or_default();
    match family {
        Family::Prompt => None,
        Family::BeforeTool => Some(denial(&reason, tool)),
        Family::AfterTool => Some(within_tokens(reason, CONTEXT_TOKENS)),
        Family::Stop => Some(as_xml_text(&within_tokens(reason, CONTEXT_TOKENS))),
        // Observed: the reason is quoted in an error, which is quoted in another.
        Family::Permission if tool == tools::SHELL => {
            let quoted = as_string_literal(&as_string_literal(&reason));
            Some(without_the_middle(quoted, REJECTION_BYTES))
        }
        _ => Some(reason),
    }
}

fn denial(reason: &str, tool: &str) -> String {
    // Observed: the reason loses all its final full stops.
    let reason = reason.trim_end_matches('.');
    if tool == tools::SHELL || tool == tools::PATCH {
        return format!("Command blocked by PreToolUse hook: {reason}");
    }
    format!("Tool call blocked by PreToolUse hook: {reason}. Tool: {tool}")
}

fn as_xml_text(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

/// Without the quotes around it.
fn as_string_literal(text: &str) -> String {
    text.replace('\\', r"\\")
        .replace('"', r#"\""#)
        .replace('\n', r"\n")
}

/// A limit of 0 is none.
pub fn within_tokens(text: String, tokens: usize) -> String {
    let bytes = tokens.saturating_mul(BYTES_PER_TOKEN);
    if tokens == 0 || text.len() <= bytes {
        return text;
    }
    without_the_middle(text, bytes.saturating_sub(FOOTNOTE_BYTES))
}

fn without_the_middle(text: String, kept_bytes: usize) -> String {
    if text.len() <= kept_bytes {
        return text;
    }
    let head = &text[..text.floor_char_boundary(kept_bytes / 2)];
    let tail = &text[text.ceil_char_boundary(text.len() - kept_bytes / 2)..];
    format!("{head}…truncated…{tail}")
}
