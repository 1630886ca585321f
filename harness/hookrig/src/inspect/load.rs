//! Loading a setup: the handlers and rules in force, and each handler's source.

use super::{HandlerSource, Setup};
use hookrig_core::engine::host::Disk;
use hookrig_core::settings::Config;
use hookrig_core::text::names;
use hookrig_exec::disk::Fenced;
use hookrig_exec::walk;
use hookrig_runner::backend::mock;

/// A folder that only a script names is copied if it has no more entries and bytes than this.
const MOST_COPIED: (usize, u64) = (5_000, 64 << 20);

/// What the runtime loads of a setup.
pub struct Loaded {
    pub config: Config,
    /// One for each handler.
    pub sources: Vec<HandlerSource>,
}

/// Loads the setup, after adding to its world the folders that its scripts name.
pub async fn load_whole(setup: &mut Setup) -> anyhow::Result<Loaded> {
    let mut loaded = load(setup).await?;
    let needed = folders_named_by(&loaded.sources, setup);
    if !needed.is_empty() {
        setup.world.include.extend(needed);
        loaded = load(setup).await?;
    }
    Ok(loaded)
}

async fn load(setup: &Setup) -> anyhow::Result<Loaded> {
    let runtime = setup.runtime();
    let case = setup.case(Vec::new());
    mock::inspect(&case, &setup.options, |mut config, scratch| {
        for rule in &mut config.rules {
            let file = rule.place.file.to_string_lossy();
            rule.place.file = scratch.placeholders.contract(&file).into();
        }
        let source = |handler| HandlerSource::of(handler, runtime.conventions(), scratch);
        Loaded {
            sources: config.handlers.iter().map(source).collect(),
            config,
        }
    })
    .await
}

/// The top-level folders of the project that scripts name. A case would have to `include` them.
fn folders_named_by(sources: &[HandlerSource], setup: &Setup) -> Vec<String> {
    let Some(project) = &setup.world.project else {
        return Vec::new();
    };
    let (most_entries, most_bytes) = MOST_COPIED;
    let mut folders = Vec::new();
    for path in Fenced(project).list(project) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let mut files = sources.iter().flat_map(|source| &source.files);
        let is_needed = path.is_dir()
            && !path.is_symlink()
            && name != ".git"
            && name != setup.runtime().profile().folder
            && files.any(|file| names(&file.text, &name));
        if is_needed && !walk::exceeds(&path, most_entries, most_bytes) {
            folders.push(name.into());
        }
    }
    folders
}
