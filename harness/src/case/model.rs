//! A case as the back ends and the checker see it, with its file's defaults applied.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::Value;

use super::Stub;
use crate::runtime::RuntimeId;
use crate::settings::{Hook, Scope};
use crate::step::{Answers, Step};

/// Strings in a case still hold `{{project}}`, `{{home}}` and `{{suite}}`.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    /// The case file, as it is shown to the user.
    pub file: Arc<Path>,
    /// The absolute folder of the case file.
    pub suite: Arc<Path>,
    pub line: usize,
    pub name: String,
    pub spec: Vec<String>,
    pub runtime: RuntimeId,
    pub observed: Option<String>,
    pub requires: Vec<String>,
    pub xfail: Option<String>,
    /// Shared between neighbouring cases that have the same one.
    pub world: Arc<World>,
    pub steps: Vec<Step>,
}

impl Case {
    /// A case that no file holds, whose `{{suite}}` is the given folder.
    pub fn new(
        name: &str,
        runtime: RuntimeId,
        suite: &Path,
        world: World,
        steps: Vec<Step>,
    ) -> Self {
        let (file, suite, name, world) = (
            Path::new("").into(),
            suite.into(),
            name.into(),
            world.into(),
        );
        let (spec, requires) = (Vec::new(), Vec::new());
        Self {
            file,
            suite,
            line: 0,
            name,
            spec,
            runtime,
            observed: None,
            requires,
            xfail: None,
            world,
            steps,
        }
    }
}

/// Everything that is in place before the first step. Paths of the caller's files are absolute.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct World {
    pub settings: BTreeMap<Scope, Settings>,
    pub hook: Option<Hook>,
    pub project: Option<PathBuf>,
    pub include: Vec<String>,
    /// A folder of the caller's, or one in the scratch folders, which starts with a placeholder.
    pub plugin: Option<PathBuf>,
    pub files: BTreeMap<String, Arc<str>>,
    pub links: BTreeMap<String, String>,
    pub setup: Option<String>,
    /// By the program's name, which is never a path.
    pub stubs: BTreeMap<String, Stub>,
    /// Folders to put first on `PATH`, as they are written.
    pub path: Vec<String>,
    /// The names of the caller's variables that hooks get.
    pub inherit: Vec<String>,
    pub prepare: Option<Arc<Prepare>>,
    pub mode: Option<String>,
    /// Further flags of the real CLI.
    pub args: Vec<String>,
    pub untrusted: bool,
    pub env: BTreeMap<String, String>,
    pub tools: Option<Vec<String>>,
    pub answers: Answers,
}

/// A shell command that runs once for a case file. Every case starts from what it left.
#[derive(Clone, Debug, PartialEq)]
pub struct Prepare {
    pub command: String,
    /// What is in place when it runs: the file's defaults, and nothing of any one case.
    pub world: World,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Settings {
    Inline(Value),
    File(PathBuf),
}
