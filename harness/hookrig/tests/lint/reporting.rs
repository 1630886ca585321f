//! One finding for one cause, the file of ignored rules, and the baseline.

use hookrig_test_macros::needs;
use serde_json::{Value, json};

use super::{ROOT, matching, project};
use crate::support::Desk;

fn with_commands(commands: &[&str]) -> String {
    let handlers: Vec<_> = commands
        .iter()
        .map(|command| json!({"type": "command", "command": command}))
        .collect();
    format!("{:#}", json!({"hooks": {"Stop": [{"hooks": handlers}]}}))
}

fn lint(desk: &Desk, args: &[&str]) -> Value {
    desk.hookrig(&[&["lint", "--format", "json"], args].concat())
        .json()
}

#[test]
fn one_cause_is_reported_once_and_errors_come_first() {
    let gone = format!("{ROOT}/gone.sh");
    let commands = [
        "$CLAUDE_PROJECT_DIR/sound.sh",
        "ls ${CLAUDE_PROJECT_DIR}",
        &gone,
    ];
    let desk = project(".claude", &with_commands(&commands));
    let findings = lint(&desk, &[])["findings"].take();
    assert_eq!(findings.as_array().unwrap().len(), 2);
    assert_eq!(findings[0]["rule"], "missing-script");
    let unquoted = &findings[1];
    let lines = [
        &unquoted["line"],
        &unquoted["places"][0]["line"],
        &unquoted["places"][1]["line"],
    ];
    assert_eq!(lines, [6, 6, 10]);
    assert_eq!(unquoted["edits"].as_array().unwrap().len(), 2);

    desk.hookrig(&["lint"])
        .says("also at .claude/settings.json:10");
    let sarif = desk.hookrig(&["lint", "--format", "sarif"]).json();
    let related = &sarif["runs"][0]["results"][1]["relatedLocations"][0];
    assert_eq!(related["physicalLocation"]["region"]["startLine"], 10);
}

#[test]
fn a_project_keeps_its_ignored_rules_in_a_file() {
    let desk = project(".claude", &matching("bash"));
    desk.write(".hookrig.toml", r#"ignore = ["never-fires"]"#);
    desk.hookrig(&["lint"])
        .exits(0)
        .says(".hookrig.toml hides 1 finding: never-fires");
    desk.write(
        ".hookrig.toml",
        "[per-file-ignores]\n\".claude/\" = [\"never-fires\"]",
    );
    desk.hookrig(&["lint", ".claude/settings.json"]).exits(0);
    desk.write(
        ".hookrig.toml",
        "[per-file-ignores]\n\"*.md\" = [\"never-fires\"]",
    );
    desk.hookrig(&["lint"]).exits(1);
    desk.write(".hookrig.toml", r#"ignore = ["never-fire"]"#);
    desk.hookrig(&["lint"])
        .exits(2)
        .says(".hookrig.toml")
        .says("never-fire`");
}

#[needs(sandbox)]
#[test]
fn an_audited_folder_cannot_silence_its_audit() {
    let desk = project(".claude", r#"{"hooks": {"Stpo": [{"hooks": []}]}}"#);
    desk.write(".hookrig.toml", r#"ignore = ["never-fires"]"#);
    desk.hookrig(&["audit", "."])
        .exits(1)
        .says(".hookrig.toml was not obeyed");
    desk.hookrig(&["audit", ".", "--config", ".hookrig.toml"])
        .exits(0);
}

#[test]
fn a_baseline_survives_moved_lines_and_another_checkout() {
    let [old, new] = ["old", "new"].map(|name| format!("{ROOT}/{name}.sh"));
    let desk = Desk::new();
    desk.write("base/.claude/settings.json", &with_commands(&[&old]));
    desk.write("base.json", &lint(&desk, &["base"]).to_string());
    let against_base = |commands: &[&str]| {
        desk.write("head/.claude/settings.json", &with_commands(commands));
        desk.hookrig(&[
            "lint",
            "head",
            "--baseline",
            "base.json",
            "--format",
            "json",
        ])
    };

    let moved = against_base(&["true", &old]).exits(0).json();
    assert_eq!(
        (&moved["findings"], &moved["known"][0]["line"]),
        (&json!([]), &json!(10))
    );
    let replaced = against_base(&[&new]).exits(1).json();
    assert!(
        replaced["findings"][0]["message"]
            .as_str()
            .unwrap()
            .contains("new.sh")
    );
    against_base(&[&old, &old]).exits(1);

    // A result that was made against a baseline can be the next one.
    desk.write("base.json", &moved.to_string());
    against_base(&[&old]).exits(0);
}

#[test]
fn a_result_without_places_is_a_baseline_too() {
    let desk = project(".claude", &matching("bash"));
    let mut result = lint(&desk, &[]);
    result["findings"][0]
        .as_object_mut()
        .unwrap()
        .remove("places");
    desk.write("base.json", &result.to_string());
    desk.hookrig(&["lint", "--baseline", "base.json"]).exits(0);
    desk.hookrig(&["lint", "--baseline", "sound.sh"])
        .exits(2)
        .says("sound.sh is not a result");
}
