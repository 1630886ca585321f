//! A mistake in an adapter is one error, which names the cause.

use hookrig_test_macros::needs;
use rstest::rstest;

use super::{conform, example_with};
use crate::support::{TestDir, checkout};

#[rstest]
#[case::another_wire(("wire: chat-completions", "wire: messages"), &["/v1/chat/completions", "Write `wire: chat-completions`"])]
#[case::crash(("        started = self.hooks", "        sys.exit('no key is set'); started = self.hooks"), &["never reached the model", "| no key is set"])]
#[case::another_tool(("Bash: {name: shell}", "Bash: {name: sh}"), &["does not offer its model `sh`", "shell, read_file"])]
#[case::another_field(("Bash: {name: shell}", "Bash: {name: shell, input: {command: cmd}}"), &["had no effect", "The input lacks a field."])]
#[case::another_field_of_a_file_tool(("{name: write_file}", "{name: write_file, input: {content: text}}"), &["write_file", "had no effect"])]
#[case::no_exit(("\"$HOOKRIG_PROMPT\"", "\"$HOOKRIG_PROMPT\"; sleep 60\ntimeout: 2"), &["had not exited after 2 s"])]
#[case::unreadable_handlers(("self.settings = settings", "self.settings = settings; assert not settings, 'bad settings'"), &["with a handler in", "bad settings"])]
#[case::literal_version(("version: python3 \"$HOOKRIG_AGENT_DIR\"/agent.py --version", "version: 1.0.0"), &["`version` is a shell command", "not found"])]
#[case::misspelt_key(("features:", "feature:"), &["agent/agent.yaml:9: unknown key `feature`"])]
#[needs(python3, sandbox)]
fn a_mistake_is_one_error(#[case] edit: (&str, &str), #[case] parts: &[&str]) {
    let mut ran = conform(&example_with(&[edit]), &[], &[]).exits(2);
    assert_eq!(ran.stdout, "");
    assert!(
        ran.stderr
            .lines()
            .find(|line| !line.starts_with("note: "))
            .unwrap()
            .starts_with("error: agent/agent.yaml"),
        "{}",
        ran.stderr
    );
    for part in parts {
        ran = ran.says(part);
    }
}

#[needs(sandbox)]
#[test]
fn a_misspelt_bundled_name_is_corrected() {
    let ran = TestDir::new().hookrig(&["conform", "--agent", "qwen-cod"]);
    ran.exits(2).says("Did you mean `qwen-code`?");
}

/// Each has to get as far as its `version`, which is replaced so that no agent starts.
#[needs(sandbox)]
#[test]
fn every_bundled_adapter_loads() {
    for entry in std::fs::read_dir(checkout("adapters")).unwrap() {
        let text = std::fs::read_to_string(entry.unwrap().path().join("agent.yaml")).unwrap();
        let version = text
            .lines()
            .find(|line| line.starts_with("version: "))
            .unwrap();
        let dir = TestDir::new();
        dir.write("agent.yaml", &text.replace(version, "version: exit 7"));
        dir.hookrig(&["conform", "--agent", "."])
            .exits(2)
            .says("`exit 7` ended with exit 7");
    }
}

#[needs(linux, python3, sandbox)]
#[test]
fn a_session_reads_outside_the_adapters_directory_only_what_is_listed() {
    let dir = example_with(&[(
        "run: python3",
        "run: cat \"$HOOKRIG_AGENT_DIR\"/../notes.txt && python3",
    )]);
    dir.write("notes.txt", "hello");
    conform(&dir, &["exit 1 blocks nothing"], &[])
        .exits(2)
        .says("List any other path under `reads`");
    dir.write(
        "agent/agent.yaml",
        &(dir.read("agent/agent.yaml") + "reads: [../notes.txt]\n"),
    );
    conform(&dir, &["exit 1 blocks nothing"], &[]).exits(0);
}
