//! Codex's part of the drift grammar.

use serde_json::Value;

use crate::DriftGrammar;
use crate::adapter::SettingsFile;

pub static GRAMMAR: DriftGrammar = DriftGrammar {
    symbols: include_str!("drift.txt"),
    add_rule,
    settings_file: SettingsFile::Toml(".codex/config.toml"),
};

fn add_rule(case: &mut Value, behavior: &str, rule: &str) {
    let file = &mut case["files"][".codex/rules/drawn.rules"];
    let earlier = file.as_str().unwrap_or_default();
    *file = format!("{earlier}prefix_rule(pattern=[{rule}], decision=\"{behavior}\")\n").into();
}
