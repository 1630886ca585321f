//! The probes of an audit, written as a regression suite.

use std::path::Path;

use serde_json::{Value, json};

use super::bench::{Bench, Tried};
use crate::case::{Action, Step, emit, spell};
use crate::engine::protocol::overlay;
use crate::expect::{Expect, Outcomes};
use crate::probe::packs::Probe;

/// `folder` is the absolute folder of the file.
pub fn suite(bench: &Bench, tried: &[(Probe, Tried)], folder: &Path) -> String {
    let case = |(probe, tried): &(Probe, Tried)| {
        let seen = &tried.trace.observed;
        let expect = Expect {
            outcome: seen.outcome.map(Outcomes::One),
            by: seen.by,
            verdict: seen.verdict,
            ..Expect::default()
        };
        let step = Step {
            expect: Some(expect.into()),
            ..Step::new(Action::Call(tried.call.clone()))
        };
        json!({"name": format!("{}: {}", probe.pack, tried.title), "steps": [spell::step(&step)]})
    };
    let mut cases: Vec<Value> = Vec::new();
    for case in tried.iter().map(case) {
        cases.extend((!cases.iter().any(|known| known["name"] == case["name"])).then_some(case));
    }
    let head = json!({"#": "What this setup did with each probe of `hookrig audit`. The calls are data, and never run.", "runtime": bench.id});
    emit::file(&overlay(
        overlay(head, &spell::world(&bench.world, folder)),
        &json!({"cases": cases}),
    ))
}
