//! The copy of a project: which files a hook sees, at which path, and what becomes of links.

use std::fs;
use std::os::unix::fs::symlink;

use hookrig_test_macros::needs;
use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{Ran, TestDir};

fn shell(dir: &TestDir, script: &str) {
    Ran::of(dir.program("sh").args(["-ec", script])).exits(0);
}

/// Writes two cases for a project, which pass if this script runs to its end in a hook.
fn write_suite(dir: &TestDir, project: &str, script: &str) {
    let hook = format!("(set -ex\n{script}\n); [ $? = 0 ] && exit 2; exit 1");
    let steps =
        json!([{"tool": "Bash", "input": {"command": "ls"}, "expect": {"outcome": "denied"}}]);
    let cases = json!([{"name": "a"}, {"name": "b"}]);
    let suite = json!({"project": project, "hook": hook, "steps": steps, "cases": cases});
    dir.write("a.case.json", &suite.to_string());
}

/// Unconfined, so that nothing but the copy keeps a hook from the real files.
fn run(dir: &TestDir, mounts: &str) -> Ran {
    let mut command = dir.command(&["run", "a.case.json", "--jobs", "1", "--no-sandbox"]);
    Ran::of(command.env("HOOKRIG_MOUNTS", mounts))
}

fn fill(dir: &TestDir, directory: &str, entries: usize) {
    for entry in 0..entries {
        dir.write(&format!("{directory}/filler/{entry}"), "");
    }
}

#[needs(git)]
#[test]
fn a_subproject_sees_its_repository_under_the_real_names() {
    let dir = TestDir::new();
    for file in [
        "apps/web/new",
        "apps/web/a.log",
        "lib/forced.log",
        "out/forced",
        "out/built",
        "node_modules/a",
    ] {
        dir.write(&format!("my code/plain/shop/{file}"), "");
    }
    dir.write(
        "my code/plain/shop/.gitignore",
        "*.log\nout/\nnode_modules\n",
    );
    shell(
        &dir,
        "cd my*/plain/shop; git init -q; git add -f lib out/forced",
    );
    let script = r#"[ "$(git rev-parse --show-prefix)" = apps/web/ ]
        case $PWD in *' '*/shop/apps/web) ;; *) false; esac
        [ "$(echo *)" = new ]
        cd ../..
        [ "$(echo ???/* n*/*)" = 'lib/forced.log out/forced node_modules/a' ]"#;
    write_suite(
        &dir,
        "my code/plain/shop/apps/web",
        &script.replace("out/", "ou''t/"),
    );
    run(&dir, "").exits(0);
}

#[rstest]
fn a_package_of_a_pnpm_workspace_works_and_changes_nothing(
    #[values(0, 1100)] filler: usize,
    #[values("", "off")] mounts: &str,
) {
    let dir = TestDir::new();
    let store = "node_modules/.pnpm";
    dir.write(&format!("{store}/kit@1/node_modules/kit/main"), "real")
        .write(&format!("{store}/dep@1/node_modules/dep/main"), "real")
        .write("lib/main", "real")
        .write("app/node_modules/own", "");
    fill(&dir, "app/node_modules", filler);
    let link = |name: &str, target: &str| symlink(target, dir.path(name)).unwrap();
    link(
        &format!("{store}/kit@1/node_modules/dep"),
        "../../dep@1/node_modules/dep",
    );
    link(
        "app/node_modules/kit",
        &format!("../../{store}/kit@1/node_modules/kit"),
    );
    link("app/node_modules/lib", dir.path("lib").to_str().unwrap());
    link(
        "app/node_modules/dangling",
        dir.path("new").to_str().unwrap(),
    );
    let script = "cd node_modules; [ -L kit ]
        for file in kit/../dep/main lib/main; do grep real $file; echo hit >> $file || true; done
        echo hit > dangling || true";
    write_suite(&dir, "app", script);
    run(&dir, mounts).exits(0);
    assert_eq!(dir.read("lib/main"), "real");
    assert_eq!(
        dir.read(&format!("{store}/dep@1/node_modules/dep/main")),
        "real"
    );
    assert!(!dir.path("new").exists());
}

/// By its size, the filler is copied, is in a mount of the project's copy, or is mounted itself.
#[rstest]
fn each_case_starts_afresh_in_a_large_project(
    #[values("", "off")] mounts: &str,
    #[values(60, 200, 600)] entries: usize,
) {
    let dir = TestDir::new();
    fill(&dir, "p", entries);
    let script = "[ ! -s filler/1 ]; [ ! -x filler/2 ]; [ ! -e new ]
        echo x > filler/1; chmod +x filler/2; rm filler/3; touch new";
    write_suite(&dir, "p", script);
    run(&dir, mounts).exits(0);
    assert_eq!(dir.read("p/filler/1") + &dir.read("p/filler/3"), "");
    assert_eq!(fs::read_dir(dir.tmp()).unwrap().count(), 0);
}

#[rstest]
fn init_notices_what_a_hook_writes_and_removes_in_a_large_project(
    #[values(200, 600)] entries: usize,
) {
    let dir = TestDir::new();
    fill(&dir, ".", entries);
    dir.write("stale/lock", "x");
    dir.wire(
        "SessionStart",
        "",
        "echo ready > filler/7; rm -rf stale filler/9",
    );
    dir.hookrig(&["init"]).exits(0);
    let suite = dir.read("hooks.case.yaml");
    assert!(
        ["filler/7", "filler/9", "stale/lock"]
            .iter()
            .all(|name| suite.contains(name)),
        "{suite}"
    );
    assert!(!suite.contains("filler/8"), "{suite}");
}

#[test]
fn prepare_runs_once_whatever_the_runtimes_and_includes() {
    let dir = TestDir::new();
    let count = dir.home().join("count");
    let case = |name: &str, include: Value, check: &str| json!({"name": name, "include": include, "steps": [{"say": "x", "expect": {"check": check}}]});
    let suite = json!({
        "project": ".",
        "runtime": ["claude-code", "codex"],
        "prepare": format!("echo x >> {}", count.display()),
        "cases": [case("a", json!([]), "test ! -e data"), case("b", json!(["data"]), "test -e data/a")],
    });
    dir.write(".gitignore", "data").write("data/a", "");
    dir.write("a.case.json", &suite.to_string());
    run(&dir, "").exits(0).says("4 passed");
    assert_eq!(fs::read_to_string(count).unwrap(), "x\n");
}

#[rstest]
#[needs(git)]
#[case::usual("git init -q", "")]
#[needs(git)]
#[case::sha256("git init -q --object-format=sha256", "")]
#[needs(git)]
#[case::compressed("git init -q", "git update-index --index-version 4")]
#[needs(git)]
#[case::split("git init -q", "git update-index --split-index")]
fn run_finds_tracked_case_files_and_enters_no_other_repository(
    #[case] init: &str,
    #[case] then: &str,
) {
    let dir = TestDir::new();
    let suite = "cases: [{name: a, table: {passed: [ls]}}]";
    for name in [
        "env/forced",
        "env/forced-too",
        "env/ignored",
        "new",
        "nested/theirs",
    ] {
        dir.write(&format!("{name}.case.yaml"), suite);
    }
    dir.write(".gitignore", "env");
    shell(
        &dir,
        &format!("{init}; git init -q nested; git add -f env/forced*; git add -N new*; {then}"),
    );
    let listed = dir.hookrig(&["run", "--list"]).exits(0).stdout;
    let files: Vec<_> = listed
        .lines()
        .filter_map(|line| line.split('.').next())
        .collect();
    assert_eq!(files, ["env/forced-too", "env/forced", "new"]);
    dir.hookrig(&["run", "--list", "nested"])
        .exits(0)
        .says("theirs");
}
