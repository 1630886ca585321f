//! What a handler's exit code and output mean to Codex.
//!
//! The fields are Claude Code's, and the rules are not: an answer is checked as a whole, and one flaw voids it.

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
use hookrig_core::engine::answer::Answer;
use hookrig_core::engine::protocol::Event;
use hookrig_core::expect;
use hookrig_core::settings::{Handler, HandlerKind};
use hookrig_core::spec::clause;
use hookrig_core::trace::{End, Output, Verdict};

/// What one handler asks for, before its failure policy and the limits on text apply.
#[derive(Debug, Default)]
struct Said {
    demand: Demand,
    context: Option<String>,
    message: Option<String>,
    failure: Option<Failure>,
}

#[derive(Debug, Default)]
enum Demand {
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
enum Failure {
    /// It did not exit 0, nor 2 with a reason where that blocks.
    Ending,
    /// Nothing of its output is read.
    Malformed(Flaw),
    /// Its output has the right shape and asks for what Codex cannot do. Only its message is read.
    Unsupported(Flaw),
}

#[derive(Debug)]
struct Flaw {
    cause: String,
    help: String,
}

impl Flaw {
    fn new(cause: impl Into<String>, help: impl Into<String>) -> Self {
        Self {
            cause: cause.into(),
            help: help.into(),
        }
    }
}

impl Failure {
    fn for_strict(&self) -> expect::Failure {
        match self {
            Self::Ending => expect::Failure::Error,
            Self::Malformed(_) | Self::Unsupported(_) => expect::Failure::Rejected,
        }
    }
}

impl Said {
    fn failing(failure: Failure) -> Self {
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

pub fn read(event: &Event, handler: &Handler, payload: &Value, output: &Output) -> Answer {
    let family = Family::of(event);
    let is_background =
        matches!(&handler.kind, HandlerKind::Command(command) if command.background);
    let mut said = interpret(event, output, is_background);
    let warnings = mistakes::find(event, handler, payload, output, &said);
    let reading = describe(family, &said, handler.fails_closed);
    if is_background {
        said.demand = Demand::Nothing;
    }
    if handler.fails_closed && said.failure.is_some() {
        said.demand = demand_on_failure(event);
    }
    let mut answer = Answer {
        for_user: Vec::from_iter(said.message),
        reading: Some(reading),
        failure: said.failure.as_ref().map(Failure::for_strict),
        warnings,
        ..Answer::default()
    };
    if let Some(context) = said.context {
        let tokens = handler.context_limit.unwrap_or(CONTEXT_TOKENS);
        answer.for_model.push(within_tokens(context, tokens));
    }
    carry_out(said.demand, family, payload, &mut answer);
    answer
}

fn interpret(event: &Event, output: &Output, is_background: bool) -> Said {
    let family = Family::of(event);
    let stderr = unless_blank(&output.stderr);
    match (&output.end, stderr) {
        (End::Background, _) => Said::default(),
        // Observed: the user is shown what such a handler writes to stderr, even at exit 0.
        (end, stderr) if !family.reads_answers() => Said {
            message: stderr,
            failure: (*end != End::Exit(0)).then_some(Failure::Ending),
            ..Said::default()
        },
        (End::Exit(0), _) => interpret_stdout(event, output.stdout.trim(), is_background),
        (End::Exit(2), Some(reason)) if family.can_block() => Said {
            demand: Demand::Block(reason),
            ..Said::default()
        },
        _ => Said::failing(Failure::Ending),
    }
}

fn interpret_stdout(event: &Event, stdout: &str, is_background: bool) -> Said {
    let family = Family::of(event);
    if stdout.starts_with(['{', '[']) {
        return match shape::parse(event, stdout) {
            Ok(object) => fields::read(family, &object, is_background),
            Err(flaw) => Said::failing(Failure::Malformed(flaw)),
        };
    }
    if !stdout.is_empty() && matches!(family, Family::Stop | Family::Interrupt) {
        return Said::failing(Failure::Malformed(Flaw::new(
            format!("{} takes no plain text on stdout", event.name),
            "Print one JSON object, or nothing.",
        )));
    }
    Said {
        context: unless_blank(stdout).filter(|_| family.takes_plain_text()),
        ..Said::default()
    }
}

fn demand_on_failure(event: &Event) -> Demand {
    let text = format!("{} hook failed, and is set to block on failure", event.name);
    if Family::of(event).can_block() {
        return Demand::Block(text);
    }
    Demand::Halt {
        reason: Some(text),
        feedback: None,
    }
}

fn carry_out(demand: Demand, family: Family, payload: &Value, answer: &mut Answer) {
    match demand {
        Demand::Nothing => {}
        Demand::Approve => answer.verdict = Verdict::Allow,
        Demand::Rewrite(input) => {
            answer.verdict = Verdict::Allow;
            answer.input = Some(input);
        }
        Demand::Block(reason) => {
            answer.verdict = Verdict::Deny;
            answer.for_user.push(reason.clone());
            answer.reason = told::of_a_block(reason, family, payload);
        }
        Demand::Halt { reason, feedback } => {
            answer.for_user.extend(reason.clone());
            if family == Family::AfterTool {
                let text = feedback.or(reason).unwrap_or("A hook stopped this.".into());
                answer.reason = Some(within_tokens(text, CONTEXT_TOKENS));
            } else {
                // Nothing can keep a subagent from starting, or undo an interrupt.
                answer.halt = !matches!(family, Family::SubagentStart | Family::Interrupt);
            }
        }
    }
}

fn describe(family: Family, said: &Said, fails_closed: bool) -> Why {
    let (clause, text) = match (&said.failure, &said.demand) {
        (Some(_), _) if fails_closed => (clause!("codex.on-failure"), "failed, which blocks"),
        (Some(Failure::Ending), _) => (clause!("codex.exit-code"), "no decision"),
        (Some(Failure::Malformed(_)), _) => (clause!("codex.answer-shape"), "a void answer"),
        (Some(Failure::Unsupported(_)), Demand::Nothing) => (family.clause(), "a void answer"),
        (_, Demand::Block(_)) => (family.clause(), "blocks"),
        (_, Demand::Approve) => (family.clause(), "approves"),
        (_, Demand::Rewrite(_)) => (clause!("codex.rewrite"), "rewrites the input"),
        (_, Demand::Halt { .. }) => (family.clause(), "continue is false"),
        (None, Demand::Nothing) if said.context.is_some() => {
            (clause!("codex.context"), "adds context")
        }
        (None, Demand::Nothing) => (family.clause(), "no decision"),
    };
    Why::new(clause, text)
}
