//! Names the cause when a run did not do what its author must have meant.
//!
//! Most of these are hooks that work on Claude Code, and that Codex passes over without a word.

use serde_json::Value;

use super::{AnswerError, Intent, ParsedAnswer, RunFailure};
use crate::codex::events::Family;
use crate::shared::mistakes::{
    answer_among_text, answer_on_stderr, contains_an_answer, ignored, killed, stop_loop, timed_out,
};
use hookrig_core::diagnostic::{Diagnostic, RuleId};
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
    parsed: &ParsedAnswer,
) -> Vec<Diagnostic> {
    let family = Family::of(event);
    let found = match &parsed.failure {
        // The failure blocks, as its author asked.
        Some(RunFailure::Ending) if handler.fails_closed => None,
        Some(RunFailure::Ending) => in_ending(event, output),
        Some(RunFailure::Malformed(error)) => {
            Some(void_answer(clause!("codex.answer-shape"), error))
        }
        Some(RunFailure::Unsupported(error)) => Some(void_answer(family.clause(), error)),
        None => in_intent(handler, payload, &parsed.intent).or_else(|| unread(event, output)),
    };
    Vec::from_iter(found)
}

fn warning(kind: RuleId, clause: ClauseId, text: impl Into<String>, help: &str) -> Diagnostic {
    Diagnostic::new(clause, text, help).of_kind(kind)
}

fn void_answer(clause: ClauseId, error: &AnswerError) -> Diagnostic {
    let text = format!("its whole answer is void: {}", error.cause);
    ignored(clause, text, &error.help)
}

fn in_ending(event: &Event, output: &Output) -> Option<Diagnostic> {
    let exit_code = clause!("codex.exit-code");
    let can_block = Family::of(event).can_block();
    Some(match output.end {
        End::Timeout => timed_out(clause!("codex.timeout"), "`timeout`, which is in seconds")
            .of_kind(RuleId::Slow),
        End::Exit(code @ (126 | 127)) => warning(
            RuleId::Crashes,
            clause!("codex.process"),
            format!("exit {code}: it could not be run, which blocks nothing"),
            "Check the script's path, execute bit and first line. Codex sets no variable for the project.",
        ),
        End::Exit(code) if contains_an_answer(&output.stdout) => ignored(
            exit_code,
            format!("its answer is not read, because it exits {code}"),
            "Exit 0 after printing JSON.",
        ),
        End::Exit(2) if can_block => warning(
            RuleId::ExitOneRefusal,
            exit_code,
            "exit 2 does not block with nothing on stderr",
            "Write the reason to stderr.",
        ),
        End::Exit(code) if can_block => warning(
            RuleId::ExitOneRefusal,
            exit_code,
            format!("exit {code} does not block"),
            HOW_TO_BLOCK,
        ),
        End::Signal(signal) => killed(exit_code, signal).of_kind(RuleId::Crashes),
        _ => return None,
    })
}

fn in_intent(handler: &Handler, payload: &Value, intent: &Intent) -> Option<Diagnostic> {
    if matches!(intent, Intent::Nothing) {
        return None;
    }
    if matches!(&handler.kind, HandlerKind::Command(command) if command.background) {
        return Some(ignored(
            clause!("codex.async"),
            "its decision has no effect, because nothing waits for an async handler",
            "Remove `async`.",
        ));
    }
    let consequence = ". Codex has no cap, so the turn may never end";
    stop_loop(clause!("codex.stop"), payload, consequence)
        .filter(|_| matches!(intent, Intent::Block(_)))
}

/// An answer that lies where Codex does not look for one.
fn unread(event: &Event, output: &Output) -> Option<Diagnostic> {
    if output.end != End::Exit(0) {
        return None;
    }
    let stdout = output.stdout.trim();
    let clause = clause!("codex.answer-shape");
    if stdout.is_empty() {
        answer_on_stderr(clause, &output.stderr)
    } else if !stdout.starts_with('{') {
        answer_among_text(clause, stdout)
    } else {
        let is_read = Family::of(event).reads_answers();
        (!is_read).then(|| ignored(clause, "this event reads no answer", "Print nothing."))
    }
}
