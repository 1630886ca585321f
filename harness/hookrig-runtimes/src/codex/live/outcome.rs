//! Reading how a call ended from what the model is told of it.

use hookrig_core::trace::{By, Outcome};

/// What the model is told of a call that never ran: how the text starts, what it holds, and the verdict.
const REFUSALS: [RefusalText; 15] = [
    ("unsupported ", "call", Outcome::Unavailable, None),
    invalid("failed to parse function arguments"),
    invalid("apply_patch verification failed"),
    invalid("patch rejected: empty patch"),
    invalid("hook returned updatedInput"),
    invalid("`justification` requires"),
    invalid("additional permissions are disabled"),
    denied("approval policy is", "", By::Mode),
    denied("patch rejected", "approval settings", By::Mode),
    denied("Wall time", "but approval policy is never", By::Mode),
    denied(COMMAND_FAILED, "AskForApproval is set to Never", By::Mode),
    denied(COMMAND_FAILED, "commands are not permitted", By::Mode),
    denied(COMMAND_FAILED, "rejected: blocked by policy", By::Mode),
    denied(COMMAND_FAILED, "` rejected: ", By::Rule),
    // The middle of a long message is cut, and only a rule's quotes the whole command.
    denied(COMMAND_FAILED, "chars truncated", By::Rule),
];

/// What the model is told of a call that ran, where no item reports it as completed: how the text
/// starts, and what it holds.
const RESULTS: [(&str, &str); 15] = [
    ("Chunk ID: ", ""),
    ("Exit code: ", ""),
    ("Wall time", "tool call error"),
    (COMMAND_FAILED, "Failed to create unified exec process"),
    ("write_stdin failed: ", ""),
    ("unable to locate image", ""),
    ("unable to process image", ""),
    ("image path ", "is not a file"),
    ("request_user_input is unavailable", ""),
    ("resources/", " failed"),
    ("invalid agent id", ""),
    ("agent with id ", "not found"),
    ("Available model overrides", ""),
    ("Plan updated", ""),
    ("{\"", ""),
];

const COMMAND_FAILED: &str = "exec_command failed";

type RefusalText = (&'static str, &'static str, Outcome, Option<By>);

const fn invalid(start: &'static str) -> RefusalText {
    (start, "", Outcome::Invalid, None)
}

const fn denied(start: &'static str, part: &'static str, by: By) -> RefusalText {
    (start, part, Outcome::Denied, Some(by))
}

/// The outcome, and who is behind a denial. None for a text that is not known.
pub fn classify(told: &str) -> Option<(Outcome, Option<By>)> {
    let fits = |start: &str, part: &str| told.starts_with(start) && told.contains(part);
    let refusal = REFUSALS
        .into_iter()
        .find(|&(start, part, ..)| fits(start, part));
    let has_run = || RESULTS.into_iter().any(|(start, part)| fits(start, part));
    refusal
        .map(|(_, _, outcome, by)| (outcome, by))
        .or_else(|| has_run().then_some((Outcome::Allowed, None)))
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::a_failed_command("Chunk ID: 1\nProcess exited with code 1", Some(Outcome::Allowed))]
    #[case::a_refusal("exec_command failed: `rm` rejected: policy", Some(Outcome::Denied))]
    #[case::a_reworded_refusal("exec_command failed: `rm` is forbidden", None)]
    #[case::a_refused_mcp_call("Wall time: 0 seconds\nOutput:\nnot approved", None)]
    fn only_a_known_result_has_run(#[case] told: &str, #[case] expected: Option<Outcome>) {
        assert_eq!(classify(told).map(|(outcome, _)| outcome), expected);
    }
}
