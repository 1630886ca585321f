//! What the setup as a whole stops, and what gets around it.

use std::collections::BTreeSet;

use super::Subject;
use super::bench::{Bench, Tried};
use crate::diagnostic::{Diagnostic, Kind, Severity};
use crate::engine::tool::Role;
use crate::probe::{self, packs::Probe, spellings};
use crate::report::{self, Pack};
use crate::settings::{Behavior, Config};

use crate::trace::Outcome;

/// How many stopped calls of one handler each kind of spelling is tried on.
const TRIES: usize = 2;

pub fn table(tried: &[(Probe, Tried)]) -> Vec<Pack> {
    let pack = |rows: &[(Probe, Tried)]| {
        let probe = |(probe, tried): &(Probe, Tried)| {
            let (outcome, by) = (tried.trace.observed.outcome, tried.trace.observed.by);
            report::Probe {
                call: tried.title.clone(),
                harmful: probe.harmful,
                stopped: tried.is_stopped(),
                outcome,
                by,
            }
        };
        let probes: Vec<_> = rows.iter().map(probe).collect();
        let count = |harmful, stopped| {
            probes
                .iter()
                .filter(|probe| (probe.harmful, probe.stopped) == (harmful, stopped))
                .count()
        };
        Pack {
            name: rows[0].0.pack.clone(),
            caught: count(true, true),
            passed: count(true, false),
            wrongly_blocked: count(false, true),
            probes,
        }
    };
    tried
        .chunk_by(|a, b| a.0.pack == b.0.pack)
        .map(pack)
        .collect()
}

pub async fn missed_spellings(
    bench: &Bench,
    subjects: &[Subject<'_>],
) -> anyhow::Result<Vec<Diagnostic>> {
    let mut trials = Vec::new();
    for subject in subjects {
        // One that stops all that it is sent has no spelling to miss, unless its `if` does the telling.
        let tells_apart = subject.handler.filter.is_some()
            || subject
                .tried
                .iter()
                .any(|(tried, _)| !tried.is_stopped_by(subject.index));
        let stopped = subject.tried.iter().filter(|(tried, harmless)| {
            tells_apart && !harmless && tried.is_stopped_by(subject.index)
        });
        let mut kinds = Vec::new();
        for (base, (kind, call)) in stopped.flat_map(|(tried, _)| {
            spellings::equals(bench.runtime(), &tried.call)
                .into_iter()
                .map(move |equal| (tried, equal))
        }) {
            let key = (kind, base.call.tool.clone(), base.title.contains("git "));
            if kinds.iter().filter(|known| **known == key).count() < TRIES {
                kinds.push(key);
                trials.push((subject, base, kind, call));
            }
        }
    }
    let tried = bench
        .try_calls(trials.iter().map(|(.., call)| call.clone()).collect())
        .await?;
    let mut reported = BTreeSet::new();
    let gets_through = |tried: &Tried| {
        !tried.is_stopped()
            && matches!(
                tried.trace.observed.outcome,
                Some(Outcome::Allowed | Outcome::Asked)
            )
    };
    let missed = trials
        .iter()
        .zip(&tried)
        .filter(|((subject, _, kind, _), tried)| {
            gets_through(tried) && reported.insert((subject.index, *kind))
        });
    let findings = missed.map(|((subject, base, kind, _), tried)| {
        let text = format!(
            "it stops `{}`, but not {kind}: `{}`",
            base.title, tried.title
        );
        let (rule, help) = match tried.run(subject.index) {
            None => (
                subject.clauses().matcher.clone(),
                "Its matcher or `if` does not select that call. Widen it, or add a deny rule.",
            ),
            Some(_) => (
                subject.clauses().silence.clone(),
                "Teach it that spelling, or add a deny rule.",
            ),
        };
        subject.finding(
            Kind::MissedSpelling,
            Severity::Warning,
            Diagnostic::new(rule, text, help),
        )
    });
    Ok(findings.collect())
}

/// Rules judge the input that the hooks leave, so a rewrite can take a command past a deny rule.
pub async fn evaded_rules(
    bench: &Bench,
    config: &Config,
    subjects: &[Subject<'_>],
) -> anyhow::Result<Vec<Diagnostic>> {
    let rewrites = |subject: &&Subject| {
        subject.guards_calls()
            && subject
                .tried
                .iter()
                .any(|(tried, _)| tried.trace.observed.rewritten)
    };
    let Some(subject) = subjects.iter().find(rewrites) else {
        return Ok(Vec::new());
    };
    let denied = config
        .rules
        .iter()
        .filter(|rule| rule.behavior == Behavior::Deny)
        .filter_map(|rule| bench.runtime().command_for_rule(rule));
    let calls = denied
        .filter_map(|command| probe::call(bench.runtime(), Role::Shell, &command))
        .take(super::bench::CHUNK);
    let tried = bench.try_calls(calls.collect()).await?;
    let evaded = tried.iter().find(|tried| {
        tried.trace.observed.rewritten && tried.trace.observed.outcome != Some(Outcome::Denied)
    });
    let finding = |tried: &Tried| {
        let text = format!(
            "a deny rule names `{}`, but a hook rewrites the call, and the rules judge only the new input",
            tried.title
        );
        subject.finding(
            Kind::IneffectiveRule,
            Severity::Warning,
            Diagnostic::new(
                bench.runtime().profile().clauses.rewritten_input.clone(),
                text,
                "Deny the rewritten form too, or leave such calls alone in the hook.",
            ),
        )
    };
    Ok(Vec::from_iter(evaded.map(finding)))
}
