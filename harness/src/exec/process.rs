//! Running a hook's process to its end.

use std::collections::BTreeMap;

use super::sandbox::Confinement;
use crate::engine::host::Launch;
use crate::trace::Output;

/// Runs with `base` under the launch's own variables. Dropping the future kills the process group.
pub async fn run(
    _launch: &Launch,
    _base: &BTreeMap<String, String>,
    _stdin: &[u8],
    _confinement: Option<&Confinement>,
) -> Output {
    todo!()
}
