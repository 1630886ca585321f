//! The lines that a suite's cases reach, for `run --coverage` and `run --mutate`.
//!
//! Each case is played once more for this, so that measuring cannot change whether it passes.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::LineCoverage;
use crate::inspect::{Setup, side_by_side};
use hookrig_core::trace::{Stage, Trace};
use hookrig_runner::case::Case;
use hookrig_runner::report::ScriptLines;
use hookrig_runner::scratch::ScratchOptions;

/// The lines of each hook script that these cases start, by the user's own name for it.
pub async fn measure_cases(
    cases: &[Case],
    scratch: &ScratchOptions,
) -> anyhow::Result<Vec<ScriptLines>> {
    let groups = cases.chunk_by(|a, b| {
        a.runtime == b.runtime && (Arc::ptr_eq(&a.world, &b.world) || a.world == b.world)
    });
    let mut by_file: BTreeMap<String, LineCoverage> = BTreeMap::new();
    for (setup, coverage) in side_by_side(groups.map(|own| measure_group(own, scratch))).await? {
        // Two worlds can have one file under different paths, and different files under one.
        for (path, own) in coverage.scripts.iter().filter(|(path, _)| !path.is_empty()) {
            let file = by_file.entry(setup.real_file(path)).or_default();
            let key = hookrig_core::text::digest(own.script.text.bytes());
            file.merge(&LineCoverage {
                scripts: [(key, own.clone())].into(),
            });
        }
    }
    let mut scripts = Vec::new();
    for (file, coverage) in by_file {
        let named = |lines| ScriptLines {
            file: file.clone(),
            ..lines
        };
        scripts.extend(coverage.lines().into_iter().map(named));
    }
    Ok(scripts)
}

/// The cases have one world.
async fn measure_group(
    cases: &[Case],
    scratch: &ScratchOptions,
) -> anyhow::Result<(Setup, LineCoverage)> {
    let first = &cases[0];
    let mut setup = Setup::new(first.runtime, (*first.world).clone(), scratch.clone());
    setup.suite = first.suite.clone();
    setup.options.waits_for_background = true;
    let mut coverage = LineCoverage::default();
    for file in setup
        .load()
        .await?
        .sources
        .iter()
        .flat_map(|source| &source.files)
    {
        coverage.adopt(&file.path, &file.text);
    }
    if coverage.scripts.is_empty() {
        return Ok((setup, coverage));
    }
    setup.options.measures = Some(coverage.marked_scripts());
    for trace in setup.play_cases(cases.to_vec()).await? {
        record(&mut coverage, &trace);
    }
    Ok((setup, coverage))
}

fn record(coverage: &mut LineCoverage, trace: &Trace) {
    for (path, text) in &trace.touched.read {
        coverage.adopt(path, text);
    }
    for hook in trace.all_stages().into_iter().filter_map(Stage::hook) {
        if let Some(activity) = hook
            .run
            .as_ref()
            .and_then(|run| run.output.activity.as_ref())
        {
            coverage.record(activity);
        }
    }
}
