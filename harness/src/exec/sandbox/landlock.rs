//! Confinement by Landlock, which is part of Linux.

use std::io;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use landlock::{
    ABI, Access, AccessFs, AccessNet, NetPort, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use super::Confinement;
use crate::engine::host::Disk;
use crate::exec::disk::RealDisk;

/// The newest version that these rules were written for. An older kernel enforces what it can of them.
const NEWEST: ABI = ABI::V10;
const DEVICES: [&str; 3] = ["/dev/null", "/dev/zero", "/dev/full"];

/// The kernel's version of Landlock, if that is new enough to confine TCP.
pub fn version() -> Option<i32> {
    // SAFETY: with flag 1 and no attributes, the call only reports the version.
    let version = unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0usize, 0usize, 1u32) };
    i32::try_from(version).ok().filter(|version| *version >= 4)
}

pub fn describe(version: i32) -> String {
    let gaps = [
        (i32::MAX, "changes of file mode, owner and time"),
        (10, "UDP"),
        (9, "Unix sockets"),
        (6, "signals"),
    ];
    let gaps: Vec<_> = gaps
        .iter()
        .filter(|(closed_in, _)| version < *closed_in)
        .map(|(_, gap)| *gap)
        .collect();
    format!(
        "no TCP but to the port number of a scripted model. Not confined: {}",
        gaps.join("; ")
    )
}

pub fn command(confinement: &Confinement, program: &str) -> io::Result<Command> {
    let mut rules = Some(rules(confinement).map_err(io::Error::other)?);
    let mut command = Command::new(program);
    let restrict = move || match rules.take().map(RulesetCreated::restrict_self) {
        Some(Ok(_)) => Ok(()),
        _ => Err(io::ErrorKind::PermissionDenied.into()),
    };
    // SAFETY: the rules are built before the fork, so that only system calls are left for after it.
    unsafe { command.pre_exec(restrict) };
    Ok(command)
}

fn rules(confinement: &Confinement) -> Result<RulesetCreated, RulesetError> {
    let mut readable = all_but(Path::new("/"), &confinement.sandbox.hidden);
    readable.extend(confinement.exceptions().cloned());
    let writable = DEVICES
        .map(Path::new)
        .into_iter()
        .chain([confinement.writable.as_path()]);
    // A device node made in the scratch folders would open a way out of them.
    let write = AccessFs::from_all(NEWEST) & !(AccessFs::MakeBlock | AccessFs::MakeChar);
    let ports = confinement
        .port
        .map(|port| Ok::<_, RulesetError>(NetPort::new(port, AccessNet::ConnectTcp)));
    Ruleset::default()
        .handle_access(AccessFs::from_all(NEWEST))?
        .handle_access(AccessNet::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(NEWEST)))?
        .add_rules(path_beneath_rules(writable, write))?
        .add_rules(ports)
}

/// Landlock can only allow, so hiding a folder means allowing everything around it.
fn all_but(folder: &Path, hidden: &[PathBuf]) -> Vec<PathBuf> {
    let around = |entry: PathBuf| match hidden.iter().any(|home| home.starts_with(&entry)) {
        // A link leads either to something that is allowed in its own place, or into a home.
        _ if hidden.contains(&entry) || entry.is_symlink() => Vec::new(),
        true => all_but(&entry, hidden),
        false => vec![entry],
    };
    RealDisk.list(folder).into_iter().flat_map(around).collect()
}
