//! The clauses of `specs/`: every rule that a decision, a finding or a case can cite.

use std::borrow::Cow;
use std::fmt;
use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The text of each page of `specs/`, sorted by its name.
const PAGES: &[&str] = include!(concat!(env!("OUT_DIR"), "/pages.rs"));

/// The stable id of a clause, such as `exit.two-outranks-json`.
#[derive(
    Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
pub struct ClauseId(Cow<'static, str>);

// `clause!("ID")` is the constant of a clause. An id that `specs/` lacks does not compile.
include!(concat!(env!("OUT_DIR"), "/clauses.rs"));
pub use __clause as clause;

impl ClauseId {
    /// For `clause!` alone, which has checked the id.
    pub const fn generated(id: &'static str) -> Self {
        Self(Cow::Borrowed(id))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for ClauseId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// One statement of `specs/` about what a runtime does.
#[derive(Debug)]
pub struct Clause {
    pub id: &'static str,
    /// The title of the file that contains it.
    pub area: &'static str,
    pub text: String,
    /// Starts with `observed`, `documented` or `proposed`.
    pub source: &'static str,
}

/// Every clause, in the order of its file.
pub fn clauses() -> &'static [Clause] {
    static ALL: LazyLock<Vec<Clause>> =
        LazyLock::new(|| PAGES.iter().copied().flat_map(parse).collect());
    &ALL
}

fn parse(page: &'static str) -> impl Iterator<Item = Clause> {
    let area = page
        .lines()
        .next()
        .unwrap_or_default()
        .trim_start_matches("# ");
    page.split("\n## ").skip(1).map(move |section| {
        let (id, body) = section.split_once('\n').unwrap_or((section, ""));
        let (text, source) = body.rsplit_once("Source: ").unwrap_or((body, ""));
        Clause {
            id: id.trim(),
            area,
            text: text.split_whitespace().collect::<Vec<_>>().join(" "),
            source: source.trim().trim_end_matches('.'),
        }
    })
}
