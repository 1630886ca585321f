//! Permission rules and settings that have no effect, each beside a sound look-alike.

use rstest::rstest;
use serde_json::{Value, json};

use super::{project, rules, rules_found};

fn under(behavior: &str, rule: &str) -> String {
    json!({"permissions": {behavior: [rule]}}).to_string()
}

#[rstest]
#[case::star("Bash(git -C * push:*)", "Bash(git -C * push*)")]
#[case::star_in_a_path("Bash(cat .env*:*)", "Bash(rm -rf /*:*)")]
#[case::space("Bash(git push :*)", "Bash(git push:*)")]
#[case::own_colon("Bash(curl http://localhost:*)", "Bash(curl http://localhost:**)")]
#[case::own_colon_of_a_task("Bash(rake db:*)", "Bash(rake db:drop:*)")]
#[case::half_an_argument("Bash(dd if=:*)", "Bash(pytest tests/:*)")]
#[case::mark_in_the_middle("Bash(git:* push)", "Bash(npm run db:* --force)")]
#[case::two_commands("Bash(cd * && rm *)", "Bash(curl * | sh)")]
#[case::expression("Bash(^git push)", "Bash(cat .*)")]
#[case::field("Bash(command:rm *)", "Bash(run_in_background:true)")]
#[case::braces("Read(*.{pem,key})", "Read({{name}}/a)")]
#[case::variable("Read($HOME/.ssh/**)", "Read(~/.ssh/**)")]
#[case::one_slash("Edit(/etc/**)", "Edit(//etc/**)")]
#[case::no_brackets("Bash:rm", "PowerShell(rm *)")]
#[case::no_tool("rm -rf", "mcp__db")]
fn a_deny_rule_misses_its_witness(#[case] dead: &str, #[case] sound: &str) {
    assert_eq!(rules(".claude", &under("deny", dead)), ["ineffective-rule"]);
    assert_eq!(rules(".claude", &under("deny", sound)), [""; 0]);
}

#[rstest]
#[case::wider_path(json!({"allow": ["Read(**/.env.example)"], "deny": ["Read(**/.env.*)"]}), Some("never decides"))]
#[case::narrower_path(json!({"allow": ["Read(src/**)"], "deny": ["Read(src/*.key)"]}), None)]
#[case::only_at_the_top(json!({"allow": ["Read(**/a.txt)"], "deny": ["Read(/a.txt)"]}), None)]
#[case::exception(json!({"allow": ["Read(.env.example)"], "deny": ["Read(.env.*)", "Read(!.env.example)"]}), None)]
#[case::read_covers_edit(json!({"allow": ["Edit(vault/a)"], "deny": ["Read(vault/**)"]}), Some("never decides"))]
#[case::ask_over_allow(json!({"allow": ["Bash(git push origin:*)"], "ask": ["Bash(git push:*)"]}), Some("never decides"))]
#[case::bare_command_only(json!({"allow": ["Bash(git push:*)"], "deny": ["Bash(git push)"]}), None)]
#[case::server(json!({"allow": ["mcp__db__query"], "deny": ["mcp__db"]}), Some("never decides"))]
#[case::one_tool_of_a_server(json!({"allow": ["mcp__db"], "deny": ["mcp__db__drop"]}), None)]
#[case::domain(json!({"allow": ["WebFetch(domain:a.example.com)"], "deny": ["WebFetch(domain:*.example.com)"]}), Some("never decides"))]
#[case::exact_ask(json!({"ask": ["Bash(git push)"], "deny": ["Bash(git *)"]}), Some("`git push` is put to the user"))]
#[case::wider_ask(json!({"ask": ["Bash(git push:*)"], "deny": ["Bash(git push --force:*)"]}), None)]
fn a_rule_stands_in_the_way_of_another(#[case] permissions: Value, #[case] said: Option<&str>) {
    let dir = project(".claude", &json!({"permissions": permissions}).to_string());
    dir.hookrig(&["lint"])
        .says(said.unwrap_or("0 errors, 0 warnings"));
}

#[rstest]
#[case::only_a_family("allow", json!({"test:unit": ""}), 1)]
#[case::the_script_itself("allow", json!({"test": "", "test:unit": ""}), 0)]
#[case::a_hole_beside_it("deny", json!({"test": "", "test:unit": ""}), 1)]
#[case::no_family("deny", json!({"test": ""}), 0)]
fn the_projects_scripts_tell_whose_colon_it_is(
    #[case] behavior: &str,
    #[case] scripts: Value,
    #[case] findings: usize,
) {
    let dir = project(".claude", &under(behavior, "Bash(npm run test:*)"));
    dir.write("package.json", &json!({"scripts": scripts}).to_string());
    assert_eq!(rules_found(&dir, ".").len(), findings);
}

#[rstest]
#[case::start("commandRegex = '^touch (a|b)'", "commandRegex = 'touch [^ ]'")]
#[case::end("commandRegex = 'git push$'", r#"commandRegex = 'git push"'"#)]
#[case::arguments("argsPattern = '^rm'", r#"argsPattern = '^\{.*rm'"#)]
#[case::star("commandPrefix = 'git push *'", "commandPrefix = 'git push'")]
fn a_gemini_policy_misses_its_witness(#[case] dead: &str, #[case] sound: &str) {
    for (condition, expected) in [(dead, &["ineffective-rule"][..]), (sound, &[])] {
        let dir = project(".gemini", r#"{"policyPaths": [".gemini/rules"]}"#);
        let rule = "[[rule]]\ntoolName = 'run_shell_command'\ndecision = 'deny'\npriority = 5";
        dir.write(".gemini/rules/a.toml", &format!("{rule}\n{condition}"));
        assert_eq!(rules_found(&dir, "."), expected, "{condition}");
    }
}

#[rstest]
#[case::top_level(
    ".claude",
    r#"{"allowedTools": ["Read"]}"#,
    r#"{"allowedTools": [], "aNewSetting": 1}"#
)]
#[case::mode(
    ".claude",
    r#"{"permissions": {"defaultMode": "bypassPermissions"}}"#,
    r#"{"permissions": {"defaultMode": "plan"}}"#
)]
#[case::repeated_key(
    ".claude",
    r#"{"env": {"A": "1"}, "env": {}}"#,
    r#"{"//": "a", "//": "b"}"#
)]
#[case::variable(
    ".claude",
    r#"{"env": {"PATH": "$PATH:bin"}}"#,
    r#"{"env": {"PRICE": "$5"}}"#
)]
#[case::gemini(
    ".gemini",
    r#"{"excludeTools": ["write_file"]}"#,
    r#"{"tools": {"exclude": ["write_file"]}}"#
)]
fn a_setting_has_no_effect(#[case] directory: &str, #[case] dead: &str, #[case] sound: &str) {
    assert_eq!(rules(directory, dead), ["ineffective-setting"]);
    assert_eq!(rules(directory, sound), [""; 0]);
}

#[test]
fn hooks_in_a_file_that_is_not_read() {
    let dir = project(".claude", "{}");
    dir.write(".claude/hooks/hooks.json", &super::matching("Bash"));
    assert_eq!(rules_found(&dir, "."), ["ineffective-setting"]);
}
