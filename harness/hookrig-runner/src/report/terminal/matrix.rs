//! The matrix of cases by agent or runtime.

use anstyle::Style;

use super::style::{BOLD, GREEN, RED, YELLOW, paint};
use crate::report::matrix::{Grade, Matrix};
use hookrig_core::text::{clip, count, inert};

/// It fits `✗ let through`.
const LEAST_WIDTH: usize = 13;
/// Past this many rows, those that passed everywhere are only counted.
const MOST_ROWS: usize = 30;

pub fn matrix(matrix: &Matrix) -> String {
    if matrix.rows.is_empty() {
        return String::new();
    }
    let widths = Vec::from_iter(
        matrix
            .columns
            .iter()
            .map(|title| title.chars().count().max(LEAST_WIDTH)),
    );
    let heads = matrix
        .columns
        .iter()
        .zip(&widths)
        .map(|(title, width)| format!("{title:<width$} "));
    let mut text = paint(BOLD, &format!("{}case", String::from_iter(heads))) + "\n";
    let mut hidden = 0;
    for row in &matrix.rows {
        let has_passed = row
            .cells
            .iter()
            .all(|cell| cell.case.is_none() || cell.grade == Grade::Passed);
        if has_passed && matrix.rows.len() > MOST_ROWS {
            hidden += 1;
            continue;
        }
        for (cell, width) in row.cells.iter().zip(&widths) {
            text += &paint(style_of(cell.grade), &format!("{:<width$} ", cell.marked()));
        }
        text += &format!("{}\n", inert(&clip(row.name, 120)));
    }
    if hidden > 0 {
        text += &format!("{} passed on every runtime\n", count(hidden, "case"));
    }
    text + "\n"
}

pub(super) fn style_of(grade: Grade) -> Style {
    match grade {
        Grade::Unsafe | Grade::Failed => RED,
        Grade::Passed => GREEN,
        Grade::Skipped => YELLOW,
    }
}
