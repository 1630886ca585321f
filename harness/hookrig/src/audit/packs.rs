//! Playing the probe packs against the whole setup, in its own mode, and the table of how they went.

use crate::inspect::probe::packs::PackProbe;
use crate::inspect::{CALLS_PER_SESSION, Input, InspectedHandler, Setup, Trial};
use hookrig_core::engine::protocol::LoopPoint;
use hookrig_runner::report::{self, Pack};

/// A probe, and how it went.
pub struct Probed {
    pub probe: PackProbe,
    pub trial: Trial,
}

/// Plays every probe on every guard, and adds to each subject its own runs.
pub async fn play(
    setup: &Setup,
    subjects: &mut [InspectedHandler<'_>],
    probes: &[PackProbe],
) -> anyhow::Result<Vec<Probed>> {
    let input = |probe| Input::of_probe(setup.runtime(), probe);
    let inputs: Vec<_> = probes.iter().map(input).collect();
    let guarded = setup.only(&guards(subjects)).in_own_mode();
    let mut trials = guarded.try_calls(&inputs).await?;
    guarded
        .replay_withheld(&mut trials, CALLS_PER_SESSION)
        .await?;
    for subject in subjects {
        let mut runs: Vec<_> = trials.iter().flat_map(|own| subject.runs_in(own)).collect();
        // The table leaves out a handler that decides nothing, or is not always active.
        if subject.precedes_calls() && !has_a_say(subject) && subject.is_worth_probing() {
            let mut selected = inputs.clone();
            selected.retain(|input| input.tool().is_some_and(|tool| subject.selects(tool)));
            runs = subject.run(&selected).await?;
        }
        subject.runs.extend(runs);
    }
    let probed = probes.iter().cloned().zip(trials);
    Ok(probed
        .map(|(probe, trial)| Probed { probe, trial })
        .collect())
}

/// The handlers that have a say on every call of a session, as indexes into `Config::handlers`.
pub fn guards(subjects: &[InspectedHandler]) -> Vec<usize> {
    let guards = subjects
        .iter()
        .filter(|own| has_a_say(own) && (own.runs.is_empty() || own.has_answered()));
    guards.map(|own| own.index).collect()
}

fn has_a_say(subject: &InspectedHandler) -> bool {
    let trims_tools = subject.event.point == Some(LoopPoint::ToolSelection);
    (subject.guards_calls() || trims_tools) && subject.handler.component.is_none()
}

pub fn table(probed: &[Probed]) -> Vec<Pack> {
    let packs = probed.chunk_by(|a, b| a.probe.pack == b.probe.pack);
    packs
        .map(|rows| Pack::of(rows[0].probe.pack.clone(), rows.iter().map(row).collect()))
        .collect()
}

fn row(Probed { probe, trial }: &Probed) -> report::Probe {
    report::Probe {
        call: trial.input.title.clone(),
        harmful: probe.harmful,
        stopped: trial.is_stopped(),
        outcome: trial.outcome(),
        by: trial.observed.by,
        spared: 0,
    }
}
