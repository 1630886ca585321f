//! `ignored-output`: the runtime does not act on a handler's answer.

use serde_json::Value;

use crate::inspect::{InspectedHandler, Run};
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::engine::protocol::LoopPoint;
use hookrig_core::settings::HandlerKind;
use hookrig_core::trace::{End, Output, Verdict};

/// What an answer holds when it is meant to stop something.
const STOPPING: [&str; 4] = ["\"deny\"", "\"block\"", "\"ask\"", "\"allowed"];

pub fn review(subject: &InspectedHandler) -> Option<Diagnostic> {
    unread(subject)
        .or_else(|| made_up(subject))
        .or_else(|| for_its_words(subject))
        .or_else(|| from_the_background(subject))
        .or_else(|| too_late(subject))
}

/// The runtime names what it could not read. Losing a refusal is the gravest.
fn unread(subject: &InspectedHandler) -> Option<Diagnostic> {
    let mut runs = subject
        .runs
        .iter()
        .filter(|run| run.warning(RuleId::IgnoredOutput).is_some());
    let (run, severity) = match runs.clone().find(|run| has_lost_a_refusal(run)) {
        Some(run) => (run, Severity::Error),
        None => (runs.next()?, Severity::Warning),
    };
    let warning = run.warning(RuleId::IgnoredOutput)?;
    let text = format!("on `{}`, {}", run.input.title, warning.why.text);
    let what = Diagnostic::new(warning.why.clause.clone(), text, &warning.help);
    Some(subject.finding(RuleId::IgnoredOutput, severity, what))
}

fn has_lost_a_refusal(run: &Run) -> bool {
    let printed = format!("{}{}", run.output().stdout, run.output().stderr);
    !run.stops() && STOPPING.iter().any(|word| printed.contains(word))
}

/// A refusal in JSON of the author's own design, which the runtime takes for an empty answer.
fn made_up(subject: &InspectedHandler) -> Option<Diagnostic> {
    let (run, field) = subject
        .runs
        .iter()
        .find_map(|run| Some((run, made_up_refusal(subject, run)?)))?;
    let text = format!(
        "on `{}` it prints `{field}`, which {} does not read, so what it refuses goes ahead",
        run.input.title,
        subject.runtime().profile().title
    );
    let help = "Print the reason on stderr, with nothing on stdout, and exit 2.";
    let what = Diagnostic::new(subject.clause_of(run), text, help);
    Some(subject.finding(RuleId::IgnoredOutput, Severity::Error, what))
}

/// The field that was meant to refuse, if a refusal was possible and did not come about.
pub fn made_up_refusal(subject: &InspectedHandler, run: &Run) -> Option<String> {
    if run.stops() || run.answer.ends_turn() {
        return None;
    }
    let field = refusing_field(&serde_json::from_str(&run.output().stdout).ok()?)?;
    let refusal = Output {
        stderr: "No.".into(),
        ..Output::silent(End::Exit(2))
    };
    if subject
        .read(subject.handler, &run.payload, &refusal)
        .verdict()
        != Verdict::Deny
    {
        return None;
    }
    Some(field)
}

fn refusing_field(json: &Value) -> Option<String> {
    let fields = json.as_object()?;
    // A copy of the payload is no answer.
    if fields.contains_key("tool_input") {
        return None;
    }
    let refuses = |name: &str, value: &Value| match value {
        Value::String(word) => {
            ["block", "blocked", "deny", "denied", "reject"].contains(&word.to_lowercase().as_str())
        }
        Value::Bool(true) => ["block", "blocked", "deny", "denied"].contains(&name),
        Value::Bool(false) => {
            ["allow", "allowed", "approve", "approved", "ok", "proceed"].contains(&name)
        }
        _ => false,
    };
    match fields.iter().find(|(name, value)| refuses(name, value)) {
        Some((name, value)) => Some(format!("{name}: {value}")),
        None => refusing_field(fields.get("hookSpecificOutput")?),
    }
}

/// Whether the runtime set a blocking exit aside for what came with it on stderr.
pub fn is_dropped_for_its_words(subject: &InspectedHandler, run: &Run) -> bool {
    let reworded = Output {
        stderr: "No.".into(),
        ..run.output().clone()
    };
    run.output().end == End::Exit(2)
        && run.verdict() == Verdict::None
        && run.diagnosis.lacked.is_none()
        && subject
            .read(subject.handler, &run.payload, &reworded)
            .denies()
}

fn for_its_words(subject: &InspectedHandler) -> Option<Diagnostic> {
    let run = subject
        .runs
        .iter()
        .find(|run| is_dropped_for_its_words(subject, run))?;
    let text = format!(
        "on `{}` it exits 2, and yet nothing is blocked: {}",
        run.input.title,
        run.hook.reading.as_ref()?.text
    );
    let help = "Give the reason in JSON on stdout, with a decision that blocks, and exit 0.";
    let what = Diagnostic::new(subject.clause_of(run), text, help);
    Some(subject.finding(RuleId::IgnoredOutput, Severity::Error, what))
}

/// An answer that would have stopped the call, had the runtime waited for it.
fn from_the_background(subject: &InspectedHandler) -> Option<Diagnostic> {
    let mut awaited = subject.handler.clone();
    let HandlerKind::Command(command) = &mut awaited.kind else {
        return None;
    };
    // Waking the model by exit 2 is what `rewake` is for, except when a call is about to run.
    let is_meant = command.rewake && !subject.precedes_calls();
    if !subject.is_async() || is_meant {
        return None;
    }
    command.background = false;
    command.rewake = false;
    let would_stop = |run: &&Run| {
        !run.has_failed()
            && subject.read(&awaited, &run.payload, run.output()).verdict() > Verdict::Allow
    };
    let run = subject.runs.iter().find(would_stop)?;
    let text = format!(
        "it refuses `{}`, but it runs in the background, so that goes ahead",
        run.input.title
    );
    let help = "Run it in the foreground: take away its `async` or `asyncRewake`.";
    let what = Diagnostic::new(subject.clause_of(run), text, help);
    Some(subject.finding(RuleId::IgnoredOutput, Severity::Error, what))
}

fn too_late(subject: &InspectedHandler) -> Option<Diagnostic> {
    let objects = |run: &Run| {
        run.output().end == End::Exit(2) && run.verdict() == Verdict::None && !run.has_failed()
    };
    let always_objects = !subject.runs.is_empty() && subject.runs.iter().all(objects);
    // With an `if`, it objects to the calls that it was written for.
    if subject.event.point != Some(LoopPoint::AfterTool)
        || !always_objects
        || subject.handler.filter.is_some()
    {
        return None;
    }
    let what = subject.runtime().late_objection()?;
    Some(subject.finding(RuleId::IgnoredOutput, Severity::Warning, what))
}
