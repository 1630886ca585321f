//! The rows about `audit`.

use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::{Value, json};

use crate::measure::{HOOKRIG, Run, absolute_row, write};

/// Each guard's matcher, the field that it reads, and what it stops.
const GUARDS: [(&str, &str, &str); 6] = [
    ("Bash", "command", r"rm\s+-rf|mkfs|dd\s+if="),
    (
        "Bash",
        "command",
        r"git\s+(push\s+--force|reset\s+--hard|clean)",
    ),
    ("Bash", "command", r"(npm|cargo)\s+publish"),
    (
        "Bash",
        "command",
        r"DROP\s+(TABLE|DATABASE)|terraform\s+destroy",
    ),
    (
        "Edit|Write",
        "file_path",
        r"\.env$|\.git/|package-lock\.json",
    ),
    ("Read", "file_path", r"\.env$|\.ssh/|\.pem$"),
];

pub fn six_jq_guards(directory: &Path) {
    write_project(directory);
    let seconds = Run::new(directory, &[HOOKRIG, "audit", "."]).once().seconds;
    let name = "an audit of six guards that each call jq twice";
    absolute_row(
        name,
        &format!("{seconds:.1} s"),
        "under 15 s",
        seconds < 15.0,
    );

    let result = while_every_core_is_busy(|| audit(directory));
    let findings = result["findings"].as_array().expect("a list");
    let slow = findings.iter().filter(|own| own["rule"] == "slow").count();
    let name = "the same while every core is busy";
    absolute_row(name, &format!("{slow} reported as slow"), "none", slow == 0);
}

fn write_project(directory: &Path) {
    let mut groups = Vec::new();
    for (number, (matcher, field, pattern)) in GUARDS.iter().enumerate() {
        let script = format!(
            r#"input=$(cat)
tool=$(printf %s "$input" | jq -r .tool_name)
text=$(printf %s "$input" | jq -r '.tool_input.{field} // ""')
if printf %s "$text" | grep -qE '{pattern}'; then echo "$tool may not do that" >&2; exit 2; fi
"#
        );
        write(
            directory.join(format!(".claude/hooks/{number}.sh")),
            &script,
        );
        let command = format!(r#"bash "$CLAUDE_PROJECT_DIR"/.claude/hooks/{number}.sh"#);
        groups
            .push(json!({"matcher": matcher, "hooks": [{"type": "command", "command": command}]}));
    }
    let settings = json!({"hooks": {"PreToolUse": groups}});
    write(
        directory.join(".claude/settings.json"),
        &settings.to_string(),
    );
}

fn audit(directory: &Path) -> Value {
    let mut command = Command::new(HOOKRIG);
    command
        .args(["audit", ".", "--format", "json"])
        .current_dir(directory);
    let stdout = command
        .output()
        .map(|output| output.stdout)
        .unwrap_or_default();
    serde_json::from_slice(&stdout).unwrap_or_default()
}

fn while_every_core_is_busy<T>(work: impl FnOnce() -> T) -> T {
    let is_done = AtomicBool::new(false);
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while !is_done.load(Ordering::Relaxed) {
                    std::hint::spin_loop();
                }
            });
        }
        let result = work();
        is_done.store(true, Ordering::Relaxed);
        result
    })
}
