//! The settings of `config.toml` that affect approvals, merged over its layers.

use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

use crate::codex::mode::Mode;
use crate::codex::profile::PROFILE;
use crate::shared::settings::setting;
use hookrig_core::engine::path::normalize;
use hookrig_core::engine::state::SessionState;
use hookrig_core::settings::{Config, Scope};

const READ: [&str; 10] = [
    "approval_policy",
    "approvals_reviewer",
    "default_permissions",
    "features",
    "mcp_servers",
    "sandbox_mode",
    "sandbox_workspace_write",
    "plugins",
    "projects",
    "tools",
];

/// The settings that count only in the user's own config.
const READ_OF_THE_USER: [&str; 2] = ["hooks", "notify"];

/// Merges the settings of one `config.toml` into `Config::other`.
pub fn merge_layer(layer: &Value, file: &Path, scope: Scope, config: &mut Config) {
    let mut wanted = layer.as_object().cloned().unwrap_or_default();
    wanted.retain(|key, _| {
        READ.contains(&key.as_str())
            || (scope == Scope::User && READ_OF_THE_USER.contains(&key.as_str()))
    });
    // Observed: a relative root starts at the directory of the config that lists it.
    let roots = wanted
        .get_mut("sandbox_workspace_write")
        .and_then(|sandbox| sandbox.get_mut("writable_roots")?.as_array_mut());
    for root in roots.into_iter().flatten() {
        if let Some(written) = root.as_str().filter(|written| !written.starts_with('~')) {
            *root = file
                .parent()
                .unwrap_or(file)
                .join(written)
                .to_string_lossy()
                .into();
        }
    }
    merge_tables(&mut config.other, wanted);
}

/// Merges `over` into `base`. Tables merge field by field, and anything else is replaced, lists
/// included.
fn merge_tables(base: &mut Map<String, Value>, over: Map<String, Value>) {
    for (key, value) in over {
        match (base.get_mut(&key), value) {
            (Some(Value::Object(base)), Value::Object(over)) => merge_tables(base, over),
            (_, value) => drop(base.insert(key, value)),
        }
    }
}

/// The mode that the config asks for, if it sets `approval_policy` or `sandbox_mode`.
pub fn mode(config: &Config) -> Option<Mode> {
    let policy = setting(config, &["approval_policy"]).as_str();
    let sandbox = setting(config, &["sandbox_mode"]).as_str();
    policy.or(sandbox)?;
    let usual = Mode::DEFAULT;
    // on-failure is an older name.
    let policy = policy.filter(|policy| *policy != "on-failure");
    Mode::from_config(
        policy.unwrap_or(usual.policy.spelling()),
        sandbox.unwrap_or(usual.sandbox.spelling()),
    )
}

/// Names a setting that changes approvals in a way that no mode describes, if there is one.
pub fn unsimulated_approval(config: &Config) -> Option<&'static str> {
    if setting(config, &["approval_policy"]).is_object() {
        return Some("a granular approval_policy");
    }
    if !setting(config, &["default_permissions"]).is_null() {
        return Some("a permission profile");
    }
    match setting(config, &["approvals_reviewer"]).as_str() {
        None | Some("user") => None,
        Some(_) => Some("a model as approvals_reviewer"),
    }
}

/// The directories in which the workspace-write sandbox can write, apart from `/tmp`.
pub fn writable_roots(state: &SessionState) -> Vec<PathBuf> {
    let layout = state.layout;
    let settings = setting(state.config, &["sandbox_workspace_write"]);
    let mut roots = vec![layout.project.clone()];
    if settings["exclude_tmpdir_env_var"] != true && layout.tmp.is_absolute() {
        roots.push(layout.tmp.clone());
    }
    let listed = settings["writable_roots"].as_array().into_iter().flatten();
    for root in listed.filter_map(Value::as_str) {
        roots.push(normalize(&layout.place(root)));
    }
    roots
}

/// A tool of an MCP server, with that server's settings.
pub struct ConfiguredMcpTool<'a> {
    server: &'a Value,
    name: &'a str,
}

/// Compares two MCP names as hooks see them, with each dash as an underscore.
fn is_same_name(one: &str, other: &str) -> bool {
    one.replace('-', "_") == other.replace('-', "_")
}

fn entry<'a>(table: &'a Value, name: &str) -> &'a Value {
    let mut entries = table.as_object().into_iter().flatten();
    let found = entries.find(|(key, _)| is_same_name(key, name));
    found.map_or(&Value::Null, |(_, value)| value)
}

impl<'a> ConfiguredMcpTool<'a> {
    /// Looks up a tool's server. None unless the name is an MCP tool's.
    pub fn named(tool: &'a str, config: &'a Config) -> Option<Self> {
        let (server, name) = PROFILE.mcp.split(tool)?;
        let server = entry(setting(config, &["mcp_servers"]), server);
        Some(Self { server, name })
    }

    /// Why the tool is not offered to the model, if it is not.
    pub fn hidden_by(&self) -> Option<&'static str> {
        if self.server["enabled"] == false {
            return Some("its server is not enabled");
        }
        if self.server["enabled_tools"].is_array() && !self.is_in("enabled_tools") {
            return Some("its server's enabled_tools leaves it out");
        }
        self.is_in("disabled_tools")
            .then_some("its server's disabled_tools lists it")
    }

    fn is_in(&self, list: &str) -> bool {
        let names = self.server[list].as_array().into_iter().flatten();
        let mut names = names.filter_map(Value::as_str);
        names.any(|listed| is_same_name(listed, self.name))
    }

    pub fn is_approved(&self) -> bool {
        self.approval_mode() == "approve"
    }

    pub fn always_asks(&self) -> bool {
        self.approval_mode() == "prompt"
    }

    /// Whether the settings start or reach a real server, and do not just hold its place with `true`.
    pub fn has_own_program(&self) -> bool {
        self.server.is_object() && self.server["command"] != "true"
    }

    fn approval_mode(&self) -> &Value {
        match &entry(&self.server["tools"], self.name)["approval_mode"] {
            Value::Null => &self.server["default_tools_approval_mode"],
            mode => mode,
        }
    }
}
