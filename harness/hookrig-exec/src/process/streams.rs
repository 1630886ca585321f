//! The channels to a process's stdin and from its stdout and stderr, as pipes or as sockets.

use std::io;
use std::os::fd::OwnedFd;

use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::UnixStream;
use tokio::net::unix::pipe;

pub type Writer = Box<dyn AsyncWrite + Send + Unpin>;
pub type Reader = Box<dyn AsyncRead + Send + Unpin>;

/// Our end of a stdin, and the process's.
pub fn to_process(is_socket: bool) -> io::Result<(Writer, OwnedFd)> {
    if is_socket {
        let (ours, its) = socket_pair()?;
        return Ok((Box::new(ours), its));
    }
    let (its, ours) = io::pipe()?;
    let ours = pipe::Sender::from_owned_fd(ours.into())?;
    Ok((Box::new(ours), its.into()))
}

/// Our end of a stdout or a stderr, and the process's.
pub fn from_process(is_socket: bool) -> io::Result<(Reader, OwnedFd)> {
    if is_socket {
        let (ours, its) = socket_pair()?;
        return Ok((Box::new(ours), its));
    }
    let (ours, its) = io::pipe()?;
    let ours = pipe::Receiver::from_owned_fd(ours.into())?;
    Ok((Box::new(ours), its.into()))
}

/// The second end blocks, as a process expects.
pub fn socket_pair() -> io::Result<(UnixStream, OwnedFd)> {
    let (ours, its) = std::os::unix::net::UnixStream::pair()?;
    ours.set_nonblocking(true)?;
    Ok((UnixStream::from_std(ours)?, its.into()))
}
