//! The modules of a Python handler are compiled once, and that changes no result.

use hookrig_test_macros::needs;

use crate::support::TestDir;

/// Refuses a call if its module says so, and tells whether that was compiled before it started.
const GUARD: &str = "import os, sys
was_compiled = os.path.isdir(os.path.dirname(__file__) + '/rules/__pycache__')
from rules import shell
print(f'compiled: {was_compiled}', file=sys.stderr)
sys.exit(shell.CODE)
";

fn project(cases: &str) -> TestDir {
    let dir = TestDir::new();
    dir.wire(
        "PreToolUse",
        "Bash",
        r#"python3 "$CLAUDE_PROJECT_DIR"/hooks/guard.py"#,
    )
    .write("hooks/guard.py", GUARD)
    .write("hooks/rules/shell.py", "CODE = 2\n")
    .write("app/main.py", "print(1)\n")
    .write("a.case.yaml", &format!("project: .\ncases:\n{cases}"));
    dir
}

#[needs(python3)]
#[test]
fn only_the_copy_of_what_a_handler_imports_gets_bytecode() {
    let dir = project(
        "- name: a
  steps:
  - tool: Bash
    input: {command: ls}
    expect: {model_sees: {contains: ['compiled: True']}, check: 'test ! -e app/__pycache__'}",
    );
    dir.hookrig(&["run"]).exits(0);
    assert!(!dir.path("hooks/rules/__pycache__").exists());
}

#[needs(python3)]
#[test]
fn a_module_that_keeps_its_size_and_time_is_still_read_anew() {
    let dir = project(
        "- name: changed
  setup: cd hooks/rules; cp -p shell.py old; echo 'CODE = 0' > shell.py; touch -r old shell.py
  table: {passed: [ls]}
- name: unchanged
  table: {denied: [ls]}",
    );
    dir.hookrig(&["run", "--jobs", "1"]).exits(0);
}

#[needs(python3)]
#[test]
fn a_cases_own_handler_gets_bytecode_too() {
    let dir = project(
        "- {name: a, hook: 'python3 {{project}}/hooks/guard.py', table: {denied: [{run: ls, reason: 'compiled: True'}]}}",
    );
    dir.write(".claude/settings.json", "{}");
    dir.hookrig(&["run"]).exits(0);
}
