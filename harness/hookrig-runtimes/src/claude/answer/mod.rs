//! What Claude Code makes of a handler's exit code and output.

mod block;
mod fields;
mod grants;
mod merge;
mod mistakes;
mod scripted;
mod selection;
mod shape;
mod surroundings;

pub use merge::merge;
pub use surroundings::diagnose;

use std::path::Path;

use serde_json::Value;

use super::events::{Row, row_of};
use super::matcher;
use crate::shared::stdout;
use hookrig_core::diagnostic::Why;
use hookrig_core::engine::answer::Answer;
use hookrig_core::engine::protocol::{Event, LoopPoint, NotSimulated};
use hookrig_core::expect::Failure;
use hookrig_core::settings::{Handler, HandlerKind, Scope};
use hookrig_core::spec::{ClauseId, clause};
use hookrig_core::trace::{End, Key, Output, Verdict};
use shape::{Fields, Stdout};

/// Characters of context that reach the model whole.
const OUTPUT_CAP: usize = 10_000;
const PREVIEW: usize = 2_000;
const NO_REASON: &str = "Blocked by hook";

/// One handler's output, on its way to becoming an answer.
struct Reading<'a> {
    row: &'static Row,
    handler: &'a Handler,
    payload: &'a Value,
    output: &'a Output,
    /// Whether it has already blocked, which exit 2 then adds nothing to.
    blocked: bool,
    answer: Answer,
}

pub fn read(
    known: &[Event],
    event: &Event,
    handler: &Handler,
    payload: &Value,
    output: &Output,
) -> Answer {
    let mut reading = Reading {
        row: row_of(event),
        handler,
        payload,
        output,
        blocked: false,
        answer: Answer::default(),
    };
    reading.read(&shape::classify(&output.stdout, known));
    let mut answer = reading.answer;
    answer.ends_chain = is_managed_guard(event, handler) && answer.verdict == Verdict::Deny;
    if output.end == End::Exit(2) && event.name == "PreModelSwitch" {
        let what = format!("exit 2 on {}", event.name);
        let keys = [
            Key::Outcome,
            Key::By,
            Key::Verdict,
            Key::ModelSees,
            Key::UserSees,
        ];
        answer.not_simulated = Some(NotSimulated::new(clause!("event.newer"), &what, &keys));
    }
    answer
}

pub fn is_managed_guard(event: &Event, handler: &Handler) -> bool {
    event.point == Some(LoopPoint::BeforeTool) && handler.scope == Scope::Managed
}

impl Reading<'_> {
    fn read(&mut self, stdout: &Stdout) {
        let in_background = *stdout == Stdout::Background || self.handler.is_background();
        let is_an_answer = self.succeeded() && matches!(stdout, Stdout::Json(_));
        match (&self.handler.kind, &self.output.end) {
            (_, End::Timeout) => {
                self.because(clause!("process.timeout"), "its output is discarded")
            }
            (_, End::Failed(_)) => self.because(clause!("exit.cannot-start"), "no decision"),
            (HandlerKind::Prompt { .. } | HandlerKind::Agent { .. }, _) => self.judgement(),
            _ if in_background => self.background(stdout),
            _ if self.looks_like_a_missing_script() => {
                let text = "its stderr speaks of a missing file, so exit 2 does not block";
                self.because(clause!("event.stop"), text);
            }
            (_, End::Status(_)) if !is_an_answer => {
                self.because(clause!("handler.http-status"), "no decision");
            }
            // handler.mcp: what its tool returns is read as a command's stdout is.
            _ => self.foreground(stdout),
        }
        self.answer.failure = self.failure(stdout);
        if self.handler.fails_closed && !in_background {
            self.fail_closed(stdout);
        }
        if self.row.event.name == "WorktreeCreate" {
            self.worktree(stdout);
        }
        self.answer.is_spent = self.is_spent();
        // A failure that onFailure has made a block is no mistake.
        if !(self.handler.fails_closed && self.blocked) {
            let found =
                mistakes::in_output(self.row, self.payload, self.output, stdout, &self.answer);
            self.answer.warnings.extend(found);
        }
    }

    fn succeeded(&self) -> bool {
        matches!(self.output.end, End::Exit(0) | End::Status(200..300))
    }

    fn foreground(&mut self, stdout: &Stdout) {
        let succeeded = self.succeeded();
        let mut stderr = self.output.stderr.as_str();
        match stdout {
            Stdout::Json(fields) if self.is_for_another_event(fields) => {
                self.because(
                    clause!("output.wrong-event"),
                    "its JSON names another event",
                );
                if self.row.event.point != Some(LoopPoint::BeforeTool) {
                    return;
                }
                // A guard that meant to block still does, though what it said of it is lost.
                self.top_level_block(fields);
                stderr = "blocked (exit 2); its output could not be processed";
            }
            Stdout::Json(fields) if succeeded => {
                self.because(self.row.clause.clone(), "JSON");
                self.fields(fields);
            }
            Stdout::Json(fields) => {
                self.because(clause!("exit.json-decides"), "JSON");
                self.fields(fields);
            }
            Stdout::Invalid(_) => {
                self.because(clause!("output.invalid-shape"), "invalid JSON answer")
            }
            Stdout::Text if succeeded && self.row.plain_context => {
                self.because(clause!("output.plain-context"), "text for the model");
                self.context(stdout::trim(&self.output.stdout));
            }
            Stdout::Empty if succeeded => {
                self.because(clause!("exit.silence-is-no-decision"), "no decision")
            }
            _ if succeeded => self.because(clause!("output.not-json"), "no JSON"),
            _ => self.because(clause!("exit.other-is-no-decision"), "no JSON"),
        }
        if self.output.end == End::Exit(2) {
            self.exit_two(stderr);
        } else if !succeeded && !matches!(stdout, Stdout::Json(_)) && self.row.shows_message {
            let notice = format!("Failed with non-blocking status code: {}", stderr.trim());
            self.answer.for_user.push(notice);
        }
    }

    /// What Claude Code reports as a hook error.
    fn failure(&self, stdout: &Stdout) -> Option<Failure> {
        match (&self.output.end, stdout) {
            (_, Stdout::Json(fields)) if self.is_for_another_event(fields) => {
                Some(Failure::Rejected)
            }
            (End::Exit(2), _) => self.looks_like_a_missing_script().then_some(Failure::Error),
            (_, Stdout::Broken(_) | Stdout::Invalid(_)) if self.succeeded() => {
                Some(Failure::Rejected)
            }
            _ if self.succeeded() => None,
            // A valid answer decides, whatever the exit status (exit.json-decides).
            (End::Exit(_), Stdout::Json(_)) => None,
            _ => Some(Failure::Error),
        }
    }

    /// skill.once: Claude Code looks for the handler to remove under the name that was matched, so
    /// it finds one only if the matcher is that very name.
    fn is_spent(&self) -> bool {
        let written = self.handler.matcher.as_deref().unwrap_or_default();
        self.handler.once
            && self.succeeded()
            && !self.blocked
            && written == matcher::subject(&self.row.event, self.payload).unwrap_or_default()
    }

    /// What it announced has gone ahead by now, so only text for the model is left of its answer.
    fn background(&mut self, stdout: &Stdout) {
        let text = "ran in the background, so it decides nothing";
        self.because(clause!("handler.async"), text);
        if let Stdout::Json(fields) = stdout {
            let specific = fields.get("hookSpecificOutput");
            let context = specific.and_then(|specific| specific.get("additionalContext"));
            for text in [fields.get("systemMessage"), context] {
                self.context(text.and_then(Value::as_str).unwrap_or_default());
            }
        }
        let rewakes = matches!(&self.handler.kind, HandlerKind::Command(command) if command.rewake);
        let mut said = self.output.stderr.trim();
        if said.is_empty() && rewakes {
            said = self.output.stdout.trim();
        }
        if self.output.end == End::Exit(2) && !said.is_empty() {
            self.context(&format!(
                "it ran in the background and exited with code 2: {said}"
            ));
        }
    }

    /// This event wants a path, and fails without one whatever the exit code.
    fn worktree(&mut self, stdout: &Stdout) {
        let path = match (&self.output.end, stdout) {
            (End::Exit(0), _) => self.output.stdout.trim().lines().next_back(),
            (End::Status(200..300), Stdout::Json(fields)) => fields
                .get("hookSpecificOutput")
                .and_then(|specific| specific["worktreePath"].as_str()),
            _ => None,
        };
        if let Some(path) = path {
            self.answer.result = Some(path.trim().into());
            self.because(self.row.clause.clone(), "gave a path");
        } else if !self.blocked {
            self.because(self.row.clause.clone(), "gave no path");
            self.block(&self.output.stderr.clone());
        }
    }

    /// output.context: text for the model's next request.
    fn context(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        // JavaScript counts a string in UTF-16 units.
        let shown = if text.encode_utf16().count() > OUTPUT_CAP {
            self.save_and_preview(text)
        } else {
            text.to_owned()
        };
        let context = format!("{} hook additional context: {shown}", self.name());
        self.answer.for_model.push(context);
    }

    fn save_and_preview(&mut self, text: &str) -> String {
        self.because(clause!("output.cap"), "its text is cut to a preview");
        let transcript = Path::new(self.payload["transcript_path"].as_str().unwrap_or_default());
        let name = format!(
            "tool-results/hook-{}-{}.txt",
            self.row.event.name,
            text.len()
        );
        let file = transcript.with_extension("").join(name);
        let start: String = text.chars().take(PREVIEW).collect();
        let preview = format!(
            "Output too large. Full output saved to: {}\n\nPreview:\n{start}\n...",
            file.display()
        );
        self.answer.files.push((file, text.to_owned()));
        preview
    }

    fn is_for_another_event(&self, fields: &Fields) -> bool {
        fields
            .get("hookSpecificOutput")
            .is_some_and(|specific| specific["hookEventName"] != self.row.event.name)
    }

    /// The event, and its tool if it has one, as messages name them.
    fn name(&self) -> String {
        let event = self.row.event.name;
        match self.payload["tool_name"].as_str() {
            Some(tool) => format!("{event}:{tool}"),
            None => event.to_owned(),
        }
    }

    fn because(&mut self, clause: ClauseId, text: &str) {
        self.answer.reading = Some(Why::new(clause, text));
    }
}
