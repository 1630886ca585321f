//! `never-fires`: a plugin's handler that names the plugin's own MCP server by its bare name.
//!
//! The tools of such a server are called `mcp__plugin_PLUGIN_SERVER__TOOL`, so a matcher that works
//! in a project selects nothing once both are packed into a plugin.
//!
//! ```json
//! {"matcher": "mcp__tickets__create", "hooks": [{"type": "command", "command": "exit 2"}]}
//! ```

use std::collections::HashSet;
use std::path::Path;

use serde_json::{Value, json};

use crate::claude::matcher;
use crate::shared::settings::json_value;
use hookrig_core::diagnostic::{Diagnostic, RuleId, Severity};
use hookrig_core::engine::protocol::Event;
use hookrig_core::engine::state::SessionState;
use hookrig_core::settings::Handler;
use hookrig_core::spec::clause;

pub fn review(state: &SessionState, events: &[Event]) -> Vec<Diagnostic> {
    let Some(root) = &state.layout.plugin else {
        return Vec::new();
    };
    let manifest = json_value(&root.join(".claude-plugin/plugin.json"), state.disk);
    let directory = root.file_name().unwrap_or_default().to_string_lossy();
    let plugin = PluginServers {
        name: in_tool_names(manifest["name"].as_str().unwrap_or(&directory)),
        servers: servers(state, root, &manifest),
    };
    let mut found = Vec::new();
    for handler in &state.config.handlers {
        let event = events.iter().find(|event| event.name == handler.event);
        if let Some(event) = event.filter(|event| event.has_tool()) {
            found.extend(plugin.review(handler, event));
        }
    }
    found
}

/// The names of a plugin and of its MCP servers, as tool names spell them.
struct PluginServers {
    name: String,
    servers: HashSet<String>,
}

impl PluginServers {
    fn review(&self, handler: &Handler, event: &Event) -> Option<Diagnostic> {
        let text = handler.matcher.as_deref()?;
        let selects =
            |tool: &str| matcher::matches(event, Some(text), &json!({"tool_name": tool})).selected;
        for rest in text.split("mcp__").skip(1) {
            let Some((server, tool)) = rest.split_once("__") else {
                continue;
            };
            let tool = first_word(tool);
            let prefix = format!("mcp__plugin_{}_{server}__", self.name);
            let is_missed = self.servers.contains(server)
                && selects(&format!("mcp__{server}__{tool}"))
                && !selects(&format!("{prefix}{tool}"));
            if !is_missed {
                continue;
            }
            let diagnostic = Diagnostic::new(
                clause!("settings.plugin"),
                format!(
                    "the matcher {text:?} does not select {prefix}{tool}, which is what a tool of \
                     the plugin's own server `{server}` is called"
                ),
                format!("Write {prefix} in place of mcp__{server}__."),
            );
            let diagnostic = diagnostic
                .of_kind(RuleId::NeverFires)
                .with_severity(Severity::Error)
                .sharing_cause(prefix);
            return Some(diagnostic.at(handler.matcher_place.clone()?));
        }
        None
    }
}

/// A tool name that the rest of a matcher may match: `create` for `(create|close)`, `tool` for
/// `.*`.
fn first_word(pattern: &str) -> &str {
    let pattern = pattern.trim_start_matches("(?:").trim_start_matches('(');
    let word = pattern
        .split(|c| !is_in_names(c))
        .next()
        .unwrap_or_default();
    if word.is_empty() { "tool" } else { word }
}

fn is_in_names(character: char) -> bool {
    character.is_ascii_alphanumeric() || "_-".contains(character)
}

fn in_tool_names(name: &str) -> String {
    name.replace(|c| !is_in_names(c), "_")
}

/// The names of a plugin's servers: those of `.mcp.json`, and those that the manifest lists or
/// points to.
fn servers(state: &SessionState, root: &Path, manifest: &Value) -> HashSet<String> {
    let mut sources = vec![json_value(&root.join(".mcp.json"), state.disk)];
    let named = &manifest["mcpServers"];
    for source in named
        .as_array()
        .map_or(std::slice::from_ref(named), Vec::as_slice)
    {
        sources.push(match source.as_str() {
            Some(file) => json_value(&root.join(file), state.disk),
            None => source.clone(),
        });
    }
    // A plugin's file may leave out the `mcpServers` key.
    let lists = sources
        .iter()
        .map(|source| source.get("mcpServers").unwrap_or(source));
    let names = lists
        .filter_map(Value::as_object)
        .flat_map(|list| list.keys());
    names.map(|name| in_tool_names(name)).collect()
}
