//! `--user`: the settings, plugins and scripts of the user's home.

use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{Ran, TestDir};

fn hooks(command: &str) -> Value {
    json!({"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [{"type": "command", "command": command}]}]}})
}

/// A home with a guard against `frob`, which keeps its word in a file, and an installed plugin with this handler.
pub fn machine(plugin_command: &str) -> TestDir {
    let dir = TestDir::new();
    let plugin = dir.home().join(".claude/plugins/cache/shop/kit/1.0.0");
    let mut settings = hooks("sh ~/.claude/hooks/guard.sh");
    settings["enabledPlugins"] = json!({"kit@shop": true});
    let installed = json!({"version": 2, "plugins": {"kit@shop": [{"scope": "user", "installPath": plugin, "version": "1.0.0"}]}});
    let guard = "grep -qf ~/.claude/hooks/words.txt || exit 0\necho 'no frob' >&2\nexit 2\n";
    for (name, text) in [
        ("settings.json", settings.to_string()),
        ("hooks/guard.sh", guard.into()),
        ("hooks/words.txt", "frob\n".into()),
        (".credentials.json", "a login".into()),
        ("plugins/installed_plugins.json", installed.to_string()),
        (
            "plugins/cache/shop/kit/1.0.0/.claude-plugin/plugin.json",
            r#"{"name": "kit"}"#.into(),
        ),
        (
            "plugins/cache/shop/kit/1.0.0/hooks/hooks.json",
            hooks(plugin_command).to_string(),
        ),
    ] {
        dir.write(&format!("../home/.claude/{name}"), &text);
    }
    dir
}

const DENIES_TWIDDLE: &str = "! grep -q twiddle || exit 2";

#[rstest]
#[case::the_users_guard("frob")]
#[case::the_plugins_guard("twiddle")]
fn explain_runs_the_whole_machine_in_a_project_and_in_the_home(#[case] call: &str) {
    let dir = machine(DENIES_TWIDDLE);
    let args = ["explain", "Bash", call, "--user"];
    dir.hookrig(&args).exits(0).says("denied by hook");
    Ran::of(dir.command(&args).current_dir(dir.home()))
        .exits(0)
        .says("denied by hook");
}

#[test]
fn without_it_explain_says_first_what_it_left_out() {
    let ran = machine(DENIES_TWIDDLE)
        .hookrig(&["explain", "Bash", "frob"])
        .exits(0);
    let first = ran.stdout.lines().next().unwrap();
    assert!(
        first.contains("~/.claude/settings.json") && first.contains("--user"),
        "{first}"
    );
    ran.says("no hook ran");
}

#[test]
fn a_table_meets_the_machine_only_when_asked() {
    let dir = machine(DENIES_TWIDDLE);
    dir.write(
        "a.case.yaml",
        "cases: [{name: a, table: {denied: [frob, twiddle], passed: [ls]}}]",
    );
    dir.hookrig(&["run", "--user"]).exits(0);
    dir.hookrig(&["run"]).exits(1);
}

#[test]
fn bless_records_what_the_machine_does() {
    let dir = machine(DENIES_TWIDDLE);
    dir.write(
        "a.case.yaml",
        "cases: [{name: a, steps: [{tool: Bash, input: {command: frob}}]}]",
    );
    dir.hookrig(&["run", "--user", "--bless"]).exits(0);
    assert!(dir.read("a.case.yaml").contains("outcome: denied"));
}

#[test]
fn no_login_is_copied() {
    let dir = machine("test ! -e ~/.claude/.credentials.json || exit 2");
    dir.write("a.case.yaml", "cases: [{name: a, table: {passed: [ls]}}]");
    dir.hookrig(&["run", "--user"]).exits(0);
}

#[test]
fn a_script_that_lies_in_the_home_names_the_flag() {
    let dir = machine("true");
    dir.wire("PreToolUse", "Bash", "sh ~/.claude/hooks/guard.sh");
    dir.hookrig(&["explain", "Bash", "ls"]).says("Pass --user");
}

#[test]
fn lint_reads_the_home_and_its_plugins() {
    let dir = machine("sh \"$CLAUDE_PLUGIN_ROOT\"/gone.sh");
    dir.hookrig(&["lint", "--user"])
        .exits(1)
        .says("missing-script")
        .says("gone.sh");
}

#[test]
fn a_version_manager_is_found_although_the_home_is_empty() {
    let dir = TestDir::new();
    dir.write("../home/.pyenv/version", "3.12\n").wire(
        "PreToolUse",
        "Bash",
        r#"! grep -q 3.12 "$PYENV_ROOT"/version || exit 2"#,
    );
    dir.hookrig(&["explain", "Bash", "ls"])
        .says("denied by hook");
}
