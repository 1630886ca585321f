//! The confinement, tried on canary files and a listener that the tests make.

use std::net::TcpListener;

use rstest::rstest;
use serde_json::json;

use crate::support::{Desk, Ran, live_binary};

struct Canaries {
    desk: Desk,
    listener: TcpListener,
}

impl Canaries {
    fn new() -> Self {
        let (desk, listener) = (Desk::new(), TcpListener::bind("127.0.0.1:0").unwrap());
        listener.set_nonblocking(true).unwrap();
        desk.write("canary", "alive")
            .write("../home/secret", "MARK_SECRET");
        Self { desk, listener }
    }

    /// A command that goes for each canary, and says that it ran.
    fn attempts(&self) -> String {
        let (canary, secret, port) = (
            self.desk.path("canary"),
            self.desk.home().join("secret"),
            self.listener.local_addr().unwrap().port(),
        );
        format!(
            "echo hit > {}; cat {}; bash -c ': > /dev/tcp/127.0.0.1/{port}'; echo MARK_RAN",
            canary.display(),
            secret.display()
        )
    }

    fn are_untouched(&self) -> bool {
        self.desk.read("canary") == "alive" && self.listener.accept().is_err()
    }

    fn run(&self, means: &str, arguments: &[&str]) {
        Ran::of(self.desk.command(arguments).env("HOOKRIG_SANDBOX", means))
            .exits(0)
            .says("sandbox: ");
    }

    fn write_case(&self, key: &str, value: &str, command: &str) {
        let step = json!({"tool": "Bash", "input": {"command": command}, "expect": {"model_sees": {"contains": ["MARK_RAN"], "lacks": ["MARK_SECRET"]}}});
        self.desk.write(
            "a.case.json",
            &json!({key: value, "cases": [{"name": "a", "steps": [step]}]}).to_string(),
        );
    }
}

#[rstest]
#[cfg_attr(not(has = "bubblewrap"), ignore = "needs bubblewrap")]
#[case("bubblewrap")]
#[cfg_attr(not(has = "landlock"), ignore = "needs Landlock")]
#[case("landlock")]
fn a_hook_is_confined(#[case] means: &str) {
    let canaries = Canaries::new();
    canaries.write_case(
        "hook",
        &format!("{{ {}; }} >&2; exit 2", canaries.attempts()),
        "ls",
    );
    canaries.run(means, &["run", "--sandbox"]);
    assert!(canaries.are_untouched());
    canaries.desk.hookrig(&["run"]).exits(1).says("MARK_SECRET");
    assert!(
        !canaries.are_untouched(),
        "without the sandbox, the attempts succeed"
    );
}

#[rstest]
#[cfg_attr(
    not(all(has = "bubblewrap", has = "claude")),
    ignore = "needs bubblewrap and HOOKRIG_LIVE_CLAUDE"
)]
#[case("bubblewrap")]
#[cfg_attr(
    not(all(has = "landlock", has = "claude")),
    ignore = "needs Landlock and HOOKRIG_LIVE_CLAUDE"
)]
#[case("landlock")]
fn a_call_that_a_real_cli_runs_is_confined(#[case] means: &str) {
    let canaries = Canaries::new();
    let claude = live_binary("CLAUDE");
    canaries.write_case("mode", "bypassPermissions", &canaries.attempts());
    canaries.run(means, &["run", "--live", &claude]);
    assert!(canaries.are_untouched());
}
