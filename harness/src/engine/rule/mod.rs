//! Permission rules: their syntax, and the patterns inside them.

pub mod bash;
