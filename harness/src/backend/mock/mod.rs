//! Plays a case on the engine, performing its effects for real.

use crate::case::Case;
use crate::exec::scratch;
use crate::trace::Trace;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub scratch: scratch::Options,
    /// Keep each hook's stdin in the trace.
    pub keep_payloads: bool,
    /// Sent to every command in place of its payload.
    pub forged_stdin: Option<String>,
    /// Run only this handler, by its index in `Wiring::handlers`.
    pub only_handler: Option<usize>,
    /// No handler runs longer than this, whatever its own timeout.
    pub longest_wait: Option<std::time::Duration>,
}

pub async fn play(_case: &Case, _options: &Options) -> anyhow::Result<Trace> {
    todo!()
}
