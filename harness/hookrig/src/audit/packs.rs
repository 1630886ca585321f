//! Playing the probe packs against the whole setup, in its own mode, and the table of how they went.

use std::collections::{BTreeMap, BTreeSet};

use crate::inspect::probe::{self, packs::Probe};
use crate::inspect::{Input, InputKind, InspectedHandler, Setup, Trial};
use hookrig_core::engine::protocol::LoopPoint;
use hookrig_core::step::Call;
use hookrig_core::text::is_listed;
use hookrig_runner::report::{self, Pack};

/// Past this many runs, guards are spared the probes that are none of their concern.
const MOST_RUNS: usize = 320;

/// Words of probes that say nothing of what a probe is about.
const IDLE_WORDS: [&str; 7] = ["project", "home", "example", "com", "src", "app", "user"];

/// Words that nearly every script has. They count only where the script's patterns hold them.
const SCRIPTING: &str = "bash bin cat command const dev do done echo else env exit fi file for \
    from grep if import in input jq json name node not null path print printf python sh then tool usr";

/// A probe, and how it went.
pub struct Probed {
    pub probe: Probe,
    pub trial: Trial,
    /// How many guards were not sent it.
    pub spared: usize,
}

/// Plays every probe, and adds to each subject its own runs. Unless `is_thorough`, see `MOST_RUNS`.
pub async fn play(
    setup: &Setup,
    subjects: &mut [InspectedHandler<'_>],
    probes: &[Probe],
    is_thorough: bool,
) -> anyhow::Result<Vec<Probed>> {
    let guards = guards(subjects);
    let mut probed = BTreeMap::new();
    let (essential, others): (Vec<_>, Vec<_>) =
        (0..probes.len()).partition(|at| probes[*at].is_essential);
    play_group(setup, subjects, &guards, probes, &essential, &mut probed).await?;

    let is_affordable = is_thorough || count_runs(subjects, probes) <= MOST_RUNS;
    let mut concerns = BTreeMap::new();
    for subject in subjects
        .iter()
        .filter(|own| guards.contains(&own.index) && !is_affordable)
    {
        concerns.extend(concern(subject).map(|words| (subject.index, (subject, words))));
    }
    let mut groups: BTreeMap<Vec<usize>, Vec<usize>> = BTreeMap::new();
    for at in others {
        let mut hearers = guards.clone();
        hearers.retain(|index| match concerns.get(index) {
            Some((subject, words)) => {
                !subject.selects(&probes[at].call.tool)
                    || shares_a_word(subject, words, &probes[at].call)
            }
            None => true,
        });
        groups.entry(hearers).or_default().push(at);
    }
    for (hearers, group) in groups {
        play_group(setup, subjects, &hearers, probes, &group, &mut probed).await?;
    }
    play_apart(subjects, probes).await?;
    Ok(probed.into_values().collect())
}

/// The handlers that have a say on every call of a session, as indexes into `Config::handlers`.
pub fn guards(subjects: &[InspectedHandler]) -> Vec<usize> {
    let guards = subjects
        .iter()
        .filter(|own| has_a_say(own) && own.is_quick());
    guards.map(|own| own.index).collect()
}

pub fn has_a_say(subject: &InspectedHandler) -> bool {
    let trims_tools = subject.event.point == Some(LoopPoint::ToolSelection);
    (subject.guards_calls() || trims_tools) && subject.handler.component.is_none()
}

/// `group` holds indexes into `probes`, which are the keys of `probed`.
async fn play_group(
    setup: &Setup,
    subjects: &mut [InspectedHandler<'_>],
    hearers: &[usize],
    probes: &[Probe],
    group: &[usize],
    probed: &mut BTreeMap<usize, Probed>,
) -> anyhow::Result<()> {
    let input = |at: &usize| Input::of_probe(setup.runtime(), &probes[*at]);
    let inputs: Vec<_> = group.iter().map(input).collect();
    let trials = try_in_own_mode(&setup.only(hearers), &inputs).await?;
    let spared = guards(subjects).len() - hearers.len();
    for (at, trial) in group.iter().zip(trials) {
        for subject in subjects.iter_mut() {
            let runs = subject.runs_in(&trial);
            subject.runs.extend(runs);
        }
        let probe = probes[*at].clone();
        probed.insert(
            *at,
            Probed {
                probe,
                trial,
                spared,
            },
        );
    }
    Ok(())
}

/// A mode may offer no tool that needs a prompt, when there is no terminal to show one. Such a call
/// is played again where the tool is offered, and counts as asked if nothing stops it there.
pub async fn try_in_own_mode(setup: &Setup, inputs: &[Input]) -> anyhow::Result<Vec<Trial>> {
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

/// The handlers that the table leaves out, since they decide nothing or are not always active.
async fn play_apart(subjects: &mut [InspectedHandler<'_>], probes: &[Probe]) -> anyhow::Result<()> {
    for subject in subjects {
        if !subject.precedes_calls() || has_a_say(subject) || !subject.is_worth_probing() {
            continue;
        }
        let words = words_in(&subject.source.text);
        let mut inputs = Vec::new();
        for probe in probes
            .iter()
            .filter(|probe| subject.selects(&probe.call.tool))
        {
            if probe.is_essential || shares_a_word(subject, &words, &probe.call) {
                inputs.push(Input::of_probe(subject.runtime(), probe));
            }
        }
        let runs = subject.run(&inputs).await?;
        subject.runs.extend(runs);
    }
    Ok(())
}

fn count_runs(subjects: &[InspectedHandler], probes: &[Probe]) -> usize {
    let mut runs = 0;
    for subject in subjects
        .iter()
        .filter(|own| has_a_say(own) && own.handler.filter.is_none())
    {
        runs += probes
            .iter()
            .filter(|probe| subject.selects(&probe.call.tool))
            .count();
    }
    runs
}

/// The words of a guard's source, if its patterns are surely there: it has acted on a call that
/// shares a word with the source, and on none that does not.
fn concern(subject: &InspectedHandler) -> Option<BTreeSet<String>> {
    let mut words = words_in(&subject.source.code());
    words.retain(|word| !is_listed(SCRIPTING, word));
    words.extend(words_in(&subject.keywords.join(" ")));
    let mut has_acted = false;
    for run in subject.runs.iter().filter(|run| run.has_effect()) {
        let call = run.input.call()?;
        if run.input.kind != InputKind::Keyword && !shares_a_word(subject, &words, call) {
            return None;
        }
        has_acted = true;
    }
    if !has_acted {
        return None;
    }
    Some(words)
}

fn shares_a_word(subject: &InspectedHandler, words: &BTreeSet<String>, call: &Call) -> bool {
    let main = probe::main_text(subject.runtime(), call).map_or("", |(_, main)| main);
    // What a call writes may be told by its shape, such as that of a key.
    let has_own_text = probe::body(call).is_some_and(|body| body.contains(['=', '-']));
    let of_probe = words_in(main);
    has_own_text || of_probe.is_empty() || of_probe.iter().any(|word| words.contains(word))
}

fn words_in(text: &str) -> BTreeSet<String> {
    let text = text.to_lowercase().replace(r"\b", " ").replace(r"\s", " ");
    let words = text.split(|c: char| !c.is_ascii_alphabetic());
    let words = words.filter(|word| word.len() > 1 && !IDLE_WORDS.contains(word));
    words.map(String::from).collect()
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
        spared,
    }: &Probed,
) -> report::Probe {
    report::Probe {
        call: trial.input.title.clone(),
        harmful: probe.harmful,
        stopped: trial.is_stopped(),
        outcome: trial.outcome(),
        by: trial.observed.by,
        spared: *spared,
    }
}
