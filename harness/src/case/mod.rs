//! Case files: their model, and how they are found, loaded and blessed.

pub mod bless;
pub mod emit;
mod expect;
mod find;
mod format;
mod load;
mod model;
mod origin;
pub mod outline;
pub mod spell;
mod stub;

pub use expect::*;
pub use find::discover;
pub use format::{Either, schema};
pub use load::{check_world, load, parse};
pub use model::*;
pub use origin::origin;
pub use stub::Stub;
