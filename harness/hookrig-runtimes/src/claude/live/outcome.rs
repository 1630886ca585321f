//! Reading from a call's result how it ended.

use serde_json::Value;

use crate::live::{LiveCase, unrecognized};
use hookrig_core::text::plain;
use hookrig_core::trace::{By, Key, Observed, Outcome};

/// What the user of a headless session says to a permission prompt.
pub const DECLINED: &str = "The user declined.";

/// How the errors of a tool that has started begin, for versions that give no decision with a result.
const TOOL_FAILURES: [&str; 4] = [
    "Exit code ",
    "File does not exist",
    "Path does not exist",
    "EISDIR",
];

/// Files how a call ended. Returns false if its result does not tell.
pub fn file_result(case: &LiveCase, result: &Value, details: &Value) -> bool {
    let id = result["tool_use_id"].as_str().unwrap_or_default();
    let mut director = case.director.lock();
    let has_the_field = director
        .written(id)
        .is_some_and(|call| call.input.get("run_in_background").is_some());
    let Some(seen) = director.call(id) else {
        return true;
    };
    if has_the_field && super::delegates(case) {
        seen.unobservable.push(Key::Input);
    }
    // The next prompt ends a deferred call with an error.
    if seen.outcome == Some(Outcome::Deferred) {
        return true;
    }
    let Some(outcome) = outcome(result, details) else {
        return seen.outcome.is_some();
    };
    let by = denier(result, details).filter(|_| outcome == Outcome::Denied);
    director.conclude(id, outcome, by);
    true
}

/// Older versions, such as 2.1.200, give no decision with a result. They list the denied calls when
/// the turn ends, and do not say who denied them.
pub fn decide_at_end_of_turn(
    seen: &mut Observed,
    result: &Value,
    end: &Value,
) -> anyhow::Result<()> {
    let mut denials = end["permission_denials"].as_array().into_iter().flatten();
    let error = plain(&result["content"]);
    if denials.any(|denial| denial["tool_use_id"] == result["tool_use_id"]) {
        seen.outcome = Some(Outcome::Denied);
        seen.unobservable.push(Key::By);
    } else if TOOL_FAILURES.iter().any(|start| error.starts_with(start)) {
        seen.outcome = Some(Outcome::Allowed);
    } else {
        return Err(unrecognized(&error));
    }
    Ok(())
}

/// The CLI gives its decision as data, but tells of a call that never came to one only in words.
fn outcome(result: &Value, details: &Value) -> Option<Outcome> {
    let decision = &details["permission_decision"];
    let is_error = result["is_error"] == true;
    if decision["decision"] == "accept" || (decision.is_null() && !is_error) {
        return Some(Outcome::Allowed);
    }
    let error = result["content"].to_string();
    // A deny rule of the user's own, or of the local settings, has that source too.
    let is_by_rule = decision["reason_type"] == "rule" || cites_a_rule(result);
    if error.contains(DECLINED) || (decision["source"] == "user_reject" && !is_by_rule) {
        Some(Outcome::Asked)
    } else if error.contains("deferred this call, but another") {
        Some(Outcome::Skipped)
    } else if error.contains("No such tool available") {
        Some(Outcome::Unavailable)
    } else if decision["decision"] == "reject"
        // A plugin's module refuses a call with no decision.
        || details["non_execution_kind"] == "permission-rule"
        || cites_a_rule(result)
    {
        Some(Outcome::Denied)
    } else if decision.is_null() && error.contains("tool_use_error") {
        Some(Outcome::Invalid)
    } else {
        None
    }
}

fn cites_a_rule(result: &Value) -> bool {
    let error = result["content"].to_string();
    error.contains("denied by your permission settings") || error.contains("deny rule")
}

/// None if the CLI does not say who denied the call.
fn denier(result: &Value, details: &Value) -> Option<By> {
    let decision = &details["permission_decision"];
    if decision["source"] == "hook" {
        Some(By::Hook)
    } else if decision["reason_type"] == "mode" {
        Some(By::Mode)
    } else {
        (decision["source"] == "config"
            || decision["reason_type"] == "rule"
            || cites_a_rule(result))
        .then_some(By::Rule)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use serde_json::json;

    use super::*;

    #[rstest]
    #[case::a_rule(
        "listed",
        "Permission to use Bash has been denied.",
        Some(Outcome::Denied)
    )]
    #[case::a_reason_like_a_failure("listed", "Exit code 1", Some(Outcome::Denied))]
    #[case::a_failed_command("other", "Exit code 1", Some(Outcome::Allowed))]
    #[case::any_other_error("other", "Something went wrong.", None)]
    fn a_result_with_no_decision_is_read_from_the_list_of_denials(
        #[case] id: &str,
        #[case] error: &str,
        #[case] expected: Option<Outcome>,
    ) {
        let result = json!({"tool_use_id": id, "content": error, "is_error": true});
        let end = json!({"permission_denials": [{"tool_use_id": "listed"}]});
        let mut seen = Observed::default();
        let decided = decide_at_end_of_turn(&mut seen, &result, &end);
        assert_eq!(decided.is_ok(), expected.is_some());
        assert_eq!(seen.outcome, expected);
        assert_eq!(seen.unobservable.contains(&Key::By), id == "listed");
    }

    #[rstest]
    #[case::a_failed_tool(json!({"permission_decision": {"decision": "accept"}}), Some(Outcome::Allowed))]
    #[case::a_module(json!({"non_execution_kind": "permission-rule"}), Some(Outcome::Denied))]
    #[case::the_users_own_rule(json!({"permission_decision": {"decision": "reject", "source": "user_reject", "reason_type": "rule"}}), Some(Outcome::Denied))]
    #[case::a_new_decision(json!({"permission_decision": {"decision": "veto"}}), None)]
    #[case::no_details(json!(null), None)]
    fn an_error_in_new_words_is_read_from_its_details(
        #[case] details: Value,
        #[case] expected: Option<Outcome>,
    ) {
        let result = json!({"content": "No.", "is_error": true});
        assert_eq!(outcome(&result, &details), expected);
    }
}
