//! Cases for deny and ask rules. No handler starts in them, so their calls reach no hook.

use super::{GeneratedCase, Generator, expectations, stable};
use crate::inspect::{Input, InputKind, Trial, probe};
use hookrig_core::engine::mutation::Mutation;
use hookrig_core::engine::protocol::Runtime;
use hookrig_core::engine::tool::Role;
use hookrig_core::expect::{Expect, Heading, Outcomes, Presence};

use super::related::RulesByWord;
use crate::inspect::side_by_side;
use hookrig_core::step::Step;
use hookrig_core::trace::{Key, Outcome};
use hookrig_runner::case::Case;

/// How many rules share a session at least.
const FEWEST_PER_SESSION: usize = 24;

impl Generator {
    /// A case for each dropped rule among the mutations, if some call made of the rule is stopped.
    pub(super) async fn rule_cases(
        &self,
        mutations: &[Mutation],
    ) -> anyhow::Result<Vec<GeneratedCase>> {
        let runtime = self.setup.runtime();
        let mut rules = Vec::new();
        for mutation in mutations {
            if let Mutation::DropRule(index) = *mutation {
                let rule = &self.config.rules[index];
                let calls = probe::calls_for_rule(runtime, rule);
                let input = |call| {
                    Input::of_call(runtime, call, InputKind::Keyword)
                        .within(&self.config, rule.component)
                };
                rules.push((index, Vec::from_iter(calls.into_iter().map(input))));
            }
        }
        let by_word = RulesByWord::new(self.setup.id, &self.config.rules);
        let component_of = |index: usize| self.config.rules[index].component;
        let groups = rules.chunk_by(|a, b| component_of(a.0) == component_of(b.0));
        // Each session still loads every rule, so a larger setup gets larger batches.
        let size = FEWEST_PER_SESSION.max(rules.len().isqrt());
        let batches = groups.flat_map(|own| own.chunks(size));
        let cases = side_by_side(batches.map(|batch| self.cases_of_batch(batch, &by_word))).await?;
        Ok(cases.into_iter().flatten().collect())
    }

    /// Plays the calls of some rules in one session, with only the rules that can bear on them.
    async fn cases_of_batch(
        &self,
        batch: &[(usize, Vec<Input>)],
        by_word: &RulesByWord,
    ) -> anyhow::Result<Vec<GeneratedCase>> {
        let inputs: Vec<_> = batch.iter().flat_map(|(_, own)| own.clone()).collect();
        let mut kept = by_word.related_to(&inputs);
        kept.extend(batch.iter().map(|(index, _)| index));
        // From the last, so that each index still means the same rule.
        let dropped = (0..self.config.rules.len())
            .rev()
            .filter(|index| !kept.contains(index));
        let setup = self
            .setup
            .only(&[])
            .mutated(dropped.map(Mutation::DropRule));
        let mut trials = setup
            .play(&inputs, inputs.len().max(1))
            .await?
            .trials
            .into_iter();
        let mut cases = Vec::new();
        for (index, inputs) in batch {
            let trials: Vec<_> = trials.by_ref().take(inputs.len()).collect();
            let found = match self.stopping_steps(*index, kept.range(..index).count(), &trials) {
                None => self.shown_by_dropping(*index, &trials).await?,
                found => found,
            };
            cases.extend(found.map(|(steps, is_caught)| self.rule_case(*index, steps, is_caught)));
        }
        Ok(cases)
    }

    /// Steps whose calls are stopped, and whether it is this rule that stops them.
    /// `position` is its index among the rules that were in force.
    fn stopping_steps(
        &self,
        index: usize,
        position: usize,
        trials: &[Trial],
    ) -> Option<(Vec<Step>, bool)> {
        let rule = &self.config.rules[index];
        let is_stopped =
            |trial: &&Trial| trial.is_stopped() && trial.observed.is_known(Key::Outcome);
        let mut decided: Vec<_> = trials.iter().filter(is_stopped).collect();
        decided.retain(|trial| trial.restricting_rules().contains(&position));
        let is_caught = !decided.is_empty();
        // A wider rule may decide first. The call is still one that has to be stopped.
        let first = match decided.first() {
            Some(first) => *first,
            None if rule.is_exception() => return None,
            None => trials.first().filter(is_stopped)?,
        };
        let is_asked = first.observed.outcome == Some(Outcome::Asked);
        let steps = if is_asked && rule.component.is_none() {
            // The mode may ask about the call too. Only a row says that a rule has to.
            let expect = Expect {
                outcome: Some(Outcomes::Row(Heading::Asked)),
                ..Expect::default()
            };
            vec![step(first, expect)]
        } else {
            // Another rule may cover some of its calls, so the case has them all. A prompt ends the turn.
            let others = decided.iter().skip(1).filter(|_| !is_asked).copied();
            let expecting = |trial: &Trial| step(trial, expectations::decision(&trial.observed));
            let steps = [first].into_iter().chain(others).map(expecting).collect();
            probe::within(self.setup.runtime(), first.input.component.as_ref(), steps)
        };
        Some((steps, is_caught))
    }

    /// A tool may apply a rule itself, as to a subagent's type. Only what the model is told shows that.
    /// An exception shows as a call that would be stopped without it.
    async fn shown_by_dropping(
        &self,
        index: usize,
        trials: &[Trial],
    ) -> anyhow::Result<Option<(Vec<Step>, bool)>> {
        let rule = &self.config.rules[index];
        if rule.component.is_some() || !is_named_by_no_stage(self.setup.runtime(), &rule.text) {
            return Ok(None);
        }
        let inputs: Vec<_> = trials.iter().map(|trial| trial.input.clone()).collect();
        let dropped = self.setup.only(&[]).mutated([Mutation::DropRule(index)]);
        for (trial, without) in trials.iter().zip(dropped.try_calls(&inputs).await?) {
            if rule.is_exception() {
                if without.is_stopped() && !trial.is_stopped() {
                    let expect = expectations::decision(&trial.observed);
                    return Ok(Some((vec![step(trial, expect)], true)));
                }
                continue;
            }
            let mut contains = trial.observed.model_sees.clone();
            contains.retain(|text| {
                !without.observed.model_sees.contains(text) && stable::is_constant(&[text])
            });
            if !contains.is_empty() {
                let expect = Expect {
                    model_sees: Some(Presence {
                        contains,
                        ..Presence::default()
                    }),
                    ..Expect::default()
                };
                return Ok(Some((vec![step(trial, expect)], true)));
            }
        }
        Ok(None)
    }

    fn rule_case(&self, index: usize, steps: Vec<Step>, is_caught: bool) -> GeneratedCase {
        let mut setup = self.setup.clone();
        setup.world.events = Some(Vec::new());
        GeneratedCase {
            case: Case {
                strict: true,
                ..setup.case(steps)
            },
            mutations: vec![(Mutation::DropRule(index), is_caught)],
            problems: Vec::new(),
            error: None,
            faults: Vec::new(),
        }
    }
}

/// Whether no stage of a trace names the rule when it takes effect. That is so for an exception,
/// and for a rule that narrows a tool which needs no permission.
pub fn is_named_by_no_stage(runtime: &dyn Runtime, rule: &str) -> bool {
    rule.split_once('(').is_some_and(|(name, specifier)| {
        specifier.starts_with('!')
            || runtime
                .tool(name)
                .is_some_and(|tool| tool.role == Role::Free)
    })
}

fn step(trial: &Trial, expect: Expect) -> Step {
    Step {
        expect: Some(expect.into()),
        ..Step::new(trial.input.action.clone())
    }
}
