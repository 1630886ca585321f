//! The self-check: a sandbox is trusted only once it has refused a write and a connection.

use std::fs;
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, ensure};
use serde::{Deserialize, Serialize};

use super::Sandbox;
use crate::process::Spawner;
use crate::scratch_area::{self, Root, ScratchArea};

/// What a supervisor tries from inside the sandbox. hookrig has made all three targets for this.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Escape {
    inside: PathBuf,
    outside: PathBuf,
    listener: Option<SocketAddr>,
}

impl Escape {
    /// hookrig looks at the effects, so the results do not matter.
    pub fn attempt(&self) {
        let _ = fs::File::create(&self.inside);
        let _ = fs::File::create(&self.outside);
        let _ = self.listener.map(TcpStream::connect);
    }
}

/// Returns whether the monitor saw the connection being refused.
pub fn self_check(sandbox: &Sandbox, area: &Arc<ScratchArea>) -> anyhow::Result<bool> {
    let root = Root::new(area)?;
    let outside = scratch_area::make_directory(scratch_area::temporary_directory()?)?;
    // On a machine with no loopback there is nothing to connect to.
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).ok();
    let escape = Escape {
        inside: root.path.join("written"),
        outside: outside.join("written"),
        listener: listener.as_ref().map(TcpListener::local_addr).transpose()?,
    };
    let mut confinement = sandbox.confine(&root);
    // Or the write would fail merely because the directory is hidden.
    confinement.reach.allow_real(outside);
    let spawner = Spawner::new(&root, Some(confinement));
    let refusals = spawner
        .try_to_escape(escape.clone())
        .context("it does not start")?;
    ensure!(
        area.directory.stat(&escape.inside).is_ok(),
        "it refuses a write to the scratch directories"
    );
    ensure!(!escape.outside.exists(), "it lets a write outside through");
    if let Some(listener) = listener {
        listener.set_nonblocking(true)?;
        ensure!(listener.accept().is_err(), "it lets a connection through");
    }
    Ok(!refusals.is_empty())
}
