//! Playing one handler on more and more inputs, until the lines that it reaches stop growing.
//!
//! Inputs are made of what the handler tests: the patterns that its runs were seen to use, the
//! literals before the statements that have not run, and its data files (`placing`). What it looked for
//! and did not find gets a stand-in (`wants`), and one that takes it further is kept for later inputs.
//! The budget is a count of runs, and nothing is drawn at random, so every machine makes the same search.

mod placing;
pub mod wants;

use std::collections::{HashSet, VecDeque};
use std::path::Path;

use self::placing::TextPlaces;
use self::wants::Supply;
use super::fields::last_name;
use super::probe::{self, TextPattern};
use super::source::is_code;
use super::stand_in::COMPLAINT;
use super::{HandlerRuns, Input, InspectedHandler, Run, StandIn, inputs};
use hookrig_core::text::names;
use hookrig_core::trace::{End, Verdict};

/// How many runs a handler gets. A guard has one rule after another, and each takes a run.
const RUNS_OF_A_GUARD: usize = 200;
const RUNS_OF_ANY_OTHER: usize = 60;
/// How many more it gets if a probe has taken it further.
const RUNS_AFTERWARDS: usize = 40;
/// How many inputs, and how many stand-ins, one round tries.
const TEXTS_PER_ROUND: usize = 24;
const SUPPLIES_PER_ROUND: usize = 10;
/// The search ends after this many rounds in a row that showed nothing new.
const IDLE_ROUNDS: usize = 2;
/// On how many inputs one stand-in is tried, and how many an input can have.
const TRIES_PER_SUPPLY: usize = 2;
const MOST_STAND_INS: usize = 6;
/// How many literals or patterns are put in one text.
const MOST_AT_ONCE: usize = 5;
/// A handler that is quicker than this is timed on three runs, and any other on one.
const QUICK_MILLIS: f64 = 50.0;

/// The state of one handler's search.
struct HandlerSearch<'s, 'a> {
    subject: &'s mut InspectedHandler<'a>,
    places: TextPlaces,
    runs_left: usize,
    tried: Vec<Input>,
    /// Texts to send, each with the stand-ins under which the handler was seen to look for it.
    texts: VecDeque<(String, Supply)>,
    known_patterns: HashSet<(TextPattern, Supply)>,
    /// One example of each regular expression, in the order in which they were seen.
    first_examples: Vec<String>,
    /// Inputs to play again, each with more stand-ins.
    supplied: VecDeque<Input>,
    known_supplies: Vec<Supply>,
    /// What its runs have done so far, in outline.
    known_effects: HashSet<String>,
    /// The stand-ins of the last run that reached new lines.
    furthest: Supply,
}

/// Fills in the handler's runs and its coverage.
pub async fn search(subject: &mut InspectedHandler<'_>) -> anyhow::Result<()> {
    let mut opening = inputs::ordinary(subject);
    let others = opening.split_off(opening.len().min(1));
    let mut search = HandlerSearch::new(subject);
    search.play(opening).await?;
    if !search.subject.runs.is_empty() && !search.subject.has_answered() {
        return Ok(());
    }
    search.play_unobserved().await?;
    let subject = &*search.subject;
    let usual = [
        others,
        placing::occasions(subject),
        inputs::unformatted_files(subject),
        inputs::with_keywords(subject),
    ];
    search.play(usual.concat()).await?;
    search.add_listed_texts();
    search.play_rounds().await
}

/// Goes on from the runs after the first `known`, which others have made, where those reached new lines.
pub async fn resume(subject: &mut InspectedHandler<'_>, known: usize) -> anyhow::Result<()> {
    let seeds = subject.runs[known..]
        .iter()
        .filter(|run| run.reached_new_lines);
    let seeds: Vec<_> = seeds.cloned().collect();
    if seeds.is_empty() || subject.coverage.borrow().decisive_gaps().is_empty() {
        return Ok(());
    }
    let mut search = HandlerSearch::new(subject);
    search.runs_left = RUNS_AFTERWARDS;
    search
        .tried
        .extend(search.subject.runs.iter().map(|run| run.input.clone()));
    for run in &search.subject.runs.clone() {
        search.is_new(run);
    }
    seeds.iter().for_each(|seed| search.learn_from_seed(seed));
    search.play_rounds().await
}

impl<'s, 'a> HandlerSearch<'s, 'a> {
    fn new(subject: &'s mut InspectedHandler<'a>) -> Self {
        Self {
            places: TextPlaces::of(subject),
            runs_left: if subject.is_guard() {
                RUNS_OF_A_GUARD
            } else {
                RUNS_OF_ANY_OTHER
            },
            subject,
            tried: Vec::new(),
            texts: VecDeque::new(),
            known_patterns: HashSet::new(),
            first_examples: Vec::new(),
            supplied: VecDeque::new(),
            known_supplies: Vec::new(),
            known_effects: HashSet::new(),
            furthest: Vec::new(),
        }
    }

    async fn play_rounds(&mut self) -> anyhow::Result<()> {
        let mut idle_rounds = 0;
        while idle_rounds < IDLE_ROUNDS && self.runs_left > 0 {
            let inputs = self.next_round();
            if inputs.is_empty() {
                break;
            }
            idle_rounds = if self.play(inputs).await? {
                0
            } else {
                idle_rounds + 1
            };
        }
        Ok(())
    }

    fn is_confined(&self) -> bool {
        self.subject.setup.options.scratch.are_hooks_confined()
    }

    /// Whether more inputs might show more. A guard can have many rules on one line.
    fn is_unfinished(&self) -> bool {
        let subject = &*self.subject;
        let is_opaque = !subject.is_measured || !subject.unmeasured_files().is_empty();
        subject.coverage.borrow().has_gaps() || (is_opaque && subject.is_worth_probing())
    }

    /// Times the handler as it really runs, and stops measuring it if that makes a difference.
    async fn play_unobserved(&mut self) -> anyhow::Result<()> {
        let Some(first) = self.subject.runs.first().cloned() else {
            return Ok(());
        };
        let is_repeatable =
            self.subject.event.has_tool() && first.output().own_millis < QUICK_MILLIS;
        let runs = self
            .subject
            .run_unobserved(&first.input, if is_repeatable { 3 } else { 1 })
            .await?;
        let outline = |run: &Run| {
            (
                run.output().end.clone(),
                run.verdict(),
                run.output().stdout.is_empty(),
            )
        };
        if runs
            .first()
            .is_some_and(|plain| outline(plain) != outline(&first))
        {
            self.subject.is_measured = false;
            self.subject.runs = self.subject.run(&[first.input]).await?;
        }
        self.subject.unobserved = runs;
        Ok(())
    }

    /// Plays those that are new, as far as the budget goes. Returns whether a run showed something new.
    async fn play(&mut self, candidates: Vec<Input>) -> anyhow::Result<bool> {
        let mut inputs = Vec::new();
        for input in candidates {
            let input = if self.is_confined() {
                Some(input)
            } else {
                inputs::inert(self.subject, &input)
            };
            if let Some(input) = input.filter(|own| self.runs_left > 0 && !self.has_tried(own)) {
                self.runs_left -= 1;
                self.tried.push(input.clone());
                inputs.push(input);
            }
        }
        let HandlerRuns { runs, touched } =
            self.subject.run_in(&self.subject.setup, &inputs).await?;
        let made_up = |path: &str| {
            inputs
                .iter()
                .flat_map(|own| &own.stand_ins)
                .any(|own| own.is_the_file(path))
        };
        for (path, text) in touched.read.iter().filter(|(path, _)| !made_up(path)) {
            self.learn_from_file(path, text);
        }
        let mut seeds = Vec::new();
        // Each refusal may be another rule's, unless it refuses ordinary input too.
        let is_selective = self.subject.runs.first().is_none_or(|run| !run.stops());
        let mut has_stopped = false;
        for run in runs {
            let is_new = self.is_new(&run);
            has_stopped |= is_selective && run.stops() && run.input.stand_ins == self.furthest;
            seeds.extend(is_new.then(|| run.clone()));
            self.add_patterns(
                TextPattern::used_in(run.activity()),
                &run.input.stand_ins,
                is_new,
            );
            self.keep(run, is_new);
        }
        if !self.subject.is_traced() {
            let scripts = self
                .subject
                .source
                .files
                .iter()
                .map(|file| file.text.clone());
            let scripts = scripts.chain([self.subject.handler.label()]);
            let patterns = scripts
                .flat_map(|text| TextPattern::written_in(&text))
                .collect();
            self.add_patterns(patterns, &[], true);
        }
        seeds.iter().for_each(|seed| self.learn_from_seed(seed));
        Ok(has_stopped || !seeds.is_empty())
    }

    fn has_tried(&self, input: &Input) -> bool {
        self.tried.iter().any(|own| own.is_same(input))
    }

    fn is_new(&mut self, run: &Run) -> bool {
        let activity = run.activity();
        let mut effects = vec![format!(
            "{} {} {}",
            run.output().end,
            run.verdict(),
            run.has_effect()
        )];
        effects.extend(activity.programs().map(|(name, _)| format!("runs {name}")));
        effects.extend(
            activity
                .missing_programs()
                .map(|name| format!("wants {name}")),
        );
        effects.extend(activity.hosts.iter().cloned());
        effects.extend((!activity.written.is_empty()).then(|| "writes".into()));
        let known = self.known_effects.len();
        self.known_effects.extend(effects);
        run.reached_new_lines || self.known_effects.len() > known
    }

    fn keep(&mut self, run: Run, is_new: bool) {
        let printed = format!("{}{}", run.output().stdout, run.output().stderr);
        let has_a_stub = run
            .input
            .stand_ins
            .iter()
            .any(|own| matches!(own, StandIn::Program { .. }));
        let hands_a_stub_on = has_a_stub && printed.trim() == COMPLAINT;
        let has_died_quietly = run.output().end == End::Exit(1) && printed.is_empty();
        let is_troubled = has_died_quietly
            || run.has_failed()
            || run.shows_an_error()
            || run.output().end == End::Timeout;
        if run.is_unaided() {
            self.subject.runs.push(run);
        } else if is_troubled || hands_a_stub_on {
            self.subject.excused.push(run);
        } else if is_new || (run.verdict() != Verdict::None && run.input.stand_ins == self.furthest)
        {
            self.subject.runs.push(run);
        }
    }

    /// A script that it loads is a part of its source, and a data file that it names may list patterns.
    fn learn_from_file(&mut self, path: &str, text: &str) {
        if is_code(Path::new(path), text) {
            if self.subject.coverage.borrow().has_measured(path) {
                self.subject.source.add(path, text);
            }
        } else if names(&self.subject.source.text, last_name(path)) || self.subject.is_guard() {
            self.add_patterns(TextPattern::listed_in(text), &[], true);
        }
    }

    /// Queues the stand-ins that may take a run further, which has shown something new.
    fn learn_from_seed(&mut self, seed: &Run) {
        if seed.reached_new_lines && !seed.has_failed() {
            self.furthest.clone_from(&seed.input.stand_ins);
        }
        let code = self.subject.source.code();
        let mut supplies = wants::programs(self.subject, seed, &code);
        // With a key or a remote, an unconfined hook might really send something.
        if self.is_confined() {
            supplies.extend(wants::files(self.subject, seed, &code));
            supplies.extend(wants::of_source(self.subject, &code));
        }
        supplies.extend(wants::modes(self.subject, &code));
        let given = &seed.input.stand_ins;
        for supply in supplies {
            let tries = self
                .known_supplies
                .iter()
                .filter(|known| **known == supply)
                .count();
            let is_taken = supply
                .iter()
                .any(|new| given.iter().any(|old| old.rivals(new)));
            // What comes after a stand-in that worked is worth more tries.
            let allowed = TRIES_PER_SUPPLY + given.len();
            if tries < allowed && !is_taken && given.len() < MOST_STAND_INS {
                let input = seed
                    .input
                    .clone()
                    .given(&[given.clone(), supply.clone()].concat());
                self.supplied.insert(
                    if given.is_empty() {
                        self.supplied.len()
                    } else {
                        0
                    },
                    input,
                );
                self.known_supplies.push(supply);
            }
        }
    }

    /// A pattern is tried once. It is tried again under other stand-ins only if those showed something new.
    fn add_patterns(&mut self, patterns: Vec<TextPattern>, stand_ins: &[StandIn], is_new: bool) {
        let runtime = self.subject.runtime();
        for pattern in patterns {
            let is_known = self.known_patterns.contains(&(pattern.clone(), Vec::new()));
            let is_wanted = stand_ins.is_empty() || (is_new && !is_known);
            if is_wanted
                && self
                    .known_patterns
                    .insert((pattern.clone(), stand_ins.into()))
            {
                let texts = pattern
                    .examples()
                    .into_iter()
                    .filter(|text| probe::is_worth_sending(runtime, text));
                let texts: Vec<_> = texts.collect();
                if matches!(pattern, TextPattern::Regex(_)) {
                    self.first_examples.extend(texts.first().cloned());
                }
                self.texts
                    .extend(texts.into_iter().map(|text| (text, stand_ins.into())));
            }
        }
    }

    /// The patterns that no run shows: a script's own regular expressions and globs, and then its keywords.
    fn add_listed_texts(&mut self) {
        let coverage = self.subject.coverage.borrow();
        let literals = coverage
            .started_scripts()
            .flat_map(|script| &script.literals);
        let patterns = literals.filter(|(_, own)| !matches!(own, TextPattern::Text(_)));
        let mut patterns: Vec<_> = patterns.map(|(_, own)| own.clone()).collect();
        drop(coverage);
        let keywords = probe::keywords(self.subject.runtime(), &self.subject.source.text);
        patterns.extend(keywords.into_iter().map(TextPattern::Text));
        self.add_patterns(patterns, &[], true);
    }

    /// Each literal that is tested before a gap, and all those of one gap together.
    fn texts_for_gaps(&self) -> Vec<(String, Supply)> {
        let runtime = self.subject.runtime();
        let mut texts = Vec::new();
        for literals in self.subject.coverage.borrow().literals_before_gaps() {
            let examples = literals
                .iter()
                .filter_map(|literal| literal.examples().into_iter().next());
            let mut examples: Vec<_> = examples
                .filter(|text| probe::is_worth_sending(runtime, text))
                .collect();
            if (2..=MOST_AT_ONCE).contains(&examples.len()) {
                examples.push(examples.join(" "));
            }
            texts.extend(examples);
        }
        // A script that has few patterns may want all of them to match at once.
        if (2..=MOST_AT_ONCE).contains(&self.first_examples.len()) {
            let reversed: Vec<_> = self.first_examples.iter().rev().cloned().collect();
            texts.extend([self.first_examples.join(" "), reversed.join(" ")]);
        }
        texts
            .into_iter()
            .map(|text| (text, self.furthest.clone()))
            .collect()
    }

    fn next_round(&mut self) -> Vec<Input> {
        let is_unfinished = self.is_unfinished();
        let is_worth_probing = self.subject.is_worth_probing();
        let mut inputs: Vec<Input> = Vec::new();
        let mut aimed = VecDeque::from(if is_unfinished {
            self.texts_for_gaps()
        } else {
            Vec::new()
        });
        while is_worth_probing && inputs.len() < TEXTS_PER_ROUND {
            // Half of a round is aimed at the gaps, so that neither kind starves the other.
            let listed = (is_unfinished || self.subject.is_guard()).then_some(&mut self.texts);
            let next = aimed.pop_front_if(|_| inputs.len() < TEXTS_PER_ROUND / 2);
            let Some((text, stand_ins)) = next
                .or_else(|| listed?.pop_front())
                .or_else(|| aimed.pop_front())
            else {
                break;
            };
            for input in self.places.inputs(self.subject, &text) {
                let input = input.given(&stand_ins);
                if !self.has_tried(&input) && !inputs.iter().any(|own| own.is_same(&input)) {
                    inputs.push(input);
                }
            }
        }
        let lacks_a_program = self
            .subject
            .activities()
            .any(|own| own.missing_programs().next().is_some());
        if is_worth_probing && !is_unfinished && !lacks_a_program {
            // A mode can change an answer with no line to show for it, as inside a `jq` program.
            self.supplied
                .retain(|input| matches!(input.stand_ins.last(), Some(StandIn::Mode(_))));
        }
        let count = self.supplied.len().min(SUPPLIES_PER_ROUND);
        inputs.extend(self.supplied.drain(..count));
        inputs
    }
}
