//! Whether this machine has what a case needs.

use crate::scratch;
use hookrig_exec::disk;
use hookrig_exec::process::locate;

/// Under `requires`: the case contains a harmful call, which a hook might carry out or send on.
pub const SANDBOX: &str = "sandbox";

/// Why the case has to be skipped, if it has to.
///
/// This is the one place that keeps harmful probes from unconfined hooks and from real servers.
pub fn unmet(requires: &[String], options: &scratch::ScratchOptions) -> Option<String> {
    requires.iter().find_map(|need| why_unmet(need, options))
}

fn why_unmet(need: &str, options: &scratch::ScratchOptions) -> Option<String> {
    if need == SANDBOX {
        let reason = "needs the sandbox, with no network: a harmful call is never sent to an unconfined hook";
        return (!options.are_hooks_confined()).then(|| reason.into());
    }
    if need == "loopback" {
        let reason = "needs to reach a server of its own, which this sandbox allows only with --allow-network";
        let is_closed = options
            .sandbox
            .as_ref()
            .is_some_and(|own| !own.has_namespaces());
        return (is_closed && !options.allow_network).then(|| reason.into());
    }
    if need.starts_with('/') {
        return (!disk::exists(need.as_ref()))
            .then(|| format!("needs {need}, which does not exist"));
    }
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
    let shell = disk::real_path("/bin/sh".as_ref());
    shell.is_ok_and(|shell| shell.ends_with(kind))
}
