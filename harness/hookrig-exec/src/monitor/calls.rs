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
pub enum Access {
    File(FileChange, PathBuf),
    /// It connects, or sends a datagram.
    Connect(Address),
    Bind(Address),
    /// It listens on this descriptor.
    Listen(i32),
    /// It signals this process, or this group if the number is negative.
    Signal(i32),
    Run(PathBuf),
}

/// What a call does to a file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileChange {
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
pub enum Address {
    Internet(SocketAddr),
    Unix(PathBuf),
    /// A Unix socket that has a name and no file.
    Abstract(String),
    /// One of another family, such as vsock, by its number.
    Other(i32),
}

/// A row of the table of observed calls.
pub struct Call {
    pub number: c_long,
    /// It is observed only if this argument has one of these bits.
    pub only_with: Option<(usize, u32)>,
    shape: Shape,
}

/// What a call's arguments mean. Each number is the index of an argument.
#[derive(Clone, Copy)]
enum Shape {
    /// With its flags.
    Open(PathArgument, usize),
    /// `openat2`, whose flags are in a structure.
    OpenHow,
    /// It acts on a link itself.
    OnName(FileChange, PathArgument),
    /// It acts on what a link leads to, unless these flags say otherwise.
    OnTarget(FileChange, PathArgument, Option<usize>),
    /// It acts on an open file.
    OnDescriptor,
    Rename(PathArgument, PathArgument),
    /// With its address, which the length follows.
    Connect(usize),
    SendMessage,
    Bind,
    Listen,
    Kill,
    Run(PathArgument),
}

/// Where a call takes a path.
#[derive(Clone, Copy)]
enum PathArgument {
    /// In this argument.
    Plain(usize),
    /// In the argument after this one, which is the directory that it starts from.
    At(usize),
}

use FileChange::{Create, CreateOrWrite, Metadata, Remove, Write};
use PathArgument::{At, Plain};

const WRITING: u32 = (libc::O_WRONLY | libc::O_RDWR | libc::O_CREAT | libc::O_TRUNC) as u32;

const fn always(number: c_long, shape: Shape) -> Call {
    Call {
        number,
        only_with: None,
        shape,
    }
}

const fn only_with(number: c_long, argument: usize, bits: u32, shape: Shape) -> Call {
    Call {
        number,
        only_with: Some((argument, bits)),
        shape,
    }
}

const CALLS: &[Call] = &[
    only_with(libc::SYS_openat, 2, WRITING, Shape::Open(At(0), 2)),
    always(libc::SYS_openat2, Shape::OpenHow),
    always(libc::SYS_mkdirat, Shape::OnName(Create, At(0))),
    always(libc::SYS_mknodat, Shape::OnName(Create, At(0))),
    always(libc::SYS_symlinkat, Shape::OnName(Create, At(1))),
    always(libc::SYS_linkat, Shape::OnName(Create, At(2))),
    always(libc::SYS_unlinkat, Shape::OnName(Remove, At(0))),
    always(libc::SYS_renameat, Shape::Rename(At(0), At(2))),
    always(libc::SYS_renameat2, Shape::Rename(At(0), At(2))),
    always(libc::SYS_truncate, Shape::OnTarget(Write, Plain(0), None)),
    always(libc::SYS_fchmod, Shape::OnDescriptor),
    always(libc::SYS_fchown, Shape::OnDescriptor),
    always(libc::SYS_fchmodat, Shape::OnTarget(Metadata, At(0), None)),
    always(
        libc::SYS_fchmodat2,
        Shape::OnTarget(Metadata, At(0), Some(3)),
    ),
    always(
        libc::SYS_fchownat,
        Shape::OnTarget(Metadata, At(0), Some(4)),
    ),
    always(
        libc::SYS_utimensat,
        Shape::OnTarget(Metadata, At(0), Some(3)),
    ),
    always(
        libc::SYS_setxattr,
        Shape::OnTarget(Metadata, Plain(0), None),
    ),
    always(
        libc::SYS_removexattr,
        Shape::OnTarget(Metadata, Plain(0), None),
    ),
    always(libc::SYS_connect, Shape::Connect(1)),
    only_with(libc::SYS_sendto, 5, u32::MAX, Shape::Connect(4)),
    always(libc::SYS_sendmsg, Shape::SendMessage),
    always(libc::SYS_sendmmsg, Shape::SendMessage),
    always(libc::SYS_bind, Shape::Bind),
    always(libc::SYS_listen, Shape::Listen),
    // Signal 0 only asks whether the process exists.
    only_with(libc::SYS_kill, 1, u32::MAX, Shape::Kill),
    always(libc::SYS_execve, Shape::Run(Plain(0))),
    always(libc::SYS_execveat, Shape::Run(At(0))),
];

/// The older forms of those calls, which newer architectures lack.
#[cfg(target_arch = "x86_64")]
const OLDER_CALLS: &[Call] = &[
    only_with(libc::SYS_open, 1, WRITING, Shape::Open(Plain(0), 1)),
    always(
        libc::SYS_creat,
        Shape::OnTarget(CreateOrWrite, Plain(0), None),
    ),
    always(libc::SYS_mkdir, Shape::OnName(Create, Plain(0))),
    always(libc::SYS_mknod, Shape::OnName(Create, Plain(0))),
    always(libc::SYS_symlink, Shape::OnName(Create, Plain(1))),
    always(libc::SYS_link, Shape::OnName(Create, Plain(1))),
    always(libc::SYS_unlink, Shape::OnName(Remove, Plain(0))),
    always(libc::SYS_rmdir, Shape::OnName(Remove, Plain(0))),
    always(libc::SYS_rename, Shape::Rename(Plain(0), Plain(1))),
    always(libc::SYS_chmod, Shape::OnTarget(Metadata, Plain(0), None)),
    always(libc::SYS_chown, Shape::OnTarget(Metadata, Plain(0), None)),
    always(libc::SYS_lchown, Shape::OnName(Metadata, Plain(0))),
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_CALLS: &[Call] = &[];

fn all() -> impl Iterator<Item = &'static Call> {
    CALLS.iter().chain(OLDER_CALLS)
}

/// Each observed call costs two switches of process, so only those are observed that can be refused.
pub fn needed_by(restrictions: &Restrictions) -> impl Iterator<Item = &'static Call> {
    all().filter(|call| match call.shape {
        Shape::Run(_) => !restrictions.stubbed.names.is_empty(),
        _ => restrictions.limits.is_some(),
    })
}

/// Empty if the call reaches nothing, or its arguments cannot be read. The kernel then deals with it.
pub fn decode(held: &libc::seccomp_data, caller: &Caller) -> Vec<Access> {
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
    fn decode(&self, shape: Shape) -> Option<Vec<Access>> {
        let access = match shape {
            Shape::Open(path, flags) => self.open(path, self.int(flags))?,
            Shape::OpenHow => self.open(At(0), self.caller.word(self.values[2])? as i32)?,
            Shape::OnName(change, path) => Access::File(change, self.path(path, false)?),
            Shape::OnTarget(change, path, flags) => {
                let flags = flags.map_or(0, |index| self.int(index));
                Access::File(
                    change,
                    self.path(path, flags & libc::AT_SYMLINK_NOFOLLOW == 0)?,
                )
            }
            Shape::OnDescriptor => Access::File(
                Metadata,
                self.caller.resolve(self.int(0), Path::new(""), true),
            ),
            Shape::Rename(from, to) => {
                return Some(vec![
                    Access::File(Remove, self.path(from, false)?),
                    Access::File(CreateOrWrite, self.path(to, false)?),
                ]);
            }
            Shape::Connect(at) => {
                Access::Connect(self.address(self.values[at], self.values[at + 1])?)
            }
            Shape::SendMessage => {
                // A message starts with the pointer to its address, and then the length.
                let message = self.values[1];
                let length = self.caller.word(message.checked_add(8)?)?;
                Access::Connect(self.address(self.caller.word(message)?, length)?)
            }
            Shape::Bind => Access::Bind(self.address(self.values[1], self.values[2])?),
            Shape::Listen => Access::Listen(self.int(0)),
            Shape::Kill => Access::Signal(self.int(0)),
            Shape::Run(path) => Access::Run(self.path(path, false)?),
        };
        Some(vec![access])
    }

    fn int(&self, index: usize) -> i32 {
        self.values[index] as i32
    }

    fn path(&self, argument: PathArgument, follows_last_link: bool) -> Option<PathBuf> {
        let (directory, index) = match argument {
            Plain(index) => (libc::AT_FDCWD, index),
            At(index) => (self.int(index), index + 1),
        };
        let path = self.caller.path(self.values[index])?;
        // An empty path means the open directory itself, and without one it is an error.
        if directory == libc::AT_FDCWD && path.as_os_str().is_empty() {
            return None;
        }
        Some(self.caller.resolve(directory, &path, follows_last_link))
    }

    fn open(&self, path: PathArgument, flags: i32) -> Option<Access> {
        let change = match (flags & libc::O_CREAT != 0, flags & libc::O_EXCL != 0) {
            (true, true) => Create,
            (true, false) => CreateOrWrite,
            (false, _) if flags.cast_unsigned() & WRITING != 0 => Write,
            (false, _) => return None,
        };
        let follows = change != Create && flags & libc::O_NOFOLLOW == 0;
        Some(Access::File(change, self.path(path, follows)?))
    }

    fn address(&self, pointer: u64, length: u64) -> Option<Address> {
        let length = (length as u32 as usize).min(size_of::<libc::sockaddr_storage>());
        Some(match parse_address(&self.caller.bytes(pointer, length))? {
            Address::Unix(path) => Address::Unix(self.caller.resolve(libc::AT_FDCWD, &path, true)),
            other => other,
        })
    }
}

/// Reads a `sockaddr`. None for one that leads nowhere, or only to the kernel.
fn parse_address(bytes: &[u8]) -> Option<Address> {
    let (family, rest) = bytes.split_first_chunk::<2>()?;
    let internet = |host: IpAddr| {
        let port = u16::from_be_bytes(*rest.first_chunk()?);
        Some(Address::Internet((host.to_canonical(), port).into()))
    };
    match i32::from(u16::from_ne_bytes(*family)) {
        libc::AF_INET => internet((*rest.get(2..)?.first_chunk::<4>()?).into()),
        libc::AF_INET6 => internet((*rest.get(6..)?.first_chunk::<16>()?).into()),
        libc::AF_UNIX => match rest {
            [] => None,
            [0, name @ ..] => Some(Address::Abstract(String::from_utf8_lossy(name).into())),
            path => Some(Address::Unix(
                OsStr::from_bytes(path.split(|byte| *byte == 0).next()?).into(),
            )),
        },
        libc::AF_UNSPEC | libc::AF_NETLINK => None,
        other => Some(Address::Other(other)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(family: i32, rest: &[u8]) -> Option<Address> {
        parse_address(&[&(family as u16).to_ne_bytes(), rest].concat())
    }

    #[test]
    fn addresses_are_parsed() {
        let internet = |text: &str| Some(Address::Internet(text.parse().unwrap()));
        assert_eq!(
            parse(libc::AF_INET, &[1, 187, 192, 0, 2, 1]),
            internet("192.0.2.1:443")
        );
        let mapped = [&[0, 80][..], &[0; 14], &[255, 255, 127, 0, 0, 1]].concat();
        assert_eq!(parse(libc::AF_INET6, &mapped), internet("127.0.0.1:80"));
        assert_eq!(
            parse(libc::AF_UNIX, b"/a\0junk"),
            Some(Address::Unix("/a".into()))
        );
        assert_eq!(
            parse(libc::AF_UNIX, b"\0bus"),
            Some(Address::Abstract("bus".into()))
        );
        assert_eq!(parse(libc::AF_NETLINK, &[0; 10]), None);
        assert_eq!(parse(libc::AF_INET, &[0, 80, 1]), None);
    }
}
