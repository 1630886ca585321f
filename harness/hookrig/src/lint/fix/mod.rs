//! The edits that mend findings, and `lint --fix`.
//!
//! A finding has edits only if they are certain, and cannot widen what is allowed. To mend a file
//! or a handler is to bring it to life, with whatever it allows or approves. Where that could let
//! a call through, the finding keeps its advice and says why it has no edits.

mod apply;
mod approval;
mod drafts;
mod faults;
mod json;
mod widening;

pub use apply::mend;
pub(super) use faults::offer_for_faults;

use self::approval::Approval;
use super::handler::LintedHandler;
use super::setup::Setup;
use hookrig_core::diagnostic::Diagnostic;
use hookrig_core::settings::HandlerKind;
use hookrig_core::syntax::edit::{self, Edit};

/// Edits to a handler's command, or to one of its `args`.
pub(super) struct Change<'a> {
    pub string: &'a str,
    /// Their offsets count in `string`.
    pub edits: Vec<Edit>,
    /// Whether the handler will then run where it does not now.
    pub revives: bool,
}

pub(super) fn offer_command(
    finding: Diagnostic,
    linted: &LintedHandler,
    change: &Change,
) -> Diagnostic {
    let place = &linted.handler.place;
    let Some(edits) = json::edit_string_in(linted.setup, place, change.string, &change.edits)
    else {
        return finding;
    };
    let mut mended = linted.handler.clone();
    if let HandlerKind::Command(command) = &mut mended.kind {
        let strings =
            std::iter::once(&mut command.command).chain(command.args.iter_mut().flatten());
        for string in strings.filter(|string| *string == change.string) {
            *string = edit::apply(string, change.edits.clone());
        }
    }
    let approval = approval::of(linted.setup, &mended);
    if approval == Approval::OutOfSight && !change.revives {
        return Diagnostic { edits, ..finding };
    }
    offer(finding, edits, approval.risk())
}

/// `edit` counts in the value of the handler's `if`.
pub(super) fn offer_filter(finding: Diagnostic, linted: &LintedHandler, edit: &Edit) -> Diagnostic {
    let LintedHandler { setup, handler, .. } = linted;
    let filter = handler.filter.as_deref().unwrap_or_default();
    match json::edit_string_in(setup, &handler.place, filter, std::slice::from_ref(edit)) {
        Some(edits) => offer(finding, edits, approval::of(setup, handler).risk()),
        None => finding,
    }
}

/// `edit` counts in the matcher's value. `filter` becomes the `if` of each of its handlers.
pub(super) fn offer_matcher(
    finding: Diagnostic,
    group: &[LintedHandler],
    edit: &Edit,
    filter: Option<&str>,
) -> Diagnostic {
    let Some(edits) = matcher_edits(group, edit, filter) else {
        return finding;
    };
    let mut approvals = group.iter().map(|one| approval::of(one.setup, one.handler));
    offer(finding, edits, approvals.find_map(Approval::risk))
}

fn matcher_edits(group: &[LintedHandler], edit: &Edit, filter: Option<&str>) -> Option<Vec<Edit>> {
    let first = group.first()?;
    let mut edits = json::edit_string_in(
        first.setup,
        first.handler.matcher_place.as_ref()?,
        first.handler.matcher.as_ref()?,
        std::slice::from_ref(edit),
    )?;
    if let Some(filter) = filter {
        for linted in group {
            let place = &linted.handler.place;
            edits.push(json::add_field(linted.setup, place, "if", filter)?);
        }
    }
    Some(edits)
}

/// Gives the finding its edits, unless they carry a risk.
fn offer(mut finding: Diagnostic, edits: Vec<Edit>, risk: Option<String>) -> Diagnostic {
    match risk {
        Some(risk) => finding.help += &format!(" --fix leaves this to you: it would {risk}."),
        None => finding.edits = edits,
    }
    finding
}

/// Drops the edits of files in which their offsets would be wrong.
pub(super) fn keep_to_editable_files(setup: &Setup, found: &mut [Diagnostic]) {
    for diagnostic in found.iter_mut().filter(|one| !one.edits.is_empty()) {
        let place = diagnostic.place.as_ref();
        if place.and_then(|place| setup.text(&place.file)).is_none() {
            diagnostic.edits.clear();
        }
    }
}
