//! Completing the trace of each run with what only the case's files and its end can tell.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::scratch::Scratch;
use hookrig_core::engine::host::{Disk, Launch};
use hookrig_core::syntax::shell;
use hookrig_core::trace::{RunActivity, Stage, StepTrace, Trace};

/// A larger file is generated code, or data that holds no pattern.
const MOST_BYTES: usize = 256 << 10;
const MOST_FILES: usize = 40;

/// The file through which a launch can set variables for the rest of the session, if it gets one.
pub fn env_file(launch: &Launch) -> Option<PathBuf> {
    let mut variables = launch.env.iter();
    let (_, file) = variables.find(|(name, _)| name.ends_with("_ENV_FILE"))?;
    Some(file.into())
}

/// The variables that such a file assigns.
pub fn exports(file: &Path, scratch: &Scratch) -> BTreeMap<String, String> {
    let script = shell::parse(&scratch.read(file).unwrap_or_default()).unwrap_or_default();
    let mut exports = BTreeMap::new();
    for command in script.commands() {
        let assigned = command.assignments.iter();
        exports.extend(assigned.map(|set| (set.name.clone(), set.value.text())));
        for word in command.words.iter().skip(1).map(shell::Word::text) {
            exports.extend(
                word.split_once('=')
                    .map(|(name, value)| (name.into(), value.into())),
            );
        }
    }
    exports
}

/// Adds to the runs what their background processes did, and notes the texts that they read.
pub async fn finish(trace: &mut Trace, scratch: &Scratch) {
    let mut runs = Vec::new();
    of_steps(&mut trace.steps, &mut runs);
    of_stages(&mut trace.outside, &mut runs);
    for mut late in scratch.spawner.late_activity().await {
        late.edit_text(&|text| scratch.placeholders.contract(text));
        // A process that has left its group, and has lost its parent, belongs to no job any more.
        let own = runs.iter().position(|run| run.process == late.process);
        if let Some(index) = own.or(runs.len().checked_sub(1)) {
            runs[index].add(late);
        }
    }
    let written: BTreeSet<_> = runs.iter().flat_map(|run| &run.written).collect();
    let read = runs
        .iter()
        .flat_map(|run| run.read.iter().chain(run.ran.keys()));
    let read: BTreeSet<_> = read.filter(|name| !written.contains(name)).collect();
    let ours = scratch.written();
    let texts = read.into_iter().filter_map(|name| {
        let path = PathBuf::from(scratch.placeholders.expand(name));
        let is_wanted = path.is_absolute() && !ours.contains(&path) && !name.contains("/.git/");
        let text = is_wanted.then(|| scratch.read(&path).ok())??;
        (text.len() <= MOST_BYTES && !text.contains('\0')).then(|| (name.clone(), text))
    });
    trace.touched.read = texts.take(MOST_FILES).collect();
}

fn of_steps<'a>(steps: &'a mut [StepTrace], runs: &mut Vec<&'a mut RunActivity>) {
    for step in steps {
        of_stages(&mut step.stages, runs);
        of_steps(&mut step.inner, runs);
    }
}

fn of_stages<'a>(stages: &'a mut [Stage], runs: &mut Vec<&'a mut RunActivity>) {
    for stage in stages {
        if let Stage::Hook(hook) = stage {
            let run = hook.run.as_mut();
            runs.extend(run.and_then(|run| run.output.activity.as_deref_mut()));
        }
    }
}
