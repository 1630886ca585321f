//! Names the cause when a run did not do what its author must have meant.
//!
//! Most of these are answers that work on Claude Code, and that Copilot CLI drops in silence.

use serde_json::Value;

use super::printed::{Ending, Printed};
use crate::copilot::tools;
use hookrig_core::diagnostic::{Diagnostic, Kind};
use hookrig_core::engine::answer::Answer;
use hookrig_core::engine::protocol::{Event, LoopPoint};
use hookrig_core::spec::{ClauseId, clause};
use hookrig_core::trace::{End, Output, Verdict};

const DENY: &str = r#"Print {"permissionDecision": "deny", "permissionDecisionReason": "…"}."#;
const BLOCK: &str = r#"Print {"decision": "block", "reason": "…"}."#;
const CONTEXT: &str = r#"Print {"additionalContext": "…"}."#;
const BEHAVIOR: &str = r#"Print {"behavior": "allow"}, or {"behavior": "deny", "message": "…"}."#;

/// One run of a handler.
struct Run<'a> {
    event: &'a Event,
    payload: &'a Value,
    output: &'a Output,
    printed: &'a Printed,
    answer: &'a Answer,
}

pub fn find(
    event: &Event,
    payload: &Value,
    output: &Output,
    printed: &Printed,
    answer: &Answer,
) -> Option<Diagnostic> {
    let run = Run {
        event,
        payload,
        output,
        printed,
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
    Some(Diagnostic::new(clause, text, help).of_kind(Kind::IgnoredOutput))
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

fn bad_ending(run: &Run) -> Option<Diagnostic> {
    if run.output.end == End::Timeout {
        let help = "Make it quicker, or raise its `timeoutSec`.";
        let text = "it timed out, which blocks nothing";
        return Some(Diagnostic::new(clause!("copilot.timeout"), text, help));
    }
    if run.printed.ending != Ending::Crash || run.answer.verdict != Verdict::Deny {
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

fn ineffective_exit(run: &Run) -> Option<Diagnostic> {
    if run.printed.ending != Ending::ExitTwo || run.printed.fields.is_object() {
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

fn unread_text(run: &Run) -> Option<Diagnostic> {
    if !run.printed.is_garbled || run.printed.ending != Ending::Success {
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

fn unread_nesting(run: &Run) -> Option<Diagnostic> {
    let nested = run.printed.fields["hookSpecificOutput"].as_object()?;
    if run.event.name == "PreToolUse" && run.printed.ending == Ending::Success {
        return None;
    }
    // An answer that is meant for several runtimes says the same at the top as well.
    let is_restated = |key: &str| match key {
        "hookEventName" => true,
        "updatedInput" => run.answer.input.is_some(),
        "decision" | "permissionDecision" | "permissionDecisionReason" => {
            run.answer.verdict != Verdict::None
        }
        _ => run.printed.fields.get(key).is_some(),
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

fn unread_field(run: &Run) -> Option<Diagnostic> {
    let fields = &run.printed.fields;
    let clause = clause!("copilot.output");
    if run.answer.verdict != Verdict::None {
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
            } else if fields.get("updatedInput").is_some() && run.answer.input.is_none() {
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

fn foreign_rewrite(run: &Run) -> Option<Diagnostic> {
    let input = run.answer.input.as_ref()?;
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

fn stop_loop(run: &Run) -> Option<Diagnostic> {
    if run.payload["stop_hook_active"] != true || run.answer.verdict != Verdict::Deny {
        return None;
    }
    let text = "it blocks again although stop_hook_active is true";
    let help = "Exit 0 when the payload's stop_hook_active is true.";
    Some(Diagnostic::new(clause!("copilot.stop"), text, help).of_kind(Kind::StopLoop))
}

fn not_simulated(run: &Run) -> Option<Diagnostic> {
    let field = match run.event.point? {
        LoopPoint::Permission => "additionalContext",
        LoopPoint::SubagentStop => "modifiedResponse",
        _ => return None,
    };
    run.printed.fields.get(field)?;
    let text = format!("its {field} is not simulated on {}", run.event.name);
    Some(Diagnostic::new(
        clause!("copilot.output"),
        text,
        "Play the case with --live.",
    ))
}
