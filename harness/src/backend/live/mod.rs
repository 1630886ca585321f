//! Plays a case on a real CLI, against a scripted model.

use std::path::Path;

use crate::case::Case;
use crate::exec::scratch;
use crate::runtime::RuntimeId;
use crate::trace::Trace;

/// A real CLI that has told us what it is.
#[derive(Debug)]
pub struct Cli {
    pub runtime: RuntimeId,
    pub version: String,
}

impl Cli {
    pub async fn identify(_binary: &Path, _options: &scratch::Options) -> anyhow::Result<Self> {
        todo!()
    }

    /// Why this CLI cannot play the case, if it cannot.
    pub fn declines(&self, _case: &Case) -> Option<String> {
        todo!()
    }

    pub async fn play(&self, _case: &Case, _options: &scratch::Options) -> anyhow::Result<Trace> {
        todo!()
    }
}
pub mod relay {
    #[derive(Debug, clap::Args)]
    pub struct Args {}
    pub async fn main(_: Args) -> anyhow::Result<u8> {
        todo!()
    }
}
