//! The examples in the README and the docs.
//!
//! A block marked `file=NAME` is saved. In a `console` block each `$` line is run, and must print the lines under
//! it, where `…` stands for any text. A page starts in a project whose guard refuses a force push with exit 1.

use std::path::Path;

use rstest::rstest;

use crate::support::{BINARY, Desk, Ran, checkout};

#[rstest]
#[cfg_attr(not(has = "bash"), ignore = "needs bash")]
fn the_examples_work(
    #[values(
        "README.md",
        "docs/cases.md",
        "docs/commands.md",
        "docs/findings.md",
        "docs/ci.md",
        "docs/runtimes.md"
    )]
    page: &str,
) {
    let (desk, text) = (
        Desk::new(),
        std::fs::read_to_string(checkout(page)).unwrap(),
    );
    desk.wire("PreToolUse", "Bash", r#"sh "$CLAUDE_PROJECT_DIR"/guard.sh"#);
    desk.write(
        "guard.sh",
        "grep -q 'push.*--force' || exit 0\necho 'no force pushes' >&2\nexit 1\n",
    );
    let path = format!(
        "{}:{}",
        Path::new(BINARY).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let mut commands = 0;
    for (kind, body) in text
        .split("```")
        .skip(1)
        .step_by(2)
        .filter_map(|block| block.split_once('\n'))
    {
        if let Some((_, name)) = kind.split_once(" file=") {
            desk.write(name, body);
        }
        for example in format!("\n{body}")
            .split("\n$ ")
            .skip(1)
            .filter(|_| kind == "console")
        {
            let (command, printed) = example.split_once('\n').unwrap_or((example, ""));
            let ran = Ran::of(desk.program("sh").args(["-c", command]).env("PATH", &path));
            assert!(
                ran.code == Some(0) || !printed.is_empty(),
                "{command}: {ran:?}"
            );
            printed
                .lines()
                .flat_map(|line| line.split('…'))
                .fold(ran, |ran, part| ran.says(part.trim()));
            commands += 1;
        }
    }
    assert!(commands > 0);
}

#[test]
fn every_rule_and_every_flag_is_documented() {
    let (desk, read) = (Desk::new(), |page| {
        std::fs::read_to_string(checkout(page)).unwrap()
    });
    let sarif = desk
        .wire("Stop", "", "true")
        .hookrig(&["lint", "--format", "sarif"])
        .json();
    for rule in sarif["runs"][0]["tool"]["driver"]["rules"]
        .as_array()
        .unwrap()
    {
        assert!(
            (read("docs/findings.md") + &read("docs/ci.md"))
                .contains(&format!("`{}`", rule["id"].as_str().unwrap())),
            "{rule}"
        );
    }
    for command in [
        "run", "explain", "conform", "lint", "audit", "init", "report",
    ] {
        let help = desk.hookrig(&[command, "--help"]).stdout;
        for flag in help
            .split([' ', '\n', ',', ']'])
            .filter(|word| word.starts_with("--") && *word != "--help")
        {
            assert!(read("docs/commands.md").contains(flag), "{command} {flag}");
        }
    }
}
