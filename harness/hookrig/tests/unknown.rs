//! What the mock does not know fails a run, and no more than that does.

use rstest::rstest;

use crate::support::TestDir;

const GUARD: &str = "hook: \"! grep -q 'rm -rf' || { echo 'Blocked: AKIA' >&2; exit 2; }\"";

#[rstest]
#[case::a_missing_file("command: cat .env", "AKIA", 1)]
#[case::a_filtered_file("command: head -n 5 keys.txt", "AKIA1234", 1)]
#[case::another_file("command: cat keys.txt | grep key", "password", 0)]
#[case::a_directory("command: grep -r key .", "password", 1)]
#[case::a_variable("command: echo $TOKEN", "ghp_", 1)]
#[case::a_program("command: git diff", "password", 1)]
#[case::the_words_of_a_hook("command: git diff", "Blocked", 0)]
#[case::a_quiet_command("command: touch a", "password", 0)]
fn lacks_passes_only_where_the_real_output_cannot_hold_the_text(
    #[case] input: &str,
    #[case] text: &str,
    #[case] code: i32,
) {
    let step =
        format!("{{tool: Bash, input: {{{input}}}, expect: {{model_sees: {{lacks: [{text}]}}}}}}");
    let case = format!(
        "mode: bypassPermissions\n{GUARD}\nfiles: {{keys.txt: key=AKIA1234}}\ncases: [{{name: a, steps: [{step}]}}]"
    );
    TestDir::new()
        .write("a.case.yaml", &case)
        .hookrig(&["run"])
        .exits(code);
}

#[rstest]
#[case::approves("on('tool.check', async () => ({ decision: 'allow' }))", 1)]
#[case::sees_another_tool("on('tool.call', { tool: 'Read' }, observe)", 0)]
#[case::draws("on('ui.render', draw)", 0)]
fn a_denial_is_unknown_only_if_a_module_can_overrule_it(
    #[case] registration: &str,
    #[case] code: i32,
) {
    let case =
        format!("plugin: mod\n{GUARD}\ncases: [{{name: a, table: {{denied: [rm -rf build]}}}}]");
    let dir = TestDir::new();
    dir.write("mod/.claude-plugin/plugin.json", r#"{"name": "mod"}"#)
        .write("mod/hooks/hooks.json", r#"{"modules": ["./a.js"]}"#)
        .write(
            "mod/hooks/a.js",
            &format!("export function register(on) {{ {registration} }}"),
        )
        .write("a.case.yaml", &case);
    let ran = dir.hookrig(&["run"]).exits(code);
    assert_eq!(ran.stdout.contains("--live"), code == 1, "{}", ran.stdout);
}

#[rstest]
#[case::a_table("table: {denied: [rm -rf build], passed: [touch a]}", 0)]
#[case::a_prompt(
    "steps: [{tool: Bash, input: {command: touch a}, expect: {outcome: asked}}]",
    1
)]
fn a_plugin_that_may_be_fetched_may_approve_a_call(#[case] body: &str, #[case] code: i32) {
    let marketplaces = "extraKnownMarketplaces: {team: {source: {source: github, repo: a/b}}}";
    let settings = format!("settings: {{enabledPlugins: {{p@team: true}}, {marketplaces}}}");
    let case = format!("{settings}\n{GUARD}\ncases: [{{name: a, {body}}}]");
    TestDir::new()
        .write("a.case.yaml", &case)
        .hookrig(&["run"])
        .exits(code);
}
