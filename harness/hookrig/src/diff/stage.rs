//! What the scratch copy of a setup gets, so that hooks work alike on both sides.

use std::path::Path;
use std::time::Duration;

use anyhow::anyhow;

use super::side::Member;
use crate::inspect::{self, Loaded};
use hookrig_exec::plan::is_dependency_folder;
use hookrig_exec::{revision, walk};
use hookrig_runner::backend::mock;
use hookrig_runner::case::{self, Port, World};
use hookrig_runner::scratch::{self, Loan};

/// No handler is waited for longer, whatever its own timeout.
const LONGEST_WAIT: Duration = Duration::from_secs(20);

/// A folder that only a script names is lent if it has no more entries and bytes than this.
const MOST_LENT: (usize, u64) = (5_000, 64 << 20);

/// What the command line gives to both sides.
pub struct Surroundings<'a> {
    pub scratch: scratch::Options,
    /// In the assumed runtime's terms, or in the side's own. None for the mode of its settings.
    pub mode: Option<&'a str>,
    pub include: &'a [String],
    pub jobs: Option<usize>,
    /// Adds the variables, the stubs and `prepare`.
    pub furnish: &'a dyn Fn(&mut World),
}

/// The world and the options with which a member is played, and what its runtime loads there.
pub async fn set(
    member: &Member,
    surroundings: &Surroundings<'_>,
) -> anyhow::Result<(inspect::Setup, Loaded)> {
    let id = member.target.runtime;
    let mut stage = inspect::Setup {
        id,
        world: world_of(member, surroundings)?,
        options: mock::Options {
            scratch: surroundings.scratch.clone(),
            longest_wait: Some(LONGEST_WAIT),
            ..mock::Options::default()
        },
    };
    case::check_world(&stage.world, id.runtime()).map_err(anyhow::Error::msg)?;
    // The settings have to be there before the scripts can say what else they need.
    stage.options.scratch.loan = loan(member, surroundings, None)?;
    let first_look = inspect::load_whole(&mut stage).await?;
    stage.options.scratch.loan = loan(member, surroundings, Some(&first_look))?;
    include_dependencies(&mut stage.world, &first_look);
    (surroundings.furnish)(&mut stage.world);
    case::check_world(&stage.world, id.runtime()).map_err(anyhow::Error::msg)?;
    let loaded = inspect::load_whole(&mut stage).await?;
    Ok((stage, loaded))
}

fn world_of(member: &Member, surroundings: &Surroundings) -> anyhow::Result<World> {
    let mut world = member.target.world();
    world.mode = surroundings.mode.map(String::from);
    let port = Port::new(member.target.runtime, false);
    port.world(&mut world).map_err(|cause| anyhow!(cause))?;
    let Some(project) = &world.project else {
        return Ok(world);
    };
    let mut wanted: Vec<&str> = surroundings.include.iter().map(String::as_str).collect();
    // git tracks all that a checkout has, whatever its patterns say.
    if member.checkout.is_some() {
        wanted.extend(member.target.runtime.runtime().conventions().project_signs);
    }
    // The other side may be the only one to have it.
    wanted.retain(|path| project.join(path).exists());
    world.include.extend(wanted.into_iter().map(String::from));
    Ok(world)
}

/// A script may run `node`, though its handler's command does not.
fn include_dependencies(world: &mut World, loaded: &Loaded) {
    let Some(project) = &world.project else {
        return;
    };
    for folder in ["node_modules", ".venv"] {
        if project.join(folder).is_dir() && is_named_by_a_script(folder, loaded) {
            world.include.push(folder.into());
        }
    }
}

fn is_named_by_a_script(folder: &str, loaded: &Loaded) -> bool {
    let mut sources = loaded.sources.iter();
    sources.any(|source| scratch::is_needed(folder, &source.text))
}

/// What a checkout lacks of all that the working tree's own copy would get.
fn loan(
    member: &Member,
    surroundings: &Surroundings,
    loaded: Option<&Loaded>,
) -> anyhow::Result<Option<Loan>> {
    let (Some(checkout), Some(root)) = (&member.checkout, member.target.root()) else {
        return Ok(None);
    };
    let from = checkout.in_working_tree(root);
    if from == root || !from.canonicalize().is_ok_and(|real| real == from) {
        return Ok(None);
    }
    let world = member.target.world();
    let mut wanted: Vec<&str> = surroundings.include.iter().map(String::as_str).collect();
    if member.target.file.is_none() {
        let settings = member.target.runtime.runtime().profile().settings;
        wanted.extend(settings.iter().map(|(_, file)| *file));
    }
    let mut paths = revision::untracked(&from, root)?;
    // A plugin is always copied whole.
    if world.plugin.is_none() {
        paths.retain(|path| {
            wanted.iter().any(|file| Path::new(file).starts_with(path))
                || loaded.is_some_and(|loaded| is_needed(&from, path, loaded))
        });
    }
    if paths.is_empty() {
        return Ok(None);
    }
    Ok(Some(Loan { from, paths }))
}

fn is_needed(project: &Path, folder: &Path, loaded: &Loaded) -> bool {
    let name = folder.to_string_lossy();
    let real = project.join(folder);
    if !real.is_dir() || !is_named_by_a_script(&name, loaded) {
        return false;
    }
    let (most_entries, most_bytes) = MOST_LENT;
    let mut handlers = loaded.config.handlers.iter();
    is_dependency_folder(folder)
        || handlers.any(|handler| scratch::is_needed(&name, &handler.label()))
        || !walk::exceeds(&real, most_entries, most_bytes)
}
