//! Settings: one parser with spans, and the configuration that a runtime makes of it.

mod model;

pub use model::*;
