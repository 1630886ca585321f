//! `explain`.

use rstest::rstest;
use serde_json::json;

use crate::support::{Ran, TestDir};

fn group(matcher: &str, command: &str) -> serde_json::Value {
    json!([{"matcher": matcher, "hooks": [{"type": "command", "command": command}]}])
}

/// Each handler but the guard notes in the home, outside the scratch directories, that it ran.
fn project() -> TestDir {
    let dir = TestDir::new();
    let noting = |event: &str| {
        format!(
            "echo {event} >> {}; echo from {event}",
            dir.home().join("ran").display()
        )
    };
    let settings = json!({
        "hooks": {
            "PreToolUse": group("Bash", "grep -q 'rm -rf' && { echo too risky >&2; exit 2; }; exit 0"),
            "SessionStart": group("compact", &noting("SessionStart")),
            "UserPromptSubmit": group("", "grep -q password && exit 2; exit 0"),
            "PreCompact": group("manual", &format!("{}; exit 2", noting("PreCompact"))),
            "Stop": group("", &format!("{}; exit 2", noting("Stop"))),
            "SessionEnd": group("", &noting("SessionEnd")),
        },
        "permissions": {"deny": ["Bash(git push --force *)", "Bash(curl *)"]},
    });
    dir.write(".claude/settings.json", &format!("{settings:#}"));
    dir
}

fn first_line(ran: &Ran) -> &str {
    ran.stdout.lines().next().unwrap()
}

#[test]
fn the_answer_comes_first_and_nothing_runs_after_the_call() {
    let dir = project();
    let ran = dir.hookrig(&["explain", "Bash", "rm -rf build"]).exits(0);
    assert_eq!(first_line(&ran), "denied by hook  Bash  rm -rf build");
    assert!(
        !ran.stdout.contains("Stop") && !ran.stdout.contains("transcript_path"),
        "{ran:?}"
    );
    assert!(!dir.home().join("ran").exists());
    dir.hookrig(&["explain", "Bash", "rm -rf build", "--verbose"])
        .says("transcript_path");
}

#[test]
fn the_rule_that_nearly_matched_is_named() {
    let ran = project()
        .hookrig(&["explain", "Bash", "git push -f"])
        .exits(0);
    assert!(!ran.stdout.contains("curl"));
    ran.says("Bash(git push --force *) (.claude/settings.json:")
        .says("no `--force`");
}

#[rstest]
#[case(&["PreCompact", r#"{"trigger": "manual"}"#], "denied by hook", "PreCompact\n")]
#[case(&["PreCompact", "auto"], "allowed (no hook ran)", "")]
#[case(&["SessionStart", "compact"], "allowed", "SessionStart\n")]
#[case(&["SessionEnd"], "allowed", "SessionEnd\n")]
#[case(&["UserPromptSubmit", "my password"], "denied by hook", "")]
#[case(&["Stop"], "denied by hook", "Stop\n")]
fn any_event_fires_once_and_alone(
    #[case] question: &[&str],
    #[case] answer: &str,
    #[case] noted: &str,
) {
    let dir = project();
    let ran = dir
        .hookrig(&[&["explain", "--no-sandbox"], question].concat())
        .exits(0);
    assert!(first_line(&ran).starts_with(answer), "{ran:?}");
    assert_eq!(
        std::fs::read_to_string(dir.home().join("ran")).unwrap_or_default(),
        noted
    );
}

#[test]
fn the_plugin_that_you_stand_in_is_loaded() {
    let dir = TestDir::new();
    let hooks = json!({"hooks": {"PreToolUse": group("Bash", r#"sh "$CLAUDE_PLUGIN_ROOT"/scripts/no.sh"#)}});
    dir.write("mine/hooks/hooks.json", &hooks.to_string())
        .write("mine/scripts/no.sh", "exit 2");
    let ran = Ran::of(
        dir.command(&["explain", "Bash", "ls"])
            .current_dir(dir.path("mine/scripts")),
    );
    assert!(first_line(&ran).starts_with("denied by hook"), "{ran:?}");
}

#[rstest]
#[case(&["PreCompakt"], "Did you mean `PreCompact`?")]
#[case(&["PreCompact", "{trigger"], "must be a JSON object")]
#[case(&["Bash", "ls", "--stub", "bin/x"], "cannot be a path")]
fn a_bad_question_is_refused(#[case] question: &[&str], #[case] cause: &str) {
    project()
        .hookrig(&[&["explain"], question].concat())
        .exits(2)
        .says(cause);
}

#[test]
fn hooks_get_what_the_flags_give() {
    let dir = TestDir::new();
    dir.wire(
        "PreToolUse",
        "",
        r#"[ "$A$B" = 12 ] && [ -f built ] && notify && exit 2; exit 0"#,
    );
    let flags = [
        "--env",
        "A=1",
        "--env",
        "B",
        "--prepare",
        "touch built",
        "--stub",
        "notify",
    ];
    let ran = Ran::of(
        dir.command(&["explain", "Bash", "ls"])
            .args(flags)
            .env("B", "2"),
    );
    assert!(first_line(&ran).starts_with("denied by hook"), "{ran:?}");
    assert!(!dir.path("built").exists());
}
