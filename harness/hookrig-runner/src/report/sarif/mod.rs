//! Findings, surviving mutants, looser calls and cases that did not pass, as SARIF 2.1.0 that GitHub accepts.

mod rules;

use serde_json::{Value, json};

use super::changes::{ChangeGroup, LOOSER_RULE};
use super::mutants::SURVIVOR_RULE;
use super::{CaseResult, Finding, FindingPlace, Mutant, Report};
use hookrig_core::diagnostic::Severity;
use hookrig_core::text::{clip, count, digest, inert};

const FAILED_CASE: &str = "case-failed";

/// GitHub keeps no more results of a run, and refuses a run that has five times as many.
const MOST_RESULTS: usize = 5_000;
/// GitHub keeps 100 locations of a result. One of them is the result's own.
const MOST_RELATED: usize = 99;
/// GitHub refuses a log of over 10 MB once compressed. Results of this size fit, whatever they contain.
const MOST_BYTES: usize = 9_000_000;
/// So that no one message takes the room of the others.
const MOST_CHARACTERS: usize = 4_000;

pub fn render(report: &Report) -> Value {
    let mut results = results_by_weight(report);
    let total = results.len();
    results.truncate(how_many_fit(&results));
    let left_out = total - results.len();

    let mut run = json!({
        "tool": {"driver": {"name": "hookrig", "version": env!("CARGO_PKG_VERSION"), "rules": rules::all()}},
    });
    run["results"] = results.into();
    if let Some(verdict) = &report.verdict {
        run["properties"] =
            json!({"verdict": verdict, "inventory": report.inventory, "ships": report.ships});
    }
    let mut warnings = report.diff_caveats();
    if left_out > 0 {
        warnings.push(format!(
            "Left out the least severe {} of {total}, to stay within GitHub's limits. The JSON report has them all.",
            count(left_out, "result")
        ));
    }
    let levels = [("error", &report.errors), ("warning", &warnings)];
    let mut notifications = Vec::new();
    for (level, texts) in levels {
        notifications.extend(
            texts
                .iter()
                .map(|text| json!({"level": level, "message": message(text)})),
        );
    }
    if !notifications.is_empty() {
        run["invocations"] = json!([{
            "executionSuccessful": report.errors.is_empty(),
            "toolExecutionNotifications": notifications,
        }]);
    }
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [run],
    })
}

/// Errors come first, and what the baseline has comes last.
fn results_by_weight(report: &Report) -> Vec<Value> {
    let mut findings: Vec<_> = report.findings.iter().collect();
    findings.sort_by_key(|finding| finding.severity);
    let (errors, lesser) = findings.split_at(report.count_findings(Severity::Error));

    let mut results = Vec::new();
    results.extend(errors.iter().map(|error| finding_result(report, error)));
    results.extend(report.bad_cases().map(|case| case_result(report, case)));
    results.extend(report.survivors().map(|one| survivor_result(report, one)));
    let loosened = report.looser_groups();
    results.extend(loosened.iter().map(|group| looser_result(report, group)));
    results.extend(lesser.iter().map(|finding| finding_result(report, finding)));
    results.extend(report.known.iter().map(|known| known_result(report, known)));
    results
}

fn how_many_fit(results: &[Value]) -> usize {
    let mut bytes = 0;
    for (index, result) in results.iter().enumerate() {
        bytes += result.to_string().len();
        if index == MOST_RESULTS || bytes > MOST_BYTES {
            return index;
        }
    }
    results.len()
}

fn finding_result(report: &Report, finding: &Finding) -> Value {
    let others = finding.other_places();
    let (listed, unlisted) = others.split_at(others.len().min(MOST_RELATED));
    let mut text = format!("{} {}", finding.message, finding.fix);
    if !unlisted.is_empty() {
        let places = count(unlisted.len(), "further place");
        text += &format!(" The JSON report has {places} with this cause.");
    }
    let fingerprint = match finding.places.first() {
        Some(first) => first.fingerprint.clone(),
        // The findings of `diff` have no places.
        None => digest(finding.message.bytes()),
    };
    let place = location(report, &finding.file, finding.line);
    let mut result = result(&finding.rule, finding.severity, &text, &place, &fingerprint);
    if !listed.is_empty() {
        let numbered = listed.iter().zip(1..);
        result["relatedLocations"] = numbered
            .map(|(place, id)| related(report, place, id))
            .collect();
    }
    result
}

/// Without it, a viewer would take a finding that the baseline has for one that was fixed.
fn known_result(report: &Report, finding: &Finding) -> Value {
    let mut result = finding_result(report, finding);
    result["baselineState"] = json!("unchanged");
    result
}

fn related(report: &Report, place: &FindingPlace, id: usize) -> Value {
    json!({
        "id": id,
        "message": message(&format!("{} {}", place.message, place.fix)),
        "physicalLocation": location(report, &place.file, place.line),
    })
}

fn survivor_result(report: &Report, mutant: &Mutant) -> Value {
    let text = mutant.description();
    let place = location(report, &mutant.file, mutant.line);
    let fingerprint = digest(text.bytes());
    result(SURVIVOR_RULE, Severity::Error, &text, &place, &fingerprint)
}

fn looser_result(report: &Report, group: &ChangeGroup) -> Value {
    let place = location(report, &group.first.file, group.first.line);
    let fingerprint = digest(group.first.call.bytes());
    result(
        LOOSER_RULE,
        Severity::Error,
        &group.description(),
        &place,
        &fingerprint,
    )
}

fn case_result(report: &Report, case: &CaseResult) -> Value {
    let text = format!("{}: {}", case.title(), case.cause_in_full());
    let place = location(report, &case.file, case.failing_line());
    let fingerprint = digest(case.title().bytes());
    result(FAILED_CASE, Severity::Error, &text, &place, &fingerprint)
}

fn result(rule: &str, severity: Severity, text: &str, place: &Value, fingerprint: &str) -> Value {
    json!({
        "ruleId": rule,
        "level": severity,
        "message": message(text),
        "locations": [{"physicalLocation": place}],
        "partialFingerprints": {"hookrig/v1": fingerprint},
    })
}

fn message(text: &str) -> Value {
    let text = clip(text, MOST_CHARACTERS);
    // In a message, brackets make links.
    json!({"text": inert(&text).replace('[', "\\[").replace(']', "\\]")})
}

fn location(report: &Report, file: &str, line: usize) -> Value {
    json!({
        "artifactLocation": {"uri": uri(&report.path_from_top(file))},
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
