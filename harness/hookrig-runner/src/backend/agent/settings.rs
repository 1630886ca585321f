//! The file behind `HOOKRIG_SETTINGS`: all of a case's hooks and rules, as one `settings.json` of Claude Code.

use anyhow::Context;
use serde_json::{Value, json};

use super::AgentFeature;
use crate::case::{Case, Settings};
use crate::scratch::Scratch;
use hookrig_core::engine::host::Disk;
use hookrig_core::settings::merge;
use hookrig_core::syntax::edit;
use hookrig_core::text::BYTE_ORDER_MARK;
use hookrig_runtimes::live::markers::{self, Markers};

/// The keys of the settings that bear on hooks, apart from the rules.
const HOOK_KEYS: [&str; 3] = ["hooks", "disableAllHooks", "env"];
const RULE_KEYS: [&str; 3] = ["allow", "ask", "deny"];

/// Merges the settings of every scope, and removes their files. An agent that reads Claude Code's files by itself
/// would otherwise run each handler twice.
pub fn take(case: &Case, scratch: &Scratch) -> anyhow::Result<Value> {
    let layout = &scratch.layout;
    let mut sources = Vec::from_iter(case.runtime.runtime().profile().settings);
    sources.sort_by_key(|(scope, _)| *scope);
    let files = sources.into_iter().map(|(_, name)| layout.place(name));
    let mut settings = json!({"hooks": {}});
    for file in files.chain(layout.managed.clone()) {
        let Ok(text) = scratch.read(&file) else {
            continue;
        };
        let name = scratch.placeholders.contract(&file.to_string_lossy());
        let own = serde_json::from_str(text.trim_start_matches(BYTE_ORDER_MARK))
            .with_context(|| format!("{name} is not JSON"))?;
        add_hooks_and_rules(&mut settings, &own);
        scratch
            .remove(&file)
            .with_context(|| format!("cannot remove {name}"))?;
    }
    if let Some(shorthand) = &layout.flags {
        add_hooks_and_rules(&mut settings, shorthand);
    }
    Ok(settings)
}

fn add_hooks_and_rules(settings: &mut Value, source: &Value) {
    for key in HOOK_KEYS {
        if let Some(value) = source.get(key) {
            merge(&mut settings[key], value);
        }
    }
    for key in RULE_KEYS {
        if let Some(rules) = source["permissions"].get(key) {
            merge(&mut settings["permissions"][key], rules);
        }
    }
}

/// The text of the settings, in which each command first leaves a marker.
pub fn marked(settings: &Value, markers: &mut Markers) -> String {
    let text = format!("{settings:#}\n");
    let edits = markers::parse_json(&text).map(|root| markers.in_json(&root, &["command"]));
    edit::apply(&text, edits.unwrap_or_default())
}

/// The features that the settings written in a case use.
pub fn features(case: &Case) -> Vec<AgentFeature> {
    let mut settings = json!({"hooks": {}});
    for written in case.world.settings.values() {
        if let Settings::Inline(inline) = written {
            add_hooks_and_rules(&mut settings, inline);
        }
    }
    if let Some(hook) = &case.world.hook {
        add_hooks_and_rules(&mut settings, &case.runtime.runtime().shorthand(hook));
    }
    let events = settings["hooks"].as_object().into_iter().flatten();
    let groups = events.flat_map(|(_, groups)| groups.as_array().into_iter().flatten());
    let mut handlers = groups.flat_map(|group| group["hooks"].as_array().into_iter().flatten());
    let used = [
        (AgentFeature::ToolSelection, selects_tools(&settings)),
        (AgentFeature::Rules, settings.get("permissions").is_some()),
        (
            AgentFeature::If,
            handlers.any(|handler| handler.get("if").is_some()),
        ),
    ];
    used.into_iter()
        .filter(|(_, is_used)| *is_used)
        .map(|(feature, _)| feature)
        .collect()
}

/// Whether a hook or a rule may leave a request with no tool at all.
pub fn can_remove_tools(settings: &Value) -> bool {
    selects_tools(settings) || settings["permissions"].get("deny").is_some()
}

fn selects_tools(settings: &Value) -> bool {
    let mut events = settings["hooks"].as_object().into_iter().flatten();
    events.any(|(event, _)| hookrig_runtimes::is_proposed(event))
}
