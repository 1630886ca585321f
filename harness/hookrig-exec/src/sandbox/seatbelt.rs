//! The sandbox of macOS, entered through `sandbox-exec`.
//!
//! It only refuses: there are no mounts and no private network. Its profile follows the same [`Limits`]
//! as Landlock's rules do. Every path is passed as a parameter, so none is ever parsed as part of the profile.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde::{Deserialize, Serialize};

use super::{DEVICES, Limits, Network};
use crate::process::launcher::SUPERVISOR;

/// What shells and interpreters need. Of the system's services, none that starts a program or holds
/// the user's secrets is listed.
const BASE: &str = r#"(version 1)
(deny default)
(allow process-exec process-fork)
(allow signal process-info* (target same-sandbox))
(allow sysctl-read user-preference-read ipc-posix-sem ipc-posix-shm pseudo-tty)
(allow mach-lookup
  (global-name "com.apple.bsd.dirhelper")
  (global-name "com.apple.logd")
  (global-name "com.apple.system.notification_center")
  (global-name "com.apple.system.opendirectoryd.libinfo")
  (global-name "com.apple.system.opendirectoryd.membership"))
(allow file-read*)
"#;

/// `/dev/stderr` leads to `/dev/fd/2`, and a live CLI runs on a pseudo-terminal.
const STREAMS: &str = r#"(allow file-read* file-write-data file-ioctl
  (regex #"^/dev/(fd(/[0-9]+)?|std(in|out|err)|ptmx|ttys[0-9]+|dtracehelper)$"))
"#;

/// With the services that look up host names and check certificates.
const OPEN_NETWORK: &str = r#"(allow system-socket)
(allow network-bind network-inbound (local ip))
(allow network-outbound (remote ip) (literal "/private/var/run/mDNSResponder"))
(allow mach-lookup
  (global-name "com.apple.SystemConfiguration.DNSConfiguration")
  (global-name "com.apple.SystemConfiguration.configd")
  (global-name "com.apple.trustd.agent"))
"#;

/// A Seatbelt profile, in which a later rule overrides an earlier one.
#[derive(Debug, Serialize, Deserialize)]
pub struct SeatbeltProfile {
    text: String,
    /// The value of `PATH0`, of `PATH1` and so on. The first is the case's own directory.
    paths: Vec<PathBuf>,
}

impl SeatbeltProfile {
    /// `hookrig` is this program, which is started again inside.
    pub fn of(limits: &Limits, hookrig: &Path) -> Self {
        let mut profile = Self {
            text: BASE.into(),
            paths: Vec::new(),
        };
        let root = profile.subpath(&limits.root);
        if let Some(reach) = &limits.reads {
            profile.rule("deny file-read*", reach.hidden());
            profile.rule("allow file-read*", reach.exceptions());
            // An exception may hold the other cases, and their area holds the templates.
            let area = limits.root.parent().unwrap_or(&limits.root);
            profile.rule("deny file-read*", [area]);
            let exceptions = reach.exceptions().iter();
            profile.rule(
                "allow file-read*",
                exceptions.filter(|path| path.starts_with(area)),
            );
            profile.rule("allow file-read*", [hookrig]);
            // To resolve a path, a program looks at each directory above it.
            profile.text += "(allow file-read-metadata)\n";
        }
        profile.rule("allow file-read* file-write-data file-ioctl", DEVICES);
        profile.text += STREAMS;
        profile.text += &format!(
            "(allow file-read* file-write* {root})\n\
             (allow system-socket (socket-domain AF_UNIX))\n\
             (allow network-bind (local unix-socket {root}))\n\
             (allow network-outbound (remote unix-socket {root}))\n"
        );
        match limits.network {
            Network::Closed => {}
            Network::Port(port) => {
                profile.text +=
                    &format!("(allow network-outbound (remote tcp \"localhost:{port}\"))\n");
            }
            Network::Open => profile.text += OPEN_NETWORK,
        }
        profile
    }

    /// One rule for each path, since a rule with no filter would apply to all files.
    fn rule(&mut self, action: &str, paths: impl IntoIterator<Item = impl AsRef<Path>>) {
        for path in paths {
            let filter = self.subpath(path.as_ref());
            self.text += &format!("({action} {filter})\n");
        }
    }

    fn subpath(&mut self, path: &Path) -> String {
        self.paths.push(path.into());
        format!("(subpath (param \"PATH{}\"))", self.paths.len() - 1)
    }

    /// The command that starts a host inside.
    pub fn command(&self, sandbox_exec: &Path, hookrig: &Path) -> Command {
        let mut command = Command::new(sandbox_exec);
        command
            .env_clear()
            .current_dir("/")
            .args(["-p", &self.text]);
        for (number, path) in self.paths.iter().enumerate() {
            command.args(["-D", &format!("PATH{number}={}", path.display())]);
        }
        command.arg(hookrig).arg(SUPERVISOR);
        command
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sandbox::ReadablePaths;

    const ROOT: &str = "/scratch/a\") (allow default";

    fn profile(reads: Option<ReadablePaths>, network: Network) -> SeatbeltProfile {
        let limits = Limits {
            root: ROOT.into(),
            writable: Vec::new(),
            private: Vec::new(),
            sockets: Vec::new(),
            reads,
            network,
            has_private_network: false,
            keeps_file_rights: false,
        };
        SeatbeltProfile::of(&limits, Path::new("/bin/hookrig"))
    }

    #[test]
    fn a_path_is_a_parameter_and_only_the_root_is_writable() {
        let profile = profile(None, Network::Closed);
        assert_eq!(profile.paths[0], Path::new(ROOT));
        assert!(!profile.text.contains("allow default"));
        let writes = profile
            .text
            .lines()
            .filter(|line| line.contains("file-write*"));
        assert_eq!(
            Vec::from_iter(writes),
            [r#"(allow file-read* file-write* (subpath (param "PATH0")))"#]
        );
    }

    #[test]
    fn the_network_is_closed_but_for_what_is_asked() {
        let text = |network| profile(None, network).text;
        assert!(
            !text(Network::Closed).contains("(remote ip")
                && !text(Network::Closed).contains("(remote tcp")
        );
        assert!(text(Network::Port(81)).contains(r#"(remote tcp "localhost:81")"#));
        assert!(text(Network::Open).contains("(remote ip)"));
    }

    #[test]
    fn a_strangers_hook_is_denied_the_home_before_it_is_given_its_root() {
        let reach = ReadablePaths::narrow().unwrap();
        let home = reach.homes().next().unwrap().to_owned();
        let profile = profile(Some(reach), Network::Closed);
        let number = profile.paths.iter().position(|path| *path == home).unwrap();
        let denial = format!(r#"(deny file-read* (subpath (param "PATH{number}")))"#);
        assert!(profile.text.find(&denial).unwrap() < profile.text.find("file-write*").unwrap());
    }
}
