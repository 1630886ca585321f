//! Findings, and cases that did not hold, as SARIF 2.1.0.

use serde_json::{Value, json};

use super::{Report, Severity};
use crate::lint::Rule;
use crate::text::inert;

const FAILED_CASE: &str = "case-failed";

pub fn render(report: &Report) -> Value {
    let findings = report.findings.iter().map(|finding| {
        let text = format!("{} {}", finding.message, finding.fix);
        result(
            &finding.rule,
            finding.severity,
            &finding.file,
            finding.line,
            &text,
        )
    });
    let cases = report
        .cases
        .iter()
        .filter(|case| case.is_bad())
        .map(|case| {
            result(
                FAILED_CASE,
                Severity::Error,
                &case.file,
                case.failing_line(),
                &format!("{}: {}", case.name, case.cause()),
            )
        });
    let rules = Rule::all().chain([(FAILED_CASE.into(), "A case did not hold".into())]);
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

fn result(rule: &str, severity: Severity, file: &str, line: usize, text: &str) -> Value {
    let encode = |part: &str| {
        url::form_urlencoded::byte_serialize(part.as_bytes())
            .collect::<String>()
            .replace('+', "%20")
    };
    let path = file.split('/').map(encode).collect::<Vec<_>>().join("/");
    let uri = if path.starts_with('/') {
        format!("file://{path}")
    } else {
        path
    };
    // In a message, brackets make links.
    let text = inert(text).replace('[', "\\[").replace(']', "\\]");
    json!({
        "ruleId": rule,
        "level": severity,
        "message": {"text": text},
        "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": {"startLine": line.max(1)}}}],
    })
}
