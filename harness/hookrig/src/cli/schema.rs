//! `hookrig schema`.

use super::{HELD, Status, output};

#[derive(Debug, clap::Args)]
pub struct SchemaArgs {
    #[arg(value_enum, default_value = "case")]
    of: SchemaKind,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum SchemaKind {
    /// A case file
    Case,
    /// The JSON output
    #[value(alias = "result")]
    Report,
    /// An adapter, with which an agent joins
    Agent,
}

pub fn main(args: &SchemaArgs) -> anyhow::Result<Status> {
    let schema = match args.of {
        SchemaKind::Case => hookrig_runner::case::schema(),
        SchemaKind::Agent => hookrig_runner::backend::agent::AgentAdapter::schema(),
        SchemaKind::Report => schemars::schema_for!(hookrig_runner::report::Report).into(),
    };
    output::write(&format!("{schema:#}\n")).map(|()| HELD)
}
