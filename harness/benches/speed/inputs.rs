//! The rows about reading large inputs.

use std::path::Path;

use serde_json::json;

use crate::measure::Target::AtMost;
use crate::measure::{HOOKRIG, Run, row, seconds, write};

pub fn long_transcript(folder: &Path) {
    let long = import(&folder.join("long"), 20_000);
    let short = import(&folder.join("short"), 2_000);
    let name = "`init --from` on 20,000 calls against 2,000";
    row(name, seconds([&long, &short], 3), AtMost(12.0));
}

fn import(folder: &Path, calls: usize) -> Run {
    let mut lines = String::new();
    for number in 0..calls {
        let id = format!("toolu_{number:020}");
        let call =
            json!({"type": "tool_use", "id": id, "name": "Bash", "input": {"command": "ls"}});
        let result = json!({"type": "tool_result", "tool_use_id": id, "content": "ok"});
        for (role, block) in [("assistant", call), ("user", result)] {
            lines += &format!(
                "{}\n",
                json!({"message": {"role": role, "content": [block]}})
            );
        }
    }
    write(folder.join("t.jsonl"), &lines);
    // init overwrites nothing.
    let script = r#"rm -f transcript.case.yaml; exec "$0" init . --from t.jsonl"#;
    Run::new(folder, &["sh", "-c", script, HOOKRIG])
}
