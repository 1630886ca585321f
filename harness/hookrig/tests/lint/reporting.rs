//! One finding for one cause, the file of ignored rules, and the baseline.

use hookrig_test_macros::needs;
use serde_json::{Value, json};

use super::{ROOT, matching, project, wired};
use crate::support::TestDir;

fn with_commands(commands: &[&str]) -> String {
    let handlers: Vec<_> = commands
        .iter()
        .map(|command| json!({"type": "command", "command": command}))
        .collect();
    format!("{:#}", json!({"hooks": {"Stop": [{"hooks": handlers}]}}))
}

fn lint(dir: &TestDir, args: &[&str]) -> Value {
    dir.hookrig(&[&["lint", "--format", "json"], args].concat())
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
    let dir = project(".claude", &with_commands(&commands));
    let findings = lint(&dir, &[])["findings"].take();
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

    dir.hookrig(&["lint"])
        .says("also at .claude/settings.json:10");
    let sarif = dir.hookrig(&["lint", "--format", "sarif"]).json();
    let related = &sarif["runs"][0]["results"][1]["relatedLocations"][0];
    assert_eq!(related["physicalLocation"]["region"]["startLine"], 10);
}

#[test]
fn a_project_keeps_its_ignored_rules_in_a_file() {
    let dir = project(".claude", &matching("bash"));
    dir.write(".hookrig.toml", r#"ignore = ["never-fires"]"#);
    dir.hookrig(&["lint"])
        .exits(0)
        .says(".hookrig.toml hides 1 finding: never-fires");
    dir.write(
        ".hookrig.toml",
        "[per-file-ignores]\n\".claude/\" = [\"never-fires\"]",
    );
    dir.hookrig(&["lint", ".claude/settings.json"]).exits(0);
    dir.write(
        ".hookrig.toml",
        "[per-file-ignores]\n\"*.md\" = [\"never-fires\"]",
    );
    dir.hookrig(&["lint"]).exits(1);
    dir.write(".hookrig.toml", r#"ignore = ["never-fire"]"#);
    dir.hookrig(&["lint"])
        .exits(2)
        .says(".hookrig.toml")
        .says("never-fire`");
}

#[needs(sandbox)]
#[test]
fn an_audited_directory_cannot_silence_its_audit() {
    let dir = project(".claude", r#"{"hooks": {"Stpo": [{"hooks": []}]}}"#);
    dir.write(".hookrig.toml", r#"ignore = ["never-fires"]"#);
    dir.hookrig(&["audit", "."])
        .exits(1)
        .says(".hookrig.toml was not obeyed");
    dir.hookrig(&["audit", ".", "--config", ".hookrig.toml"])
        .exits(0);
}

#[test]
fn a_baseline_survives_moved_lines_and_another_checkout() {
    let [old, new] = ["old", "new"].map(|name| format!("{ROOT}/{name}.sh"));
    let dir = TestDir::new();
    dir.write("base/.claude/settings.json", &with_commands(&[&old]));
    dir.write("base.json", &lint(&dir, &["base"]).to_string());
    let against_base = |commands: &[&str]| {
        dir.write("head/.claude/settings.json", &with_commands(commands));
        dir.hookrig(&[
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
    dir.write("base.json", &moved.to_string());
    against_base(&[&old]).exits(0);
}

#[test]
fn a_result_without_places_is_a_baseline_too() {
    let dir = project(".claude", &matching("bash"));
    let mut result = lint(&dir, &[]);
    result["findings"][0]
        .as_object_mut()
        .unwrap()
        .remove("places");
    dir.write("base.json", &result.to_string());
    dir.hookrig(&["lint", "--baseline", "base.json"]).exits(0);
    dir.hookrig(&["lint", "--baseline", "sound.sh"])
        .exits(2)
        .says("sound.sh is not a result");
}

#[test]
fn a_baseline_hides_no_finding_of_another_event_project_runtime_or_handler() {
    let dead = |event, command| {
        wired(
            event,
            "bash",
            json!({"type": "command", "command": command}),
        )
    };
    let known = dead("PostToolUse", "echo log");
    let dir = TestDir::new();
    let lay_out = |file: &str, settings: &str| {
        for file in ["web/.claude/settings.json", "api/.claude/settings.json"] {
            dir.write(file, "{}");
        }
        dir.write(file, settings);
    };
    lay_out("web/.claude/settings.json", &known);
    dir.write("base.json", &lint(&dir, &["web", "api"]).to_string());
    let args = ["lint", "web", "api", "--baseline", "base.json"];
    dir.hookrig(&args).exits(0);
    for (file, settings) in [
        ("web/.claude/settings.json", dead("PreToolUse", "echo log")),
        ("web/.claude/settings.json", dead("PostToolUse", "exit 2")),
        ("api/.claude/settings.json", known.clone()),
        ("web/.codex/hooks.json", known),
    ] {
        lay_out(file, &settings);
        dir.hookrig(&args).exits(1);
    }
}

#[test]
fn a_baseline_of_0_1_0_counts_only_where_nothing_has_moved() {
    let dir = project(".claude", &matching("bash"));
    let mut result = lint(&dir, &[]);
    // As 0.1.0 saved it.
    result["findings"][0]["places"][0]["fingerprint"] = json!("e0432bb8f5b94bc5");
    dir.write("base.json", &result.to_string());
    let args = ["lint", "--baseline", "base.json"];
    dir.hookrig(&args).exits(0);
    dir.write(".claude/settings.json", &format!("\n{}", matching("bash")));
    dir.hookrig(&args).exits(1);
}

#[test]
fn the_page_of_rules_is_current() {
    let page = std::fs::read_to_string(crate::support::checkout("docs/findings.md")).unwrap();
    let mut tables = [String::new(), String::new()];
    for rule in hookrig_core::diagnostic::RuleId::ALL {
        let description = rule.description();
        for (table, check) in tables.iter_mut().zip([description.lint, description.audit]) {
            if let Some(check) = check {
                let [finds, example] =
                    [check.finds, check.example].map(|cell| cell.replace('|', r"\|"));
                *table += &format!("| `{rule}` | {finds} | {example} |\n");
            }
        }
    }
    for rows in tables {
        let table = format!("| Rule | Finds | Example |\n|---|---|---|\n{rows}\n");
        assert!(
            page.contains(&table),
            "put this in docs/findings.md:\n{table}"
        );
    }
}
