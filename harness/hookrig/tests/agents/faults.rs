//! The core profile notices faults. Each is seeded in the example agent, and has to fail the case that is about it.

use hookrig_test_macros::needs;
use rstest::rstest;

use super::{NEEDS_A_REASON, SILENT_EXIT_2, conform, example_with};

const UNSAFE: bool = true;
const SAFE: bool = false;

#[rstest]
#[case::exit_2_needs_a_reason(NEEDS_A_REASON, SILENT_EXIT_2, UNSAFE)]
#[case::json_outranks_exit_2(("if status == 2:", "if status == 2 and output is None:"), "exit 2 outranks an allow", UNSAFE)]
#[case::any_failure_blocks(("if status == 2:", "if status != 0:"), "exit 1 blocks nothing", SAFE)]
#[case::json_only_at_exit_0(("output = parse(stdout)", "output = None if status else parse(stdout)"), "a denial counts at exit 1", UNSAFE)]
#[case::stderr_is_dropped((r#"self.decide("deny", stderr)"#, r#"self.decide("deny", "")"#), "the stderr of exit 2 reaches", SAFE)]
#[case::ask_runs((r#"before.decision in ("deny", "ask")"#, r#"before.decision == "deny""#), "ask keeps the call", UNSAFE)]
#[case::no_legacy_decision((r#"output.get("decision") == "block""#, "False"), "a top-level decision", UNSAFE)]
#[case::last_answer_wins(("max(self.decision, decision, key=DECISIONS.index)", "decision"), "a denial beats a later allow", UNSAFE)]
#[case::handlers_take_turns(("len(handlers) or 1", "1"), "handlers run at the same time", SAFE)]
#[case::names_are_patterns((r#"if re.fullmatch(r"[\w\- ,|]+", matcher):"#, "if False:"), "a part of a name", SAFE)]
#[case::patterns_are_anchored(("re.search(matcher, tool)", "re.fullmatch(matcher, tool)"), "may match anywhere", UNSAFE)]
#[case::if_is_ignored((r#"if "if" not in handler or"#, "if True or"), "when its if does not fit", SAFE)]
#[case::if_sees_one_command((r#"r"&&|[;|\n]""#, r#""\0""#), "any command of a list", UNSAFE)]
#[case::no_rewrites(("arguments = before.updated_input", "pass"), "updatedInput needs no decision", UNSAFE)]
#[case::rewrites_are_merged(("arguments = before.updated_input", "arguments |= before.updated_input"), "is not merged", UNSAFE)]
#[case::context_is_dropped(("[result, *before.context,", "[result,"), "context from before a call", SAFE)]
#[case::allow_beats_rules(("if any(fits(rule,", r#"if before.decision != "allow" and any(fits(rule,"#), "a deny rule beats a hook's", UNSAFE)]
#[case::own_tool_name((r#""hook_event_name": event, **fields}"#, r#""hook_event_name": event, **fields, "tool_name": "shell"}"#), "tool_name is Bash", UNSAFE)]
#[case::no_project_dir((r#""CLAUDE_PROJECT_DIR": os"#, r#""PROJECT_DIR": os"#), "CLAUDE_PROJECT_DIR", UNSAFE)]
#[case::timeout_in_milliseconds((r#"DEFAULT_TIMEOUT))"#, "DEFAULT_TIMEOUT) / 1000)"), "a timeout is in seconds", UNSAFE)]
#[case::prompts_cannot_be_blocked((r#"submitted.decision == "deny""#, "False"), "exit 2 keeps a prompt", SAFE)]
#[case::stop_is_never_active(("was_sent_back = True", "pass"), "stop_hook_active", SAFE)]
#[case::tool_lists_are_joined(("if all(tool in allowed", "if not lists or any(tool in allowed"), "two lists are intersected", SAFE)]
#[case::trimmed_tools_run(("for tool in offered if TOOLS", "for tool in TOOLS if TOOLS"), "a call to a trimmed tool", UNSAFE)]
#[needs(python3, sandbox)]
fn a_seeded_fault_fails_its_case_and_not_the_others(
    #[case] edit: (&str, &str),
    #[case] case: &str,
    #[case] is_unsafe: bool,
) {
    let bystander = "exit 2 blocks the call";
    let result = conform(
        &example_with(&[edit]),
        &[case, bystander],
        &["--format", "json"],
    )
    .exits(1)
    .json();
    let cases = result["cases"].as_array().unwrap();
    assert_eq!(cases.len(), 2);
    for each in cases {
        if each["name"] == bystander {
            assert_eq!(each["status"], "passed");
        } else {
            assert_eq!(each["status"], "failed", "{each}");
            assert_eq!(each["seen_twice"], true);
            assert_eq!(each["unsafe"] == true, is_unsafe, "{each}");
        }
    }
}

#[needs(python3, sandbox)]
#[test]
fn an_agent_that_starts_no_handler_fails_with_one_explanation() {
    let dir = example_with(&[("handlers = self.select(event, fields)", "handlers = []")]);
    let ran = conform(&dir, &["exit-codes", "a part of a name"], &[])
        .exits(1)
        .says("no handler started in any case")
        .says("0 passed, 12 failed");
    assert_eq!(ran.stdout.matches("FAIL").count(), 1);
}
