//! Results as text for a terminal. Whatever came from a user or a hook goes through `inert`.

use anstyle::{AnsiColor, Style};
use serde_json::Value;
use similar::{ChangeTag, TextDiff};

use super::clauses::{self, Standing};
use super::{CaseResult, Finding, Report, Severity, Status, StepResult, story};
use crate::case::emit::flow;
use crate::check::Mismatch;
use crate::text::{clip, count, inert};
use crate::trace::Stage;

const RED: Style = AnsiColor::Red.on_default().bold();
const GREEN: Style = AnsiColor::Green.on_default().bold();
const YELLOW: Style = AnsiColor::Yellow.on_default().bold();
const CYAN: Style = AnsiColor::Cyan.on_default().bold();
const DIM: Style = Style::new().dimmed();
const BOLD: Style = Style::new().bold();

/// Of a case, the steps that differ; of a stream, its lines; of a run, its warnings. `--verbose` shows all.
const MOST: usize = 8;

fn paint(style: Style, text: &str) -> String {
    format!("{style}{}{style:#}", inert(text))
}

pub fn plain(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}

pub fn cases(report: &Report, verbose: bool) -> String {
    report
        .cases
        .iter()
        .map(|each| case(each, verbose))
        .collect()
}

/// Nothing for a case that passed or was skipped, unless `verbose`.
pub fn case(case: &CaseResult, verbose: bool) -> String {
    if !verbose && !case.is_bad() {
        return String::new();
    }
    let badge = match case.status {
        Status::Passed => paint(GREEN, "PASS"),
        Status::Failed => paint(RED, "FAIL"),
        Status::Errored => paint(RED, "ERROR"),
        Status::Skipped => paint(YELLOW, "SKIP"),
    };
    let mut text = format!(
        "{badge}  {}:{}  {}\n",
        inert(&case.file),
        case.failing_line(),
        paint(BOLD, &case.name)
    );
    text.extend(
        case.reason
            .iter()
            .map(|reason| block("reason", reason, "  ", usize::MAX)),
    );
    let steps: Vec<_> = case
        .all_steps()
        .into_iter()
        .filter(|step| verbose || !step.mismatches.is_empty())
        .collect();
    let is_shown = |stage: &&Stage| {
        verbose
            || matches!(stage, Stage::Warning(_))
            || steps.iter().any(|step| step.stages.is_empty())
    };
    let outside: Vec<_> = case.outside.iter().filter(is_shown).cloned().collect();
    text += &stages(&outside, verbose);
    text += &help(story::advice(&outside));
    for each in steps.iter().take(if verbose { usize::MAX } else { MOST }) {
        text += &step(each, verbose);
        let mut advice = story::advice(&each.stages);
        if advice.is_empty() && !each.mismatches.is_empty() {
            advice.push(story::hint(case, each));
        }
        text += &help(advice);
    }
    if !verbose && steps.len() > MOST {
        text += &format!("  and {} more; --verbose shows them\n", steps.len() - MOST);
    }
    if text.ends_with("\n\n") {
        text
    } else {
        text + "\n"
    }
}

/// The one call of `hookrig explain`.
pub fn explanation(case: &CaseResult) -> String {
    let steps = case
        .steps
        .iter()
        .map(|each| step(each, true) + &help(story::advice(&each.stages)));
    stages(&case.outside, true) + &help(story::advice(&case.outside)) + &steps.collect::<String>()
}

fn step(step: &StepResult, verbose: bool) -> String {
    let mut text = format!("  {}\n", paint(BOLD, &step.title));
    text.extend(step.mismatches.iter().map(diff));
    text.extend(
        step.unchecked
            .iter()
            .map(|key| format!("  ? {key}: cannot be observed\n")),
    );
    if !step.mismatches.is_empty() {
        text.push('\n');
    }
    text += &stages(&step.stages, verbose);
    if verbose && step.observed.outcome.is_some() {
        text += &format!(
            "  {:<24} {}\n",
            "outcome",
            paint(BOLD, &story::decision(step))
        );
        let seen = [
            ("model sees", &step.observed.model_sees),
            ("user sees", &step.observed.user_sees),
        ];
        text.extend(
            seen.iter()
                .flat_map(|(name, texts)| texts.iter().map(|said| block(name, said, "    ", MOST))),
        );
    }
    text + "\n"
}

fn help(advice: Vec<String>) -> String {
    let lines: String = advice
        .iter()
        .map(|advice| format!("  {} {}\n", paint(CYAN, "help:"), inert(advice)))
        .collect();
    if lines.is_empty() {
        lines
    } else {
        lines + "\n"
    }
}

fn diff(
    Mismatch {
        key,
        expected,
        observed,
    }: &Mismatch,
) -> String {
    let is_long = [expected, observed]
        .iter()
        .any(|value| flow(value).len() > 60);
    let lines = |value: &Value| match value {
        Value::Null => format!("{key}: (nothing)\n"),
        Value::Array(items) if is_long => items
            .iter()
            .map(|item| format!("{key}: {}\n", flow(item)))
            .collect(),
        Value::Object(fields) if is_long => fields
            .iter()
            .map(|(name, field)| format!("{key}.{name}: {}\n", flow(field)))
            .collect(),
        _ => format!("{key}: {}\n", flow(value)),
    };
    let (expected, observed) = (lines(expected), lines(observed));
    let diff = TextDiff::from_lines(&expected, &observed);
    let changes = diff.iter_all_changes().map(|change| {
        let style = match change.tag() {
            ChangeTag::Delete => RED,
            ChangeTag::Insert => GREEN,
            ChangeTag::Equal => DIM,
        };
        format!(
            "  {}\n",
            paint(
                style,
                &format!("{} {}", change.tag(), clip(change.value().trim_end(), 500))
            )
        )
    });
    changes.collect()
}

fn stages(stages: &[Stage], verbose: bool) -> String {
    let mut text = String::new();
    for row in story::rows(stages)
        .into_iter()
        .filter(|row| verbose || row.subject != "request" || !row.blocks.is_empty())
    {
        let (subject, said) = (inert(&row.subject), inert(&row.said));
        let gap = if subject.chars().count() > 24 {
            format!("\n{:26}", "")
        } else {
            String::new()
        };
        let subject = paint(
            if row.subject == "warning" {
                YELLOW
            } else {
                Style::new()
            },
            &format!("{subject:<24}"),
        );
        let said = if row.clause.is_empty() {
            said.into()
        } else {
            format!("{said:<40}  {}", paint(DIM, &row.clause))
        };
        text += &format!("  {subject}{gap} {said}\n");
        text.extend(
            row.blocks
                .iter()
                .map(|(name, said)| block(name, said, "    ", if verbose { 200 } else { MOST })),
        );
    }
    text
}

/// Every line starts with the block's name, so that none can pass for a line of hookrig's own.
fn block(name: &str, text: &str, indent: &str, most: usize) -> String {
    let line = |line: &str| {
        format!(
            "{indent}{} {}\n",
            paint(DIM, &format!("{name}:")),
            inert(&clip(line, 2000))
        )
    };
    let rest = text
        .lines()
        .count()
        .checked_sub(most)
        .filter(|rest| *rest > 0)
        .map(|rest| line(&format!("… {}", count(rest, "more line"))));
    text.lines().take(most).map(line).chain(rest).collect()
}

fn finding(finding: &Finding) -> String {
    let style = match finding.severity {
        Severity::Error => RED,
        Severity::Warning => YELLOW,
        Severity::Note => CYAN,
    };
    let head = paint(style, &format!("{}[{}]", finding.severity, finding.rule));
    let clause = finding
        .clause
        .iter()
        .map(|clause| format!("  {}", paint(DIM, clause.as_str())))
        .collect::<String>();
    let (file, message, fix) = (
        inert(&finding.file),
        inert(&finding.message),
        inert(&finding.fix),
    );
    format!(
        "{head}  {file}:{}{clause}\n  cause: {message}\n  {} {fix}\n\n",
        finding.line,
        paint(CYAN, "fix:")
    )
}

/// What cases that did not fail still have to say: dropped settings, and outcomes that are unknown.
fn warnings(report: &Report) -> String {
    let mut seen = std::collections::HashSet::new();
    let quiet = report.cases.iter().filter(|case| !case.is_bad());
    let warnings = quiet.flat_map(|case| {
        case.all_stages()
            .filter_map(Stage::warning)
            .map(move |warning| (case, warning))
    });
    let (recorded, own): (Vec<_>, Vec<_>) = warnings
        .filter(|(_, warning)| seen.insert(story::placed(warning)))
        .partition(|(case, _)| case.observed.is_some());
    // A large recorded suite provokes them on purpose.
    let shown: Vec<_> = own
        .iter()
        .chain(recorded.iter().filter(|_| recorded.len() <= MOST))
        .collect();
    let line = |(case, warning): &&(&CaseResult, &crate::trace::Warning)| {
        let place = format!("  in {}:{}", inert(&case.file), case.line);
        format!(
            "{} {}\n{place}. {}\n",
            paint(YELLOW, "warning:"),
            inert(&story::placed(warning)),
            inert(&warning.help)
        )
    };
    let rest = (shown.len() > MOST)
        .then(|| format!("and {} more; --verbose shows them\n", shown.len() - MOST));
    shown.iter().take(MOST).map(line).chain(rest).collect()
}

/// Everything that follows the cases.
pub fn ending(report: &Report) -> String {
    let mut text: String = report.findings.iter().map(finding).collect();
    text += &audit_tables(report);
    for clause in &report.clauses {
        let style = match clause.status {
            Standing::Holding => GREEN,
            Standing::Failing => RED,
            Standing::Unchecked => YELLOW,
        };
        let status = paint(style, &format!("{:<10}", clause.status.to_string()));
        text += &format!(
            "{status} {:<40} {}\n",
            inert(&clause.id),
            count(clause.cases.len(), "case")
        );
    }
    if report.clauses.is_empty() {
        text += &warnings(report);
    } else {
        text += &format!("\n{}\n", clauses::totals(&report.clauses));
    }
    if let Some(coverage) = &report.coverage {
        for item in coverage.items() {
            let standing = paint(
                if item.hits == 0 { YELLOW } else { Style::new() },
                &format!("{:<24}", item.standing()),
            );
            let place = paint(DIM, &format!("{}:{}", item.file, item.line));
            text += &format!(
                "{:<8} {standing} {}  {place}\n",
                item.kind.to_string(),
                inert(&clip(&item.text, 100))
            );
        }
        text += &format!("{}\n", coverage.totals());
    }
    text.extend(
        report
            .skips()
            .iter()
            .map(|(why, skipped)| format!("skipped {}: {}\n", count(*skipped, "case"), inert(why))),
    );
    text.extend(
        report
            .notes
            .iter()
            .map(|note| format!("note: {}\n", inert(note))),
    );
    text + &paint(if report.holds() { GREEN } else { RED }, &report.totals()) + "\n"
}

fn audit_tables(report: &Report) -> String {
    let mut text = String::new();
    if !report.packs.is_empty() {
        text += &format!(
            "{}\n",
            paint(
                BOLD,
                &format!(
                    "{:<26} {:>7} {:>7} {:>16}",
                    "probe pack", "caught", "passed", "wrongly blocked"
                )
            )
        );
        for pack in &report.packs {
            text += &format!(
                "{:<26} {:>7} {:>7} {:>16}\n",
                inert(&pack.name),
                pack.caught,
                pack.passed,
                pack.wrongly_blocked
            );
            let surprises = pack.probes.iter().filter(|probe| {
                probe.harmful != probe.stopped && (probe.stopped || pack.caught > 0)
            });
            let line = |probe: &super::Probe| {
                format!(
                    "  {}: {}\n",
                    probe.standing().unwrap_or_default(),
                    paint(DIM, &probe.call)
                )
            };
            text.extend(surprises.map(line));
        }
        text.push('\n');
    }
    for timing in &report.timings {
        let (median, worst, handler) = (
            timing.median_millis,
            timing.worst_millis,
            clip(&timing.handler, 70),
        );
        text += &format!(
            "time: median {median:.0} ms, worst {worst:.0} ms  {} {}\n",
            inert(&timing.event),
            inert(&handler)
        );
    }
    text
}
