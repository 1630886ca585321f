//! What hooks did beside answering.

use std::collections::BTreeMap;

/// The files, stubs and network that hooks used.
#[derive(Clone, Debug, Default)]
pub struct Touched {
    /// The start of each file that they wrote, by its path in the project, or under `~` or `/tmp`.
    pub files: BTreeMap<String, String>,
    /// Each call of a stub: its name, and then its arguments.
    pub commands: Vec<Vec<String>>,
    pub network: bool,
}

impl Touched {
    /// Adds what they did in another session.
    pub fn add(&mut self, other: Self) {
        for (name, text) in other.files {
            self.files.entry(name).or_default().push_str(&text);
        }
        self.commands.extend(other.commands);
        self.network |= other.network;
    }
}
