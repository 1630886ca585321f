//! Taking a folder out of a case that has ended.

use std::path::{Path, PathBuf};

use anyhow::ensure;

use super::Scratch;
use hookrig_core::engine::host::Disk;
use hookrig_exec::{copy, scratch_area};

impl Scratch {
    /// Ends its processes, and copies one of its folders to a place that lasts until hookrig ends.
    pub fn keep(&self, folder: &Path) -> anyhow::Result<PathBuf> {
        self.spawner.end();
        ensure!(self.link(folder).is_none(), "it is a link");
        let kept = scratch_area::make_folder(scratch_area::temporary_folder()?)?;
        copy::tree(&self.folder().unguarded(folder), &kept, &|_| None)?;
        Ok(kept)
    }
}
