//! Measures hookrig against its speed targets, side by side in one run: `cargo bench [NAME…]`.
//!
//! `hook-gym` on PATH, and a Claude Code binary in HOOKRIG_LIVE_CLAUDE, each add a row.

#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "it plays the user"
)]

mod audit;
mod generate;
mod guards;
mod inputs;
mod measure;
mod suites;

use std::path::Path;

/// A row's name, and what measures it in an empty directory.
type Row = (&'static str, fn(&Path));

const ROWS: &[Row] = &[
    ("sh", guards::in_sh),
    ("python", guards::in_python),
    ("modules", guards::in_python_with_modules),
    ("dependencies", suites::hook_from_node_modules),
    ("peer", suites::against_hook_gym),
    ("live", suites::against_a_live_cli),
    ("cases", suites::many_cases),
    ("rows", suites::many_rows),
    ("steps", suites::many_steps),
    ("project", suites::large_project),
    ("explain", suites::explain),
    ("transcript", inputs::long_transcript),
    ("init-handlers", generate::many_handlers),
    ("init-rules", generate::many_rules),
    ("audit", audit::six_jq_guards),
    ("lint", inputs::large_settings),
    ("plugins", inputs::many_plugins),
];

fn main() {
    let mut wanted: Vec<_> = std::env::args().skip(1).collect();
    // cargo passes `--bench`.
    wanted.retain(|word| !word.starts_with('-'));
    println!("| A against B | A | B | A / B | Target | Met |\n|---|---|---|---|---|---|");
    for (name, measure) in ROWS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            measure(tempfile::tempdir().expect("a temporary directory").path());
        }
    }
}
