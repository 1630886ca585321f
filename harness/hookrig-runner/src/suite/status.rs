//! The status of a played case: what its expectations and `strict` add up to.

use crate::case::Case;
use crate::report::{CaseResult, Status, StepResult, story};
use hookrig_core::expect::{Failure, Key, PossibleOutcome};
use hookrig_core::trace::Stage;

/// How many of a case's expected keys passed, failed and could not be checked.
#[derive(Default)]
pub struct KeyCounts {
    pub passed: usize,
    pub failed: usize,
    pub unchecked: usize,
}

/// The status, and its reason where no mismatch gives one.
pub fn status(
    case: &Case,
    result: &CaseResult,
    keys: &KeyCounts,
    is_live: bool,
) -> (Status, Option<String>) {
    let failed = |reason| (Status::Failed, Some(reason));
    // `xfail` does not cover these, since the case then never tested what it is known to fail on.
    if let Some(reason) = broken_setup(result) {
        return failed(reason);
    }
    let failure = result.strict_failure().map(ToString::to_string);
    if keys.failed > 0 || failure.is_some() {
        return match &case.xfail {
            Some(why) => (Status::Passed, Some(format!("fails as expected: {why}"))),
            None => (Status::Failed, failure),
        };
    }
    if let Some(reason) = unchecked(result, is_live) {
        return failed(reason);
    }
    match &case.xfail {
        _ if keys.passed + keys.unchecked == 0 => {
            failed("it expects nothing. Run it with --bless to fill in what happens".into())
        }
        _ if keys.passed == 0 => (
            Status::Skipped,
            Some("nothing that it expects can be observed".into()),
        ),
        Some(why) => failed(format!("it passes now, so remove `xfail: {why}`")),
        None => (Status::Passed, None),
    }
}

/// A settings file that was dropped, or a handler that could not start or be parsed.
fn broken_setup(result: &CaseResult) -> Option<String> {
    let mut failures = result.failures.iter().filter(|_| result.is_strict());
    let never_ran = failures
        .find(|failure| matches!(failure.kind, Failure::NotStarted | Failure::BrokenScript));
    result
        .dropped_settings()
        .map(story::placed)
        .or(never_ran.map(ToString::to_string))
}

/// The first expectation that could not be checked, if that fails the case.
fn unchecked(result: &CaseResult, is_live: bool) -> Option<String> {
    let steps = result.all_steps();
    let (position, key) = steps.iter().enumerate().find_map(|(position, step)| {
        let mut keys = step.unchecked.iter().filter(|_| result.is_strict());
        Some((
            position,
            keys.find(|key| !is_live || is_observable_live(step, **key))?,
        ))
    })?;
    let step = steps[position];
    let mut reason = format!("{}: `{key}` cannot be checked", step.title);
    if matches!(key, Key::Outcome | Key::By) && !step.observed.possible.is_empty() {
        reason += &format!(
            ", since the call may be {}",
            PossibleOutcome::list(&step.observed.possible)
        );
    }
    // The cause may lie in an earlier step, such as one that may have ended the turn.
    let mut stages = steps[..=position]
        .iter()
        .rev()
        .flat_map(|step| &step.stages);
    if let Some(warning) = stages.find_map(Stage::warning) {
        reason += &format!(": {}", warning.why.text);
    }
    Some(reason)
}

/// What a real CLI never shows is unchecked without a warning. A warning names a cause that can be fixed.
fn is_observable_live(step: &StepResult, key: Key) -> bool {
    matches!(key, Key::Outcome | Key::By)
        && step.stages.iter().any(|stage| stage.warning().is_some())
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use crate::report::Status::{self, Failed, Passed, Skipped};
    use crate::suite::fixtures::{Mishap, played};
    use crate::suite::judge;

    #[rstest]
    #[case::sound("", Mishap::None, Passed)]
    #[case::handler("", Mishap::Crash, Failed)]
    #[case::settings("", Mishap::DroppedSettings, Failed)]
    #[case::unknown("", Mishap::UnknownOutcome, Failed)]
    #[case::all_unknown("", Mishap::NothingKnown, Failed)]
    #[case::on_purpose("strict: false,", Mishap::Crash, Passed)]
    #[case::dropped_on_purpose("strict: false,", Mishap::DroppedSettings, Passed)]
    #[case::nothing_checked("strict: false,", Mishap::NothingKnown, Skipped)]
    #[case::known_crash("xfail: a,", Mishap::Crash, Passed)]
    #[case::xfail_hides_no_missing_guard("xfail: a,", Mishap::MissingScript, Failed)]
    #[case::xfail_hides_no_doubt("xfail: a,", Mishap::UnknownOutcome, Failed)]
    fn on_the_mock(#[case] keys: &str, #[case] mishap: Mishap, #[case] status: Status) {
        assert_eq!(judge(played(keys, mishap)).status, status);
    }

    #[rstest]
    #[case(Mishap::UnknownOutcome, Passed)]
    #[case(Mishap::NothingKnown, Skipped)]
    #[case(Mishap::Crash, Failed)]
    fn on_a_real_cli(#[case] mishap: Mishap, #[case] status: Status) {
        let mut played = played("", mishap);
        played.trace.as_mut().unwrap().is_live = true;
        assert_eq!(judge(played).status, status);
    }

    #[test]
    fn a_case_that_must_run_fails_when_it_is_skipped() {
        let mut played = played("", Mishap::None);
        played.case.must_run = true;
        played.trace = Err((Skipped, "needs jq".into()));
        let result = judge(played);
        assert_eq!(result.status, Failed);
        assert!(result.cause().contains("needs jq"));
    }
}
