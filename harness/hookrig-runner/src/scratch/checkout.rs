//! A git repository as it was at a revision.
//!
//! A repository's configuration can name programs for git to run. So git is confined, and reads
//! that configuration only to find the commit. An empty scratch repository then writes the files.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

use super::project::{ExtraFiles, RealProject};
use super::{Scratch, ScratchOptions};
use crate::case::World;
use hookrig_core::trace::End;
use hookrig_exec::disk::{self, shown};
use hookrig_exec::plan::{CopyPolicy, Plan};
use hookrig_exec::revision::{self, Store};
use hookrig_exec::walk::repository_of;

const FIND_COMMIT: &str = r#"git --git-dir="$STORE" --work-tree=. rev-parse --verify --quiet --end-of-options "$REVISION^{commit}""#;

/// `git archive` would leave out what the repository marks `export-ignore`, as settings often are.
/// Only the directory that was asked for has to be complete, since a partial clone may lack the rest.
/// The index comes along to say that git tracks these files, whatever its patterns match.
const WRITE_FILES: &str = r#"set -e
git init --quiet --bare --template= --object-format="$FORMAT" "$HOME/store"
export GIT_DIR="$HOME/store" GIT_WORK_TREE="$PWD" GIT_OBJECT_DIRECTORY="$OBJECTS"
git read-tree "$COMMIT"
git --literal-pathspecs ls-files -z -- "./$DIRECTORY" >"$HOME/files"
git checkout-index -z --stdin <"$HOME/files"
git checkout-index --all --quiet 2>/dev/null || true
mkdir .git
cp "$GIT_DIR/index" .git"#;

/// No filter of the machine's runs, and a partial clone fetches nothing.
const RESTRAINTS: [(&str, &str); 3] = [
    ("GIT_CONFIG_NOSYSTEM", "1"),
    ("GIT_NO_LAZY_FETCH", "1"),
    ("GIT_ALLOW_PROTOCOL", "none"),
];

const SHA256_DIGITS: usize = 64;

/// The files of a repository at one commit. They last until hookrig ends.
#[derive(Clone)]
pub struct Checkout {
    /// The top of the repository.
    pub working: PathBuf,
    /// What stands for it.
    pub top: PathBuf,
}

/// What a checkout gets of the working tree, since git does not track it.
#[derive(Clone, Debug, PartialEq)]
pub struct UntrackedFiles {
    pub from: PathBuf,
    /// Relative to `from`.
    pub paths: Vec<PathBuf>,
}

impl Checkout {
    /// `folder` is real, and `options` have a sandbox.
    pub async fn of(
        directory: &Path,
        revision: &str,
        options: &ScratchOptions,
    ) -> anyhow::Result<Self> {
        let working = repository_of(directory)
            .with_context(|| format!("{} is in no git repository", shown(directory)))?;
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
            (
                "DIRECTORY",
                &directory.strip_prefix(working)?.to_string_lossy(),
            ),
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
        Ok(Self {
            top: revision::keep(scratch.directory(), &scratch.layout.project, working)?,
            working: working.into(),
        })
    }

    /// The real path that stands for one of the working tree. None if the revision has no such path.
    pub fn twin_of(&self, path: &Path) -> anyhow::Result<Option<PathBuf>> {
        let twin = self.top.join(path.strip_prefix(&self.working)?);
        let Ok(real) = disk::real_path(&twin) else {
            return Ok(None);
        };
        ensure!(
            real.starts_with(&self.top),
            "{} was a link that leads out of the repository",
            shown(path)
        );
        Ok(Some(real))
    }

    /// What the checkout's project or plugin lacks of all that the working tree's own copy would get.
    /// `wanted` are further paths in the project, which need not exist.
    pub fn untracked_files(
        &self,
        world: &World,
        wanted: &[&str],
    ) -> anyhow::Result<Option<UntrackedFiles>> {
        let Some(root) = world.plugin.as_ref().or(world.project.as_ref()) else {
            return Ok(None);
        };
        let working = self.in_working_tree(root);
        if working == *root || !disk::real_path(&working).is_ok_and(|real| real == working) {
            return Ok(None);
        }
        let (from, paths) = if world.plugin.is_some() {
            // A plugin is always copied whole.
            (working.clone(), revision::untracked(&working, root)?)
        } else {
            let policy = CopyPolicy {
                is_trusted: false,
                may_mount: true,
            };
            let mut extra = ExtraFiles::of(world);
            extra.commands += &format!("\n{}", RealProject::at(root).commands(policy));
            let existing = wanted
                .iter()
                .filter(|name| disk::exists(&working.join(name)));
            extra.include = existing.map(|name| name.to_string()).collect();
            let project = RealProject::at(&working);
            let plan = project.plan(&extra, &project.commands(policy), policy)?;
            let mut paths = revision::untracked(&self.working, &self.top)?;
            paths.retain(|path| plan.contains(&self.working.join(path)));
            (self.working.clone(), paths)
        };
        Ok((!paths.is_empty()).then_some(UntrackedFiles { from, paths }))
    }

    /// The path in the working tree that one of the checkout stands for. Any other stays as it is.
    pub fn in_working_tree(&self, path: &Path) -> PathBuf {
        match path.strip_prefix(&self.top) {
            Ok(inside) => self.working.iter().chain(inside).collect(),
            Err(_) => path.into(),
        }
    }
}

async fn find_commit(
    store: &Store,
    revision: &str,
    options: &ScratchOptions,
) -> anyhow::Result<String> {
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
fn for_git(variables: &[(&str, &str)], options: &ScratchOptions) -> anyhow::Result<Scratch> {
    let mut scratch = Scratch::empty(Path::new("/"), options)?;
    for (name, value) in variables.iter().chain(&RESTRAINTS) {
        let environment = &mut scratch.spawner.env;
        environment.insert(name.to_string(), value.to_string());
    }
    Ok(scratch)
}

impl UntrackedFiles {
    pub(super) fn plan(&self, destination: &Path, policy: CopyPolicy) -> std::io::Result<Plan> {
        let mut plan = Plan::new(&self.from, destination, policy);
        let paths: Vec<_> = self.paths.iter().map(|path| self.from.join(path)).collect();
        for path in &paths {
            plan.take_whole(path)?;
        }
        // A link among them may lead to tracked files, of which the checkout has its own.
        plan.entries.retain(|entry, _| {
            !entry.starts_with(&self.from) || paths.iter().any(|path| entry.starts_with(path))
        });
        Ok(plan)
    }
}
