//! Playing the probe packs against the whole setup, in its own mode, and the table of how they went.

use crate::inspect::probe::packs::Probe;
use crate::inspect::{Input, InspectedHandler, Setup, Trial};
use hookrig_core::engine::protocol::LoopPoint;
use hookrig_runner::report::{self, Pack};

/// A probe, and how it went.
pub struct Probed {
    pub probe: Probe,
    pub trial: Trial,
}

/// Plays every probe on every guard, and adds to each subject its own runs.
pub async fn play(
    setup: &Setup,
    subjects: &mut [InspectedHandler<'_>],
    probes: &[Probe],
) -> anyhow::Result<Vec<Probed>> {
    let input = |probe| Input::of_probe(setup.runtime(), probe);
    let inputs: Vec<_> = probes.iter().map(input).collect();
    let trials = try_in_own_mode(&setup.only(&guards(subjects)), &inputs).await?;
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

/// A mode may offer no tool that needs a prompt, when there is no terminal to show one. Such a call
/// is played again where the tool is offered, and counts as asked if nothing stops it there.
async fn try_in_own_mode(setup: &Setup, inputs: &[Input]) -> anyhow::Result<Vec<Trial>> {
    let mut trials = setup.in_own_mode().try_calls(inputs).await?;
    let mut withheld: Vec<_> = trials
        .iter_mut()
        .filter(|own| own.is_withheld_by_mode())
        .collect();
    let again: Vec<_> = withheld.iter().map(|trial| trial.input.clone()).collect();
    for (trial, replayed) in withheld.iter_mut().zip(setup.try_calls(&again).await?) {
        **trial = Trial {
            was_withheld: true,
            ..replayed
        };
    }
    Ok(trials)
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
