//! What an audit says of a setup beside its findings: the verdict, the inventory and the table.

use hookrig_test_macros::needs;
use serde_json::{Value, json};

use crate::support::TestDir;

fn total(result: &Value, column: &str) -> u64 {
    let packs = result["packs"].as_array().unwrap();
    packs
        .iter()
        .map(|pack| pack[column].as_u64().unwrap())
        .sum()
}

#[needs(sandbox)]
#[test]
fn the_table_follows_the_setups_own_mode() {
    let [default, open, shut] = ["default", "acceptEdits", "dontAsk"].map(|mode| {
        let dir = TestDir::new();
        let settings = json!({"permissions": {"defaultMode": mode}});
        dir.write(".claude/settings.json", &settings.to_string());
        dir.hookrig(&["audit", ".", "--format", "json"]).json()
    });
    assert!(total(&open, "unprompted") > total(&default, "unprompted"));
    assert_eq!(total(&shut, "asked"), 0);
    assert_eq!(total(&shut, "denied"), total(&default, "asked"));
}

#[needs(linux, sandbox)]
#[test]
fn every_format_has_the_verdict_the_inventory_and_the_servers() {
    let dir = TestDir::new();
    let guard = "grep -q id_rsa || exit 0; echo x >> refusals; prettier; echo 'Keys stay private' >&2; exit 2";
    dir.wire("PreToolUse", "Read", guard);
    let servers =
        json!({"mcpServers": {"tickets": {"command": "ticketserver", "env": {"KEY": "hush"}}}});
    dir.write(".mcp.json", &servers.to_string());
    let saved = dir.hookrig(&["audit", ".", "--stub", "prettier", "--format", "json"]);
    let entry = &saved.json()["inventory"][0];
    assert_eq!(entry["blocks"][0], "Read ~/.ssh/id_rsa");
    assert_eq!(entry["tells_model"], json!(["Keys stay private"]));
    assert_eq!(entry["tells_user"], json!([]));
    assert_eq!(entry["writes"], json!(["refusals"]));
    assert_eq!(entry["runs"], json!(["prettier"]));
    assert!(!saved.stdout.contains("hush"));

    dir.write("result.json", &saved.stdout);
    for format in ["text", "markdown", "html", "junit", "sarif"] {
        let shown = dir.hookrig(&["report", "result.json", "--format", format]);
        shown
            .says("run with no prompt")
            .says("Keys stay private")
            .says("ticketserver");
    }
}
