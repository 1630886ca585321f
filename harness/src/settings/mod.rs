//! Settings: one parser with spans, and the configuration that a runtime makes of it.

mod document;
mod model;

pub use document::{Dialect, Document, Node, Unreadable};
pub use model::*;
