//! What hookrig itself reads and writes for a case. It keeps to the limits of the case's hooks.

use std::io::{self, ErrorKind, Write};

use std::os::fd::AsFd;
use std::os::unix::net::UnixListener;
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::Scratch;
use hookrig_core::engine::host::{Disk, FileKind};
use hookrig_core::engine::path::resolve;
use hookrig_exec::directory::{Directory, leads_out, no_process_is_starting};
use hookrig_exec::disk::{self, RealDisk, read_limited};
use hookrig_exec::scratch_area::locked;

impl Disk for Scratch {
    fn bytes(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.following_links(path, |real| {
            if self.is_in_area(real) {
                return read_limited(self.directory().open_to_read(real)?);
            }
            RealDisk.bytes(real)
        })
    }

    fn list(&self, directory: &Path) -> Vec<PathBuf> {
        let entries = self.following_links(directory, |real| {
            if self.is_in_area(real) {
                return self.directory().list(real);
            }
            Ok(RealDisk.list(real))
        });
        let entries = entries.unwrap_or_default();
        let names = entries.iter().filter_map(|entry| entry.file_name());
        names.map(|name| directory.join(name)).collect()
    }

    fn kind(&self, path: &Path) -> Option<FileKind> {
        // A confined process also finds the way to its own directories, and the usual devices.
        if self.root().starts_with(path) {
            return Some(FileKind::Directory);
        }
        if path.parent() == Some(Path::new("/dev")) {
            return RealDisk.kind(path);
        }
        let kind = self.following_links(path, |real| {
            if self.is_in_area(real) {
                return self.directory().kind(real);
            }
            RealDisk.kind(real).ok_or(ErrorKind::NotFound.into())
        });
        kind.ok()
    }

    fn link(&self, path: &Path) -> Option<PathBuf> {
        if self.root().starts_with(path) || !self.may_read(path) {
            return None;
        }
        let path = self.as_hooks_see_it(path);
        if self.is_in_area(&path) {
            return self.directory().read_link(&path).ok();
        }
        RealDisk.link(&path)
    }
}

impl Scratch {
    pub(super) fn directory(&self) -> &Directory {
        &self.root.area.directory
    }

    pub(super) fn is_in_area(&self, path: &Path) -> bool {
        path.starts_with(self.directory().path())
    }

    fn may_read(&self, real: &Path) -> bool {
        let confinement = self.spawner.confinement.as_ref();
        real.starts_with(self.root())
            || confinement.is_none_or(|confinement| confinement.reach.permits(real))
    }

    /// The path itself, or if hooks have written to it with no effect, where that went.
    fn as_hooks_see_it(&self, real: &Path) -> PathBuf {
        let is_outside = !self.is_strict && !self.is_in_area(real);
        let copy = is_outside.then(|| self.spawner.written_copy(real));
        copy.flatten().unwrap_or_else(|| real.into())
    }

    /// Acts on where the path really leads, if the case may read that.
    fn following_links<T>(
        &self,
        path: &Path,
        act: impl Fn(&Path) -> io::Result<T>,
    ) -> io::Result<T> {
        // Most paths are the case's own, and contain no link. `Directory` fails on one that does.
        if path.starts_with(self.root()) {
            match act(path) {
                Err(error) if error.kind() != ErrorKind::NotFound => {}
                done => return done,
            }
        }
        let real = resolve(path, self);
        if !self.may_read(&real) {
            return Err(leads_out());
        }
        let real = self.as_hooks_see_it(&real);
        act(&real).inspect_err(|error| self.note_if_machine_error(error))
    }

    /// The same, if it leads to the case's own directories.
    fn changing<T>(&self, path: &Path, act: impl Fn(&Path) -> io::Result<T>) -> io::Result<T> {
        self.following_links(path, |real| {
            if !real.starts_with(self.root()) {
                return Err(leads_out());
            }
            act(real)
        })
    }

    fn note_if_machine_error(&self, error: &io::Error) {
        if disk::is_machine_error(error) {
            self.spawner.note_fault(format!(
                "cannot use the scratch directories in {} (TMPDIR): {error}",
                self.directory()
                    .path()
                    .parent()
                    .unwrap_or(self.root())
                    .display()
            ));
        }
    }

    /// Writes a file as a case names it. Text that starts with `#!` is made executable.
    pub fn put(&self, name: &str, text: &str) -> anyhow::Result<()> {
        let path = self.place(name);
        let written = if text.starts_with("#!") {
            self.write_script(&path, text)
        } else {
            self.write(&path, text, false)
        };
        written.with_context(|| format!("cannot write {name}"))
    }

    pub fn write_script(&self, path: &Path, text: &str) -> io::Result<()> {
        let _no_process = no_process_is_starting();
        let script = self.write_bytes(path, text.as_bytes(), false)?;
        disk::make_executable(script)
    }

    /// Writes or appends, making directories as needed. A path that leads out of the case is refused.
    pub fn write(&self, path: &Path, text: impl AsRef<[u8]>, append: bool) -> io::Result<()> {
        self.write_bytes(path, text.as_ref(), append).map(drop)
    }

    fn write_bytes(
        &self,
        path: &Path,
        bytes: &[u8],
        append: bool,
    ) -> io::Result<impl AsFd + use<>> {
        let mut file = self.changing(path, |real| {
            let file = self.directory().open_to_write(real, append)?;
            locked(&self.written).insert(real.into());
            Ok(file)
        })?;
        let written = file.write_all(bytes);
        written.inspect_err(|error| self.note_if_machine_error(error))?;
        Ok(file)
    }

    /// The files that hookrig itself has written since the case was laid out.
    pub fn written(&self) -> Vec<PathBuf> {
        locked(&self.written).iter().cloned().collect()
    }

    pub fn make_directory(&self, path: &Path) -> io::Result<()> {
        self.changing(path, |real| self.directory().make_directory(real))
    }

    /// Removes a file, or a link itself. A path that leads out of the case is refused.
    pub fn remove(&self, path: &Path) -> io::Result<()> {
        let name = path.file_name().ok_or_else(leads_out)?;
        let directory = path.parent().ok_or_else(leads_out)?;
        self.changing(directory, |real| {
            self.directory().remove_file(&real.join(name))
        })
    }

    /// It replaces a file or a link of that name, as `files` does.
    pub(super) fn make_link(&self, path: &Path, target: &Path) -> io::Result<()> {
        let name = path.file_name().ok_or_else(leads_out)?;
        let directory = path.parent().ok_or_else(leads_out)?;
        self.changing(directory, |real| {
            self.directory().make_link(&real.join(name), target)
        })
    }

    /// Reads one of hookrig's own logs in the case's directory, for as long as that exists.
    pub fn log_reader(&self, log: PathBuf) -> impl Fn() -> String + Send + Sync + use<> {
        let area = self.root.area.clone();
        move || {
            let bytes = area.directory.open_to_read(&log).and_then(read_limited);
            String::from_utf8_lossy(&bytes.unwrap_or_default()).into_owned()
        }
    }

    /// A socket in the case's own directory, which a confined process can reach.
    pub fn listen(&self, path: &Path) -> io::Result<UnixListener> {
        // Binding follows no link in the last name, and fails if that name is taken.
        assert_eq!(path.parent(), Some(self.root()));
        UnixListener::bind(self.directory().unguarded(path))
    }
}
