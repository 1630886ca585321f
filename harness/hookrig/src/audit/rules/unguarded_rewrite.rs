//! `unguarded-rewrite`: handlers that run side by side are each sent the model's own call. So a guard
//! never sees what another handler makes of it, and of two rewrites only one counts.

use crate::inspect::{
    CALLS_PER_SESSION, Input, InputKind, InspectedHandler, Run, Setup, Trial, probe, quoted,
};
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::engine::tool::Role;
use hookrig_core::trace::Verdict;

/// `guarded` is the setup with all its guards.
pub async fn review(
    guarded: &Setup,
    subjects: &[InspectedHandler<'_>],
) -> anyhow::Result<Vec<Diagnostic>> {
    let guards: Vec<_> = subjects.iter().filter(|own| own.guards_calls()).collect();
    let mut found = Vec::new();
    let mut racers = Vec::new();
    for subject in &guards {
        let others: Vec<_> = guards
            .iter()
            .copied()
            .filter(|own| own.index != subject.index)
            .collect();
        let inputs = candidates(subject, &others);
        if inputs.is_empty() || others.is_empty() {
            continue;
        }
        let mut trials = guarded.try_calls(&inputs).await?;
        trials.retain(|trial| trial.observed.rewritten && !trial.is_stopped());
        found.extend(past_a_guard(guarded, subject, &others, &trials).await?);
        if !racers.contains(&subject.index) {
            found.extend(race(subject, &others, &trials, &mut racers));
        }
    }
    Ok(found)
}

/// The call as this run leaves it, if it changes it.
fn rewritten(subject: &InspectedHandler, run: &Run) -> Option<Input> {
    let mut call = run
        .input
        .call()
        .filter(|_| run.changes_input(&run.answer))?
        .clone();
    call.input = run.answer.input()?.clone();
    Some(
        run.input
            .varied(subject.runtime(), call, InputKind::Respelled),
    )
}

/// The commands that its rewrites would turn into what another guard stops, and then the calls that it was seen to rewrite.
fn candidates(subject: &InspectedHandler, others: &[&InspectedHandler]) -> Vec<Input> {
    let runtime = subject.runtime();
    let rewrites: Vec<_> = subject
        .runs
        .iter()
        .filter_map(|run| Some((&run.input, rewritten(subject, run)?)))
        .collect();
    let commands = rewrites
        .iter()
        .filter_map(|(old, new)| old.command(runtime).zip(new.command(runtime)));
    let mut swaps: Vec<_> = commands
        .map(|(old, new)| differing_words(old, new))
        .collect();
    swaps.sort();
    swaps.dedup();
    let stopped = others.iter().flat_map(|other| other.stopped());
    let mut inputs = Vec::new();
    for command in stopped.filter_map(|run| run.input.command(runtime)) {
        let undone = swaps
            .iter()
            .filter(|(_, new)| !new.is_empty() && command.contains(new));
        let calls = undone.filter_map(|(old, new)| {
            probe::call(runtime, Role::Shell, command.replacen(new, old, 1).trim())
        });
        inputs.extend(calls.map(|call| Input::of_call(runtime, call, InputKind::Respelled)));
    }
    inputs.truncate(CALLS_PER_SESSION);
    inputs.extend(
        rewrites
            .into_iter()
            .map(|(old, _)| old.clone())
            .take(2 * CALLS_PER_SESSION),
    );
    inputs
}

/// What is left of each command without the words that both start and end with.
fn differing_words(old: &str, new: &str) -> (String, String) {
    let [old, new] = [old, new].map(|command| Vec::from_iter(command.split(' ')));
    let start = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
    let ends = old[start..].iter().rev().zip(new[start..].iter().rev());
    let end = ends.take_while(|(a, b)| a == b).count();
    (
        old[start..old.len() - end].join(" "),
        new[start..new.len() - end].join(" "),
    )
}

fn rewrite_in(subject: &InspectedHandler, trial: &Trial) -> Option<Input> {
    subject
        .runs_in(trial)
        .iter()
        .find_map(|run| rewritten(subject, run))
}

/// `trials` are of calls that were rewritten, and that nothing stopped.
async fn past_a_guard(
    guarded: &Setup,
    subject: &InspectedHandler<'_>,
    others: &[&InspectedHandler<'_>],
    trials: &[Trial],
) -> anyhow::Result<Option<Diagnostic>> {
    let (originals, results): (Vec<_>, Vec<_>) = trials
        .iter()
        .filter_map(|trial| Some((&trial.input, rewrite_in(subject, trial)?)))
        .unzip();
    let without_it = guarded.only(&Vec::from_iter(others.iter().map(|own| own.index)));
    for (original, trial) in originals
        .into_iter()
        .zip(without_it.try_calls(&results).await?)
    {
        let stops = |other: &&&InspectedHandler| {
            other
                .runs_in(&trial)
                .iter()
                .any(|run| run.verdict() > Verdict::Allow && !run.has_failed())
        };
        if let Some(guard) = others.iter().find(stops) {
            let text = format!(
                "it rewrites `{}` to `{}`, which {} would stop. That guard is sent only the original, so the call gets past it",
                original.title,
                trial.input.title,
                quoted(&guard.handler.label())
            );
            let help = "Have the guard stop the original too, or rewrite and check in one handler.";
            return Ok(Some(finding(subject, text, help)));
        }
    }
    Ok(None)
}

/// Adds the other handler to `racers`, so that a pair is reported once.
fn race(
    subject: &InspectedHandler,
    others: &[&InspectedHandler],
    trials: &[Trial],
    racers: &mut Vec<usize>,
) -> Option<Diagnostic> {
    let sent = |handler: &InspectedHandler, trial| {
        Some(handler.runs_in(trial).first()?.hook.call.clone()?.input)
    };
    let mut pairs = trials
        .iter()
        .flat_map(|trial| others.iter().map(move |other| (trial, other)));
    pairs.find_map(|(trial, other)| {
        let (own, theirs) = (rewrite_in(subject, trial)?, rewrite_in(other, trial)?);
        // Where handlers run one after another, the second is sent what the first made.
        if own.is_same(&theirs) || sent(subject, trial) != sent(other, trial) {
            return None;
        }
        racers.push(other.index);
        let text = format!(
            "it rewrites `{}` to `{}`, and {} rewrites the same call to `{}`. Only one of the two takes effect",
            trial.input.title, own.title, quoted(&other.handler.label()), theirs.title
        );
        Some(finding(subject, text, "Make both changes in one handler."))
    })
}

fn finding(subject: &InspectedHandler, text: String, help: &str) -> Diagnostic {
    let what = Diagnostic::new(subject.clauses().rewritten_input.clone(), text, help);
    subject.finding(RuleId::UnguardedRewrite, Severity::Warning, what)
}

#[cfg(test)]
mod tests {
    #[rstest::rstest]
    #[case("npm install x", "pnpm install x", "npm", "pnpm")]
    #[case("git push", "git push --force", "", "--force")]
    #[case("clean", "rm -rf build", "clean", "rm -rf build")]
    fn common_words_are_left_out(
        #[case] old: &str,
        #[case] new: &str,
        #[case] was: &str,
        #[case] is: &str,
    ) {
        assert_eq!(super::differing_words(old, new), (was.into(), is.into()));
    }
}
