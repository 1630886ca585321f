//! Finds out which of the things that tests need are missing on this machine.

#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "it probes the machine"
)]

use std::env;
use std::process::Command;

/// Programs that are looked for on `PATH`.
const PROGRAMS: [&str; 8] = ["bash", "cc", "git", "jq", "node", "npx", "python3", "uv"];

/// Things that are never looked for, each with the variable that has to name it.
const NAMED: [(&str, &str); 6] = [
    ("online", "HOOKRIG_ONLINE"),
    ("browser", "HOOKRIG_BROWSER"),
    ("claude", "HOOKRIG_LIVE_CLAUDE"),
    ("codex", "HOOKRIG_LIVE_CODEX"),
    ("copilot", "HOOKRIG_LIVE_COPILOT"),
    ("gemini", "HOOKRIG_LIVE_GEMINI"),
];

fn main() {
    // Each is its name in `#[needs]`, its description, and whether it is present.
    let mut needs = Vec::new();
    for program in PROGRAMS {
        needs.push((program, program, is_on_path(program)));
    }
    for (name, variable) in NAMED {
        println!("cargo::rerun-if-env-changed={variable}");
        needs.push((name, variable, env::var_os(variable).is_some()));
    }
    // `.ci/as-a-mac.sh` sets it.
    println!("cargo::rerun-if-env-changed=HOOKRIG_TEST_AS_A_MAC");
    let linux = cfg!(target_os = "linux") && env::var_os("HOOKRIG_TEST_AS_A_MAC").is_none();
    let bubblewrap = linux && succeeds("bwrap", &["--unshare-all", "--ro-bind", "/", "/", "true"]);
    let landlock = linux && has_landlock();
    let seatbelt = is_on_path("sandbox-exec");
    let namespaces = linux && succeeds("unshare", &["-rm", "true"]);
    needs.extend([
        ("bubblewrap", "bubblewrap", bubblewrap),
        ("landlock", "Landlock", landlock),
        ("linux", "Linux", linux),
        ("sandbox", "a sandbox", bubblewrap || landlock || seatbelt),
        ("namespaces", "mount namespaces", namespaces),
    ]);
    let out = env::var("OUT_DIR").expect("cargo sets it");
    std::fs::write(out + "/needs.rs", format!("&{needs:?}")).expect("OUT_DIR is writable");
}

fn is_on_path(program: &str) -> bool {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).any(|directory| directory.join(program).is_file())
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
