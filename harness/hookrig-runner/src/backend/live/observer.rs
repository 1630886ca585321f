//! The director's view of a case's scratch directories.

use std::path::PathBuf;
use std::sync::Weak;
use std::time::Duration;

use crate::backend::effects;
use crate::scratch::Scratch;
use hookrig_core::engine::host::Disk;
use hookrig_core::expect::{Effects, Expect, StubCall};
use hookrig_runtimes::live::Observer;

pub struct ScratchObserver {
    /// Weak, since the model's server may hold the director a moment longer than the case lasts.
    pub scratch: Weak<Scratch>,
    /// The markers' log.
    pub log: PathBuf,
}

impl Observer for ScratchObserver {
    fn tapped(&self, ending: &str) -> String {
        let file = PathBuf::from(format!("{}.{ending}", self.log.display()));
        let text = self
            .scratch
            .upgrade()
            .and_then(|scratch| scratch.read(&file).ok());
        text.unwrap_or_default()
    }

    fn stub_calls(&self) -> Vec<StubCall> {
        self.scratch
            .upgrade()
            .map_or_else(Vec::new, |scratch| scratch.stub_calls())
    }

    fn inspect(&self, expect: &Expect) -> Effects {
        let Some(scratch) = self.scratch.upgrade() else {
            return Effects::default();
        };
        // The director is called from a task, which cannot wait for a future itself.
        let found =
            std::thread::scope(|scope| scope.spawn(|| inspect_here(&scratch, expect)).join());
        found.ok().flatten().unwrap_or_else(|| {
            scratch
                .spawner
                .note_fault("cannot look at the case's files".into());
            Effects::default()
        })
    }

    fn pause(&self, time: Duration) {
        std::thread::sleep(time);
    }
}

fn inspect_here(scratch: &Scratch, expect: &Expect) -> Option<Effects> {
    let tokio = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .ok()?;
    Some(tokio.block_on(effects::inspect(scratch, expect)))
}
