//! The names and comments of the cases that `init` writes.

use crate::generate::{Setup, Shows};
use hookrig_core::engine::mutation::Mutation;
use hookrig_core::step::flattened;
use hookrig_core::text::clip;
use hookrig_core::trace::Verdict;
use hookrig_runner::case::Case;

pub fn name(setup: &Setup, mutation: Mutation, case: &Case, shows: &Shows) -> String {
    let step = last_step(case);
    match mutation {
        Mutation::Silence(handler) => {
            format!("{} {} {step}", setup.name_of(handler), verb(case, shows))
        }
        Mutation::DropMatcher(handler) | Mutation::DropFilter(handler) => {
            format!("{} is not started for {step}", setup.name_of(handler))
        }
        Mutation::DropRule(rule) => {
            let rule = &setup.config.rules[rule];
            format!("the {} rule {} holds", rule.behavior, clip(&rule.text, 60))
        }
    }
}

fn verb(case: &Case, shows: &Shows) -> &'static str {
    let steps = flattened(&case.steps);
    let verdict = steps.last().and_then(|step| step.expect.as_ref()?.verdict);
    match (shows, verdict) {
        (Shows::Failure(_) | Shows::Lack(_), _) => "does not fail on",
        (_, Some(Verdict::Deny)) => "refuses",
        (_, Some(Verdict::Ask)) => "asks about",
        (_, Some(Verdict::Allow)) => "approves",
        (_, Some(Verdict::Defer)) => "defers",
        (Shows::Effect, _) => "acts on",
        (Shows::NoEffect, _) => "lets pass",
    }
}

fn last_step(case: &Case) -> String {
    let steps = flattened(&case.steps);
    let title = steps
        .last()
        .map(|step| case.title_of(step))
        .unwrap_or_default();
    let title = title.replace("{{project}}/", "").replace("{{home}}", "~");
    let words: Vec<_> = title.split_whitespace().collect();
    clip(&words.join(" "), 60).into()
}

/// Where the handler, the matcher or the rule is written.
pub fn comment(setup: &Setup, mutation: Mutation) -> String {
    let thing = match mutation {
        Mutation::Silence(_) => "The handler",
        Mutation::DropMatcher(_) => "The matcher",
        Mutation::DropFilter(_) => "The `if` of the handler",
        Mutation::DropRule(_) => "The rule",
    };
    format!("{thing} at {}.", place(setup, mutation))
}

fn place(setup: &Setup, mutation: Mutation) -> String {
    let place = setup.place_of(mutation);
    let file = place.file.to_string_lossy();
    let file = file
        .trim_start_matches("{{project}}/")
        .trim_start_matches("{{home}}/plugins/");
    format!("{file}:{}", place.line)
}

/// Which handler failed, on what, and why. None if it did not.
pub fn failure(setup: &Setup, mutation: Mutation, case: &Case, shows: &Shows) -> Option<String> {
    let (run, ending, words) = match shows {
        Shows::Failure(run) => (run, run.to_string(), run.stderr.trim().lines().last()),
        Shows::Lack(lack) => (&lack.run, "lacks something".into(), Some(lack.complaint())),
        Shows::Effect | Shows::NoEffect => return None,
    };
    let mut said = format!(
        "{} {} ({}) {ending}, on `{}`",
        run.event,
        clip(&run.command, 100),
        place(setup, mutation),
        last_step(case)
    );
    if let Some(words) = words {
        said += &format!(": {}", clip(words, 200));
    }
    Some(said)
}
