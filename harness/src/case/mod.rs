//! Case files: their model, and how they are found, loaded and blessed.

pub mod bless;
pub mod emit;

mod find;
mod format;
mod load;
mod model;
mod origin;

pub mod spell;
mod stub;

pub use crate::either::Either;
pub use crate::settings::Hook;
pub use crate::step::*;
pub use find::discover;
pub use format::schema;
pub use load::{check_world, load, parse};
pub use model::*;
pub use origin::origin;
pub use stub::Stub;
