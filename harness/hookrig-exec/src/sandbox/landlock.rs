//! Confinement by Landlock, which is part of Linux.

use std::io;
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, AccessNet, NetPort, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetError, Scope, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::{Confinement, Network};
use crate::disk::RealDisk;
use hookrig_core::engine::host::Disk;

/// The newest version that these rules were written for. An older kernel enforces what it can of them.
const NEWEST: ABI = ABI::V10;

/// The versions that began to confine each of these.
const TCP: i32 = 4;
const SIGNALS: i32 = 6;
const UNIX_SOCKETS: i32 = 9;
const UDP: i32 = 10;

const DEVICES: [&str; 5] = [
    "/dev/null",
    "/dev/zero",
    "/dev/full",
    "/dev/random",
    "/dev/urandom",
];

/// Below 1 on a kernel without Landlock.
fn version() -> i32 {
    // SAFETY: with flag 1 and no attributes, the call only reports the version.
    unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0usize, 0usize, 1u32) as i32 }
}

pub fn is_usable() -> bool {
    version() >= TCP
}

pub fn confines_unix_sockets() -> bool {
    version() >= UNIX_SOCKETS
}

pub fn gaps() -> Vec<&'static str> {
    let mut gaps = vec![
        "learning whether a file exists, and changing its mode, owner, times or attributes",
        "the command lines of other processes",
        "System V IPC and keyrings",
    ];
    for (closed_in, gap) in [
        (UDP, "UDP"),
        (UNIX_SOCKETS, "Unix sockets"),
        (SIGNALS, "signals"),
    ] {
        if version() < closed_in {
            gaps.push(gap);
        }
    }
    gaps
}

pub fn enter(confinement: &Confinement) -> io::Result<()> {
    restrict(confinement).map_err(io::Error::other)?;
    // With its capabilities, root could still read the variables of any process, and much else.
    // Landlock has set no_new_privs, so starting a program does not bring them back.
    let none = CapabilitySet::empty();
    let sets = CapabilitySets {
        effective: none,
        permitted: none,
        inheritable: none,
    };
    Ok(set_capabilities(None, sets)?)
}

fn restrict(confinement: &Confinement) -> Result<(), RulesetError> {
    let mut readable = all_but(Path::new("/"), confinement.reach.hidden());
    for path in confinement.reach.exceptions() {
        // An exception may hold the arena, and with it the other cases.
        readable.extend(all_but(path, &[confinement.arena().into()]));
    }
    let mut writable = Vec::from(DEVICES.map(Path::new));
    writable.push(&confinement.writable);
    // A device node made in the scratch folders would open a way out of them.
    let write = AccessFs::from_all(NEWEST) & !(AccessFs::MakeBlock | AccessFs::MakeChar);

    let mut handled = Ruleset::default()
        .handle_access(AccessFs::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))?;
    if confinement.network != Network::Open {
        handled = handled.handle_access(AccessNet::from_all(NEWEST))?;
    }
    let mut rules = handled
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(NEWEST)))?
        .add_rules(path_beneath_rules(writable, write))?;
    if let Network::Port(port) = confinement.network {
        rules = rules.add_rule(NetPort::new(port, AccessNet::ConnectTcp))?;
    }
    rules.restrict_self().map(drop)
}

/// Landlock can only allow, so hiding a folder means allowing everything around it.
fn all_but(path: &Path, hidden: &[PathBuf]) -> Vec<PathBuf> {
    // A link leads either to something that is allowed in its own place, or to something hidden.
    if hidden.iter().any(|folder| folder == path) || path.is_symlink() {
        return Vec::new();
    }
    if !hidden.iter().any(|folder| folder.starts_with(path)) {
        return vec![path.into()];
    }
    let entries = RealDisk.list(path);
    entries
        .iter()
        .flat_map(|entry| all_but(entry, hidden))
        .collect()
}

/// Inside bubblewrap, closes the sockets that its read-only mounts leave open.
///
/// Those that confined processes make stay open, and so do those in the case's own folder, which
/// is the keeper's last argument. The scripted model listens there.
pub fn complete_bubblewrap() -> io::Result<()> {
    if !confines_unix_sockets() {
        return Ok(());
    }
    let own = std::env::args_os().next_back().map(PathBuf::from);
    restrict_sockets(own).map_err(io::Error::other)
}

fn restrict_sockets(own: Option<PathBuf>) -> Result<(), RulesetError> {
    // Any rule about files forbids moving one between folders, unless that is allowed by name.
    Ruleset::default()
        .handle_access(AccessFs::ResolveUnix | AccessFs::Refer)?
        .scope(Scope::AbstractUnixSocket)?
        .create()?
        .add_rules(path_beneath_rules(["/"], AccessFs::Refer))?
        .add_rules(path_beneath_rules(own, AccessFs::ResolveUnix))?
        .restrict_self()
        .map(drop)
}
