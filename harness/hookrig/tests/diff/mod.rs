//! `hookrig diff`.

mod parts;
mod revisions;
mod setups;
mod sides;

use serde_json::{Value, json};

use crate::support::{Ran, TestDir};

/// It denies a call whose payload holds this text.
fn guard(text: &str) -> String {
    format!("#!/bin/sh\nif grep -q '{text}'; then echo no >&2; exit 2; fi\n")
}

/// Settings with one guard of these tools.
fn guarded(matcher: &str, command: &str) -> Value {
    let handler = json!({"type": "command", "command": command});
    json!({"hooks": {"PreToolUse": [{"matcher": matcher, "hooks": [handler]}]}})
}

fn diff(dir: &TestDir, args: &[&str]) -> Ran {
    dir.hookrig(&[&["diff", "--format", "json"], args].concat())
}

/// Such as `denied asked looser`. Empty if the call has not changed.
fn change(result: &Value, call: &str) -> String {
    let changes = result["changes"].as_array().unwrap();
    let Some(change) = changes.iter().find(|change| change["call"] == call) else {
        return String::new();
    };
    let words = ["old", "new", "direction"].map(|key| change[key].as_str().unwrap());
    words.join(" ")
}
