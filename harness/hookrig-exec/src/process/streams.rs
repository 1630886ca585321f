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
    let (ours, its) = stdin_pair(is_socket)?;
    Ok((writer(ours, is_socket)?, its))
}

/// A stdin that holds as much of the input as fits, with what does not. Our end is closed if nothing is left.
/// Most payloads fit, and then need no turn of the event loop.
pub fn filled_stdin(is_socket: bool, input: &[u8]) -> io::Result<(Option<Writer>, OwnedFd, &[u8])> {
    let (ours, its) = stdin_pair(is_socket)?;
    let rest = &input[rustix::io::write(&ours, input).unwrap_or(0)..];
    let ours = (!rest.is_empty()).then(|| writer(ours, is_socket));
    Ok((ours.transpose()?, its, rest))
}

/// Our end does not block.
fn stdin_pair(is_socket: bool) -> io::Result<(OwnedFd, OwnedFd)> {
    let (ours, its): (OwnedFd, OwnedFd) = match is_socket {
        true => {
            std::os::unix::net::UnixStream::pair().map(|(ours, its)| (ours.into(), its.into()))?
        }
        false => io::pipe().map(|(its, ours)| (ours.into(), its.into()))?,
    };
    rustix::io::ioctl_fionbio(&ours, true)?;
    Ok((ours, its))
}

fn writer(ours: OwnedFd, is_socket: bool) -> io::Result<Writer> {
    Ok(match is_socket {
        true => Box::new(UnixStream::from_std(ours.into())?),
        false => Box::new(pipe::Sender::from_owned_fd(ours)?),
    })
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
