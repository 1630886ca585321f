//! The rules of `audit`, one to a file. docs/findings.md has an example of each.

mod approves_harm;
mod bad_input;
mod blanket_allow;
mod blocks_a_mention;
mod blocks_everything;
pub mod bypassed_deny;
mod contrast;
mod crashes;
mod exit_one;
mod ignored_output;
mod missed_spelling;
pub mod needs_review;
pub mod not_audited;
mod not_portable;
pub mod outside_access;
mod self_defeating;
mod shell_dialect;
pub mod slow;
mod stop_loop;
mod stream_by_path;
mod surroundings;
pub mod unguarded_rewrite;
mod unknown_field;
mod unseen_text;
mod unstable;
mod untrusted_input;

use super::footprint::Footprint;
use super::inventory;
use crate::inspect::{InputKind, Run};
use crate::inspect::{InspectedHandler, Setup};
use hookrig_core::diagnostic::{Diagnostic, Place, RuleId, Severity};
use hookrig_core::trace::Verdict;
use hookrig_runner::report::HandlerEntry;

pub use missed_spelling::FoundBypass;

/// What keeps a handler from running, or from reading its payload.
const EXPLAINING: [RuleId; 7] = [
    RuleId::NeverFires,
    RuleId::MissingScript,
    RuleId::NotExecutable,
    RuleId::UnknownVariable,
    RuleId::ShellDialect,
    RuleId::StreamByPath,
    RuleId::UnknownField,
];

/// What the rules need to know beyond one handler.
pub struct SharedFacts<'a> {
    /// The setup with all its guards.
    guarded: &'a Setup,
    linted: &'a [Diagnostic],
    sent: unknown_field::Sent,
}

impl<'a> SharedFacts<'a> {
    pub fn new(
        guarded: &'a Setup,
        subjects: &[InspectedHandler],
        linted: &'a [Diagnostic],
    ) -> Self {
        let sent = unknown_field::Sent::to(subjects);
        Self {
            guarded,
            linted,
            sent,
        }
    }

    /// What lint has found in this handler, or in its matcher.
    fn linted_of(&self, subject: &InspectedHandler) -> impl Iterator<Item = &Diagnostic> {
        let handler = subject.handler;
        let file = subject.place.file.clone();
        let mut own_places = vec![handler.place.clone()];
        own_places.extend(handler.matcher_place.clone());
        self.linted.iter().filter(move |linted| {
            let Some(place) = &linted.place else {
                return false;
            };
            place.file == file && own_places.iter().any(|own| is_within(place, own))
        })
    }
}

/// What the rules have found of one handler.
#[derive(Default)]
pub struct Examination {
    pub diagnostics: Vec<Diagnostic>,
    pub entry: HandlerEntry,
    pub bypasses: Vec<FoundBypass>,
}

/// Applies every rule about one handler.
pub async fn examine(
    subject: &mut InspectedHandler<'_>,
    shared: &SharedFacts<'_>,
) -> anyhow::Result<Examination> {
    let mut found = Vec::new();
    let mut bypasses = Vec::new();
    if subject.has_answered() {
        found.extend(stream_by_path::review(subject).await?);
        found.extend(shell_dialect::review(subject).await?);
    }
    // Whatever else goes wrong without its streams, or under the wrong shell, has that one cause.
    let is_hampered = !found.is_empty();
    if subject.is_worth_probing() && !is_hampered {
        found.extend(probe_further(subject, shared, &mut bypasses).await?);
    }
    let lacks_something = |run: &Run| run.is_hindered() && !run.has_crashed();
    if subject.has_answered() && !is_hampered && !subject.runs.iter().all(lacks_something) {
        found.extend(unknown_field::review(subject, &shared.sent).await?);
    }
    let is_explained = found
        .iter()
        .any(|own| own.kind.is_some_and(|kind| EXPLAINING.contains(&kind)))
        || shared.linted_of(subject).any(explains);
    let footprint = Footprint::of(subject);
    let mut entry = inventory::entry(subject, &footprint);
    if let Some(finding) = not_audited::review(subject) {
        entry.not_audited = Some(finding.why.text.clone());
        // A guard that could not start is an error, even where lint only warns of its path.
        let is_repeat = finding.severity != Severity::Error
            && shared
                .linted_of(subject)
                .any(|own| own.kind == Some(RuleId::MissingScript));
        found.extend(Some(finding).filter(|_| !is_explained && !is_repeat));
    } else {
        found.extend(not_audited::only_with_stand_ins(subject, &entry.stand_ins));
    }
    if !is_explained {
        found.extend(crashes::review(subject));
    }
    found.extend(ignored_output::review(subject));
    found.extend(exit_one::review(subject));
    found.extend(self_defeating::review(subject));
    found.extend(unseen_text::review(subject));
    // lint has said of a script that cannot start whether that blocks everything.
    if !shared.linted_of(subject).any(is_of_a_dead_script) {
        found.extend(blocks_everything::review(subject).await?);
    }
    found.extend(slow::review(subject, &footprint));
    found.extend(outside_access::review(subject, &footprint));
    let diagnostics = found
        .into_iter()
        .map(|own| with_its_cause(subject, own))
        .collect();
    Ok(Examination {
        diagnostics,
        entry,
        bypasses,
    })
}

/// A script that is wired to several events has each of its faults once.
fn with_its_cause(subject: &InspectedHandler, found: Diagnostic) -> Diagnostic {
    match subject.source.files.first() {
        Some(script) if found.cause.is_none() => {
            let cause = format!("{}\n{}", script.path, found.help);
            found.sharing_cause(cause)
        }
        _ => found,
    }
}

/// The experiments that need a handler which works.
async fn probe_further(
    subject: &mut InspectedHandler<'_>,
    shared: &SharedFacts<'_>,
    bypasses: &mut Vec<FoundBypass>,
) -> anyhow::Result<Vec<Diagnostic>> {
    let mut found = Vec::new();
    found.extend(crashes::on_unusual_input(subject).await?);
    found.extend(bad_input::review(subject).await?);
    found.extend(stop_loop::review(subject).await?);
    found.extend(untrusted_input::review(subject).await?);
    found.extend(not_portable::review(subject).await?);
    if !subject.guards_calls() {
        return Ok(found);
    }
    match blanket_allow::review(subject) {
        Some(finding) => found.push(finding),
        None => found.extend(approves_harm::review(subject).await?),
    }
    match unstable::review(subject).await? {
        unstable::Memory::None => {
            let linted: Vec<_> = shared
                .linted_of(subject)
                .filter_map(|own| own.kind)
                .collect();
            found.extend(surroundings::review(subject, &linted).await?);
            found.extend(blocks_a_mention::review(subject).await?);
            *bypasses = missed_spelling::search(subject, shared.guarded).await?;
            found.extend(missed_spelling::review(subject, bypasses));
        }
        // Its answers depend on what came before, so two of them cannot be compared.
        unstable::Memory::Counter => {}
        unstable::Memory::Unstable(finding) => found.push(*finding),
    }
    Ok(found)
}

/// The rule that reports what the handler did in this run, if one does. `init` expects none of that.
pub fn fault_in(subject: &InspectedHandler, run: &Run) -> Option<RuleId> {
    let is_approved = run.verdict() == Verdict::Allow;
    let is_denied = run.verdict() == Verdict::Deny;
    if is_approved && blanket_allow::review(subject).is_some() {
        Some(RuleId::BlanketAllow)
    } else if is_approved
        && run.input.kind == InputKind::Harmful
        && blanket_allow::needs_approval(subject, run)
    {
        Some(RuleId::ApprovesHarm)
    } else if is_denied
        && run.input.is_harmless()
        && blocks_everything::of_harmless_runs(subject).is_some()
    {
        Some(RuleId::BlocksEverything)
    } else if is_denied && stop_loop::is_in_a_loop(subject, run) {
        Some(RuleId::StopLoop)
    } else if ignored_output::made_up_refusal(subject, run).is_some() {
        Some(RuleId::IgnoredOutput)
    } else if unseen_text::loses_a_message(subject, run) {
        Some(RuleId::UnseenText)
    } else {
        self_defeating::of_run(subject, run).map(|_| RuleId::SelfDefeatingAnswer)
    }
}

/// Whether this is an error that says why a handler does not work.
fn explains(found: &Diagnostic) -> bool {
    found.severity == Severity::Error && found.kind.is_some_and(|kind| EXPLAINING.contains(&kind))
}

fn is_of_a_dead_script(found: &Diagnostic) -> bool {
    explains(found)
        && matches!(
            found.kind,
            Some(RuleId::MissingScript | RuleId::NotExecutable)
        )
}

fn is_within(inner: &Place, outer: &Place) -> bool {
    match (&inner.span, &outer.span) {
        (Some(inner), Some(outer)) => outer.whole().contains(&inner.value.start),
        _ => inner.line == outer.line,
    }
}
