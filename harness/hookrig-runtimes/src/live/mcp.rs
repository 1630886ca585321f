//! The MCP servers whose tools a case calls. Each tool takes any input.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::Director;
use hookrig_core::engine::protocol::McpNames;
use hookrig_core::settings::{Config, HandlerKind};
use hookrig_core::step::{Step, calls};

/// JSON-RPC's code for a method that the server lacks.
const UNKNOWN_METHOD: i32 = -32601;

/// The tools of each server, each with its annotations or null.
pub type Servers = BTreeMap<String, BTreeMap<String, Value>>;

/// The tools that a case lists, or else those that it calls, and those that its handlers consult.
pub fn servers(
    names: &McpNames,
    listed: Option<&[String]>,
    annotations: &BTreeMap<String, Value>,
    steps: &[Step],
    config: &Config,
) -> Servers {
    let named: Vec<_> = match listed {
        Some(listed) => listed.iter().collect(),
        None => calls(steps).into_iter().map(|call| &call.tool).collect(),
    };
    let mut needed: Vec<_> = named
        .into_iter()
        .filter_map(|name| names.split(name))
        .collect();
    for handler in &config.handlers {
        if let HandlerKind::McpTool { server, tool } = &handler.kind {
            needed.push((server, tool));
        }
    }
    let mut servers = Servers::new();
    for (server, tool) in needed {
        let annotated = annotations
            .iter()
            .find(|(name, _)| names.split(name) == Some((server, tool)));
        let hints = annotated
            .map(|(_, hints)| hints.clone())
            .unwrap_or_default();
        servers
            .entry(server.into())
            .or_default()
            .insert(tool.into(), hints);
    }
    servers
}

/// None for a notification.
pub fn answer(server: &str, message: &Value, director: &mut Director) -> Option<Value> {
    let id = message.get("id")?;
    let parameters = &message["params"];
    let result = match message["method"].as_str()? {
        "initialize" => json!({
            "protocolVersion": parameters["protocolVersion"],
            "capabilities": {"tools": {}},
            "serverInfo": {"name": server, "version": "1"},
        }),
        "tools/list" => {
            let tools = director.servers.get(server).into_iter().flatten();
            let tools: Value = tools
                .map(|(name, annotations)| described(name, annotations))
                .collect();
            json!({"tools": tools})
        }
        "tools/call" => {
            let label = format!("{server}/{}", parameters["name"].as_str()?);
            let text = director.consult(&label).unwrap_or("ok".into());
            json!({"content": [{"type": "text", "text": text}]})
        }
        _ => {
            let error = json!({"code": UNKNOWN_METHOD, "message": "unknown method"});
            return Some(json!({"jsonrpc": "2.0", "id": id, "error": error}));
        }
    };
    Some(json!({"jsonrpc": "2.0", "id": id, "result": result}))
}

fn described(name: &str, annotations: &Value) -> Value {
    let mut tool = json!({"name": name, "inputSchema": {"type": "object"}});
    if annotations.is_object() {
        tool["annotations"] = annotations.clone();
    }
    tool
}
