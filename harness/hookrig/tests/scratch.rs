//! What a hook finds around it, and what it leaves.

mod copy;
mod secrets;

use std::fs;

use crate::support::{Ran, TestDir, one_call};

/// A suite that passes when the shell test holds inside the hook.
fn holds(test: &str) -> String {
    one_call(&format!("{test} && exit 2; exit 0"), "outcome: denied")
}

#[test]
fn a_hook_gets_none_of_the_callers_secrets() {
    let dir = TestDir::new();
    dir.write(
        "a.case.yaml",
        &format!(
            "env: {{GIVEN: 1}}\n{}",
            holds(r#"[ -z "$API_TOKEN" ] && [ "$GIVEN" = 1 ] && [ "$HOME" = {{home}} ]"#)
        ),
    );
    Ran::of(dir.command(&["run"]).env("API_TOKEN", "secret")).exits(0);
}

#[test]
fn cases_do_not_see_each_other() {
    let step = "steps: [{tool: Bash, input: {command: ls}, expect: {outcome: allowed}}]";
    let suite = format!(
        "project: .\nhook: 'for f in seen ~/seen \"$TMPDIR/seen\"; do [ -e $f ] && exit 2; touch $f; done'\ncases: [{{name: a, {step}}}, {{name: b, {step}}}]"
    );
    let dir = TestDir::new();
    dir.write("a.case.yaml", &suite)
        .hookrig(&["run", "--jobs", "1"])
        .exits(0);
    assert!(!dir.path("seen").exists());
    assert_eq!(fs::read_dir(dir.tmp()).unwrap().count(), 0);
}

#[test]
fn a_project_is_copied_but_for_what_git_ignores() {
    let dir = TestDir::new();
    for file in [
        "top.txt",
        "scripts/a.sh",
        "data/big.txt",
        "secret.log",
        "node_modules/x/a.js",
        ".git/HEAD",
        ".claude/settings.local.json",
    ] {
        dir.write(file, "{}");
    }
    let test = "[ -f top.txt ] && [ -f scripts/a.sh ] && [ -f node_module?/x/a.js ] && [ -f dat?/big.txt ] && [ ! -e *.log ] && [ ! -e .claude/*local* ] && grep -q main .git/HEAD";
    dir.write(".gitignore", "*.log\nnode_modules\n")
        .write("a.case.yaml", &format!("project: .\n{}", holds(test)))
        .hookrig(&["run"])
        .exits(0);
}

#[test]
fn a_path_that_was_left_out_suggests_include() {
    let dir = TestDir::new();
    dir.write("guard.sh", "cat rules/list || exit 1; exit 2")
        .write(".gitignore", "rules")
        .write("rules/list", "x");
    let suite = format!("project: .\n{}", one_call("sh guard.sh", "outcome: denied"));
    dir.write("a.case.yaml", &suite)
        .hookrig(&["run"])
        .exits(1)
        .says("include: [rules]");
    dir.write("a.case.yaml", &format!("include: [rules]\n{suite}"))
        .hookrig(&["run"])
        .exits(0);
}

#[test]
fn the_callers_settings_count_only_with_user() {
    let dir = TestDir::new();
    dir.write(
        "../home/.claude/settings.json",
        r#"{"permissions": {"deny": ["Bash(ls)"]}}"#,
    )
    .write("a.case.yaml", &one_call("exit 0", "outcome: allowed"));
    dir.hookrig(&["run"]).exits(0);
    dir.hookrig(&["run", "--user"])
        .exits(1)
        .says("deny rule Bash(ls)");
}

#[test]
fn an_allowed_write_stays_inside_the_scratch_directories() {
    let dir = TestDir::new();
    let write = |path: &str| {
        format!(
            "  - {{tool: Write, input: {{file_path: '{path}', content: x}}, user: approve, expect: {{outcome: allowed}}}}\n"
        )
    };
    let steps = write(dir.path("direct").to_str().unwrap()) + &write("out/linked");
    dir.write(
        "a.case.yaml",
        &format!("links: {{out: '{{{{suite}}}}'}}\ncases:\n- name: a\n  steps:\n{steps}"),
    )
    .hookrig(&["run"])
    .exits(0);
    assert!(!dir.path("direct").exists() && !dir.path("linked").exists());
}

#[rstest::rstest]
#[case::same_size("printf b > kept", r#"[ "$(cat kept)" = a ]"#)]
#[case::mode("chmod 777 kept", "[ ! -x kept ]")]
#[case::directory_mode("chmod +t .", "[ ! -k . ]")]
#[case::removed("rm kept", "[ -e kept ]")]
#[case::beside_the_transcript(
    "touch $(echo ~/.claude/projects/*)/new",
    "! ls ~/.claude/projects/*/new"
)]
#[hookrig_test_macros::needs(namespaces)]
#[case::by_path(
    r#"echo "$PWD" >> {{suite}}/log"#,
    r#"! grep -qs "$PWD" {{suite}}/log"#
)]
#[case::later(
    "(sleep 0.05; touch late) >/dev/null 2>&1 &",
    "sleep 0.1; [ ! -e late ]"
)]
#[case::by_a_daemon(
    "setsid sh -c 'sleep 0.05; touch late' >/dev/null 2>&1 & sleep 0.02",
    "sleep 0.1; [ ! -e late ]"
)]
fn cases_of_one_world_each_start_afresh(#[case] change: &str, #[case] is_fresh: &str) {
    let step = serde_json::json!({"tool": "Bash", "input": {"command": "ls"}, "expect": {"outcome": "allowed"}});
    let cases = ["a", "b", "c"].map(|name| serde_json::json!({"name": name}));
    let suite = serde_json::json!({"files": {"kept": "a"}, "hook": format!("{is_fresh} || exit 2; {change}"), "steps": [step], "cases": cases});
    TestDir::new()
        .write("a.case.json", &suite.to_string())
        .hookrig(&["run", "--jobs", "1"])
        .exits(0);
}
