//! One whole session across the handlers, for those that wait for what another leaves behind.

use crate::inspect::{Input, InputKind, InspectedHandler, Setup, inputs};
use hookrig_core::engine::protocol::LoopPoint;

/// How many inputs of each handler the session has, and how many in all.
const INPUTS_PER_HANDLER: usize = 2;
const MOST_INPUTS: usize = 12;

/// Adds to each subject the runs in which it gets further than it did alone.
pub async fn play(setup: &Setup, subjects: &mut [InspectedHandler<'_>]) -> anyhow::Result<()> {
    let leaves_state = |own: &InspectedHandler| own.activities().any(|run| !run.written.is_empty());
    let may_wait = |own: &InspectedHandler| {
        own.coverage.borrow().has_gaps()
            && own.activities().any(|run| !run.missing_files.is_empty())
    };
    let mut players: Vec<_> = subjects
        .iter()
        .filter(|own| own.is_worth_probing())
        .collect();
    players.retain(|own| leaves_state(own) || may_wait(own));
    let is_waited_for = |giver: &&InspectedHandler| {
        leaves_state(giver)
            && players
                .iter()
                .any(|own| own.index != giver.index && may_wait(own))
    };
    if !players.iter().any(is_waited_for) {
        return Ok(());
    }
    players.sort_by_key(|own| position(own));
    let mut steps: Vec<Input> = Vec::new();
    for input in players.iter().flat_map(|own| inputs_that_write(own)) {
        if !steps.iter().any(|known| known.is_same(&input)) {
            steps.push(Input {
                kind: InputKind::InSession,
                ..input
            });
        }
    }
    // The end of the turn and of the session come last, and are what most handlers wait for.
    steps.drain(
        MOST_INPUTS.min(steps.len()) / 2..steps.len() - MOST_INPUTS.min(steps.len()).div_ceil(2),
    );
    let trials = super::together(setup, &players)
        .play(&steps, MOST_INPUTS)
        .await?
        .trials;
    for subject in subjects {
        let mut runs: Vec<_> = trials
            .iter()
            .flat_map(|trial| subject.runs_in(trial))
            .collect();
        subject.record(&mut runs);
        subject
            .runs
            .extend(runs.into_iter().filter(|run| run.reached_new_lines));
    }
    Ok(())
}

/// Where in a session its event comes.
fn position(subject: &InspectedHandler) -> u8 {
    match subject.event.point {
        Some(LoopPoint::SessionStart) => 0,
        Some(LoopPoint::Prompt) => 1,
        _ if subject.event.has_tool() => 2,
        Some(LoopPoint::SessionEnd) => 4,
        _ => 3,
    }
}

/// Those on which it wrote something, or else its ordinary one.
fn inputs_that_write(subject: &InspectedHandler) -> Vec<Input> {
    let runs = subject
        .runs
        .iter()
        .rev()
        .filter(|run| run.is_unaided() && !run.stops());
    let writing = runs.filter(|run| run.reached_new_lines && !run.activity().written.is_empty());
    let found: Vec<_> = writing
        .take(INPUTS_PER_HANDLER)
        .map(|run| run.input.clone())
        .collect();
    if found.is_empty() {
        inputs::representative(subject, 1)
    } else {
        found
    }
}
