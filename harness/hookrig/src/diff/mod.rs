//! Playing the same calls on two sides, and saying which of them get further on one.
//!
//! A `Side` is what the command line names. It holds setups, which are paired with those of the
//! other side. Calls are drawn from both, and played on each, and each `Reading` is set beside its
//! twin in a `Tally`. `parts` then names each handler, rule, setting and file that changed in a way
//! that those calls do not account for. `versions` plays cases on real CLIs instead.

mod draw;
mod evidence;
mod files;
mod handlers;
mod lines;
mod parts;
mod reading;
mod setup;
mod side;
mod snapshot;
mod stage;
mod tally;
pub mod versions;

pub use draw::Given;
pub use side::{Pair, Side};
pub use stage::Surroundings;

use self::evidence::{Evidence, PlayedCall};
use self::files::FileTree;
use self::parts::Parts;
use self::setup::Setup;
use self::tally::Tally;
use hookrig_core::diagnostic::Severity;
use hookrig_runner::report::{Finding, NOT_COMPARED_RULE, Report, SourceLine};
use hookrig_runtimes::RuntimeId;

/// Something that could not be compared, and that fails the run.
pub struct Failure {
    /// The title of its comparison.
    comparison: String,
    sentence: String,
    place: SourceLine,
    /// Whether it fails only under `--strict`, since nothing points to a change there.
    needs_strict: bool,
}

/// Compares two setups on the mock, and adds the result to the report.
pub async fn compare(
    pair: &Pair,
    given: &[Given],
    surroundings: &Surroundings<'_>,
    report: &mut Report,
) -> anyhow::Result<Vec<Failure>> {
    let old = Setup::load(&pair.old, surroundings).await?;
    let new = Setup::load(&pair.new, surroundings).await?;
    let is_ported = old.id() != new.id();
    let terms = if is_ported {
        RuntimeId::ASSUMED
    } else {
        old.id()
    };
    let trees = [FileTree::of(&old)?, FileTree::of(&new)?];
    // Two runtimes name all their events and rules differently.
    let parts = (!is_ported).then(|| Parts::new(&old, &new, &trees));
    let changed = parts.as_ref().map(Parts::changed_keywords);
    let trials = draw::trials(
        terms,
        [&old, &new],
        &trees,
        &changed.unwrap_or_default(),
        given,
    )?;
    let old_readings = old.play(&trials).await?;
    let new_readings = new.play(&trials).await?;

    let mut tally = Tally::new(&pair.title, &old.name, &new.name);
    let place = new.settings_file();
    let mut calls = Vec::new();
    for ((trial, old), new) in trials.iter().zip(&old_readings).zip(&new_readings) {
        tally.add(trial.subject(place.clone()), old, new);
        let text = trial.text();
        calls.push(PlayedCall { text, old, new });
    }
    if let Some(parts) = parts {
        for difference in parts.differences(&Evidence(calls)) {
            tally.add_difference(difference);
        }
        tally.fail_on_new_doubts();
    }
    if let [Some(before), Some(after)] = &trees {
        for (side, paths) in [(&old, before.lent_to(after)), (&new, after.lent_to(before))] {
            for path in paths {
                tally.add_untracked(side.place_of_file(path));
            }
        }
    }
    for note in [old.notes(&new), new.notes(&old)].concat() {
        report.note(note);
    }
    Ok(tally.finish(report))
}

/// Makes each failure an error of the report, so that every format shows it.
pub fn add_failures(failures: Vec<Failure>, is_strict: bool, report: &mut Report) {
    for failure in failures
        .into_iter()
        .filter(|one| is_strict || !one.needs_strict)
    {
        let message = match report.comparisons.len() {
            1 => failure.sentence,
            _ => format!("{}: {}", failure.comparison, failure.sentence),
        };
        report.findings.push(Finding {
            rule: NOT_COMPARED_RULE.into(),
            severity: Severity::Error,
            file: failure.place.file,
            line: failure.place.line,
            message,
            fix: "Review this yourself. --cases and --from add calls that may show its effect."
                .into(),
            clause: None,
            places: Vec::new(),
            edits: Vec::new(),
            unsafe_edits: Vec::new(),
            activates: Vec::new(),
            excerpt: None,
        });
    }
}
