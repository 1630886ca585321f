//! Names the cause when a run did not do what its author must have meant.

use serde_json::Value;

use super::super::events::{Block, ROWS, Row, TOOL_SELECTION};
use super::shape::{self, Fields, Stdout};
use crate::diagnostic::{Diagnostic, Kind};
use crate::engine::answer::Answer;
use crate::engine::state::SessionState;
use crate::settings::{Handler, HandlerKind};
use crate::spec::clause;
use crate::trace::{End, Output, Verdict};

pub fn in_output(
    row: &Row,
    payload: &Value,
    output: &Output,
    stdout: &Stdout,
    answer: &Answer,
) -> Vec<Diagnostic> {
    let loops = payload["stop_hook_active"] == true && answer.verdict == Verdict::Deny;
    let looping = loops.then(|| {
        let help = "Exit 0 when the payload's stop_hook_active is true, or the turn loops until the runtime's cap.";
        Diagnostic::new(clause!("loop.stop-hook-active"), "it blocks again although stop_hook_active is true", help).of_kind(Kind::StopLoop)
    });
    [
        in_ending(row, output, stdout),
        in_stdout(row, output, stdout).map(|unread| unread.of_kind(Kind::IgnoredOutput)),
        looping,
    ]
    .into_iter()
    .flatten()
    .collect()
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
        End::Exit(2) if interpreter_failed(&output.stderr) => (
            clause!("process.interpreter-exit-two"),
            "exit 2 came from the interpreter, which could not open or parse the script".into(),
            "This blocks everything that the handler selects. Check the script's path and syntax.",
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

fn interpreter_failed(stderr: &str) -> bool {
    [
        "can't open file",
        ": cannot open ",
        ": Can't open ",
        ": Syntax error",
        ": syntax error",
    ]
    .iter()
    .any(|sign| stderr.contains(sign))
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
    let reads = |row: &Row, name: &str| row.fields.iter().any(|(field, _)| *field == name);
    let universal = |name: &str| shape::UNIVERSAL.iter().any(|(field, _)| *field == name);
    // `action`, `content` and `mode` are common words in a log line, and the last two are Gemini CLI's.
    let decisive = |name: &str| {
        !["action", "content", "mode"].contains(&name)
            && (ROWS.iter().any(|row| reads(row, name))
                || ["toolConfig", "tool_input"].contains(&name))
    };
    let mut inner = specific.into_iter().flat_map(Fields::keys);
    let (text, help) = if let Some(name) = fields
        .keys()
        .find(|name| !universal(name) && reads(row, name))
    {
        (
            format!("{name} is ignored outside hookSpecificOutput"),
            format!(
                r#"Print {{"hookSpecificOutput": {{"hookEventName": "{event}", "{name}": …}}}}."#
            ),
        )
    } else if let Some(name) = inner
        .find(|name| !reads(row, name) && (decisive(name) || universal(name)))
        .or_else(|| {
            fields
                .keys()
                .find(|name| !universal(name) && *name != "tool_input" && decisive(name))
        })
    {
        let read: Vec<_> = row.fields.iter().map(|(field, _)| *field).collect();
        (
            format!("{event} does not read {name} there"),
            format!("Its hookSpecificOutput takes: {}.", read.join(", ")),
        )
    } else if fields.contains_key("decision") && (row.exit_only || reads(row, "decision")) {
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

/// Causes that lie in the command or its script, rather than in the output.
pub fn diagnose(handler: &Handler, output: &Output, state: &SessionState) -> Vec<Diagnostic> {
    let HandlerKind::Command(_) = &handler.kind else {
        return Vec::new();
    };
    let label = handler.label();
    let words = || {
        label
            .split_whitespace()
            .map(|word| word.replace(['"', '\''], ""))
    };
    let mut warnings = Vec::new();

    let lost = |word: &String| {
        state.disk.kind(&state.cwd.join(word)).is_none()
            && state.disk.kind(&state.layout.project.join(word)).is_some()
    };
    if let Some(script) = words()
        .find(|word| state.cwd != state.layout.project && output.end != End::Exit(0) && lost(word))
    {
        let text =
            format!("{script} is a relative path, and a `cd` has moved the working directory");
        warnings.push(Diagnostic::new(
            clause!("process.cwd"),
            text,
            format!(r#"Write "$CLAUDE_PROJECT_DIR"/{script}."#),
        ));
    }

    if output.end == End::Exit(0) && output.stdout.is_empty() {
        let in_project = |word: String| {
            let rest = ["$CLAUDE_PROJECT_DIR/", "${CLAUDE_PROJECT_DIR}/"]
                .iter()
                .find_map(|root| word.strip_prefix(root));
            rest.map_or_else(
                || state.cwd.join(&word),
                |rest| state.layout.project.join(rest),
            )
        };
        let scripts = words().filter(|word| word.contains('.')).map(in_project);
        let scripts = scripts.filter(|script| script.starts_with(&state.layout.project));
        let mut texts = std::iter::once(label.clone())
            .chain(scripts.filter_map(|script| state.disk.read(&script).ok()));
        let unset = |name: &&str| {
            !state.config.env.contains_key(*name) && !state.layout.env.contains_key(*name)
        };
        let used = |text: String| {
            crate::runtime::variables::never_set(&text)
                .into_iter()
                .find(unset)
                .map(String::from)
        };
        if let Some(name) = texts.find_map(used) {
            let text = format!("it reads ${name}, which the runtime never sets");
            warnings.push(Diagnostic::new(
                clause!("process.variables"),
                text,
                "Read the JSON payload from stdin.",
            ));
        }
    }
    warnings
}
