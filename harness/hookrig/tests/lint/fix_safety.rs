//! `lint --fix` activates nothing that can loosen, and deactivates nothing, on any runtime.

use std::os::unix::fs::symlink;

use hookrig_core::settings::{Hook, Scope};
use hookrig_runtimes::RuntimeId;
use rstest::rstest;
use serde_json::json;

use super::{matching, wired};
use crate::support::TestDir;

const SETTINGS: &str = ".claude/settings.json";

fn logger(matcher: &str, command: &str) -> String {
    let handler = json!({"type": "command", "command": command});
    wired("PostToolUse", matcher, handler)
}

fn with_trailing_comma(json: &str) -> String {
    format!("{},}}", json.strip_suffix('}').unwrap())
}

/// Each event of each runtime, in each scope, with its project and named alone.
#[test]
fn no_fix_activates_a_handler_that_can_decide_a_call() {
    for id in RuntimeId::shipping() {
        let runtime = id.runtime();
        let dir = TestDir::new();
        let mut files = Vec::new();
        for event in runtime.events() {
            let settings = runtime.shorthand(&Hook {
                event: Some(event.name.into()),
                command: "true".into(),
                ..Hook::default()
            });
            let settings = settings.to_string();
            let misspelt = settings.replace(event.name, &event.name.to_uppercase());
            for (scope, name) in runtime.profile().settings {
                for broken in [with_trailing_comma(&settings), misspelt.clone()] {
                    let file = format!("p{}/{}", files.len(), name.trim_start_matches("~/"));
                    dir.write(&file, &broken);
                    files.push((file, broken, event, *scope));
                }
            }
        }
        let name = id.to_string();
        let mut args = vec!["lint", "--fix", "--runtime", name.as_str()];
        for (file, _, _, scope) in &files {
            args.push(match scope {
                Scope::Project => file.split('/').next().unwrap(),
                _ => file.as_str(),
            });
        }
        dir.hookrig(&args).exits(1).says("--unsafe-fixes");
        for (file, broken, event, scope) in &files {
            let is_fixed = dir.read(file) != *broken;
            assert!(!(is_fixed && event.affects_calls()), "{id}: {broken}");
            let is_harmless = event.name.eq_ignore_ascii_case("SessionEnd");
            if is_harmless && *scope == Scope::Project && broken.ends_with(",}") {
                assert!(is_fixed, "{id}: {broken}");
            }
        }
    }
}

#[rstest]
#[case::allow_rule(r#"{"permissions": {"allow": ["Bash(make *)"]},}"#, "the allow rule")]
#[case::ask_rule(r#"{"permissions": {"ask": ["Bash(make)"]},}"#, "the ask rule")]
#[case::exception(r#"{"permissions": {"deny": ["Read(!.env)"]},}"#, "the deny rule")]
#[case::mode_of_another_scope(r#"{"permissions": {"defaultMode": "auto"},}"#, "defaultMode")]
#[case::directory(r#"{"permissions": {"additionalDirectories": ["/srv"]},}"#, "/srv")]
#[case::switch(r#"{"disableAllHooks": true,}"#, "disableAllHooks")]
#[case::variable(r#"{"env": {"OFF": "1"},}"#, "env.OFF")]
#[case::program(r#"{"apiKeyHelper": "./key.sh",}"#, "apiKeyHelper")]
#[case::unknown_key(r#"{"somethingNew": 1,}"#, "somethingNew")]
#[case::server(&wired("PostToolUse", "bash", json!({"type": "http", "url": "https://example.com"})), "calls a server")]
#[case::prompt_guard(&wired("UserPromptSubmit", "", json!({"type": "command", "command": "sh ./a.sh"})), "block prompts")]
#[case::dropped_file(
    r#"{"permissions": {"deny": ["Bash(make)"]}, "hooks": {"pretooluse": [{"hooks": [{"type": "command"}]}]}}"#,
    "deactivates the deny rule"
)]
#[case::read_by_another_runtime(
    r#"{"hooks": {"preMcpToolCall": [{"hooks": [{"type": "command", "command": "true"}]}]},}"#,
    "in Copilot CLI"
)]
fn an_unsafe_edit_waits_for_its_flag(#[case] settings: &str, #[case] risk: &str) {
    let dir = TestDir::new();
    dir.write(SETTINGS, settings).write("a.sh", "");
    for path in [".", SETTINGS] {
        let result = dir.hookrig(&["lint", "--fix", path, "--format", "json"]);
        let finding = result.json()["findings"][0].take();
        assert_eq!(dir.read(SETTINGS), settings);
        assert!(finding["edits"].is_null() && finding["unsafe_edits"].is_array());
        assert!(finding["activates"].to_string().contains(risk), "{finding}");
    }
    dir.hookrig(&["lint", "--fix", "--unsafe-fixes"]).says(risk);
    assert_ne!(dir.read(SETTINGS), settings);
}

#[test]
fn safe_edits_are_made_beside_unsafe_ones() {
    let settings = |matcher: &str, event: &str, rule: &str| {
        let group = |matcher| json!([{"matcher": matcher, "hooks": [{"type": "command", "command": "true"}]}]);
        let hooks =
            json!({"PostToolUse": group(matcher), "PreToolUse": group("bash"), event: group("")});
        json!({"permissions": {"deny": [rule]}, "hooks": hooks}).to_string()
    };
    let dir = TestDir::new();
    dir.write(SETTINGS, &settings("edit", "stop", "bash(sudo:*)"));
    dir.hookrig(&["lint", "--fix"]).exits(1);
    let expected = settings("Edit", "Stop", "Bash(sudo:*)");
    assert_eq!(dir.read(SETTINGS), expected);

    dir.write(
        SETTINGS,
        &with_trailing_comma(&logger("edit", "ls $CLAUDE_PROJECT_DIR")),
    );
    dir.hookrig(&["lint", "--fix"]).exits(0);
    assert_eq!(
        dir.read(SETTINGS),
        logger("Edit", r#"ls "$CLAUDE_PROJECT_DIR""#)
    );
}

#[test]
fn a_review_is_not_undone_even_through_a_link() {
    let settings = logger("bash", "true");
    let dir = TestDir::new();
    dir.write(SETTINGS, &settings)
        .write(".codex/config.toml", "");
    symlink(dir.path(SETTINGS), dir.path(".codex/hooks.json")).unwrap();
    dir.hookrig(&["lint", "--fix"]).says("reviewed it again");
    assert_eq!(dir.read(SETTINGS), settings);
}

#[test]
fn a_plugin_and_the_users_own_settings_are_as_safe() {
    let manifest = r#"{"name": "a",}"#;
    let dir = TestDir::new();
    dir.write("a/.claude-plugin/plugin.json", manifest)
        .write("b/.claude-plugin/plugin.json", r#"{"name": "b"}"#)
        .write("b/hooks/hooks.json", &matching("bash"))
        .write(SETTINGS, "{}")
        .write("../home/.claude/settings.json", &matching("edit"));
    dir.hookrig(&["lint", "--fix", "--user", "."])
        .says("activates the plugin")
        .says("never selects Bash")
        .says("never selects Edit")
        .says("nothing to fix");
}
