//! A fault of the machine never becomes a pass.

use hookrig_test_macros::needs;
use rstest::rstest;
use serde_json::{Value, json};

use super::{Means, under_every_means, write_suite};
use crate::support::{Ran, TestDir};

/// Runs the suite with a file system of its own at TMPDIR.
fn run_on_tmpfs(dir: &TestDir, means: Means, options: &str) -> Ran {
    let inner = means.command(dir, &["run"]);
    let script = format!(r#"mount -t tmpfs -o {options} tmpfs "$TMPDIR" && exec "$@""#);
    let mut outer = dir.program("unshare");
    outer.args(["-rm", "sh", "-c", &script, "sh"]);
    outer.arg(inner.get_program()).args(inner.get_args());
    outer.envs(
        inner
            .get_envs()
            .filter_map(|(name, value)| Some((name, value?))),
    );
    Ran::of(&mut outer)
}

fn allowed_write(content: &str) -> Value {
    let input = json!({"file_path": "a.txt", "content": content});
    json!({"tool": "Write", "input": input, "user": "approve", "expect": {"outcome": "allowed"}})
}

#[rstest]
#[case::standard(Means::Standard)]
#[case::nothing(Means::Nothing)]
#[needs(bubblewrap)]
#[case::bubblewrap(Means::Bubblewrap)]
#[needs(landlock)]
#[case::landlock(Means::Landlock)]
#[needs(namespaces)]
fn a_full_disk_errors_the_case(#[case] means: Means) {
    let dir = TestDir::new();
    let by_a_call = json!({"steps": [allowed_write(&"x".repeat(200_000))]});
    let by_a_hook = json!({"hook": "head -c 200000 /dev/zero > big; exit 2"});
    for suite in [by_a_call, by_a_hook] {
        write_suite(&dir, suite, 1);
        means.hookrig(&dir, &["run"]).exits(0);
        run_on_tmpfs(&dir, means, "size=64k")
            .exits(1)
            .says("1 errored")
            .says("(TMPDIR)");
    }
}

#[needs(namespaces)]
#[test]
fn a_noexec_tmpdir_works_or_is_named() {
    let dir = TestDir::new();
    write_suite(
        &dir,
        json!({"files": {"g": "#!/bin/sh\nexit 2\n"}, "hook": "./g"}),
        1,
    );
    run_on_tmpfs(&dir, Means::Standard, "noexec").exits(0);
    run_on_tmpfs(&dir, Means::Nothing, "noexec")
        .exits(1)
        .says("noexec. Set TMPDIR");
}

under_every_means! {
    fn an_odd_tmpdir_works(means) {
        let dir = TestDir::new();
        dir.write("g.sh", "exit 2").write("a b:c/x", "").write(".claude/tmp/x", "");
        super::link(&dir, "linked", dir.tmp());
        write_suite(&dir, json!({"project": ".", "hook": "[ -f $PWD/g.sh ] && sh $PWD/g.sh"}), 1);
        for tmpdir in ["", ".", "linked/", "a b:c", ".claude/tmp"] {
            Ran::of(means.command(&dir, &["run"]).env("TMPDIR", tmpdir)).exits(0);
        }
    }
}

#[rstest]
fn a_tmpdir_that_is_no_directory_is_named(#[values("missing", "a.case.json")] tmpdir: &str) {
    let dir = TestDir::new();
    write_suite(&dir, json!({"hook": "exit 2"}), 1);
    Ran::of(dir.command(&["run"]).env("TMPDIR", tmpdir))
        .exits(1)
        .says(&format!("{tmpdir} (TMPDIR)"));
}
