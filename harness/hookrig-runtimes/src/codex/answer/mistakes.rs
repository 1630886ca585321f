//! Names the cause when a run did not do what its author must have meant.
//!
//! Most of these are hooks that work on Claude Code, and that Codex passes over without a word.

use serde_json::Value;

use super::{Demand, Failure, Flaw, Said};
use crate::codex::events::Family;
use hookrig_core::diagnostic::{Diagnostic, Kind};
use hookrig_core::engine::protocol::Event;
use hookrig_core::settings::{Handler, HandlerKind};
use hookrig_core::spec::{ClauseId, clause};
use hookrig_core::trace::{End, Output};

const HOW_TO_BLOCK: &str = "Exit 2, with the reason on stderr.";

pub fn find(
    event: &Event,
    handler: &Handler,
    payload: &Value,
    output: &Output,
    said: &Said,
) -> Vec<Diagnostic> {
    let family = Family::of(event);
    let found = match &said.failure {
        // The failure blocks, as its author asked.
        Some(Failure::Ending) if handler.fails_closed => None,
        Some(Failure::Ending) => in_ending(event, output),
        Some(Failure::Malformed(flaw)) => Some(void(clause!("codex.answer-shape"), flaw)),
        Some(Failure::Unsupported(flaw)) => Some(void(family.clause(), flaw)),
        None => in_demand(handler, payload, &said.demand).or_else(|| unread(event, output)),
    };
    Vec::from_iter(found)
}

fn mistake(kind: Kind, clause: ClauseId, text: impl Into<String>, help: &str) -> Diagnostic {
    Diagnostic::new(clause, text, help).of_kind(kind)
}

fn void(clause: ClauseId, flaw: &Flaw) -> Diagnostic {
    let text = format!("its whole answer is void: {}", flaw.cause);
    mistake(Kind::IgnoredOutput, clause, text, &flaw.help)
}

fn holds_an_answer(text: &str) -> bool {
    ["\"hookSpecificOutput\"", "\"decision\""]
        .iter()
        .any(|key| text.contains(key))
}

fn in_ending(event: &Event, output: &Output) -> Option<Diagnostic> {
    let exit_code = clause!("codex.exit-code");
    let can_block = Family::of(event).can_block();
    Some(match output.end {
        End::Timeout => mistake(
            Kind::Slow,
            clause!("codex.timeout"),
            "it timed out, which blocks nothing",
            "Make it quicker, or raise its `timeout`, which is in seconds.",
        ),
        End::Exit(code @ (126 | 127)) => mistake(
            Kind::Crashes,
            clause!("codex.process"),
            format!("exit {code}: it could not be run, which blocks nothing"),
            "Check the script's path, execute bit and first line. Codex sets no variable for the project.",
        ),
        End::Exit(code) if holds_an_answer(&output.stdout) => mistake(
            Kind::IgnoredOutput,
            exit_code,
            format!("its answer is not read, because it exits {code}"),
            "Exit 0 after printing JSON.",
        ),
        End::Exit(2) if can_block => mistake(
            Kind::ExitOneRefusal,
            exit_code,
            "exit 2 does not block with nothing on stderr",
            "Write the reason to stderr.",
        ),
        End::Exit(code) if can_block => mistake(
            Kind::ExitOneRefusal,
            exit_code,
            format!("exit {code} does not block"),
            HOW_TO_BLOCK,
        ),
        End::Signal(signal) => mistake(
            Kind::Crashes,
            exit_code,
            format!("signal {signal} killed it, which blocks nothing"),
            "Find out why it crashed.",
        ),
        _ => return None,
    })
}

fn in_demand(handler: &Handler, payload: &Value, demand: &Demand) -> Option<Diagnostic> {
    if matches!(demand, Demand::Nothing) {
        return None;
    }
    if matches!(&handler.kind, HandlerKind::Command(command) if command.background) {
        return Some(mistake(
            Kind::IgnoredOutput,
            clause!("codex.async"),
            "its decision has no effect, because nothing waits for an async handler",
            "Remove `async`.",
        ));
    }
    if matches!(demand, Demand::Block(_)) && payload["stop_hook_active"] == true {
        return Some(mistake(
            Kind::StopLoop,
            clause!("codex.stop"),
            "it blocks again although stop_hook_active is true",
            "Exit 0 when the payload's stop_hook_active is true. Codex has no cap, so the turn may never end.",
        ));
    }
    None
}

/// An answer that lies where Codex does not look for one.
fn unread(event: &Event, output: &Output) -> Option<Diagnostic> {
    if output.end != End::Exit(0) {
        return None;
    }
    let stdout = output.stdout.trim();
    let stderr = output.stderr.trim();
    let family = Family::of(event);
    let (text, help) = if !family.reads_answers() && stdout.starts_with('{') {
        ("this event reads no answer", "Print nothing.")
    } else if !stdout.starts_with('{') && holds_an_answer(stdout) {
        (
            "stdout holds an answer but is not one JSON object, so it is plain text",
            "Print one JSON object and nothing else. Send logs to stderr.",
        )
    } else if stdout.is_empty() && holds_an_answer(stderr) {
        (
            "its answer went to stderr, which is not read for JSON",
            "Print it on stdout.",
        )
    } else {
        return None;
    };
    let clause = clause!("codex.answer-shape");
    Some(mistake(Kind::IgnoredOutput, clause, text, help))
}
