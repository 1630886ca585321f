//! `hookrig lint`.

use super::Status;

#[derive(Debug, clap::Args)]
pub struct Args {}

pub fn main(_args: &Args) -> anyhow::Result<Status> {
    todo!()
}
