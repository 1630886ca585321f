//! A case's own project and home.

use std::path::Path;

use super::sandbox::{Confinement, Sandbox};
use crate::case::Case;
use crate::engine::situation::Layout;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// `--user`: start from the caller's own home settings.
    pub user: bool,
    pub sandbox: Option<Sandbox>,
    /// The project folder's name, when it is not `project`.
    pub project_name: Option<String>,
}

/// Removed when dropped.
pub struct Scratch {
    /// Its `env` is the whole base environment of a hook.
    pub layout: Layout,
    pub placeholders: Placeholders,
    pub confinement: Option<Confinement>,
    /// The top-level names of the real project that were not copied.
    pub left_out: Vec<String>,
}

impl Scratch {
    /// Makes the folders, fills them from the case's world, and runs its `setup`.
    pub async fn lay_out(_case: &Case, _options: &Options) -> anyhow::Result<Self> {
        todo!()
    }

    /// Writes or appends, making folders as needed. A path that leads out of the scratch folders is refused.
    pub fn write(&self, _path: &Path, _text: &str, _append: bool) -> std::io::Result<()> {
        todo!()
    }
}

/// Turns `{{project}}`, `{{home}}` and `{{suite}}` into folders and back.
pub struct Placeholders {}

impl Placeholders {
    pub fn expand(&self, _text: &str) -> String {
        todo!()
    }

    pub fn expand_json(&self, _value: &serde_json::Value) -> serde_json::Value {
        todo!()
    }

    /// Puts the placeholders back, in every string and path of a trace.
    pub fn contract_trace(&self, _trace: &mut crate::trace::Trace) {
        todo!()
    }
}
