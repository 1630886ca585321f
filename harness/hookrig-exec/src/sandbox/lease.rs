//! The parts of a sandbox that are costly to make: a network namespace, and layers over real directories.
//!
//! Together they cost more than a small hook does. So a case leases them from a pool, and returns
//! those in which it has left no trace.

use std::fs;
use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex};

use super::Confinement;
use crate::files::snapshot::Stamp;
use crate::process::interrupt::Writing;
use crate::process::launcher::{MountChange, mount_points};
use crate::scratch_area::{ScratchArea, locked, remove_tree};

/// How many idle layers are kept. Each is one more mount for every sandbox to copy.
const MOST_IDLE_LAYERS: usize = 64;

/// The networks and layers of one launcher that no case is using.
#[derive(Default)]
pub struct Pool {
    networks: Mutex<Vec<OwnedFd>>,
    layers: Mutex<Vec<Layer>>,
    /// The directories over which this machine cannot mount a layer.
    unsupported: Mutex<Vec<PathBuf>>,
}

/// A copy-on-write view of a real directory.
pub struct Layer {
    pub real: PathBuf,
    /// What it shows: `real`, or the layer in which `prepare` has changed that.
    source: PathBuf,
    /// It holds the view and the changes.
    directory: PathBuf,
    /// That of its upper directory when it was new. Any write changes it.
    stamp: Option<Stamp>,
}

/// What one case has of the pool. It lasts for the whole case, so that hooks see what `setup` wrote.
pub struct Lease {
    area: Arc<ScratchArea>,
    network: Option<OwnedFd>,
    /// None until the case starts a process.
    layers: Option<Vec<Layer>>,
    /// What stands for `/tmp` and `/var/tmp` where those have no layer.
    private: Vec<PathBuf>,
    /// The real directories that `prepare` has changed, each with its view of them.
    pub prepared: Vec<(PathBuf, PathBuf)>,
    /// Set if a process may have outlived its supervisor. Nothing is returned to the pool then.
    pub is_tainted: bool,
}

impl Lease {
    pub fn new(area: &Arc<ScratchArea>) -> Self {
        Self {
            area: area.clone(),
            network: None,
            layers: None,
            private: Vec::new(),
            prepared: Vec::new(),
            is_tainted: false,
        }
    }

    /// Gets what this confinement needs and the lease does not have yet.
    pub fn complete(&mut self, confinement: &Confinement) -> io::Result<()> {
        if confinement.needs_a_network() && self.network.is_none() {
            let idle = locked(&self.area.pool.networks).pop();
            self.network = Some(idle.map_or_else(|| self.area.launcher.new_network(), Ok)?);
        }
        if self.layers.is_none() {
            self.layers = Some(self.layers_over(confinement.layered()));
        }
        for (_, private) in confinement.private_directories_beside(self.layers()) {
            self.area.directory.make_directory(&private)?;
            self.private.push(private);
        }
        Ok(())
    }

    pub fn network_for(&self, confinement: &Confinement) -> Option<BorrowedFd<'_>> {
        let network = self
            .network
            .as_ref()
            .filter(|_| confinement.needs_a_network());
        network.map(AsFd::as_fd)
    }

    pub fn layers(&self) -> &[Layer] {
        self.layers.as_deref().unwrap_or_default()
    }

    /// The real directories that the case has changed, each with its view of them.
    pub fn changed(&self) -> Vec<(PathBuf, PathBuf)> {
        let changed = self
            .layers()
            .iter()
            .filter(|layer| !layer.is_untouched(&self.area));
        changed
            .map(|layer| (layer.real.clone(), layer.merged()))
            .collect()
    }

    /// Where hookrig finds what the case has written, or removed, at a real path. None if it has not.
    pub fn written_copy(&self, confinement: &Confinement, real: &Path) -> Option<PathBuf> {
        let layers = self.layers.as_deref()?;
        let layered = layers
            .iter()
            .map(|layer| (layer.real.as_path(), layer.upper(), layer.merged()));
        let private = confinement.private_directories_beside(layers).into_iter();
        let private = private.map(|(top, private)| (top, private.clone(), private));
        let (top, written, view) = layered
            .chain(private)
            .find(|(top, ..)| real.starts_with(top))?;
        let inside = real.strip_prefix(top).ok()?;
        self.area.directory.stat(&written.join(inside)).ok()?;
        // A real directory may hold mounts, which a layer does not show.
        (!real.is_dir()).then(|| view.join(inside))
    }

    /// One for each directory that can have one, and that does not lie in another which has.
    fn layers_over(&self, directories: &[PathBuf]) -> Vec<Layer> {
        let mut directories: Vec<_> = directories
            .iter()
            .filter(|_| self.area.has_mounts)
            .collect();
        directories.sort();
        let mut layers: Vec<Layer> = Vec::new();
        for real in directories {
            if !layers.iter().any(|layer| real.starts_with(&layer.real)) {
                let prepared = self.prepared.iter().find(|(changed, _)| changed == real);
                let prepared = prepared.and_then(|(_, view)| self.layer(real, view));
                layers.extend(prepared.or_else(|| self.layer(real, real)));
            }
        }
        layers
    }

    fn layer(&self, real: &Path, source: &Path) -> Option<Layer> {
        let pool = &self.area.pool;
        let mut idle = locked(&pool.layers);
        if let Some(index) = idle.iter().rposition(|layer| layer.source == source) {
            return Some(idle.remove(index));
        }
        drop(idle);
        if locked(&pool.unsupported)
            .iter()
            .any(|known| known == source)
        {
            return None;
        }
        let layer = Layer::mount(&self.area, real, source).ok();
        if layer.is_none() {
            locked(&pool.unsupported).push(source.into());
        }
        layer
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        for private in &self.private {
            remove_tree(&self.area.directory.unguarded(private));
        }
        let pool = &self.area.pool;
        let layers = self.layers.take().unwrap_or_default().into_iter();
        let (clean, mut used): (Vec<_>, Vec<_>) =
            layers.partition(|layer| !self.is_tainted && layer.is_untouched(&self.area));
        if !self.is_tainted {
            locked(&pool.networks).extend(self.network.take());
        }
        let mut idle = locked(&pool.layers);
        idle.extend(clean);
        let surplus = idle.len().saturating_sub(MOST_IDLE_LAYERS);
        used.extend(idle.drain(..surplus));
        drop(idle);
        for layer in used {
            layer.discard(&self.area);
        }
    }
}

impl Layer {
    fn mount(area: &ScratchArea, real: &Path, source: &Path) -> io::Result<Self> {
        static MOUNT_POINTS: LazyLock<Vec<PathBuf>> = LazyLock::new(mount_points);
        // A layer would hide what is mounted inside the directory.
        if MOUNT_POINTS
            .iter()
            .any(|point| point.starts_with(real) && point != real)
        {
            return Err(io::ErrorKind::Unsupported.into());
        }
        let permissions = fs::metadata(real)?.permissions();
        let name = format!("layer-{:012x}", fastrand::u64(..1 << 48));
        let mut layer = Self {
            real: real.into(),
            source: source.into(),
            directory: area.directory.path().join(name),
            stamp: Default::default(),
        };
        area.directory.make_directory(&layer.merged())?;
        area.directory.make_directory(&layer.upper())?;
        let upper = area.directory.unguarded(&layer.upper());
        {
            // The top of a layer shows the mode of its upper directory.
            let _writing = Writing::begin();
            fs::set_permissions(&upper, permissions)?;
        }
        area.launcher.change(MountChange::CopyOnWrite {
            original: source.into(),
            at: layer.merged(),
            changes: layer.directory.clone(),
        })?;
        layer.stamp = Some(Stamp::at(&area.directory, &layer.upper())?);
        Ok(layer)
    }

    /// Where the view is mounted.
    pub fn merged(&self) -> PathBuf {
        self.directory.join("merged")
    }

    fn upper(&self) -> PathBuf {
        self.directory.join("upper")
    }

    fn is_untouched(&self, area: &ScratchArea) -> bool {
        // However coarse the clock, tmpfs counts a directory's entries in its size.
        Stamp::at(&area.directory, &self.upper()).ok() == self.stamp
    }

    fn discard(self, area: &ScratchArea) {
        // If that fails, the launcher is gone, and the mount with it.
        if area
            .launcher
            .change(MountChange::Unmount(self.merged()))
            .is_ok()
        {
            remove_tree(&area.directory.unguarded(&self.directory));
        }
    }
}
