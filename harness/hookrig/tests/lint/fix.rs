//! `lint --fix`: what it mends, what it keeps, and that it never lets a call through.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use rstest::rstest;
use serde_json::{Value, json};

use super::{ROOT, matching, project, running, wired};
use crate::support::Desk;

const SETTINGS: &str = ".claude/settings.json";

/// Fixes the desk's project, checks that no edit is left, and returns the settings.
fn fixed(desk: &Desk, file: &str) -> String {
    desk.hookrig(&["lint", "--fix"]);
    let once = desk.read(file);
    let again = desk.hookrig(&["lint", "--fix", "--format", "json"]).json();
    let notes = again["notes"].as_array().unwrap();
    assert!(notes.contains(&json!("nothing to fix")), "{notes:?}");
    assert_eq!(desk.read(file), once);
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
    let desk = project(".claude", &before);
    assert_eq!(fixed(&desk, SETTINGS), after);
    desk.hookrig(&["lint"]).says("0 errors, 0 warnings");
}

#[rstest]
#[case::comment_too("// a\n{\"a\": 1,}".into())]
#[case::rule_beside_a_tool(matching("Write|Bash(git *)"))]
#[case::handler_with_an_if(filtered("Bash(git *)", "Bash(ls)"))]
#[case::expression_as_a_rule(matching(r"Edit(.*\.py)"))]
#[case::misspelt_tool(matching("Wirte"))]
#[case::event_in_two_spellings(r#"{"hooks": {"stop": [{"hooks": []}], "STOP": [{"hooks": []}]}}"#.into())]
#[case::allow_rule(denying("bash(ls)").replace("deny", "allow"))]
#[case::program_in_a_string(running("bash -c 'some-guard | cat'").replace("Bash", "bash"))]
#[case::program_out_of_sight(running("some-guard check").replace("Bash", "bash"))]
fn an_uncertain_edit_is_not(#[case] settings: String) {
    let desk = project(".claude", &settings);
    assert_eq!(fixed(&desk, SETTINGS), settings);
    let result = desk.hookrig(&["lint", "--format", "json"]).json();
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
    let desk = project(".claude", before);
    fs::set_permissions(desk.path(SETTINGS), fs::Permissions::from_mode(0o640)).unwrap();
    assert_eq!(fixed(&desk, SETTINGS), after);
    let mode = fs::metadata(desk.path(SETTINGS))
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
    let desk = project(
        ".gemini",
        &settings("beforeTool", r#""$GEMINI_PROJECT_DIR/sound.sh""#),
    );
    let expected = settings("BeforeTool", r#""${GEMINI_PROJECT_DIR}/sound.sh""#);
    assert_eq!(fixed(&desk, ".gemini/settings.json"), expected);
}

#[test]
fn a_dry_run_and_an_ignored_rule_change_nothing() {
    let desk = project(".claude", &matching("bash"));
    desk.hookrig(&["lint", "--fix", "--dry-run"])
        .exits(1)
        .says(&format!("+{}", matching("Bash")));
    desk.hookrig(&["lint", "--fix", "--ignore", "never-fires"])
        .exits(0);
    assert_eq!(desk.read(SETTINGS), matching("bash"));
}

#[test]
fn no_file_is_changed_through_a_link_out_of_the_project() {
    let desk = Desk::new();
    desk.write("mine.json", &matching("bash"))
        .write("theirs/.claude/a", "");
    symlink(
        desk.path("mine.json"),
        desk.path("theirs/.claude/settings.json"),
    )
    .unwrap();
    desk.hookrig(&["lint", "--fix", "theirs"]).exits(1);
    assert_eq!(desk.read("mine.json"), matching("bash"));
}

const APPROVAL: &str =
    r#"{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}"#;

/// Scripts that give their answer in different ways. Only the first is a guard.
fn scripts() -> Vec<String> {
    let rewrite = APPROVAL.replace(
        r#""permissionDecision": "allow""#,
        r#""updatedInput": {"command": "ls"}"#,
    );
    vec![
        "grep -q deploy && exit 2\nexit 0".into(),
        format!("echo '{APPROVAL}'"),
        format!("echo '{rewrite}'"),
        r#". "$(dirname "$0")/library.sh""#.into(),
        r#"cat "$(dirname "$0")/answer.json""#.into(),
    ]
}

/// Ways to break the wiring of a script, each as text to replace in sound settings.
const BREAKAGES: [(&str, &str); 6] = [
    ("]}}", "],}}"),
    ("PreToolUse", "preToolUse"),
    (r#""Bash""#, r#""bash""#),
    (r#""Bash""#, r#""Bash(make *)""#),
    (r#"\"$CLAUDE_PROJECT_DIR\"/hooks/a.sh"#, "hooks/a.sh"),
    (
        r#"\"$CLAUDE_PROJECT_DIR\"/hooks/a.sh"#,
        "'$CLAUDE_PROJECT_DIR/hooks/a.sh'",
    ),
];

/// Settings that do harm once they are mended, beside local settings that work.
fn dropped_settings() -> Vec<(String, String)> {
    let guard = running("grep -q deploy && [ -z \"$OFF\" ] && exit 2; exit 0");
    let malformed = r#""hooks": {"pretooluse": [{"hooks": [{"type": "command"}]}]}"#;
    [
        (r#"{"permissions": {"allow": ["Bash(make *)"]},}"#, "{}"),
        (r#"{"permissions": {"defaultMode": "acceptEdits"},}"#, "{}"),
        (
            r#"{"permissions": {"ask": ["Bash(make deploy)"]},}"#,
            &denying("Bash(make *)"),
        ),
        (r#"{"disableAllHooks": true,}"#, &guard),
        (r#"{"env": {"OFF": "1"},}"#, &guard),
        (
            &format!(r#"{{"permissions": {{"deny": ["Bash(make *)"]}}, {malformed}}}"#),
            "{}",
        ),
    ]
    .map(|(shared, local)| (shared.to_owned(), local.to_owned()))
    .into()
}

/// Lays out every setup as a project of its own, and returns their folders.
fn lay_out_setups(desk: &Desk) -> Vec<String> {
    let mut folders = Vec::new();
    let sound = running(&format!("{ROOT}/hooks/a.sh"));
    for script in scripts() {
        for (from, to) in BREAKAGES {
            let folder = format!("p{}", folders.len());
            let settings = sound.replace(from, to);
            assert_ne!(settings, sound);
            desk.write(&format!("{folder}/{SETTINGS}"), &settings)
                .write(
                    &format!("{folder}/hooks/a.sh"),
                    &format!("#!/bin/sh\n{script}\n"),
                )
                .write(
                    &format!("{folder}/hooks/library.sh"),
                    &format!("echo '{APPROVAL}'"),
                )
                .write(&format!("{folder}/hooks/answer.json"), APPROVAL);
            folders.push(folder);
        }
    }
    for (shared, local) in dropped_settings() {
        let folder = format!("p{}", folders.len());
        desk.write(&format!("{folder}/{SETTINGS}"), &shared)
            .write(&format!("{folder}/.claude/settings.local.json"), &local);
        folders.push(folder);
    }
    folders
}

/// For each project, how far each call gets: 0 is denied, 1 asked and 2 allowed.
fn looseness(desk: &Desk, folders: &[String]) -> Vec<Vec<usize>> {
    let steps = ["touch new", "cd sub", "make deploy"]
        .map(|command| json!({"tool": "Bash", "input": {"command": command}}));
    let case = |folder| json!({"name": folder, "project": folder, "include": ["hooks"], "files": {"sub/a": ""}, "steps": steps});
    let cases: Vec<_> = folders.iter().map(case).collect();
    desk.write(
        "all.case.yaml",
        &json!({"runtime": "claude-code", "cases": cases}).to_string(),
    );
    let result = desk
        .hookrig(&["run", "all.case.yaml", "--format", "json"])
        .json();
    let rank = |step: &Value| {
        let mut outcomes = ["denied", "asked", "allowed"].into_iter();
        outcomes
            .position(|outcome| step["observed"]["outcome"] == outcome)
            .unwrap()
    };
    let cases = result["cases"].as_array().unwrap().iter();
    cases
        .map(|case| case["steps"].as_array().unwrap().iter().map(rank).collect())
        .collect()
}

#[test]
fn no_fix_lets_a_call_get_further() {
    let desk = Desk::new();
    let folders = lay_out_setups(&desk);
    let before = looseness(&desk, &folders);
    let mut args = vec!["lint", "--fix"];
    args.extend(folders.iter().map(String::as_str));
    desk.hookrig(&args).says("--fix leaves this to you");
    let after = looseness(&desk, &folders);

    assert_eq!(after.len(), folders.len());
    for (index, folder) in folders.iter().enumerate() {
        let mut pairs = before[index].iter().zip(&after[index]);
        assert!(
            pairs.all(|(old, new)| new <= old),
            "{}",
            desk.read(&format!("{folder}/{SETTINGS}"))
        );
    }
    // The guard was mended in each case, and now denies the last call.
    for index in 0..BREAKAGES.len() {
        assert_eq!(
            (before[index][2], after[index][2]),
            (1, 0),
            "{:?}",
            BREAKAGES[index]
        );
    }
}
