//! The examples in the README and the docs.
//!
//! A block marked `file=NAME` is saved. In a `console` block each `$` line is run. It must print
//! the lines under it in their order, where `…` stands for any text, and exit 0 unless it ends in a
//! comment such as `# exits 1`. A page starts in a project whose guard refuses a force push with
//! exit 1.

use std::path::Path;

use hookrig_test_macros::needs;
use rstest::rstest;

use crate::support::{BINARY, Ran, TestDir, checkout};

#[rstest]
#[needs(bash)]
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
    let dir = TestDir::new();
    dir.wire("PreToolUse", "Bash", r#"sh "$CLAUDE_PROJECT_DIR"/guard.sh"#);
    dir.write(
        "guard.sh",
        "grep -q 'push.*--force' || exit 0\necho 'no force pushes' >&2\nexit 1\n",
    );
    check_blocks(&dir, &std::fs::read_to_string(checkout(page)).unwrap());
}

#[needs(python3, sandbox)]
#[test]
fn the_guide_for_agents_works() {
    let page = std::fs::read_to_string(checkout("docs/guides/test-an-agent.md")).unwrap();
    check_blocks(&TestDir::new(), &page);
}

/// Each recipe starts in an empty directory.
#[rstest]
#[case::table("A guard's table")]
#[case::formatter("A formatter")]
#[case::logger("A logger")]
#[case::notifier("A notifier")]
#[case::stop_gate("A Stop gate")]
#[needs(uv, sandbox, online)]
#[case::uv("A uv script")]
#[needs(jq)]
fn the_recipe_works(#[case] title: &str) {
    let page = std::fs::read_to_string(checkout("docs/recipes.md")).unwrap();
    let mut recipes = page.split("\n## ");
    check_blocks(
        &TestDir::new(),
        recipes.find(|recipe| recipe.starts_with(title)).unwrap(),
    );
}

fn check_blocks(dir: &TestDir, text: &str) {
    let mut commands = 0;
    for block in text.split("```").skip(1).step_by(2) {
        let (kind, body) = block.split_once('\n').unwrap();
        if let Some((_, name)) = kind.split_once(" file=") {
            dir.write(name, body);
        }
        if kind != "console" {
            continue;
        }
        for example in format!("\n{body}").split("\n$ ").skip(1) {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            check_example(dir, command, shown);
            commands += 1;
        }
    }
    assert!(commands > 0);
}

fn check_example(dir: &TestDir, command: &str, shown: &str) {
    let directory = Path::new(BINARY).parent().unwrap();
    let path = format!("{}:{}", directory.display(), std::env::var("PATH").unwrap());
    // A reader sees both streams as one.
    let script = format!("exec 2>&1; {command}");
    let mut shell = dir.program("sh");
    // `prepare` needs these to reach a registry.
    shell.envs(std::env::vars().filter(|(name, _)| {
        name.starts_with("SSL_CERT_") || name.to_uppercase().ends_with("_PROXY")
    }));
    let ran = Ran::of(shell.args(["-c", &script]).env("PATH", path));

    let status = match command.rsplit_once("# exits ") {
        Some((_, status)) => status.parse().unwrap(),
        None => 0,
    };
    assert_eq!(ran.code, Some(status), "{command}\n{}", ran.stdout);

    let mut rest = ran.stdout.as_str();
    for part in shown.split(['\n', '…']).map(str::trim) {
        let Some((_, after)) = rest.split_once(part) else {
            panic!(
                "{command}: {part:?} is missing, or out of order, in:\n{}",
                ran.stdout
            );
        };
        rest = after;
    }
}

#[test]
fn every_rule_and_every_flag_is_documented() {
    let (dir, read) = (TestDir::new(), |page| {
        std::fs::read_to_string(checkout(page)).unwrap()
    });
    let sarif = dir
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
        "run", "explain", "conform", "lint", "audit", "diff", "init", "report",
    ] {
        let help = dir.hookrig(&[command, "--help"]).stdout;
        for flag in help
            .split([' ', '\n', ',', ':', ']'])
            .filter(|word| word.starts_with("--") && *word != "--help")
        {
            assert!(read("docs/commands.md").contains(flag), "{command} {flag}");
        }
    }
}
