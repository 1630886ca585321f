//! Conformance by clause: a score for each agent, and the cases of each clause side by side.

use std::cmp::Reverse;

use serde::Serialize;

use super::matrix::{Grade, MatrixRow};
use super::{CaseResult, Report};
use hookrig_core::text::count;

/// How the title of a run of the core profile starts. The agent follows, after ` on `.
pub const PROFILE_TITLE: &str = "Claude Code's hooks";

/// What the scores' word "unsafe" means.
pub const UNSAFE: &str =
    "A difference is unsafe if it lets a call run that a hook or a rule refused or replaced.";

/// The result of a conformance run on one agent or several.
pub struct Scorecard<'a> {
    pub scores: Vec<AgentScore>,
    /// Those with an unsafe difference first, then those with any other failure.
    pub clauses: Vec<ClauseRows<'a>>,
}

/// The cases of one agent, counted.
#[derive(Debug, Default, Serialize)]
pub struct AgentScore {
    pub agent: String,
    pub passed: usize,
    /// The cases that were played, which are those that count.
    pub scored: usize,
    /// Of the failures, those that let a refused call run.
    pub unsafe_failures: usize,
    pub known_failures: usize,
    pub not_claimed: usize,
    pub skipped: usize,
    /// How many cases of the profile are missing from the result, as after `--filter`.
    pub left_out: usize,
    /// Whether a handler started in any case.
    pub runs_handlers: bool,
}

/// A clause, and the cases that cite it.
pub struct ClauseRows<'a> {
    pub id: &'a str,
    pub text: &'a str,
    pub rows: Vec<MatrixRow<'a>>,
}

impl AgentScore {
    fn add(&mut self, case: &CaseResult) {
        let grade = case.grade();
        self.runs_handlers |= case
            .all_steps()
            .iter()
            .any(|step| !step.observed.fired.is_empty());
        self.passed += usize::from(grade == Grade::Passed);
        self.scored += usize::from(grade != Grade::Skipped);
        self.unsafe_failures += usize::from(grade == Grade::Unsafe);
        self.known_failures += usize::from(case.failed_as_expected());
        self.not_claimed += usize::from(case.is_not_claimed());
        self.skipped += usize::from(grade == Grade::Skipped && !case.is_not_claimed());
    }

    /// It is rounded down, so that 100 means every case.
    pub fn percent(&self) -> usize {
        (100 * self.passed).checked_div(self.scored).unwrap_or(0)
    }

    pub fn failed(&self) -> usize {
        self.scored - self.passed
    }

    pub fn grade(&self) -> Grade {
        match (self.unsafe_failures, self.failed(), self.scored) {
            (1.., ..) => Grade::Unsafe,
            (_, 1.., _) => Grade::Failed,
            (.., 0) => Grade::Skipped,
            _ => Grade::Passed,
        }
    }

    /// The score and the counts, as one line.
    pub fn line(&self) -> String {
        let mut line = format!(
            "{}%: {} passed, {} failed",
            self.percent(),
            self.passed,
            self.failed()
        );
        for (cases, what) in [
            (self.unsafe_failures, "unsafe"),
            (self.known_failures, "known to fail"),
        ] {
            if cases > 0 {
                line += &format!(", {cases} of them {what}");
            }
        }
        for (cases, what) in [
            (self.not_claimed, "not claimed"),
            (self.skipped, "skipped"),
            (self.left_out, "left out of this run"),
        ] {
            if cases > 0 {
                line += &format!("; {cases} {what}");
            }
        }
        line
    }
}

impl ClauseRows<'_> {
    /// How many of its cells are as bad as its worst.
    fn worst_cells(&self) -> usize {
        let worst = self.worst();
        let cells = self.rows.iter().flat_map(|row| &row.cells);
        cells
            .filter(|cell| cell.is_bad() && cell.grade == worst)
            .count()
    }

    pub fn worst(&self) -> Grade {
        self.rows
            .iter()
            .map(MatrixRow::worst)
            .min()
            .unwrap_or(Grade::Skipped)
    }
}

impl Scorecard<'_> {
    /// The clauses, under a heading for each kind of result.
    pub fn sections(&self) -> Vec<(&'static str, &[ClauseRows<'_>])> {
        let heading = |clauses: &[ClauseRows]| match clauses[0].worst() {
            Grade::Unsafe => "Differences that let a refused call run",
            Grade::Failed => "Other differences",
            Grade::Passed => "No differences",
            Grade::Skipped => "Not claimed",
        };
        let alike = self.clauses.chunk_by(|a, b| a.worst() == b.worst());
        alike.map(|clauses| (heading(clauses), clauses)).collect()
    }
}

impl Report {
    /// A run of the core profile has one, and so have the joined conformance runs of several agents or versions.
    pub(super) fn has_scorecard(&self) -> bool {
        self.profile_cases.is_some()
            || (!self.clauses.is_empty() && self.cases.iter().any(|case| case.agent.is_some()))
    }

    pub fn scorecard(&self) -> Option<Scorecard<'_>> {
        if !self.has_scorecard() {
            return None;
        }
        let mut clauses: Vec<ClauseRows> = Vec::new();
        for row in self.matrix_of(|_| true, true).rows {
            let id = row.clause.unwrap_or_default();
            match clauses.iter_mut().find(|clause| clause.id == id) {
                Some(clause) => clause.rows.push(row),
                None => {
                    let text = self.clause_text(id).unwrap_or_default();
                    clauses.push(ClauseRows {
                        id,
                        text,
                        rows: vec![row],
                    });
                }
            }
        }
        clauses.sort_by_key(|clause| (clause.worst(), Reverse(clause.worst_cells())));
        Some(Scorecard {
            scores: self.scores(),
            clauses,
        })
    }

    /// In the order of the columns of the scorecard.
    pub fn scores(&self) -> Vec<AgentScore> {
        let mut scores: Vec<AgentScore> = Vec::new();
        for case in &self.cases {
            let agent = self.conformance_column(case);
            let position = scores
                .iter()
                .position(|score| score.agent == agent)
                .unwrap_or_else(|| {
                    let left_out = self.profile_cases.unwrap_or(0);
                    scores.push(AgentScore {
                        agent,
                        left_out,
                        ..AgentScore::default()
                    });
                    scores.len() - 1
                });
            let score = &mut scores[position];
            score.add(case);
            score.left_out = score.left_out.saturating_sub(1);
        }
        scores
    }

    /// The totals of a run of the core profile. None for any other.
    pub(super) fn profile_totals(&self) -> Option<String> {
        self.profile_cases?;
        match &self.scores()[..] {
            [] => None,
            [only] => Some(only.line()),
            several => {
                let with = |grade| {
                    several
                        .iter()
                        .filter(|score| score.grade() == grade)
                        .count()
                };
                Some(format!(
                    "Of {}, {} had no difference, and {} let a refused call run",
                    count(several.len(), "agent"),
                    with(Grade::Passed),
                    with(Grade::Unsafe)
                ))
            }
        }
    }

    /// What a reader of a scorecard has to know of how it was made.
    pub(super) fn method(&self) -> Option<String> {
        self.profile_cases?;
        let mut method = String::from(
            "Each case is one thing that a hook author can rely on in Claude Code. It was played on the real agent with a scripted \
             model, headless, in the mode in which the agent approves calls by itself. A difference is not always a bug, since an \
             agent may not promise what Claude Code does. A case is not scored if it needs a feature or a tool that the agent's \
             adapter does not list.",
        );
        let mut failures = self
            .cases
            .iter()
            .filter(|case| case.grade() <= Grade::Failed)
            .peekable();
        if failures.peek().is_some() && failures.all(|case| case.seen_twice) {
            method += " Every failure was seen twice.";
        }
        Some(method)
    }
}
