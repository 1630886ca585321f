//! The ways in which `run --mutate` breaks a setup. Only the mock's reading of it changes, and no file.

use crate::settings::Config;

/// One way to break a setup. Each has an index into `Config::handlers`, or for a rule into `Config::rules`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mutation {
    /// The handler starts, does nothing, and exits 0.
    Silence(usize),
    /// The handler's group loses its matcher, and so selects everything.
    DropMatcher(usize),
    DropFilter(usize),
    DropRule(usize),
}

impl Mutation {
    pub fn apply(self, config: &mut Config) {
        match self {
            // It stays configured, and the session gives it nothing to run.
            Self::Silence(_) => {}
            Self::DropMatcher(index) => {
                for member in group_of(index, config) {
                    config.handlers[member].matcher = None;
                }
            }
            Self::DropFilter(index) => config.handlers[index].filter = None,
            Self::DropRule(index) => drop(config.rules.remove(index)),
        }
    }
}

/// The handlers that share this one's matcher, itself included.
pub fn group_of(index: usize, config: &Config) -> Vec<usize> {
    let handler = &config.handlers[index];
    if handler.matcher_place.is_none() {
        return vec![index];
    }
    let mut members: Vec<_> = (0..config.handlers.len()).collect();
    members.retain(|member| {
        let other = &config.handlers[*member];
        // Front matter is placed by whole keys, so several groups can have one place.
        other.matcher_place == handler.matcher_place
            && other.event == handler.event
            && other.matcher == handler.matcher
    });
    members
}
