//! From a place in the scratch folders back to the user's own file.

use super::{Case, Settings};
use crate::diagnostic::Place;

/// None for what the case itself spells out.
pub fn origin(case: &Case, place: &Place) -> Option<Place> {
    let world = &case.world;
    let name = place
        .file
        .to_string_lossy()
        .replace("{{project}}/", "")
        .replace("{{home}}/", "~/");
    let scope = case
        .runtime
        .runtime()
        .profile()
        .settings
        .iter()
        .find(|(_, file)| *file == name)
        .map(|(scope, _)| scope);
    let in_plugin = name
        .strip_prefix("~/plugins/")
        .and_then(|rest| rest.split_once('/'))
        .zip(world.plugin.as_ref());
    let file = match (scope.and_then(|scope| world.settings.get(scope)), in_plugin) {
        (Some(Settings::File(file)), _) => file.clone(),
        (Some(Settings::Inline(_)), _) => return None,
        (None, Some(((_, rest), plugin))) => plugin.join(rest),
        (None, None) => world
            .project
            .as_ref()
            .map(|project| project.join(&name))
            .filter(|file| file.is_file())?,
    };
    Some(Place {
        file,
        ..place.clone()
    })
}
