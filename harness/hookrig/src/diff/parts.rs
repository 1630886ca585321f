//! The ways in which two setups differ that no call showed.
//!
//! Calls are a sample, so a changed guard with no changed outcome is something for a person to read.

use std::collections::{BTreeMap, BTreeSet};

use super::reading::quoted;
use super::setup::Setup;
use hookrig_core::settings::{Config, Handler};

const NO_CALL: &str = "and no call that was played shows a difference";
const NOT_PLAYED: &str = "and only the handlers that decide a call or a prompt are played";

/// A rule or a handler.
struct Part {
    /// As `Reading::involved` has it.
    label: String,
    /// All else that bears on what it does.
    content: Vec<String>,
    is_played: bool,
}

/// A sentence for each. `witnessed` holds the handlers and rules that have a part in a change.
pub fn unwitnessed(old: &Setup, new: &Setup, witnessed: &[&String]) -> Vec<String> {
    let before = parts(old);
    let after = parts(new);
    let mut sentences = Vec::new();
    for name in BTreeSet::from_iter(before.keys().chain(after.keys())) {
        let (part, news) = match (before.get(name), after.get(name)) {
            (Some(was), Some(is)) if was.content != is.content => (is, "has changed"),
            (Some(was), None) => (was, "is gone"),
            (None, Some(is)) => (is, "is new"),
            _ => continue,
        };
        if !witnessed.contains(&&part.label) {
            let why = if part.is_played { NO_CALL } else { NOT_PLAYED };
            sentences.push(format!("{name} {news}, {why}"));
        }
    }
    for name in changed_settings(old, new) {
        sentences.push(format!(
            "the setting {name} has changed, and it may do more than calls can show"
        ));
    }
    sentences
}

/// By what a sentence calls each.
fn parts(setup: &Setup) -> BTreeMap<String, Part> {
    let config = &setup.loaded.config;
    let mut parts = BTreeMap::new();
    for rule in &config.rules {
        let owner = owner(config, rule.component);
        let name = format!("the {} rule {}{owner}", rule.behavior, rule.text);
        let part = parts.entry(name).or_insert(Part {
            label: rule.text.clone(),
            content: Vec::new(),
            is_played: true,
        });
        part.content.push(rule.detail.to_string());
        part.content.dedup();
    }
    for (handler, source) in config.handlers.iter().zip(&setup.loaded.sources) {
        let label = handler.label();
        let owner = owner(config, handler.component);
        let name = format!("the {} handler {}{owner}", handler.event, quoted(&label));
        let part = parts.entry(name).or_insert(Part {
            label,
            content: Vec::new(),
            is_played: setup.is_guard(handler),
        });
        part.content
            .extend([conditions(handler), source.text.clone()]);
    }
    parts
}

fn owner(config: &Config, component: Option<usize>) -> String {
    match component {
        Some(at) => format!(" of {}", config.components[at].name),
        None => String::new(),
    }
}

/// When a handler runs, and for how long.
fn conditions(handler: &Handler) -> String {
    let timeout = handler.timeout.map(|timeout| timeout.as_secs_f64());
    let all = serde_json::json!([
        handler.matcher,
        handler.filter,
        timeout,
        handler.once,
        handler.fails_closed
    ]);
    all.to_string()
}

/// Those beyond hooks and rules that could let a call through.
fn changed_settings<'a>(old: &'a Setup, new: &'a Setup) -> BTreeSet<&'a String> {
    let before = &old.loaded.config.other;
    let after = &new.loaded.config.other;
    let mut names = BTreeSet::from_iter(before.keys().chain(after.keys()));
    names.retain(|name| {
        before.get(*name) != after.get(*name)
            && hookrig_runtimes::SettingEffect::of(&[name])
                != hookrig_runtimes::SettingEffect::Inert
    });
    names
}
