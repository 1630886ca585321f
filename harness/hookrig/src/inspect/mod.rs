//! The layer under the commands that reason about hooks. It holds no command's policy.
//!
//! A [`Setup`] is loaded, and is played [`Input`]s, each of which yields a [`Trial`]. An
//! [`InspectedHandler`] is one of its handlers, with its [`HandlerSource`] and its [`Run`]s.
//! [`inputs`] makes inputs for a handler, and [`probe`] the calls in them and those for a rule.

pub mod fields;
pub mod findings;
pub mod generate;
mod handler;
mod input;
pub mod inputs;
mod load;
pub mod probe;
mod run;
mod setup;
mod source;
pub mod target;
pub mod transcript;
mod trial;

pub use handler::{HandlerRuns, InspectedHandler};
pub use input::{Input, InputKind};
pub use load::Loaded;
pub use run::{Run, Trouble, lacks_something, sign_of_a_missing_module, sign_of_a_missing_program};
pub use setup::{CALLS_PER_SESSION, Setup, play, side_by_side};
pub use source::{HandlerSource, OFTEN_RUN, SourceFile, script};
pub use trial::Trial;
