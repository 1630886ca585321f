//! Every report format, for each kind of result.
//!
//! The results in `saved/` are from this version, with the lists of clauses and probes cut short. No hook runs here.
//! After a change of layout, run with `INSTA_UPDATE=always` and review the diff.

use rstest::rstest;
use serde_json::Value;

use crate::released::assert_keeps;
use crate::support::{Ran, TestDir, checkout};

fn saved(kind: &str) -> String {
    let path = checkout(&format!("harness/hookrig/tests/saved/{kind}.json"));
    path.to_str().unwrap().to_owned()
}

#[rstest]
fn each_format_is_laid_out_as_reviewed(
    #[values(
        "cases",
        "mutants",
        "conformance",
        "profile",
        "agents",
        "audit",
        "diff"
    )]
    kind: &str,
    #[values("text", "junit", "markdown", "html", "sarif", "badge")] format: &str,
) {
    let ran = TestDir::new().hookrig(&["report", &saved(kind), "--format", format]);
    assert_eq!(ran.stderr, "");
    let report = match format {
        "sarif" => format!("{:#}", without_unused_rules(ran.json())),
        _ => ran.stdout,
    };
    let filters = vec![
        // These two are files of the source, copied in as they are.
        ("(?s)<style>.*</style>", "<style>…</style>"),
        (
            "(?s)<script type=\"module\">.*</script>",
            "<script>…</script>",
        ),
        (
            concat!("\"version\": \"", env!("CARGO_PKG_VERSION"), "\""),
            "\"version\": …",
        ),
    ];
    insta::with_settings!({filters => filters, prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(format!("{kind}.{format}"), report);
    });
}

#[rstest]
fn json_comes_back_as_it_was_saved(
    #[values(
        "cases",
        "mutants",
        "conformance",
        "profile",
        "agents",
        "audit",
        "diff"
    )]
    kind: &str,
) {
    let written = serde_json::from_str(&std::fs::read_to_string(saved(kind)).unwrap()).unwrap();
    let ran = TestDir::new().hookrig(&["report", &saved(kind), "--format", "json"]);
    assert_keeps(&written, &ran.json(), kind);
}

/// A log lists every rule of lint and audit, which has no bearing on its layout.
fn without_unused_rules(mut log: Value) -> Value {
    let run = &mut log["runs"][0];
    let results = run["results"].as_array().unwrap().clone();
    let rules = run["tool"]["driver"]["rules"].as_array_mut().unwrap();
    rules.retain(|rule| results.iter().any(|result| result["ruleId"] == rule["id"]));
    log
}

#[rstest]
fn annotations_are_laid_out_as_reviewed(#[values("cases", "mutants", "audit", "diff")] kind: &str) {
    let dir = TestDir::new();
    let ran = Ran::of(
        dir.command(&["report", &saved(kind)])
            .env("GITHUB_ACTIONS", "true"),
    );
    let annotations: Vec<_> = ran
        .stdout
        .lines()
        .filter(|line| line.starts_with("::"))
        .collect();
    insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(format!("{kind}.github"), annotations.join("\n"));
    });
}
