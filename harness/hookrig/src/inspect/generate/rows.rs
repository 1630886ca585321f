//! A table row for each call that a guard refuses, asks about or approves.
//!
//! The search has made a call of each of the guard's patterns, so the table fails if any one is lost.

use serde_json::{Value, json};

use super::{GeneratedCase, Generator, stable};
use crate::inspect::{Input, InputKind, InspectedHandler, Run, side_by_side};
use hookrig_core::engine::mutation::Mutation;
use hookrig_core::engine::tool::Role;
use hookrig_core::expect::{Expect, Heading, Outcomes};
use hookrig_core::step::{Action, Step};
use hookrig_core::trace::Verdict;
use hookrig_runner::case::{Case, spell};
use hookrig_runtimes::RuntimeId;

impl Generator {
    /// One case for each row. The `pinned` inputs have a case already.
    pub(super) async fn rows(
        &self,
        subject: &InspectedHandler<'_>,
        pinned: &[Input],
    ) -> anyhow::Result<Vec<GeneratedCase>> {
        if !self.writes_rows || !subject.guards_calls() || subject.handler.component.is_some() {
            return Ok(Vec::new());
        }
        // A guard that refuses whatever it does not know would get a row for every input.
        let usual = subject.runs.first().map(|run| (run.verdict(), reason(run)));
        let is_distinct = |run: &&Run| {
            let has_its_own_answer = Some((run.verdict(), reason(run))) != usual;
            run.reached_new_lines || (run.input.kind == InputKind::Keyword && has_its_own_answer)
        };
        let mut runs: Vec<_> = subject.runs.iter().filter(is_distinct).collect();
        runs.retain(|run| {
            let is_pinned = pinned.iter().any(|input| input.is_same(&run.input));
            !is_pinned && !run.has_failed() && (self.fault_in)(subject, run).is_none()
        });
        runs.sort_by_key(|run| run.input.stand_ins.len());
        let rows = side_by_side(runs.into_iter().map(|run| self.row(subject.index, run))).await?;
        Ok(rows.into_iter().flatten().collect())
    }

    /// None if the row does not pass beside the event's other handlers and the rules.
    async fn row(&self, handler: usize, run: &Run) -> anyhow::Result<Option<GeneratedCase>> {
        let heading = match run.verdict() {
            Verdict::Deny => Heading::Denied,
            Verdict::Ask => Heading::Asked,
            Verdict::Allow => Heading::Approved,
            Verdict::None | Verdict::Defer => return Ok(None),
        };
        let mut case = self.case_for(handler, &run.input);
        case.name = self.name_of(handler);
        case.table = Some(case.name.as_str().into());
        // Another guard's reason may be the one that is given.
        for reason in reason(run)
            .filter(|_| heading == Heading::Denied)
            .map(Some)
            .into_iter()
            .chain([None])
        {
            let outcome = Some(Outcomes::Row(heading));
            case.steps[0].expect = Some(Box::new(Expect {
                outcome,
                reason,
                ..Expect::default()
            }));
            if self.why_it_fails(&case).await?.is_none() {
                return Ok(Some(GeneratedCase {
                    case,
                    mutations: vec![(Mutation::Silence(handler), true)],
                    problems: Vec::new(),
                    error: None,
                    faults: Vec::new(),
                }));
            }
        }
        Ok(None)
    }
}

/// A part of the guard's own words that is not likely to vary.
fn reason(run: &Run) -> Option<String> {
    let (told, stderr) = (run.answer.reason.as_deref()?, run.output().stderr.trim());
    let own = if !stderr.is_empty() && told.contains(stderr) {
        stderr
    } else {
        told
    };
    stable::fragments(&[own], &[], &|_| true).into_iter().next()
}

/// The row of a step, in the shortest form that means the same.
pub fn spelt(case: &Case, step: &Step) -> Value {
    let reason = step
        .expect
        .as_ref()
        .and_then(|expect| expect.reason.as_ref());
    let mut row = short_form(case, &step.action)
        .unwrap_or_else(|| spell::step(&Step::new(step.action.clone())));
    match reason {
        Some(reason) => row["reason"] = json!(reason),
        None if row["run"].is_string() => return row["run"].take(),
        None => {}
    }
    row
}

/// Short rows are in the assumed runtime's terms, so on any other only a command has one.
fn short_form(case: &Case, action: &Action) -> Option<Value> {
    let Action::Call(call) = action else {
        return None;
    };
    let tool = case
        .runtime
        .runtime()
        .tool(&call.tool)
        .filter(|_| !call.approve)?;
    let main = tool
        .subject(&call.input)
        .filter(|main| tool.sample(Some(main)) == call.input)?;
    match tool.role {
        Role::Shell => Some(json!({"run": main})),
        _ => (case.runtime.product() == RuntimeId::ASSUMED).then(|| json!({tool.name: main})),
    }
}
