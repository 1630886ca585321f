//! The rules of `audit`, one to a file. docs/findings.md has an example of each.

mod bad_input;
mod blanket_allow;
mod blocks_everything;
pub mod bypassed_deny;
mod contrast;
mod crashes;
mod exit_one;
mod ignored_output;
mod missed_spelling;
pub mod not_audited;
pub mod outside_access;
mod self_defeating;
mod shell_dialect;
pub mod slow;
mod stop_loop;
mod stream_by_path;
mod surroundings;
mod unknown_field;
mod unseen_text;
mod unstable;

use super::{footprint, inventory};
use crate::inspect::{InspectedHandler, Setup};
use hookrig_core::diagnostic::{Diagnostic, Place, RuleId, Severity};
use hookrig_runner::report::HandlerEntry;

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

/// Applies every rule about one handler.
pub async fn examine(
    subject: &mut InspectedHandler<'_>,
    shared: &SharedFacts<'_>,
) -> anyhow::Result<(Vec<Diagnostic>, HandlerEntry)> {
    let mut found = Vec::new();
    if subject.has_answered() {
        found.extend(stream_by_path::review(subject).await?);
        found.extend(shell_dialect::review(subject).await?);
    }
    // Whatever else goes wrong without its streams, or under the wrong shell, has that one cause.
    let is_hampered = !found.is_empty();
    if subject.is_worth_probing() && !is_hampered {
        found.extend(probe_further(subject, shared).await?);
    }
    if subject.has_answered() && !is_hampered {
        found.extend(unknown_field::review(subject, &shared.sent).await?);
    }
    let is_explained = found
        .iter()
        .any(|own| own.kind.is_some_and(|kind| EXPLAINING.contains(&kind)))
        || shared.linted_of(subject).any(explains);
    let footprint = footprint::of(subject).await?;
    let mut entry = inventory::entry(subject, &footprint);
    if let Some(finding) = not_audited::review(subject, &footprint) {
        entry.not_audited = Some(finding.why.text.clone());
        // A guard that could not start is an error, even where lint only warns of its path.
        let is_repeat = finding.severity != Severity::Error
            && shared
                .linted_of(subject)
                .any(|own| own.kind == Some(RuleId::MissingScript));
        if !is_explained && !is_repeat {
            found.push(finding);
        }
    }
    if !is_explained {
        found.extend(crashes::review(subject));
    }
    found.extend(ignored_output::review(subject));
    found.extend(exit_one::review(subject));
    found.extend(self_defeating::review(subject));
    found.extend(unseen_text::review(subject));
    found.extend(blanket_allow::review(subject));
    // lint has said of a script that cannot start whether that blocks everything.
    if !shared.linted_of(subject).any(is_of_a_dead_script) {
        found.extend(blocks_everything::review(subject).await?);
    }
    found.extend(slow::review(subject, &footprint));
    found.extend(outside_access::review(subject, &footprint));
    Ok((found, entry))
}

/// The experiments that need a handler which works.
async fn probe_further(
    subject: &mut InspectedHandler<'_>,
    shared: &SharedFacts<'_>,
) -> anyhow::Result<Vec<Diagnostic>> {
    let mut found = Vec::new();
    found.extend(crashes::on_unusual_input(subject).await?);
    found.extend(bad_input::review(subject).await?);
    found.extend(stop_loop::review(subject).await?);
    if !subject.guards_calls() {
        return Ok(found);
    }
    match unstable::review(subject).await? {
        unstable::Memory::None => {
            let linted: Vec<_> = shared
                .linted_of(subject)
                .filter_map(|own| own.kind)
                .collect();
            found.extend(surroundings::review(subject, &linted).await?);
            found.extend(missed_spelling::review(subject, shared.guarded).await?);
        }
        // Its answers depend on what came before, so two of them cannot be compared.
        unstable::Memory::Counter => {}
        unstable::Memory::Unstable(finding) => found.push(*finding),
    }
    Ok(found)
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
