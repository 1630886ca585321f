//! Limits that Linux enforces with no namespace: Landlock, and the loss of capabilities.

use std::io;
use std::path::{Path, PathBuf};

use landlock::{
    ABI, Access, AccessFs, AccessNet, NetPort, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetError, Scope, path_beneath_rules,
};
use rustix::process::{DumpableBehavior, geteuid, set_dumpable_behavior};
use rustix::thread::{
    CapabilitySet, CapabilitySets, capabilities, set_capabilities, set_no_new_privs,
};

use super::{Limits, Network, ReadablePaths};
use crate::disk::RealDisk;
use hookrig_core::engine::host::Disk;

/// The newest version that these rules were written for. An older kernel enforces what it can of them.
const NEWEST: ABI = ABI::V10;

/// The first version that lets a file be moved between directories.
const OLDEST: i32 = 2;

/// The versions that began to confine each of these.
const TCP: i32 = 4;
const SIGNALS: i32 = 6;
const UNIX_SOCKETS: i32 = 9;
const UDP: i32 = 10;

/// Below 1 on a kernel without Landlock.
fn version() -> i32 {
    // SAFETY: with flag 1 and no attributes, the call only reports the version.
    unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0usize, 0usize, 1u32) as i32 }
}

/// Whether it can be a sandbox by itself. Against a stranger, the monitor is not enough to close TCP.
pub fn is_usable(is_strict: bool) -> bool {
    version() >= if is_strict { TCP } else { OLDEST }
}

/// What a determined process can still reach on this kernel.
pub fn gaps(has_namespaces: bool) -> Vec<&'static str> {
    const NEVER: i32 = i32::MAX;
    let alone = [
        (NEVER, "the mode, owner, times and attributes of files"),
        (NEVER, "the command lines of other processes"),
        (NEVER, "System V IPC and keyrings"),
        (TCP, "TCP"),
        (UDP, "UDP"),
        (SIGNALS, "signals"),
    ];
    let gaps = alone.into_iter().filter(|_| !has_namespaces);
    let gaps = gaps.chain([(OLDEST, "named pipes"), (UNIX_SOCKETS, "Unix sockets")]);
    gaps.filter(|(closed_in, _)| version() < *closed_in)
        .map(|(_, gap)| gap)
        .collect()
}

/// Limits the calling process, which must have one thread, and all that it starts.
pub fn impose(limits: &Limits) -> io::Result<()> {
    // Starting a program then brings back no capability.
    set_no_new_privs(true)?;
    if version() >= OLDEST {
        restrict(limits).map_err(io::Error::other)?;
    }
    // With its capabilities, root could undo the mounts, read the variables of any process, and much else.
    let mut kept = CapabilitySet::empty();
    if limits.keeps_file_rights && geteuid().is_root() {
        kept = CapabilitySet::DAC_OVERRIDE | CapabilitySet::FOWNER | CapabilitySet::CHOWN;
        kept &= capabilities(None)?.permitted;
    }
    let sets = CapabilitySets {
        effective: kept,
        permitted: kept,
        inheritable: CapabilitySet::empty(),
    };
    set_capabilities(None, sets)?;
    // So no hook can take over the host, its supervisor or its monitor.
    Ok(set_dumpable_behavior(DumpableBehavior::NotDumpable)?)
}

fn restrict(limits: &Limits) -> Result<(), RulesetError> {
    let handled = match limits.reads {
        Some(_) => AccessFs::from_all(NEWEST),
        None => AccessFs::from_write(NEWEST),
    };
    // A device node made in the scratch directories would open a way out of them.
    let write = handled & !(AccessFs::MakeBlock | AccessFs::MakeChar | AccessFs::ResolveUnix);
    let closes_network = !limits.has_private_network && limits.network != Network::Open;

    let mut ruleset = Ruleset::default()
        .handle_access(handled)?
        .scope(Scope::from_all(NEWEST))?;
    if closes_network {
        ruleset = ruleset.handle_access(AccessNet::from_all(NEWEST))?;
    }
    let writable = limits.writable.iter().chain([&limits.root]);
    let mut rules = ruleset
        .create()?
        .add_rules(path_beneath_rules(writable, write))?;
    if version() >= UNIX_SOCKETS {
        // The sockets that confined processes make are open to them anyway.
        rules = rules.add_rules(path_beneath_rules(&limits.sockets, AccessFs::ResolveUnix))?;
    }
    if let Some(reach) = &limits.reads {
        let readable = readable(reach, limits.root.parent().unwrap_or(&limits.root));
        rules = rules.add_rules(path_beneath_rules(readable, AccessFs::from_read(NEWEST)))?;
    }
    if closes_network {
        // A client binds port 0 before it connects, and it is the connection that should be refused.
        rules = rules.add_rule(NetPort::new(0, AccessNet::BindTcp | AccessNet::BindUdp))?;
        if let Network::Port(port) = limits.network {
            rules = rules.add_rule(NetPort::new(port, AccessNet::ConnectTcp))?;
        }
    }
    rules.restrict_self().map(drop)
}

fn readable(reach: &ReadablePaths, area: &Path) -> Vec<PathBuf> {
    let mut readable = all_but(Path::new("/"), reach.hidden());
    for path in reach.exceptions() {
        // An exception may hold the other cases.
        readable.extend(all_but(path, &[area.into()]));
    }
    readable
}

/// Landlock can only allow, so hiding a directory means allowing everything around it.
fn all_but(path: &Path, hidden: &[PathBuf]) -> Vec<PathBuf> {
    // A link leads either to something that is allowed in its own place, or to something hidden.
    if hidden.iter().any(|directory| directory == path) || path.is_symlink() {
        return Vec::new();
    }
    if !hidden.iter().any(|directory| directory.starts_with(path)) {
        return vec![path.into()];
    }
    let entries = RealDisk.list(path);
    entries
        .iter()
        .flat_map(|entry| all_but(entry, hidden))
        .collect()
}
