//! The names and comments of the cases that `init` writes.

use crate::inspect::generate::{GeneratedCase, Generator, HandlerProblem};
use crate::inspect::probe::plain_paths;
use hookrig_core::engine::mutation::Mutation;
use hookrig_core::step::flattened;
use hookrig_core::text::clip;
use hookrig_core::trace::Verdict;
use hookrig_runner::case::Case;

pub fn name(generator: &Generator, generated: &GeneratedCase) -> String {
    let step = last_step(&generated.case);
    let mut silenced = generated.mutations.iter();
    let silenced = silenced.find(|(mutation, _)| matches!(mutation, Mutation::Silence(_)));
    match *silenced.unwrap_or(&generated.mutations[0]) {
        (Mutation::Silence(handler), is_caught) => {
            let handlers = generated.mutations.iter();
            let handlers = handlers.filter(|(own, _)| matches!(own, Mutation::Silence(_)));
            if handlers.count() > 1 {
                let event = &generator.config.handlers[handler].event;
                return format!("the {event} handlers on {step}");
            }
            let verb = verb(generated, is_caught);
            format!("{} {verb} {step}", generator.name_of(handler))
        }
        (Mutation::DropMatcher(handler) | Mutation::DropFilter(handler), _) => {
            format!("{} is not started for {step}", generator.name_of(handler))
        }
        (Mutation::DropRule(rule), _) => {
            let rule = &generator.config.rules[rule];
            format!(
                "the {} rule {} applies",
                rule.behavior,
                clip(&rule.text, 60)
            )
        }
    }
}

fn verb(generated: &GeneratedCase, has_effect: bool) -> &'static str {
    let steps = flattened(&generated.case.steps);
    match steps.last().and_then(|step| step.expect.as_ref()?.verdict) {
        _ if !generated.problems.is_empty() => "does not fail on",
        _ if !generated.faults.is_empty() => "starts on",
        _ if !has_effect => "does nothing on",
        Some(Verdict::Deny) => "refuses",
        Some(Verdict::Ask) => "asks about",
        Some(Verdict::Allow) => "approves",
        Some(Verdict::Defer) => "defers",
        Some(Verdict::None) | None => "acts on",
    }
}

pub fn last_step(case: &Case) -> String {
    let steps = flattened(&case.steps);
    let title = steps.last().map(|step| case.title_of(step));
    let title = plain_paths(&title.unwrap_or_default());
    let words: Vec<_> = title.split_whitespace().collect();
    clip(&words.join(" "), 60).into()
}

/// Where each handler, matcher or rule that the case is for is written.
pub fn comment(generator: &Generator, generated: &GeneratedCase) -> String {
    let line = |&(mutation, _): &(Mutation, bool)| {
        let thing = match mutation {
            Mutation::Silence(_) => "The handler",
            Mutation::DropMatcher(_) => "The matcher",
            Mutation::DropFilter(_) => "The `if` of the handler",
            Mutation::DropRule(_) => "The rule",
        };
        format!("{thing} at {}.", place(generator, mutation))
    };
    Vec::from_iter(generated.mutations.iter().map(line)).join("\n")
}

/// The file and line of what a mutation breaks.
pub fn place(generator: &Generator, mutation: Mutation) -> String {
    let place = generator.place_of(mutation);
    let file = place.file.to_string_lossy();
    let file = file
        .trim_start_matches("{{project}}/")
        .trim_start_matches("{{home}}/plugins/");
    format!("{file}:{}", place.line)
}

/// Which handler failed, and why.
pub fn problem(generator: &Generator, problem: &HandlerProblem) -> String {
    let handler = &generator.config.handlers[problem.handler];
    format!(
        "the handler {} {} ({}) {}",
        handler.event,
        clip(&handler.label(), 100),
        place(generator, Mutation::Silence(problem.handler)),
        problem.cause
    )
}
