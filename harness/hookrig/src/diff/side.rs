//! The sides that the command line names, and which setup of one is compared with which of the other.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};

use crate::inspect::target::{self, Home, Target};
use hookrig_exec::disk::{is_directory, real_path, shown};
use hookrig_runner::scratch::{self, Checkout};
use hookrig_runtimes::RuntimeId;

/// A project, a plugin or a settings file, as it is or as it was.
pub struct Side {
    /// What reports call it.
    name: String,
    /// Its real path. None if the revision does not have it.
    path: Option<PathBuf>,
    /// Empty if it sets nothing up, which a side may: all hooks are new, or all are gone.
    targets: Vec<Target>,
    checkout: Option<Checkout>,
}

/// One setup of a side.
pub struct Member {
    pub name: String,
    /// With `Home::Unknown` and no file, it stands for no settings at all.
    pub target: Target,
    pub checkout: Option<Checkout>,
}

pub struct Pair {
    pub title: String,
    pub old: Member,
    pub new: Member,
}

impl Side {
    pub fn at(path: &Path, runtime: Option<RuntimeId>) -> anyhow::Result<Self> {
        let real = real_path(path).with_context(|| format!("cannot read {}", path.display()))?;
        let targets = target::find_any(&real, runtime)?;
        let targets = targets.into_iter().map(Target::untrusted).collect();
        let name = match shown(&real).as_str() {
            "." => "this directory".into(),
            name => name.into(),
        };
        Ok(Self {
            name,
            path: Some(real),
            targets,
            checkout: None,
        })
    }

    /// The same path as it was at a revision of its repository.
    pub async fn at_revision(
        &self,
        revision: &str,
        runtime: Option<RuntimeId>,
        options: &scratch::ScratchOptions,
    ) -> anyhow::Result<Self> {
        let path = self.path.as_deref().context("there is no such path")?;
        let checkout = Checkout::of(self.extent(path), revision, options).await?;
        let mut side = match checkout.twin_of(path)? {
            Some(twin) => Self::at(&twin, runtime)?,
            None => Self {
                name: String::new(),
                path: None,
                targets: Vec::new(),
                checkout: None,
            },
        };
        // A marketplace of that revision could list a directory anywhere.
        side.targets.retain(|own| {
            own.root()
                .is_none_or(|root| root.starts_with(&checkout.top))
        });
        side.name = format!("git:{revision}");
        side.checkout = Some(checkout);
        Ok(side)
    }

    /// The directory that holds all that its setups are made of.
    fn extent<'a>(&'a self, path: &'a Path) -> &'a Path {
        let mut directories = path.ancestors().filter(|directory| is_directory(directory));
        let holds_all = |directory: &&Path| {
            let mut roots = self.targets.iter().filter_map(Target::root);
            roots.all(|root| root.starts_with(directory))
        };
        directories.find(holds_all).unwrap_or(path)
    }

    /// Each setup with the other side's of the same runtime and place.
    pub fn pair_with(&self, new: &Self) -> anyhow::Result<Vec<Pair>> {
        if let Some(pair) = self.pair_of_singles(new)? {
            return Ok(vec![pair]);
        }
        let mut pairs = Vec::new();
        for target in &new.targets {
            let twin = self.twin_of(target, new).cloned();
            let twin = twin.unwrap_or_else(|| self.stand_in(target));
            pairs.push((twin, target.clone(), new.label(target)));
        }
        for target in &self.targets {
            if new.twin_of(target, self).is_none() {
                pairs.push((target.clone(), new.stand_in(target), self.label(target)));
            }
        }
        if pairs.is_empty() {
            bail!(
                "neither {} nor {} has settings or holds a plugin. Name a project, a plugin or a settings file",
                self.name,
                new.name
            );
        }
        let is_one_of_many = pairs.len() > 1;
        let mut named = Vec::new();
        for (before, after, label) in pairs {
            let mut pair = Pair::new(self.member(before), new.member(after));
            if is_one_of_many {
                pair.title += &format!(", {label}");
            }
            named.push(pair);
        }
        Ok(named)
    }

    /// Two setups that stand alone are compared whatever their kinds, and so is a named file.
    fn pair_of_singles(&self, new: &Self) -> anyhow::Result<Option<Pair>> {
        let (Some(mut before), Some(mut after)) = (self.single_for(new), new.single_for(self))
        else {
            return Ok(None);
        };
        // A file that lies by itself is read by the other side's runtime, in its project.
        if before.home == Home::Unknown {
            before.runtime = after.runtime;
            before.home = project_of(&after);
        } else if after.home == Home::Unknown {
            after.runtime = before.runtime;
            after.home = project_of(&before);
        }
        if before.runtime != after.runtime {
            let is_named = before.file.is_some() || after.file.is_some();
            anyhow::ensure!(
                !is_named,
                "{} is for {}, and {} for {}. Choose one with --runtime",
                self.name,
                before.runtime,
                new.name,
                after.runtime
            );
            return Ok(None);
        }
        // The one plugin of a directory is not the next version of a project, or of another plugin in it.
        let is_nested = self.is_nested(&before) || new.is_nested(&after);
        if is_nested && self.label(&before) != new.label(&after) {
            return Ok(None);
        }
        Ok(Some(Pair::new(self.member(before), new.member(after))))
    }

    /// Its only setup, or the one that goes with the file which the other side names.
    fn single_for(&self, other: &Self) -> Option<Target> {
        match (&self.targets[..], &other.targets[..]) {
            ([only], _) => Some(only.clone()),
            (several, [file]) if file.file.is_some() => {
                let mut alike = several.iter().filter(|own| own.runtime == file.runtime);
                alike.next().cloned()
            }
            _ => None,
        }
    }

    fn is_nested(&self, target: &Target) -> bool {
        !self.inside(target).as_os_str().is_empty()
    }

    /// Where a setup lies below this side's path.
    fn inside<'a>(&self, target: &'a Target) -> &'a Path {
        let paths = target.root().zip(self.path.as_deref());
        let inside = paths.and_then(|(root, path)| root.strip_prefix(path).ok());
        inside.unwrap_or(Path::new(""))
    }

    /// What tells one of its setups from the others.
    fn label(&self, target: &Target) -> String {
        let runtime = target.runtime;
        match target.home {
            Home::Plugin(_) if self.is_nested(target) => {
                format!("plugin {} on {runtime}", self.inside(target).display())
            }
            Home::Plugin(_) => format!("the plugin on {runtime}"),
            Home::Project(_) | Home::Unknown => runtime.to_string(),
        }
    }

    fn twin_of(&self, target: &Target, other: &Self) -> Option<&Target> {
        let label = other.label(target);
        self.targets.iter().find(|own| self.label(own) == label)
    }

    /// What this side has in the place of a setup that only the other has.
    fn stand_in(&self, lacking: &Target) -> Target {
        // One runtime may read another's settings, so the directory is still played.
        let project = self.targets.iter().map(project_of);
        let mut projects = project.filter(|home| *home != Home::Unknown);
        let directory = self.path.clone().filter(|path| is_directory(path));
        let home = match lacking.home {
            Home::Project(_) => projects.next().or(directory.map(Home::Project)),
            Home::Plugin(_) | Home::Unknown => None,
        };
        Target {
            home: home.unwrap_or(Home::Unknown),
            file: None,
            ..lacking.clone()
        }
    }

    /// Each of its projects and plugins, on one runtime and then on another.
    pub fn on_runtimes(&self, old: RuntimeId, new: RuntimeId) -> anyhow::Result<Vec<Pair>> {
        let mut targets: Vec<&Target> = Vec::new();
        for target in &self.targets {
            if !targets.iter().any(|known| known.home == target.home) {
                targets.push(target);
            }
        }
        if targets.is_empty() {
            bail!(
                "{} has no settings and holds no plugin. Name a project, a plugin or a settings file",
                self.name
            );
        }
        let mut pairs = Vec::new();
        for target in &targets {
            let mut pair = Pair::new(on_runtime(target, old), on_runtime(target, new));
            if let (Home::Plugin(root), true) = (&target.home, targets.len() > 1) {
                pair.title += &format!(", plugin {}", shown(root));
            }
            pairs.push(pair);
        }
        Ok(pairs)
    }

    fn member(&self, target: Target) -> Member {
        Member {
            name: self.name.clone(),
            target,
            checkout: self.checkout.clone(),
        }
    }
}

fn project_of(target: &Target) -> Home {
    match target.home {
        Home::Project(_) => target.home.clone(),
        Home::Plugin(_) | Home::Unknown => Home::Unknown,
    }
}

fn on_runtime(target: &Target, runtime: RuntimeId) -> Member {
    let mut target = target.clone();
    // Another runtime finds a project's file where it lies, or not at all.
    if runtime != target.runtime && target.home != Home::Unknown {
        target.file = None;
    }
    target.runtime = runtime;
    Member {
        name: runtime.to_string(),
        target,
        checkout: None,
    }
}

impl Pair {
    fn new(old: Member, new: Member) -> Self {
        Self {
            title: format!("{} → {}", old.name, new.name),
            old,
            new,
        }
    }
}
