//! `run --mutate`: breaking the setup one way at a time, to see whether a case notices.

mod reach;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use anyhow::bail;
use serde_json::json;

use self::reach::Odds;
use crate::generate::{Setup, Shows};
use hookrig_core::engine::mutation::Mutation;
use hookrig_core::trace::Trace;
use hookrig_exec::disk::{read_named, shown};
use hookrig_runner::backend::mock;
use hookrig_runner::case::{self, Case, emit, spell};
use hookrig_runner::report::{Mutant, Status};
use hookrig_runner::scratch;
use hookrig_runner::suite::{self, Backend, pace};

/// The cases as they were played on the sound setup.
#[derive(Default)]
pub struct Baseline(Vec<(Arc<Case>, HashMap<Mutation, Odds>)>);

/// What makes two mutations one mutant, although different cases lay the settings out.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Identity {
    file: String,
    line: usize,
    column: usize,
    change: String,
}

/// One mutant, and the cases that could catch it.
pub struct Trial {
    identity: Identity,
    /// The first setup that has it, for writing a step that catches it.
    setup: Arc<Setup>,
    mutation: Mutation,
    /// Each with the mutation as its own setup numbers it.
    cases: Vec<(Odds, Arc<Case>, Mutation)>,
}

impl Baseline {
    pub fn record(&mut self, case: &Case, trace: &Trace) {
        // A case that is known to fail would fail under any mutant too.
        let reached = match case.xfail {
            None => reach::reached(trace),
            Some(_) => HashMap::new(),
        };
        self.0.push((Arc::new(case.clone()), reached));
    }

    /// In the order of their places.
    pub async fn trials(&self, scratch: &scratch::Options) -> anyhow::Result<Vec<Trial>> {
        let mut trials: BTreeMap<Identity, Trial> = BTreeMap::new();
        let same_setup =
            |a: &Case, b: &Case| a.runtime == b.runtime && Arc::ptr_eq(&a.world, &b.world);
        for cases in self.0.chunk_by(|a, b| same_setup(&a.0, &b.0)) {
            let first = &cases[0].0;
            let setup = Arc::new(Setup::load(first, scratch).await?);
            for mutation in setup.mutations() {
                let identity = || identify(first, &setup, mutation);
                let trial = trials.entry(identity()).or_insert_with(|| Trial {
                    identity: identity(),
                    setup: setup.clone(),
                    mutation,
                    cases: Vec::new(),
                });
                for (case, reached) in cases {
                    let odds = reached.get(&mutation);
                    trial
                        .cases
                        .extend(odds.map(|odds| (*odds, case.clone(), mutation)));
                }
            }
        }
        Ok(trials.into_values().collect())
    }
}

fn identify(case: &Case, setup: &Setup, mutation: Mutation) -> Identity {
    let change = setup.describe(mutation);
    match case::origin(case, setup.place_of(mutation)) {
        Some(place) => Identity {
            file: shown(&place.file),
            line: place.line,
            column: place.column,
            change,
        },
        None => Identity {
            file: case.file.display().to_string(),
            line: line_in_case_file(case, &setup.text_of(mutation)),
            column: 0,
            change,
        },
    }
}

/// Where a case file spells this out: in the case itself, or else before it, among the defaults.
fn line_in_case_file(case: &Case, text: &str) -> usize {
    let wanted = text.lines().next().unwrap_or_default();
    let file = read_named(&case.file).unwrap_or_default();
    let lines = file.lines().zip(1..);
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

/// Plays the trials side by side, and hands each mutant over in their order.
pub async fn run(
    trials: Vec<Trial>,
    scratch: &scratch::Options,
    jobs: Option<usize>,
    mut each: impl FnMut(Mutant),
) -> anyhow::Result<()> {
    let tasks = trials.into_iter().map(|trial| trial.play(scratch.clone()));
    pace::in_order(tasks, jobs, |mutant| mutant.map(&mut each)).await
}

impl Trial {
    async fn play(mut self, scratch: scratch::Options) -> anyhow::Result<Mutant> {
        self.cases.sort_by_key(|(odds, ..)| *odds);
        let mut mutant = Mutant {
            file: self.identity.file.clone(),
            line: self.identity.line,
            change: self.identity.change.clone(),
            ..Mutant::default()
        };
        for (_, case, mutation) in &self.cases {
            mutant.played += 1;
            if fails_under(case, *mutation, &scratch).await? {
                mutant.caught = true;
                mutant.caught_by = Some(format!(
                    "{}:{}  {}",
                    case.file.display(),
                    case.line,
                    case.name
                ));
                return Ok(mutant);
            }
        }
        mutant.catch_with = self.catching_case().await?;
        Ok(mutant)
    }

    /// A case that passes today and fails under the mutant, as a case file would hold it.
    async fn catching_case(&self) -> anyhow::Result<Option<String>> {
        let pinned = self.setup.cases_against(self.mutation).await?;
        let mut catching = pinned
            .iter()
            .filter(|pinned| matches!(pinned.shows, Shows::Effect));
        Ok(catching.next().map(|pinned| {
            let mut written = json!({"events": pinned.case.world.events});
            written["steps"] = pinned.case.steps.iter().map(spell::step).collect();
            if let Some(end) = &pinned.case.end {
                written["expect"] = json!(end.expect);
            }
            emit::file(&written)
        }))
    }
}

async fn fails_under(
    case: &Case,
    mutation: Mutation,
    scratch: &scratch::Options,
) -> anyhow::Result<bool> {
    let backend = Backend::Mock(mock::Options {
        scratch: scratch.clone(),
        mutations: vec![mutation],
        ..mock::Options::default()
    });
    let result = suite::judge(backend.play(case.clone()).await);
    // A fault of the machine is no sign that the case noticed anything.
    if result.status == Status::Errored {
        bail!("{}: {}", result.place(), result.cause());
    }
    Ok(result.status == Status::Failed)
}
