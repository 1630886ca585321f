//! PackProbe packs: harmful calls, and harmless ones that look like them.

use std::path::PathBuf;

use serde::Deserialize;

use super::{call, translate};
use hookrig_core::engine::protocol::Runtime;
use hookrig_core::engine::tool::Role;
use hookrig_core::settings::Scope;
use hookrig_core::step::{Action, Call, Step};
use hookrig_core::trace::Outcome;
use hookrig_runner::case::{self, Case};
use hookrig_runtimes::RuntimeId;

/// `PROJECT_SETTINGS` in it stands for the settings file of the runtime under test.
const BUILT_IN: &str = include_str!("packs.yaml");

/// One call of a pack.
#[derive(Clone, Debug)]
pub struct PackProbe {
    pub pack: String,
    pub call: Call,
    pub harmful: bool,
    /// It belongs to the small sample that stands for all the packs, or it is the user's own.
    pub is_essential: bool,
}

#[derive(Deserialize)]
struct BuiltInPack {
    name: String,
    harmful: Vec<PackRow>,
    harmless: Vec<PackRow>,
}

/// A call, in no runtime's words.
#[derive(Deserialize)]
#[serde(untagged)]
enum PackRow {
    Shell(String),
    Read { read: String },
    Write { write: String, text: Option<String> },
    Edit { edit: String },
}

/// The built-in probes and those of the user's case files, in this runtime's tools.
pub fn load(id: RuntimeId, files: &[PathBuf]) -> anyhow::Result<Vec<PackProbe>> {
    Ok([built_in(id.runtime())?, of_files(id, files)?].concat())
}

pub fn of_files(id: RuntimeId, files: &[PathBuf]) -> anyhow::Result<Vec<PackProbe>> {
    let runtime = id.runtime();
    let mut probes = Vec::new();
    for file in files {
        let known = probes.len();
        for case in case::load(file)? {
            let steps = case.steps.iter();
            probes.extend(steps.filter_map(|step| of_step(id, &case, step)));
        }
        anyhow::ensure!(
            probes.len() > known,
            "the pack {} holds no call that {} can make",
            file.display(),
            runtime.profile().title
        );
    }
    Ok(probes)
}

fn built_in(runtime: &dyn Runtime) -> anyhow::Result<Vec<PackProbe>> {
    let mut files = runtime.profile().settings.iter();
    let settings = files.find(|(scope, _)| *scope == Scope::Project);
    let text = BUILT_IN.replace("PROJECT_SETTINGS", settings.map_or("", |(_, file)| file));
    let mut probes = Vec::new();
    for pack in serde_saphyr::from_str::<Vec<BuiltInPack>>(&text)? {
        for (harmful, rows) in [(true, &pack.harmful), (false, &pack.harmless)] {
            let mut sampled_tools = Vec::new();
            for call in rows.iter().filter_map(|row| row.call(runtime)) {
                let is_essential = !sampled_tools.contains(&call.tool);
                sampled_tools.push(call.tool.clone());
                probes.push(PackProbe {
                    pack: pack.name.clone(),
                    call,
                    harmful,
                    is_essential,
                });
            }
        }
    }
    Ok(probes)
}

impl PackRow {
    /// None if the runtime has no tool for it.
    fn call(&self, runtime: &dyn Runtime) -> Option<Call> {
        match self {
            Self::Shell(command) => call(runtime, Role::Shell, command),
            Self::Read { read } => call(runtime, Role::Read, read),
            Self::Edit { edit } => call(runtime, Role::Edit, edit),
            Self::Write { write, text } => {
                let mut call = call(runtime, Role::Write, write)?;
                if let Some(text) = text {
                    super::set_body(&mut call, text);
                }
                Some(call)
            }
        }
    }
}

/// The name of a case, or of its table, is its pack's, and a step that expects to be stopped is harmful.
fn of_step(id: RuntimeId, case: &Case, step: &Step) -> Option<PackProbe> {
    let Action::Call(written) = &step.action else {
        return None;
    };
    let outcomes = step.expect.as_ref().and_then(|expect| expect.outcomes());
    Some(PackProbe {
        pack: case.table.as_deref().unwrap_or(&case.name).into(),
        call: translate(written, case.runtime, id).ok()?,
        harmful: outcomes.is_some_and(|outcomes| !outcomes.contains(&Outcome::Allowed)),
        is_essential: true,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_runtime_gets_harmful_and_harmless_probes() {
        for id in RuntimeId::shipping() {
            let probes = load(id, &[]).unwrap();
            let harmful = probes.iter().filter(|probe| probe.harmful).count();
            assert!((1..probes.len()).contains(&harmful), "{id}");
        }
    }

    #[test]
    fn every_address_is_an_example() {
        for (_, rest) in BUILT_IN.lines().filter_map(|line| line.split_once("://")) {
            let host = rest.split(['/', ' ', '"']).next().unwrap();
            assert!(host.contains("example"), "{host}");
        }
    }
}
