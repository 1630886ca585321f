//! Whether this machine has what a case needs.

use crate::exec::process::locate;

/// Why the case has to be skipped, if it has to.
pub fn unmet(requires: &[String]) -> Option<String> {
    requires
        .iter()
        .find_map(|need| match need.strip_prefix("sh=") {
            Some(kind) => {
                let shell = std::path::Path::new("/bin/sh")
                    .canonicalize()
                    .unwrap_or_default();
                // On macOS it is a stub that starts bash.
                let is_bash = cfg!(target_os = "macos") && kind == "bash";
                (!shell.ends_with(kind) && !is_bash).then(|| format!("needs /bin/sh to be {kind}"))
            }
            None => locate(need)
                .is_none()
                .then(|| format!("needs {need}, which is not on PATH")),
        })
}
