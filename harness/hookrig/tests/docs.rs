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

#[rstest]
#[case("test-a-hook")]
#[case("test-a-tool-filter")]
#[needs(linux)]
#[case("check-a-plugin")]
#[case("check-your-machine")]
#[case("run-in-ci")]
#[case("test-an-agent")]
#[needs(jq, python3, sandbox)]
fn the_guide_works(#[case] name: &str) {
    let page = std::fs::read_to_string(checkout(&format!("docs/guides/{name}.md"))).unwrap();
    let dir = TestDir::new();
    if name == "run-in-ci" {
        dir.wire("PreToolUse", "Bash", "! grep -q 'push.*--force' || exit 2");
    }
    check_blocks(&dir, &page);
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let in_docs = ["docs", "docs/guides"]
        .into_iter()
        .flat_map(|directory| checkout(directory).read_dir().unwrap());
    let pages = in_docs.map(|entry| entry.unwrap().path());
    let pages = pages.chain(
        [
            "README.md",
            "CONTRIBUTING.md",
            "CHANGELOG.md",
            "cases/README.md",
        ]
        .map(checkout),
    );
    for page in pages.filter(|page| page.extension() == Some("md".as_ref())) {
        let text = std::fs::read_to_string(&page).unwrap();
        let links = text
            .split("](")
            .skip(1)
            .filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.contains("://")) {
            let (name, anchor) = link.split_once('#').unwrap_or((link, ""));
            let file = if name.is_empty() {
                page.clone()
            } else {
                page.with_file_name(name)
            };
            assert!(file.exists(), "{}: {link}", page.display());
            assert!(
                anchor.is_empty() || anchors(&file).contains(&anchor.into()),
                "{}: {link}",
                page.display()
            );
        }
    }
}

fn anchors(page: &Path) -> Vec<String> {
    let text = std::fs::read_to_string(page).unwrap().to_lowercase();
    let headings = text
        .lines()
        .filter_map(|line| Some(line.strip_prefix('#')?.split_once(' ')?.1));
    let anchor = |heading: &str| {
        heading
            .replace(' ', "-")
            .replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    };
    headings.map(anchor).collect()
}

/// Each recipe starts in an empty directory.
#[rstest]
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
            dir.write(&name.replace("~/", "../home/"), body);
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
fn every_rule_is_documented() {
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
            (read("docs/findings.md") + &read("docs/reports.md"))
                .contains(&format!("`{}`", rule["id"].as_str().unwrap())),
            "{rule}"
        );
    }
}
