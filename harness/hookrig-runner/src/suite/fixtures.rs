//! Played cases for unit tests, made without running anything.

use std::path::Path;

use super::Played;
use crate::case;
use hookrig_core::diagnostic::{Diagnostic, RuleId};
use hookrig_core::engine::answer::Interpretation;
use hookrig_core::engine::failure::handler_run;
use hookrig_core::expect::Failure;
use hookrig_core::spec::clause;
use hookrig_core::trace::{End, Key, Outcome, Output, Stage, StepTrace, Trace};

/// What went wrong while the case was played.
#[derive(Clone, Copy)]
pub enum Mishap {
    None,
    Crash,
    MissingScript,
    DroppedSettings,
    UnknownOutcome,
    NothingKnown,
}

/// A case of one call, whose expectations match its trace. `keys` are further keys of the case, in flow style.
pub fn played(keys: &str, mishap: Mishap) -> Played {
    let step = "{tool: Bash, input: {command: ls}, expect: {outcome: allowed, fired: [guard.sh]}}";
    let text = format!("cases: [{{{keys} name: a, steps: [{step}]}}]");
    let mut cases = case::parse(&text, Path::new("a.case.yaml"), Path::new("/")).unwrap();
    let ending_with = |code| {
        let answer = Interpretation {
            failure: Some(Failure::Error),
            ..Interpretation::default()
        };
        handler_run(
            "Event",
            "guard.sh".into(),
            &Output::silent(End::Exit(code)),
            &answer,
        )
    };
    let mut trace = Trace::default();
    let mut step = StepTrace::default();
    let seen = &mut step.observed;
    seen.outcome = Some(Outcome::Allowed);
    seen.fired.push("guard.sh".into());
    match mishap {
        Mishap::None => {}
        Mishap::Crash => seen.hooks.push(ending_with(1)),
        Mishap::MissingScript => seen.hooks.push(ending_with(127)),
        Mishap::UnknownOutcome => seen.mark_unknown(&[Key::Outcome]),
        Mishap::NothingKnown => seen.mark_unknown(Key::ALL),
        Mishap::DroppedSettings => {
            let warning =
                Diagnostic::new(clause!("settings.scopes"), "a trailing comma", "Remove it.");
            trace
                .outside
                .push(Stage::Warning(warning.of_kind(RuleId::FileIgnored)));
        }
    }
    trace.steps.push(step);
    Played {
        case: cases.remove(0),
        trace: Ok(trace),
        millis: 0.0,
    }
}
