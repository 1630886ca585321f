//! A case's `stubs`: programs that hooks find first on `PATH`, and the log of their calls.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use super::{Scratch, real_programs};
use crate::case::Stub;
use hookrig_core::engine::host::Disk;
use hookrig_core::expect::StubCall;
use hookrig_core::text::shell_quoted;
use hookrig_exec::disk::RealDisk;

impl Scratch {
    /// Every call of a stub so far, in order.
    pub fn stub_calls(&self) -> Vec<StubCall> {
        let log = match self.read(&self.stub_file("calls")) {
            Ok(log) => log,
            Err(error) if error.kind() == io::ErrorKind::NotFound => String::new(),
            Err(error) => {
                let cause = format!("cannot read which stubs were called: {error}");
                self.spawner.note_fault(cause);
                String::new()
            }
        };
        // Each call is its name, the number of its arguments, and those.
        let mut fields = log.split_terminator('\0').map(String::from);
        let mut calls = Vec::new();
        while let (Some(stub), Some(count)) = (fields.next(), fields.next()) {
            let args = fields.by_ref().take(count.parse().unwrap_or(0)).collect();
            calls.push(StubCall { stub, args });
        }
        calls
    }

    pub(super) fn stub_file(&self, name: &str) -> PathBuf {
        self.root().join("stubs").join(name)
    }

    /// Writes the stubs, and keeps hooks from the real programs. Call it before any process starts.
    pub(super) fn write_stubs(&mut self, stubs: &BTreeMap<String, Stub>) -> io::Result<()> {
        if stubs.is_empty() {
            return Ok(());
        }
        self.forbid_real_programs(stubs.keys().map(String::as_str));
        for (name, stub) in stubs {
            if let Some(body) = self.body_of(name, stub)? {
                let file = self.stub_file("bin").join(name);
                self.write_script(&file, &self.logging(name, &body))?;
                self.replace_real_programs(name, &file)?;
            }
        }
        Ok(())
    }

    /// Puts the stubs on the `PATH` of hooks, and takes the missing programs off it.
    pub(super) fn put_stubs_on_path(&mut self, stubs: &BTreeMap<String, Stub>) -> io::Result<()> {
        if stubs.is_empty() {
            return Ok(());
        }
        let directory = self.stub_file("bin");
        let missing = stubs
            .iter()
            .filter(|(_, stub)| matches!(stub, Stub::Missing));
        let missing: Vec<_> = missing.map(|(name, _)| name.as_str()).collect();
        let mut path = vec![directory.clone()];
        for searched in std::env::split_paths(&self.plain_path) {
            path.push(self.without(&missing, searched, path.len())?);
        }
        let path = std::env::join_paths(path).map_err(io::Error::other)?;
        self.set_variable("PATH", &path.to_string_lossy());
        self.spawner.first_on_path = Some(directory.to_string_lossy().into());
        Ok(())
    }

    /// What the stub does once its call is logged. None for a program that is to be missing.
    fn body_of(&self, name: &str, stub: &Stub) -> io::Result<Option<String>> {
        let quoted = |text: &str| shell_quoted(&self.placeholders.expand(text));
        Ok(match stub {
            Stub::Missing => None,
            Stub::Canned {
                stdout,
                stderr,
                exit,
            } => Some(format!(
                "printf %s {}\nprintf %s {} >&2\nexit {exit}",
                quoted(stdout),
                quoted(stderr)
            )),
            Stub::Script(text) => {
                let script = self.stub_file("scripts").join(name);
                self.write_script(&script, &self.placeholders.expand(text))?;
                // The script may pass the call on to the real program.
                Some(format!(
                    "{}\nexec {} \"$@\"",
                    real_programs::unstub(name),
                    quoted(&script.to_string_lossy())
                ))
            }
        })
    }

    /// One `printf` is one write, so the calls of hooks that run at once do not mix.
    fn logging(&self, name: &str, body: &str) -> String {
        let name = shell_quoted(name);
        let log = shell_quoted(&self.stub_file("calls").to_string_lossy());
        format!("#!/bin/sh\nprintf '%s\\0' {name} \"$#\" \"$@\" >> {log}\n{body}\n")
    }

    /// A directory of `PATH`, or if it contains a missing program, one with links to all its others.
    fn without(&self, missing: &[&str], searched: PathBuf, position: usize) -> io::Result<PathBuf> {
        let is_there = |name: &&str| self.kind(&searched.join(name)).is_some();
        if !missing.iter().any(is_there) {
            return Ok(searched);
        }
        let stand_in = self.stub_file(&format!("path-{position}"));
        self.make_directory(&stand_in)?;
        let programs = if searched.starts_with(self.root()) {
            self.list(&searched)
        } else {
            RealDisk.list(&searched)
        };
        for program in programs {
            let name = Path::new(program.file_name().unwrap_or_default());
            if !missing.iter().any(|missing| name == Path::new(missing)) {
                self.directory().make_link(&stand_in.join(name), &program)?;
            }
        }
        Ok(stand_in)
    }
}
