//! Running one handler alone on many inputs, to find one for each different thing that it does.

use std::collections::BTreeSet;

use super::{DraftCase, Generator, HandlerProblem, observe, stable};
use crate::inspect::probe::{self, packs::PackProbe};
use crate::inspect::{Input, InspectedHandler, inputs};
use hookrig_core::engine::mutation::Mutation;
use hookrig_core::engine::tool::Role;
use hookrig_core::step::calls;
use hookrig_core::trace::{End, Stage, Trace, Verdict};

/// How many cases one handler gets in which it neither decides nor fails.
const MOST_UNDECIDED: usize = 4;

/// What a handler did, in outline. Two inputs with the same signature test much the same.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct RunSignature {
    verdict: Verdict,
    has_failed: bool,
    /// For a call that it stops, the tool. A guard has rules of its own for each.
    stopped_tool: Option<String>,
    /// A real command is the better test of a guard, and an inert one is played without a sandbox too.
    stopped_real_command: bool,
    has_stdout: bool,
    has_stderr: bool,
    rewrites: bool,
    /// The changed files that no call wrote.
    files: BTreeSet<String>,
    /// Whether a file that a call wrote was changed afterwards.
    reformats: bool,
    stubs: BTreeSet<String>,
}

/// The exploration of one handler so far.
struct Exploration<'a> {
    generator: &'a Generator,
    subject: &'a InspectedHandler<'a>,
    seen: BTreeSet<RunSignature>,
    drafts: Vec<DraftCase>,
}

impl Generator {
    /// A draft for each different thing that the handler does, the ordinary one first.
    pub(super) async fn explore(
        &self,
        handler: usize,
        probes: &[PackProbe],
    ) -> anyhow::Result<Vec<DraftCase>> {
        let source = self.sources[handler].clone();
        let Some(subject) = &InspectedHandler::new(&self.setup, &self.config, handler, source)
        else {
            return Ok(Vec::new());
        };
        let mut made = inputs::ordinary(subject);
        if self.really_runs(handler) {
            made.extend(inputs::unformatted_files(subject));
            made.extend(inputs::with_keywords(subject));
        }
        let inert = made.iter().filter_map(|one| inputs::inert(subject, one));
        let inert: Vec<_> = inert.collect();
        let (first, rest) = inert.split_at(inert.len().min(1));

        let mut exploration = Exploration {
            generator: self,
            subject,
            seen: BTreeSet::new(),
            drafts: Vec::new(),
        };
        exploration.try_each(first).await?;
        // One that fails on ordinary input has nothing more to show.
        if exploration.seen.iter().any(|seen| seen.has_failed) {
            return Ok(exploration.drafts);
        }
        exploration.try_each(rest).await?;
        if !self.setup.options.scratch.are_hooks_confined() {
            return Ok(exploration.drafts);
        }
        if subject.precedes_calls() && self.really_runs(handler) {
            let answered = exploration.answered_probes(probes).await?;
            exploration.try_each(&answered).await?;
        }
        made.retain(|input| input.may_do_harm);
        exploration.try_each(&made).await?;
        Ok(exploration.drafts)
    }
}

impl Exploration<'_> {
    /// Plays each input in a session of its own, so that its effects on files can be told apart.
    async fn try_each(&mut self, inputs: &[Input]) -> anyhow::Result<()> {
        let handler = self.subject.index;
        let case_for = |input| self.generator.case_for(handler, input);
        let cases: Vec<_> = inputs.iter().map(case_for).collect();
        let traces = observe(&self.subject.setup, cases.clone()).await?;
        for ((input, case), trace) in inputs.iter().zip(cases).zip(traces) {
            let Some(signature) = RunSignature::of(self.subject, input, &trace) else {
                continue;
            };
            let undecided = self.seen.iter().filter(|seen| seen.is_undecided());
            let is_surplus = signature.is_undecided() && undecided.count() >= MOST_UNDECIDED;
            if !is_surplus && self.seen.insert(signature) {
                self.drafts.push(DraftCase {
                    mutation: Mutation::Silence(handler),
                    case,
                    alone: self.generator.really_runs(handler).then_some(trace),
                });
            }
        }
        Ok(())
    }

    /// Sends the harmful probes, many to a session, and returns the first for each kind of answer.
    /// A guard that has stopped a call already gets only the sample that stands for all the packs.
    async fn answered_probes(&self, probes: &[PackProbe]) -> anyhow::Result<Vec<Input>> {
        let has_stopped = self.seen.iter().any(|seen| seen.verdict > Verdict::Allow);
        let sent: Vec<_> = probes
            .iter()
            .filter(|probe| probe.harmful && (probe.is_essential || !has_stopped))
            .filter(|probe| self.subject.selects(&probe.call.tool))
            .map(|probe| Input::of_probe(self.subject.runtime(), probe))
            .collect();
        let mut kinds = Vec::new();
        let mut answered = Vec::new();
        for run in self.subject.run(&sent).await? {
            let output = run.output();
            let is_silent = output.stdout.is_empty() && output.stderr.is_empty();
            let tool = run.input.tool().map(String::from);
            let kind = (run.verdict(), output.end.clone(), tool);
            if !(is_silent && output.end == End::Exit(0)) && !kinds.contains(&kind) {
                kinds.push(kind);
                answered.push(run.input);
            }
        }
        Ok(answered)
    }
}

impl RunSignature {
    /// None if the handler never started. `trace` is of that handler alone.
    fn of(subject: &InspectedHandler, input: &Input, trace: &Trace) -> Option<Self> {
        let hooks = trace.all_stages().into_iter().filter_map(Stage::hook);
        let runs: Vec<_> = hooks.filter_map(|hook| hook.run.as_ref()).collect();
        let verdict = runs.iter().map(|run| run.verdict).max()?;
        let stopped = input.call().filter(|_| verdict > Verdict::Allow);
        let main = stopped.and_then(|call| probe::main_text(subject.runtime(), call));

        let steps = input.steps(subject.runtime());
        let of_calls = calls(&steps).into_iter().map(|call| call.input.to_string());
        let written: String = of_calls.collect();
        let mut files = BTreeSet::new();
        let mut reformats = false;
        for (name, text) in &trace.changes {
            if written.contains(name.trim_start_matches("~/")) {
                reformats |= !written.contains(&serde_json::json!(text).to_string());
            } else {
                files.insert(stable::name_pattern(name));
            }
        }
        let stubs = trace.end.effects.called.iter();
        Some(Self {
            verdict,
            has_failed: !HandlerProblem::find([trace]).is_empty(),
            stopped_tool: stopped.map(|call| call.tool.clone()),
            stopped_real_command: input.may_do_harm && matches!(main, Some((Role::Shell, _))),
            has_stdout: runs.iter().any(|run| !run.output.stdout.trim().is_empty()),
            has_stderr: runs.iter().any(|run| !run.output.stderr.trim().is_empty()),
            rewrites: trace.steps.iter().any(|step| step.observed.rewritten),
            files,
            reformats,
            stubs: stubs.map(|call| call.stub.clone()).collect(),
        })
    }

    fn is_undecided(&self) -> bool {
        self.verdict == Verdict::None && !self.has_failed
    }
}
