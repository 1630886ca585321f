//! A first case file for a project: steps that exercise each handler, with what happens today as their expectations.

use std::path::Path;

use anyhow::ensure;
use serde_json::{Value, json};

use crate::backend::mock;
use crate::case::{Action, Case, Step, World, emit, spell};
use crate::engine::protocol::{LoopPoint, overlay};
use crate::lint::script;
use crate::probe::{self, packs};
use crate::runtime::RuntimeId;
use crate::settings::{Config, Handler, HandlerKind};
use crate::target::Target;
use crate::text::{clip, script_name};
use crate::trace::{Trace, Verdict};

const HEADING: &str = "Each step is a prompt, a call or a reply of the model. No call really runs; the hooks do.\n\
    The expectations are what happens today: read them, and correct any that is not what you want.\n\
    To add a test, write a step without `expect` and run `hookrig run --bless`.";

/// How many harmful calls a guard is tried on, to find one that it stops.
const TRIES: usize = 40;

/// What the command line adds to the project.
pub struct Setting<'a> {
    pub scratch: crate::scratch::Options,
    pub complete: &'a dyn Fn(&mut World),
}

pub struct Suite {
    scratch: crate::scratch::Options,
    runtime: RuntimeId,
    world: World,
    /// Each with its comment.
    pub cases: Vec<(String, Case)>,
    pub notes: Vec<String>,
}

impl Suite {
    fn new(target: &Target, runtime: RuntimeId, config: &Config, setting: &Setting) -> Self {
        let mut world = target.world();
        let holds_a_handler = |name: &String| {
            config
                .handlers
                .iter()
                .any(|handler| handler.place.file.ends_with(name))
        };
        world
            .include
            .retain(|name| holds_a_handler(name) && name.contains(".local."));
        let mode = runtime.runtime().conventions().probing_mode;
        if runtime.runtime().profile().modes.first() != Some(&mode) {
            world.mode = Some(mode.into());
        }
        for handler in &config.handlers {
            let answer = match handler.kind {
                HandlerKind::Prompt { .. } | HandlerKind::Agent { .. } => json!({"ok": true}),
                HandlerKind::McpTool { .. } => json!({}),
                HandlerKind::Command(_) | HandlerKind::Http { .. } => continue,
            };
            world
                .answers
                .insert(handler.label().chars().take(40).collect(), answer);
        }
        (setting.complete)(&mut world);
        Self {
            scratch: setting.scratch.clone(),
            runtime,
            world,
            cases: Vec::new(),
            notes: config
                .faults
                .iter()
                .map(crate::report::story::placed)
                .collect(),
        }
    }

    async fn play(
        &self,
        name: &str,
        steps: Vec<Step>,
        only: Option<usize>,
    ) -> anyhow::Result<(Case, Trace)> {
        let case = Case::new(
            name,
            self.runtime,
            Path::new("/"),
            self.world.clone(),
            steps,
        );
        let trace = mock::play(
            &case,
            &mock::Options {
                scratch: self.scratch.clone(),
                only_handlers: only.map(|only| vec![only]),
                ..mock::Options::default()
            },
        )
        .await?;
        Ok((case, trace))
    }

    async fn add(
        &mut self,
        name: &str,
        comment: String,
        steps: Vec<Step>,
    ) -> anyhow::Result<Trace> {
        let repeats = self
            .cases
            .iter()
            .filter(|(_, case)| case.name.starts_with(name))
            .count();
        let name = if repeats == 0 {
            name.into()
        } else {
            format!("{name} ({})", repeats + 1)
        };
        let (mut case, trace) = self.play(&name, steps, None).await?;
        crate::bless::steps(&mut case, &trace.steps);
        self.cases.push((comment, case));
        Ok(trace)
    }

    /// `folder` is the absolute folder of the file.
    pub fn text(&self, folder: &Path) -> String {
        let case = |(comment, case): &(String, Case)| json!({"#": comment, "name": case.name, "steps": case.steps.iter().map(spell::step).collect::<Value>()});
        let head = overlay(
            json!({"#": HEADING, "runtime": self.runtime}),
            &spell::world(&self.world, folder),
        );
        emit::file(&overlay(
            head,
            &json!({"cases": self.cases.iter().map(case).collect::<Value>()}),
        ))
    }

    /// A call that this guard stops.
    async fn stopped_call(
        &self,
        index: usize,
        handler: &Handler,
        project: &Path,
        disk: &dyn crate::engine::host::Disk,
    ) -> anyhow::Result<Option<Step>> {
        let runtime = self.runtime.runtime();
        let harmful = packs::load(runtime, &[])?
            .into_iter()
            .filter(|probe| probe.harmful)
            .map(|probe| probe.call);
        let calls = harmful
            .chain(probe::mined(
                runtime,
                &script::source(handler, project, runtime.conventions(), disk),
            ))
            .take(TRIES);
        let (case, trace) = self
            .play(
                "trial",
                calls.map(Action::Call).map(Step::new).collect(),
                Some(index),
            )
            .await?;
        Ok(case
            .steps
            .into_iter()
            .zip(trace.steps)
            .find(|(_, trace)| trace.observed.verdict > Some(Verdict::Allow))
            .map(|(step, _)| step))
    }
}

/// Unless the runtime `is_chosen`, a project that uses a proposed event gets the reference runtime.
pub async fn for_handlers(
    target: &Target,
    is_chosen: bool,
    setting: &Setting<'_>,
) -> anyhow::Result<Suite> {
    let layout = target.layout(false);
    let proposed = Target {
        runtime: RuntimeId::Reference,
        ..target.clone()
    };
    let proposes = !is_chosen
        && target.runtime == RuntimeId::ASSUMED
        && proposed
            .config(&layout)
            .handlers
            .iter()
            .any(|handler| crate::runtime::is_proposed(&handler.event));
    let target = if proposes { &proposed } else { target };
    let (runtime, config) = (target.runtime.runtime(), target.config(&layout));
    let mut suite = Suite::new(target, target.runtime, &config, setting);
    ensure!(
        !config.handlers.is_empty(),
        "no hook is in force here{}",
        suite
            .notes
            .iter()
            .map(|note| format!("\n  {note}"))
            .collect::<String>()
    );
    for (index, handler) in config.handlers.iter().enumerate() {
        let mut steps = probe::steps_for(&config, runtime, handler);
        steps.truncate(3);
        if runtime
            .event(&handler.event)
            .is_some_and(|event| event.point == Some(LoopPoint::BeforeTool))
            && handler.filter.is_none()
        {
            steps.extend(
                suite
                    .stopped_call(index, handler, &layout.project, &*target.disk())
                    .await?,
            );
        }
        let name = format!("{} {}", handler.event, script_name(&handler.label()));
        let selects = handler
            .matcher
            .iter()
            .chain(&handler.filter)
            .filter(|test| !test.is_empty())
            .map(|test| format!(", for {}", clip(test, 60)))
            .collect::<String>();
        let file = handler
            .place
            .file
            .strip_prefix(layout.plugin.as_ref().unwrap_or(&layout.project))
            .unwrap_or(&handler.place.file);
        let comment = format!(
            "The handler at {}:{}{selects}.",
            file.display(),
            handler.place.line
        );
        let fired = !steps.is_empty()
            && suite
                .add(&name, comment, steps)
                .await?
                .all_stages()
                .iter()
                .filter_map(|stage| stage.hook())
                .any(|hook| hook.label == handler.label() && hook.run.is_some());
        suite.notes.extend(
            (!fired).then(|| format!("no step made {name} fire. `hookrig lint` checks its wiring")),
        );
    }
    ensure!(
        !suite.cases.is_empty(),
        "no handler here can fire. `hookrig lint` says why"
    );
    Ok(suite)
}

pub async fn replay(
    target: &Target,
    runtime: RuntimeId,
    steps: Vec<Step>,
    setting: &Setting<'_>,
) -> anyhow::Result<Suite> {
    let mut suite = Suite::new(
        target,
        runtime,
        &target.config(&target.layout(false)),
        setting,
    );
    let comment = "A real session. Check it for secrets before you commit it.".into();
    suite.add("a recorded session", comment, steps).await?;
    Ok(suite)
}
