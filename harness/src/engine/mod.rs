//! The rules that runtimes share. Pure: no files, clock, environment or tokio.

pub mod answer;
pub mod conversation;
pub mod failure;
pub mod host;
pub mod mutation;
pub mod path;
pub mod progress;
pub mod protocol;
pub mod rule;
pub mod session;
pub mod shape;
pub mod state;
pub mod tool;

/// The configuration of a property test that draws the same inputs on every run.
#[cfg(test)]
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
