//! The variables that a case's processes get. None of the caller's secrets is among them.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Context, ensure};

use super::{Scratch, Secrets};
use crate::case::World;
use hookrig_core::engine::host::Disk;
use hookrig_core::engine::path::normalize;
use hookrig_exec::disk;
use hookrig_exec::notice;
use hookrig_exec::scratch_area::temporary_directory;
use hookrig_exec::walk::repository_of;

/// How the caller's machine reaches a registry, which `prepare` has to know.
const NETWORK_SETTINGS: [&str; 11] = [
    "SSL_CERT_FILE",
    "SSL_CERT_DIR",
    "NODE_EXTRA_CA_CERTS",
    "REQUESTS_CA_BUNDLE",
    "PIP_CERT",
    "HTTP_PROXY",
    "HTTPS_PROXY",
    "NO_PROXY",
    "http_proxy",
    "https_proxy",
    "no_proxy",
];

/// After `prepare`, these make uv and npm use what it fetched, and not ask the registry again.
const OFFLINE: [(&str, &str); 3] = [
    ("UV_OFFLINE", "1"),
    // uv cannot make hard links into its cache, which is mounted apart, and would warn of that.
    ("UV_LINK_MODE", "copy"),
    ("npm_config_offline", "true"),
];

/// Left to itself, npm retries a refused download for a minute. It also looks for a newer npm in a
/// fresh home, which would read as the hook's own use of the network.
const NO_NETWORK: [(&str, &str); 2] = [
    ("npm_config_fetch_retries", "0"),
    ("npm_config_update_notifier", "false"),
];

/// The variable by which each version manager finds its toolchains, and where it looks without one.
/// That is in the home, which hooks get an empty one of.
const TOOLCHAINS: [(&str, &str); 7] = [
    ("ASDF_DATA_DIR", ".asdf"),
    ("MISE_DATA_DIR", ".local/share/mise"),
    ("NVM_DIR", ".nvm"),
    ("PYENV_ROOT", ".pyenv"),
    ("RBENV_ROOT", ".rbenv"),
    ("RUSTUP_HOME", ".rustup"),
    ("VOLTA_HOME", ".volta"),
];

/// The directory of each version manager that the caller has, with its variable.
pub fn toolchains() -> &'static [(&'static str, PathBuf)] {
    static FOUND: LazyLock<Vec<(&str, PathBuf)>> = LazyLock::new(|| {
        let find = |(name, usual): (&'static str, &str)| {
            let directory = env::var_os(name)
                .map(PathBuf::from)
                .or_else(|| Some(env::home_dir()?.join(usual)))?;
            Some((name, disk::real_path(&directory).ok()?))
        };
        TOOLCHAINS.into_iter().filter_map(find).collect()
    });
    &FOUND
}

/// `PATH`, the locale, the version managers, and the scratch directories.
pub fn base(home: &Path, tmp: &Path) -> BTreeMap<String, String> {
    static OF_CALLER: LazyLock<BTreeMap<String, String>> = LazyLock::new(of_caller);
    let mut variables = OF_CALLER.clone();
    variables.insert("HOME".into(), home.to_string_lossy().into());
    variables.insert("TMPDIR".into(), tmp.to_string_lossy().into());
    variables
}

fn of_caller() -> BTreeMap<String, String> {
    let mut kept = BTreeMap::new();
    for (name, value) in env::vars_os() {
        let (Some(name), Some(value)) = (name.to_str(), value.to_str()) else {
            continue;
        };
        if ["PATH", "LANG", "LANGUAGE"].contains(&name) || name.starts_with("LC_") {
            kept.insert(name.into(), value.into());
        }
    }
    kept.extend(
        toolchains()
            .iter()
            .map(|(name, directory)| ((*name).into(), directory.to_string_lossy().into())),
    );
    // With TMPDIR inside a repository, a hook's `git stash` would find that one.
    if let Ok(temporary) = temporary_directory()
        && repository_of(temporary).is_some()
    {
        let ceiling = temporary.to_string_lossy().into();
        kept.insert("GIT_CEILING_DIRECTORIES".into(), ceiling);
    }
    kept
}

impl Scratch {
    pub(super) fn set_variable(&mut self, name: &str, value: &str) {
        self.layout.env.insert(name.into(), value.into());
        self.spawner.env.insert(name.into(), value.into());
    }

    pub(super) fn set_no_network_variables(&mut self) {
        for (name, value) in NO_NETWORK {
            self.set_variable(name, value);
        }
    }

    /// Applies `inherit`, `env` and `path`, in that order.
    pub(super) fn set_variables(&mut self, world: &World, suite: &Path) -> anyhow::Result<()> {
        if world.prepare.is_some() {
            for (name, value) in OFFLINE {
                self.set_variable(name, value);
            }
        }
        self.placeholders.secrets = Secrets::of(world);
        for name in &world.inherit {
            self.inherit(name)?;
        }
        for (name, value) in &world.env {
            self.set_variable(name, &self.placeholders.expand(value));
        }
        let mut directories = Vec::new();
        for written in &world.path {
            for directory in self.meanings(written, suite) {
                self.let_hooks_read(&directory, suite)?;
                directories.push(directory);
            }
        }
        if !directories.is_empty() {
            directories.extend(
                self.layout
                    .env
                    .get("PATH")
                    .iter()
                    .flat_map(env::split_paths),
            );
            let path =
                env::join_paths(directories).context("a directory under `path` has a colon")?;
            self.set_variable("PATH", &path.to_string_lossy());
        }
        self.plain_path = self.layout.env.get("PATH").cloned().unwrap_or_default();
        Ok(())
    }

    fn let_hooks_read(&mut self, directory: &Path, suite: &Path) -> anyhow::Result<()> {
        if let Some(confinement) = &mut self.spawner.confinement
            && !directory.starts_with(&self.root.path)
        {
            super::bounds::check(directory, suite, &confinement.reach)?;
            confinement.reach.allow(directory);
        }
        Ok(())
    }

    fn inherit(&mut self, name: &str) -> anyhow::Result<()> {
        ensure!(
            !["HOME", "TMPDIR"].contains(&name),
            "`inherit` names {name}, which is always a scratch directory"
        );
        let Ok(value) = env::var(name) else {
            return Ok(());
        };
        if self.is_strict {
            notice::say_once(&format!(
                "confined hooks get your variable {name}, as asked"
            ));
        }
        self.set_variable(name, &value);
        Ok(())
    }

    /// The directories that an entry of `path` can mean: in the scratch project, or else beside the case file.
    fn meanings(&self, written: &str, suite: &Path) -> Vec<PathBuf> {
        let in_scratch = normalize(&self.place(written));
        let in_suite = disk::real_path(&suite.join(self.placeholders.expand(written)));
        let mut directories = Vec::new();
        if in_scratch.starts_with(self.root()) {
            directories.push(in_scratch);
        }
        directories.extend(
            in_suite
                .ok()
                .filter(|real| !real.starts_with(self.directory().path())),
        );
        directories
    }

    /// Only once `setup` has run is it known whether a directory of `path` exists.
    pub(super) fn check_path(&self, world: &World, suite: &Path) -> anyhow::Result<()> {
        for written in &world.path {
            let meanings = self.meanings(written, suite);
            ensure!(
                meanings
                    .iter()
                    .any(|directory| self.kind(directory).is_some()),
                "`path` names {written}, which is neither in the scratch project nor beside the case file"
            );
        }
        Ok(())
    }

    /// For `prepare`. A proxy whose address contains a password is passed on only by `inherit`.
    pub(super) fn set_network_variables(&mut self) {
        for name in NETWORK_SETTINGS {
            let Some(value) = env::var(name).ok().filter(|value| !value.contains('@')) else {
                continue;
            };
            if let Some(confinement) = &mut self.spawner.confinement
                && name.contains("CERT")
            {
                confinement.reach.allow(Path::new(&value));
            }
            self.set_variable(name, &value);
        }
    }
}
