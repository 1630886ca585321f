//! From the text of a case file to its cases, or to a message that names the line and the cause.

use std::collections::HashSet;
use std::path::{Component, Path};
use std::sync::Arc;

use anyhow::{Context, anyhow, ensure};
use serde_json::Value;
use serde_saphyr::Spanned;

use super::format::{User, WrittenCase, WrittenStep, WrittenSteps};
use super::{Action, Call, Case, Hook, Settings, Step, World};
use crate::either::Either;
use crate::engine::protocol::Runtime;
use crate::limits;
use crate::settings::Scope;
use crate::text::{clip, did_you_mean};
use crate::trace::Outcome;

pub fn load(file: &Path) -> anyhow::Result<Vec<Case>> {
    let (text, suite) = read(file)?;
    parse(&text, file, &suite)
}

/// The file's text and its absolute folder.
pub(super) fn read(file: &Path) -> anyhow::Result<(String, std::path::PathBuf)> {
    let unreadable = || format!("cannot read {}", file.display());
    let size = file.metadata().with_context(unreadable)?.len();
    let limit = limits::CASE_FILE_BYTES;
    ensure!(
        size <= limit,
        "{}: larger than the limit of {} MiB on a case file",
        file.display(),
        limit >> 20
    );
    let suite = std::path::absolute(file)?
        .parent()
        .unwrap_or(Path::new("/"))
        .canonicalize()?;
    Ok((
        crate::exec::disk::read_named(file).with_context(unreadable)?,
        suite,
    ))
}

/// The cases of one file. `suite` is the absolute folder that its relative paths start from.
pub fn parse(text: &str, file: &Path, suite: &Path) -> anyhow::Result<Vec<Case>> {
    cases(text, file.into(), suite.into())
        .map_err(|(line, cause)| anyhow!("{}:{line}: {cause}", file.display()))
}

/// A line, and what is wrong there.
type Fault = (usize, String);

fn cases(text: &str, file: Arc<Path>, suite: Arc<Path>) -> Result<Vec<Case>, Fault> {
    let mut defaults = deserialize(text)?;
    let written = defaults
        .cases
        .take()
        .ok_or((1, "the file has no `cases` list".into()))?;
    let shared =
        Arc::new(overlay(World::default(), &mut defaults, &suite).map_err(|cause| (1, cause))?);
    let (mut names, mut last) = (HashSet::new(), shared.clone());
    let case = |written: Spanned<Box<WrittenCase>>| {
        let (line, mut case) = (line_of(&written), *written.value);
        let fault = |cause: String| (line, cause);
        if case.cases.is_some() {
            return Err(fault("`cases` belongs at the top of the file".into()));
        }
        if case.prepare.is_some() {
            return Err(fault("`prepare` runs once for the file, so it belongs beside `cases`. A case has `setup`".into()));
        }
        let name = case
            .name
            .take()
            .or(defaults.name.clone())
            .ok_or(fault("this case has no `name`".into()))?;
        if !names.insert(name.clone()) {
            return Err(fault(format!(
                "another case is already named `{}`",
                clip(&name, 80)
            )));
        }
        let id = case.runtime.or(defaults.runtime).unwrap_or_default();
        let world = overlay(World::clone(&shared), &mut case, &suite).map_err(fault)?;
        // A fault in a default is placed at its own line, where that can be found.
        let is_a_default =
            |cause: &String| check_world(&shared, id.runtime()).err().as_ref() == Some(cause);
        let own_line = |cause: &String| {
            Some(
                text.lines().position(|line| {
                    cause
                        .split('`')
                        .nth(1)
                        .is_some_and(|word| line.contains(word) && !line.starts_with('#'))
                })? + 1,
            )
        };
        check_world(&world, id.runtime()).map_err(|cause| {
            (
                own_line(&cause)
                    .filter(|_| is_a_default(&cause))
                    .unwrap_or(line),
                cause,
            )
        })?;
        let steps = case
            .steps
            .or(defaults.steps.clone())
            .filter(|steps| !steps.is_empty());
        let steps = steps.ok_or(fault("this case has no `steps`".into()))?;
        let list = |own: Option<Either<_, _>>, default: &Option<_>| {
            own.or(default.clone()).map(Either::into_list)
        };
        Ok(Case {
            file: file.clone(),
            suite: suite.clone(),
            line,
            name,
            spec: list(case.spec, &defaults.spec).unwrap_or_default(),
            runtime: id,
            observed: case.observed.or(defaults.observed.clone()),
            requires: list(case.requires, &defaults.requires).unwrap_or_default(),
            xfail: case.xfail.or(defaults.xfail.clone()),
            steps: Steps {
                runtime: id.runtime(),
                count: 0,
            }
            .list(steps)?,
            world: {
                if world != *last {
                    last = Arc::new(world);
                }
                last.clone()
            },
        })
    };
    written.into_iter().map(case).collect()
}

fn deserialize(text: &str) -> Result<WrittenCase, Fault> {
    let mut budget = serde_saphyr::Budget::default();
    (budget.max_events, budget.max_nodes, budget.max_merge_keys) =
        (usize::MAX, usize::MAX, usize::MAX);
    (
        budget.max_aliases,
        budget.max_anchors,
        budget.enforce_alias_anchor_ratio,
    ) = (usize::MAX, usize::MAX, false);
    (budget.max_depth, budget.max_total_scalar_bytes) =
        (limits::NESTING, 2 * limits::CASE_FILE_BYTES as usize);
    let mut options = serde_saphyr::Options::default();
    (
        options.budget,
        options.strict_booleans,
        options.with_snippet,
    ) = (Some(budget), true, false);
    options.alias_limits.max_total_replayed_events = limits::ALIAS_NODES;
    let file: Option<_> = serde_saphyr::from_str_with_options(text, options)
        .map_err(|error| explain(&error, text))?;
    Ok(file.unwrap_or_default())
}

fn explain(error: &serde_saphyr::Error, text: &str) -> Fault {
    let line = error.location().map_or(1, |at| at.line().max(1) as usize);
    let said = error.render_with_formatter(&serde_saphyr::UserMessageFormatter);
    let said = said.split(" at line ").next().unwrap_or_default();
    let unknown = said
        .split_once("unknown field `")
        .map(|(_, rest)| ("key", rest));
    let unknown = unknown.or(said
        .split_once("unknown variant `")
        .map(|(_, rest)| ("value", rest)));
    let cause =
        match unknown.and_then(|(kind, rest)| Some((kind, rest.split_once("`, expected ")?))) {
            Some((kind, (typed, known))) => {
                let known = known
                    .trim_start_matches("one of ")
                    .replace(" or ", ", ")
                    .replace('`', "");
                format!(
                    "unknown {kind} `{}`{} It can be: {known}",
                    clip(typed, 80),
                    did_you_mean(typed, known.split(", "))
                )
            }
            None if said.contains("Depth")
                || said.contains("nesting")
                || said.contains("recursion") =>
            {
                format!("nested deeper than the limit of {} levels", limits::NESTING)
            }
            None if said.contains("replay")
                || said.contains("ScalarBytes")
                || said.contains("RecordedAnchor") =>
            {
                format!(
                    "its aliases expand past the limit of {} nodes, or of twice the largest file",
                    limits::ALIAS_NODES
                )
            }
            None => said.to_owned(),
        };
    let source = text.lines().nth(line - 1).unwrap_or_default().trim();
    let hint = if source.contains(": {{") {
        "\n  Text that starts with a placeholder needs quotes."
    } else {
        ""
    };
    (line, format!("{cause}\n  | {}{hint}", clip(source, 120)))
}

fn line_of<T>(spanned: &Spanned<T>) -> usize {
    spanned.referenced.line() as usize
}

/// `files`, `env` and `answers` add to the world, and other keys replace what it has.
fn overlay(mut world: World, case: &mut WrittenCase, suite: &Path) -> Result<World, String> {
    let existing = |key: &str, path: &str| {
        let found = suite
            .join(path.replace("{{suite}}", &suite.to_string_lossy()))
            .canonicalize();
        found.map_err(|error| format!("`{key}` names {path}, which cannot be read: {error}"))
    };
    let scopes = [
        (Scope::Project, "settings", &mut case.settings),
        (Scope::Local, "local_settings", &mut case.local_settings),
        (Scope::User, "user_settings", &mut case.user_settings),
        (
            Scope::Managed,
            "managed_settings",
            &mut case.managed_settings,
        ),
    ];
    for (scope, key, written) in scopes {
        match written.take() {
            Some(Either::Short(path)) => world
                .settings
                .insert(scope, Settings::File(existing(key, &path)?)),
            Some(Either::Long(inline)) => world
                .settings
                .insert(scope, Settings::Inline(Value::Object(*inline))),
            None => None,
        };
    }
    match case.hook.take() {
        Some(Either::Short(command)) => {
            world.hook = Some(Hook {
                command,
                ..Hook::default()
            })
        }
        Some(Either::Long(hook)) => world.hook = Some(*hook),
        None => {}
    }
    if let Some(project) = case.project.take() {
        world.project = Some(existing("project", &project)?);
    }
    if let Some(plugin) = case.plugin.take() {
        let in_scratch = ["{{project}}", "{{home}}"]
            .iter()
            .any(|root| plugin.starts_with(root));
        world.plugin = Some(if in_scratch {
            plugin.into()
        } else {
            existing("plugin", &plugin)?
        });
    }
    world.include = case.include.take().map_or(world.include, Either::into_list);
    let files = case.files.take().into_iter().flatten();
    world
        .files
        .extend(files.map(|(path, text)| (path, text.unwrap_or_default().into())));
    world.links = case.links.take().unwrap_or(world.links);
    world.setup = case.setup.take().or(world.setup);
    world.stubs.extend(case.stubs.take().into_iter().flatten());
    world.path = case.path.take().map_or(world.path, Either::into_list);
    world.inherit = case.inherit.take().map_or(world.inherit, Either::into_list);
    world.mode = case.mode.take().or(world.mode);
    world.args = case.args.take().unwrap_or(world.args);
    world.untrusted = case.trusted.map_or(world.untrusted, |trusted| !trusted);
    world.env.extend(case.env.take().into_iter().flatten());
    world.tools = case.tools.take().or(world.tools);
    world
        .answers
        .extend(case.answers.take().into_iter().flatten());
    if let Some(command) = case.prepare.take() {
        let prepare = super::Prepare {
            command,
            world: world.clone(),
        };
        world.prepare = Some(prepare.into());
    }
    Ok(world)
}

pub fn check_world(world: &World, runtime: &dyn Runtime) -> Result<(), String> {
    let profile = runtime.profile();
    runtime
        .check_args(&world.args)
        .map_err(|cause| format!("`args` of {}: {cause}", profile.title))?;
    if let Some(mode) = world
        .mode
        .as_deref()
        .filter(|mode| !profile.modes.contains(mode))
    {
        let (meant, modes) = (
            did_you_mean(mode, profile.modes.iter().copied()),
            profile.modes.join(", "),
        );
        return Err(format!(
            "unknown mode `{mode}`{meant} {} has: {modes}",
            profile.title
        ));
    }
    if let Some(event) = world.hook.as_ref().and_then(|hook| hook.event.as_deref()) {
        // A hook for the proposed event is how a case shows that a runtime ignores it.
        check_event(event, runtime).or_else(|cause| {
            crate::runtime::is_proposed(event)
                .then_some(())
                .ok_or(cause)
        })?;
    }
    for name in world.stubs.keys() {
        super::stub::check_name(name)?;
    }
    let mut paths = world
        .files
        .keys()
        .chain(world.links.keys())
        .chain(&world.include);
    match paths.find(|path| leaves_scratch(path)) {
        Some(path) => Err(format!("the path {path} leads out of the scratch folders")),
        None => Ok(()),
    }
}

fn leaves_scratch(path: &str) -> bool {
    let mut depth = 0;
    let inside = ["~/", "{{home}}/", "{{project}}/"]
        .iter()
        .find_map(|root| path.strip_prefix(root))
        .unwrap_or(path);
    Path::new(inside).components().any(|part| {
        depth += match part {
            Component::Normal(_) => 1,
            Component::CurDir => 0,
            _ => -1,
        };
        depth < 0
    })
}

fn check_event(name: &str, runtime: &dyn Runtime) -> Result<(), String> {
    let names = runtime.events().iter().map(|event| event.name);
    let unknown = || {
        format!(
            "{} has no event `{name}`{}",
            runtime.profile().title,
            did_you_mean(name, names)
        )
    };
    runtime.event(name).map(drop).ok_or_else(unknown)
}

struct Steps {
    runtime: &'static dyn Runtime,
    count: usize,
}

impl Steps {
    fn list(&mut self, written: WrittenSteps) -> Result<Vec<Step>, Fault> {
        let mut steps = Vec::with_capacity(written.len());
        for step in written {
            steps.push(self.step(line_of(&step), *step.value)?);
        }
        Ok(steps)
    }

    fn step(&mut self, line: usize, step: WrittenStep) -> Result<Step, Fault> {
        let refuse = |cause: &str| Err((line, cause.to_owned()));
        self.count += 1;
        if self.count > limits::STEPS {
            return refuse(&format!(
                "more than the limit of {} steps in one case",
                limits::STEPS
            ));
        }
        if step.tool.is_none()
            && (step.user.is_some() || step.result.is_some() || step.steps.is_some())
        {
            return refuse("`user`, `result` and `steps` belong to a step with `tool`");
        }
        if step.input.is_some() && step.tool.is_none() && step.event.is_none() {
            return refuse("`input` belongs to a step with `tool` or `event`");
        }
        let input = Value::Object(*step.input.unwrap_or_default());
        let expect = step.expect.filter(|expect| !expect.is_empty());
        let action = match (step.prompt, step.say, step.event, step.calls, step.tool) {
            (Some(text), None, None, None, None) => Action::Prompt(text),
            (None, Some(text), None, None, None) => Action::Say(text),
            (None, None, Some(name), None, None) => {
                check_event(&name, self.runtime).map_err(|cause| (line, cause))?;
                Action::Event { name, input }
            }
            (None, None, None, Some(calls), None) => {
                let calls = self.list(calls)?;
                if calls.is_empty()
                    || calls
                        .iter()
                        .any(|call| !matches!(call.action, Action::Call(_)))
                {
                    return refuse("`calls` is a list of steps with `tool`");
                }
                Action::Batch(calls)
            }
            (None, None, None, None, Some(tool)) => {
                let invalid = expect.as_ref().and_then(|expect| expect.outcomes())
                    == Some(&[Outcome::Invalid]);
                self.check_input(&input, invalid)
                    .map_err(|cause| (line, cause))?;
                let steps = self.list(step.steps.unwrap_or_default())?;
                if steps
                    .iter()
                    .any(|step| matches!(step.action, Action::Prompt(_)))
                {
                    return refuse("a subagent's `steps` cannot hold a `prompt`");
                }
                let (approve, result) = (
                    step.user == Some(User::Approve),
                    step.result.map(|result| *result),
                );
                Action::Call(Call {
                    tool,
                    input,
                    approve,
                    result,
                    steps,
                })
            }
            _ => {
                return refuse(
                    "a step has exactly one of `prompt`, `tool`, `calls`, `say` and `event`",
                );
            }
        };
        Ok(Step {
            line,
            action,
            answers: step.answers.unwrap_or_default(),
            expect,
        })
    }

    fn check_input(&self, input: &Value, meant_to_be_invalid: bool) -> Result<(), String> {
        match &input["command"] {
            Value::String(command) if command.len() > limits::COMMAND_BYTES => Err(format!(
                "the command is longer than the limit of {} MiB",
                limits::COMMAND_BYTES >> 20
            )),
            Value::Bool(word) if !meant_to_be_invalid => Err(format!(
                "`command: {word}` is a boolean, not text. Write \"{word}\" in quotes"
            )),
            _ => Ok(()),
        }
    }
}
