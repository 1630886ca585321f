//! Names the cause when a run did not do what its author must have meant.

use serde_json::Value;

use super::super::events::{Block, EventRow, ROWS, TOOL_SELECTION};
use super::AnswerReader;
use super::shape::{self, Fields, Stdout};
use crate::shared::mistakes::{answer_among_text, answer_on_stderr, killed, stop_loop, timed_out};
use hookrig_core::diagnostic::{Diagnostic, RuleId};
use hookrig_core::spec::clause;
use hookrig_core::trace::{End, Output};

impl AnswerReader<'_> {
    pub(super) fn warn_of_mistakes(&mut self) {
        // A failure that onFailure has made a block is no mistake.
        if self.handler.fails_closed && self.has_blocked {
            return;
        }
        self.warnings
            .extend(in_ending(self.row, self.output, self.stdout));
        let unread = in_stdout(self.row, self.output, self.stdout);
        self.warnings
            .extend(unread.map(|warning| warning.of_kind(RuleId::IgnoredOutput)));
        if self.answer.denies() {
            let consequence = ", or the turn loops until the runtime's cap";
            self.warnings.extend(stop_loop(
                clause!("loop.stop-hook-active"),
                self.payload,
                consequence,
            ));
        }
    }
}

fn in_ending(row: &EventRow, output: &Output, stdout: &Stdout) -> Option<Diagnostic> {
    let guards = matches!(row.block, Block::Refuses(_)) || row.event.name == TOOL_SELECTION;
    let (rule, text, help) = match &output.end {
        End::Timeout => {
            return Some(timed_out(
                clause!("process.timeout"),
                "`timeout`, which is in seconds",
            ));
        }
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
                    .of_kind(RuleId::ExitOneRefusal),
            );
        }
        End::Signal(signal) => return Some(killed(clause!("exit.other-is-no-decision"), *signal)),
        End::Exit(_) => return None,
    };
    Some(Diagnostic::new(rule, text, help))
}

fn in_stdout(row: &EventRow, output: &Output, stdout: &Stdout) -> Option<Diagnostic> {
    let (rule, text, help) = match stdout {
        Stdout::Json(fields) => return in_fields(row, fields),
        Stdout::Invalid(error) => (
            clause!("output.invalid-shape"),
            format!("its whole answer is ignored: {error}"),
            "One field of the wrong type voids the object. Leave out a field rather than set it to null.",
        ),
        Stdout::Broken(error) => (
            clause!("output.not-json"),
            format!("stdout is not valid JSON ({error}), so it decides nothing"),
            "Print one JSON object and nothing else.",
        ),
        Stdout::Empty | Stdout::Text => {
            let on_stderr = answer_on_stderr(clause!("output.stderr"), &output.stderr);
            return answer_among_text(clause!("output.not-json"), &output.stdout)
                .or(on_stderr.filter(|_| output.end != End::Exit(2)));
        }
        Stdout::Background => return None,
    };
    Some(Diagnostic::new(rule, text, help))
}

fn in_fields(row: &EventRow, fields: &Fields) -> Option<Diagnostic> {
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
fn foreign_field<'a>(row: &EventRow, fields: &'a Fields) -> Option<&'a String> {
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
