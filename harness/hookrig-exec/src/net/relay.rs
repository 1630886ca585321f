//! The sandbox's one way out: from a port on its private loopback to the scripted model's socket.
//!
//! This runs inside the sandbox, so the program that it starts is confined already.

use std::ffi::OsString;
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};

use anyhow::Context;
use tokio::net::{TcpListener, UnixStream};

use crate::process::launcher::THIS_PROGRAM;

/// Every sandbox has a loopback of its own, so they can all use one port.
pub const PORT: u16 = 4477;

/// What has to come before a command in the sandbox, for it to reach the socket at `PORT`.
pub fn command(socket: &Path) -> Vec<String> {
    let words = [THIS_PROGRAM, "relay", "--", &socket.to_string_lossy()];
    words.map(String::from).into()
}

#[derive(Debug, clap::Args)]
pub struct RelayArgs {
    socket: PathBuf,
    program: OsString,
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    args: Vec<OsString>,
}

/// Runs the program, and relays for as long as it lives.
pub async fn main(
    RelayArgs {
        socket,
        program,
        args,
    }: RelayArgs,
) -> anyhow::Result<u8> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, PORT)).await?;
    tokio::spawn(async move {
        while let Ok((mut inside, _)) = listener.accept().await {
            let socket = socket.clone();
            tokio::spawn(async move {
                inside.set_nodelay(true)?;
                tokio::io::copy_bidirectional(&mut inside, &mut UnixStream::connect(socket).await?)
                    .await
            });
        }
    });
    let status = tokio::process::Command::new(&program)
        .args(args)
        .status()
        .await
        .with_context(|| format!("cannot run {}", program.display()))?;
    Ok(status.code().map_or(1, |code| code as u8))
}
