//! Playing a case in a CLI's interactive terminal.
//!
//! A [`TerminalUser`] types the prompts and answers the CLI's questions, by the runtime's [`Controls`].
//! The screen says only what the CLI is waiting for, and what the user is shown. How each call ended is
//! read afterwards from the log that the CLI keeps of its session.

mod controls;
mod shown;
mod user;
mod view;

use std::time::Duration;

use futures_util::future::BoxFuture;

pub use self::controls::{Controls, Dialog, Indicator};
pub use self::user::TerminalUser;
use hookrig_core::trace::End;

pub const ROWS: u16 = 80;
pub const COLUMNS: u16 = 200;

/// How often the screen is looked at.
pub const TICK: Duration = Duration::from_millis(20);

/// A terminal with a CLI in it. Each request of the CLI to its model waits until it is released.
pub trait Terminal: Send {
    fn press(&mut self, keys: &str);

    /// Waits for one `TICK`, or for a request.
    fn tick(&mut self) -> BoxFuture<'_, TerminalUpdate>;

    fn release_requests(&mut self);

    /// Whether the CLI and all that it has started are waiting, and not for a core or the disk.
    fn is_asleep(&self) -> bool;

    /// How long a busy machine has kept the CLI waiting.
    fn starved(&self) -> Duration;
}

/// What happened in a terminal during one tick.
#[derive(Debug, Default)]
pub struct TerminalUpdate {
    /// The text on the screen, if the CLI has drawn.
    pub screen: Option<String>,
    /// Whether the CLI has asked for pasted text to be marked as such.
    pub accepts_paste: bool,
    pub signals: Vec<Signal>,
    /// How many requests to the model have arrived.
    pub requests: usize,
    /// Present once the CLI has ended.
    pub end: Option<End>,
}

/// Something that a CLI tells its terminal, beside the screen.
#[derive(Debug, PartialEq)]
pub enum Signal {
    /// The title of the window.
    Title(String),
    /// A report of the program's status, such as `state=idle`.
    Status(String),
}
