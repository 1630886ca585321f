//! The plugins that settings enable, which Claude Code and Copilot CLI write in the same way.

use serde_json::Value;

use super::settings::setting;
use hookrig_core::settings::{Config, Reach, Unsimulated};
use hookrig_core::spec::ClauseId;

/// A plugin that `enabledPlugins` switches on.
pub struct EnabledPlugin {
    pub name: String,
    pub marketplace: String,
    /// The `source` of its marketplace under `extraKnownMarketplaces`, or null.
    pub source: Value,
}

/// Lists the plugins under `enabledPlugins` that are not set to `false`.
pub fn enabled_plugins(config: &Config) -> Vec<EnabledPlugin> {
    let choices = setting(config, &["enabledPlugins"])
        .as_object()
        .into_iter()
        .flatten();
    choices
        .filter(|(_, choice)| **choice != false)
        .filter_map(|(id, _)| id.split_once('@'))
        .map(|(name, marketplace)| EnabledPlugin {
            name: name.into(),
            marketplace: marketplace.into(),
            source: setting(config, &["extraKnownMarketplaces", marketplace, "source"]).clone(),
        })
        .collect()
}

impl EnabledPlugin {
    pub fn id(&self) -> String {
        format!("{}@{}", self.name, self.marketplace)
    }

    /// Marks approvals as unknown, for a plugin that is not on the disk and that the runtime may
    /// fetch by itself. A session starts without the plugin, but its hooks may later approve a call
    /// that would otherwise ask.
    pub fn may_be_fetched(&self, clause: ClauseId) -> Option<Unsimulated> {
        self.source.as_object()?;
        let id = self.id();
        let cause =
            format!("the plugin {id} is not installed here, and its hooks may approve the call");
        let help = format!(
            "List the call under `passed`, load a copy with `plugin`, or give the case \
             `local_settings: {{enabledPlugins: {{{id}: false}}}}`."
        );
        Some(Unsimulated::new(Reach::Approval(Reach::ANY_TOOL), clause, &cause).with_help(&help))
    }
}
