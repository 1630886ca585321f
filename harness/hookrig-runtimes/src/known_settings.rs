//! What a setting can do, as far as `lint --fix` and `diff` have to know.
//!
//! Only what is listed is trusted, so a key that a new version of a CLI adds is `Unknown`.

use serde_json::Value;

use crate::RuntimeId;
use hookrig_core::settings::is_a_comment;

/// The effect of one setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingEffect {
    /// It decides no call, runs no program and names no server.
    Inert,
    /// It only adds to the handlers, rules, directories or barred modes that are loaded.
    Additive,
    /// The mock simulates it. It replaces what other scopes say, and not every scope may set it.
    Simulated,
    Unknown,
}

/// A runtime's settings by their effect. Each list has dotted paths, with spaces between them,
/// and a path covers all that lies below it.
pub type KnownSettings = &'static [(SettingEffect, &'static str)];

impl SettingEffect {
    /// Several runtimes can read one file, so a key that any of them knows is known.
    pub fn of(path: &[&str]) -> Self {
        if path.first().is_some_and(|key| is_a_comment(key)) {
            return Self::Inert;
        }
        let covers = |known: &str| path.starts_with(&Vec::from_iter(known.split('.')));
        let mut lists = RuntimeId::shipping().flat_map(|id| id.runtime().known_settings());
        let list = lists.find(|(_, paths)| paths.split_whitespace().any(covers));
        list.map_or(Self::Unknown, |(effect, _)| *effect)
    }
}

/// Each value of the settings that is not an object, with the keys that lead to it.
pub fn setting_values(settings: &Value) -> Vec<(Vec<&str>, &Value)> {
    let mut found = Vec::new();
    for (key, value) in settings.as_object().into_iter().flatten() {
        if !value.is_object() {
            found.push((vec![key.as_str()], value));
        }
        for (mut path, inner) in setting_values(value) {
            path.insert(0, key);
            found.push((path, inner));
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case("model", SettingEffect::Inert)]
    #[case("ui.theme", SettingEffect::Inert)]
    #[case("permissions.deny", SettingEffect::Additive)]
    #[case("permissions.defaultMode", SettingEffect::Simulated)]
    #[case("permissions.somethingNew", SettingEffect::Unknown)]
    #[case("statusLine.command", SettingEffect::Unknown)]
    #[case("general.preferredEditor", SettingEffect::Unknown)]
    #[case("telemetry.otlpEndpoint", SettingEffect::Unknown)]
    fn only_what_is_listed_is_known(#[case] path: &str, #[case] effect: SettingEffect) {
        assert_eq!(SettingEffect::of(&Vec::from_iter(path.split('.'))), effect);
    }
}
