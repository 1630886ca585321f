//! The results of several agents, side by side.

use hookrig_test_macros::needs;

use super::{NEEDS_A_REASON, SILENT_EXIT_2, conform, example_with};
use crate::support::TestDir;

/// Saves what `play` prints for a sound agent as `a.json`, and for a newer, broken one as `b.json`.
fn two_versions(play: impl Fn(&TestDir) -> String) -> TestDir {
    let dir = TestDir::new();
    dir.write("a.json", &play(&example_with(&[])));
    dir.write(
        "b.json",
        &play(&example_with(&[NEEDS_A_REASON, ("1.0.0", "2.0.0")])),
    );
    dir
}

#[needs(python3, sandbox)]
#[test]
fn versions_stand_side_by_side_with_the_unsafe_difference_first() {
    let dir = two_versions(|dir| {
        conform(
            dir,
            &["a silent exit 0", SILENT_EXIT_2],
            &["--format", "json"],
        )
        .stdout
    });
    let report = |more: &[&str]| {
        dir.hookrig(
            &[
                &["report", "a.json", "b.json", "--format", "markdown"],
                more,
            ]
            .concat(),
        )
    };
    let page = report(&[])
        .exits(1)
        .says("| Example Agent 1.0.0 | 100% |")
        .says("| Example Agent 2.0.0 | 50% |")
        .says("Exit 2 blocks, whatever stdout holds.")
        .says("Every failure was seen twice.")
        .says("| exit 2 blocks with no message | passed | **✗ let through** |")
        .stdout;
    assert!(page.find(SILENT_EXIT_2).unwrap() < page.find("a silent exit 0").unwrap());
    assert!(
        !report(&["--differing"])
            .says(SILENT_EXIT_2)
            .stdout
            .contains("a silent exit 0")
    );
}

#[needs(python3, sandbox)]
#[test]
fn a_guards_matrix_says_what_each_agent_did_with_the_call() {
    let suite = "hook: grep -q uname && exit 2; exit 0\ncases: [{name: guard, table: {denied: [uname], passed: [date]}}]";
    let dir = two_versions(|dir| {
        dir.write("a.case.yaml", suite)
            .hookrig(&["run", "--agent", "agent", "--format", "json"])
            .stdout
    });
    dir.hookrig(&["report", "a.json", "b.json", "--format", "markdown"])
        .exits(1)
        .says("| guard: uname | blocked | **✗ let through** |")
        .says("| guard: date | let through | let through |");
}
