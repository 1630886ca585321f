//! Messages between hookrig, its launchers and their supervisors: JSON, with open files beside it.

use std::io::{self, IoSlice, IoSliceMut, Read, Write};
use std::mem::MaybeUninit;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;

use rustix::io::{FdFlags, fcntl_setfd, retry_on_intr};
use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags, recvmsg, sendmsg,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Room for a process's three streams and the socket for its report.
const FILES_SPACE: usize = rustix::cmsg_space!(ScmRights(4));

/// macOS takes a socket for garbage, and shuts it down, if the sender closes it while it is still
/// on its way. So there the sender of files waits for a byte that says that they have arrived.
const FILES_NEED_RECEIPT: bool = cfg!(target_os = "macos");

/// A message is its length, and then its JSON. The files travel with its first byte.
pub fn send(
    mut socket: &UnixStream,
    message: &impl Serialize,
    files: &[BorrowedFd],
) -> io::Result<()> {
    let json = serde_json::to_vec(message)?;
    let bytes = [&json.len().to_ne_bytes()[..], &json].concat();
    let mut space = [MaybeUninit::uninit(); FILES_SPACE];
    let mut ancillary = SendAncillaryBuffer::new(&mut space);
    if !files.is_empty() {
        ancillary.push(SendAncillaryMessage::ScmRights(files));
    }
    let data = [IoSlice::new(&bytes)];
    let sent = retry_on_intr(|| sendmsg(socket, &data, &mut ancillary, SendFlags::empty()))?;
    socket.write_all(&bytes[sent..])?;
    if FILES_NEED_RECEIPT && !files.is_empty() {
        socket.read_exact(&mut [0])?;
    }
    Ok(())
}

/// An error of the kind `UnexpectedEof` once the other side has gone.
pub fn receive<T: DeserializeOwned>(mut socket: &UnixStream) -> io::Result<(T, Vec<OwnedFd>)> {
    let mut length = 0usize.to_ne_bytes();
    let mut space = [MaybeUninit::uninit(); FILES_SPACE];
    let mut ancillary = RecvAncillaryBuffer::new(&mut space);
    let received = retry_on_intr(|| {
        let mut data = [IoSliceMut::new(&mut length)];
        recvmsg(socket, &mut data, &mut ancillary, RecvFlags::empty())
    })?;
    let mut files = Vec::new();
    for message in ancillary.drain() {
        if let RecvAncillaryMessage::ScmRights(passed) = message {
            files.extend(passed);
        }
    }
    for file in &files {
        fcntl_setfd(file, FdFlags::CLOEXEC)?;
    }
    socket.read_exact(&mut length[received.bytes..])?;
    let mut json = vec![0; usize::from_ne_bytes(length)];
    socket.read_exact(&mut json)?;
    if FILES_NEED_RECEIPT && !files.is_empty() {
        socket.write_all(&[0])?;
    }
    Ok((serde_json::from_slice(&json)?, files))
}
