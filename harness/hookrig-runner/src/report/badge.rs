//! The result as a small SVG image, for a README.

use super::Report;
use super::matrix::Grade;
use hookrig_core::diagnostic::Severity;
use hookrig_core::text::count;

/// Each has enough contrast with white text.
const GREEN: &str = "#1a7f37";
const AMBER: &str = "#9a6700";
const RED: &str = "#c1222e";
const GREY: &str = "#59636e";

/// The usual width of a character, in pixels. The text is stretched to fit.
const CHARACTER_WIDTH: usize = 6;
const PADDING: usize = 7;

/// Both texts are hookrig's own words and numbers, so neither needs escaping.
pub fn render(report: &Report) -> String {
    let (label, message, colour) = content(report);
    let [left, right] = [label, &message].map(|text| text.len() * CHARACTER_WIDTH + 2 * PADDING);
    let width = left + right;
    let text = |text: &str, start: usize, room: usize| {
        format!(
            r#"<text x="{}" y="14" textLength="{}" lengthAdjust="spacingAndGlyphs">{text}</text>"#,
            start + PADDING,
            room - 2 * PADDING
        )
    };
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="20" role="img" aria-label="{label}: {message}">
<title>{label}: {message}</title>
<clipPath id="corners"><rect width="{width}" height="20" rx="3"/></clipPath>
<g clip-path="url(#corners)"><rect width="{left}" height="20" fill="#3d444d"/><rect x="{left}" width="{right}" height="20" fill="{colour}"/></g>
<g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">{}{}</g>
</svg>
"##,
        text(label, 0, left),
        text(&message, left, right)
    )
}

fn content(report: &Report) -> (&'static str, String, &'static str) {
    if report.has_scorecard() {
        let (message, colour) = conformance(report);
        return ("Claude Code hooks", message, colour);
    }
    let summary = report.summary;
    let bad_cases = summary.failed + summary.errored;
    let [errors, warnings] =
        [Severity::Error, Severity::Warning].map(|severity| report.count_findings(severity));
    let (message, colour) = match () {
        () if bad_cases > 0 => (
            format!("{bad_cases} of {} failed", bad_cases + summary.passed),
            RED,
        ),
        () if errors > 0 => (count(errors, "error"), RED),
        () if !report.holds() => ("failing".into(), RED),
        () if warnings > 0 => (count(warnings, "warning"), AMBER),
        () if summary.passed > 0 => passed(report),
        () if report.changes.is_some() && report.count_uncompared() > 0 => {
            ("partly compared".into(), AMBER)
        }
        () if report.changes.is_some() => ("nothing looser".into(), GREEN),
        // Only a command that has looked at some setup names a runtime that it follows.
        () if report.cases.is_empty() && report.shard.is_none() && !report.follows.is_empty() => {
            ("no errors".into(), GREEN)
        }
        () => ("nothing checked".into(), GREY),
    };
    ("hooks", message, colour)
}

fn passed(report: &Report) -> (String, &'static str) {
    match report.summary.expected_failures {
        0 => (format!("{} passed", report.summary.passed), GREEN),
        known => (
            format!(
                "{} passed, {known} known to fail",
                report.summary.passed - known
            ),
            AMBER,
        ),
    }
}

fn conformance(report: &Report) -> (String, &'static str) {
    let scores = report.scores();
    let [score] = &scores[..] else {
        return (format!("{} compared", count(scores.len(), "agent")), GREY);
    };
    let counts = format!("{}/{}", score.passed, score.scored);
    let message = format!("{}% ({counts})", score.percent());
    match score.grade() {
        // A part of the profile earns no score.
        _ if score.left_out > 0 => (format!("{counts}, partial run"), GREY),
        Grade::Passed => (message, GREEN),
        Grade::Failed => (message, AMBER),
        Grade::Unsafe => (format!("{message}, {} unsafe", score.unsafe_failures), RED),
        Grade::Skipped => ("nothing checked".into(), GREY),
    }
}
