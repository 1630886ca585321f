//! What hooks can and cannot do with no flag.

use std::process::Stdio;

use hookrig_test_macros::needs;
use rstest::rstest;
use serde_json::json;

use super::{Means, link, under_each_standard_sandbox, write_suite};
use crate::support::{BINARY, Ran, TestDir};

under_each_standard_sandbox! {
    fn no_command_of_a_case_changes_a_real_file(means) {
        for key in ["hook", "setup", "prepare", "check"] {
            let dir = TestDir::new();
            let files = ["beside", "p/file", "../home/file", "../tmp/file", "../linked"];
            let mut command = String::from("echo hit > link; ");
            for file in files {
                let path = dir.write(file, "real").path(file);
                command += &format!("echo hit >> {0}; chmod 0 {0}; rm -f {0}; ", path.display());
            }
            let command = format!("({command}) 2>/dev/null || :");
            let mut suite = json!({"project": "p", "links": {"link": dir.path("../linked")}});
            match key {
                "check" => suite["steps"] = json!([{"say": "x", "expect": {"check": command}}]),
                _ => suite[key] = command.into(),
            }
            write_suite(&dir, suite, 1);
            let ran = means.hookrig(&dir, &["run"]);
            assert_ne!(ran.code, Some(2), "{ran:?}");
            for file in files {
                assert_eq!(dir.read(file), "real", "{key} changed {file}");
                assert!(!dir.path(file).metadata().unwrap().permissions().readonly());
            }
        }
    }
}

under_each_standard_sandbox! {
    fn hooks_read_the_home_and_what_links_lead_to(means) {
        let dir = TestDir::new();
        dir.write("../home/.tool/bin/guard", "#!/bin/sh\ncat \"${0%/*}\"/../share/a rules | grep -c x | grep -q 2 && exit 2\n");
        dir.write("../home/.tool/share/a", "x\n").write("../shared/rules", "x\n");
        link(&dir, "p/rules", "../../shared/rules");
        write_suite(&dir, json!({"project": "p", "hook": "guard"}), 1);
        let path = format!("{}/.tool/bin:{}", dir.home().display(), std::env::var("PATH").unwrap());
        let ran = Ran::of(means.command(&dir, &["run"]).env("PATH", path)).exits(0);
        assert!(!format!("{ran:?}").contains("sandbox"), "{ran:?}");
    }
}

under_each_standard_sandbox! {
    fn a_log_in_tmp_works_or_leaves_the_verdict_unknown(means) {
        let dir = TestDir::new();
        let log = format!("/tmp/hookrig-test-log-{}", std::process::id());
        let hook = format!("set -e; [ ! -e {log} ]; cat > {log}; grep -q ls {log} && exit 2");
        write_suite(&dir, json!({"hook": hook}), 3);
        let ran = means.hookrig(&dir, &["run", "--jobs", "1"]);
        match means.has_namespaces() {
            true => ran.exits(0),
            false => ran.exits(1).says(&format!("refused a write to {log}, which --no-sandbox allows")),
        };
        assert!(!std::path::Path::new(&log).exists());
    }
}

#[needs(namespaces)]
#[test]
fn a_write_outside_lasts_for_its_case_and_that_of_prepare_for_all() {
    let dir = TestDir::new();
    let cache = dir.write("../home/cache", "real\n").home().join("cache");
    let add = |word: &str| format!("echo {word} >> {}", cache.display());
    let hook = format!(
        r#"{}; [ "$(xargs < {})" = "real prepare setup hook" ] && exit 2"#,
        add("hook"),
        cache.display()
    );
    write_suite(
        &dir,
        json!({"prepare": add("prepare"), "setup": add("setup"), "hook": hook}),
        3,
    );
    dir.hookrig(&["run", "--jobs", "1"]).exits(0);
    assert_eq!(dir.read("../home/cache"), "real\n");
}

#[needs(namespaces, python3)]
#[test]
fn each_case_has_a_loopback_of_its_own() {
    let dir = TestDir::new();
    let hook = r#"python3 -c "
import socket
try: socket.create_connection(('127.0.0.1', 4100))
except OSError: pass
for port in 4100, 0:
    server = socket.socket(); server.bind(('127.0.0.1', port)); server.listen()
    client = socket.create_connection(server.getsockname())
    server.accept()[0].close(); client.close()
" && exit 2"#;
    write_suite(&dir, json!({"hook": hook}), 3);
    dir.hookrig(&["run", "--jobs", "2"]).exits(0);
}

under_each_standard_sandbox! {
    fn the_users_processes_get_no_signal(means) {
        let dir = TestDir::new();
        let mut bystander = dir.program("cat").stdin(Stdio::piped()).spawn().unwrap();
        write_suite(&dir, json!({"hook": format!("kill {}; exit 2", bystander.id())}), 1);
        let ran = means.hookrig(&dir, &["run"]);
        // bubblewrap hides it altogether.
        if !matches!(means, Means::StandardBubblewrap) {
            ran.exits(1).says("refused a signal to cat");
        }
        assert!(bystander.wait().unwrap().success());
    }
}

#[rstest]
#[case::run(&["run"])]
#[case::explain(&["explain", "Bash", "ls"])]
fn with_no_sandbox_available_hooks_run_and_that_is_said_once(#[case] args: &[&str]) {
    let dir = TestDir::new();
    dir.wire("PreToolUse", "", "exit 2");
    write_suite(&dir, json!({"project": "."}), 3);
    let ran = Means::Nothing.hookrig(&dir, args).exits(0);
    assert_eq!(ran.stderr.matches("unconfined").count(), 1, "{ran:?}");
    Ran::of(Means::Nothing.command(&dir, args).arg("--sandbox"))
        .exits(2)
        .says("no sandbox is available");
}

#[test]
fn a_sandbox_that_confines_nothing_fails_the_self_check() {
    let dir = TestDir::new();
    // It starts hookrig as bubblewrap would, and changes nothing else.
    dir.write(
        "../bin/bwrap",
        &format!("#!/bin/sh\nfor last; do :; done\nexec {BINARY} \"$last\"\n"),
    );
    write_suite(&dir, json!({"hook": "exit 2"}), 1);
    let mut run = Means::StandardBubblewrap.command(&dir, &["run"]);
    Ran::of(run.env("PATH", dir.path("../bin")))
        .exits(2)
        .says("no sandbox is available");
}

#[rstest::rstest]
#[hookrig_test_macros::needs(namespaces)]
#[case(Means::Standard, "2 passed")]
#[hookrig_test_macros::needs(landlock)]
#[case(Means::StandardLandlock, "1 passed, 0 failed, 0 errored, 1 skipped")]
fn a_case_that_needs_a_loopback_is_skipped_without_one(#[case] means: Means, #[case] said: &str) {
    let dir = TestDir::new();
    let cases =
        json!([{"name": "a", "requires": "loopback"}, {"name": "b", "requires": "/dev/null"}]);
    let suite = json!({"hook": "exit 2", "steps": [super::denied_call()], "cases": cases});
    dir.write("a.case.json", &suite.to_string());
    means.hookrig(&dir, &["run"]).exits(0).says(said);
}
