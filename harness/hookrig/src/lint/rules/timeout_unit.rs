//! `timeout-unit`: a timeout in seconds where the runtime counts milliseconds, or the reverse.
//!
//! A guard that is killed before it answers blocks nothing, and a hung one holds the session.
//!
//! ```json
//! {"type": "command", "command": "./guard.sh", "timeout": 5000}
//! ```

use crate::lint::handler::LintedHandler;
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_runtimes::TimeUnit;

/// Twenty minutes, half an hour and an hour, in seconds: long timeouts that can be meant.
const LONG_ON_PURPOSE: [u64; 3] = [1200, 1800, 3600];

pub fn review(linted: &LintedHandler) -> Option<Diagnostic> {
    let timeout = linted.handler.timeout?;
    let title = linted.setup.runtime.profile().title;
    let (text, help) = match linted.conventions().timeout_unit {
        TimeUnit::Milliseconds => too_short(timeout.as_millis(), title)?,
        TimeUnit::Seconds => too_long(timeout.as_secs(), title)?,
    };
    let clause = linted.conventions().clauses.timeout.clone();
    let diagnostic = Diagnostic::new(clause, text, help).sharing_cause("the wrong unit");
    Some(linted.finding(RuleId::TimeoutUnit, Severity::Warning, diagnostic))
}

fn too_short(millis: u128, title: &str) -> Option<(String, String)> {
    // Half a second can be meant, but 600 is ten minutes in seconds.
    let is_whole_minutes = millis < 1000 && millis.is_multiple_of(60);
    if millis > 300 && !is_whole_minutes {
        return None;
    }
    Some((
        format!(
            "its timeout is {millis} milliseconds, so it is likely to be killed before it \
             answers, which blocks nothing"
        ),
        format!("{title} counts in milliseconds. Write {}.", millis * 1000),
    ))
}

fn too_long(seconds: u64, title: &str) -> Option<(String, String)> {
    if seconds < 1000 || LONG_ON_PURPOSE.contains(&seconds) {
        return None;
    }
    Some((
        format!(
            "its timeout is {seconds} seconds, so a run that hangs holds the session for {} minutes",
            seconds / 60
        ),
        format!("{title} counts in seconds. Write {}.", seconds as f64 / 1e3),
    ))
}
