//! Names the cause when a run did not do what its author must have meant.

use serde_json::Value;

use super::super::events::{Block, ROWS, Row, TOOL_SELECTION};
use super::shape::{self, Fields, Stdout};
use hookrig_core::diagnostic::{Diagnostic, Kind};
use hookrig_core::engine::answer::Answer;
use hookrig_core::spec::clause;
use hookrig_core::trace::{End, Output, Verdict};

pub fn in_output(
    row: &Row,
    payload: &Value,
    output: &Output,
    stdout: &Stdout,
    answer: &Answer,
) -> Vec<Diagnostic> {
    let mut found = Vec::from_iter(in_ending(row, output, stdout));
    if let Some(unread) = in_stdout(row, output, stdout) {
        found.push(unread.of_kind(Kind::IgnoredOutput));
    }
    if payload["stop_hook_active"] == true && answer.verdict == Verdict::Deny {
        let looping = Diagnostic::new(
            clause!("loop.stop-hook-active"),
            "it blocks again although stop_hook_active is true",
            "Exit 0 when the payload's stop_hook_active is true, or the turn loops until the runtime's cap.",
        );
        found.push(looping.of_kind(Kind::StopLoop));
    }
    found
}

fn in_ending(row: &Row, output: &Output, stdout: &Stdout) -> Option<Diagnostic> {
    let guards = matches!(row.block, Block::Refuses(_)) || row.event.name == TOOL_SELECTION;
    let (rule, text, help) = match &output.end {
        End::Timeout => (
            clause!("process.timeout"),
            "it timed out, which blocks nothing".into(),
            "Make it quicker, or raise its `timeout`, which is in seconds.",
        ),
        End::Failed(cause) => (
            clause!("exit.cannot-start"),
            format!("it never ran: {cause}"),
            "A handler that cannot be run blocks nothing.",
        ),
        End::Status(status) if !(200..300).contains(status) => (
            clause!("handler.http-status"),
            format!("status {status} does not block"),
            "Answer 200 with the decision as JSON.",
        ),
        _ if matches!(stdout, Stdout::Json(_)) => return None,
        End::Exit(126) => (
            clause!("exit.cannot-start"),
            "exit 126: the script is not executable, which blocks nothing".into(),
            "Run chmod +x on it, or name its interpreter in the command.",
        ),
        End::Exit(127) => (
            clause!("exit.cannot-start"),
            "exit 127: a program was not found, which blocks nothing".into(),
            "Check the script's path, its first line (no CRLF), and that what it calls is on PATH.",
        ),
        End::Exit(0 | 2) | End::Status(_) | End::Background => return None,
        _ if row.event.name == "WorktreeCreate" => return None,
        End::Exit(code) if guards => {
            let help = if row.event.has_tool() {
                r#"Exit 2, or print a permissionDecision of "deny"."#
            } else {
                "Exit 2 to block."
            };
            let text = format!("exit {code} does not block");
            return Some(
                Diagnostic::new(clause!("exit.other-is-no-decision"), text, help)
                    .of_kind(Kind::ExitOneRefusal),
            );
        }
        End::Signal(signal) => (
            clause!("exit.other-is-no-decision"),
            format!("signal {signal} killed it, which blocks nothing"),
            "Find out why it crashed.",
        ),
        End::Exit(_) => return None,
    };
    Some(Diagnostic::new(rule, text, help))
}

fn in_stdout(row: &Row, output: &Output, stdout: &Stdout) -> Option<Diagnostic> {
    let holds_an_answer = |text: &str| {
        ["\"hookSpecificOutput\"", "\"decision\""]
            .iter()
            .any(|key| text.contains(key))
    };
    let (rule, text, help) = match stdout {
        Stdout::Json(fields) => return in_fields(row, fields),
        Stdout::Invalid(fault) => (
            clause!("output.invalid-shape"),
            format!("its whole answer is ignored: {fault}"),
            "One field of the wrong type voids the object. Leave out a field rather than set it to null.",
        ),
        Stdout::Broken(fault) => (
            clause!("output.not-json"),
            format!("stdout is not valid JSON ({fault}), so it decides nothing"),
            "Print one JSON object and nothing else.",
        ),
        Stdout::Text if holds_an_answer(&output.stdout) => (
            clause!("output.not-json"),
            "stdout holds an answer but is not one JSON object, so it is plain text".into(),
            "Print one JSON object and nothing else. Send logs to stderr.",
        ),
        Stdout::Empty | Stdout::Text
            if output.end != End::Exit(2) && holds_an_answer(&output.stderr) =>
        {
            (
                clause!("output.stderr"),
                "its answer went to stderr, which is not read for JSON".into(),
                "Print it on stdout.",
            )
        }
        _ => return None,
    };
    Some(Diagnostic::new(rule, text, help))
}

fn in_fields(row: &Row, fields: &Fields) -> Option<Diagnostic> {
    let event = row.event.name;
    let specific = fields.get("hookSpecificOutput").and_then(Value::as_object);
    if let Some(named) = specific
        .and_then(|specific| specific.get("hookEventName"))
        .filter(|named| *named != event)
    {
        let text = format!("its answer is ignored: hookEventName is {named} on {event}");
        return Some(Diagnostic::new(
            clause!("output.wrong-event"),
            text,
            format!(r#"Set it to "{event}"."#),
        ));
    }
    // An answer that is meant for several runtimes says the same at the top as well.
    let is_restated =
        |name: &String| specific.and_then(|specific| specific.get(name)) == fields.get(name);
    let (text, help) = if let Some(name) = fields
        .keys()
        .find(|name| !is_universal(name) && row.reads(name) && !is_restated(name))
    {
        (
            format!("{name} is ignored outside hookSpecificOutput"),
            format!(
                r#"Print {{"hookSpecificOutput": {{"hookEventName": "{event}", "{name}": …}}}}."#
            ),
        )
    } else if let Some(name) = foreign_field(row, fields) {
        let read: Vec<_> = row.fields.iter().map(|(field, _)| *field).collect();
        (
            format!("{event} does not read {name} there"),
            format!("Its hookSpecificOutput takes: {}.", read.join(", ")),
        )
    } else if fields.contains_key("decision") && (row.exit_only || row.reads("decision")) {
        (
            format!("{event} ignores a top-level decision"),
            format!("See what {event} reads in clause {}.", row.clause),
        )
    } else {
        return None;
    };
    Some(Diagnostic::new(
        clause!("output.misplaced-field"),
        text,
        help,
    ))
}

/// A field that would decide something in another place, or on another event.
fn foreign_field<'a>(row: &Row, fields: &'a Fields) -> Option<&'a String> {
    let specific = fields.get("hookSpecificOutput").and_then(Value::as_object);
    for name in specific.into_iter().flat_map(Fields::keys) {
        if !row.reads(name) && (is_decisive(name) || is_universal(name)) {
            return Some(name);
        }
    }
    // A hook that prints its payload back has `tool_input` at the top, and means nothing by it.
    fields.keys().find(|name| {
        !is_universal(name) && *name != "tool_input" && is_decisive(name) && !row.reads(name)
    })
}

fn is_universal(name: &str) -> bool {
    shape::UNIVERSAL.iter().any(|(field, _)| *field == name)
}

fn is_decisive(name: &str) -> bool {
    match name {
        // These are common words in a log line.
        "action" | "content" | "mode" => false,
        // These are Gemini CLI's.
        "toolConfig" | "tool_input" => true,
        _ => ROWS.iter().any(|row| row.reads(name)),
    }
}
