//! Running an adapter's shell commands: their variables, and what the sandbox lets them read.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::AdaptedAgent;
use crate::scratch::Scratch;
use hookrig_core::engine::host::{Disk, FileKind, Launch};
use hookrig_core::syntax::shell;
use hookrig_core::text::clip;
use hookrig_core::trace::Output;
use hookrig_exec::disk::{self, RealDisk};
use hookrig_exec::process::locate;

/// The directory behind `HOOKRIG_CACHE_DIR`, until the first session has filled it.
pub const CACHE: &str = "cache";

/// How much of what an agent printed is kept, from the end of each stream.
const LAST_LINES: usize = 15;
const LINE_WIDTH: usize = 400;

impl AdaptedAgent {
    /// Lets the sandbox read the adapter's directory, its `reads`, and the programs that its commands name.
    pub(super) fn expose(&self, scratch: &mut Scratch) {
        let Some(confinement) = &mut scratch.spawner.confinement else {
            return;
        };
        let adapter = &self.adapter;
        let mut paths = vec![adapter.directory.clone()];
        paths.extend(
            adapter
                .reads
                .iter()
                .map(|path| adapter.directory.join(path)),
        );
        paths.extend(self.cache.clone());
        for script in adapter.version.iter().chain([&adapter.run]) {
            paths.extend(
                programs_in(script)
                    .iter()
                    .map(|program| installation_of(program).into()),
            );
        }
        for path in paths {
            confinement.reach.allow(&path);
        }
    }

    /// One of the adapter's commands. `prefix` is the command line that starts its shell, if any.
    pub(super) fn launch(&self, script: &str, prefix: Vec<String>, scratch: &Scratch) -> Launch {
        let cache = self
            .cache
            .clone()
            .unwrap_or_else(|| scratch.root().join(CACHE));
        let mut env = BTreeMap::new();
        for (name, path) in [
            ("HOOKRIG_AGENT_DIR", &self.adapter.directory),
            ("HOOKRIG_CACHE_DIR", &cache),
            ("SHELL", &PathBuf::from("/bin/bash")),
        ] {
            env.insert(name.to_owned(), path.to_string_lossy().into_owned());
        }
        let mut command = prefix;
        command.extend(["/bin/sh", "-c", script].map(String::from));
        Launch {
            program: command.remove(0),
            args: command,
            cwd: scratch.layout.project.clone(),
            env,
            timeout: self.adapter.timeout(),
            ..Launch::default()
        }
    }
}

/// The real paths of the programs and scripts that a shell script names, by an absolute path or by a name on `PATH`.
fn programs_in(script: &str) -> Vec<PathBuf> {
    let Ok(script) = shell::parse(script) else {
        return Vec::new();
    };
    let words = script
        .commands()
        .into_iter()
        .flat_map(|command| &command.words);
    let named = words.filter_map(|word| {
        let word = word.literal()?;
        match word.contains('/') {
            true => word.starts_with('/').then(|| PathBuf::from(word)),
            false => locate(&word),
        }
    });
    let is_program = |path: &PathBuf| match RealDisk.kind(path) {
        Some(FileKind::File { executable }) => {
            executable
                || path.extension().is_some_and(|ending| {
                    ["sh", "py", "js", "mjs", "cjs"]
                        .iter()
                        .any(|known| ending == *known)
                })
        }
        _ => false,
    };
    named
        .filter(is_program)
        .flat_map(|path| disk::real_path(&path))
        .collect()
}

/// The tree that a program needs: the packages or the virtual environment that it is installed in, or else its own file.
fn installation_of(program: &Path) -> &Path {
    let is_installation = |directory: &&Path| {
        directory.ends_with("node_modules") || disk::is_file(&directory.join("pyvenv.cfg"))
    };
    program
        .ancestors()
        .filter(is_installation)
        .last()
        .unwrap_or(program)
}

/// The last lines of stdout, and then those of stderr.
pub fn last_lines(output: &Output, scratch: &Scratch) -> String {
    let mut kept = Vec::new();
    for stream in [&output.stdout, &output.stderr] {
        // Masking comes first, so that no secret is cut in two.
        let text = scratch.placeholders.contract(stream);
        let lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()));
        let last = &lines[lines.len().saturating_sub(LAST_LINES)..];
        kept.extend(last.iter().map(|line| clip(line, LINE_WIDTH).into_owned()));
    }
    kept.join("\n")
}

/// What a command printed, as the end of an error.
pub fn quoted(last_lines: &str) -> String {
    if last_lines.is_empty() {
        return "It printed nothing.".into();
    }
    let lines: String = last_lines
        .lines()
        .map(|line| format!("\n  | {line}"))
        .collect();
    format!("Its output:{lines}")
}
