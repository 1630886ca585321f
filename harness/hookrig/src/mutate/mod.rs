//! `run --mutate`: breaking the setup one way at a time, to see whether a case fails.

mod reach;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use anyhow::bail;

use self::reach::Likelihood;
use crate::inspect::generate::FaultTest;
use crate::inspect::generate::Generator;
use crate::inspect::{self, Setup};
use hookrig_core::engine::mutation::Mutation;
use hookrig_core::expect::Failure;
use hookrig_core::trace::Trace;
use hookrig_exec::disk::{read_named, shown};
use hookrig_runner::backend::mock;
use hookrig_runner::case::{self, Case, World, emit};
use hookrig_runner::report::{Mutant, Status};
use hookrig_runner::scratch;
use hookrig_runner::suite::{self, pace};

/// The cases as they were played on the sound setup, each with the mutations that it reaches.
#[derive(Default)]
pub struct UnmutatedRun(Vec<(Arc<Case>, HashMap<Mutation, Likelihood>)>);

/// What makes two mutations one mutant, although different cases lay the settings out.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct MutantId {
    file: String,
    line: usize,
    column: usize,
    change: String,
}

/// One mutant, and the cases that could catch it.
struct PlannedMutant {
    id: MutantId,
    /// The first setup that has it, as an index into `MutationPlan::generators`.
    generator: usize,
    mutation: Mutation,
    /// Each with the mutation as its own setup numbers it.
    cases: Vec<(Likelihood, Arc<Case>, Mutation)>,
}

/// The mutants of a suite, in the order of their places.
pub struct MutationPlan {
    generators: Vec<Generator>,
    mutants: Vec<PlannedMutant>,
    scratch: scratch::ScratchOptions,
}

impl UnmutatedRun {
    pub fn record(&mut self, case: &Case, trace: &Trace) {
        // A case that is known to fail would fail under any mutant too.
        let reached = match case.xfail {
            None => reach::reached(case, trace),
            Some(_) => HashMap::new(),
        };
        self.0.push((Arc::new(case.clone()), reached));
    }

    pub async fn plan(
        &self,
        scratch: &scratch::ScratchOptions,
        fault_in: FaultTest,
    ) -> anyhow::Result<MutationPlan> {
        let mut generators = Vec::new();
        let mut mutants = BTreeMap::new();
        for cases in self.0.chunk_by(|a, b| share_a_setup(&a.0, &b.0)) {
            let first = &cases[0].0;
            let mut setup = Setup::new(first.runtime, world_for_all_events(first), scratch.clone());
            setup.suite = first.suite.clone();
            let generator = Generator::load(setup, fault_in).await?;
            let mut reaching: HashMap<_, Vec<_>> = HashMap::new();
            for (case, reached) in cases {
                for (&mutation, &likelihood) in reached {
                    let entry = (likelihood, case.clone(), mutation);
                    reaching.entry(mutation).or_default().push(entry);
                }
            }
            let mut file_text = None;
            for mutation in generator.mutations() {
                let id = identify(first, &mut file_text, &generator, mutation);
                let mutant = mutants.entry(id.clone()).or_insert_with(|| PlannedMutant {
                    id,
                    generator: generators.len(),
                    mutation,
                    cases: Vec::new(),
                });
                mutant
                    .cases
                    .extend(reaching.remove(&mutation).into_iter().flatten());
            }
            generators.push(generator);
        }
        Ok(MutationPlan {
            generators,
            mutants: mutants.into_values().collect(),
            scratch: scratch.clone(),
        })
    }
}

fn share_a_setup(a: &Case, b: &Case) -> bool {
    (a.runtime, &a.file) == (b.runtime, &b.file)
        && (Arc::ptr_eq(&a.world, &b.world) || world_for_all_events(a) == world_for_all_events(b))
}

fn world_for_all_events(case: &Case) -> World {
    World {
        events: None,
        ..World::clone(&case.world)
    }
}

/// `file_text` keeps the text of the case's file, once that has been needed.
fn identify(
    case: &Case,
    file_text: &mut Option<String>,
    generator: &Generator,
    mutation: Mutation,
) -> MutantId {
    let change = generator.describe(mutation);
    if let Some(place) = case::origin(case, generator.place_of(mutation)) {
        return MutantId {
            file: shown(&place.file),
            line: place.line,
            column: place.column,
            change,
        };
    }
    // If the file cannot be read again, the mutant is placed at its case.
    let file_text = file_text.get_or_insert_with(|| read_named(&case.file).unwrap_or_default());
    MutantId {
        file: case.file.display().to_string(),
        line: line_in_case_file(case, file_text, &generator.text_of(mutation)),
        column: 0,
        change,
    }
}

/// Where a case file spells this out: in the case itself, or else before it, among the defaults.
fn line_in_case_file(case: &Case, file_text: &str, text: &str) -> usize {
    let wanted = text.lines().next().unwrap_or_default();
    let lines = file_text.lines().zip(1..);
    let found: Vec<usize> = lines
        .filter(|(line, _)| line.contains(wanted))
        .map(|(_, number)| number)
        .collect();
    let first_step = case.steps.first().map_or(case.line, |step| step.line);
    let own = found
        .iter()
        .find(|line| (case.line..=first_step).contains(line));
    *own.or(found.first()).unwrap_or(&case.line)
}

impl MutationPlan {
    pub fn mutant_count(&self) -> usize {
        self.mutants.len()
    }

    /// Plays the mutants side by side. `on_played` sees each in their order, as soon as its fate is known.
    pub async fn run(
        self,
        jobs: Option<usize>,
        mut on_played: impl FnMut(&Mutant),
    ) -> anyhow::Result<Vec<Mutant>> {
        let origins = self.mutants.iter().map(|own| (own.generator, own.mutation));
        let origins: Vec<_> = origins.collect();
        let planned = self.mutants.into_iter();
        let tasks = planned.map(|mutant| mutant.play(self.scratch.clone()));
        let mut mutants = Vec::new();
        let keep = |mutant: anyhow::Result<Mutant>| {
            mutants.push(mutant.inspect(&mut on_played)?);
            Ok(())
        };
        pace::in_order(tasks, jobs, keep).await?;

        let mut survivors: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (mutant, (generator, mutation)) in mutants.iter_mut().zip(origins) {
            if !mutant.caught {
                survivors
                    .entry(generator)
                    .or_default()
                    .push((mutation, mutant));
            }
        }
        for (generator, survivors) in survivors {
            offer_cases(&self.generators[generator], survivors).await?;
        }
        Ok(mutants)
    }
}

/// Gives each survivor a case that passes today and fails under it, if one is found.
async fn offer_cases(
    generator: &Generator,
    survivors: Vec<(Mutation, &mut Mutant)>,
) -> anyhow::Result<()> {
    let mutations: Vec<_> = survivors.iter().map(|(mutation, _)| *mutation).collect();
    let mut survivors: HashMap<_, _> = survivors.into_iter().collect();
    for generated in generator.cases(&mutations, &|| {}).await? {
        if generated.error.is_some() || !generated.problems.is_empty() {
            continue;
        }
        for &(mutation, is_likely) in &generated.mutations {
            if is_likely
                && let Some(mutant) = survivors.get_mut(&mutation)
                && mutant.catch_with.is_none()
                && catches(&generated.case, mutation, &generator.setup.options.scratch).await?
            {
                mutant.catch_with = Some(emit::file(&generator.own_keys(&generated.case)));
            }
        }
    }
    Ok(())
}

impl PlannedMutant {
    async fn play(mut self, scratch: scratch::ScratchOptions) -> anyhow::Result<Mutant> {
        self.cases.sort_by_key(|(likelihood, ..)| *likelihood);
        let mut mutant = Mutant {
            file: self.id.file,
            line: self.id.line,
            change: self.id.change,
            ..Mutant::default()
        };
        for (_, case, mutation) in &self.cases {
            mutant.played += 1;
            if catches(case, *mutation, &scratch).await? {
                let place = format!("{}:{}", case.file.display(), case.line);
                mutant.caught = true;
                mutant.caught_by = Some(format!("{place}  {}", case.name));
                break;
            }
        }
        Ok(mutant)
    }
}

/// Whether an expectation of the case fails under the mutation. A case that fails only because a
/// handler did, or because a key could not be checked, has not noticed the change.
async fn catches(
    case: &Case,
    mutation: Mutation,
    scratch: &scratch::ScratchOptions,
) -> anyhow::Result<bool> {
    let options = mock::MockOptions {
        scratch: scratch.clone(),
        mutations: vec![mutation],
        ..mock::MockOptions::default()
    };
    let result = suite::judge(inspect::play(case.clone(), options).await);
    if result.status == Status::Errored {
        bail!("{}: {}", result.place(), result.cause());
    }
    let has_timed_out = result
        .failures
        .iter()
        .any(|own| own.kind == Failure::Timeout);
    let has_mismatch = result
        .all_steps()
        .iter()
        .any(|step| !step.mismatches.is_empty());
    Ok(has_mismatch && !has_timed_out)
}
