//! From the text of a case file to its cases, or to a message that names the line and the cause.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, anyhow, ensure};

use super::error::{KeyError, LoadError, line_of};
use super::format::{WrittenCase, yaml_options};
use super::port::Port;
use super::steps::{self, StepReader};
use super::table::{self, TableRow};
use super::{Case, Prepare, World, world};
use crate::detect::default_runtime;
use hookrig_core::limits;
use hookrig_core::syntax::either::Either;
use hookrig_core::text::clip;
use hookrig_exec::disk::{self, read_named};
use hookrig_runtimes::RuntimeId;

/// Why a file is loaded.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Run,
    /// A step's empty `expect` is about to be filled in, so it is no mistake.
    Bless,
}

pub fn load(file: &Path) -> anyhow::Result<Vec<Case>> {
    let (text, suite) = read(file)?;
    parse_for(Purpose::Run, &text, file, &suite)
}

/// As `load`, but a step's `expect` may be empty.
pub fn load_to_bless(file: &Path) -> anyhow::Result<Vec<Case>> {
    let (text, suite) = read(file)?;
    parse(&text, file, &suite)
}

/// The file's text and its absolute directory.
pub fn read(file: &Path) -> anyhow::Result<(String, PathBuf)> {
    let unreadable = || format!("cannot read {}", file.display());
    let size = disk::metadata(file).with_context(unreadable)?.len();
    let limit = limits::CASE_FILE_BYTES;
    ensure!(
        size <= limit,
        "{}: larger than the limit of {} MiB on a case file",
        file.display(),
        limit >> 20
    );
    let suite = disk::real_path(
        std::path::absolute(file)?
            .parent()
            .unwrap_or(Path::new("/")),
    )?;
    Ok((read_named(file).with_context(unreadable)?, suite))
}

/// The cases of one file, in which a step's `expect` may be empty. `suite` is the absolute directory that its relative paths start from.
pub fn parse(text: &str, file: &Path, suite: &Path) -> anyhow::Result<Vec<Case>> {
    parse_for(Purpose::Bless, text, file, suite)
}

fn parse_for(purpose: Purpose, text: &str, file: &Path, suite: &Path) -> anyhow::Result<Vec<Case>> {
    cases(purpose, text, file, suite)
        .map_err(|error| anyhow!("{}:{}: {}", file.display(), error.line, error.cause))
}

fn cases(purpose: Purpose, text: &str, file: &Path, suite: &Path) -> Result<Vec<Case>, LoadError> {
    let mut defaults = deserialize(text)?;
    let written = defaults
        .cases
        .take()
        .ok_or(LoadError::new(1, "the file has no `cases` list"))?;
    let shared = shared_world(&mut defaults, suite)
        .map_err(|error| LoadError::new(error.line(text, None).unwrap_or(1), error.cause))?;
    let mut loader = CaseLoader {
        purpose,
        text,
        file: file.into(),
        suite: suite.into(),
        defaults,
        shared,
        names: HashMap::new(),
        default_runtimes: HashMap::new(),
        cases: Vec::new(),
    };
    for (index, case) in written.into_iter().enumerate() {
        loader.add(index, line_of(&case), *case.value)?;
    }
    Ok(loader.cases)
}

fn deserialize(text: &str) -> Result<WrittenCase, LoadError> {
    let file: Option<_> = serde_saphyr::from_str_with_options(text, yaml_options())
        .map_err(|error| LoadError::unreadable(&error, text))?;
    Ok(file.unwrap_or_default())
}

/// The world that the keys beside `cases` describe.
fn shared_world(defaults: &mut WrittenCase, suite: &Path) -> Result<World, KeyError> {
    let mut shared = world::overlay(World::default(), defaults, suite)?;
    if let Some(command) = defaults.prepare.take() {
        if command.contains(world::RUNTIME) || !world::paths_by_runtime(&mut shared).is_empty() {
            return Err(KeyError::new(
                "prepare",
                "`prepare` runs once for all runtimes, so neither it nor a path beside it can have `{{runtime}}`",
            ));
        }
        let world = shared.clone();
        shared.prepare = Some(Arc::new(Prepare { command, world }));
    }
    Ok(shared)
}

struct CaseLoader<'a> {
    purpose: Purpose,
    text: &'a str,
    file: Arc<Path>,
    suite: Arc<Path>,
    /// What is left of the keys beside `cases`, once `shared` has taken its own.
    defaults: WrittenCase,
    shared: World,
    names: table::Names,
    /// By project and plugin, since finding one reads their settings.
    default_runtimes: HashMap<(Option<PathBuf>, Option<PathBuf>), RuntimeId>,
    cases: Vec<Case>,
}

impl CaseLoader<'_> {
    /// Adds one entry of `cases`, which makes a case for each of its rows on each of its runtimes.
    fn add(
        &mut self,
        index: usize,
        line: usize,
        mut written: WrittenCase,
    ) -> Result<(), LoadError> {
        let text = self.text;
        let placed = |error: KeyError| {
            LoadError::new(error.line(text, Some(index)).unwrap_or(line), error.cause)
        };
        refuse_file_keys(&written).map_err(placed)?;
        let world =
            world::overlay(self.shared.clone(), &mut written, &self.suite).map_err(placed)?;
        let mut written = written.or(&self.defaults);
        let name = written
            .name
            .take()
            .ok_or(LoadError::new(line, "this case has no `name`"))?;
        if self.names.insert(name.clone(), 1).is_some() {
            return Err(LoadError::new(
                line,
                format!("another case is already named `{}`", clip(&name, 80)),
            ));
        }
        let runtimes = match written.runtime.clone() {
            None => vec![self.default_runtime(&world)],
            Some(Either::Short(one)) => vec![one],
            Some(Either::Long(listed)) => distinct(listed).map_err(placed)?,
        };
        let is_listed = matches!(written.runtime, Some(Either::Long(_)));
        let is_table = written.table.is_some();
        let rows = self.rows(&name, line, &mut written, runtimes[0])?;
        let template = Case {
            file: self.file.clone(),
            entry: index,
            spec: written.spec.map(Either::into_list).unwrap_or_default(),
            observed: written.observed,
            session: written.session,
            requires: written.requires.map(Either::into_list).unwrap_or_default(),
            xfail: written.xfail,
            strict: written.strict.unwrap_or(true),
            watches_handlers: written.strict == Some(true),
            must_run: false,
            table: is_table.then(|| name.as_str().into()),
            listed: if is_listed {
                runtimes.clone()
            } else {
                Vec::new()
            },
            suite: self.suite.clone(),
            ..Case::new("", runtimes[0], &self.suite, World::default(), Vec::new())
        };
        let end = steps::case_end(written.expect, &world)?;

        let mut variants = Vec::new();
        for &runtime in &runtimes {
            let port = (is_listed || is_table).then(|| Port::new(runtime, is_listed));
            let mut world = world.clone();
            let skip = port.as_ref().and_then(|port| port.world(&mut world).err());
            if skip.is_none() {
                world::resolve_for(&mut world, runtime).map_err(placed)?;
                world::check(&world, runtime.runtime()).map_err(placed)?;
            }
            let case = Case {
                runtime,
                skip,
                end: end.clone(),
                world: self.share(world),
                ..template.clone()
            };
            variants.push((case, port));
        }
        for mut row in rows {
            for (position, (variant, port)) in variants.iter().enumerate() {
                let is_last = position + 1 == variants.len();
                let steps = if is_last {
                    std::mem::take(&mut row.steps)
                } else {
                    row.steps.clone()
                };
                let mut reader = StepReader::new(variant.runtime, &variant.world, port.as_ref());
                reader.is_for_blessing = self.purpose == Purpose::Bless;
                reader.is_recording = variant.observed.is_some();
                reader.row_line = is_table.then_some(row.line);
                let steps = reader.list(steps)?;
                self.cases.push(Case {
                    tests_guards: row.tests_guards,
                    line: row.line,
                    name: row.name.clone(),
                    skip: variant.skip.clone().or(reader.skip),
                    steps,
                    ..variant.clone()
                });
            }
        }
        Ok(())
    }

    fn default_runtime(&mut self, world: &World) -> RuntimeId {
        // A plugin in the scratch directories does not exist yet.
        let plugin = world.plugin.clone().filter(|plugin| plugin.is_absolute());
        let known = self.default_runtimes.entry((world.project.clone(), plugin));
        *known.or_insert_with_key(|(project, plugin)| {
            default_runtime(project.as_deref(), plugin.as_deref())
        })
    }

    /// A case with `steps` is one row.
    fn rows(
        &mut self,
        name: &str,
        line: usize,
        written: &mut WrittenCase,
        runtime: RuntimeId,
    ) -> Result<Vec<TableRow>, LoadError> {
        match (written.steps.take(), written.table.take()) {
            (Some(_), Some(_)) => Err(LoadError::new(
                line,
                "a case has `steps` or a `table`, and not both",
            )),
            (Some(steps), None) if !steps.is_empty() => Ok(vec![TableRow {
                name: name.into(),
                line,
                steps,
                tests_guards: false,
            }]),
            (None, Some(table)) => table::rows(*table, name, line, runtime, &mut self.names),
            _ => Err(LoadError::new(
                line,
                "this case has no `steps`, and no `table`",
            )),
        }
    }

    /// In a large suite, equal worlds would be most of the memory.
    fn share(&self, world: World) -> Arc<World> {
        match self.cases.last() {
            Some(last) if *last.world == world => last.world.clone(),
            _ => Arc::new(world),
        }
    }
}

fn refuse_file_keys(case: &WrittenCase) -> Result<(), KeyError> {
    if case.cases.is_some() {
        return Err(KeyError::new(
            "cases",
            "`cases` belongs at the top of the file",
        ));
    }
    if case.prepare.is_some() {
        return Err(KeyError::new(
            "prepare",
            "`prepare` runs once for the file, so it belongs beside `cases`. A case has `setup`",
        ));
    }
    Ok(())
}

fn distinct(listed: Vec<RuntimeId>) -> Result<Vec<RuntimeId>, KeyError> {
    if listed.is_empty() {
        return Err(KeyError::new("runtime", "`runtime` is an empty list"));
    }
    match (1..listed.len()).find(|&index| listed[..index].contains(&listed[index])) {
        Some(repeat) => Err(KeyError::new(
            "runtime",
            format!("`runtime` lists {} twice", listed[repeat]),
        )),
        None => Ok(listed),
    }
}
