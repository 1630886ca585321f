//! JavaScript regular expressions, as matchers use them, with a bound on their time.
//!
//! To its callers a test is a function of its pattern and subject. Keeping the bound takes a thread, a
//! clock and a cache for the whole process, which is why this stands outside the pure `engine`.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError, mpsc};

use regress::Regex;

use crate::limits::{REGEX_BYTES, REGEX_TIME};

/// Why a pattern could not be tested.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RegexFault {
    Invalid(String),
    /// It ran past `limits::REGEX_TIME`, or is longer than `limits::REGEX_BYTES`.
    TooSlow,
}

impl RegexFault {
    /// What to say of a pattern that was too slow.
    pub fn limits() -> String {
        format!(
            "went past the limits of {} s and {} KiB on a regular expression",
            REGEX_TIME.as_secs(),
            REGEX_BYTES >> 10
        )
    }
}

type Tested = Result<bool, RegexFault>;

/// JavaScript's `new RegExp(pattern).test(subject)`.
pub fn regex_test(pattern: &str, subject: &str) -> Tested {
    if pattern.len() > REGEX_BYTES {
        return Err(RegexFault::TooSlow);
    }
    if is_quick(pattern) && subject.len() <= 100 {
        return test(pattern, subject);
    }
    // A search cannot be interrupted, only abandoned, so each one that may run away is tried once.
    static TRIED: LazyLock<Mutex<HashMap<(String, String), Tested>>> =
        LazyLock::new(Mutex::default);
    let mut tried = TRIED.lock().unwrap_or_else(PoisonError::into_inner);
    if tried
        .iter()
        .any(|((known, _), tested)| known == pattern && *tested == Err(RegexFault::TooSlow))
    {
        return Err(RegexFault::TooSlow);
    }
    let key = (pattern.to_owned(), subject.to_owned());
    tried
        .entry(key)
        .or_insert_with_key(|key| test_within_limit(key.clone()))
        .clone()
}

fn test(pattern: &str, subject: &str) -> Tested {
    let regex = Regex::new(pattern).map_err(|error| RegexFault::Invalid(error.text))?;
    Ok(regex.find(subject).is_some())
}

/// Backtracking needs a repeated group, or many repeats, to run away on a short text.
pub fn is_quick(pattern: &str) -> bool {
    let repeats_a_group = [")*", ")+", "){"]
        .iter()
        .any(|shape| pattern.contains(shape));
    let repeats = pattern.matches(['*', '+', '{', '?']).count();
    let groups = pattern.matches('(').count();
    !repeats_a_group && !pattern.contains('{') && repeats <= 2 && groups <= 4
}

fn test_within_limit((pattern, subject): (String, String)) -> Tested {
    let (answer, answered) = mpsc::channel();
    // The parser recurses once for each open group.
    let search = std::thread::Builder::new()
        .stack_size(64 << 20)
        .spawn(move || answer.send(test(&pattern, &subject)));
    search
        .ok()
        .and_then(|_| answered.recv_timeout(REGEX_TIME).ok())
        .unwrap_or(Err(RegexFault::TooSlow))
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use rstest::rstest;

    #[rstest]
    #[case::unanchored("Edit.*", "NotebookEdit", true)]
    #[case::anchored("^Edit$", "NotebookEdit", false)]
    #[case::lookahead("^(?!Bash).*", "Bash", false)]
    #[case::repeated_group("^(mcp__\\w+)+$", "mcp__memory__read", true)]
    fn tests_as_javascript_does(#[case] pattern: &str, #[case] subject: &str, #[case] found: bool) {
        assert_eq!(regex_test(pattern, subject), Ok(found));
    }

    #[test]
    fn an_inline_flag_is_invalid() {
        assert!(matches!(
            regex_test("(?i)bash", "Bash"),
            Err(RegexFault::Invalid(_))
        ));
    }

    #[test]
    fn a_runaway_is_abandoned() {
        assert_eq!(
            regex_test("^(.*)*(.*)*(.*)*X$", "mcp__memory__read_graph"),
            Err(RegexFault::TooSlow)
        );
    }

    proptest! {
        #![proptest_config(hookrig_test_macros::seeded!(256))]
        #[test]
        fn no_pattern_panics(pattern in r"[a-c()\[\]{}|*+?^$\\.,0-2<=!:é-]{0,12}", subject in "[a-cé]{0,6}") {
            prop_assert_ne!(regex_test(&pattern, &subject), Err(RegexFault::TooSlow));
        }
    }
}
