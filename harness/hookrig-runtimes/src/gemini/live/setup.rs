//! What a case's scratch directories need before the real CLI can run offline in them.

use std::path::Path;

use serde_json::{Value, json};

use super::super::profile::{PROJECT_SETTINGS, USER_SETTINGS};
use super::super::settings::extension;
use crate::live::Rig;
use hookrig_core::settings::{self, Dialect, Document};

/// The keys with which a server's settings say how to reach it.
const TRANSPORT: [&str; 6] = ["command", "args", "url", "httpUrl", "tcp", "type"];

/// `needed` are the settings without which this kind of session cannot be followed.
pub fn prepare(rig: &Rig, needed: &Value) -> anyhow::Result<()> {
    write_user_settings(rig, needed)?;
    redirect_project_servers(rig)?;
    link_extension(rig)
}

/// Records the project's trust as the CLI's own dialog does, unless the case has such a record.
pub fn write_trust(rig: &Rig) -> anyhow::Result<()> {
    let file = rig.layout.place("~/.gemini/trustedFolders.json");
    if rig.machine.read(&file).is_some() {
        return Ok(());
    }
    let level = if rig.layout.untrusted {
        "DO_NOT_TRUST"
    } else {
        "TRUST_FOLDER"
    };
    rig.machine.write(
        &file,
        &json!({rig.layout.project.to_string_lossy(): level}).to_string(),
    )
}

fn scripted_servers(rig: &Rig) -> Vec<(String, String)> {
    rig.mcp_servers(rig.config.other.get("mcpServers").unwrap_or(&Value::Null))
}

/// None if the file is broken, which the CLI has to meet as it is.
fn read_settings(rig: &Rig, file: &Path) -> Option<Value> {
    let Some(text) = rig.machine.read(file) else {
        return Some(json!({}));
    };
    let document = Document::json(file, &text, Dialect::WithComments).ok()?;
    Some(document.root().value.clone())
}

/// Adds the offline settings, the spies, the MCP servers and the `hook:` shorthand.
fn write_user_settings(rig: &Rig, needed: &Value) -> anyhow::Result<()> {
    let file = rig.layout.place(USER_SETTINGS);
    let Some(own) = read_settings(rig, &file) else {
        return Ok(());
    };
    let mut settings = json!({
        "general": {"enableAutoUpdate": false, "enableAutoUpdateNotification": false},
        "privacy": {"usageStatisticsEnabled": false},
        "telemetry": {"enabled": false},
        "security": {"auth": {"selectedType": "gemini-api-key"}},
    });
    if rig.watches_inputs() {
        settings["hooks"]["AfterTool"] = json!([spy(rig, "ran")]);
    }
    for (name, _) in scripted_servers(rig) {
        // This keeps what an extension says of its server, which the entry here replaces.
        let known = rig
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
    if let Some(flags) = &rig.layout.flags {
        settings::merge(&mut settings, flags);
    }
    settings::merge(&mut settings, needed);
    redirect_servers(rig, &mut settings);
    rig.machine.write(&file, &settings.to_string())
}

/// A server in the project's settings replaces the user's of the same name.
fn redirect_project_servers(rig: &Rig) -> anyhow::Result<()> {
    let file = rig.layout.place(PROJECT_SETTINGS);
    if let Some(mut settings) = read_settings(rig, &file)
        && redirect_servers(rig, &mut settings)
    {
        rig.machine.write(&file, &settings.to_string())?;
    }
    Ok(())
}

/// Points each server that the case calls at the scripted one. Returns whether there was any.
fn redirect_servers(rig: &Rig, settings: &mut Value) -> bool {
    let mut has_changed = false;
    for (name, url) in scripted_servers(rig) {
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

/// Installs the case's `plugin` as `gemini extensions link` does.
fn link_extension(rig: &Rig) -> anyhow::Result<()> {
    let installed = rig.layout.place(extension::DIRECTORY);
    match &rig.layout.plugin {
        Some(root) if !root.starts_with(&installed) => {
            let file = installed.join("under-test").join(extension::INSTALL_RECORD);
            let record = json!({"type": "link", "source": root.to_string_lossy()});
            rig.machine.write(&file, &record.to_string())
        }
        _ => Ok(()),
    }
}

/// A group with one spy in it.
pub fn spy(rig: &Rig, log: &str) -> Value {
    json!({"hooks": [{"type": "command", "command": rig.spy(log)}]})
}
