//! The settings that point Codex at the scripted model. They go on the command line, so no file changes.

use serde_json::{Value, json};

use crate::codex::{MODEL, settings};
use crate::live::LiveCase;
use crate::shared::settings::setting;
use hookrig_core::settings::merge;

pub const KEY_VARIABLE: &str = "HOOKRIG_DUMMY_KEY";

/// The log of the spy that notes the input with which each call ran.
pub const INPUTS: &str = "ran";

/// Passes each line of stdin to the URL in `$0`, and prints the answer.
const BRIDGE: &str = r#"export LC_ALL=C; address=${0#http://}; host=${address%%/*}
while IFS= read -r line; do
  exec 3<>"/dev/tcp/${host/://}"
  printf 'POST /%s HTTP/1.0\r\nContent-Length: %s\r\n\r\n%s' "${address#*/}" "${#line}" "$line" >&3
  grep '^{' <&3
done"#;

pub fn arguments(case: &LiveCase) -> anyhow::Result<Vec<String>> {
    let mut arguments = Vec::new();
    for (key, value) in overrides(case).as_object().into_iter().flatten() {
        let value = toml::Value::try_from(value)?;
        arguments.extend(["-c".into(), format!("{key}={value}")]);
    }
    Ok(arguments)
}

fn overrides(case: &LiveCase) -> Value {
    let is_trusted = settings::is_trusted(case.layout, case.config);
    let trust = json!({"trust_level": if is_trusted { "trusted" } else { "untrusted" }});
    let provider = json!({
        "name": "scripted",
        "base_url": format!("{}/v1", case.model_url),
        "env_key": KEY_VARIABLE,
    });
    let has_installed_plugins = setting(case.config, &["plugins"]).is_object()
        && setting(case.config, &["features", "plugins"]) != false;
    let has_plugins = case.layout.plugins().next().is_some() || has_installed_plugins;
    let mut overrides = json!({
        "model": MODEL,
        "model_provider": "scripted",
        "model_providers": {"scripted": provider},
        "analytics": {"enabled": false},
        "features": {"plugins": has_plugins},
        "projects": {case.layout.project.to_string_lossy(): trust},
        // Or the scratch home, which usually lies in /tmp, would be writable.
        "sandbox_workspace_write": {"exclude_slash_tmp": true},
        "mcp_servers": {},
    });
    for (name, url) in case.mcp_servers(setting(case.config, &["mcp_servers"])) {
        overrides["mcp_servers"][&name] = server(case, &name, &url);
    }
    if let Some(shorthand) = &case.layout.flags {
        merge(&mut overrides, shorthand);
    }
    if case.watches_inputs() {
        let spy = json!({"type": "command", "command": case.spy(INPUTS)});
        let hooks = json!({"hooks": {"PostToolUse": [{"hooks": [spy]}]}});
        merge(&mut overrides, &hooks);
    }
    overrides
}

/// Layers merge, and a server cannot have both a `command` and a `url`.
fn server(case: &LiveCase, name: &str, url: &str) -> Value {
    if setting(case.config, &["mcp_servers", name, "command"]).is_null() {
        return json!({"url": url, "required": true});
    }
    json!({"command": "bash", "args": ["-c", BRIDGE, url], "required": true})
}
