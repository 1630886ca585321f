//! Adapters and the core profile, on the example agent and on copies of it that have been broken.

mod adapter;
mod faults;
mod own_hooks;
mod reports;

use std::process::Command;

use hookrig_test_macros::needs;

use crate::support::{Ran, TestDir, checkout};

/// A directory with a copy of the example agent in `agent/`. Each edit replaces text that one of its files has once.
fn example_with(edits: &[(&str, &str)]) -> TestDir {
    let dir = TestDir::new();
    // The python3 on PATH may be a version manager's script, which takes longer than the agent.
    let asked = Ran::of(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]));
    let mut made = 0;
    for name in ["agent.yaml", "agent.py", "hooks.py"] {
        let mut text = std::fs::read_to_string(checkout("adapters/example").join(name)).unwrap();
        for (old, new) in edits {
            made += text.matches(old).count();
            text = text.replace(old, new);
        }
        let text = text.replace("python3 ", &format!("{} -S ", asked.stdout.trim()));
        dir.write(&format!("agent/{name}"), &text);
    }
    assert_eq!(made, edits.len(), "{edits:?}");
    dir
}

/// Plays the cases of the core profile whose names or files hold these texts.
fn conform(dir: &TestDir, filters: &[&str], more: &[&str]) -> Ran {
    let mut args = vec!["conform", "--agent", "agent/agent.yaml"];
    args.extend(filters.iter().flat_map(|filter| ["--filter", filter]));
    dir.hookrig(&[&args, more].concat())
}

/// The edit after which exit 2 blocks only if the handler has printed a reason.
const NEEDS_A_REASON: (&str, &str) = ("if status == 2:", "if status == 2 and stderr:");
const SILENT_EXIT_2: &str = "exit 2 blocks with no message";

#[needs(python3, sandbox)]
#[test]
fn the_example_passes_the_whole_profile() {
    let mcp_tools = r#"TOOLS = {"mcp__notes__read": ("mcp__notes__read", []), "mcp__notes__write": ("mcp__notes__write", []),"#;
    let dir = example_with(&[("TOOLS = {", mcp_tools)]);
    let ran = conform(&dir, &[], &[]).exits(0);
    assert_eq!(
        ran.stdout,
        "Example Agent 1.0.0 scores 100%: 100 passed, 0 failed\n"
    );
}

#[test]
fn each_core_case_has_a_name_of_its_own_and_one_clause() {
    let mut names = std::collections::BTreeSet::new();
    for file in std::fs::read_dir(checkout("cases/core")).unwrap() {
        let text = std::fs::read_to_string(file.unwrap().path()).unwrap();
        let suite: serde_json::Value = serde_saphyr::from_str(&text).unwrap();
        for case in suite["cases"].as_array().unwrap() {
            assert!(names.insert(case["name"].to_string()), "{}", case["name"]);
            assert_eq!(
                case["spec"].as_array().unwrap().len(),
                1,
                "{}",
                case["name"]
            );
        }
    }
}

#[needs(python3, sandbox)]
#[test]
fn a_case_is_not_scored_without_its_feature_or_its_tool() {
    let dir = example_with(&[
        ("features: [if, rules, tool-selection]", "features: [if]"),
        ("  Read: {name: read_file}\n", ""),
    ]);
    conform(
        &dir,
        &["a deny rule blocks", "a guard on Read", "when its if fits"],
        &[],
    )
    .exits(0)
    .says("not claimed: it needs the feature rules")
    .says("not claimed: it needs the tool Read")
    .says("100%: 1 passed, 0 failed; 2 not claimed");
}

#[needs(python3, sandbox)]
#[test]
fn a_known_failure_passes_the_run_and_still_lowers_the_score() {
    let dir = example_with(&[NEEDS_A_REASON]);
    let run = |listed: &str| {
        dir.write("known.txt", listed);
        conform(
            &dir,
            &[SILENT_EXIT_2, "exit 1 blocks nothing"],
            &["--known-failing", "known.txt"],
        )
    };
    run(&format!("\u{feff}# For now\r\n\r\n{SILENT_EXIT_2} \r\n"))
        .exits(0)
        .says("50%: 1 passed, 1 failed");
    run(&format!("{SILENT_EXIT_2}\nexit 1 blocks nothing"))
        .exits(1)
        .says("it passes now, so take it out of known.txt");
    run("\nexit 1 blocks nothin")
        .exits(2)
        .says("known.txt:2")
        .says("Did you mean `exit 1 blocks nothing`?");
}

#[needs(python3, sandbox)]
#[test]
fn side_requests_and_context_in_the_system_prompt_change_no_result() {
    let asks_for_a_title = "self.messages, kept = [{'role': 'system', 'content': 'Name it.'}], self.messages; self.ask_model([]); \
        self.messages = kept; offered = self.select_tools()";
    let dir = example_with(&[
        ("offered = self.select_tools()", asks_for_a_title),
        (
            r#"self.say("user", [self.prompt, *started.context, *submitted.context])"#,
            r#"self.say("system", ["You help." * 9, *submitted.context]); self.say("user", [self.prompt])"#,
        ),
    ]);
    conform(
        &dir,
        &[
            "NONE offers no tool",
            "context is added to a prompt",
            "the turn goes on after",
        ],
        &[],
    )
    .exits(0)
    .says("3 passed");
}
