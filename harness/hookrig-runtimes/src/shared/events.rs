//! The rows of an event table, and the regular expressions of matchers.

use hookrig_core::engine::protocol::{CallControl, Event, LoopPoint};
use hookrig_core::syntax::js_regex::{RegexFault, regex_test};

/// An event that a real CLI has, as opposed to a proposed one.
pub const fn event(
    name: &'static str,
    control: CallControl,
    point: Option<LoopPoint>,
    subject: Option<&'static str>,
) -> Event {
    Event {
        name,
        point,
        subject,
        input_field: None,
        control,
        proposed: false,
    }
}

/// An event about one tool call. `fields` are the payload's fields for its tool and its input.
pub const fn tool_event(
    name: &'static str,
    control: CallControl,
    point: LoopPoint,
    fields: [&'static str; 2],
) -> Event {
    Event {
        input_field: Some(fields[1]),
        ..event(name, control, Some(point), Some(fields[0]))
    }
}

/// The fields for a call that most runtimes have taken over from Claude Code.
pub const CALL_FIELDS: [&str; 2] = ["tool_name", "tool_input"];

/// Whether a JavaScript expression selects a subject, and why. None if it is too slow to test.
/// `miss` is the reason to give when it does not match.
pub fn regex_selects(pattern: &str, subject: &str, miss: String) -> (Option<bool>, String) {
    match regex_test(pattern, subject) {
        Ok(true) => (Some(true), "selected".into()),
        Ok(false) => (Some(false), miss),
        Err(RegexFault::Invalid(cause)) => (
            Some(false),
            format!("is not a valid regular expression ({cause}), so it selects nothing"),
        ),
        Err(RegexFault::TooSlow) => (None, RegexFault::limits()),
    }
}

/// The cause of an error of the regex crate, without the lines before it that repeat the pattern.
pub fn regex_error_cause(error: regex::Error) -> String {
    let text = error.to_string();
    let cause = text.lines().last().unwrap_or_default();
    cause.trim_start_matches("error: ").into()
}
