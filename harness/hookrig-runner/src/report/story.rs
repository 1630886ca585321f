//! The stages of a step, described as rows that any format can lay out.

use serde::Serialize;

use super::{CaseResult, StepResult};
use hookrig_core::diagnostic::{Diagnostic, Why};
use hookrig_core::limits;
use hookrig_core::text::{clip, count};
use hookrig_core::trace::{
    By, End, Gate, GateKind, HookRun, HookStage, Key, Outcome, PossibleOutcome, Removal, Stage,
    Verdict,
};

/// One line about a stage: its subject, what happened, and the clause.
#[derive(Debug, Default, Serialize)]
pub struct StageRow {
    pub kind: RowKind,
    pub subject: String,
    pub said: String,
    pub clause: String,
    /// Named blocks of text, such as a hook's stderr.
    pub blocks: Vec<(&'static str, String)>,
    /// How long a hook ran.
    pub millis: Option<f64>,
}

/// The rows that a format sets apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum RowKind {
    Request,
    Warning,
    #[default]
    Other,
}

impl StageRow {
    fn new(subject: impl Into<String>, said: impl Into<String>) -> Self {
        Self {
            subject: subject.into(),
            said: said.into(),
            ..Self::default()
        }
    }

    fn citing(subject: impl Into<String>, why: &Why) -> Self {
        Self {
            clause: why.clause.to_string(),
            ..Self::new(subject, &why.text)
        }
    }
}

pub fn rows(stages: &[Stage]) -> Vec<StageRow> {
    let mut rows = Vec::new();
    for stage in stages {
        match stage {
            Stage::Request { offered, removed } => {
                rows.push(request_row(offered, removed));
                rows.extend(removed.chunk_by(|a, b| a.why == b.why).map(removal_row));
            }
            Stage::Hook(hook) => {
                rows.extend(hook.gates.iter().map(gate_row));
                rows.push(handler_row(hook));
            }
            Stage::Permission { why, .. } => rows.push(StageRow::citing("rules", why)),
            Stage::Note(why) => rows.push(StageRow::citing("then", why)),
            Stage::Warning(warning) => rows.push(warning_row(warning)),
        }
    }
    rows
}

fn request_row(offered: &[String], removed: &[Removal]) -> StageRow {
    let mut row = StageRow::new(
        "request",
        format!("offers {}", count(offered.len(), "tool")),
    );
    row.kind = RowKind::Request;
    if removed.iter().any(|removal| removal.by == By::Hook) {
        row.blocks.push(("offered", offered.join(", ")));
    }
    row
}

/// One row for tools that were removed for the same reason.
fn removal_row(alike: &[Removal]) -> StageRow {
    let tools: Vec<_> = alike.iter().map(|removal| removal.tool.as_str()).collect();
    StageRow {
        blocks: vec![("removed", tools.join(", "))],
        ..StageRow::citing("tools", &alike[0].why)
    }
}

fn gate_row(gate: &Gate) -> StageRow {
    let subject = match gate.kind {
        GateKind::Matcher => format!("matcher {:?}", gate.test),
        GateKind::If => format!("if {}", gate.test),
        GateKind::Repeat | GateKind::Unscripted | GateKind::Unreached => "handler".into(),
    };
    StageRow::citing(subject, &gate.why)
}

fn handler_row(hook: &HookStage) -> StageRow {
    let subject = format!("{} {}", hook.event, clip(&hook.label, 120));
    let Some(run) = &hook.run else {
        return StageRow::new(subject, "never ran");
    };
    let mut row = StageRow::new(subject, how_it_ended(run));
    row.millis = Some(run.output.millis);
    if let Some(reading) = &run.reading {
        row.clause = reading.clause.to_string();
    }
    for (name, text) in [
        ("stdin", run.stdin.as_deref().unwrap_or_default()),
        ("stdout", &run.output.stdout),
        ("stderr", &run.output.stderr),
    ] {
        if !text.trim().is_empty() {
            row.blocks.push((name, text.trim_end().into()));
        }
    }
    row
}

fn how_it_ended(run: &HookRun) -> String {
    let output = &run.output;
    let mut said = match output.end {
        End::Background | End::Failed(_) => output.end.to_string(),
        _ => format!("{} in {:.0} ms", output.end, output.millis),
    };
    if let Some(reading) = &run.reading {
        said += &format!(", {}", reading.text);
    }
    if run.verdict != Verdict::None {
        said += &format!(": {}", run.verdict);
    }
    if output.flooded {
        let limit = limits::OUTPUT_BYTES >> 20;
        said += &format!("; output past the limit of {limit} MiB was dropped");
    }
    said
}

fn warning_row(warning: &Diagnostic) -> StageRow {
    StageRow {
        kind: RowKind::Warning,
        said: placed(warning),
        ..StageRow::citing("warning", &warning.why)
    }
}

/// The warning's text, after its place if it has one.
pub fn placed(warning: &Diagnostic) -> String {
    let Some(place) = &warning.place else {
        return warning.why.text.clone();
    };
    let file = place
        .file
        .strip_prefix("{{project}}")
        .unwrap_or(&place.file);
    format!("{}:{}: {}", file.display(), place.line, warning.why.text)
}

/// What to do about each thing that went wrong in these stages.
pub fn advice(stages: &[Stage]) -> Vec<String> {
    let mut advice = Vec::new();
    for said in stages.iter().flat_map(stage_advice) {
        if !advice.contains(&said) {
            advice.push(said);
        }
    }
    advice
}

fn stage_advice(stage: &Stage) -> Vec<String> {
    match stage {
        // Its text has a row of its own, which a warning about a handler's run does not.
        Stage::Warning(warning) => vec![warning.help.clone()],
        Stage::Hook(hook) => hook
            .run
            .iter()
            .flat_map(|run| &run.warnings)
            .map(|warning| format!("{}. {}", warning.why.text, warning.help))
            .collect(),
        _ => Vec::new(),
    }
}

/// A step's advice. One that differs although nothing warned of a cause gets a hint instead.
pub fn advice_or_hint(case: &CaseResult, step: &StepResult) -> Vec<String> {
    let advice = advice(&step.stages);
    if advice.is_empty() && !step.mismatches.is_empty() {
        return vec![hint(case, step)];
    }
    advice
}

/// What to do about a case whose expectations pass, and that only `strict` fails.
pub fn strict_hint(case: &CaseResult) -> Option<String> {
    let is_broken = case.strict_failure().is_some() || case.dropped_settings().is_some();
    let differs = case
        .all_steps()
        .iter()
        .any(|step| !step.mismatches.is_empty());
    (case.is_bad() && is_broken && !differs)
        .then(|| "a case that provokes this on purpose needs `strict: false`.".into())
}

fn hint(case: &CaseResult, step: &StepResult) -> String {
    if step.observed.outcome == Some(Outcome::Skipped) {
        return "the turn ended before this step. --verbose shows where.".into();
    }
    if let Some(failure) = case
        .failures
        .iter()
        .find(|failure| failure.line == step.line)
    {
        return format!("fix this first: {failure}");
    }
    if let Some(version) = &case.observed {
        return format!(
            "this was observed on version {version}, so only --live --bless rewrites it."
        );
    }
    if step.mismatches.iter().any(|each| is_about_hooks(each.key))
        && let Some(cause) = why_no_hook_ran(step)
    {
        return cause.into();
    }
    if let Some(failure) = case.failures.first() {
        return format!("a handler failed elsewhere in this case: {failure}");
    }
    if case.table.is_some() {
        return "if this is what should happen, move the row.".into();
    }
    if step.mismatches.iter().all(|each| each.key == Key::Check) {
        return "the command ran in the scratch project, without the stubs.".into();
    }
    if step.observed.fired.is_empty()
        && !step.stages.is_empty()
        && step.mismatches.iter().any(|each| !each.detail.is_empty())
    {
        return "no handler started in this step. For those of the turn's end, add a `say` step, or give the case its own `expect`.".into();
    }
    "if this is what should happen, --bless records it.".into()
}

fn is_about_hooks(key: Key) -> bool {
    matches!(
        key,
        Key::Outcome | Key::By | Key::Verdict | Key::Input | Key::Fired
    )
}

fn why_no_hook_ran(step: &StepResult) -> Option<&'static str> {
    let hooks: Vec<_> = step.stages.iter().filter_map(Stage::hook).collect();
    if let Some(Outcome::Invalid | Outcome::Unavailable) = step.observed.outcome {
        Some("the call was rejected before any hook was called.")
    } else if hooks.is_empty() {
        Some("no handler is configured for this step's events. `hookrig lint` checks the wiring.")
    } else if hooks.iter().all(|hook| hook.run.is_none()) {
        Some("no handler ran, which is not an approval. Check its matcher and `if`.")
    } else {
        None
    }
}

/// How the step came out, in words that keep "no hook ran" apart from "approved".
pub fn decision(step: &StepResult) -> String {
    let observed = &step.observed;
    let decision = match (observed.outcome, observed.by) {
        _ if observed.is_up_to_the_mode() => "not stopped: up to the mode".into(),
        _ if !observed.possible.is_empty() => {
            let possible = PossibleOutcome::list(&observed.possible);
            return format!("cannot be predicted: {possible}");
        }
        _ if !observed.is_known(Key::Outcome) => return "cannot be predicted".into(),
        (None, _) => return String::new(),
        (Some(outcome), Some(by)) => format!("{outcome} by {by}"),
        (Some(outcome), None) => outcome.to_string(),
    };
    if observed.by == Some(By::Hook) && observed.hooks.iter().any(|run| run.failure.is_some()) {
        return format!("{decision} (a handler failed)");
    }
    if observed.by == Some(By::Hook) || observed.outcome == Some(Outcome::Skipped) {
        return decision;
    }
    if observed.fired.is_empty() {
        return format!("{decision} (no hook ran)");
    }
    match observed.verdict {
        Some(Verdict::None) => format!("{decision} (no hook made a decision)"),
        Some(verdict) => format!("{decision} (the hooks said {verdict})"),
        None => decision,
    }
}
