//! Writing cases that notice when a part of a setup is broken. `init` saves them, and `run --mutate`
//! offers them for the mutants that survive.
//!
//! A case is played a few times, and once more with its handler silenced. What every run showed, and
//! the silenced one did not, becomes its expectations.

mod candidates;
mod effects;
mod expectations;
mod lack;
mod mutations;
mod stable;

pub use effects::silencing_failures;
pub use lack::Lack;

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use self::effects::Signature;
use crate::lint::script;
use hookrig_core::engine::mutation::Mutation;
use hookrig_core::expect::{Failure, HandlerRun};
use hookrig_core::settings::{Config, Handler};
use hookrig_core::step::Step;
use hookrig_core::trace::{Trace, Verdict};
use hookrig_runner::backend::mock;
use hookrig_runner::case::{Case, CaseEnd, World};
use hookrig_runner::report::Status;
use hookrig_runner::scratch;
use hookrig_runner::suite::{self, Played};
use hookrig_runtimes::RuntimeId;

/// How often a case is played to learn what varies. One more play then checks the result.
const REPEATS: usize = 3;

/// The cases for one handler, each of which shows it doing something else.
const MOST_BEHAVIOURS: usize = 4;

/// How many steps a handler is tried on: at most, and once it has stopped one.
const MOST_TRIES: usize = 160;
const TRIES_AFTER_A_STOP: usize = 30;

/// How long a handler may spend on all its tries.
const MOST_MILLIS: f64 = 12_000.0;

/// A world, and what its runtime makes of it.
pub struct Setup {
    pub runtime: RuntimeId,
    pub world: World,
    pub config: Config,
    suite: Arc<Path>,
    scratch: scratch::Options,
    /// The command and the script of each handler.
    sources: Vec<String>,
}

pub struct Pinned {
    pub case: Case,
    pub shows: Shows,
}

pub enum Shows {
    /// It fails under the mutation that it was written for.
    Effect,
    /// The handler starts, and does nothing that can be seen.
    NoEffect,
    /// The handler fails. The case expects only that it starts, and so fails until it is mended.
    Failure(HandlerRun),
    /// The case expects that it stops complaining, and so fails until then.
    Lack(Lack),
}

impl Setup {
    pub async fn load(of: &Case, scratch: &scratch::Options) -> anyhow::Result<Self> {
        let options = mock::Options {
            scratch: scratch.clone(),
            ..mock::Options::default()
        };
        let conventions = of.runtime.runtime().conventions();
        let (config, sources) = mock::inspect(of, &options, |config, scratch| {
            let source =
                |own: &Handler| script::source(own, &scratch.layout.project, conventions, scratch);
            let sources = config.handlers.iter().map(source).collect();
            (config, sources)
        })
        .await?;
        Ok(Self {
            runtime: of.runtime,
            world: World::clone(&of.world),
            config,
            suite: of.suite.clone(),
            scratch: options.scratch,
            sources,
        })
    }

    /// Empty if no step that was tried reaches what the mutation breaks.
    pub async fn cases_against(&self, mutation: Mutation) -> anyhow::Result<Vec<Pinned>> {
        match mutation {
            Mutation::Silence(handler) => self.pin_handler(handler).await,
            _ => Ok(Vec::from_iter(self.pin_selection(mutation).await?)),
        }
    }

    /// A strict case in which only the handlers of this one's event start, or with None no handler.
    fn case(&self, handler: Option<usize>, steps: Vec<Step>) -> Case {
        let events = handler.map(|index| self.config.handlers[index].event.clone());
        let world = World {
            events: Some(Vec::from_iter(events)),
            ..self.world.clone()
        };
        Case {
            strict: true,
            ..Case::new("", self.runtime, &self.suite, world, steps)
        }
    }

    fn options(&self, mutations: &[Mutation]) -> mock::Options {
        mock::Options {
            scratch: self.scratch.clone(),
            mutations: mutations.into(),
            keeps_changes: true,
            ..mock::Options::default()
        }
    }

    async fn play(&self, case: &Case, mutations: &[Mutation]) -> anyhow::Result<Trace> {
        // Only a case with an `expect` of its own gets the whole session's runs and calls recorded.
        let mut case = case.clone();
        case.end.get_or_insert_with(|| CaseEnd {
            line: 0,
            expect: Box::default(),
        });
        mock::play(&case, &self.options(mutations)).await
    }

    async fn passes(&self, case: &Case, mutations: &[Mutation]) -> anyhow::Result<bool> {
        let trace = self.play(case, mutations).await?;
        let played = Played {
            case: case.clone(),
            trace: Ok(trace),
            millis: 0.0,
        };
        Ok(suite::judge(played).status == Status::Passed)
    }

    /// Silences every handler but this one, so that a trial shows its work alone.
    fn silencing_others(&self, handler: usize) -> Vec<Mutation> {
        let others = (0..self.config.handlers.len()).filter(|other| *other != handler);
        others.map(Mutation::Silence).collect()
    }

    async fn pin_handler(&self, handler: usize) -> anyhow::Result<Vec<Pinned>> {
        let mut pinned = Vec::new();
        for case in self.behaviours(handler).await? {
            pinned.push(self.pin_behaviour(handler, case).await?);
        }
        Ok(pinned)
    }

    /// A case for each different thing that the handler is seen to do, the ordinary one first.
    async fn behaviours(&self, handler: usize) -> anyhow::Result<Vec<Case>> {
        let alone = self.silencing_others(handler);
        let mut seen = BTreeSet::new();
        let mut cases = Vec::new();
        let mut tries_left = MOST_TRIES;
        let mut millis = 0.0;
        for steps in candidates::for_handler(self, handler) {
            let case = self.case(Some(handler), steps);
            let trace = self.play(&case, &alone).await?;
            let Some(signature) = Signature::of(&case, &trace, handler) else {
                continue;
            };
            tries_left -= 1;
            if signature.verdict > Verdict::Allow {
                tries_left = tries_left.min(TRIES_AFTER_A_STOP);
            }
            millis += effects::millis(&trace, handler);
            // One that fails on ordinary input has nothing more to show.
            let is_broken = signature.has_failed && cases.is_empty();
            if seen.insert(signature) {
                cases.push(case);
            }
            if is_broken
                || tries_left == 0
                || millis > MOST_MILLIS
                || cases.len() == MOST_BEHAVIOURS
            {
                break;
            }
        }
        Ok(cases)
    }

    async fn pin_behaviour(&self, handler: usize, mut case: Case) -> anyhow::Result<Pinned> {
        let label = self.config.handlers[handler].label();
        let mut first = self.play(&case, &[]).await?;
        // One run on a busy machine is too little to call a handler broken.
        if effects::failure(&first, handler)
            .is_some_and(|run| run.failure == Some(Failure::Timeout))
        {
            first = self.play(&case, &[]).await?;
        }
        if let Some(run) = effects::failure(&first, handler) {
            expectations::only_fired(&mut case, &first);
            let shows = Shows::Failure(run);
            return Ok(Pinned { case, shows });
        }
        if let Some(lack) = effects::lack(&first, handler) {
            expectations::only_fired(&mut case, &first);
            case.end = Some(CaseEnd {
                line: 0,
                expect: lack.expectation().into(),
            });
            let shows = Shows::Lack(lack);
            return Ok(Pinned { case, shows });
        }
        // What a broken neighbour does today must not be expected either.
        let mut mutations = effects::silencing_failures(&first);
        let mut runs = Vec::new();
        if mutations.is_empty() {
            runs.push(first);
        }
        while runs.len() < REPEATS {
            runs.push(self.play(&case, &mutations).await?);
        }
        let sound = mutations.clone();
        mutations.push(Mutation::Silence(handler));
        let silenced = self.play(&case, &mutations).await?;

        let bare = case.clone();
        expectations::pin(&mut case, &label, &runs, &silenced);
        if !self.passes(&case, &sound).await? {
            // Something varied only now, such as a message drawn at random. Learn from more runs.
            for _ in 0..2 * REPEATS {
                runs.push(self.play(&bare, &sound).await?);
            }
            case = bare;
            expectations::pin(&mut case, &label, &runs, &silenced);
        }
        let is_noticed = !self.passes(&case, &mutations).await?;
        let shows = if is_noticed {
            Shows::Effect
        } else {
            Shows::NoEffect
        };
        Ok(Pinned { case, shows })
    }

    /// A step that a matcher or an `if` must not select, or that a rule stops.
    async fn pin_selection(&self, mutation: Mutation) -> anyhow::Result<Option<Pinned>> {
        let handler = match mutation {
            Mutation::DropMatcher(handler) | Mutation::DropFilter(handler) => Some(handler),
            Mutation::Silence(_) | Mutation::DropRule(_) => None,
        };
        // Which handlers start does not depend on what they do, so none has to run.
        let mut quiet: Vec<_> = (0..self.config.handlers.len())
            .map(Mutation::Silence)
            .collect();
        for steps in candidates::for_selection(self, mutation) {
            let mut case = self.case(handler, steps);
            let trace = self.play(&case, &quiet).await?;
            match (handler, case.steps.last_mut(), trace.steps.last()) {
                (None, Some(step), Some(seen)) => {
                    step.expect = Some(expectations::decision(&seen.observed).into())
                }
                _ => expectations::only_fired(&mut case, &trace),
            }
            quiet.push(mutation);
            let is_noticed = !self.passes(&case, &quiet).await?;
            quiet.pop();
            if is_noticed {
                let shows = Shows::Effect;
                return Ok(Some(Pinned { case, shows }));
            }
        }
        Ok(None)
    }
}
