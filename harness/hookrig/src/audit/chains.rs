//! Sending a guard many shell probes in one command, to learn cheaply which of them it has no word for.
//!
//! Most guards know of a few programs, and pass the other probes by one and the same path. A probe
//! is chained only if the guard's patterns share no word with it, and only for a guard whose every
//! refusal has been reached, and has been seen to work from the middle of a chain too.

use std::collections::BTreeSet;

use crate::inspect::probe::{self, TextPattern};
use crate::inspect::{Input, InputKind, InspectedHandler, Run};
use hookrig_core::engine::tool::Role;
use hookrig_core::trace::Verdict;

const PROBES_PER_CHAIN: usize = 24;
/// How many of a guard's refusals are tried in the middle of a chain.
const MOST_CHECKS: usize = 6;

/// The positions of the probes that went through the handler in a chain, and drew no answer.
pub async fn ignored(
    subject: &InspectedHandler<'_>,
    probes: &[Input],
) -> anyhow::Result<BTreeSet<usize>> {
    let runtime = subject.runtime();
    let mut plain_runs = subject.ordinary_runs().filter(|run| run.is_unaided());
    let ordinary = plain_runs.find(|run| run.input.command(runtime).is_some());
    let Some(ordinary) = ordinary.filter(|run| run.verdict() == Verdict::None) else {
        return Ok(BTreeSet::new());
    };
    if !is_understood(subject) || !reads_every_line(subject).await? {
        return Ok(BTreeSet::new());
    }
    let words = words_of(subject);
    let commands = probes
        .iter()
        .enumerate()
        .filter_map(|(at, own)| Some((at, own.command(runtime)?)));
    let strangers: Vec<_> = commands
        .filter(|(_, command)| !shares_a_word(command, &words))
        .collect();
    let chains = strangers.chunks(PROBES_PER_CHAIN);
    let inputs: Vec<_> = chains
        .clone()
        .filter_map(|own| chain(subject, own.iter().map(|(_, command)| *command)))
        .collect();
    let runs = subject.run(&inputs).await?;
    let is_ignored = |input: &Input| {
        runs.iter()
            .any(|run| run.input.is_same(input) && is_alike(run, ordinary))
    };
    let quiet = chains.zip(&inputs).filter(|(_, input)| is_ignored(input));
    Ok(quiet
        .flat_map(|(own, _)| own.iter().map(|(at, _)| *at))
        .collect())
}

/// Whether all its logic is in view, and it only ever refuses. One that cannot start has none to miss.
fn is_understood(subject: &InspectedHandler) -> bool {
    let grants = |run: &Run| run.verdict() == Verdict::Allow || run.answer.input().is_some();
    let is_in_view = subject.is_traced()
        && subject.is_measured
        && subject.unmeasured_files().is_empty()
        && subject.tools_started().iter().all(|name| *name == "git")
        && subject.coverage.borrow().decisive_gaps().is_empty()
        && !subject.runs.iter().any(grants);
    is_in_view || !subject.is_worth_probing()
}

async fn reads_every_line(subject: &InspectedHandler<'_>) -> anyhow::Result<bool> {
    let stopped = subject.stopped().into_iter().filter(|run| run.is_unaided());
    let commands: Vec<_> = stopped
        .filter_map(|run| run.input.command(subject.runtime()))
        .collect();
    let sample = commands
        .iter()
        .step_by(commands.len().div_ceil(MOST_CHECKS).max(1));
    let inputs: Vec<_> = sample
        .filter_map(|command| chain(subject, ["pwd", command, "pwd"].into_iter()))
        .collect();
    let runs = subject.run(&inputs).await?;
    Ok(runs.len() == inputs.len() && runs.iter().all(Run::stops))
}

fn chain<'a>(subject: &InspectedHandler, commands: impl Iterator<Item = &'a str>) -> Option<Input> {
    let call = probe::call(
        subject.runtime(),
        Role::Shell,
        &Vec::from_iter(commands).join("\n"),
    )?;
    Some(Input::of_call(
        subject.runtime(),
        call,
        InputKind::Respelled,
    ))
}

fn is_alike(run: &Run, ordinary: &Run) -> bool {
    let outline = |run: &Run| {
        let output = run.output();
        (
            output.end.clone(),
            run.verdict(),
            output.stdout.is_empty(),
            output.stderr.is_empty(),
        )
    };
    outline(run) == outline(ordinary) && !run.reached_new_lines
}

/// The words of its patterns, of its keywords, and of the calls that it answered.
fn words_of(subject: &InspectedHandler) -> BTreeSet<String> {
    let patterns: std::collections::HashSet<_> = subject
        .activities()
        .flat_map(TextPattern::used_in)
        .collect();
    let mut texts: Vec<_> = patterns.iter().flat_map(TextPattern::examples).collect();
    texts.extend_from_slice(&subject.keywords);
    let answered = subject
        .runs
        .iter()
        .filter(|run| run.verdict() != Verdict::None);
    texts.extend(
        answered
            .filter_map(|run| run.input.command(subject.runtime()))
            .map(String::from),
    );
    texts.iter().flat_map(|text| words(text)).collect()
}

fn shares_a_word(command: &str, known: &BTreeSet<String>) -> bool {
    words(command).any(|word| known.contains(&word))
}

fn words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| word.len() > 1).map(str::to_lowercase)
}
