//! What a case that passed may still hide: handlers that failed.

use std::collections::BTreeMap;
use std::fmt;

use super::{CaseResult, HandlerFailure, Report};
use hookrig_core::text::{clip, count};

impl fmt::Display for HandlerFailure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "the {} handler `{}` {}",
            self.event,
            clip(&self.command, 120),
            self.cause
        )?;
        if !self.stderr.is_empty() {
            write!(f, ": {}", self.stderr)?;
        }
        Ok(())
    }
}

impl Report {
    /// A line for each, which every format shows as a warning.
    pub fn caveats(&self) -> Vec<String> {
        let mut caveats = self.failed_handlers();
        caveats.extend(self.diff_caveats());
        caveats
    }

    /// One line for each handler and way of failing, however many cases it failed in.
    fn failed_handlers(&self) -> Vec<String> {
        let mut groups: BTreeMap<_, Vec<(&CaseResult, &HandlerFailure)>> = BTreeMap::new();
        // Evidence for a clause breaks its handlers on purpose, and a strict or failed case speaks for itself.
        for case in self
            .cases
            .iter()
            .filter(|case| case.spec.is_empty() && !case.is_strict() && !case.is_bad())
        {
            for failure in &case.failures {
                let group = groups
                    .entry((&failure.event, &failure.command, failure.kind))
                    .or_default();
                if group
                    .last()
                    .is_none_or(|(last, _)| !std::ptr::eq(*last, case))
                {
                    group.push((case, failure));
                }
            }
        }
        let mut lines = Vec::new();
        for group in groups.values() {
            let (case, failure) = group[0];
            let excuse = if case.opts_out_of_strict() {
                " with strict: false"
            } else {
                ""
            };
            lines.push(format!(
                "a handler failed in {}{excuse}, first at {}:{}: {failure}",
                count(group.len(), "case"),
                case.file,
                failure.line
            ));
        }
        lines
    }
}
