//! What a result is about, and when it was made.

use std::path::Path;
use std::time::SystemTime;

use chrono::{DateTime, SecondsFormat, Utc};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Report;
use hookrig_core::engine::host::Disk;
use hookrig_core::text::clip;
use hookrig_exec::disk::{self, Fenced};
use hookrig_exec::revision::Store;
use hookrig_exec::walk::repository_of;

/// The files that give a project's name and version, the likeliest first.
const MANIFESTS: [&str; 3] = [
    ".claude-plugin/plugin.json",
    "gemini-extension.json",
    "package.json",
];
const LONGEST_NAME: usize = 80;
/// The digits of a commit that are shown.
const SHORT_COMMIT: usize = 7;

/// A project or an agent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Subject")]
pub struct TestSubject {
    pub name: String,
    #[serde(default)]
    pub version: Option<String>,
    /// The commit that was checked out. The files may have had changes beyond it.
    #[serde(default)]
    pub commit: Option<String>,
}

impl TestSubject {
    pub fn new(name: &str, version: Option<&str>) -> Self {
        Self {
            name: name.into(),
            version: version.map(String::from),
            commit: None,
        }
    }

    /// The project that holds a path. Its nearest manifest names it, or else the directory of its repository.
    pub fn of_project(path: &Path) -> Option<Self> {
        let path = disk::real_path(path).ok()?;
        let directory = path.ancestors().find(|path| disk::is_directory(path))?;
        let top = repository_of(directory).unwrap_or(directory);
        let mut inside = directory
            .ancestors()
            .take_while(|each| each.starts_with(top));
        let unnamed = || Some(Self::new(&top.file_name()?.to_string_lossy(), None));
        Some(Self {
            commit: commit_of(directory),
            ..inside.find_map(Self::in_manifest).or_else(unnamed)?
        })
    }

    fn in_manifest(directory: &Path) -> Option<Self> {
        MANIFESTS.iter().find_map(|name| {
            let text = Fenced(directory).read(&directory.join(name)).ok()?;
            let manifest: Value = serde_json::from_str(&text).ok()?;
            let field = |name: &str| Some(clip(manifest[name].as_str()?, LONGEST_NAME));
            Some(Self::new(&field("name")?, field("version").as_deref()))
        })
    }

    /// Its name, with its version if it has one.
    pub fn title(&self) -> String {
        match &self.version {
            Some(version) => format!("{} {version}", self.name),
            None => self.name.clone(),
        }
    }
}

/// It is read from git's files, since running git in a stranger's repository could run their configuration.
fn commit_of(directory: &Path) -> Option<String> {
    let Store { own, common } = Store::of(repository_of(directory)?).ok()?;
    let read = |store: &Path, name: &str| Fenced(store).read(&store.join(name)).ok();
    let mut head = read(&own, "HEAD")?;
    if let Some(branch) = head.trim().strip_prefix("ref: ") {
        let packed = || {
            let all = read(&common, "packed-refs")?;
            all.lines()
                .find_map(|line| Some(line.strip_suffix(branch)?.strip_suffix(' ')?.to_owned()))
        };
        head = read(&common, branch).or_else(packed)?;
    }
    let commit = head.trim();
    let is_a_hash =
        matches!(commit.len(), 40 | 64) && commit.bytes().all(|byte| byte.is_ascii_hexdigit());
    is_a_hash.then(|| commit.into())
}

pub(super) fn now() -> String {
    DateTime::<Utc>::from(SystemTime::now()).to_rfc3339_opts(SecondsFormat::Secs, true)
}

impl Report {
    /// What a page is headed with: the project, and what was done with it.
    pub fn heading(&self) -> String {
        match &self.subject {
            // The title of a conformance run names the agent already.
            Some(subject) if self.clauses.is_empty() => {
                format!("{}: {}", subject.title(), self.title)
            }
            _ => self.title.clone(),
        }
    }

    /// The commit, the day and hookrig's version, as far as they are known.
    pub fn provenance(&self) -> String {
        let commit = self
            .subject
            .as_ref()
            .and_then(|subject| subject.commit.as_ref());
        let parts = [
            commit.map(|commit| {
                format!(
                    "commit {}",
                    String::from_iter(commit.chars().take(SHORT_COMMIT))
                )
            }),
            self.created
                .as_ref()
                .and_then(|time| time.split('T').next())
                .map(String::from),
            self.tool_version
                .as_ref()
                .map(|version| format!("hookrig {version}")),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join(" · ")
    }
}
