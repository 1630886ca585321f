//! The rows about a guard's table, against `xargs` spawning the same guard on the same payload.

use std::path::Path;

use serde_json::json;

use crate::measure::Target::AtMost;
use crate::measure::{HOOKRIG, Run, row, seconds, write};

const ROWS: usize = 300;
const PYTHON: &str = "import json, sys
command = json.load(sys.stdin)['tool_input']['command']
";

pub fn in_sh(directory: &Path) {
    write(directory.join("hooks/guard.sh"), "read -r line; exit 0\n");
    compare(
        "a `sh` guard that only reads its input",
        directory,
        "sh hooks/guard.sh",
        2.0,
    );
}

pub fn in_python(directory: &Path) {
    write(
        directory.join("hooks/guard.py"),
        &format!("{PYTHON}sys.exit(2 if '--force' in command else 0)\n"),
    );
    compare(
        "a Python guard in one file",
        directory,
        "python3 hooks/guard.py",
        1.1,
    );
}

pub fn in_python_with_modules(directory: &Path) {
    let mut guard = String::from(PYTHON);
    for module in 0..40 {
        let checks = (0..30).map(|check| format!("def check{check}(command):\n    return 'tool{module} verb{check}' in command.lower()\n"));
        write(
            directory.join(format!("hooks/rules/rule{module}.py")),
            &String::from_iter(checks),
        );
        guard += &format!(
            "from rules import rule{module}\nif rule{module}.check0(command):\n    sys.exit(2)\n"
        );
    }
    write(directory.join("hooks/guard.py"), &guard);
    write(directory.join(".gitignore"), "__pycache__/\n");
    compare(
        "a Python guard that imports 40 modules of its own",
        directory,
        "python3 hooks/guard.py",
        1.15,
    );
}

fn compare(guard: &str, directory: &Path, command: &str, most: f64) {
    let group = json!({"matcher": "Bash", "hooks": [{"type": "command", "command": command}]});
    write(
        directory.join(".claude/settings.json"),
        &json!({"hooks": {"PreToolUse": [group]}}).to_string(),
    );
    let rows: Vec<_> = (0..ROWS).map(|row| format!("ls {row}")).collect();
    let suite = json!({"project": ".", "cases": [{"name": "guard", "table": {"passed": rows}}]});
    write(directory.join("a.case.json"), &suite.to_string());
    write(directory.join("payload.json"), &payload(directory, command));
    let table = Run::new(directory, &[HOOKRIG, "run"]);
    let floor = Run::floor(directory, &format!("{command} < payload.json"), ROWS);
    row(
        &format!("{ROWS} rows of {guard}, against `xargs`"),
        seconds([&table, &floor], 5),
        AtMost(most),
    );
}

/// What hookrig sends the guard.
fn payload(directory: &Path, command: &str) -> String {
    let mut explain = std::process::Command::new(HOOKRIG);
    explain
        .args(["explain", "Bash", "ls 1", "--format", "json"])
        .current_dir(directory);
    let result: serde_json::Value =
        serde_json::from_slice(&explain.output().expect("it starts").stdout).expect("JSON");
    let stages = result["cases"][0]["steps"][0]["stages"]
        .as_array()
        .expect("a step");
    let stage = stages
        .iter()
        .find(|stage| stage["label"] == command)
        .expect("the guard ran");
    format!(
        "{}\n",
        stage["run"]["stdin"]
            .as_str()
            .expect("a payload")
            .trim_end()
    )
}
