//! The texts of the files that hooks wrote and read.

use std::collections::BTreeMap;

/// The files that the hooks of a session used, with their texts.
#[derive(Clone, Debug, Default)]
pub struct Touched {
    /// The start of each file that they wrote, by its path in the project, or under `~` or `/tmp`.
    pub files: BTreeMap<String, String>,
    /// Each text file that a traced hook read and none wrote, by its path.
    pub read: BTreeMap<String, String>,
}

impl Touched {
    /// Adds what they did in another session.
    pub fn add(&mut self, other: Self) {
        for (name, text) in other.files {
            self.files.entry(name).or_default().push_str(&text);
        }
        self.read.extend(other.read);
    }
}
