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
        control,
        proposed: false,
    }
}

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
