//! `hookrig schema`.

use super::{HELD, Status, output};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[arg(value_enum, default_value = "case")]
    of: Document,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Document {
    /// A case file
    Case,
    /// The JSON output
    #[value(alias = "result")]
    Report,
}

pub fn main(args: &Args) -> anyhow::Result<Status> {
    let schema = match args.of {
        Document::Case => hookrig_runner::case::schema(),
        Document::Report => schemars::schema_for!(hookrig_runner::report::Report).into(),
    };
    output::write(&format!("{schema:#}\n")).map(|()| HELD)
}
