//! Searching one handler, and picking an input for each different thing that it does.

use std::collections::{BTreeSet, HashSet};

use super::{DraftCase, GeneratedCase, Generator, HandlerProblem, observe, stable};
use crate::inspect::probe::packs::PackProbe;
use crate::inspect::search::search;
use crate::inspect::{Input, InspectedHandler, Run, inputs};
use hookrig_core::diagnostic::RuleId;
use hookrig_core::engine::mutation::Mutation;
use hookrig_core::step::calls;
use hookrig_core::trace::{Stage, Trace, Verdict};

/// How many cases one handler gets in which it neither decides nor fails.
const MOST_UNDECIDED: usize = 4;

/// What a handler did, in outline. Two inputs with the same signature test much the same.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct RunSignature {
    verdict: Verdict,
    has_failed: bool,
    /// For a call that it stops, the tool. A guard has rules of its own for each.
    stopped_tool: Option<String>,
    fault: Option<RuleId>,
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
    /// The inputs of those.
    pinned: Vec<Input>,
}

impl Generator {
    /// A draft for each different thing that the handler does, the ordinary one first, and its table rows.
    pub(super) async fn explore(
        &self,
        handler: usize,
        probes: &[PackProbe],
    ) -> anyhow::Result<(Vec<DraftCase>, Vec<GeneratedCase>)> {
        let source = self.sources[handler].clone();
        let Some(mut subject) = InspectedHandler::new(&self.setup, &self.config, handler, source)
        else {
            return Ok(Default::default());
        };
        let is_confined = self.setup.options.scratch.are_hooks_confined();
        let ordinary = inputs::ordinary(&subject).into_iter().take(1);
        let mut chosen: Vec<_> = ordinary
            .filter_map(|own| {
                if is_confined {
                    Some(own)
                } else {
                    inputs::inert(&subject, &own)
                }
            })
            .collect();
        if self.really_runs(handler) {
            search(&mut subject).await?;
            if is_confined && subject.precedes_calls() && subject.is_worth_probing() {
                let runs = subject.run(&harmful_inputs(&subject, probes)).await?;
                subject.runs.extend(runs);
            }
            chosen.extend(
                different_runs(&subject)
                    .into_iter()
                    .map(|run| run.input.clone()),
            );
        }
        let mut exploration = Exploration {
            generator: self,
            subject: &subject,
            seen: BTreeSet::new(),
            drafts: Vec::new(),
            pinned: Vec::new(),
        };
        let (first, rest) = chosen.split_at(chosen.len().min(1));
        exploration.try_each(first).await?;
        // One that fails on ordinary input has nothing more to show.
        if exploration.seen.iter().any(|seen| seen.has_failed) {
            return Ok((exploration.drafts, Vec::new()));
        }
        let rest = rest.iter().filter(|input| !input.is_same(&first[0]));
        exploration.try_each(&Vec::from_iter(rest.cloned())).await?;
        let rows = self.rows(&subject, &exploration.pinned).await?;
        Ok((exploration.drafts, rows))
    }
}

/// A guard that has stopped a call already gets only the sample that stands for all the packs.
fn harmful_inputs(subject: &InspectedHandler, probes: &[PackProbe]) -> Vec<Input> {
    let is_understood =
        !subject.stopped().is_empty() && subject.coverage.borrow().decisive_gaps().is_empty();
    let sent = probes
        .iter()
        .filter(|probe| probe.harmful && (probe.is_essential || !is_understood));
    let sent = sent.filter(|probe| subject.selects(&probe.call.tool));
    sent.map(|probe| Input::of_probe(subject.runtime(), probe))
        .collect()
}

/// The runs that differ in outline from all before them. Those with no stand-in come first.
fn different_runs<'a>(subject: &'a InspectedHandler) -> Vec<&'a Run> {
    let mut runs: Vec<_> = subject.runs.iter().collect();
    runs.sort_by_key(|run| run.input.stand_ins.len());
    let mut outlines = HashSet::new();
    runs.retain(|run| {
        let (output, activity) = (run.output(), run.activity());
        let is_the_calls_own = |name: &str| {
            run.input
                .call()
                .is_some_and(|call| call.input.to_string().contains(name))
        };
        let written: BTreeSet<_> = activity
            .written
            .iter()
            .map(|name| (stable::name_pattern(name), is_the_calls_own(name)))
            .collect();
        let programs: BTreeSet<_> = activity.programs().map(|(name, _)| name).collect();
        let answer = (
            &output.end,
            run.verdict(),
            output.stdout.is_empty(),
            output.stderr.is_empty(),
        );
        let outline = format!(
            "{answer:?} {:?} {written:?} {programs:?}",
            run.input.tool().filter(|_| run.stops())
        );
        // Without a trace, only a session of its own shows what a run does to files.
        let may_hide_effects = activity.process.is_none() && !subject.precedes_calls();
        outlines.insert(outline) || may_hide_effects || (run.reached_new_lines && !run.stops())
    });
    runs.dedup_by(|a, b| a.input.is_same(&b.input));
    runs
}

impl Exploration<'_> {
    /// Plays each input in a session of its own, so that its effects on files can be told apart.
    async fn try_each(&mut self, inputs: &[Input]) -> anyhow::Result<()> {
        let (generator, subject) = (self.generator, self.subject);
        let cases: Vec<_> = inputs
            .iter()
            .map(|input| generator.case_for(subject.index, input))
            .collect();
        let traces = observe(&generator.setup.only(&[subject.index]), cases.clone()).await?;
        for ((input, case), trace) in inputs.iter().zip(cases).zip(traces) {
            let Some(mut signature) = RunSignature::of(subject, input, &trace) else {
                continue;
            };
            let mut runs = subject
                .runs
                .iter()
                .filter(|run| run.input.is_same(input) && !signature.has_failed);
            signature.fault = runs.find_map(|run| (generator.fault_in)(subject, run));
            let fault = signature.fault;
            let undecided = self.seen.iter().filter(|seen| seen.is_undecided());
            let is_surplus = signature.is_undecided() && undecided.count() >= MOST_UNDECIDED;
            // A failure may be the stand-in's doing.
            let is_excused = signature.has_failed && !input.stand_ins.is_empty();
            if !is_surplus && !is_excused && self.seen.insert(signature) {
                self.pinned.push(input.clone());
                self.drafts.push(DraftCase {
                    mutation: Mutation::Silence(subject.index),
                    case,
                    alone: (generator.really_runs(subject.index) && fault.is_none())
                        .then_some(trace),
                    fault,
                });
            }
        }
        Ok(())
    }
}

impl RunSignature {
    /// None if the handler never started. `trace` is of that handler alone.
    fn of(subject: &InspectedHandler, input: &Input, trace: &Trace) -> Option<Self> {
        let hooks = trace.all_stages().into_iter().filter_map(Stage::hook);
        let runs: Vec<_> = hooks.filter_map(|hook| hook.run.as_ref()).collect();
        let verdict = runs.iter().map(|run| run.verdict).max()?;
        let stopped = input.call().filter(|_| verdict > Verdict::Allow);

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
            fault: None,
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
