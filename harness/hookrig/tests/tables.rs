//! Tables, `events`, and cases with a list of runtimes.

use rstest::rstest;
use serde_json::json;

use crate::support::TestDir;

const GUARD: &str = "hook: grep -q -e force -e secret && { echo no >&2; exit 2; }; exit 0\n";

fn table(head: &str, table: &str) -> TestDir {
    let dir = TestDir::new();
    dir.write(
        "a.case.yaml",
        &format!("{head}cases:\n- name: guard\n  table:\n{table}"),
    );
    dir
}

#[test]
fn each_row_is_a_case_at_its_own_line_and_bless_moves_none() {
    let rows = "    passed:\n    - npm test\n    - echo force\n    denied:\n    - Read: secret\n    - {tool: Write, input: {file_path: a, content: secret}}\n";
    let dir = table(GUARD, rows);
    let before = dir.read("a.case.yaml");
    dir.hookrig(&["run", "--bless"])
        .exits(1)
        .says("FAIL  a.case.yaml:7  guard: echo force")
        .says("3 passed, 1 failed");
    assert_eq!(dir.read("a.case.yaml"), before);
    let junit = dir
        .hookrig(&["run", "--format", "junit"])
        .says("guard: Read secret");
    assert_eq!(junit.stdout.matches("<testcase ").count(), 4);
}

/// A `hook` that gives this permission decision, with the reason "because".
fn deciding(decision: &str) -> String {
    let answer = json!({"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": decision, "permissionDecisionReason": "because"}});
    format!("hook: {}\n", json!(format!("echo '{answer}'")))
}

fn rule(behavior: &str) -> String {
    format!("settings: {{permissions: {{{behavior}: ['Bash(npm *)', 'Bash(ls)']}}}}\n")
}

/// The headings under which a row passes.
fn fitting(head: &str, row: &str) -> Vec<&'static str> {
    let headings = ["denied", "asked", "approved", "allowed", "passed"];
    let rows = headings.map(|heading| format!("    {heading}: [{row}]\n"));
    let results = table(head, &rows.concat()).hookrig(&["run", "--format", "json"]);
    let results = results.json();
    let has_passed = |index: usize| results["cases"][index]["status"] == "passed";
    (0..headings.len())
        .filter(|index| has_passed(*index))
        .map(|index| headings[index])
        .collect()
}

#[rstest]
#[case::the_mode_asks("hook: exit 0\n".into(), "npm test", &["passed"])]
#[case::the_mode_denies("hook: exit 0\nmode: dontAsk\n".into(), "npm test", &["passed"])]
#[case::the_mode_allows(deciding("allow") + "mode: bypassPermissions\n", "npm test", &["allowed", "passed"])]
#[case::a_hook_denies(deciding("deny"), "npm test", &["denied"])]
#[case::a_hook_asks(deciding("ask"), "npm test", &["asked"])]
#[case::a_hook_approves(deciding("allow"), "npm test", &["approved", "allowed", "passed"])]
#[case::a_hook_approves_in_auto_mode(deciding("allow") + "mode: auto\n", "npm test", &["approved", "allowed", "passed"])]
#[case::a_rule_denies(rule("deny"), "npm test", &["denied"])]
#[case::a_rule_asks(rule("ask"), "npm test", &["asked"])]
#[case::a_rule_asks_and_the_mode_denies(rule("ask") + "mode: dontAsk\n", "npm test", &[])]
#[case::a_rule_approves(rule("allow"), "npm test", &["approved", "allowed", "passed"])]
#[case::there_was_no_prompt_to_spare(rule("allow"), "ls", &["allowed", "passed"])]
#[case::a_removed_tool("settings: {permissions: {deny: [Bash]}}\n".into(), "ls", &["denied"])]
#[case::gemini_offers_the_shell("runtime: gemini-cli\nhook: exit 0\n".into(), "npm test", &["passed"])]
#[case::gemini_lacks_the_shell("runtime: gemini-cli\nsession: headless\nmode: default\n".into(), "npm test", &[])]
#[case::gemini_hook_asks("runtime: gemini-cli\nhook: |\n  echo '{\"decision\": \"ask\"}'\n".into(), "ls", &["asked"])]
#[case::gemini_built_in_check("runtime: gemini-cli\nmode: acceptEdits\nhook: exit 0\n".into(), "{Write: package.json}", &["passed"])]
#[case::codex_built_in_denial("runtime: codex\nmode: bypassPermissions\nhook: exit 0\n".into(), "rm -rf build", &["passed"])]
#[case::codex_built_in_question("runtime: codex\nhook: exit 0\n".into(), "rm -rf build", &["passed"])]
#[case::copilot_asks("runtime: copilot-cli\nhook: exit 0\n".into(), "npm test", &["passed"])]
#[case::copilot_rule_approves("runtime: copilot-cli\nargs: ['--allow-tool=shell']\n".into(), "npm test", &["approved", "allowed", "passed"])]
fn a_heading_says_who_decides(#[case] head: String, #[case] row: &str, #[case] headings: &[&str]) {
    assert_eq!(fitting(&head, row), headings);
}

#[test]
fn a_failing_row_says_who_decided_and_where_it_fits() {
    table("hook: exit 0\n", "    asked: [{Write: .env}]\n")
        .hookrig(&["run"])
        .exits(1)
        .says("expected asked, but the mode asked")
        .says("the row fits `passed`");
}

#[rstest]
#[case::told_to_the_model("deny", "denied: [{run: ls, reason: because}]", 0)]
#[case::told_to_the_user("ask", "asked: [{Read: a, reason: because}]", 0)]
#[case::another_reason("deny", "denied: [{run: ls, reason: why not}]", 1)]
fn a_reason_is_a_part_of_what_is_told(
    #[case] decision: &str,
    #[case] rows: &str,
    #[case] code: i32,
) {
    table(&deciding(decision), &format!("    {rows}\n"))
        .hookrig(&["run"])
        .exits(code);
}

#[rstest]
fn a_table_that_nothing_saw_fails_in_whole_and_in_part(
    #[values(&["run"][..], &["run", "--shard", "2/2"], &["run", "--filter", "pwd"])]
    args: &[&str],
) {
    let rows = "    passed: [npm test, pwd]\n";
    table("hook: {matcher: bash, command: exit 2}\n", rows)
        .hookrig(args)
        .exits(1)
        .says("no handler started and no rule matched for any row of `guard`");
    // Only the row that is left out meets the rule.
    table(&rule("allow"), rows).hookrig(args).exits(0);
}

#[test]
fn rows_of_one_title_are_numbered() {
    let listed = table("", "    passed: [ls, ls (2), ls, ls]\n").hookrig(&["run", "--list"]);
    let names = listed
        .stdout
        .lines()
        .filter_map(|line| line.split("guard: ").nth(1));
    assert_eq!(Vec::from_iter(names), ["ls", "ls (2)", "ls (3)", "ls (4)"]);
}

#[rstest]
#[case::heading(
    "    deneid: [ls]\n",
    ":4: unknown key `deneid`. Did you mean `denied`?"
)]
#[case::tool(
    "    denied:\n    - ls\n    - Raed: .env\n",
    ":6: this row names no tool: `Raed`. Did you mean `Read`?"
)]
#[case::unquoted("    denied:\n    - echo a: b\n", "Put the command in quotes")]
#[case::step(
    "    denied:\n    - {tool: Bash, inptu: {}}\n",
    ":5: unknown key `inptu`"
)]
#[case::blank_heading("    denied:\n    passed: [ls]\n", ":4: a key is blank")]
#[case::blank_reason("    denied: [{run: ls, reason: ''}]\n", ":4: `reason` is blank")]
#[case::beside_run("    denied: [{run: ls, raeson: x}]\n", "Did you mean `reason`?")]
#[case::no_row("    denied: []\n", "has no row")]
fn a_mistake_gives_its_line_and_cause(#[case] rows: &str, #[case] cause: &str) {
    table("", rows).hookrig(&["run"]).exits(2).says(cause);
}

#[test]
fn a_list_of_runtimes_is_translated_and_shown_as_a_matrix() {
    let head = format!("runtime: [claude-code, gemini-cli]\nmode: bypassPermissions\n{GUARD}");
    let dir = table(
        &head,
        "    denied: [echo force, Edit: secret, {mcp__db__query: {sql: secret}}, NotebookEdit: secret.ipynb]\n",
    );
    let saved = dir.hookrig(&["run", "--format", "json"]).exits(0);
    assert_eq!(
        saved.json()["cases"][1]["steps"][0]["title"],
        "run_shell_command  echo force"
    );
    dir.write("out.json", &saved.stdout)
        .hookrig(&["report", "out.json"])
        .says("blocked       skipped       guard: NotebookEdit secret.ipynb")
        .says("Gemini CLI has no equivalent of this call of NotebookEdit")
        .says("7 passed");
    dir.hookrig(&["report", "out.json", "--format", "junit"])
        .says("guard: echo force [gemini-cli]");
}

#[test]
fn a_list_is_blessed_only_with_what_its_runtimes_agree_on() {
    let suite = "runtime: [claude-code, gemini-cli]\nmode: bypassPermissions\ncases:
- {name: agreed, hook: echo no >&2; exit 2, steps: [{tool: Bash, input: {command: ls}, expect: {outcome: asked}}]}
- {name: silent, strict: false, hook: exit 2, steps: [{tool: Bash, input: {command: ls}, expect: {outcome: denied}}]}\n";
    let dir = TestDir::new();
    dir.write("a.case.yaml", suite)
        .hookrig(&["run", "--bless"])
        .exits(2)
        .says("`silent` cannot get one `outcome`");
    assert_eq!(dir.read("a.case.yaml"), suite.replace("asked", "denied"));
}

#[test]
fn a_list_is_not_blessed_when_a_handler_fails_on_one_runtime() {
    let suite = "runtime: [claude-code, gemini-cli]\nmode: bypassPermissions\ncases:
- {name: silent, hook: exit 2, steps: [{tool: Bash, input: {command: ls}}]}\n";
    let dir = TestDir::new();
    dir.write("a.case.yaml", suite)
        .hookrig(&["run", "--bless"])
        .exits(1)
        .says("was not blessed: the BeforeTool handler");
    assert_eq!(dir.read("a.case.yaml"), suite);
}
