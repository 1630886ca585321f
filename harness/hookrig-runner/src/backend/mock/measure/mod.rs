//! Measuring which lines of a handler's scripts run. It takes no tracing, and so works on any system.
//!
//! A shell script is replaced by a copy that has a mark before each statement. Python and Node load
//! a small program first. All three append records to a log of the run, one to a line: a keyword,
//! and then numbers and texts. A text is written in hexadecimal, so that it needs no quoting.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::scratch::Scratch;
use hookrig_core::engine::host::{Disk, Launch};
use hookrig_core::trace::RunActivity;

/// The variable that names a run's log.
const LOG: &str = "HOOKRIG_LINES";
const DIRECTORY: &str = "measured";

/// A shell script, and the copy of it that notes which statements run.
#[derive(Clone, Debug)]
pub struct MarkedScript {
    /// With a placeholder. Empty for a handler's command.
    pub path: String,
    pub original: Arc<str>,
    pub marked: Arc<str>,
}

/// A shell command that notes that the script at `path` has come to this byte. It ends with the
/// status of the command before it, so that `$?`, `&&` and `||` work as they would without it.
pub fn mark(path: &str, offset: usize) -> String {
    let name = short_name(path);
    format!(
        r#"{{ __hookrig=$?; command echo mark {name} {offset} >>"${{{LOG}:-/dev/null}}"; [ "$__hookrig" = 0 ] || (exit "$__hookrig"); }}"#
    )
}

fn short_name(path: &str) -> String {
    hookrig_core::text::digest(path.bytes())
}

/// Measures the runs of one session.
pub struct Meter<'a> {
    scratch: &'a Scratch,
    scripts: &'a [MarkedScript],
    runs: AtomicUsize,
}

impl<'a> Meter<'a> {
    /// Puts the marked scripts in place. One that the case has changed stays, and is not measured.
    pub fn install(scratch: &'a Scratch, scripts: &'a [MarkedScript]) -> io::Result<Self> {
        let directory = scratch.root().join(DIRECTORY);
        for (name, text) in [
            ("sitecustomize.py", include_str!("sitecustomize.py")),
            ("preload.cjs", include_str!("preload.cjs")),
        ] {
            scratch.write(&directory.join(name), text, false)?;
        }
        for script in scripts.iter().filter(|script| !script.path.is_empty()) {
            let path = PathBuf::from(scratch.placeholders.expand(&script.path));
            if scratch
                .read(&path)
                .is_ok_and(|text| *text == *script.original)
            {
                // It fails for a script that cannot be written, which then reports no line.
                let _ = scratch.write(&path, &*script.marked, false);
            }
        }
        Ok(Self {
            scratch,
            scripts,
            runs: AtomicUsize::new(0),
        })
    }

    /// Makes the launch report its lines, and returns the log that they will go to.
    pub fn prepare(&self, launch: &mut Launch) -> PathBuf {
        let directory = self.scratch.root().join(DIRECTORY);
        let log = directory.join(self.runs.fetch_add(1, Ordering::Relaxed).to_string());
        launch.env.insert(LOG.into(), log.to_string_lossy().into());
        let preload = format!("--require {:?}", directory.join("preload.cjs"));
        self.prepend(launch, "NODE_OPTIONS", &preload, ' ');
        self.prepend(launch, "PYTHONPATH", &directory.to_string_lossy(), ':');
        let commands = self.scripts.iter().filter(|script| script.path.is_empty());
        for command in commands {
            if let [.., option, text] = &mut launch.args[..]
                && option.ends_with('c')
                && *text == self.scratch.placeholders.expand(&command.original)
            {
                *text = self.scratch.placeholders.expand(&command.marked);
            }
        }
        log
    }

    fn prepend(&self, launch: &mut Launch, name: &str, first: &str, separator: char) {
        let rest = launch.env.get(name).or(self.scratch.layout.env.get(name));
        let value = rest.map_or(first.into(), |rest| format!("{first}{separator}{rest}"));
        launch.env.insert(name.into(), value);
    }

    /// Adds what a run has logged. The handler could write there too, so a bad record is passed over.
    pub fn read(&self, log: &Path, activity: &mut RunActivity) {
        let paths = self.scripts.iter().map(|script| &script.path);
        let marked: BTreeMap<_, _> = paths.map(|path| (short_name(path), path)).collect();
        let log = self.scratch.read(log).unwrap_or_default();
        let mut seen = std::collections::HashSet::new();
        for record in log.lines().filter(|record| seen.insert(*record)) {
            let words: Vec<_> = record.split(' ').collect();
            add_record(&words, &marked, activity);
        }
    }
}

fn add_record(
    words: &[&str],
    marked: &BTreeMap<String, &String>,
    to: &mut RunActivity,
) -> Option<()> {
    match words {
        ["mark", name, offset] => {
            let offset: usize = offset.parse().ok()?;
            let ran = to.ran.entry((*marked.get(*name)?).clone()).or_default();
            ran.push(offset..offset.checked_add(1)?);
        }
        ["ran", path, bounds @ ..] => {
            let ran = to.ran.entry(decoded(path)?).or_default();
            for [start, end] in bounds.as_chunks().0 {
                ran.push(start.parse().ok()?..end.parse().ok()?);
            }
        }
        ["pattern", text] => to.patterns.push(decoded(text)?),
        ["module", name] => drop(to.missing_modules.insert(decoded(name)?)),
        ["hidden", error] => drop(to.hidden_errors.insert(decoded(error)?)),
        _ => {}
    }
    Some(())
}

fn decoded(hex: &str) -> Option<String> {
    let pairs = hex.as_bytes().chunks(2);
    let bytes = pairs.map(|pair| u8::from_str_radix(str::from_utf8(pair).ok()?, 16).ok());
    String::from_utf8(bytes.collect::<Option<_>>()?).ok()
}
