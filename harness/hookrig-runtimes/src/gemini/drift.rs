//! Gemini CLI's part of the drift grammar.

use serde_json::Value;

use crate::DriftGrammar;
use crate::adapter::SettingsFile;

pub static GRAMMAR: DriftGrammar = DriftGrammar {
    symbols: include_str!("drift.txt"),
    add_rule,
    settings_file: SettingsFile::WithTheHooks,
};

fn add_rule(case: &mut Value, behavior: &str, rule: &str) {
    let file = &mut case["files"]["~/.gemini/policies/rules.toml"];
    let earlier = file.as_str().unwrap_or_default();
    *file = format!("{earlier}[[rule]]\ndecision = \"{behavior}\"\n{rule}\n").into();
}
