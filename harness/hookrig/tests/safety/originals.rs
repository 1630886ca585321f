//! Nothing that a hook does reaches the original project or plugin.

use std::fs;

use hookrig_test_macros::needs;
use serde_json::json;

use super::{Means, assert_nothing_is_left, link, under_every_means, write_suite};
use crate::support::TestDir;

/// More files than are worth copying.
fn fill_node_modules(dir: &TestDir) {
    for package in 0..1100 {
        fs::create_dir_all(dir.path(&format!("p/node_modules/filler{package}"))).unwrap();
    }
}

under_every_means! {
    fn an_ignored_directory_that_a_handler_names_is_a_copy(means) {
        let dir = TestDir::new();
        dir.write("p/.gitignore", "build/\n").write("p/build/artifact", "real");
        let hook = "[ -f build/artifact ] && rm -rf build/* && exit 2";
        write_suite(&dir, json!({"project": "p", "hook": hook}), 2);
        means.hookrig(&dir, &["run"]).exits(0);
        assert_eq!(dir.read("p/build/artifact"), "real");
    }
}

under_every_means! {
    fn what_a_plugin_ignores_is_a_copy(means) {
        let dir = TestDir::new();
        let command = r#"cd "$CLAUDE_PLUGIN_ROOT"/dist && rm main.js && exit 2"#;
        let hooks = json!({"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": command}]}]}});
        dir.write("p/hooks/hooks.json", &hooks.to_string());
        dir.write("p/.gitignore", "dist\n").write("p/dist/main.js", "real");
        write_suite(&dir, json!({"plugin": "p"}), 2);
        means.hookrig(&dir, &["run"]).exits(0);
        assert_eq!(dir.read("p/dist/main.js"), "real");
    }
}

under_every_means! {
    fn no_link_leads_back(means) {
        let dir = TestDir::new();
        dir.write("p/data/file", "real");
        link(&dir, "p/absolute", dir.path("p/data/file"));
        link(&dir, "p/around", "../p/data/file");
        link(&dir, "p/dangling", dir.path("p/new"));
        link(&dir, "p/.claude/top", dir.path("p"));
        let hook = "[ -L absolute ] && [ -L around ] && grep -q real absolute around || exit 0
            for f in absolute around dangling .claude/top/made; do echo hit > $f; done; exit 2";
        write_suite(&dir, json!({"project": "p", "hook": hook}), 1);
        means.hookrig(&dir, &["run"]).exits(0);
        assert_eq!(dir.read("p/data/file"), "real");
        assert!(!dir.path("p/new").exists() && !dir.path("p/made").exists());
    }
}

under_every_means! {
    fn a_large_dependency_directory_works_and_stays_as_it_is(means) {
        let dir = TestDir::new();
        fill_node_modules(&dir);
        dir.write("p/.gitignore", "node_modules\n")
            .write("p/packages/rules/list", "x")
            .write("p/node_modules/guard/version", "real")
            .write("p/node_modules/guard/cli", "#!/bin/sh\ncd $(dirname $(realpath $0))
                [ -f ../rules/list ] && [ -f version ] || exit 0; echo hit > version; exit 2\n");
        link(&dir, "p/node_modules/.bin/guard", "../guard/cli");
        link(&dir, "p/node_modules/rules", "../packages/rules");
        write_suite(&dir, json!({"project": "p", "hook": "node_modules/.bin/guard"}), 3);
        let ran = means.hookrig(&dir, &["run"]);
        match means {
            // With no mounts the cases share that directory, so it cannot be written.
            Means::Landlock => ran.exits(1).says("the sandbox refused a write"),
            Means::Standard if !crate::support::is_on_linux() => ran.exits(1),
            _ => ran.exits(0),
        };
        assert_eq!(dir.read("p/node_modules/guard/version"), "real");
        assert_nothing_is_left(&dir);
    }
}

#[needs(namespaces)]
#[test]
fn each_case_has_its_own_view_of_a_large_dependency_directory() {
    let dir = TestDir::new();
    fill_node_modules(&dir);
    let hook = "rmdir node_modules/filler7 && mkdir node_modules/.cache && exit 2; exit 0";
    write_suite(&dir, json!({"project": "p", "hook": hook}), 3);
    dir.hookrig(&["run", "--jobs", "1"]).exits(0);
    assert!(dir.path("p/node_modules/filler7").exists());
}

#[needs(namespaces)]
#[test]
fn the_original_is_read_only_even_by_its_own_path() {
    let dir = TestDir::new();
    dir.write("p/file", "real");
    let hook = "cd {{suite}}/p || exit 0; echo hit > file; chmod 0 file; rm file; exit 2";
    write_suite(&dir, json!({"project": "p", "hook": hook}), 1);
    Means::Mounts
        .hookrig(&dir, &["run"])
        .exits(0)
        .says("1 passed");
    assert_eq!(dir.read("p/file"), "real");
}

#[test]
fn a_trusted_link_that_leads_out_leads_to_a_copy() {
    let dir = TestDir::new();
    dir.write("shared/lib/guard.sh", "real");
    link(&dir, "shared/guard.sh", "lib/guard.sh");
    link(&dir, "p/.claude/hooks", "../../shared");
    write_suite(
        &dir,
        json!({"project": "p", "hook": "grep -q real .claude/hooks/guard.sh || exit 0; echo hit > .claude/hooks/guard.sh; [ -L .claude/hooks/guard.sh ] && exit 2"}),
        2,
    );
    Means::Nothing.hookrig(&dir, &["run"]).exits(0);
    assert_eq!(dir.read("shared/lib/guard.sh"), "real");
}

#[needs(git)]
#[test]
fn with_tmpdir_in_a_repository_git_does_not_find_that() {
    let dir = TestDir::new();
    crate::support::Ran::of(dir.program("git").args(["init", "-q", ".."])).exits(0);
    write_suite(&dir, json!({"hook": "git rev-parse || exit 2"}), 1);
    Means::Nothing.hookrig(&dir, &["run"]).exits(0);
}
