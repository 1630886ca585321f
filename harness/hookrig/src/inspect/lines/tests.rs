//! Marked shell scripts, run by the real shells.

#![allow(
    clippy::disallowed_types,
    reason = "only the shells can say what a script does"
)]

use std::process::Command;

use hookrig_test_macros::needs;
use rstest::rstest;

use super::*;

#[rstest]
#[case::status_in_a_branch(
    "if false; then :; else echo $?; fi; (exit 3) || echo $?; (exit 4); exit"
)]
#[case::errexit(
    "set -eu\nfalse && echo no\n! true\nf() { return 5; }\nf || s=$?\necho $s\nf\necho no"
)]
#[case::status_in_a_function("f() { echo $?; }; (exit 6) || f; trap 'f' EXIT; exit 7")]
#[case::arms(
    "for w in a b; do case $w in a) echo 1;; (*) echo 2; esac; done | while read -r n; do echo \"[$n]\"; done"
)]
#[case::here_document(
    "true && cat <<END | sort\nb\n$(echo a; echo c)\nEND\nfalse || echo >&2 late words"
)]
#[case::lines_keep_their_numbers("true\ntrue &&\n  # why\n  no-such-program")]
#[case::status_of_a_pipe("false | true\necho \"${PIPESTATUS-none}\"")]
#[needs(bash)]
fn a_marked_script_does_what_its_original_does(
    #[case] text: &str,
    #[values("sh", "bash")] shell: &str,
) {
    let run = |text: &str| Command::new(shell).args(["-c", text]).output().unwrap();
    let marked = ParsedScript::new("a.sh", text)
        .unwrap()
        .marked
        .unwrap()
        .marked;
    assert_ne!(*marked, *text);
    assert_eq!(run(&marked), run(text), "{marked}");
}

#[rstest]
#[case::shell("a.sh", "refuse() { exit 2; }\nunused() { curl x; }\nstart\n[ $a ] && refuse\n[ $b ] && exit 0\n", &["start", "[ $a ]", "[ $b ]"], "4")]
#[case::python("a.py", "try:\n  start()\nexcept OSError:\n  exit(2)\nif a:\n  n = 1\n  exit(2)\n", &["start", "if a"], "7")]
#[case::javascript("a.js", "const no = () => { process.exit(2); };\nif (a) no();\nif (b) n++;\n", &["const", "if (a)", "if (b)"], "2")]
fn a_gap_counts_if_it_decides(
    #[case] path: &str,
    #[case] text: &str,
    #[case] ran: &[&str],
    #[case] gaps: &str,
) {
    let mut coverage = LineCoverage::default();
    coverage.adopt(path, text);
    let bytes = ran
        .iter()
        .flat_map(|part| text.find(part))
        .map(|at| at..at + 1);
    let activity = RunActivity {
        ran: [(path.to_owned(), bytes.collect())].into(),
        ..RunActivity::default()
    };
    assert!(coverage.record(&activity) && !coverage.record(&activity));
    assert_eq!(coverage.decisive_gaps()[0].gaps(), gaps);
}
