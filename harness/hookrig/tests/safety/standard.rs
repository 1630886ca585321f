//! What hooks can and cannot do with no flag.

use std::process::Stdio;

use hookrig_test_macros::needs;
use rstest::rstest;
use serde_json::json;

use super::{Means, link, under_each_standard_sandbox, write_suite};
use crate::support::{BINARY, Desk, Ran};

under_each_standard_sandbox! {
    fn no_command_of_a_case_changes_a_real_file(means) {
        for key in ["hook", "setup", "prepare", "check"] {
            let desk = Desk::new();
            let files = ["beside", "p/file", "../home/file", "../tmp/file", "../linked"];
            let mut command = String::from("echo hit > link; ");
            for file in files {
                let path = desk.write(file, "real").path(file);
                command += &format!("echo hit >> {0}; chmod 0 {0}; rm -f {0}; ", path.display());
            }
            let command = format!("({command}) 2>/dev/null || :");
            let mut suite = json!({"project": "p", "links": {"link": desk.path("../linked")}});
            match key {
                "check" => suite["steps"] = json!([{"say": "x", "expect": {"check": command}}]),
                _ => suite[key] = command.into(),
            }
            write_suite(&desk, suite, 1);
            let ran = means.hookrig(&desk, &["run"]);
            assert_ne!(ran.code, Some(2), "{ran:?}");
            for file in files {
                assert_eq!(desk.read(file), "real", "{key} changed {file}");
                assert!(!desk.path(file).metadata().unwrap().permissions().readonly());
            }
        }
    }
}

under_each_standard_sandbox! {
    fn hooks_read_the_home_and_what_links_lead_to(means) {
        let desk = Desk::new();
        desk.write("../home/.tool/bin/guard", "#!/bin/sh\ncat \"${0%/*}\"/../share/a rules | grep -c x | grep -q 2 && exit 2\n");
        desk.write("../home/.tool/share/a", "x\n").write("../shared/rules", "x\n");
        link(&desk, "p/rules", "../../shared/rules");
        write_suite(&desk, json!({"project": "p", "hook": "guard"}), 1);
        let path = format!("{}/.tool/bin:{}", desk.home().display(), std::env::var("PATH").unwrap());
        let ran = Ran::of(means.command(&desk, &["run"]).env("PATH", path)).exits(0);
        assert!(!format!("{ran:?}").contains("sandbox"), "{ran:?}");
    }
}

under_each_standard_sandbox! {
    fn a_log_in_tmp_works_or_leaves_the_verdict_unknown(means) {
        let desk = Desk::new();
        let log = format!("/tmp/hookrig-test-log-{}", std::process::id());
        let hook = format!("set -e; [ ! -e {log} ]; cat > {log}; grep -q ls {log} && exit 2");
        write_suite(&desk, json!({"hook": hook}), 3);
        let ran = means.hookrig(&desk, &["run", "--jobs", "1"]);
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
    let desk = Desk::new();
    let cache = desk.write("../home/cache", "real\n").home().join("cache");
    let add = |word: &str| format!("echo {word} >> {}", cache.display());
    let hook = format!(
        r#"{}; [ "$(xargs < {})" = "real prepare setup hook" ] && exit 2"#,
        add("hook"),
        cache.display()
    );
    write_suite(
        &desk,
        json!({"prepare": add("prepare"), "setup": add("setup"), "hook": hook}),
        3,
    );
    desk.hookrig(&["run", "--jobs", "1"]).exits(0);
    assert_eq!(desk.read("../home/cache"), "real\n");
}

#[needs(namespaces, python3)]
#[test]
fn each_case_has_a_loopback_of_its_own() {
    let desk = Desk::new();
    let hook = r#"python3 -c "
import socket
try: socket.create_connection(('127.0.0.1', 4100))
except OSError: pass
for port in 4100, 0:
    server = socket.socket(); server.bind(('127.0.0.1', port)); server.listen()
    client = socket.create_connection(server.getsockname())
    server.accept()[0].close(); client.close()
" && exit 2"#;
    write_suite(&desk, json!({"hook": hook}), 3);
    desk.hookrig(&["run", "--jobs", "2"]).exits(0);
}

under_each_standard_sandbox! {
    fn the_users_processes_get_no_signal(means) {
        let desk = Desk::new();
        let mut bystander = desk.program("cat").stdin(Stdio::piped()).spawn().unwrap();
        write_suite(&desk, json!({"hook": format!("kill {}; exit 2", bystander.id())}), 1);
        let ran = means.hookrig(&desk, &["run"]);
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
    let desk = Desk::new();
    desk.wire("PreToolUse", "", "exit 2");
    write_suite(&desk, json!({"project": "."}), 3);
    let ran = Means::Nothing.hookrig(&desk, args).exits(0);
    assert_eq!(ran.stderr.matches("unconfined").count(), 1, "{ran:?}");
    Ran::of(Means::Nothing.command(&desk, args).arg("--sandbox"))
        .exits(2)
        .says("no sandbox is available");
}

#[test]
fn a_sandbox_that_confines_nothing_fails_the_self_check() {
    let desk = Desk::new();
    // It starts hookrig as bubblewrap would, and changes nothing else.
    desk.write(
        "../bin/bwrap",
        &format!("#!/bin/sh\nfor last; do :; done\nexec {BINARY} \"$last\"\n"),
    );
    write_suite(&desk, json!({"hook": "exit 2"}), 1);
    let mut run = Means::StandardBubblewrap.command(&desk, &["run"]);
    Ran::of(run.env("PATH", desk.path("../bin")))
        .exits(2)
        .says("no sandbox is available");
}
