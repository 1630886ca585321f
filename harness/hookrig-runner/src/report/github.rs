//! Annotations, as GitHub Actions' workflow commands.

use super::changes::LOOSER_RULE;
use super::mutants::SURVIVOR_RULE;
use super::{Format, Report};
use hookrig_core::diagnostic::Severity;
use hookrig_core::text::{clip, count, inert};

/// GitHub shows no more annotations of one level for a step, and drops the rest without a word.
const MOST_OF_A_LEVEL: usize = 10;
/// These leave room for the ellipsis, within GitHub's 255 and 4,096.
const MOST_TITLE_CHARACTERS: usize = 250;
const MOST_MESSAGE_CHARACTERS: usize = 4_000;

struct Annotation<'a> {
    severity: Severity,
    file: &'a str,
    line: usize,
    title: String,
    message: String,
}

pub fn annotations(report: &Report) -> String {
    let all = all_annotations(report);
    let mut text = String::new();
    for error in &report.errors {
        let error = clip(error, MOST_MESSAGE_CHARACTERS);
        text += &format!("::error title=hookrig::{}\n", escape_data(&error));
    }
    for (severity, level) in [
        (Severity::Error, "error"),
        (Severity::Warning, "warning"),
        (Severity::Note, "notice"),
    ] {
        let of_level: Vec<_> = all.iter().filter(|one| one.severity == severity).collect();
        text += &commands(report, level, &of_level);
    }
    for caveat in report.diff_caveats() {
        let caveat = clip(&caveat, MOST_MESSAGE_CHARACTERS);
        text += &format!("::warning title=hookrig::{}\n", escape_data(&caveat));
    }
    text
}

fn all_annotations(report: &Report) -> Vec<Annotation<'_>> {
    let mut all = Vec::new();
    for case in report.bad_cases() {
        all.push(Annotation {
            severity: Severity::Error,
            file: &case.file,
            line: case.failing_line(),
            title: case.title(),
            message: case.cause(),
        });
    }
    for mutant in report.survivors() {
        all.push(Annotation {
            severity: Severity::Error,
            file: &mutant.file,
            line: mutant.line,
            title: SURVIVOR_RULE.into(),
            message: mutant.description(),
        });
    }
    for group in report.looser_groups() {
        all.push(Annotation {
            severity: Severity::Error,
            file: &group.first.file,
            line: group.first.line,
            title: LOOSER_RULE.into(),
            message: group.description(),
        });
    }
    for finding in &report.findings {
        all.push(Annotation {
            severity: finding.severity,
            file: &finding.file,
            line: finding.line,
            title: finding.rule.clone(),
            message: format!("{} {}", finding.message, finding.fix),
        });
    }
    // Only now, so that a finding with many places does not crowd out another finding.
    for finding in &report.findings {
        all.extend(finding.other_places().iter().map(|place| Annotation {
            severity: finding.severity,
            file: &place.file,
            line: place.line,
            title: finding.rule.clone(),
            message: format!("{} {}", place.message, place.fix),
        }));
    }
    all
}

/// Where there are too many, the last one that GitHub shows counts the rest.
fn commands(report: &Report, level: &str, annotations: &[&Annotation]) -> String {
    let room = if annotations.len() > MOST_OF_A_LEVEL {
        MOST_OF_A_LEVEL - 1
    } else {
        annotations.len()
    };
    let (shown, left_out) = annotations.split_at(room);
    let mut text = String::new();
    for annotation in shown {
        text += &format!(
            "::{level} file={},line={},title={}::{}\n",
            escape_property(&report.path_from_top(annotation.file)),
            annotation.line,
            escape_property(&clip(&annotation.title, MOST_TITLE_CHARACTERS)),
            escape_data(&clip(&annotation.message, MOST_MESSAGE_CHARACTERS))
        );
    }
    if !left_out.is_empty() {
        text += &format!(
            "::{level} title=hookrig::Left out {}, since GitHub shows {MOST_OF_A_LEVEL} for a step. The log has them all.\n",
            count(left_out.len(), &format!("more {level}"))
        );
    }
    text
}

fn escape_data(text: &str) -> String {
    Format::Text.defuse(&inert(text)).replace('%', "%25")
}

fn escape_property(text: &str) -> String {
    escape_data(text).replace(':', "%3A").replace(',', "%2C")
}
