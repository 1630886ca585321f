//! Names the cause when a run did not do what its author must have meant.

use serde_json::Value;

use crate::diagnostic::{Diagnostic, Kind};
use crate::engine::answer::Answer;
use crate::engine::protocol::{Event, LoopPoint};
use crate::spec::clause;
use crate::trace::{End, Output, Verdict};

/// The fields of an answer that only another runtime reads, each with what stands for it here.
const FOREIGN: [(&str, &str); 4] = [
    (
        "permissionDecision",
        r#"Print {"decision": "deny", "reason": "…"}."#,
    ),
    (
        "updatedInput",
        "Put the new input under hookSpecificOutput.tool_input.",
    ),
    (
        "allowedToolNames",
        "Put the list under hookSpecificOutput.toolConfig.allowedFunctionNames.",
    ),
    (
        "updatedToolOutput",
        r#"Print {"decision": "deny", "reason": "…"} to replace the result with the reason."#,
    ),
];

const NOT_SIMULATED: [&str; 4] = [
    "llm_request",
    "llm_response",
    "tailToolCallRequest",
    "clearContext",
];

pub fn find(
    event: &Event,
    payload: &Value,
    output: &Output,
    fields: &Value,
    answer: &Answer,
) -> Option<Diagnostic> {
    let specific = &fields["hookSpecificOutput"];
    let holds = |name: &str| {
        [fields, specific, &specific["toolConfig"]]
            .iter()
            .any(|object| object.get(name).is_some())
    };
    let guards = matches!(event.point, Some(LoopPoint::BeforeTool | LoopPoint::Prompt));
    let is_undecided = answer.verdict == Verdict::None && !answer.halt;
    if let Some((name, help)) = FOREIGN.iter().find(|(name, _)| holds(name) && is_undecided) {
        return Some(
            Diagnostic::new(
                clause!("gemini.output"),
                format!("Gemini CLI does not read {name}"),
                *help,
            )
            .of_kind(Kind::IgnoredOutput),
        );
    }
    if let Some(name) = NOT_SIMULATED
        .iter()
        .find(|name| specific.get(name).is_some())
    {
        return Some(Diagnostic::new(
            clause!("gemini.model"),
            format!("its {name} is not simulated"),
            "Play the case with --live.",
        ));
    }
    let (kind, rule, text, help) = match output.end {
        End::Timeout => (
            Kind::Slow,
            clause!("gemini.process"),
            "it timed out, which blocks nothing".into(),
            "Make it quicker, or raise its `timeout`, which is in milliseconds.",
        ),
        End::Exit(code @ (126 | 127)) => (
            Kind::Crashes,
            clause!("gemini.process"),
            format!("exit {code}: it could not be run, which blocks whatever it selects"),
            "Check the script's path, its execute bit and its first line.",
        ),
        End::Exit(code @ 1..) if guards && is_undecided => (
            Kind::ExitOneRefusal,
            clause!("gemini.exit-codes"),
            format!("exit {code} does not block with this output"),
            r#"Exit 2 with a reason on stderr and nothing on stdout, or print {"decision": "deny"}."#,
        ),
        _ if payload["stop_hook_active"] == true && answer.verdict == Verdict::Deny => (
            Kind::StopLoop,
            clause!("gemini.after-agent"),
            "it blocks again although stop_hook_active is true".into(),
            "Exit 0 when the payload's stop_hook_active is true.",
        ),
        _ if is_undecided
            && fields.get("decision").is_none()
            && output.stdout.contains("\"decision\"") =>
        {
            (
                Kind::IgnoredOutput,
                clause!("gemini.output"),
                "stdout holds a decision, but is not one JSON object with it at the top".into(),
                "Print one JSON object and nothing else.",
            )
        }
        _ if guards && is_undecided && fields["decision"].is_string() => (
            Kind::IgnoredOutput,
            clause!("gemini.output"),
            format!("the decision {} is unknown", fields["decision"]),
            "It can be allow, ask, deny or block.",
        ),
        _ => return None,
    };
    Some(Diagnostic::new(rule, text, help).of_kind(kind))
}
