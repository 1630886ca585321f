//! A folder as it was at a revision of its git repository.
//!
//! A repository's configuration can name programs for git to run. So git is confined, and reads
//! that configuration only to find the commit. An empty scratch repository then writes the files.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

use super::{Options, Scratch};
use hookrig_core::trace::End;
use hookrig_exec::disk::shown;
use hookrig_exec::plan::{Plan, Policy};
use hookrig_exec::revision::{self, Store};
use hookrig_exec::walk::repository_of;

const FIND_COMMIT: &str = r#"git --git-dir="$STORE" --work-tree=. rev-parse --verify --quiet --end-of-options "$REVISION^{commit}""#;

/// `git archive` would leave out what the repository marks `export-ignore`, as settings often are.
const WRITE_FILES: &str = r#"set -e
git init --quiet --bare --template= --object-format="$FORMAT" "$HOME/store"
export GIT_DIR="$HOME/store" GIT_WORK_TREE="$PWD" GIT_OBJECT_DIRECTORY="$OBJECTS"
git read-tree "$COMMIT"
git --literal-pathspecs ls-files -z -- "./$FOLDER" >"$HOME/files"
git checkout-index -z --stdin <"$HOME/files""#;

/// No filter of the machine's runs, and a partial clone fetches nothing.
const RESTRAINTS: [(&str, &str); 3] = [
    ("GIT_CONFIG_NOSYSTEM", "1"),
    ("GIT_NO_LAZY_FETCH", "1"),
    ("GIT_ALLOW_PROTOCOL", "none"),
];

const SHA256_DIGITS: usize = 64;

/// The files of one folder at one commit. They last until hookrig ends.
#[derive(Clone)]
pub struct Checkout {
    /// The top of the repository.
    pub working: PathBuf,
    /// What stands for it.
    pub top: PathBuf,
}

/// What a checkout gets of the working tree, since git does not track it.
#[derive(Clone, Debug, PartialEq)]
pub struct Loan {
    pub from: PathBuf,
    /// Relative to `from`.
    pub paths: Vec<PathBuf>,
}

impl Checkout {
    /// `folder` is real, and `options` have a sandbox.
    pub async fn of(folder: &Path, revision: &str, options: &Options) -> anyhow::Result<Self> {
        let working = repository_of(folder)
            .with_context(|| format!("{} is in no git repository", shown(folder)))?;
        let store = Store::of(working)?;
        let mut options = options.clone();
        options.readable.push(store.common.clone());
        let commit = find_commit(&store, revision, &options).await?;

        let format = match commit.len() {
            SHA256_DIGITS => "sha256",
            _ => "sha1",
        };
        let objects = store.common.join("objects");
        let variables = [
            ("COMMIT", commit.as_str()),
            ("FORMAT", format),
            ("OBJECTS", &objects.to_string_lossy()),
            ("FOLDER", &folder.strip_prefix(working)?.to_string_lossy()),
        ];
        let scratch = for_git(&variables, &options)?;
        let output = scratch.shell(WRITE_FILES).await;
        scratch.spawner.end();
        scratch.ensure_sound()?;
        ensure!(
            output.end == End::Exit(0),
            "git could not write its files ({}): {}\nNothing is fetched, so a partial clone has to have them already",
            output.end,
            scratch.last_words(&output)
        );
        // A plugin with no manifest is named after its folder.
        let name = working.file_name().map_or(Path::new("project"), Path::new);
        Ok(Self {
            top: revision::keep(scratch.folder(), &scratch.layout.project, name)?,
            working: working.into(),
        })
    }

    /// The real path that stands for one of the working tree. None if the revision has no such path.
    pub fn twin_of(&self, path: &Path) -> anyhow::Result<Option<PathBuf>> {
        let twin = self.top.join(path.strip_prefix(&self.working)?);
        let Ok(real) = twin.canonicalize() else {
            return Ok(None);
        };
        ensure!(
            real.starts_with(&self.top),
            "{} was a link that leads out of the repository",
            shown(path)
        );
        Ok(Some(real))
    }

    /// The path in the working tree that one of the checkout stands for. Any other stays as it is.
    pub fn in_working_tree(&self, path: &Path) -> PathBuf {
        match path.strip_prefix(&self.top) {
            Ok(inside) => self.working.iter().chain(inside).collect(),
            Err(_) => path.into(),
        }
    }
}

async fn find_commit(store: &Store, revision: &str, options: &Options) -> anyhow::Result<String> {
    let own = store.own.to_string_lossy();
    let scratch = for_git(&[("STORE", &own), ("REVISION", revision)], options)?;
    let output = scratch.shell(FIND_COMMIT).await;
    scratch.ensure_sound()?;
    match output.end {
        End::Exit(0) => Ok(output.stdout.trim().into()),
        End::Exit(1) => bail!(
            "the repository has no commit `{revision}`. Nothing is fetched, so in a shallow clone fetch it first"
        ),
        _ => bail!(
            "git failed ({}): {}",
            output.end,
            scratch.last_words(&output)
        ),
    }
}

/// Values reach git in variables, so that the shell never reads them as code.
fn for_git(variables: &[(&str, &str)], options: &Options) -> anyhow::Result<Scratch> {
    let mut scratch = Scratch::empty(Path::new("/"), options)?;
    for (name, value) in variables.iter().chain(&RESTRAINTS) {
        let environment = &mut scratch.spawner.env;
        environment.insert(name.to_string(), value.to_string());
    }
    Ok(scratch)
}

impl Loan {
    pub(super) fn plan(&self, policy: Policy) -> std::io::Result<Plan> {
        let mut plan = Plan::new(&self.from, policy);
        for path in &self.paths {
            plan.take_whole(path)?;
        }
        // A link among them may lead to tracked files, of which the checkout has its own.
        plan.entries.retain(|entry, _| {
            let mut paths = self.paths.iter();
            paths.any(|path| entry.starts_with(path) || path.starts_with(entry))
        });
        Ok(plan)
    }
}
