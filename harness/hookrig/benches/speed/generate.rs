//! The rows about how `init` and `run --mutate` grow.

use std::path::Path;

use serde_json::{Value, json};

use crate::measure::Target::AtMost;
use crate::measure::{HOOKRIG, Run, row, seconds, write};

pub fn many_handlers(directory: &Path) {
    let logger = |number| json!({"type": "command", "command": format!("echo x >> log{number}")});
    let [many, few] = [40, 10].map(|count| {
        let handlers: Vec<_> = (0..count).map(logger).collect();
        let settings = json!({"hooks": {"Stop": [{"hooks": handlers}]}});
        init(&directory.join(count.to_string()), &settings)
    });
    let name = "`init` on 40 handlers of one event against 10";
    row(name, seconds([&many, &few], 3), AtMost(5.0));
}

pub fn many_rules(directory: &Path) {
    let directories = [400, 100].map(|count| (count, directory.join(count.to_string())));
    let [many, few] = directories.each_ref().map(|(count, directory)| {
        let rules: Vec<_> = (0..*count).map(|n| format!("Bash(tool{n} *)")).collect();
        init(directory, &json!({"permissions": {"deny": rules}}))
    });
    let name = "`init` on 400 deny rules against 100";
    row(name, seconds([&many, &few], 3), AtMost(5.0));

    let [many, few] = directories.map(|(_, own)| Run::new(&own, &[HOOKRIG, "run", "--mutate"]));
    let name = "`run --mutate` on those two suites";
    row(name, seconds([&many, &few], 3), AtMost(5.0));
}

fn init(directory: &Path, settings: &Value) -> Run {
    write(
        directory.join(".claude/settings.json"),
        &settings.to_string(),
    );
    // init overwrites nothing.
    let script = r#"rm -f hooks.case.yaml; exec "$0" init ."#;
    Run::new(directory, &["sh", "-c", script, HOOKRIG])
}
