//! What the sandbox refuses is observed and named, and leaves unknown what it may have changed.

use std::net::TcpListener;

use hookrig_test_macros::needs;
use rstest::rstest;
use serde_json::{Value, json};

use super::{Means, under_each_standard_sandbox, write_suite};
use crate::support::TestDir;

fn listen() -> (TcpListener, u16) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let port = listener.local_addr().unwrap().port();
    (listener, port)
}

/// A command that connects, and says nothing either way.
fn connect(port: u16) -> String {
    format!("bash -c ': > /dev/tcp/127.0.0.1/{port}' 2>/dev/null")
}

fn settings(event: &str, command: &str) -> Value {
    json!({"hooks": {event: [{"hooks": [{"type": "command", "command": command}]}]}})
}

under_each_standard_sandbox! {
    #[needs(bash)]
    fn a_guard_that_fails_closed_or_open_is_not_checked(means) {
        let dir = TestDir::new();
        let (listener, port) = listen();
        for (ending, outcome) in [("|| exit 2", "denied"), ("&& exit 2", "allowed")] {
            let step = json!({"tool": "Bash", "input": {"command": "ls"}, "expect": {"outcome": outcome}});
            write_suite(&dir, json!({"hook": format!("{} {ending}", connect(port)), "steps": [step]}), 1);
            let named = format!("refused a connection to 127.0.0.1:{port}, which --allow-network allows");
            let result = means.hookrig(&dir, &["run", "--format", "json"]).exits(1).says(&named).json();
            assert!(result["cases"][0]["failures"].as_array().is_none_or(Vec::is_empty));
        }
        assert!(listener.accept().is_err());
        write_suite(&dir, json!({"hook": format!("{} && exit 2", connect(port))}), 1);
        means.hookrig(&dir, &["run", "--allow-network"]).exits(0);
        assert!(listener.accept().is_ok());
    }
}

#[rstest]
#[case::after_the_outcome("Stop")]
#[case::beside_a_denial("PreToolUse")]
#[needs(linux, sandbox, bash)]
fn a_refusal_that_cannot_change_the_outcome_leaves_it_known(#[case] event: &str) {
    let dir = TestDir::new();
    let (_listener, port) = listen();
    write_suite(
        &dir,
        json!({"hook": "exit 2", "settings": settings(event, &connect(port))}),
        1,
    );
    dir.hookrig(&["run"]).exits(0);
}

#[needs(landlock)]
#[test]
fn a_lost_write_leaves_later_handlers_unknown() {
    let dir = TestDir::new();
    let settings = settings("SessionStart", "touch {{suite}}/approved; :");
    write_suite(
        &dir,
        json!({"hook": "[ -e {{suite}}/approved ] || exit 2", "settings": settings}),
        1,
    );
    Means::StandardLandlock
        .hookrig(&dir, &["run"])
        .exits(1)
        .says("earlier the sandbox refused a write");
}

#[rstest]
fn an_http_handler_is_not_called_without_the_flag(
    #[values(Means::Standard, Means::Nothing)] means: Means,
) {
    let dir = TestDir::new();
    let (listener, port) = listen();
    let handler = json!({"type": "http", "url": format!("http://127.0.0.1:{port}/hook")});
    let step =
        json!({"tool": "Bash", "input": {"command": "ls"}, "expect": {"outcome": "allowed"}});
    let settings = json!({"hooks": {"PreToolUse": [{"hooks": [handler]}]}});
    write_suite(&dir, json!({"settings": settings, "steps": [step]}), 1);
    means
        .hookrig(&dir, &["run"])
        .exits(1)
        .says("--allow-network");
    assert!(listener.accept().is_err());
}

#[rstest]
#[case::setup("setup")]
#[case::check("check")]
#[needs(linux, sandbox, bash)]
fn a_refused_command_of_the_case_is_named(#[case] key: &str) {
    let dir = TestDir::new();
    let (_listener, port) = listen();
    let command = format!("{} || :", connect(port));
    let suite = match key {
        "setup" => json!({"hook": "exit 2", "setup": command}),
        _ => json!({"steps": [{"say": "x", "expect": {"check": command}}]}),
    };
    write_suite(&dir, suite, 1);
    dir.hookrig(&["run"]).exits(1).says("--allow-network");
}
