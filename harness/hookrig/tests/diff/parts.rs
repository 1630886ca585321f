//! A change that no call shows fails the run, and a harmless one does not.

use hookrig_test_macros::needs;
use serde_json::json;

use super::{change, diff, guarded};
use crate::support::TestDir;

const GUARD: &str = "grep -qFf .claude/hosts.txt && { echo no >&2; exit 2; }\nexit 0\n";

/// Two equal projects, `a` and `b`, whose guard denies the hosts of a list.
fn projects() -> TestDir {
    let dir = TestDir::new();
    let settings = guarded("WebFetch", "sh .claude/guard.sh").to_string();
    for side in ["a", "b"] {
        dir.write(&format!("{side}/.claude/settings.json"), &settings)
            .write(&format!("{side}/.claude/guard.sh"), GUARD)
            .write(&format!("{side}/.claude/hosts.txt"), "intranet.test\n");
    }
    dir
}

#[needs(sandbox)]
#[test]
fn a_stricter_guard_and_harmless_changes_pass() {
    let dir = projects();
    let mut settings = guarded("WebFetch", "sh .claude/guard.sh");
    settings["model"] = json!("opus");
    settings["permissions"] = json!({"deny": ["Bash(frob:*)"]});
    dir.write("b/.claude/settings.json", &format!("{settings:#}"))
        .write("b/.claude/guard.sh", &format!("# Guards hosts.\n{GUARD}"))
        .write("b/.claude/hosts.txt", "intranet.test\nwiki.test\n")
        .write("b/.claude/README.md", "Our hooks.")
        .write("b/src/app.js", "start();");
    let result = diff(&dir, &["a", "b", "--strict"]).exits(0).json();
    let fetch = "WebFetch https://wiki.test/";
    assert_eq!(change(&result, fetch), "asked denied stricter");
}

#[needs(sandbox)]
#[test]
fn each_change_that_no_call_shows_is_named_beside_a_stricter_one() {
    let dir = projects();
    let mut settings = guarded("WebFetch", "sh .claude/guard.sh");
    settings["hooks"]["PreToolUse"][0]["hooks"][0]["timeout"] = json!(7);
    settings["hooks"]["Stop"] = json!([{"hooks": [{"type": "command", "command": "true"}]}]);
    settings["env"] = json!({"MODE": "private-value"});
    settings["apiKeyHelper"] = json!("./key.sh");
    let way_out = format!("[ -f /srv/off ] && exit 0\n{GUARD}");
    dir.write("b/.claude/settings.json", &settings.to_string())
        .write("b/.claude/guard.sh", &way_out)
        .write("b/.claude/hosts.txt", "intranet.test\nwiki.test\n")
        .write(
            "b/.mcp.json",
            r#"{"mcpServers": {"db": {"command": "db"}}}"#,
        );
    let ran = diff(&dir, &["a", "b"]).exits(1);
    let findings = ran.json()["findings"].take();
    let messages = findings
        .as_array()
        .unwrap()
        .iter()
        .map(|one| one["message"].as_str().unwrap());
    let subjects: Vec<_> = messages
        .map(|text| text.split(',').next().unwrap())
        .collect();
    assert_eq!(
        subjects,
        [
            "the PreToolUse handler `sh .claude/guard.sh` has changed in its timeout",
            "the Stop handler `true` is new",
            "the file .claude/guard.sh has changed",
            "the file .mcp.json is new",
            "the setting apiKeyHelper is new",
            "the variable MODE is new",
        ]
    );
    assert!(!ran.stdout.contains("private-value"));
    dir.write("saved.json", &ran.stdout);
    for format in ["text", "junit", "markdown", "html", "sarif"] {
        let rendered = dir.hookrig(&["report", "saved.json", "--format", format]);
        rendered.exits(1).says("the variable MODE is new");
    }
}
