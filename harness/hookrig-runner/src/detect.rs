//! Which runtime a project or a plugin is set up for.

use std::path::{Path, PathBuf};

use hookrig_core::engine::host::{Disk, FileKind};
use hookrig_core::engine::state::Layout;
use hookrig_core::settings::{Document, Scope};
use hookrig_exec::disk::{Fenced, RealDisk};
use hookrig_runtimes::Listing;
use hookrig_runtimes::RuntimeId;

/// The runtime to play when none is named: the assumed one, or the one other that the plugin, or else the project,
/// is set up for.
pub fn default_runtime(project: Option<&Path>, plugin: Option<&Path>) -> RuntimeId {
    let all: Vec<_> = RuntimeId::shipping().collect();
    let mut found = plugin.map_or_else(Vec::new, |plugin| runtimes_of_plugin(plugin, &all));
    if found.is_empty() {
        found = project.map_or_else(Vec::new, runtimes_of_project);
    }
    match found[..] {
        [only] => only,
        _ => RuntimeId::ASSUMED,
    }
}

/// The runtimes for which a project has hooks or rules. Failing that, those whose directory it has.
pub fn runtimes_of_project(root: &Path) -> Vec<RuntimeId> {
    let present = RuntimeId::shipping().filter(|id| is_project(root, *id));
    let (configured, bare): (Vec<_>, _) = present.partition(|id| has_hooks_or_rules(root, *id));
    if configured.is_empty() {
        bare
    } else {
        configured
    }
}

/// Local settings do not count: they are not committed, and a laptop has to agree with CI.
fn has_hooks_or_rules(project: &Path, id: RuntimeId) -> bool {
    let layout = Layout {
        project: project.into(),
        // Nothing lies below it, so no settings of the user's are read.
        home: "/dev/null".into(),
        ..Layout::default()
    };
    let config = id.runtime().load(&layout, &RealDisk);
    let of_handlers = config.handlers.iter().map(|handler| handler.scope);
    let mut scopes = of_handlers.chain(config.rules.iter().map(|rule| rule.scope));
    scopes.any(|scope| scope != Scope::Local) || !config.faults.is_empty()
}

/// The directories of a project, any of which shows that it is set up for this runtime.
pub fn project_signs(id: RuntimeId) -> &'static [&'static str] {
    id.runtime().conventions().project_signs
}

pub fn is_project(root: &Path, id: RuntimeId) -> bool {
    project_signs(id)
        .iter()
        .any(|sign| RealDisk.kind(&root.join(sign)) == Some(FileKind::Directory))
}

/// The project whose settings directory this is.
pub fn project_above(directory: &Path, id: RuntimeId) -> Option<&Path> {
    let own_directory = id.runtime().profile().directory;
    let mut signs = project_signs(id).iter().chain([&own_directory]);
    let sign = signs.find(|sign| directory.ends_with(sign))?;
    directory.ancestors().nth(Path::new(sign).iter().count())
}

/// The runtime that has the most of a file's events. In a tie, the first.
pub fn best_reader(file: &Path, runtimes: &[RuntimeId]) -> RuntimeId {
    let directory = file.parent().unwrap_or(file);
    let text = Fenced(directory).read(file).unwrap_or_default();
    let document = Document::any_json(file, &text);
    let hooks = document.as_ref().and_then(|one| one.root().get("hooks"));
    let names: Vec<_> = hooks.iter().flat_map(|hooks| hooks.fields()).collect();
    let known = |id: &&RuntimeId| {
        let events = names
            .iter()
            .filter_map(|(name, _)| id.runtime().event(name));
        std::cmp::Reverse(events.count())
    };
    *runtimes
        .iter()
        .min_by_key(known)
        .unwrap_or(&RuntimeId::ASSUMED)
}

/// The runtimes that a directory is a plugin of. Where several would read the same hooks file, it was
/// written for one of them, and counts once.
pub fn runtimes_of_plugin(directory: &Path, runtimes: &[RuntimeId]) -> Vec<RuntimeId> {
    let mut by_hooks_file: Vec<(PathBuf, Vec<RuntimeId>)> = Vec::new();
    let any_manifest = runtimes.iter().any(|id| has_manifest(directory, *id));
    for id in runtimes {
        let Some(plugins) = &id.runtime().conventions().plugins else {
            continue;
        };
        let hooks = directory.join(plugins.hooks_file);
        // A plugin needs no manifest where its runtime is the assumed or the chosen one.
        let is_bare = !any_manifest && *id == runtimes[0] && is_hooks_of_a_plugin(&hooks);
        if !has_manifest(directory, *id) && !is_bare {
            continue;
        }
        let mut shared = by_hooks_file.iter_mut();
        match shared.find(|(file, _)| *file == hooks && RealDisk.kind(file).is_some()) {
            Some((_, readers)) => readers.push(*id),
            None => by_hooks_file.push((hooks, vec![*id])),
        }
    }
    let readers = by_hooks_file.iter();
    readers.map(|(file, ids)| best_reader(file, ids)).collect()
}

/// The marketplace at the top of a directory, unless that directory is a plugin itself.
pub fn marketplace_in(directory: &Path, disk: &dyn Disk) -> Option<Listing> {
    let runtimes = || RuntimeId::shipping().map(RuntimeId::runtime);
    let mut manifests = runtimes().filter_map(|runtime| runtime.conventions().plugins.as_ref());
    if manifests.any(|plugins| disk.kind(&directory.join(plugins.manifest)).is_some()) {
        return None;
    }
    let mut marketplaces = runtimes().filter_map(|runtime| runtime.marketplaces());
    marketplaces
        .find_map(|marketplaces| marketplaces.listing(&directory.join(marketplaces.file()), disk))
}

fn has_manifest(directory: &Path, id: RuntimeId) -> bool {
    let plugins = id.runtime().conventions().plugins.as_ref();
    plugins.is_some_and(|plugins| RealDisk.kind(&directory.join(plugins.manifest)).is_some())
}

/// A runtime's own directory may contain a file of the same name as a plugin's hooks.
fn is_hooks_of_a_plugin(file: &Path) -> bool {
    let near = || file.ancestors().take(3);
    let is_in_settings =
        RuntimeId::shipping().any(|id| near().any(|above| project_above(above, id).is_some()));
    RealDisk.kind(file).is_some() && !is_in_settings
}
