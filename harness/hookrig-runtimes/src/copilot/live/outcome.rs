//! Reading from the event that ends a call how it ended.

use serde_json::Value;

use super::has_batches;
use crate::live::{LiveCase, unrecognized};
use hookrig_core::trace::{By, Key, Outcome};

/// How the error of a call that never ran begins. The CLI's error codes do not tell these apart.
const REFUSALS: [(&str, Outcome, Option<By>); 8] = [
    ("Denied by user via preToolUse hook", Outcome::Asked, None),
    (
        "Denied by preToolUse hook (unable to ask user",
        Outcome::Asked,
        None,
    ),
    (
        "Permission denied because no interactive user",
        Outcome::Asked,
        None,
    ),
    ("Denied by preToolUse hook", Outcome::Denied, Some(By::Hook)),
    (
        "Permission denied by a PermissionRequest hook",
        Outcome::Denied,
        Some(By::Hook),
    ),
    (
        "Permission to run this tool was denied",
        Outcome::Denied,
        Some(By::Rule),
    ),
    (
        "Permission to search this path was denied",
        Outcome::Denied,
        Some(By::Rule),
    ),
    ("Tool '", Outcome::Unavailable, None),
];

/// Parts of the errors of a call whose input was not accepted.
const INVALID: [&str; 8] = [
    "\": Required",
    "\": Expected ",
    "\": Invalid enum",
    "Invalid inputs: ",
    "Expected JSON object",
    " at line 1 column ",
    "Command blocked: ",
    "Command not executed. ",
];

/// Tells the director how a call ended. Gives its id if postToolUse was called for it.
/// Call it once the turn is over, when the handlers that have started are known.
pub fn file_call(case: &LiveCase, end: &Value) -> anyhow::Result<Option<String>> {
    let id = end["toolCallId"].as_str().unwrap_or_default();
    let mut director = case.director.lock();
    let approves = director.approves(id);
    let is_meant_to_fail = director.fails(id);
    // A call that the user has declined is known already.
    let is_open = director.call(id).is_some_and(|seen| seen.outcome.is_none());
    if !is_open && !has_succeeded(end) {
        return Ok(None);
    }
    // Observed: postToolUse fires only after a success, and its handler can turn that into any kind of error.
    let has_run = !has_batches(case)
        && ["postToolUse", "PostToolUse"]
            .iter()
            .any(|event| director.has_fired(id, event));
    let (outcome, by) = match has_run {
        true => (Outcome::Allowed, None),
        false => classify(end, is_meant_to_fail)?,
    };
    director.conclude(id, outcome, by);
    let Some(seen) = director.call(id) else {
        return Ok(None);
    };
    // Nothing can answer a prompt in a headless session.
    if approves && outcome == Outcome::Asked {
        seen.unobservable
            .extend([Key::Outcome, Key::Fired, Key::ModelSees]);
    }
    Ok((has_run || has_succeeded(end)).then(|| id.to_owned()))
}

/// A hook may block the result of a call that has succeeded.
fn has_succeeded(end: &Value) -> bool {
    end["success"] == true || error_in(end).starts_with("Tool result blocked")
}

fn classify(end: &Value, is_meant_to_fail: bool) -> anyhow::Result<(Outcome, Option<By>)> {
    let message = error_in(end);
    let mut refusals = REFUSALS.into_iter();
    if let Some((_, outcome, by)) = refusals.find(|(start, ..)| message.starts_with(start)) {
        return Ok((outcome, by));
    }
    let is_invalid = INVALID.iter().any(|part| message.contains(part));
    if is_invalid && !is_meant_to_fail {
        return Ok((Outcome::Invalid, None));
    }
    // Observed: only a tool that has started adds `properties` to the telemetry of its failure.
    let has_failed_itself = end["error"]["code"] == "failure"
        && (is_invalid || end["toolTelemetry"]["properties"].is_object());
    if has_succeeded(end) || has_failed_itself {
        return Ok((Outcome::Allowed, None));
    }
    Err(unrecognized(&end.get("error").unwrap_or(end).to_string()))
}

/// The error with which a call ended. A long one is saved to a file, and only its start is shown.
fn error_in(end: &Value) -> &str {
    let message = end["error"]["message"].as_str().unwrap_or_default();
    let preview = message
        .strip_prefix("Output too large")
        .and_then(|rest| rest.split_once(" chars):\n"));
    preview.map_or(message, |(_, start)| start)
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use serde_json::json;

    use super::*;

    #[rstest]
    #[case::a_refusal("denied", "Denied by preToolUse hook: no", json!({}), Some(Outcome::Denied))]
    #[case::a_reworded_refusal("denied", "A hook said no", json!({"properties": {}}), None)]
    #[case::a_failed_tool("failure", "Path does not exist", json!({"properties": {}}), Some(Outcome::Allowed))]
    #[case::a_failure_before_the_tool("failure", "There is no such tool", json!({}), None)]
    fn only_a_failure_of_the_tool_itself_has_run(
        #[case] code: &str,
        #[case] message: &str,
        #[case] telemetry: Value,
        #[case] expected: Option<Outcome>,
    ) {
        let error = json!({"code": code, "message": message});
        let end = json!({"success": false, "error": error, "toolTelemetry": telemetry});
        match classify(&end, false) {
            Ok((outcome, _)) => assert_eq!(Some(outcome), expected),
            Err(error) => assert!(expected.is_none() && error.to_string().contains(message)),
        }
    }
}
