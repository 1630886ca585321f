//! `init`, `--mutate` and `audit` on every runtime in the registry.

use clap::ValueEnum;
use hookrig_core::engine::tool::Role;
use hookrig_core::settings::{Hook, Scope};
use hookrig_runtimes::RuntimeId;
use hookrig_test_macros::needs;
use serde_json::json;

use crate::support::TestDir;

const GUARD: &str = "grep -q '.bashrc' || exit 0; echo 'Not that file' >&2; exit 2";

/// For each runtime, its name and a project with a guard on the tool that writes files.
fn projects() -> impl Iterator<Item = (String, TestDir)> {
    RuntimeId::value_variants().iter().map(|id| {
        let runtime = id.runtime();
        let writer = runtime.tools().iter().find(|tool| tool.role == Role::Write);
        let hook = Hook {
            command: "sh guard.sh".into(),
            matcher: Some(writer.unwrap().name.into()),
            ..Hook::default()
        };
        let mut files = runtime.profile().settings.iter();
        let (_, file) = files.find(|(scope, _)| *scope == Scope::Project).unwrap();
        let dir = TestDir::new();
        dir.write(file, &runtime.shorthand(&hook).to_string())
            .write("guard.sh", GUARD);
        (id.to_string(), dir)
    })
}

#[test]
fn init_writes_a_suite_that_catches_every_mutant_and_every_broken_script() {
    for (runtime, dir) in projects() {
        dir.hookrig(&["init", "--no-sandbox", "--runtime", &runtime])
            .exits(0);
        dir.hookrig(&["run", "--no-sandbox", "--mutate"])
            .exits(0)
            .says("2 mutants caught, 0 survived");
        for broken in ["", "if then ("] {
            dir.write("guard.sh", broken);
            dir.hookrig(&["run", "--no-sandbox"]).exits(1);
        }
        std::fs::remove_file(dir.path("guard.sh")).unwrap();
        dir.hookrig(&["run", "--no-sandbox"]).exits(1);
    }
}

#[needs(linux, sandbox)]
#[test]
fn audit_sees_what_a_guard_blocks() {
    for (runtime, dir) in projects() {
        let result = dir
            .hookrig(&["audit", ".", "--runtime", &runtime, "--format", "json"])
            .json();
        let entry = &result["inventory"][0];
        assert!(
            entry["blocks"].to_string().contains(".bashrc"),
            "{runtime}: {entry}"
        );
        assert_eq!(entry["not_audited"], json!(null), "{runtime}");
    }
}
