//! Playing a case on a real CLI, as far as that needs no process, file or socket. Pure.
//!
//! A runtime's `Driver` says how to start its CLI and reads what that prints. The CLI's requests to
//! its model arrive through a `Wire` at the `Director`, which answers each with the case's next step.
//! `Markers` tell which handlers started. `backend::live` lends them all a `Machine` and a server.

mod director;
mod driver;
pub mod markers;
pub mod mcp;
pub mod wire;

pub use director::{Director, Observer, SharedDirector};
pub use driver::{Driver, Machine, MarkedSource, Process, Rig, Signature, unrecognized};
