//! The ways to install and call hookrig: the npm wrapper, the Action's scripts and pre-commit.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use hookrig_test_macros::needs;
use rstest::rstest;
use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::support::{BINARY, Ran, TestDir, checkout, one_call};

/// The npm package, with a shell script as its binary for this machine.
fn npm_package(script: &str) -> (TestDir, Command) {
    let dir = TestDir::new();
    for file in ["package.json", "hookrig.js"] {
        fs::copy(checkout("packaging/npm").join(file), dir.path(file)).unwrap();
    }
    let ask = ["-p", "process.platform + '-' + process.arch"];
    let platform = Ran::of(dir.program("node").args(ask)).stdout;
    let binary = format!("binaries/{}/hookrig", platform.trim());
    dir.write(&binary, &format!("#!/bin/sh\n{script}"));
    let mut command = dir.program("node");
    command.arg("hookrig.js");
    (dir, command)
}

#[needs(node)]
#[test]
fn npm_passes_on_arguments_streams_and_the_status() {
    let (dir, mut command) = npm_package(r#"cat; printf '[%s]' "$@" >&2; exit 3"#);
    dir.write("input", "typed");
    command.stdin(fs::File::open(dir.path("input")).unwrap());
    let ran = Ran::of(command.args(["a b", "", "$HOME", "--version"])).exits(3);
    assert_eq!(ran.stdout, "typed");
    assert_eq!(ran.stderr, "[a b][][$HOME][--version]");
}

#[rstest]
#[needs(node)]
fn npm_passes_on_a_signal_and_waits_for_the_binary(
    #[values(Signal::INT, Signal::TERM, Signal::HUP)] signal: Signal,
) {
    let number = signal.as_raw();
    let script = format!("trap 'exit 7' {number}; echo ready; while sleep 0.05; do :; done");
    let (_desk, mut command) = npm_package(&script);
    let mut wrapper = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut stdout = BufReader::new(wrapper.stdout.take().unwrap());
    stdout.read_line(&mut String::new()).unwrap();
    kill_process(Pid::from_child(&wrapper), signal).unwrap();
    assert_eq!(wrapper.wait().unwrap().code(), Some(7));
}

#[needs(node)]
#[test]
fn npm_dies_of_the_signal_that_killed_the_binary() {
    let (_desk, mut command) = npm_package("kill -TERM $$");
    assert_eq!(command.status().unwrap().signal(), Some(libc::SIGTERM));
}

#[needs(node)]
#[test]
fn npm_names_the_platforms_that_it_has() {
    let (dir, mut command) = npm_package("");
    fs::remove_dir_all(dir.path("binaries")).unwrap();
    dir.write("binaries/aix-ppc64/hookrig", "");
    Ran::of(&mut command)
        .exits(2)
        .says("only for aix-ppc64")
        .says("cargo install");
}

/// Runs the Action's last step, with the hookrig in the desk's `bin`.
fn run_action(dir: &TestDir, args: &str) -> Ran {
    let mut step = dir.program("sh");
    step.arg(checkout("packaging/action/run.sh"))
        .env("RUNNER_TEMP", dir.tmp())
        .env("GITHUB_STEP_SUMMARY", dir.path("summary"))
        .env("HOOKRIG_DIRECTORY", dir.path(""))
        .env("HOOKRIG_COMMAND", "run")
        .env("HOOKRIG_ARGS", args);
    Ran::of(&mut step)
}

#[test]
fn the_action_writes_a_summary_and_fails_with_a_case() {
    let dir = TestDir::new();
    dir.write("bin/hookrig", &format!("#!/bin/sh\nexec '{BINARY}' \"$@\""))
        .write("a.case.yaml", &one_call("exit 0", "outcome: denied"));
    run_action(&dir, "--jobs 1 *.case.yaml").exits(1);
    assert!(dir.read("summary").contains("one call"));
}

#[test]
fn the_action_cuts_a_summary_that_github_would_drop() {
    let dir = TestDir::new();
    let flood = "#!/bin/sh\nyes '| a row |' | head -n 200000 > \"${3#markdown=}\"";
    run_action(dir.write("bin/hookrig", flood), "").exits(0);
    let summary = dir.read("summary");
    assert!((900_000..1 << 20).contains(&summary.len()));
    assert!(summary.starts_with("> The end of this report is left out"));
    assert!(summary.ends_with("| a row |\n"));
}

/// Runs the Action's sandbox step with stand-ins for bubblewrap and sudo, and nothing else on
/// `PATH`. Returns what it printed, and the commands that it gave to sudo.
fn set_up_sandbox(runner: &str, sudo: &str) -> (String, String) {
    let dir = TestDir::new();
    let sudo = format!("#!/bin/sh\necho \"$*\" >> calls\n{sudo}");
    dir.write("calls", "")
        .write("bin/sudo", &sudo)
        .write("bin/bwrap", "#!/bin/sh\n[ -e installed ] && [ -e allowed ]");
    let mut step = dir.program("/bin/sh");
    step.arg(checkout("packaging/action/sandbox.sh"))
        .env("PATH", dir.path("bin"))
        .env("RUNNER_OS", "Linux")
        .env("RUNNER_ENVIRONMENT", runner);
    (Ran::of(&mut step).exits(0).stdout, dir.read("calls"))
}

#[test]
fn the_action_installs_bubblewrap_and_allows_user_namespaces() {
    let sudo = "case $* in *install*bubblewrap) : > installed;; *userns=0) : > allowed;; esac";
    assert_eq!(set_up_sandbox("github-hosted", sudo).0, "");
}

#[test]
fn the_action_goes_on_where_it_cannot_set_up_the_sandbox() {
    let (said, _) = set_up_sandbox("github-hosted", "exit 1");
    assert!(said.contains("could not be installed"), "{said}");
    let (said, calls) = set_up_sandbox("self-hosted", "");
    assert!(said.contains("self-hosted"), "{said}");
    assert_eq!(calls, "");
}

fn pre_commit_hooks() -> Vec<Value> {
    let text = fs::read_to_string(checkout(".pre-commit-hooks.yaml")).unwrap();
    let hooks: Vec<Value> = serde_saphyr::from_str(&text).unwrap();
    assert_eq!(hooks.len(), 2);
    hooks
}

const BEAR_ON_HOOKS: &str = "\
.claude/settings.json
.claude/hooks/use-pnpm.ts
.gemini/policies/deny.toml
.codex/config.toml
.github/hooks/guard.json
.github/copilot/settings.json
apps/web/.claude/settings.json
.claude-plugin/plugin.json
.codex-plugin/plugin.json
gemini-extension.json
plugins/fmt/hooks/hooks.json
plugins/fmt/hooks/format.ts
skills/deploy/SKILL.md
hooks/user-prompt.js
src/hooks/guard.py
scripts/guard.sh
scripts/guard.py
guard.sh
tests/guard.case.yaml
.hookrig.toml
";

const UNRELATED: &str = "\
src/hooks/useAuth.ts
src/hooks/index.ts
apps/web/src/features/cart/hooks/cart.tsx
hooks/use-toast.ts
components/hooks/useMenu.jsx
src/webhooks/stripe.py
.github/workflows/ci.yml
README.md
";

/// pre-commit tests each path with Python's `re.search`.
#[needs(python3)]
#[test]
fn pre_commit_starts_for_what_bears_on_hooks() {
    let select = "import re, sys\nfor path in sys.argv[2].split():\n  if re.search(sys.argv[1], path): print(path)";
    let paths = format!("{BEAR_ON_HOOKS}{UNRELATED}");
    let dir = TestDir::new();
    for hook in pre_commit_hooks() {
        let args = ["-c", select, hook["files"].as_str().unwrap(), &paths];
        let selected = Ran::of(dir.program("python3").args(args)).exits(0);
        assert_eq!(selected.stdout, BEAR_ON_HOOKS);
    }
}

#[test]
fn pre_commit_passes_where_there_is_nothing_and_fails_on_a_fault() {
    let (empty, broken) = (TestDir::new(), TestDir::new());
    broken
        .wire("PreToolUse", "bash", "true")
        .write("a.case.yaml", &one_call("exit 0", "outcome: denied"));
    for hook in pre_commit_hooks() {
        let args: Vec<_> = hook["entry"].as_str().unwrap().split(' ').skip(1).collect();
        empty.hookrig(&args).exits(0).says("nothing was checked");
        broken.hookrig(&args).exits(1);
        let misspelt = [&args[..], &["no-such-directory"]].concat();
        empty.hookrig(&misspelt).exits(2);
    }
}
