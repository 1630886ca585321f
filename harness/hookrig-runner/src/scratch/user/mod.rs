//! `--user`: the user's own and the managed settings, brought from the real machine into a case.
//!
//! The runtime's loader is run on the real files, and what it reads is what a case gets, with the plugins
//! and scripts that those files name. So credentials and history stay behind. Real paths in the settings
//! are rewritten to those of the copies.

mod recording;
mod scripts;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::Context;

use self::recording::RecordingDisk;
use super::{Scratch, project};
use hookrig_core::engine::host::Disk;
use hookrig_core::engine::state::{Layout, UserMachine};
use hookrig_core::session_kind::SessionKind;
use hookrig_core::text::replace_directory;
use hookrig_exec::disk::{self, RealDisk, shown};
use hookrig_exec::plan::{CopyPolicy, Plan};
use hookrig_runtimes::{Adapter, RuntimeId};

/// Stands for the project where there is none. Nothing lies below it.
const NO_PROJECT: &str = "/dev/null";

/// What one runtime reads on this machine, for one project.
pub struct UserSetup {
    pub runtime: RuntimeId,
    real: Layout,
    /// The content of each file that the loader read.
    files: BTreeMap<PathBuf, Vec<u8>>,
    /// The real files and directories that hooks need.
    needed: BTreeSet<PathBuf>,
    saved_trust: Option<bool>,
}

/// The real machine as the CLI would find it, started in this project.
pub fn real_layout(runtime: &dyn Adapter, project: Option<&Path>) -> anyhow::Result<Layout> {
    let conventions = runtime.conventions();
    let (variable, inside) = conventions.directory_variable;
    let moved = std::env::var_os(variable)
        .and_then(|value| disk::real_path(&Path::new(&value).join(inside)).ok());
    let managed = Path::new(conventions.managed_settings[usize::from(cfg!(target_os = "macos"))]);
    let variables = conventions
        .keys
        .variables()
        .filter(|name| *name != variable);
    Ok(Layout {
        project: project.unwrap_or(Path::new(NO_PROJECT)).into(),
        home: project::home().context("--user needs a home directory")?,
        managed: managed
            .parent()
            .is_some_and(disk::is_directory)
            .then(|| managed.into()),
        env: variables
            .filter_map(|name| Some((name.into(), std::env::var(name).ok()?)))
            .collect(),
        machine: Some(UserMachine {
            copies: Vec::new(),
            moved: moved.map(|moved| (usual_directory(runtime), moved)),
        }),
        ..Layout::default()
    })
}

fn usual_directory(runtime: &dyn Adapter) -> String {
    format!("~/{}", runtime.profile().directory)
}

/// The files of this machine that only `--user` loads. It reads none of them.
pub fn files_of_the_machine(runtime: &dyn Adapter) -> Vec<String> {
    let Ok(layout) = real_layout(runtime, None) else {
        return Vec::new();
    };
    let own = runtime
        .conventions()
        .keys
        .user_files()
        .filter(|name| disk::exists(&layout.place(name)));
    let managed = layout
        .managed
        .iter()
        .filter_map(|file| file.parent())
        .map(shown);
    own.map(String::from).chain(managed).collect()
}

impl UserSetup {
    /// If the project `is_strangers`, none of its links is followed out of it.
    pub fn read(id: RuntimeId, project: Option<&Path>, is_strangers: bool) -> anyhow::Result<Self> {
        let runtime = id.runtime();
        let real = real_layout(runtime, project)?;
        let fence = project.filter(|_| is_strangers);
        let recording = RecordingDisk::new(fence);
        let config = runtime.load(&real, &recording);
        let mut needed = scripts::named_by(
            &config.handlers,
            &real,
            &real.place(&usual_directory(runtime)),
        );
        needed.extend(
            runtime
                .conventions()
                .keys
                .user_files()
                .map(|name| real.place(name)),
        );
        needed.extend(config.plugins);
        needed.retain(|path| disk::exists(path));
        let mut files = recording.into_files();
        // The administrator's other files bear on a session too, if only to leave it unchecked.
        for file in real
            .managed
            .iter()
            .filter_map(|file| file.parent())
            .flat_map(files_under)
        {
            files.extend(RealDisk.bytes(&file).map(|bytes| (file, bytes)));
        }
        let saved_trust = runtime.saved_trust(&real, &RecordingDisk::new(fence));
        Ok(Self {
            runtime: id,
            real,
            files,
            needed,
            saved_trust,
        })
    }

    /// The real directories that are copied into the scratch home, each with its place there.
    fn roots(&self) -> Vec<(PathBuf, &'static Path)> {
        let directory = Path::new(self.runtime.runtime().profile().directory);
        let moved = self
            .real
            .machine
            .iter()
            .filter_map(|machine| machine.moved.as_ref());
        let moved = moved.map(|(_, moved)| (moved.clone(), directory));
        moved
            .chain([(self.real.home.clone(), Path::new(""))])
            .collect()
    }

    /// The real directories that no hook may change.
    pub fn originals(&self) -> impl Iterator<Item = PathBuf> {
        let directory = self.real.place(&usual_directory(self.runtime.runtime()));
        disk::real_path(&directory).into_iter()
    }

    /// What the template's home gets.
    pub fn plans(&self, policy: CopyPolicy) -> std::io::Result<Vec<Plan>> {
        let policy = CopyPolicy {
            is_trusted: true,
            ..policy
        };
        let mut waiting: Vec<_> = self
            .needed
            .iter()
            .filter(|path| !path.starts_with(&self.real.project))
            .collect();
        let mut plans = Vec::new();
        for (root, place) in self.roots() {
            let mut plan = Plan::new(&root, place, policy);
            for path in waiting.extract_if(.., |path| path.starts_with(&root)) {
                plan.take_whole(path)?;
            }
            plans.push(plan);
        }
        Ok(plans)
    }

    /// Writes the settings with the paths of this case, and tells its layout about the machine.
    pub fn apply_to(&self, scratch: &mut Scratch, session: SessionKind) -> anyhow::Result<()> {
        let copies = self.copies(scratch);
        let rewrite = |text: &str| {
            copies.iter().fold(text.to_owned(), |text, (copy, real)| {
                replace_directory(&text, real, copy)
            })
        };
        let copy_of = |path: &Path| PathBuf::from(rewrite(&path.to_string_lossy()));
        for (file, bytes) in &self.files {
            let copy = copy_of(file);
            let text = str::from_utf8(bytes)
                .map(|text| rewrite(&self.runtime.runtime().without_credentials(file, text)));
            let bytes = text.as_ref().map_or(bytes.as_slice(), String::as_bytes);
            if copy != *file && scratch.bytes(&copy).ok().as_deref() != Some(bytes) {
                let written = match str::from_utf8(bytes) {
                    Ok(script) if script.starts_with("#!") => scratch.write_script(&copy, script),
                    _ => scratch.write(&copy, bytes, false),
                };
                written.with_context(|| format!("cannot copy {}", shown(file)))?;
            }
        }
        // What lies outside the home, such as a company's scripts, is read where it is.
        if let Some(confinement) = &mut scratch.spawner.confinement {
            let all = self.needed.iter().chain(self.files.keys());
            all.filter(|path| copy_of(path) == **path)
                .for_each(|path| confinement.reach.allow(path));
        }
        for (name, value) in &self.real.env {
            scratch.set_variable(name, &rewrite(value));
        }
        scratch.layout.managed = self.real.managed.as_deref().map(copy_of);
        // A terminal asks about a new project, and whoever wants to work in it says yes.
        scratch.layout.untrusted = !self
            .saved_trust
            .unwrap_or(session == SessionKind::Interactive);
        scratch.layout.machine = Some(UserMachine {
            copies,
            moved: None,
        });
        Ok(())
    }

    /// Each scratch directory with its original. One that may lie inside another comes before it.
    fn copies(&self, scratch: &Scratch) -> Vec<(String, String)> {
        let layout = &scratch.layout;
        let mut pairs = Vec::new();
        if self.real.project != Path::new(NO_PROJECT) {
            pairs.push((layout.project.clone(), self.real.project.clone()));
        }
        let roots = self.roots().into_iter();
        pairs.extend(roots.map(|(root, place)| (layout.home.iter().chain(place).collect(), root)));
        let managed = self.real.managed.iter().filter_map(|file| file.parent());
        pairs.extend(
            managed.map(|directory| (scratch.root().join(super::MANAGED), directory.into())),
        );
        let text = |path: PathBuf| path.to_string_lossy().into_owned();
        pairs
            .into_iter()
            .map(|(copy, real)| (text(copy), text(real)))
            .collect()
    }
}

fn files_under(directory: &Path) -> Vec<PathBuf> {
    let entries = hookrig_exec::walk::under(directory, &|_, _| true).unwrap_or_default();
    entries
        .into_iter()
        .filter(|path| disk::is_file(path))
        .collect()
}
