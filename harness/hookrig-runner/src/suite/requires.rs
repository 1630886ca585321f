//! Whether this machine has what a case needs.

use hookrig_exec::process::locate;

/// Why the case has to be skipped, if it has to.
pub fn unmet(requires: &[String]) -> Option<String> {
    requires.iter().find_map(|need| lack(need))
}

fn lack(need: &str) -> Option<String> {
    if let Some(kind) = need.strip_prefix("sh=") {
        return (!sh_is(kind)).then(|| format!("needs /bin/sh to be {kind}"));
    }
    if let Some(system) = need.strip_prefix("os=") {
        return (system != std::env::consts::OS).then(|| format!("needs to run on {system}"));
    }
    locate(need)
        .is_none()
        .then(|| format!("needs {need}, which is not on PATH"))
}

fn sh_is(kind: &str) -> bool {
    // On macOS it is a stub that starts bash.
    if cfg!(target_os = "macos") && kind == "bash" {
        return true;
    }
    let shell = std::path::Path::new("/bin/sh").canonicalize();
    shell.is_ok_and(|shell| shell.ends_with(kind))
}
