//! The effects that the engine asks for and a back end performs.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::expect::{Effects, Expect, StubCall};
use crate::trace::Output;

/// Everything outside the engine that a session uses: processes, HTTP and files.
pub trait Host: Sync {
    /// A handler that runs on while the session does.
    type Background: Send + Sync;

    fn disk(&self) -> &dyn Disk;

    fn run(&self, launch: Launch, stdin: &str) -> impl Future<Output = Output> + Send;

    fn post(&self, post: Post, body: &str) -> impl Future<Output = Output> + Send;

    /// Whether a background handler is to be run like any other, and not started.
    fn waits_for_background(&self) -> bool;

    fn start(&self, launch: Launch, stdin: &str) -> Self::Background;

    /// Its output, if it has ended or does so at once.
    fn collect(
        &self,
        running: &mut Self::Background,
    ) -> impl Future<Output = Option<Output>> + Send;

    /// Its output, if it ends within the limit.
    fn wait_for(
        &self,
        running: &mut Self::Background,
        limit: Duration,
    ) -> impl Future<Output = Option<Output>> + Send;

    /// Every call of a stub so far, in order.
    fn stub_calls(&self) -> Vec<StubCall>;

    /// Reads the files that an expectation names, and runs its `check`.
    fn inspect(&self, expect: &Expect) -> impl Future<Output = Effects> + Send;

    /// Refused outside the scratch directories.
    fn write(&self, path: &Path, text: &str, append: bool) -> io::Result<()>;

    /// Removes a file, or a link itself. Refused outside the scratch directories.
    fn remove(&self, path: &Path) -> io::Result<()>;

    fn make_directory(&self, path: &Path) -> io::Result<()>;
}

/// A read-only view of the file system. Paths are absolute.
pub trait Disk: Sync {
    fn bytes(&self, path: &Path) -> io::Result<Vec<u8>>;
    /// The file's text, with invalid UTF-8 replaced.
    fn read(&self, path: &Path) -> io::Result<String> {
        Ok(String::from_utf8_lossy(&self.bytes(path)?).into_owned())
    }
    /// The entries of a directory, sorted. Empty when it cannot be read.
    fn list(&self, directory: &Path) -> Vec<PathBuf>;
    /// What the path is, after following links.
    fn kind(&self, path: &Path) -> Option<FileKind>;
    /// The target, as written, when the path itself is a symbolic link.
    fn link(&self, path: &Path) -> Option<PathBuf>;
}

/// A disk that has no files.
pub struct EmptyDisk;

impl Disk for EmptyDisk {
    fn bytes(&self, _: &Path) -> io::Result<Vec<u8>> {
        Err(io::ErrorKind::NotFound.into())
    }

    fn list(&self, _: &Path) -> Vec<PathBuf> {
        Vec::new()
    }

    fn kind(&self, _: &Path) -> Option<FileKind> {
        None
    }

    fn link(&self, _: &Path) -> Option<PathBuf> {
        None
    }
}

/// The type of a file system entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    File { executable: bool },
    Directory,
}

/// A process to start. `env` adds to the scratch environment.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub program: String,
    pub args: Vec<String>,
    pub cwd: PathBuf,
    pub env: BTreeMap<String, String>,
    /// The variables of the scratch environment that it does not get.
    pub unset: Vec<String>,
    pub timeout: Duration,
    /// The run lasts until stdout and stderr close, even if only a child of it still holds them.
    pub waits_for_streams: bool,
    /// Its stdin, stdout and stderr are sockets and not pipes. Linux cannot open a socket by a path
    /// such as `/dev/stdin`.
    pub has_sockets: bool,
}

/// An HTTP POST of a JSON payload.
#[derive(Clone, Debug)]
pub struct Post {
    pub url: String,
    pub headers: BTreeMap<String, String>,
    /// Certificates, as PEM, that are trusted beside the usual roots.
    pub extra_roots: Option<String>,
    pub timeout: Duration,
}
