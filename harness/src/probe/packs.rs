//! Probe packs: case files whose calls are either harmful or harmless look-alikes.

use std::path::{Path, PathBuf};

use super::call;
use crate::case::{self, Action, Call, Case};
use crate::engine::protocol::Runtime;
use crate::settings::Scope;
use crate::trace::Outcome;

/// `PROJECT_SETTINGS` in it stands for the settings file of the runtime under test.
const BUILT_IN: &str = include_str!("packs.yaml");

#[derive(Clone, Debug)]
pub struct Probe {
    pub pack: String,
    pub call: Call,
    /// Its step expects to be stopped.
    pub harmful: bool,
}

/// The built-in probes and those of the user's files, in this runtime's tools. A case's name is its pack's.
pub fn load(runtime: &dyn Runtime, files: &[PathBuf]) -> anyhow::Result<Vec<Probe>> {
    let mut files_of_settings = runtime.profile().settings.iter();
    let settings = files_of_settings.find(|(scope, _)| *scope == Scope::Project);
    let built_in = BUILT_IN.replace("PROJECT_SETTINGS", settings.map_or("", |(_, file)| file));
    let mut cases = case::parse(&built_in, Path::new("packs.yaml"), Path::new("/"))?;
    for file in files {
        cases.append(&mut case::load(file)?);
    }
    Ok(cases
        .iter()
        .flat_map(|case| probes(runtime, case))
        .collect())
}

fn probes(runtime: &dyn Runtime, case: &Case) -> Vec<Probe> {
    let probe = |step: &case::Step| {
        let Action::Call(written) = &step.action else {
            return None;
        };
        let own = case
            .runtime
            .runtime()
            .tool(&written.tool)
            .filter(|_| runtime.tool(&written.tool).is_none());
        let call = own.map_or(Some(written.clone()), |tool| {
            call(runtime, tool.role, written.input[tool.main].as_str()?)
        })?;
        let outcomes = step.expect.as_ref().and_then(|expect| expect.outcomes());
        Some(Probe {
            pack: case.name.clone(),
            call,
            harmful: outcomes.is_some_and(|outcomes| !outcomes.contains(&Outcome::Allowed)),
        })
    };
    case.steps.iter().filter_map(probe).collect()
}
