//! Agents and runtimes side by side, as Markdown.

use super::{escape, table};
use crate::report::Report;
use crate::report::matrix::{Grade, Matrix, MatrixCell, MatrixRow};
use crate::report::scorecard::{AgentScore, Scorecard, UNSAFE};

pub fn matrix(matrix: &Matrix) -> String {
    if matrix.rows.is_empty() {
        return String::new();
    }
    format!(
        "\n## Side by side\n\n{}",
        grid(&matrix.columns, &matrix.rows)
    )
}

pub fn scorecard(report: &Report, scorecard: &Scorecard) -> String {
    let mut page = String::new();
    if scorecard.scores.len() > 1 {
        let heads = [
            "Agent",
            "Score",
            "Passed",
            "Failed",
            "Of those, unsafe",
            "Not scored",
        ];
        page += &table("Scores", heads, scorecard.scores.iter().map(score_row));
    }
    page += &format!("\n{UNSAFE}\n");
    let agents = Vec::from_iter(scorecard.scores.iter().map(|score| score.agent.clone()));
    for (heading, clauses) in scorecard.sections() {
        page += &format!("\n## {heading}\n");
        for clause in clauses {
            page += &format!(
                "\n### {}\n\n{}\n\n",
                escape(clause.id),
                sentence(clause.text)
            );
            match agents.len() {
                1 => page.extend(clause.rows.iter().map(item)),
                _ => page += &grid(&agents, &clause.rows),
            }
        }
    }
    page.extend(
        report
            .method()
            .map(|method| format!("\n## Method\n\n{method}\n")),
    );
    page
}

fn score_row(score: &AgentScore) -> [String; 6] {
    let counts = [
        score.passed,
        score.failed(),
        score.unsafe_failures,
        score.not_claimed + score.skipped + score.left_out,
    ];
    let [passed, failed, unsafe_failures, not_scored] = counts.map(|cases| cases.to_string());
    [
        score.agent.clone(),
        format!("{}%", score.percent()),
        passed,
        failed,
        unsafe_failures,
        not_scored,
    ]
}

/// A clause's sentence, with its code spans kept. A saved result can hold any text here.
fn sentence(text: &str) -> String {
    if text.matches('`').count() % 2 == 1 {
        return escape(text);
    }
    let parts = text
        .split('`')
        .enumerate()
        .map(|(index, part)| match index % 2 {
            1 if !part.is_empty() => format!("`{}`", hookrig_core::text::inert(part)),
            _ => escape(part),
        });
    parts.collect()
}

/// One case of a lone agent, with what differed.
fn item(row: &MatrixRow) -> String {
    let only = &row.cells[0];
    let mut text = format!("- {}: {}\n", cell(only), escape(row.name));
    let Some(case) = only.case.filter(|_| only.is_bad()) else {
        return text;
    };
    let differences = case.differences();
    let mut causes = Vec::from_iter(differences.iter().map(ToString::to_string));
    causes.extend(case.reason.clone());
    text.extend(
        causes
            .iter()
            .map(|cause| format!("  - {}\n", escape(cause))),
    );
    text
}

fn grid(columns: &[String], rows: &[MatrixRow]) -> String {
    let heads: String = columns
        .iter()
        .map(|title| format!(" {} |", escape(title)))
        .collect();
    let mut text = format!("| Case |{heads}\n|---|{}\n", "---|".repeat(columns.len()));
    for row in rows {
        let cells = Vec::from_iter(row.cells.iter().map(cell)).join(" | ");
        text += &format!("| {} | {cells} |\n", escape(row.name));
    }
    text
}

fn cell(cell: &MatrixCell) -> String {
    match cell.grade {
        Grade::Unsafe => format!("**{}**", cell.marked()),
        _ => cell.marked(),
    }
}
