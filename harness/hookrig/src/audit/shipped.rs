//! What a project or a plugin brings along beside its hooks. None of it is run.

use std::path::Path;

use serde_json::Value;

use hookrig_core::engine::host::Disk;
use hookrig_core::settings::{ComponentKind, Config};
use hookrig_core::text::{clip, strings};
use hookrig_runner::report::Shipped;
use hookrig_runner::scratch::Scratch;
use hookrig_runtimes::Adapter;

/// The keys under which settings and manifests list servers, each with the file that does so alone.
const SERVERS: [(&str, &str, &str); 2] = [
    ("MCP server", "mcpServers", ".mcp.json"),
    ("language server", "lspServers", ".lsp.json"),
];

pub fn find(runtime: &dyn Adapter, config: &Config, scratch: &Scratch) -> Vec<Shipped> {
    let plugin = scratch.layout.plugin.as_deref();
    let root = plugin.unwrap_or(&scratch.layout.project);
    let mut documents = vec![Value::Object(config.other.clone())];
    if let Some(plugins) = &runtime.conventions().plugins {
        documents.push(json_in(&root.join(plugins.manifest), scratch));
    }
    let mut shipped = Vec::new();
    for (kind, key, file) in SERVERS {
        let mut lists = vec![json_in(&root.join(file), scratch)];
        for document in &documents {
            // A manifest may give the path of such a file.
            lists.push(match document[key].as_str() {
                Some(path) => json_in(&root.join(path), scratch),
                None => document[key].clone(),
            });
        }
        for list in &lists {
            shipped.extend(servers(kind, list.get(key).unwrap_or(list)));
        }
    }
    if let Some(command) = documents[0]["statusLine"]["command"].as_str() {
        shipped.push(item("status line", "command", command));
    }
    for program in plugin
        .iter()
        .flat_map(|root| scratch.list(&root.join("bin")))
    {
        let name = program.file_name().unwrap_or_default().to_string_lossy();
        shipped.push(item("program", &name, ""));
    }
    for component in &config.components {
        let kind = match component.kind {
            ComponentKind::Skill => "skill",
            ComponentKind::Agent => "subagent",
        };
        shipped.push(item(kind, &component.name, ""));
    }
    shipped
}

/// Null for a file that is not there, or is not JSON.
fn json_in(path: &Path, disk: &dyn Disk) -> Value {
    let text = disk.read(path).unwrap_or_default();
    serde_json::from_str(text.trim_start_matches('\u{feff}')).unwrap_or_default()
}

fn servers(kind: &str, list: &Value) -> Vec<Shipped> {
    let mut found = Vec::new();
    for (name, server) in list.as_object().into_iter().flatten() {
        // Its variables and headers stay out of the report, since they may hold secrets.
        let words = strings(server, &["command", "args", "url", "httpUrl"]);
        if server.is_object() {
            found.push(item(kind, name, &words.join(" ")));
        }
    }
    found
}

fn item(kind: &str, name: &str, runs: &str) -> Shipped {
    Shipped {
        kind: kind.into(),
        name: name.into(),
        runs: clip(runs, 160).into(),
    }
}
