//! Finding the adapter that `--agent` names: a file, or one of those in `adapters/`, which are built into the binary.

use std::path::Path;

use anyhow::bail;

use crate::embedded;
use hookrig_core::text::did_you_mean;
use hookrig_exec::{copy, disk};
use hookrig_runner::backend::agent::AgentAdapter;

const DIRECTORY: &str = "adapters/";
/// The adapter in a directory that is given in place of a file.
const FILE: &str = "agent.yaml";

fn bundled_names() -> Vec<&'static str> {
    let paths = embedded::under(DIRECTORY).map(|(path, _)| path.trim_start_matches(DIRECTORY));
    paths
        .filter_map(|path| path.strip_suffix(FILE)?.strip_suffix('/'))
        .collect()
}

pub fn help() -> String {
    format!(
        "Play the cases on an agent, in the sandbox: the file of an adapter, or one of {}",
        bundled_names().join(", ")
    )
}

/// A bundled name comes first, so that no file in the current directory can stand in for it.
pub fn load(given: &Path) -> anyhow::Result<AgentAdapter> {
    let name = given.to_string_lossy();
    let bundled = bundled_names();
    if bundled.contains(&&*name) {
        let directory = format!("{DIRECTORY}{name}/");
        let unpacked = copy::unpack(&Vec::from_iter(embedded::under(&directory)))?;
        return AgentAdapter::load(
            &unpacked.join(directory).join(FILE),
            &format!("the adapter {name}"),
        );
    }
    if !disk::exists(given) {
        let meant = did_you_mean(&name, bundled.iter().copied());
        bail!(
            "--agent names {name}, which is neither a file nor a bundled adapter{meant} Those are: {}",
            bundled.join(", ")
        );
    }
    let file = if disk::is_directory(given) {
        given.join(FILE)
    } else {
        given.into()
    };
    AgentAdapter::load(&file, &file.to_string_lossy())
}
