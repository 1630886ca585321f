//! Stopping on Ctrl-C, SIGTERM and SIGHUP, whatever the command is doing.
//!
//! A thread of its own waits for the signal, cleans up and ends the process. The command is never
//! asked to stop, so it may be computing, or blocked on a pipe.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::{Duration, Instant};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use std::io::Write;
use std::sync::{Mutex, PoisonError, mpsc};

/// How long a write that has begun may take to end.
const WRITE_GRACE: Duration = Duration::from_millis(400);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
static WRITERS: AtomicUsize = AtomicUsize::new(0);

static LAST_WORDS: Mutex<String> = Mutex::new(String::new());

/// Sets the text that goes to stderr if a signal ends the command.
pub fn set_last_words(text: String) {
    *LAST_WORDS.lock().unwrap_or_else(PoisonError::into_inner) = text;
}

pub fn listen() -> io::Result<()> {
    let mut signals = Signals::new([SIGINT, SIGTERM, SIGHUP])?;
    thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().next() {
            stop(signal);
        }
    })?;
    Ok(())
}

fn stop(signal: i32) -> ! {
    IS_INTERRUPTED.store(true, SeqCst);
    let started = Instant::now();
    while WRITERS.load(SeqCst) > 0 && started.elapsed() < WRITE_GRACE {
        thread::sleep(Duration::from_millis(1));
    }
    crate::scratch_area::remove_all();
    // On a thread of its own, since a reader that has stopped reading must not hold the exit up.
    let (printed, is_printed) = mpsc::channel();
    thread::spawn(move || {
        let text = LAST_WORDS.lock().unwrap_or_else(PoisonError::into_inner);
        printed.send(io::stderr().write_all(text.as_bytes()))
    });
    let _ = is_printed.recv_timeout(WRITE_GRACE);
    signal_hook::low_level::exit(128 + signal)
}

/// Never returns once a signal has come. What the clean-up does to a case is no result of it.
pub fn checkpoint() {
    while IS_INTERRUPTED.load(SeqCst) {
        thread::park();
    }
}

/// While one exists, the clean-up waits. Once the clean-up has begun, no new one is made.
pub struct Writing(());

impl Writing {
    pub fn begin() -> Self {
        WRITERS.fetch_add(1, SeqCst);
        if IS_INTERRUPTED.load(SeqCst) {
            WRITERS.fetch_sub(1, SeqCst);
            checkpoint();
        }
        Self(())
    }
}

impl Drop for Writing {
    fn drop(&mut self) {
        WRITERS.fetch_sub(1, SeqCst);
    }
}
