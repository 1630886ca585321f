//! The layer under the commands that reason about hooks. It holds no command's policy.
//!
//! [`target`] finds what a path on the command line is. A [`Setup`] is a target in the scratch
//! directories: it is [`Loaded`], and is played [`Input`]s, each of which yields a [`Trial`] and its
//! [`Resolution`]. An [`InspectedHandler`] is one of its handlers, with its [`source`] and its
//! [`Run`]s. [`inputs`] makes inputs for a handler, and [`probe`] makes and translates calls.
//! [`search`] plays a handler until its [`lines`] stop growing, with a [`stand_in`] for what it lacks.
//! [`generate`] turns trials into cases, and [`findings`] turns diagnostics into a report's findings.

mod complaints;
pub mod fields;
pub mod findings;
pub mod generate;
mod handler;
mod input;
pub mod inputs;
pub mod lines;
mod load;
pub mod probe;
pub mod programs;
mod resolution;
mod run;
pub mod search;
mod setup;
pub mod source;
pub mod stand_in;
pub mod target;
pub mod transcript;
mod trial;
mod trouble;

pub use complaints::{sign_of_a_missing_module, sign_of_a_missing_program};
pub use handler::{HandlerRuns, InspectedHandler};
pub use input::{Input, InputKind};
pub use load::{Loaded, settings_files};
pub use resolution::{Resolution, quoted};
pub use run::Run;
pub use setup::{CALLS_PER_SESSION, Setup, play, side_by_side};
pub use source::{HandlerSource, SourceFile, script};
pub use stand_in::StandIn;
pub use trial::Trial;
pub use trouble::Trouble;
