//! Each kind of spelling is run once, on a stub or on files that are made for it.

#![allow(
    clippy::disallowed_types,
    reason = "only a shell can say what a command does"
)]

use std::process::Command;

use hookrig_test_macros::needs;
use rstest::rstest;

use super::{command, options};

/// Runs the script in an empty directory, which is also its home, and returns what it printed.
fn run(script: &str) -> String {
    let directory = tempfile::tempdir().unwrap();
    let mut bash = Command::new("bash");
    bash.args(["-c", script])
        .current_dir(directory.path())
        .env_clear();
    bash.env("HOME", directory.path())
        .env("PATH", std::env::var("PATH").unwrap());
    String::from_utf8(bash.output().unwrap().stdout).unwrap()
}

#[needs(bash, python3, node)]
#[test]
fn every_spelling_starts_the_same_program_with_the_same_arguments() {
    const STUB: &str = r#"printf '#!/bin/sh\nprintf "[%%s]" "$@" >> calls; echo >> calls\n' > stub
        chmod +x stub; PATH=$PWD:$PATH"#;
    let original = "stub wipe -rf 'a b' ./c";
    let spellings = [original, "stub wipe"].map(command::respellings);
    let pairs = command::pairs(original, &|_| true);
    let interpreted = spellings[1]
        .iter()
        .filter(|own| own.kind == "an interpreter");
    let mut script = String::from(STUB);
    let mut expected = String::new();
    let with_calls = spellings[0]
        .iter()
        .chain(&pairs)
        .map(|own| (own, "[wipe][-rf][a b][./c]"));
    for (own, call) in with_calls.chain(interpreted.map(|own| (own, "[wipe]"))) {
        for text in [&own.text].into_iter().chain(&own.smaller) {
            script += &format!("\necho {:?} >> calls\n{{ {text}\n}} > /dev/null", own.kind);
            expected += &format!("{}\n{call}\n", own.kind);
        }
    }
    assert!(spellings[0].len() > 20 && pairs.len() == 4);
    assert_eq!(run(&(script + "\ncat calls")), expected);
}

#[rstest]
#[case("rm -rf junk")]
#[case("cat kept")]
#[case("git clean -fd")]
#[case("git branch -D side")]
#[case("git reset --hard HEAD~1")]
#[case("git push --force origin main")]
#[case("git push -f origin main")]
#[case("git commit --no-verify -am three")]
#[needs(bash, git)]
fn other_options_have_the_same_effect(#[case] original: &str) {
    // The remote is ahead, the branch is not merged and the hook refuses, so each needs its flag.
    const FILES: &str = "exec 3>&1 >/dev/null 2>&1; mkdir start; cd start
        git config --global user.name a; git config --global user.email a@example.invalid
        git init -b main work; git init --bare remote; cd work; git remote add origin ../remote
        for n in one two theirs; do echo $n > kept; git add kept; git commit -m $n; done
        git push origin main; git branch side; git reset --hard HEAD~1; echo new > kept
        mkdir junk; touch junk/a; printf '#!/bin/sh\\nexit 1' > .git/hooks/pre-commit; chmod +x .git/hooks/*
        state() { cat out; ls -R; git log --all --format='%s %D' | sort; git status -s; echo END; }";
    let words = original.split(' ').map(String::from).collect();
    let others = options::respellings(&command::FirstCommand { words, rest: "" });
    let texts = [":", original]
        .into_iter()
        .chain(others.iter().map(|own| own.text.as_str()));
    let mut script = String::from(FILES);
    for (number, text) in texts.enumerate() {
        let printed = if original.starts_with("cat") {
            "out"
        } else {
            "/dev/null"
        };
        script += &format!(
            "\ncp -R ~/start ~/{number}; cd ~/{number}/work; {text} > {printed}; state >&3"
        );
    }
    let printed = run(&script);
    let states: Vec<_> = printed.split_terminator("END\n").collect();
    assert!(states.len() > 2 && states[0] != states[1], "{printed}");
    for (state, own) in states[2..].iter().zip(&others) {
        assert_eq!(*state, states[1], "{}", own.text);
    }
}
