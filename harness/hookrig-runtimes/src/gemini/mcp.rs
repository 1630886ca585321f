//! MCP tools: the server that each comes from, and the settings that hide one (gemini.mcp).

use serde_json::{Value, json};

use super::options;
use super::profile::PROFILE;
use crate::shared::settings::setting;
use hookrig_core::engine::host::Disk;
use hookrig_core::engine::state::Layout;
use hookrig_core::settings::Config;

/// Where `gemini mcp disable` saves its choices. They are kept in `Config::other` under this name.
const ENABLEMENT: &str = "~/.gemini/mcp-server-enablement.json";

pub fn load_enablement(config: &mut Config, layout: &Layout, disk: &dyn Disk) {
    if let Ok(text) = disk.read(&layout.place(ENABLEMENT))
        && let Ok(choices) = serde_json::from_str(&text)
    {
        config.other.insert(ENABLEMENT.into(), choices);
    }
}

/// An MCP tool's name, split into the server and the tool.
#[derive(Clone, Copy, Debug)]
pub struct McpTool<'a> {
    pub server: &'a str,
    /// The tool's name on the server.
    pub name: &'a str,
}

impl<'a> McpTool<'a> {
    /// Splits a tool's name. The server is the longest configured name that fits, or else ends at
    /// the first underscore.
    pub fn of(tool: &'a str, config: &'a Config) -> Option<Self> {
        let rest = tool.strip_prefix(PROFILE.mcp.prefix)?;
        let configured = setting(config, &["mcpServers"]).as_object();
        let (server, name) = configured
            .into_iter()
            .flat_map(|servers| servers.keys())
            .filter_map(|server| {
                Some((
                    server.as_str(),
                    rest.strip_prefix(server)?.strip_prefix('_')?,
                ))
            })
            .max_by_key(|(server, _)| server.len())
            .or(PROFILE.mcp.split(tool))?;
        Some(Self { server, name })
    }

    /// The `mcp_context` of a payload.
    pub fn context(self, config: &Config) -> Value {
        let settings = setting(config, &["mcpServers", self.server]);
        let mut context = json!({"server_name": self.server, "tool_name": self.name});
        for (field, key) in [
            ("command", "command"),
            ("args", "args"),
            ("cwd", "cwd"),
            ("url", "httpUrl"),
            ("url", "url"),
            ("tcp", "tcp"),
        ] {
            if let Some(value) = settings.get(key) {
                context[field] = value.clone();
            }
        }
        // A server that only the case names is one that `--live` would serve over HTTP.
        if context.get("command").is_none() && context.get("url").is_none() {
            context["url"] = format!("http://127.0.0.1/mcp/{}", self.server).into();
        }
        context
    }

    /// The setting that keeps the tool from being registered, whatever the policy says.
    pub fn hidden_by(self, config: &Config) -> Option<String> {
        let allowed = options::list(config, &["mcp", "allowed"]).unwrap_or_default();
        if !allowed.is_empty() && !allowed.contains(&self.server) {
            return Some("mcp.allowed".into());
        }
        if options::is_off(
            config,
            &[ENABLEMENT, &self.server.to_lowercase(), "enabled"],
        ) {
            return Some(ENABLEMENT.into());
        }
        let own_list = |key| options::list(config, &["mcpServers", self.server, key]);
        if own_list("excludeTools").is_some_and(|names| names.contains(&self.name)) {
            return Some(format!("excludeTools of the server {}", self.server));
        }
        let included = own_list("includeTools")?;
        if included
            .iter()
            .any(|entry| entry.split('(').next() == Some(self.name))
        {
            return None;
        }
        Some(format!("includeTools of the server {}", self.server))
    }
}
