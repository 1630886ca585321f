//! Several agents side by side: the clauses on which one of them fails, and then each one's score.

use super::matrix::style_of;
use super::style::{BOLD, DIM, paint};
use crate::report::matrix::Grade;
use crate::report::scorecard::{ClauseRows, Scorecard};
use hookrig_core::text::inert;

const LEGEND: &str = "! lets a refused call run   x differs   . passed   - not claimed";

/// A lone agent's failures have been shown in full, and its score is the last line.
pub fn scorecard(scorecard: &Scorecard) -> String {
    if scorecard.scores.len() < 2 {
        return String::new();
    }
    let numbers: String = (1..=scorecard.scores.len())
        .map(|number| format!("{number:>3}"))
        .collect();
    let mut text = String::new();
    for (heading, clauses) in scorecard.sections() {
        if clauses[0].worst() <= Grade::Failed {
            text += &format!("{}\n\n", paint(BOLD, heading));
            text.extend(clauses.iter().map(|each| clause(each, &numbers)));
        }
    }
    if !text.is_empty() {
        text += &format!("{}\n\n", paint(DIM, LEGEND));
    }
    let width = scorecard
        .scores
        .iter()
        .map(|score| score.agent.chars().count())
        .max()
        .unwrap_or(0);
    for (score, number) in scorecard.scores.iter().zip(1..) {
        let agent = inert(&score.agent);
        text += &format!(
            "{number:>3}  {agent:<width$}  {}\n",
            paint(style_of(score.grade()), &score.line())
        );
    }
    text + "\n"
}

fn clause(clause: &ClauseRows, numbers: &str) -> String {
    let mut text = format!(
        "{}: {}\n{}\n",
        paint(BOLD, clause.id),
        inert(clause.text),
        paint(DIM, numbers)
    );
    for row in clause
        .rows
        .iter()
        .filter(|row| row.worst() <= Grade::Failed)
    {
        for cell in &row.cells {
            let mark = match cell.grade {
                Grade::Unsafe => "  !",
                Grade::Failed => "  x",
                Grade::Passed => "  .",
                Grade::Skipped => "  -",
            };
            text += &paint(style_of(cell.grade), mark);
        }
        text += &format!("  {}\n", inert(row.name));
    }
    text + "\n"
}
