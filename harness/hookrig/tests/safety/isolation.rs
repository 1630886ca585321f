//! No case sees another.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{
    Means, denied_call, under_each_standard_sandbox, under_each_strict_sandbox, under_every_means,
    write_suite,
};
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

#[hookrig_test_macros::needs(linux)]
#[test]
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
        let hook = r#"touch state
            sleep 0.2
            for f in ../../../*/*/project/state; do [ $f -ef state ] || ! cat $f || exit 0; done; exit 2"#;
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

/// Shows all that a hook can tell of its files, but for their times and inodes. A report keeps only the start
/// of a long stderr, so it prints a checksum of the whole, with a few of its lines.
const LISTING: &str = r#"all=$({ cd .. && find . ~ "$TMPDIR" ! -path '*/.claude/*' -printf '%P %y %m %l\n' | sort
    find . -type f -exec cksum {} + | sort; ls -A ~/.claude/projects | wc -l; ls -A ~/.. | wc -l; ls -A ~/../.. | wc -l
    python3 -c 'import os; print(os.listxattr("p/sub"))'; } 2>&1)
    { echo "$all" | grep -e 'sub/2 ' -e 'sub/2$' -e Traceback; echo "$all" | cksum; } >&2"#;

/// What a hook can do to its files, in the project and in a directory that is mounted there.
const CHANGES: [&str; 17] = [
    "true",
    "echo new > new; mkdir -p sub/a/b; echo new > sub/a/b/new",
    "printf z > sub/0",
    "cp -p sub/1 \"$TMPDIR\"/was; printf z > sub/1; touch -r \"$TMPDIR\"/was sub/1",
    "rm sub/2",
    "rm -r sub; mkdir sub",
    "mv sub moved; ln -s moved sub",
    "rm -r sub; ln -s {{suite}}/p/sub sub",
    "chmod 700 sub",
    "mkdir locked; touch locked/a; chmod 0 locked",
    "ln -sf elsewhere link",
    "python3 -c 'import os; os.setxattr(\"sub\", \"user.a\", b\"b\")'",
    "echo new > node_modules/new",
    "printf z > node_modules/0",
    "mv ../p ../moved",
    "touch ~/new ~/../new \"$TMPDIR\"/new",
    "touch ~/../../new",
];

/// Plays one case for each hook, one after the other, and returns the status of each with what its hook said.
fn play_in_turn(
    means: Means,
    dir: &TestDir,
    mut suite: Value,
    hooks: &[String],
) -> Vec<(String, String)> {
    let cases = hooks.iter().enumerate();
    suite["cases"] = cases
        .map(|(name, hook)| json!({"name": name.to_string(), "hook": hook}))
        .collect();
    suite["steps"] = json!([denied_call()]);
    dir.write("a.case.json", &suite.to_string());
    let result = means
        .hookrig(dir, &["run", "--jobs", "1", "--format", "json"])
        .json();
    let cases = result["cases"].as_array().unwrap().iter();
    assert_eq!(cases.len(), hooks.len(), "{result}");
    let read = |case: &Value| {
        let mut stages = case["steps"][0]["stages"].as_array().unwrap().iter();
        let said = stages.find_map(|stage| stage["run"]["stderr"].as_str());
        (
            case["status"].as_str().unwrap().into(),
            said.unwrap_or_default().into(),
        )
    };
    cases.map(read).collect()
}

under_each_standard_sandbox! {
    #[hookrig_test_macros::needs(python3)]
    fn whatever_a_case_does_to_its_files_the_next_finds_them_as_they_were(means) {
        // By its size, `sub` is copied, is in a mount of the project's copy, or is mounted itself.
        for size in [3, 200, 600] {
            let dir = TestDir::new();
            for (directory, count) in [("sub", size), ("node_modules", 1001)] {
                for file in 0..count {
                    dir.write(&format!("p/{directory}/{file}"), "a");
                }
            }
            super::link(&dir, "p/link", "sub/0");
            let changes = CHANGES.iter().chain(&["true"]);
            let hooks = changes.map(|change| format!("({LISTING}); ({change}) 2>/dev/null; exit 2"));
            let played = play_in_turn(means, &dir, json!({"project": "p"}), &Vec::from_iter(hooks));
            let first = &played[0].1;
            assert!(first.contains("p/sub/2 f"), "{first}");
            // A listing that fails in the same way each time would show no change.
            assert!(first.contains(" ./p/sub/2\n") && !first.contains("Traceback"), "{first}");
            for (change, (_, next)) in CHANGES.iter().zip(&played[1..]) {
                assert!(next == first, "after `{change}` among {size} files");
}
assert_eq!(dir.read("p/sub/2"), "a");
        }
    }
}

under_each_standard_sandbox! {
    fn no_file_in_a_sandbox_is_handed_on(means) {
        let dir = TestDir::new();
        let top = dir.home().with_file_name("");
        let name = top.file_name().unwrap().display();
        let places = ["/dev", "/dev/shm", "/tmp", "/var/tmp", "{{suite}}", "/dev"];
        let files = places.map(|place| format!("{place}/{name}-left"));
        let is_fresh = files.each_ref().map(|file| format!("[ ! -e {file} ]")).join(" && ");
        let hooks = files.map(|file| format!("{is_fresh} && echo fresh >&2; touch {file}; exit 2"));
        let played = play_in_turn(means, &dir, json!({}), &hooks);
        assert!(played.iter().all(|(_, said)| said.starts_with("fresh")), "{played:?}");
    }
}

under_each_standard_sandbox! {
    fn cases_in_one_sandbox_share_no_path_parent_daemon_or_refusal(means) {
        let dir = TestDir::new();
        let mut other = dir.program("sleep").arg("60").spawn().unwrap();
        let marker = format!("60.{}", other.id());
        // A checksum is not turned into a placeholder.
        let say = "echo $PPID $(pwd | cksum) >&2; exit 2";
        let first = format!("kill {}; setsid sleep {marker} >/dev/null 2>&1 & {say}", other.id());
        let later = format!("cat /proc/*/cmdline 2>/dev/null | grep -aq 'sleep.[6]{}' && exit 0; {say}", &marker[1..]);
        let played = play_in_turn(means, &dir, json!({}), &[first, later.clone(), later]);
        other.kill().and_then(|()| other.wait()).unwrap();
        let [first, second] = [1, 2].map(|case| {
            assert_eq!(played[case].0, "passed");
            played[case].1.split_once(' ').unwrap()
        });
        assert!(first.0 != second.0 && first.1 != second.1, "{played:?}");
    }
}
