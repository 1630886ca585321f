//! No case sees another.

use std::collections::BTreeSet;

use serde_json::json;

use super::{Means, denied_call, under_each_strict_sandbox, under_every_means, write_suite};
use crate::support::TestDir;

under_every_means! {
    fn nothing_of_a_cases_directories_is_handed_on(means) {
        let dir = TestDir::new();
        dir.write("p/kept", "a").write("p/.claude/settings.json", "{}");
        let is_fresh = r#"[ "$(cat kept)" = a ] && [ ! -x kept ] && [ ! -k . ] && [ ! -e ~/new ] &&
            [ -z "$(find . ~ "$TMPDIR" -mtime +1000)" ]"#;
        let change = r#"printf b > kept; chmod +x kept; chmod +t .; touch ~/new
            touch -t 200001010000 . .claude ~ "$TMPDIR""#;
        let hook = format!("{is_fresh} || exit 0; {change}; exit 2");
        write_suite(&dir, json!({"project": "p", "hook": hook}), 3);
        means.hookrig(&dir, &["run", "--jobs", "1"]).exits(0);
    }
}

#[test]
fn the_parent_is_the_same_within_a_case_and_differs_between_cases() {
    let dir = TestDir::new();
    let hook = "echo $PPID >&2; exit 2";
    write_suite(
        &dir,
        json!({"hook": hook, "steps": [denied_call(), denied_call()]}),
        4,
    );
    let result = Means::Mounts
        .hookrig(&dir, &["run", "--format", "json"])
        .exits(0)
        .json();
    let mut parents = BTreeSet::new();
    for case in result["cases"].as_array().unwrap() {
        let said = |step: usize| case["steps"][step]["observed"]["model_sees"].to_string();
        assert_eq!(said(0), said(1));
        parents.insert(said(0));
    }
    assert_eq!(parents.len(), 4);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_daemon_ends_with_its_case() {
    let dir = TestDir::new();
    let hook = r#"pid={{suite}}/pid; [ -s $pid ] && kill -0 "$(cat $pid)" 2>/dev/null && exit 0; rm -f $pid
        setsid sh -c "echo \$\$ > $pid; exec sleep 60" >/dev/null 2>&1 &
        until [ -s $pid ]; do sleep 0.01; done; exit 2"#;
    write_suite(&dir, json!({"hook": hook}), 3);
    Means::Mounts
        .hookrig(&dir, &["run", "--jobs", "1"])
        .exits(0);
}

under_every_means! {
    fn a_daemon_lasts_as_long_as_its_case(means) {
        let dir = TestDir::new();
        let hook = r#"[ -e pid ] && { kill -0 "$(cat pid)" && exit 2; exit 0; }
            sleep 60 >/dev/null 2>&1 & echo $! > pid; exit 2"#;
        write_suite(&dir, json!({"hook": hook, "steps": [denied_call(), denied_call()]}), 1);
        means.hookrig(&dir, &["run"]).exits(0);
    }
}

under_each_strict_sandbox! {
    fn a_confined_case_finds_no_state_of_another(means) {
        let dir = TestDir::new();
        let hook = r#"mine=$(basename "$(dirname "$PWD")"); touch state
            sleep 0.2
            for f in ../../*/project/state; do [ $f = ../../$mine/project/state ] || ! cat $f || exit 0; done; exit 2"#;
        write_suite(&dir, json!({"hook": hook}), 4);
        means.hookrig(&dir, &["run", "--jobs", "2"]).exits(0);
    }
}

under_every_means! {
    fn a_hook_that_kills_its_parent_errors_only_its_own_case(means) {
        let dir = TestDir::new();
        let cases = json!([{"name": "a", "hook": "kill -9 $PPID; exit 2"}, {"name": "b", "hook": "exit 2"}]);
        dir.write("a.case.json", &json!({"steps": [denied_call()], "cases": cases}).to_string());
        means.hookrig(&dir, &["run"]).exits(1).says("1 passed, 0 failed, 1 errored");
    }
}

under_each_strict_sandbox! {
    fn cases_that_come_and_go_do_not_disturb_one_that_is_starting(means) {
        let dir = TestDir::new();
        // Enough files for each case to get a mount.
        for file in 0..60 {
            dir.write(&format!("p/{file}"), "");
        }
        write_suite(&dir, json!({"project": "p", "hook": "rm 7 && exit 2"}), 60);
        means.hookrig(&dir, &["run", "--jobs", "12"]).exits(0);
    }
}
