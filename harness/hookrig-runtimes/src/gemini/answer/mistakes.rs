//! Names the cause when a run did not do what its author must have meant.

use serde_json::Value;

use hookrig_core::diagnostic::{Diagnostic, Kind};
use hookrig_core::engine::answer::Answer;
use hookrig_core::engine::protocol::{Event, LoopPoint};
use hookrig_core::spec::clause;
use hookrig_core::trace::{End, Output, Verdict};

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

/// `fields` is the output as JSON, and `answer` what was made of it.
pub fn find(
    event: &Event,
    payload: &Value,
    output: &Output,
    fields: &Value,
    answer: &Answer,
) -> Option<Diagnostic> {
    if let Some(mistake) = failed_run(&output.end).or_else(|| unsimulated(answer)) {
        return Some(mistake);
    }
    if answer.verdict == Verdict::None && !answer.halt {
        return foreign_field(fields).or_else(|| lost_decision(event, output, fields));
    }
    if payload["stop_hook_active"] == true && answer.verdict == Verdict::Deny {
        let text = "it blocks again although stop_hook_active is true";
        let help = "Exit 0 when the payload's stop_hook_active is true.";
        return Some(
            Diagnostic::new(clause!("gemini.after-agent"), text, help).of_kind(Kind::StopLoop),
        );
    }
    None
}

fn failed_run(end: &End) -> Option<Diagnostic> {
    match end {
        End::Timeout => {
            let text = "it timed out, which blocks nothing";
            let help = "Make it quicker, or raise its `timeout`, which is in milliseconds. \
                A child that it leaves running must not keep stdout or stderr open.";
            Some(Diagnostic::new(clause!("gemini.process"), text, help).of_kind(Kind::Slow))
        }
        End::Exit(code @ (126 | 127)) => {
            let text =
                format!("exit {code}: it could not be run, which blocks whatever it selects");
            let help = "Check the script's path, its execute bit and its first line.";
            Some(Diagnostic::new(clause!("gemini.process"), text, help).of_kind(Kind::Crashes))
        }
        _ => None,
    }
}

fn unsimulated(answer: &Answer) -> Option<Diagnostic> {
    if answer.unsimulated.is_empty() {
        return None;
    }
    let text = "its change to the request's messages is not simulated";
    Some(Diagnostic::new(
        clause!("gemini.not-simulated"),
        text,
        "Play the case with --live.",
    ))
}

fn ignored_output(text: impl Into<String>, help: &str) -> Diagnostic {
    Diagnostic::new(clause!("gemini.output"), text, help).of_kind(Kind::IgnoredOutput)
}

fn foreign_field(fields: &Value) -> Option<Diagnostic> {
    let specific = &fields["hookSpecificOutput"];
    let objects = [fields, specific, &specific["toolConfig"]];
    let (name, help) = FOREIGN
        .iter()
        .find(|(name, _)| objects.iter().any(|object| object.get(name).is_some()))?;
    Some(ignored_output(
        format!("Gemini CLI does not read {name}"),
        help,
    ))
}

/// For an answer that decided nothing, the sign that it was meant to.
fn lost_decision(event: &Event, output: &Output, fields: &Value) -> Option<Diagnostic> {
    let guards = matches!(event.point, Some(LoopPoint::BeforeTool | LoopPoint::Prompt));
    if guards && let End::Exit(code @ 1..) = output.end {
        let text = format!("exit {code} does not block with this output");
        let help = r#"Exit 2 with a reason on stderr and nothing on stdout, or print {"decision": "deny"}."#;
        let mistake = Diagnostic::new(clause!("gemini.exit-codes"), text, help);
        return Some(mistake.of_kind(Kind::ExitOneRefusal));
    }
    if fields.get("decision").is_none() && output.stdout.contains("\"decision\"") {
        let text = "stdout holds a decision, but is not one JSON object with it at the top";
        return Some(ignored_output(
            text,
            "Print one JSON object and nothing else.",
        ));
    }
    if guards && fields["decision"].is_string() {
        let text = format!("the decision {} is unknown", fields["decision"]);
        return Some(ignored_output(text, "It can be allow, ask, deny or block."));
    }
    None
}
