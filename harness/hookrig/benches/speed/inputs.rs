//! The rows about reading large inputs.

use std::path::Path;

use serde_json::json;

use crate::measure::Target::AtMost;
use crate::measure::{HOOKRIG, Run, row, seconds, write};

pub fn long_transcript(directory: &Path) {
    let long = import(&directory.join("long"), 20_000);
    let short = import(&directory.join("short"), 2_000);
    let name = "`init --from` on 20,000 calls against 2,000";
    row(name, seconds([&long, &short], 3), AtMost(12.0));
}

fn import(directory: &Path, calls: usize) -> Run {
    let mut lines = String::new();
    for number in 0..calls {
        let id = format!("toolu_{number:020}");
        let call =
            json!({"type": "tool_use", "id": id, "name": "Bash", "input": {"command": "ls"}});
        let result = json!({"type": "tool_result", "tool_use_id": id, "content": "ok"});
        for (role, block) in [("assistant", call), ("user", result)] {
            lines += &format!(
                "{}\n",
                json!({"message": {"role": role, "content": [block]}})
            );
        }
    }
    write(directory.join("t.jsonl"), &lines);
    // init overwrites nothing.
    let script = r#"rm -f transcript.case.yaml; exec "$0" init . --from t.jsonl"#;
    Run::new(directory, &["sh", "-c", script, HOOKRIG])
}

pub fn large_settings(directory: &Path) {
    let large = lint(&directory.join("large"), 10_000);
    let small = lint(&directory.join("small"), 1_000);
    let name = "`lint` on 10,000 rules, handlers and keys against 1,000";
    row(name, seconds([&large, &small], 3), AtMost(12.0));
}

/// Each handler and each allow rule earns a warning.
fn lint(directory: &Path, count: usize) -> Run {
    let mut settings = json!({"permissions": {}, "hooks": {}});
    let mut allow = Vec::new();
    let mut deny = Vec::new();
    let mut groups = Vec::new();
    for number in 0..count {
        allow.push(format!("Bash(tool{number} run *)"));
        deny.push(format!("Bash(tool{number} *)"));
        let command = format!("ls $CLAUDE_PROJECT_DIR/{number}");
        groups.push(json!({"hooks": [{"type": "command", "command": command}]}));
        settings[format!("key{number}")] = json!(true);
    }
    settings["permissions"] = json!({"allow": allow, "deny": deny});
    settings["hooks"] = json!({"PreToolUse": groups});
    write(directory.join("settings.json"), &format!("{settings:#}"));
    Run::new(directory, &[HOOKRIG, "lint", "settings.json"])
}

pub fn many_plugins(directory: &Path) {
    let large = marketplace(&directory.join("large"), 1_000);
    let small = marketplace(&directory.join("small"), 100);
    let name = "`lint` on a marketplace of 1,000 plugins against 100";
    row(name, seconds([&large, &small], 3), AtMost(12.0));
}

/// Each plugin earns a warning that has a fix.
fn marketplace(directory: &Path, count: usize) -> Run {
    let handler = json!({"type": "command", "command": "ls $CLAUDE_PLUGIN_ROOT"});
    let hooks = json!({"hooks": {"Stop": [{"hooks": [handler]}]}}).to_string();
    let mut entries = Vec::new();
    for name in (0..count).map(|number| format!("p{number}")) {
        let plugin = directory.join(&name);
        let manifest = json!({"name": name}).to_string();
        write(plugin.join(".claude-plugin/plugin.json"), &manifest);
        write(plugin.join("hooks/hooks.json"), &hooks);
        entries.push(json!({"name": name, "source": format!("./{name}")}));
    }
    let listing = json!({"name": "m", "owner": {"name": "o"}, "plugins": entries}).to_string();
    write(directory.join(".claude-plugin/marketplace.json"), &listing);
    Run::new(directory, &[HOOKRIG, "lint", "."])
}
