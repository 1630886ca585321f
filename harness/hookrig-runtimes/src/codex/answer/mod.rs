//! What a handler's exit code and output mean to Codex.
//!
//! The fields are Claude Code's, and the rules are not: an answer is checked as a whole, and one error voids it.

mod fields;
mod merge;
mod mistakes;
mod shape;
mod told;

pub use merge::merge;
pub use told::CONTEXT_TOKENS;

use serde_json::Value;

use self::told::within_tokens;
use super::events::Family;
use hookrig_core::diagnostic::Why;
use hookrig_core::engine::answer::{Answer, HookAction, Interpretation};
use hookrig_core::engine::protocol::Event;
use hookrig_core::expect::Failure;
use hookrig_core::settings::{Handler, HandlerKind};
use hookrig_core::spec::clause;
use hookrig_core::trace::{End, Output, Verdict};

/// What one handler asks for, before its failure policy and the limits on text apply.
#[derive(Debug, Default)]
struct ParsedAnswer {
    intent: Intent,
    context: Option<String>,
    message: Option<String>,
    failure: Option<RunFailure>,
}

/// The one thing that an answer asks Codex to do.
#[derive(Debug, Default)]
enum Intent {
    #[default]
    Nothing,
    Block(String),
    Approve,
    Rewrite(Value),
    /// `continue: false`. After a call, `feedback` takes the place of its output.
    Halt {
        reason: Option<String>,
        feedback: Option<String>,
    },
}

/// Why Codex counts a run as failed.
#[derive(Debug)]
enum RunFailure {
    /// It did not exit 0, nor 2 with a reason where that blocks.
    Ending,
    /// Nothing of its output is read.
    Malformed(AnswerError),
    /// Its output has the right shape and asks for what Codex cannot do. Only its message is read.
    Unsupported(AnswerError),
}

/// What is wrong with an answer, and how to fix it.
#[derive(Debug)]
struct AnswerError {
    cause: String,
    help: String,
}

impl AnswerError {
    fn new(cause: impl Into<String>, help: impl Into<String>) -> Self {
        Self {
            cause: cause.into(),
            help: help.into(),
        }
    }
}

impl RunFailure {
    fn for_strict(&self) -> Failure {
        match self {
            Self::Ending => Failure::Error,
            Self::Malformed(_) | Self::Unsupported(_) => Failure::Rejected,
        }
    }
}

impl ParsedAnswer {
    fn failing(failure: RunFailure) -> Self {
        Self {
            failure: Some(failure),
            ..Self::default()
        }
    }
}

/// The text without the space around it, unless nothing is left.
fn unless_blank(text: &str) -> Option<String> {
    let text = text.trim();
    (!text.is_empty()).then(|| text.to_owned())
}

pub fn read(event: &Event, handler: &Handler, payload: &Value, output: &Output) -> Interpretation {
    let family = Family::of(event);
    let is_background =
        matches!(&handler.kind, HandlerKind::Command(command) if command.background);
    let mut parsed = interpret(event, output, is_background);
    let warnings = mistakes::find(event, handler, payload, output, &parsed);
    let why = describe(family, &parsed, handler.fails_closed);
    if is_background {
        parsed.intent = Intent::Nothing;
    }
    if handler.fails_closed && parsed.failure.is_some() {
        parsed.intent = intent_on_failure(event);
    }
    let mut answer = Answer {
        for_user: Vec::from_iter(parsed.message),
        ..Answer::default()
    };
    if let Some(context) = parsed.context {
        let tokens = handler.context_limit.unwrap_or(CONTEXT_TOKENS);
        answer.for_model.push(within_tokens(context, tokens));
    }
    add_actions(parsed.intent, family, payload, &mut answer);
    Interpretation {
        answer,
        why: Some(why),
        warnings,
        failure: parsed.failure.as_ref().map(RunFailure::for_strict),
    }
}

fn interpret(event: &Event, output: &Output, is_background: bool) -> ParsedAnswer {
    let family = Family::of(event);
    let stderr = unless_blank(&output.stderr);
    match (&output.end, stderr) {
        (End::Background, _) => ParsedAnswer::default(),
        // Observed: the user is shown what such a handler writes to stderr, even at exit 0.
        (end, stderr) if !family.reads_answers() => ParsedAnswer {
            message: stderr,
            failure: (*end != End::Exit(0)).then_some(RunFailure::Ending),
            ..ParsedAnswer::default()
        },
        (End::Exit(0), _) => interpret_stdout(event, output.stdout.trim(), is_background),
        (End::Exit(2), Some(reason)) if family.can_block() => ParsedAnswer {
            intent: Intent::Block(reason),
            ..ParsedAnswer::default()
        },
        _ => ParsedAnswer::failing(RunFailure::Ending),
    }
}

fn interpret_stdout(event: &Event, stdout: &str, is_background: bool) -> ParsedAnswer {
    let family = Family::of(event);
    if stdout.starts_with(['{', '[']) {
        return match shape::parse(event, stdout) {
            Ok(object) => fields::read(family, &object, is_background),
            Err(error) => ParsedAnswer::failing(RunFailure::Malformed(error)),
        };
    }
    if !stdout.is_empty() && matches!(family, Family::Stop | Family::Interrupt) {
        return ParsedAnswer::failing(RunFailure::Malformed(AnswerError::new(
            format!("{} takes no plain text on stdout", event.name),
            "Print one JSON object, or nothing.",
        )));
    }
    ParsedAnswer {
        context: unless_blank(stdout).filter(|_| family.takes_plain_text()),
        ..ParsedAnswer::default()
    }
}

fn intent_on_failure(event: &Event) -> Intent {
    let text = format!("{} hook failed, and is set to block on failure", event.name);
    if Family::of(event).can_block() {
        return Intent::Block(text);
    }
    Intent::Halt {
        reason: Some(text),
        feedback: None,
    }
}

fn add_actions(intent: Intent, family: Family, payload: &Value, answer: &mut Answer) {
    match intent {
        Intent::Nothing => {}
        Intent::Approve => answer.decide(family.clause(), Verdict::Allow),
        Intent::Rewrite(input) => {
            answer.decide(family.clause(), Verdict::Allow);
            answer.add(clause!("codex.rewrite"), HookAction::ReplaceInput(input));
        }
        Intent::Block(reason) => {
            answer.decide(family.clause(), Verdict::Deny);
            answer.for_user.push(reason.clone());
            answer.reason = told::of_a_block(reason, family, payload);
        }
        Intent::Halt { reason, feedback } => {
            answer.for_user.extend(reason.clone());
            if family == Family::AfterTool {
                let text = feedback.or(reason).unwrap_or("A hook stopped this.".into());
                answer.reason = Some(within_tokens(text, CONTEXT_TOKENS));
            } else if !matches!(family, Family::SubagentStart | Family::Interrupt) {
                // Nothing can keep a subagent from starting, or undo an interrupt.
                answer.add(family.clause(), HookAction::EndTurn);
            }
        }
    }
}

fn describe(family: Family, parsed: &ParsedAnswer, fails_closed: bool) -> Why {
    let (clause, text) = match (&parsed.failure, &parsed.intent) {
        (Some(_), _) if fails_closed => (clause!("codex.on-failure"), "failed, which blocks"),
        (Some(RunFailure::Ending), _) => (clause!("codex.exit-code"), "no decision"),
        (Some(RunFailure::Malformed(_)), _) => (clause!("codex.answer-shape"), "a void answer"),
        (Some(RunFailure::Unsupported(_)), Intent::Nothing) => (family.clause(), "a void answer"),
        (_, Intent::Block(_)) => (family.clause(), "blocks"),
        (_, Intent::Approve) => (family.clause(), "approves"),
        (_, Intent::Rewrite(_)) => (clause!("codex.rewrite"), "rewrites the input"),
        (_, Intent::Halt { .. }) => (family.clause(), "continue is false"),
        (None, Intent::Nothing) if parsed.context.is_some() => {
            (clause!("codex.context"), "adds context")
        }
        (None, Intent::Nothing) => (family.clause(), "no decision"),
    };
    Why::new(clause, text)
}
