//! GitHub Actions' workflow commands: writing annotations, and keeping other text from being read as one.

use super::{Report, terminal};
use crate::diagnostic::Severity;
use crate::text::inert;

pub fn annotations(report: &Report) -> String {
    let mut text = String::new();
    for case in report.bad_cases() {
        text += &annotation(
            "error",
            &case.file,
            case.failing_line(),
            &case.title(),
            &case.cause(),
        );
    }
    for mutant in report.survivors() {
        let title = super::mutants::SURVIVOR_RULE;
        text += &annotation("error", &mutant.file, mutant.line, title, &mutant.story());
    }
    for finding in &report.findings {
        let level = match finding.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Note => "notice",
        };
        let message = format!("{} {}", finding.message, finding.fix);
        text += &annotation(level, &finding.file, finding.line, &finding.rule, &message);
        for place in finding.other_places() {
            let message = format!("{} {}", place.message, place.fix);
            text += &annotation(level, &place.file, place.line, &finding.rule, &message);
        }
    }
    text
}

fn annotation(level: &str, file: &str, line: usize, title: &str, message: &str) -> String {
    format!(
        "::{level} file={},line={line},title={}::{}\n",
        escape_property(file),
        escape_property(title),
        escape_data(message)
    )
}

fn escape_data(text: &str) -> String {
    inert(text).replace('%', "%25")
}

fn escape_property(text: &str) -> String {
    escape_data(text).replace(':', "%3A").replace(',', "%2C")
}

/// A runner obeys a line that starts with `::`, and `##[` anywhere in one.
pub fn defuse(text: &str) -> String {
    let mut defused = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        // The first test only spares most lines the cost of the second.
        if line.contains("::") && terminal::plain(line).trim_start().starts_with("::") {
            defused.push('\\');
        }
        defused += &line.replace("##[", "##\\[");
    }
    defused
}
