//! Confinement by bubblewrap: namespaces, over a read-only view of the machine.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::Confinement;
use crate::exec::process::locate;

const BASE: &str =
    "--unshare-all --cap-drop ALL --die-with-parent --ro-bind / / --dev /dev --proc /proc";

/// The program, if it is installed and this machine lets it work.
pub fn find() -> Option<PathBuf> {
    let works = |bwrap: &PathBuf| {
        let trial = Command::new(bwrap)
            .args(BASE.split(' '))
            .args(["/bin/sh", "-c", ":"])
            .output();
        trial.is_ok_and(|trial| trial.status.success())
    };
    locate("bwrap").filter(works)
}

pub fn command(bwrap: &Path, confinement: &Confinement, program: &str, cwd: &Path) -> Command {
    let mut command = Command::new(bwrap);
    command
        .args(BASE.split(' '))
        .arg("--bind")
        .arg(&confinement.shared_tmp)
        .arg("/tmp");
    // A read-only mount does not keep a process from a socket, so the usual places of sockets are covered.
    let sockets = ["/run", "/var/tmp"]
        .map(PathBuf::from)
        .into_iter()
        .filter(|folder| folder.is_dir());
    let covered: Vec<_> = sockets
        .chain(confinement.sandbox.hidden.iter().cloned())
        .collect();
    for folder in &covered {
        command.arg("--tmpfs").arg(folder);
    }
    let is_covered = |path: &&PathBuf| {
        covered.iter().any(|folder| path.starts_with(folder))
            || (path.starts_with("/tmp") && *path != Path::new("/tmp"))
    };
    for path in confinement.exceptions().filter(is_covered) {
        command.arg("--ro-bind-try").args([path, path]);
    }
    command
        .arg("--bind")
        .args([&confinement.writable, &confinement.writable]);
    for folder in &covered {
        command.arg("--remount-ro").arg(folder);
    }
    command.arg("--chdir").arg(cwd).args(["--", program]);
    command
}
