//! Findings, and cases that did not hold, as SARIF 2.1.0.

use serde_json::{Value, json};

use super::{CaseResult, Finding, Report};
use crate::diagnostic::Kind;
use crate::diagnostic::Severity;
use crate::text::inert;

const FAILED_CASE: &str = "case-failed";

pub fn render(report: &Report) -> Value {
    let findings = report.findings.iter().map(finding_result);
    let cases = report.bad_cases().map(case_result);
    let rules = Kind::all().chain([(FAILED_CASE.into(), "A case did not hold".into())]);
    let rules: Vec<_> = rules
        .map(|(id, about)| json!({"id": id, "shortDescription": {"text": about}}))
        .collect();
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": {"driver": {"name": "hookrig", "version": env!("CARGO_PKG_VERSION"), "rules": rules}},
            "results": findings.chain(cases).collect::<Vec<_>>(),
        }],
    })
}

fn finding_result(finding: &Finding) -> Value {
    let text = format!("{} {}", finding.message, finding.fix);
    result(
        &finding.rule,
        finding.severity,
        &finding.file,
        finding.line,
        &text,
    )
}

fn case_result(case: &CaseResult) -> Value {
    let text = format!("{}: {}", case.name, case.cause());
    result(
        FAILED_CASE,
        Severity::Error,
        &case.file,
        case.failing_line(),
        &text,
    )
}

fn result(rule: &str, severity: Severity, file: &str, line: usize, text: &str) -> Value {
    // In a message, brackets make links.
    let text = inert(text).replace('[', "\\[").replace(']', "\\]");
    let location = json!({
        "artifactLocation": {"uri": uri(file)},
        "region": {"startLine": line.max(1)},
    });
    json!({
        "ruleId": rule,
        "level": severity,
        "message": {"text": text},
        "locations": [{"physicalLocation": location}],
    })
}

fn uri(file: &str) -> String {
    let segments: Vec<_> = file.split('/').map(percent_encode).collect();
    let scheme = if file.starts_with('/') { "file://" } else { "" };
    format!("{scheme}{}", segments.join("/"))
}

fn percent_encode(segment: &str) -> String {
    let encoded: String = url::form_urlencoded::byte_serialize(segment.as_bytes()).collect();
    // A form writes a space as `+`, and a path does not.
    encoded.replace('+', "%20")
}
