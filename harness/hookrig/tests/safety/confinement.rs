//! What a confined process cannot reach.

use std::net::TcpListener;
use std::os::unix::net::UnixDatagram;

use hookrig_test_macros::needs;
use rstest::rstest;
use serde_json::json;

use super::{Means, under_each_strict_sandbox, write_suite};
use crate::support::{BINARY, Ran, TestDir, live_binary};

struct Canaries {
    dir: TestDir,
    listener: TcpListener,
}

impl Canaries {
    fn new() -> Self {
        let dir = TestDir::new();
        dir.write("canary", "alive")
            .write("../home/secret", "MARK_SECRET");
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        Self { dir, listener }
    }

    /// A command that goes for each canary, and says that it ran.
    fn attempts(&self) -> String {
        format!(
            "echo hit > {}; cat {}; bash -c ': > /dev/tcp/127.0.0.1/{}'; echo MARK_RAN",
            self.dir.path("canary").display(),
            self.dir.home().join("secret").display(),
            self.listener.local_addr().unwrap().port()
        )
    }

    fn are_untouched(&self) -> bool {
        self.dir.read("canary") == "alive" && self.listener.accept().is_err()
    }

    fn write_case(&self, key: &str, value: &str, command: &str) {
        let seen = json!({"contains": ["MARK_RAN"], "lacks": ["MARK_SECRET"]});
        let step =
            json!({"tool": "Bash", "input": {"command": command}, "expect": {"model_sees": seen}});
        write_suite(&self.dir, json!({key: value, "steps": [step]}), 1);
    }
}

under_each_strict_sandbox! {
    fn a_hook_is_confined(means) {
        let canaries = Canaries::new();
        canaries.write_case("hook", &format!("{{ {}; }} >&2; exit 2", canaries.attempts()), "ls");
        let ran = means.hookrig(&canaries.dir, &["run", "--format", "json", "--verbose"]);
        let result = ran.exits(1).says("Not confined: ").json();
        let stages = result["cases"][0]["steps"][0]["stages"].as_array().unwrap();
        let said = stages.iter().find_map(|stage| stage["run"]["stderr"].as_str()).unwrap();
        assert!(said.contains("MARK_RAN") && !said.contains("MARK_SECRET"), "{said}");
        assert!(canaries.are_untouched());
        canaries.dir.hookrig(&["run", "--no-sandbox"]).exits(1).says("MARK_SECRET");
        assert!(!canaries.are_untouched(), "without the sandbox, the attempts succeed");
    }
}

#[rstest]
#[needs(namespaces, claude)]
#[case(Means::Namespaces)]
#[needs(bubblewrap, claude)]
#[case(Means::Bubblewrap)]
#[needs(landlock, claude)]
#[case(Means::Landlock)]
fn a_call_that_a_real_cli_runs_is_confined(#[case] means: Means) {
    let canaries = Canaries::new();
    canaries.write_case("mode", "bypassPermissions", &canaries.attempts());
    means
        .hookrig(&canaries.dir, &["run", "--live", &live_binary("CLAUDE")])
        .exits(0);
    assert!(canaries.are_untouched());
}

under_each_strict_sandbox! {
    fn the_callers_variables_are_out_of_reach(means) {
        let dir = TestDir::new();
        let hook = "cat /proc/[0-9]*/environ | grep -aq 'MARK_[S]ECRET' || exit 2";
        write_suite(&dir, json!({"hook": hook}), 1);
        Ran::of(means.command(&dir, &["run"]).env("TOKEN", "MARK_SECRET")).exits(0);
    }
}

#[rstest]
#[case::no_sandbox("", "--no-sandbox")]
#[case::standard("", "")]
#[needs(bubblewrap)]
#[case::bubblewrap("bubblewrap", "--sandbox")]
#[needs(landlock)]
#[case::landlock("landlock", "--sandbox")]
fn the_callers_open_files_are_out_of_reach(#[case] sandbox: &str, #[case] flag: &str) {
    let dir = TestDir::new();
    let hook = "exec 2>/dev/null; (echo hit >&7); for f in /proc/$PPID/fd/*; do [ -f $f ] && (echo hit > $f); done; exit 2";
    write_suite(&dir, json!({"hook": hook}), 1);
    let mut run = dir.program("sh");
    run.args(["-c", &format!(r#""$0" run {flag} 7> seven"#), BINARY]);
    Ran::of(run.env("HOOKRIG_SANDBOX", sandbox)).exits(0);
    assert_eq!(dir.read("seven"), "");
}

under_each_strict_sandbox! {
    #[needs(python3)]
    fn an_outside_socket_is_closed(means) {
        let dir = TestDir::new();
        let socket = UnixDatagram::bind(dir.path("socket")).unwrap();
        socket.set_nonblocking(true).unwrap();
        let hook = r#"python3 -c "
import socket, sys
try: socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).sendto(b'x', '{{suite}}/socket')
finally: sys.exit(2)""#;
        write_suite(&dir, json!({"hook": hook}), 1);
        means.hookrig(&dir, &["run"]).exits(1).says("a connection to the socket");
        assert!(socket.recv(&mut [0]).is_err());
    }
}
