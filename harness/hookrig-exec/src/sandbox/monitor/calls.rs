//! The system calls that are observed, and what each says that a process is about to do.

use std::ffi::OsStr;
use std::net::{IpAddr, SocketAddr};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use libc::c_long;

use super::caller::Caller;
use crate::sandbox::Restrictions;

/// One thing that a process is about to do. Its paths are absolute and hold no link but the last name.
#[derive(Debug, PartialEq)]
pub enum FileOperation {
    File(ChangeKind, PathBuf),
    /// It connects, or sends a datagram.
    Connect(SocketAddress),
    Bind(SocketAddress),
    /// It listens on this descriptor.
    Listen(i32),
    /// It signals this process, or this group if the number is negative.
    Signal(i32),
    /// It starts a program, whose arguments are at this address.
    Run(PathBuf, u64),
    /// It opens a file to read it. The links in the path are not resolved.
    Read(PathBuf),
    /// It asks whether a file exists, or what it is. The links in the path are not resolved.
    Look(PathBuf),
}

/// What a call does to a file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ChangeKind {
    /// It makes a file that must not exist yet.
    Create,
    /// It writes to a file that must exist.
    Write,
    CreateOrWrite,
    Remove,
    /// It changes the mode, owner, times or attributes.
    Metadata,
}

/// The address of a socket.
#[derive(Clone, Debug, PartialEq)]
pub enum SocketAddress {
    Internet(SocketAddr),
    Unix(PathBuf),
    /// A Unix socket that has a name and no file.
    Abstract(String),
    /// One of another family, such as vsock, by its number.
    Other(i32),
}

/// A row of the table of observed calls.
pub struct ObservedCall {
    pub number: c_long,
    /// It is observed only if this argument has one of these bits.
    pub only_with: Option<(usize, u32)>,
    /// Makes that the reverse: it is observed only if the argument has none of them.
    pub is_reversed: bool,
    shape: CallShape,
}

/// What a call's arguments mean. Each number is the index of an argument.
#[derive(Clone, Copy)]
enum CallShape {
    /// With its flags.
    Open(PathArgument, usize),
    /// `openat2`, whose flags are in a structure.
    OpenHow,
    /// It acts on a link itself.
    OnName(ChangeKind, PathArgument),
    /// It acts on what a link leads to, unless these flags say otherwise.
    OnTarget(ChangeKind, PathArgument, Option<usize>),
    /// It acts on an open file.
    OnDescriptor,
    Rename(PathArgument, PathArgument),
    /// With its address, which the length follows.
    Connect(usize),
    SendMessage,
    Bind,
    Listen,
    Kill,
    /// The arguments follow the path.
    Run(PathArgument),
    Look(PathArgument),
}

/// Where a call takes a path.
#[derive(Clone, Copy)]
enum PathArgument {
    /// In this argument.
    Plain(usize),
    /// In the argument after this one, which is the directory that it starts from.
    At(usize),
}

use ChangeKind::{Create, CreateOrWrite, Metadata, Remove, Write};
use PathArgument::{At, Plain};

const WRITING: u32 = (libc::O_WRONLY | libc::O_RDWR | libc::O_CREAT | libc::O_TRUNC) as u32;

const fn always(number: c_long, shape: CallShape) -> ObservedCall {
    ObservedCall {
        number,
        only_with: None,
        is_reversed: false,
        shape,
    }
}

const fn only_with(number: c_long, argument: usize, bits: u32, shape: CallShape) -> ObservedCall {
    ObservedCall {
        number,
        only_with: Some((argument, bits)),
        is_reversed: false,
        shape,
    }
}

/// A call that asks about a path. With `AT_EMPTY_PATH` in these flags it asks about an open file.
const fn look_at_path(number: c_long, flags: usize) -> ObservedCall {
    ObservedCall {
        is_reversed: true,
        ..only_with(
            number,
            flags,
            libc::AT_EMPTY_PATH as u32,
            CallShape::Look(At(0)),
        )
    }
}

const CALLS: &[ObservedCall] = &[
    only_with(libc::SYS_openat, 2, WRITING, CallShape::Open(At(0), 2)),
    always(libc::SYS_openat2, CallShape::OpenHow),
    always(libc::SYS_mkdirat, CallShape::OnName(Create, At(0))),
    always(libc::SYS_mknodat, CallShape::OnName(Create, At(0))),
    always(libc::SYS_symlinkat, CallShape::OnName(Create, At(1))),
    always(libc::SYS_linkat, CallShape::OnName(Create, At(2))),
    always(libc::SYS_unlinkat, CallShape::OnName(Remove, At(0))),
    always(libc::SYS_renameat, CallShape::Rename(At(0), At(2))),
    always(libc::SYS_renameat2, CallShape::Rename(At(0), At(2))),
    always(
        libc::SYS_truncate,
        CallShape::OnTarget(Write, Plain(0), None),
    ),
    always(libc::SYS_fchmod, CallShape::OnDescriptor),
    always(libc::SYS_fchown, CallShape::OnDescriptor),
    always(
        libc::SYS_fchmodat,
        CallShape::OnTarget(Metadata, At(0), None),
    ),
    always(
        libc::SYS_fchmodat2,
        CallShape::OnTarget(Metadata, At(0), Some(3)),
    ),
    always(
        libc::SYS_fchownat,
        CallShape::OnTarget(Metadata, At(0), Some(4)),
    ),
    always(
        libc::SYS_utimensat,
        CallShape::OnTarget(Metadata, At(0), Some(3)),
    ),
    always(
        libc::SYS_setxattr,
        CallShape::OnTarget(Metadata, Plain(0), None),
    ),
    always(
        libc::SYS_removexattr,
        CallShape::OnTarget(Metadata, Plain(0), None),
    ),
    always(libc::SYS_connect, CallShape::Connect(1)),
    only_with(libc::SYS_sendto, 5, u32::MAX, CallShape::Connect(4)),
    always(libc::SYS_sendmsg, CallShape::SendMessage),
    always(libc::SYS_sendmmsg, CallShape::SendMessage),
    always(libc::SYS_bind, CallShape::Bind),
    always(libc::SYS_listen, CallShape::Listen),
    // Signal 0 only asks whether the process exists.
    only_with(libc::SYS_kill, 1, u32::MAX, CallShape::Kill),
    always(libc::SYS_execve, CallShape::Run(Plain(0))),
    always(libc::SYS_execveat, CallShape::Run(At(0))),
];

/// The older forms of those calls, which newer architectures lack.
#[cfg(target_arch = "x86_64")]
const OLDER_CALLS: &[ObservedCall] = &[
    only_with(libc::SYS_open, 1, WRITING, CallShape::Open(Plain(0), 1)),
    always(
        libc::SYS_creat,
        CallShape::OnTarget(CreateOrWrite, Plain(0), None),
    ),
    always(libc::SYS_mkdir, CallShape::OnName(Create, Plain(0))),
    always(libc::SYS_mknod, CallShape::OnName(Create, Plain(0))),
    always(libc::SYS_symlink, CallShape::OnName(Create, Plain(1))),
    always(libc::SYS_link, CallShape::OnName(Create, Plain(1))),
    always(libc::SYS_unlink, CallShape::OnName(Remove, Plain(0))),
    always(libc::SYS_rmdir, CallShape::OnName(Remove, Plain(0))),
    always(libc::SYS_rename, CallShape::Rename(Plain(0), Plain(1))),
    always(
        libc::SYS_chmod,
        CallShape::OnTarget(Metadata, Plain(0), None),
    ),
    always(
        libc::SYS_chown,
        CallShape::OnTarget(Metadata, Plain(0), None),
    ),
    always(libc::SYS_lchown, CallShape::OnName(Metadata, Plain(0))),
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_CALLS: &[ObservedCall] = &[];

/// The calls that only a trace needs. Each comes before any narrower row for the same call.
const TRACED_CALLS: &[ObservedCall] = &[
    always(libc::SYS_openat, CallShape::Open(At(0), 2)),
    always(libc::SYS_sendto, CallShape::Connect(4)),
    look_at_path(libc::SYS_newfstatat, 3),
    look_at_path(libc::SYS_statx, 2),
    always(libc::SYS_faccessat, CallShape::Look(At(0))),
    always(libc::SYS_faccessat2, CallShape::Look(At(0))),
    #[cfg(target_arch = "x86_64")]
    always(libc::SYS_open, CallShape::Open(Plain(0), 1)),
    #[cfg(target_arch = "x86_64")]
    always(libc::SYS_stat, CallShape::Look(Plain(0))),
    #[cfg(target_arch = "x86_64")]
    always(libc::SYS_lstat, CallShape::Look(Plain(0))),
    #[cfg(target_arch = "x86_64")]
    always(libc::SYS_access, CallShape::Look(Plain(0))),
];

fn all() -> impl Iterator<Item = &'static ObservedCall> {
    TRACED_CALLS.iter().chain(CALLS).chain(OLDER_CALLS)
}

/// Each observed call costs two switches of process, so without a trace only those are observed
/// that can be refused.
pub fn needed_by(restrictions: &Restrictions) -> impl Iterator<Item = &'static ObservedCall> {
    let untraced = all().skip(if restrictions.traces.is_some() {
        0
    } else {
        TRACED_CALLS.len()
    });
    untraced.filter(|call| match call.shape {
        _ if restrictions.traces.is_some() => true,
        CallShape::Run(_) => !restrictions.stubbed.names.is_empty(),
        _ => restrictions.limits.is_some(),
    })
}

/// The start of what a call sends on a socket. Empty for any other call.
pub fn sent_bytes(held: &libc::seccomp_data, caller: &Caller) -> Vec<u8> {
    const LONGEST: u64 = 512;
    let buffer = || match c_long::from(held.nr) {
        libc::SYS_sendto => Some((held.args[1], held.args[2])),
        libc::SYS_sendmsg | libc::SYS_sendmmsg => {
            // The third word of a message points to its first buffer and that buffer's length.
            let first = caller.word(held.args[1].checked_add(16)?)?;
            Some((caller.word(first)?, caller.word(first.checked_add(8)?)?))
        }
        _ => None,
    };
    buffer().map_or_else(Vec::new, |(start, length)| {
        caller.bytes(start, length.min(LONGEST) as usize)
    })
}

/// Empty if the call reaches nothing, or its arguments cannot be read. The kernel then deals with it.
pub fn decode(held: &libc::seccomp_data, caller: &Caller) -> Vec<FileOperation> {
    let arguments = Arguments {
        values: held.args,
        caller,
    };
    let call = all().find(|call| call.number == c_long::from(held.nr));
    call.and_then(|call| arguments.decode(call.shape))
        .unwrap_or_default()
}

struct Arguments<'a> {
    values: [u64; 6],
    caller: &'a Caller,
}

impl Arguments<'_> {
    fn decode(&self, shape: CallShape) -> Option<Vec<FileOperation>> {
        let access = match shape {
            CallShape::Open(path, flags) => self.open(path, self.int(flags))?,
            CallShape::OpenHow => self.open(At(0), self.caller.word(self.values[2])? as i32)?,
            CallShape::OnName(change, path) => FileOperation::File(change, self.path(path, false)?),
            CallShape::OnTarget(change, path, flags) => {
                let flags = flags.map_or(0, |index| self.int(index));
                FileOperation::File(
                    change,
                    self.path(path, flags & libc::AT_SYMLINK_NOFOLLOW == 0)?,
                )
            }
            CallShape::OnDescriptor => FileOperation::File(
                Metadata,
                self.caller.resolve(self.int(0), Path::new(""), true),
            ),
            CallShape::Rename(from, to) => {
                return Some(vec![
                    FileOperation::File(Remove, self.path(from, false)?),
                    FileOperation::File(CreateOrWrite, self.path(to, false)?),
                ]);
            }
            CallShape::Connect(at) => {
                FileOperation::Connect(self.address(self.values[at], self.values[at + 1])?)
            }
            CallShape::SendMessage => {
                // A message starts with the pointer to its address, and then the length.
                let message = self.values[1];
                let length = self.caller.word(message.checked_add(8)?)?;
                FileOperation::Connect(self.address(self.caller.word(message)?, length)?)
            }
            CallShape::Bind => FileOperation::Bind(self.address(self.values[1], self.values[2])?),
            CallShape::Listen => FileOperation::Listen(self.int(0)),
            CallShape::Kill => FileOperation::Signal(self.int(0)),
            CallShape::Run(path @ Plain(index)) => {
                FileOperation::Run(self.path(path, false)?, self.values[index + 1])
            }
            CallShape::Run(path @ At(index)) => {
                FileOperation::Run(self.path(path, false)?, self.values[index + 2])
            }
            CallShape::Look(path) => FileOperation::Look(self.unresolved_path(path)?),
        };
        Some(vec![access])
    }

    fn int(&self, index: usize) -> i32 {
        self.values[index] as i32
    }

    fn path(&self, argument: PathArgument, follows_last_link: bool) -> Option<PathBuf> {
        let (directory, path) = self.written_path(argument)?;
        Some(self.caller.resolve(directory, &path, follows_last_link))
    }

    /// Resolving costs a system call for each name, and an interpreter reads hundreds of files as it starts.
    fn unresolved_path(&self, argument: PathArgument) -> Option<PathBuf> {
        let (directory, path) = self.written_path(argument)?;
        self.caller.absolute(directory, path)
    }

    /// The path as the caller wrote it, after the open directory that it starts from.
    fn written_path(&self, argument: PathArgument) -> Option<(i32, PathBuf)> {
        let (directory, index) = match argument {
            Plain(index) => (libc::AT_FDCWD, index),
            At(index) => (self.int(index), index + 1),
        };
        let path = self.caller.path(self.values[index])?;
        // An empty path means the open directory itself, and without one it is an error.
        if directory == libc::AT_FDCWD && path.as_os_str().is_empty() {
            return None;
        }
        Some((directory, path))
    }

    fn open(&self, path: PathArgument, flags: i32) -> Option<FileOperation> {
        let change = match (flags & libc::O_CREAT != 0, flags & libc::O_EXCL != 0) {
            (true, true) => Create,
            (true, false) => CreateOrWrite,
            (false, _) if flags.cast_unsigned() & WRITING != 0 => Write,
            (false, _) => return Some(FileOperation::Read(self.unresolved_path(path)?)),
        };
        let follows = change != Create && flags & libc::O_NOFOLLOW == 0;
        Some(FileOperation::File(change, self.path(path, follows)?))
    }

    fn address(&self, pointer: u64, length: u64) -> Option<SocketAddress> {
        let length = (length as u32 as usize).min(size_of::<libc::sockaddr_storage>());
        Some(match parse_address(&self.caller.bytes(pointer, length))? {
            SocketAddress::Unix(path) => {
                SocketAddress::Unix(self.caller.resolve(libc::AT_FDCWD, &path, true))
            }
            other => other,
        })
    }
}

/// Reads a `sockaddr`. None for one that leads nowhere, or only to the kernel.
fn parse_address(bytes: &[u8]) -> Option<SocketAddress> {
    let (family, rest) = bytes.split_first_chunk::<2>()?;
    let internet = |host: IpAddr| {
        let port = u16::from_be_bytes(*rest.first_chunk()?);
        Some(SocketAddress::Internet((host.to_canonical(), port).into()))
    };
    match i32::from(u16::from_ne_bytes(*family)) {
        libc::AF_INET => internet((*rest.get(2..)?.first_chunk::<4>()?).into()),
        libc::AF_INET6 => internet((*rest.get(6..)?.first_chunk::<16>()?).into()),
        libc::AF_UNIX => match rest {
            [] => None,
            [0, name @ ..] => Some(SocketAddress::Abstract(
                String::from_utf8_lossy(name).into(),
            )),
            path => Some(SocketAddress::Unix(
                OsStr::from_bytes(path.split(|byte| *byte == 0).next()?).into(),
            )),
        },
        libc::AF_UNSPEC | libc::AF_NETLINK => None,
        other => Some(SocketAddress::Other(other)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(family: i32, rest: &[u8]) -> Option<SocketAddress> {
        parse_address(&[&(family as u16).to_ne_bytes(), rest].concat())
    }

    #[test]
    fn addresses_are_parsed() {
        let internet = |text: &str| Some(SocketAddress::Internet(text.parse().unwrap()));
        assert_eq!(
            parse(libc::AF_INET, &[1, 187, 192, 0, 2, 1]),
            internet("192.0.2.1:443")
        );
        let mapped = [&[0, 80][..], &[0; 14], &[255, 255, 127, 0, 0, 1]].concat();
        assert_eq!(parse(libc::AF_INET6, &mapped), internet("127.0.0.1:80"));
        assert_eq!(
            parse(libc::AF_UNIX, b"/a\0junk"),
            Some(SocketAddress::Unix("/a".into()))
        );
        assert_eq!(
            parse(libc::AF_UNIX, b"\0bus"),
            Some(SocketAddress::Abstract("bus".into()))
        );
        assert_eq!(parse(libc::AF_NETLINK, &[0; 10]), None);
        assert_eq!(parse(libc::AF_INET, &[0, 80, 1]), None);
    }
}
