//! Case files: their model, and how they are found and loaded.

pub mod emit;

mod error;
mod find;
mod format;
mod load;
mod model;
mod origin;
mod port;
mod steps;
mod table;
mod world;

pub mod spell;
mod stub;

pub(crate) use error::LoadError;
pub use find::discover;
pub use format::schema;
pub(crate) use format::yaml_options;
pub use hookrig_core::settings::Hook;
pub use hookrig_core::step::*;
pub use load::{load, load_to_bless, parse, read};
pub use model::*;
pub use origin::origin;
pub use port::Port;
pub use stub::Stub;
pub use world::check_world;
