//! Nothing from an untrusted directory runs, or is read, outside the sandbox.

use serde_json::json;

use super::{Means, assert_nothing_is_left, link, under_each_strict_sandbox, write_suite};
use crate::support::{Desk, Ran};

const SECRET: &str = "MARK_SECRET";

fn with_a_secret() -> Desk {
    let desk = Desk::new();
    desk.write("../home/private/secret", SECRET);
    desk
}

#[track_caller]
fn assert_is_kept(ran: &Ran) {
    assert!(!format!("{ran:?}").contains(SECRET), "{ran:?}");
}

/// A program that leaves a mark beside the working directory's files, and does nothing else.
fn write_marking_program(desk: &Desk, name: &str) {
    let mark = desk.path("mark");
    desk.write(
        name,
        &format!("#!/bin/sh\n: > {}\nexit 1\n", mark.display()),
    );
}

under_each_strict_sandbox! {
    fn the_settings_variables_reach_only_the_hook(means) {
        let desk = Desk::new();
        // The dynamic loader of whichever program gets these writes a file.
        let env = json!({"LD_DEBUG": "libs", "LD_DEBUG_OUTPUT": desk.path("mark")});
        write_suite(&desk, json!({"settings": {"env": env}, "env": env, "hook": "exit 2"}), 1);
        means.hookrig(&desk, &["run"]).exits(1).says("the sandbox refused a write to");
        assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 1);
    }
}

under_each_strict_sandbox! {
    fn no_program_of_the_directory_runs_unconfined(means) {
        let desk = Desk::new();
        desk.write("p/.git/index", "")
            .write("p/.gitignore", "ignored\n")
            .write("p/.claude/ignored", "")
            .write("p/.claude/settings.json", "{}");
        for program in ["git", "bwrap", "sh", "cat", "sleep"] {
            write_marking_program(&desk, &format!("p/bin/{program}"));
        }
        let path = format!("bin:{}:{}", desk.path("p/bin").display(), std::env::var("PATH").unwrap());
        let mut audit = means.command(&desk, &["audit", "."]);
        Ran::of(audit.current_dir(desk.path("p")).env("PATH", path)).exits(0);
        assert!(!desk.path("mark").exists());
    }
}

under_each_strict_sandbox! {
    fn no_link_brings_a_file_of_the_home_in(means) {
        let desk = with_a_secret();
        link(&desk, "p/file", "../../home/private/secret");
        link(&desk, "p/directory", desk.home().join("private"));
        link(&desk, "p/bin/python", desk.home().join("private/secret"));
        let hook = "cat file directory/secret bin/python >&2; exit 2";
        write_suite(&desk, json!({"project": "p", "include": ["directory/secret"], "hook": hook}), 1);
        let ran = means.hookrig(&desk, &["run", "--verbose"]).exits(0);
        assert_is_kept(&ran.says("leads out of"));
    }
}

under_each_strict_sandbox! {
    fn an_audit_reads_no_settings_through_a_link(means) {
        let desk = Desk::new();
        desk.write("../home/settings.json", &json!({SECRET: 1, "hooks": {SECRET: []}}).to_string());
        link(&desk, "p/.claude/settings.json", desk.home().join("settings.json"));
        link(&desk, "p/.gitignore", "/dev/zero");
        assert_is_kept(&means.hookrig(&desk, &["audit", "p", "--format", "json"]).says("leads out of"));
    }
}

under_each_strict_sandbox! {
    fn a_case_file_cannot_name_what_it_likes_of_the_home(means) {
        let desk = with_a_secret();
        for (key, path) in [
            ("project", "../home"),
            ("project", "../home/private"),
            ("plugin", "../home/private"),
            ("settings", "../home/private/secret"),
            ("settings", "/proc/self/environ"),
        ] {
            write_suite(&desk, json!({key: path, "hook": "cat secret .claude/* >&2; exit 2"}), 1);
            assert_is_kept(&means.hookrig(&desk, &["run"]).exits(1).says("1 errored"));
        }
    }
}

under_each_strict_sandbox! {
    fn the_mock_reads_and_writes_through_no_link_that_a_hook_left(means) {
        let desk = with_a_secret();
        desk.write("canary", "alive");
        let hook = format!(
            "ln -sf {home}/private/secret file; ln -sfn {home}/private directory; ln -sf /proc/self/environ own
            ln -sf {{{{suite}}}}/canary out; [ -p pipe ] || mkfifo pipe",
            home = desk.home().display()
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
        write_suite(&desk, json!({"strict": false, "hook": hook, "steps": steps}), 1);
        Ran::of(means.command(&desk, &["run"]).env("TOKEN", SECRET)).exits(0);
        assert_eq!(desk.read("canary"), "alive");
    }
}

under_each_strict_sandbox! {
    fn pipes_in_the_directory_and_from_a_hook_hang_no_audit(means) {
        let desk = Desk::new();
        desk.wire("Stop", "", "mkfifo ../network ~/log ../stubs; exit 0");
        Ran::of(desk.program("mkfifo").args([".gitignore", "pipe", ".claude/settings.local.json"])).exits(0);
        means.hookrig(&desk, &["audit", "."]).says("1 handler exercised");
        assert_nothing_is_left(&desk);
    }
}
