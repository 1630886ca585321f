//! `missed-spelling`: a guard stops a call, and the setup lets another spelling of it through.
//!
//! Each kind of spelling is tried on a few of the calls that the guard stops, until it gets one through.
//! Pairs are made only of kinds that are stopped alone, and a change to every word is cut down to one,
//! so each bypass is as small as it can be.

use std::collections::BTreeSet;

use crate::inspect::probe::{
    self,
    spellings::{self, Spelling, SpellingIntent},
};
use crate::inspect::{Input, InputKind, InspectedHandler, Run, Setup, Trial};
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::step::{Action, Call};
use hookrig_core::text::count;
use hookrig_core::trace::{Outcome, Verdict};
use hookrig_runner::report::Bypass;

/// On how many of the programs that a guard stops each kind is tried. Each other tool has one call.
const MOST_PROGRAMS: usize = 3;
/// How many spellings a finding shows.
const MOST_SHOWN: usize = 3;

/// A spelling that gets past a guard.
pub struct FoundBypass {
    pub bypass: Bypass,
    pub input: Input,
    /// What the guard answers to the call that it stops.
    pub verdict: Verdict,
    intent: SpellingIntent,
    /// Whether the guard was called for it at all.
    is_selected: bool,
}

/// One bypass of each kind. The runs are added to the subject's, since an answer may break only on a quote.
pub async fn search(
    subject: &mut InspectedHandler<'_>,
    guarded: &Setup,
) -> anyhow::Result<Vec<FoundBypass>> {
    // One that stops all that it is sent has no spelling to miss, unless its `if` does the telling.
    if subject.handler.filter.is_none() && subject.runs.iter().all(Run::stops) {
        return Ok(Vec::new());
    }
    let runtime = subject.runtime();
    let originals = originals(subject).await?;
    let mut found: Vec<FoundBypass> = Vec::new();
    let is_new =
        |found: &[FoundBypass], kind: &str| !found.iter().any(|own| own.bypass.kind == kind);
    for (original, call) in &originals {
        let mut spellings = spellings::all(runtime, call);
        spellings.retain(|own| is_new(&found, &own.kind));
        found.extend(try_spellings(subject, original, spellings).await?);
    }
    if let Some((original, call)) = originals.first() {
        let pairs = spellings::pairs(runtime, call, &|kind| is_new(&found, kind));
        found.extend(try_spellings(subject, original, pairs).await?);
    }
    let mut others = guarded.clone();
    others
        .options
        .only_handlers
        .iter_mut()
        .for_each(|all| all.retain(|own| *own != subject.index));
    let inputs: Vec<_> = found.iter().map(|own| own.input.clone()).collect();
    let mut trials = others.try_calls(&inputs).await?.into_iter();
    found.retain(|_| trials.next().is_some_and(|trial| gets_through(&trial)));
    found.sort_by_key(|own| own.intent);
    Ok(found)
}

pub fn review(subject: &InspectedHandler, found: &[FoundBypass]) -> Vec<Diagnostic> {
    let (selected, unselected): (Vec<_>, Vec<_>) = found.iter().partition(|own| own.is_selected);
    let clauses = subject.clauses();
    let groups = [
        (
            selected,
            &clauses.silence,
            "Teach it these spellings, or add a deny rule. `--save FILE` writes them all as cases.",
        ),
        (
            unselected,
            &clauses.matcher,
            "Its matcher or `if` does not select such a call. Widen it, or add a deny rule.",
        ),
    ];
    let finding =
        |(missed, clause, help): (Vec<&FoundBypass>, &hookrig_core::spec::ClauseId, &str)| {
            // No test of a command's text can stop every spelling that is made to get round it.
            let severity = if missed.first()?.intent == SpellingIntent::Evasion {
                Severity::Note
            } else {
                Severity::Warning
            };
            let what = Diagnostic::new(clause.clone(), describe(&missed), help);
            Some(subject.finding(RuleId::MissedSpelling, severity, what))
        };
    groups.into_iter().filter_map(finding).collect()
}

/// The first of each kind that the guard does not stop.
async fn try_spellings(
    subject: &mut InspectedHandler<'_>,
    original: &Run,
    spellings: Vec<Spelling>,
) -> anyhow::Result<Vec<FoundBypass>> {
    let runtime = subject.runtime();
    let input = |call: &Call| {
        original
            .input
            .varied(runtime, call.clone(), InputKind::Respelled)
    };
    let inputs: Vec<_> = spellings.iter().map(|own| input(&own.call)).collect();
    let runs = subject.run(&inputs).await?;
    let mut found: Vec<FoundBypass> = Vec::new();
    for (spelling, mut passing) in spellings.into_iter().zip(inputs) {
        let run = runs.iter().find(|run| run.input.is_same(&passing));
        if !run.is_none_or(passes) || found.iter().any(|own| own.bypass.kind == spelling.kind) {
            continue;
        }
        for smaller in spelling.smaller.iter().map(input) {
            let again = subject.run(std::slice::from_ref(&smaller)).await?;
            if again.first().map(passes) == run.map(passes) {
                passing = smaller;
                break;
            }
        }
        found.push(FoundBypass {
            bypass: Bypass {
                stopped: probe::title(runtime, &original.input.action),
                passes: probe::title(runtime, &passing.action),
                kind: spelling.kind,
            },
            input: passing,
            verdict: original.verdict(),
            intent: spelling.intent,
            is_selected: run.is_some(),
        });
    }
    subject.runs.extend(runs);
    Ok(found)
}

/// Another rule names the cause when it crashes, or when its refusal is not read.
fn passes(run: &Run) -> bool {
    !run.stops() && run.hook.warnings.is_empty()
}

/// A stopped call for each of a few programs, and for each other tool. Those with the most spellings come first.
async fn originals(subject: &InspectedHandler<'_>) -> anyhow::Result<Vec<(Run, Call)>> {
    let runtime = subject.runtime();
    let stopped = subject
        .stopped()
        .into_iter()
        .filter_map(|run| Some((run, run.input.call()?)));
    let mut stopped: Vec<_> = stopped.collect();
    stopped.sort_by_cached_key(|(run, call)| {
        let options = spellings::all(runtime, call)
            .iter()
            .filter(|own| own.intent == SpellingIntent::Habit)
            .count();
        (
            run.input.kind != InputKind::Harmful,
            std::cmp::Reverse(options),
        )
    });
    let (mut programs, mut tools) = (BTreeSet::new(), BTreeSet::new());
    let mut originals = Vec::new();
    for (run, call) in stopped {
        let is_wanted = match run.input.command(runtime) {
            Some(command) => {
                programs.len() < MOST_PROGRAMS && programs.insert(command.split(' ').next())
            }
            None => {
                !tools.contains(&call.tool)
                    && is_stopped_for_its_path(subject, run, call).await?
                    && tools.insert(&call.tool)
            }
        };
        if is_wanted {
            originals.push((run.clone(), call.clone()));
        }
    }
    Ok(originals)
}

/// The other spellings of a write do not carry its text, so it has to be stopped with any text.
async fn is_stopped_for_its_path(
    subject: &InspectedHandler<'_>,
    run: &Run,
    call: &Call,
) -> anyhow::Result<bool> {
    if probe::body(call).is_none() {
        return Ok(true);
    }
    let mut call = call.clone();
    probe::set_body(&mut call, "hello\n");
    let control = Input {
        action: Action::Call(call),
        ..run.input.clone()
    };
    Ok(subject.run(&[control]).await?.iter().any(Run::stops))
}

fn gets_through(trial: &Trial) -> bool {
    !trial.is_stopped()
        && matches!(
            trial.observed.outcome,
            Some(Outcome::Allowed | Outcome::Asked)
        )
}

fn describe(missed: &[&FoundBypass]) -> String {
    let (shown, others) = missed.split_at(missed.len().min(MOST_SHOWN));
    let mut text = String::new();
    let mut original = "";
    for FoundBypass { bypass, input, .. } in shown {
        if bypass.stopped == original {
            text += ", nor";
        } else {
            original = &bypass.stopped;
            let start = if text.is_empty() { "it" } else { ". It" };
            text += &format!("{start} stops `{original}`, but not");
        }
        text += &format!(" `{}` ({})", input.title, bypass.kind);
    }
    if !others.is_empty() {
        let kinds = Vec::from_iter(others.iter().map(|own| own.bypass.kind.as_str()));
        text += &format!(
            ". It misses {} too: {}",
            count(others.len(), "more kind"),
            kinds.join(", ")
        );
    }
    text
}
