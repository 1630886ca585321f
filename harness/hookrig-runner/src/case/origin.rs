//! From a place in the scratch directories back to the user's own file.

use std::path::PathBuf;

use super::{Case, Settings, World};
use crate::scratch::real_layout;
use hookrig_core::diagnostic::Place;
use hookrig_exec::disk;

/// None for what the case itself writes out.
pub fn origin(case: &Case, place: &Place) -> Option<Place> {
    let name = place.file.to_string_lossy();
    let name = name.replace("{{project}}/", "").replace("{{home}}/", "~/");
    Some(Place {
        file: own_file(case, &name)?,
        ..place.clone()
    })
}

fn own_file(case: &Case, name: &str) -> Option<PathBuf> {
    let world = &case.world;
    let mut scopes = case.runtime.runtime().profile().settings.iter();
    let scope = scopes.find(|(_, file)| *file == name);
    match scope.and_then(|(scope, _)| world.settings.get(scope)) {
        Some(Settings::File(file)) => Some(file.clone()),
        Some(Settings::Inline(_)) => None,
        None => of_the_plugin(world, name)
            .or_else(|| of_the_project(world, name))
            .or_else(|| of_the_machine(case, name)),
    }
}

fn of_the_plugin(world: &World, name: &str) -> Option<PathBuf> {
    let installation = world.installation.as_ref();
    if let Some((file, copy)) =
        installation.and_then(|installation| installation.marketplace.as_ref())
        && copy == name
    {
        return Some(file.clone());
    }
    let first = world.plugin.iter().zip(world.plugin_directory());
    first
        .chain(world.other_plugin_directories())
        .find_map(|(plugin, directory)| {
            Some(plugin.join(name.strip_prefix(&directory)?.strip_prefix('/')?))
        })
}

fn of_the_machine(case: &Case, name: &str) -> Option<PathBuf> {
    let real = real_layout(case.runtime.runtime(), None)
        .ok()
        .filter(|_| case.world.user)?;
    let file = match name.strip_prefix("~/../managed/") {
        Some(inside) => real.managed?.with_file_name(inside),
        None => real.place(name),
    };
    disk::is_file(&file).then_some(file)
}

fn of_the_project(world: &World, name: &str) -> Option<PathBuf> {
    let file = world.project.as_ref()?.join(name);
    disk::is_file(&file).then_some(file)
}
