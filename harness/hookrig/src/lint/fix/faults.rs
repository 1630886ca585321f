//! Edits for what a loader drops: a file with trailing commas, and an event in the wrong case.

use std::collections::BTreeMap;
use std::path::Path;

use super::drafts::Drafts;
use super::{json, offer, widening};
use crate::lint::setup::Setup;
use hookrig_core::diagnostic::{Diagnostic, Kind, Place};
use hookrig_core::settings::Document;
use hookrig_core::syntax::edit::{self, Edit};

pub fn offer_for_faults(setup: &Setup, faults: &mut [Diagnostic]) {
    for fault in faults {
        // A loader sees one file, and cannot know what its own edit would bring to life.
        fault.edits.clear();
        if let Some(offered) = with_edits(setup, fault) {
            *fault = offered;
        }
    }
}

/// Loads the setup as the edits would leave it, and compares the two.
fn with_edits(setup: &Setup, fault: &Diagnostic) -> Option<Diagnostic> {
    let place = fault.place.as_ref()?;
    let edits = if does_not_parse(fault, &place.file) {
        trailing_commas(setup, &place.file)?
    } else if fault.kind == Some(Kind::NeverFires) {
        event_case(setup, place)?
    } else {
        return None;
    };
    let text = edit::apply(&setup.text(&place.file)?, edits.clone());
    let drafts = Drafts {
        disk: setup.disk,
        texts: &BTreeMap::from([(place.file.clone(), text)]),
    };
    let mended = Setup::with_layout(setup.target, setup.layout.clone(), &drafts);
    // They mend nothing in a file that has a worse fault too.
    let mut left = mended.config.faults.iter();
    if left.any(|fault| does_not_parse(fault, &place.file)) {
        return None;
    }
    Some(offer(
        fault.clone(),
        edits,
        widening::between(setup, &mended),
    ))
}

/// Only a file that does not parse has such a fault without a span.
fn does_not_parse(fault: &Diagnostic, file: &Path) -> bool {
    let place = fault.place.as_ref();
    fault.kind == Some(Kind::FileIgnored)
        && place.is_some_and(|place| place.file == file && place.span.is_none())
}

fn trailing_commas(setup: &Setup, file: &Path) -> Option<Vec<Edit>> {
    let text = setup.text(file)?;
    let edits = json::delete_trailing_commas(&text);
    if edits.is_empty() {
        return None;
    }
    Some(edits)
}

/// A key that differs from an event only in its letter case can mean nothing else.
fn event_case(setup: &Setup, place: &Place) -> Option<Vec<Edit>> {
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
