//! A case that failed on an adapter's agent: the clause, what was expected, and what happened.

use super::MOST_SHOWN;
use super::case::block;
use super::style::{BOLD, DIM, NORMAL, RED, paint};
use crate::case::emit::flow;
use crate::report::{CaseResult, clauses, story};
use hookrig_core::text::clip;
use hookrig_core::trace::AgentSession;

const LABEL_WIDTH: usize = 9;

pub fn failure(case: &CaseResult, session: &AgentSession, verbose: bool) -> String {
    let mut text = String::new();
    for id in &case.spec {
        text += &row(
            "clause",
            NORMAL,
            &format!("{id}: {}", clauses::text_of(id).unwrap_or_default()),
        );
    }
    let differences = case.differences();
    for of_step in differences.chunk_by(|a, b| a.step == b.step) {
        text += &row("step", BOLD, &of_step[0].step);
        for difference in of_step {
            text += &row("expected", NORMAL, &difference.expected);
            text += &row("happened", NORMAL, &difference.happened);
            text.extend(difference.detail.iter().map(|line| row("", DIM, line)));
        }
    }
    if case.lets_a_refused_call_run() {
        text += &row("unsafe", RED, "yes, this lets a refused call run");
    } else if !differences.is_empty() {
        text += &row("unsafe", NORMAL, "no, this lets no refused call run");
    }
    // The user has the settings of their own cases, but not those of the built-in ones.
    if verbose || !case.spec.is_empty() {
        text += &row("settings", DIM, &clip(&flow(&session.settings), 1000));
    }
    text += &handlers(case);
    if verbose || session.ending != "exit 0" {
        text += &row("agent", NORMAL, &format!("ended with {}", session.ending));
        text += &block("output", &session.output, "    ", usize::MAX);
    }
    let stages = case
        .failing_steps()
        .into_iter()
        .flat_map(|step| step.stages.clone());
    text + "\n" + &super::case::help(&story::advice(&Vec::from_iter(stages)))
}

fn handlers(case: &CaseResult) -> String {
    let runs = case.handler_runs();
    if runs.is_empty() {
        return row("handler", NORMAL, "none started");
    }
    let mut text = String::new();
    for run in runs {
        text += &row(
            "handler",
            NORMAL,
            &format!("{} {}: {}", run.event, clip(&run.command, 120), run.ending),
        );
        text += &block("stdout", &run.stdout, "    ", MOST_SHOWN);
        text += &block("stderr", &run.stderr, "    ", MOST_SHOWN);
    }
    text
}

fn row(label: &str, style: anstyle::Style, text: &str) -> String {
    format!(
        "  {} {}\n",
        paint(DIM, &format!("{label:<LABEL_WIDTH$}")),
        paint(style, text)
    )
}
