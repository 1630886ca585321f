//! Taking a directory out of a case that has ended.

use std::path::{Path, PathBuf};

use anyhow::ensure;

use super::Scratch;
use hookrig_core::engine::host::Disk;
use hookrig_exec::{copy, scratch_area};

impl Scratch {
    /// Ends its processes, and copies one of its directories to a place that lasts until hookrig ends.
    pub fn keep(&self, directory: &Path) -> anyhow::Result<PathBuf> {
        self.spawner.end();
        ensure!(self.link(directory).is_none(), "it is a link");
        let kept = scratch_area::make_directory(scratch_area::temporary_directory()?)?;
        copy::tree(&self.directory().unguarded(directory), &kept, &|_| None)?;
        Ok(kept)
    }
}
