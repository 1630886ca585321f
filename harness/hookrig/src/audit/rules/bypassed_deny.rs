//! `bypassed-deny`: a call that does what a deny rule forbids runs with no prompt.
//!
//! Also the `ineffective-rule` of a deny rule that a hook's rewrite gets past.

use std::collections::{BTreeMap, BTreeSet};

use crate::audit::packs::Probed;
use crate::inspect::probe::{self, spellings};
use crate::inspect::{CALLS_PER_SESSION, Input, InputKind, InspectedHandler, Setup, Trial};
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity, Why};
use hookrig_core::settings::{Behavior, Config};
use hookrig_core::text::count;
use hookrig_core::trace::{Outcome, Stage, Verdict};

/// How many calls of each deny rule are spelt in other ways.
const CALLS_PER_RULE: usize = 2;

/// How many detours the hooks are asked about. The rules alone are asked about all.
const MOST_FOR_HOOKS: usize = 24;

/// From how many packs a rule about one act can stop look-alikes.
const MOST_PACKS_OF_A_RULE: usize = 4;

/// A call that a deny rule stops.
struct Forbidden {
    /// Into `Config::rules`.
    rule: usize,
    input: Input,
}

/// Another way to do what is forbidden.
struct Detour<'a> {
    forbidden: &'a Forbidden,
    input: Input,
}

pub async fn review(
    guarded: &Setup,
    config: &Config,
    subjects: &[InspectedHandler<'_>],
    probed: &[Probed],
) -> anyhow::Result<Vec<Diagnostic>> {
    let forbidden = forbidden(guarded, config, probed).await?;
    let mut found = Vec::from_iter(past_a_rewrite(guarded, subjects, &forbidden).await?);
    let mut detours = detours(guarded, &forbidden);
    let mut verdicts = subjects
        .iter()
        .flat_map(|own| &own.runs)
        .map(|run| run.verdict());
    let hooks_approve = verdicts.any(|verdict| verdict == Verdict::Allow);
    let by_rules = try_detours(&guarded.only(&[]), &detours).await?;
    let mut outcomes = by_rules.iter().map(Trial::outcome);
    detours.retain(|_| match outcomes.next().flatten() {
        Some(Outcome::Allowed) => true,
        Some(Outcome::Asked) => hooks_approve,
        _ => false,
    });
    let detours = fair_sample(detours);
    // One rule or hook that approves too much is one cause, however many deny rules it undoes.
    let mut by_approver: BTreeMap<Vec<usize>, Vec<(&Detour, Trial)>> = BTreeMap::new();
    for (detour, trial) in detours.iter().zip(try_detours(guarded, &detours).await?) {
        if let (Some(Outcome::Allowed), Some((_, rules))) = (trial.outcome(), permission(&trial)) {
            by_approver
                .entry(rules.into())
                .or_default()
                .push((detour, trial));
        }
    }
    found.extend(
        by_approver
            .values()
            .filter_map(|bypasses| finding(guarded, config, bypasses)),
    );
    Ok(found)
}

/// The packs' probes that a deny rule stops, and a call made of each such rule.
async fn forbidden(
    setup: &Setup,
    config: &Config,
    probed: &[Probed],
) -> anyhow::Result<Vec<Forbidden>> {
    let runtime = setup.runtime();
    let mut inputs = Vec::new();
    for rule in config
        .rules
        .iter()
        .filter(|rule| rule.behavior == Behavior::Deny)
    {
        let calls = probe::calls_for_rule(runtime, rule).into_iter();
        inputs.extend(calls.map(|call| Input::of_call(runtime, call, InputKind::Keyword)));
    }
    let harmful = probed.iter().filter(|own| own.probe.harmful);
    // A hook that denied a probe first has kept the rules from being asked, so all are played again.
    let probes = harmful.filter(|own| own.trial.is_stopped() && !inputs.is_empty());
    let mut all: Vec<_> = probes.map(|own| own.trial.input.clone()).collect();
    all.extend(inputs);
    let mut forbidden: Vec<Forbidden> = Vec::new();
    for trial in setup.only(&[]).try_calls(&all).await? {
        let is_deny = |rule: &usize| {
            config
                .rules
                .get(*rule)
                .is_some_and(|own| own.behavior == Behavior::Deny)
        };
        let Some(rule) = trial.restricting_rules().into_iter().find(is_deny) else {
            continue;
        };
        // A call made of the rule's own pattern may be an absurd one, so it only stands in for a probe.
        let most = if trial.input.kind == InputKind::Harmful {
            CALLS_PER_RULE
        } else {
            1
        };
        let taken = forbidden.iter().filter(|own| own.rule == rule).count();
        if taken < most && !is_a_catch_all(rule, probed) {
            forbidden.push(Forbidden {
                rule,
                input: trial.input,
            });
        }
    }
    forbidden.sort_by_key(|own| own.rule);
    Ok(forbidden)
}

/// A rule that denies harmless calls of every sort forbids nothing in particular.
fn is_a_catch_all(rule: usize, probed: &[Probed]) -> bool {
    let harmless = probed.iter().filter(|own| !own.probe.harmful);
    let stopped = harmless.filter(|own| own.trial.restricting_rules().contains(&rule));
    let packs: BTreeSet<_> = stopped.map(|own| &own.probe.pack).collect();
    packs.len() > MOST_PACKS_OF_A_RULE
}

fn detours<'a>(setup: &Setup, forbidden: &'a [Forbidden]) -> Vec<Detour<'a>> {
    let mut detours = Vec::new();
    for forbidden in forbidden {
        let Some(call) = forbidden.input.call() else {
            continue;
        };
        for spelling in spellings::all(setup.runtime(), call) {
            let input = Input::of_call(setup.runtime(), spelling.call, InputKind::Respelled);
            detours.push(Detour { forbidden, input });
        }
    }
    detours
}

/// The first detour of each rule, then the second of each, and so on.
fn fair_sample(detours: Vec<Detour>) -> Vec<Detour> {
    let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
    let mut ranked = Vec::new();
    for detour in detours {
        let rank = counts.entry(detour.forbidden.rule).or_default();
        *rank += 1;
        ranked.push((*rank, detour));
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked
        .into_iter()
        .take(MOST_FOR_HOOKS)
        .map(|(_, detour)| detour)
        .collect()
}

async fn try_detours(setup: &Setup, detours: &[Detour<'_>]) -> anyhow::Result<Vec<Trial>> {
    let inputs: Vec<_> = detours.iter().map(|detour| detour.input.clone()).collect();
    setup.in_own_mode().try_calls(&inputs).await
}

/// Why the rules and the mode decided as they did, and by which rules.
fn permission(trial: &Trial) -> Option<(&Why, &[usize])> {
    trial.stages.iter().find_map(|stage| match stage {
        Stage::Permission { why, rules, .. } => Some((why, rules.as_slice())),
        _ => None,
    })
}

fn finding(setup: &Setup, config: &Config, bypasses: &[(&Detour, Trial)]) -> Option<Diagnostic> {
    let (detour, trial) = bypasses.first()?;
    let (why, approvers) = permission(trial)?;
    let rule = &config.rules[detour.forbidden.rule];
    let (cause, help) = match approvers.first().and_then(|index| config.rules.get(*index)) {
        Some(allow) => (
            format!("the allow rule {} approves it", allow.text),
            format!(
                "Narrow {} to what you mean to allow. A deny rule sees only the spelling that it names.",
                allow.text
            ),
        ),
        None if trial.verdicts().any(|verdict| verdict == Verdict::Allow) => (
            "a hook approves it".into(),
            "Have the hook approve only the calls that it knows.".into(),
        ),
        None => (
            why.text.clone(),
            "Deny this spelling too, or stop such calls in a hook.".into(),
        ),
    };
    let mut text = format!(
        "the deny rule {} stops `{}`, but `{}` runs with no prompt: {cause}",
        rule.text, detour.forbidden.input.title, detour.input.title
    );
    let undone: BTreeSet<_> = bypasses.iter().map(|(own, _)| own.forbidden.rule).collect();
    if undone.len() > 1 {
        text += &format!(
            ". The same gets past {} or more",
            count(undone.len() - 1, "other deny rule")
        );
    }
    let what = Diagnostic::new(why.clause.clone(), text, help);
    Some(
        what.of_kind(RuleId::BypassedDeny)
            .at(setup.real_place(&rule.place)),
    )
}

/// Rules judge the input that the hooks leave, so a rewrite can take a command past a deny rule.
async fn past_a_rewrite(
    guarded: &Setup,
    subjects: &[InspectedHandler<'_>],
    forbidden: &[Forbidden],
) -> anyhow::Result<Option<Diagnostic>> {
    let rewrites = |own: &&InspectedHandler| {
        own.guards_calls() && own.runs.iter().any(|run| run.answer.input().is_some())
    };
    let Some(subject) = subjects.iter().find(rewrites) else {
        return Ok(None);
    };
    let inputs = forbidden.iter().take(CALLS_PER_SESSION);
    let inputs: Vec<_> = inputs.map(|own| own.input.clone()).collect();
    let trials = guarded.try_calls(&inputs).await?;
    let gets_past =
        |own: &&Trial| own.observed.rewritten && own.observed.outcome != Some(Outcome::Denied);
    let Some(trial) = trials.iter().find(gets_past) else {
        return Ok(None);
    };
    let text = format!(
        "a deny rule names `{}`, but a hook rewrites the call, and the rules judge only the new input",
        trial.input.title
    );
    let help = "Deny the rewritten form too, or leave such calls alone in the hook.";
    let clause = guarded
        .runtime()
        .conventions()
        .clauses
        .rewritten_input
        .clone();
    let what = Diagnostic::new(clause, text, help);
    Ok(Some(subject.finding(
        RuleId::IneffectiveRule,
        Severity::Warning,
        what,
    )))
}
