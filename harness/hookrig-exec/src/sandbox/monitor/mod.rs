//! Observing a case's processes, so that hookrig knows what the sandbox refused them.
//!
//! A seccomp filter holds each system call that matters until a thread of the host has looked
//! at it (`seccomp.rs`). The call is decoded into an `Access` (`calls.rs`), and is then let through,
//! or failed and recorded (`judge.rs`). To observe another call, add a row to the table in `calls.rs`.
//!
//! A traced case has more calls held, such as those that look for a file. `tracer.rs` notes them.
//!
//! The sandbox does not rest on this: mounts and Landlock refuse the same things unobserved. The
//! monitor adds what an older Landlock lacks, against accidents. A process that changes an argument
//! while the monitor reads it gets past.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

cfg_select! {
    all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")) => {
        mod caller;
        mod calls;
        mod judge;
        mod log;
        mod seccomp;
        mod tracer;

        pub use log::{all_refusals, take_refusals_of};
        pub use seccomp::start;
        pub use tracer::{take_activity_of, take_all_activity};

        /// Makes the calling process the supervisor, and forgets the case before.
        pub fn begin_case() {
            caller::become_the_supervisor();
            log::withdraw(|_| true);
        }
    }
    _ => {
        mod unsupported;

        pub use unsupported::{
            all_refusals, begin_case, start, take_activity_of, take_all_activity, take_refusals_of,
        };
    }
}

/// The variable that lists the stubbed programs which a process may run for real, as `/git/curl/`.
/// `setup` and `check` get all of them, and a stub's script gets its own.
pub const UNSTUBBED: &str = "HOOKRIG_UNSTUBBED";

/// The programs for which a case has stubs, and which its hooks must therefore not run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StubbedPrograms {
    pub names: Vec<String>,
    /// The files and directories in which a program of such a name is the stub.
    pub stubs: Vec<PathBuf>,
}
