//! GitHub Actions' workflow commands: writing annotations, and keeping other text from being read as one.

use super::{Report, Severity, terminal};
use crate::text::inert;

pub fn annotations(report: &Report) -> String {
    let failed = report.cases.iter().filter(|case| case.is_bad());
    let cases = failed.map(|case| {
        annotation(
            "error",
            &case.file,
            case.failing_line(),
            &case.name,
            &case.cause(),
        )
    });
    let findings = report.findings.iter().map(|finding| {
        let level = match finding.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Note => "notice",
        };
        annotation(
            level,
            &finding.file,
            finding.line,
            &finding.rule,
            &format!("{} {}", finding.message, finding.fix),
        )
    });
    cases.chain(findings).collect()
}

fn annotation(level: &str, file: &str, line: usize, title: &str, message: &str) -> String {
    let data = |text: &str| inert(text).replace('%', "%25");
    let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
    format!(
        "::{level} file={},line={line},title={}::{}\n",
        property(file),
        property(title),
        data(message)
    )
}

/// A runner obeys a line that starts with `::`, and `##[` anywhere in one.
pub fn defuse(text: &str) -> String {
    let line = |line: &str| {
        let obeyed = line.contains("::") && terminal::plain(line).trim_start().starts_with("::");
        format!(
            "{}{}",
            if obeyed { "\\" } else { "" },
            line.replace("##[", "##\\[")
        )
    };
    text.split_inclusive('\n').map(line).collect()
}
