//! Confinement by bubblewrap: namespaces, over a read-only view of the machine.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::{Confinement, Network, Reach, landlock};
use crate::folder::no_script_is_open;
use crate::launcher::KEEPER;
use crate::process::locate_all;

const BASE: &str =
    "--unshare-all --cap-drop ALL --die-with-parent --ro-bind / / --dev /dev --proc /proc";

/// Where hookrig itself is inside. Its own folder may be hidden there, and /dev is always new.
pub const THIS_PROGRAM: &str = "/dev/hookrig";

/// The program, if it is installed and this machine lets it work.
pub fn find(untrusted: &[PathBuf], reach: &Reach) -> Option<PathBuf> {
    // A folder such as `/` holds the whole machine's programs, and is nobody's project.
    let untrusted: Vec<_> = untrusted
        .iter()
        .flat_map(|folder| folder.canonicalize())
        .filter(|folder| !reach.holds_a_home(folder))
        .collect();
    locate_all("bwrap")
        .filter(|bwrap| !is_inside(bwrap, &untrusted))
        .find(|bwrap| works(bwrap))
}

/// direnv and `npm run` put a project's own folders on `PATH`.
fn is_inside(program: &Path, folders: &[PathBuf]) -> bool {
    let mut ways = program.ancestors().flat_map(Path::canonicalize);
    ways.any(|way| folders.iter().any(|folder| way.starts_with(folder)))
}

fn works(bwrap: &Path) -> bool {
    let _no_script = no_script_is_open();
    let trial = base(bwrap)
        .args(["/bin/sh", "-c", ":"])
        .stdin(Stdio::null())
        .output();
    trial.is_ok_and(|trial| trial.status.success())
}

/// bubblewrap itself is not confined, so it gets no variable and no folder of a case's.
fn base(bwrap: &Path) -> Command {
    let mut command = Command::new(bwrap);
    command.env_clear().current_dir("/").args(BASE.split(' '));
    command
}

pub fn gaps() -> Vec<&'static str> {
    // A read-only mount keeps a process from neither.
    let mut gaps = vec!["named pipes among them"];
    if !landlock::confines_unix_sockets() {
        gaps.push("Unix sockets among them");
    }
    gaps
}

/// The command that starts a keeper inside. Each mount covers those before it.
pub fn command(bwrap: &Path, confinement: &Confinement) -> io::Result<Command> {
    let mut command = base(bwrap);
    if confinement.network == Network::Open {
        command.arg("--share-net");
    }
    command
        .arg("--bind")
        .arg(confinement.private_tmp())
        .arg("/tmp");
    // These two have been replaced already, with all that they hold.
    let is_replaced = |folder: &Path| folder.starts_with("/tmp") || folder.starts_with("/dev");
    let hidden = confinement.reach.hidden().iter().map(PathBuf::as_path);
    let mut covered: Vec<_> = hidden.filter(|folder| !is_replaced(folder)).collect();
    for folder in &covered {
        command.arg("--tmpfs").arg(folder);
    }
    let arena = confinement.arena();
    let (in_arena, elsewhere): (Vec<_>, Vec<_>) = confinement
        .reach
        .exceptions()
        .iter()
        .partition(|path| path.starts_with(arena));
    for path in elsewhere {
        command.arg("--ro-bind-try").args([path, path]);
    }
    // An exception may hold the arena, and with it the other cases.
    command.arg("--tmpfs").arg(arena);
    covered.push(arena);
    for path in in_arena {
        command.arg("--ro-bind-try").args([path, path]);
    }
    let writable = &confinement.writable;
    command.arg("--bind").args([writable, writable]);
    for folder in covered {
        command.arg("--remount-ro").arg(folder);
    }
    command.arg("--ro-bind").arg(std::env::current_exe()?);
    command.args([THIS_PROGRAM, "--", THIS_PROGRAM, KEEPER]);
    command.arg(writable);
    Ok(command)
}
