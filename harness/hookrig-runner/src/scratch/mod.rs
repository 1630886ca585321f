//! A case's own project and home, laid out from its world.

mod bounds;
mod bytecode;
mod changes;
mod checkout;
mod environment;
mod keep;
mod options;
mod placeholders;
mod project;
mod real_programs;
mod secrets;
mod spares;
mod stubs;
mod template;
mod tree;
mod user;
mod view;

pub use changes::{FileStamps, Stamp};
pub use checkout::{Checkout, UntrackedFiles};
pub use options::ScratchOptions;
pub use placeholders::Placeholders;
pub use secrets::Secrets;
pub use user::{files_of_the_machine, real_layout};

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context, bail};

use self::template::{Template, TemplateCopy, TemplateKey};
use crate::case::{Case, Settings, World};
use crate::detect;
use hookrig_core::engine::host::{Disk, Launch};
use hookrig_core::engine::state::Layout;
use hookrig_core::settings::Scope;
use hookrig_core::trace::{End, Output};
use hookrig_exec::disk::RealDisk;
use hookrig_exec::process::Spawner;
use hookrig_exec::sandbox::Confinement;
use hookrig_exec::sandbox::monitor::UNSTUBBED;
use hookrig_exec::scratch_area::{self, Root, ScratchArea, locked};
use hookrig_exec::walk::repository_of;
use hookrig_runtimes::RuntimeId;

/// The directory, beside the project and the home, that stands for the administrator's.
const MANAGED: &str = "managed";

/// For `setup`, and for each `check`.
const SHELL_TIME: Duration = Duration::from_secs(120);

/// The directories and processes of one case. Removed when dropped, after its processes have been killed.
pub struct Scratch {
    pub spawner: Spawner,
    /// Its `env` is the whole base environment of a hook.
    pub layout: Layout,
    pub placeholders: Placeholders,
    /// `PATH` without the stubs.
    plain_path: String,
    /// As `Options::is_strict`.
    is_strict: bool,
    written: Mutex<BTreeSet<PathBuf>>,
    root: Root,
    /// It has to outlive the root, where it may be mounted.
    template: Option<TemplateCopy>,
}

/// Ends every process that hookrig has started, and removes every scratch directory.
/// Call it only when no case is running.
pub fn clean_up() {
    scratch_area::close_all(template::forget_all);
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let has_left_no_process = self.spawner.release_to(&mut self.root);
        if let Some(template) = &self.template {
            template.recycle(&mut self.root, has_left_no_process);
        }
    }
}

impl Scratch {
    /// Makes the directories, fills them from the case's world, and runs its `setup`.
    pub async fn lay_out(case: &Case, options: &ScratchOptions) -> anyhow::Result<Self> {
        options.ensure_sound()?;
        if let Some(sandbox) = &options.sandbox {
            for path in real_paths(&case.world) {
                bounds::check(path, &case.suite, &sandbox.reach)?;
            }
        }
        let template = Template::of(&TemplateKey::of(case, options), options).await?;
        let mut scratch = template.clone().copy_for(case, options)?;
        scratch.placeholders.runtime = case.runtime.to_string();
        let filled = scratch.fill(case, &template, options).await;
        // A full disk is the cause of whatever else went wrong.
        scratch.ensure_sound()?;
        filled.map(|()| scratch)
    }

    pub fn empty(suite: &Path, options: &ScratchOptions) -> anyhow::Result<Self> {
        options.ensure_sound()?;
        Self::within(&ScratchArea::protecting(&[])?, suite, options)
    }

    fn within(
        area: &Arc<ScratchArea>,
        suite: &Path,
        options: &ScratchOptions,
    ) -> anyhow::Result<Self> {
        let temporary = scratch_area::temporary_directory()?.display();
        let unusable = || format!("cannot make a scratch directory in {temporary} (TMPDIR)");
        let root = Root::new(area).with_context(unusable)?;
        let scratch = Self::at(root, suite, options);
        let Layout {
            project, home, tmp, ..
        } = &scratch.layout;
        for directory in [project, home, tmp] {
            area.directory
                .make_directory(directory)
                .with_context(unusable)?;
        }
        Ok(scratch)
    }

    fn at(root: Root, suite: &Path, options: &ScratchOptions) -> Self {
        let project = root.path.join(options.project_name());
        let home = root.path.join("home");
        let tmp = root.path.join("tmp");
        let confinement = confinement(&root, suite, options);
        let env = environment::base(&home, &tmp);
        let mut spawner = Spawner::new(&root, confinement);
        spawner.env.clone_from(&env);
        spawner.traces = options.traces;
        Self {
            spawner,
            placeholders: Placeholders::new(&root.path, &project, &home, suite),
            plain_path: env.get("PATH").cloned().unwrap_or_default(),
            layout: Layout {
                project,
                home,
                tmp,
                env,
                ..Layout::default()
            },
            is_strict: options.is_strict(),
            written: Mutex::default(),
            root,
            template: None,
        }
    }

    async fn fill(
        &mut self,
        case: &Case,
        template: &Template,
        options: &ScratchOptions,
    ) -> anyhow::Result<()> {
        let world = &*case.world;
        if let Some(user) = template.user_setup(case.runtime) {
            user.apply_to(self, case.session_or(options.session))?;
        }
        if self.spawner.confinement.is_some() && !options.allow_network {
            self.set_no_network_variables();
        }
        self.set_variables(world, &case.suite)?;
        self.describe(case);
        self.layout.session = case.session_or(options.session);
        for (scope, settings) in &world.settings {
            self.write_settings(case.runtime, *scope, settings)?;
        }
        let prepared = world.prepare.as_ref().map(|prepare| &prepare.world);
        self.write_files(world, prepared)?;
        self.write_stubs(&world.stubs)
            .context("cannot write the stubs")?;
        if let Some(setup) = &world.setup {
            let output = self.shell(setup).await;
            if let Some(refusal) = self.refusal_in(&output) {
                bail!("`setup` could not do its work: {refusal}");
            }
            if output.end != End::Exit(0) {
                bail!(
                    "`setup` failed ({}): {}",
                    output.end,
                    self.last_words(&output)
                );
            }
        }
        if world.setup.is_some() || !world.files.is_empty() || !world.links.is_empty() {
            template.remove_stale_bytecode_of(self)?;
        }
        self.open_marketplace();
        self.check_path(world, &case.suite)?;
        self.put_stubs_on_path(&world.stubs)
            .context("cannot write the stubs")?;
        locked(&self.written).clear();
        Ok(())
    }

    /// Tells the layout what the runtime has to know of the case.
    fn describe(&mut self, case: &Case) {
        let world = &case.world;
        self.layout.untrusted |= world.untrusted;
        self.layout.tool_annotations = world.tool_annotations.clone();
        let args = world.args.iter();
        self.layout.args = args.map(|arg| self.placeholders.expand(arg)).collect();
        self.layout.plugin = world
            .plugin_directory()
            .map(|directory| self.place(&directory));
        let others = world.other_plugin_directories();
        self.layout.other_plugins = others
            .map(|(_, directory)| self.place(&directory))
            .collect();
        if world.settings.contains_key(&Scope::Managed) {
            self.layout.managed = Some(self.managed_settings(case.runtime));
        }
        if let Some(hook) = &world.hook {
            let settings = case.runtime.runtime().shorthand(hook);
            self.layout.flags = Some(self.placeholders.expand_json(&settings));
        }
    }

    /// A marketplace that the case names as its `plugin` stands for the plugins that it holds.
    fn open_marketplace(&mut self) {
        let Some(listing) = self
            .layout
            .plugin
            .as_ref()
            .and_then(|directory| detect::marketplace_in(directory, self))
        else {
            return;
        };
        self.layout.plugin = None;
        self.layout
            .other_plugins
            .splice(..0, listing.plugins().map(PathBuf::from));
        self.layout.marketplace = Some(listing.file);
    }

    /// Writes `files` and `links`. What `prepared` has too is there already, and `prepare` may have
    /// changed it.
    fn write_files(&self, world: &World, prepared: Option<&World>) -> anyhow::Result<()> {
        for (name, text) in &world.files {
            let expanded = self.placeholders.expand(text);
            let is_there = prepared.is_some_and(|world| world.files.get(name) == Some(text));
            // With a placeholder, it has to name this case's directories.
            if !is_there || expanded != **text {
                self.put(name, &expanded)?;
            }
        }
        for (name, target) in &world.links {
            let target = if target.starts_with("~/") {
                self.place(target)
            } else {
                self.placeholders.expand(target).into()
            };
            self.make_link(&self.place(name), &target)
                .with_context(|| format!("cannot make the link {name}"))?;
        }
        Ok(())
    }

    fn write_settings(
        &self,
        runtime: RuntimeId,
        scope: Scope,
        settings: &Settings,
    ) -> anyhow::Result<()> {
        let profile = runtime.runtime().profile();
        let path = match profile.settings.iter().find(|(known, _)| *known == scope) {
            Some((_, name)) => self.place(name),
            None if scope == Scope::Managed => self.managed_settings(runtime),
            None => bail!("{} has no local settings", profile.title),
        };
        let bytes = match settings {
            Settings::Inline(inline) => {
                format!("{:#}", self.placeholders.expand_json(inline)).into()
            }
            Settings::File(file) => RealDisk
                .bytes(file)
                .with_context(|| format!("cannot read {}", file.display()))?,
        };
        self.write(&path, bytes, false)
            .context("cannot write the settings")
    }

    /// The directory that contains the project, the home and whatever else belongs to the case.
    pub fn root(&self) -> &Path {
        &self.root.path
    }

    /// A path as a case names it: in the project, or under `~/`.
    pub fn place(&self, name: &str) -> PathBuf {
        self.layout.place(&self.placeholders.expand(name))
    }

    /// The scratch copy of the runtime's file of managed settings.
    fn managed_settings(&self, runtime: RuntimeId) -> PathBuf {
        let [system_file, _] = runtime.runtime().conventions().managed_settings;
        self.root()
            .join(MANAGED)
            .join(Path::new(system_file).file_name().unwrap_or_default())
    }

    /// The paths of the real project that were not copied.
    pub fn left_out(&self) -> &[String] {
        self.template.as_ref().map_or(&[], TemplateCopy::left_out)
    }

    /// Runs a shell command of the case's own in the project, as confined as a hook, without stubs.
    pub async fn shell(&self, command: &str) -> Output {
        self.shell_within(command, SHELL_TIME).await
    }

    async fn shell_within(&self, command: &str, timeout: Duration) -> Output {
        let mut spawner = self.spawner.clone();
        spawner.env.insert("PATH".into(), self.plain_path.clone());
        spawner
            .env
            .extend(self.all_unstubbed().map(|names| (UNSTUBBED.into(), names)));
        let launch = Launch {
            program: "/bin/sh".into(),
            args: vec!["-c".into(), self.placeholders.expand(command)],
            cwd: self.layout.project.clone(),
            env: BTreeMap::new(),
            timeout,
            ..Launch::default()
        };
        spawner.run(&launch, b"").await
    }

    /// The end of what a failed command printed, which is where its error is.
    fn last_words(&self, output: &Output) -> String {
        let said = self.placeholders.contract(output.stderr.trim());
        let start = said.floor_char_boundary(said.len().saturating_sub(2000));
        said[start..].into()
    }

    /// The first thing that the sandbox refused a command, and what to do about it.
    pub fn refusal_in(&self, output: &Output) -> Option<String> {
        let refusal = output.refusals.first()?;
        Some(
            self.placeholders
                .contract(&format!("{refusal}. {}", refusal.help())),
        )
    }

    /// An error if the machine has failed the case, so that nothing which it showed counts.
    pub fn ensure_sound(&self) -> anyhow::Result<()> {
        match self.spawner.fault() {
            Some(cause) => bail!(cause),
            None => Ok(()),
        }
    }
}

fn confinement(root: &Root, suite: &Path, options: &ScratchOptions) -> Option<Confinement> {
    let mut confinement = options.sandbox.as_ref()?.confine(root);
    confinement.reach.allow(suite);
    for (_, directory) in environment::toolchains() {
        confinement.reach.allow_real(directory.clone());
    }
    for path in &options.readable {
        confinement.reach.allow(path);
    }
    let originals = root.area.originals.iter().map(PathBuf::as_path);
    for directory in originals.chain(repository_of(suite)).chain([suite]) {
        confinement.discard_writes_in(directory);
    }
    if options.allow_network {
        confinement.open_network();
    }
    Some(confinement)
}

/// The caller's files and directories that a world names.
fn real_paths(world: &World) -> Vec<&Path> {
    let mut paths: Vec<&Path> = Vec::new();
    paths.extend(world.project.as_deref());
    paths.extend(
        world
            .plugins()
            .map(PathBuf::as_path)
            .filter(|plugin| plugin.is_absolute()),
    );
    let prepared = world.prepare.iter().map(|prepare| &prepare.world);
    for world in prepared.chain([world]) {
        for settings in world.settings.values() {
            if let Settings::File(file) = settings {
                paths.push(file);
            }
        }
    }
    paths
}
