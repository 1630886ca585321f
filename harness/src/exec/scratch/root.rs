//! Making a scratch folder, and removing it whatever a hook has done to it.

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::{fs, io};

use crate::engine::host::Disk;
use crate::exec::disk::RealDisk;
use crate::exec::family;

/// Every root that there has been. A daemon may outlive its case, and make its folder again.
static MADE: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

#[derive(Debug)]
pub struct Root(pub PathBuf);

impl Root {
    pub fn new() -> io::Result<Self> {
        let private = fs::Permissions::from_mode(0o700);
        let path = tempfile::Builder::new()
            .prefix("hookrig-")
            .permissions(private)
            .tempdir_in(temporary()?)?
            .keep();
        MADE.lock()
            .unwrap_or_else(PoisonError::into_inner)
            .push(path.clone());
        Ok(Self(path))
    }

    /// Gives it a new name, since hooks may file their state elsewhere under the project's path.
    pub fn rename(&mut self) -> io::Result<()> {
        let name: String = std::iter::repeat_with(fastrand::alphanumeric)
            .take(12)
            .collect();
        let path = self.0.with_file_name(format!("hookrig-{name}"));
        fs::rename(&self.0, &path)?;
        MADE.lock()
            .unwrap_or_else(PoisonError::into_inner)
            .push(path.clone());
        self.0 = path;
        Ok(())
    }
}

impl Drop for Root {
    fn drop(&mut self) {
        remove(&self.0);
    }
}

/// Ends every process that hooks have left, and removes what those have left. Call it only when no case is running.
pub fn clean_up() {
    let made = std::mem::take(&mut *MADE.lock().unwrap_or_else(PoisonError::into_inner));
    if family::sweep() {
        made.iter()
            .filter(|root| root.exists())
            .for_each(|root| remove(root));
    }
}

/// The caller's temporary folder, free of links.
fn temporary() -> io::Result<&'static Path> {
    static FOLDER: LazyLock<io::Result<PathBuf>> =
        LazyLock::new(|| std::env::temp_dir().canonicalize());
    FOLDER
        .as_deref()
        .map_err(|error| io::Error::other(format!("{}: {error}", std::env::temp_dir().display())))
}

fn remove(root: &Path) {
    if fs::remove_dir_all(root).is_ok() {
        return;
    }
    let mut locked = vec![root.to_owned()];
    while let Some(path) = locked.pop() {
        if path
            .symlink_metadata()
            .is_ok_and(|metadata| metadata.is_dir())
        {
            let _ = fs::set_permissions(&path, fs::Permissions::from_mode(0o700));
            locked.extend(RealDisk.list(&path));
        }
    }
    // Nothing more can be done about what resists even now.
    let _ = fs::remove_dir_all(root).or_else(|_| fs::remove_file(root));
}
