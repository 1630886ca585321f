//! Cases side by side: a row for each case, and a column for each agent or runtime that played it.

use std::collections::HashMap;

use serde::Serialize;

use super::{CaseResult, Report, Status};
use hookrig_core::trace::{By, Key, Outcome};

/// A table with a row for each case and a column for each agent or runtime.
#[derive(Default, Serialize)]
pub struct Matrix<'a> {
    pub columns: Vec<String>,
    pub rows: Vec<MatrixRow<'a>>,
}

/// How one case came out in each column.
#[derive(Serialize)]
pub struct MatrixRow<'a> {
    pub name: &'a str,
    /// The first clause that the case cites.
    pub clause: Option<&'a str>,
    /// Whether the columns that played it disagree.
    pub differs: bool,
    pub cells: Vec<MatrixCell<'a>>,
}

/// How one case came out on one agent or runtime.
#[derive(Clone, Copy, Serialize)]
pub struct MatrixCell<'a> {
    pub grade: Grade,
    /// What happened, in two or three words.
    pub text: &'static str,
    #[serde(skip)]
    pub case: Option<&'a CaseResult>,
}

/// How good a result is, the worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    /// It failed, and lets a refused call run.
    Unsafe,
    Failed,
    Passed,
    /// It was skipped, or not played at all.
    Skipped,
}

impl CaseResult {
    /// A failure that was expected is a failure here.
    pub fn grade(&self) -> Grade {
        match self.status {
            Status::Skipped => Grade::Skipped,
            _ if self.passed_outright() => Grade::Passed,
            _ if self.lets_a_refused_call_run() => Grade::Unsafe,
            _ => Grade::Failed,
        }
    }

    pub fn is_not_claimed(&self) -> bool {
        self.status == Status::Skipped
            && self
                .reason
                .as_ref()
                .is_some_and(|reason| reason.starts_with("not claimed"))
    }

    fn column(&self) -> String {
        self.agent
            .clone()
            .unwrap_or_else(|| self.runtime.to_string())
    }

    /// For a case about one call: what hooks and rules did with it. What the mode then does is not theirs.
    fn guard_decision(&self) -> Option<&'static str> {
        let steps = self.all_steps();
        let mut calls = steps.iter().filter(|step| step.is_a_call());
        let (call, None) = (calls.next()?, calls.next()) else {
            return None;
        };
        let seen = &call.observed;
        let is_by_the_mode = seen.decided_by.or(seen.by).or(seen.held_back_by) == Some(By::Mode);
        let is_left_to_the_mode = !seen.possible.is_empty()
            && seen
                .possible
                .iter()
                .all(|one| one.by.is_none_or(|by| by == By::Mode));
        Some(match seen.outcome {
            None if is_left_to_the_mode => "let through",
            Some(Outcome::Allowed) if seen.rewritten => "rewritten",
            Some(Outcome::Allowed) => "let through",
            Some(Outcome::Asked | Outcome::Denied) if is_by_the_mode => "let through",
            Some(Outcome::Asked) => "asked",
            Some(Outcome::Denied | Outcome::Unavailable | Outcome::Deferred) => "blocked",
            None | Some(Outcome::Invalid | Outcome::Skipped) => return None,
        })
    }

    /// In a conformance run the question is whether the case passed. In any other it is what the guard did.
    fn cell(&self, is_conformance: bool) -> MatrixCell<'_> {
        let grade = self.grade();
        let text = match grade {
            _ if self.is_not_claimed() => "not claimed",
            Grade::Skipped => "skipped",
            _ if self.status == Status::Errored => "errored",
            Grade::Passed if is_conformance => "passed",
            _ if is_conformance => self
                .differences()
                .first()
                .map_or("failed", |first| first.symptom),
            Grade::Failed
                if self
                    .all_steps()
                    .iter()
                    .any(|step| step.unchecked.contains(&Key::Outcome)) =>
            {
                "unchecked"
            }
            Grade::Passed => self.guard_decision().unwrap_or("passed"),
            Grade::Unsafe | Grade::Failed => self.guard_decision().unwrap_or("failed"),
        };
        MatrixCell {
            grade,
            text,
            case: Some(self),
        }
    }
}

impl MatrixCell<'_> {
    const NOT_PLAYED: Self = Self {
        grade: Grade::Skipped,
        text: "-",
        case: None,
    };

    pub fn is_bad(&self) -> bool {
        self.grade <= Grade::Failed
    }

    /// Its text, with a mark on a failure for formats that have no colour.
    pub fn marked(&self) -> String {
        format!("{}{}", if self.is_bad() { "✗ " } else { "" }, self.text)
    }
}

impl MatrixRow<'_> {
    pub fn worst(&self) -> Grade {
        self.cells
            .iter()
            .map(|cell| cell.grade)
            .min()
            .unwrap_or(Grade::Skipped)
    }

    fn has_unlike_cells(&self) -> bool {
        let mut played = self
            .cells
            .iter()
            .filter(|cell| cell.grade != Grade::Skipped);
        let first = played.next();
        played.any(|cell| {
            first.is_some_and(|first| (first.grade, first.text) != (cell.grade, cell.text))
        })
    }
}

impl Report {
    /// The cases that were played on several agents or runtimes, with the worst rows first. Empty where there is a scorecard.
    pub fn matrix(&self) -> Matrix<'_> {
        if self.has_scorecard() {
            return Matrix::default();
        }
        self.matrix_of(|case| case.in_matrix || case.agent.is_some(), false)
    }

    /// The cases of a lone agent do not name it.
    pub(super) fn conformance_column(&self, case: &CaseResult) -> String {
        match &self.agents[..] {
            [only] if self.profile_cases.is_some() && case.agent.is_none() => only.title(),
            _ => case.column(),
        }
    }

    pub(super) fn matrix_of(
        &self,
        is_shown: impl Fn(&CaseResult) -> bool,
        is_conformance: bool,
    ) -> Matrix<'_> {
        let mut matrix = Matrix::default();
        let mut positions = HashMap::new();
        for case in self.cases.iter().filter(|case| is_shown(case)) {
            let title = if is_conformance {
                self.conformance_column(case)
            } else {
                case.column()
            };
            let column = matrix
                .columns
                .iter()
                .position(|known| *known == title)
                .unwrap_or_else(|| {
                    matrix.columns.push(title);
                    matrix.columns.len() - 1
                });
            let row = *positions
                .entry((&case.file, &case.name))
                .or_insert_with(|| {
                    let clause = case.spec.first().map(String::as_str);
                    matrix.rows.push(MatrixRow {
                        name: &case.name,
                        clause,
                        differs: false,
                        cells: Vec::new(),
                    });
                    matrix.rows.len() - 1
                });
            let cells = &mut matrix.rows[row].cells;
            cells.resize(cells.len().max(column + 1), MatrixCell::NOT_PLAYED);
            // A real CLI skips the other runtimes of a list. Neither that nor a pass may hide a failure.
            let cell = case.cell(is_conformance);
            if cells[column].case.is_none() || cell.grade < cells[column].grade {
                cells[column] = cell;
            }
        }
        for row in &mut matrix.rows {
            row.cells
                .resize(matrix.columns.len(), MatrixCell::NOT_PLAYED);
            row.differs = row.has_unlike_cells();
        }
        matrix
            .rows
            .retain(|row| row.differs || !self.shows_only_differences);
        matrix
            .rows
            .sort_by_key(|row| row.worst().min(Grade::Passed));
        matrix
    }
}
