//! Failing a table that no handler and no rule saw: it would pass just as well with all of them gone.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use super::Backend;
use crate::backend::mock;
use crate::case::Case;
use crate::report::{CaseResult, Report, Status};
use hookrig_core::expect::{By, Expect, Outcome};
use hookrig_core::trace::{Stage, Trace};

/// The tables of a suite, whole, however few of their rows a filter or a shard leaves to play.
pub struct Tables(BTreeMap<TableId, Table>);

/// A table's file, its index there, and the runtime that it is played on.
type TableId = (Arc<Path>, usize, String);

/// One table on one runtime.
#[derive(Default)]
struct Table {
    rows: Vec<Case>,
    /// The names of the rows that this run has played.
    played: HashSet<String>,
    is_seen: bool,
}

fn id(row: &Case) -> TableId {
    (row.file.clone(), row.entry, row.runtime.to_string())
}

fn is_seen(trace: &Trace) -> bool {
    trace.steps.iter().any(|step| {
        let has_matching_rule =
            |stage: &Stage| matches!(stage, Stage::Permission { rules, .. } if !rules.is_empty());
        !step.observed.fired.is_empty()
            || step.observed.held_back_by == Some(By::Rule)
            || step.all_stages().into_iter().any(has_matching_rule)
    })
}

impl Tables {
    pub fn of(cases: &[Case]) -> Self {
        let mut tables: BTreeMap<_, Table> = BTreeMap::new();
        for row in cases {
            if row.table.is_some() && row.xfail.is_none() {
                tables.entry(id(row)).or_default().rows.push(row.clone());
            }
        }
        Self(tables)
    }

    /// Notes what a played case showed, if it is a row.
    pub fn record(&mut self, case: &Case, trace: &Trace) {
        if let Some(table) = self.0.get_mut(&id(case)) {
            table.played.insert(case.name.clone());
            table.is_seen |= is_seen(trace);
        }
    }

    /// Fails the first row of each table that passed unseen. Returns their indexes in the report.
    pub async fn fail_unseen(self, backend: &Backend, report: &mut Report) -> Vec<usize> {
        let mut failed = Vec::new();
        for table in self.0.into_values() {
            if table.is_seen || table.played.is_empty() {
                continue;
            }
            let Some(index) = table.first_row_if_all_passed(report) else {
                continue;
            };
            if table.meets_a_guard_in_other_rows(backend).await {
                continue;
            }
            let row = &mut report.cases[index];
            row.status = Status::Failed;
            row.reason = Some(format!(
                "no handler started and no rule matched for any row of `{}`, so the table tests nothing. Check the matcher, `if` and `events`, or add a row that a rule decides",
                row.table.as_deref().unwrap_or_default()
            ));
            report.summary.passed -= 1;
            report.summary.not_strict -= usize::from(row.opts_out_of_strict());
            report.summary.failed += 1;
            failed.push(index);
        }
        failed
    }
}

impl Table {
    /// A row that has failed already tells the user more.
    fn first_row_if_all_passed(&self, report: &Report) -> Option<usize> {
        let sample = self.rows.first()?;
        let is_own = |row: &CaseResult| {
            row.table.as_deref() == sample.table.as_deref()
                && row.runtime == sample.runtime
                && row.file == sample.file.to_string_lossy()
        };
        if report.bad_cases().any(is_own) {
            return None;
        }
        let mut results = report.cases.iter();
        results.position(|row| is_own(row) && row.status == Status::Passed)
    }

    /// Plays the rows that were left out until one is seen, so that every shard and filter gives one answer.
    /// A real CLI does not show which rules match, so after a live run the mock plays all rows.
    async fn meets_a_guard_in_other_rows(mut self, backend: &Backend) -> bool {
        let stand_in;
        let on_the_mock = match backend {
            Backend::Mock(_) => backend,
            Backend::Live(_, scratch) | Backend::Agent(_, scratch) => {
                self.played.clear();
                stand_in = Backend::Mock(mock::MockOptions::within(scratch));
                &stand_in
            }
        };
        self.rows.retain(|row| !self.played.contains(&row.name));
        // A row that is to be stopped is the likeliest to be seen.
        self.rows.sort_by_key(|row| {
            let outcomes = row.steps[0].expect.as_deref().and_then(Expect::outcomes);
            outcomes == Some(&[Outcome::Allowed])
        });
        for row in self.rows {
            if on_the_mock
                .play(row)
                .await
                .trace
                .is_ok_and(|trace| is_seen(&trace))
            {
                return true;
            }
        }
        false
    }
}
