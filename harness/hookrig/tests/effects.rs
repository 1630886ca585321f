//! `files`, `called` and `check`, on the mock and live.

use hookrig_test_macros::needs;
use rstest::rstest;

use crate::support::{TestDir, live_binary, one_call};

const SUITE: &str = r#"
runtime: [claude-code, gemini-cli]
mode: bypassPermissions
strict: true
stubs: {fmt: {}, gh: {stdout: "[]"}}
hook: {matcher: Bash, command: 'echo seen >> log; pwd > ~/where; fmt --write "a b.ts"; echo done >&2'}
cases:
- name: each step has its own effects
  steps:
  - prompt: Go
    expect: {files: {log: {exists: false}}, called: {fmt: []}}
  - tool: Bash
    input: {command: ls}
    expect:
      files: {log: "seen\n", ~/where: "{{project}}\n"}
      called: {fmt: [--write a b.ts], gh: []}
      hooks: {fmt: {exit: 0, stderr: {contains: [done]}}}
  - tool: Bash
    input: {command: ls}
    expect: {called: {fmt: [a b]}, check: test "$(grep -c seen log)" = 2}
  expect: {called: {fmt: [--write, --write]}}
- name: a guard
  hook: grep -q force && { echo no >&2; exit 2; }; exit 0
  events: [PreToolUse]
  table: {denied: [echo force], passed: [echo fine]}
- name: a crash is seen
  xfail: it crashes
  hook: exit 1
  steps: [{tool: Bash, input: {command: ls}, expect: {outcome: allowed}}]
"#;

#[test]
fn effects_belong_to_their_steps() {
    TestDir::new()
        .write("a.case.yaml", SUITE)
        .hookrig(&["run"])
        .exits(0)
        .says("8 passed");
}

#[rstest]
#[needs(claude)]
#[case::claude("CLAUDE")]
#[needs(gemini)]
#[case::gemini("GEMINI")]
fn a_real_cli_shows_the_same(#[case] name: &str) {
    TestDir::new()
        .write("a.case.yaml", SUITE)
        .hookrig(&["run", "--jobs", "1", "--live", &live_binary(name)])
        .exits(0)
        .says("4 passed, 0 failed, 0 errored, 4 skipped; 1 passed with xfail\n");
}

#[test]
fn the_implied_end_and_the_background_can_be_asserted() {
    let suite = "stubs: {notify: {}}
settings:
  hooks:
    Stop: [{hooks: [{type: command, command: notify done}]}]
    SessionEnd: [{hooks: [{type: command, command: touch ended}]}]
    PreToolUse: [{hooks: [{type: command, command: sleep 0.7; touch late, async: true}]}]
cases:
- name: a
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {files: {late: '', ended: {exists: false}}, called: {notify: []}, hooks: {late: {exit: 0}}}
  expect: {files: {ended: ''}, called: {notify: [done]}, hooks: {notify: {exit: 0}}}
";
    TestDir::new()
        .write("a.case.yaml", suite)
        .hookrig(&["run"])
        .exits(0);
}

#[rstest]
#[case::diff(r#"files: {log: "one\nthree\n"}"#, "+two")]
#[case::text("files: {log: {lacks: [two]}}", "| one")]
#[case::missing("files: {lgo: {lacks: [two]}}", "lgo does not exist")]
#[case::calls("called: {gh: [issue]}", "$ gh pr list")]
#[case::check("check: echo why; exit 3", "| why")]
fn every_format_shows_what_differs(#[case] expect: &str, #[case] shown: &str) {
    let dir = TestDir::new();
    let case = one_call("gh pr list; echo one > log; echo two >> log", expect);
    let saved = dir
        .write("a.case.yaml", &format!("stubs: {{gh: {{}}}}\n{case}"))
        .hookrig(&["run", "--format", "json"])
        .exits(1);
    dir.write("out.json", &saved.stdout);
    for format in ["text", "json", "junit", "markdown", "html", "sarif"] {
        dir.hookrig(&["report", "out.json", "--format", format])
            .says(shown);
    }
}

#[rstest]
#[case::no_such_stub(
    "stubs: {prettier: {}}",
    "called: {pretier: []}",
    ":6: `called` names `pretier`, which is not under `stubs`. Did you mean `prettier`?"
)]
#[case::stub_path(
    "stubs:\n  gh: {}\n  ../gh: {}",
    "fired: []",
    ":3: the stub `../gh` is a path"
)]
#[case::stub_key(
    "stubs: {gh: {stdot: x}}",
    "fired: []",
    ":1: unknown key `stdot`. Did you mean `stdout`?"
)]
#[case::stub_word("stubs: {gh: mising}", "fired: []", ":1: a stub is")]
#[case::event(
    "\nevents: [PreTooluse]",
    "fired: []",
    ":2: Claude Code has no event `PreTooluse`"
)]
#[case::outside("", "files: {../../x: y}", "leads out of the scratch directories")]
#[case::vacuous("", "files: {a: {}}", "says nothing of a")]
#[case::exit("", "hooks: {a: {exit: timout}}", "an exit status or `timeout`")]
fn a_mistake_gives_its_line_and_cause(
    #[case] head: &str,
    #[case] expect: &str,
    #[case] cause: &str,
) {
    let suite = format!("{head}\n{}", one_call("true", expect));
    TestDir::new()
        .write("a.case.yaml", &suite)
        .hookrig(&["run"])
        .exits(2)
        .says(cause);
}
