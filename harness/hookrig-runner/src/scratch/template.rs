//! A template: the project and the home that many cases start from, made once.
//!
//! It is a copy of what they need of the real folders, after `prepare`. A case gets a small template
//! as a copy, and a large one as a copy-on-write mount.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use tokio::sync::OnceCell;

use super::{Loan, Options, Scratch, tracked, wanted};
use crate::case::{Case, Prepare, Settings};
use hookrig_core::settings::Scope;
use hookrig_core::trace::End;
use hookrig_exec::arena::{self, Arena, locked};
use hookrig_exec::disk::shown;
use hookrig_exec::plan::{self, Entry, Plan, Policy};
use hookrig_exec::{copy, notice, walk};
use hookrig_runtimes::RuntimeId;

const PREPARE_TIME: Duration = Duration::from_secs(900);

/// How many templates are kept. Cases that share one are usually neighbours.
const MOST_KEPT: usize = 12;

/// Past this many entries or bytes, a mount costs less than a copy.
const MOST_COPIED: (usize, u64) = (48, 1 << 20);

/// A failure is kept too, so that a `prepare` which fails does so once.
type Slot = Arc<OnceCell<Result<Arc<Template>, String>>>;

/// The most recently used is last.
static KEPT: Mutex<Vec<(Origin, Slot)>> = Mutex::new(Vec::new());

/// All that a template depends on.
#[derive(Clone, PartialEq)]
pub struct Origin {
    pub runtime: RuntimeId,
    project: Option<PathBuf>,
    plugin: Option<PathBuf>,
    plugin_folder: Option<String>,
    user: bool,
    is_strict: bool,
    loan: Option<Loan>,
    pub include: Vec<String>,
    /// These three can name folders of the project.
    pub settings: BTreeMap<Scope, Settings>,
    pub hook: Option<String>,
    pub path: Vec<String>,
    /// With the folder of its case file.
    pub prepare: Option<(Arc<Prepare>, Arc<Path>)>,
}

pub struct Template {
    /// No process runs in it any more.
    scratch: Scratch,
    /// The project, and then the home.
    trees: [Tree; 2],
    /// The paths of the real project that were not copied.
    pub left_out: Arc<[String]>,
}

#[derive(Default)]
struct Tree {
    is_large: bool,
    /// Real folders that are too large to copy even once, each after its path in the tree.
    mounted: Vec<(PathBuf, PathBuf)>,
    /// Where nothing can be mounted, the large folders that cases get a link to.
    linked: Vec<PathBuf>,
}

impl Origin {
    /// None for a case that starts from empty folders.
    pub fn of(case: &Case, options: &Options) -> Option<Self> {
        let world = &*case.world;
        let plugin = world.plugin.clone().filter(|plugin| plugin.is_absolute());
        if world.project.is_none() && plugin.is_none() && world.prepare.is_none() && !options.user {
            return None;
        }
        // What one case adds to its file must not make `prepare` run again.
        let naming = world.prepare.as_ref().map_or(world, |own| &own.world);
        Some(Self {
            runtime: case.runtime,
            project: world.project.clone(),
            plugin,
            plugin_folder: world.plugin_folder(),
            user: options.user,
            is_strict: options.is_strict(),
            loan: options.loan.clone(),
            include: world.include.clone(),
            settings: naming.settings.clone(),
            hook: naming.hook.as_ref().map(|hook| hook.command.clone()),
            path: naming.path.clone(),
            prepare: world.prepare.clone().map(|own| (own, case.suite.clone())),
        })
    }

    /// The real folders that no hook may change.
    fn originals(&self) -> anyhow::Result<Vec<PathBuf>> {
        let mut originals: Vec<_> = self.project.iter().chain(&self.plugin).cloned().collect();
        if self.user {
            let own = wanted::real_home()?.join(self.runtime.runtime().profile().folder);
            originals.extend(own.canonicalize());
        }
        Ok(originals)
    }
}

pub fn forget_all() {
    locked(&KEPT).clear();
}

fn slot_for(origin: &Origin) -> Slot {
    let mut kept = locked(&KEPT);
    let entry = match kept.iter().position(|(known, _)| known == origin) {
        Some(position) => kept.remove(position),
        None => (origin.clone(), Slot::default()),
    };
    let slot = entry.1.clone();
    kept.push(entry);
    if kept.len() > MOST_KEPT {
        kept.remove(0);
    }
    slot
}

impl Template {
    pub async fn of(origin: &Origin, options: &Options) -> anyhow::Result<Arc<Self>> {
        let make = async || match Self::make(origin, options).await {
            Ok(template) => Ok(Arc::new(template)),
            Err(error) => Err(format!("{error:#}")),
        };
        let slot = slot_for(origin);
        let made = slot.get_or_init(|| Box::pin(make())).await;
        made.clone().map_err(|cause| anyhow!(cause))
    }

    pub fn arena(&self) -> &Arc<Arena> {
        &self.scratch.root.arena
    }

    async fn make(origin: &Origin, options: &Options) -> anyhow::Result<Self> {
        let originals = origin.originals()?;
        let arena = Arena::protecting(&originals)?;
        if let Some(cause) = arena::why_no_mounts().filter(|_| !originals.is_empty()) {
            warn_of_no_mounts(&cause, options.sandbox.is_some());
        }
        let suite = origin
            .prepare
            .as_ref()
            .map_or(Path::new("/"), |(_, suite)| suite);
        let mut template = Self {
            scratch: Scratch::within(&arena, suite, options)?,
            trees: Default::default(),
            left_out: Arc::default(),
        };
        template.copy_originals(origin, options).await?;
        if let Some((prepare, suite)) = &origin.prepare {
            template
                .prepare(prepare, suite, origin.runtime, options)
                .await?;
        }
        template.measure();
        Ok(template)
    }

    async fn copy_originals(&mut self, origin: &Origin, options: &Options) -> anyhow::Result<()> {
        let policy = Policy {
            is_trusted: !origin.is_strict,
            // `prepare` changes the dependency folders, and its changes belong to the template.
            may_mount: self.arena().has_mounts && origin.prepare.is_none(),
        };
        let layout = self.scratch.layout.clone();
        if let Some(project) = &origin.project {
            let plan = self.plan_project(project, origin, policy, options).await?;
            let left_out = plan.left_out().into_iter();
            self.left_out = left_out.map(|path| path.to_string_lossy().into()).collect();
            self.carry_out(&plan, &layout.project)?;
            if project.join(".git").exists() {
                tracked::make_empty_repository(&self.scratch)?;
            }
        }
        if origin.user {
            self.carry_out(
                &wanted::home(origin.runtime, policy.may_mount)?,
                &layout.home,
            )?;
        }
        if let (Some(plugin), Some(folder)) = (&origin.plugin, &origin.plugin_folder) {
            let installed = self.scratch.place(folder);
            self.carry_out(&wanted::plugin(plugin, policy)?, &installed)?;
        }
        if let Some(loan) = &origin.loan {
            let borrower = match &origin.plugin_folder {
                Some(folder) => self.scratch.place(folder),
                None => layout.project,
            };
            self.carry_out(&loan.plan(policy)?, &borrower)?;
        }
        Ok(())
    }

    async fn plan_project(
        &self,
        project: &Path,
        origin: &Origin,
        policy: Policy,
        options: &Options,
    ) -> anyhow::Result<Plan> {
        let mut plan = wanted::project(project, origin, policy)?;
        let mut tracked = Vec::new();
        if wanted::lacks_settings(&plan, origin.runtime) {
            let for_git = Scratch::within(self.arena(), Path::new("/"), options)?;
            tracked = tracked::files(project, &for_git).await?;
        }
        wanted::complete(&mut plan, project, origin, &tracked)?;
        Ok(plan)
    }

    fn carry_out(&mut self, plan: &Plan, to: &Path) -> anyhow::Result<()> {
        let copied = copy::carry_out(plan, &self.scratch.folder().unguarded(to));
        self.scratch.ensure_sound()?;
        copied?;
        for (tree, top) in self.trees.iter_mut().zip(self.scratch.tops()) {
            let Ok(within) = to.strip_prefix(top) else {
                continue;
            };
            for (path, entry) in &plan.entries {
                if let Entry::Mounted(real) = entry {
                    tree.mounted.push((within.join(path), real.clone()));
                }
            }
        }
        Ok(())
    }

    async fn prepare(
        &mut self,
        prepare: &Prepare,
        suite: &Path,
        runtime: RuntimeId,
        options: &Options,
    ) -> anyhow::Result<()> {
        let scratch = &mut self.scratch;
        scratch.set_network_variables();
        scratch.set_variables(&prepare.world, suite)?;
        scratch.write_world(&prepare.world, runtime, None)?;
        let mut hint = "";
        match &mut scratch.spawner.confinement {
            Some(confinement) if options.allow_prepare => confinement.open_network(),
            Some(_) => hint = "\nThe sandbox gave it no network. --allow-prepare does",
            None => {}
        }
        let output = scratch.shell_within(&prepare.command, PREPARE_TIME).await;
        scratch.spawner.end();
        scratch.ensure_sound()?;
        if output.end != End::Exit(0) {
            bail!(
                "`prepare` failed ({}): {}{hint}",
                output.end,
                scratch.last_words(&output)
            );
        }
        // What it installed names this folder in links and `#!` lines, so hooks will come here.
        if scratch.root.arena.has_mounts {
            scratch.root.make_read_only()?;
        }
        Ok(())
    }

    fn measure(&mut self) {
        let folder = self.scratch.folder();
        let (most_entries, most_bytes) = MOST_COPIED;
        for (tree, top) in self.trees.iter_mut().zip(self.scratch.tops()) {
            let top = folder.unguarded(top);
            tree.is_large = walk::exceeds(&top, most_entries, most_bytes);
            if !self.scratch.root.arena.has_mounts {
                tree.linked = plan::large_dependency_folders(&top);
            }
        }
    }

    /// Fills a case's empty project and home.
    pub fn copy_to(&self, case: &mut Scratch) -> anyhow::Result<()> {
        if let Some(confinement) = &mut case.spawner.confinement {
            for top in self.scratch.tops() {
                confinement.reach.allow_real(top.into());
            }
        }
        let copies = case.tops().map(PathBuf::from);
        for ((tree, from), to) in self.trees.iter().zip(self.scratch.tops()).zip(copies) {
            tree.copy(from, &to, case)
                .with_context(|| format!("cannot fill {}", shown(&to)))?;
        }
        Ok(())
    }
}

impl Tree {
    fn copy(&self, from: &Path, to: &Path, case: &mut Scratch) -> std::io::Result<()> {
        let arena = case.root.arena.clone();
        let may_mount = self.is_large && arena.has_mounts;
        // An older kernel lets only root mount an overlay. A copy is slower, and as good.
        if !may_mount || case.root.mount_copy_on_write(from, to).is_err() {
            let source = arena.folder.unguarded(from);
            let link_for = |folder: &Path| {
                let path = folder.strip_prefix(&source).ok()?;
                self.linked.contains(&path.into()).then(|| from.join(path))
            };
            copy::tree(&source, &arena.folder.unguarded(to), &link_for)?;
        }
        for (path, real) in &self.mounted {
            let at = to.join(path);
            if case.root.mount_copy_on_write(real, &at).is_err() {
                copy::tree(real, &arena.folder.unguarded(&at), &|_| None)?;
            }
        }
        Ok(())
    }
}

fn warn_of_no_mounts(cause: &str, is_confined: bool) {
    // The sandbox keeps hooks from both by itself.
    if !is_confined {
        notice::say_once(&format!(
            "hooks work in a copy of your project, but nothing here can be mounted read-only ({cause}). A hook that spells out the real project's path can change it, and all cases share one copy of a large dependency folder"
        ));
    }
}
