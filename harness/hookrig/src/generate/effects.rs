//! Picking one handler's doings out of a trace.

use std::collections::BTreeSet;

use super::lack::Lack;
use super::stable;
use hookrig_core::engine::mutation::Mutation;
use hookrig_core::expect::HandlerRun;
use hookrig_core::step::{Action, flattened};
use hookrig_core::trace::{HookRun, Stage, Trace, Verdict};
use hookrig_runner::case::Case;

/// What a handler did, in outline. Two steps with the same one test much the same.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Signature {
    pub verdict: Verdict,
    pub has_failed: bool,
    /// For a call that it stops, the tool. A guard has rules of its own for each.
    stopped_tool: Option<String>,
    has_stdout: bool,
    has_stderr: bool,
    rewrites: bool,
    /// Those that no call wrote, and whether any that a call wrote was changed afterwards.
    files: BTreeSet<String>,
    reformats: bool,
    stubs: BTreeSet<String>,
}

impl Signature {
    /// None if the handler never started.
    pub fn of(case: &Case, trace: &Trace, handler: usize) -> Option<Self> {
        let runs = runs(trace, handler);
        let verdict = runs.iter().map(|run| run.verdict).max()?;
        let call = flattened(&case.steps)
            .into_iter()
            .rev()
            .find_map(|step| match &step.action {
                Action::Call(call) => Some(call),
                _ => None,
            });
        let input = call.map(|call| call.input.to_string()).unwrap_or_default();
        let mut files = BTreeSet::new();
        let mut reformats = false;
        for (name, text) in &trace.changes {
            if input.contains(name.trim_start_matches("~/")) {
                let spelt = serde_json::Value::from(text.clone()).to_string();
                reformats |= !input.contains(&spelt);
            } else {
                files.insert(stable::name_pattern(name));
            }
        }
        let stubs = trace.end.effects.called.iter();
        Some(Self {
            verdict,
            has_failed: is_broken(trace, handler),
            stopped_tool: call
                .filter(|_| verdict > Verdict::Allow)
                .map(|call| call.tool.clone()),
            has_stdout: runs.iter().any(|run| !run.output.stdout.trim().is_empty()),
            has_stderr: runs.iter().any(|run| !run.output.stderr.trim().is_empty()),
            rewrites: trace.steps.iter().any(|step| step.observed.rewritten),
            files,
            reformats,
            stubs: stubs.map(|call| call.stub.clone()).collect(),
        })
    }
}

fn runs(trace: &Trace, handler: usize) -> Vec<&HookRun> {
    let hooks = trace.all_stages().into_iter().filter_map(Stage::hook);
    let own = hooks.filter(|hook| hook.handler == Some(handler));
    own.filter_map(|hook| hook.run.as_ref()).collect()
}

/// The time of all its runs together.
pub fn millis(trace: &Trace, handler: usize) -> f64 {
    runs(trace, handler)
        .iter()
        .map(|run| run.output.millis)
        .sum()
}

pub fn failure(trace: &Trace, handler: usize) -> Option<HandlerRun> {
    let mut own = ended_runs(trace, handler);
    own.find(|run| run.failure.is_some()).cloned()
}

pub fn lack(trace: &Trace, handler: usize) -> Option<Lack> {
    ended_runs(trace, handler).find_map(Lack::of)
}

fn is_broken(trace: &Trace, handler: usize) -> bool {
    failure(trace, handler).is_some() || lack(trace, handler).is_some()
}

fn ended_runs(trace: &Trace, handler: usize) -> impl Iterator<Item = &HandlerRun> {
    let wired = &trace.wiring.handlers[handler];
    let runs = trace.end.hooks.iter();
    runs.filter(|run| run.command == wired.label && run.event == wired.event)
}

/// A mutation for each handler that failed.
pub fn silencing_failures(trace: &Trace) -> Vec<Mutation> {
    let handlers = 0..trace.wiring.handlers.len();
    let failed = handlers.filter(|handler| is_broken(trace, *handler));
    failed.map(Mutation::Silence).collect()
}
