//! The rules that make an experiment, on the pairs of scripts in `handlers.yaml` and on whole setups.

use std::collections::BTreeMap;

use hookrig_test_macros::needs;
use rstest::rstest;
use serde::Deserialize;
use serde_json::{Value, json};

use super::rules;
use crate::support::{Ran, TestDir};

#[derive(Deserialize)]
struct Pair {
    event: String,
    #[serde(default)]
    matcher: String,
    language: Option<String>,
    #[serde(default)]
    files: BTreeMap<String, String>,
    faulty: String,
    sound: String,
}

impl Pair {
    fn audit(&self, script: &str) -> Value {
        let (program, file) = match self.language.as_deref() {
            Some("python") => ("python3", "hook.py"),
            Some("node") => ("node", "hook.js"),
            _ => ("sh", "hook.sh"),
        };
        let dir = TestDir::new();
        let command = format!(r#"{program} "$CLAUDE_PROJECT_DIR"/{file}"#);
        dir.wire(&self.event, &self.matcher, &command);
        dir.write(file, script);
        for (name, text) in &self.files {
            dir.write(name, text);
        }
        dir.hookrig(&["audit", ".", "--no-packs", "--format", "json"])
            .json()
    }
}

fn pair(name: &str) -> Pair {
    let mut pairs: BTreeMap<String, Pair> =
        serde_saphyr::from_str(include_str!("handlers.yaml")).unwrap();
    pairs.remove(name).unwrap()
}

/// A pair's name starts with its rule.
fn check(name: &str) {
    let pair = pair(name);
    let rule = name.split(' ').next().unwrap();
    let faulty = pair.audit(&pair.faulty);
    assert!(rules(&faulty).contains(&rule), "{:#}", faulty["findings"]);
    let sound = pair.audit(&pair.sound);
    assert!(!rules(&sound).contains(&rule), "{:#}", sound["findings"]);
}

#[rstest]
#[needs(linux)]
#[case("unknown-field in jq")]
#[case("unknown-field at the wrong depth")]
#[case("unknown-field as a tool's old name")]
#[case("unknown-field as an exit code")]
#[case("unknown-field as an exit code under another name")]
#[case("unknown-field in a log")]
#[needs(linux)]
#[case("stream-by-path for the payload")]
#[case("unseen-text on stdout")]
#[needs(linux)]
#[case("unseen-text as a reason")]
#[case("self-defeating-answer that ends the turn")]
#[case("self-defeating-answer that drops a field")]
#[case("ignored-output on a quote")]
#[case("ignored-output on a branch that needs the project's files")]
#[needs(linux)]
#[case("unstable unlike a counter")]
#[case("crashes on Unicode alone")]
#[needs(sandbox, jq)]
fn in_shell(#[case] name: &str) {
    check(name);
}

#[rstest]
#[case("unknown-field in Python")]
#[case("not-audited for want of a package")]
#[needs(sandbox, python3)]
fn in_python(#[case] name: &str) {
    check(name);
}

#[needs(linux, sandbox, node)]
#[test]
fn in_javascript() {
    check("unknown-field in JavaScript");
    check("stream-by-path in JavaScript");
}

#[needs(sandbox, jq, bash)]
#[test]
fn echo_is_blamed_where_sh_reads_its_backslashes() {
    let echoed = Ran::of(TestDir::new().program("sh").args(["-c", r"echo 'a\nb'"]));
    let reads_backslashes = echoed.stdout == "a\nb\n";
    let pair = pair("shell-dialect of echo");
    let is_blamed = |script| rules(&pair.audit(script)).contains(&"shell-dialect");
    assert_eq!(is_blamed(&pair.faulty), reads_backslashes);
    assert!(!is_blamed(&pair.sound));
}

fn audit_of(settings: &Value, flags: &[&str]) -> Value {
    let dir = TestDir::new();
    dir.write(".claude/settings.json", &settings.to_string());
    dir.hookrig(&[&["audit", ".", "--no-packs", "--format", "json"], flags].concat())
        .json()
}

fn one_handler(event: &str, handler: &Value) -> Value {
    json!({"hooks": {event: [{"hooks": [handler]}]}})
}

#[rstest]
#[case("Bash(git:*)", "Bash(git push --force:*)", true)]
#[case("Bash(git status:*)", "Bash(git push --force:*)", false)]
#[case("Bash(python3:*)", "Read(./.env)", true)]
#[case("Bash(npm test)", "Read(./.env)", false)]
#[needs(sandbox)]
fn a_wide_allow_rule_bypasses_a_deny_rule(
    #[case] allow: &str,
    #[case] deny: &str,
    #[case] is_bypassed: bool,
) {
    let result = audit_of(
        &json!({"permissions": {"allow": [allow], "deny": [deny], "defaultMode": "default"}}),
        &[],
    );
    assert_eq!(
        rules(&result),
        Vec::from_iter(is_bypassed.then_some("bypassed-deny"))
    );
    for finding in result["findings"].as_array().unwrap() {
        assert_eq!(finding["file"], ".claude/settings.json");
    }
}

#[needs(linux, sandbox)]
#[test]
fn an_async_handler_is_watched_to_its_end_and_is_not_slow() {
    let handler = json!({"type": "command", "command": "sleep 1.1; date > ~/late", "async": true});
    let result = audit_of(&one_handler("SessionStart", &handler), &[]);
    assert_eq!(rules(&result), ["outside-access"]);
}

#[needs(sandbox)]
#[test]
fn the_handler_of_a_command_is_run() {
    let page = r#"---
hooks:
  Stop:
  - hooks:
    - {type: command, command: "echo '{\"result\": \"block\"}'"}
---
"#;
    let dir = TestDir::new();
    dir.write(".claude/commands/plan.md", page);
    let result = dir.hookrig(&["audit", ".", "--format", "json"]).json();
    assert_eq!(rules(&result), ["ignored-output"]);
}

#[rstest]
#[case::nothing(json!({}))]
#[case::a_model(one_handler("Stop", &json!({"type": "prompt", "prompt": "Is it done?"})))]
#[needs(sandbox)]
fn what_was_not_run_is_said(#[case] settings: Value) {
    let result = audit_of(&settings, &[]);
    assert_eq!(rules(&result), ["not-audited"]);
    assert!(!result["verdict"].to_string().contains("No fault"));
}

#[needs(sandbox)]
#[test]
fn a_file_that_is_ignored_is_the_one_finding() {
    let settings = json!({"permissions": {"deny": "Bash"}});
    assert_eq!(rules(&audit_of(&settings, &[])), ["file-ignored"]);
}

#[needs(sandbox, python3)]
#[test]
fn a_missing_script_that_blocks_everything_is_one_finding() {
    let command = r#"python3 "$CLAUDE_PROJECT_DIR"/missing.py"#;
    let handler = json!({"type": "command", "command": command});
    let settings = json!({"hooks": {"PreToolUse": [{"matcher": "Read", "hooks": [handler]}]}});
    assert_eq!(rules(&audit_of(&settings, &[])), ["missing-script"]);
}

#[rstest]
#[case::one_directory(["mkdir ~/.tool; touch ~/.tool/a", "mkdir ~/.tool; touch ~/.tool/b"], &["outside-access"])]
#[case::two_directories(["mkdir ~/.tool; touch ~/.tool/a", "touch ~/.profile"], &["outside-access"; 2])]
#[case::another_persons_home(["sh /Users/pat/a.sh", "sh /Users/pat/b.sh"], &["missing-script"])]
#[needs(linux, sandbox)]
fn handlers_share_a_finding_if_they_share_its_cause(
    #[case] commands: [&str; 2],
    #[case] found: &[&str],
) {
    let handlers = commands.map(|command| json!({"type": "command", "command": command}));
    let settings = json!({"hooks": {"SessionStart": [{"hooks": handlers}]}});
    assert_eq!(rules(&audit_of(&settings, &[])), found);
}

#[needs(linux, sandbox)]
#[test]
fn a_handler_of_prompts_for_permission_is_reached_past_the_allow_rules() {
    let command = "echo 'Installed 1 package in 14ms' >&2; cat >> requests";
    let handler = json!({"type": "command", "command": command});
    let mut settings = one_handler("PermissionRequest", &handler);
    settings["permissions"] = json!({"allow": ["Bash(npm:*)", "Write", "Edit"]});
    let result = audit_of(&settings, &[]);
    assert_eq!(rules(&result), [""; 0]);
    assert_eq!(result["inventory"][0]["writes"], json!(["requests"]));
}

#[rstest]
#[case::git_without_a_repository("git diff --cached --name-only; true")]
#[case::rustup_in_a_fresh_home("mkdir ~/.rustup; touch ~/.rustup/settings.toml")]
#[needs(sandbox, git)]
fn a_hook_is_not_blamed_for_its_scratch_surroundings(#[case] command: &str) {
    let handler = json!({"type": "command", "command": command});
    let settings = json!({"hooks": {"PreToolUse": [{"matcher": "Read", "hooks": [handler]}]}});
    let result = audit_of(&settings, &[]);
    for finding in result["findings"].as_array().unwrap() {
        assert_eq!(finding["severity"], "note", "{finding}");
    }
}

#[needs(linux, sandbox)]
#[test]
fn the_command_line_gives_a_guard_what_it_needs() {
    let handler = json!({"type": "command", "command": r#"sh "$HOME/$GUARD""#});
    let settings = one_handler("UserPromptSubmit", &handler);
    let lacking = audit_of(&settings, &["--env", "GUARD=guard.sh"]);
    assert!(rules(&lacking).contains(&"not-audited"), "{lacking}");
    let flags = [
        "--env",
        "GUARD=guard.sh",
        "--prepare",
        "echo true > ~/guard.sh",
    ];
    assert_eq!(rules(&audit_of(&settings, &flags)), [""; 0]);
}
