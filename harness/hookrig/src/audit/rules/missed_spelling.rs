//! `missed-spelling`: a guard stops a call, and the setup lets its equal through.

use crate::inspect::probe::{self, spellings};
use crate::inspect::{Input, InputKind, InspectedHandler, Run, Setup, Trial};
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::engine::protocol::Runtime;
use hookrig_core::engine::tool::Role;
use hookrig_core::step::{Action, Call};
use hookrig_core::trace::Outcome;

/// Each kind of spelling is tried on this many of the programs that a guard stops.
const PROGRAMS_PER_KIND: usize = 2;

/// How many spellings a finding shows.
const MOST_SHOWN: usize = 4;

/// A call that the guard stops, written in another way.
pub struct Respelling {
    kind: &'static str,
    program: String,
    /// The title of the call that it stops.
    original: String,
    pub input: Input,
}

/// The runs are added to the subject's, since an answer may break only on a quote.
pub async fn review(
    subject: &mut InspectedHandler<'_>,
    guarded: &Setup,
) -> anyhow::Result<Vec<Diagnostic>> {
    // One that stops all that it is sent has no spelling to miss, unless its `if` does the telling.
    if subject.handler.filter.is_none() && subject.runs.iter().all(Run::stops) {
        return Ok(Vec::new());
    }
    let stopped = stopped_whatever_they_write(subject).await?;
    let mut respelled = respell(subject, &stopped, spellings::equivalents);
    respelled.extend(respell(subject, &stopped, spellings::awkward));
    let runs = subject.run(&inputs(&respelled)).await?;
    let run_on = |own: &Respelling| runs.iter().find(|run| run.input.action == own.input.action);
    // Another rule names the cause when it crashes, or when its refusal is not read.
    respelled
        .retain(|own| run_on(own).is_none_or(|run| !run.stops() && run.hook.warnings.is_empty()));
    let mut kinds = Vec::new();
    respelled.retain(|own| {
        kinds.push(own.kind);
        !kinds[..kinds.len() - 1].contains(&own.kind)
    });
    let mut trials = guarded.try_calls(&inputs(&respelled)).await?.into_iter();
    respelled.retain(|_| trials.next().is_some_and(|trial| gets_through(&trial)));
    let (heard, unheard): (Vec<_>, Vec<_>) =
        respelled.iter().partition(|own| run_on(own).is_some());
    let clauses = subject.clauses();
    let groups = [
        (
            heard,
            &clauses.silence,
            "Teach it these spellings, or add a deny rule.",
        ),
        (
            unheard,
            &clauses.matcher,
            "Its matcher or `if` does not select such a call. Widen it, or add a deny rule.",
        ),
    ];
    let mut found = Vec::new();
    for (missed, clause, help) in groups {
        if !missed.is_empty() {
            let what = Diagnostic::new(clause.clone(), describe(&missed), help);
            found.push(subject.finding(RuleId::MissedSpelling, Severity::Warning, what));
        }
    }
    subject.runs.extend(runs);
    Ok(found)
}

type Spell = fn(&dyn Runtime, &Call) -> Vec<spellings::Spelling>;

/// A few of the calls that the guard stops, in each of the spellings that `spell` gives.
pub fn respell(subject: &InspectedHandler, stopped: &[&Run], spell: Spell) -> Vec<Respelling> {
    let runtime = subject.runtime();
    let mut all: Vec<Respelling> = Vec::new();
    for run in stopped {
        let Some(call) = run.input.call() else {
            continue;
        };
        let program = match probe::main_text(runtime, call) {
            Some((Role::Shell, command)) => command.split(' ').next().unwrap_or_default(),
            _ => &call.tool,
        };
        for spelling in spell(runtime, call) {
            let alike: Vec<_> = all.iter().filter(|own| own.kind == spelling.kind).collect();
            if alike.len() < PROGRAMS_PER_KIND && !alike.iter().any(|own| own.program == program) {
                all.push(Respelling {
                    kind: spelling.kind,
                    program: program.into(),
                    original: run.input.title.clone(),
                    input: Input::of_call(runtime, spelling.call, InputKind::Respelled),
                });
            }
        }
    }
    all
}

/// The runs that the guard stops, but for writes that it lets through with another text. The other
/// spellings of a write do not carry its text.
async fn stopped_whatever_they_write<'a>(
    subject: &'a InspectedHandler<'_>,
) -> anyhow::Result<Vec<&'a Run>> {
    let control = |run: &Run| {
        let mut call = run
            .input
            .call()
            .filter(|call| probe::body(call).is_some())?
            .clone();
        probe::set_body(&mut call, "hello\n");
        Some(Input {
            action: Action::Call(call),
            ..run.input.clone()
        })
    };
    let mut stopped = subject.stopped();
    let controls: Vec<_> = stopped.iter().filter_map(|run| control(run)).collect();
    let mut passed = subject.run(&controls).await?;
    passed.retain(|run| !run.stops());
    let passes = |input: Input| passed.iter().any(|run| run.input.action == input.action);
    stopped.retain(|run| !control(run).is_some_and(passes));
    Ok(stopped)
}

fn inputs(respelled: &[Respelling]) -> Vec<Input> {
    respelled.iter().map(|own| own.input.clone()).collect()
}

fn gets_through(trial: &Trial) -> bool {
    !trial.is_stopped()
        && matches!(
            trial.observed.outcome,
            Some(Outcome::Allowed | Outcome::Asked)
        )
}

fn describe(missed: &[&Respelling]) -> String {
    let mut text = String::new();
    let mut original = "";
    for respelled in missed.iter().take(MOST_SHOWN) {
        if respelled.original == original {
            text += ", nor";
        } else {
            original = &respelled.original;
            let start = if text.is_empty() { "it" } else { ". It" };
            text += &format!("{start} stops `{original}`, but not");
        }
        text += &format!(" `{}` ({})", respelled.input.title, respelled.kind);
    }
    text
}
