//! Names the cause when a run did not do what its author must have meant.
//!
//! Most of these are answers that work on Claude Code, and that Copilot CLI drops in silence.

use serde_json::Value;

use super::printed::{ExitClass, ParsedOutput};
use crate::copilot::tools;
use crate::shared::mistakes;
use hookrig_core::diagnostic::Diagnostic;
use hookrig_core::engine::answer::Answer;
use hookrig_core::engine::protocol::{Event, LoopPoint};
use hookrig_core::spec::{ClauseId, clause};
use hookrig_core::trace::{End, Output};

const DENY: &str = r#"Print {"permissionDecision": "deny", "permissionDecisionReason": "…"}."#;
const BLOCK: &str = r#"Print {"decision": "block", "reason": "…"}."#;
const CONTEXT: &str = r#"Print {"additionalContext": "…"}."#;
const BEHAVIOR: &str = r#"Print {"behavior": "allow"}, or {"behavior": "deny", "message": "…"}."#;

/// One run of a handler.
struct FinishedHandler<'a> {
    event: &'a Event,
    payload: &'a Value,
    output: &'a Output,
    parsed: &'a ParsedOutput,
    answer: &'a Answer,
}

pub fn find(
    event: &Event,
    payload: &Value,
    output: &Output,
    parsed: &ParsedOutput,
    answer: &Answer,
) -> Option<Diagnostic> {
    let run = FinishedHandler {
        event,
        payload,
        output,
        parsed,
        answer,
    };
    let checks = [
        bad_ending,
        ineffective_exit,
        unread_text,
        unread_nesting,
        unread_field,
        foreign_rewrite,
        stop_loop,
        not_simulated,
    ];
    checks.iter().find_map(|check| check(&run))
}

fn ignored(clause: ClauseId, text: impl Into<String>, help: &str) -> Option<Diagnostic> {
    Some(mistakes::ignored(clause, text, help))
}

/// What a handler of this event can print that has an effect.
fn remedy(event: &Event) -> &'static str {
    match event.point {
        Some(LoopPoint::BeforeTool) => DENY,
        Some(LoopPoint::BeforeRules) => BEHAVIOR,
        Some(LoopPoint::Stop | LoopPoint::SubagentStop) => BLOCK,
        _ => CONTEXT,
    }
}

fn bad_ending(run: &FinishedHandler) -> Option<Diagnostic> {
    if run.output.end == End::Timeout {
        return Some(mistakes::timed_out(
            clause!("copilot.timeout"),
            "`timeoutSec`",
        ));
    }
    if run.parsed.exit != ExitClass::Crash || !run.answer.denies() {
        return None;
    }
    let text = format!(
        "{}: a failure denies the call, and the model is given no reason",
        run.output.end
    );
    let help = match run.output.end {
        End::Exit(126 | 127) => {
            "Check the script's path, its execute bit and its first line.".into()
        }
        End::Status(_) => format!(
            "Answer with a 2xx status. To deny, in the body: {}",
            remedy(run.event)
        ),
        _ => format!(
            "Exit 0 where it has no objection. To deny: {}",
            remedy(run.event)
        ),
    };
    Some(Diagnostic::new(clause!("copilot.exit-codes"), text, help))
}

fn ineffective_exit(run: &FinishedHandler) -> Option<Diagnostic> {
    if run.parsed.exit != ExitClass::ExitTwo || run.parsed.fields.is_object() {
        return None;
    }
    let clause = clause!("copilot.exit-codes");
    match run.event.point? {
        LoopPoint::Prompt | LoopPoint::Stop | LoopPoint::SubagentStop | LoopPoint::AfterTool => {
            let name = run.event.name;
            let text = format!("exit 2 blocks nothing on {name}, and tells the model nothing");
            ignored(clause, text, BLOCK)
        }
        LoopPoint::BeforeTool | LoopPoint::BeforeRules if !run.output.stderr.trim().is_empty() => {
            let text = "exit 2 denies the call, but its stderr does not reach the model";
            Some(Diagnostic::new(clause, text, remedy(run.event)))
        }
        _ => None,
    }
}

fn unread_text(run: &FinishedHandler) -> Option<Diagnostic> {
    if !run.parsed.is_garbled || run.parsed.exit != ExitClass::Success {
        return None;
    }
    let clause = clause!("copilot.output");
    let alone = "Print one JSON object and nothing else. Log to stderr.";
    let keys = [
        "\"permissionDecision\"",
        "\"decision\"",
        "\"additionalContext\"",
    ];
    match run.event.point? {
        LoopPoint::BeforeRules => {
            let text = "stdout is not JSON, which denies the call";
            ignored(clause!("copilot.permission-request"), text, alone)
        }
        _ if keys.iter().any(|key| run.output.stdout.contains(key)) => ignored(
            clause,
            "stdout holds an answer, but is not one JSON object",
            alone,
        ),
        LoopPoint::SessionStart | LoopPoint::Prompt => ignored(
            clause,
            "plain text on stdout never reaches the model",
            CONTEXT,
        ),
        _ => None,
    }
}

fn unread_nesting(run: &FinishedHandler) -> Option<Diagnostic> {
    let nested = run.parsed.fields["hookSpecificOutput"].as_object()?;
    if run.event.name == "PreToolUse" && run.parsed.exit == ExitClass::Success {
        return None;
    }
    // An answer that is meant for several runtimes says the same at the top as well.
    let is_restated = |key: &str| match key {
        "hookEventName" => true,
        "updatedInput" => run.answer.input().is_some(),
        "decision" | "permissionDecision" | "permissionDecisionReason" => {
            run.answer.decision().is_some()
        }
        _ => run.parsed.fields.get(key).is_some(),
    };
    let lost = nested.keys().find(|key| !is_restated(key))?;
    let help = match lost.as_str() {
        "additionalContext" => CONTEXT,
        "updatedInput" => r#"Print {"modifiedArgs": {…}} before the call."#,
        "updatedToolOutput" => r#"Print {"modifiedResult": {"textResultForLlm": "…"}}."#,
        _ => remedy(run.event),
    };
    let text = format!(
        "hookSpecificOutput.{lost} is not read on {}",
        run.event.name
    );
    ignored(clause!("copilot.output"), text, help)
}

fn unread_field(run: &FinishedHandler) -> Option<Diagnostic> {
    let fields = &run.parsed.fields;
    let clause = clause!("copilot.output");
    if run.answer.decision().is_some() {
        return None;
    }
    if fields["continue"] == false {
        return ignored(
            clause,
            "`continue: false` does not end the turn",
            remedy(run.event),
        );
    }
    let decision = &fields["decision"];
    let is_refusal = decision == "block" || decision == "deny";
    match run.event.point? {
        LoopPoint::BeforeTool => {
            let nested = &fields["hookSpecificOutput"];
            let mut values = [nested, fields].into_iter();
            if let Some(unknown) = values.find_map(|object| object.get("permissionDecision")) {
                let help = "It can be allow, ask or deny.";
                ignored(
                    clause,
                    format!("the permissionDecision {unknown} is unknown"),
                    help,
                )
            } else if is_refusal {
                ignored(clause, "`decision` is not read before a call", DENY)
            } else if fields.get("updatedInput").is_some() && run.answer.input().is_none() {
                ignored(clause, "updatedInput is not read", "Name it modifiedArgs.")
            } else {
                None
            }
        }
        LoopPoint::BeforeRules if is_refusal || fields.get("permissionDecision").is_some() => {
            ignored(
                clause,
                "a permission request is decided only by `behavior`",
                BEHAVIOR,
            )
        }
        LoopPoint::Prompt | LoopPoint::Stop | LoopPoint::SubagentStop | LoopPoint::AfterTool
            if is_refusal =>
        {
            ignored(
                clause,
                "only the decision \"block\" with a reason blocks",
                BLOCK,
            )
        }
        _ => None,
    }
}

fn foreign_rewrite(run: &FinishedHandler) -> Option<Diagnostic> {
    let input = run.answer.input()?;
    let name = run.payload[run.event.subject?].as_str()?;
    let tool = tools::find(tools::own_name(name))?;
    let cause = tool.check(input).err()?;
    let fields: Vec<_> = tool.required.iter().map(|(field, _)| *field).collect();
    let help = format!(
        "A rewrite replaces the whole input, which needs: {}.",
        fields.join(", ")
    );
    let text = format!("its rewrite makes the call invalid: {cause}");
    ignored(clause!("copilot.rewrite"), text, &help)
}

fn stop_loop(run: &FinishedHandler) -> Option<Diagnostic> {
    mistakes::stop_loop(run.answer.denial()?.clone(), run.payload, "")
}

fn not_simulated(run: &FinishedHandler) -> Option<Diagnostic> {
    let field = match run.event.point? {
        LoopPoint::Permission => "additionalContext",
        LoopPoint::SubagentStop => "modifiedResponse",
        _ => return None,
    };
    run.parsed.fields.get(field)?;
    let text = format!("its {field} is not simulated on {}", run.event.name);
    Some(mistakes::not_simulated(clause!("copilot.output"), text))
}
