//! Whether one configuration could let a call through that another stops or asks about.
//!
//! It errs on one side only: what it cannot show to be harmless counts as a widening.

use std::collections::HashSet;

use super::approval;
use crate::lint::setup::Setup;
use hookrig_core::settings::{Behavior, Config, Handler, Rule};

/// The first difference that could widen what is allowed, as the end of "it would …".
pub fn between(before: &Setup, after: &Setup) -> Option<String> {
    in_rules(&before.config, &after.config)
        .or_else(|| in_handlers(before, after))
        .or_else(|| in_settings(before, after))
}

fn in_rules(before: &Config, after: &Config) -> Option<String> {
    let restrictions = before.rules.iter();
    let mut restrictions = restrictions.filter(|rule| rule.behavior != Behavior::Allow);
    let kept: HashSet<_> = after.rules.iter().map(rule_identity).collect();
    if let Some(lost) = restrictions.find(|rule| !kept.contains(&rule_identity(rule))) {
        return Some(format!("drop the {} rule {}", lost.behavior, lost.text));
    }
    let known: HashSet<_> = before.rules.iter().map(rule_identity).collect();
    let has = |behavior| before.rules.iter().any(|rule| rule.behavior == behavior);
    let has_deny_rules = has(Behavior::Deny);
    let has_restrictions = has_deny_rules || has(Behavior::Ask);
    let may_widen = |rule: &&Rule| match rule.behavior {
        Behavior::Allow => true,
        // An ask rule can outrank a deny rule.
        Behavior::Ask if has_deny_rules => true,
        // A pattern that starts with `!` makes an exception to the others.
        Behavior::Ask | Behavior::Deny => has_restrictions && rule.text.contains("(!"),
    };
    let mut added = after.rules.iter().filter(may_widen);
    let rule = added.find(|rule| !known.contains(&rule_identity(rule)))?;
    Some(format!(
        "bring the {} rule {} to life",
        rule.behavior, rule.text
    ))
}

fn rule_identity(rule: &Rule) -> (Behavior, &str, Option<usize>) {
    (rule.behavior, &rule.text, rule.component)
}

fn in_handlers(before: &Setup, after: &Setup) -> Option<String> {
    let old: HashSet<_> = before
        .config
        .handlers
        .iter()
        .map(handler_identity)
        .collect();
    let new: HashSet<_> = after.config.handlers.iter().map(handler_identity).collect();
    if !old.is_subset(&new) {
        return Some("switch off a handler that runs now".into());
    }
    let handlers = after.config.handlers.iter();
    handlers
        .filter(|handler| !old.contains(&handler_identity(handler)))
        .find_map(|handler| approval::of(after, handler).risk())
}

fn handler_identity(handler: &Handler) -> (&str, Option<&str>, Option<&str>, String) {
    let Handler {
        event,
        matcher,
        filter,
        ..
    } = handler;
    (
        event,
        matcher.as_deref(),
        filter.as_deref(),
        handler.label(),
    )
}

fn in_settings(before: &Setup, after: &Setup) -> Option<String> {
    let old = &before.config;
    let new = &after.config;
    let default_mode = *before.runtime.profile().modes.first()?;
    let mode = new.mode.as_deref().unwrap_or(default_mode);
    if mode != old.mode.as_deref().unwrap_or(default_mode) {
        return Some(format!("change the mode to {mode}"));
    }
    let mut barred = old.barred_modes.iter();
    if let Some(mode) = barred.find(|mode| !new.barred_modes.contains(mode)) {
        return Some(format!("lift the bar on {mode}"));
    }
    let mut folders = new.directories.iter();
    if let Some(folder) = folders.find(|folder| !old.directories.contains(folder)) {
        return Some(format!("open the folder {}", folder.display()));
    }
    if new.env != old.env && !old.handlers.is_empty() {
        return Some("change the variables of handlers that run now".into());
    }
    let mut keys = new.other.keys().chain(old.other.keys());
    let key = keys.find(|key| {
        new.other.get(*key) != old.other.get(*key) && before.runtime.bears_on_permissions(key)
    })?;
    Some(format!("bring the setting `{key}` to life"))
}
