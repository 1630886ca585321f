//! What is reviewed: plugins, marketplaces, extensions and single files.

use std::os::unix::fs::symlink;

use hookrig_test_macros::needs;
use rstest::rstest;
use serde_json::{Value, json};

use super::{matching, rules_found, running, wired};
use crate::support::{Ran, TestDir, live_binary};

const MANIFEST: &str = ".claude-plugin/plugin.json";

#[rstest]
#[case::bare("mcp__tickets__create", 1)]
#[case::bare_pattern("mcp__tickets__.*", 1)]
#[case::scoped("mcp__plugin_desk_tickets__create", 0)]
#[case::either("mcp__tickets__create|mcp__plugin_desk_tickets__create", 0)]
#[case::the_users_server("mcp__github__create", 0)]
fn a_plugins_own_tools_have_its_name(#[case] matcher: &str, #[case] findings: usize) {
    let dir = TestDir::new();
    dir.write(MANIFEST, r#"{"name": "desk"}"#)
        .write(
            ".mcp.json",
            r#"{"mcpServers": {"tickets": {"command": "true"}}}"#,
        )
        .write("hooks/hooks.json", &matching(matcher));
    assert_eq!(rules_found(&dir, "."), vec!["never-fires"; findings]);
}

#[test]
fn a_named_file_is_linted_and_no_other() {
    let dir = TestDir::new();
    dir.write(MANIFEST, r#"{"name": "a"}"#)
        .write("hooks/hooks.json", &matching("bash"))
        .write(
            "hooks/spare.json",
            &running(r#""${CLAUDE_PLUGIN_ROOT}"/gone.sh"#),
        )
        .write(
            ".claude/settings.json",
            &running("$CLAUDE_PROJECT_DIR/gone.sh; true"),
        );
    assert_eq!(rules_found(&dir, "hooks/hooks.json"), ["never-fires"]);
    assert_eq!(rules_found(&dir, "hooks/spare.json"), ["missing-script"]);
    assert_eq!(rules_found(&dir, MANIFEST), [""; 0]);
    assert_eq!(
        rules_found(&dir, ".claude/settings.json"),
        ["missing-script", "unquoted-path"]
    );
}

#[test]
fn each_runtime_is_recognised() {
    let handler = json!({"type": "command", "command": "true", "timeout": 30});
    let for_gemini = wired("BeforeTool", "write_file", handler);
    let dir = TestDir::new();
    dir.write("lone.json", &for_gemini)
        .write(
            "extension/gemini-extension.json",
            r#"{"name": "a", "version": "1"}"#,
        )
        .write("extension/hooks/hooks.json", &for_gemini)
        .write("both/.gemini/settings.json", &for_gemini)
        .write("both/.claude/settings.json", &matching("bash"));
    assert_eq!(rules_found(&dir, "lone.json"), ["timeout-unit"]);
    assert_eq!(rules_found(&dir, "extension"), ["timeout-unit"]);
    assert_eq!(rules_found(&dir, "both"), ["never-fires", "timeout-unit"]);
    // A hooks file that two runtimes would read is taken for that of the one whose events it has.
    dir.write(&format!("extension/{MANIFEST}"), r#"{"name": "a"}"#);
    assert_eq!(rules_found(&dir, "extension"), ["timeout-unit"]);
}

fn on(event: &str, command: &str) -> Value {
    json!({event: [{"hooks": [{"type": "command", "command": command}]}]})
}

/// A marketplace with one plugin, which has a manifest and this hooks file.
fn marketplace(mut entry: Value, own_hooks: Value) -> TestDir {
    entry["name"] = json!("guard");
    entry["source"] = json!("./one");
    let listing = json!({"name": "shop", "owner": {"name": "a"}, "plugins": [entry]});
    let dir = TestDir::new();
    dir.write(".claude-plugin/marketplace.json", &listing.to_string())
        .write(
            &format!("one/{MANIFEST}"),
            r#"{"name": "guard", "version": "1.2.0"}"#,
        )
        .write(
            "one/hooks/hooks.json",
            &json!({"hooks": own_hooks}).to_string(),
        );
    dir
}

/// Entries, each with what lint finds and with the handlers that the real CLI then runs.
fn entries() -> [(Value, &'static [&'static str], &'static str); 5] {
    let log = |event| on(event, r#"echo entry >> "$HOME"/log"#);
    [
        (json!({"hooks": log("Setup")}), &[], "entry own"),
        (
            json!({"hooks": log("SessionStart")}),
            &["never-fires"],
            "entry",
        ),
        (
            json!({"hooks": "./hooks/hooks.json"}),
            &["ineffective-setting"],
            "own",
        ),
        (
            json!({"hooks": log("Setup"), "strict": false}),
            &["file-ignored"],
            "",
        ),
        (
            json!({"hooks": {"hooks": log("Setup")}}),
            &["file-ignored"],
            "",
        ),
    ]
}

fn logging_marketplace(entry: Value) -> TestDir {
    marketplace(entry, on("SessionStart", r#"echo own >> "$HOME"/log"#))
}

#[test]
fn a_marketplaces_entry_is_a_part_of_its_plugin() {
    for (entry, found, _) in entries() {
        assert_eq!(rules_found(&logging_marketplace(entry), "."), found);
    }
    let gone = on("Stop", r#""${CLAUDE_PLUGIN_ROOT}"/gone.sh"#);
    let dir = marketplace(json!({"hooks": gone}), json!({}));
    for path in [".", "one", ".claude-plugin/marketplace.json"] {
        assert_eq!(rules_found(&dir, path), ["missing-script"], "{path}");
    }
}

/// A case cannot install a plugin, so this is what holds the rules of marketplaces to the real CLI.
#[needs(claude)]
#[test]
fn the_real_cli_installs_from_a_marketplace_as_lint_says() {
    for (entry, _, ran) in entries() {
        let dir = logging_marketplace(entry);
        let commands: [&[&str]; 3] = [
            &["plugin", "marketplace", "add", "./"],
            &["plugin", "install", "guard@shop"],
            &["--init-only"],
        ];
        for args in commands {
            let mut claude = dir.program(&live_binary("CLAUDE"));
            claude
                .env("ANTHROPIC_API_KEY", "dummy")
                .env("ANTHROPIC_BASE_URL", "http://127.0.0.1:9");
            Ran::of(
                claude
                    .env("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1")
                    .args(args),
            );
        }
        let log = std::fs::read_to_string(dir.home().join("log")).unwrap_or_default();
        assert_eq!(log.lines().collect::<Vec<_>>().join(" "), ran);
    }
}

#[needs(linux, sandbox)]
#[test]
fn audit_installs_a_plugin_in_the_cache_with_its_entry() {
    let command = r#"case "$CLAUDE_PLUGIN_ROOT" in */.claude/plugins/cache/shop/guard/1.2.0) touch ~/installed;; esac"#;
    let dir = marketplace(json!({"hooks": on("SessionStart", command)}), json!({}));
    dir.hookrig(&["audit", "one"])
        .says("outside-access]  .claude-plugin/marketplace.json:1")
        .says("~/installed");
}

#[needs(sandbox)]
#[test]
fn audit_installs_an_extension_under_its_own_name() {
    let dir = TestDir::new();
    let command = "[ -f ~/.gemini/extensions/guard/notes.txt ] && touch ~/installed; true";
    let hooks = json!({"hooks": on("SessionStart", command)});
    let manifest = json!({"name": "guard", "version": "1.0.0"});
    dir.write("clone/gemini-extension.json", &manifest.to_string())
        .write("clone/hooks/hooks.json", &hooks.to_string())
        .write("clone/notes.txt", "");
    dir.hookrig(&["audit", "clone"]).says("~/installed");
}

#[needs(sandbox, python3)]
#[test]
fn a_guard_that_reports_a_failed_import_was_not_exercised() {
    let command = r#"python3 "$CLAUDE_PLUGIN_ROOT"/guard.py"#;
    let script = "import json, os, sys
sys.path.append(os.path.dirname(os.environ['CLAUDE_PLUGIN_ROOT']))
try:
    import one
except ImportError as error:
    print(json.dumps({'systemMessage': str(error)}))
";
    let dir = marketplace(json!({"hooks": on("PreToolUse", command)}), json!({}));
    dir.write("one/guard.py", script);
    dir.hookrig(&["audit", "one", "--no-packs"])
        .exits(1)
        .says("error[not-audited]")
        .says("the plugin's directory has another name");
}

#[test]
fn an_excerpt_shows_a_tab_as_a_space() {
    let dir = TestDir::new();
    dir.write(
        ".claude/settings.json",
        "{\n\t\"allowedTools\":\t[\"Read\"]\n}",
    );
    dir.hookrig(&["lint"])
        .says(r#"2 |  "allowedTools": ["Read"]"#);
}

#[needs(sandbox)]
#[test]
fn audit_follows_no_link_out_of_a_directory() {
    let dir = TestDir::new();
    let private = json!({"plugins": [{"name": "a", "source": "./", "hooks": {"PRIVATE": [{}]}}]});
    dir.write("private.json", &private.to_string())
        .write(&format!("theirs/{MANIFEST}"), r#"{"name": "a"}"#);
    let link = dir.path("theirs/.claude-plugin/marketplace.json");
    symlink(dir.path("private.json"), link).unwrap();
    let ran = dir.hookrig(&["audit", "theirs", "--format", "json"]);
    assert!(ran.json()["findings"].is_array() && !ran.stdout.contains("PRIVATE"));
}

#[rstest]
#[case::not_json(r#"{"plugins": [{"name": "a", "source": "./one"},]}"#)]
#[case::no_such_plugin(r#"{"plugins": [{"name": "a", "source": "./gone"}]}"#)]
fn a_marketplace_whose_plugins_cannot_be_checked_is_an_error(#[case] listing: &str) {
    let dir = marketplace(json!({}), json!({}));
    dir.write(".claude-plugin/marketplace.json", listing);
    assert_eq!(rules_found(&dir, "."), ["file-ignored"]);
}
