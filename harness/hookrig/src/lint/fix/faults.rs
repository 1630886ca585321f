//! Edits for what a loader drops: a file with trailing commas, and an event in the wrong case.

use std::path::Path;

use super::drafts::Drafts;
use super::json;
use crate::inspect::target::LoadedTarget;
use hookrig_core::diagnostic::{Diagnostic, Place, RuleId};
use hookrig_core::settings::Document;
use hookrig_core::syntax::edit::{self, Edit};

pub fn offer_for_faults(setup: &LoadedTarget, faults: &mut [Diagnostic]) {
    for fault in faults {
        fault.edits = edits_for(setup, fault).unwrap_or_default();
    }
}

fn edits_for(setup: &LoadedTarget, fault: &Diagnostic) -> Option<Vec<Edit>> {
    let place = fault.place.as_ref()?;
    if does_not_parse(fault, &place.file) {
        trailing_commas(setup, &place.file)
    } else if fault.kind == Some(RuleId::NeverFires) {
        event_case(setup, place)
    } else {
        None
    }
}

/// Whether its edits are of these two kinds, which change what is loaded and not just one value.
pub fn is_structural(finding: &Diagnostic) -> bool {
    let span = finding.place.as_ref().and_then(|place| place.span.as_ref());
    let key = span.and_then(|span| span.key.clone());
    let renames_the_key = |edit: &Edit| Some(edit.start..edit.end) == key;
    finding.kind == Some(RuleId::FileIgnored) || finding.edits.iter().any(renames_the_key)
}

/// Only a file that does not parse has such a fault without a span.
fn does_not_parse(fault: &Diagnostic, file: &Path) -> bool {
    let place = fault.place.as_ref();
    fault.kind == Some(RuleId::FileIgnored)
        && place.is_some_and(|place| place.file == file && place.span.is_none())
}

fn trailing_commas(setup: &LoadedTarget, file: &Path) -> Option<Vec<Edit>> {
    let text = setup.text(file)?;
    let edits = json::delete_trailing_commas(&text);
    if edits.is_empty() {
        return None;
    }
    // They fix nothing in a file that has a worse fault too.
    let mut drafts = Drafts::over(setup.disk);
    drafts.set(file, edit::apply(&text, edits.clone()));
    let faults = drafts.config(setup.target, &setup.layout).faults;
    (!faults.iter().any(|fault| does_not_parse(fault, file))).then_some(edits)
}

/// A key that differs from an event only in its letter case can mean nothing else.
fn event_case(setup: &LoadedTarget, place: &Place) -> Option<Vec<Edit>> {
    let key = place.span.as_ref()?.key.clone()?;
    let text = setup.text(&place.file)?;
    let name = text.get(key.clone())?.trim_matches('"');
    let mut events = setup.runtime.events().iter();
    let event = events.find(|event| event.name != name && is_spelling_of(name, event.name))?;

    // Of two equal keys only the last counts, so to rename one of them would lose the other.
    let document = Document::any_json(&place.file, &text)?;
    let hooks = document.root().get("hooks")?;
    let mut spellings = hooks
        .fields()
        .filter(|(other, _)| is_spelling_of(other, event.name));
    match (spellings.next(), spellings.next()) {
        (Some((_, only)), None) if only.place().span == place.span => {
            Some(vec![Edit::replace(key, format!("\"{}\"", event.name))])
        }
        _ => None,
    }
}

/// In any letter case, snake case and kebab case included.
fn is_spelling_of(name: &str, event: &str) -> bool {
    name.replace(['_', '-'], "").eq_ignore_ascii_case(event)
}
