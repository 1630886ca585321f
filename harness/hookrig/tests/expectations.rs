//! Expectations that would test nothing, and what a step can script for its handlers.

use rstest::rstest;
use serde_json::json;

use crate::support::{Ran, TestDir, one_call};

fn run(text: &str) -> Ran {
    TestDir::new().write("a.case.yaml", text).hookrig(&["run"])
}

fn with_stub(expect: &str) -> String {
    one_call("exit 0", expect) + "stubs: {git: {}}\n"
}

#[rstest]
#[case("", ":5: this `expect` is empty")]
#[case("outcome: , fired: [exit]", ":7: a key is blank")]
#[case("fired: ~", ":7: a key is blank")]
#[case("outcome: []", ":5: `outcome` is an empty list")]
#[case(
    "outcome: [allowed, asked, denied, deferred, unavailable, invalid]",
    "tests nothing"
)]
#[case("model_sees: {}", "`model_sees` tests nothing")]
#[case("user_sees: {contains: [], lacks: []}", "`user_sees` tests nothing")]
#[case("model_sees: {contains: ['']}", "empty string")]
#[case("model_sees: {contains: , lacks: [a]}", "a key is blank")]
#[case("model_sees: {contains: [~]}", ":7:")]
#[case("tools: {}", "`tools` tests nothing")]
#[case("tools: {lacks: [Wirte]}", "Did you mean `Write`?")]
#[case("files: {}", "names no file")]
#[case("files: {a: }", ":7:")]
#[case("files: {a: {contains: []}}", "says nothing of a")]
#[case("files: {a: {contains: ['']}}", "empty string")]
#[case("files: {'': {exists: true}}", "blank path")]
#[case("hooks: {exit: {}}", "says nothing of exit")]
#[case("hooks: {exit: }", ":7:")]
#[case("hooks: {exit: {exit: 0, stdout: }}", "a key is blank")]
#[case("hooks: {exit: {stderr: {}}}", "`stderr` of exit tests nothing")]
#[case("called: {git: }", "a key is blank")]
#[case("check: ' '", "has no command")]
#[case("check: '# later'", "has no command")]
fn one_that_tests_nothing_is_refused(#[case] expect: &str, #[case] cause: &str) {
    run(&with_stub(expect)).exits(2).says(cause);
}

#[rstest]
fn an_empty_value_with_a_meaning_is_kept(
    #[values(
        "fired: []",
        "called: {git: []}",
        "called: {git: ['']}",
        "tools: []",
        "input: {}",
        "files: {a: ''}",
        "tools: {contains: [], lacks: [Bash]}"
    )]
    expect: &str,
) {
    TestDir::new()
        .write("a.case.yaml", &with_stub(expect))
        .hookrig(&["run", "--list"])
        .exits(0);
}

#[rstest]
fn absence_proves_nothing_in_a_step_that_was_never_reached(
    #[values(
        "model_sees: {lacks: [SECRET]}",
        "fired: []",
        "called: {git: []}",
        "files: {a: {exists: false}}",
        "check: test ! -e a"
    )]
    expect: &str,
) {
    let blocked = "hook: {event: UserPromptSubmit, command: exit 2}";
    let dir = TestDir::new();
    dir.write(
        "a.case.yaml",
        &with_stub(expect).replace("hook: \"exit 0\"", blocked),
    );
    dir.hookrig(&["run"])
        .exits(1)
        .says("never reached this step");
    dir.hookrig(&["run", "--bless"]).exits(0);
    assert!(dir.read("a.case.yaml").contains("outcome: skipped"));
}

#[rstest]
#[case::first_line("test -f missing\ntest -d .\n", 1)]
#[case::negated("! test -d .\ntrue\n", 1)]
#[case::start_of_a_list("test -f missing && true # why\n\ntrue\n", 1)]
#[case::inside_a_loop("for name in missing .; do\n  test -e $name\ndone\n", 1)]
#[case::continued("false ||\n  true\ntest -d \\\n  .\ntest 'a\nb' != ab\n", 0)]
#[case::here_document("cat > a <<END\none\ntwo\nEND\ntest $(wc -l < a) = 2\n", 0)]
fn a_check_stops_at_its_first_failing_line(#[case] check: &str, #[case] code: i32) {
    run(&one_call("exit 0", &format!("check: {}", json!(check)))).exits(code);
}

#[test]
fn a_plain_string_is_the_exact_output_and_is_blessed() {
    let dir = TestDir::new();
    let expect = "hooks: {echo: {stdout: hi, stderr: ''}}";
    dir.write("a.case.yaml", &one_call("echo hi", expect));
    dir.hookrig(&["run"])
        .exits(1)
        .says(r#"is "hi\n", not "hi""#);
    dir.hookrig(&["run", "--bless"]).exits(0);
    assert!(
        dir.read("a.case.yaml")
            .contains(r#"{stdout: "hi\n", stderr: ''}"#)
    );
}

#[test]
fn stdin_takes_the_place_of_the_payload_in_its_step_only() {
    run(r#"hook: cat > got
cases:
- name: a
  steps:
  - {tool: Bash, input: {command: ls}, stdin: "", expect: {files: {got: ""}}}
  - {calls: [{tool: Bash, input: {command: ls}}], stdin: "{oops", expect: {files: {got: "{oops"}}}
  - {tool: Bash, input: {command: ls}, expect: {files: {got: {contains: [tool_input]}}}}
"#)
    .exits(0);
}

#[test]
fn an_http_handler_gets_its_answer_with_no_server() {
    run(r#"settings: {hooks: {PreToolUse: [{hooks: [{type: http, url: "http://hooks.invalid/guard"}]}]}}
answers: {/guard: {hookSpecificOutput: {hookEventName: PreToolUse, permissionDecision: deny}}}
cases:
- name: a
  steps:
  - {tool: Bash, input: {command: ls}, expect: {outcome: denied, by: hook}}
  - tool: Bash
    input: {command: ls}
    answers: {/guard: {status: 503, body: down}}
    expect: {outcome: allowed, hooks: {/guard: {exit: 503, stdout: down}}}
"#)
    .exits(0);
}

#[rstest]
fn a_log_command_from_a_hook_stays_text(
    #[values("text", "json", "junit", "markdown", "html", "sarif")] format: &str,
) {
    let hook = r"printf '#%s\n:%s\n\033[2J\302\233' '#[error]x' ':error::y' | tee got >&2";
    let ran = TestDir::new()
        .write("a.case.yaml", &one_call(hook, "files: {got: other}"))
        .hookrig(&["run", "--format", format])
        .exits(1);
    assert!(!ran.stdout.contains("##[") && !ran.stdout.contains(['\u{1b}', '\u{9b}']));
    assert!(!ran.stdout.lines().any(|line| line.trim().starts_with("::")));
}
