//! `unseen-text`: a reason or a message goes where neither the model nor the user reads it.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use super::ignored_output::made_up_refusal;
use crate::inspect::probe::plain_paths;
use crate::inspect::{InspectedHandler, Run};
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::limits::SHOWN_BYTES;
use hookrig_core::text::clip;
use hookrig_core::trace::{End, Output, Verdict};

/// Words with which a text addresses a reader, where a log only states what happened.
static ADDRESSING: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?i)\b(remind(er)?|remember|warning|please|must|should|do not|don't|important|blocked|consider|make sure|be sure|you|your)\b|⚠";
    Regex::new(pattern).expect("a valid pattern")
});

/// The names of fields that are made to hold a text for somebody.
static TEXT_FIELD: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)(reason|message|context|feedback|warning|error|^msg|^text|^output)$")
        .expect("a valid pattern")
});

/// What uv and npx print as they fetch a script's dependencies. The hook itself said none of it.
static INSTALLING: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?m)^((Installed|Prepared|Resolved) \d+ packages? in |npm (warn|notice) ).*$";
    Regex::new(pattern).expect("a valid pattern")
});

/// Fields that are read although nobody sees their text as such, or that hold a call's own data.
const NOT_FOR_READERS: [&str; 8] = [
    "initialUserMessage",
    "classifierContext",
    "updatedInput",
    "tool_input",
    "tool_response",
    "updatedToolOutput",
    "llm_request",
    "llm_response",
];

/// A text of one run that reached nobody.
struct Lost<'a> {
    run: &'a Run,
    /// Where it was put, such as "on stdout".
    place: String,
    text: String,
}

pub fn review(subject: &InspectedHandler) -> Option<Diagnostic> {
    let runs = subject
        .runs
        .iter()
        .filter(|run| is_read_whole(run) && made_up_refusal(subject, run).is_none());
    let lost: Vec<_> = runs.flat_map(lost_texts).collect();
    let (lost, severity) = match lost.iter().find(|lost| is_meant_to_be_read(lost)) {
        Some(lost) => (lost, Severity::Warning),
        None => (lost.first()?, Severity::Note),
    };
    let text = format!(
        "on `{}`, what it puts {} reaches neither the model nor the user: {}",
        lost.run.input.title,
        lost.place,
        clip(&plain_paths(&lost.text), 120)
    );
    let what = Diagnostic::new(subject.clause_of(lost.run), text, help(subject, lost.run));
    // Handlers that use the same wrong way on one event have one thing to learn.
    let cause = format!("{} {}", subject.event.name, lost.place);
    Some(subject.finding(RuleId::UnseenText, severity, what.sharing_cause(cause)))
}

/// Whether a text that was meant for a reader reaches none.
pub fn loses_a_message(subject: &InspectedHandler, run: &Run) -> bool {
    let is_judged = is_read_whole(run) && made_up_refusal(subject, run).is_none();
    // A refusal works without its reason.
    is_judged && !run.stops() && lost_texts(run).iter().any(is_meant_to_be_read)
}

/// Other rules report a run that failed, and an answer that was misread.
fn is_read_whole(run: &Run) -> bool {
    let output = run.output();
    let is_misread = [RuleId::IgnoredOutput, RuleId::ExitOneRefusal]
        .into_iter()
        .any(|kind| run.warning(kind).is_some());
    matches!(output.end, End::Exit(_))
        && run.trouble().is_none()
        && !run.shows_an_error()
        && !is_misread
        && output.stdout.len() < SHOWN_BYTES / 2
}

/// Nothing of a run counts as lost if some text of its own did get through.
fn lost_texts(run: &Run) -> Vec<Lost<'_>> {
    let Output { stdout, stderr, .. } = run.output();
    let mut printed = Vec::new();
    match serde_json::from_str::<Value>(stdout) {
        Ok(json) => texts_in(&json, &mut printed),
        Err(_) => printed.push(("on stdout".into(), stdout.clone())),
    }
    printed.push((
        "on stderr".into(),
        INSTALLING.replace_all(stderr, "").into(),
    ));
    printed.retain(|(_, text)| !letters(text).is_empty());
    let delivered = letters(&run.delivered().concat());
    let is_delivered = |text: &str| {
        let first_line = text.lines().map(letters).find(|line| !line.is_empty());
        let opening: String = first_line.unwrap_or_default().chars().take(20).collect();
        delivered.contains(&opening)
    };
    if printed.iter().any(|(_, text)| is_delivered(text)) {
        return Vec::new();
    }
    let lost = printed.into_iter().map(|(place, text)| Lost {
        run,
        place,
        text: text.split_whitespace().collect::<Vec<_>>().join(" "),
    });
    lost.collect()
}

/// A runtime may escape or trim the other characters.
fn letters(text: &str) -> String {
    let text = text.replace("&lt;", "").replace("&gt;", "");
    text.chars().filter(|c| c.is_alphanumeric()).collect()
}

fn texts_in(json: &Value, found: &mut Vec<(String, String)>) {
    for (key, value) in json.as_object().into_iter().flatten() {
        match value {
            _ if NOT_FOR_READERS.contains(&key.as_str()) => {}
            Value::String(text) if TEXT_FIELD.is_match(key) => {
                found.push((format!("in `{key}`"), text.clone()))
            }
            _ => texts_in(value, found),
        }
    }
}

fn is_meant_to_be_read(lost: &Lost) -> bool {
    let is_a_reason = lost.run.verdict() == Verdict::Deny || lost.run.output().end == End::Exit(2);
    // A log that repeats the payload's own message addresses nobody.
    let message = lost.run.payload["message"].as_str().unwrap_or_default();
    is_a_reason || ADDRESSING.is_match(&lost.text.replace(message, ""))
}

/// Asks the runtime which way of saying it would have worked on this event.
fn help(subject: &InspectedHandler, run: &Run) -> String {
    const SAMPLE: &str = "the text";
    let event = subject.event.name;
    let with = |end: i32, stdout: String, stderr: &str| {
        let output = Output {
            stdout,
            stderr: stderr.into(),
            ..Output::silent(End::Exit(end))
        };
        subject.read(subject.handler, &run.payload, &output)
    };
    let holds = |texts: &[String]| texts.iter().any(|text| text.contains(SAMPLE));
    let blocking = with(2, String::new(), SAMPLE);
    let is_refusal = run.verdict() == Verdict::Deny || run.output().end == End::Exit(2);
    if is_refusal
        && (holds(&blocking.for_model)
            || holds(&blocking.for_user)
            || holds(blocking.reason.as_slice()))
    {
        return "Print the reason on stderr, with nothing on stdout, and exit 2.".into();
    }
    let denial =
        format!(r#"{{"permissionDecision": "deny", "permissionDecisionReason": "{SAMPLE}"}}"#);
    if is_refusal && holds(with(0, denial.clone(), "").reason.as_slice()) {
        return format!("Print {denial}, and exit 0.");
    }
    let context = format!(
        r#"{{"hookSpecificOutput": {{"hookEventName": "{event}", "additionalContext": "{SAMPLE}"}}}}"#
    );
    let message = format!(r#"{{"systemMessage": "{SAMPLE}"}}"#);
    let as_context = with(0, context.clone(), "");
    let mut ways = Vec::new();
    if holds(&as_context.for_model) && as_context.verdict() == Verdict::None {
        ways.push(format!("To tell the model, print {context}."));
    }
    if holds(&with(0, message.clone(), "").for_user) {
        ways.push(format!("To tell the user, print {message}."));
    }
    if ways.is_empty() {
        return format!(
            "Nobody is shown what a handler of {event} prints. Write it to a file, or use another event."
        );
    }
    ways.join(" ")
}
