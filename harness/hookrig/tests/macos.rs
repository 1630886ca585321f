//! The path that a Mac takes, on Linux: no `/proc`, no mounts of hookrig's own, no seccomp, and `sandbox-exec`.
//!
//! A stand-in plays `sandbox-exec`. So these show that hookrig drives it, and not that macOS accepts the profile.

use hookrig_test_macros::needs;
use rstest::rstest;

use crate::support::{BINARY, Ran, TestDir, one_call};

/// Makes the test's directories read-only but for the first parameter, which is the case's own, and cuts the network.
const CONFINING: &str = r#"#!/bin/sh
export PATH=/usr/bin:/bin:/usr/sbin:/sbin
root=${4#PATH0=}
while [ "$1" = -p ] || [ "$1" = -D ]; do shift 2; done
exec unshare --mount --net sh -ec '
mount -n --bind "$0" "$0"
mount -n --rbind TOP TOP
mount -n -o remount,bind,ro TOP TOP
exec "$@"' "$root" "$@"
"#;

const CONFINING_NOTHING: &str = r#"#!/bin/sh
while [ "$1" = -p ] || [ "$1" = -D ]; do shift 2; done
exec "$@"
"#;

fn on_a_mac(dir: &TestDir, sandbox_exec: &str, args: &[&str]) -> Ran {
    let top = dir.home().with_file_name("");
    dir.write(
        "../bin/sandbox-exec",
        &sandbox_exec.replace("TOP", top.to_str().unwrap()),
    );
    let path = format!(
        "{}:{}",
        top.join("bin").display(),
        std::env::var("PATH").unwrap()
    );
    let without_proc = r#"mount -t tmpfs none /proc && exec "$@""#;
    let mut command = dir.program("unshare");
    command
        .args(["-rm", "sh", "-c", without_proc, "sh", BINARY])
        .args(args);
    command
        .env("PATH", path)
        .env("HOOKRIG_MOUNTS", "off")
        .env("HOOKRIG_SANDBOX", "seatbelt");
    Ran::of(&mut command)
}

fn guarded_project() -> TestDir {
    let dir = TestDir::new();
    let guard = "grep -q 'git push --force' || exit 0\necho 'no force pushes' >&2\nexit 2\n";
    dir.wire("PreToolUse", "Bash", r#"sh "$CLAUDE_PROJECT_DIR"/guard.sh"#)
        .write("guard.sh", guard)
        .write("empty.json", "{}")
        .write(
            "a.case.yaml",
            "project: .\ncases: [{name: a, table: {denied: [git push --force], passed: [ls]}}]",
        );
    dir
}

#[rstest]
#[case::run(&["run"], 0, "2 passed")]
#[case::run_strictly(&["run", "--sandbox", "--verbose"], 0, "sandbox: Seatbelt")]
#[case::explain(&["explain", "Bash", "git push --force"], 0, "denied by hook")]
#[case::init(&["init"], 0, "hooks.case.yaml")]
#[case::audit(&["audit", "."], 0, "guard.sh")]
#[case::diff(&["diff", ".", "empty.json"], 1, "looser")]
#[needs(namespaces)]
fn each_command_works(#[case] args: &[&str], #[case] code: i32, #[case] said: &str) {
    on_a_mac(&guarded_project(), CONFINING, args)
        .exits(code)
        .says(said);
}

#[needs(namespaces)]
#[test]
fn hooks_run_inside_it() {
    let dir = TestDir::new();
    let outside = dir.home().join("written");
    let hook = format!("touch {} 2>/dev/null || exit 2", outside.display());
    dir.write("a.case.yaml", &one_call(&hook, "outcome: denied, by: hook"));
    on_a_mac(&dir, CONFINING, &["run"]).exits(0);
    assert!(!outside.exists());
}

#[rstest]
#[case::confines_nothing(CONFINING_NOTHING.into(), "lets a write outside through")]
#[case::leaves_the_network(CONFINING.replace(" --net", ""), "lets a connection through")]
#[case::refuses_the_profile("#!/bin/sh\necho 'unbound variable' >&2; exit 65\n".into(), "unbound variable")]
#[needs(namespaces)]
fn one_that_fails_the_self_check_is_no_sandbox(#[case] sandbox_exec: String, #[case] cause: &str) {
    on_a_mac(&guarded_project(), &sandbox_exec, &["audit", "."])
        .exits(2)
        .says("no sandbox is available")
        .says(cause);
}
