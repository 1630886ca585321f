//! A template: the project and the home that many cases start from, made once.
//!
//! It is a copy of the real directories, after `prepare`. What only some cases need, such as their
//! `include`, is added to each of those.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};
use tokio::sync::OnceCell;

use super::bytecode;
use super::project::{self, ExtraFiles, RealProject};
use super::tree::{Instance, Tree};
use super::user::UserSetup;
use super::{Scratch, ScratchOptions, UntrackedFiles};
use crate::case::{Case, Prepare, World};
use crate::suite::pace;
use hookrig_core::engine::host::Disk;
use hookrig_core::trace::End;
use hookrig_exec::disk::{self, shown};
use hookrig_exec::plan::{CopyPolicy, Plan, path_in_copy};
use hookrig_exec::scratch_area::{Root, ScratchArea, locked};
use hookrig_exec::walk::repository_of;
use hookrig_runtimes::RuntimeId;

const PREPARE_TIME: Duration = Duration::from_secs(900);

/// How many templates are kept. Cases that share one are usually neighbours.
const MAX_CACHED: usize = 12;

/// A failure is kept too, so that a `prepare` which fails does so once.
type TemplateSlot = Arc<OnceCell<Result<Arc<Template>, String>>>;

/// The most recently used is last.
static CACHE: Mutex<Vec<(TemplateKey, TemplateSlot)>> = Mutex::new(Vec::new());

/// All that a template depends on. A case's runtime and its own keys are no part of it, or `prepare`
/// would run again for each.
#[derive(Clone, PartialEq)]
pub struct TemplateKey {
    project: Option<PathBuf>,
    /// Each real plugin, and where it is installed.
    plugins: Vec<(PathBuf, String)>,
    /// The runtimes whose settings are copied from the user's home.
    user_runtimes: Vec<RuntimeId>,
    is_strict: bool,
    untracked: Option<UntrackedFiles>,
    /// With the directory of its case file.
    prepare: Option<(Prepare, Arc<Path>)>,
    extra: ExtraFiles,
    /// The project's Python scripts that the case's own handlers name, whose modules are compiled.
    scripts: String,
}

/// The files that the cases with one `TemplateKey` start from.
pub struct Template {
    project_tree: Tree,
    home_tree: Tree,
    /// The real project, and what was copied of it.
    project: Option<(RealProject, Plan)>,
    /// The text of the real project's handlers.
    commands: String,
    policy: CopyPolicy,
    /// With `--user`, what each runtime reads on this machine.
    users: Vec<UserSetup>,
    additions: Mutex<HashMap<ExtraFiles, Arc<Addition>>>,
    /// The directories of cases that have ended, restored for the next.
    spares: Mutex<Vec<Spare>>,
    /// No process runs in it any more.
    scratch: Scratch,
}

/// A root that holds a copy of the template.
struct Spare {
    root: Root,
    project: Instance,
    home: Instance,
}

/// What a case gets of the real project on top of its template.
struct Addition {
    plan: Plan,
    left_out: Vec<String>,
}

/// A template as one case has it.
pub struct TemplateCopy {
    pub project: Instance,
    pub home: Instance,
    addition: Option<Arc<Addition>>,
    template: Arc<Template>,
}

impl TemplateKey {
    pub fn of(case: &Case, options: &ScratchOptions) -> Self {
        let world = &*case.world;
        let first = world.plugin.iter().zip(world.plugin_directory());
        let plugins = first
            .chain(world.other_plugin_directories())
            .filter(|(plugin, _)| plugin.is_absolute());
        let plugins: Vec<_> = plugins
            .map(|(plugin, installed)| (plugin.clone(), installed))
            .collect();
        let mut key = Self {
            project: world.project.clone(),
            plugins,
            user_runtimes: Vec::from_iter(world.user.then_some(case.runtime)),
            is_strict: options.is_strict(),
            untracked: options.untracked.clone(),
            prepare: None,
            extra: ExtraFiles::default(),
            scripts: String::new(),
        };
        if let Some(prepare) = &world.prepare {
            key.add_prepare(prepare, case.suite.clone());
        } else if let Some(project) = &world.project {
            key.scripts = bytecode::scripts_of(project, &ExtraFiles::of(world).commands);
        }
        key
    }

    /// Takes of the world around `prepare` only what is the same on every runtime.
    fn add_prepare(&mut self, Prepare { command, world }: &Prepare, suite: Arc<Path>) {
        if !self.user_runtimes.is_empty() {
            self.user_runtimes = RuntimeId::shipping().collect();
        }
        self.extra = ExtraFiles::of(world);
        self.extra.commands += &format!("\n{command}");
        // A case that has another project need not have the same files.
        let has_same_project = world.project == self.project;
        let is_shared = |name: &String| has_same_project && !project::is_settings_file(name);
        self.extra.include.retain(is_shared);
        let world = World {
            files: world.files.clone(),
            links: world.links.clone(),
            env: world.env.clone(),
            path: world.path.clone(),
            inherit: world.inherit.clone(),
            ..World::default()
        };
        let command = command.clone();
        self.prepare = Some((Prepare { command, world }, suite));
    }

    /// The real directories that no hook may change.
    fn originals(&self, users: &[UserSetup]) -> Vec<PathBuf> {
        let project = self.project.as_deref().map(RealProject::at);
        let mut originals = Vec::from_iter(project.map(|project| project.top));
        originals.extend(self.plugins.iter().map(|(plugin, _)| plugin.clone()));
        originals.extend(users.iter().flat_map(UserSetup::originals));
        originals
    }
}

pub fn forget_all() {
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
            policy: CopyPolicy {
                is_trusted: !key.is_strict,
                // `prepare` changes the dependency directories, and its changes belong to the template.
                may_mount: area.has_mounts && key.prepare.is_none(),
            },
            users,
            additions: Mutex::default(),
            spares: Mutex::default(),
            scratch,
        };
        let copied = template.copy_originals(key);
        // A full disk is the cause of whatever else went wrong.
        template.scratch.ensure_sound()?;
        copied?;
        template.compile_modules(key).await;
        if let Some((prepare, suite)) = &key.prepare {
            template.prepare(prepare, suite, options).await?;
        }
        template.scratch.spawner.end();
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

    async fn compile_modules(&self, key: &TemplateKey) {
        let scratch = &self.scratch;
        let commands = format!("{}\n{}\n{}", self.commands, key.extra.commands, key.scripts);
        scratch
            .compile_modules(&commands, &scratch.layout.project)
            .await;
        for (_, installed) in &key.plugins {
            let plugin = scratch.place(installed);
            let hooks = scratch.read(&plugin.join("hooks/hooks.json"));
            scratch
                .compile_modules(&hooks.unwrap_or_default(), &plugin)
                .await;
        }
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
        scratch.spawner.end();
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
        // What it installed names this directory in links and `#!` lines, so hooks will come here.
        if scratch.root.area.has_mounts {
            scratch.root.make_read_only()?;
        }
        Ok(())
    }

    /// A case's directories, with the template's files and those that its world adds of the real project.
    pub fn copy_for(
        self: Arc<Self>,
        case: &Case,
        options: &ScratchOptions,
    ) -> anyhow::Result<Scratch> {
        let spare = locked(&self.spares)
            .pop_if(|spare| spare.project.path.ends_with(options.project_name()));
        let (mut scratch, copies) = match spare {
            Some(Spare {
                root,
                project,
                home,
            }) => (
                Scratch::at(root, &case.suite, options),
                Some((project, home)),
            ),
            None => (Scratch::within(self.area(), &case.suite, options)?, None),
        };
        let filled = self.fill(&mut scratch, copies, &case.world);
        // A full disk is the cause of whatever else went wrong.
        scratch.template = Some(filled.or_else(|error| scratch.ensure_sound().and(Err(error)))?);
        Ok(scratch)
    }

    /// `copies` are the project and the home, if the root has them already.
    fn fill(
        self: Arc<Self>,
        case: &mut Scratch,
        copies: Option<(Instance, Instance)>,
        world: &World,
    ) -> anyhow::Result<TemplateCopy> {
        if let Some(confinement) = &mut case.spawner.confinement {
            for tree in [&self.project_tree, &self.home_tree] {
                confinement.reach.allow_real(tree.path.clone());
            }
        }
        case.spawner.start_from(&self.scratch.spawner);
        let (mut project, home) = match copies {
            Some(copies) => copies,
            None => self.instantiate(case)?,
        };
        let mut addition = None;
        if let Some((real, plan)) = &self.project {
            let added = addition.insert(self.addition(real, plan, ExtraFiles::of(world))?);
            project.add(&added.plan, &mut case.root)?;
            case.enter(real);
        }
        case.spawner.take_sandbox_from(&mut case.root);
        Ok(TemplateCopy {
            project,
            home,
            addition,
            template: self,
        })
    }

    fn instantiate(&self, case: &mut Scratch) -> anyhow::Result<(Instance, Instance)> {
        let mut instantiate = |tree: &Tree, to: &Path| {
            let instance = tree.instantiate(to, &mut case.root);
            instance.with_context(|| format!("cannot fill {}", shown(to)))
        };
        let project = instantiate(&self.project_tree, &case.layout.project)?;
        let home = instantiate(&self.home_tree, &case.layout.home)?;
        if !case.is_strict || self.is_slow_to_copy() {
            // If that fails, the root is merely not used again.
            let _ = case.root.save(self.scratch.root());
        }
        Ok((project, home))
    }

    fn is_slow_to_copy(&self) -> bool {
        !self.area().has_mounts && (self.project_tree.is_large || self.home_tree.is_large)
    }

    fn addition(
        &self,
        project: &RealProject,
        copied: &Plan,
        extra: ExtraFiles,
    ) -> anyhow::Result<Arc<Addition>> {
        let mut additions = locked(&self.additions);
        if let Some(known) = additions.get(&extra) {
            return Ok(known.clone());
        }
        let mut plan = project.empty_plan(self.policy);
        for path in project.missing(copied, &extra, self.policy)? {
            plan.take_whole(&path)?;
        }
        let mut left_out = project.left_out(copied);
        left_out.retain(|name| {
            let path = project.path.join(name);
            !plan.contains(&path) && !copied.contains(&path)
        });
        let addition = Arc::new(Addition { plan, left_out });
        additions.insert(extra, addition.clone());
        Ok(addition)
    }
}

impl TemplateCopy {
    /// The paths of the real project that were not copied.
    pub fn left_out(&self) -> &[String] {
        self.addition.as_ref().map_or(&[], |added| &added.left_out)
    }

    /// Restores the root of a case that has ended, and keeps it for another. Where a daemon may
    /// have survived, as on macOS, that is done only for a large project.
    pub fn recycle(&self, root: &mut Root, has_left_no_process: bool) {
        let template = &self.template;
        // Each may hold a process.
        let has_room = locked(&template.spares).len() < 2 * pace::cores();
        if has_room
            && (has_left_no_process || template.is_slow_to_copy())
            && let Some(renewed) = root.renew()
        {
            let [project, home] =
                [&self.project, &self.home].map(|copy| copy.moved(&root.path, &renewed.path));
            locked(&template.spares).push(Spare {
                root: renewed,
                project,
                home,
            });
        }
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
