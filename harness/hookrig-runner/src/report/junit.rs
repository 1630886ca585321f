//! Results as JUnit XML: a suite for each file, and a test for each case or finding.

use std::time::Duration;

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::{CaseResult, Comparison, Finding, Report, Status, terminal};
use hookrig_core::diagnostic::Severity;
use hookrig_core::text::inert;

pub fn render(report: &Report) -> anyhow::Result<String> {
    let mut junit = quick_junit::Report::new("hookrig");
    for cases in report.cases.chunk_by(|a, b| a.file == b.file) {
        let mut suite = TestSuite::new(&*inert(&cases[0].file));
        suite.add_test_cases(cases.iter().map(case_test));
        junit.add_test_suite(suite);
    }
    if let Some(verdict) = &report.verdict {
        junit.add_test_suite(inventory(report, verdict));
    }
    for comparison in &report.comparisons {
        junit.add_test_suite(comparison_suite(report, comparison));
    }
    if !report.findings.is_empty() {
        let mut suite = TestSuite::new("findings");
        suite.add_test_cases(report.findings.iter().map(finding_test));
        junit.add_test_suite(suite);
    }
    if !report.mutants.is_empty() {
        let mut suite = TestSuite::new("mutants");
        suite.add_test_cases(report.mutants.iter().map(mutant_test));
        junit.add_test_suite(suite);
    }
    if !report.errors.is_empty() {
        let mut suite = TestSuite::new("run");
        suite.add_test_cases(report.errors.iter().map(|error| error_test(error)));
        junit.add_test_suite(suite);
    }
    // Jenkins's schema, the usual one, has no place for a total of skipped tests on the root.
    let skipped: usize = junit.test_suites.iter().map(|suite| suite.skipped).sum();
    let total = format!(" skipped=\"{skipped}\"");
    Ok(junit.to_string()?.replacen(&total, "", 1))
}

/// A test for each handler, which is skipped if the handler was not fully audited.
fn inventory(report: &Report, verdict: &str) -> TestSuite {
    let mut suite = TestSuite::new("inventory");
    for entry in &report.inventory {
        let name = format!(
            "{} at line {}: {}",
            entry.occasion(),
            entry.line,
            entry.handler
        );
        let mut test = TestCase::new(&*inert(&name), TestCaseStatus::success());
        if let Some(cause) = &entry.not_audited {
            test.status = TestCaseStatus::skipped();
            test.status.set_message(&*inert(cause));
        }
        let mut facts = entry.facts();
        facts.extend(entry.cost().map(|cost| ("costs", cost)));
        test.set_classname(&*inert(&entry.file));
        test.set_system_out(lines(&facts));
        suite.add_test_case(test);
    }
    suite.set_system_out(format!(
        "{}\n{}",
        inert(verdict),
        lines(&report.shipments())
    ));
    suite
}

fn lines(facts: &[(impl AsRef<str>, String)]) -> String {
    let mut text = String::new();
    for (label, what) in facts {
        text += &format!("{}: {}\n", inert(label.as_ref()), inert(what));
    }
    text
}

fn error_test(error: &str) -> TestCase {
    let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
    status.set_message(&*inert(error));
    let mut test = TestCase::new(&*inert(error), status);
    test.set_classname("hookrig");
    test
}

fn mutant_test(mutant: &super::Mutant) -> TestCase {
    let name = format!("a case notices if {} (line {})", mutant.change, mutant.line);
    let mut test = TestCase::new(&*inert(&name), TestCaseStatus::success());
    if !mutant.caught {
        test.status = TestCaseStatus::non_success(NonSuccessKind::Failure);
        test.status.set_message(&*inert(&mutant.cause()));
        let text = mutant.description();
        test.status
            .set_description(Vec::from_iter(text.lines().map(inert)).join("\n"));
    }
    test.set_classname(&*inert(&mutant.file));
    test
}

/// A test for each cause of change, which fails if it loosens. What was not compared is skipped.
fn comparison_suite(report: &Report, comparison: &Comparison) -> TestSuite {
    let mut tests = Vec::new();
    for group in report.change_groups(comparison) {
        let name = format!("{}, such as {}", group.heading(), group.first.call);
        let mut test = TestCase::new(&*inert(&name), TestCaseStatus::success());
        if group.is_looser() {
            test.status = TestCaseStatus::non_success(NonSuccessKind::Failure);
            test.status.set_message(&*inert(&group.description()));
        }
        test.set_system_out(&*inert(&group.description()));
        tests.push(test);
    }
    for note in &comparison.differing {
        let name = format!("{}: {}", note.call, note.reason);
        tests.push(TestCase::new(&*inert(&name), TestCaseStatus::success()));
    }
    for gap in comparison.gaps().iter().chain(&comparison.unwitnessed) {
        tests.push(TestCase::new(&*inert(gap), TestCaseStatus::skipped()));
    }
    let unchanged = format!("{} unchanged", comparison.unchanged);
    tests.push(TestCase::new(unchanged, TestCaseStatus::success()));
    let title = inert(&comparison.title);
    for test in &mut tests {
        test.set_classname(&*title);
    }
    let mut suite = TestSuite::new(&*title);
    suite.add_test_cases(tests);
    suite
}

fn case_test(case: &CaseResult) -> TestCase {
    let mut status = match case.status {
        Status::Passed => TestCaseStatus::success(),
        Status::Failed => TestCaseStatus::non_success(NonSuccessKind::Failure),
        Status::Errored => TestCaseStatus::non_success(NonSuccessKind::Error),
        Status::Skipped => TestCaseStatus::skipped(),
    };
    status.set_message(&*inert(&case.cause()));
    if case.is_bad() {
        status.set_type(case.status.to_string());
        status.set_description(terminal::plain(&terminal::case(case, false)));
    }
    let mut test = TestCase::new(&*inert(&case.title()), status);
    if !case.failures.is_empty() {
        let lines = case
            .failures
            .iter()
            .map(|failure| format!("{}\n", inert(&failure.to_string())));
        test.set_system_err(lines.collect::<String>());
    }
    test.set_classname(&*inert(&case.file));
    test.set_time(Duration::try_from_secs_f64(case.millis / 1e3).unwrap_or_default());
    test
}

/// Only an error fails its test, as only an error fails the command.
fn finding_test(finding: &Finding) -> TestCase {
    let name = format!("{} at line {}", finding.rule, finding.line);
    let mut said = format!("{}: {} {}", finding.severity, finding.message, finding.fix);
    for place in finding.other_places() {
        said += &format!(" Also at {}:{}.", place.file, place.line);
    }
    let mut test = TestCase::new(&*inert(&name), TestCaseStatus::success());
    if finding.severity == Severity::Error {
        test.status = TestCaseStatus::non_success(NonSuccessKind::Failure);
        test.status.set_type(&*inert(&finding.rule));
        test.status.set_message(&*inert(&said));
    }
    test.set_classname(&*inert(&finding.file));
    test.set_system_out(&*inert(&said));
    test
}
