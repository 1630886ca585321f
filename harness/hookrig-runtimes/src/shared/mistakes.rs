//! The warnings about a handler's run that several runtimes give, each with a clause of its own.

use serde_json::Value;

use hookrig_core::diagnostic::{Diagnostic, RuleId};
use hookrig_core::spec::ClauseId;

/// A warning that the runtime ignores some or all of a handler's output.
pub fn ignored(clause: ClauseId, text: impl Into<String>, help: &str) -> Diagnostic {
    Diagnostic::new(clause, text, help).of_kind(RuleId::IgnoredOutput)
}

/// `setting` names the key that holds the timeout, with its unit.
pub fn timed_out(clause: ClauseId, setting: &str) -> Diagnostic {
    let help = format!("Make it quicker, or raise its {setting}.");
    Diagnostic::new(clause, "it timed out, which blocks nothing", help)
}

pub fn killed(clause: ClauseId, signal: i32) -> Diagnostic {
    let text = format!("signal {signal} killed it, which blocks nothing");
    Diagnostic::new(clause, text, "Find out why it crashed.")
}

/// For a handler that blocks. `consequence` ends the sentence of help.
pub fn stop_loop(clause: ClauseId, payload: &Value, consequence: &str) -> Option<Diagnostic> {
    let text = "it blocks again although stop_hook_active is true";
    let help = format!("Exit 0 when the payload's stop_hook_active is true{consequence}.");
    (payload["stop_hook_active"] == true)
        .then(|| Diagnostic::new(clause, text, help).of_kind(RuleId::StopLoop))
}

/// Whether the text has a key that only a JSON answer would have.
pub fn contains_an_answer(text: &str) -> bool {
    text.contains("\"hookSpecificOutput\"") || text.contains("\"decision\"")
}

/// For a stdout that the runtime reads as plain text.
pub fn answer_among_text(clause: ClauseId, stdout: &str) -> Option<Diagnostic> {
    let text = "stdout holds an answer but is not one JSON object, so it is plain text";
    let help = "Print one JSON object and nothing else. Send logs to stderr.";
    contains_an_answer(stdout).then(|| ignored(clause, text, help))
}

pub fn answer_on_stderr(clause: ClauseId, stderr: &str) -> Option<Diagnostic> {
    let text = "its answer went to stderr, which is not read for JSON";
    contains_an_answer(stderr).then(|| ignored(clause, text, "Print it on stdout."))
}

pub fn not_simulated(clause: ClauseId, text: impl Into<String>) -> Diagnostic {
    Diagnostic::new(clause, text, "Play the case with --live.")
}
