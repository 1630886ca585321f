//! The cases that have a list of runtimes, as a table of cases by runtime.

use std::collections::HashMap;

use serde::Serialize;

use super::{Report, Status};
use hookrig_runtimes::RuntimeId;

/// A table with a row for each case and a column for each runtime.
#[derive(Default, Serialize)]
pub struct Matrix<'a> {
    pub runtimes: Vec<RuntimeId>,
    pub rows: Vec<MatrixRow<'a>>,
}

/// One case's status on each runtime.
#[derive(Serialize)]
pub struct MatrixRow<'a> {
    pub name: &'a str,
    /// One for each runtime. None where the case was not played.
    pub cells: Vec<Option<Status>>,
}

impl Report {
    pub fn matrix(&self) -> Matrix<'_> {
        let cases: Vec<_> = self.cases.iter().filter(|case| case.in_matrix).collect();
        let mut matrix = Matrix::default();
        for case in &cases {
            if !matrix.runtimes.contains(&case.runtime) {
                matrix.runtimes.push(case.runtime);
            }
        }
        let mut positions = HashMap::new();
        for case in cases {
            let position = *positions
                .entry((&case.file, &case.name))
                .or_insert(matrix.rows.len());
            if position == matrix.rows.len() {
                matrix.rows.push(MatrixRow {
                    name: &case.name,
                    cells: vec![None; matrix.runtimes.len()],
                });
            }
            let column = matrix
                .runtimes
                .iter()
                .position(|runtime| *runtime == case.runtime);
            let cell = &mut matrix.rows[position].cells[column.unwrap_or_default()];
            // Joined results can have a case from several back ends. A skip or a pass hides no failure.
            if case.is_bad() || matches!(cell, None | Some(Status::Skipped)) {
                *cell = Some(case.status);
            }
        }
        matrix
    }
}

pub fn cell_text(cell: Option<Status>) -> String {
    cell.map_or("-".into(), |status| status.to_string())
}
