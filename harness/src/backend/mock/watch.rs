//! What hooks touch outside the project: the scratch home, the sandbox's `/tmp` and its network.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use ignore::WalkBuilder;

use crate::engine::host::Launch;
use crate::exec::scratch::Scratch;
use crate::runtime::RuntimeId;
use crate::trace::Touched;

/// Where the scratch home holds the plugin under test.
const PLUGINS: &str = "plugins";

/// The kernel's counters that any attempt to connect, or to look a name up, raises.
const COUNTERS: [&str; 3] = ["OutNoRoutes", "OutRequests", "ActiveOpens"];

pub struct Watch<'a> {
    scratch: &'a Scratch,
    before: BTreeSet<(PathBuf, SystemTime)>,
}

fn log(scratch: &Scratch) -> PathBuf {
    scratch.root().join("network")
}

/// In a network of its own, a process can be followed by a look at that network's counters.
pub fn counted(launch: Launch, scratch: &Scratch) -> Launch {
    if !scratch
        .spawner
        .confinement
        .as_ref()
        .is_some_and(|confinement| confinement.sandbox.has_private_network())
    {
        return launch;
    }
    let script = r#""$@"; code=$?; sleep 0.1; cat /proc/net/snmp >> "$0"; exit $code"#;
    let args = [
        "-c".into(),
        script.into(),
        log(scratch).to_string_lossy().into(),
        launch.program,
    ]
    .into_iter()
    .chain(launch.args)
    .collect();
    Launch {
        program: "/bin/sh".into(),
        args,
        ..launch
    }
}

impl<'a> Watch<'a> {
    pub fn start(scratch: &'a Scratch) -> Self {
        Self {
            scratch,
            before: files(scratch),
        }
    }

    pub fn touched(&self) -> Touched {
        let written = self.scratch.written();
        let (home, tmp) = (
            &self.scratch.layout.home,
            self.scratch.root().join("shared-tmp"),
        );
        let name = |path: &Path| {
            path.strip_prefix(home)
                .map(|rest| Path::new("~").join(rest))
                .or(path
                    .strip_prefix(&tmp)
                    .map(|rest| Path::new("/tmp").join(rest)))
                .ok()
        };
        let after = files(self.scratch);
        let files = after
            .difference(&self.before)
            .filter(|(path, _)| !written.contains(path))
            .filter_map(|(path, _)| name(path));
        // The sandbox makes a stand-in for each file that it lets through.
        let mounted: Vec<_> = self
            .scratch
            .spawner
            .confinement
            .iter()
            .flat_map(|confinement| confinement.exceptions())
            .collect();
        let files = files.filter(|path| !mounted.contains(&path));
        let counters = std::fs::read_to_string(log(self.scratch)).unwrap_or_default();
        let lines: Vec<_> = counters.lines().collect();
        let raised = |pair: &[&str]| {
            pair[0]
                .split(' ')
                .zip(pair[1].split(' '))
                .any(|(name, count)| COUNTERS.contains(&name) && count != "0")
        };
        Touched {
            files: files.map(|path| path.to_string_lossy().into()).collect(),
            network: lines.chunks_exact(2).any(raised),
        }
    }
}

fn files(scratch: &Scratch) -> BTreeSet<(PathBuf, SystemTime)> {
    let home = &scratch.layout.home;
    let mut expected = vec![PLUGINS];
    for id in RuntimeId::shipping() {
        expected.extend(id.runtime().conventions().state_folders);
    }
    let all = WalkBuilder::new(home)
        .add(scratch.root().join("shared-tmp"))
        .standard_filters(false)
        .build()
        .flatten();
    let own = all.filter(|entry| {
        entry.path().is_file()
            && !expected
                .iter()
                .any(|folder| entry.path().starts_with(home.join(folder)))
    });
    own.filter_map(|entry| {
        Some((
            entry.path().to_owned(),
            entry.metadata().ok()?.modified().ok()?,
        ))
    })
    .collect()
}
