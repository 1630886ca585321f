//! Names the cause when a run did not do what its author must have meant.

use serde_json::Value;

use crate::shared::mistakes::{ignored, not_simulated, stop_loop, timed_out};
use hookrig_core::diagnostic::{Diagnostic, RuleId};
use hookrig_core::engine::answer::{Answer, HookAction};
use hookrig_core::engine::protocol::{Event, LoopPoint};
use hookrig_core::spec::clause;
use hookrig_core::trace::{End, Output};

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
    if let Some(warning) = failed_run(&output.end).or_else(|| unsimulated(answer)) {
        return Some(warning);
    }
    if answer.decision().is_none() && !answer.ends_turn() {
        return foreign_field(fields).or_else(|| lost_decision(event, output, fields));
    }
    stop_loop(answer.denial()?.clone(), payload, "")
}

fn failed_run(end: &End) -> Option<Diagnostic> {
    match end {
        End::Timeout => {
            let setting = "`timeout`, which is in milliseconds. \
                A child that it leaves running must not keep stdout or stderr open";
            Some(timed_out(clause!("gemini.process"), setting).of_kind(RuleId::Slow))
        }
        End::Exit(code @ (126 | 127)) => {
            let text =
                format!("exit {code}: it could not be run, which blocks whatever it selects");
            let help = "Check the script's path, its execute bit and its first line.";
            Some(Diagnostic::new(clause!("gemini.process"), text, help).of_kind(RuleId::Crashes))
        }
        _ => None,
    }
}

fn unsimulated(answer: &Answer) -> Option<Diagnostic> {
    let clause = answer.find(|action| matches!(action, HookAction::LeaveSessionUnchecked(_)))?;
    let text = "its change to the request's messages is not simulated";
    Some(not_simulated(clause.clone(), text))
}

fn ignored_output(text: impl Into<String>, help: &str) -> Diagnostic {
    ignored(clause!("gemini.output"), text, help)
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
        let warning = Diagnostic::new(clause!("gemini.exit-codes"), text, help);
        return Some(warning.of_kind(RuleId::ExitOneRefusal));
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
