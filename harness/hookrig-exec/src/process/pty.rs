//! A pseudoterminal, on which a real CLI runs as it does for a person.

use std::io;
use std::os::fd::OwnedFd;
use std::time::Duration;

use rustix_openpty::openpty;
use rustix_openpty::rustix::termios::{Winsize, tcgetpgrp};
use tokio::io::Interest;
use tokio::io::unix::AsyncFd;

use super::tree;

/// The side of a pseudoterminal that a terminal emulator holds.
pub struct Pty {
    controller: AsyncFd<OwnedFd>,
}

impl Pty {
    /// Also returns the side that a program gets as its three streams.
    pub(crate) fn open(rows: u16, columns: u16) -> io::Result<(Self, OwnedFd)> {
        let size = Winsize {
            ws_row: rows,
            ws_col: columns,
            ws_xpixel: 0,
            ws_ypixel: 0,
        };
        let pair = openpty(None, Some(&size))?;
        rustix::io::ioctl_fionbio(&pair.controller, true)?;
        // SAFETY: it owns the descriptor, which stays open and the same until it is dropped.
        let controller = unsafe { AsyncFd::register(pair.controller) }?;
        Ok((Self { controller }, pair.user))
    }

    /// Waits for output. Returns 0 once no program has the terminal open.
    pub async fn read(&self, buffer: &mut [u8]) -> usize {
        let read = |fd: &OwnedFd| Ok(rustix::io::read(fd, &mut *buffer)?);
        // Linux reports that as an error.
        let count = self.controller.async_io(Interest::READABLE, read).await;
        count.unwrap_or(0)
    }

    /// Returns how many of the bytes there was room for. It never waits, since the program may itself
    /// be waiting for its output to be read.
    pub fn try_write(&self, bytes: &[u8]) -> usize {
        rustix::io::write(&self.controller, bytes).unwrap_or(0)
    }

    /// Whether neither the program nor any of its descendants wants a core or the disk.
    pub fn is_asleep(&self) -> bool {
        self.program().is_none_or(tree::is_asleep)
    }

    /// The longest that the program, or a descendant, has been kept waiting for a core.
    pub fn starved(&self) -> Duration {
        self.program().map(tree::starved).unwrap_or_default()
    }

    /// The id of the program, as it is known outside its sandbox.
    fn program(&self) -> Option<u32> {
        let group = tcgetpgrp(&self.controller).ok()?;
        Some(group.as_raw_pid().cast_unsigned())
    }
}

/// Makes stdin the controlling terminal of a new session. It is safe between a fork and an exec.
pub(crate) fn take_control() -> io::Result<()> {
    rustix::process::setsid()?;
    Ok(rustix::process::ioctl_tiocsctty(rustix::stdio::stdin())?)
}
