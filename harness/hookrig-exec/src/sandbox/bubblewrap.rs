//! Namespaces made by bubblewrap, where hookrig may not make its own.

use std::io;
use std::path::Path;
use std::process::Command;

use super::Mount;
use crate::process::launcher::SUPERVISOR;

const BASE: &str = "--unshare-all --cap-drop ALL --die-with-parent --ro-bind / / --proc /proc";

/// Where hookrig itself is inside. Its own directory may be hidden there, and /dev is always new.
const THIS_PROGRAM: &str = "/dev/hookrig";

/// The command that starts a host inside.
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
