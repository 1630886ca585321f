//! Everything that follows the cases: findings, tables, warnings and the totals.

use std::collections::HashSet;

use super::style::{CYAN, DIM, GREEN, NORMAL, RED, YELLOW, paint};
use super::{MOST_SHOWN, and_more, audit};
use crate::report::clauses::{self, ClauseResult, ClauseStatus};
use crate::report::coverage::Coverage;
use crate::report::{CaseResult, Finding, FindingPlace, Report, story};
use hookrig_core::diagnostic::Diagnostic;
use hookrig_core::diagnostic::Severity;
use hookrig_core::text::{clip, count, inert};
use hookrig_core::trace::Stage;

pub fn ending(report: &Report) -> String {
    let mut text = audit::opening(report);
    text.extend(report.findings.iter().map(finding));
    text += &super::diff::blessed(&report.blessed);
    text.extend(report.survivors().map(survivor));
    text += &super::matrix::matrix(&report.matrix());
    text += &audit::packs(&report.packs);
    let scorecard = report.scorecard();
    if let Some(scorecard) = &scorecard {
        text += &super::scorecard::scorecard(scorecard);
    } else if report.clauses.is_empty() {
        text += &warnings(report);
    } else {
        text += &clause_table(&clauses::shown(report));
    }
    if let Some(coverage) = &report.coverage {
        text += &coverage_table(coverage);
        text += &audit::lines(report);
    }
    // Each agent's score counts its own skips.
    let compares_agents = scorecard.is_some_and(|scorecard| scorecard.scores.len() > 1);
    for skip in report.skips().into_iter().filter(|_| !compares_agents) {
        text += &format!("{}\n", inert(&skip));
    }
    for note in &report.notes {
        text += &format!("note: {}\n", inert(note));
    }
    for error in &report.errors {
        text += &format!("{} {}\n", paint(RED, "error:"), inert(error));
    }
    let style = if !report.holds() {
        RED
    } else if report.count_uncompared() > 0 {
        YELLOW
    } else {
        GREEN
    };
    if let (Some(_), [agent]) = (report.profile_cases, &report.agents[..])
        && !compares_agents
    {
        text += &paint(style, &format!("{} scores ", agent.title()));
    }
    text + &paint(style, &report.totals()) + "\n"
}

fn finding(finding: &Finding) -> String {
    let style = match finding.severity {
        Severity::Error => RED,
        Severity::Warning => YELLOW,
        Severity::Note => CYAN,
    };
    let label = paint(style, &format!("{}[{}]", finding.severity, finding.rule));
    let mut text = format!("{label}  {}:{}", inert(&finding.file), finding.line);
    if let Some(clause) = &finding.clause {
        text += &format!("  {}", paint(DIM, clause.as_str()));
    }
    if let Some(excerpt) = &finding.excerpt {
        for line in excerpt.render().lines() {
            text += &format!("\n  {line}");
        }
    }
    text += &format!("\n  cause: {}\n", inert(&finding.message));
    text += &format!("  {} {}", paint(CYAN, "fix:"), inert(&finding.fix));
    if !finding.edits.is_empty() && finding.unsafe_edits.is_empty() {
        text += &paint(DIM, " (lint --fix does this)");
    }
    text + "\n" + &other_places(finding) + "\n"
}

/// Places in one file that take the same fix share a line.
fn other_places(finding: &Finding) -> String {
    let mut text = String::new();
    let alike = |a: &FindingPlace, b: &FindingPlace| a.file == b.file && a.fix == b.fix;
    for run in finding.other_places().chunk_by(alike) {
        let lines: Vec<_> = run.iter().map(|place| place.line.to_string()).collect();
        text += &format!("  also at {}:{}", inert(&run[0].file), lines.join(", "));
        if run[0].fix != finding.fix {
            text += &format!("  {}", inert(&run[0].fix));
        }
        text.push('\n');
    }
    text
}

fn survivor(mutant: &crate::report::Mutant) -> String {
    let mut text = format!("{}  {}\n", paint(RED, "SURVIVED"), inert(&mutant.place()));
    text += &format!("  {}\n", inert(&mutant.cause()));
    text += &format!("  {} {}\n", paint(CYAN, "help:"), mutant.help());
    for line in mutant.catch_with.iter().flat_map(|case| case.lines()) {
        text += &format!("    {}\n", inert(line));
    }
    text + "\n"
}

/// What cases that did not fail still have to say: dropped settings, and outcomes that are unknown.
fn warnings(report: &Report) -> String {
    let mut seen = HashSet::new();
    let mut lines = Vec::new();
    for caveat in report.caveats() {
        lines.push(format!(
            "{} {}\n",
            paint(YELLOW, "warning:"),
            inert(&caveat)
        ));
    }
    for case in report.cases.iter().filter(|case| !case.is_bad()) {
        // What a step leaves unknown does not matter if nothing that it expects depends on that.
        let mut steps = case.all_steps();
        steps.retain(|step| step.observed.unobservable.is_empty() || !step.unchecked.is_empty());
        let stages = case
            .outside
            .iter()
            .chain(steps.iter().flat_map(|step| &step.stages));
        for warning in stages.filter_map(Stage::warning) {
            if !is_on_purpose(case, warning) && seen.insert(story::placed(warning)) {
                lines.push(warning_lines(case, warning));
            }
        }
    }
    // What a diff could not compare is part of its answer.
    if lines.len() > MOST_SHOWN && report.changes.is_none() {
        let hidden = lines.split_off(MOST_SHOWN);
        lines.push(and_more(hidden.len()));
    }
    lines.concat()
}

/// Whether the case sets out to show what the runtime does with this mistake: it cites the
/// warning's clause, or it is the recorded evidence for some clause.
fn is_on_purpose(case: &CaseResult, warning: &Diagnostic) -> bool {
    let is_evidence = case.observed.is_some() && !case.spec.is_empty();
    is_evidence || case.cites(warning.why.clause.as_str())
}

fn warning_lines(case: &CaseResult, warning: &Diagnostic) -> String {
    format!(
        "{} {}\n  in {}:{}. {}\n",
        paint(YELLOW, "warning:"),
        inert(&story::placed(warning)),
        inert(&case.file),
        case.line,
        inert(&warning.help)
    )
}

fn clause_table(clauses: &[ClauseResult]) -> String {
    let mut text = String::new();
    for clause in clauses {
        let style = match clause.status {
            ClauseStatus::Passing => GREEN,
            ClauseStatus::Failing => RED,
            ClauseStatus::Unchecked => YELLOW,
        };
        let status = paint(style, &format!("{:<10}", clause.status.to_string()));
        let cases = count(clause.cases.len(), "case");
        text += &format!("{status} {:<40} {cases}\n", inert(&clause.id));
        if clause.status == ClauseStatus::Failing {
            text += &format!("{:11}{}\n", "", inert(&clause.text));
        }
    }
    format!("{text}\n{}\n", clauses::totals(clauses))
}

fn coverage_table(coverage: &Coverage) -> String {
    let mut text = String::new();
    for item in coverage.items() {
        let style = if item.hits == 0 { YELLOW } else { NORMAL };
        text += &format!(
            "{:<8} {} {}  {}\n",
            item.kind.to_string(),
            paint(style, &format!("{:<24}", item.exercised())),
            inert(&clip(&item.text, 100)),
            paint(DIM, &format!("{}:{}", item.file, item.line))
        );
    }
    format!("{text}{}\n", coverage.totals())
}
