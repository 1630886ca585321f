//! Which mutations could change how a case goes, judging by its trace on the sound setup.

use std::collections::{HashMap, HashSet};

use crate::inspect::generate::is_named_by_no_stage;
use hookrig_core::engine::mutation::Mutation;

use hookrig_core::step::calls;
use hookrig_core::trace::{GateKind, HookStage, Stage, Trace, Verdict};
use hookrig_runner::case::Case;

/// How likely a case is to notice a mutation that it reaches. Likeliest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likelihood {
    /// The thing decided something.
    High,
    /// The handler printed something.
    Medium,
    Low,
}

pub fn reached(case: &Case, trace: &Trace) -> HashMap<Mutation, Likelihood> {
    let runtime = case.runtime.runtime();
    let called: HashSet<_> = calls(&case.steps)
        .into_iter()
        .map(|call| runtime.tool_name(&call.tool))
        .collect();
    let mut reached = HashMap::new();
    for (mutation, likelihood) in trace
        .all_stages()
        .into_iter()
        .flat_map(|stage| of_stage(stage, &called))
    {
        let best = reached.entry(mutation).or_insert(likelihood);
        *best = likelihood.min(*best);
    }
    for (index, rule) in trace.wiring.rules.iter().enumerate() {
        if !called.is_empty() && is_named_by_no_stage(runtime, &rule.text) {
            reached
                .entry(Mutation::DropRule(index))
                .or_insert(Likelihood::Low);
        }
    }
    reached
}

/// `called` holds the tools that the case calls.
fn of_stage(stage: &Stage, called: &HashSet<&str>) -> Vec<(Mutation, Likelihood)> {
    let dropping = |rules: &[usize], likelihood| -> Vec<_> {
        rules
            .iter()
            .map(|rule| (Mutation::DropRule(*rule), likelihood))
            .collect()
    };
    match stage {
        Stage::Hook(hook) => Vec::from_iter(of_hook(hook)),
        Stage::Permission { rules, .. } => dropping(rules, Likelihood::High),
        // A rule that removes a tool does so in every case.
        Stage::Request { removed, .. } => removed
            .iter()
            .flat_map(|removal| match called.contains(removal.tool.as_str()) {
                true => dropping(&removal.rules, Likelihood::High),
                false => dropping(&removal.rules, Likelihood::Low),
            })
            .collect(),
        Stage::Note(_) | Stage::Warning(_) => Vec::new(),
    }
}

fn of_hook(hook: &HookStage) -> Option<(Mutation, Likelihood)> {
    let handler = hook.handler?;
    if let Some(run) = &hook.run {
        let likelihood = if run.verdict != Verdict::None {
            Likelihood::High
        } else if run.output.stdout.is_empty() && run.output.stderr.is_empty() {
            Likelihood::Low
        } else {
            Likelihood::Medium
        };
        return Some((Mutation::Silence(handler), likelihood));
    }
    match hook.gates.iter().find(|gate| !gate.passed)?.kind {
        GateKind::Matcher => Some((Mutation::DropMatcher(handler), Likelihood::High)),
        GateKind::If => Some((Mutation::DropFilter(handler), Likelihood::High)),
        GateKind::Repeat | GateKind::Unscripted | GateKind::Unreached => None,
    }
}
