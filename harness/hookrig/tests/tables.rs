//! Tables, `events`, and cases with a list of runtimes.

use rstest::rstest;

use crate::support::Desk;

const GUARD: &str = "hook: grep -q -e force -e secret && { echo no >&2; exit 2; }; exit 0\n";

fn table(head: &str, table: &str) -> Desk {
    let desk = Desk::new();
    desk.write(
        "a.case.yaml",
        &format!("{head}cases:\n- name: guard\n  table:\n{table}"),
    );
    desk
}

#[test]
fn each_row_is_a_case_at_its_own_line_and_bless_moves_none() {
    let rows = "    passed:\n    - npm test\n    - echo force\n    denied:\n    - Read: secret\n    - {tool: Write, input: {file_path: a, content: secret}}\n";
    let desk = table(GUARD, rows);
    let before = desk.read("a.case.yaml");
    desk.hookrig(&["run", "--bless"])
        .exits(1)
        .says("FAIL  a.case.yaml:7  guard: echo force")
        .says("3 passed, 1 failed");
    assert_eq!(desk.read("a.case.yaml"), before);
    let junit = desk
        .hookrig(&["run", "--format", "junit"])
        .says("guard: Read secret");
    assert_eq!(junit.stdout.matches("<testcase ").count(), 4);
}

#[rstest]
#[case::the_mode_asks("", "passed: [npm test]", 0)]
#[case::a_rule_asks(
    "settings: {permissions: {ask: ['Bash(npm *)']}}\n",
    "passed: [npm test]",
    1
)]
#[case::a_hook_asks(
    "hook: |\n  echo '{\"hookSpecificOutput\": {\"hookEventName\": \"PreToolUse\", \"permissionDecision\": \"ask\"}}'\n",
    "passed: [ls]",
    1
)]
#[case::asked_is_not_allowed("", "allowed: [npm test]", 1)]
#[case::a_removed_tool("settings: {permissions: {deny: [Bash]}}\n", "denied: [ls]", 0)]
#[case::a_mode_that_offers_the_shell("runtime: gemini-cli\n", "passed: [npm test]", 0)]
#[case::no_guard_behind_the_mode("runtime: gemini-cli\n", "denied: [npm test]", 1)]
#[case::a_tool_that_the_mode_lacks("runtime: gemini-cli\nmode: default\n", "denied: [npm test]", 1)]
#[case::a_hook_asks_in_that_mode(
    "runtime: gemini-cli\nhook: |\n  echo '{\"decision\": \"ask\"}'\n",
    "passed: [ls]",
    1
)]
#[case::another_event("events: [Stop]\nhook: exit 2\n", "allowed: [ls]", 0)]
fn a_heading_holds_or_not(#[case] head: &str, #[case] rows: &str, #[case] code: i32) {
    table(head, &format!("    {rows}\n"))
        .hookrig(&["run"])
        .exits(code);
}

#[rstest]
#[case::crashed("hook: exit 1\n", "warning: a handler failed in 2 cases")]
#[case::never_started(
    "hook: {matcher: bash, command: exit 2}\n",
    "warning: no handler started"
)]
fn rows_that_pass_without_their_guard_say_so(#[case] head: &str, #[case] warning: &str) {
    table(head, "    passed: [ls, pwd]\n")
        .hookrig(&["run"])
        .exits(0)
        .says(warning);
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
#[case::no_row("    denied: []\n", "has no row")]
fn a_mistake_gives_its_line_and_cause(#[case] rows: &str, #[case] cause: &str) {
    table("", rows).hookrig(&["run"]).exits(2).says(cause);
}

#[test]
fn a_list_of_runtimes_is_translated_and_shown_as_a_matrix() {
    let head = format!("runtime: [claude-code, gemini-cli]\nmode: bypassPermissions\n{GUARD}");
    let desk = table(
        &head,
        "    denied: [echo force, Edit: secret, {mcp__db__query: {sql: secret}}, NotebookEdit: secret.ipynb]\n",
    );
    let saved = desk.hookrig(&["run", "--format", "json"]).exits(0);
    assert_eq!(
        saved.json()["cases"][1]["steps"][0]["title"],
        "run_shell_command  echo force"
    );
    desk.write("out.json", &saved.stdout)
        .hookrig(&["report", "out.json"])
        .says("passed       skipped      guard: NotebookEdit secret.ipynb")
        .says("Gemini CLI has no equal of this call of NotebookEdit")
        .says("7 passed");
    desk.hookrig(&["report", "out.json", "--format", "junit"])
        .says("guard: echo force [gemini-cli]");
}

#[test]
fn a_list_is_blessed_only_with_what_its_runtimes_agree_on() {
    let suite = "runtime: [claude-code, gemini-cli]\nmode: bypassPermissions\ncases:
- {name: agreed, hook: echo no >&2; exit 2, steps: [{tool: Bash, input: {command: ls}, expect: {outcome: asked}}]}
- {name: silent, hook: exit 2, steps: [{tool: Bash, input: {command: ls}, expect: {outcome: denied}}]}\n";
    let desk = Desk::new();
    desk.write("a.case.yaml", suite)
        .hookrig(&["run", "--bless"])
        .exits(2)
        .says("`silent` cannot get one `outcome`");
    assert_eq!(desk.read("a.case.yaml"), suite.replace("asked", "denied"));
}
