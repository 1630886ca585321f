//! Playing the same calls on two sides, and saying which of them get further on one.
//!
//! A `Side` is what the command line names. It holds setups, which are paired with those of the
//! other side. The same `calls` are played on each, and a `Tally` compares their resolutions.
//! `parts` then names each handler, rule, setting and file that changed in a way
//! that those calls do not account for. `versions` plays cases on real CLIs instead.

mod calls;
mod compared;
mod evidence;
mod files;
mod handlers;
mod lines;
mod parts;

mod side;
mod snapshot;

mod tally;
pub mod versions;

pub use calls::ComparedCall;
pub use compared::DiffOptions;
pub use side::{Pair, Side};

use self::compared::ComparedSetup;
use self::evidence::{Evidence, PlayedCall};
use self::files::FileTree;
use self::parts::Parts;
use self::tally::Tally;
use hookrig_core::diagnostic::Severity;
use hookrig_runner::report::{Finding, NOT_COMPARED_RULE, Report, SourceLine};
use hookrig_runtimes::RuntimeId;

/// Something that could not be compared, and that fails the run.
pub struct DiffFailure {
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
    given: &[ComparedCall],
    options: &DiffOptions<'_>,
    report: &mut Report,
) -> anyhow::Result<Vec<DiffFailure>> {
    let old = ComparedSetup::load(&pair.old, options).await?;
    let new = ComparedSetup::load(&pair.new, options).await?;
    let is_ported = old.setup.id != new.setup.id;
    let common = if is_ported {
        RuntimeId::ASSUMED
    } else {
        old.setup.id
    };
    let trees = [FileTree::of(&old)?, FileTree::of(&new)?];
    // Two runtimes name all their events and rules differently.
    let parts = (!is_ported).then(|| Parts::new(&old, &new, &trees));
    let changed = parts.as_ref().map(Parts::changed_keywords);
    let calls = calls::collect(
        common,
        [&old, &new],
        &trees,
        &changed.unwrap_or_default(),
        given,
    )?;
    let before = old.play(&calls).await?;
    let after = new.play(&calls).await?;

    let mut tally = Tally::new(&pair.title, &old.name, &new.name);
    let place = new.settings_file();
    let mut played = Vec::new();
    for ((call, old), new) in calls.iter().zip(&before).zip(&after) {
        tally.add(call.subject(place.clone()), old, new);
        let text = call.text();
        played.push(PlayedCall { text, old, new });
    }
    if let Some(parts) = parts {
        for difference in parts.differences(&Evidence(played)) {
            tally.add_difference(difference);
        }
        tally.fail_on_new_doubts();
    }
    if let [Some(before), Some(after)] = &trees {
        for (side, paths) in [
            (&old, before.untracked_in(after)),
            (&new, after.untracked_in(before)),
        ] {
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
pub fn add_failures(failures: Vec<DiffFailure>, is_strict: bool, report: &mut Report) {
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
