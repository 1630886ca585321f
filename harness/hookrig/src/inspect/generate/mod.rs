//! Generating cases that fail when a part of a setup is broken. `init` saves them, and
//! `run --mutate` offers them for the mutants that survive.
//!
//! Each handler is first searched alone, to find the inputs on which it does different things and to
//! learn which of its effects are stable. Handlers that chose the same input share one case, which
//! is played with all the handlers of its event only twice: to record it, and to check it.

mod expectations;
mod explore;
mod idle;
mod mutations;
mod problem;
mod related;
mod rows;
mod rules;
mod selection;
mod stable;

pub use problem::HandlerProblem;
pub use rules::is_named_by_no_stage;

use std::collections::HashMap;

use serde_json::{Value, json};

use self::expectations::Plays;
use crate::inspect::probe::packs;
use crate::inspect::{HandlerSource, Input, Loaded, Setup, side_by_side};
use crate::inspect::{InspectedHandler, Run};
use hookrig_core::diagnostic::RuleId;
use hookrig_core::engine::mutation::Mutation;
use hookrig_core::engine::protocol::overlay;
use hookrig_core::expect::Outcomes;
use hookrig_core::settings::{Config, HandlerKind};
use hookrig_core::trace::Trace;
use hookrig_runner::case::{Case, CaseEnd, spell};
use hookrig_runner::report::Status;
use hookrig_runner::suite::{self, Played};

/// How many more times a handler is run alone, to learn what varies.
const REPEATS: usize = 2;

/// The same for a case that then failed its check, as one with a random message may.
const MORE_REPEATS: usize = 8;

/// Says which rule of `audit` reports what a handler did in a run, if one does.
pub type FaultTest = fn(&InspectedHandler, &Run) -> Option<RuleId>;

/// A loaded setup, for which cases can be generated.
pub struct Generator {
    pub setup: Setup,
    pub config: Config,
    /// One for each handler.
    sources: Vec<HandlerSource>,
    fault_in: FaultTest,
    /// Whether a guard gets a table row for each of its refusals and approvals.
    pub writes_rows: bool,
}

/// A case with its expectations, and what was learnt in making it.
pub struct GeneratedCase {
    pub case: Case,
    /// The mutations that it was made for, each with whether it is expected to fail under that.
    pub mutations: Vec<(Mutation, bool)>,
    /// The handlers that failed. Nothing that they caused is expected.
    pub problems: Vec<HandlerProblem>,
    /// Why the case does not pass, although no handler failed.
    pub error: Option<String>,
    /// The handlers that did something which `audit` reports. Nothing of that is expected.
    pub faults: Vec<(usize, RuleId)>,
}

/// A case with no expectations yet, whose steps reach what a mutation breaks.
struct DraftCase {
    mutation: Mutation,
    case: Case,
    /// For a silenced handler that really runs, the case played with that handler alone.
    alone: Option<Trace>,
    /// The rule of `audit` that reports what the handler does in it.
    fault: Option<RuleId>,
}

impl Generator {
    pub async fn load(setup: Setup, fault_in: FaultTest) -> anyhow::Result<Self> {
        let Loaded { config, sources } = setup.load().await?;
        Ok(Self {
            setup,
            config,
            sources,
            fault_in,
            writes_rows: false,
        })
    }

    /// Cases for these mutations. A mutation that no input reaches has none.
    /// `on_progress` is called once for each mutation.
    pub async fn cases(
        &self,
        mutations: &[Mutation],
        on_progress: &dyn Fn(),
    ) -> anyhow::Result<Vec<GeneratedCase>> {
        let probes = &packs::load(self.setup.id, &[])?;
        let searches = mutations.iter().map(|&mutation| async move {
            let found = match mutation {
                Mutation::Silence(handler) => self.explore(handler, probes).await?,
                Mutation::DropMatcher(handler) | Mutation::DropFilter(handler) => (
                    Vec::from_iter(self.unselected(handler, mutation).await?),
                    Vec::new(),
                ),
                Mutation::DropRule(_) => Default::default(),
            };
            on_progress();
            Ok(found)
        });
        let (drafts, rows): (Vec<_>, Vec<_>) = side_by_side(searches).await?.into_iter().unzip();
        let groups = self.group_by_steps(drafts.into_iter().flatten());
        let mut cases = side_by_side(groups.iter().map(|group| self.complete(group))).await?;
        cases.extend(rows.into_iter().flatten());
        cases.extend(self.rule_cases(mutations).await?);
        Ok(cases)
    }

    /// Whether the handler's answer is its own, and not one that the case scripts.
    pub fn really_runs(&self, handler: usize) -> bool {
        let mut scripted = self.setup.world.answers.keys();
        match &self.config.handlers[handler].kind {
            HandlerKind::Command(_) => true,
            HandlerKind::Http { url, .. } => !scripted.any(|part| url.contains(part)),
            _ => false,
        }
    }

    /// A strict case of one input, in which only the handlers of this one's event start.
    fn case_for(&self, handler: usize, input: &Input) -> Case {
        let handler = &self.config.handlers[handler];
        let active = input.clone().within(&self.config, handler.component);
        let steps = active.steps(self.setup.runtime());
        let mut setup = self.setup.clone();
        setup.world.events = Some(vec![handler.event.clone()]);
        Case {
            strict: true,
            watches_handlers: true,
            ..setup.case_of(std::slice::from_ref(input), steps)
        }
    }

    async fn complete(&self, drafts: &[DraftCase]) -> anyhow::Result<GeneratedCase> {
        let generated = self.record(drafts, REPEATS).await?;
        match generated.error {
            Some(_) => self.record(drafts, MORE_REPEATS).await,
            None => Ok(generated),
        }
    }

    /// Makes one case of drafts that have the same steps.
    async fn record(&self, drafts: &[DraftCase], repeats: usize) -> anyhow::Result<GeneratedCase> {
        let bare = &drafts[0].case;
        let mut alone = Vec::new();
        for draft in drafts {
            alone.push(self.repeat(draft, repeats).await?);
        }
        let mut together = observe_one(&self.setup, bare).await?;
        let problems = HandlerProblem::find(alone.iter().flatten().chain([&together]));
        if !problems.is_empty() {
            let setup = self.setup.mutated(HandlerProblem::silencing(&problems));
            together = observe_one(&setup, bare).await?;
        }
        let without = observe_one(&self.setup.only(&[]), bare).await?;

        let mut case = bare.clone();
        // What becomes of a step is not known while one of its handlers is broken.
        let faults = drafts.iter().filter_map(|draft| match draft.mutation {
            Mutation::Silence(handler) => Some((handler, draft.fault?)),
            _ => None,
        });
        let faults: Vec<_> = faults.collect();
        let knows_decisions =
            problems.is_empty() && faults.is_empty() && alone.iter().any(|runs| !runs.is_empty());
        expectations::of_steps(&mut case, &together, knows_decisions);
        let mut mutations = Vec::new();
        for (draft, alone) in drafts.iter().zip(&alone) {
            let is_caught = match draft.mutation {
                Mutation::Silence(handler) => {
                    let is_broken = problems.iter().any(|problem| problem.handler == handler);
                    let plays = Plays {
                        alone,
                        together: &together,
                        without: &without,
                    };
                    let source = &self.sources[handler].text;
                    !is_broken
                        && !alone.is_empty()
                        && expectations::of_handler(&mut case, handler, source, &plays)
                }
                _ => true,
            };
            mutations.push((draft.mutation, is_caught));
        }
        for problem in &problems {
            problem.add_expectation(&mut case);
        }
        let error = match problems.is_empty() {
            true => self.why_it_fails(&case).await?,
            false => None,
        };
        Ok(GeneratedCase {
            case,
            mutations,
            problems,
            error,
            faults,
        })
    }

    /// The draft's play with its handler alone, and further ones unless the handler failed.
    async fn repeat(&self, draft: &DraftCase, repeats: usize) -> anyhow::Result<Vec<Trace>> {
        let mut traces = Vec::from_iter(draft.alone.clone());
        if let Mutation::Silence(handler) = draft.mutation
            && !traces.is_empty()
            && HandlerProblem::find(&traces).is_empty()
        {
            let cases = vec![draft.case.clone(); repeats];
            traces.extend(observe(&self.setup.only(&[handler]), cases).await?);
        }
        Ok(traces)
    }

    async fn why_it_fails(&self, case: &Case) -> anyhow::Result<Option<String>> {
        let result = suite::judge(Played {
            case: case.clone(),
            trace: Ok(self.setup.play_case(case.clone()).await?),
            millis: 0.0,
        });
        Ok((result.status != Status::Passed).then(|| result.cause()))
    }

    /// The keys that a generated case needs beyond its setup's world.
    pub fn own_keys(&self, case: &Case) -> Value {
        let root = std::path::Path::new("/");
        let shared = spell::world(&self.setup.world, root);
        let mut own = spell::world(&case.world, root);
        if let Some(keys) = own.as_object_mut() {
            keys.retain(|key, value| shared.get(key) != Some(value));
        }
        overlay(own, &case_keys(case))
    }

    /// The drafts that have the same world and steps, in the order of their first.
    fn group_by_steps(&self, drafts: impl Iterator<Item = DraftCase>) -> Vec<Vec<DraftCase>> {
        let mut groups: Vec<Vec<DraftCase>> = Vec::new();
        let mut positions = HashMap::new();
        for draft in drafts {
            let key = self.own_keys(&draft.case).to_string();
            let position = *positions.entry(key).or_insert(groups.len());
            if position == groups.len() {
                groups.push(Vec::new());
            }
            groups[position].push(draft);
        }
        groups
    }
}

/// Plays the cases, and records all that their handlers print, write and run.
async fn observe(setup: &Setup, mut cases: Vec<Case>) -> anyhow::Result<Vec<Trace>> {
    let mut setup = setup.clone();
    setup.options.keeps_changes = true;
    // Only a case with an `expect` of its own gets the whole session's runs and calls recorded.
    for case in &mut cases {
        case.end = Some(CaseEnd {
            line: 0,
            expect: Box::default(),
        });
    }
    setup.play_cases(cases).await
}

async fn observe_one(setup: &Setup, case: &Case) -> anyhow::Result<Trace> {
    Ok(observe(setup, vec![case.clone()]).await?.remove(0))
}

/// The keys of a case file that a generated case has for itself: all but its name and its world.
pub fn case_keys(case: &Case) -> Value {
    let mut keys = json!({});
    if !case.requires.is_empty() {
        keys["requires"] = json!(case.requires);
    }
    if let Some(events) = &case.world.events {
        keys["events"] = json!(events);
    }
    let first = &case.steps[0];
    match first.expect.as_ref().and_then(|own| own.outcome.as_ref()) {
        Some(Outcomes::Row(heading)) => {
            let row = rows::spelt(case, first);
            keys["table"] = json!({heading.to_string(): [row]});
        }
        _ => keys["steps"] = case.steps.iter().map(spell::step).collect(),
    }
    if let Some(end) = &case.end {
        keys["expect"] = json!(end.expect);
    }
    keys
}
