//! What the scratch copy of a setup gets, so that hooks work alike on both sides.

use std::time::Duration;

use anyhow::anyhow;

use super::side::Member;
use crate::inspect::{self, Loaded};
use hookrig_runner::case::{self, Port, World};
use hookrig_runner::scratch::{self, UntrackedFiles};

/// No handler is waited for longer, whatever its own timeout.
const LONGEST_WAIT: Duration = Duration::from_secs(20);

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
    let world = world_of(member, surroundings)?;
    let mut stage = inspect::Setup::new(id, world, surroundings.scratch.clone());
    stage.options.longest_wait = Some(LONGEST_WAIT);
    case::check_world(&stage.world, id.runtime()).map_err(anyhow::Error::msg)?;
    stage.options.scratch.untracked = untracked_files(member, &stage.world, surroundings)?;
    (surroundings.furnish)(&mut stage.world);
    case::check_world(&stage.world, id.runtime()).map_err(anyhow::Error::msg)?;
    let loaded = stage.load().await?;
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
    let mut wanted = surroundings.include.to_vec();
    // The other side may be the only one to have it.
    wanted.retain(|path| project.join(path).exists());
    world.include.extend(wanted);
    Ok(world)
}

/// What a checkout gets of the working tree, since git does not track it.
fn untracked_files(
    member: &Member,
    world: &World,
    surroundings: &Surroundings,
) -> anyhow::Result<Option<UntrackedFiles>> {
    let Some(checkout) = &member.checkout else {
        return Ok(None);
    };
    let mut wanted: Vec<&str> = surroundings.include.iter().map(String::as_str).collect();
    if member.target.file.is_none() {
        let settings = member.target.runtime.runtime().profile().settings;
        wanted.extend(settings.iter().map(|(_, file)| *file));
    }
    checkout.untracked_files(world, &wanted)
}
