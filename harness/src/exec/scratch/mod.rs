//! A case's own project and home.

mod copy;
mod placeholders;
mod reuse;
mod root;

pub use placeholders::Placeholders;
pub use root::clean_up;

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, bail};

use self::root::Root;
use super::disk::RealDisk;
use super::process::{SPAWNING, Spawner};
use super::sandbox::{Confinement, Sandbox};
use crate::case::{Case, Settings};
use crate::engine::host::{Disk, Launch};
use crate::engine::path::resolve;
use crate::engine::state::Layout;
use crate::settings::Scope;
use crate::trace::End;

const SETUP_TIME: Duration = Duration::from_secs(120);

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// `--user`: start from the caller's own home settings.
    pub user: bool,
    pub sandbox: Option<Sandbox>,
    /// Further paths that a confined process may read.
    pub readable: Vec<PathBuf>,
    /// The project folder's name, when it is not `project`.
    pub project_name: Option<String>,
    /// What has been worked out about real folders, for the next case that copies one.
    pub plans: Arc<copy::Plans>,
    pub pool: Arc<reuse::Pool>,
}

/// Removed when dropped, after its processes have been killed.
pub struct Scratch {
    pub spawner: Spawner,
    /// Its `env` is the whole base environment of a hook.
    pub layout: Layout,
    pub placeholders: Placeholders,
    /// The paths of the real project that were not copied.
    pub left_out: Arc<[String]>,
    root: Root,
    /// Present when the folder may serve another case.
    seal: Mutex<Option<reuse::Seal>>,
    /// What the session has written, each with whether it was appended to, as only a transcript is.
    written: Mutex<BTreeMap<PathBuf, bool>>,
}

impl Scratch {
    /// Makes the folders, fills them from the case's world, and runs its `setup`.
    pub async fn lay_out(case: &Case, options: &Options) -> anyhow::Result<Self> {
        let may_reuse = options.sandbox.is_none() && options.project_name.is_none();
        let (mut scratch, is_fresh) = match may_reuse.then(|| options.pool.take(case)).flatten() {
            Some((root, seal)) => (
                Self {
                    seal: Some(seal).into(),
                    ..Self::within(root, &case.suite, options)
                },
                false,
            ),
            None => (
                Self::empty(&case.suite, options).context("cannot make a scratch folder")?,
                true,
            ),
        };
        let world = &case.world;
        scratch.layout.untrusted = world.untrusted;
        let env = world
            .env
            .iter()
            .map(|(name, value)| (name.clone(), scratch.placeholders.expand(value)));
        scratch.layout.env.extend(env);
        scratch.spawner.env.clone_from(&scratch.layout.env);
        let copies = scratch.plan_copies(case, options)?;
        scratch.layout.managed = world
            .settings
            .contains_key(&Scope::Managed)
            .then(|| scratch.root().join("managed/managed-settings.json"));
        scratch.layout.flags = world.hook.as_ref().map(|hook| {
            scratch
                .placeholders
                .expand_json(&case.runtime.runtime().shorthand(hook))
        });
        if !is_fresh {
            return Ok(scratch);
        }
        copies
            .iter()
            .try_for_each(|(plan, to)| plan.carry_out(to))?;
        scratch.write_settings(case)?;
        for (name, text) in &world.files {
            scratch.put(name, &scratch.placeholders.expand(text))?;
        }
        for (name, target) in &world.links {
            let path = scratch.place(name);
            let target = if target.starts_with("~/") {
                scratch.place(target)
            } else {
                scratch.placeholders.expand(target).into()
            };
            let made = scratch
                .make_folder(path.parent().unwrap_or(&path))
                .and_then(|()| symlink(target, &path));
            made.with_context(|| format!("cannot make the link {name}"))?;
        }
        if let Some(setup) = &world.setup {
            scratch.set_up(setup).await?;
        }
        (scratch.seal, scratch.written) = (
            may_reuse
                .then(|| reuse::Seal::new(case, scratch.root()))
                .flatten()
                .into(),
            Mutex::default(),
        );
        Ok(scratch)
    }

    /// Keeps the folder for another case, if nothing of this one is left in it or still runs.
    pub fn hand_on(self, options: &Options) {
        let Self {
            spawner,
            mut root,
            seal,
            written,
            ..
        } = self;
        let (Ok(Some(mut seal)), Ok(written)) = (seal.into_inner(), written.into_inner()) else {
            return;
        };
        let has_spawned = spawner
            .has_spawned
            .load(std::sync::atomic::Ordering::Relaxed);
        // A background handler holds a clone.
        let is_quiet = Arc::into_inner(spawner.lingering).is_some()
            && !(has_spawned && super::family::may_have_orphans());
        for transcript in written
            .iter()
            .filter_map(|(path, appended)| appended.then_some(path))
        {
            seal.spare = fs::remove_file(transcript)
                .ok()
                .and_then(|()| Some(transcript.parent()?.strip_prefix(&root.0).ok()?.into()));
        }
        let is_untouched = !has_spawned && written.is_empty();
        if is_quiet && (is_untouched || (seal.holds(&root.0) && root.rename().is_ok())) {
            options.pool.keep(root, seal);
        }
    }

    pub fn empty(suite: &Path, options: &Options) -> io::Result<Self> {
        let scratch = Self::within(Root::new()?, suite, options);
        let (layout, shared_tmp) = (
            &scratch.layout,
            scratch
                .spawner
                .confinement
                .as_ref()
                .map(|confinement| &confinement.shared_tmp),
        );
        [&layout.project, &layout.home, &layout.tmp]
            .into_iter()
            .chain(shared_tmp)
            .try_for_each(fs::create_dir)?;
        Ok(scratch)
    }

    fn within(root: Root, suite: &Path, options: &Options) -> Self {
        let [project, home, tmp] = [
            options.project_name.as_deref().unwrap_or("project"),
            "home",
            "tmp",
        ]
        .map(|name| root.0.join(name));
        let confinement = options.sandbox.clone().map(|sandbox| Confinement {
            sandbox,
            writable: root.0.clone(),
            shared_tmp: root.0.join("shared-tmp"),
            readable: options
                .readable
                .iter()
                .cloned()
                .chain([suite.to_owned()])
                .collect(),
            port: None,
        });

        let mut env = inherited().clone();
        env.extend(
            [("HOME", &home), ("TMPDIR", &tmp)]
                .map(|(name, path)| (name.into(), path.to_string_lossy().into())),
        );
        Self {
            spawner: Spawner {
                env: env.clone(),
                confinement,
                ..Spawner::default()
            },
            placeholders: Placeholders::new(&root.0, &project, &home, suite),
            layout: Layout {
                project,
                home,
                tmp,
                env,
                ..Layout::default()
            },
            left_out: Arc::default(),
            root,
            seal: Mutex::default(),
            written: Mutex::default(),
        }
    }

    /// The folder that holds the project, the home and whatever else belongs to the case.
    pub fn root(&self) -> &Path {
        &self.root.0
    }

    /// A path as a case names it: in the project, or under `~/`.
    pub fn place(&self, name: &str) -> PathBuf {
        self.layout.place(&self.placeholders.expand(name))
    }

    /// What to copy, and to where.
    fn plan_copies(
        &mut self,
        case: &Case,
        options: &Options,
    ) -> anyhow::Result<Vec<(Arc<copy::Plan>, PathBuf)>> {
        let mut copies = Vec::new();
        if let Some(project) = &case.world.project {
            let plan = options.plans.project(project, case)?;
            self.left_out = plan.left_out.clone();
            copies.push((plan, self.layout.project.clone()));
        }
        if options.user {
            copies.push((options.plans.home(case.runtime)?, self.layout.home.clone()));
        }
        match &case.world.plugin {
            Some(plugin) if plugin.is_absolute() => {
                let copy = self
                    .layout
                    .home
                    .join("plugins")
                    .join(plugin.file_name().unwrap_or_default());
                copies.push((options.plans.plugin(plugin)?, copy.clone()));
                self.layout.plugin = Some(copy);
            }
            plugin => {
                self.layout.plugin = plugin
                    .as_ref()
                    .map(|plugin| self.place(&plugin.to_string_lossy()))
            }
        }
        if let Some(confinement) = &mut self.spawner.confinement {
            confinement
                .readable
                .extend(copies.iter().flat_map(|(plan, _)| plan.linked()));
        }
        Ok(copies)
    }

    fn write_settings(&self, case: &Case) -> anyhow::Result<()> {
        let runtime = case.runtime.runtime();
        for (scope, settings) in &case.world.settings {
            let path = match runtime
                .profile()
                .settings
                .iter()
                .find(|(known, _)| known == scope)
            {
                Some((_, name)) => self.place(name),
                None if *scope == Scope::Managed => self.layout.managed.clone().unwrap_or_default(),
                None => bail!("{} has no local settings", runtime.profile().title),
            };
            let text = match settings {
                Settings::Inline(inline) => format!("{:#}", self.placeholders.expand_json(inline)),
                Settings::File(file) => RealDisk
                    .read(file)
                    .with_context(|| format!("cannot read {}", file.display()))?,
            };
            self.write(&path, &text, false)
                .context("cannot write the settings")?;
        }
        Ok(())
    }

    async fn set_up(&self, setup: &str) -> anyhow::Result<()> {
        let (args, cwd) = (
            vec!["-c".into(), self.placeholders.expand(setup)],
            self.layout.project.clone(),
        );
        let launch = Launch {
            program: "/bin/sh".into(),
            args,
            cwd,
            env: BTreeMap::new(),
            timeout: SETUP_TIME,
        };
        let output = self.spawner.run(&launch, b"").await;
        if output.end != End::Exit(0) {
            let said = self
                .placeholders
                .contract(&crate::text::clip(output.stderr.trim(), 2000));
            bail!("`setup` failed ({}): {said}", output.end);
        }
        Ok(())
    }

    /// Writes a file as a case names it. Text that starts with `#!` is made executable.
    pub fn put(&self, name: &str, text: &str) -> anyhow::Result<()> {
        let (path, is_script) = (self.place(name), text.starts_with("#!"));
        let _no_spawning = is_script.then(|| SPAWNING.write());
        self.write(&path, text, false)
            .with_context(|| format!("cannot write {name}"))?;
        if is_script {
            fs::set_permissions(path, fs::Permissions::from_mode(0o755))?;
        }
        Ok(())
    }

    /// Writes or appends, making folders as needed. A path that leads out of the scratch folders is refused.
    pub fn write(&self, path: &Path, text: &str, append: bool) -> io::Result<()> {
        let path = self.inside(path)?;
        // A hook may have put a pipe there, which must not block.
        let mut options = fs::OpenOptions::new();
        options
            .create(true)
            .write(true)
            .append(append)
            .truncate(!append)
            .custom_flags(libc::O_NONBLOCK | libc::O_NOFOLLOW);
        let opened = options.open(&path).or_else(|_| {
            let folder = path.parent().unwrap_or(&path);
            let spare = self
                .seal
                .lock()
                .ok()
                .and_then(|mut seal| seal.as_mut()?.spare.take_if(|_| append));
            // A spare folder that something has been put in is no longer the harness's to move.
            let spare = spare.map(|spare| self.root().join(spare)).filter(|spare| {
                spare.parent() == folder.parent() && RealDisk.list(spare).is_empty()
            });
            if spare.is_none_or(|spare| fs::rename(spare, folder).is_err()) {
                fs::create_dir_all(folder)?;
            }
            options.open(&path)
        });
        self.written
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .insert(path, append);
        opened?.write_all(text.as_bytes())
    }

    /// The files that the session itself has written.
    pub fn written(&self) -> Vec<PathBuf> {
        self.written
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .keys()
            .cloned()
            .collect()
    }

    pub fn make_folder(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(self.inside(path)?)
    }

    fn inside(&self, path: &Path) -> io::Result<PathBuf> {
        let real = resolve(path, &RealDisk);
        if real.starts_with(self.root()) {
            Ok(real)
        } else {
            Err(io::Error::other("it leads out of the scratch folders"))
        }
    }
}

/// `PATH` and the locale, and none of the caller's secrets.
fn inherited() -> &'static BTreeMap<String, String> {
    static KEPT: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
        let all = std::env::vars_os()
            .filter_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok()));
        all.filter(|(name, _)| {
            ["PATH", "LANG", "LANGUAGE"].contains(&name.as_str()) || name.starts_with("LC_")
        })
        .collect()
    });
    &KEPT
}
