//! Keeping hooks from the real programs that a case has stubs for.
//!
//! `PATH` leads to the stubs, but a hook may change it, or use an absolute path. Where the sandbox
//! has mounts, each real program is replaced by a script that calls the stub. Any other way to a
//! real program is refused by the monitor.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use super::Scratch;
use hookrig_core::engine::host::{Disk, FileKind};
use hookrig_core::text::shell_quoted;
use hookrig_core::trace::RefusalKind;
use hookrig_exec::disk;
use hookrig_exec::sandbox::monitor::{StubbedPrograms, UNSTUBBED};

/// The directories that scripts put on `PATH`, or name outright, beside those of the caller's `PATH`.
const SYSTEM_DIRECTORIES: [&str; 8] = [
    "/usr/local/sbin",
    "/usr/local/bin",
    "/usr/sbin",
    "/usr/bin",
    "/sbin",
    "/bin",
    "/snap/bin",
    "/home/linuxbrew/.linuxbrew/bin",
];

/// The runtime starts every hook with one of these, so their stubs apply only through `PATH`.
const SHELLS: [&str; 2] = ["sh", "bash"];

impl Scratch {
    /// Has the real programs of these names refused. Call it before any process starts.
    pub(super) fn forbid_real_programs<'a>(&mut self, names: impl Iterator<Item = &'a str>) {
        let names = names.filter(|name| !SHELLS.contains(name));
        self.spawner.stubbed = StubbedPrograms {
            names: names.map(String::from).collect(),
            stubs: vec![self.stub_file("bin"), self.stub_file("scripts")],
        };
    }

    /// Has each real program of this name call `stub`, if it is forbidden and can be replaced.
    pub(super) fn replace_real_programs(&mut self, name: &str, stub: &Path) -> io::Result<()> {
        if !self.spawner.stubbed.names.iter().any(|known| known == name) {
            return Ok(());
        }
        for (index, real) in self.replaceable_programs(name).iter().enumerate() {
            let kept = self.stub_file(&format!("real/{index}")).join(name);
            let replacement = self.stub_file(&format!("replacements/{index}")).join(name);
            self.write_script(&replacement, &dispatcher(name, &kept, stub))?;
            // What a link leads to stays where it is, beside its libraries.
            let is_a_link = disk::is_link(real);
            if is_a_link {
                self.directory().make_link(&kept, &disk::real_path(real)?)?;
            } else {
                self.write(&kept, "", false)?;
            }
            if let Some(confinement) = &mut self.spawner.confinement {
                confinement.replace(real, &replacement);
                if !is_a_link {
                    confinement.replace(&kept, real);
                }
            }
            self.spawner.stubbed.stubs.extend([real.clone(), kept]);
        }
        Ok(())
    }

    /// Those in the scratch project are left out, since a package manager may have to remove them.
    fn replaceable_programs(&self, name: &str) -> BTreeSet<PathBuf> {
        let Some(confinement) = &self.spawner.confinement else {
            return BTreeSet::new();
        };
        let searched = std::env::split_paths(&self.plain_path);
        let directories = searched.chain(SYSTEM_DIRECTORIES.map(PathBuf::from));
        directories
            .filter(|directory| directory.is_absolute() && !directory.starts_with(self.root()))
            .filter(|directory| {
                self.kind(&directory.join(name)) == Some(FileKind::File { executable: true })
            })
            .filter_map(|directory| Some(disk::real_path(&directory).ok()?.join(name)))
            .filter(|program| confinement.can_replace(program))
            .collect()
    }

    /// An error if a process has tried to run a real program in place of its stub. A real CLI does
    /// not tell which hook that was, so no step can be trusted.
    pub fn ensure_no_stub_was_bypassed(&self) -> anyhow::Result<()> {
        if self.spawner.stubbed.names.is_empty() {
            return Ok(());
        }
        let mut refusals = self.spawner.refusals().into_iter();
        match refusals.find(|refusal| refusal.kind == RefusalKind::Program) {
            Some(refusal) => anyhow::bail!("{refusal}. {}", refusal.help()),
            None => Ok(()),
        }
    }

    /// The value of `UNSTUBBED` that lets a process run every real program. None if the case forbids none.
    pub(super) fn all_unstubbed(&self) -> Option<String> {
        let names = &self.spawner.stubbed.names;
        (!names.is_empty()).then(|| format!("/{}/", names.join("/")))
    }
}

/// A line of shell after which the real program of this name can be run.
pub fn unstub(name: &str) -> String {
    format!(
        r#"export {UNSTUBBED}="${UNSTUBBED}"/{}/"#,
        shell_quoted(name)
    )
}

/// The script that takes the place of a real program.
fn dispatcher(name: &str, real: &Path, stub: &Path) -> String {
    let name = shell_quoted(name);
    let [real, stub] = [real, stub].map(|path| shell_quoted(&path.to_string_lossy()));
    format!(
        "#!/bin/sh\ncase ${UNSTUBBED} in */{name}/*) exec {real} \"$@\" ;; esac\nexec {stub} \"$@\"\n"
    )
}
