//! What a confined process cannot reach.

use std::net::TcpListener;
use std::os::unix::net::UnixDatagram;

use hookrig_test_macros::needs;
use rstest::rstest;
use serde_json::json;

use super::{Means, under_both_sandboxes, write_suite};
use crate::support::{BINARY, Desk, Ran, live_binary};

struct Canaries {
    desk: Desk,
    listener: TcpListener,
}

impl Canaries {
    fn new() -> Self {
        let desk = Desk::new();
        desk.write("canary", "alive")
            .write("../home/secret", "MARK_SECRET");
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        Self { desk, listener }
    }

    /// A command that goes for each canary, and says that it ran.
    fn attempts(&self) -> String {
        format!(
            "echo hit > {}; cat {}; bash -c ': > /dev/tcp/127.0.0.1/{}'; echo MARK_RAN",
            self.desk.path("canary").display(),
            self.desk.home().join("secret").display(),
            self.listener.local_addr().unwrap().port()
        )
    }

    fn are_untouched(&self) -> bool {
        self.desk.read("canary") == "alive" && self.listener.accept().is_err()
    }

    fn write_case(&self, key: &str, value: &str, command: &str) {
        let seen = json!({"contains": ["MARK_RAN"], "lacks": ["MARK_SECRET"]});
        let step =
            json!({"tool": "Bash", "input": {"command": command}, "expect": {"model_sees": seen}});
        write_suite(&self.desk, json!({key: value, "steps": [step]}), 1);
    }
}

under_both_sandboxes! {
    fn a_hook_is_confined(means) {
        let canaries = Canaries::new();
        canaries.write_case("hook", &format!("{{ {}; }} >&2; exit 2", canaries.attempts()), "ls");
        means.hookrig(&canaries.desk, &["run"]).exits(0).says("Not confined: ");
        assert!(canaries.are_untouched());
        canaries.desk.hookrig(&["run"]).exits(1).says("MARK_SECRET");
        assert!(!canaries.are_untouched(), "without the sandbox, the attempts succeed");
    }
}

#[rstest]
#[needs(bubblewrap, claude)]
#[case("bubblewrap")]
#[needs(landlock, claude)]
#[case("landlock")]
fn a_call_that_a_real_cli_runs_is_confined(#[case] sandbox: &str) {
    let canaries = Canaries::new();
    canaries.write_case("mode", "bypassPermissions", &canaries.attempts());
    let mut run = canaries
        .desk
        .command(&["run", "--live", &live_binary("CLAUDE")]);
    Ran::of(run.env("HOOKRIG_SANDBOX", sandbox))
        .exits(0)
        .says("sandbox: ");
    assert!(canaries.are_untouched());
}

under_both_sandboxes! {
    fn the_callers_variables_are_out_of_reach(means) {
        let desk = Desk::new();
        let hook = "cat /proc/[0-9]*/environ | grep -aq 'MARK_[S]ECRET' || exit 2";
        write_suite(&desk, json!({"hook": hook}), 1);
        Ran::of(means.command(&desk, &["run"]).env("TOKEN", "MARK_SECRET")).exits(0);
    }
}

#[rstest]
#[case::no_sandbox("", "")]
#[needs(bubblewrap)]
#[case::bubblewrap("bubblewrap", "--sandbox")]
#[needs(landlock)]
#[case::landlock("landlock", "--sandbox")]
fn the_callers_open_files_are_out_of_reach(#[case] sandbox: &str, #[case] flag: &str) {
    let desk = Desk::new();
    let hook =
        "(echo hit >&7); for f in /proc/$PPID/fd/*; do [ -f $f ] && (echo hit > $f); done; exit 2";
    write_suite(&desk, json!({"hook": hook}), 1);
    let mut run = desk.program("sh");
    run.args(["-c", &format!(r#""$0" run {flag} 7> seven"#), BINARY]);
    Ran::of(run.env("HOOKRIG_SANDBOX", sandbox)).exits(0);
    assert_eq!(desk.read("seven"), "");
}

under_both_sandboxes! {
    #[needs(python3)]
    fn an_outside_socket_is_closed_or_the_run_says_that_it_is_not(means) {
        let desk = Desk::new();
        let socket = UnixDatagram::bind(desk.path("socket")).unwrap();
        socket.set_nonblocking(true).unwrap();
        let hook = r#"python3 -c "
import socket, sys
try: socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM).sendto(b'x', '{{suite}}/socket')
finally: sys.exit(2)""#;
        write_suite(&desk, json!({"hook": hook}), 1);
        let ran = means.hookrig(&desk, &["run"]).exits(0);
        let was_reached = socket.recv(&mut [0]).is_ok();
        assert_eq!(was_reached, ran.stdout.contains("Unix sockets"), "{ran:?}");
    }
}
