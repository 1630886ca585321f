//! Playing a case on a real CLI, as far as that needs no process, file or socket. Pure.
//!
//! A runtime's `Driver` says how to start its CLI and reads how each call ended, headless or in
//! its `terminal`. The CLI's requests to
//! its model arrive through a `Wire` at the `Director`, which answers each with the case's next step.
//! `Markers` tell which handlers started. `backend::live` lends them all a `Machine` and a server.

mod director;
mod driver;
pub mod markers;
pub mod mcp;
pub mod terminal;
pub mod wire;

pub use director::{Director, Observer, SharedDirector};
pub use driver::{
    CliProcess, Driver, GaveUp, LiveCase, Machine, MarkedSource, Signature, parse_message,
    unrecognized,
};
