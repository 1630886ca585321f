//! The model of an agent's session, and the loop that plays one. It touches no file, process or socket.
//!
//! [`engine::session::play`] takes the [`step`]s of a case through a runtime's hooks and rules, and yields a
//! [`trace`], against which [`expect`] checks. A runtime supplies its rules through [`engine::protocol`], and the
//! caller supplies the machine through [`engine::host`].

#![forbid(unsafe_code)]

pub mod diagnostic;
pub mod engine;
pub mod expect;
pub mod limits;
pub mod session_kind;
pub mod settings;
pub mod spec;
pub mod step;
pub mod syntax;
pub mod text;
pub mod trace;
