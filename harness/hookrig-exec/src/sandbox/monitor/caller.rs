//! Looking into a process that waits in a system call: its memory, its paths and its ancestors.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};

/// The kernel's limit on the links in one path.
const MOST_LINKS: usize = 40;

/// A thread or a process, by its id.
pub struct Caller(i32);

impl Caller {
    pub fn new(id: i32) -> Self {
        Self(id)
    }

    /// Up to `length` bytes of its memory. Fewer if they end sooner, and none if it cannot be read.
    pub fn bytes(&self, address: u64, length: usize) -> Vec<u8> {
        let mut bytes = vec![0; length];
        let local = libc::iovec {
            iov_base: bytes.as_mut_ptr().cast(),
            iov_len: length,
        };
        let remote = libc::iovec {
            iov_base: address as *mut _,
            iov_len: length,
        };
        // SAFETY: `local` describes a live buffer, and the kernel checks `remote`.
        let read = unsafe { libc::process_vm_readv(self.0, &local, 1, &remote, 1, 0) };
        bytes.truncate(usize::try_from(read).unwrap_or(0));
        bytes
    }

    pub fn word(&self, address: u64) -> Option<u64> {
        Some(u64::from_ne_bytes(self.bytes(address, 8).try_into().ok()?))
    }

    /// The C string at this address. A null pointer gives an empty path.
    pub fn path(&self, address: u64) -> Option<PathBuf> {
        if address == 0 {
            return Some(PathBuf::new());
        }
        let mut bytes = self.bytes(address, libc::PATH_MAX as usize);
        bytes.truncate(bytes.iter().position(|byte| *byte == 0)?);
        Some(OsString::from_vec(bytes).into())
    }

    /// The C strings of a list that ends with a null pointer, as `execve` takes them.
    pub fn strings(&self, list: u64, most: usize) -> Vec<String> {
        let pointers = self.bytes(list, 8 * most);
        let pointers = pointers
            .as_chunks()
            .0
            .iter()
            .map(|bytes| u64::from_ne_bytes(*bytes));
        let text = |pointer| {
            self.path(pointer)
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned()
        };
        pointers
            .take_while(|pointer| *pointer != 0)
            .map(text)
            .collect()
    }

    /// The arguments with which its program was started, the program's name first.
    pub fn arguments(&self) -> Vec<String> {
        let all = fs::read(self.file("cmdline")).unwrap_or_default();
        String::from_utf8_lossy(&all)
            .split_terminator('\0')
            .map(String::from)
            .collect()
    }

    pub fn id(&self) -> i32 {
        self.0
    }

    pub fn is_the_supervisor(&self) -> bool {
        self.0 == supervisor()
    }

    /// The path from the root, with its links left in. A relative one starts at the open `directory`.
    pub fn absolute(&self, directory: i32, path: PathBuf) -> Option<PathBuf> {
        if path.is_absolute() {
            return Some(path);
        }
        Some(fs::read_link(self.start(directory)).ok()?.join(path))
    }

    fn start(&self, directory: i32) -> PathBuf {
        match directory {
            libc::AT_FDCWD => self.file("cwd"),
            open => self.file(&format!("fd/{open}")),
        }
    }

    /// Where a path leads for this process. A relative one starts at the open `directory`.
    pub fn resolve(&self, directory: i32, path: &Path, follows_last_link: bool) -> PathBuf {
        let start = self.start(directory);
        let follows_last_link = follows_last_link || path.as_os_str().is_empty();
        let mut pending: Vec<_> = start.join(path).iter().rev().map(OsStr::to_owned).collect();
        let mut real = PathBuf::new();
        let mut links = 0;
        while let Some(name) = pending.pop() {
            match name.as_bytes() {
                b"." => continue,
                b".." => {
                    real.pop();
                    continue;
                }
                b"self" | b"thread-self" if real == Path::new("/proc") => {
                    real.push(self.0.to_string())
                }
                _ => real.push(name),
            }
            if (follows_last_link || !pending.is_empty())
                && links < MOST_LINKS
                && let Ok(target) = fs::read_link(&real)
                // That is how /proc shows an open file that has no path.
                && !target.as_os_str().as_bytes().ends_with(b" (deleted)")
            {
                links += 1;
                real.pop();
                pending.extend(target.iter().rev().map(OsStr::to_owned));
            }
        }
        real
    }

    /// The value that a variable had when the process started its program.
    pub fn variable(&self, name: &str) -> Option<String> {
        let all = fs::read(self.file("environ")).ok()?;
        let all = String::from_utf8_lossy(&all);
        let mut pairs = all.split('\0').filter_map(|entry| entry.split_once('='));
        Some(pairs.find(|(known, _)| *known == name)?.1.into())
    }

    pub fn is_tcp_socket(&self, descriptor: i32) -> bool {
        let mut protocol = [0; 32];
        let socket = self.file(&format!("fd/{descriptor}"));
        rustix::fs::getxattr(socket, "system.sockprotoname", &mut protocol).is_ok()
            && protocol.starts_with(b"TCP")
    }

    /// The name of its program. None if there is no such process.
    pub fn name(&self) -> Option<String> {
        Some(fs::read_to_string(self.file("comm")).ok()?.trim().into())
    }

    /// Its process group and those of its ancestors below the supervisor, the oldest last.
    pub fn groups(&self) -> Vec<i32> {
        self.ancestry().map(|(_, group)| group).collect()
    }

    /// Whether it is the supervisor, or descends from it.
    pub fn is_of_this_case(&self) -> bool {
        self.is_the_supervisor() || self.ancestry().any(|(parent, _)| parent == supervisor())
    }

    /// The parent and the process group of this process, and then of each ancestor below the supervisor.
    fn ancestry(&self) -> impl Iterator<Item = (i32, i32)> {
        std::iter::successors(self.parent_and_group(), |(parent, _)| {
            (*parent != supervisor()).then(|| Self(*parent).parent_and_group())?
        })
    }

    fn parent_and_group(&self) -> Option<(i32, i32)> {
        let stat = fs::read(self.file("stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        // After the program's name comes the state, and then these two.
        let mut fields = stat.rsplit_once(") ")?.1.split(' ').skip(1);
        Some((fields.next()?.parse().ok()?, fields.next()?.parse().ok()?))
    }

    fn file(&self, name: &str) -> PathBuf {
        format!("/proc/{}/{name}", self.0).into()
    }
}

static SUPERVISOR: AtomicI32 = AtomicI32::new(0);

/// Names the calling process as the supervisor. The monitor's thread may belong to its parent.
pub fn become_the_supervisor() {
    SUPERVISOR.store(rustix::process::getpid().as_raw_pid(), SeqCst);
}

pub fn supervisor() -> i32 {
    SUPERVISOR.load(SeqCst)
}

#[cfg(test)]
mod tests {
    use std::os::fd::AsRawFd;
    use std::os::unix::fs::symlink;

    use super::*;

    fn this_process() -> Caller {
        become_the_supervisor();
        Caller(supervisor())
    }

    #[test]
    fn a_path_is_resolved_as_the_kernel_would() {
        let directory = tempfile::tempdir().unwrap();
        let top = directory.path().canonicalize().unwrap();
        fs::create_dir_all(top.join("a/b")).unwrap();
        symlink("a/b", top.join("link")).unwrap();
        let open = fs::File::open(&top).unwrap();
        let resolve = |path: &str, follows| {
            this_process().resolve(open.as_raw_fd(), Path::new(path), follows)
        };
        assert_eq!(resolve("link/../new", false), top.join("a/new"));
        assert_eq!(resolve("link", false), top.join("link"));
        assert_eq!(resolve("link", true), top.join("a/b"));
        assert_eq!(resolve("", false), top);
        assert_eq!(
            resolve(&format!("/dev/fd/{}/a", open.as_raw_fd()), true),
            top.join("a")
        );
    }

    #[test]
    fn a_path_is_read_from_memory() {
        let caller = this_process();
        assert_eq!(caller.path(c"/a/b".as_ptr() as u64), Some("/a/b".into()));
        assert_eq!(caller.path(1), None);
    }

    #[test]
    fn only_descendants_are_of_the_case() {
        assert!(this_process().is_of_this_case());
        let parent = std::os::unix::process::parent_id().cast_signed();
        assert!(!Caller(parent).is_of_this_case());
    }
}
