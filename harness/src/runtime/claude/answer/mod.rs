//! What Claude Code makes of a handler's exit code and output.

mod fields;
mod grants;
mod merge;
mod mistakes;
mod scripted;
mod selection;
mod shape;

pub use merge::merge;
pub use mistakes::diagnose;

use std::path::Path;

use serde_json::Value;

use super::events::{Audience, Block, Row, TOOL_SELECTION, row_of};
use crate::diagnostic::Why;
use crate::engine::answer::Answer;
use crate::engine::protocol::{Event, LoopPoint};
use crate::expect::Failure;
use crate::runtime::syntax::stdout;
use crate::settings::{Command, Handler, HandlerKind};
use crate::spec::{ClauseId, clause};
use crate::trace::{End, Output, Verdict};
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
    let stdout = shape::classify(&output.stdout, known);
    let in_background = stdout == Stdout::Background
        || matches!(
            handler.kind,
            HandlerKind::Command(
                Command {
                    background: true,
                    ..
                } | Command { rewake: true, .. }
            )
        );
    match (&handler.kind, &output.end) {
        (_, End::Timeout) => reading.because(clause!("process.timeout"), "its output is discarded"),
        (_, End::Failed(_)) => reading.because(clause!("exit.cannot-start"), "no decision"),
        (HandlerKind::Prompt { .. } | HandlerKind::Agent { .. }, _) => reading.judgement(),
        _ if in_background => reading.background(&stdout),
        (_, End::Status(status))
            if !(200..300).contains(status) || !matches!(stdout, Stdout::Json(_)) =>
        {
            reading.because(clause!("handler.http-status"), "no decision");
        }
        _ => reading.foreground(&stdout),
    }
    reading.answer.failure = reading.failure(&stdout);
    if handler.fails_closed && !in_background {
        reading.fail_closed(&stdout);
    }
    if event.name == "WorktreeCreate" {
        reading.worktree(&stdout);
    }
    if !(handler.fails_closed && reading.blocked) {
        reading.answer.warnings.extend(mistakes::in_output(
            reading.row,
            payload,
            output,
            &stdout,
            &reading.answer,
        ));
    }
    reading.answer
}

impl Reading<'_> {
    fn foreground(&mut self, stdout: &Stdout) {
        let exit_two = self.output.end == End::Exit(2);
        let succeeded = matches!(self.output.end, End::Exit(0) | End::Status(_));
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
            Stdout::Json(fields) => {
                let rule = if succeeded {
                    self.row.clause.clone()
                } else {
                    clause!("exit.json-decides")
                };
                self.because(rule, "JSON");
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
        if exit_two {
            self.exit_two(stderr);
        } else if !succeeded && !matches!(stdout, Stdout::Json(_)) && self.row.shows_message {
            self.answer.for_user.push(format!(
                "Failed with non-blocking status code: {}",
                stderr.trim()
            ));
        }
    }

    /// What Claude Code reports as a hook error.
    fn failure(&self, stdout: &Stdout) -> Option<Failure> {
        match (&self.output.end, stdout) {
            (_, Stdout::Json(fields)) if self.is_for_another_event(fields) => {
                Some(Failure::Rejected)
            }
            (End::Exit(2), _) => None,
            (End::Exit(0) | End::Status(200..300), Stdout::Broken(_) | Stdout::Invalid(_)) => {
                Some(Failure::Rejected)
            }
            (End::Exit(0) | End::Status(200..300), _) => None,
            // A valid answer decides, whatever the exit status (exit.json-decides).
            (End::Exit(_), Stdout::Json(_)) => None,
            _ => Some(Failure::Error),
        }
    }

    fn fail_closed(&mut self, stdout: &Stdout) {
        let failed = match stdout {
            Stdout::Json(fields) if self.is_for_another_event(fields) => true,
            Stdout::Broken(_) | Stdout::Invalid(_) => true,
            _ => !matches!(self.output.end, End::Exit(0 | 2) | End::Status(200..300)),
        };
        let event = self.row.event;
        if !failed
            || self.blocked
            || ["Stop", "SubagentStop", "TaskCompleted", "TeammateIdle"].contains(&event.name)
        {
            return;
        }
        self.because(
            clause!("handler.on-failure"),
            "failed, which onFailure makes a block",
        );
        let reason = format!(
            "[{}]: failed; blocking because onFailure is \"block\"\n{}",
            self.handler.label(),
            self.output.stderr
        );
        if event.point == Some(LoopPoint::Permission) {
            (self.answer.verdict, self.answer.reason) = (Verdict::Deny, Some(reason));
        } else {
            self.block(reason);
        }
    }

    fn exit_two(&mut self, stderr: &str) {
        if self.row.event.name == TOOL_SELECTION {
            return self.select_nothing();
        }
        let (rule, text) = match self.row.block {
            Block::Refuses(_) | Block::EndsTurn => (clause!("exit.two-outranks-json"), "blocks"),
            Block::Tells(Audience::Model) => (
                self.row.clause.clone(),
                "too late to block; the model is told",
            ),
            Block::Tells(_) => (self.row.clause.clone(), "does not block this event"),
        };
        if self.answer.verdict == Verdict::None
            || self.row.event.point != Some(LoopPoint::Permission)
        {
            self.because(rule, text);
        }
        if !self.blocked {
            let stderr = if stderr.is_empty() {
                "No stderr output"
            } else {
                stderr
            };
            self.block(format!("[{}]: {stderr}", self.handler.label()));
        }
    }

    /// What the event does about a block, whether that came by exit code or by JSON.
    fn block(&mut self, reason: String) {
        self.blocked = true;
        let (event, label) = (self.row.event.name, self.handler.label());
        let audience = match self.row.block {
            // Managed policy takes effect whatever a hook says.
            Block::Refuses(_) if self.payload["source"] == "policy_settings" => return,
            Block::Refuses(audience) => {
                self.answer.verdict = Verdict::Deny;
                audience
            }
            Block::Tells(audience) => audience,
            Block::EndsTurn => {
                self.answer.halt = true;
                Audience::User
            }
        };
        match (self.row.event.point, audience) {
            (Some(LoopPoint::BeforeTool), _) => {
                self.answer.reason = Some(format!("{} hook error: {reason}", self.name()))
            }
            (Some(LoopPoint::Stop | LoopPoint::SubagentStop), _) => {
                self.answer
                    .for_model
                    .push(format!("Stop hook feedback:\n{reason}"));
            }
            (_, Audience::Model) => {
                let text = format!(
                    "{} hook blocking error from command: \"{label}\": {reason}",
                    self.name()
                );
                self.answer.for_model.push(text);
            }
            (_, Audience::User) if self.answer.verdict == Verdict::Deny => {
                self.answer
                    .for_user
                    .push(format!("{event} operation blocked by hook:\n{reason}"));
            }
            (_, Audience::User) => self.answer.for_user.push(reason),
            (_, Audience::Nobody) => {}
        }
    }

    /// What it announced has gone ahead by now, so only text for the model is left of its answer.
    fn background(&mut self, stdout: &Stdout) {
        self.because(
            clause!("handler.async"),
            "ran in the background, so it decides nothing",
        );
        let Output { end, stderr, .. } = self.output;
        if let Stdout::Json(fields) = stdout {
            let context = fields
                .get("hookSpecificOutput")
                .and_then(|specific| specific.get("additionalContext"));
            for text in fields
                .get("systemMessage")
                .into_iter()
                .chain(context)
                .filter_map(Value::as_str)
            {
                self.context(text);
            }
        }
        let rewakes = matches!(
            self.handler.kind,
            HandlerKind::Command(Command { rewake: true, .. })
        );
        let said = if stderr.trim().is_empty() && rewakes {
            &self.output.stdout
        } else {
            stderr
        }
        .trim();
        if *end == End::Exit(2) && !said.is_empty() {
            self.context(&format!(
                "it ran in the background and exited with code 2: {said}"
            ));
        }
    }

    /// This event wants a path, and fails without one whatever the exit code.
    fn worktree(&mut self, stdout: &Stdout) {
        let made = match (&self.output.end, stdout) {
            (End::Exit(0), stdout) => *stdout != Stdout::Empty,
            (End::Status(200..300), Stdout::Json(fields)) => fields
                .get("hookSpecificOutput")
                .is_some_and(|specific| specific["worktreePath"].is_string()),
            _ => false,
        };
        if made {
            self.because(self.row.clause.clone(), "gave a path");
        } else if !self.blocked {
            self.because(self.row.clause.clone(), "gave no path");
            self.block(self.output.stderr.clone());
        }
    }

    /// Text past the cap is saved to a file, and the model gets its start and the file's path.
    fn context(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        let mut shown = text.to_owned();
        if text.encode_utf16().count() > OUTPUT_CAP {
            let session = Path::new(self.payload["transcript_path"].as_str().unwrap_or_default())
                .with_extension("");
            let file = session.join(format!(
                "tool-results/hook-{}-{}.txt",
                self.row.event.name,
                text.len()
            ));
            let preview: String = text.chars().take(PREVIEW).collect();
            shown = format!(
                "Output too large. Full output saved to: {}\n\nPreview:\n{preview}\n...",
                file.display()
            );
            self.answer.files.push((file, text.to_owned()));
            self.because(clause!("output.cap"), "its text is cut to a preview");
        }
        self.answer
            .for_model
            .push(format!("{} hook additional context: {shown}", self.name()));
    }

    fn is_for_another_event(&self, fields: &Fields) -> bool {
        fields
            .get("hookSpecificOutput")
            .is_some_and(|specific| specific["hookEventName"] != self.row.event.name)
    }

    /// The event, and its tool if it has one, as messages name them.
    fn name(&self) -> String {
        let event = self.row.event.name;
        self.payload["tool_name"]
            .as_str()
            .map_or_else(|| event.to_owned(), |tool| format!("{event}:{tool}"))
    }

    fn because(&mut self, rule: ClauseId, text: &str) {
        self.answer.reading = Some(Why::new(rule, text));
    }
}
