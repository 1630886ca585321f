//! Two setups on one runtime.

use hookrig_test_macros::needs;
use serde_json::{Value, json};

use super::{change, diff, guard, guarded};
use crate::support::TestDir;

fn two_files(old: &Value, new: &Value) -> TestDir {
    let dir = TestDir::new();
    dir.write("old.json", &old.to_string());
    dir.write("new.json", &new.to_string());
    dir
}

const FILES: [&str; 2] = ["old.json", "new.json"];

#[needs(sandbox)]
#[test]
fn a_classifier_lies_between_a_prompt_and_an_approval() {
    let dir = TestDir::new();
    dir.write(
        "asks/.claude/settings.json",
        r#"{"permissions": {"ask": ["Bash(frob)"]}}"#,
    )
    .write("silent/.claude/settings.json", "{}")
    .write(
        "allows/.claude/settings.json",
        r#"{"permissions": {"allow": ["Bash(frob)"]}}"#,
    );
    for sides in [["asks", "silent"], ["silent", "allows"]] {
        let result = diff(&dir, &sides).exits(1).json();
        assert_eq!(change(&result, "Bash frob"), "asked allowed looser");
    }
}

#[needs(sandbox)]
#[test]
fn rules_that_no_pack_knows_are_compared_and_every_format_shows_it() {
    let old = json!({"permissions": {"deny": ["Bash(frob --all:*)", "Read(./vault/**)", "mcp__db", "WebFetch(domain:x.example)"]}});
    let new = json!({"permissions": {"allow": ["Bash(frob:*)"], "ask": ["Bash(ls <b>:*)", "Read(plans.txt)"]}});
    let dir = two_files(&old, &new);
    let ran = diff(&dir, &FILES).exits(1);
    let result = ran.json();
    assert_eq!(
        change(&result, "Bash frob --all x"),
        "denied allowed looser"
    );
    assert_eq!(change(&result, "Read vault/notes"), "denied allowed looser");
    assert_eq!(
        change(&result, "WebFetch https://x.example/"),
        "denied asked looser"
    );
    assert_eq!(
        change(&result, "mcp__db__any {}"),
        "unavailable asked looser"
    );
    assert_eq!(change(&result, "Read plans.txt"), "allowed asked stricter");
    assert!(result["follows"]["claude-code"].is_string());

    dir.write("saved.json", &ran.stdout);
    for format in ["text", "junit", "markdown", "html", "sarif"] {
        let rendered = dir.hookrig(&["report", "saved.json", "--format", format]);
        let rendered = rendered.exits(1).says("frob --all x").says("old.json");
        assert!(format != "html" || !rendered.stdout.contains("ls <b>"));
    }
}

#[needs(sandbox)]
#[test]
fn each_side_plays_under_its_own_mode() {
    let dir = two_files(
        &json!({"permissions": {"defaultMode": "default"}}),
        &json!({"permissions": {"defaultMode": "acceptEdits"}}),
    );
    let result = diff(&dir, &FILES).exits(1).json();
    let changes = result["changes"].as_array().unwrap();
    assert!(
        changes
            .iter()
            .all(|own| own["old"] == "asked" && own["new"] == "allowed")
    );
}

#[needs(sandbox)]
#[test]
fn a_guard_is_tried_on_its_own_words_and_on_the_calls_that_are_given() {
    let dir = TestDir::new();
    let settings = guarded("Read", r#""$CLAUDE_PROJECT_DIR"/.claude/guard.sh"#).to_string();
    for (side, text) in [("a", "ledger.db"), ("b", "roster.db")] {
        dir.write(&format!("{side}/.claude/settings.json"), &settings);
        dir.write(&format!("{side}/.claude/guard.sh"), &guard(text));
    }
    dir.write(
        "x.case.yaml",
        "cases:\n- name: x\n  table:\n    denied: [{Read: old/ledger.db.1}]\n",
    );
    let call = json!({"type": "tool_use", "id": "t", "name": "Read", "input": {"file_path": "/srv/app/ledger.db.2"}});
    let line = json!({"type": "assistant", "cwd": "/srv/app", "message": {"role": "assistant", "content": [call]}});
    dir.write("session.jsonl", &line.to_string());

    let args = [
        "a",
        "b",
        "--cases",
        "x.case.yaml",
        "--from",
        "session.jsonl",
    ];
    let result = diff(&dir, &args).exits(1).json();
    for call in ["Read ledger.db", "Read old/ledger.db.1", "Read ledger.db.2"] {
        assert_eq!(change(&result, call), "denied allowed looser", "{call}");
    }
    assert_eq!(change(&result, "Read roster.db"), "allowed denied stricter");
    assert_eq!(result["changes"][0]["old_cause"]["by"], "hook");
    assert_eq!(
        result["changes"][0]["old_cause"]["place"]["file"],
        "a/.claude/settings.json"
    );
}

#[needs(sandbox)]
#[test]
fn what_was_not_compared_is_never_unchanged() {
    let old = guarded("Read", "no-such-guard");
    let mut new = old.clone();
    new["hooks"]["Stop"] = json!([{"hooks": [{"type": "command", "command": "make test"}]}]);
    let dir = two_files(&old, &new);
    dir.hookrig(&["diff", "old.json", "new.json", "--strict"])
        .exits(1)
        .says("0 looser")
        .says("not compared, such as `Read")
        .says("`no-such-guard` did not start")
        .says("the Stop handler `make test` is new");
}

#[needs(sandbox)]
#[test]
fn a_gemini_policy_is_compared_as_at_a_terminal() {
    let dir = TestDir::new();
    for (side, decision) in [("a", "deny"), ("b", "ask_user")] {
        let rule = format!(
            "[[rule]]\ntoolName = \"run_shell_command\"\ncommandRegex = \"frob (all|most)\"\ndecision = \"{decision}\"\npriority = 500\n"
        );
        dir.write(&format!("{side}/.gemini/rules/p.toml"), &rule);
        let settings = json!({"policyPaths": [".gemini/rules"]});
        dir.write(
            &format!("{side}/.gemini/settings.json"),
            &settings.to_string(),
        );
    }
    let result = diff(&dir, &["a", "b"]).exits(1).json();
    assert_eq!(
        change(&result, "run_shell_command frob most"),
        "denied asked looser"
    );
}
