//! Report formats, coverage and shards.

use hookrig_test_macros::needs;
use rstest::rstest;
use serde_json::{Value, json};

use crate::support::{Ran, TestDir, checkout, one_call};

const NASTY: &str = "<script>alert(1)</script> | ]]> \u{1b}[31m \u{7}\u{ffff}\n::error::forged";

/// A failing case whose name and hook output are made to break a report.
fn nasty() -> TestDir {
    let step = json!({"tool": "Bash", "input": {"command": "ls"}, "expect": {"outcome": "denied"}});
    let dir = TestDir::new();
    let case = json!({"name": NASTY, "files": {"out": NASTY}, "hook": r"cat out >&2; printf '\377' >&2; exit 1", "steps": [step]});
    dir.write(
        "a.case.json",
        &json!({"cases": [case, {"name": "fine", "steps": [{"say": "hi", "expect": {"outcome": "allowed"}}]}]})
            .to_string()
            .replace('\u{ffff}', "\\uffff"),
    );
    dir
}

#[rstest]
fn text_stays_text(#[values("text", "json", "junit", "markdown", "html", "sarif")] format: &str) {
    let dir = nasty();
    dir.hookrig(&["run", "--report", &format!("{format}=out/report")])
        .exits(1);
    let report = dir.read("out/report");
    assert!(
        report.contains("alert")
            && !report.contains(['\u{1b}', '\u{7}'])
            && !report.contains("\n::error")
    );
    match format {
        "json" | "sarif" => assert!(serde_json::from_str::<Value>(&report).is_ok()),
        "text" => {}
        _ => assert!(!report.contains("<script>alert") && !report.contains('\u{ffff}')),
    }
}

#[test]
fn github_gets_one_annotation_and_no_forged_one() {
    let ran = Ran::of(nasty().command(&["run"]).env("GITHUB_ACTIONS", "true"));
    let commands: Vec<_> = ran
        .stdout
        .lines()
        .filter(|line| line.trim_start().starts_with("::"))
        .collect();
    assert!(
        commands.len() == 1 && commands[0].starts_with("::error file=a.case.json,line=1,"),
        "{commands:?}"
    );
}

#[test]
fn the_published_schemas_are_current() {
    for (name, file) in [
        ("case", "docs/case.schema.json"),
        ("report", "docs/report.schema.json"),
        ("agent", "docs/agent.schema.json"),
    ] {
        assert!(
            TestDir::new().hookrig(&["schema", name]).stdout
                == std::fs::read_to_string(checkout(file)).unwrap(),
            "run `hookrig schema {name} > {file}`"
        );
    }
}

fn two_handlers() -> TestDir {
    let group = |matcher: &str| json!({"matcher": matcher, "hooks": [{"type": "command", "command": format!(": {matcher}")}]});
    let dir = TestDir::new();
    dir.write(
        ".claude/settings.json",
        &json!({"hooks": {"PreToolUse": [group("Bash"), group("Write")]}, "permissions": {"deny": ["Bash(make)"]}})
            .to_string(),
    );
    dir.write("a.case.yaml", "project: .\nsteps: [{tool: Bash, input: {command: make}, expect: {outcome: denied}}]\ncases: [{name: a}, {name: b}, {name: c}]");
    dir
}

#[test]
fn coverage_shows_what_never_fired_and_can_fail_the_build() {
    let dir = two_handlers();
    dir.hookrig(&["run", "--coverage"])
        .exits(0)
        .says("never fired")
        .says("never blocked")
        .says("50% of handlers")
        .says("1/1 rules");
    dir.hookrig(&["run", "--min-coverage", "50"]).exits(0);
    dir.hookrig(&["run", "--min-coverage", "51"])
        .exits(1)
        .says("under the minimum");
}

#[test]
fn shards_merge_into_the_whole_suite() {
    let dir = two_handlers();
    for index in 1..=4 {
        dir.hookrig(&[
            "run",
            "--coverage",
            "--shard",
            &format!("{index}/4"),
            "--report",
            &format!("json={index}.json"),
        ])
        .exits(0);
    }
    let merged = dir
        .hookrig(&[
            "report",
            "4.json",
            "2.json",
            "3.json",
            "1.json",
            "--format",
            "json",
            "--min-coverage",
            "50",
        ])
        .exits(0)
        .json();
    assert_eq!(
        Vec::from_iter(
            merged["cases"]
                .as_array()
                .unwrap()
                .iter()
                .map(|case| &case["name"])
        ),
        ["a", "b", "c"]
    );
    dir.hookrig(&["report", "1.json", "2.json", "4.json"])
        .exits(2)
        .says("shard 3/4 is missing");
    dir.hookrig(&["report", "1.json", "1.json", "2.json", "3.json", "4.json"])
        .exits(2)
        .says("shard 1/4 is repeated");
}

/// HOOKRIG_BROWSER names a Chromium.
#[needs(browser)]
#[test]
fn the_page_filters_its_cases_in_a_real_browser() {
    let dir = nasty();
    dir.hookrig(&["run", "--report", "html=page.html"]).exits(1);
    let driver = r#"<script>const search = document.querySelector("input[type=search]");
        const shown = () => [...document.querySelectorAll(".case")].filter((each) => each.checkVisibility()).length;
        const before = shown(); search.value = "fine"; search.dispatchEvent(new Event("input", {bubbles: true}));
        setTimeout(() => { document.title = `shown ${before} then ${shown()}`; }, 500);</script>"#;
    drive(&dir, driver).says("<title>shown 2 then 1</title>");
}

#[test]
fn a_known_failure_does_not_make_its_clause_hold() {
    let dir = TestDir::new();
    let suite = one_call("exit 0", "outcome: denied");
    dir.write(
        "a.case.yaml",
        &format!("xfail: known\nspec: [bash.deny]\n{suite}"),
    );
    dir.hookrig(&["run", "--format", "html"])
        .exits(0)
        .says(r#"aria-label="bash.deny: failing""#);
}

#[rstest]
#[case::a_users_case("", true)]
#[case::a_users_recorded_case("observed: 2.1.358", true)]
#[case::one_about_another_clause("spec: [bash.deny]", true)]
#[case::one_about_this_mistake("spec: [settings.unknown-event]", false)]
#[case::recorded_evidence("spec: [bash.deny]\nobserved: 2.1.358", false)]
fn a_passing_case_warns_of_a_mistake_unless_it_is_on_purpose(
    #[case] keys: &str,
    #[case] warns: bool,
) {
    let dir = TestDir::new();
    let suite = one_call("exit 0", "outcome: allowed");
    dir.write(
        "a.case.yaml",
        &format!("{keys}\nsettings: {{hooks: {{PreToolUs: [{{hooks: [{{type: command, command: ls}}]}}]}}}}\n{suite}"),
    );
    let ran = dir.hookrig(&["run"]).exits(0);
    assert_eq!(ran.stdout.contains("PreToolUs"), warns, "{}", ran.stdout);
}

#[rstest]
#[case::on_a_branch(".git/refs/heads/main", "")]
#[case::packed(".git/packed-refs", " refs/heads/main")]
fn a_report_names_the_project_its_commit_and_the_day(#[case] file: &str, #[case] after: &str) {
    let commit = "1234567".repeat(6)[..40].to_owned();
    let dir = TestDir::new();
    dir.write(".git/HEAD", "ref: refs/heads/main\n")
        .write(file, &format!("{commit}{after}\n"))
        .write("package.json", r#"{"name": "shop", "version": "1.2.0"}"#)
        .write("tests/a.case.yaml", &one_call("exit 0", "outcome: allowed"));
    let result = dir
        .hookrig(&[
            "run",
            "tests",
            "--format",
            "json",
            "--report",
            "markdown=a.md",
        ])
        .exits(0)
        .json();
    assert_eq!(
        result["subject"],
        json!({"name": "shop", "version": "1.2.0", "commit": commit})
    );
    assert_eq!(result["tool_version"], env!("CARGO_PKG_VERSION"));
    let day = &result["created"].as_str().unwrap()[..10];
    let page = dir.read("a.md");
    assert!(
        page.starts_with("# shop 1.2.0: Hook tests on Claude Code "),
        "{page}"
    );
    assert!(page.contains(&format!("commit 1234567 · {day}")), "{page}");
}

#[test]
fn what_is_true_of_every_run_waits_for_verbose_and_for_report_files() {
    let dir = TestDir::new();
    dir.write("a.case.yaml", &one_call("exit 0", "outcome: allowed"));
    let ran = dir.hookrig(&["run", "--report", "markdown=a.md"]).exits(0);
    assert_eq!(ran.stdout, "1 passed, 0 failed, 0 errored, 0 skipped\n");
    assert!(dir.read("a.md").contains("the mock follows Claude Code"));
    dir.hookrig(&["run", "--verbose"])
        .says("note: the mock follows Claude Code");
}

#[needs(browser)]
#[test]
fn the_page_of_agents_shows_only_where_they_differ_in_a_real_browser() {
    let dir = TestDir::new();
    let saved = checkout("harness/hookrig/tests/saved/agents.json");
    dir.hookrig(&[
        "report",
        saved.to_str().unwrap(),
        "--report",
        "html=page.html",
    ]);
    let driver = r##"<script>addEventListener("load", () => {
        const shown = () => [...document.querySelectorAll(".clause")].filter((each) => each.checkVisibility()).length;
        const before = shown(); document.querySelector("#differing").click();
        document.title = `shown ${before} then ${shown()}`; });</script>"##;
    drive(&dir, driver).says("<title>shown 4 then 2</title>");
}

/// Loads `page.html` with a script added, and gives what the page has become.
fn drive(dir: &TestDir, driver: &str) -> Ran {
    let browser = std::env::var("HOOKRIG_BROWSER").unwrap();
    let page = dir.read("page.html").replace("Content-Security-Policy", "");
    dir.write("driven.html", &(page + driver));
    let flags = [
        "--headless",
        "--no-sandbox",
        "--disable-background-networking",
        "--virtual-time-budget=2000",
        "--dump-dom",
    ];
    Ran::of(
        dir.program(&browser)
            .args(flags)
            .arg(dir.path("driven.html")),
    )
}
