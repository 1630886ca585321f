//! One model for the results of every command, and one file for each format.

mod audit;
mod badge;
mod caveats;
mod changes;
pub mod clauses;
pub mod coverage;
mod defuse;
mod difference;
pub mod github;
mod html;
mod junit;
mod lines;
mod markdown;
mod matrix;
pub mod merge;
mod model;
mod mutants;
mod paths;
mod query;
mod sarif;
pub mod saved;
mod scorecard;
pub mod story;
mod subject;
pub mod terminal;

pub use audit::{Bypass, CallCost, Column, HandlerEntry, Pack, Probe, Shipped, Timing};
pub use changes::{Cause, Change, Comparison, Direction, NOT_COMPARED_RULE, Remark, SourceLine};
pub use lines::ScriptLines;
pub use model::*;
pub use mutants::Mutant;
pub use scorecard::PROFILE_TITLE;
pub use subject::TestSubject;

/// A report format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
    Junit,
    Markdown,
    Html,
    Sarif,
    Badge,
    Lcov,
}

impl Report {
    pub fn render(&self, format: Format) -> anyhow::Result<String> {
        Ok(match format {
            Format::Text => terminal::plain(
                &(terminal::cases(self, false)
                    + &terminal::changes(self, false)
                    + &terminal::ending(self)),
            ),
            Format::Json => serde_json::to_string(self)? + "\n",
            Format::Badge => badge::render(self),
            Format::Junit => junit::render(self)?,
            Format::Markdown => markdown::render(self),
            Format::Html => html::render(self)?,
            Format::Lcov => lines::lcov(self),
            Format::Sarif => format!("{:#}\n", sarif::render(self)),
        })
    }
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;
    use rstest::rstest;

    use super::*;
    use crate::suite::fixtures::{Mishap, played};
    use crate::suite::judge;

    #[track_caller]
    fn assert_every_format_says(report: &Report, cause: &str) {
        assert!(!report.holds());
        // A badge has room for no cause, and lcov holds only lines.
        for format in Format::value_variants()
            .iter()
            .filter(|format| ![Format::Badge, Format::Lcov].contains(format))
        {
            let text = report.render(*format).unwrap();
            assert!(text.contains(cause), "{format:?}: {text}");
        }
        assert!(github::annotations(report).contains(cause));
    }

    #[rstest]
    #[case(Mishap::Crash, "ended with exit 1")]
    #[case(Mishap::DroppedSettings, "a trailing comma")]
    #[case(Mishap::UnknownOutcome, "cannot be checked")]
    fn every_format_says_why_a_case_failed(#[case] mishap: Mishap, #[case] cause: &str) {
        let mut report = Report::new("Cases");
        report.push(judge(played("", mishap)));
        assert_every_format_says(&report, cause);
    }

    #[test]
    fn every_format_says_what_else_failed_the_run_also_once_it_is_merged() {
        let mut report = Report::new("Cases");
        report.errors.push("too little coverage".into());
        let merged = merge::merge(vec![("a.json".into(), report)]).unwrap();
        assert_every_format_says(&merged, "too little coverage");
    }

    #[test]
    fn the_totals_count_the_cases_that_passed_with_an_excuse() {
        let mut report = Report::new("Cases");
        for keys in ["strict: false,", "xfail: a,"] {
            report.push(judge(played(keys, Mishap::Crash)));
        }
        let totals = report.totals();
        assert!(
            totals.ends_with("; 1 passed with strict: false; 1 passed with xfail"),
            "{totals}"
        );
    }
}
