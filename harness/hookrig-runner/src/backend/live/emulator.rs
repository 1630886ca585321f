//! A terminal emulator with a real CLI in it.

use std::num::NonZeroU16;
use std::time::Duration;

use anyhow::Context;
use futures_util::future::BoxFuture;
use tokio::time::{Instant, sleep_until};

use super::server::{HeldRequest, HeldRequests};
use hookrig_core::engine::host::Launch;
use hookrig_core::trace::End;
use hookrig_exec::process::pty::Pty;
use hookrig_exec::process::{Process, Spawner};
use hookrig_runtimes::live::terminal::{COLUMNS, ROWS, Signal, TICK, Terminal, TerminalUpdate};

/// The number of the escape sequence with which a program reports its status.
const PROGRAM_STATUS: &[u8] = b"7501";

/// A CLI on a pseudoterminal, and the screen that it has drawn.
pub struct Emulator {
    process: Process,
    pty: Pty,
    parser: vt100::Parser<Channels>,
    arriving: HeldRequests,
    held: Vec<HeldRequest>,
    end: Option<End>,
}

/// What passes between the CLI and its terminal, apart from the screen.
#[derive(Default)]
struct Channels {
    /// Keys and answers to queries that the CLI has not been sent yet.
    input: Vec<u8>,
    signals: Vec<Signal>,
}

impl vt100::Callbacks for Channels {
    fn set_window_title(&mut self, _: &mut vt100::Screen, title: &[u8]) {
        let title = String::from_utf8_lossy(title);
        self.signals.push(Signal::Title(title.into()));
    }

    fn unhandled_osc(&mut self, _: &mut vt100::Screen, parameters: &[&[u8]]) {
        match parameters {
            // Repeating the query says that the terminal takes such reports.
            [PROGRAM_STATUS, b"?"] => self.input.extend(b"\x1b]7501;?\x1b\\"),
            [PROGRAM_STATUS, status] => {
                let status = String::from_utf8_lossy(status);
                // A report with an id is about one part of the program.
                if !status.contains(":id=") {
                    self.signals.push(Signal::Status(status.into()));
                }
            }
            _ => {}
        }
    }

    fn unhandled_csi(
        &mut self,
        screen: &mut vt100::Screen,
        prefix: Option<u8>,
        _: Option<u8>,
        parameters: &[&[u16]],
        command: char,
    ) {
        let answer = match (prefix, parameters, command) {
            // The device's attributes. A CLI asks for them last, to learn that it has all its answers.
            (None, _, 'c') => "\x1b[?62;22c".into(),
            // The keyboard protocol of kitty. Without it, Gemini CLI takes a quick Enter for a part of a paste.
            (Some(b'?'), _, 'u') => "\x1b[?0u".into(),
            (None, [[6]], 'n') => {
                let (row, column) = screen.cursor_position();
                format!("\x1b[{};{}R", row + 1, column + 1)
            }
            _ => return,
        };
        self.input.extend(answer.bytes());
    }
}

fn new_parser() -> vt100::Parser<Channels> {
    let [rows, columns] =
        [ROWS, COLUMNS].map(|size| NonZeroU16::new(size).unwrap_or(NonZeroU16::MIN));
    vt100::Parser::new_with_callbacks(rows, columns, 0, Channels::default())
}

impl Emulator {
    pub fn spawn(
        spawner: &Spawner,
        launch: &Launch,
        arriving: HeldRequests,
    ) -> anyhow::Result<Self> {
        let (process, pty) = spawner
            .spawn_on_terminal(launch, ROWS, COLUMNS)
            .context("cannot start the CLI on a terminal")?;
        Ok(Self {
            process,
            pty,
            parser: new_parser(),
            arriving,
            held: Vec::new(),
            end: None,
        })
    }

    fn send_input(&mut self) {
        let input = &mut self.parser.callbacks_mut().input;
        if !input.is_empty() {
            input.drain(..self.pty.try_write(input));
        }
    }

    async fn update(&mut self) -> TerminalUpdate {
        let deadline = Instant::now() + TICK;
        let mut buffer = vec![0; 1 << 16];
        let mut has_drawn = false;
        let mut is_open = true;
        let mut requests = 0;
        loop {
            self.send_input();
            tokio::select! {
                biased;
                count = self.pty.read(&mut buffer), if is_open => {
                    self.parser.process(&buffer[..count]);
                    has_drawn |= count > 0;
                    is_open = count > 0;
                    if Instant::now() >= deadline {
                        break;
                    }
                }
                Some(request) = self.arriving.recv() => {
                    self.held.push(request);
                    requests += 1;
                    break;
                }
                end = self.process.wait(), if self.end.is_none() => self.end = Some(end),
                () = sleep_until(deadline) => break,
            }
        }
        let signals = std::mem::take(&mut self.parser.callbacks_mut().signals);
        let screen = self.parser.screen();
        TerminalUpdate {
            screen: has_drawn.then(|| screen.contents()),
            accepts_paste: screen.bracketed_paste(),
            signals,
            requests,
            end: self.end.clone(),
        }
    }
}

impl Terminal for Emulator {
    fn press(&mut self, keys: &str) {
        self.parser.callbacks_mut().input.extend(keys.bytes());
        self.send_input();
    }

    fn tick(&mut self) -> BoxFuture<'_, TerminalUpdate> {
        Box::pin(self.update())
    }

    fn release_requests(&mut self) {
        self.held.clear();
    }

    fn is_asleep(&self) -> bool {
        self.pty.is_asleep()
    }

    fn starved(&self) -> Duration {
        self.pty.starved()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn queries_are_answered_in_order() {
        let mut parser = new_parser();
        parser.process(b"ab\x1b[?u\x1b]7501;?\x07\x1b[6n\x1b[c");
        let answers = b"\x1b[?0u\x1b]7501;?\x1b\\\x1b[1;3R\x1b[?62;22c";
        assert_eq!(parser.callbacks().input, answers);
    }

    #[test]
    fn only_the_status_of_the_whole_program_is_a_signal() {
        let mut parser = new_parser();
        parser.process(b"\x1b]7501;state=clear:id=a\x07\x1b]7501;state=idle\x07\x1b]0;Ready\x07");
        let signals = [
            Signal::Status("state=idle".into()),
            Signal::Title("Ready".into()),
        ];
        assert_eq!(parser.callbacks().signals, signals);
    }
}
