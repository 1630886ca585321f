//! A template: the project and the home that many cases start from, made once.
//!
//! It is a copy of the real directories, after `prepare`. What only some cases need, such as their
//! `include`, is added to each of those.

mod copy;
mod key;

pub use copy::TemplateCopy;
pub use key::TemplateKey;

use self::copy::Addition;
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};
use tokio::sync::OnceCell;

use super::project::{ExtraFiles, RealProject};
use super::spares;
use super::tree::Tree;
use super::user::UserSetup;
use super::{Scratch, ScratchOptions};
use crate::case::Prepare;
use hookrig_core::engine::host::Disk;
use hookrig_core::trace::End;
use hookrig_exec::disk;
use hookrig_exec::plan::{CopyPolicy, Plan, path_in_copy};
use hookrig_exec::scratch_area::{ScratchArea, locked};
use hookrig_exec::walk::repository_of;
use hookrig_runtimes::RuntimeId;

const PREPARE_TIME: Duration = Duration::from_secs(900);

/// How many templates are kept. Cases that share one are usually neighbours.
const MAX_CACHED: usize = 12;

/// A failure is kept too, so that a `prepare` which fails does so once.
type TemplateSlot = Arc<OnceCell<Result<Arc<Template>, String>>>;

/// The most recently used is last.
static CACHE: Mutex<Vec<(TemplateKey, TemplateSlot)>> = Mutex::new(Vec::new());

/// The files that the cases with one `TemplateKey` start from.
pub struct Template {
    project_tree: Tree,
    home_tree: Tree,
    /// The real project, and what was copied of it.
    project: Option<(RealProject, Plan)>,
    /// The text of the real project's handlers.
    commands: String,
    /// The Python modules that have been compiled.
    modules: BTreeSet<PathBuf>,
    policy: CopyPolicy,
    /// With `--user`, what each runtime reads on this machine.
    users: Vec<UserSetup>,
    additions: Mutex<HashMap<ExtraFiles, Arc<Addition>>>,
    /// No process runs in it any more.
    scratch: Scratch,
}

pub fn forget_all() {
    spares::forget_all();
    locked(&CACHE).clear();
}

fn slot_for(key: &TemplateKey) -> TemplateSlot {
    let mut cache = locked(&CACHE);
    let entry = match cache.iter().position(|(known, _)| known == key) {
        Some(position) => cache.remove(position),
        None => (key.clone(), TemplateSlot::default()),
    };
    let slot = entry.1.clone();
    cache.push(entry);
    if cache.len() > MAX_CACHED {
        cache.remove(0);
    }
    slot
}

impl Template {
    pub async fn of(key: &TemplateKey, options: &ScratchOptions) -> anyhow::Result<Arc<Self>> {
        let make = async || match Self::make(key, options).await {
            Ok(template) => Ok(Arc::new(template)),
            Err(error) => Err(format!("{error:#}")),
        };
        let slot = slot_for(key);
        let made = slot.get_or_init(|| Box::pin(make())).await;
        made.clone().map_err(|cause| anyhow!(cause))
    }

    pub fn user_setup(&self, runtime: RuntimeId) -> Option<&UserSetup> {
        self.users
            .iter()
            .find(|user| user.runtime.product() == runtime.product())
    }

    pub fn area(&self) -> &Arc<ScratchArea> {
        &self.scratch.root.area
    }

    async fn make(key: &TemplateKey, options: &ScratchOptions) -> anyhow::Result<Self> {
        let read = |id: &RuntimeId| UserSetup::read(*id, key.project.as_deref(), key.is_strict);
        let users = key
            .user_runtimes
            .iter()
            .map(read)
            .collect::<anyhow::Result<Vec<_>>>()?;
        let area = ScratchArea::protecting(&key.originals(&users))?;
        let suite = key
            .prepare
            .as_ref()
            .map_or(Path::new("/"), |(_, suite)| suite);
        let scratch = Scratch::within(&area, suite, options)?;
        let mut template = Self {
            project_tree: Tree::new(&scratch.layout.project),
            home_tree: Tree::new(&scratch.layout.home),
            project: None,
            commands: String::new(),
            modules: BTreeSet::new(),
            policy: CopyPolicy {
                is_trusted: !key.is_strict,
                // `prepare` changes the dependency directories, and its changes belong to the template.
                may_mount: area.has_mounts && key.prepare.is_none(),
            },
            users,
            additions: Mutex::default(),

            scratch,
        };
        let copied = template.copy_originals(key);
        // A full disk is the cause of whatever else went wrong.
        template.scratch.ensure_sound()?;
        copied?;
        if let Some((prepare, suite)) = &key.prepare {
            template.prepare(prepare, suite, options).await?;
        }

        // `prepare` may have changed the sources.
        template.modules = template.compile_modules(key).await;
        template.scratch.spawner.end();
        // What `prepare` installed names this directory in links and `#!` lines, so hooks will come here.
        if key.prepare.is_some() && area.has_mounts {
            template.scratch.root.make_read_only()?;
        }
        template.project_tree.measure(&area, !key.is_strict);
        template.home_tree.measure(&area, !key.is_strict);
        Ok(template)
    }

    fn copy_originals(&mut self, key: &TemplateKey) -> anyhow::Result<()> {
        let area = self.area().clone();
        let policy = self.policy;
        let untracked = key.untracked.as_ref();
        if let Some(project) = key.project.as_deref().map(RealProject::at) {
            self.commands = project.commands(policy);
            let plan = project.plan(&key.extra, &self.commands, policy)?;
            self.project_tree.add(&plan, &area)?;
            let top = path_in_copy(&project.top);
            if let Some(untracked) = untracked {
                self.project_tree
                    .add(&untracked.plan(&top, policy)?, &area)?;
            }
            if repository_of(&project.path).is_some() {
                make_empty_repository(&self.scratch, &self.scratch.layout.project.join(top))?;
            }
            self.scratch.enter(&project);
            self.project = Some((project, plan));
        }
        for user in &self.users {
            for plan in user.plans(policy)? {
                self.home_tree.add(&plan, &area)?;
            }
        }
        for (plugin, installed) in &key.plugins {
            ensure!(
                disk::is_directory(plugin),
                "{} is not a directory",
                plugin.display()
            );
            let installed = self.scratch.place(installed);
            let destination = installed.strip_prefix(&self.scratch.layout.home)?;
            // What git ignores there is what the plugin was built into, or depends on.
            let mut plan = Plan::new(plugin, destination, policy);
            plan.take_whole(plugin)?;
            self.home_tree.add(&plan, &area)?;
            if let Some(untracked) = untracked {
                self.home_tree
                    .add(&untracked.plan(destination, policy)?, &area)?;
            }
        }
        Ok(())
    }

    /// Call it once a case has its files, and its `setup` has run.
    pub fn remove_stale_bytecode_of(&self, case: &Scratch) -> anyhow::Result<()> {
        case.remove_stale_bytecode(&self.scratch, &self.modules)
            .context("cannot remove the bytecode of a Python module that the case has changed")
    }

    async fn compile_modules(&self, key: &TemplateKey) -> BTreeSet<PathBuf> {
        let scratch = &self.scratch;
        let commands = format!("{}\n{}\n{}", self.commands, key.extra.commands, key.scripts);
        let mut modules = scratch
            .compile_modules(&commands, &scratch.layout.project)
            .await;
        for (_, installed) in &key.plugins {
            let plugin = scratch.place(installed);
            let hooks = scratch.read(&plugin.join("hooks/hooks.json"));
            modules.extend(
                scratch
                    .compile_modules(&hooks.unwrap_or_default(), &plugin)
                    .await,
            );
        }
        modules
    }

    async fn prepare(
        &mut self,
        prepare: &Prepare,
        suite: &Path,
        options: &ScratchOptions,
    ) -> anyhow::Result<()> {
        let scratch = &mut self.scratch;
        scratch.set_network_variables();
        scratch.set_variables(&prepare.world, suite)?;
        scratch.write_files(&prepare.world, None)?;
        if let Some(confinement) = &mut scratch.spawner.confinement
            && options.allow_prepare
        {
            confinement.open_network();
        }
        let output = scratch.shell_within(&prepare.command, PREPARE_TIME).await;
        scratch.ensure_sound()?;
        if output.end != End::Exit(0) {
            let hint = match scratch.refusal_in(&output) {
                _ if options.sandbox.is_some() && !options.allow_prepare => {
                    "\nThe sandbox gave it no network. --allow-prepare does".into()
                }
                Some(refusal) => format!("\nBefore that, {refusal}"),
                None => String::new(),
            };
            bail!(
                "`prepare` failed ({}): {}{hint}",
                output.end,
                scratch.last_words(&output)
            );
        }
        Ok(())
    }
}

impl Scratch {
    /// Moves the project from the root of the copy to where it lies in that.
    fn enter(&mut self, project: &RealProject) {
        let top = self.layout.project.join(path_in_copy(&project.top));
        self.layout.project.push(project.in_copy());
        self.placeholders.set_project(&self.layout.project, &top);
    }
}

/// Writes the least that git takes for a repository, on the branch `main`.
fn make_empty_repository(scratch: &Scratch, top: &Path) -> std::io::Result<()> {
    scratch.make_directory(&top.join(".git/objects"))?;
    scratch.make_directory(&top.join(".git/refs/heads"))?;
    scratch.write(&top.join(".git/HEAD"), "ref: refs/heads/main\n", false)
}
