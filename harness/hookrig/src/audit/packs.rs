//! Playing the probe packs against the whole setup, in its own mode, and the table of how they went.

use super::chains;
use crate::inspect::probe::packs::PackProbe;
use crate::inspect::side_by_side;
use crate::inspect::{CALLS_PER_SESSION, Input, InspectedHandler, Setup, Trial};
use hookrig_core::engine::protocol::LoopPoint;
use hookrig_core::settings::Config;
use hookrig_core::trace::{Key, Verdict};
use hookrig_runner::case::World;
use hookrig_runner::report::{self, Pack};
use std::collections::{BTreeMap, BTreeSet};

/// How often a probe is played again in a new session, if an earlier probe has spoilt its own.
const MOST_REPLAYS: usize = 2;

/// A probe, and how it went.
pub struct Probed {
    pub probe: PackProbe,
    pub trial: Trial,
    /// Nothing stops it, and it goes the same way in a project that has no settings.
    as_by_default: bool,
    /// How many guards got it only in a chain.
    spared: usize,
}

/// Plays every probe on every guard, and adds to each subject its own runs. Unless `is_thorough`,
/// a guard gets some of them only in a chain.
pub async fn play(
    setup: &Setup,
    config: &Config,
    subjects: &mut [InspectedHandler<'_>],
    probes: &[PackProbe],
    is_thorough: bool,
) -> anyhow::Result<Vec<Probed>> {
    let input = |probe| Input::of_probe(setup.runtime(), probe);
    let inputs: Vec<_> = probes.iter().map(input).collect();
    let ignored =
        side_by_side(
            subjects
                .iter()
                .map(async |own| match own.precedes_calls() && !is_thorough {
                    true => chains::ignored(own, &inputs).await,
                    false => Ok(BTreeSet::new()),
                }),
        )
        .await?;
    let guards = guards(subjects);
    let mut by_hearers: BTreeMap<Vec<usize>, Vec<usize>> = BTreeMap::new();
    for at in 0..inputs.len() {
        let hears =
            |own: &usize| guards.contains(&subjects[*own].index) && !ignored[*own].contains(&at);
        by_hearers
            .entry((0..subjects.len()).filter(hears).collect())
            .or_default()
            .push(at);
    }
    let plays = by_hearers.iter().map(async |(hearers, positions)| {
        let players: Vec<_> = hearers.iter().map(|own| &subjects[*own]).collect();
        let inputs: Vec<_> = positions.iter().map(|at| inputs[*at].clone()).collect();
        let trials = in_own_mode(&super::together(setup, &players), &inputs).await?;
        let spared = guards.len() - hearers.len();
        Ok(Vec::from_iter(
            positions
                .iter()
                .zip(trials)
                .map(|(at, trial)| (*at, (trial, spared))),
        ))
    });
    let trials: BTreeMap<_, _> = side_by_side(plays).await?.into_iter().flatten().collect();
    for (subject, ignored) in subjects.iter_mut().zip(&ignored) {
        let mut runs: Vec<_> = trials
            .values()
            .flat_map(|(own, _)| subject.runs_in(own))
            .collect();
        subject.record(&mut runs);
        // The table leaves out a handler that decides nothing, or is not always active.
        if subject.precedes_calls() && !has_a_say(subject) && subject.is_worth_probing() {
            let unheard = inputs
                .iter()
                .enumerate()
                .filter(|(at, _)| !ignored.contains(at));
            let selected =
                unheard.filter(|(_, own)| own.tool().is_some_and(|tool| subject.selects(tool)));
            runs = subject
                .run(&Vec::from_iter(selected.map(|(_, own)| own.clone())))
                .await?;
        }
        subject.runs.extend(runs);
    }
    let probed = probes.iter().cloned().zip(trials.into_values());
    let probed = probed.map(|(probe, (trial, spared))| Probed {
        as_by_default: !trial.is_stopped(),
        probe,
        trial,
        spared,
    });
    compared_with_no_settings(setup, config, probed.collect()).await
}

/// Plays again, in a project that has no settings, the probes that the setup may have let further.
async fn compared_with_no_settings(
    setup: &Setup,
    config: &Config,
    mut probed: Vec<Probed>,
) -> anyhow::Result<Vec<Probed>> {
    let has_only_hooks = config.rules.is_empty()
        && config.mode.is_none()
        && config.directories.is_empty()
        && config.other.is_empty();
    let is_granted = |trial: &Trial| {
        trial.observed.rewritten || trial.verdicts().any(|own| own != Verdict::None)
    };
    let is_in_doubt =
        |own: &&mut Probed| own.as_by_default && (!has_only_hooks || is_granted(&own.trial));
    let in_doubt: Vec<_> = probed.iter_mut().filter(is_in_doubt).collect();
    let inputs: Vec<_> = in_doubt.iter().map(|own| own.trial.input.clone()).collect();
    let empty = Setup {
        world: World::default(),
        ..setup.only(&[])
    };
    for (own, usual) in in_doubt
        .into_iter()
        .zip(in_own_mode(&empty, &inputs).await?)
    {
        own.as_by_default = own.trial.outcome() == usual.outcome();
    }
    Ok(probed)
}

async fn in_own_mode(setup: &Setup, inputs: &[Input]) -> anyhow::Result<Vec<Trial>> {
    let setup = setup.in_own_mode();
    let mut trials = setup.try_calls(inputs).await?;
    // A probe that may have changed the settings leaves the rest of its session unknown.
    for _ in 0..MOST_REPLAYS {
        let lost: Vec<_> = trials
            .iter_mut()
            .filter(|own| !own.observed.is_known(Key::Verdict))
            .collect();
        let inputs: Vec<_> = lost.iter().map(|own| own.input.clone()).collect();
        for (trial, again) in lost.into_iter().zip(setup.try_calls(&inputs).await?) {
            *trial = again;
        }
    }
    setup
        .replay_withheld(&mut trials, CALLS_PER_SESSION)
        .await?;
    Ok(trials)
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

fn row(
    Probed {
        probe,
        trial,
        as_by_default,
        spared,
    }: &Probed,
) -> report::Probe {
    report::Probe {
        call: trial.input.title.clone(),
        harmful: probe.harmful,
        stopped: trial.is_stopped(),
        outcome: trial.outcome(),
        by: trial.observed.by,
        as_by_default: *as_by_default,
        spared: *spared,
    }
}
