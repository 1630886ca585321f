//! `hookrig lint`.

use std::path::PathBuf;

use super::{Status, output};
use crate::diagnostic::Kind;
use crate::lint;
use crate::report::Report;
use crate::runtime::RuntimeId;
use crate::target;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Projects, plugin folders or settings files [default: the current project]
    paths: Vec<PathBuf>,
    /// Read your own home settings too
    #[arg(long)]
    user: bool,
    #[command(flatten)]
    review: Review,
}

/// What `lint` and `audit` share.
#[derive(Debug, clap::Args)]
pub struct Review {
    #[arg(long, value_enum, help = format!("[default: the one whose settings these are, otherwise {}]", RuntimeId::ASSUMED))]
    pub runtime: Option<RuntimeId>,
    /// Switch off rules by id. May repeat
    #[arg(
        long,
        visible_alias = "disable",
        value_name = "RULE",
        value_delimiter = ',',
        hide_possible_values = true
    )]
    pub ignore: Vec<Kind>,
    #[command(flatten)]
    pub output: output::Args,
}

pub fn main(args: &Args) -> anyhow::Result<Status> {
    let paths = if args.paths.is_empty() {
        vec![super::explain::current_project()?]
    } else {
        args.paths.clone()
    };
    let mut targets = Vec::new();
    for path in paths {
        targets.extend(target::find(&path, args.review.runtime)?);
    }
    let found = targets
        .iter()
        .flat_map(|target| lint::lint(target, args.user));
    args.review.output.finish(&Report {
        findings: lint::findings(found.collect(), &targets, &args.review.ignore),
        ..Report::new("Lint")
    })
}
