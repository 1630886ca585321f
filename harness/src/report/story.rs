//! The stages of a step, told as rows that any format can lay out.

use serde::Serialize;

use super::{CaseResult, StepResult};
use crate::settings::Place;
use crate::text::{clip, count};
use crate::trace::{By, End, GateKind, HookStage, Key, Outcome, Stage, Verdict, Warning, Why};

#[derive(Debug, Serialize)]
pub struct Row {
    pub subject: String,
    pub said: String,
    pub clause: String,
    /// Named blocks of text, such as a hook's stderr.
    pub blocks: Vec<(&'static str, String)>,
    /// How long a hook ran.
    pub millis: Option<f64>,
}

impl Row {
    fn new(subject: impl Into<String>, why: &Why) -> Self {
        Self {
            clause: why.clause.to_string(),
            ..Self::plain(subject, &why.text)
        }
    }

    fn plain(subject: impl Into<String>, said: &str) -> Self {
        Self {
            subject: subject.into(),
            said: said.into(),
            clause: String::new(),
            blocks: Vec::new(),
            millis: None,
        }
    }
}

pub fn rows(stages: &[Stage]) -> Vec<Row> {
    let mut rows = Vec::new();
    for stage in stages {
        match stage {
            Stage::Request { offered, removed } => {
                let mut row = Row::plain(
                    "request",
                    &format!("offers {}", count(offered.len(), "tool")),
                );
                if removed.iter().any(|removal| removal.by == By::Hook) {
                    row.blocks.push(("offered", offered.join(", ")));
                }
                rows.push(row);
                for alike in removed.chunk_by(|a, b| a.why == b.why) {
                    let tools: Vec<_> = alike.iter().map(|removal| removal.tool.as_str()).collect();
                    rows.push(Row {
                        blocks: vec![("removed", tools.join(", "))],
                        ..Row::new("tools", &alike[0].why)
                    });
                }
            }
            Stage::Hook(hook) => rows.extend(hook_rows(hook)),
            Stage::Permission { why, .. } => rows.push(Row::new("rules", why)),
            Stage::Note(why) => rows.push(Row::new("then", why)),
            Stage::Warning(warning) => rows.push(warning_row(warning)),
        }
    }
    rows
}

fn hook_rows(hook: &HookStage) -> Vec<Row> {
    let gates = hook.gates.iter().map(|gate| match gate.kind {
        GateKind::Matcher => Row::new(format!("matcher {:?}", gate.test), &gate.why),
        GateKind::If => Row::new(format!("if {}", gate.test), &gate.why),
        GateKind::Repeat | GateKind::Unscripted => Row::new("handler", &gate.why),
    });
    let mut rows: Vec<_> = gates.collect();
    let subject = format!("{} {}", hook.event, clip(&hook.label, 120));
    let Some(run) = &hook.run else {
        rows.push(Row::plain(subject, "never ran"));
        return rows;
    };
    let output = &run.output;
    let mut said = match output.end {
        End::Background | End::Failed(_) => output.end.to_string(),
        _ => format!("{} in {:.0} ms", output.end, output.millis),
    };
    said.extend(
        run.reading
            .iter()
            .map(|reading| format!(", {}", reading.text)),
    );
    if run.verdict != Verdict::None {
        said += &format!(": {}", run.verdict);
    }
    if output.flooded {
        said += &format!(
            "; output past the limit of {} MiB was dropped",
            crate::limits::OUTPUT_BYTES >> 20
        );
    }
    let streams = [
        ("stdin", run.stdin.as_deref().unwrap_or_default()),
        ("stdout", &output.stdout),
        ("stderr", &output.stderr),
    ];
    let blocks = streams
        .iter()
        .filter(|(_, text)| !text.trim().is_empty())
        .map(|(name, text)| (*name, text.trim_end().into()));
    let clause = run
        .reading
        .as_ref()
        .map(|reading| reading.clause.to_string())
        .unwrap_or_default();
    rows.push(Row {
        subject,
        said,
        clause,
        blocks: blocks.collect(),
        millis: Some(output.millis),
    });
    rows
}

fn warning_row(warning: &Warning) -> Row {
    Row {
        said: placed(warning),
        ..Row::new("warning", &warning.why)
    }
}

/// The warning's text, after its place if it has one.
pub fn placed(warning: &Warning) -> String {
    let place = |Place { file, line, .. }: &Place| {
        format!(
            "{}:{line}: ",
            file.strip_prefix("{{project}}").unwrap_or(file).display()
        )
    };
    warning.place.as_ref().map(place).unwrap_or_default() + &warning.why.text
}

/// What to do about each thing that went wrong in these stages.
pub fn advice(stages: &[Stage]) -> Vec<String> {
    let mut advice = Vec::new();
    for stage in stages {
        let said: Vec<_> = match stage {
            Stage::Warning(warning) => vec![warning.help.clone()],
            Stage::Hook(hook) => {
                let warnings = hook.run.iter().flat_map(|run| &run.warnings);
                warnings
                    .map(|warning| format!("{}. {}", warning.why.text, warning.help))
                    .collect()
            }
            _ => continue,
        };
        advice.extend(
            said.into_iter()
                .filter(|said| !advice.contains(said))
                .collect::<Vec<_>>(),
        );
    }
    advice
}

/// Where to look, for a step that differs although nothing warned of a cause.
pub fn hint(case: &CaseResult, step: &StepResult) -> String {
    let hooks: Vec<_> = step.stages.iter().filter_map(Stage::hook).collect();
    let about_hooks = step
        .mismatches
        .iter()
        .any(|mismatch| mismatch.key <= Key::Fired);
    let cause = match step.observed.outcome {
        Some(Outcome::Skipped) => "the turn ended before this step. --verbose shows where.",
        _ if !about_hooks || case.observed.is_some() => "",
        Some(Outcome::Invalid | Outcome::Unavailable) => {
            "the call was turned away before any hook heard of it."
        }
        _ if hooks.is_empty() => {
            "no handler is configured for this step's events. `hookrig lint` checks the wiring."
        }
        _ if hooks.iter().all(|hook| hook.run.is_none()) => {
            "no handler ran, which is not an approval. Check its matcher and `if`."
        }
        _ => "",
    };
    match (cause, &case.observed) {
        ("", Some(version)) => {
            format!("this was observed on version {version}, so only --live --bless rewrites it.")
        }
        ("", None) => "if this is what should happen, --bless records it.".into(),
        _ => cause.into(),
    }
}

/// How the step came out, in words that keep "no hook ran" apart from "approved".
pub fn decision(step: &StepResult) -> String {
    let seen = &step.observed;
    let Some(outcome) = seen.outcome else {
        return String::new();
    };
    let hooks = match seen.verdict {
        _ if seen.by == Some(By::Hook) || outcome == Outcome::Skipped => String::new(),
        _ if seen.fired.is_empty() => " (no hook ran)".into(),
        Some(Verdict::None) => " (no hook made a decision)".into(),
        Some(verdict) => format!(" (the hooks said {verdict})"),
        None => String::new(),
    };
    match seen.by {
        _ if seen.unobservable.contains(&Key::Outcome) => "cannot be predicted".into(),
        Some(by) => format!("{outcome} by {by}{hooks}"),
        None => format!("{outcome}{hooks}"),
    }
}
