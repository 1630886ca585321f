//! Which files of a real project a case sees, and at which path.

use std::path::{Path, PathBuf};

use anyhow::ensure;

use crate::case::{Settings, World};
use hookrig_core::engine::host::Disk;
use hookrig_core::engine::path::normalize;
use hookrig_core::engine::state::Layout;
use hookrig_core::settings::Scope;
use hookrig_core::text::names;
use hookrig_exec::disk::{self, Fenced, RealDisk};
use hookrig_exec::plan::{CopyPolicy, Plan, path_in_copy};
use hookrig_exec::scratch_area::temporary_directory;
use hookrig_exec::walk::repository_of;
use hookrig_runtimes::RuntimeId;

/// A real project, and the repository that is copied with it.
pub struct RealProject {
    pub path: PathBuf,
    /// The top of its repository, or else the project itself.
    pub top: PathBuf,
}

/// What a case asks of a project beyond the files that every case gets.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct ExtraFiles {
    pub include: Vec<String>,
    /// Text that may name ignored directories, as `node dist/guard.js` does.
    pub commands: String,
}

impl ExtraFiles {
    pub fn of(world: &World) -> Self {
        let mut commands = world.path.clone();
        commands.extend(world.hook.iter().map(|hook| hook.command.clone()));
        commands.extend(world.settings.values().map(|settings| match settings {
            Settings::Inline(inline) => inline["hooks"].to_string(),
            Settings::File(file) => RealDisk.read(file).unwrap_or_default(),
        }));
        Self {
            include: world.include.clone(),
            commands: commands.join("\n"),
        }
    }
}

impl RealProject {
    pub fn at(path: &Path) -> Self {
        let top = repository_of(path).filter(|top| !has_unrelated_files(top));
        Self {
            path: path.into(),
            top: top.unwrap_or(path).into(),
        }
    }

    /// Where the project lies in a copy, relative to the copy's root.
    pub fn in_copy(&self) -> PathBuf {
        let inside = self.path.strip_prefix(&self.top).into_iter().flatten();
        path_in_copy(&self.top).iter().chain(inside).collect()
    }

    pub fn empty_plan(&self, policy: CopyPolicy) -> Plan {
        Plan::new(&self.top, &path_in_copy(&self.top), policy).for_project(&self.path)
    }

    /// Plans all that git tracks or does not ignore, the dependency directories, the ignored
    /// directories that its own `commands` name, and the extra files.
    pub fn plan(
        &self,
        extra: &ExtraFiles,
        commands: &str,
        policy: CopyPolicy,
    ) -> anyhow::Result<Plan> {
        ensure!(
            disk::is_directory(&self.path),
            "{} is not a directory",
            self.path.display()
        );
        let mut plan = self.empty_plan(policy);
        for path in self.excluded() {
            plan.exclude(path);
        }
        plan.take_unignored()?;
        let extra = ExtraFiles {
            include: extra.include.clone(),
            commands: format!("{}\n{commands}", extra.commands),
        };
        for path in self.missing(&plan, &extra, policy)? {
            plan.take_whole(&path)?;
        }
        Ok(plan)
    }

    /// The real paths of the extra files that a plan lacks.
    pub fn missing(
        &self,
        plan: &Plan,
        extra: &ExtraFiles,
        policy: CopyPolicy,
    ) -> anyhow::Result<Vec<PathBuf>> {
        let is_named = |path: &&PathBuf| self.is_named(path, &extra.commands, policy);
        let mut paths: Vec<_> = plan.left_out().filter(is_named).cloned().collect();
        for name in &extra.include {
            let path = normalize(&self.path.join(name));
            ensure!(
                disk::exists(&path) && path.starts_with(&self.path),
                "`include` names {name}, which {} does not contain",
                self.path.display()
            );
            paths.push(path);
        }
        paths.retain(|path| !plan.is_complete(path));
        Ok(paths)
    }

    /// What a plan leaves out of the project and `include` could add, relative to the project.
    pub fn left_out(&self, plan: &Plan) -> Vec<String> {
        let paths = plan
            .left_out()
            .flat_map(|path| path.strip_prefix(&self.path));
        let names = paths.map(|path| path.to_string_lossy().into_owned());
        let local = local_settings();
        names
            .filter(|name| !local.contains(&name.as_str()))
            .collect()
    }

    /// Whether the commands name this ignored directory.
    fn is_named(&self, path: &Path, commands: &str, policy: CopyPolicy) -> bool {
        let is_in_commands = match (path.strip_prefix(&self.path), path.strip_prefix(&self.top)) {
            // Ignored settings stay behind, so that a laptop and CI agree.
            (Ok(inside), _) if is_settings_directory(inside) => false,
            (Ok(inside), _) => names(commands, &inside.to_string_lossy()),
            // Above the project, only a path such as `../../dist` can mean it.
            (_, Ok(inside)) if policy.is_trusted => {
                let name = inside.to_string_lossy();
                names(commands, &name) && commands.contains(&format!("/{name}"))
            }
            _ => false,
        };
        is_in_commands && disk::is_directory(path) && home().as_deref() != Some(path)
    }

    /// What is left out although no pattern may match it, unless git tracks it.
    fn excluded(&self) -> Vec<PathBuf> {
        // The runtimes keep local settings out of git through the user's global ignore file.
        let local = local_settings().into_iter();
        let mut paths: Vec<_> = local.map(|name| self.path.join(name)).collect();
        paths.extend(home());
        if has_unrelated_files(&self.top) {
            let is_unrelated = |path: &PathBuf| {
                disk::is_directory(path)
                    && !path
                        .strip_prefix(&self.top)
                        .is_ok_and(is_settings_directory)
            };
            paths.extend(RealDisk.list(&self.top).into_iter().filter(is_unrelated));
        }
        paths
    }

    /// The text of every handler in the project's own settings.
    pub fn commands(&self, policy: CopyPolicy) -> String {
        let layout = Layout {
            project: self.path.clone(),
            home: "/dev/null".into(),
            ..Layout::default()
        };
        let fenced = Fenced(&self.path);
        let disk: &dyn Disk = if policy.is_trusted {
            &RealDisk
        } else {
            &fenced
        };
        let handlers =
            RuntimeId::shipping().flat_map(|id| id.runtime().load(&layout, disk).handlers);
        handlers.map(|handler| handler.label() + "\n").collect()
    }
}

/// Whether a directory is the root, the home or a temporary directory, and so no one project's.
fn has_unrelated_files(directory: &Path) -> bool {
    directory.parent().is_none()
        || home().as_deref() == Some(directory)
        || disk::real_path(Path::new("/tmp")).is_ok_and(|tmp| tmp == directory)
        || temporary_directory().is_ok_and(|temporary| temporary == directory)
}

/// The real path of the user's home.
pub fn home() -> Option<PathBuf> {
    disk::real_path(&std::env::home_dir()?).ok()
}

/// Whether a path in a project is a runtime's own top-level directory, such as `.claude`.
fn is_settings_directory(path: &Path) -> bool {
    let mut signs = RuntimeId::shipping().flat_map(|id| id.runtime().conventions().project_signs);
    signs.any(|sign| Path::new(sign).iter().next() == Some(path.as_os_str()))
}

/// Whether a path in a project is a settings file of any runtime.
pub fn is_settings_file(name: &str) -> bool {
    settings_files().any(|(_, file)| *file == name)
}

fn local_settings() -> Vec<&'static str> {
    let local = settings_files().filter(|(scope, _)| *scope == Scope::Local);
    local.map(|(_, file)| *file).collect()
}

fn settings_files() -> impl Iterator<Item = &'static (Scope, &'static str)> {
    RuntimeId::shipping().flat_map(|id| id.runtime().profile().settings)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn subproject() -> RealProject {
        RealProject {
            path: "/home/Jo Doe/code/shop/apps/web".into(),
            top: "/home/Jo Doe/code/shop".into(),
        }
    }

    #[test]
    fn a_copy_keeps_the_names_that_a_hook_can_notice() {
        assert_eq!(subproject().in_copy(), Path::new("Jo Doe/shop/apps/web"));
    }

    #[test]
    fn a_runtimes_directory_is_told_from_what_it_holds() {
        assert!(is_settings_directory(Path::new(".claude")));
        assert!(!is_settings_directory(Path::new(".claude/hooks/dist")));
    }
}
