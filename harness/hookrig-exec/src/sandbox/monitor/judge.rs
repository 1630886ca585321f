//! Deciding whether an access is let through, and whether failing it counts as a refusal.
//!
//! It counts only if the access could have worked outside the sandbox. A refused call gets the same
//! error under every sandbox, so that a hook takes the same branch.

use std::fs;
use std::net::SocketAddr;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use rustix::fs::StatVfsMountFlags;
use rustix::io::Errno;
use rustix::process::{getegid, geteuid};

use super::caller::Caller;
use super::caller::supervisor;
use super::calls::{ChangeKind, FileOperation, SocketAddress};
use super::{UNSTUBBED, log};
use crate::sandbox::{Limits, NAME_RESOLVERS, Network, Restrictions};
use hookrig_core::trace::{Refusal, RefusalKind};

const DNS_PORT: u16 = 53;

/// The system log. Nothing waits for its answer, and `syslog` ignores a failure.
const SYSTEM_LOGS: [&str; 2] = ["/dev/log", "/run/systemd/journal"];

/// What becomes of an access.
#[derive(Debug, PartialEq)]
pub enum Ruling {
    /// The kernel decides.
    Allow,
    /// It fails with this error, and that changes nothing for the hook.
    Fail(i32),
    /// It fails with this error because of the sandbox.
    Refuse(i32, Refusal),
}

/// Decides the accesses of the processes in one sandbox.
pub struct AccessJudge {
    restrictions: Restrictions,
    /// The addresses that the case's own processes have bound.
    bound: Vec<SocketAddress>,
    /// Whether one of them has listened on a socket.
    has_listened: bool,
    /// The supervisor of that case.
    supervisor: i32,
}

impl AccessJudge {
    pub fn new(restrictions: Restrictions) -> Self {
        Self {
            restrictions,
            bound: Vec::new(),
            has_listened: false,
            supervisor: 0,
        }
    }

    pub fn decide(&mut self, access: &FileOperation, caller: &Caller) -> Ruling {
        if std::mem::replace(&mut self.supervisor, supervisor()) != supervisor() {
            self.bound.clear();
            self.has_listened = false;
        }
        self.has_listened |= matches!(access, FileOperation::Listen(_));
        if let FileOperation::Run(program, _) = access {
            return self.run(program, caller);
        }
        let Some(limits) = &self.restrictions.limits else {
            return Ruling::Allow;
        };
        match access {
            FileOperation::File(change, path) => file(limits, *change, path),
            FileOperation::Connect(address) => {
                connect(limits, address, &self.bound, self.has_listened)
            }
            FileOperation::Bind(address) => bind(limits, address, &mut self.bound),
            FileOperation::Listen(socket)
                if is_on_a_closed_network(limits) && caller.is_tcp_socket(*socket) =>
            {
                refuse(libc::EACCES, RefusalKind::Listen, "a TCP port")
            }
            FileOperation::Signal(target) => signal(*target),
            FileOperation::Listen(_)
            | FileOperation::Run(..)
            | FileOperation::Read(_)
            | FileOperation::Look(_) => Ruling::Allow,
        }
    }

    fn run(&self, program: &Path, caller: &Caller) -> Ruling {
        let stubbed = &self.restrictions.stubbed;
        let Some(name) = stubbed.names.iter().find(|name| program.ends_with(name)) else {
            return Ruling::Allow;
        };
        let is_a_stub = |path: &Path| is_under(path, &stubbed.stubs);
        let is_the_real_one =
            !is_a_stub(program) && program.canonicalize().is_ok_and(|real| !is_a_stub(&real));
        let is_unstubbed = || {
            caller
                .variable(UNSTUBBED)
                .is_some_and(|names| names.contains(&format!("/{name}/")))
        };
        if is_the_real_one && !is_unstubbed() {
            return refuse(libc::ENOENT, RefusalKind::Program, program.display());
        }
        Ruling::Allow
    }
}

fn refuse(error: i32, kind: RefusalKind, target: impl std::fmt::Display) -> Ruling {
    Ruling::Refuse(error, Refusal::new(kind, target))
}

fn is_under(path: &Path, directories: &[impl AsRef<Path>]) -> bool {
    directories.iter().any(|top| path.starts_with(top))
}

/// Whether the case shares the machine's network, and may not use it.
fn is_on_a_closed_network(limits: &Limits) -> bool {
    !limits.has_private_network && limits.network != Network::Open
}

fn file(limits: &Limits, change: ChangeKind, path: &Path) -> Ruling {
    // What is still in /proc once links are resolved is a pipe, a socket or a setting of the kernel.
    if path.starts_with(&limits.root) || path.starts_with("/proc") || path == Path::new("/dev/null")
    {
        return Ruling::Allow;
    }
    let directory = path.parent().unwrap_or(path);
    let existing = path.symlink_metadata().ok();
    // The file, or the directory, that the call needs the right to change.
    let changed = match (change, &existing) {
        (ChangeKind::Create, Some(_)) => return Ruling::Allow,
        (ChangeKind::Remove, Some(_)) => directory,
        (_, Some(facts)) if facts.is_symlink() => directory,
        (_, Some(_)) => path,
        (ChangeKind::Create | ChangeKind::CreateOrWrite, None) if directory.is_dir() => directory,
        // A read-only mount would answer that it is read-only.
        (ChangeKind::Remove, None) if directory.is_dir() => return Ruling::Fail(libc::ENOENT),
        (_, None) => return Ruling::Allow,
    };
    let is_read_only = || {
        rustix::fs::statvfs(changed)
            .is_ok_and(|facts| facts.f_flag.contains(StatVfsMountFlags::RDONLY))
    };
    // A device can be written on a read-only mount.
    if let Some(top) = limits.writable.iter().find(|top| path.starts_with(top))
        && (path.starts_with("/dev") || (!is_read_only() && can_be_copied_up(changed, top)))
    {
        return Ruling::Allow;
    }
    if change != ChangeKind::Metadata
        && rustix::fs::access(changed, rustix::fs::Access::WRITE_OK) == Err(Errno::ACCESS)
    {
        return Ruling::Fail(libc::EACCES);
    }
    // Python caches bytecode beside every module that it can, and ignores a failure.
    if path.iter().any(|name| name == "__pycache__") {
        return Ruling::Fail(libc::EROFS);
    }
    refuse(libc::EROFS, RefusalKind::Write, path.display())
}

/// A layer takes a write by copying the file, and the directories above it. In a user namespace it
/// cannot copy what has another owner or group.
fn can_be_copied_up(path: &Path, top: &Path) -> bool {
    let own = (geteuid().as_raw(), getegid().as_raw());
    let is_own = |path: &Path| {
        path.symlink_metadata()
            .is_ok_and(|facts| (facts.uid(), facts.gid()) == own)
    };
    geteuid().is_root() || path.ancestors().take_while(|path| *path != top).all(is_own)
}

fn connect(
    limits: &Limits,
    address: &SocketAddress,
    bound: &[SocketAddress],
    has_listened: bool,
) -> Ruling {
    let is_open = limits.network == Network::Open;
    match address {
        SocketAddress::Internet(_) | SocketAddress::Other(_) if is_open => Ruling::Allow,
        SocketAddress::Internet(address) => connect_to_port(limits, *address, bound, has_listened),
        SocketAddress::Other(family) => refuse(
            libc::ENETUNREACH,
            RefusalKind::Connection,
            format!("an address of family {family}"),
        ),
        _ if bound.contains(address) => Ruling::Allow,
        SocketAddress::Abstract(name) => {
            refuse(libc::ECONNREFUSED, RefusalKind::Socket, format!("@{name}"))
        }
        SocketAddress::Unix(path) if is_under(path, &limits.sockets) || !path.exists() => {
            Ruling::Allow
        }
        // The C library goes on to ask DNS itself, and that refusal is recorded.
        SocketAddress::Unix(path)
            if is_under(path, &NAME_RESOLVERS) || is_under(path, &SYSTEM_LOGS) =>
        {
            Ruling::Fail(libc::ECONNREFUSED)
        }
        SocketAddress::Unix(path) => {
            refuse(libc::ECONNREFUSED, RefusalKind::Socket, path.display())
        }
    }
}

fn connect_to_port(
    limits: &Limits,
    address: SocketAddr,
    bound: &[SocketAddress],
    has_listened: bool,
) -> Ruling {
    let port = address.port();
    let has_port = |known: &SocketAddress| matches!(known, SocketAddress::Internet(known) if known.port() == port);
    let is_the_cases_own = || match limits.has_private_network {
        true => bound.iter().any(has_port) || (has_listened && is_listened_on(port)),
        false => limits.network == Network::Port(port),
    };
    // Nothing listens on port 0. The C library connects to it to sort the addresses of a name.
    if port == 0 || (is_local(address) && is_the_cases_own()) {
        return Ruling::Allow;
    }
    let error = if is_local(address) {
        libc::ECONNREFUSED
    } else {
        libc::ENETUNREACH
    };
    let kind = if port == DNS_PORT {
        RefusalKind::Lookup
    } else {
        RefusalKind::Connection
    };
    refuse(error, kind, address)
}

fn is_local(address: SocketAddr) -> bool {
    address.ip().is_loopback() || address.ip().is_unspecified()
}

/// For a server that let the kernel choose its port, which the call to `bind` does not show.
/// It takes about 10 ms, since the kernel walks the connections of every network.
fn is_listened_on(port: u16) -> bool {
    const LISTEN: &str = "0A";
    let ending = format!(":{port:04X}");
    ["/proc/net/tcp", "/proc/net/tcp6"].iter().any(|table| {
        fs::read_to_string(table)
            .unwrap_or_default()
            .lines()
            .any(|line| {
                let fields: Vec<_> = line.split_whitespace().collect();
                matches!(fields[..], [_, local, _, LISTEN, ..] if local.ends_with(&ending))
            })
    })
}

fn bind(limits: &Limits, address: &SocketAddress, bound: &mut Vec<SocketAddress>) -> Ruling {
    let decision = match address {
        SocketAddress::Unix(path) => file(limits, ChangeKind::Create, path),
        // Clients bind port 0 too, as do libraries that only test for IPv6.
        SocketAddress::Internet(address) if address.port() == 0 => return Ruling::Allow,
        SocketAddress::Internet(address) if is_on_a_closed_network(limits) => {
            refuse(libc::EACCES, RefusalKind::Listen, address)
        }
        SocketAddress::Internet(own) => {
            // A hook that starts a server asks whether it is up, until it is.
            let is_own = |tried: SocketAddr| is_local(tried) && tried.port() == own.port();
            log::withdraw(|refusal| refusal.target.parse().is_ok_and(is_own));
            Ruling::Allow
        }
        SocketAddress::Abstract(_) | SocketAddress::Other(_) => Ruling::Allow,
    };
    if decision == Ruling::Allow && !bound.contains(address) {
        bound.push(address.clone());
    }
    decision
}

fn signal(target: i32) -> Ruling {
    if target == -1 {
        return refuse(libc::EPERM, RefusalKind::Signal, "every process");
    }
    // A group goes by its leader. One that ends between the two questions has no name.
    let process = Caller::new(target.saturating_abs());
    if process.is_of_this_case() {
        return Ruling::Allow;
    }
    match process.name() {
        Some(name) => refuse(libc::EPERM, RefusalKind::Signal, name),
        None => Ruling::Allow,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limits(root: &Path) -> Limits {
        Limits {
            root: root.into(),
            writable: Vec::new(),
            private: Vec::new(),
            sockets: vec![root.into()],
            reads: None,
            network: Network::Closed,
            has_private_network: false,
            keeps_file_rights: false,
        }
    }

    fn refusal(decision: Ruling) -> Option<String> {
        match decision {
            Ruling::Refuse(_, refusal) => Some(refusal.to_string()),
            _ => None,
        }
    }

    #[test]
    fn a_write_is_a_refusal_only_if_it_could_have_worked() {
        let outside = tempfile::tempdir().unwrap();
        let top = outside.path();
        fs::create_dir(top.join("root")).unwrap();
        fs::write(top.join("old"), "").unwrap();
        let limits = limits(&top.join("root"));
        let is_refused =
            |change, name: &str| refusal(file(&limits, change, &top.join(name))).is_some();
        assert!(is_refused(ChangeKind::CreateOrWrite, "new"));
        assert!(is_refused(ChangeKind::Remove, "old"));
        assert!(is_refused(ChangeKind::Metadata, "old"));
        assert!(!is_refused(ChangeKind::CreateOrWrite, "root/new"));
        assert!(!is_refused(ChangeKind::Create, "old"));
        assert!(!is_refused(ChangeKind::Remove, "new"));
        assert!(!is_refused(ChangeKind::CreateOrWrite, "missing/new"));
        assert!(!is_refused(ChangeKind::Create, "__pycache__"));
    }

    #[test]
    fn only_the_models_port_on_the_loopback_is_open() {
        let limits = Limits {
            network: Network::Port(4000),
            ..limits(Path::new("/root"))
        };
        let to = |address: &str| {
            refusal(connect(
                &limits,
                &SocketAddress::Internet(address.parse().unwrap()),
                &[],
                false,
            ))
        };
        assert_eq!(to("127.0.0.1:4000"), None);
        assert_eq!(
            to("192.0.2.1:4000").unwrap(),
            "the sandbox refused a connection to 192.0.2.1:4000"
        );
        assert_eq!(
            to("127.0.0.53:53").unwrap(),
            "the sandbox refused a DNS lookup"
        );
    }
}
