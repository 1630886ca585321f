//! The MCP servers whose tools a case calls. Each tool takes any input.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::director::Director;
use crate::case::{Case, calls};
use crate::settings::{Config, HandlerKind};

/// The tools of each server.
pub type Servers = BTreeMap<String, BTreeSet<String>>;

pub fn servers(case: &Case, config: &Config) -> Servers {
    let prefix = case.runtime.runtime().profile().mcp_prefix;
    let named = calls(&case.steps)
        .into_iter()
        .map(|call| &call.tool)
        .filter(|_| case.world.tools.is_none())
        .chain(case.world.tools.iter().flatten());
    let called = named.filter_map(|tool| {
        tool.strip_prefix(prefix)?
            .split_once(prefix.trim_start_matches("mcp"))
    });
    let consulted = config
        .handlers
        .iter()
        .filter_map(|handler| match &handler.kind {
            HandlerKind::McpTool { server, tool } => Some((server.as_str(), tool.as_str())),
            _ => None,
        });
    let mut servers = Servers::new();
    for (server, tool) in called.chain(consulted) {
        servers
            .entry(server.into())
            .or_default()
            .insert(tool.into());
    }
    servers
}

/// None for a notification.
pub fn answer(server: &str, message: &Value, director: &mut Director) -> Option<Value> {
    let (id, parameters) = (message.get("id")?, &message["params"]);
    let result = match message["method"].as_str()? {
        "initialize" => {
            json!({"protocolVersion": parameters["protocolVersion"], "capabilities": {"tools": {}}, "serverInfo": {"name": server, "version": "1"}})
        }
        "tools/list" => {
            let tools = director.servers.get(server).into_iter().flatten();
            json!({"tools": tools.map(|name| json!({"name": name, "inputSchema": {"type": "object"}})).collect::<Vec<_>>()})
        }
        "tools/call" => {
            let text = director
                .consult(&format!("{server}/{}", parameters["name"].as_str()?))
                .unwrap_or("ok".into());
            json!({"content": [{"type": "text", "text": text}]})
        }
        _ => {
            return Some(
                json!({"jsonrpc": "2.0", "id": id, "error": {"code": -32601, "message": "unknown method"}}),
            );
        }
    };
    Some(json!({"jsonrpc": "2.0", "id": id, "result": result}))
}
