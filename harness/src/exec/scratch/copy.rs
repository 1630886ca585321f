//! What is copied of a real project, plugin or home. It is worked out once, and carried out for each case.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, ensure};
use ignore::WalkBuilder;

use crate::case::{Case, Settings};
use crate::engine::host::Disk;
use crate::engine::state::Layout;
use crate::exec::disk::RealDisk;
use crate::exec::process::SPAWNING;
use crate::runtime::RuntimeId;
use crate::settings::Scope;
use crate::text::names;

/// A handler that starts with one of these runs something out of `node_modules`.
const PACKAGE_RUNNERS: [&str; 5] = ["npx", "npm", "pnpm", "yarn", "bunx"];

#[derive(Debug, Default)]
pub struct Plan {
    from: PathBuf,
    /// These three are relative to `from`.
    folders: BTreeSet<PathBuf>,
    files: BTreeSet<PathBuf>,
    links: Vec<PathBuf>,
    is_repository: bool,
    pub left_out: Arc<[String]>,
}

#[derive(Debug, Default)]
pub struct Plans(Mutex<HashMap<String, Arc<Plan>>>);

impl Plans {
    fn cached(
        &self,
        key: String,
        make: impl FnOnce() -> anyhow::Result<Plan>,
    ) -> anyhow::Result<Arc<Plan>> {
        let mut plans = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(plan) = plans.get(&key) {
            return Ok(plan.clone());
        }
        Ok(plans.entry(key).or_insert(Arc::new(make()?)).clone())
    }

    pub fn project(&self, from: &Path, case: &Case) -> anyhow::Result<Arc<Plan>> {
        let world = &case.world;
        let key = format!(
            "{:?}",
            (
                from,
                case.runtime,
                &world.include,
                &world.settings,
                &world.hook
            )
        );
        self.cached(key, || project(from, case))
    }

    /// All of it. What git ignores there is what the plugin was built into or depends on.
    pub fn plugin(&self, from: &Path) -> anyhow::Result<Arc<Plan>> {
        self.cached(format!("plugin {from:?}"), || {
            let mut plan = Plan::of(from)?;
            for path in plan.walk(|_| true) {
                if from.join(&path).is_dir() {
                    plan.links.push(path)
                } else {
                    plan.include(&path)
                }
            }
            Ok(plan)
        })
    }

    /// The settings, and the hooks and front matter beside them. Credentials and history stay behind.
    pub fn home(&self, runtime: RuntimeId) -> anyhow::Result<Arc<Plan>> {
        self.cached(format!("home {runtime}"), || {
            let mut plan = Plan::of(&std::env::home_dir().context("--user needs a home folder")?)?;
            let folder = Path::new(runtime.runtime().profile().folder);
            for name in [
                "settings.json",
                "hooks",
                "scripts",
                "skills",
                "agents",
                "commands",
                "policies",
            ] {
                plan.include(&folder.join(name));
            }
            Ok(plan)
        })
    }
}

fn project(from: &Path, case: &Case) -> anyhow::Result<Plan> {
    let profile = case.runtime.runtime().profile();
    let mut plan = Plan {
        is_repository: from.join(".git").exists(),
        ..Plan::of(from)?
    };
    let commands = commands(from, case);
    let wanted = commands.clone();
    let mut left_out = plan.walk(move |name| name == profile.folder || names(&wanted, name));
    let local = profile
        .settings
        .iter()
        .filter(|(scope, _)| *scope == Scope::Local)
        .map(|(_, name)| Path::new(name));
    for local in local {
        left_out.retain(|path| path != local);
        plan.files.remove(local);
    }
    if left_out.iter().any(|path| path.starts_with(profile.folder)) {
        plan.add_tracked(profile.folder);
    }
    for path in &case.world.include {
        ensure!(
            from.join(path).exists(),
            "`include` names {path}, which {} does not hold",
            from.display()
        );
        plan.include(Path::new(path));
    }
    left_out.retain(|path| !plan.files.contains(path) && !plan.folders.contains(path));
    let is_linked = |path: &PathBuf| {
        from.join(path).is_dir()
            && path != profile.folder
            && names(&commands, &path.to_string_lossy())
    };
    let (links, left_out) = left_out.into_iter().partition::<Vec<_>, _>(is_linked);
    Ok(Plan {
        links,
        left_out: left_out
            .iter()
            .map(|path| path.to_string_lossy().into())
            .collect(),
        ..plan
    })
}

/// The text of every handler that the case will have.
fn commands(from: &Path, case: &Case) -> String {
    let layout = Layout {
        project: from.into(),
        home: "/dev/null".into(),
        ..Layout::default()
    };
    let own = case
        .runtime
        .runtime()
        .load(&layout, &RealDisk)
        .handlers
        .into_iter()
        .map(|handler| handler.label());
    let given = case.world.settings.values().map(|settings| match settings {
        Settings::Inline(inline) => inline["hooks"].to_string(),
        Settings::File(file) => RealDisk.read(file).unwrap_or_default(),
    });
    let hook = case.world.hook.iter().map(|hook| hook.command.clone());
    let commands = own.chain(given).chain(hook).collect::<Vec<_>>().join("\n");
    let runs_packages = PACKAGE_RUNNERS
        .iter()
        .any(|runner| names(&commands, runner));
    if runs_packages {
        commands + "\nnode_modules"
    } else {
        commands
    }
}

impl Plan {
    fn of(from: &Path) -> anyhow::Result<Self> {
        ensure!(from.is_dir(), "{} is not a folder", from.display());
        Ok(Self {
            from: from.into(),
            ..Self::default()
        })
    }

    /// Adds the top-level files and the wanted top-level folders, less what git ignores. Returns what it passed over.
    fn walk(&mut self, wanted: impl Fn(&str) -> bool + Send + Sync + 'static) -> Vec<PathBuf> {
        let in_repository = self
            .from
            .ancestors()
            .any(|folder| folder.join(".git").exists());
        let mut walk = WalkBuilder::new(&self.from);
        walk.hidden(false)
            .ignore(false)
            .require_git(in_repository)
            .parents(in_repository)
            .git_global(in_repository);
        walk.filter_entry(move |entry| {
            let name = entry.file_name().to_string_lossy();
            name != ".git" && (entry.depth() > 1 || !entry.path().is_dir() || wanted(&name))
        });
        self.add(&mut walk);
        let entries = self
            .folders
            .iter()
            .flat_map(|folder| RealDisk.list(&self.from.join(folder)));
        let entries =
            entries.filter_map(|entry| Some(entry.strip_prefix(&self.from).ok()?.to_owned()));
        let taken = |path: &PathBuf| {
            self.files.contains(path) || self.folders.contains(path) || path.ends_with(".git")
        };
        entries
            .filter(|path| !taken(path) && self.from.join(path).exists())
            .collect()
    }

    /// Adds a path with all that it holds, ignored or not.
    fn include(&mut self, path: &Path) {
        self.add(WalkBuilder::new(self.from.join(path)).standard_filters(false));
    }

    /// A link is copied as what it leads to, so that no write can follow it back to the original.
    fn add(&mut self, walk: &mut WalkBuilder) {
        for entry in walk.follow_links(true).build().flatten() {
            let Ok(path) = entry.path().strip_prefix(&self.from) else {
                continue;
            };
            let is_file = entry.path().is_file();
            if is_file {
                self.files.insert(path.into());
            }
            self.folders.extend(
                path.ancestors()
                    .skip(usize::from(!entry.path().is_dir()))
                    .map(PathBuf::from),
            );
        }
    }

    /// Git does not ignore a file that it tracks, whatever the patterns say.
    fn add_tracked(&mut self, folder: &str) {
        let mut git = Command::new("git");
        git.args(["-c", "core.fsmonitor=false", "ls-files", "-z", "--", folder])
            .current_dir(&self.from);
        let listed = git.output().map(|listed| listed.stdout).unwrap_or_default();
        String::from_utf8_lossy(&listed)
            .split_terminator('\0')
            .for_each(|path| self.include(Path::new(path)));
    }

    /// The real folders that the copy links to.
    pub fn linked(&self) -> impl Iterator<Item = PathBuf> {
        self.links
            .iter()
            .flat_map(|path| self.from.join(path).canonicalize())
    }

    pub fn carry_out(&self, to: &Path) -> anyhow::Result<()> {
        for folder in &self.folders {
            fs::create_dir_all(to.join(folder))?;
        }
        for file in &self.files {
            let _no_spawning = SPAWNING.write();
            let from = self.from.join(file);
            fs::copy(&from, to.join(file))
                .with_context(|| format!("cannot copy {}", from.display()))?;
        }
        for link in &self.links {
            symlink(self.from.join(link), to.join(link))?;
        }
        if self.is_repository {
            [".git/objects", ".git/refs/heads"]
                .iter()
                .try_for_each(|folder| fs::create_dir_all(to.join(folder)))?;
            fs::write(to.join(".git/HEAD"), "ref: refs/heads/main\n")?;
        }
        Ok(())
    }
}
