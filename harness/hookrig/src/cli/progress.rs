//! The progress bar, which shows only on a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// It clears itself when it is dropped.
pub fn bar(length: usize, counting: &'static str) -> anyhow::Result<ProgressBar> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}")?;
    Ok(ProgressBar::new(length as u64)
        .with_style(style)
        .with_message(counting)
        .with_finish(ProgressFinish::AndClear))
}
