//! The matrix of cases by runtime.

use super::style::{BOLD, GREEN, RED, YELLOW, paint};
use crate::report::Status;
use crate::report::matrix::{Matrix, MatrixRow, cell_text};
use hookrig_core::text::{clip, count, inert};

const COLUMN_WIDTH: usize = 12;
/// Past this many rows, those that passed everywhere are only counted.
const MOST_ROWS: usize = 30;

pub fn matrix(matrix: &Matrix) -> String {
    if matrix.rows.is_empty() {
        return String::new();
    }
    let mut heads = String::new();
    for runtime in &matrix.runtimes {
        heads += &format!("{:<COLUMN_WIDTH$} ", runtime.to_string());
    }
    let mut text = paint(BOLD, &format!("{heads}case")) + "\n";
    let mut hidden = 0;
    for each in &matrix.rows {
        let has_passed = each
            .cells
            .iter()
            .flatten()
            .all(|status| *status == Status::Passed);
        if has_passed && matrix.rows.len() > MOST_ROWS {
            hidden += 1;
        } else {
            text += &row(each);
        }
    }
    if hidden > 0 {
        text += &format!("{} passed on every runtime\n", count(hidden, "case"));
    }
    text + "\n"
}

fn row(row: &MatrixRow) -> String {
    let mut text = String::new();
    for cell in &row.cells {
        let style = match cell {
            Some(Status::Passed) => GREEN,
            Some(Status::Failed | Status::Errored) => RED,
            Some(Status::Skipped) | None => YELLOW,
        };
        text += &paint(style, &format!("{:<COLUMN_WIDTH$} ", cell_text(*cell)));
    }
    format!("{text}{}\n", inert(&clip(row.name, 120)))
}
