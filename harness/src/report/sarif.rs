//! Findings, and cases that did not hold, as SARIF 2.1.0.

use serde_json::{Value, json};

use super::mutants::SURVIVOR_RULE;
use super::{CaseResult, Finding, FindingPlace, Mutant, Report};
use crate::diagnostic::Kind;
use crate::diagnostic::Severity;
use crate::text::inert;

const FAILED_CASE: &str = "case-failed";

pub fn render(report: &Report) -> Value {
    let findings = report.findings.iter().map(finding_result);
    let findings = findings.chain(report.known.iter().map(known_result));
    let cases = report.bad_cases().map(case_result);
    let cases = cases.chain(report.survivors().map(survivor_result));
    let rules = Kind::all().chain([
        (FAILED_CASE.into(), "A case did not hold".into()),
        (
            SURVIVOR_RULE.into(),
            "No case notices a broken hook or rule".into(),
        ),
    ]);
    let rules: Vec<_> = rules
        .map(|(id, about)| json!({"id": id, "shortDescription": {"text": about}}))
        .collect();
    let mut log = json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": {"driver": {"name": "hookrig", "version": env!("CARGO_PKG_VERSION"), "rules": rules}},
            "results": findings.chain(cases).collect::<Vec<_>>(),
        }],
    });
    if let Some(verdict) = &report.verdict {
        let audit =
            json!({"verdict": verdict, "inventory": report.inventory, "ships": report.ships});
        log["runs"][0]["properties"] = crate::text::map_strings(&audit, &|text| inert(text).into());
    }
    log
}

fn finding_result(finding: &Finding) -> Value {
    let text = format!("{} {}", finding.message, finding.fix);
    let mut result = result(
        &finding.rule,
        finding.severity,
        &finding.file,
        finding.line,
        &text,
    );
    if let Some(first) = finding.places.first() {
        result["partialFingerprints"] = json!({"hookrig/v1": first.fingerprint});
    }
    if !finding.other_places().is_empty() {
        let others = finding.other_places().iter().zip(1..);
        result["relatedLocations"] = others.map(|(place, id)| related(place, id)).collect();
    }
    result
}

/// Without it, a viewer would take a finding that the baseline has for one that was mended.
fn known_result(finding: &Finding) -> Value {
    let mut result = finding_result(finding);
    result["baselineState"] = json!("unchanged");
    result
}

fn related(place: &FindingPlace, id: usize) -> Value {
    json!({
        "id": id,
        "message": message(&format!("{} {}", place.message, place.fix)),
        "physicalLocation": location(&place.file, place.line),
    })
}

fn survivor_result(mutant: &Mutant) -> Value {
    result(
        SURVIVOR_RULE,
        Severity::Error,
        &mutant.file,
        mutant.line,
        &mutant.story(),
    )
}

fn case_result(case: &CaseResult) -> Value {
    let text = format!("{}: {}", case.title(), case.cause_in_full());
    result(
        FAILED_CASE,
        Severity::Error,
        &case.file,
        case.failing_line(),
        &text,
    )
}

fn result(rule: &str, severity: Severity, file: &str, line: usize, text: &str) -> Value {
    json!({
        "ruleId": rule,
        "level": severity,
        "message": message(text),
        "locations": [{"physicalLocation": location(file, line)}],
    })
}

fn message(text: &str) -> Value {
    // In a message, brackets make links.
    json!({"text": inert(text).replace('[', "\\[").replace(']', "\\]")})
}

fn location(file: &str, line: usize) -> Value {
    json!({
        "artifactLocation": {"uri": uri(file)},
        "region": {"startLine": line.max(1)},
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
