//! Claude Code's part of the drift grammar.

use serde_json::{Value, json};

use crate::DriftGrammar;
use crate::adapter::SettingsFile;
use hookrig_core::settings::merge;

pub static GRAMMAR: DriftGrammar = DriftGrammar {
    symbols: include_str!("drift.txt"),
    add_rule,
    settings_file: SettingsFile::WithTheHooks,
};

fn add_rule(case: &mut Value, behavior: &str, rule: &str) {
    merge(
        &mut case["settings"],
        &json!({"permissions": {behavior: [rule]}}),
    );
}
