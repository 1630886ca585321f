//! Playing the same calls on two sides, and saying which of them get further on one.
//!
//! A `Side` is what the command line names. It holds setups, which are paired with those of the
//! other side. Calls are drawn from both, and played on each, and each `Reading` is set beside its
//! twin in a `Tally`. `versions` does the last two steps on real CLIs, with cases for calls.

mod draw;
mod parts;
mod reading;
mod setup;
mod side;
mod stage;
mod tally;
pub mod versions;

pub use draw::Given;
pub use side::{Pair, Side};
pub use stage::Surroundings;

use self::setup::Setup;
use self::tally::Tally;
use hookrig_runner::report::Report;
use hookrig_runtimes::RuntimeId;

/// Compares two setups on the mock, and adds the result to the report.
pub async fn compare(
    pair: &Pair,
    given: &[Given],
    surroundings: &Surroundings<'_>,
    report: &mut Report,
) -> anyhow::Result<()> {
    let old = Setup::load(&pair.old, surroundings).await?;
    let new = Setup::load(&pair.new, surroundings).await?;
    let is_ported = old.id() != new.id();
    let terms = if is_ported {
        RuntimeId::ASSUMED
    } else {
        old.id()
    };
    let trials = draw::trials(terms, [&old, &new], given)?;
    let old_readings = old.play(&trials).await?;
    let new_readings = new.play(&trials).await?;

    let mut tally = Tally::new(&pair.title, &old.name, &new.name);
    let mut witnessed = Vec::new();
    for ((trial, before), after) in trials.iter().zip(&old_readings).zip(&new_readings) {
        if tally.add(trial.subject(new.settings_file()), before, after) {
            witnessed.extend(before.involved.iter().chain(&after.involved));
        }
    }
    // Two runtimes name all their events and rules differently.
    if !is_ported {
        tally.comparison.unwitnessed = parts::unwitnessed(&old, &new, &witnessed);
    }
    tally.finish(report);
    for note in [old.notes(&new), new.notes(&old)].concat() {
        report.note(note);
    }
    Ok(())
}
