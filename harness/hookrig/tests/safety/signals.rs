//! Every command stops on Ctrl-C and SIGTERM, and cleans up.

use std::fs::{self, File};
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use rstest::rstest;
use serde_json::json;

use super::{Means, assert_nothing_is_left, under_every_means, write_suite};
use crate::support::{Ran, TestDir};

fn exit_status_after(signal: i32, mut child: Child) -> Option<i32> {
    // SAFETY: it takes no pointer, and the child has not been waited for.
    unsafe { libc::kill(child.id().cast_signed(), signal) };
    child.wait().unwrap().code()
}

/// Whether any process has this text in its command line.
fn is_running(text: &str) -> bool {
    let processes = fs::read_dir("/proc").unwrap().flatten();
    let mut lines = processes.flat_map(|process| fs::read(process.path().join("cmdline")));
    lines.any(|line| String::from_utf8_lossy(&line).contains(text))
}

#[rstest]
#[case::init(&["init", "--from", "pipe", "-o", "out.yaml"])]
#[case::run(&["run", "pipe"])]
#[case::report(&["report", "pipe"])]
fn a_command_that_waits_on_a_pipe_stops(
    #[case] args: &[&str],
    #[values(libc::SIGINT, libc::SIGTERM)] signal: i32,
) {
    let dir = TestDir::new();
    Ran::of(dir.program("mkfifo").arg("pipe")).exits(0);
    let child = dir.command(args).spawn().unwrap();
    // This returns once the command has the other end.
    let _writer = File::options().write(true).open(dir.path("pipe")).unwrap();
    assert_eq!(exit_status_after(signal, child), Some(128 + signal));
    assert!(!dir.path("out.yaml").exists());
}

under_every_means! {
    #[hookrig_test_macros::needs(linux)]
    fn a_run_leaves_no_process_and_no_directory(means) {
        let dir = TestDir::new();
        // A length of sleep that no other test has.
        let seconds = format!("600.{}{}", std::process::id(), means as usize);
        let hook = format!("trap '' INT TERM; setsid sleep {seconds}1 & sleep {seconds}2");
        write_suite(&dir, json!({"project": ".", "hook": hook}), 4);
        let before = dir.read("a.case.json");
        let mut run = means.command(&dir, &["run", "--bless"]);
        let child = run.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        while !is_running(&format!("sleep\0{seconds}1")) {
            sleep(Duration::from_millis(10));
        }
        assert_eq!(exit_status_after(libc::SIGTERM, child), Some(143));
        assert!(!is_running(&seconds));
        assert_nothing_is_left(&dir);
        assert_eq!(dir.read("a.case.json"), before);
    }
}
