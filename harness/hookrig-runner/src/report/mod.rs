//! One model for the results of every command, and one file for each format.

mod audit;
mod caveats;
mod changes;
pub mod clauses;
pub mod coverage;
mod defuse;
pub mod github;
mod html;
mod junit;
mod markdown;
mod matrix;
pub mod merge;
mod model;
mod mutants;
mod paths;
mod query;
mod sarif;
pub mod story;
pub mod terminal;

pub use audit::{Column, HandlerEntry, Pack, Probe, Shipped, Timing};
pub use changes::{Cause, Change, Comparison, Direction, NOT_COMPARED_RULE, Remark, SourceLine};
pub use model::*;
pub use mutants::Mutant;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
    Junit,
    Markdown,
    Html,
    Sarif,
}

impl Report {
    pub fn render(&self, format: Format) -> anyhow::Result<String> {
        Ok(match format {
            Format::Text => terminal::plain(
                &(terminal::cases(self, false)
                    + &terminal::changes(self, false)
                    + &terminal::ending(self)),
            ),
            Format::Json => serde_json::to_string(self)? + "\n",
            Format::Junit => junit::render(self)?,
            Format::Markdown => markdown::render(self),
            Format::Html => html::render(self)?,
            Format::Sarif => format!("{:#}\n", sarif::render(self)),
        })
    }
}
