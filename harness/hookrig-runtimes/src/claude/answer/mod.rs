//! What Claude Code makes of a handler's exit code and output.
//!
//! [`read`] lists the stages. Each adds to the answer and returns its explanation, if it has one.
//! The trace shows only one explanation, that of the latest stage.

mod block;
mod context;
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

use serde_json::Value;

use super::events::{EventRow, row_of};
use super::matcher;
use crate::shared::stdout;
use hookrig_core::diagnostic::{Diagnostic, Why};
use hookrig_core::engine::answer::{Answer, HookAction, Interpretation};
use hookrig_core::engine::protocol::{Event, LoopPoint, NotSimulated};
use hookrig_core::expect::Failure;
use hookrig_core::session_kind::SessionKind;
use hookrig_core::settings::{Handler, HandlerKind, Scope};
use hookrig_core::spec::clause;
use hookrig_core::trace::{End, Key, Output, Verdict};
use shape::{Fields, Stdout};

const NO_REASON: &str = "Blocked by hook";

/// One run of a handler, and the answer that is being built from it.
struct AnswerReader<'a> {
    row: &'static EventRow,
    session: SessionKind,
    handler: &'a Handler,
    payload: &'a Value,
    output: &'a Output,
    stdout: &'a Stdout,
    /// A handler blocks at most once, so exit 2 adds nothing to a block in its JSON.
    has_blocked: bool,
    answer: Answer,
    warnings: Vec<Diagnostic>,
}

pub fn read(
    known: &[Event],
    session: SessionKind,
    event: &Event,
    handler: &Handler,
    payload: &Value,
    output: &Output,
) -> Interpretation {
    let mut reader = AnswerReader {
        row: row_of(event),
        session,
        handler,
        payload,
        output,
        stdout: &shape::classify(&output.stdout, known),
        has_blocked: false,
        answer: Answer::default(),
        warnings: Vec::new(),
    };
    let of_output = reader.read_output();
    let of_failure = reader.block_on_failure();
    let of_worktree = reader.read_worktree_path();
    reader.add_implied_actions();
    reader.warn_of_mistakes();
    Interpretation {
        why: Some(of_worktree.or(of_failure).unwrap_or(of_output)),
        failure: reader.failure(),
        answer: reader.answer,
        warnings: reader.warnings,
    }
}

pub fn is_managed_guard(event: &Event, handler: &Handler) -> bool {
    event.point == Some(LoopPoint::BeforeTool) && handler.scope == Scope::Managed
}

impl<'a> AnswerReader<'a> {
    /// Picks the way to read the output, by the kind of handler and by how it ended.
    fn read_output(&mut self) -> Why {
        let is_an_answer = self.succeeded() && self.json().is_some();
        match (&self.handler.kind, &self.output.end) {
            (_, End::Timeout) => Why::new(clause!("process.timeout"), "its output is discarded"),
            (_, End::Failed(_)) => Why::new(clause!("exit.cannot-start"), "no decision"),
            (HandlerKind::Prompt { .. } | HandlerKind::Agent { .. }, _) => self.read_judgement(),
            _ if self.ran_in_background() => self.read_background(),
            _ if self.looks_like_a_missing_script() => {
                let text = "its stderr speaks of a missing file, so exit 2 does not block";
                Why::new(clause!("event.stop"), text)
            }
            (_, End::Status(_)) if !is_an_answer => {
                Why::new(clause!("handler.http-status"), "no decision")
            }
            _ if let Some(fields) = self.json_for_another_event() => self.read_misaddressed(fields),
            // handler.mcp: what its tool returns is read as a command's stdout is.
            _ => {
                let of_stdout = self.read_stdout();
                let of_exit = self.read_exit_status();
                of_exit.or(self.why_context_is_cut()).unwrap_or(of_stdout)
            }
        }
    }

    fn is_interactive(&self) -> bool {
        self.session == SessionKind::Interactive
    }

    /// The part of a short notice that the user sees (interactive.shown).
    fn as_shown<'t>(&self, text: &'t str) -> &'t str {
        match text.lines().next() {
            Some(first) if self.is_interactive() => first,
            _ => text,
        }
    }

    fn read_stdout(&mut self) -> Why {
        let succeeded = self.succeeded();
        let (clause, text) = match self.stdout {
            Stdout::Json(fields) => match self.read_fields(fields) {
                Some(why) => return why,
                None if succeeded => (self.row.clause.clone(), "JSON"),
                None => (clause!("exit.json-decides"), "JSON"),
            },
            Stdout::Invalid(_) => (clause!("output.invalid-shape"), "invalid JSON answer"),
            _ if !succeeded => (clause!("exit.other-is-no-decision"), "no JSON"),
            Stdout::Text if self.row.plain_context => {
                self.add_context(stdout::trim(&self.output.stdout));
                (clause!("output.plain-context"), "text for the model")
            }
            Stdout::Empty => (clause!("exit.silence-is-no-decision"), "no decision"),
            _ => (clause!("output.not-json"), "no JSON"),
        };
        Why::new(clause, text)
    }

    fn read_exit_status(&mut self) -> Option<Why> {
        let stderr = self.output.stderr.as_str();
        if !self.succeeded()
            && self.output.end != End::Exit(2)
            && self.json().is_none()
            && self.row.shows_message
        {
            let notice = format!(
                "Failed with non-blocking status code: {}",
                self.as_shown(stderr.trim())
            );
            self.answer.for_user.push(notice);
        }
        self.block_on_exit_two(stderr)
    }

    /// JSON that names another event is ignored. A guard that meant to block still does, though what
    /// it wrote to stderr is lost.
    fn read_misaddressed(&mut self, fields: &Fields) -> Why {
        let why = Why::new(
            clause!("output.wrong-event"),
            "its JSON names another event",
        );
        if self.row.event.point != Some(LoopPoint::BeforeTool) {
            return why;
        }
        let of_json = self.read_top_level_block(fields);
        let of_exit = self.block_on_exit_two("blocked (exit 2); its output could not be processed");
        of_exit.or(of_json).unwrap_or(why)
    }

    /// What the event announced has gone ahead by now, so only text for the model is left of the answer.
    fn read_background(&mut self) -> Why {
        if let Some(fields) = self.json() {
            let specific = fields.get("hookSpecificOutput");
            let context = specific.and_then(|specific| specific.get("additionalContext"));
            for text in [fields.get("systemMessage"), context] {
                self.add_context(text.and_then(Value::as_str).unwrap_or_default());
            }
        }
        let rewakes = matches!(&self.handler.kind, HandlerKind::Command(command) if command.rewake);
        let mut said = self.output.stderr.trim();
        if said.is_empty() && rewakes {
            said = self.output.stdout.trim();
        }
        if self.output.end == End::Exit(2) && !said.is_empty() {
            self.add_context(&format!(
                "it ran in the background and exited with code 2: {said}"
            ));
        }
        let why = Why::new(
            clause!("handler.async"),
            "ran in the background, so it decides nothing",
        );
        self.why_context_is_cut().unwrap_or(why)
    }

    /// WorktreeCreate needs a path, and fails without one whatever the exit code.
    fn read_worktree_path(&mut self) -> Option<Why> {
        let path = match (&self.output.end, self.json()) {
            _ if self.row.event.name != "WorktreeCreate" => return None,
            (End::Exit(0), _) => self.output.stdout.trim().lines().next_back(),
            (End::Status(200..300), Some(fields)) => fields
                .get("hookSpecificOutput")
                .and_then(|specific| specific["worktreePath"].as_str()),
            _ => None,
        };
        match path {
            Some(path) => self.add(HookAction::ReplaceResult(path.trim().into())),
            None if self.has_blocked => return None,
            None => self.block(&self.output.stderr),
        }
        let text = if path.is_some() {
            "gave a path"
        } else {
            "gave no path"
        };
        Some(Why::new(self.row.clause.clone(), text))
    }

    /// Adds what follows from the handler's settings and its event, and not from its output.
    fn add_implied_actions(&mut self) {
        let event = &self.row.event;
        // Claude Code looks for a `once` handler under the name that was matched, so it removes one
        // only if the matcher is that very name.
        let written = self.handler.matcher.as_deref().unwrap_or_default();
        if self.handler.once
            && self.succeeded()
            && !self.has_blocked
            && written == matcher::subject(event, self.payload).unwrap_or_default()
        {
            self.answer
                .add(clause!("skill.once"), HookAction::RemoveHandler);
        }
        if is_managed_guard(event, self.handler) && self.answer.denies() {
            self.answer
                .add(clause!("settings.managed"), HookAction::SkipLaterHandlers);
        }
        if self.output.end == End::Exit(2) && event.name == "PreModelSwitch" {
            let keys = [
                Key::Outcome,
                Key::By,
                Key::Verdict,
                Key::ModelSees,
                Key::UserSees,
            ];
            let gap = NotSimulated::new(clause!("event.newer"), "exit 2 on PreModelSwitch", &keys);
            self.add(HookAction::LeaveStepUnchecked(gap));
        }
    }

    /// What Claude Code reports as a hook error.
    fn failure(&self) -> Option<Failure> {
        match (&self.output.end, self.stdout) {
            _ if self.json_for_another_event().is_some() => Some(Failure::Rejected),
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

    fn succeeded(&self) -> bool {
        matches!(self.output.end, End::Exit(0) | End::Status(200..300))
    }

    fn ran_in_background(&self) -> bool {
        *self.stdout == Stdout::Background || self.handler.is_background()
    }

    fn json(&self) -> Option<&'a Fields> {
        match self.stdout {
            Stdout::Json(fields) => Some(fields),
            _ => None,
        }
    }

    fn json_for_another_event(&self) -> Option<&'a Fields> {
        let fields = self.json()?;
        (fields.get("hookSpecificOutput")?["hookEventName"] != self.row.event.name)
            .then_some(fields)
    }

    /// The event, and its tool if it has one, as messages name them.
    fn name(&self) -> String {
        let event = self.row.event.name;
        match self.payload["tool_name"].as_str() {
            Some(tool) => format!("{event}:{tool}"),
            None => event.to_owned(),
        }
    }

    /// Adds an action that the event's own clause describes.
    fn add(&mut self, action: impl Into<Option<HookAction>>) {
        self.answer.add(self.row.clause.clone(), action);
    }

    fn decide(&mut self, verdict: Verdict) {
        self.answer.decide(self.row.clause.clone(), verdict);
    }
}
