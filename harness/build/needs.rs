//! Which of the tools that tests need are on this machine.
//!
//! Rust's test runner can skip a test only at compile time. So each tool that is found becomes a
//! `cfg`, and a test says `#[cfg_attr(not(has = "jq"), ignore = "needs jq")]`. `.ci/run` passes
//! `--include-ignored`, so there a test whose tool is missing fails.

use std::env;
use std::process::Command;

/// Looked for on `PATH`.
const PROGRAMS: [&str; 8] = ["bash", "cc", "git", "jq", "node", "npx", "python3", "uv"];

/// Never looked for: a variable has to name each.
const NAMED: [(&str, &str); 6] = [
    ("online", "HOOKRIG_ONLINE"),
    ("browser", "HOOKRIG_BROWSER"),
    ("claude", "HOOKRIG_LIVE_CLAUDE"),
    ("codex", "HOOKRIG_LIVE_CODEX"),
    ("copilot", "HOOKRIG_LIVE_COPILOT"),
    ("gemini", "HOOKRIG_LIVE_GEMINI"),
];

pub fn announce() {
    for program in PROGRAMS {
        declare(program, is_on_path(program));
    }
    for (tool, variable) in NAMED {
        println!("cargo::rerun-if-env-changed={variable}");
        declare(tool, env::var_os(variable).is_some());
    }
    let bubblewrap = succeeds("bwrap", &["--unshare-all", "--ro-bind", "/", "/", "true"]);
    let landlock = has_landlock();
    declare("bubblewrap", bubblewrap);
    declare("landlock", landlock);
    declare("sandbox", bubblewrap || landlock);
    declare("namespaces", succeeds("unshare", &["-rm", "true"]));
}

fn declare(tool: &str, is_present: bool) {
    println!("cargo::rustc-check-cfg=cfg(has, values({tool:?}))");
    if is_present {
        println!("cargo::rustc-cfg=has={tool:?}");
    }
}

fn is_on_path(program: &str) -> bool {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).any(|folder| folder.join(program).is_file())
}

fn succeeds(program: &str, args: &[&str]) -> bool {
    let output = Command::new(program).args(args).output();
    output.is_ok_and(|output| output.status.success())
}

/// Version 4 is the first that confines TCP, and the oldest that hookrig uses.
#[cfg(target_os = "linux")]
fn has_landlock() -> bool {
    // SAFETY: with flag 1 and no attributes, the call only reports the version.
    unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0usize, 0usize, 1u32) >= 4 }
}

#[cfg(not(target_os = "linux"))]
fn has_landlock() -> bool {
    false
}
