//! `lint --fix`: what it fixes, what it keeps, and that it never lets a call through.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use rstest::rstest;
use serde_json::json;

use super::{matching, project, running, wired};
use crate::support::TestDir;

const SETTINGS: &str = ".claude/settings.json";

/// Applies every edit, safe or not, checks that none is left, and returns the settings.
fn fixed(dir: &TestDir, file: &str) -> String {
    dir.hookrig(&["lint", "--fix", "--unsafe-fixes"]);
    let once = dir.read(file);
    let again = dir.hookrig(&["lint", "--fix", "--format", "json"]).json();
    let notes = again["notes"].as_array().unwrap();
    assert!(notes.contains(&json!("nothing to fix")), "{notes:?}");
    assert_eq!(dir.read(file), once);
    once
}

fn filtered(matcher: &str, rule: &str) -> String {
    let handler = json!({"type": "command", "command": "true", "if": rule});
    wired("PreToolUse", matcher, handler)
}

fn denying(rule: &str) -> String {
    json!({"permissions": {"deny": [rule]}}).to_string()
}

#[rstest]
#[case::commas(r#"{"permissions": {"deny": ["Read(a,])",],},}"#.into(), r#"{"permissions": {"deny": ["Read(a,])"]}}"#.into())]
#[case::event(matching("Bash").replace("PreToolUse", "pre_tool_use"), matching("Bash"))]
#[case::tools(matching("edit|Read|WRITE"), matching("Edit|Read|Write"))]
#[case::tools_in_a_group(matching("^(edit|write)$"), matching("^(Edit|Write)$"))]
#[case::tool_in_an_if(filtered("Bash", "bash(ls)"), filtered("Bash", "Bash(ls)"))]
#[case::rule_as_matcher(matching("Bash(git push:*)"), filtered("Bash", "Bash(git push:*)"))]
#[case::rule_that_is_no_expression(matching("Write(*.ts)"), filtered("Write", "Write(*.ts)"))]
#[case::both_in_a_matcher(matching("bash(git push *)"), filtered("Bash", "Bash(git push *)"))]
#[case::unquoted(
    running("echo $CLAUDE_PROJECT_DIR; sh ${CLAUDE_PROJECT_DIR}/sound.sh $CLAUDE_PROJECT_DIR_2 $CLAUDE_PROJECT_DIR"),
    running(r#"echo $CLAUDE_PROJECT_DIR; sh "${CLAUDE_PROJECT_DIR}"/sound.sh $CLAUDE_PROJECT_DIR_2 "$CLAUDE_PROJECT_DIR""#)
)]
#[case::relative(
    running("cat | sh ./sound.sh é"),
    running(r#"cat | sh "${CLAUDE_PROJECT_DIR}"/sound.sh é"#)
)]
#[case::relative_in_quotes(
    running(r#""./sound.sh""#),
    running(r#""${CLAUDE_PROJECT_DIR}/sound.sh""#)
)]
#[case::relative_argument(
    wired("Stop", "", json!({"type": "command", "command": "sh", "args": ["./sound.sh"]})),
    wired("Stop", "", json!({"type": "command", "command": "sh", "args": ["${CLAUDE_PROJECT_DIR}/sound.sh"]}))
)]
#[case::single_quotes(
    running("'$CLAUDE_PROJECT_DIR/sound.sh'"),
    running(r#""$CLAUDE_PROJECT_DIR/sound.sh""#)
)]
#[case::deny_rule(denying("bash(sudo :*)"), denying("Bash(sudo:*)"))]
fn a_certain_edit_is_made(#[case] before: String, #[case] after: String) {
    let dir = project(".claude", &before);
    assert_eq!(fixed(&dir, SETTINGS), after);
    dir.hookrig(&["lint"]).says("0 errors, 0 warnings");
}

#[rstest]
#[case::comment_too("// a\n{\"a\": 1,}".into())]
#[case::rule_beside_a_tool(matching("Write|Bash(git *)"))]
#[case::handler_with_an_if(filtered("Bash(git *)", "Bash(ls)"))]
#[case::expression_as_a_rule(matching(r"Edit(.*\.py)"))]
#[case::misspelt_tool(matching("Wirte"))]
#[case::event_in_two_spellings(r#"{"hooks": {"stop": [{"hooks": []}], "STOP": [{"hooks": []}]}}"#.into())]
#[case::allow_rule(denying("bash(ls)").replace("deny", "allow"))]
fn an_uncertain_edit_is_not(#[case] settings: String) {
    let dir = project(".claude", &settings);
    assert_eq!(fixed(&dir, SETTINGS), settings);
    let result = dir.hookrig(&["lint", "--format", "json"]).json();
    assert!(result["findings"][0]["rule"].is_string());
}

#[test]
fn one_edit_uncovers_the_next_and_all_else_is_kept() {
    let before = "\u{feff}{\r\n\t\"hooks\" : {\"pretooluse\": [{\r\n\t\t\"matcher\": \"bash(git *)\",\r\n\
        \t\t\"hooks\": [{\r\n\t\t\t\"type\" : \"command\",\r\n\t\t\t\"command\" : \"\\u0073h .\\/sound.sh \\u00e9\",\r\n\t\t}]}]},\r\n}";
    let after = "\u{feff}{\r\n\t\"hooks\" : {\"PreToolUse\": [{\r\n\t\t\"matcher\": \"Bash\",\r\n\
        \t\t\"hooks\": [{\r\n\t\t\t\"type\" : \"command\",\r\n\
        \t\t\t\"command\" : \"\\u0073h \\\"${CLAUDE_PROJECT_DIR}\\\"/sound.sh \\u00e9\",\r\n\
        \t\t\t\"if\" : \"Bash(git *)\"\r\n\t\t}]}]}\r\n}";
    let dir = project(".claude", before);
    fs::set_permissions(dir.path(SETTINGS), fs::Permissions::from_mode(0o640)).unwrap();
    assert_eq!(fixed(&dir, SETTINGS), after);
    let mode = fs::metadata(dir.path(SETTINGS))
        .unwrap()
        .permissions()
        .mode();
    assert_eq!(mode & 0o777, 0o640);
}

#[test]
fn gemini_keeps_its_comments_and_gets_its_own_quoting() {
    let settings = |event: &str, command: &str| {
        let handler = json!({"type": "command", "command": command});
        format!("// ours\n{}", wired(event, "write_file", handler))
    };
    let dir = project(
        ".gemini",
        &settings("beforeTool", r#""$GEMINI_PROJECT_DIR/sound.sh""#),
    );
    let expected = settings("BeforeTool", r#""${GEMINI_PROJECT_DIR}/sound.sh""#);
    assert_eq!(fixed(&dir, ".gemini/settings.json"), expected);
}

#[test]
fn a_dry_run_and_an_ignored_rule_change_nothing() {
    let dir = project(".claude", &matching("bash"));
    dir.hookrig(&["lint", "--fix", "--unsafe-fixes", "--dry-run"])
        .exits(1)
        .says(&format!("+{}", matching("Bash")));
    dir.hookrig(&["lint", "--fix", "--unsafe-fixes", "--ignore", "never-fires"])
        .exits(0);
    assert_eq!(dir.read(SETTINGS), matching("bash"));
}

#[test]
fn no_file_is_changed_through_a_link_out_of_the_project() {
    let dir = TestDir::new();
    dir.write("mine.json", &matching("bash"))
        .write("theirs/.claude/a", "");
    symlink(
        dir.path("mine.json"),
        dir.path("theirs/.claude/settings.json"),
    )
    .unwrap();
    dir.hookrig(&["lint", "--fix", "--unsafe-fixes", "theirs"])
        .exits(1);
    assert_eq!(dir.read("mine.json"), matching("bash"));
}
