//! The scratch directories and the real CLI, as a driver uses them.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::Context;

use super::Cli;
use super::child::Child;
use super::emulator::Emulator;
use super::server::{HeldRequests, Server};
use crate::case::Case;
use crate::scratch::Scratch;
use hookrig_core::engine::host::{Disk, Launch};
use hookrig_core::limits::LIVE_START;
use hookrig_exec::scratch_area::locked;
use hookrig_runtimes::live::terminal::Terminal;
use hookrig_runtimes::live::{CliProcess, Machine};

/// The variables with which a terminal introduces itself.
const TERMINAL: [(&str, &str); 2] = [("TERM", "xterm-256color"), ("COLORTERM", "truecolor")];

/// What a driver is given for one case.
pub struct ScratchMachine<'a> {
    pub cli: &'a Cli,
    pub case: &'a Case,
    pub scratch: &'a Scratch,
    pub server: &'a Server,
    /// The requests that the server holds for a terminal, until one is opened.
    pub requests: Mutex<Option<HeldRequests>>,
}

impl ScratchMachine<'_> {
    fn launch(&self, args: Vec<String>, env: &[(&str, &str)]) -> Launch {
        let mut command = self.server.reach();
        command.push(self.cli.binary.to_string_lossy().into());
        command.extend(args);
        let unpacked = self.cli.unpacked.as_ref();
        let unpacked = unpacked.map(|own| (own.variable, own.directory.as_str()));
        let env = env
            .iter()
            .chain(&[("SHELL", "/bin/bash")])
            .chain(&unpacked)
            .filter(|(name, _)| !self.case.world.env.contains_key(*name));
        let env = env
            .map(|(name, value)| ((*name).into(), (*value).into()))
            .collect();
        Launch {
            program: command.remove(0),
            args: command,
            cwd: self.scratch.layout.project.clone(),
            env,
            timeout: LIVE_START,
            ..Launch::default()
        }
    }
}

impl Machine for ScratchMachine<'_> {
    fn spawn(
        &self,
        args: Vec<String>,
        env: &[(&str, &str)],
    ) -> anyhow::Result<Box<dyn CliProcess>> {
        let launch = self.launch(args, env);
        Ok(Box::new(Child::spawn(&self.scratch.spawner, &launch)?))
    }

    fn open_terminal(
        &self,
        args: Vec<String>,
        env: &[(&str, &str)],
    ) -> anyhow::Result<Box<dyn Terminal>> {
        let requests = locked(&self.requests)
            .take()
            .context("the case has a terminal already")?;
        let launch = self.launch(args, &[env, &TERMINAL].concat());
        Ok(Box::new(Emulator::spawn(
            &self.scratch.spawner,
            &launch,
            requests,
        )?))
    }

    fn own_file(&self, name: &str) -> PathBuf {
        self.scratch.root().join(name)
    }

    fn is_confined(&self) -> bool {
        self.scratch.spawner.confinement.is_some()
    }

    fn disk(&self) -> &dyn Disk {
        self.scratch
    }

    fn put_script(&self, file: &Path, text: &str) -> anyhow::Result<()> {
        let written = self
            .scratch
            .remove(file)
            .and_then(|()| self.scratch.write_script(file, text));
        written.with_context(|| format!("cannot replace {}", file.display()))
    }

    fn read(&self, file: &Path) -> Option<String> {
        self.scratch.read(file).ok()
    }

    fn write(&self, file: &Path, text: &str) -> anyhow::Result<()> {
        self.scratch
            .write(file, text, false)
            .with_context(|| format!("cannot write {}", file.display()))
    }
}
