//! Namespaces made by bubblewrap, where hookrig may not make its own.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{Mount, ReadablePaths};
use crate::process::launcher::SUPERVISOR;
use crate::process::locate_all;

const BASE: &str = "--unshare-all --cap-drop ALL --die-with-parent --ro-bind / / --proc /proc";

/// Where hookrig itself is inside. Its own directory may be hidden there, and /dev is always new.
const THIS_PROGRAM: &str = "/dev/hookrig";

/// Each bubblewrap on `PATH` that does not come from a directory under review.
pub fn candidates(
    reviewed: &[PathBuf],
    reach: &ReadablePaths,
) -> impl Iterator<Item = PathBuf> + use<> {
    // A directory such as `/` holds the whole machine's programs, and is nobody's project.
    let reviewed: Vec<_> = reviewed
        .iter()
        .flat_map(|directory| directory.canonicalize())
        .filter(|directory| !reach.holds_a_home(directory))
        .collect();
    locate_all("bwrap").filter(move |bwrap| !is_inside(bwrap, &reviewed))
}

/// direnv and `npm run` put a project's own directories on `PATH`.
fn is_inside(program: &Path, directories: &[PathBuf]) -> bool {
    let mut ways = program.ancestors().flat_map(Path::canonicalize);
    ways.any(|way| directories.iter().any(|top| way.starts_with(top)))
}

/// The command that starts a supervisor inside.
pub fn command(bwrap: &Path, mounts: &[Mount], shares_network: bool) -> io::Result<Command> {
    let mut command = Command::new(bwrap);
    // bubblewrap itself is not confined, so it gets no variable and no directory of a case's.
    command.env_clear().current_dir("/").args(BASE.split(' '));
    if shares_network {
        command.arg("--share-net");
    }
    for mount in mounts {
        match mount {
            Mount::Devices => command.args(["--dev", "/dev"]),
            Mount::Empty(at) => command.arg("--tmpfs").arg(at),
            Mount::Link { target, at } => command.arg("--symlink").args([target, at]),
            Mount::ReadOnly { from, at } => command.arg("--ro-bind-try").args([from, at]),
            Mount::Writable { from, at } => command.arg("--bind").args([from, at]),
        };
    }
    // Only now, since the mounts inside them need their mount points.
    for mount in mounts {
        if let Mount::Empty(at) = mount {
            command.arg("--remount-ro").arg(at);
        }
    }
    command.arg("--ro-bind").arg(std::env::current_exe()?);
    command.args([THIS_PROGRAM, "--", THIS_PROGRAM, SUPERVISOR]);
    Ok(command)
}
