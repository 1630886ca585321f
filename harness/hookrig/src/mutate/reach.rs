//! Which mutations could change how a case goes, judging by its trace on the sound setup.

use std::collections::HashMap;

use hookrig_core::engine::mutation::Mutation;
use hookrig_core::trace::{GateKind, HookStage, Stage, Trace, Verdict};

/// How likely a case is to notice a mutation that it reaches. Likeliest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Odds {
    /// The thing decided something.
    Good,
    /// The handler printed something.
    Fair,
    Poor,
}

pub fn reached(trace: &Trace) -> HashMap<Mutation, Odds> {
    let mut reached = HashMap::new();
    for (mutation, odds) in trace.all_stages().into_iter().flat_map(of_stage) {
        let best = reached.entry(mutation).or_insert(odds);
        *best = odds.min(*best);
    }
    reached
}

fn of_stage(stage: &Stage) -> Vec<(Mutation, Odds)> {
    let rules: Vec<_> = match stage {
        Stage::Hook(hook) => return Vec::from_iter(of_hook(hook)),
        Stage::Permission { rules, .. } => rules.iter().collect(),
        Stage::Request { removed, .. } => removed.iter().flat_map(|tool| &tool.rules).collect(),
        Stage::Note(_) | Stage::Warning(_) => Vec::new(),
    };
    rules
        .into_iter()
        .map(|rule| (Mutation::DropRule(*rule), Odds::Good))
        .collect()
}

fn of_hook(hook: &HookStage) -> Option<(Mutation, Odds)> {
    let handler = hook.handler?;
    if let Some(run) = &hook.run {
        let odds = if run.verdict != Verdict::None {
            Odds::Good
        } else if run.output.stdout.is_empty() && run.output.stderr.is_empty() {
            Odds::Poor
        } else {
            Odds::Fair
        };
        return Some((Mutation::Silence(handler), odds));
    }
    match hook.gates.iter().find(|gate| !gate.passed)?.kind {
        GateKind::Matcher => Some((Mutation::DropMatcher(handler), Odds::Good)),
        GateKind::If => Some((Mutation::DropFilter(handler), Odds::Good)),
        GateKind::Repeat | GateKind::Unscripted | GateKind::Unreached => None,
    }
}
