//! Each rule of `lint`, on a mistake and on a sound near miss.

mod dead_rules;
mod fix;
mod fix_safety;
mod reporting;
mod targets;

use rstest::rstest;
use serde_json::{Value, json};

use crate::support::TestDir;

const ROOT: &str = r#""$CLAUDE_PROJECT_DIR""#;

fn wired(event: &str, matcher: &str, handler: Value) -> String {
    json!({"hooks": {event: [{"matcher": matcher, "hooks": [handler]}]}}).to_string()
}

fn matching(matcher: &str) -> String {
    wired(
        "PreToolUse",
        matcher,
        json!({"type": "command", "command": "true"}),
    )
}

fn running(command: &str) -> String {
    wired(
        "PreToolUse",
        "Bash",
        json!({"type": "command", "command": command}),
    )
}

fn having(event: &str, key: &str, value: Value) -> String {
    wired(
        event,
        "",
        json!({"type": "command", "command": "true", key: value}),
    )
}

fn ruling(allow: &str, deny: &str) -> String {
    json!({"permissions": {"allow": [allow], "deny": [deny]}}).to_string()
}

fn project(directory: &str, settings: &str) -> TestDir {
    let dir = TestDir::new();
    dir.write("sound.sh", "#!/bin/sh\n")
        .write("plain.sh", "exit 0\n")
        .write("crlf.sh", "#!/bin/sh\r\n")
        .write("bash.sh", "#!/bin/bash\n[[ -n $1 ]]\n")
        .write("bare.py", "#!");
    // Written over an executable file, it stays executable.
    dir.write("bare.py", "import sys\n");
    dir.write(&format!("{directory}/settings.json"), settings);
    dir
}

fn rules(directory: &str, settings: &str) -> Vec<String> {
    rules_found(&project(directory, settings), ".")
}

fn rules_found(dir: &TestDir, path: &str) -> Vec<String> {
    let result = dir.hookrig(&["lint", path, "--format", "json"]).json();
    result["findings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|finding| finding["rule"].as_str().unwrap().into())
        .collect()
}

#[rstest]
#[case::comment("file-ignored", "// a\n{}".into(), "\u{feff}{\"a\": \"// b\"}".into())]
#[case::trailing_comma("file-ignored", "{\"a\": 1,}".into(), "{\"a\": \",}\"}".into())]
#[case::malformed_guard("file-ignored", having("PreToolUse", "timeout", json!("5")), having("PreToolUse", "timeout", json!(5)))]
#[case::malformed_other("never-fires", having("Stop", "timeout", json!("5")), having("Stop", "timeout", json!(5)))]
#[case::misspelt_event("never-fires", having("PreTooluse", "timeout", json!(5)), having("PreCompact", "timeout", json!(5)))]
#[case::wrong_nesting("never-fires", r#"{"Stop": [{"hooks": []}]}"#.into(), r#"{"hooks": {"Stop": [{"hooks": []}]}}"#.into())]
#[case::arguments(
    "never-fires",
    matching("Write|Bash(git commit*)"),
    matching("Bash(Output)?")
)]
#[case::lower_case("never-fires", matching("bash"), matching("bash|Bash"))]
#[case::group_in_a_name(
    "never-fires",
    matching("read"),
    matching("mcp__notes__(edit|read|search)")
)]
#[case::group_like_a_rule(
    "never-fires",
    matching("Bash(ls|pwd)"),
    matching("Task(Create|Update)|Web(Fetch|Search)")
)]
#[case::server("never-fires", matching("mcp__memory"), matching("mcp__memory__.*"))]
#[case::invalid_regex("never-fires", matching("*Edit"), matching("Edit|MultiEdit"))]
#[case::expression("never-fires", matching(r#"tool == "Edit""#), matching("^(?!Bash$)"))]
#[case::two_rules("never-fires", having("PreToolUse", "if", json!("Bash(a)|Bash(b)")), having("PreToolUse", "if", json!("Bash(echo (a|b))")))]
#[case::braces_in_if("never-fires", having("PreToolUse", "if", json!("Edit(*.{ts,js})")), having("PreToolUse", "if", json!("Write(*.ts)")))]
#[case::if_without_tools("never-fires", having("Stop", "if", json!("Bash")), having("PostToolUse", "if", json!("Bash")))]
#[case::missing("missing-script", running(&format!("python3 {ROOT}/gone.py")), running(&format!("[ -f {ROOT}/gone.py ] && python3 {ROOT}/gone.py")))]
#[case::no_execute_bit("not-executable", running(&format!("{ROOT}/plain.sh")), running(&format!("sh {ROOT}/plain.sh")))]
#[case::crlf("not-executable", running(&format!("{ROOT}/crlf.sh")), running(&format!("{ROOT}/sound.sh")))]
#[case::relative("relative-path", running("./sound.sh"), running(&format!("cd {ROOT} && ./sound.sh")))]
#[case::unquoted(
    "unquoted-path",
    running("$CLAUDE_PROJECT_DIR/sound.sh"),
    running(r#""${CLAUDE_PROJECT_DIR}/sound.sh""#)
)]
#[case::variable(
    "unknown-variable",
    running("echo $CLAUDE_TOOL_INPUT"),
    running("TOOL_INPUT=$(cat); echo $TOOL_INPUT")
)]
#[case::milliseconds("timeout-unit", having("Stop", "timeout", json!(5000)), having("Stop", "timeout", json!(900)))]
#[case::write_rule(
    "ineffective-rule",
    ruling("Read", "Write(.env)"),
    ruling("Read", "Edit(.env)")
)]
#[case::shadowed(
    "ineffective-rule",
    ruling("Bash(git push *)", "Bash(git *)"),
    ruling("Bash(git *)", "Bash(git push *)")
)]
#[case::shadowed_ask(
    "ineffective-rule",
    ruling("Bash(git push *)", "Bash(git *)").replace("allow", "ask"),
    ruling("Bash(git *)", "Bash(git push *)").replace("allow", "ask")
)]
#[case::after_a_cd("missing-script", running(&format!("cd {ROOT} && ./gone.sh")), running(&format!("cd {ROOT}/.. || ./gone.sh")))]
#[case::no_first_line("not-executable", running(&format!("{ROOT}/bare.py")), running(&format!("python3 {ROOT}/bare.py")))]
#[case::single_quotes(
    "unknown-variable",
    running("'${CLAUDE_PROJECT_DIR}/sound.sh'"),
    running(r#"sh -c '"$CLAUDE_PROJECT_DIR"/sound.sh'"#)
)]
#[case::code_in_quotes(
    "relative-path",
    running("node './sound.sh'"),
    running("node -e 'require(\"a/b\")'")
)]
#[case::here_string(
    "shell-dialect",
    running(r#"grep a <<< "$(cat)""#),
    running(r#"bash -c 'grep a <<< "$(cat)"'"#)
)]
#[case::script_under_sh("shell-dialect", running(&format!("sh {ROOT}/bash.sh")), running(&format!("{ROOT}/bash.sh")))]
#[case::field(
    "unknown-field",
    running("jq -r .command"),
    running("jq -r '.command // .tool_input.command'")
)]
#[case::field_of_the_input(
    "unknown-field",
    running("jq -r .tool_input.cmd | grep a"),
    running("cat a.json | jq -r .tool_input.cmd")
)]
#[case::globstar("ineffective-rule", r#"{"permissions": {"deny": ["Read(**/.ssh/**)"]}}"#.into(), r#"{"permissions": {"deny": ["Read(**/.ssh/**)", "Read(~/.ssh/**)", "Read(**/.env)"]}}"#.into())]
#[case::prompt_handler(
    "ineffective-setting",
    asking_a_model("PermissionRequest"),
    asking_a_model("PreToolUse")
)]
#[case::matcher_on_stop("ineffective-setting", matching("Bash").replace("PreToolUse", "Stop"), matching("*").replace("PreToolUse", "Stop"))]
#[case::tool_of_windows("never-fires", matching("Terminal"), matching("PowerShell"))]
#[case::proposal("proposed-event", having("BeforeToolSelection", "timeout", json!(5)), "{}".into())]
#[case::unknown_key("unknown-key", having("Stop", "timout", json!(5)), having("Stop", "_comment", json!("x")))]
fn a_rule_finds_the_mistake_and_not_the_near_miss(
    #[case] rule: &str,
    #[case] mistake: String,
    #[case] sound: String,
) {
    assert_eq!(rules(".claude", &mistake), [rule]);
    assert_eq!(rules(".claude", &sound), [""; 0]);
}

#[rstest]
#[case::trailing_comma("file-ignored", "{\"a\": 1,}".into(), "// a\n{}".into())]
#[case::foreign_event("never-fires", having("PreToolUse", "name", json!("a")), having("BeforeToolSelection", "name", json!("a")))]
#[case::foreign_tool("never-fires", matching("Bash").replace("PreToolUse", "BeforeTool"), matching("shell").replace("PreToolUse", "BeforeTool"))]
#[case::ten_minutes("timeout-unit", having("BeforeTool", "timeout", json!(600)), having("BeforeTool", "timeout", json!(500)))]
#[case::seconds("timeout-unit", having("BeforeTool", "timeout", json!(30)), having("BeforeTool", "timeout", json!(5000)))]
fn gemini_has_mistakes_of_its_own(
    #[case] rule: &str,
    #[case] mistake: String,
    #[case] sound: String,
) {
    assert_eq!(rules(".gemini", &mistake), [rule]);
    assert_eq!(rules(".gemini", &sound), [""; 0]);
}

#[rstest]
#[case::python("python3", "blocks everything")]
#[case::node("node", "blocks nothing")]
fn a_missing_script_says_what_it_blocks(#[case] interpreter: &str, #[case] consequence: &str) {
    project(".claude", &running(&format!("{interpreter} {ROOT}/gone.x")))
        .hookrig(&["lint"])
        .exits(1)
        .says(consequence);
}

#[test]
fn a_file_away_from_its_project_is_not_blamed_for_its_scripts() {
    TestDir::new()
        .write("copy.json", &running(&format!("{ROOT}/gone.sh")))
        .hookrig(&["lint", "copy.json"])
        .exits(0);
}

#[test]
fn a_finding_has_its_line_and_can_be_switched_off() {
    let dir = project(".claude", "{\n\"hooks\": {\n\"Stpo\": [{\"hooks\": []}]}}");
    dir.hookrig(&["lint"])
        .exits(1)
        .says(".claude/settings.json:3")
        .says("Did you mean `Stop`?");
    dir.hookrig(&["lint", "--ignore", "never-fires"]).exits(0);
}

#[test]
fn plugins_and_front_matter_are_read_and_nothing_runs() {
    let dir = TestDir::new();
    dir.write(
        "p/hooks/hooks.json",
        &running(&format!(
            r#""${{CLAUDE_PLUGIN_ROOT}}"/gone.sh; touch {}"#,
            dir.path("ran").display()
        )),
    );
    dir.write(
        "p/skills/a/SKILL.md",
        "---\nname: a\nhooks:\n  Stpo: [{hooks: []}]\n---\n",
    );
    dir.hookrig(&["lint", "p"])
        .exits(1)
        .says("missing-script")
        .says("SKILL.md:3");
    assert!(!dir.path("ran").exists());
}

#[rstest]
#[case::as_a_path(r#""$GEMINI_PROJECT_DIR"/guard.sh"#, 1)]
#[case::with_a_fallback(r#"cd "${GEMINI_PROJECT_DIR:-.}""#, 0)]
fn another_runtimes_project_variable_is_empty(#[case] command: &str, #[case] status: i32) {
    let dir = TestDir::new();
    dir.write(".claude/settings.json", &running(command));
    let ran = dir.hookrig(&["lint", ".", "--format", "json"]);
    let findings = ran.exits(status).json()["findings"].take();
    assert_eq!(findings[0]["rule"] == "unknown-variable", status == 1);
}

#[test]
fn a_finding_shows_its_source_and_keeps_it_harmless() {
    let dir = TestDir::new();
    let padding = "é".repeat(5000);
    let settings = matching("\u{202e}bash").replacen('{', &format!(r#"{{"_":"{padding}","#), 1);
    dir.write("one-line.json", &settings);
    let ran = dir.hookrig(&["lint", "one-line.json"]);
    let ran = ran
        .says(r#""matcher":"\u{202e}bash""#)
        .says(" ^^^^^^^^^^^^^^^^^^^^^^^^\n");
    assert!(
        ran.stdout.len() < 1000 && !ran.stdout.contains('\u{202e}'),
        "{}",
        ran.stdout
    );
}

#[rstest]
fn an_edit_counts_the_bytes_of_the_file(#[values("", "\u{feff}")] start: &str) {
    let dir = TestDir::new();
    let handler = json!({"type": "command", "command": "true"});
    let mut text = format!("{start}{}", wired("preToolUse", "Bash", handler.clone()));
    dir.write(".claude/settings.json", &text);
    let result = dir.hookrig(&["lint", ".", "--format", "json"]).json();
    let edit = &result["findings"][0]["unsafe_edits"][0];
    let [from, to] = ["start", "end"].map(|key| edit[key].as_u64().unwrap() as usize);
    text.replace_range(from..to, edit["text"].as_str().unwrap());
    assert_eq!(
        text,
        format!("{start}{}", wired("PreToolUse", "Bash", handler))
    );
}

#[rstest]
#[case("CLAUDE_TOOL_INPUT_FILE_PATH", "jq -r .tool_input.file_path")]
#[case("CLAUDE_TOOL_OUTPUT", "jq -r .tool_response")]
#[case("CLAUDE_TOOL_INPUT", "jq -r .tool_input.command")]
fn the_fix_for_a_made_up_variable_names_its_field(#[case] variable: &str, #[case] fix: &str) {
    let settings = running(&format!(r#"echo "${variable}" >> log"#));
    let dir = TestDir::new();
    dir.write(".claude/settings.json", &settings);
    dir.hookrig(&["lint"]).says(fix);
}

#[test]
fn matchers_written_as_expressions_are_one_finding() {
    let handlers = json!([{"type": "command", "command": "true"}]);
    let groups = [
        r#"tool == "Bash""#,
        r#"tool == "Edit" && path matches "(a|b)""#,
    ]
    .map(|matcher| json!({"matcher": matcher, "hooks": handlers}));
    let settings = json!({"hooks": {"PreToolUse": groups}});
    let dir = TestDir::new();
    dir.write(".claude/settings.json", &format!("{settings:#}"));
    dir.hookrig(&["lint"]).says("also at").says("1 error,");
}

fn asking_a_model(event: &str) -> String {
    json!({"hooks": {event: [{"hooks": [{"type": "prompt", "prompt": "Is it routine?"}]}]}})
        .to_string()
}

#[test]
fn a_relative_path_is_sound_where_each_cd_is_undone() {
    let dir = TestDir::new();
    let mut settings: serde_json::Value = serde_json::from_str(&running("sh guard.sh")).unwrap();
    dir.write("guard.sh", "exit 0")
        .write(".claude/settings.json", &settings.to_string());
    assert_eq!(rules_found(&dir, "."), ["relative-path"]);
    settings["env"] = json!({"CLAUDE_BASH_MAINTAIN_PROJECT_WORKING_DIR": "1"});
    dir.write(".claude/settings.json", &settings.to_string());
    assert_eq!(rules_found(&dir, "."), [""; 0]);
}

#[test]
fn geminis_session_end_takes_no_expression() {
    let settings = matching(".*").replace("PreToolUse", "SessionEnd");
    assert_eq!(rules(".gemini", &settings), ["never-fires"]);
}
