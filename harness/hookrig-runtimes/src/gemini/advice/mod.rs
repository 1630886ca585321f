//! What lint, audit and init need to know of Gemini CLI's rules and matchers.

mod rules;
mod settings;

use std::path::Path;

use super::Gemini;
use super::settings::extension;
use crate::{Advice, KnownSettings, Mistake, SettingEffect};
use hookrig_core::diagnostic::Diagnostic;
use hookrig_core::engine::host::Disk;
use hookrig_core::engine::protocol::Event;
use hookrig_core::engine::state::Layout;
use hookrig_core::engine::state::SessionState;
use hookrig_core::settings::{Component, Handler, Rule};
use hookrig_core::step::Call;

const KNOWN_SETTINGS: KnownSettings = &[
    (
        SettingEffect::Inert,
        "ui output general.vimMode model.name context.fileName hooksConfig.notifications",
    ),
    (SettingEffect::Additive, "hooks tools.exclude"),
    (
        SettingEffect::Simulated,
        "general.defaultApprovalMode tools.allowed tools.confirmationRequired policyPaths",
    ),
];

impl Advice for Gemini {
    fn saved_trust(&self, layout: &Layout, disk: &dyn Disk) -> Option<bool> {
        super::settings::saved_trust(layout, disk)
    }

    fn plugin_directory(&self, plugin: &Path, disk: &dyn Disk) -> Option<String> {
        extension::installed_directory(plugin, disk)
    }

    fn review_rules(&self, state: &SessionState) -> Vec<Diagnostic> {
        state
            .config
            .rules
            .iter()
            .filter_map(rules::review)
            .collect()
    }

    fn review_layout(&self, state: &SessionState, named: Option<&Path>) -> Vec<Diagnostic> {
        settings::review(state, named)
    }

    fn known_settings(&self) -> KnownSettings {
        KNOWN_SETTINGS
    }

    /// Gemini CLI has no `if`.
    fn review_filter(&self, _: &Event, _: &Handler) -> Option<Diagnostic> {
        None
    }

    /// Every matcher of a tool is an unanchored expression, so there is no pitfall specific to
    /// Gemini CLI.
    fn review_matcher_part(&self, _: &str, _: &dyn Fn(&str) -> bool) -> Option<Mistake> {
        None
    }

    /// Exit 2 after a call has an effect here: it replaces the call's result.
    fn late_objection(&self) -> Option<Diagnostic> {
        None
    }

    /// No command is generated from a policy, so audit does not try rewrites against policies.
    fn command_for_rule(&self, _: &Rule) -> Option<String> {
        None
    }

    /// Gemini CLI's skills and subagents cannot define hooks.
    fn call_for_component(&self, _: &Component) -> Option<Call> {
        None
    }
}
