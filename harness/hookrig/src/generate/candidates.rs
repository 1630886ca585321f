//! The steps that are worth trying on a handler, a matcher or a rule. Each candidate is a whole case.

use std::collections::BTreeSet;

use super::Setup;
use crate::inspect::probe::{self, packs};
use hookrig_core::engine::mutation::Mutation;
use hookrig_core::engine::protocol::{Event, LoopPoint};
use hookrig_core::engine::tool::Role;
use hookrig_core::settings::{Handler, Rule};
use hookrig_core::step::{Action, Call, Step};
use hookrig_runtimes::Adapter;

/// The kinds of file that formatters and linters pick out, each with a text that is laid out badly.
const SOURCE_FILES: [(&str, &str); 12] = [
    ("ts", "let a=1"),
    ("tsx", "let a=1"),
    ("js", "let a=1"),
    ("py", "a=1"),
    ("rs", "fn main(){}"),
    ("go", "package main\nfunc main(){}"),
    ("rb", "a=1"),
    ("sh", "if true;then :;fi"),
    ("json", "{\"a\":1}"),
    ("yaml", "a:   1"),
    ("css", "a{top:0}"),
    ("md", "#  Notes  "),
];

/// The ordinary steps first, and then those that may bring out more.
pub fn for_handler(setup: &Setup, index: usize) -> Vec<Vec<Step>> {
    let runtime = setup.runtime.runtime();
    let handler = &setup.config.handlers[index];
    let Some(event) = runtime.event(&handler.event) else {
        return Vec::new();
    };
    let mut actions = probe::actions_for(runtime, event, handler);
    actions.extend(provoking(runtime, event, &setup.sources[index]));
    as_cases(setup, handler, actions)
}

/// Steps made of what the handler's own source looks for, and for a guard the harmful probes.
fn provoking(runtime: &dyn Adapter, event: &Event, source: &str) -> Vec<Action> {
    let words = probe::keywords(runtime, source).into_iter();
    let mut calls = source_files(runtime, source);
    calls.extend(probe::mined(runtime, source));
    match event.point {
        Some(LoopPoint::Prompt) => return words.map(Action::Prompt).collect(),
        Some(LoopPoint::Stop) => return words.map(Action::Say).collect(),
        _ if event.decides_calls() => calls = around_probes(runtime, calls),
        Some(LoopPoint::AfterTool | LoopPoint::ToolFailure) => {}
        _ => return Vec::new(),
    }
    let calls = calls.into_iter().map(|call| probe::reaching(event, call));
    calls.map(Action::Call).collect()
}

/// A probe makes a better example than a mined word, so the first few of each pack come before those.
fn around_probes(runtime: &dyn Adapter, mined: Vec<Call>) -> Vec<Call> {
    const FIRST_FEW: usize = 2;
    let mut probes = packs::load(runtime, &[]).unwrap_or_default();
    probes.retain(|probe| probe.harmful);
    let mut calls = Vec::new();
    let mut others = Vec::new();
    for pack in probes.chunk_by(|a, b| a.pack == b.pack) {
        let mut of_pack = pack.iter().map(|probe| probe.call.clone());
        calls.extend(of_pack.by_ref().take(FIRST_FEW));
        others.extend(of_pack);
    }
    [calls, mined, others].concat()
}

/// A write of each kind of file that the source names.
fn source_files(runtime: &dyn Adapter, source: &str) -> Vec<Call> {
    let words: BTreeSet<_> = source.split(|c: char| !c.is_alphanumeric()).collect();
    let mut calls = Vec::new();
    for (extension, text) in SOURCE_FILES {
        let path = format!("src/example.{extension}");
        if words.contains(extension)
            && let Some(mut call) = probe::call(runtime, Role::Write, &path)
        {
            probe::set_body(&mut call, text);
            calls.push(call);
        }
    }
    calls
}

pub fn for_selection(setup: &Setup, mutation: Mutation) -> Vec<Vec<Step>> {
    let runtime = setup.runtime.runtime();
    let index = match mutation {
        Mutation::DropRule(rule) => return for_rule(setup, &setup.config.rules[rule]),
        Mutation::Silence(index) | Mutation::DropMatcher(index) | Mutation::DropFilter(index) => {
            index
        }
    };
    let handler = &setup.config.handlers[index];
    let Some(event) = runtime.event(&handler.event) else {
        return Vec::new();
    };
    let mut wider = Handler {
        filter: None,
        ..handler.clone()
    };
    if matches!(mutation, Mutation::DropFilter(_)) {
        return as_cases(setup, handler, probe::actions_for(runtime, event, &wider));
    }
    let mut actions = Vec::new();
    for value in unselected_values(runtime, event, handler) {
        wider.matcher = Some(value);
        actions.extend(
            probe::actions_for(runtime, event, &wider)
                .into_iter()
                .next(),
        );
    }
    as_cases(setup, handler, actions)
}

/// The tools, or the values of whatever else it tests, that a handler's matcher passes over.
pub fn unselected_values(runtime: &dyn Adapter, event: &Event, handler: &Handler) -> Vec<String> {
    let mut known = runtime.conventions().matcher_values.iter();
    let values: Vec<&str> = match known.find(|(name, _)| *name == event.name) {
        Some((_, values)) => values.to_vec(),
        None if event.has_tool() => runtime.tools().iter().map(|tool| tool.name).collect(),
        None => vec!["other"],
    };
    let unselected = values
        .into_iter()
        .filter(|value| !probe::selects(runtime, event, handler, value));
    unselected.map(String::from).collect()
}

fn for_rule(setup: &Setup, rule: &Rule) -> Vec<Vec<Step>> {
    let runtime = setup.runtime.runtime();
    let command = runtime.command_for_rule(rule);
    let mut calls = Vec::from_iter(command.and_then(|own| probe::call(runtime, Role::Shell, &own)));
    calls.push(probe::call_for_pattern(runtime, &rule.text));
    let case = |call| {
        let steps = vec![Step::new(Action::Call(call))];
        match rule.component {
            Some(index) => probe::within(runtime, &setup.config.components[index], steps),
            None => steps,
        }
    };
    calls.into_iter().map(case).collect()
}

fn as_cases(setup: &Setup, handler: &Handler, actions: Vec<Action>) -> Vec<Vec<Step>> {
    let runtime = setup.runtime.runtime();
    let case =
        |action| probe::within_component(runtime, &setup.config, handler, vec![Step::new(action)]);
    actions.into_iter().map(case).collect()
}
