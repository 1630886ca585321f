//! The clauses, the cases and the code cite one another soundly.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::support::{TestDir, checkout};

fn files(directory: &Path, ending: &str) -> Vec<(PathBuf, String)> {
    let paths = ignore::WalkBuilder::new(directory)
        .standard_filters(false)
        .build()
        .map(|entry| entry.unwrap().into_path());
    let paths = paths.filter(|path| path.to_str().unwrap().ends_with(ending));
    paths
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
        .collect()
}

/// Each clause's id and body.
fn clauses() -> BTreeMap<String, String> {
    let mut clauses = BTreeMap::new();
    for (_, page) in files(&checkout("specs"), ".md") {
        for section in page.split("\n## ").skip(1) {
            let (id, body) = section.split_once('\n').unwrap();
            assert!(
                clauses.insert(id.to_owned(), body.to_owned()).is_none(),
                "{id} is stated twice"
            );
        }
    }
    clauses
}

struct Citing {
    case: String,
    clauses: Vec<String>,
    observed: bool,
}

fn cases() -> Vec<Citing> {
    let mut cases = Vec::new();
    for (path, text) in files(&checkout("cases"), ".case.yaml") {
        let suite: Value = serde_saphyr::from_str(&text).unwrap();
        for case in suite["cases"].as_array().unwrap() {
            let field = |name: &str| case.get(name).or(suite.get(name));
            cases.push(Citing {
                case: format!("{}: {}", path.display(), case["name"]),
                clauses: field("spec").map_or_else(Vec::new, |spec| {
                    serde_json::from_value(spec.clone()).unwrap()
                }),
                observed: field("observed").is_some(),
            });
        }
    }
    cases
}

#[test]
fn every_case_cites_known_clauses() {
    let known = clauses();
    let unsound = |citing: &Citing| {
        citing.clauses.is_empty() || citing.clauses.iter().any(|id| !known.contains_key(id))
    };
    let unsound: Vec<_> = cases()
        .into_iter()
        .filter(unsound)
        .map(|citing| (citing.case, citing.clauses))
        .collect();
    assert!(unsound.is_empty(), "{unsound:#?}");
}

#[test]
fn every_clause_has_a_case_as_good_as_its_source() {
    let cases = cases();
    let mut lacking = Vec::new();
    for (id, body) in clauses() {
        let source = body
            .rsplit_once("Source: ")
            .map_or("", |(_, source)| source);
        assert!(
            ["observed", "documented", "proposed"]
                .iter()
                .any(|kind| source.starts_with(kind)),
            "{id} has no source"
        );
        let counts = |citing: &Citing| {
            citing.clauses.contains(&id) && (citing.observed || !source.starts_with("observed"))
        };
        if !cases.iter().any(counts) {
            lacking.push(id);
        }
    }
    assert!(lacking.is_empty(), "{lacking:#?}");
}

/// The clauses that no `clause!` cites, so that no trace can show them, each under its reason.
const UNCITED: &str = "
    # What a handler is sent or started with. A trace shows the payload, and gives no reason for it.
    payload.input payload.response payload.transcript process.env-file process.exec-form process.leaked-child
    selection.payload selection.subagents gemini.env-file gemini.redaction gemini.response gemini.variables
    # What a session loads or offers. A clause is cited only for what is dropped or removed.
    codex.plugin copilot.skill-tools interactive.trust gemini.flags gemini.tool-names loop.tools plugin.components selection.mcp skill.tools
    # How several answers become one. A trace cites the reading of each.
    gemini.model gemini.sequential merge.last-to-end merge.strongest selection.intersection selection.none-wins
    # One part of an answer. A trace cites one clause for the whole answer.
    copilot.after-tool gemini.session handler.mcp output.context output.system-message skill.once
    # Something that the session does without a stage of its own.
    copilot.session copilot.subagent gemini.tail-call loop.at-file loop.batch path.searches selection.one-request
    interactive.decline interactive.shown interactive.timing skill.fork
";

#[test]
fn every_clause_is_cited_by_the_code() {
    let mut uncited = clauses();
    for (_, text) in files(&checkout("harness"), ".rs") {
        // Neither a comment nor a unit test counts.
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let lines = code.lines().map(str::trim);
        let code: String = lines.filter(|line| !line.starts_with("//")).collect();
        for citation in code.split("clause!(\"").skip(1) {
            uncited.remove(citation.split('"').next().unwrap());
        }
    }
    let exceptions = UNCITED.lines().filter(|line| !line.contains('#'));
    for id in exceptions.flat_map(str::split_whitespace) {
        uncited.remove(id);
    }
    assert!(uncited.is_empty(), "{:#?}", uncited.keys());
}

#[test]
fn every_case_file_says_what_it_holds() {
    for (path, text) in files(&checkout("cases"), ".case.yaml") {
        let is_example = path.starts_with(checkout("cases/examples"));
        assert!(
            is_example || text.starts_with("# "),
            "{} has no opening comment",
            path.display()
        );
    }
}

#[test]
fn every_built_in_case_passes_on_the_mock() {
    let dir = TestDir::new();
    let directory = checkout("cases");
    let ran = dir
        .hookrig(&[
            "run",
            directory.to_str().unwrap(),
            "--report",
            "json=all.json",
        ])
        .exits(0);
    assert!(!ran.stdout.contains("warning:"), "{}", ran.stdout);

    let report: Value = serde_json::from_str(&dir.read("all.json")).unwrap();
    let results = report["cases"].as_array().unwrap();
    // A table, or a list of runtimes, makes several results of one written case.
    assert!(results.len() >= cases().len());
    let has_all_that_cases_require = crate::support::is_on_linux()
        && dir
            .program("sh")
            .args([
                "-c",
                "command -v jq && command -v python3 && command -v bash",
            ])
            .output()
            .unwrap()
            .status
            .success();
    for result in results {
        // Only a case that names what it needs may be skipped, and only on a machine without it.
        let lacks_a_program = result["status"] == "skipped"
            && !has_all_that_cases_require
            && fs::read_to_string(dir.path(result["file"].as_str().unwrap()))
                .unwrap()
                .contains("requires:");
        assert!(
            result["status"] == "passed" || lacks_a_program,
            "{} {}: {}",
            result["file"],
            result["name"],
            result["reason"]
        );
    }
}

#[test]
fn a_report_on_one_runtime_vouches_for_no_clause_of_another() {
    let dir = TestDir::new();
    let shown = dir.hookrig(&[
        "conform",
        "--runtime",
        "codex",
        "--filter",
        "refuses a force push",
        "--report",
        "json=result.json",
    ]);
    assert!(shown.stdout.contains("passing    codex.exit-code"));
    assert!(!shown.stdout.contains("gemini."), "{}", shown.stdout);

    let result: Value = serde_json::from_str(&dir.read("result.json")).unwrap();
    for clause in result["clauses"].as_array().unwrap() {
        let is_its_own = clause["id"].as_str().unwrap().starts_with("codex.");
        assert!(is_its_own || clause["status"] == "unchecked", "{clause}");
    }
}
