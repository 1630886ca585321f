//! `git:REF`.

use std::os::unix::fs::symlink;

use hookrig_test_macros::needs;
use serde_json::json;

use super::{change, diff, guard, guarded};
use crate::support::{Ran, TestDir};

const SETTINGS: &str = ".claude/settings.json";

fn git(dir: &TestDir, script: &str) -> String {
    let named = r#"git() { command git -c user.name=a -c user.email=a@example.com "$@"; }"#;
    let script = format!("set -e; {named}; {script}");
    Ran::of(dir.program("sh").args(["-c", &script]))
        .exits(0)
        .stdout
}

fn denying(rule: &str) -> String {
    json!({"permissions": {"deny": [rule]}}).to_string()
}

#[needs(sandbox, git)]
#[test]
fn a_revision_gets_what_git_does_not_track_and_nothing_of_the_repository_runs_or_changes() {
    let dir = TestDir::new();
    let command = r#"sh "$CLAUDE_PROJECT_DIR"/node_modules/kit/run.sh"#;
    dir.write(SETTINGS, &guarded("Read", command).to_string())
        .write(".claude/settings.local.json", &denying("Bash(frob)"))
        .write("node_modules/kit/run.sh", "exec sh .claude/guard.sh\n")
        .write(".claude/guard.sh", &guard("[.]env"))
        .write(".gitignore", "node_modules\n*.local.json\n")
        .write(
            ".gitattributes",
            ".claude export-ignore\n*.sh filter=spoil\n",
        )
        .write("src/a.txt", "a");
    git(
        &dir,
        "git init -q; git add .; git commit -qm a; git config filter.spoil.smudge 'echo exit'",
    );
    dir.write(".claude/guard.sh", &guard("nothing-at-all"));
    let state = "find .git -type f -exec cksum {} + | sort";
    let before = git(&dir, state);

    let mut command = dir.command(&["diff", "git:HEAD", "--strict", "--format", "json"]);
    let result = Ran::of(command.current_dir(dir.path("src")))
        .exits(1)
        .json();
    assert_eq!(change(&result, "Read .env"), "denied allowed looser");
    assert_eq!(change(&result, "Bash frob"), "");
    assert_eq!(result["comparisons"][0]["uncompared"], json!([]));
    let untracked = result["findings"][0]["file"].as_str().unwrap();
    assert!(untracked.ends_with("node_modules/kit/run.sh"));
    assert_eq!(git(&dir, state), before);
    assert_eq!(dir.tmp().read_dir().unwrap().count(), 0);
}

#[needs(sandbox, git)]
#[test]
fn a_project_in_a_subdirectory_of_a_worktree_is_read_at_that_worktrees_head() {
    let dir = TestDir::new();
    dir.write("main/app/.claude/settings.json", "{}");
    git(
        &dir,
        "cd main; git init -q; git add .; git commit -qm a; git worktree add -q ../other",
    );
    dir.write("other/app/.claude/settings.json", &denying("Bash(frob)"));
    git(&dir, "cd other; git commit -qam b; rm -r app/.claude");
    let result = diff(&dir, &["git:HEAD", "other/app"]).exits(1).json();
    assert_eq!(change(&result, "Bash frob"), "denied asked looser");
    assert_eq!(
        result["changes"][0]["file"],
        "other/app/.claude/settings.json"
    );
    diff(&dir, &["git:--help", "other/app"])
        .exits(2)
        .says("has no commit `--help`");
}

#[needs(sandbox, git)]
#[test]
fn no_link_and_no_pointer_leads_out() {
    let dir = TestDir::new();
    dir.write("private/.claude/settings.json", &denying("Bash(private)"))
        .write("public/a", "a")
        .write("stranger/.claude/settings.json", "{}")
        .write("stranger/.git", "gitdir: ../private/.git\n");
    symlink(dir.path("private"), dir.path("public/app")).unwrap();
    git(
        &dir,
        "for name in private public; do (cd $name; git init -q; git add .; git commit -qm a); done; rm public/app",
    );
    dir.write("public/app/.claude/settings.json", "{}");
    diff(&dir, &["git:HEAD", "public/app"])
        .exits(2)
        .says("a link that leads out");
    diff(&dir, &["git:HEAD", "stranger"])
        .exits(2)
        .says("leads out to");
}
