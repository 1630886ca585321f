//! A first case file for a project: strict cases that pin what each handler and rule does today.

mod naming;
mod text;

use std::path::Path;
use std::sync::Arc;

use anyhow::ensure;
use serde_json::json;

use crate::generate::{Pinned, Setup, Shows};
use crate::target::Target;
use crate::transcript::Transcript;
use hookrig_core::engine::mutation::Mutation;
use hookrig_core::settings::{Config, HandlerKind, Scope};
use hookrig_runner::backend::mock;
use hookrig_runner::case::{Case, World};
use hookrig_runner::report::story::placed;
use hookrig_runner::scratch;
use hookrig_runner::suite::pace;
use hookrig_runtimes::RuntimeId;

/// What the command line adds to a project.
pub struct Options<'a> {
    pub scratch: scratch::Options,
    pub complete: &'a dyn Fn(&mut World),
}

#[derive(Default)]
pub struct Suite {
    /// Each after its comment.
    pub cases: Vec<(String, Case)>,
    pub notes: Vec<String>,
    /// Which handlers failed, and why.
    pub failures: Vec<String>,
}

/// `on_progress` hears how many of how many handlers and rules are done.
pub async fn for_handlers(
    targets: &[Target],
    options: &Options<'_>,
    on_progress: &dyn Fn(usize, usize),
) -> anyhow::Result<Suite> {
    let mut suite = Suite::default();
    let mut work = Vec::new();
    let mut has_handlers = false;
    for target in targets {
        let setup = Arc::new(Setup::load(&blank_case(target, options), &options.scratch).await?);
        suite.notes.extend(setup.config.faults.iter().map(placed));
        has_handlers |= !setup.config.handlers.is_empty();
        work.extend(to_pin(&setup).into_iter().map(|own| (setup.clone(), own)));
    }
    let causes: String = suite
        .notes
        .iter()
        .map(|note| format!("\n  {note}"))
        .collect();
    ensure!(has_handlers, "no hook is in force here{causes}");

    let total = work.len();
    let mut done = 0;
    let tasks = work.into_iter().map(|(setup, mutation)| async move {
        let pinned = setup.cases_against(mutation).await;
        (setup, mutation, pinned)
    });
    pace::in_order(tasks, None, |(setup, mutation, pinned)| {
        suite.add(&setup, mutation, pinned?);
        done += 1;
        on_progress(done, total);
        Ok(())
    })
    .await?;
    ensure!(
        !suite.cases.is_empty(),
        "no handler here can fire. `hookrig lint` says why"
    );
    Ok(suite)
}

/// The setup's mutations. A prompt handler has none, but gets a case all the same: that it starts.
fn to_pin(setup: &Setup) -> Vec<Mutation> {
    let mut mutations = setup.mutations();
    for (index, handler) in setup.config.handlers.iter().enumerate() {
        if scripted_answer(&handler.kind).is_some() {
            mutations.push(Mutation::Silence(index));
        }
    }
    mutations
}

pub async fn replay(
    target: &Target,
    transcript: Transcript,
    options: &Options<'_>,
) -> anyhow::Result<Suite> {
    let target = Target {
        runtime: transcript.runtime,
        ..target.clone()
    };
    let mut case = blank_case(&target, options);
    case.name = "a recorded session".into();
    case.strict = true;
    case.steps = transcript.steps;
    let mut playing = mock::Options {
        scratch: options.scratch.clone(),
        ..mock::Options::default()
    };
    let mut trace = mock::play(&case, &playing).await?;
    let mut suite = Suite::default();
    for failure in hookrig_runner::suite::failures(&case, &trace) {
        let said = format!("{} {} {}", failure.event, failure.command, failure.cause);
        if !suite.failures.contains(&said) {
            suite.failures.push(said);
        }
    }
    // What a broken handler does today must not be expected of it.
    if !suite.failures.is_empty() {
        playing.mutations = crate::generate::silencing_failures(&trace);
        trace = mock::play(&case, &playing).await?;
    }
    hookrig_runner::bless::steps(&mut case, &trace.steps);
    let comment = "A real session. Check it for secrets before you commit it.";
    suite.cases.push((comment.into(), case));
    Ok(suite)
}

/// A case with no steps, in the world that every case for this target starts from.
fn blank_case(target: &Target, options: &Options) -> Case {
    let runtime = target.runtime.runtime();
    let config = target.config(&target.layout(false));
    let mut world = target.world_for_a_case_file();
    world
        .include
        .retain(|name| is_local_with_handlers(name, target.runtime, &config));
    let mode = runtime.conventions().probing_mode;
    if runtime.profile().modes.first() != Some(&mode) {
        world.mode = Some(mode.into());
    }
    for handler in &config.handlers {
        if let Some(answer) = scripted_answer(&handler.kind) {
            world
                .answers
                .insert(handler.label().chars().take(40).collect(), answer);
        }
    }
    (options.complete)(&mut world);
    Case::new("", target.runtime, Path::new("/"), world, Vec::new())
}

/// Local settings are not copied unless a case asks, which it need only do if they hold hooks.
fn is_local_with_handlers(name: &str, runtime: RuntimeId, config: &Config) -> bool {
    let is_local = runtime
        .runtime()
        .profile()
        .settings
        .contains(&(Scope::Local, name));
    is_local
        && config
            .handlers
            .iter()
            .any(|handler| handler.place.file.ends_with(name))
}

/// For a handler that only the case can answer for: no objection.
fn scripted_answer(kind: &HandlerKind) -> Option<serde_json::Value> {
    match kind {
        HandlerKind::Prompt { .. } | HandlerKind::Agent { .. } => Some(json!({"ok": true})),
        HandlerKind::McpTool { .. } => Some(json!({})),
        HandlerKind::Command(_) | HandlerKind::Http { .. } => None,
    }
}

impl Suite {
    fn add(&mut self, setup: &Setup, mutation: Mutation, pinned: Vec<Pinned>) {
        self.notes.extend(gap(setup, mutation, &pinned));
        let mut comment = naming::comment(setup, mutation);
        for Pinned { mut case, shows } in pinned {
            case.name = self.unused(naming::name(setup, mutation, &case, &shows));
            if let Some(said) = naming::failure(setup, mutation, &case, &shows) {
                comment = format!("{comment}\nThis case fails until that is mended: {said}")
                    .trim()
                    .into();
                self.failures.push(said);
            }
            // The first of a handler's cases has the comment for all.
            self.cases.push((std::mem::take(&mut comment), case));
        }
    }

    fn unused(&self, name: String) -> String {
        let is_taken = |name: &String| self.cases.iter().any(|(_, case)| case.name == *name);
        let numbered = (2..).map(|number| format!("{name} ({number})"));
        let mut names = std::iter::once(name.clone()).chain(numbered);
        names.find(|name| !is_taken(name)).unwrap_or_default()
    }
}

/// What the suite will not notice, if there is something.
fn gap(setup: &Setup, mutation: Mutation, pinned: &[Pinned]) -> Option<String> {
    let Mutation::Silence(handler) = mutation else {
        let change = setup.describe(mutation);
        return pinned
            .is_empty()
            .then(|| format!("no step was found that notices if {change}"));
    };
    let name = setup.name_of(handler);
    if pinned.is_empty() {
        return Some(format!(
            "no step made {name} fire. `hookrig lint` checks its wiring"
        ));
    }
    let is_scripted = scripted_answer(&setup.config.handlers[handler].kind).is_some();
    let is_idle = pinned
        .iter()
        .all(|own| matches!(own.shows, Shows::NoEffect));
    (is_idle && !is_scripted).then(|| {
        format!("{name} did nothing that can be seen, so the suite would not notice if it were emptied. Give it the `files`, `env` or `stubs` that it waits for")
    })
}
