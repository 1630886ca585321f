//! Reading from a call's result how it ended.

use serde_json::Value;

use crate::live::unrecognized;
use hookrig_core::text::is_listed;
use hookrig_core::trace::{By, Outcome};

/// The types of error that only a tool which has started gives.
const TOOL_FAILURES: &str = "execution_failed file_not_found file_write_failure read_content_failure \
    attempt_to_create_existing_file file_too_large permission_denied no_space_left target_is_directory \
    path_not_in_workspace search_path_not_found search_path_not_a_directory edit_preparation_failure \
    edit_no_occurrence_found edit_expected_occurrence_mismatch edit_no_change edit_no_change_llm_judgement \
    glob_execution_error grep_execution_error ls_execution_error path_is_not_a_directory mcp_tool_error \
    mcp_resource_not_found memory_tool_execution_error read_many_files_search_error shell_execute_error \
    discovered_tool_execution_error web_fetch_no_url_in_prompt web_fetch_fallback_failed \
    web_fetch_processing_error web_search_failed";

/// The CLI gives one type of error to a denial by a hook and by the policy, so only its message
/// tells them apart.
pub fn classify(
    result: &Value,
    has_after_tool_hooks: bool,
) -> anyhow::Result<(Outcome, Option<By>)> {
    let error = &result["error"];
    if error.is_null() && result["status"] == "success" {
        return Ok((Outcome::Allowed, None));
    }
    let message = error["message"].as_str().unwrap_or_default();
    let is_by_a_hook = message.starts_with("Tool execution blocked")
        || message.starts_with("Agent execution stopped by hook");
    let is_by_the_policy = message.starts_with("Tool execution denied by policy");
    Ok(match error["type"].as_str().unwrap_or_default() {
        "tool_not_registered" => (Outcome::Unavailable, None),
        "invalid_tool_params" => (Outcome::Invalid, None),
        _ if is_by_a_hook => (Outcome::Denied, Some(By::Hook)),
        _ if is_by_the_policy && message.contains("Plan Mode") => (Outcome::Denied, Some(By::Mode)),
        _ if is_by_the_policy => (Outcome::Denied, Some(By::Rule)),
        _ if message.contains("requires user confirmation") => (Outcome::Asked, None),
        // An AfterTool hook that stops the agent gives its bare reason as the message.
        "stop_execution" if has_after_tool_hooks => (Outcome::Allowed, None),
        kind if is_listed(TOOL_FAILURES, kind) => (Outcome::Allowed, None),
        _ => {
            return Err(unrecognized(
                &result.get("error").unwrap_or(result).to_string(),
            ));
        }
    })
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use serde_json::json;

    use super::*;

    #[rstest]
    #[case::a_refusal(
        "policy_violation",
        "Tool execution blocked: no",
        Some(Outcome::Denied)
    )]
    #[case::a_reworded_refusal("policy_violation", "A hook said no", None)]
    #[case::a_reworded_stop("stop_execution", "A hook said stop", None)]
    #[case::a_new_type("vetoed", "No", None)]
    #[case::a_failed_tool("file_not_found", "File not found", Some(Outcome::Allowed))]
    fn only_a_failure_of_the_tool_itself_has_run(
        #[case] kind: &str,
        #[case] message: &str,
        #[case] expected: Option<Outcome>,
    ) {
        let result = json!({"status": "error", "error": {"type": kind, "message": message}});
        let outcome = classify(&result, false).ok().map(|(outcome, _)| outcome);
        assert_eq!(outcome, expected);
    }
}
