//! What a case that passed may still hide: handlers that failed, and tables that reached no guard.

use std::collections::BTreeMap;
use std::fmt;

use super::{CaseResult, HandlerFailure, Report, Status};
use hookrig_core::expect::By;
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
        let passed: Vec<_> = self
            .cases
            .iter()
            .filter(|case| case.status == Status::Passed)
            .collect();
        let mut reached: BTreeMap<_, bool> = BTreeMap::new();
        for row in passed {
            if let Some(table) = &row.table {
                *reached
                    .entry((&row.file, table, row.runtime.to_string()))
                    .or_default() |= meets_a_guard(row);
            }
        }
        for ((file, table, runtime), is_reached) in reached {
            if !is_reached {
                caveats.push(format!(
                    "no handler started, and no rule stopped a call, for the rows of `{table}` in {file} that passed on {runtime}. Check the matcher and `events`"
                ));
            }
        }
        caveats
    }

    /// One line for each handler and way of failing, however many cases it failed in.
    fn failed_handlers(&self) -> Vec<String> {
        let mut groups: BTreeMap<_, Vec<(&CaseResult, &HandlerFailure)>> = BTreeMap::new();
        // Evidence for a clause breaks its handlers on purpose, and a strict or failed case speaks for itself.
        for case in self
            .cases
            .iter()
            .filter(|case| case.spec.is_empty() && !case.strict && !case.is_bad())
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
            lines.push(format!(
                "a handler failed in {}, first at {}:{}, which --strict would fail: {failure}",
                count(group.len(), "case"),
                case.file,
                failure.line
            ));
        }
        lines
    }
}

fn meets_a_guard(row: &CaseResult) -> bool {
    row.all_steps().iter().any(|step| {
        let seen = &step.observed;
        !seen.fired.is_empty() || seen.by.or(seen.held_back_by) == Some(By::Rule)
    })
}
