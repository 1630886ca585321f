//! One case: what differed, how it came about, and what to do.

use super::diff::diff;
use super::style::{BOLD, CYAN, DIM, GREEN, NORMAL, RED, YELLOW, paint};
use super::{MOST_SHOWN, and_more};
use crate::report::story::{self, RowKind, StageRow};
use crate::report::{CaseResult, Report, Status, StepResult};
use hookrig_core::text::{clip, count, inert};
use hookrig_core::trace::Stage;

/// The width of a row's first column.
const SUBJECT_WIDTH: usize = 24;
/// The lines of one stream that `--verbose` shows.
const MOST_VERBOSE_LINES: usize = 200;

const NO_HANDLERS: &str = "no handler started in any case, so only one failure is shown. Either the agent runs no hooks, or \
                           `run` does not put $HOOKRIG_SETTINGS where the agent reads them.";

/// The worst come first in a conformance run of one agent. Where several are compared, the scorecard says it all.
pub fn cases(report: &Report, verbose: bool) -> String {
    let mut all = Vec::from_iter(&report.cases);
    if report.has_scorecard() {
        all.retain(|case| case.agent.is_none());
        all.sort_by_key(|case| case.grade());
        let has_one_cause = report
            .scores()
            .iter()
            .all(|score| !score.runs_handlers && score.failed() > MOST_SHOWN);
        if let Some(first) = all
            .iter()
            .find(|case| case.is_bad())
            .filter(|_| has_one_cause && !verbose)
        {
            return case(first, false) + &help(&[NO_HANDLERS.into()]);
        }
    }
    all.into_iter().map(|each| case(each, verbose)).collect()
}

/// Nothing for a case that passed or was skipped, unless `verbose`.
pub fn case(case: &CaseResult, verbose: bool) -> String {
    if !verbose && !case.is_bad() {
        return String::new();
    }
    let mut text = heading(case);
    if let Some(reason) = &case.reason {
        text += &block("reason", reason, "  ", usize::MAX);
    }

    if let Some(session) = &case.agent_session {
        return text + &super::agent::failure(case, session, verbose);
    }

    let steps = if verbose {
        case.all_steps()
    } else {
        case.failing_steps()
    };
    text += &outside(case, &steps, verbose);

    let shown = if verbose { steps.len() } else { MOST_SHOWN };
    for each in steps.iter().take(shown) {
        text += &step(each, verbose);
        text += &help(&story::advice_or_hint(case, each));
    }
    if steps.len() > shown {
        text += &format!("  {}", and_more(steps.len() - shown));
    }
    text += &help(&Vec::from_iter(story::strict_hint(case)));
    if !text.ends_with("\n\n") {
        text.push('\n');
    }
    text
}

fn heading(case: &CaseResult) -> String {
    let badge = match case.status {
        Status::Passed => paint(GREEN, "PASS"),
        Status::Failed => paint(RED, "FAIL"),
        Status::Errored => paint(RED, "ERROR"),
        Status::Skipped => paint(YELLOW, "SKIP"),
    };
    let name = paint(BOLD, &case.title());
    format!("{badge}  {}  {name}\n", inert(&case.place()))
}

/// What belongs to no step.
fn outside(case: &CaseResult, shown_steps: &[&StepResult], verbose: bool) -> String {
    // A step with no stages was never reached, and the cause lies outside the steps.
    let has_unreached_step = shown_steps.iter().any(|step| step.stages.is_empty());
    let has_failed_here = case
        .strict_failure()
        .is_some_and(|failure| failure.line == case.line);
    let mut shown = case.outside.clone();
    if !verbose && !has_unreached_step && !has_failed_here {
        shown.retain(|stage| stage.warning().is_some());
    }
    stages(&shown, verbose) + &help(&story::advice(&shown))
}

fn step(step: &StepResult, verbose: bool) -> String {
    let mut text = format!("  {}\n", paint(BOLD, &step.title));
    for mismatch in &step.mismatches {
        text += &diff(mismatch);
    }
    for key in &step.unchecked {
        text += &format!("  ? {key}: cannot be checked\n");
    }
    if !step.mismatches.is_empty() {
        text.push('\n');
    }
    text += &stages(&step.stages, verbose);
    if verbose && !story::decision(step).is_empty() {
        text += &outcome(step);
    }
    text + "\n"
}

fn outcome(step: &StepResult) -> String {
    let decision = paint(BOLD, &story::decision(step));
    let mut text = format!("  {:<SUBJECT_WIDTH$} {decision}\n", "outcome");
    for said in &step.observed.model_sees {
        text += &block("model sees", said, "    ", MOST_SHOWN);
    }
    for said in &step.observed.user_sees {
        text += &block("user sees", said, "    ", MOST_SHOWN);
    }
    text
}

pub(super) fn help(advice: &[String]) -> String {
    let mut text = String::new();
    for line in advice {
        text += &format!("  {} {}\n", paint(CYAN, "help:"), inert(line));
    }
    if !text.is_empty() {
        text.push('\n');
    }
    text
}

pub(super) fn stages(stages: &[Stage], verbose: bool) -> String {
    let most_lines = if verbose {
        MOST_VERBOSE_LINES
    } else {
        MOST_SHOWN
    };
    let mut text = String::new();
    for each in story::rows(stages) {
        let is_routine = each.kind == RowKind::Request && each.blocks.is_empty();
        if is_routine && !verbose {
            continue;
        }
        text += &row(&each);
        for (name, said) in &each.blocks {
            text += &block(name, said, "    ", most_lines);
        }
    }
    text
}

/// Three columns: the subject, what is said of it, and the clause.
fn row(row: &StageRow) -> String {
    let style = match row.kind {
        RowKind::Warning => YELLOW,
        RowKind::Request | RowKind::Other => NORMAL,
    };
    let subject = inert(&row.subject);
    let mut text = format!("  {}", paint(style, &format!("{subject:<SUBJECT_WIDTH$}")));
    if subject.chars().count() > SUBJECT_WIDTH {
        text += &format!("\n  {:SUBJECT_WIDTH$}", "");
    }
    let said = inert(&row.said);
    if row.clause.is_empty() {
        return format!("{text} {said}\n");
    }
    format!("{text} {said:<40}  {}\n", paint(DIM, &row.clause))
}

/// Every line starts with the block's name, so that none can pass for a line of hookrig's own.
pub(super) fn block(name: &str, text: &str, indent: &str, most_lines: usize) -> String {
    let label = paint(DIM, &format!("{name}:"));
    let mut block = String::new();
    for line in text.lines().take(most_lines) {
        block += &format!("{indent}{label} {}\n", inert(&clip(line, 2000)));
    }
    let hidden = text.lines().count().saturating_sub(most_lines);
    if hidden > 0 {
        block += &format!("{indent}{label} … {}\n", count(hidden, "more line"));
    }
    block
}
