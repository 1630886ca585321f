//! `hookrig conform`.

use super::Status;

#[derive(Debug, clap::Args)]
pub struct Args {}

pub async fn main(_args: Args) -> anyhow::Result<Status> {
    todo!()
}
