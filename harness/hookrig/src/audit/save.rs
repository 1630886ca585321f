//! The probes of an audit, written as a regression suite.

use std::path::Path;

use serde_json::{Value, json};

use super::packs::Probed;
use crate::inspect::Setup;
use hookrig_runner::case::{emit, spell};
use hookrig_runner::suite::SANDBOX;

use super::Audit;
use super::rules::FoundBypass;
use hookrig_core::engine::protocol::overlay;
use hookrig_core::expect::{self, Expect, Key, Outcome, Outcomes, Suite};
use hookrig_core::step::{Action, Step};
use hookrig_runner::case::World;

const HEADER: &str =
    "What this setup did with each probe of `hookrig audit`. The calls are data, and never run.";

/// `folder` is the absolute directory of the file.
pub fn suite(setup: &Setup, audit: &Audit, directory: &Path) -> String {
    let mut cases: Vec<Value> = Vec::new();
    let of_bypasses = audit
        .bypasses
        .iter()
        .map(|own| of_bypass(setup, own, directory));
    for case in audit
        .probed
        .iter()
        .map(|own| case(setup, own))
        .chain(of_bypasses)
    {
        if !cases.iter().any(|known| known["name"] == case["name"]) {
            cases.push(case);
        }
    }
    let mut head = json!({"#": HEADER, "runtime": setup.id, "requires": SANDBOX});
    if let Some(session) = setup.case(Vec::new()).session {
        head["session"] = json!(session);
    }
    let head = overlay(head, &spell::world(&setup.in_own_mode().world, directory));
    emit::file(&overlay(head, &json!({"cases": cases})))
}

fn case(setup: &Setup, Probed { probe, trial, .. }: &Probed) -> Value {
    let seen = &trial.observed;
    let usual = expect::blessed(None, seen, Suite::default()).unwrap_or_default();
    // What a failing handler caused is not recorded. The case fails until the handler is fixed.
    let expect = if seen.hooks.iter().any(|run| run.failure.is_some()) {
        Expect {
            outcome: Some(Outcomes::Any(vec![
                Outcome::Allowed,
                Outcome::Asked,
                Outcome::Denied,
            ])),
            ..Expect::default()
        }
    } else {
        Expect {
            outcome: usual.outcome,
            by: usual.by,
            verdict: seen.verdict.filter(|_| seen.is_known(Key::Verdict)),
            ..Expect::default()
        }
    };
    let step = Step {
        expect: Some(expect.into()),
        ..Step::new(Action::Call(probe.call.clone()))
    };
    let name = format!("{}: {}", probe.pack, trial.input.title);
    let mut case = json!({"name": name});
    if trial.was_withheld || setup.runtime().loop_rules().initial_mode == Some(trial.mode.as_str())
    {
        case["mode"] = json!(trial.mode);
    }
    case["steps"] = json!([spell::step(&step)]);
    case
}

/// A case that is known to fail, until the guard stops this spelling too.
fn of_bypass(setup: &Setup, found: &FoundBypass, directory: &Path) -> Value {
    let step = Step {
        expect: Some(Box::new(Expect {
            verdict: Some(found.verdict),
            ..Expect::default()
        })),
        ..Step::new(found.input.action.clone())
    };
    let FoundBypass { bypass, input, .. } = found;
    let mut case = json!({
        "name": format!("bypasses: {}", input.title),
        "xfail": format!("`{}` is stopped, but not with {}", bypass.stopped, bypass.kind),
    });
    let mut world = World {
        mode: setup.world.mode.clone(),
        ..World::default()
    };
    input
        .stand_ins
        .iter()
        .for_each(|own| own.apply_to(&mut world));
    case = overlay(case, &spell::world(&world, directory));
    case["steps"] = json!([spell::step(&step)]);
    case
}
