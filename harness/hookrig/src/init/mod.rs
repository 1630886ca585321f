//! A first case file for a project: strict cases that record what each handler and rule does today.

mod naming;
mod text;

use std::cell::Cell;
use std::collections::{HashMap, HashSet};

use anyhow::ensure;
use serde_json::json;

use crate::inspect::Setup;
use crate::inspect::generate::{FaultTest, GeneratedCase, Generator, HandlerProblem};
use crate::inspect::target::Target;
use crate::inspect::transcript::Transcript;
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::engine::mutation::Mutation;
use hookrig_core::settings::{Behavior, Config, HandlerKind, Scope};
use hookrig_runner::case::{Case, World};
use hookrig_runner::report::story::placed;
use hookrig_runner::scratch;
use hookrig_runtimes::{RuntimeId, is_proposed};

const UNCONFINED: &str = "hooks were not confined, or had the network, so they were sent no harmful call. The probe packs were left out, and their own keywords came only as inert text. A guard may stop more than the suite shows";

/// What the command line adds to a project.
pub struct InitOptions<'a> {
    pub scratch: scratch::ScratchOptions,
    /// Whether handlers of a proposed event get cases on the reference runtime.
    pub covers_proposals: bool,
    /// Says what `audit` would report of a run. No case expects that.
    pub fault_in: FaultTest,
    pub complete: &'a dyn Fn(&mut World),
}

/// The cases that `init` has made, and what the user has to know of them.
#[derive(Default)]
pub struct StarterSuite {
    /// Each after its comment.
    pub cases: Vec<(String, Case)>,
    /// What the suite does not cover.
    pub notes: Vec<String>,
    /// What is broken: a handler that failed or never ran, a rule with no case, or settings that the runtime drops.
    pub errors: Vec<String>,
    /// How many cases have asked for each name.
    names: HashMap<String, usize>,
}

/// `on_progress` is told how many of how many handlers and rules are done.
pub async fn for_handlers(
    targets: &[Target],
    options: &InitOptions<'_>,
    on_progress: &dyn Fn(usize, usize),
) -> anyhow::Result<StarterSuite> {
    let mut suite = StarterSuite::default();
    let mut work = Vec::new();
    for target in targets {
        let mut generator = Generator::load(setup_for(target, options), options.fault_in).await?;
        generator.writes_rows = true;
        suite.add_faults(&generator.config.faults);
        work.push((mutations_to_cover(&generator), generator));
        if options.covers_proposals {
            work.extend(work_on_proposals(target, options).await?);
        }
    }
    let total = work.iter().map(|(mutations, _)| mutations.len()).sum();
    ensure!(
        total > 0,
        "no hook, and no deny or ask rule, is in force here{}",
        suite.causes()
    );
    let done = Cell::new(0);
    let advance = || {
        done.update(|done| done + 1);
        on_progress(done.get(), total);
    };
    for (mutations, generator) in &work {
        let mut generated = generator.cases(mutations, &advance).await?;
        generator.cover_idle_handlers(&mut generated);
        suite.add_gaps(generator, mutations, &generated);
        suite.add_cases(generator, generated);
    }
    ensure!(
        !suite.cases.is_empty(),
        "no step reaches a hook or a rule here{}",
        suite.causes()
    );
    let mut generators = work.iter().map(|(_, generator)| generator);
    if !options.scratch.are_hooks_confined() && generators.any(has_a_guard) {
        suite.notes.push(UNCONFINED.into());
    }
    Ok(suite)
}

/// The setup's mutations. A handler with a scripted answer has none, but gets a case that it starts.
fn mutations_to_cover(generator: &Generator) -> Vec<Mutation> {
    let scripted = (0..generator.config.handlers.len()).filter(|own| !generator.really_runs(*own));
    let mut mutations = generator.mutations();
    mutations.extend(scripted.map(Mutation::Silence));
    mutations
}

/// Only the reference runtime fires a proposed event. All other handlers stay on the real runtime.
async fn work_on_proposals(
    target: &Target,
    options: &InitOptions<'_>,
) -> anyhow::Result<Option<(Vec<Mutation>, Generator)>> {
    let reference = Target {
        runtime: RuntimeId::Reference,
        ..target.clone()
    };
    let handlers = reference.config(&reference.layout(false)).handlers;
    if target.runtime != RuntimeId::ASSUMED || !handlers.iter().any(|own| is_proposed(&own.event)) {
        return Ok(None);
    }
    let generator = Generator::load(setup_for(&reference, options), options.fault_in).await?;
    let mut mutations = mutations_to_cover(&generator);
    mutations.retain(|mutation| match *mutation {
        Mutation::Silence(index) | Mutation::DropMatcher(index) | Mutation::DropFilter(index) => {
            is_proposed(&generator.config.handlers[index].event)
        }
        Mutation::DropRule(_) => false,
    });
    Ok(Some((mutations, generator)))
}

fn has_a_guard(generator: &Generator) -> bool {
    let handlers = generator.config.handlers.iter();
    let mut events = handlers.filter_map(|own| generator.setup.runtime().event(&own.event));
    events.any(|event| event.decides_calls())
}

/// One case of a real session.
pub async fn replay(
    target: &Target,
    transcript: Transcript,
    options: &InitOptions<'_>,
) -> anyhow::Result<StarterSuite> {
    let target = Target {
        runtime: transcript.runtime,
        ..target.clone()
    };
    let mut setup = setup_for(&target, options);
    // A long session's payloads would be most of the memory.
    setup.options.keep_payloads = false;
    let generator = Generator::load(setup, options.fault_in).await?;
    let mut suite = StarterSuite::default();
    suite.add_faults(&generator.config.faults);
    let mut case = Case {
        name: "a recorded session".into(),
        strict: true,
        watches_handlers: true,
        ..generator.setup.case(transcript.steps)
    };
    let mut trace = generator.setup.play_case(case.clone()).await?;
    let problems = HandlerProblem::find([&trace]);
    // What a broken handler does today must not be expected of it.
    if !problems.is_empty() {
        let setup = generator
            .setup
            .mutated(HandlerProblem::silencing(&problems));
        trace = setup.play_case(case.clone()).await?;
    }
    let errors = problems.iter().map(|own| naming::problem(&generator, own));
    suite.errors.extend(errors);
    hookrig_runner::bless::steps(&mut case, &trace.steps);
    let comment = "A real session. Check it for secrets before you commit it.";
    suite.cases.push((comment.into(), case));
    Ok(suite)
}

/// The world that every case for this target starts from.
fn setup_for(target: &Target, options: &InitOptions) -> Setup {
    let runtime = target.runtime.runtime();
    let config = target.config(&target.layout(false));
    let mut world = target.world_for_a_case_file();
    world
        .include
        .retain(|name| is_local_and_in_use(name, target.runtime, &config));
    // In other modes some events never fire, and some outcomes cannot be predicted.
    let usual = runtime.profile().modes[0];
    let mode = target
        .runtime
        .mode_for_guards(options.scratch.session)
        .unwrap_or(usual);
    if config.mode.as_deref().unwrap_or(usual) != mode {
        world.mode = Some(mode.into());
    }
    for handler in &config.handlers {
        // A handler that cannot be run here raises no objection.
        let answer = match handler.kind {
            HandlerKind::Prompt { .. } | HandlerKind::Agent { .. } => json!({"ok": true}),
            HandlerKind::Http { .. } if options.scratch.allow_network => continue,
            HandlerKind::McpTool { .. } | HandlerKind::Http { .. } => json!({}),
            HandlerKind::Command(_) => continue,
        };
        let part = handler.label().chars().take(40).collect();
        world.answers.insert(part, answer);
    }
    (options.complete)(&mut world);
    Setup::new(target.runtime, world, options.scratch.clone())
}

/// Local settings are not copied unless a case asks, which it need only do if there is something to test.
fn is_local_and_in_use(name: &str, runtime: RuntimeId, config: &Config) -> bool {
    let settings = runtime.runtime().profile().settings;
    let rules = config.rules.iter();
    let restricting = rules.filter(|rule| rule.behavior != Behavior::Allow);
    let of_handlers = config.handlers.iter().map(|handler| &handler.place);
    let mut places = of_handlers.chain(restricting.map(|rule| &rule.place));
    settings.contains(&(Scope::Local, name)) && places.any(|place| place.file.ends_with(name))
}

impl StarterSuite {
    /// All that there is to say, as further lines of an error.
    fn causes(&self) -> String {
        let causes = self.errors.iter().chain(&self.notes);
        causes.map(|cause| format!("\n  {cause}")).collect()
    }

    fn add_faults(&mut self, faults: &[Diagnostic]) {
        for fault in faults {
            let drops_hooks = matches!(fault.kind, Some(RuleId::FileIgnored | RuleId::NeverFires));
            // A rule that the runtime skips can have no case, which does no harm if it only allows.
            let drops_a_restriction = fault.kind == Some(RuleId::IneffectiveRule)
                && !fault.why.text.contains(&Behavior::Allow.to_string());
            if drops_a_restriction || (drops_hooks && fault.severity == Severity::Error) {
                self.errors.push(placed(fault));
            } else {
                self.notes.push(placed(fault));
            }
        }
    }

    /// Says which mutations no case would catch.
    fn add_gaps(&mut self, generator: &Generator, wanted: &[Mutation], cases: &[GeneratedCase]) {
        let mut caught = HashMap::new();
        for generated in cases {
            for &(mutation, is_caught) in &generated.mutations {
                *caught.entry(mutation).or_default() |= is_caught;
            }
            // A handler that failed is reported as that.
            caught.extend(HandlerProblem::silencing(&generated.problems).map(|own| (own, true)));
            caught.extend(
                generated
                    .faults
                    .iter()
                    .map(|(own, _)| (Mutation::Silence(*own), true)),
            );
        }
        for &mutation in wanted {
            match (mutation, caught.get(&mutation)) {
                (Mutation::Silence(handler), None) => self.errors.push(format!(
                    "no step made {} fire, so it is not tested. `hookrig lint` checks its wiring",
                    generator.name_of(handler)
                )),
                (Mutation::Silence(handler), Some(false)) if generator.really_runs(handler) => {
                    self.notes.push(format!(
                        "{} did nothing that can be seen, so the suite tests only that it starts, does not fail, and has a script that is not empty. Give it the `files`, `env` or `stubs` that it waits for",
                        generator.name_of(handler)
                    ));
                }
                (Mutation::Silence(handler), Some(false)) => self.notes.push(format!(
                    "{} was not run. The suite scripts its answer under `answers`",
                    generator.name_of(handler)
                )),
                // A redundant rule has a case too, in which a wider rule stops its call.
                (Mutation::DropRule(index), None)
                    if !generator.config.rules[index].is_exception() =>
                {
                    let rule = &generator.config.rules[index];
                    self.errors.push(format!(
                        "the {} rule {} ({}) stopped none of the calls that were made for it, so it has no case. `hookrig lint` may say why. If the rule is right, write its case by hand",
                        rule.behavior,
                        rule.text,
                        naming::place(generator, mutation)
                    ));
                }
                (_, None) => self.notes.push(format!(
                    "no step was found that fails if {}. `hookrig lint` may say why",
                    generator.describe(mutation)
                )),
                (_, Some(_)) => {}
            }
        }
    }

    fn add_cases(&mut self, generator: &Generator, cases: Vec<GeneratedCase>) {
        let mut reported = HashSet::new();
        for mut generated in cases {
            if generated.case.table.is_none() {
                generated.case.name = self.unused(naming::name(generator, &generated));
            }
            let mut comment = naming::comment(generator, &generated);
            for (handler, rule) in &generated.faults {
                let (name, step) = (
                    generator.name_of(*handler),
                    naming::last_step(&generated.case),
                );
                let said = format!(
                    "what {name} does on `{step}` is not expected, since `hookrig audit` reports it as {rule}"
                );
                comment += &format!("\nFor now, {said}.");
                self.notes.push(said);
            }
            for problem in &generated.problems {
                let said = naming::problem(generator, problem);
                comment += &format!("\nThis case fails until that is fixed: {said}");
                if reported.insert(problem.handler) {
                    let step = naming::last_step(&generated.case);
                    self.errors.push(format!("{said}, on `{step}`"));
                }
            }
            if let Some(cause) = &generated.error {
                let name = &generated.case.name;
                self.errors
                    .push(format!("the case `{name}` does not pass: {cause}"));
            }
            self.cases.push((comment, generated.case));
        }
    }

    fn unused(&mut self, name: String) -> String {
        let count = self.names.entry(name.clone()).or_default();
        *count += 1;
        match *count {
            1 => name,
            count => format!("{name} ({count})"),
        }
    }
}
