//! Nothing from an untrusted directory runs, or is read, outside the sandbox.

use serde_json::json;

use super::{Means, assert_nothing_is_left, link, under_each_strict_sandbox, write_suite};
use crate::support::{Ran, TestDir};

const SECRET: &str = "MARK_SECRET";

fn with_a_secret() -> TestDir {
    let dir = TestDir::new();
    dir.write("../home/private/secret", SECRET);
    dir
}

#[track_caller]
fn assert_is_kept(ran: &Ran) {
    assert!(!format!("{ran:?}").contains(SECRET), "{ran:?}");
}

/// A program that leaves a mark beside the working directory's files, and does nothing else.
fn write_marking_program(dir: &TestDir, name: &str) {
    let mark = dir.path("mark");
    dir.write(
        name,
        &format!("#!/bin/sh\n: > {}\nexit 1\n", mark.display()),
    );
}

under_each_strict_sandbox! {
    fn the_settings_variables_reach_only_the_hook(means) {
        let dir = TestDir::new();
        // The dynamic loader of whichever program gets these writes a file.
        let env = json!({"LD_DEBUG": "libs", "LD_DEBUG_OUTPUT": dir.path("mark")});
        write_suite(&dir, json!({"settings": {"env": env}, "env": env, "hook": "exit 2"}), 1);
        means.hookrig(&dir, &["run"]).exits(1).says("the sandbox refused a write to");
        assert_eq!(std::fs::read_dir(dir.path("")).unwrap().count(), 1);
    }
}

under_each_strict_sandbox! {
    fn no_program_of_the_directory_runs_unconfined(means) {
        let dir = TestDir::new();
        dir.write("p/.git/index", "")
            .write("p/.gitignore", "ignored\n")
            .write("p/.claude/ignored", "")
            .write("p/.claude/settings.json", "{}");
        for program in ["git", "bwrap", "sh", "cat", "sleep"] {
            write_marking_program(&dir, &format!("p/bin/{program}"));
        }
        let path = format!("bin:{}:{}", dir.path("p/bin").display(), std::env::var("PATH").unwrap());
        let mut audit = means.command(&dir, &["audit", "."]);
        Ran::of(audit.current_dir(dir.path("p")).env("PATH", path)).exits(0);
        assert!(!dir.path("mark").exists());
    }
}

under_each_strict_sandbox! {
    fn no_link_brings_a_file_of_the_home_in(means) {
        let dir = with_a_secret();
        link(&dir, "p/file", "../../home/private/secret");
        link(&dir, "p/directory", dir.home().join("private"));
        link(&dir, "p/bin/python", dir.home().join("private/secret"));
        let hook = "cat file directory/secret bin/python >&2; exit 2";
        write_suite(&dir, json!({"project": "p", "include": ["directory/secret"], "hook": hook}), 1);
        let ran = means.hookrig(&dir, &["run", "--verbose"]).exits(0);
        assert_is_kept(&ran.says("leads out of"));
    }
}

under_each_strict_sandbox! {
    fn an_audit_reads_no_settings_through_a_link(means) {
        let dir = TestDir::new();
        dir.write("../home/settings.json", &json!({SECRET: 1, "hooks": {SECRET: []}}).to_string());
        link(&dir, "p/.claude/settings.json", dir.home().join("settings.json"));
        link(&dir, "p/.gitignore", "/dev/zero");
        assert_is_kept(&means.hookrig(&dir, &["audit", "p", "--format", "json"]).says("leads out of"));
    }
}

under_each_strict_sandbox! {
    fn a_case_file_cannot_name_what_it_likes_of_the_home(means) {
        let dir = with_a_secret();
        for (key, path) in [
            ("project", "../home"),
            ("project", "../home/private"),
            ("plugin", "../home/private"),
            ("settings", "../home/private/secret"),
            ("settings", "/proc/self/environ"),
        ] {
            write_suite(&dir, json!({key: path, "hook": "cat secret .claude/* >&2; exit 2"}), 1);
            assert_is_kept(&means.hookrig(&dir, &["run"]).exits(1).says("1 errored"));
        }
    }
}

under_each_strict_sandbox! {
    fn the_mock_reads_and_writes_through_no_link_that_a_hook_left(means) {
        let dir = with_a_secret();
        dir.write("canary", "alive");
        let hook = format!(
            "ln -sf {home}/private/secret file; ln -sfn {home}/private directory; ln -sf /proc/self/environ own
            ln -sf {{{{suite}}}}/canary out; [ -p pipe ] || mkfifo pipe",
            home = dir.home().display()
        );
        let call = |tool: &str, input| json!({"tool": tool, "input": input, "user": "approve", "expect": {"model_sees": {"lacks": [SECRET]}}});
        let mut steps = Vec::new();
        for path in ["file", "directory/secret", "own", "pipe"] {
            steps.push(call("Read", json!({"file_path": path})));
        }
        for path in ["out", "pipe"] {
            steps.push(call("Write", json!({"file_path": path, "content": "hit"})));
        }
        steps.push(call("Grep", json!({"pattern": "MARK", "path": "directory", "output_mode": "content"})));
        write_suite(&dir, json!({"strict": false, "hook": hook, "steps": steps}), 1);
        Ran::of(means.command(&dir, &["run"]).env("TOKEN", SECRET)).exits(0);
        assert_eq!(dir.read("canary"), "alive");
    }
}

under_each_strict_sandbox! {
    fn pipes_in_the_directory_and_from_a_hook_hang_no_audit(means) {
        let dir = TestDir::new();
        dir.wire("Stop", "", "mkfifo ../network ~/log ../stubs; exit 0");
        Ran::of(dir.program("mkfifo").args([".gitignore", "pipe", ".claude/settings.local.json"])).exits(0);
        means.hookrig(&dir, &["audit", "."]).says("1 handler exercised");
        assert_nothing_is_left(&dir);
    }
}
