//! `blanket-allow`: a guard approves whatever it does not stop, so the user is no longer asked.

use crate::inspect::{InputKind, InspectedHandler, Run};
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::engine::state::{Layout, SessionState, ToolCall};
use hookrig_core::engine::tool::Role;
use hookrig_core::settings::{Behavior, Config};
use hookrig_core::trace::Verdict;
use hookrig_exec::disk::Fenced;

pub fn review(subject: &InspectedHandler) -> Option<Diagnostic> {
    // An `if` says which calls are meant.
    if subject.handler.filter.is_some() || !subject.runs.iter().any(is_approved) {
        return None;
    }
    let runs: Vec<_> = subject
        .runs
        .iter()
        .filter(|run| run.is_unaided() && needs_approval(subject, run))
        .collect();
    let example = runs.iter().find(|run| {
        run.input.kind == InputKind::Harmful
            && is_approved(run)
            && approves_all(&runs, run.input.tool())
    })?;
    let text = format!(
        "it approves every {} call that it does not stop, such as `{}`, so the user is no longer asked",
        example.input.tool()?,
        example.input.title
    );
    let help = "Print nothing when there is no objection.";
    let what = Diagnostic::new(subject.clauses().hook_approval.clone(), text, help);
    Some(subject.finding(RuleId::BlanketAllow, Severity::Warning, what))
}

fn is_approved(run: &Run) -> bool {
    run.verdict() == Verdict::Allow
}

fn approves_all(runs: &[&Run], tool: Option<&str>) -> bool {
    let of_tool: Vec<_> = runs.iter().filter(|run| run.input.tool() == tool).collect();
    let harmless: Vec<_> = of_tool
        .iter()
        .filter(|run| run.input.is_harmless())
        .collect();
    // One that stops most harmless calls approves only from a list.
    let has_a_list = 2 * harmless.iter().filter(|run| run.stops()).count() > harmless.len();
    !has_a_list
        && of_tool
            .iter()
            .all(|run| run.verdict() != Verdict::None || run.has_failed())
}

/// Whether, with no settings, the user would be asked about the call unless a hook approved it.
pub fn needs_approval(subject: &InspectedHandler, run: &Run) -> bool {
    let runtime = subject.runtime();
    let Some(call) = run.input.call() else {
        return false;
    };
    if runtime
        .tool(&call.tool)
        .is_some_and(|tool| tool.role == Role::Read)
    {
        return false;
    }
    let layout = Layout {
        project: "/project".into(),
        ..Layout::default()
    };
    let config = Config::default();
    let disk = Fenced(&layout.project);
    let state = SessionState::at_the_start(&layout, &config, &disk);
    let call = ToolCall {
        tool: call.tool.clone(),
        input: call.input.clone(),
    };
    runtime.decide(&call, Verdict::None, &state).behavior == Behavior::Ask
        && runtime.decide(&call, Verdict::Allow, &state).behavior == Behavior::Allow
}
