//! What a case's scratch directories need before the real CLI can run offline in them.

use std::path::Path;

use serde_json::{Value, json};

use super::super::profile::{PROJECT_SETTINGS, USER_SETTINGS};
use super::super::settings::extension;
use crate::live::LiveCase;
use hookrig_core::settings::{self, Dialect, Document};

/// The keys with which a server's settings say how to reach it.
const TRANSPORT: [&str; 6] = ["command", "args", "url", "httpUrl", "tcp", "type"];

/// `needed` are the settings without which this kind of session cannot be followed.
pub fn prepare(case: &LiveCase, needed: &Value) -> anyhow::Result<()> {
    write_user_settings(case, needed)?;
    redirect_project_servers(case)?;
    link_extensions(case)
}

/// Records the project's trust as the CLI's own dialog does, unless the case has such a record.
pub fn write_trust(case: &LiveCase) -> anyhow::Result<()> {
    let file = case.layout.place("~/.gemini/trustedFolders.json");
    if case.machine.read(&file).is_some() {
        return Ok(());
    }
    let level = if case.layout.untrusted {
        "DO_NOT_TRUST"
    } else {
        "TRUST_FOLDER"
    };
    case.machine.write(
        &file,
        &json!({case.layout.project.to_string_lossy(): level}).to_string(),
    )
}

fn scripted_servers(case: &LiveCase) -> Vec<(String, String)> {
    case.mcp_servers(case.config.other.get("mcpServers").unwrap_or(&Value::Null))
}

/// None if the file is broken, which the CLI has to meet as it is.
fn read_settings(case: &LiveCase, file: &Path) -> Option<Value> {
    let Some(text) = case.machine.read(file) else {
        return Some(json!({}));
    };
    let document = Document::json(file, &text, Dialect::WithComments).ok()?;
    Some(document.root().value.clone())
}

/// Adds the offline settings, the spies, the MCP servers and the `hook:` shorthand.
fn write_user_settings(case: &LiveCase, needed: &Value) -> anyhow::Result<()> {
    let file = case.layout.place(USER_SETTINGS);
    let Some(own) = read_settings(case, &file) else {
        return Ok(());
    };
    let mut settings = json!({
        "general": {"enableAutoUpdate": false, "enableAutoUpdateNotification": false},
        "privacy": {"usageStatisticsEnabled": false},
        "telemetry": {"enabled": false},
        "security": {"auth": {"selectedType": "gemini-api-key"}},
    });
    if case.watches_inputs() {
        settings["hooks"]["AfterTool"] = json!([spy(case, "ran")]);
    }
    for (name, _) in scripted_servers(case) {
        // This keeps what an extension says of its server, which the entry here replaces.
        let known = case
            .config
            .other
            .get("mcpServers")
            .and_then(|all| all.get(&name));
        let mut server = json!({});
        for key in ["includeTools", "excludeTools"] {
            if let Some(list) = known.and_then(|known| known.get(key)) {
                server[key] = list.clone();
            }
        }
        settings["mcpServers"][name] = server;
    }
    settings::merge(&mut settings, &own);
    if let Some(flags) = &case.layout.flags {
        settings::merge(&mut settings, flags);
    }
    settings::merge(&mut settings, needed);
    redirect_servers(case, &mut settings);
    case.machine.write(&file, &settings.to_string())
}

/// A server in the project's settings replaces the user's of the same name.
fn redirect_project_servers(case: &LiveCase) -> anyhow::Result<()> {
    let file = case.layout.place(PROJECT_SETTINGS);
    if let Some(mut settings) = read_settings(case, &file)
        && redirect_servers(case, &mut settings)
    {
        case.machine.write(&file, &settings.to_string())?;
    }
    Ok(())
}

/// Points each server that the case calls at the scripted one. Returns whether there was any.
fn redirect_servers(case: &LiveCase, settings: &mut Value) -> bool {
    let mut has_changed = false;
    for (name, url) in scripted_servers(case) {
        let server = settings
            .get_mut("mcpServers")
            .and_then(|all| all.get_mut(name));
        if let Some(Value::Object(server)) = server {
            server.retain(|key, _| !TRANSPORT.contains(&key.as_str()));
            server.insert("httpUrl".into(), url.into());
            has_changed = true;
        }
    }
    has_changed
}

/// Installs each plugin of the case as `gemini extensions link` does.
fn link_extensions(case: &LiveCase) -> anyhow::Result<()> {
    let installed = case.layout.place(extension::DIRECTORY);
    let plugins = case
        .layout
        .plugins()
        .filter(|root| !root.starts_with(&installed));
    for (number, root) in plugins.enumerate() {
        let file = installed
            .join(format!("under-test-{number}"))
            .join(extension::INSTALL_RECORD);
        let record = json!({"type": "link", "source": root.to_string_lossy()});
        case.machine.write(&file, &record.to_string())?;
    }
    Ok(())
}

/// A group with one spy in it.
pub fn spy(case: &LiveCase, log: &str) -> Value {
    json!({"hooks": [{"type": "command", "command": case.spy(log)}]})
}
